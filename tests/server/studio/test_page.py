"""The studio's controls, messages and downloads in headless Chromium, against the real service."""

import json
import re
from base64 import b64encode
from pathlib import Path

import pytest
from studio_steps import SETTLED, blob, cell, downloaded, picture, saved_by, unfold, upload

import mazeart
from mazeart.core.assets import Uploads
from mazeart.kinds import recipe_class
from mazeart.server.studio.form import forms

# Headless Chromium has no print dialogue, and crashes when it is asked for one on a PDF.
NOTE_PRINTING = """() => void Object.defineProperty(HTMLIFrameElement.prototype, "contentWindow", {
  get() { return { print: () => (this.dataset.printed = true) }; },
})"""
# Makes every two choices, one after the other, and gives the options that would be sent.
PAIRS = """async ([kind, choices, files]) => {
  const { projectOf } = await import("./static/kinds.js");
  const { orderOf } = await import("./static/project/order.js");
  const sent = choices.flatMap((first) => choices.map((second) => {
    const project = projectOf(kind, { files, options: { seed: "1" } });
    for (const [name, value] of [first, second]) project.set(name, value);
    return JSON.stringify(Object.entries(orderOf(project).options).sort());
  }));
  return `[${[...new Set(sent)]}]`;
}"""


def test_a_level_is_sharp_and_zooms(studio):
    page = studio("#tilemap?seed=1&size=4x3")
    assert page.eval_on_selector("#picture", "each => getComputedStyle(each).imageRendering") == "pixelated"
    fitted = page.locator("#picture").bounding_box()["width"]
    assert fitted % (9 * 16) == 0, "a whole number of the screen's pixels to each of the level's"
    page.get_by_role("button", name="Zoom in").click()
    assert page.locator("#picture").bounding_box()["width"] > fitted


def test_what_is_typed_in_a_number_is_never_ignored_or_moved(studio):
    page = studio("#tilemap?seed=1")
    page.get_by_role("textbox", name="Down").fill("5")
    page.get_by_role("radio", name="Forest").check()
    assert page.get_by_role("textbox", name="Down").input_value() == "5"
    assert picture(page) == mazeart.tilemap(seed=1, size="5x5", theme="forest").render("png")
    unfold(page, "rooms").get_by_role("textbox").fill("3-5")
    page.locator("#problem").get_by_text("3-5").wait_for()


def test_a_puzzle_and_its_answer_have_their_own_names_and_a_refused_format_says_why(studio):
    page = studio("#maze?seed=1&grid=hex")
    names = [downloaded(page, "svg")[0]]
    page.check("[name=solution]")
    assert [*names, downloaded(page)[0]] == ["maze-1.svg", "maze-1-answer.svg"]
    page.select_option("#format", "txt")
    assert "Hexagon" in page.inner_text("#format-refusal")


def test_a_download_is_named_after_the_title_until_the_project_has_a_name(studio):
    page = studio("#start/four-year-old")
    page.fill("[name=title]", "Mia's <maze>/../2")
    names = [downloaded(page, "json")[0]]
    page.fill("#name", "a" + "𠮷" * 30)
    assert [*names, downloaded(page)[0]] == ["Mias-maze-2-3.json", f"a{'𠮷' * 30}-3.json"]


def test_on_a_phone_the_picture_is_large_stays_in_view_and_can_have_the_screen(studio):
    page = studio("#maze?seed=1", viewport={"width": 390, "height": 664}, is_mobile=True, has_touch=True)
    first = page.locator("#picture").bounding_box()
    page.locator("#reset").scroll_into_view_if_needed()
    assert page.locator("#picture").bounding_box() == first and first["height"] > 300
    page.get_by_role("button", name="Enlarge").tap()
    page.wait_for_function("() => document.getElementById('picture').height > 400")


def test_a_book_for_kdp_takes_inches_shows_its_spine_and_is_tried_before_download(studio):
    page = studio("#book?seed=1&count=24&size=4&printer=kdp&theme=plain")
    unfold(page, "paper").get_by_role("combobox").select_option(label="6 × 9 in")
    unfold(page, "bleed").get_by_role("textbox").fill("0.125")
    picture(page)
    assert re.search(r"spine [\d.]+ mm", page.inner_text("#facts"))
    page.select_option("#format", "png")
    unfold(page, "dpi").get_by_role("textbox").fill("4800")
    page.wait_for_selector("#format-refusal:not(:empty)")


def test_an_option_is_found_by_a_word_or_leads_to_what_it_needs(studio):
    page = studio("#book?seed=1&count=1")
    for typed, label, option in [("certificate", "Extra pages", "extras"), ("blurb", "Words on the back", "cover")]:
        page.get_by_role("searchbox").fill(typed)
        page.locator(".found").get_by_role("button", name=label).click()
        assert page.evaluate("document.activeElement.name") == option


def test_a_message_goes_when_it_stops_being_true_and_never_lies_over_another_project(studio):
    page = studio("#maze?seed=1")
    page.route("**/studio/preview/**", lambda route: route.abort(), times=1)
    page.click("#shuffle")
    page.get_by_text("not answering").wait_for()
    page.wait_for_selector("#problem", state="hidden")
    page.evaluate("location.hash = '#board?squares=1'")
    page.wait_for_selector("#problem:not(:empty)")
    assert page.is_hidden("#picture")


def test_an_error_is_shown_in_words_over_the_last_good_picture(studio):
    page = studio('#board?seed=1&squares=12&theme=plain&events=events.csv&table=[["3","Hi"]]')
    good = picture(page)
    cell(page, 1, "Effect").fill("<img src=x>")
    page.wait_for_selector("#problem:not(:empty)")
    assert page.get_attribute("#picture", "src").endswith(b64encode(good).decode())
    assert "Row 1, Effect: '<img src=x>' is not an effect" in page.locator("#problem").inner_text()
    assert cell(page, 1, "Effect").get_attribute("aria-invalid") == "true"
    assert page.get_by_role("button", name="Download").is_disabled()
    cell(page, 1, "Effect").fill("go to 30")
    page.wait_for_selector(SETTLED)
    page.locator("#problem").get_by_role("button", name="Squares").click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type("32")
    assert picture(page) != good
    assert not page.locator("#problem").inner_text()


def test_the_language_button_words_the_page_and_leaves_what_is_printed(studio):
    page = studio('#board?seed=1&squares=12&theme=plain&lang=de&events=events.csv&table=[["3","a"],["3","b"]]')
    assert re.search(r"Row 2, \w+: square 3 has an event in row 1;", page.inner_text("#problem"))
    page.get_by_role("button", name="日本語").click()
    page.locator("#problem").get_by_role("button", name="2行目").click()
    assert not re.search("[a-z]", page.inner_text("#problem"))
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type("4")
    events = [{"square": 3, "text": "a"}, {"square": 4, "text": "b"}]
    assert picture(page) == mazeart.board(seed=1, squares=12, theme="plain", lang="de", events=events).render("svg")
    assert page.locator(".gallery img:not([src*='/ja/'])").count() == 0


def test_a_comma_in_a_books_text_is_left_to_the_service(studio):
    page = studio("#book?seed=1&count=1&text=Well done, Mia")
    page.locator("#problem").get_by_text("Well done,, Mia").wait_for()
    unfold(page, "shape").locator("[name=text]").fill("A,, B")
    assert downloaded(page, "json")[1] == mazeart.book(seed=1, count=1, text="A,, B").render("json")


def test_a_late_answer_never_replaces_a_newer_picture(studio):
    page, held = studio("#maze?seed=1"), []
    page.route("**/studio/preview/**", lambda route: held.append(route), times=1)
    with page.expect_request("**/studio/preview/**"):
        page.fill("[name=title]", "Old")
    page.fill("[name=title]", "New")
    newer = picture(page)
    held[0].continue_()
    assert downloaded(page, "svg")[1] == mazeart.maze(seed=1, title="New").render("svg")
    assert picture(page) == newer


def test_the_keyboard_alone_makes_a_maze_and_undoes_a_shuffle(studio):
    def tab_to(selector):
        for _ in range(40):
            page.keyboard.press("Tab")
            if page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return
        pytest.fail(f"Tab never reaches {selector}")

    page = studio("#maze?seed=1")
    first = picture(page)
    tab_to("#shuffle")
    page.keyboard.press("Enter")
    assert picture(page) != first
    page.keyboard.press("ControlOrMeta+z")
    assert picture(page) == first
    tab_to("[name=age]")
    page.keyboard.press("ArrowRight")
    tab_to("[name=solution]")
    page.keyboard.press("Space")
    _, data = saved_by(page, lambda: page.press("#download", "Enter"))
    assert data == mazeart.maze(seed=1, age=3, solution=True).render("pdf")


def test_on_a_japanese_phone_every_control_has_a_name_and_fits(studio):
    page = studio(locale="ja-JP", viewport={"width": 340, "height": 700}, is_mobile=True, has_touch=True)
    assert page.evaluate("home.scrollWidth <= 340")
    reader = page.context.new_cdp_session(page)
    for kind, form in forms().items():
        page.locator(f"#blanks [href='#{kind}']").click()
        picture(page)
        page.eval_on_selector_all("details", "all => all.forEach(each => each.open = true)")
        assert page.locator("#form [data-option]").count() == len(form["options"])
        assert page.evaluate("[document.documentElement, form].every(each => each.scrollWidth <= 340)"), kind
        for word in page.locator("#actions button:visible span, header .in-editor.quiet span").all():
            assert word.bounding_box()["width"] > 8
        nodes = [node for node in reader.send("Accessibility.getFullAXTree")["nodes"] if not node["ignored"]]
        roles = ("button", "radio", "checkbox", "switch", "textbox", "combobox", "spinbutton", "slider")
        assert not [node for node in nodes if node["role"]["value"] in roles and not node["name"]["value"]]
        page.click("#back")


def test_the_later_of_two_clashing_choices_wins_and_says_so(studio):
    page = studio("#maze?seed=1&algorithm=prim&text=A")
    unfold(page, "difficulty").get_by_role("radio", name="2", exact=True).check()
    assert "Cleared “Algorithm”" in page.inner_text("#toast")
    upload(page, "shape", blob("blob.png"))
    assert picture(page) == mazeart.maze(seed=1, difficulty=2, shape="blob.png").render("svg")


def test_no_two_choices_contradict_each_other(studio):
    files = {name: Path(blob(name)).read_bytes() for name in ["a.png"]}
    files["wall.png"] = (Path(__file__).parents[3] / "examples" / "autotile.png").read_bytes()
    samples = {"difficulty": "2", "braid": "0.5", "weave": "0.5", "shape": "cat", "text": "A", "word": "a", "dpi": "99"}
    samples |= {"follow": "A-Z", "quiz": "add", "keys": "2", "which": "3"}
    samples |= {"size": "20x20", "paper": "a5", "split": "a4", "bleed": "0.125in", "cover": "cover.pdf", "author": "A"}
    samples |= {"puzzle": "1", "sheet": "a.png", "autotile": "wall.png", "start_tile": "2"}
    samples |= {"minutes": "9", "squares": "30", "forks": "1", "straightness": "1"}
    page, refused = studio("#maze"), {}
    for kind, form in forms().items():
        needed = {"cards": [{"text": "A"}]} if kind == "deck" else {}
        choices = []
        for name, schema in form["options"].items():
            values = [True] if schema["type"] == "boolean" else map(str, schema.get("items", schema).get("enum", ()))
            values = [samples[name]] if name in samples else values
            # A layout that is not the autotile's own is rightly refused.
            values = [] if name == "autotile_layout" else values
            choices += [(name, [value] if "items" in schema else value) for value in values]
        for options in json.loads(page.evaluate(PAIRS, [kind, choices, dict.fromkeys(files, "")])):
            try:
                recipe_class(kind).parse(dict(options) | needed, Uploads(files))
            except mazeart.InputError as error:
                refused.setdefault((kind, error.code, error.option), (options, str(error)))
    assert not refused, "\n".join(map(str, refused.items()))


def test_print_gets_the_pdf_of_the_pages_without_the_cover(studio):
    page = studio("#book?seed=1&count=1&size=4&cover=cover.pdf&author=A")
    page.evaluate(NOTE_PRINTING)
    with page.expect_response("**/book-1.pdf") as answer:
        page.get_by_role("button", name="Print", exact=True).click()
    assert answer.value.headers["content-type"] == "application/pdf"
    page.wait_for_selector("iframe[data-printed]", state="attached")

"""The studio in headless Chromium, against the real service."""

import io
import json
import os
import re
import subprocess
import sys
import zipfile
from base64 import b64decode
from pathlib import Path

import pytest
from browsing import chromium
from PIL import Image, ImageDraw

import mazeart
from mazeart.core.assets import Uploads
from mazeart.kinds import recipe_class
from mazeart.product.outputs.stamps import unstamped
from mazeart.server.studio.form import forms

from support import program

SETTLED = "#stage[aria-busy=false]"
PASTE = """(cell, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  cell.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
}"""
# Headless Chromium has no print dialogue, and crashes when it is asked for one on a PDF.
NOTE_PRINTING = """() => void Object.defineProperty(HTMLIFrameElement.prototype, "contentWindow", {
  get() { return { print: () => (this.dataset.printed = true) }; },
})"""
# Makes every two choices, one after the other, and gives the options that would be sent.
PAIRS = """async ([kind, form, choices]) => {
  const { Settings } = await import("./static/settings.js");
  return JSON.stringify(choices.flatMap((first) => choices.map((second) => {
    const settings = new Settings(kind, form, { onChange() {} });
    for (const [name, value] of [first, second]) settings.set(name, value);
    return settings.order().options;
  })));
}"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def studio(browser, client, folder):
    """Opens the studio. Every test also holds it to its own origin and to its policy, with no script error."""
    home, faults, contexts = f"{str(client.base_url).rstrip('/')}/", [], []

    def watch(request):
        if not request.url.removeprefix("blob:").startswith((home, "data:", "chrome")):
            faults.append(request.url)

    def open_studio(link="", **options):
        # With no graphics card, each frame of an animation is painted by the processor.
        usual = {"locale": "en-GB", "viewport": {"width": 1000, "height": 600}, "reduced_motion": "reduce"}
        contexts.append(browser.new_context(base_url=home, **usual | options))
        page = contexts[-1].new_page()
        page.set_default_timeout(60_000)
        page.on("request", watch)
        page.on("pageerror", faults.append)
        page.on("console", lambda said: "Failed to load" in said.text or faults.append(said.text))
        page.goto(link or home)
        page.wait_for_selector(SETTLED)
        return page

    yield open_studio
    for context in contexts:
        context.close()
    assert not faults


def picture(page):
    page.wait_for_selector(SETTLED)
    return b64decode(page.get_attribute("#picture", "src").partition(",")[2])


def saved_by(page, action):
    with page.expect_download() as download:
        action()
    return download.value.path().read_bytes()


def downloaded(page, format):
    page.wait_for_selector(SETTLED)
    page.select_option("#format", format)
    return saved_by(page, page.get_by_role("button", name="Download").click)


def upload(page, option, *names):
    with page.expect_response("**/studio/preview/**"):
        page.set_input_files(f"[name={option}-file]", names)


def cell(page, row, column):
    return page.get_by_label(f"Row {row}, {column}", exact=True)


def blob(name):
    drawn = Image.new("L", (64, 64), 255)
    ImageDraw.Draw(drawn).ellipse((5, 10, 59, 54), 0)
    drawn.save(name)
    return name


def test_each_kind_is_made_and_downloaded_with_the_python_calls_bytes(studio):
    page = studio()
    for kind, typed, formats in [
        ("maze", {"title": "めいろ"}, ["pdf", "svg"]),
        ("book", {"count": "2"}, ["pdf"]),
        ("tilemap", {"rooms": "2"}, ["png", "csv", "json"]),
        ("board", {"squares": "14"}, ["pdf"]),
    ]:
        page.get_by_role("radio", name=kind.title(), exact=True).check()
        page.get_by_role("radio", name="Forest").check()
        for name, text in (typed | {"seed": "7"}).items():
            page.fill(f"[name={name}]", text)
        made = getattr(mazeart, kind)(seed=7, theme="forest", **typed)
        for format in formats:
            assert downloaded(page, format) == made.render(format), (kind, format)
    assert f"About {round(made.analysis.minutes)} minutes" in page.inner_text("#game")


def test_a_level_is_sharp_and_its_engine_files_come_as_a_zip(studio):
    page = studio("#tilemap?seed=1&size=4x3")
    assert page.eval_on_selector("#picture", "each => getComputedStyle(each).imageRendering") == "pixelated"
    fitted = page.locator("#picture").bounding_box()["width"]
    assert fitted % (9 * 16) == 0, "a whole number of the screen's pixels to each of the level's"
    page.get_by_role("button", name="Zoom in").click()
    assert page.locator("#picture").bounding_box()["width"] > fitted
    with zipfile.ZipFile(io.BytesIO(downloaded(page, "tmx"))) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    assert files == mazeart.tilemap(seed=1, size="4x3").files("tilemap.tmx")


def test_a_shape_and_a_theme_with_its_picture_are_uploaded(studio):
    Path("mine.toml").write_text(f'extends = "ice"\n[maze]\ngoal_icon = "{blob("goal.png")}"')
    page = studio("#maze?seed=1")
    upload(page, "shape", blob("blob.png"))
    upload(page, "theme", "goal.png", "mine.toml")
    assert downloaded(page, "svg") == mazeart.maze(seed=1, shape="blob.png", theme="mine.toml").render("svg")
    assert "mine.toml and blob.png again" in studio(page.url).inner_text(".notice")
    page.get_by_role("button", name="Remove blob.png").click()
    assert picture(page) == mazeart.maze(seed=1, theme="mine.toml").render("svg")


@pytest.mark.parametrize("kind", ["maze", "book"])
def test_a_puzzles_rule_is_typed_or_uploaded(studio, kind):
    Path("nouns.csv").write_text("right,wrong\ncat,run\ndog,sit\nsun,eat\nhat,hop\n")
    own = {"count": 1} if kind == "book" else {}
    page = studio(f"#{kind}?seed=1" + "&count=1" * bool(own))

    def shows(**options):
        return downloaded(page, "pdf") == getattr(mazeart, kind)(seed=1, **own, **options).render("pdf")

    page.click("[data-group=Puzzle] summary")
    page.fill("[name=follow]", "count by 7")
    assert shows(follow="count by 7")
    page.fill("[name=follow]", "")
    upload(page, "follow", "nouns.csv")
    assert shows(follow="nouns.csv")
    page.get_by_role("button", name="Remove nouns.csv").click()
    page.select_option("[name=quiz]", "times")
    assert shows(quiz="times")
    rows = [f"{blob('a.png')},one,two", *(f"{number}+1,{number + 1},{number}" for number in range(12))]
    Path("quiz.csv").write_text("\n".join(["question,answer,wrong", *rows]))
    page.select_option("[name=quiz]", "")
    upload(page, "quiz", "a.png", "quiz.csv")
    assert shows(quiz="quiz.csv")


def test_a_class_list_is_uploaded_and_the_book_is_paged_through(studio):
    Path("class.txt").write_text("One\nTwo\nThree\n")
    page = studio("#book?seed=1&size=5&count=2")
    upload(page, "names", "class.txt")
    page.wait_for_selector(SETTLED)
    page.get_by_role("button", name="Next page").click()
    assert picture(page) == unstamped(
        "b.svg", mazeart.book(seed=1, size=5, names="class.txt").files("b.svg")["b-002.svg"]
    )


def test_a_class_list_is_read_in_the_chosen_encoding(studio):
    Path("class.txt").write_bytes("Łukasz\n".encode("cp1250"))
    for encoding, name in [("cp1250", "Łukasz"), ("cp1252", "£ukasz")]:
        page = studio(f"#book?seed=1&size=5&encoding={encoding}")
        upload(page, "names", "class.txt")
        page.locator("#notes").get_by_text(name).wait_for()


def test_an_events_file_fills_the_table(studio):
    Path("class.csv").write_bytes('内容,マス,効果,絵\r\n"ねこ, いぬ",3,2マス進む,cat.png\r\n'.encode("cp932"))
    page = studio("#board?seed=1&squares=12&theme=plain")
    upload(page, "events", "class.csv", blob("cat.png"))
    assert cell(page, 1, "Text").input_value() == "ねこ, いぬ"
    assert downloaded(page, "pdf") == mazeart.board(seed=1, squares=12, theme="plain", events="class.csv").render("pdf")
    page.get_by_role("button", name="Empty the table").click()
    picture(page)
    with page.expect_response("**/studio/preview/**"):
        page.go_back()
    assert cell(page, 1, "Icon").input_value() == "cat.png"


def test_a_pasted_table_goes_into_the_link_and_the_command(studio):
    shell = program("sh")
    title = """-it's "$HOME" `a` \\ ! *"""
    page = studio("#board?seed=1&squares=12&theme=plain", permissions=["clipboard-read", "clipboard-write"])
    page.get_by_role("radio", name="My own").check()
    assert cell(page, 1, "Square").input_value(), "the table starts from the events that were dealt"
    page.get_by_role("button", name="Empty the table").click()
    cell(page, 1, "Square").evaluate(PASTE, '3\t"Hop,\n""hop"""\t+2\r\n\tRest & <b>\tskip 1\r\n')
    cell(page, 3, "Text").fill("Typed")
    page.fill("[name=title]", title)
    Path("mine.csv").write_text('square,text,effect\n3,"Hop,\n""hop""",+2\n,Rest & <b>,skip 1\n,Typed,\n')
    expected = mazeart.board(seed=1, squares=12, theme="plain", events="mine.csv", title=title).render("pdf")

    def copied(what):
        page.get_by_role("button", name=f"Copy {what}").click()
        return page.evaluate("navigator.clipboard.readText()")

    page.get_by_role("button", name="Link & command").click()
    Path("events.csv").write_bytes(saved_by(page, page.get_by_role("button", name="Save the table").click))
    command = f'mazeart() {{ "$PYTHON" -m mazeart "$@"; }}; {copied("command")}'
    subprocess.run([shell, "-c", command], check=True, env=os.environ | {"PYTHON": sys.executable})
    assert Path("board.pdf").read_bytes() == expected
    restored = studio(copied("link"))
    assert cell(restored, 2, "Text").input_value() == "Rest & <b>"
    assert downloaded(restored, "pdf") == expected


def test_an_error_is_shown_in_words_over_the_last_good_picture(studio):
    page = studio('#board?seed=1&squares=12&theme=plain&events=events.csv&table=[["3","Hi"]]')
    good = picture(page)
    cell(page, 1, "Effect").fill("<img src=x>")
    assert picture(page) == good
    assert "Row 1, Effect: '<img src=x>' is not an effect" in page.get_by_role("alert").inner_text()
    assert cell(page, 1, "Effect").get_attribute("aria-invalid") == "true"
    assert page.get_by_role("button", name="Download").is_disabled()
    cell(page, 1, "Effect").fill("go to 30")
    page.wait_for_selector(SETTLED)
    page.get_by_role("alert").get_by_role("button", name="Squares").click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type("32")
    assert picture(page) != good
    assert not page.get_by_role("alert", include_hidden=True).inner_text()


def test_the_pages_language_words_errors_and_notes_whatever_the_browsers_is(studio):
    page = studio('#board?seed=1&squares=12&theme=plain&events=events.csv&table=[["3","a"],["3","b"]]')
    assert re.search(r"Row 2, \w+: square 3 has an event in row 1;", page.get_by_role("alert").inner_text())
    page.get_by_role("button", name="日本語").click()
    page.get_by_role("alert").get_by_role("button", name="2行目").click()
    assert not re.search("[a-z]", page.get_by_role("alert").inner_text())
    assert page.evaluate("document.activeElement.closest('tr').sectionRowIndex") == 1
    page.check("[name=kind][value=book]")
    page.wait_for_selector(SETTLED)
    Path("class.txt").write_text("あおい\nはると\n", "utf-8")
    upload(page, "names", "class.txt")
    page.wait_for_selector(SETTLED)
    assert "はると" in page.inner_text("#notes") and not re.search("[a-z]", page.inner_text("#notes"))


def test_a_comma_in_a_books_text_is_left_to_the_service(studio):
    page = studio("#book?seed=1&count=1")
    page.eval_on_selector_all("details", "all => all.forEach(each => each.open = true)")
    page.fill("[name=text]", "Well done, Mia")
    page.get_by_role("alert").get_by_text("Well done,, Mia").wait_for()
    assert studio(page.url).input_value("[name=text]") == "Well done, Mia"
    page.fill("[name=text]", "A,, B")
    assert downloaded(page, "json") == mazeart.book(seed=1, count=1, text="A,, B").render("json")


def test_a_late_answer_never_replaces_a_newer_picture(studio):
    page, held = studio("#maze?seed=1"), []
    page.route("**/studio/preview/**", lambda route: held.append(route), times=1)
    with page.expect_request("**/studio/preview/**"):
        page.fill("[name=seed]", "2")
    page.fill("[name=seed]", "3")
    assert picture(page) == mazeart.maze(seed=3).render("svg")
    held[0].continue_()
    assert downloaded(page, "svg") == picture(page) == mazeart.maze(seed=3).render("svg")


def test_the_keyboard_alone_makes_a_maze_and_back_undoes_a_shuffle(studio):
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
    with page.expect_response("**/studio/preview/**"):
        page.go_back()
    assert picture(page) == first
    tab_to("[name=difficulty]")
    page.keyboard.press("ArrowRight")
    tab_to("[name=solution]")
    page.keyboard.press("Space")
    data = saved_by(page, lambda: page.press("#download", "Enter"))
    assert data == mazeart.maze(seed=1, difficulty=1, solution=True).render("pdf")


def test_on_a_japanese_phone_every_control_has_a_name_and_fits(studio):
    page = studio(locale="ja-JP", viewport={"width": 340, "height": 700}, is_mobile=True, has_touch=True)
    reader = page.context.new_cdp_session(page)
    for kind in forms():
        page.check(f"[name=kind][value={kind}]")
        if kind == "board":
            page.get_by_role("radio", name="自分で書く").check()
        page.wait_for_selector(SETTLED)
        page.eval_on_selector_all("details", "all => all.forEach(each => each.open = true)")
        assert page.locator("[data-option]").count() == len(forms()[kind]["options"])
        assert page.evaluate("[document.documentElement, form].every(each => each.scrollWidth <= 340)"), kind
        nodes = [node for node in reader.send("Accessibility.getFullAXTree")["nodes"] if not node["ignored"]]
        roles = ("button", "radio", "checkbox", "switch", "textbox", "combobox", "spinbutton", "slider")
        assert not [node for node in nodes if node["role"]["value"] in roles and not node["name"]["value"]]
    page.fill("[name=squares]", "3")
    page.wait_for_selector(SETTLED)
    assert not re.search("[a-z]", page.get_by_role("alert").inner_text())
    assert page.get_attribute("[name=squares]", "aria-invalid") == "true"
    assert "lang=ja" in page.url
    page.get_by_role("button", name="English").click()
    page.get_by_role("alert").get_by_text("too short to play").wait_for()
    page.reload()
    page.get_by_role("button", name="Download").wait_for()


def test_the_later_of_two_clashing_choices_wins_and_says_so(studio):
    page = studio("#maze?seed=1&algorithm=prim&text=A")
    page.get_by_role("radio", name="2", exact=True).check()
    assert "Cleared “Algorithm”" in page.inner_text("#toast")
    page.get_by_role("radio", name="Heart").check()
    assert picture(page) == mazeart.maze(seed=1, difficulty=2, shape="heart").render("svg")


def test_no_two_choices_contradict_each_other(studio):
    files = {name: Path(blob(name)).read_bytes() for name in ["a.png"]}
    files["wall.png"] = (Path(__file__).parents[3] / "examples" / "autotile.png").read_bytes()
    samples = {"difficulty": "2", "braid": "0.5", "weave": "0.5", "shape": "cat", "text": "A", "word": "a", "dpi": "99"}
    samples |= {"follow": "A-Z", "quiz": "add", "keys": "2", "which": "3"}
    samples |= {"size": "20x20", "paper": "a5", "split": "a4", "bleed": "0.125in", "cover": "cover.pdf", "author": "A"}
    samples |= {"puzzle": "1", "names": "a.png", "sheet": "a.png", "autotile": "wall.png", "start_tile": "2"}
    samples |= {"events": "events.csv", "minutes": "9", "squares": "30", "forks": "1", "straightness": "1"}
    page = studio()
    for kind, form in forms().items():
        choices = []
        for name, schema in form["options"].items():
            values = [True] if schema["type"] == "boolean" else map(str, schema.get("items", schema).get("enum", ()))
            values = [samples[name]] if name in samples else values
            choices += [(name, [value] if "items" in schema else value) for value in values]
        for options in json.loads(page.evaluate(PAIRS, [kind, form, choices])):
            assert recipe_class(kind).parse(options, Uploads(files)).kind == kind


def test_print_gets_the_pdf_of_the_pages_without_the_cover(studio):
    page = studio("#book?seed=1&count=1&size=4&cover=cover.pdf&author=A")
    page.evaluate(NOTE_PRINTING)
    with page.expect_response("**/book.pdf") as answer:
        page.get_by_role("button", name="Print", exact=True).click()
    assert answer.value.headers["content-type"] == "application/pdf"
    page.wait_for_selector("iframe[data-printed]", state="attached")

"""Editing on the picture in Chromium: with a mouse, with the keyboard, and by touch on a phone."""

import io
import json
import re
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from studio_steps import SETTLED, blob, downloaded, drop, picture

import mazeart

PHONE = {"viewport": {"width": 390, "height": 760}, "has_touch": True, "is_mobile": True}
PANEL = "#canvas-panel"
SQUARE_FORM = Path(mazeart.__file__).with_name("server") / "static" / "canvas" / "square-form.js"


def saved(page):
    return json.loads(downloaded(page, "json")[1])


def at(page, x, y, selector="#sheet"):
    box = page.locator(selector).bounding_box()
    return box["x"] + x * box["width"], box["y"] + y * box["height"]


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def tool(page, name):
    return page.locator(f"[data-tool={name}]")


def applied(page):
    page.wait_for_selector(PANEL, state="detached")
    picture(page)


def swipe(page, *points):
    """A finger's, which Playwright has no call for."""
    session = page.context.new_cdp_session(page)
    for number, (x, y) in enumerate(points):
        kind = "touchMove" if number else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def told(board):
    return [(each.get("text") or "", each.get("effect"), each["centre"]) for each in board["squares"]]


def route_of(page):
    return [[*map(float, point.split(","))] for point in saved(page)["recipe"]["route"].split()]


def test_a_square_of_a_dealt_board_changes_alone_and_in_one_step(studio):
    page = studio("#board?seed=3&minutes=5&forks=1")
    before, first = saved(page), picture(page)
    plain = next(number for number, (text, effect, _) in enumerate(told(before)) if not text and not effect)
    page.mouse.click(*at(page, *np.divide(before["squares"][plain]["centre"], before["page_mm"])))
    assert page.inner_text(f"{PANEL} h2") == f"Square {plain}"
    page.get_by_role("dialog").get_by_label("Words", exact=True).fill("Go back 1")
    page.select_option(f"{PANEL} [name=effect]", "skip")
    page.get_by_role("button", name="Apply").click()
    assert "contradicts" in page.inner_text(".canvas-problem:not(:empty)")
    assert page.get_attribute("#undo", "aria-disabled") == "true" or picture(page) == first

    page.fill(f"{PANEL} [name=text]", "Nap")
    page.fill(f"{PANEL} [name=amount]", "2")
    page.get_by_role("button", name="Apply").click()
    applied(page)
    page.click("#undo")
    assert picture(page) == first
    page.click("#redo")
    was, now = told(before), told(saved(page))
    assert now[plain][:2] == ("Nap", {"kind": "skip", "turns": 2})
    assert [each[:2] for each in now] == [(now if number == plain else was)[number][:2] for number in range(len(was))]


def test_squares_by_keyboard_keep_loose_rows_where_they_were_and_take_photos(studio):
    rows = [["", "Sing", "", ""], ["", "Dance", "roll again", ""], ["", "Hop", "", ""]]
    page = studio(f"#board?seed=1&events=events.csv&fill=true&squares=16&theme=plain&table={json.dumps(rows)}")
    before = told(saved(page))
    page.locator("polygon[tabindex='0']").focus()
    press(page, "Home", "PageDown", "PageDown", "Enter")
    words = page.input_value(f"{PANEL} [name=text]")
    page.keyboard.type(" and more")
    assert words and page.input_value(f"{PANEL} [name=text]") == f"{words} and more"
    press(page, "Escape")
    assert page.evaluate("document.activeElement.ariaLabel").startswith("Square 2")
    press(page, "End", "PageUp", "Enter", "ControlOrMeta+a")
    page.keyboard.type("Our dog")
    page.select_option(f"{PANEL} [name=effect]", "goto")
    page.select_option(f"{PANEL} [name=target]", "4")
    page.set_input_files(f"{PANEL} [type=file]", blob("dog.png"))
    page.wait_for_selector(".canvas-photo")
    page.check(f"{PANEL} [name=large]")
    page.press(f"{PANEL} [name=text]", "Enter")
    applied(page)
    assert page.evaluate("document.activeElement.ariaLabel").startswith("Square 15, Our dog")
    with page.expect_response("**/studio/preview/**"):
        drop(page, "polygon >> nth=16", blob("cup.png", "gold"))
    board = saved(page)
    assert [each[:2] for each in told(board)[:15]] == [each[:2] for each in before[:15]]
    assert told(board)[15][:2] == ("Our dog", {"kind": "goto", "to": 4})
    assert downloaded(page, "svg")[1].count(b"<image") == 2
    assert [number for number, each in enumerate(mazeart.load(board).squares) if each.large] == [15]


def test_each_effect_that_the_panel_writes_is_read_as_that_effect():
    typed = re.findall(r"^  (\w+): \(.*\) => [`\"](.+)[`\"],$", SQUARE_FORM.read_text("utf-8"), re.M)
    from mazeart.boards.events.effects import read_action

    assert len(typed) == 7
    for kind, cell in typed:
        assert read_action(cell.replace("${amount}", "2").replace("${target}", "A1")).kind == kind


def test_a_route_is_drawn_dragged_and_mended_where_it_is_refused(studio):
    page = studio("#board?seed=1&squares=16&theme=plain")
    tool(page, "route").click()
    page.mouse.move(*at(page, 0.15, 0.8))
    page.mouse.down()
    for corner in ((0.15, 0.35), (0.85, 0.35), (0.85, 0.8)):
        page.mouse.move(*at(page, *corner), steps=4)
    page.mouse.up()
    drawn = route_of(page)
    assert np.allclose(drawn, [(0.15, 0.8), (0.15, 0.35), (0.85, 0.35), (0.85, 0.8)], atol=0.01)

    page.mouse.move(*at(page, 0.85, 0.8))
    page.mouse.down()
    page.mouse.move(*at(page, 0.05, 0.7), steps=3)
    page.mouse.up()
    page.wait_for_selector(".canvas-fault:not([hidden])")
    assert "crosses itself" in page.inner_text("#problem")
    assert np.allclose(at(page, 0.5, 0.5, ".canvas-fault"), at(page, 0.15, 0.656), atol=8)
    page.click("#undo")

    page.get_by_role("button", name="Point 2 of 4").focus()
    press(page, "Enter", "Shift+ArrowDown", "Shift+ArrowDown", "Home", "ArrowRight")
    board = saved(page)
    assert np.allclose(route_of(page)[:3], [(0.16, 0.8), (0.15, 0.35), (0.5, 0.45)], atol=0.01)
    assert np.allclose(np.divide(board["squares"][0]["centre"], board["page_mm"]), (0.16, 0.8), atol=0.05)
    page.get_by_role("button", name="Point 3 of 5").focus()
    press(page, "Delete", "Escape")
    assert page.evaluate("document.activeElement.textContent") == "Edit the route"
    assert len(route_of(page)) == 4


def test_on_a_phone_in_japanese_a_route_is_tapped_over_a_map_and_a_square_is_changed(studio):
    page = studio("#board?seed=1&squares=14&theme=plain&map=map.png&paper=a3", locale="ja", **PHONE)
    Image.new("RGB", (90, 90), "tan").save("map.png")
    with page.expect_response("**/studio/preview/**"):
        page.set_input_files("[data-lacks] input", "map.png")
    picture(page)
    page.get_by_role("button", name="ルートを描く").tap()
    box = page.locator(".canvas-route").bounding_box()
    assert box["width"] == pytest.approx(box["height"], abs=1)
    for corner in ((0.2, 0.8), (0.2, 0.35), (0.8, 0.35), (0.8, 0.6)):
        page.touchscreen.tap(*at(page, *corner, ".canvas-route"))
    tool(page, "route-done").tap()
    page.wait_for_selector(SETTLED)
    swipe(page, *(at(page, 0.8, down, ".canvas-route") for down in (0.6, 0.7, 0.8)))
    assert np.allclose(route_of(page), [(0.2, 0.8), (0.2, 0.35), (0.8, 0.35), (0.8, 0.8)], atol=0.015)
    tool(page, "route-done").click()
    page.get_by_role("button", name="ゴール", exact=True).tap()
    page.fill(f"{PANEL} [name=text]", "おうち")
    page.get_by_role("button", name="決定").tap()
    applied(page)
    assert told(saved(page))[14][0] == "おうち"
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_the_ends_of_a_maze_and_of_a_level_go_where_they_are_put(studio):
    page = studio("#maze?seed=1&size=8x6")
    before = saved(page)
    tool(page, "start").click()
    page.mouse.click(*at(page, *np.divide(before["cells"][2 * 8 + 3], before["page_mm"])))
    maze = saved(page)
    assert (maze["start"], maze["goal"]) == (2 * 8 + 3, before["goal"])
    tool(page, "goal").press("Enter")
    press(page, "ArrowUp", "ArrowUp", "ArrowLeft", "Enter", "Escape")
    assert page.evaluate("document.activeElement.textContent") == "Place the goal"
    assert saved(page)["goal"] == before["goal"] - 17

    page = studio("#tilemap?seed=1&size=5x4", **PHONE)
    tool(page, "goal").tap()
    page.touchscreen.tap(*at(page, 7.5 / 11, 3.5 / 9))
    level = saved(page)
    assert (level["start"], level["goal"]) == ([1, 1], [7, 3])


def test_frames_are_picked_on_the_sheet(studio):
    colours = [(40 * column, 60 * row, 200) for row in range(3) for column in range(5)]
    sheet = Image.new("RGB", (5 * 17 + 1, 3 * 17 + 1))
    for frame, colour in enumerate(colours):
        sheet.paste(Image.new("RGB", (16, 16), colour), (1 + frame % 5 * 17, 1 + frame // 5 * 17))
    sheet.save("sheet.png")
    page = studio("#tilemap?seed=1&size=8&sheet=sheet.png&sheet_tile=16&sheet_margin=1&sheet_spacing=1&floor=0&wall=1")
    page.set_input_files("[data-lacks] input", "sheet.png")
    tool(page, "sheet").click()
    page.wait_for_selector(".canvas-frame")
    page.mouse.click(*at(page, 2.5 / 5, 1.5 / 3, ".canvas-pixels"))
    page.get_by_label("Pick several").check()
    page.mouse.click(*at(page, 4.5 / 5, 2.5 / 3, ".canvas-pixels"))
    page.get_by_role("button", name="Wall", exact=True).press("Enter")
    page.locator(".canvas-frame-cursor").focus()
    press(page, "ArrowUp", "ArrowUp", "Enter")
    page.select_option("[data-role=sprite]:is(select)", "key")
    page.locator(".canvas-frame-cursor").focus()
    press(page, "ArrowLeft", "Enter", "ArrowDown", "Shift+Enter", "Escape")
    recipe = saved(page)["recipe"]
    assert (recipe["floor"], recipe["wall"], recipe["sprite"]) == ("7,14", 4, ["key=3,8"])
    drawn = Image.open(io.BytesIO(downloaded(page, "png")[1])).convert("RGB")
    assert {colour for _, colour in drawn.getcolors(9999)} & {*colours} == {colours[frame] for frame in (4, 7, 14)}


def test_one_of_several_autotiles_is_chosen_by_a_tap(studio):
    sets = [mazeart.tileset(theme=theme).image().crop((0, 0, 192, 64)) for theme in ("ice", "forest")]
    both = Image.new("RGBA", (192, 128))
    for number, each in enumerate(sets):
        both.paste(each, (0, 64 * number))
    both.save("both.png")
    page = studio("#tilemap?seed=1&size=4&autotile=both.png", **PHONE)
    page.set_input_files("[data-lacks] input", "both.png")
    page.locator(".canvas-set").nth(1).tap()
    page.wait_for_selector(".canvas-set[aria-checked=true]")
    outline, whole = (page.locator(each).bounding_box() for each in ("[aria-checked=true]", ".canvas-pixels"))
    assert (outline["y"] - whole["y"], outline["height"]) == pytest.approx([whole["height"] / 2] * 2, abs=1)
    page.get_by_role("button", name="Done").tap()
    wanted = mazeart.tilemap(seed=1, size=4, autotile="both.png", autotile_at="0,4").image()
    assert Image.open(io.BytesIO(downloaded(page, "png")[1])).convert("RGBA").tobytes() == wanted.tobytes()


def test_a_long_book_draws_few_thumbnails_and_one_page_changes_alone(studio):
    page = studio("#book?seed=1&count=120&size=6&answers=none")
    page.wait_for_selector(".canvas-pages img[src]")
    page.wait_for_selector(".canvas-pages[aria-busy=false]")
    assert page.locator(".canvas-pages [role=option]").count() == 120
    assert 5 < page.locator(".canvas-pages img[src]").count() < 25
    before = saved(page)["puzzles"]

    page.get_by_role("option", name="Page 2: puzzle 2").click()
    press(page, "ArrowRight")
    picture(page)
    old = page.get_attribute("[data-page='3'] img", "src")
    tool(page, "shuffle-page").click()
    page.wait_for_selector(".own[data-page='3']")
    page.wait_for_selector(f"[data-page='3'] img:not([src='{old}'])")
    page.focus("[data-page='3']")
    press(page, "End")
    picture(page)
    press(page, "Enter")
    page.keyboard.type("The last one")
    page.select_option(f"{PANEL} [name=grid]", "hex")
    page.press(f"{PANEL} [name=title]", "Enter")
    applied(page)
    after = saved(page)["puzzles"]
    assert [number for number, (was, now) in enumerate(zip(before, after, strict=True), 1) if was != now] == [3, 120]
    assert (after[-1]["title"], after[-1]["recipe"]["grid"]) == ("The last one", "hex")
    for _ in range(2):
        page.click("#undo")
    assert saved(page)["puzzles"] == before

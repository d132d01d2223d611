"""Lists, tables and uploads in the page."""

import json
import os
import subprocess
import sys
from pathlib import Path

from studio_steps import (
    SETTLED,
    blob,
    cell,
    downloaded,
    drop,
    from_excel,
    from_google_sheets,
    paste,
    picture,
    rows_of,
    saved_by,
    unfold,
    upload,
)

import mazeart
from mazeart.product.outputs.stamps import unstamped

from support import program

BOARD = "#board?seed=1&squares=12&theme=plain"


def test_my_own_keeps_the_board_and_a_paste_replaces_only_the_samples(studio):
    page = studio("#board?seed=2&forks=1&minutes=6&theme=plain")
    dealt = picture(page)
    page.get_by_role("radio", name="My own").check()
    assert picture(page) == dealt
    assert any(row[0].startswith("A") for row in rows_of(page, "events"))
    cell(page, 1, "Text").fill("Edited")
    edited, last = rows_of(page, "events")[0], len(rows_of(page, "events")) + 1
    assert "replace the samples" in paste(cell(page, last, "Text"), from_excel(["Sing"], ["Dance"]))
    paste(cell(page, 4, "Text"), from_google_sheets(["13", "Hop", "+2"], ["14", 'Say "hi"', ""]))
    assert rows_of(page, "events") == [
        edited,
        ["", "Sing", "", ""],
        ["", "Dance", "", ""],
        ["13", "Hop", "+2", ""],
        ["14", 'Say "hi"', "", ""],
    ]
    page.get_by_role("radio", name="Automatic").check()
    picture(page)
    page.reload()
    picture(page)
    page.get_by_role("radio", name="My own").check()
    assert len(rows_of(page, "events")) == 5


def test_another_encoding_mends_what_was_read_and_keeps_the_edits(studio):
    Path("class.txt").write_bytes("Łukasz\nMałgorzata\n".encode("cp1250"))
    page = studio("#book?seed=1&size=5")
    upload(page, "names", "class.txt")
    with page.expect_response("**/studio/tables/names"):
        page.select_option("[name=names-encoding]", "cp1250")
    cell(page, 2, "Name").fill("Gosia")
    page.select_option("[name=names-encoding]", "cp1252")
    page.locator("#notes").get_by_text("£ukasz").wait_for()
    assert rows_of(page, "names") == [["£ukasz"], ["Gosia"]]


def test_a_class_list_outlasts_a_count_and_a_rising_age(studio):
    page = studio('#book?seed=1&names=names.csv&table.names=[["name"],["Ava"],["Leo"]]')
    page.fill("[name=count]", "5")
    page.select_option("[name=age]", "3-5")
    page.wait_for_selector(SETTLED)
    assert "Class list" in page.inner_text("#problem")
    page.select_option("[name=age]", "")
    page.fill("[name=count]", "")
    picture(page)
    page.get_by_role("button", name="Next page").click()
    assert picture(page) == unstamped("b.svg", mazeart.book(seed=1, names=["Ava", "Leo"]).files("b.svg")["b-002.svg"])


def test_pictures_of_one_name_stay_apart_and_one_serves_two_rows(studio):
    page = studio(BOARD + '&events=events.csv&table=[["2","a"],["4","b"],["6","c"],["8","d"]]')
    files = [blob("hotdog.png", "red"), blob("one/dog.png", "blue"), blob("two/dog.png", "green"), "one/dog.png"]
    for row, file in enumerate(files, 1):
        cell(page, row, "Text").click()
        upload(page, "events-picture", file)
    assert [row[3] for row in rows_of(page, "events")] == ["hotdog.png", "dog.png", "dog-2.png", "dog.png"]
    events = [{"square": 2 * at + 2, "text": "abcd"[at], "icon": file} for at, file in enumerate(files)]
    assert picture(page) == mazeart.board(seed=1, squares=12, theme="plain", events=events).render("svg")


def test_a_theme_comes_with_what_it_extends_and_gets_its_picture_later(studio):
    Path("base.toml").write_text('extends = "ice"')
    Path("mine.toml").write_text(f'extends = "base.toml"\n[maze]\ngoal_icon = "{blob("art/goal.png")}"')
    page = studio("#maze?seed=1")
    upload(page, "theme", "base.toml", "mine.toml")
    page.locator("#problem input[type=file]").set_input_files("art/goal.png")
    page.wait_for_selector("#problem", state="hidden")
    assert picture(page) == mazeart.maze(seed=1, theme="mine.toml").render("svg")


def test_a_file_dropped_on_the_gallery_asks_what_it_is_for(studio):
    Path("class.csv").write_bytes('番号,できごと,絵\r\n3,"ねこ, いぬ",cat.png\r\n'.encode("cp932"))
    page = studio()
    drop(page, "#welcome", blob("cat.png"), "class.csv")
    page.get_by_role("button", name="Board: Events").click()
    page.locator("#toast").get_by_text("Read 1 row").wait_for()
    assert rows_of(page, "events") == [["3", "ねこ, いぬ", "", "cat.png"]]
    assert picture(page) and page.is_hidden(".notice")


def test_questions_words_and_pages_are_pasted(studio):
    page = studio("#book?seed=1&count=1")
    sums = [[f"{number}+1", str(number + 1), str(number)] for number in range(12)]
    unfold(page, "quiz").get_by_role("button", name="Type or paste").click()
    paste(cell(page, 1, "Question"), from_excel(*sums))
    quiz = [dict(zip(("question", "answer", "wrong"), row, strict=True)) for row in sums]
    assert downloaded(page)[1] == mazeart.book(seed=1, count=1, quiz=[quiz]).files("book-1.pdf")["book-1.pdf"]

    page = studio("#book?seed=1&count=3")
    dealt = picture(page)
    unfold(page, "pages").get_by_role("button", name="Type or paste").click()
    assert (picture(page), len(rows_of(page, "pages"))) == (dealt, 3)
    paste(cell(page, 1, "Title"), from_google_sheets(["Shape", "Title"], ["cat", "Puss"], ["star", "Twinkle"]))
    pages = [{"shape": "cat", "title": "Puss"}, {"shape": "star", "title": "Twinkle"}]
    assert downloaded(page)[1] == mazeart.book(seed=1, pages=pages).files("book-1.pdf")["book-1.pdf"]


def test_a_table_goes_into_the_link_and_the_command(studio):
    shell, title = program("sh"), """-it's "$HOME" `a` \\ ! *"""
    page = studio(BOARD + '&events=events.csv&table=[["3","Rest; %26 <b>"]]')
    page.fill("[name=title]", title)
    name, expected = downloaded(page)
    page.get_by_role("button", name="Share").click()
    Path("events.csv").write_bytes(saved_by(page, page.get_by_role("button", name="Save the table").click)[1])
    command = f'mazeart() {{ "$PYTHON" -m mazeart "$@"; }}; {page.input_value("#command")}'
    subprocess.run([shell, "-c", command], check=True, env=os.environ | {"PYTHON": sys.executable})
    assert Path(name).read_bytes() == expected
    assert picture(studio(page.input_value("#link"))) == picture(page)
    page.go_back()
    assert page.is_hidden("#sharing")


def test_a_deck_is_drawn_without_a_picture_that_we_lack_and_the_gallery_mends_it(studio):
    def deck(*pictures):
        cards = [{"text": "A", "picture": each} for each in pictures]
        return unstamped("a.svg", mazeart.deck(cards=cards).render("svg"))

    rows = [["text", "picture"], *(["A", each] for each in ("Rabbits", "Birthday cake", "🐸", "-", "<b>うま"))]
    page = studio(f"#deck?cards=cards.csv&table.cards={json.dumps(rows)}")
    assert picture(page) == deck("", "birthday-cake", "🐸", "", "")
    assert "called “Rabbits” and “<b>うま”" in page.inner_text("#notes")
    page.get_by_role("button", name="Choose for “Rabbits”").click()
    assert page.locator(".drawings button:visible").count() < 9
    page.get_by_role("button", name="rabbit", exact=True).click()
    cell(page, 5, "Text").click()
    page.get_by_role("button", name="Choose a picture").click()
    page.keyboard.type("japan")
    page.get_by_role("button", name="fuji").click()
    assert picture(page) == deck("rabbit", "birthday-cake", "🐸", "", "fuji")
    assert not page.locator(".notice:visible").count()

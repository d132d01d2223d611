"""--pages."""

import csv
import io
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from page_words import words_on as words
from PIL import Image

import mazeart
from mazeart import InputError
from mazeart.books.kdp_ink import has_colour
from mazeart.books.rows.reading import read_table
from mazeart.core.assets import Asset
from mazeart.drawing.printing.rules import needs_colour
from mazeart.drawing.scene import Bitmap, walk

from support import refusal

pytestmark = pytest.mark.usefixtures("folder")
SMALL = {"seed": 1, "paper": "a5"}
TABLE = """chapter,title,instruction,story,grid,size,keys,hero,theme,solution
Farm,,,farm,,,,,,
,Señor Cow,"Go, go!",farm,hex,,,,,
Plain,Round,,,circle,5,,,ice,TRUE
Plain,Locks,,,,9x9,2,me.png,,
"""


def book_of(text, encoding="utf-8", **options):
    Path("pages.csv").write_bytes(text.encode(encoding))
    return mazeart.book(pages="pages.csv", **SMALL | options)


@pytest.fixture
def book():
    Image.new("RGB", (40, 40), "teal").save("me.png")
    return book_of(TABLE, title="Mine", age=8)


def test_each_row_sets_its_puzzle_and_empty_cells_take_the_books_options(book):
    first, cow, ring, locks = book.puzzles
    assert [each.recipe.age for each in book.puzzles] == [8] * 4
    assert first.story["name"] == "farm" and first.title not in ("", "Mine")
    assert (cow.title, cow.instruction, cow.recipe.grid) == ("Señor Cow", "Go, go!", "hex")
    assert (ring.story, ring.maze.grid.name, len(locks.objects)) == (None, "circle", 4)
    for each in book.puzzles:
        assert each.title in " ".join(words(book.finished_page(each.page)))
    layers = [{item.layer for item in book.finished_page(each.page).items if item.items} for each in (ring, locks)]
    assert "solution" in layers[0] - layers[1] and "panel" in layers[0] - layers[1]
    assert any(isinstance(item, Bitmap) for item, _ in walk(book.finished_page(locks.page).items))
    assert "Read 4 puzzles from pages.csv, with chapter, title" in book.summary()


def test_a_chapter_has_a_divider_and_an_entry_in_the_contents(book):
    assert [each.chapter for each in book.puzzles] == ["Farm", "", "Plain", ""]
    assert [each.page for each in book.puzzles] == [3, 4, 6, 7]
    assert words(book.finished_page(1)) == ["Contents", "1", "Farm", "2", "2", "Plain", "5"]
    assert words(book.finished_page(5))[:2] == ["Chapter 2", "Plain"]


def test_saved_json_draws_the_book_again_with_no_other_file(book):
    pdf = book.render("pdf")
    book.save("book.json")
    Path("me.png").unlink()
    Path("pages.csv").unlink()
    again = mazeart.load("book.json")
    assert again.render("pdf") == pdf == again.replace(title="Mine").render("pdf")
    assert again.render("json") == Path("book.json").read_bytes()
    forest = again.replace(theme="forest", title="Other")
    looks = [each.recipe.look.maze for each in forest.puzzles]
    assert looks[3].wall == looks[0].wall != looks[2].wall and looks[3].start_icon.data
    assert [each.title for each in forest.puzzles][1:] == ["Señor Cow", "Round", "Locks"]
    assert mazeart.load(book.to_dict()["puzzles"][2]).render("svg") and "Round" in words(book.maze(3).finished_page(1))


def test_words_in_rows_change_no_puzzle():
    rows = [{"title": "One", "instruction": "Go.", "chapter": "A", "theme": "ice"}, {"title": "Two"}] * 2
    for options in ({"difficulty": "1-3", "grid": "hex,square"}, {"story": "farm", "age": "5-6"}):
        plain, worded = mazeart.book(count=4, **SMALL, **options), mazeart.book(pages=rows, **SMALL, **options)
        assert [each.passages.tolist() for each in plain.puzzles] == [each.passages.tolist() for each in worded.puzzles]


def test_a_row_displaces_what_the_book_cannot_have_beside_it():
    rows = [{"shape": "heart"}, {"difficulty": 3}, {"story": "none"}, {"collect": 2}, {"keys": 0}]
    made = [each.recipe for each in mazeart.book(pages=rows, count=6, story="farm", age=8, keys=1, seed=1).puzzles]
    assert [bool(each.story) for each in made] == [False, True, False, True, True, True]
    assert [each.age for each in made] == [8, None, 8, 8, 8, 8]
    assert [each.puzzle_name for each in made] == ["keys", "keys", "keys", "collect", None, "keys"]


def test_several_on_a_page_keep_their_titles_and_may_be_scenes_or_not():
    rows = [{"title": "Plain one", "instruction": "Hop along."}, {"story": "ocean", "title": "Wet"}]
    assert {"Plain one", "Hop along.", "Wet"} <= {*words(mazeart.book(pages=rows, per_page=2, seed=1).finished_page(1))}


def test_a_row_has_its_own_ink_and_language():
    book = mazeart.book(pages=[{"ink": "colour", "lang": "ja"}, {"title": "Two"}], ink="outline", size=6, **SMALL)
    assert [needs_colour(book.finished_page(number)) for number in (1, 2)] == [True, False] and has_colour(book)
    assert "なまえ" in words(book.finished_page(1)) and "Name" in words(book.finished_page(2))


def test_an_episode_that_a_row_asks_for_is_not_dealt_just_before_it():
    for seed in range(4):
        rows = [{"title": "A"}] * 5 + [{"episode": "berry-time"}]
        book = mazeart.book(pages=rows, story="dinosaurs", age=11, size="9x9", seed=seed)
        assert [each.story["episode"] for each in book.puzzles].index("berry-time") == 5


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("My book\n\nTITLE;Grid ;Notes\nCafé;HEX;mine\n;;\nTwo;;\n", "cp1252"),
        ("No.\tTítulo\tCuadrícula\r\n1\tCafé\thex\r\n2\tTwo\r\n", "utf-16"),
        ("タイトル,マス\nCafé,ｈｅｘ\nタイトル,マス\nTwo,\n", "utf-8-sig"),
    ],
)
def test_a_table_as_people_save_it(text, encoding):
    puzzles = book_of(text, encoding, size=5).puzzles
    assert [(each.title, each.recipe.grid) for each in puzzles] == [("Café", "hex"), ("Two", "square")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("title,Grid\na,hex\nb,hexx\n", "row 3, column 'Grid': 'hexx'"),
        ("title,sise\na,5\n", "row 1, column 'sise': .* nearest is size"),
        ("title,paper\na,a3\n", "row 1, column 'paper': This is the same for the whole book"),
        ("title,art\na,cat\n", "column 'art': .*shape, inside"),
        ("title,Titel\na,b\n", "column 'Titel': An earlier column"),
        ("title\nHello, world\n", "row 2: 'world' stands in column 2"),
        ("title,shape\na,gone.png\n", "row 2, column 'shape': .*gone.png"),
        ("title,hero\na,gone.png\n", "row 2, column 'hero': .*gone.png"),
        ("title,theme\na,icee\n", "row 2, column 'theme': "),
        ("story,hero\nfarm,cat\n", "row 2, column 'hero': A story brings"),
        ("story,episode\nfarm,nope\n", "row 2, column 'episode': "),
        ("keys,size\n8,3x3\n", "row 2, column 'keys': "),
        ("keys,collect\n1,2\n", "row 2, column 'collect': .*do not go together"),
        ("title,size\na,5\nb,900x900\n", "row 3, column 'size': "),
        ("quiz,numbers\nadd,2027-02-09 00:00:00\n", "row 2, column 'numbers': The spreadsheet has turned"),
        ("story,title\nfarm," + "wide " * 99 + "\n", "row 2, column 'title': "),
        ("chapter\n" + "x" * 501, "row 2, column 'chapter': "),
        ("title,keys\na,1\nTotal,1\n", "row 3: 'Total' looks like"),
        ("Anna\nBen\n", "no row of headings"),
        ("title,grid\n", "no puzzles"),
    ],
)
def test_an_error_names_the_row_and_the_column(text, expected):
    with pytest.raises(InputError, match=expected) as caught:
        book_of(text).render("pdf")
    assert caught.value.option == "pages"


def test_a_decimal_comma_is_read_only_in_a_number():
    recipe = book_of("title;braid;start;size\n1,5;0,5;0,2;5\n").puzzles[0].recipe
    assert (recipe.title, recipe.braid, tuple(recipe.start)) == ("1,5", 0.5, (0, 2))


def test_no_row_is_left_out_and_a_page_has_one_theme():
    Path("pages.csv").write_text("title,theme\na,\nb,ice\n")
    assert "--count 1 would leave out" in refusal("book", "--pages", "pages.csv", "--count", 1)
    assert "row 3, column 'theme'" in refusal("book", "--pages", "pages.csv", "--per-page", 2)


TEXTS = st.text(st.sampled_from('ab é,;"\t|あ'), max_size=8).map(lambda text: f"x{text}x")


@settings(max_examples=100, deadline=None, derandomize=True)
@given(st.lists(st.tuples(TEXTS, TEXTS), min_size=1, max_size=5), st.sampled_from(",;\t"))
def test_any_texts_come_back_as_they_were_written(rows, separator):
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows([("Title", "Instruction"), *rows])
    table = read_table(Asset("pages.csv", file.getvalue().encode("utf-8-sig")), None)
    assert [(row.cells["title"], row.cells["instruction"]) for row in table.rows] == rows


@pytest.mark.parametrize("per_page", [1, 2])
@pytest.mark.parametrize("story", ["", "farm"])
def test_what_cannot_be_drawn_names_its_row_once(per_page, story):
    with pytest.raises(InputError, match=r"^pages\.csv, row 3, column 'wall width': Walls") as caught:
        book_of(f"title,story,wall width\na,,\nb,{story},20mm\n", per_page=per_page, size=6).render("pdf")
    assert str(caught.value).count("pages.csv") == 1


@pytest.mark.parametrize("story", [None, "farm"])
def test_none_takes_a_title_off_but_is_a_word_to_spell(story):
    book = book_of("No.,title,word\n1,none,\n2,,\n3,,none\n", title="Mine", story=story, size=8)
    for each in (book, mazeart.load(book.to_dict())):
        assert [bool(puzzle.title) for puzzle in each.puzzles] == [False, True, True]
        assert not {"none", "Mine"} & {*words(each.finished_page(1)), *words(each.maze(1).finished_page(1))}
    assert book.puzzles[2].recipe.word == "none"


def test_a_percentage_is_read_only_in_a_share():
    first, second = (each.recipe for each in book_of("title;braid;weave\n50%;50%;\n;;12,5\xa0%\n", size=6).puzzles)
    assert (first.title, first.braid, second.weave) == ("50%", 0.5, 0.125)
    for text in ("braid\n150%\n", "effort\n50%\n"):
        with pytest.raises(InputError, match="row 2"):
            book_of(text)


def test_a_refused_column_is_sent_to_the_book_only_if_the_book_takes_it():
    with pytest.raises(InputError, match="give paper to the book"):
        book_of("title,paper\na,a4\n")
    with pytest.raises(InputError, match="machine is for a maze on its own"):
        book_of("title,machine\na,laser\n")


@settings(max_examples=80, deadline=None, derandomize=True)
@given(
    st.lists(st.text('Aé猫 ,;"1', min_size=1, max_size=8).map(lambda text: f"A{text}z"), min_size=1, max_size=4),
    st.sampled_from(",;\t"),
    st.sampled_from(["title", "Titel", " TITLE ", "タイトル"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_a_table_gives_back_what_a_spreadsheet_wrote(titles, delimiter, heading, encoding):
    text = io.StringIO()
    rows = [[number, title, "hex"] for number, title in enumerate(titles, 1)]
    csv.writer(text, delimiter=delimiter).writerows([["No.", heading, "grid"], *rows])
    table = read_table(Asset("pages.csv", text.getvalue().encode(encoding)), None)
    wanted = [{"title": " ".join(title.split()), "grid": "hex"} for title in titles]
    assert [row.cells | {"title": " ".join(row.cells["title"].split())} for row in table.rows] == wanted

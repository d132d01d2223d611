import json
import sys
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pdf_reading
import pytest
from hypothesis import given
from hypothesis import strategies as st
from maze_pixels import saved
from mazes.simulated_solver import PEOPLE, Walker
from scipy import ndimage, stats

import mazeart
from mazeart import InputError
from mazeart.books.pagination import SLOTS, Pagination, pages_of
from mazeart.books.variety.mixing import combinations
from mazeart.core import parallel

from support import output_of, refusal, run


def words_on(svg):
    return [group.get("aria-label") for group in ElementTree.fromstring(svg).iter() if group.get("aria-label")]


@given(st.integers(1, 80), st.sampled_from(list(SLOTS)), st.sampled_from(["back", "next", "none"]), st.integers(0, 3))
def test_every_puzzle_has_one_page_and_one_answer_after_it(count, per_page, answers, front):
    pagination = Pagination(per_page, answers, (front, 0))
    leaves = pagination.leaves(count)
    puzzles, solved = pages_of(leaves, "puzzles"), pages_of(leaves, "answers")
    assert sum(len(leaf.holds) for leaf in leaves if leaf.role == "puzzles") == len(puzzles) == count
    assert puzzles[0] == front + 1
    assert set(solved) == (set() if answers == "none" else set(puzzles))
    assert all(solved[at] == puzzles[at] + 1 if answers == "next" else solved[at] > puzzles[at] for at in solved)
    least = pagination.count_for(24)
    assert len(pagination.leaves(least)) >= 24 > len(pagination.leaves(least - 1))


@given(st.lists(st.integers(1, 4), min_size=1, max_size=4))
def test_lists_give_every_combination_once(lengths):
    found = [tuple(places.values()) for places in combinations({str(at): range(n) for at, n in enumerate(lengths)})]
    assert len(set(found)) == len(found) == np.prod(lengths)


def test_lists_mix_and_pass_over_pairs_that_cannot_work():
    book = mazeart.book(seed=1, count=6, size=6, grid="square,circle", algorithm=["eller", "prim"])
    pairs = {(each["recipe"]["grid"], each["recipe"]["algorithm"]) for each in saved(book)["puzzles"]}
    assert pairs == {("square", "eller"), ("square", "prim"), ("circle", "prim")}
    with pytest.raises(InputError, match='eller" needs full rows'):
        mazeart.book(grid="circle", algorithm="eller,prim")


@pytest.mark.parametrize(("per_page", "answers"), [(1, "back"), (4, "next"), (6, "back")])
def test_each_answer_solves_its_own_puzzle(per_page, answers):
    """The red line on the answer's page is laid over the walls on the puzzle's page."""
    dpi = 100
    options = {"size": "9x9", "markers": "none", "set": ["maze.solution=#ff0000"], "theme": "plain"}
    book = mazeart.book(seed=3, count=7, per_page=per_page, answers=answers, **options)
    pages, puzzles = pdf_reading.pages(book.render("pdf"), dpi), saved(book)["puzzles"]
    for puzzle in puzzles:
        cells = np.array(puzzle["cells"]) * dpi / 25.4
        page = pages[puzzle["answer_page"] - 1].astype(int)
        place = [each["number"] for each in puzzles if each["answer_page"] == puzzle["answer_page"]].index(
            puzzle["number"]
        )
        left, top, side = squares_on(page)[place]
        x, y = (np.array(np.divmod(np.arange(81), 9))[::-1] + 0.5) * side / 9
        near = ndimage.maximum_filter(page[..., 0] - page[..., 1] > 100, int(side / 9 * 0.7))
        route = np.flatnonzero(near[(top + y).astype(int), (left + x).astype(int)])
        assert set(route) == set(puzzle["solution"])

        ink = ndimage.minimum_filter(pages[puzzle["page"] - 1][..., 0], 3) < 128
        doors = (cells[puzzle["solution"][1:]] + cells[puzzle["solution"][:-1]]) / 2
        assert not ink[doors[:, 1].astype(int), doors[:, 0].astype(int)].any()


def squares_on(page):
    """The left, top and side of each maze on a page, in reading order."""
    covered = np.zeros(page.shape[:2], bool)
    for piece in ndimage.find_objects(ndimage.label((page[..., 0] < 200) & (page[..., 0] == page[..., 1]))[0]):
        covered[piece] |= max(covered[piece].shape) > 100
    boxes = sorted(ndimage.find_objects(ndimage.label(covered)[0]), key=lambda box: (box[0].start // 60, box[1].start))
    return [(across.start, down.start, across.stop - across.start) for down, across in boxes]


def test_answers_name_their_puzzles_pages_and_a_short_book_has_a_name_line():
    files = mazeart.book(seed=1, count=3, size=5, title="A & <B>").files("sheets.svg")
    assert list(files) == [f"sheets-00{page}.svg" for page in range(1, 5)]
    assert {"A & <B>", "Name", "Date"} <= set(words_on(files["sheets-001.svg"]))
    assert {"Answers", "page 1", "page 2", "page 3"} <= set(words_on(files["sheets-004.svg"]))
    assert "Name" not in words_on(mazeart.book(seed=1, count=30, size=5).render("svg"))


def cell_of(puzzle):
    return puzzle["cells"][1][0] - puzzle["cells"][0][0]


@pytest.mark.parametrize(
    ("options", "page_mm", "cell"),
    [
        ({"size": "20x20", "cell": "12mm"}, [297, 420], 12),
        ({"size": "110x110"}, [297, 420], 2.4),
        ({"size": "110x110", "paper": "a4"}, [210, 297], 1.7),
        ({"cell": "9mm", "per_page": 4, "paper": "a5"}, [148, 210], 9),
    ],
)
def test_cells_keep_their_width_on_a_page_that_grows_if_it_may(options, page_mm, cell):
    book = saved(mazeart.book(seed=1, count=2, **options))
    assert book["page_mm"] == page_mm
    assert cell_of(book["puzzles"][0]) == pytest.approx(cell, abs=0.001 if "cell" in options else 0.1)


def test_fine_mazes_get_fewer_answers_a_page_and_the_last_few_spread_out(folder):
    book = mazeart.book(seed=1, count=4, size="100x140", paper="a4")
    assert [each["answer_page"] for each in saved(book)["puzzles"]] == [5, 6, 7, 8]
    book.save("book.json")
    assert mazeart.load("book.json").render("pdf") == book.render("pdf")
    assert [leaf.slots for leaf in Pagination(1, "back").leaves(5) if leaf.role == "answers"] == [4, 1]


def test_a_book_with_a_fixed_cell_can_be_drawn_again_on_smaller_pages(folder):
    mazeart.book(seed=1, count=2, size=20, cell="8mm").save("book.json")
    assert cell_of(saved(mazeart.load("book.json", paper="a6"))["puzzles"][0]) < 5
    assert saved(mazeart.load("book.json", per_page=4))["page_mm"] == [210, 297]


def test_a_themed_sheet_has_its_motifs_and_a_dark_one_a_white_line_to_write_on():
    book = mazeart.book(seed=1, count=1, grid="circle", size=5, theme="space", answers="none")
    assert b'id="motifs"' in book.render("svg")
    (page,) = pdf_reading.pages(book.render("pdf"), 25.4, "L")
    assert page[14, 80] == 255 > 100 > page[24, 80]


def test_a_long_name_takes_the_room_of_the_stars(folder):
    name = "Wolkenkratzerfensterputzer Donaudampfschiff"
    Path("class.txt").write_text(name)
    assert name in words_on(mazeart.book(seed=1, names="class.txt", per_page=4, difficulty=1).render("svg"))


@pytest.mark.parametrize(("names", "label"), [("Ana\nBo\nはると", "Name"), ("Ana\nゆい\nはると", "なまえ")])
def test_most_of_the_class_decides_the_language(folder, names, label):
    Path("class.txt").write_text(names, "utf-8")
    assert label in words_on(mazeart.book(seed=1, size=4, names="class.txt").render("svg"))


def test_a_graded_book_rises():
    puzzles = saved(mazeart.book(seed=2, count=15, size="14x14", difficulty="1-5"))["puzzles"]
    efforts = [each["stats"]["effort"] for each in puzzles]
    assert efforts == sorted(efforts)
    assert [each["level"] for each in puzzles] == [level for level in range(1, 6) for _ in range(3)]


@pytest.mark.parametrize("options", [{}, {"size": "20x20"}, {"grid": "square,hex,circle", "per_page": 2}])
def test_a_simulated_solver_finds_the_book_ever_harder(options):
    book = mazeart.book(seed=7, count=40, difficulty="1-5", **options)
    wrong_turns = [Walker(each.puzzle.maze).from_easier_end(PEOPLE[2], runs=3) for each in book.puzzles]
    assert stats.spearmanr(range(40), wrong_turns).statistic >= 0.85


def test_no_puzzle_appears_twice():
    puzzles = saved(mazeart.book(seed=1, count=60, size="3x3", algorithm="wilson", per_page=9))["puzzles"]
    assert len({json.dumps(each["passages"]) for each in puzzles}) == 60
    with pytest.raises(InputError, match="repeat after 4"):
        mazeart.book(seed=1, count=5, size="2x2", algorithm="wilson")


def test_a_saved_book_gives_the_same_bytes_and_any_puzzle_alone(folder):
    book = mazeart.book(
        seed=5, count=4, per_page=2, difficulty="1-2", grid="square,hex", style="line,pipe", theme="forest"
    )
    book.save("book.json")
    assert mazeart.load("book.json").render("pdf") == book.render("pdf")
    assert mazeart.load("book.json").render("json") == book.render("json")
    for puzzle in saved(book)["puzzles"]:
        Path("one.json").write_text(json.dumps(puzzle))
        assert run("render", "book.json", "--puzzle", puzzle["number"], "-o", "alone.json").status == 0
        copies = [mazeart.load("one.json"), mazeart.load("alone.json")]
        copies += [mazeart.maze(**puzzle["recipe"])] if puzzle["recipe"]["grid"] == "square" else []
        assert all(saved(copy)["passages"] == puzzle["passages"] for copy in copies)


def test_the_bytes_do_not_depend_on_the_cores(monkeypatch):
    def made():
        return mazeart.book(seed=1, count=12, size=8, difficulty="1-3", grid="square,circle", markers="icons").render(
            "pdf"
        )

    alone = made()
    monkeypatch.setattr(parallel, "_WORTH_SECONDS", -1)
    monkeypatch.setattr(parallel, "_BATCH_SECONDS", 1e-7)
    monkeypatch.setattr(parallel, "_cores", lambda: 3)
    assert made() == alone


CLASS = ["Zoë", "はると", "O'Neil Ana"]


@pytest.mark.parametrize(
    ("name", "text", "encoding"),
    [
        ("a.txt", "Zoë\nはると\nO'Neil Ana", "utf-8"),
        ("a.txt", " Zoë \r\n\r\nはると\r\nO'Neil  Ana\r\n", "utf-16"),
        ("a.csv", "1;Zoë\n2;はると\n3;O'Neil Ana\n", "utf-8-sig"),
        ("a.csv", "Class 3, spring,,\n,,\nNo.,NAME ,Group\n1,Zoë,red\n,,\n2,はると,blue\n3,O'Neil Ana,red\n", "utf-8"),
        ("a.tsv", "First name\tLast name\nZoë\t\nはると\t\nO'Neil\tAna\n", "utf-8"),
        ("a.csv", "番号,氏名,ふりがな\n1,Zoë,ぞえ\n2,はると,はると\n3,O'Neil Ana,あな\n", "utf-8"),
    ],
)
def test_class_lists_as_people_save_them(folder, name, text, encoding):
    Path(name).write_bytes(text.encode(encoding))
    book = mazeart.book(seed=1, size=5, names=name, answers="none")
    assert [each["name"] for each in saved(book)["puzzles"]] == CLASS
    assert all(pupil in words_on(page) for pupil, page in zip(CLASS, book.files("a.svg").values(), strict=True))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--per-page", "3"], "1, 2, 4, 6 or 9"),
        (["--difficulty", "4-2"], "rising range"),
        (["--count", "0"], "too small; give 1 or more"),
        (["--count", "1900"], "limit is 2,000"),
        (["--count", "2000", "--answers", "none", "--size", "500"], "limit is 25,000,000"),
        (["--count", "1200", "--grid", "organic", "--size", "60"], "limit is 4,000,000"),
        (["--size", "150x150", "--per-page", "6", "--paper", "a4"], "a smaller --size, a lower --per-page or a bigger"),
        (["--size", "20x20", "--cell", "20mm", "--paper", "a4"], "use --cell 9."),
        (["--size", ","], "It is empty"),
        (["--count", "900", "--size", "9", "--dpi", "600", "-o", "a.png"], "lower --dpi"),
        (["--names", "numbers.csv"], "holds no names"),
        (["--names", "two.csv"], "several columns"),
        (["--names", "class.txt", "--count", "1"], "leave out"),
        (["--names", "class.txt", "--difficulty", "1-3"], "same level"),
        (["--author", "A"], "add --cover"),
        (["--cover", "book.pdf"], "both the book and its cover"),
        (["--front", "class.txt"], "not a PDF"),
        (["--printer", "kdp"], "use --count 19 or more"),
        (["--printer", "kdp", "--count", "600"], "use --count 472 or less"),
        (["--printer", "kdp", "--count", "30", "--paper", "a3"], "8.5x11in"),
        (["--printer", "kdp", "--count", "30", "--crop-marks"], "KDP refuses crop marks"),
    ],
)
def test_refusals(folder, options, message):
    Path("numbers.csv").write_text("No.\n1\n2\n")
    Path("two.csv").write_text("Ana,red\nBo,blue\n")
    Path("class.txt").write_text("Ana\nBo\n")
    assert message in refusal("book", *options, "-o", "book.pdf")
    assert not Path("book.pdf").exists()


@pytest.mark.parametrize(
    "more", [{"paper": "a4"}, {"printer": "kdp", "count": 21, "answers": "next", "single_sided": True}], ids=str
)
def test_labels_that_do_not_fit_name_the_per_page_that_would_do(more):
    options = {"quiz": "add", "size": 10, "count": 4, "seed": 1} | more
    with pytest.raises(mazeart.InputError, match="use per_page=1") as caught:
        mazeart.book(per_page=4, **options).render("pdf")
    assert caught.value.option == "per_page"


def test_labels_that_fit_no_page_keep_their_own_message():
    with pytest.raises(mazeart.InputError, match="use fewer cells"):
        mazeart.book(quiz="add", size=20, count=2, per_page=2, paper="a5", seed=1).render("pdf")


def test_a_plain_book_imports_only_what_it_uses():
    script = (
        "import sys, mazeart; mazeart.book(count=2, size=5, answers='none').render('pdf');"
        "print(*(name for name in sys.modules if name.startswith('mazeart.books.')))"
    )
    loaded = {name.removeprefix("mazeart.books.") for name in output_of(sys.executable, "-c", script).decode().split()}
    unused = {"class_lists", "covers.cover", "covers.themes", "draw.answers", "extras", "own_pages", "rows", "staging"}
    assert "product" in loaded and not loaded & unused

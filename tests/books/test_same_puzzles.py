"""The seed and the options that describe a puzzle decide it. Words and looks never do."""

from pathlib import Path

import pytest
from maze_pixels import saved
from PIL import Image, ImageCms, ImageDraw

import mazeart
from mazeart.core.units import Size
from mazeart.grids import catalogue
from mazeart.kinds import recipe_class
from mazeart.product.option import choices_of, traits

from support import refusal, run

# These say how much room there is to fill. Every other option that `render` may change is a look.
ROOM = {"paper", "landscape", "portrait", "per_page", "printer", "split", "sheets", "cell"}
# Values for the looks that are no flag, choice or text.
VALUES = {
    "theme": ["forest", "plain"],
    "set": ["maze.markers=icons", "maze.style=pipe"],
    "dpi": [72],
    "wall_width": ["1mm"],
    "bleed": ["0.125in"],
    "cmyk": ["any.icc"],
    "front": ["one.pdf", "many.pdf"],
    "back": ["many.pdf"],
    "puzzle": [2],
    "cover": ["cover.pdf"],
    "cover_art": ["art.png"],
    "cover_theme": ["midnight"],
    "names": ["class.txt"],
    "lang": ["ja", "es"],
    "extras": ["title,copyright,owner,certificate"],
    "year": [2030],
}
PUZZLES = {
    "maze": [{}, {"size": 7}, {"cell": "9mm"}, {"shape": "heart", "difficulty": 1}, {"word": "cat", "paper": "a5"}],
    "book": [
        {"count": 3},
        {"count": 3, "size": 7, "grid": "square,organic"},
        {"count": 3, "per_page": 4, "grid": "hex,circle", "shape": "none,star", "difficulty": 1},
        {"count": 3, "per_page": 2, "cell": "7mm"},
        {"count": 3, "story": "garden", "age": 7, "paper": "a5"},
        {"count": 2, "story": "farm", "age": "5-6", "paper": "a5"},
        {"count": 4, "difficulty": "1-2", "paper": "a5", "pages": [{"chapter": "One", "keys": 1}, {"title": "Two"}]},
        {"count": 80, "printer": "kdp", "paper": "5x8in", "stock": "white", "ink": "grey"},
        {"count": 80, "printer": "kdp", "paper": "5x8in", "stock": "white", "ink": "grey", "cell": "9mm"},
    ],
}
CASES = [(kind, options) for kind, puzzles in PUZZLES.items() for options in puzzles]


def looks(kind):
    """A new look with no values to try is a KeyError: add it to VALUES."""
    found = {"names": VALUES["names"]} if kind == "book" else {}
    for name, field in recipe_class(kind).model_fields.items():
        if traits(field).redraw and name not in ROOM:
            typed = [True] if field.annotation is bool else ["Answers", "こたえ"] * (traits(field).metavar == "TEXT")
            found[name] = choices_of(field) or typed or VALUES[name]
    return found


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder, page = tmp_path_factory.mktemp("looks"), Image.new("L", (50, 80))
    page.save(folder / "one.pdf")
    page.save(folder / "art.png")
    page.save(folder / "many.pdf", save_all=True, append_images=[page] * 59)
    (folder / "any.icc").write_bytes(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    (folder / "class.txt").write_text("Ana\nBo\nCy\n")
    return folder


@pytest.fixture
def among_files(files, monkeypatch):
    monkeypatch.chdir(files)


def essence(maze, letters, picture=None):
    return maze.grid.centres.tobytes(), maze.passages.tobytes(), maze.start, maze.goal, letters, picture


def puzzles_of(kind, **options):
    made = getattr(mazeart, kind)(seed=9, **options)
    return [essence(*each.puzzle) for each in made.puzzles] if kind == "book" else essence(made.maze, made.letters)


def goes_with(kind, options):
    try:
        recipe_class(kind).parse(options, mazeart.core.assets.Folder())
    except mazeart.InputError:
        return False
    return True


@pytest.mark.parametrize(("kind", "options"), CASES, ids=str)
def test_no_look_changes_a_puzzle(among_files, kind, options):
    """Each round has all the looks that are still untried and go together."""
    plain = puzzles_of(kind, **options)
    untried = [(name, value) for name, values in looks(kind).items() for value in values if name not in options]
    untried = [(name, value) for name, value in untried if goes_with(kind, options | {name: value})]
    while untried:
        dressed = {}
        for name, value in list(untried):
            if name not in dressed and goes_with(kind, options | dressed | {name: value}):
                dressed[name] = value
                untried.remove((name, value))
        assert puzzles_of(kind, **options, **dressed) == plain, dressed


@pytest.mark.parametrize(
    "options",
    [
        {"count": 3},
        {"count": 3, "per_page": 9, "landscape": True, "ends": "farthest"},
        {"count": 80, "printer": "kdp", "paper": "5x8in", "bleed": "0.125in", "answers": "next", "front": "one.pdf"},
    ],
)
def test_a_cell_stays_exact_on_the_fullest_page(among_files, options):
    book = mazeart.book(seed=1, cell="6mm", title="Monday", name_line="yes", markers="icons", **options)
    assert {each["cell_mm"] for each in saved(book)["puzzles"]} == {6}


def test_a_cell_that_cannot_be_kept_is_owned_up_to():
    assert "narrower than cell in maze 1" in mazeart.book(seed=1, count=1, text="Alexander", cell="12mm").summary()


@pytest.mark.parametrize("grid", catalogue.GRIDS)
@pytest.mark.parametrize(
    "options", [{"shape": "none,cat"}, {"shape": "none,circle", "difficulty": "1-2"}, {"text": "Jo"}]
)
def test_a_puzzles_recipe_makes_it_again(folder, grid, options):
    book = mazeart.book(seed=4, count=2, per_page=2, grid=grid, **options)
    book.save("book.json")
    for each, puzzle in zip(book.puzzles, saved(mazeart.load("book.json", paper="a3"))["puzzles"], strict=True):
        again = mazeart.maze(**puzzle["recipe"])
        assert essence(again.maze, again.letters) == essence(*each.puzzle)


@pytest.mark.parametrize("options", [{}, {"grid": "circle", "difficulty": 2}, {"shape": "blob.png", "grid": "hex"}])
@pytest.mark.parametrize("redrawn", [{}, {"title": "Again"}, {"paper": "a3"}, {"cell": "5mm"}])
def test_a_mazes_recipe_makes_it_again_even_after_render(folder, options, redrawn):
    picture = Image.new("L", (200, 200), "white")
    ImageDraw.Draw(picture).ellipse((20, 50, 180, 150), "black")
    picture.save("blob.png")
    first = mazeart.maze(seed=2, **options)
    first.save("maze.json")
    again = mazeart.maze(**saved(mazeart.load("maze.json", **redrawn))["recipe"])
    assert essence(again.maze, {}) == essence(first.maze, {})


def test_across_is_for_an_outline():
    assert "use --size" in refusal("maze", "--across", "9")
    assert "do not go together" in refusal("maze", "--across", "9", "--size", "9", "--shape", "cat")
    assert "too thin" in refusal("maze", "--across", "9", "--text", "Alexander", "-o", "-", "--format", "svg")


@pytest.mark.parametrize("name", catalogue.GRIDS)
def test_only_a_grid_that_ignores_the_seed_is_laid_once_for_a_book(name):
    one, other = (catalogue.build_grid(name, Size(6, 5), seed).centres.tobytes() for seed in (1, 2))
    assert catalogue.follows_seed(name) == (one != other)
    assert catalogue._Kind().seeded


def test_one_puzzle_keeps_its_pupil(folder):
    Path("class.txt").write_text("Ana\nBo\nCy\n")
    made = run("book", "--names", "class.txt", "--size", "5", "--title", "Monday", "-o", "class.json")
    assert "Read 3 names, from 'Ana' to 'Cy'" in made.stderr
    alone = mazeart.load("class.json", puzzle=2)
    alone.save("alone.json")
    for product in (alone, mazeart.load("alone.json"), mazeart.book(names="class.txt", puzzle=2)):
        assert b'aria-label="Bo"' in product.render("svg")


def test_a_class_list_takes_an_encoding(folder):
    Path("class.txt").write_bytes("Łukasz\n".encode("iso8859_2"))
    assert mazeart.book(size=4, names="class.txt", encoding="iso-8859-2").puzzles[0].name == "Łukasz"
    assert "give --names" in refusal("book", "--encoding", "utf-8")

"""What a result offers a program: attributes, another look, an image and a dict."""

import json
import subprocess
import sys
from dataclasses import asdict

import numpy as np
import pytest

import mazeart

from support import open_png


def plain(value):
    return np.asarray(value).tolist()


def check_maze(maze, saved):
    for key in ("cells", "passages", "start", "goal", "solution", "page_mm"):
        assert plain(getattr(maze, key)) == saved[key], key
    assert asdict(maze.stats) == saved["stats"]


def test_a_mazes_attributes_are_its_json():
    maze = mazeart.maze(size=6, grid="hex", weave=1, seed=1)
    assert maze.to_dict() == json.loads(maze.render("json"))
    check_maze(maze, maze.to_dict())


def test_a_books_attributes_are_its_json():
    book = mazeart.book(count=3, per_page=2, size=5, difficulty="1-3", seed=1)
    saved = book.to_dict()
    assert book.page_count == saved["pages"]
    for puzzle, entry in zip(book.puzzles, saved["puzzles"], strict=True):
        check_maze(puzzle, entry)
        assert all(getattr(puzzle, key) == entry[key] for key in ("number", "page", "answer_page", "level", "name"))


def test_a_levels_attributes_are_its_json_and_cannot_be_changed():
    level = mazeart.tilemap(size=(8, 6), rooms=2, seed=1)
    saved = level.to_dict()
    assert all(plain(getattr(level, key)) == saved[key] for key in ("walls", "rooms", "start", "goal", "solution"))
    assert (level.walls.dtype, level.walls.shape) == (bool, (13, 17))
    with pytest.raises(ValueError, match="read-only"):
        level.walls[1, 1] = True


def test_a_boards_attributes_are_its_json():
    board = mazeart.board(squares=16, forks=1, seed=1)
    saved = board.to_dict()
    assert (board.start, board.goal, board.rules.players) == (saved["start"], saved["goal"], saved["rules"]["players"])
    assert all(plain(getattr(board.analysis, key)) == value for key, value in saved["analysis"].items())
    for square, entry in zip(board.squares, saved["squares"], strict=True):
        assert all(plain(getattr(square, key)) == entry[key] for key in ("label", "text", "next", "centre", "outline"))


@pytest.mark.parametrize(
    ("kind", "options", "changes"),
    [
        ("maze", {"size": 5, "word": "GO", "set": "palette.ink=navy"}, {"solution": True, "title": "Hi"}),
        ("maze", {"cell": "20mm"}, {"paper": "a6", "theme": "forest"}),
        ("book", {"count": 3, "cell": "18mm", "style": "line,pipe"}, {"per_page": 2, "style": "rounded"}),
        ("book", {"names": ["Anna", "Ben"], "size": 4, "difficulty": 2}, {"puzzle": 2, "lang": "ja"}),
        ("tilemap", {"size": 5, "rooms": 1}, {"theme": "ice", "tile": 8}),
        ("board", {"squares": 14, "forks": 1}, {"lang": "ja", "paper": "a4"}),
        ("board", {"squares": 12}, {"theme": "space", "set": "board.story=space"}),
        ("board", {"squares": 12, "events": "none", "layout": "walk"}, {}),
    ],
    ids=str,
)
def test_replace_gives_what_loading_gives_and_generates_nothing(monkeypatch, kind, options, changes):
    made = getattr(mazeart, kind)(seed=3, **options)
    saved, name = made.render("json"), "a.png" if kind == "tilemap" else "a.svg"
    for maker in ("mazes.making.generate", "levels.product.levels_of", "boards.product.make_game"):
        monkeypatch.delattr(f"mazeart.{maker}")
    replaced, loaded = made.replace(**changes), mazeart.load(saved, **changes)
    assert (replaced.to_dict(), replaced.files(name)) == (loaded.to_dict(), loaded.files(name))
    assert made.render("json") == saved


def test_a_tileset_takes_another_look():
    look = {"theme": "ice", "tile": 8}
    assert mazeart.tileset().replace(**look).render("png") == mazeart.tileset(**look).render("png")


@pytest.mark.parametrize("change", [{"size": 9}, {"seed": 2}, {"grid": "hex"}], ids=str)
def test_replace_refuses_another_puzzle(change):
    with pytest.raises(mazeart.InputError, match="would change the maze") as raised:
        mazeart.maze(size=4, seed=1).replace(**change)
    assert {raised.value.option} == set(change)


def test_replace_keeps_added_keys_and_does_not_write_over_an_input(folder):
    (folder / "a.json").write_text(json.dumps(mazeart.maze(size=3, set="palette.ink=navy").to_dict() | {"memo": 1}))
    replaced = mazeart.load("a.json").replace(theme="ice")
    assert replaced.to_dict()["memo"] == 1 and "theme" not in replaced.to_dict()
    with pytest.raises(mazeart.InputError):
        replaced.save("a.json")


def test_load_takes_a_path_bytes_or_a_dict(folder):
    level = mazeart.tilemap(size=4, seed=1)
    (path,) = level.save("a.json")
    with_array = level.to_dict() | {"walls": np.asfortranarray(level.walls)}
    for saved in path, str(path), path.read_bytes(), level.to_dict(), with_array:
        assert mazeart.load(saved).render("json") == path.read_bytes()
    with pytest.raises(mazeart.InputError, match="not valid JSON"):
        mazeart.load(level.to_dict() | {"memo": object()})


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        ("maze", {"size": 4, "dpi": 40, "theme": "plain"}),
        ("board", {"squares": 10, "dpi": 20}),
        ("tilemap", {"size": 4}),
        ("tileset", {}),
    ],
    ids=str,
)
def test_the_image_has_the_pixels_of_the_png(kind, options):
    made = getattr(mazeart, kind)(**options)
    assert isinstance(made, getattr(mazeart, f"{kind.title()}Product"))
    assert np.array_equal(made.image(), open_png(made.render("png")).convert(made.image().mode))


def test_a_books_pages_and_mazes_count_from_one():
    book = mazeart.book(count=2, size=4, dpi=40, seed=1)
    assert np.array_equal(book.image(3), open_png(book.files("a.png")["a-003.png"]).convert("RGB"))
    for call, number in (book.image, 0), (book.image, 4), (book.maze, 0), (book.maze, 3):
        with pytest.raises(mazeart.InputError, match="give a number from 1 to"):
            call(number)


def test_notes_have_japanese_words():
    board = mazeart.board(seed=1, events=[{"square": 3, "text": "Go back 2"}])
    assert "square 3 (Back 2)" in board.summary()
    assert "マス 3（2マスもどる）" in "".join(note.worded("ja") for note in board.notes())


def test_a_level_imports_no_pdf_font_or_command_line_library():
    script = (
        "import sys, mazeart; level = mazeart.tilemap(seed=1, rooms=2); level.walls, level.solution, level.image();"
        "level.render('png'), level.to_dict(), mazeart.tilemap(walls=level.walls).image(); print(*sys.modules)"
    )
    imported = {
        name.split(".")[0] for name in subprocess.check_output([sys.executable, "-c", script], text=True).split()
    }
    unwanted = "pydyf pypdf pypdfium2 pypdfium2_raw uharfbuzz manimgx_fonts bidi budoux typer click rich"
    assert "numpy" in imported and not imported & set(unwanted.split())


def test_a_list_of_names_is_exactly_its_pupils():
    names = ["Name", "Total", "Anna"]
    assert [each["name"] for each in mazeart.book(names=names, size=3).to_dict()["puzzles"]] == names

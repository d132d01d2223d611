"""A maze as JSON and as text."""

from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from maze_pixels import saved
from PIL import Image, ImageDraw
from scipy import ndimage

import mazeart
from mazeart.core.errors import InputError

from support import restored, run


def field_of(text):
    return np.array([list(line) for line in text.splitlines()])


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"size": "1x1", "ends": "centre"},
        {"grid": "circle", "ends": "centre", "theme": "space", "title": "Orbit", "solution": True},
        {"grid": "organic", "style": "sketch", "cell": "11mm", "set": "maze.wall=navy"},
        {"grid": "hex", "weave": 1, "style": "pipe", "word": "ねこ", "solution": True, "cell": "12mm"},
        {"weave": 0.5, "braid": 0.5, "machine": "plotter", "size": "12x8"},
        {"text": "Hi", "ends": "farthest", "style": "rounded"},
        {"difficulty": 2, "grid": "triangle", "printer": "shop", "crop_marks": True},
    ],
    ids=str,
)
def test_a_saved_maze_gives_the_same_bytes_without_generating(options, monkeypatch):
    product = mazeart.maze(seed=4, **options)
    monkeypatch.delattr("mazeart.mazes.making.generate")
    again = restored(saved(product))
    for format in ("svg", "pdf", "json"):
        assert again.render(format) == product.render(format)


def test_a_maze_in_a_pictures_shape_is_drawn_again_without_the_picture(folder):
    image = Image.new("L", (200, 120), "white")
    ImageDraw.Draw(image).ellipse((10, 10, 190, 110), "black")
    image.save("egg.png")
    product = mazeart.maze(shape="egg.png", size=16, seed=1)
    (folder / "egg.png").unlink()
    assert restored(saved(product)).render("svg") == product.render("svg")


def test_a_saved_maze_takes_another_look_and_page():
    document = saved(mazeart.maze(seed=1, cell="9mm"))
    changed = saved(restored(document, theme="ice", paper="a6", style="pipe"))
    assert changed["page_mm"] == [105, 148]
    assert changed["passages"] == document["passages"]


def test_the_solution_in_json_follows_passages():
    maze = saved(mazeart.maze(seed=1, weave=1, size=12))
    assert {"dead_ends", "deep_decisions", "effort"} <= maze["stats"].keys()
    way = maze["solution"]
    assert (way[0], way[-1]) == (maze["start"], maze["goal"])
    assert set(map(frozenset, pairwise(way))) <= set(map(frozenset, maze["passages"]))


def test_an_added_passage_changes_the_solution():
    document = saved(mazeart.maze(seed=1, size="5x5"))
    document["passages"] += [[0, 1], [1, 2], [2, 3], [3, 4], [4, 9], [9, 14], [14, 19], [19, 24]]
    assert len(saved(restored(document))["solution"]) == 9


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"passages": []}, "passages: There is no way from the start"),
        ({"passages": [[0, 7]]}, "not neighbours"),
        ({"passages": [[0, 99]]}, "passages: There is no cell 99"),
        ({"passages": [[0.5, 1]]}, "passages: .* other than whole numbers"),
        ({"start": 12}, "outer wall"),
        ({"crossings": [[11, 12, 13]]}, "crossing"),
        ({"letters": [[0, 5]]}, r"letters\[0\]\[1\]: .* not text"),
        ({"entrance": {"edges": [0], "middle": [0.5, 0], "outward": [0, -1]}}, "outer wall"),
    ],
    ids=str,
)
def test_a_damaged_file_is_refused(change, words):
    with pytest.raises(InputError, match=words):
        restored(saved(mazeart.maze(seed=1, size="5x5")) | change)


_ODD = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 40) | st.sampled_from([2**40, 2**70, 0.5, -1e300, "a", "\0"]),
    lambda inner: st.lists(inner, max_size=3),
    max_leaves=6,
)


@pytest.mark.parametrize("options", [{"size": 6, "style": "pipe"}, {"size": 4, "grid": "circle", "style": "rounded"}])
@given(data=st.data())
def test_any_edit_is_drawn_or_refused(options, data):
    document = saved(mazeart.maze(seed=1, weave=1, word="GO", solution=True, **options))
    holder = document
    key = data.draw(st.sampled_from(["start", "goal", "entrance", "exit", "passages", "crossings", "letters", "grid"]))
    while isinstance(holder[key], list | dict) and holder[key] and data.draw(st.integers(0, 3)):
        holder = holder[key]
        key = data.draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
    holder[key] = data.draw(_ODD)
    try:
        product = restored(document)
        assert product.render("svg").endswith(b"</svg>\n")
        assert saved(product)["solution"]
    except InputError as error:
        assert "\n" not in str(error)


@pytest.mark.parametrize("seed", range(20))
def test_the_classic_text_maze(seed):
    arguments = f"maze --algorithm backtracker --size 38x38 --ends top-bottom --seed {seed} -o - --format txt"
    field = field_of(run(*arguments.split()).stdout.decode())
    assert field.shape == (77, 77)
    assert set(field.ravel()) == {"#", " "}
    floor = field == " "
    assert [int(side.sum()) for side in (floor[0], floor[-1], floor[:, 0], floor[:, -1])] == [1, 1, 0, 0]
    assert floor[1::2, 1::2].all()
    assert (ndimage.label(floor)[1], ndimage.label(~floor)[1]) == (1, 2)


def test_text_holds_the_passages_and_the_solution_of_the_json():
    product = mazeart.maze(size="7x4", seed=3, solution=True)
    field, maze = field_of(product.render("txt").decode()), saved(product)
    tiles = np.stack(np.divmod(maze["passages"], 7)).sum(axis=2) + 1
    assert (field[tuple(tiles)] != "#").all()
    assert (field != "#").sum() == 28 + 27 + 2
    assert np.flatnonzero(field[1::2, 1::2] == ".").tolist() == sorted(maze["solution"])
    assert ndimage.label(field == ".")[1] == 1


def test_a_screen_shows_the_same_maze_in_half_blocks():
    product = mazeart.maze(size="7x4", seed=3)
    blocks = field_of(product.terminal(is_screen=True))
    walls = field_of(product.terminal(is_screen=False)) == "#"
    assert (np.isin(blocks, list("▀█")) == walls[::2]).all()
    assert (np.isin(blocks[:-1], list("▄█")) == walls[1::2]).all()


def test_text_needs_no_page():
    assert len(mazeart.maze(size="9000x1").render("txt")) == 3 * 18002

"""Named shapes as pictures, with their mazes read back from the pixels."""

import json

import numpy as np
import pytest
from maze_pixels import at, check_picture, gap_middles, ink_along, ink_of, picture, saved

import mazeart
from mazeart.art.likenesses import likeness_of
from mazeart.grids.catalogue import GRIDS
from mazeart.grids.shapes.names import LIKENESSES
from mazeart.themes.drawings import figure_files

DPI = 110


def made(shape, **options):
    return mazeart.maze(**{"shape": shape, "theme": "plain", "paper": "a5", "seed": 1, "dpi": DPI} | options)


@pytest.mark.parametrize("name", LIKENESSES)
def test_no_part_hides_a_wall_or_blocks_a_gap(name):
    number = LIKENESSES.index(name)
    product = made(name, grid=GRIDS[number % len(GRIDS)], size=(10, 18, 28)[number // len(GRIDS) % 3])
    maze, image = saved(product), picture(product, "png", DPI)
    check_picture(image, maze, DPI)
    assert len(maze["passages"]) == len(maze["cells"]) - 1
    gaps, outward = np.array(gap_middles(maze)), np.array([maze[gap]["outward"] for gap in ("entrance", "exit")])
    assert not ink_along(ink_of(image), gaps, gaps + 6 * outward, DPI).any()
    # Nothing is cut off, or drawn beyond the room that the page gave it.
    inked = np.argwhere(ink_of(image))[:, ::-1] * 25.4 / DPI - maze["origin_mm"]
    assert (inked > -2).all()
    assert (inked < np.multiply(maze["grid"]["likeness"]["extent"], maze["cell_mm"]) + 2).all()
    assert {likeness_of(name).start, likeness_of(name).goal} <= figure_files().keys()


@pytest.mark.parametrize("name", ["cat", "rocket", "crab"])
def test_markers_keep_off_the_picture(name):
    bare, marked = (
        np.asarray(picture(made(name, theme="paper", markers=markers, size=16), "png", DPI).convert("RGB"))
        for markers in ("arrows", "icons")
    )
    dark = bare.max(axis=2) < 90
    assert dark.any()
    assert (marked[dark] == bare[dark]).all()
    assert (marked != bare).any()


def test_the_shape_brings_its_markers_unless_the_user_has_some():
    def svg(*changes, theme="meadow"):
        return made("cat", theme=theme, size=10, set=list(changes)).render("svg")

    assert svg() == svg("maze.start_icon=cat", "maze.goal_icon=milk-bowl")
    assert svg("maze.start_icon=bee") == svg("maze.start_icon=bee", "maze.goal_icon=milk-bowl") != svg()
    assert svg(theme={"extends": "meadow"}) == svg()
    assert svg(theme={"extends": "meadow", "maze": {"goal_icon": "cheese"}}) == svg("maze.goal_icon=cheese") != svg()


def test_a_saved_maze_is_drawn_again_with_its_picture():
    product = made("owl", theme="meadow", size=14, set=["maze.start_icon=bee"])
    assert mazeart.load(product.render("json")).render("svg") == product.render("svg")


def test_a_maze_saved_in_the_bare_silhouette_gets_no_picture():
    document = json.loads(made("cat", size=14, machine="plotter", dpi=None).render("json"))
    del document["recipe"]["machine"]
    assert "likeness" not in document["grid"]
    product = mazeart.load(document)
    assert b'id="picture"' not in product.render("svg")
    assert b'id="picture"' in made("cat", size=14).render("svg")
    check_picture(picture(product, "poppler", DPI), saved(product), DPI)


def test_a_size_too_small_for_a_body_gives_the_silhouette():
    assert "likeness" not in saved(made("truck", size=4))["grid"]
    assert "likeness" in saved(made("truck", size=8))["grid"]


@pytest.mark.parametrize("options", [{"start": "top"}, {"ends": "top-bottom"}], ids=str)
def test_a_start_at_the_top_is_as_high_as_the_body_allows(options):
    maze = saved(made("castle", paper="a4", **options))
    heights = np.array(maze["cells"])[:, 1]
    assert heights[maze["start"]] < heights.min() + 0.25 * np.ptp(heights)


def test_a_plotter_draws_a_saved_picture_clear_of_the_corridors():
    document = json.loads(made("cat", size=14, dpi=None).render("json"))
    document["recipe"]["machine"] = "plotter"
    product = mazeart.load(document)
    image, maze = picture(product, "poppler", 200), saved(product)
    check_picture(image, maze, 200)
    assert not at(ink_of(image), maze["cells"], 200).any()
    assert np.argwhere(ink_of(image))[:, 0].min() * 25.4 / 200 < maze["origin_mm"][1] + 2


def test_a_picture_does_not_cover_its_walls_after_a_plain_maze_on_the_page():
    book = mazeart.book(shape="heart,cat", per_page=2, count=2, theme="plain", answers="none", seed=1, dpi=200)
    check_picture(book.image(), book.to_dict()["puzzles"][1], 200)

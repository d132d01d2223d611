from itertools import combinations, product

import networkx as nx
import numpy as np
import pytest
import shapely
from hypothesis import example, given, settings
from hypothesis import strategies as st
from maze_pixels import at
from scipy import ndimage
from story_pixels import check_scene

import mazeart
from mazeart.grids.catalogue import GRIDS
from mazeart.mazes.catalogue import SCENES
from mazeart.mazes.places import SHARES
from mazeart.stories import story_names

from support import librsvg, output_of, poppler, refusal, run

DPI = 130


def check(page, reader=poppler):
    bare = page.replace(markers="none")
    check_scene(reader(bare.render("pdf" if reader is poppler else "svg"), DPI), bare.to_dict(), DPI)


@pytest.mark.parametrize(("story", "scene"), list(product(story_names(), SCENES)))
def test_each_page_is_the_perfect_maze_in_its_json(story, scene):
    age = (3, 5, 8, 11)[(story_names().index(story) + SCENES.index(scene)) % 4]
    page = mazeart.maze(story=story, scene=scene, age=age, seed=story)
    check(page, librsvg if age == 5 else poppler)
    assert len(page.render("pdf")) < 300_000
    leads = [each for each in page.figures if each["role"] != "prop"]
    assert [each["role"] for each in leads] == ["hero", "goal"]
    assert all(30 <= each["box"][3] <= 50 for each in leads)
    boxes = [shapely.box(x, y, x + width, y + height) for x, y, width, height in (each["box"] for each in page.figures)]
    assert not any(one.intersects(other) for one, other in combinations(boxes, 2))


@settings(max_examples=14)
@given(
    st.sampled_from(GRIDS),
    st.sampled_from(SCENES),
    st.sampled_from(story_names()),
    st.integers(4, 9),
    st.integers(0, 999),
)
@example("organic", "roads", "castle", 5, 373)
@example("square", "roads", "garden", 3, "q10")
def test_every_grid_takes_every_scene(grid, scene, story, age, seed):
    check(mazeart.maze(story=story, scene=scene, age=age, grid=grid, seed=seed))


@pytest.mark.parametrize("scene", ["roads", "walls"])
@pytest.mark.parametrize("place", ["top", "left", "centre", "bottom-right"])
def test_the_hero_stands_where_the_start_is_asked_for(scene, place):
    page = mazeart.maze(story="farm", scene=scene, start=place, seed=2)
    check(page)
    x, y, width, height = page.figures[0]["box"]
    assert np.allclose(((x + width / 2 - 35) / 140, (y + height / 2 - 75) / 190), SHARES[place], atol=0.15)
    assert np.hypot(*(page.cells[page.start] - (x + width / 2, y + height / 2))) < 60


@pytest.mark.parametrize(("age", "corridor"), [(3, 18), (5, 12), (7, 8), (10, 5)])
def test_roads_are_as_wide_as_the_age_needs(age, corridor):
    page = mazeart.maze(story="winter", scene="roads", age=age, seed=age, markers="none")
    clear = ndimage.distance_transform_edt(np.asarray(poppler(page.render("pdf"), DPI).convert("L")) > 85)
    doors = page.cells[page.passages].mean(axis=1)
    assert np.median(at(clear, doors, DPI)) * 2 * 25.4 / DPI >= corridor - 0.3


@given(st.sampled_from(["roads", "inside"]), st.sampled_from(story_names()), st.integers(0, 999))
@settings(max_examples=20)
def test_a_three_year_old_has_two_to_four_choices(scene, story, seed):
    page = mazeart.maze(story=story, scene=scene, age=3, seed=seed)
    graph = nx.Graph(page.passages.tolist())
    way = nx.shortest_path(graph, page.start, page.goal)
    assert 2 <= sum(graph.degree(cell) for cell in way) - 2 * (len(way) - 1) <= 4


@pytest.mark.parametrize("scene", SCENES)
def test_render_draws_it_again_from_the_json_alone(folder, scene):
    assert (
        run("maze", "--story", "castle", "--scene", scene, "--word", "KING", "-o", "a.svg", "-o", "a.json").status == 0
    )
    assert run("render", "a.json", "-o", "b.svg").status == 0
    assert (folder / "b.svg").read_bytes() == (folder / "a.svg").read_bytes()


def test_on_another_paper_it_is_the_same_maze_and_its_recipe_makes_it_again():
    first = mazeart.maze(story="space", age=7, seed=5)
    other = mazeart.load(first.render("json"), paper="letter")
    check(other)
    assert np.array_equal(mazeart.maze(**other.to_dict()["recipe"]).passages, first.passages)


def test_words_and_looks_change_nothing_in_the_scene():
    plain = mazeart.maze(story="ocean", seed=4).to_dict()
    looks = {"title": "x" * 60, "instruction": "Swim!", "lang": "ja", "theme": "ice", "solution": True, "bleed": "3mm"}
    dressed = mazeart.maze(story="ocean", seed=4, **looks).to_dict()
    assert [dressed[key] for key in ("passages", "illustration")] == [
        plain[key] for key in ("passages", "illustration")
    ]


def test_the_story_speaks_the_language_of_the_page_unless_given_other_words():
    def svg(**options):
        return mazeart.maze(story="garden/hungry-rabbit", seed=1, **{"scene": "roads"} | options).render("svg").decode()

    assert "Hungry Rabbit" in svg()
    assert "Hungry" not in svg(lang="ja") and "うさぎ" in svg(lang="ja")
    assert "Hungry" not in svg(scene="inside") and "Help the rabbit" in svg(scene="inside")
    assert "Hungry" not in svg(title="Mia") and "Help the rabbit" in svg(title="Mia")


@pytest.mark.parametrize("bleed", [None, "0.125in"])
def test_a_page_for_kdp_is_opaque_and_keeps_its_figures_off_the_edges(folder, bleed):
    page = mazeart.maze(story="halloween", printer="kdp", paper="8.5x11in", bleed=bleed, seed=3)
    page.save("a.pdf")
    assert b"/SMask" not in output_of("qpdf", "--qdf", "a.pdf", "-")
    corner = poppler(page.render("pdf")).getpixel((5, 5))
    assert (corner == (255, 255, 255)) == (bleed is None)
    assert min(each["box"][0] for each in page.figures) > 0.375 * 25.4


def test_a_figure_is_stored_once_however_often_it_stands():
    page = mazeart.maze(story="garden", scene="roads", age=4, seed=1, title="", instruction="")
    names = [each["name"] for each in page.figures]
    svg = page.render("svg").decode()
    assert len(names) > len(set(names))
    assert (svg.count("<use "), len({part.split('"')[0] for part in svg.split('href="#')[1:]})) == (
        len(names),
        len(set(names)),
    )


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--story gardn", "the nearest is garden"),
        ("--story garden/x", "hungry-rabbit"),
        ("--story farm --shape cat", "lays out its own maze"),
        ("--story farm --start 1,2", "no columns"),
        ("--story farm --scene roads --style inset", "no walls"),
        ("--story farm --age 3 --paper 70x70mm", "bigger --paper"),
        ("--story farm --size 900", "the limit is"),
        ("--story farm -o a.txt", "drop --story"),
        ("--scene roads", "--story"),
    ],
)
def test_refusals(folder, options, cause):
    assert cause in refusal("maze", *options.split(), *["-o", "a.pdf"] * ("-o" not in options))

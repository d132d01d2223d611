"""Plain pages for a child's age."""

import networkx as nx
import numpy as np
import pytest
import shapely
from maze_pixels import check_picture, ink_of, picture, saved
from scipy import ndimage
from scipy.spatial import KDTree

import mazeart
from mazeart.grids.catalogue import GRIDS
from mazeart.mazes.ages import AGES
from mazeart.themes.maze import STYLES

DPI = 100
BARE = {"theme": "plain", "markers": "none", "dpi": DPI}


def disc_passes(product, width):
    """Whether a disc so many millimetres wide reaches every cell. The maze has one gap, so it cannot go round."""
    ink = ink_of(picture(product, "png", DPI))
    regions = ndimage.label(ndimage.distance_transform_edt(~ink) >= width / 2 * DPI / 25.4, np.ones((3, 3)))[0]
    free = np.argwhere(regions)
    distances, nearest = KDTree(free, balanced_tree=False).query((product.cells[:, ::-1] * DPI / 25.4).astype(int))
    return distances.max() < width / 2 * DPI / 25.4 and len(set(regions[tuple(free[nearest].T)])) == 1


def dead_ends(product):
    """The wrong turns off the way, and the cells that a straight look from their junction does not reach."""
    graph, way, centres = nx.Graph(product.passages.tolist()), product.solution.tolist(), product.maze.grid.centres
    assert nx.is_tree(graph)
    graph.remove_edges_from(nx.utils.pairwise(way))
    trails = [centres[trail] for cell in way for trail in nx.single_source_shortest_path(graph, cell).values()]
    strays = [shapely.distance(shapely.LineString(each[[0, -1]]), shapely.points(each)).max() for each in trails]
    return sum(graph.degree(cell) for cell in way), sum(stray > 0.4 for stray in strays)


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("grid", GRIDS)
def test_at_three_every_corridor_is_18_mm_clear(grid, style):
    words = {"title": "Mine", "instruction": "Find the way.", "name_line": True}
    assert disc_passes(mazeart.maze(age=3, grid=grid, style=style, ends="centre", seed=2, **BARE | words), 17.8)


@pytest.mark.parametrize(("age", "style"), [(5, "pipe"), (7, "inset"), (10, "road"), (12, "rounded")])
def test_older_ages_keep_their_corridors(age, style):
    product = mazeart.maze(age=age, style=style, ends="centre", seed=1, **BARE)
    check_picture(picture(product, "png", DPI), saved(product), DPI)
    assert disc_passes(product, AGES[age].corridor - 0.3)
    assert not disc_passes(product, 1.6 * AGES[age].corridor)


@pytest.mark.parametrize("age", [3, 4])
@pytest.mark.parametrize("options", [*({"grid": grid} for grid in GRIDS), {"shape": "heart"}], ids=str)
def test_a_first_maze_has_a_few_dead_ends_in_plain_sight(age, options):
    for seed in range(4):
        product = mazeart.maze(age=age, seed=seed, **options)
        choices, hidden = dead_ends(product)
        assert (choices in AGES[age].choices, hidden, product.notes()) == (True, 0, [])


@pytest.mark.parametrize("options", [{"size": 30}, {"size": 1}], ids=str)
def test_cells_that_allow_no_first_maze_are_owned_up_to(options):
    assert "mazes.no_first_maze" in [note.code for note in mazeart.maze(age=3, seed=1, **options).notes()]


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_effort_rises_with_age(grid):
    efforts = [sum(mazeart.maze(age=age, grid=grid, seed=seed).stats.effort for seed in range(8)) for age in AGES]
    assert efforts == sorted(efforts)
    assert efforts[-1] > 10 * efforts[2]


@pytest.mark.parametrize("options", [{"age": 3}, {"age": 8, "grid": "organic"}, {"age": 6, "shape": "heart"}], ids=str)
def test_no_look_changes_it_and_its_json_makes_it_again(options):
    product = mazeart.maze(seed=5, **options)
    looks = {"style": "road", "instruction": "Go!", "name_line": True, "wall_width": "1mm", "markers": "none"}
    dressed = mazeart.maze(seed=5, **options | looks)
    for other in (dressed, mazeart.maze(**saved(dressed)["recipe"])):
        assert np.array_equal(other.passages, product.passages)
    assert mazeart.load(dressed.render("json")).render("svg") == dressed.render("svg")
    assert product.replace(**looks).render("svg") == dressed.render("svg")


def test_a_small_child_gets_pictures_in_place_of_words():
    assert [b"START" in mazeart.maze(age=age, seed=1).render("svg") for age in (3, 7, 8)] == [False, False, True]


@pytest.mark.parametrize("options", [{"weave": 1}, {"ends": "farthest"}], ids=str)
def test_what_a_first_maze_cannot_have_is_refused(options):
    with pytest.raises(mazeart.InputError) as refusal:
        mazeart.maze(age=4, **options)
    assert refusal.value.code == "mazes.too_young"

"""The user's own passages and walls, checked by networkx and scipy."""

import networkx as nx
import numpy as np
import pytest
from scipy import ndimage

import mazeart
from mazeart.grids.catalogue import GRIDS
from mazeart.mazes.catalogue import ENDS


@pytest.mark.parametrize("ends", ENDS)
@pytest.mark.parametrize("options", [*({"grid": grid} for grid in GRIDS), {"shape": "heart", "size": 12}], ids=str)
def test_own_passages_are_kept_and_solved_on_every_grid(options, ends):
    options = {"size": 5, "seed": 1, "ends": ends} | options
    tree = nx.dfs_tree(nx.Graph(mazeart.maze(**options).neighbours.tolist())).to_undirected()
    maze = mazeart.maze(**options, passages=list(tree.edges))
    assert set(map(frozenset, maze.passages.tolist())) == set(map(frozenset, tree.edges))
    assert maze.solution.tolist() == nx.shortest_path(tree, maze.start, maze.goal)
    assert mazeart.load(maze.to_dict()).render("svg") == maze.replace().render("svg") == maze.render("svg")


def test_own_passages_are_what_is_drawn():
    maze = mazeart.maze(size=(2, 2), passages=[(0, 1), (1, 3), (3, 2)])
    assert maze.render("txt").decode().splitlines() == ["# ###", "#   #", "### #", "#   #", "### #"]


@pytest.mark.parametrize("ends", ["opposite", "farthest"])
@pytest.mark.parametrize(
    ("passages", "code", "values"),
    [
        ([(0, 1), (2, 3)], "product.not_neighbours", {"one": 2, "other": 3}),
        ([(8, 8)], "product.not_neighbours", {"one": 8, "other": 8}),
        ([(0, 9)], "product.no_such_cell", {"cell": 9, "last": 8}),
        ([(-1, 0)], "product.no_such_cell", {"cell": -1, "last": 8}),
        ([(0, 2**32 + 1)], "product.no_such_cell", {"cell": 2**32 + 1, "last": 8}),
        ([(1, 4)], "product.no_way", {"start": 0, "goal": 8}),
        ([], "product.no_way", {"start": 0, "goal": 8}),
    ],
    ids=str,
)
def test_bad_passages_are_refused(passages, code, values, ends):
    with pytest.raises(mazeart.InputError) as raised:
        mazeart.maze(size=3, passages=passages, ends=ends)
    assert (raised.value.code, raised.value.option, raised.value.values) == (code, "passages", values)


@pytest.mark.parametrize("ends", ENDS)
@pytest.mark.parametrize("seed", range(8))
def test_the_ends_of_own_walls_lie_apart_in_the_largest_stretch_of_floor(seed, ends):
    walls = np.random.default_rng(seed).random((9, 14)) < 0.42
    level = mazeart.tilemap(walls=walls, ends=ends)
    assert np.array_equal(level.walls, walls) and level.start != level.goal
    labels, _ = ndimage.label(~walls)
    stretch = labels == labels[level.start[::-1]]
    assert stretch[level.goal[::-1]] and stretch.sum() == np.bincount(labels.ravel())[1:].max()
    graph = nx.grid_2d_graph(*walls.shape).subgraph(map(tuple, np.argwhere(stretch).tolist()))
    steps = nx.shortest_path_length(graph, level.start[::-1], level.goal[::-1])
    assert len(level.solution) == steps + 1
    assert ends in ("centre", "top-bottom") or steps >= 0.8 * nx.diameter(graph)


def test_own_walls_go_into_every_format_as_a_dug_levels_do():
    dug = mazeart.tilemap(size=4, seed=1, ends="farthest")
    own = mazeart.tilemap(walls=dug.walls[1:-1, 1:-1], border=1, seed=1)
    same = mazeart.load(dug.to_dict() | {"start": own.start, "goal": own.goal})
    for format in set(own.recipe.formats) - {"json"}:
        assert own.files(f"a.{format}") == same.files(f"a.{format}") == mazeart.load(own.to_dict()).files(f"a.{format}")


@pytest.mark.parametrize("walls", [[[1, 1], [1, 1]], [[0, 1], [1, 0]], [[0]]], ids=str)
def test_walls_with_no_room_for_the_ends_are_refused(walls):
    with pytest.raises(mazeart.InputError) as raised:
        mazeart.tilemap(walls=walls)
    assert (raised.value.code, raised.value.option) == ("product.no_floor", "walls")

"""Doors and keys, judged from the JSON by a solver of its own."""

import networkx as nx
import pytest

import mazeart
from mazeart.core.errors import InputError
from mazeart.grids.catalogue import GRIDS
from mazeart.kernels.rng import Rng
from mazeart.mazes.puzzles.locks import LockSite, LockSpec, shortest_walks
from mazeart.mazes.puzzles.neighbours import neighbours_of


def places(data, type):
    return {each["cell"]: each["id"] for each in data["objects"] if each["type"] == type}


def walks(graph, start, goal, keys, doors):
    """All the shortest."""
    states, todo = nx.DiGraph(), [(start, frozenset())]
    states.add_node("out")
    for cell, held in todo:
        if cell == goal:
            states.add_edge((cell, held), "out")
        for other in graph[cell]:
            if other not in doors or doors[other] in held:
                state = other, held | {keys[other]} if other in keys else held
                todo += [] if state in states else [state]
                states.add_edge((cell, held), state)
    if not states.in_degree("out"):
        return []
    return [[cell for cell, _ in way[:-1]] for way in nx.all_shortest_paths(states, todo[0], "out")]


def judged(graph, start, goal, keys, doors):
    assert sorted(keys.values()) == sorted(doors.values()) == list(range(len(keys)))
    assert not keys.keys() & {*doors, *nx.shortest_path(graph, start, goal)}
    for missing in keys:
        assert not walks(graph, start, goal, {cell: id for cell, id in keys.items() if cell != missing}, doors)
    return walks(graph, start, goal, keys, doors)


def check(**options):
    data = mazeart.maze(**options).to_dict()
    graph, keys = nx.Graph(list(map(tuple, data["passages"]))), places(data, "key")
    assert len(keys) == options["keys"] and nx.is_connected(graph)
    assert judged(graph, data["start"], data["goal"], keys, places(data, "door")) == [data["solution"]]
    return data, graph


@pytest.mark.parametrize("grid", GRIDS)
def test_there_is_one_shortest_walk_and_it_needs_every_key(grid):
    for seed in range(35):
        check(keys=1 + seed % 4, grid=grid, size=6 if grid == "circle" else 12, difficulty=1 + seed % 5, seed=seed)


@pytest.mark.parametrize(
    "options",
    [
        {"keys": 8, "age": 12},
        {"keys": 2, "age": 3},
        {"keys": 3, "shape": "heart"},
        {"keys": 3, "ends": "centre"},
        {"keys": 2, "story": "castle", "scene": "roads"},
    ],
)
def test_it_suits_ages_shapes_and_stories(options):
    check(**options, seed=1)


@pytest.mark.parametrize("difficulty, aside", [(1, False), (5, True)])
def test_only_higher_levels_have_doors_that_guard_a_key(difficulty, aside):
    for seed in range(5):
        data, graph = check(keys=4, size=16, difficulty=difficulty, seed=seed)
        assert bool(places(data, "door").keys() - nx.shortest_path(graph, data["start"], data["goal"])) == aside


def test_locks_hold_on_graphs_with_rooms_and_loops():
    for seed in range(20):
        graph = nx.Graph()
        for room in range(14):
            graph.update(nx.relabel_nodes(nx.grid_2d_graph(3, 3), lambda at, room=room: (room, at)))
        joined = [(room, room + 1) for room in range(6)] + [(room, room + 7) for room in range(7)] + [(7, 8)]
        for one, other in joined:
            nx.add_path(graph, [(one, (1, 2)), *((one, other, step) for step in range(3)), (other, (1, 0))])
        graph = nx.convert_node_labels_to_integers(graph)
        neighbours, goal = neighbours_of(len(graph), list(graph.edges)), 6 * 9 + 8
        site, rng = LockSite(neighbours, 0, goal), Rng(seed, "test")
        locks = next(filter(None, (site.chain(3, LockSpec(6, seed % 2), rng) for _ in range(10))))
        keys, doors = ({lock[part]: id for id, lock in enumerate(locks)} for part in (0, 1))
        assert tuple(judged(graph, 0, goal, keys, doors)[0]) in shortest_walks(neighbours, 0, goal, keys, doors)


def test_the_solver_counts_either_order_and_finds_nothing_behind_a_keyless_door():
    fork = neighbours_of(6, [(0, 1), (0, 2), (0, 3), (3, 4), (4, 5)])
    assert len(list(shortest_walks(fork, 0, 5, {1: 0, 2: 1}, {3: 0, 4: 1}))) == 2
    assert not list(shortest_walks(fork, 0, 5, {1: 0}, {3: 0, 4: 1}))


def test_a_refusal_names_a_number_that_does():
    with pytest.raises(InputError) as refusal:
        mazeart.maze(keys=8, size=5, seed=1)
    assert refusal.value.code == "keys.too_many"
    check(keys=refusal.value.values["most"], size=5, seed=1)
    with pytest.raises(InputError, match="no side way"):
        mazeart.maze(keys=1, size="20x1", seed=1)

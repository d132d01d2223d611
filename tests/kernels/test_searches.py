"""The compiled searches, against networkx and shapely."""

import networkx as nx
import numpy as np
import pytest
import shapely

from mazeart.kernels.berths import Berths
from mazeart.kernels.ways import Corridors, Search, is_within
from mazeart.mazes.graphs import tabled, to_vec


@pytest.mark.parametrize("seed", range(40))
def test_routes_are_the_simple_paths(seed):
    network = nx.gnm_random_graph(14, 12 + seed % 9, seed)
    graph = tabled(14, np.array(network.edges), np.ones(len(network.edges), np.bool_))
    bits = {0: 1, 5: 2, 9: 1 << 70}
    search = Search(Corridors(graph, 0, 13, bits), 100_000)
    found = [route for some in iter(lambda: search.take(3), []) for route in some]
    expected = [(tuple(way), sum(bits.get(cell, 0) for cell in way)) for way in nx.all_simple_paths(network, 0, 13)]
    assert sorted((route.cells(), route.met) for route in found) == sorted(expected)
    near = nx.single_source_shortest_path_length(network, 0, 2)
    assert {cell for cell in network if is_within(graph, 0, cell, 2)} == set(near)


@pytest.mark.parametrize("seed", range(20))
def test_a_berth_is_the_first_place_that_is_clear(seed):
    random = np.random.default_rng(seed)
    outline, centres = random.integers(-100, 1100, (60, 2)), random.integers(0, 1000, (200, 2))
    berths, within, taken = Berths(to_vec(outline), 30, 1000), (50, 50, 950, 900), (200, 300, 700, 600)
    berths.take(*taken)
    boxes = shapely.box(*(centres - (40, 25)).T, *np.add(centres, (40, 25)).T)
    is_free = shapely.covers(shapely.box(*within), boxes) & ~shapely.dwithin(boxes, shapely.multipoints(outline), 30)
    is_free &= shapely.area(shapely.intersection(boxes, shapely.box(*taken))) == 0
    for skipped in range(200):
        expected = [*np.flatnonzero(is_free[skipped:]), -1][0]
        assert berths.first_free(to_vec(centres[skipped:]), 40, 25, within) == expected

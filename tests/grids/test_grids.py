import subprocess
import sys
from hashlib import sha256

import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from mesh_checks import cell_polygons, check_grid, count_parts

from mazeart.core.errors import InputError
from mazeart.core.units import Size
from mazeart.grids.arrays import components, connected
from mazeart.grids.base import OUTSIDE
from mazeart.grids.catalogue import GRIDS, build_grid, check_size, count_cells, extent_of, fit_grid, has_rows
from mazeart.grids.outlines import outline_of, outline_of_text

SIZES = [Size(1), Size(2), Size(3), Size(9), Size(1, 1), Size(2, 1), Size(2, 2), Size(7, 1), Size(2, 7), Size(13, 8)]


@pytest.mark.parametrize("name", GRIDS)
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_every_grid_is_sound_from_one_cell_up(name, size):
    grid = build_grid(name, size, 1)
    check_grid(grid)
    assert (grid.rows is not None) == has_rows(name, size)
    assert abs(count_cells(name, size) - grid.cell_count) <= 0.3 * grid.cell_count + 6
    assert extent_of(name, size) == pytest.approx(grid.extent, abs=0.001)


@pytest.mark.parametrize("name", GRIDS)
@pytest.mark.parametrize("shape", ["cat", "hexagon", "triangle", "circle"])
def test_a_shapes_extent_is_known_before_it_is_cut(name, shape):
    size, outline = Size(17, 12), outline_of(shape)
    assert extent_of(name, size, outline) == pytest.approx(build_grid(name, size, 1, outline).extent, abs=0.001)


@given(st.integers(1, 14), st.integers(1, 14), st.integers(0, 10**6))
def test_organic_cells_are_sound_for_any_seed(width, height, seed):
    grid = build_grid("organic", Size(width, height), seed)
    check_grid(grid)
    assert (grid.cell_count, grid.extent) == (width * height, (width, height))


def test_organic_cells_are_convex_varied_and_follow_the_seed():
    grid = build_grid("organic", Size(20, 20), 1)
    cells = cell_polygons(grid)
    assert np.allclose(shapely.area(shapely.convex_hull(cells)), shapely.area(cells), atol=1e-3)
    assert {5, 6, 7} <= set(shapely.get_num_coordinates(cells) - 1)
    assert 0.5 < shapely.area(cells).min() < shapely.area(cells).max() < 1.7
    assert not np.array_equal(grid.centres, build_grid("organic", Size(20, 20), 2).centres)


@pytest.mark.parametrize("name", ["square", "hex", "triangle", "octagon"])
def test_rows_are_linked_along_and_between(name):
    grid = build_grid(name, Size(7, 6), 1)
    links, rows = set(map(tuple, grid.links.tolist())), grid.rows
    assert rows.shape == (6, 7)
    assert all(pair in links for pair in zip(rows[:, :-1].flat, rows[:, 1:].flat, strict=True))
    down = np.reshape([pair in links for pair in zip(rows[:-1].flat, rows[1:].flat, strict=True)], (5, 7))
    assert (down[:, 1:] | down[:, :-1]).all() if name == "triangle" else down.all()


def test_a_circle_has_true_arcs_and_even_cells():
    grid = build_grid("circle", Size(40), 1)
    mesh, areas = grid.mesh, shapely.area(cell_polygons(grid))
    assert 0.8 < areas.min() < areas.max() < 1.25
    radii = np.linalg.norm(mesh.vertices[mesh.edges] - grid.centres[0], axis=2)
    assert np.array_equal(mesh.sweep != 0, np.abs(radii[:, 0] - radii[:, 1]) < 1e-3)
    assert mesh.sweep[mesh.sides[:, 1] == OUTSIDE].sum() == pytest.approx(2 * np.pi, abs=1e-3)


@pytest.mark.parametrize(("name", "cells"), [("hex", 169), ("triangle", 64), ("square", 64), ("octagon", 64)])
def test_one_number_gives_the_natural_outline(name, cells):
    assert build_grid(name, Size(8), 1).cell_count == cells


@pytest.mark.parametrize(("name", "shape"), [("hex", "hexagon"), ("triangle", "triangle"), ("circle", "circle")])
def test_a_grid_makes_its_own_shape_of_whole_cells(name, shape):
    grid = build_grid(name, Size(15), 1, outline_of(shape))
    areas = shapely.area(cell_polygons(grid))
    assert not grid.shaped
    assert 13 < grid.extent[0] <= 15
    assert areas.max() / areas.min() < (1.5 if name == "circle" else 1.001)


@given(st.sampled_from(GRIDS), st.floats(3, 40), st.floats(3, 40))
def test_a_fitted_grid_nearly_fills_its_box(name, width, height):
    across, down = fit_grid(name, width, height, 1).extent
    if name == "circle":
        width = height = min(width, height)
    assert width - 2.01 < across <= width + 1e-3
    assert height - 2.01 < down <= height + 1e-3


@pytest.mark.parametrize("name", GRIDS)
def test_one_cell_has_two_different_gaps(name):
    grid = build_grid(name, Size(1, 1), 1)
    assert not set(grid.gap(0, (0, -1)).edges) & set(grid.gap(0, (0, 1)).edges)


def test_a_column_of_triangles_is_refused_with_the_least_size():
    with pytest.raises(InputError, match='size="2x5"'):
        build_grid("triangle", Size(1, 5), 1)


@pytest.mark.parametrize(
    ("name", "most", "too_many", "shaped"),
    [
        ("square", Size(5000), Size(5001), False),
        ("square", Size(1000), Size(1001), True),
        ("hex", Size(1000, 1000), Size(1001, 1000), False),
        ("circle", Size(564), Size(565), False),
        ("circle", Size(1000, 100), Size(5000, 100), True),
    ],
)
def test_limits(name, most, too_many, shaped):
    check_size(name, most, shaped)
    with pytest.raises(InputError, match="smaller size"):
        check_size(name, too_many, shaped)


def test_a_page_of_too_many_cells_is_refused():
    with pytest.raises(InputError, match="larger cell"):
        fit_grid("hex", 5000, 5000, 1)


def test_the_catalogue_imports_no_heavy_library():
    code = "import sys, mazeart.grids.catalogue; print({'numpy', 'shapely'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"


def fingerprint(*grids):
    return sha256(b"".join(grid.links.astype("<i4").tobytes() for grid in grids)).hexdigest()[:12]


@pytest.mark.parametrize(
    ("name", "plain", "shaped"),
    [
        ("square", "cbea966123c0", "31f00622d238"),
        ("hex", "8915f16b7d6f", "671810e7a7ef"),
        ("triangle", "4c6b4057a219", "5dde683c9213"),
        ("octagon", "187284f2b847", "fa4b9f6db87d"),
        ("circle", "8f982c5b5cfd", "60954a805ab1"),
        ("organic", "2e7d038d83bb", "709d6f117607"),
    ],
)
def test_topology_never_changes(name, plain, shaped):
    assert fingerprint(build_grid(name, Size(9), 1), build_grid(name, Size(12, 7), 1)) == plain
    outlines = outline_of("cat"), outline_of_text("Hill")
    assert fingerprint(*(build_grid(name, Size(24), 1, outline) for outline in outlines)) == shaped


@given(st.lists(st.tuples(st.integers(0, 11), st.integers(0, 11), st.booleans(), st.integers(0, 3)), min_size=1))
def test_connected_adds_just_what_joins_the_parts(rows):
    table = np.array(rows)
    pairs, chosen = table[:, :2], table[:, 2] > 0
    result = connected(12, pairs, chosen, table[:, 3] * 1.0)
    assert components(12, pairs).max() + 1 == count_parts(12, pairs) == count_parts(12, pairs[result])
    assert result.sum() - chosen.sum() == count_parts(12, pairs[chosen]) - count_parts(12, pairs)

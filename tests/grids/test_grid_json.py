import json
from contextlib import suppress
from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazeart.core.errors import InputError, blaming
from mazeart.core.saved import SavedModel, checked
from mazeart.core.units import Size
from mazeart.grids.catalogue import GRIDS, build_grid
from mazeart.grids.outlines import outline_of
from mazeart.grids.saved import SavedGrid, grid_from_json
from mazeart.grids.to_json import grid_to_json
from mazeart.product.document import write_document


class Holder(SavedModel):
    grid: SavedGrid


def read_grid(saved):
    model = checked(Holder, {"grid": saved})
    with blaming("grid"):
        return grid_from_json(model.grid)


def through_json(grid):
    return json.loads(write_document(grid_to_json(grid)))


def bits(grid):
    arrays = [*grid.mesh, grid.centres, grid.doors, grid.links, grid.rim]
    return [(array.dtype, array.tobytes()) for array in arrays], grid.name, grid.extent, grid.shaped, type(grid)


@pytest.mark.parametrize("name", GRIDS)
@pytest.mark.parametrize(("size", "shape"), [(Size(1), None), (Size(6, 5), None), (Size(12), "owl")])
def test_a_grid_comes_back_bit_for_bit(name, size, shape):
    grid = build_grid(name, size, 1, shape and outline_of(shape))
    assert bits(read_grid(through_json(grid))) == bits(grid)


def test_plain_squares_are_just_their_size():
    assert through_json(build_grid("square", Size(5000, 3), 1)) == {"name": "square", "size": [5000, 3]}


@cache
def sample():
    return json.dumps(through_json(build_grid("circle", Size(2), 1)))


@pytest.mark.parametrize(
    "saved",
    [
        None,
        {"name": "penrose"},
        {"name": "hex", "size": [3, 3]},
        {"name": "square", "size": [0, 3]},
        {"name": "square", "size": [2.5, 3]},
        {"name": "square", "size": [10**6, 10**6]},
        {"name": "hex"},
    ],
)
def test_nonsense_is_refused(saved):
    with pytest.raises(InputError, match=r"^grid\b"):
        read_grid(saved)


@pytest.mark.parametrize(
    ("key", "index", "value"),
    [("edges", 0, 999), ("edges", 0, 5), ("sides", 0, -1), ("link", 0, 3), ("sweep", 0, 7), ("centres", 0, 50)],
)
def test_a_broken_mesh_is_refused(key, index, value):
    saved = json.loads(sample())
    saved[key][index] = value
    with pytest.raises(InputError, match=r"^grid\b"):
        read_grid(saved)


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=2), st.lists, max_leaves=4
)


@settings(max_examples=300)
@given(st.data(), VALUES | st.integers(-2, 30), st.booleans())
def test_any_edit_is_refused_or_gives_a_usable_grid(data, value, whole):
    saved = json.loads(sample())
    key = data.draw(st.sampled_from(sorted(saved)))
    if whole or not isinstance(saved[key], list):
        saved[key] = value
    else:
        saved[key][data.draw(st.integers(0, len(saved[key]) - 1))] = value
    with suppress(InputError):
        grid = read_grid(saved)
        assert np.isfinite(grid.doors).all()
        assert 0 <= grid.links.min() <= grid.links.max() < grid.cell_count

"""A grid to and from JSON. Reading one never lays, relaxes or clips a cell.

Plain squares are their size. Any other grid is its mesh: each cell's outline is the edges that have it on one side.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from mazeart.core import limits
from mazeart.core.errors import damaged
from mazeart.grids.base import OUTSIDE, Grid, Mesh
from mazeart.grids.catalogue import GRIDS
from mazeart.grids.meshed import MeshGrid
from mazeart.grids.square import SquareGrid

_QUARTER_TURN = 1.5708
_FURTHEST = 2 * limits.MESH_CELLS.most


def grid_to_json(grid: Grid) -> dict[str, Any]:
    """Arrays stay arrays, for `write_document`."""
    if isinstance(grid, SquareGrid):
        return {"name": grid.name, "size": [grid.width, grid.height]}
    mesh = grid.mesh
    arrays: dict[str, Any] = {
        "centres": grid.centres,
        "vertices": mesh.vertices,
        "edges": mesh.edges,
        "sides": mesh.sides,
    }
    arrays |= {"link": mesh.link, "sweep": mesh.sweep} if mesh.sweep.any() else {"link": mesh.link}
    # Flat lists take a third of the memory to read back.
    return {"name": grid.name, "shaped": grid.shaped} | {key: np.ravel(array) for key, array in arrays.items()}


def grid_from_json(saved: object) -> Grid:
    if not isinstance(saved, dict) or saved.get("name") not in GRIDS:
        raise damaged("The saved grid has no known name")
    if "size" in saved:
        return _squares(saved)
    centres, vertices = (_array(saved, key, np.float64, 2, 0, _FURTHEST) for key in ("centres", "vertices"))
    limits.MESH_CELLS.check(len(centres), "The saved grid", "make a smaller maze")
    edges = _array(saved, "edges", np.int32, 2, 0, len(vertices) - 1)
    sides = _array(saved, "sides", np.int32, 2, OUTSIDE, len(centres) - 1)
    link = _array(saved, "link", np.int32, 1, -1, len(edges) - 1).ravel()
    sweep = np.zeros(len(edges))
    if "sweep" in saved:
        sweep = _array(saved, "sweep", np.float64, 1, -_QUARTER_TURN, _QUARTER_TURN).ravel()
    if not len(edges) == len(sides) == len(link) == len(sweep):
        raise damaged("The saved grid has edges, sides, link and sweep of different lengths")
    mesh = Mesh(vertices, edges, sides, link, sweep)
    grid = MeshGrid(saved["name"], mesh, centres, shaped=saved.get("shaped") is True)
    _check_cells(grid)
    _check_links(grid)
    return grid


def _squares(saved: dict[str, Any]) -> Grid:
    size = _array(saved, "size", np.int32, 2, 1, limits.SQUARE_CELLS.most)
    if len(size) != 1 or saved["name"] != "square":
        raise damaged("The saved grid has a size that is not a square grid's width and height")
    width, height = size[0].tolist()
    limits.SQUARE_CELLS.check(width * height, "The saved grid", "make a smaller maze")
    return SquareGrid(width, height)


def _array(saved: dict[str, Any], key: str, dtype: type, columns: int, least: float, most: float) -> NDArray[Any]:
    try:
        array = np.array(saved.get(key))
    except ValueError:
        array = np.zeros(0)
    is_list = array.ndim == 1 and len(array) and len(array) % columns == 0
    if not is_list or array.dtype.kind not in ("iu" if dtype is np.int32 else "iuf"):
        raise damaged(f"The saved grid has no proper list of numbers as its {key}")
    if not least <= array.min() <= array.max() <= most:
        raise damaged(f"The saved grid has a number out of range in its {key}")
    return array.astype(dtype).reshape(-1, columns)


def _check_cells(grid: MeshGrid) -> None:
    mesh = grid.mesh
    ends = mesh.vertices[mesh.edges]
    if (mesh.sides[:, 0] == OUTSIDE).any() or (mesh.sides[:, 0] == mesh.sides[:, 1]).any():
        raise damaged("The saved grid has an edge that is not between two cells or a cell and the outside")
    if (ends[:, 0] == ends[:, 1]).all(axis=1).any():
        raise damaged("The saved grid has an edge of no length")
    cells = mesh.sides.astype(np.int64) * len(mesh.vertices)
    leaving, arriving = (np.sort(cells + way, axis=None) for way in (mesh.edges, mesh.edges[:, ::-1]))
    if (
        not np.array_equal(leaving, arriving)
        or np.bincount(mesh.sides.ravel() + 1, None, grid.cell_count + 1).min() < 3
    ):
        raise damaged("The saved grid has a cell whose outline is not closed")
    if min(grid.extent) < 0.5 or (grid.centres > grid.extent).any():
        raise damaged("The saved grid has a centre outside its walls")


def _check_links(grid: MeshGrid) -> None:
    opens = grid.mesh.link >= 0
    link, sides = grid.mesh.link[opens], np.sort(grid.mesh.sides[opens], axis=1)
    if (sides == OUTSIDE).any() or not np.bincount(link).all() or not np.array_equal(grid.links[link], sides):
        raise damaged("The saved grid has a link that does not join two cells")

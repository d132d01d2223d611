"""A grid's model in saved JSON. Reading one never lays, relaxes or clips a cell.

Plain squares are their size. Any other grid is its mesh: each cell's outline is the edges that have it on one side.
"""

from typing import Annotated, Any

import numpy as np
from pydantic import Discriminator, Field, Tag

from mazeart.core import limits
from mazeart.core.errors import InputError
from mazeart.core.saved import SavedModel, Side, key, number_list
from mazeart.core.validation import one_of
from mazeart.grids.base import OUTSIDE, Grid, Mesh
from mazeart.grids.catalogue import GRIDS
from mazeart.grids.meshed import MeshGrid
from mazeart.grids.shapes.names import LIKENESSES
from mazeart.grids.square import SquareGrid

_QUARTER_TURN = 1.5708
_LAST = 2**31 - 1
_Points = Annotated[Any, number_list("d", 0, 2 * limits.MESH_CELLS.most, 2)]
_Length = Annotated[float, Field(ge=1, le=2 * limits.MESH_CELLS.most)]


class SavedSquares(SavedModel):
    """A full rectangle of squares, numbered row by row."""

    name: Annotated[str, one_of("square")]
    size: tuple[Side, Side] = key("Cells across and down.")


class SavedLikeness(SavedModel):
    """The picture of a named shape, whose body the cells fill."""

    name: Annotated[str, one_of(*LIKENESSES)]
    extent: tuple[_Length, _Length] = key("The picture's width and height, from the origin.")


class SavedMesh(SavedModel):
    """Any other grid, as flat lists in cell units."""

    name: Annotated[str, one_of(*GRIDS)]
    shaped: bool = key("Whether it was cut to an outline.", False)
    likeness: SavedLikeness | None = key("Without it, nothing is drawn round the cells.", None)
    centres: _Points = key("The x and y of each cell.")
    vertices: _Points = key("The x and y of each corner.")
    edges: Annotated[Any, number_list("i", 0, _LAST, 2)] = key("The two vertices of each edge.")
    sides: Annotated[Any, number_list("i", OUTSIDE, _LAST, 2)] = key("The two cells beside each edge; -1 is outside.")
    link: Annotated[Any, number_list("i", -1, _LAST)] = key("The link whose passage removes each edge, or -1.")
    sweep: Annotated[Any, number_list("d", -_QUARTER_TURN, _QUARTER_TURN)] = Field(
        default_factory=lambda: None, description="Each edge's arc in radians, clockwise. Without it all are straight."
    )


SavedGrid = Annotated[
    Annotated[SavedSquares, Tag("squares")] | Annotated[SavedMesh, Tag("mesh")],
    Discriminator(lambda saved: "squares" if isinstance(saved, dict) and "size" in saved else "mesh"),
]


def grid_from_json(saved: SavedGrid) -> Grid:
    if isinstance(saved, SavedSquares):
        limits.SQUARE_CELLS.check(saved.size[0] * saved.size[1], "saved.too_big", key="size")
        return SquareGrid(*saved.size)
    limits.MESH_CELLS.check(len(saved.centres), "saved.too_big", key="centres")
    for name, named in (("edges", saved.vertices), ("sides", saved.centres), ("link", saved.edges)):
        if getattr(saved, name).max() >= len(named):
            raise InputError("saved.number_past_the_last", last=len(named) - 1).at(name)
    sweep = np.zeros(len(saved.edges)) if saved.sweep is None else saved.sweep.ravel()
    if not len(saved.edges) == len(saved.sides) == len(saved.link) == len(sweep):
        raise InputError("saved.mesh_lengths_differ")
    mesh = Mesh(saved.vertices, saved.edges, saved.sides, saved.link.ravel(), sweep)
    grid = MeshGrid(saved.name, mesh, saved.centres, shaped=saved.shaped)
    _check_cells(grid)
    _check_links(grid)
    if saved.likeness:
        if (grid.centres > saved.likeness.extent).any():
            raise InputError("saved.centre_outside").at("likeness")
        grid.likeness, grid.extent = saved.likeness.name, saved.likeness.extent
    return grid


def _check_cells(grid: MeshGrid) -> None:
    mesh = grid.mesh
    ends = mesh.vertices[mesh.edges]
    if (mesh.sides[:, 0] == OUTSIDE).any() or (mesh.sides[:, 0] == mesh.sides[:, 1]).any():
        raise InputError("saved.edge_between_nothing").at("sides")
    if (ends[:, 0] == ends[:, 1]).all(axis=1).any():
        raise InputError("saved.edge_of_no_length").at("edges")
    cells = mesh.sides.astype(np.int64) * len(mesh.vertices)
    leaving, arriving = (np.sort(cells + way, axis=None) for way in (mesh.edges, mesh.edges[:, ::-1]))
    if (
        not np.array_equal(leaving, arriving)
        or np.bincount(mesh.sides.ravel() + 1, None, grid.cell_count + 1).min() < 3
    ):
        raise InputError("saved.cell_not_closed").at("edges")
    if min(grid.extent) < 0.5 or (grid.centres > grid.extent).any():
        raise InputError("saved.centre_outside").at("centres")


def _check_links(grid: MeshGrid) -> None:
    opens = grid.mesh.link >= 0
    link, sides = grid.mesh.link[opens], np.sort(grid.mesh.sides[opens], axis=1)
    if (sides == OUTSIDE).any() or not np.bincount(link).all() or not np.array_equal(grid.links[link], sides):
        raise InputError("saved.link_joins_nothing").at("link")

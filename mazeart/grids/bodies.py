"""A grid in the body of a likeness, with room round it for the rest of the picture."""

import numpy as np
import shapely

from mazeart.grids.arrays import snapped
from mazeart.grids.catalogue import grid_in
from mazeart.grids.meshed import MeshGrid
from mazeart.grids.outlines import Outline
from mazeart.grids.shapes.regions import moved, pieces
from mazeart.grids.shapes.widening import walkable


def grid_in_body(name: str, outline: Outline, across: float, seed: int | str) -> MeshGrid:
    """The whole picture is `across` cells wide."""
    extent = round(across, 4), round(across / outline.aspect, 4)
    body, limbs = shapely.transform([outline.region, outline.limbs], lambda points: points * across)
    body = shapely.set_precision(walkable(body) & shapely.box(0, 0, *extent), 0.001)
    body = max(pieces(body), key=shapely.area)
    corner = np.array(body.bounds[:2])
    cut = grid_in(name, moved(body, *-corner), seed)
    mesh = cut.mesh._replace(vertices=snapped(cut.mesh.vertices + corner))
    grid = MeshGrid(name, mesh, snapped(cut.centres + corner), shaped=True)
    grid.likeness, grid.extent, grid.limbs = outline.name, extent, limbs
    return grid

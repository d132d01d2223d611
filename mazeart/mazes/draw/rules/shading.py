"""Some of a maze's cells as one area."""

import numpy as np

from mazeart.drawing.paths import Path
from mazeart.grids.base import Flags
from mazeart.mazes.draw.geometry import MazeGeometry
from mazeart.mazes.draw.strands import Strands


def outline_of_cells(geometry: MazeGeometry, chosen: Flags) -> Path:
    """Rings round them, so that no seam shows between them."""
    mesh = geometry.grid.mesh
    # The last flag stands for the outside.
    right, left = np.append(chosen, False)[mesh.sides].T
    edges = np.concatenate([mesh.edges[right & ~left], mesh.edges[left & ~right, ::-1]])
    sweep = np.concatenate([mesh.sweep[right & ~left], -mesh.sweep[left & ~right]])
    return Strands.chained(geometry.vertices, edges, sweep, directed=True).path()

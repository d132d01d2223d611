"""Fuller walls that curve round every corner."""

import numpy as np

from mazeart.drawing.paths import Path
from mazeart.grids.base import OUTSIDE
from mazeart.mazes.draw.geometry import MazeGeometry
from mazeart.mazes.draw.linework import Linework, bridges, weave_band
from mazeart.mazes.draw.route import Bends

_RADIUS = 0.5


def linework(geometry: MazeGeometry, cell: float, seed: int | str) -> Linework:
    band = weave_band(geometry, cell)
    rails, posts, shadows = bridges(geometry, band)
    # A wall that curved away from a junction or from a bridge would leave a hole there.
    is_corner = (geometry.degrees(geometry.is_wall) == 2) & ~geometry.is_rail_end
    # The floor follows the outline, so that may only curve where its wall does.
    outer = geometry.degrees((geometry.grid.mesh.sides[:, 1] == OUTSIDE) & geometry.is_wall)
    reach = np.where(is_corner & (outer != 1), _RADIUS, 0.0)
    walls, floor, bold = (
        part.rounded(reach[part.joint]) for part in (geometry.walls, geometry.rim, geometry.bold_walls)
    )
    weight = 1.0 if band else 1.6
    return Linework(
        Path.join([walls, posts]),
        floor,
        band,
        weight=weight,
        rails=rails,
        shadows=shadows,
        bold=bold,
        bends=Bends(_RADIUS),
    )

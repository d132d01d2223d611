"""Fuller walls that curve round every corner."""

import numpy as np

from mazeart.drawing.paths import Path
from mazeart.grids.base import OUTSIDE
from mazeart.mazes.draw.linework import Linework, bridges, weave_band
from mazeart.mazes.draw.route import Bends
from mazeart.mazes.draw.survey import MazeGeometry

_RADIUS = 0.5


def linework(survey: MazeGeometry, cell: float, seed: int | str) -> Linework:
    band = weave_band(survey, cell)
    rails, posts, shadows = bridges(survey, band)
    # A wall that curved away from a junction or from a bridge would leave a hole there.
    is_corner = (survey.degrees(survey.is_wall) == 2) & ~survey.is_rail_end
    # The floor follows the outline, so that may only curve where its wall does.
    outer = survey.degrees((survey.grid.mesh.sides[:, 1] == OUTSIDE) & survey.is_wall)
    reach = np.where(is_corner & (outer != 1), _RADIUS, 0.0)
    walls, floor, bold = (part.rounded(reach[part.joint]) for part in (survey.walls, survey.rim, survey.bold_walls))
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

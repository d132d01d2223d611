"""What the scenes with walls share: a grid cut to a region of the stage, and the arrows at its openings."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely

from mazeart.art.figures.regions import largest, moved_by
from mazeart.drawing.paths import Points, Transform, apply, placed
from mazeart.grids.arrays import Numbers, dot, length
from mazeart.grids.base import Flags, Grid, Lengths, Mesh
from mazeart.grids.catalogue import follows_seed, grid_in
from mazeart.grids.openings import Openings, roomy_openings
from mazeart.grids.shapes.regions import Region
from mazeart.mazes.illustrated.model import Stage
from mazeart.mazes.illustrated.request import SceneRequest

# In cells.
_WIDE_OPENING, _DEEP_OPENING = 0.85, 0.38
_LOOKS_SHUT = 0.6


class Walled(NamedTuple):
    grid: Grid
    transform: Transform
    openings: Openings
    depths: Lengths | float = 0.0
    """How far beyond each opening the way out of a picture ends."""

    def beyond(self, distance: float) -> Points:
        """The place on the stage this far outside each opening."""
        out = np.reshape(distance + self.depths, (-1, 1)) * self.openings.outwards
        return np.asarray(apply(self.transform, self.openings.middles) + out)

    def has_room(self, solid: Region, stage: Stage) -> Flags:
        """For each opening, whether its arrow would touch nothing and stay on the stage."""
        reach = arrow_reach(stage)
        shapely.prepare(solid)
        arrows = shapely.linestrings(np.stack([self.beyond(0.55 * reach), self.beyond(0.9 * reach)], axis=1))
        on_stage = shapely.contains(shapely.box(*stage.box.inset(0.3 * reach)), arrows)
        # A fin or a chin that stood before one side of an opening would seem to split it.
        jambs = apply(self.transform, jambs_of(self.grid.mesh, self.openings.edges))
        jambs += (self.beyond(0.35 * reach) - apply(self.transform, self.openings.middles))[:, None]
        is_clear = ~shapely.dwithin(solid, shapely.linestrings(jambs), 0.06 * reach)
        roomy = np.asarray(on_stage & ~shapely.dwithin(solid, arrows, 0.26 * reach))
        return roomy & is_clear if len(np.unique(self.openings.cells[roomy & is_clear])) > 2 else roomy


def arrow_reach(stage: Stage) -> float:
    """How far from its opening an arrow ends."""
    return 10 * stage.scale


def jambs_of(mesh: Mesh, edges: Numbers) -> Points:
    """The two ends of each opening, from its row of edges."""
    last = edges[np.arange(len(edges)), (edges >= 0).sum(axis=1) - 1]
    return np.asarray(mesh.vertices[np.stack([mesh.edges[edges[:, 0], 0], mesh.edges[last, 1]], axis=1)])


def walled(request: SceneRequest, region: Region, cell: float) -> Walled:
    return _walled(request.grid, request.seed if follows_seed(request.grid) else 0, region, round(cell, 3))


# A book comes back to the same hosts.
@lru_cache(maxsize=32)
def _walled(name: str, seed: int | str, region: Region, cell: float) -> Walled:
    left, top = (round(side, 3) for side in region.bounds[:2])
    in_cells = moved_by(region, placed(-left / cell, -top / cell, 1 / cell))
    simpler = in_cells.simplify(0.03 / cell, preserve_topology=False)
    grid = grid_in(name, largest(shapely.set_precision(simpler, 0.001)), seed)
    return Walled(grid, placed(left, top, cell), _inviting(roomy_openings(grid.mesh, grid.centres, shaped=True), grid))


def _inviting(openings: Openings, grid: Grid) -> Openings:
    """A narrow opening, or one with a wall just behind it, looks shut. It loses merit."""
    widths = length(np.diff(jambs_of(grid.mesh, openings.edges), axis=1)[:, 0])
    depths = dot(openings.middles - grid.centres[openings.cells], openings.outwards)
    inviting = (widths >= _WIDE_OPENING) & (depths >= _DEEP_OPENING)
    return replace(openings, merits=openings.merits - _LOOKS_SHUT * ~inviting)

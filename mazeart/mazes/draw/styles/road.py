"""Wide paths across a piece of ground."""

import numpy as np

from mazeart.drawing.paths import Path
from mazeart.grids.arrays import matches
from mazeart.grids.catalogue import corridors_apart
from mazeart.mazes.draw.geometry import MazeGeometry
from mazeart.mazes.draw.linework import NOTHING, Linework
from mazeart.mazes.draw.placing import overhang
from mazeart.mazes.draw.strands import Spots, Strands, points_of, spots, unit
from mazeart.mazes.draw.styles.pipe import APART, piped

ROAD_SHARE = 0.66
"""Of a cell, where the grid has the room."""
# In cells: the ground beyond the outline, the reach of its rounded corners, and that of a junction's.
_VERGE, _CORNER, _FILLET = 0.16, 0.3, 0.5
# In radians, between two roads whose corner is rounded.
_SHARPEST, _BLUNTEST = 0.9, 2.7


def road_share(grid: str) -> float:
    """Of a cell of this grid."""
    return min(ROAD_SHARE, corridors_apart(grid) - APART)


def bare_roads(geometry: MazeGeometry, cell: float) -> Linework:
    """For a scene, which rounds their junctions and lays the ground itself."""
    return piped(geometry, cell, ROAD_SHARE)


def linework(geometry: MazeGeometry, cell: float, seed: int | str) -> Linework:
    """With rounded junctions, on a ground whose edge the way in and the way out reach."""
    work = bare_roads(geometry, cell)
    verge, outline = min(_VERGE, overhang(cell) / cell), geometry.outline
    necks, lips = spots(work.mouths.points).reshape(-1, 2).T
    outward = unit(lips - necks)
    edges = np.array([geometry.threshold(gap) for gap in geometry.gaps], np.complex128)
    lips = necks + outward * np.maximum(np.abs(lips - necks), ((edges - necks) * outward.conj()).real + verge)
    return work._replace(
        path=Path.join([work.path, _fillets(geometry, necks, work.band)]),
        floor=outline.rounded(np.full(len(outline.start), _CORNER)),
        mouths=Path.segments(points_of(np.stack([necks, lips], axis=1))),
        overhang=verge,
    )


def _fillets(geometry: MazeGeometry, necks: Spots, band: float) -> Path:
    """A bend from each road at a junction into the next, whose inner side rounds the corner between them."""
    grid, links = geometry.grid, np.flatnonzero(geometry.maze.open).repeat(2)
    cells = np.append(grid.links[links[::2]], geometry.gap_cells)
    doors = np.append(spots(grid.doors)[links], necks)
    is_stop = np.bincount(cells, minlength=grid.cell_count) > 2
    is_stop[geometry.occupied] = True
    cells, doors = cells[is_stop[cells]], doors[is_stop[cells]]
    centres, (one, other) = geometry.centres(cells), matches(cells, cells)
    arms = doors - centres
    angles = np.angle(arms[other] * arms[one].conj())
    one, other = (each[(angles > _SHARPEST) & (angles < _BLUNTEST)] for each in (one, other))
    if not len(one):
        return NOTHING
    reach = np.minimum(np.minimum(np.abs(arms[one]), np.abs(arms[other])), min(_FILLET, 0.8 * band))
    stops = centres[one, None] + reach[:, None] * np.stack([unit(arms[one]), 0 * reach, unit(arms[other])], axis=1)
    return Strands.elbows(stops).smoothed(reach.repeat(2), 1.0)

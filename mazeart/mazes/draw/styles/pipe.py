"""The passages, drawn as pipes."""

import numpy as np

from mazeart.drawing.paths import Path
from mazeart.grids.arrays import Numbers, matches
from mazeart.grids.base import OUTSIDE
from mazeart.mazes.draw.geometry import MazeGeometry, segment_distances
from mazeart.mazes.draw.linework import NOTHING, Linework
from mazeart.mazes.draw.placing import overhang
from mazeart.mazes.draw.route import Bends, cell_bends, door_bends
from mazeart.mazes.draw.strands import Spots, Strands, points_of, spots, unit

_WIDEST, _NARROWEST = 0.62, 0.3
_WIDEST_MM = 13.0
APART = 0.2
# For a corridor that must be kept clear: the band against it, and against the way to the next one.
_WITH_EDGES, _MOST = 1.085, 0.84
_BEND = 0.5
# In bands, from the neck: the length that covers the pipe's round end, and the furthest that its ink goes.
_MOUTH = 0.62
_LIP_CORNERS = np.array([[0.67 + 0.6j], [0.67 - 0.6j]])
_RETREATS = 8


def linework(geometry: MazeGeometry, cell: float, seed: int | str) -> Linework:
    return piped(geometry, cell, min(_WIDEST, _WIDEST_MM / cell))


def piped(geometry: MazeGeometry, cell: float, widest: float) -> Linework:
    """`widest` is in cells."""
    grid = geometry.grid
    cells = np.arange(grid.cell_count)
    links = _used_links(geometry)
    apart = _spacing(geometry)
    usual = widest if geometry.lattice else min(widest, max(apart - APART, _NARROWEST))
    room = band = max(usual, min(_WITH_EDGES * geometry.corridor, _MOST * apart))
    if geometry.is_cut and geometry.wall:
        # The wall has its exact width where two channels come closest.
        room, band = apart, max(apart - geometry.wall, 0.01)

    mouths = _mouths(geometry, geometry.centres(geometry.gap_cells), band, overhang(cell) / cell)
    necks = mouths[:, 0]

    # Pipes meet at the very centre of a junction, and keep the centre of every other cell inside them.
    bends = Bends(_BEND, 0.29 * max(band - geometry.wall, 0.3 * band), at_stops=0.0)
    # The nodes are the cells' centres, then the doors, then the necks of the entrance and the exit.
    nodes = np.concatenate([geometry.centres(cells), spots(grid.doors)[links], necks])
    inner = np.concatenate([grid.links[links].ravel(), geometry.gap_cells])
    outer = grid.cell_count + np.concatenate([np.arange(len(links)).repeat(2), len(links) + np.arange(len(necks))])
    edges = np.stack([inner, outer], axis=1).astype(np.int32)
    reach = np.concatenate([cell_bends(geometry, cells, bends), door_bends(geometry, links), np.zeros(len(necks))])
    on_bridge = np.isin(inner, geometry.bridges)
    reach[edges[on_bridge]] = 0

    pipes = Strands.chained(nodes, edges, np.zeros(len(edges)))
    return Linework(
        pipes.smoothed(reach[pipes.joint], bends.stray),
        geometry.outline.path(),
        band,
        "pipe",
        room,
        rails=_rails(geometry, band) if geometry.woven else NOTHING,
        mouths=Path.segments(points_of(mouths)),
        overhang=0.2 * band,
        bends=bends._replace(at_stops=0.3 * band),
    )


def _mouths(geometry: MazeGeometry, centres: Spots, band: float, allowed: float) -> Spots:
    """The neck and the lip of each opening, drawn in until no corner lies more than `allowed` beyond the extent."""
    middles = np.array([complex(*gap.middle) for gap in geometry.gaps], np.complex128)
    outward, depth = unit(middles - centres), np.abs(middles - centres)
    reach = np.maximum(depth - band / 2, depth / 2)
    for _ in range(_RETREATS):
        corners = points_of(centres + outward * (reach + band * _LIP_CORNERS))
        is_out = ((corners < -allowed) | (corners > np.add(geometry.grid.extent, allowed))).any(axis=(0, 2))
        reach[is_out] *= 0.85
    necks = centres + outward * reach
    return np.stack([necks, necks + outward * (band * _MOUTH + geometry.wall / 2)], axis=1)


def _spacing(geometry: MazeGeometry) -> float:
    """The least distance from a centre to the middle of any pipe in a cell that is walled off from it."""
    if geometry.lattice:
        return 1.0
    grid, links = geometry.grid, _used_links(geometry)
    pairs = grid.mesh.sides[geometry.is_wall & (grid.mesh.sides[:, 1] != OUTSIDE)]
    near, far = pairs.ravel(), pairs[:, ::-1].ravel()
    pair, half = matches(far, grid.links[links].ravel())
    doors = spots(grid.doors)[links[half // 2]]
    return float(segment_distances(geometry.centres(near[pair]), geometry.centres(far[pair]), doors).min(initial=1.0))


def _used_links(geometry: MazeGeometry) -> Numbers:
    return np.concatenate([np.flatnonzero(geometry.maze.open), geometry.maze.tunnels.ravel()])


def _rails(geometry: MazeGeometry, band: float) -> Path:
    """Both sides of the upper pipe, from door to door of each bridge."""
    grid = geometry.grid
    links = np.flatnonzero(geometry.maze.open).repeat(2)
    cells = grid.links[links[::2]].ravel()
    over = matches(geometry.bridges, cells)[1].reshape(-1, 2)
    centre, (one, other) = geometry.centres(cells[over[:, 0]]), spots(grid.doors)[links[over]].T
    into, out = unit(centre - one), unit(other - centre)
    mitre = (into + out) / (1 + (into * out.conj()).real)
    middle, aside = np.stack([one, centre, other], 1), 0.5j * band * np.stack([into, mitre, out], 1)
    return Strands.elbows(np.concatenate([middle + aside, middle - aside])).path()

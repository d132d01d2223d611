"""The passages, drawn as pipes."""

import numpy as np

from mazeart.paths import Path
from mazeart.pictures.maze.linework import NOTHING, Linework
from mazeart.pictures.maze.route import cell_bends, door_bends
from mazeart.pictures.maze.strands import Strands, points_of, spots, unit
from mazeart.pictures.maze.survey import Survey

_WIDEST, _NARROWEST = 0.62, 0.3
_BEND = 0.5


def linework(survey: Survey, cell: float, seed: int | str) -> Linework:
    grid, maze = survey.grid, survey.maze
    cells = np.arange(grid.cell_count)
    band = max(_NARROWEST, min(_WIDEST, 1.5 * float(survey.clearances(cells).min())))
    links = np.concatenate([np.flatnonzero(maze.open), maze.tunnels.ravel()])

    gap_cells = np.array([gap.cell for gap in survey.gaps])
    middles = np.array([complex(*gap.middle) for gap in survey.gaps])
    inward = survey.centres(gap_cells) - middles
    necks = middles + unit(inward) * np.minimum(band / 2, 0.5 * np.abs(inward))
    mouths = np.stack([necks, necks - unit(inward) * band * 0.7], axis=1)

    # The nodes are the cells' centres, then the doors, then the necks of the entrance and the exit.
    nodes = np.concatenate([survey.centres(cells), spots(grid.doors)[links], necks])
    inner = np.concatenate([grid.links[links].ravel(), gap_cells])
    outer = grid.cell_count + np.concatenate([np.arange(len(links)).repeat(2), len(links) + np.arange(len(necks))])
    edges = np.stack([inner, outer], axis=1).astype(np.int32)
    reach = np.concatenate([cell_bends(survey, cells, _BEND, 0.0), door_bends(survey, links), np.zeros(len(necks))])
    on_bridge = np.isin(inner, survey.bridges)
    reach[edges[on_bridge]] = 0

    pipes = Strands.chained(nodes, edges, np.zeros(len(edges)))
    return Linework(
        pipes.smoothed(reach[pipes.joint]),
        survey.outline.path(),
        band,
        "pipe",
        rails=_rails(survey, band) if survey.woven else NOTHING,
        mouths=Path.segments(points_of(mouths)),
        overhang=0.2 * band,
        bend=_BEND,
        junction_bend=band / 2,
    )


def _rails(survey: Survey, band: float) -> Path:
    """Both sides of the upper pipe, from door to door of each bridge."""
    grid = survey.grid
    links = np.flatnonzero(survey.maze.open).repeat(2)
    cells = grid.links[links[::2]].ravel()
    over = np.flatnonzero(np.isin(cells, survey.bridges))
    over = over[np.argsort(cells[over], kind="stable")].reshape(-1, 2)
    centre, (one, other) = survey.centres(cells[over[:, 0]]), spots(grid.doors)[links[over]].T
    into, out = unit(centre - one), unit(other - centre)
    mitre = (into + out) / (1 + (into * out.conj()).real)
    middle, aside = np.stack([one, centre, other], 1), 0.5j * band * np.stack([into, mitre, out], 1)
    sides = np.concatenate([middle + aside, middle - aside])
    first = np.tile([True, False], len(sides))
    count = len(first)
    return Strands(sides[:, :2].ravel(), sides[:, 1:].ravel(), np.zeros(count), first, np.zeros(count, np.int32)).path()

"""The way into a host and the way out, with the hero and the goal at the ends of their arrows."""

from typing import NamedTuple

import numpy as np
import shapely

from mazeart.art import Art
from mazeart.art.figures.finding import figure_of
from mazeart.art.figures.regions import hull
from mazeart.core.units import Box
from mazeart.drawing.paths import Points
from mazeart.grids.arrays import Numbers, best_of_each, length
from mazeart.grids.base import Flags, Lengths
from mazeart.grids.shapes.regions import Region
from mazeart.mazes.illustrated.model import Placed, Role, Stage, may_flip
from mazeart.mazes.illustrated.request import SceneRequest, lead_height
from mazeart.mazes.illustrated.walled import Walled, arrow_reach
from mazeart.mazes.places import Share

_LEAD_SIZES = (1.0, 0.87, 0.75)
# A figure stands straight on from its arrow, or this many radians to one side.
_TURNS = np.array([0, -0.5, 0.5, -1.0, 1.0])
# Costs are in millimetres from where an end is wanted.
_SMALLER, _TURNED, _DEEPER, _POORER, _SHIFTED, _CLOSER = 120, 32, 6, 30, 0.5, 2.5
_APART, _CLOSE = 0.95, 0.72
"""How far apart the ends should be, and should not be, as shares of the maze's longer side."""
_MOST_OFFERS = 400


class Doors(NamedTuple):
    openings: tuple[int, int]
    leads: list[Placed]
    shift: Points
    """What brings the host and these figures, all together, into the room."""
    cost: float
    are_close: bool


class _Offers(NamedTuple):
    """Places for one end of the maze."""

    openings: Numbers
    costs: Lengths
    boxes: Points
    """Of the figure, or of the arrow's tail if there is none."""
    flipped: Flags

    def only(self, chosen: Flags | Numbers) -> "_Offers":
        return _Offers(*(column[chosen] for column in self))  # type: ignore[arg-type]


def find_doors(request: SceneRequest, area: Walled, solid: Region, room: Box) -> Doors | None:
    stage, reach = request.stage, arrow_reach(request.stage)
    middles, span = area.beyond(0), max(area.grid.extent) * area.transform[0]
    usable = np.flatnonzero(area.has_room(solid, stage))
    if not len(usable):
        return None
    # Of openings that are near together, the best stands for all.
    own = _DEEPER * area.depths - _POORER * area.openings.merits
    usable = usable[best_of_each((middles[usable] // (0.6 * reach)).astype(int) @ (1, 4096), -own[usable])]
    one, other = (
        _offers(area, usable, own[usable], solid, room, stage, art, at)
        for art, at in ((request.hero, request.start_at), (request.goal, request.goal_at))
    )
    first, last = one.boxes[:, None], other.boxes[None]
    low = np.minimum(np.minimum(first[..., :2], last[..., :2]), solid.bounds[:2])
    high = np.maximum(np.maximum(first[..., 2:], last[..., 2:]), solid.bounds[2:])
    shifts = np.maximum(room[:2] - low, 0) - np.maximum(high - room[2:], 0)
    fits = (high - low <= (room.width + 0.1, room.height + 0.1)).all(axis=-1)
    fits &= np.maximum(first[..., :2] - last[..., 2:], last[..., :2] - first[..., 2:]).max(axis=-1) > 2 * reach
    fits &= area.openings.cells[one.openings, None] != area.openings.cells[other.openings]
    if not fits.any():
        return None
    closer = np.maximum(_APART * span - length(middles[one.openings, None] - middles[other.openings]), 0)
    costs = one.costs[:, None] + other.costs + _CLOSER * closer + _SHIFTED * length(shifts)
    best = np.unravel_index(np.where(fits, costs.round(3), np.inf).argmin(), costs.shape)
    cast: list[tuple[Role, Art | None, _Offers]] = [("hero", request.hero, one), ("goal", request.goal, other)]
    shift = shifts[best].round(2)
    leads = [
        Placed(role, art, Box(*(offers.boxes[place] + np.tile(shift, 2)).tolist()), bool(offers.flipped[place]))
        for (role, art, offers), place in zip(cast, best, strict=True)
        if art
    ]
    openings = int(one.openings[best[0]]), int(other.openings[best[1]])
    return Doors(openings, leads, shift, float(costs[best]), bool(closer[best] > (_APART - _CLOSE) * span))


def _offers(
    area: Walled, usable: Numbers, costs: Lengths, solid: Region, room: Box, stage: Stage, art: Art | None, at: Share
) -> _Offers:
    reach, wanted = arrow_reach(stage), np.add(room[:2], np.multiply(at, (room.width, room.height)))
    tails = area.beyond(reach)[usable]
    costs = costs + 0.6 * length(tails - wanted)
    if not art:
        return _Offers(usable, costs, np.hstack([tails, tails]), np.zeros(len(usable), np.bool_))

    figure = figure_of(art)
    place, share, turn = (each.ravel() for each in np.meshgrid(np.arange(len(usable)), _LEAD_SIZES, _TURNS))
    full = lead_height(figure, stage)
    sizes = np.maximum(share * full, min(31 * stage.scale, 0.8 * full))[:, None] * (figure.aspect, 1)
    outwards = area.openings.outwards[usable[place]]
    away = outwards * np.cos(turn)[:, None] + outwards[:, ::-1] * (-1, 1) * np.sin(turn)[:, None]
    flipped = (tails[place, 0] + 20 * stage.scale * away[:, 0] > stage.width / 2) & may_flip(art)
    # The hull runs along the middle of its strokes.
    corners = shapely.get_coordinates(hull(figure).buffer(0.035).simplify(0.015)) / (figure.aspect, 1) - 0.5
    outlines = corners * (sizes * np.where(flipped[:, None], (-1, 1), (1, 1)))[:, None]
    centres = tails[place] + away * (_reach_back(outlines, away) + 2.2 * stage.scale)[:, None]
    boxes = np.hstack([centres - sizes / 2, centres + sizes / 2])
    offers = _Offers(
        usable[place], costs[place] + stage.scale * (_SMALLER * (1 - share) + _TURNED * np.abs(turn)), boxes, flipped
    )

    together = np.maximum(boxes[:, 2:], solid.bounds[2:]) - np.minimum(boxes[:, :2], solid.bounds[:2])
    kept = np.flatnonzero((together <= (room.width + 0.1, room.height + 0.1)).all(axis=1))
    shapes = shapely.polygons(outlines[kept] + centres[kept, None])
    arrows = shapely.linestrings(
        np.stack([area.beyond(0.5 * reach), area.beyond(0.9 * reach)], 1)[offers.openings[kept]]
    )
    kept = kept[~shapely.dwithin(solid, shapes, 2.5 * stage.scale) & ~shapely.dwithin(shapes, arrows, 0.25 * reach)]
    return offers.only(kept[np.argsort(offers.costs[kept].round(3), kind="stable")[:_MOST_OFFERS]])


def _reach_back(outlines: Points, away: Points) -> Lengths:
    """How far each convex outline reaches from the origin, against its direction."""
    normals = np.diff(outlines, axis=1)[..., ::-1] * (1, -1)
    offsets, slopes = (normals * outlines[:, 1:]).sum(axis=2), -(normals * away[:, None]).sum(axis=2)
    crossing = offsets * slopes > 0
    reaches = np.where(crossing, offsets / np.where(crossing, slopes, 1), np.inf).min(axis=1)
    return np.asarray(np.minimum(reaches, length(outlines).max(axis=1)))

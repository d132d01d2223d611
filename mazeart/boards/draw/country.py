"""The land around a road: its ground and horizon, and the scenery on it."""

import math
from collections.abc import Iterator, Sequence

import numpy as np
import shapely

from mazeart.art.scenery.composing import Scenery, compose_scenery
from mazeart.art.scenery.land import hull
from mazeart.boards.draw.ground import draw_ground
from mazeart.boards.draw.road import RoadPainter
from mazeart.boards.draw.theming import paints_of
from mazeart.boards.plan.model import Plan
from mazeart.core.units import Box
from mazeart.drawing.paths import Path, Points, apply
from mazeart.drawing.scene import Item, Use
from mazeart.kernels.rng import Rng
from mazeart.themes.board import BoardLook

# Where the road covers these shares of the page, scenery grows to these shares of the page's side.
_COVERED, _UNITS = (0.12, 0.24, 0.36), (1 / 8, 1 / 10, 1 / 16)
_MOST_GROWTH = 1.7
# In road widths: the bare land along a ring, which lets its shape be seen.
_CLEAR_OF_RING = 0.14
# One in so many kinds of landmark and creature stands on the lawn.
_SHARED = 3


def draw_country(
    road: RoadPainter, look: BoardLook, heading: Sequence[Box], seed: int | str, shape: str | None
) -> dict[str, Sequence[Item]]:
    """By layer. Where the road runs round a `shape`, woods keep outside it and the lawn has a few figures."""
    plan, paints = road.plan, paints_of(look)
    unit, skyline = _unit(road), _skyline(plan, look)
    ground = draw_ground(look, plan.frame.bleed, road.outline, unit, skyline, seed)
    obstacles = list(_obstacles(road, heading, _CLEAR_OF_RING * plan.layout.road_width if shape else 0))

    def composed(scenery: Scenery, *barred: Points) -> list[Use]:
        avoided = [*obstacles, *((polygon, 0) for polygon in barred)]
        return compose_scenery(scenery, paints, plan.frame.safe, unit, avoided, skyline, seed)

    kinds = look.landmarks, look.creatures, look.groves, look.details, look.aloft
    scenery = Scenery(*kinds, look.texture, shown=(look.start_icon, look.goal_icon))
    if not shape:
        return {"ground": ground, "scenery": composed(scenery)}
    from mazeart.boards.draw.lawn import centrepiece, draw_lawn, lawn_edge

    edge, inside = lawn_edge(road), Scenery(texture=look.texture)
    ground += draw_lawn(edge, look)
    if picture := centrepiece(shape, road, look):
        ground.append(picture)
        obstacles.append((apply(picture.transform, hull(picture.symbol)), 0))
    else:
        landmarks, creatures = (Rng(seed, "lawn").shuffled(list(kind)) for kind in kinds[:2])
        inside = inside._replace(landmarks=landmarks[::_SHARED], creatures=creatures[::_SHARED], shown=scenery.shown)
        del landmarks[::_SHARED], creatures[::_SHARED]
        scenery = scenery._replace(landmarks=landmarks, creatures=creatures)
    return {"ground": ground, "scenery": composed(inside, _outside(edge, plan.frame.bleed)) + composed(scenery, edge)}


def _outside(ring: Points, page: Box) -> Points:
    """The page with a hole in it, as one polygon: from a corner to the ring's nearest point, and round each."""
    corners = Path.rectangle(page).points[:4]
    ring = np.roll(ring, -np.hypot(*(ring - corners[0]).T).argmin(), axis=0)
    return np.concatenate([corners, corners[:1], ring, ring[:1]])


def _unit(road: RoadPainter) -> float:
    """The size of the scenery: about the road's width. Wide country gets fewer and larger pieces."""
    plan = road.plan
    side = math.sqrt(plan.frame.safe.width * plan.frame.safe.height)
    covered = shapely.area(road.squares).sum() / side**2
    wanted = min(plan.layout.road_width * (1.7 if plan.floor else 1), side / 10)
    grown = min(side * float(np.interp(covered, _COVERED, _UNITS)), _MOST_GROWTH * wanted)
    return max(wanted, grown, side * _UNITS[-1])


def _skyline(plan: Plan, look: BoardLook) -> float | None:
    """Where the ground begins, if there is a horizon."""
    if look.horizon == "none" or look.picture or not plan.title:
        return None
    return plan.title.bottom if plan.title.bottom <= plan.layout.covered.top else None


def _obstacles(road: RoadPainter, heading: Sequence[Box], clearance: float) -> Iterator[tuple[Points, float]]:
    plan = road.plan
    for place in plan.layout.places:
        yield place.outline, road.reach + clearance
    for beacon in road.beacons():
        yield beacon.path.points, beacon.width
    for jump in plan.jumps:
        yield shapely.get_coordinates(shapely.LineString(jump.points).buffer(jump.width / 2, quad_segs=2).exterior), 0
    for box in heading:
        yield Path.rectangle(box).points, 0

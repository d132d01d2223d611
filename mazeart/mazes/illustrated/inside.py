"""A maze inside a figure, which keeps its face, limbs and colours."""

from typing import NamedTuple

import numpy as np
import shapely

from mazeart.art.figures.finding import figure_of
from mazeart.art.figures.hosts import host_regions
from mazeart.art.figures.regions import moved_by
from mazeart.core.errors import InputError
from mazeart.core.units import Box
from mazeart.grids.arrays import length
from mazeart.grids.shapes.regions import Region
from mazeart.kernels.rng import Rng
from mazeart.mazes.generate.ends import Ends
from mazeart.mazes.illustrated.model import Art, Placed, Role, Stage
from mazeart.mazes.illustrated.props import Props
from mazeart.mazes.illustrated.request import Scene, SceneRequest, lead_height
from mazeart.mazes.illustrated.walled import Walled, arrow_reach, walled
from mazeart.mazes.places import Share

# The host gives way, a step at a time, until the hero and the goal have room beside it.
_HOST_SIZES = (1.0, 0.93, 0.85, 0.75, 0.62)
_LEAD_SIZES = (1.0, 0.88, 0.76)


class _Door(NamedTuple):
    lead: Placed
    opening: int


def lay_scene(request: SceneRequest) -> Scene:
    assert request.host
    stage, figure = request.stage, figure_of(request.host)
    # Figures face right, so the scene is mirrored to keep the way in at their back.
    flipped = request.start_at[0] > 0.5 and isinstance(request.host, str)
    room = stage.box.inset(5 * stage.scale)._replace(top=stage.heading.bottom + 2 * stage.scale)
    spare = (0, 27 * stage.scale) if room.height > room.width else (30 * stage.scale, 2 * stage.scale)
    for share in _HOST_SIZES:
        height = share * figure.fitted(room.inset(*spare).width, room.inset(*spare).height)
        box = Box(*room.centre, *room.centre).inset(-height * figure.aspect / 2, -height / 2)
        host = Placed("prop", request.host, Box(*(round(side, 2) for side in box)), flipped)
        body, solid = (moved_by(each, figure.into(host.box, flipped)) for each in host_regions(figure))
        maze_area = walled(request, body, request.cell_in(Box(*body.bounds), body.area))
        way_in = _door(maze_area, solid, room, stage, "hero", request.hero, request.start_at, None)
        way_out = way_in and _door(maze_area, solid, room, stage, "goal", request.goal, request.goal_at, way_in)
        if way_in and way_out:
            break
    else:
        raise InputError("stories.no_room_beside", "inside", picture=str(request.host))

    entrance, exit = (maze_area.openings.gap(door.opening) for door in (way_in, way_out))
    reach = arrow_reach(stage)
    arrows = shapely.buffer(
        shapely.points(maze_area.beyond(0.6 * reach)[[way_in.opening, way_out.opening]]), 0.6 * reach
    )
    props = Props(stage, shapely.union_all([solid, *arrows]), 2 * stage.scale, Rng(request.seed, "inside"))
    props.add(way_in.lead)
    props.add(way_out.lead)
    standing = [door.lead.box.bottom for door in (way_in, way_out) if not figure_of(door.lead.art).floats]
    ground_at = (
        min(*standing, 0.74 * stage.height + 9 * stage.scale) - 9 * stage.scale if standing else 0.74 * stage.height
    )
    maze = request.dig(maze_area.grid, Ends(entrance.cell, exit.cell, entrance, exit))
    return Scene(maze, maze_area.transform, props, round(max(ground_at, stage.ground_at), 2), host=host)


def _door(
    maze_area: Walled, solid: Region, room: Box, stage: Stage, role: Role, art: Art, at: Share, other: _Door | None
) -> _Door | None:
    """The opening nearest a place that has room for a figure at the end of its arrow."""
    figure, reach, openings = figure_of(art), arrow_reach(stage), maze_area.openings
    tails, wanted = maze_area.beyond(reach), np.add(room[:2], np.multiply(at, (room.width, room.height)))
    has_room, best = maze_area.has_room(solid, stage), None
    for share in _LEAD_SIZES:
        height = max(share * lead_height(figure, stage), min(31 * stage.scale, lead_height(figure, stage)))
        half = np.array([height * figure.aspect, height]) / 2
        ideal = tails + openings.outwards * (half / np.maximum(np.abs(openings.outwards), 1e-6)).min(axis=1)[:, None]
        centres = np.clip(ideal, room[:2] + half, room[2:] - half)
        boxes = shapely.box(*(centres - half).T, *(centres + half).T)
        fits = has_room & ~shapely.dwithin(solid, boxes, 1.2 * stage.scale)
        fits &= ~shapely.intersects(boxes, shapely.points(maze_area.beyond(0.85 * reach)))
        if other:
            fits &= ~shapely.dwithin(shapely.box(*other.lead.box), boxes, 2 * reach)
            fits &= openings.cells != openings.cells[other.opening]
        costs = length(centres - wanted) + 2 * length(centres - ideal) + (1 - share) * 150 * stage.scale
        costs = np.where(fits, costs - 20 * openings.merits, np.inf).round(3)
        opening = int(np.argmin(costs))
        if fits[opening] and (best is None or costs[opening] < best[0]):
            box = Box(*(centres[opening] - half).tolist(), *(centres[opening] + half).tolist())
            faces_left = box.centre[0] > stage.width / 2 and isinstance(art, str)
            best = costs[opening], _Door(Placed(role, art, box, faces_left), opening)
    return best[1] if best else None

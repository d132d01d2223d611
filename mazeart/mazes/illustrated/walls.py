"""A walled maze that flows round its figures."""

from functools import lru_cache

import numpy as np
import shapely

from mazeart.art import Art
from mazeart.art.figures.finding import figure_of
from mazeart.art.figures.regions import hull, largest, moved_by
from mazeart.core.units import Box
from mazeart.grids.arrays import length
from mazeart.grids.shapes.regions import Region, moved
from mazeart.kernels.rng import Rng
from mazeart.mazes.generate.ends import Ends
from mazeart.mazes.illustrated.model import Placed, Role, Stage, may_flip
from mazeart.mazes.illustrated.props import Props
from mazeart.mazes.illustrated.request import Scene, SceneRequest, lead_height
from mazeart.mazes.illustrated.walled import arrow_reach, walled
from mazeart.mazes.places import Share

_TRIES = 60


def lay_scene(request: SceneRequest) -> Scene:
    assert request.hero and request.goal
    stage, rng = request.stage, Rng(request.seed, "walls")
    field = stage.floor.inset(1.5 * stage.scale)
    cell = request.cell_in(field, 0.8 * field.width * field.height)
    leads = [_lead(stage, "hero", request.hero, request.start_at), _lead(stage, "goal", request.goal, request.goal_at)]
    doors = [_door(each, stage) for each in leads]
    reach = arrow_reach(stage)
    bays = [_around(each, stage, door) for each, door in zip(leads, doors, strict=True)]
    region = _smoothed(shapely.box(*field) - shapely.union_all(bays), min(max(cell, 7 * stage.scale), 12 * stage.scale))

    islands: list[Placed] = []
    for art, side in _islanders(request, cell, rng) if request.islands else ():
        if island := _island(art, side, region, cell, stage, islands, rng):
            islands.append(island)
            region -= _around(island, stage)

    maze_area = walled(request, region, cell)
    figures = shapely.union_all([shapely.box(*each.box) for each in leads])
    solid = shapely.union_all([region, figures])
    cramped = np.where(maze_area.has_room(solid, stage), 0, 2 * reach) - reach * maze_area.openings.merits
    tails = maze_area.beyond(0.6 * reach)
    # An arrow may be cramped, but never hidden behind a figure.
    cramped += stage.height * shapely.contains_xy(figures, *tails.T)
    to_start, to_goal = ((length(tails - door) + cramped).round(3) for door in doors)
    first = int(np.argmin(to_start))
    is_other = maze_area.openings.cells != maze_area.openings.cells[first]
    last = int(np.argmin(np.where(is_other, to_goal, np.inf)))
    entrance, exit = maze_area.openings.gap(first), maze_area.openings.gap(last)

    arrows = shapely.buffer(shapely.points(tails[[first, last]]), 0.55 * reach)
    props = Props(stage, shapely.union_all([region, *arrows]), 1.5 * stage.scale, rng)
    for each in (*leads, *islands):
        props.add(each)
    maze = request.dig(maze_area.grid, Ends(entrance.cell, exit.cell, entrance, exit))
    return Scene(maze, maze_area.transform, props, stage.ground_at)


def _lead(stage: Stage, role: Role, art: Art, at: Share) -> Placed:
    figure = figure_of(art)
    height = lead_height(figure, stage)
    width = height * figure.aspect
    room = stage.floor._replace(top=stage.heading.bottom + 3 * stage.scale)
    left, top = room.left + at[0] * (room.width - width), room.top + at[1] * (room.height - height)
    return Placed(role, art, Box(left, top, left + width, top + height), at[0] > 0.5 and may_flip(art))


def _door(lead: Placed, stage: Stage) -> tuple[float, float]:
    """The middle of its arrow: beside it, on the side of the maze."""
    box, aside = lead.box, 0.6 * arrow_reach(stage)
    x = box.left - aside if box.centre[0] > stage.width / 2 + 1 else box.right + aside
    return x, box.bottom - 0.22 * box.height


def _around(figure: Placed, stage: Stage, door: tuple[float, float] | None = None) -> Region:
    """The ground that it stands on, and that of the arrow at its `door`."""
    left, top = figure.box[:2]
    at_origin = Box(0, 0, round(figure.box.width, 3), round(figure.box.height, 3))
    own_door = door and (round(door[0] - left, 3), round(door[1] - top, 3))
    return moved(_ground(figure._replace(box=at_origin), stage, own_door), left, top)


# A book comes back to the same figures.
@lru_cache(maxsize=256)
def _ground(figure: Placed, stage: Stage, door: tuple[float, float] | None) -> Region:
    art, box, scale = figure_of(figure.art), figure.box, stage.scale
    parts = [
        moved_by(hull(art), art.into(box, figure.flipped)),
        shapely.box(*box.inset(0.14 * box.width, 0.14 * box.height)),
    ]
    parts += [shapely.Point(door).buffer(0.5 * arrow_reach(stage))] if door else []
    solid = shapely.GeometryCollection(parts).convex_hull
    # Shrinking first blunts the corners, and the wider buffer covers them again.
    return shapely.GeometryCollection(
        [solid.buffer(-4 * scale).buffer(8 * scale), solid.buffer(3.6 * scale)]
    ).convex_hull


def _smoothed(region: Region, radius: float) -> Region:
    return largest(region.buffer(-radius).buffer(radius))


def _islanders(request: SceneRequest, cell: float, rng: Rng) -> list[tuple[Art, float]]:
    scale, backdrop = request.stage.scale, request.backdrop
    landmarks = [art for art in rng.shuffled(list(backdrop.landmarks)) if art not in (request.hero, request.goal)]
    small = rng.shuffled(list(backdrop.obstacles))[: 2 if cell < 9 * scale else 0]
    return [(art, 32 * scale) for art in landmarks[:3]] + [(art, 14 * scale) for art in small]


def _island(
    art: Art, side: float, region: Region, cell: float, stage: Stage, others: list[Placed], rng: Rng
) -> Placed | None:
    """Of some places with a few corridors all round, the one farthest from the others."""
    figure = figure_of(art)
    height = figure.fitted(side, side)
    half = np.array([height * figure.aspect, height]) / 2
    left, top, right, bottom = region.bounds
    spots = np.array([(rng.uniform(left, right), rng.uniform(top, bottom)) for _ in range(_TRIES)])
    reach = half + 4 * stage.scale + max(1.2 * cell, 10 * stage.scale)
    shapely.prepare(region)
    spots = spots[shapely.contains(region, shapely.box(*(spots - reach).T, *(spots + reach).T))][:8]
    if not len(spots):
        return None
    centre = max(spots, key=lambda spot: min((float(length(spot - each.box.centre)) for each in others), default=0))
    return Placed("prop", art, Box(*(centre - half).tolist(), *(centre + half).tolist()))

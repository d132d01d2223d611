"""A story's cover: its cast in their landscape, around a maze of roads that can be solved."""

from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np
import shapely

from mazeart.art import Art
from mazeart.art.figures.finding import figure_of
from mazeart.art.figures.model import INK
from mazeart.art.scenery.backdrop import draw_land
from mazeart.books.covers import maze_art, own_art
from mazeart.books.covers.designs.cast import CoverCast, cast_of
from mazeart.books.covers.designs.figures import Standing, large, standing
from mazeart.books.covers.designs.heading import STICKER, heading, sunburst
from mazeart.books.covers.job import Artwork, CoverJob
from mazeart.books.covers.themes import from_land
from mazeart.core.units import Box, Size
from mazeart.drawing.colours import mix
from mazeart.drawing.paths import Path, Transform, apply, placed
from mazeart.drawing.scene import Item, Shape
from mazeart.grids.base import OUTSIDE, Gap, Grid
from mazeart.grids.catalogue import build_grid
from mazeart.grids.cutting import bent, without_cells
from mazeart.mazes.generate.ends import Ends
from mazeart.mazes.generate.steps import generate
from mazeart.mazes.illustrated.roads import road_region
from mazeart.mazes.model import Maze

# In units.
_PEN, _RIM, _CELL = 0.55, 0.75, 5.7
_TRIES, _MOST_SCATTERED = 12, 7
# Units on the cover for each millimetre that art was drawn at. Any smaller, its lines clog.
_LEAST_OF_ITS_SIZE = 0.22


def scene(job: CoverJob) -> Artwork:
    unit, theme, front, bleed = job.unit, job.theme, job.wrap.front, job.wrap.frame.bleed
    cast, (lettering, words, covered) = cast_of(job.entries), heading(job)
    foot = job.wrap.frame.safe.bottom - 7 * unit if job.words.author else front.bottom - 2.5 * unit
    horizon = words.bottom + min(0.24 * (foot - words.bottom), 22 * unit)
    floor = front.inset(2.5 * unit)._replace(top=horizon + 3 * unit, bottom=foot)
    own = from_land(*cast.land[:3])
    colours = theme.far or own.far, theme.ground or own.ground
    land = draw_land(bleed, horizon, 9 * unit, colours, cast.land.horizon, _PEN * unit, job.rng("land"))
    backdrop = [*sunburst(job, horizon), *land]
    if own_art.fills_front(job.art):
        return Artwork(backdrop, [own_art.cropped_to(job, job.front), *lettering], cast.heroes)

    others = iter(cast.heroes[not job.art :])
    leads, goal = _leads(job, cast, floor, others), _goal(job, cast, floor, words)
    skyline, behind = _on_horizon(job, cast, horizon, words, others)
    roads, taken = _roads(job, cast, floor, leads, goal, colours[1])
    taken = shapely.union_all(
        [taken, *(shapely.box(*box) for box in covered), *(each.outline() for each in (*skyline, *behind))]
    )
    sky = _scattered(cast.above, front.inset(2 * unit)._replace(bottom=words.bottom), taken, unit, 3.8)
    props = _scattered(cast.props, floor.inset(-unit), taken, unit, 2.6)
    items = [item for each in (*sky, *skyline) for item in each.drawn(0.7 * _PEN * unit)] + roads
    items += [item for each in props for item in each.drawn(0.45 * _PEN * unit)]
    for each in (*behind, *filter(None, [goal]), *leads[::-1]):
        items += each.drawn(_PEN * unit, _RIM * unit)
    return Artwork(backdrop, [*items, *lettering], [*others, *cast.heroes])


def _leads(job: CoverJob, cast: CoverCast, floor: Box, others: Iterator[Art]) -> list[Standing]:
    """The star and a friend, in the two lower corners."""
    unit, area = job.unit, floor.inset(job.unit, 2 * job.unit)
    tall = min(floor.height + 6 * unit, 68 * unit)
    room = Box(area.left, area.bottom - 0.72 * tall, area.left + min(0.44 * area.width, 0.76 * tall), area.bottom)
    figure, most = own_art.cut_out(job, room) if job.art else (large((*cast.heroes, "star")[0]), room.height)
    corner = Box(area.right - 0.44 * tall, area.bottom - 0.41 * tall, area.right, area.bottom + unit)
    return [standing(figure, room, 0, most=most), *(standing(large(art), corner, 1, True) for art in islice(others, 1))]


def _goal(job: CoverJob, cast: CoverCast, floor: Box, words: Box) -> Standing | None:
    """At the far end of the ground, under the sticker."""
    unit = job.unit
    side, right = min(0.27 * floor.height, 16 * unit), floor.right - 3 * unit
    top = max(floor.top - 0.2 * side, words.bottom + 1.45 * STICKER * unit)
    return (
        standing(large(cast.goal), Box(right - side, top, right, top + 0.85 * side), 0.5, True) if cast.goal else None
    )


def _on_horizon(
    job: CoverJob, cast: CoverCast, horizon: float, words: Box, others: Iterator[Art]
) -> tuple[list[Standing], list[Standing]]:
    """Landmarks and more of the cast by turns, between the two stickers."""
    unit = job.unit
    gap = words.inset(1.9 * STICKER * unit, 0)._replace(top=words.bottom + 1.5 * unit, bottom=horizon + 1.5 * unit)
    count = max(round(gap.width / (0.9 * gap.height)), 2)
    step, landmarks = gap.width / count, iter(cast.skyline)
    skyline, behind = [], []
    for place in range(count):
        room = gap._replace(left=gap.left + place * step, right=gap.left + (place + 1) * step).inset(-0.1 * step, 0)
        if place % 2 == 0 and (hero := next(others, None)):
            room = room._replace(top=room.top + 2.5 * unit, bottom=room.bottom + unit)
            behind.append(standing(large(hero), room, 0.5, 2 * place >= count))
        elif landmark := next(landmarks, None):
            skyline.append(standing(figure_of(landmark), room.inset(-0.15 * step, 0)))
    return skyline, behind


def _roads(
    job: CoverJob, cast: CoverCast, floor: Box, leads: Sequence[Standing], goal: Standing | None, ground: str
) -> tuple[list[Item], shapely.Geometry]:
    """From the star to the goal, and what they and the figures cover."""
    unit, star = job.unit, leads[0].box
    size = Size(round(floor.width / (_CELL * unit)), round(floor.height / (_CELL * unit)))
    cell = min(floor.width / size.sides[0], floor.height / size.sides[1])
    grid: Grid = bent(build_grid("square", size, 0), (floor.width / cell, floor.height / cell), 4.0, job.rng("bends"))
    place = placed(floor.left, floor.top, cell)
    end = goal.box if goal else Box.square(floor.right - 6 * unit, floor.top + 6 * unit, 4 * unit)
    clearings = [
        Box(star.left + 0.05 * star.width, star.bottom - 7.5 * unit, star.right + 2 * unit, star.bottom + 2.5 * unit),
        end._replace(top=end.bottom - max(0.6 * end.height, 6 * unit)).inset(-2 * unit, -2 * unit),
    ]
    figures = [each.outline() for each in (*leads, *filter(None, [goal]))]
    ovals = [
        shapely.Polygon(Path.ellipse(*box.centre, box.width / 2, box.height / 2).polylines()[0]) for box in clearings
    ]
    centres = shapely.points(apply(place, grid.centres))
    covered = shapely.dwithin(shapely.union_all(figures), centres, 0.42 * cell)
    covered |= shapely.dwithin(shapely.union_all(ovals), centres, 0.58 * cell)
    grid = without_cells(grid, covered).grid
    entrance = _gap(grid, place, (clearings[0].right, clearings[0].centre[1]), OUTSIDE)
    exit = _gap(grid, place, (clearings[1].left, clearings[1].centre[1]), entrance.cell)
    ends = Ends(entrance.cell, exit.cell, entrance, exit)
    maze = max((generate(grid, f"{job.seed}/cover/{each}", between=ends) for each in range(_TRIES)), key=_liveliness)
    region, width = road_region(maze, place, clearings)
    road, trail = Path.of(region), maze_art.way(maze, place, 0.45)
    trail = np.concatenate([[clearings[0].centre], trail])
    items: list[Item] = [
        Shape(road.transformed(placed(0, 0.7 * unit)), mix(ground, INK, 0.35), mix(ground, INK, 0.35), _PEN * unit),
        Shape(road, cast.land.road, INK, _PEN * unit),
        Shape(
            Path.polyline(trail),
            None,
            job.theme.strong,
            0.28 * width,
            dash=(0.42 * width, 0.55 * width),
        ),
    ]
    return items, shapely.union_all([region, *figures])


def _liveliness(maze: Maze) -> int:
    """Forks make it look like a maze, and not like one long road."""
    return 4 * maze.stats.dead_ends + min(len(maze.solution), maze.grid.cell_count // 2)


def _gap(grid: Grid, place: Transform, towards: tuple[float, float], used: int) -> Gap:
    cells = [cell for cell in grid.rim.tolist() if cell != used]
    offsets = np.subtract(towards, apply(place, grid.centres[cells]))
    nearest = int(np.hypot(*offsets.T).argmin())
    return grid.gap(cells[nearest], tuple(offsets[nearest] / np.hypot(*offsets[nearest])))


def _scattered(arts: Sequence[Art], box: Box, taken: shapely.Geometry, unit: float, least: float) -> list[Standing]:
    """In the gaps of `least` units' radius or more, the largest first."""
    xs, ys = np.meshgrid(np.arange(box.left, box.right, unit), np.arange(box.top, box.bottom, unit))
    spots = np.stack([xs.ravel(), ys.ravel()], axis=1)
    room = shapely.distance(taken.simplify(0.3 * unit), shapely.points(spots))
    room = np.minimum(room, np.minimum(spots - box[:2], box[2:] - spots).min(axis=1) + 0.5 * unit)
    scattered: list[Standing] = []
    for figure in map(figure_of, arts if len(spots) else ()):
        best = int(room.argmax())
        radius = min(float(room[best]), 6.5 * unit)
        if radius < least * unit or len(scattered) == _MOST_SCATTERED:
            break
        each = standing(figure, Box.square(spots[best, 0], spots[best, 1], 0.92 * radius))
        if each.box.height / unit >= _LEAST_OF_ITS_SIZE * (figure.height or 0):
            scattered.append(each)
            room = np.minimum(room, np.hypot(*(spots - spots[best]).T) - radius - 4 * unit)
    return sorted(scattered, key=lambda each: each.box.bottom)

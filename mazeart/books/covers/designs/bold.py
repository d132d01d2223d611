"""Covers for adults: big type, on one of the book's own mazes."""

import math
from collections.abc import Sequence

from mazeart.books.covers import maze_art, own_art
from mazeart.books.covers.designs.poster import BADGE, badge_at, finished, foot_box, foot_words, on_disc, title_block
from mazeart.books.covers.job import Artwork, CoverJob
from mazeart.books.covers.maze_art import STARTED, can_fill, chosen_maze
from mazeart.books.draw.grid import part_of
from mazeart.books.draw.model import PlacedPuzzle
from mazeart.core.units import Box
from mazeart.drawing.colours import BLACK, WHITE, luminance, mix
from mazeart.drawing.paths import Path, Transform
from mazeart.drawing.scene import Group, Item, Shape, scale_of

# In units: cells that still look like a maze in a thumbnail.
_CELL = 3.7
_USUAL_CELLS = 1500


def halo(job: CoverJob) -> Artwork:
    """A disc that rises from the foot of the page."""
    unit, theme, front, area = job.unit, job.theme, job.front, job.within(job.wrap.front)
    foot = foot_box(job)
    if not job.is_wide:
        heading, words = title_block(job, part_of(area, 0.01, 0.43), theme.text, theme.bright, top=True)
        radius = max(0.56 * front.width, 0.56 * (foot.top - words.bottom))
        x, y = job.wrap.front.centre[0], words.bottom + 5 * unit + radius
        badge = area.right - BADGE * unit, words.bottom + (5 + BADGE) * unit
    else:
        column = area._replace(right=area.left + 0.56 * area.width, bottom=foot.top - 4 * unit)
        heading, words = title_block(job, column, theme.text, theme.bright, "left")
        radius = 0.56 * front.height
        x, y = words.right + 4 * unit + radius, (front.top + foot.top) / 2
        badge = area.right - BADGE * unit, foot.top - (4 + BADGE) * unit
    puzzle = chosen_maze(job, ("circle", "hex", "organic"), _USUAL_CELLS)
    disc, maze = Box.square(x, y, radius), puzzle.maze
    seen = disc.within(area._replace(bottom=foot.top - 3 * unit))
    if can_fill(puzzle):
        cell = max(2 * radius / (min(maze.grid.extent) - 1.5 * (maze.grid.name != "circle")), 0.6 * _CELL * unit)
        place = maze_art.centred_on(maze, x, y, cell)
        art = _maze(job, puzzle, place, front, maze_art.outwards(x, y, radius))
        ring = Path.ellipse(x, y, radius)
        art = [Group(art, clip=ring), Shape(ring, None, theme.walls[-1], 1.1 * unit)]
    else:
        art = _maze(job, puzzle, maze_art.fitting(maze, seen), front, maze_art.downwards(seen), STARTED)
    return finished(job, [*art, *on_disc(job, seen)], heading, badge)


def plate(job: CoverJob) -> Artwork:
    """A maze from edge to edge, with the title on a plate in its middle."""
    unit, theme, area = job.unit, job.theme, job.within(job.wrap.front)
    stage = area._replace(bottom=foot_box(job).top)
    room = part_of(stage, 0.05, 0.38) if job.art else part_of(stage, 0.13, 0.72)
    room = room.inset((8 if job.is_tall or job.art else 17) * unit, 0)
    if luminance(theme.field) > 0.3:
        fill, accent = theme.text, theme.field if luminance(theme.field) < 0.8 else theme.sunny
    else:
        fill, accent = mix(theme.field, BLACK, 0.55), theme.bright
    heading, words = title_block(job, room, WHITE, accent, top=bool(job.art))
    box = words.inset(-7 * unit)
    board: list[Item] = [
        Shape(Path.rectangle(box), fill, theme.field, (0.5 if job.art else 2.4) * unit, join="miter"),
        Shape(Path.rectangle(box.inset(2.8 * unit)), None, accent, 0.45 * unit, join="miter"),
    ]
    below = stage._replace(top=box.bottom + 3 * unit, bottom=stage.bottom - 3 * unit)
    badge = min(box.right - 2 * unit, area.right - BADGE * unit), box.bottom + (BADGE - 5) * unit
    # On a squat page there is no room under the plate, so the badge moves out beside it.
    if badge[1] > stage.bottom - (BADGE + 1) * unit:
        badge = area.right - BADGE * unit, badge[1]
    if job.art:
        badge = area.right - BADGE * unit, below.bottom - BADGE * unit
    if own_art.fills_front(job.art):
        art = [own_art.cropped_to(job, job.front)]
    else:
        art = [*_backdrop(job, ("square", "circle", "octagon", "hex"), job.front, hidden=box), *on_disc(job, below)]
    return finished(job, art, [*board, *heading], badge)


def slant(job: CoverJob) -> Artwork:
    """A block of colour for the title, cut off at an angle above the maze."""
    unit, theme, front, area = job.unit, job.theme, job.front, job.within(job.wrap.front)
    ink = theme.on(theme.bright)
    room = part_of(area, 0.01, 0.52 if job.is_tall else 0.45).inset(unit, 0)
    heading, words = title_block(job, room, ink, ink, "left", True)
    low, high = words.bottom + 13 * unit, words.bottom + 2 * unit
    edge = [(front.left, low), (front.right, high)]
    block = Path.polyline([(front.left, front.top), *edge, (front.right, front.top)], closed=True)
    view = front._replace(top=high)
    below = area._replace(top=low + 3 * unit, bottom=foot_box(job).top - 3 * unit)
    art = [
        *_backdrop(job, ("square", "circle", "hex"), view, below, angle=math.atan2(high - low, front.width)),
        *on_disc(job, below),
        Shape(Path.polyline(edge), None, theme.field, 3 * unit, "square"),
        Shape(block, theme.bright),
    ]
    badge = area.right - BADGE * unit, high + (BADGE if words.right > area.right - 26 * unit else 3) * unit
    return finished(job, art, heading, badge, theme.text)


def flood(job: CoverJob) -> Artwork:
    """Corridors coloured by their distance from the start, behind a band for the title."""
    unit, theme, front, area = job.unit, job.theme, job.front, job.within(job.wrap.front)
    room = part_of(area, 0.04, 0.4) if job.art else part_of(area, 0.15, 0.56)
    heading, words = title_block(job, room.inset(2 * unit, 0), theme.text, theme.bright)
    strip = front._replace(top=words.top - 5.5 * unit, bottom=words.bottom + 5.5 * unit)
    below = area._replace(top=strip.bottom + 3 * unit, bottom=foot_box(job).top - 3 * unit)
    puzzle = chosen_maze(job, ("square", "hex", "circle", "organic"), _USUAL_CELLS)
    if can_fill(puzzle) and maze_art.can_flood(puzzle.maze):
        colours = theme.walls if len(theme.walls) > 3 else (theme.bright, *theme.walls)
        art = maze_art.flooded(puzzle.maze, maze_art.covering(puzzle.maze, front, _CELL * unit), front, colours)
    else:
        art = _backdrop(job, (), front, below)
    rules = Path.segments([[(strip.left, y), (strip.right, y)] for y in (strip.top, strip.bottom)])
    art += [
        *on_disc(job, below),
        Shape(Path.rectangle(strip), theme.field),
        Shape(rules, None, theme.text, 0.6 * unit),
    ]
    return finished(job, art, heading, (area.right - BADGE * unit, strip.bottom + (BADGE - 2) * unit))


def classic(job: CoverJob) -> Artwork:
    """A whole maze in a ruled frame, like a plate in an old book."""
    unit, theme = job.unit, job.theme
    frame = job.within(job.wrap.front)
    area = frame.inset(6 * unit, 5.5 * unit)
    area = area._replace(bottom=area.bottom - (6 + 6 * bool(job.words.author)) * unit)
    if not job.is_wide:
        heading, words = title_block(job, part_of(area, 0, 0.31), theme.text, theme.bright, top=True)
        stage = area._replace(top=words.bottom + 4 * unit, bottom=area.bottom - 2 * unit)
    else:
        heading, words = title_block(job, area._replace(right=area.centre[0] - 2 * unit), theme.text, theme.bright)
        stage = area._replace(left=area.centre[0] + 2 * unit, bottom=area.bottom - 2 * unit)
    rules = [Path.rectangle(frame), Path.rectangle(frame.inset(1.5 * unit))]
    art: list[Item] = [
        Shape(rule, None, theme.bright, width * unit, join="miter")
        for rule, width in zip(rules, (0.8, 0.3), strict=True)
    ]
    puzzle = chosen_maze(job, ("circle", "hex", "square"), 700)
    radius = min(stage.width, stage.height) / 2
    if job.art:
        art += on_disc(job, stage)
    elif can_fill(puzzle) and puzzle.maze.grid.name != "circle":
        view = stage.inset(2 * unit, 0)
        inside = _maze(
            job, puzzle, maze_art.covering(puzzle.maze, view, 0.7 * _CELL * unit), view, maze_art.downwards(view)
        )
        art += [
            Group(inside, clip=Path.rectangle(view)),
            Shape(Path.rectangle(view), None, theme.bright, 0.8 * unit, join="miter"),
        ]
    else:
        shading = maze_art.outwards(*stage.centre, radius)
        art += _maze(job, puzzle, maze_art.fitting(puzzle.maze, stage), stage, shading, STARTED)
    size = 0.85 * BADGE * unit
    seal = badge_at(job, stage.right - size, stage.bottom - size, size, theme.bright)
    foot = foot_words(job, area._replace(top=area.bottom, bottom=frame.bottom - 3.5 * unit), theme.text, theme.bright)
    return Artwork([], [*art, *heading, *seal, *foot])


def _backdrop(
    job: CoverJob,
    grids: Sequence[str],
    view: Box,
    clear: Box | None = None,
    hidden: Box | None = None,
    angle: float = 0,
) -> list[Item]:
    """A maze that fills the view. One with a shape of its own is shown whole, in `clear` if there is such a place."""
    puzzle = chosen_maze(job, grids, _USUAL_CELLS)
    if can_fill(puzzle) or not clear:
        place = maze_art.covering(puzzle.maze, view, _CELL * job.unit, hidden, angle)
        return _maze(job, puzzle, place, view, maze_art.downwards(view))
    return _maze(job, puzzle, maze_art.fitting(puzzle.maze, clear), view, maze_art.downwards(clear), STARTED)


def _maze(
    job: CoverJob, puzzle: PlacedPuzzle, place: Transform, view: Box, shading: maze_art.Shading, solved: float = 1.0
) -> list[Item]:
    theme, cell = job.theme, scale_of(place)
    items = maze_art.walls(job, puzzle.maze, place, view, theme.walls, shading, 0.3 if solved == 1 else 0.36)
    points, width = maze_art.way(puzzle.maze, place, solved), min(max(0.4 * cell, 0.6 * job.unit), 2 * job.unit)
    items.append(Shape(Path.polyline(points), None, theme.hot, width))
    items.append(Shape(Path.ellipse(points[-1, 0], points[-1, 1], 1.3 * width), theme.hot))
    return [Group(items, clip=Path.rectangle(view.inset(-cell if solved < 1 else 0)))]

"""A children's cover without a story: the book's own mazes on cards, a pencil, and the theme's two figures."""

from dataclasses import replace

import numpy as np

from mazeart.art.figures.model import INK
from mazeart.books.covers import maze_art, own_art
from mazeart.books.covers.designs.figures import large, standing
from mazeart.books.covers.designs.heading import heading, sunburst
from mazeart.books.covers.job import Artwork, CoverJob
from mazeart.books.covers.ornaments import pencil, star, turned
from mazeart.books.covers.samples import thumbnail, varied
from mazeart.books.covers.themes import RED, toned
from mazeart.books.draw.model import PlacedPuzzle
from mazeart.core.errors import InputError
from mazeart.core.units import Box
from mazeart.drawing.colours import WHITE, mix
from mazeart.drawing.paths import Path, placed
from mazeart.drawing.scene import Frame, Item, Page, Shape, bounds
from mazeart.mazes.draw.drawn import draw_maze
from mazeart.mazes.draw.options import DrawOptions
from mazeart.mazes.illustrated.draw import draw_illustrated

# A maze of about so many cells is still one in a thumbnail.
_CELLS = 130
_CONFETTI = "#ffffff", "#ffd92e", "#ff8fb8", "#7ff0d8"


def playful(job: CoverJob) -> Artwork:
    unit, area = job.unit, job.within(job.wrap.front)
    top, words, _ = heading(job)
    stage = area._replace(top=words.bottom + 4.5 * unit, bottom=area.bottom - 6 * unit * bool(job.words.author))
    backdrop = [*sunburst(job, stage.centre[1]), *_confetti(job)]
    icons = job.look.start_icon, job.look.goal_icon
    if own_art.fills_front(job.art):
        return Artwork(backdrop, [own_art.cropped_to(job, job.front), *top], icons)

    main = min(job.entries, key=_unsuitability)
    others = varied([each for each in job.entries if each is not main], 2, [main])
    half = min(0.48 * stage.height, 0.36 * stage.width)
    x, y = stage.centre
    items: list[Item] = []
    for puzzle, way, colour in zip(others, (-1, 1), ("#d81b7a", "#0f8a5f"), strict=False):
        at = x + way * min(0.5 * stage.width - 0.62 * half, (1.35 + 0.35 * job.is_wide) * half), y - 0.08 * half
        items += _card(job, puzzle, Box.square(*at, 0.66 * half), 0.2 * way, colour)
    items += _card(job, main, Box.square(x, y, half), -0.04, toned(job.theme.field, 0.3), True)

    side = min(0.52 * stage.height, 36 * unit)
    room = Box(area.left - 1.5 * unit, area.bottom - side, area.left + 0.85 * side, area.bottom + unit)
    if job.art:
        room = room._replace(top=room.bottom - 1.4 * side, right=room.left + 1.3 * side)
    figure, most = own_art.cut_out(job, room) if job.art else (large(icons[0]), room.height)
    goal = Box(area.right - 0.62 * side, area.bottom - 0.62 * side, area.right + unit, area.bottom + unit)
    for each in (standing(figure, room, 0, most=most), standing(large(icons[1]), goal, 1)):
        items += each.drawn(0.55 * unit, 0.8 * unit)
    return Artwork(backdrop, [*items, *top], icons)


def _unsuitability(puzzle: PlacedPuzzle) -> float:
    grid = puzzle.maze.grid
    width, height = grid.extent
    odd = abs(np.log(grid.cell_count / _CELLS)) + abs(np.log(width / height))
    odd += 0.6 * (grid.name not in ("square", "circle"))
    return float(odd + 3 * bool(puzzle.illustration) - 0.7 * bool(grid.likeness) - 0.7 * bool(puzzle.maze.rule))


def _card(
    job: CoverJob, puzzle: PlacedPuzzle, box: Box, tilt: float, colour: str, is_begun: bool = False
) -> list[Item]:
    """One that `is_begun` has a pencil half way through it."""
    unit, theme, maze = job.unit, job.theme, puzzle.maze
    is_round = maze.grid.name == "circle" and maze_art.is_whole(puzzle) and not maze.rule
    aspect = min(max(maze.grid.extent[0] / maze.grid.extent[1], 0.8), 1.0 + 0.35 * job.is_wide)
    box = box.inset((1 - aspect) * box.width / 2, 0)
    card = Path.rectangle(box, box.width if is_round else 3.5 * unit)
    items: list[Item] = [
        Shape(card.transformed(placed(0.5 * unit, 1.2 * unit)), theme.deep, theme.deep, 0.8 * unit),
        Shape(card, WHITE, theme.deep, 0.8 * unit),
    ]
    inside = box.inset(0.06 * box.width)
    colours = {"wall": colour, "thick_wall": colour, "background": WHITE, "floor": WHITE, "text": INK}
    look = job.look.model_copy(update=colours | {"wall_weight": 2.0})
    options = replace(puzzle.options, look=look, style="rounded", markers="none", solution=False, wall_width=None)
    point, place = (box.right - 0.06 * box.width, box.centre[1]), maze_art.fitting(maze, inside)
    is_plain = not (maze.rule or puzzle.letters or puzzle.illustration)
    photo = [] if is_plain else [thumbnail(_legibly(puzzle, options), inside, tilt)]
    if is_plain and maze.grid.likeness:
        figure = draw_maze(maze, inside, options)
        items, place = items + figure.items, figure.transform
    elif is_plain:
        items += maze_art.walls(job, maze, place, box, [colour], maze_art.downwards(box), 0.22)
    if is_begun and is_plain:
        points = maze_art.way(maze, place, 0.5)
        items.append(Shape(Path.polyline(points), None, RED, min(max(0.3 * place[0], 0.6 * unit), 1.8 * unit)))
        point = points[-1][0], points[-1][1]
    # It leans whichever way keeps it off the title.
    angle = -0.65 if point[1] > box.top + 0.33 * box.height else 0.6
    angle -= 0.35 * np.sign(-angle) * (point[0] > box.right - 0.2 * box.width)
    held = [pencil(*point, 0.46 * box.height, angle, theme.sunny, theme.deep, 0.5 * unit)] if is_begun else []
    return [turned(items, *box.centre, tilt), *photo, turned(held, *box.centre, tilt)]


def _legibly(puzzle: PlacedPuzzle, options: DrawOptions) -> Page:
    """A card's thick walls give way to the page's own, where they would leave its labels no room."""
    try:
        return _as_on_its_page(puzzle, options)
    except InputError:
        own = puzzle.options
        look = options.look.model_copy(update={"wall_weight": own.look.wall_weight})
        return _as_on_its_page(puzzle, replace(options, look=look, style=own.style, wall_width=own.wall_width))


def _as_on_its_page(puzzle: PlacedPuzzle, options: DrawOptions) -> Page:
    """Drawn at a card's size, its labels would be under 7 pt."""
    if picture := puzzle.illustration:
        layers = draw_illustrated(puzzle.maze, picture, picture.stage.box, options, "", "", puzzle.letters)
        drawn = [item for layer in layers.values() for item in layer]
    else:
        drawn = draw_maze(puzzle.maze, puzzle.room, options, puzzle.letters).items
    ink = bounds(drawn) or puzzle.room
    return Page(replace(Frame.whole(ink.right, ink.bottom), trim=ink.inset(-0.5)), drawn)


def _confetti(job: CoverJob) -> list[Item]:
    unit, bleed, rng = job.unit, job.wrap.frame.bleed, job.rng("confetti")
    step, items = 17 * unit, []
    for top in np.arange(bleed.top, bleed.bottom, step).tolist():
        for left in np.arange(bleed.left, bleed.right, step).tolist():
            x, y = left + rng.uniform(0.1, 0.9) * step, top + rng.uniform(0.1, 0.9) * step
            size = rng.uniform(1.2, 2.6) * unit
            colour = mix(rng.choice(list(_CONFETTI)), job.theme.field, 0.1)
            shape = star(x, y, size) if rng.below(3) else Path.ellipse(x, y, 0.45 * size)
            if abs(x - job.wrap.spine.centre[0]) > job.wrap.spine.width / 2 + size:
                items.append(turned([Shape(shape, colour, colour, 0.25 * size)], x, y, rng.uniform(0, 1.2)))
    return items

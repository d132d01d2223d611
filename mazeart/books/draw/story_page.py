"""Illustrated puzzles, and their answers, in a page's slots."""

from collections.abc import Sequence
from dataclasses import replace

from mazeart.art.figures.model import INK
from mazeart.books.draw.grid import PageGrid
from mazeart.books.draw.model import BookStyle, PlacedPuzzle, is_dark
from mazeart.books.place import blaming_row
from mazeart.core.errors import InputError
from mazeart.core.units import Box
from mazeart.drawing.colours import WHITE
from mazeart.drawing.paths import Path
from mazeart.drawing.scene import Frame, Item, Shape
from mazeart.drawing.text.lettering import LEAST_TYPE
from mazeart.mazes.draw.drawn import Layers
from mazeart.mazes.illustrated.answer import draw_answer
from mazeart.mazes.illustrated.draw import draw_illustrated, sign_for, stage_on
from mazeart.mazes.illustrated.heading import draw_heading
from mazeart.mazes.illustrated.model import Illustration
from mazeart.mazes.model import Maze
from mazeart.themes.maze import MazeLook

# The square millimetres for each letter with which a heading is sure to fit, and need not be tried.
_AMPLE = 5 * LEAST_TYPE**2


def pictures(puzzles: Sequence[PlacedPuzzle], frame: Frame, grid: PageGrid, book: BookStyle) -> tuple[Layers, ...]:
    """Of those that are scenes. With bleed, a page's only landscape runs to its edges, and words stand on strips."""
    first = puzzles[0].illustration
    bleed = frame.bleed if frame.bleed != frame.trim and len(grid.slots) == 1 and first and first.land else None
    drawn: list[Layers] = []
    for each, slot in zip(puzzles, grid.slots, strict=False):
        if not each.illustration:
            continue
        words = each.title, each.instruction
        drawn += [] if each.illustration.land else [_paper(slot.maze, book.look)]
        with blaming_row(each.row):
            box = each.box_in(slot)
            drawn.append(draw_illustrated(each.maze, each.illustration, box, each.options, *words, each.letters, bleed))
    strips: list[Item] = [
        Shape(Path.rectangle(box, 4.4 * grid.scale), book.look.background, INK, 0.5 * grid.scale)
        for box in (grid.name_line.inset(-2.5 * grid.scale, 0), grid.footer.inset(-2.5 * grid.scale, -0.8 * grid.scale))
        if bleed and box.height
    ]
    return {"paper": []}, *drawn, {"strips": strips}


def _paper(box: Box, look: MazeLook) -> Layers:
    """With no landscape behind them, a picture's dark lines would be lost on a dark page."""
    return {"paper": [Shape(Path.rectangle(box, 0.02 * box.width), WHITE)] if is_dark(look) else []}


def instruction_fits(maze: Maze, picture: Illustration, words: tuple[str, str], box: Box, book: BookStyle) -> bool:
    """Whether its title and its instruction can both be printed, with the picture in this box."""
    if not (telling := picture.telling):
        return True
    heading = Box(*(stage_on(picture.stage, box)[0] * side for side in picture.stage.heading))
    if _AMPLE * sum(map(len, words)) < heading.width * heading.height:
        return True
    faces = book.typeface or telling.title_font, book.typeface or telling.instruction_font
    try:
        draw_heading(*words, heading, telling.title_colour, *faces, sign_for(maze, False))
    except InputError:
        return False
    return True


def answer(puzzle: PlacedPuzzle, box: Box) -> tuple[Layers, Box]:
    assert puzzle.illustration
    layers, taken = draw_answer(puzzle.maze, puzzle.illustration, box, replace(puzzle.options, style="line"))
    return _paper(taken.inset(-0.015 * box.width), puzzle.options.look) | layers, taken

"""The answers on a page: each solution, and what is stated under it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from mazeart.books.draw.grid import PageSlot
from mazeart.books.draw.model import BookStyle, PlacedPuzzle
from mazeart.books.draw.statement import statement
from mazeart.core.units import Box
from mazeart.drawing.paths import apply
from mazeart.drawing.scene import Item, bounds
from mazeart.mazes.draw.drawn import DrawnMaze, Layers, draw_maze
from mazeart.mazes.draw.letters import LEAST_LETTER_CELL
from mazeart.mazes.draw.placing import Extent, cell_to_fit
from mazeart.mazes.puzzles.listed_numbers import label_width
from mazeart.mazes.puzzles.wording import answer_of

# In narrower corridors, thick or wavering walls would hide an answer's line.
_LEAST_STYLED_CELL = 2.8


def draw_answers(
    puzzles: Sequence[PlacedPuzzle], slots: Sequence[PageSlot], book: BookStyle, scale: float
) -> tuple[Sequence[Layers], list[Box], list[Item]]:
    """Their pictures, the boxes of their captions, and what is stated under them."""
    # They share a page, whatever look their own pages have.
    puzzles = [replace(each, options=replace(each.options, look=book.look)) for each in puzzles]
    stated = [
        statement(answer_of(each.maze, each.word, book.lang), slot.maze, 3.6 * scale, book.typeface)
        for each, slot in zip(puzzles, slots, strict=True)
    ]
    room = max(each.height for each in stated)
    slots = [PageSlot(slot.caption, slot.maze._replace(bottom=slot.maze.bottom - room)) for slot in slots]
    layers, inks = zip(*map(_answer, puzzles, slots), strict=True)
    words = [item for each, ink in zip(stated, inks, strict=True) for item in each.drawn(book.look.text, ink.bottom)]
    return layers, list(_lowered_captions(slots, [ink[:2] for ink in inks], scale)), words


def _answer(puzzle: PlacedPuzzle, slot: PageSlot) -> tuple[Layers, Box]:
    """Also gives the part of the slot that it takes."""
    if puzzle.illustration:
        from mazeart.books.draw import story_page

        return story_page.answer(puzzle, _answer_box(slot.maze))
    figure = _answer_figure(puzzle, slot)
    if puzzle.maze.rule and puzzle.maze.rule.starts:
        return figure.layers, bounds(figure.items) or slot.maze
    return figure.layers, Box(*apply(figure.transform, [(0, 0), puzzle.maze.grid.extent]).ravel().tolist())


def _lowered_captions(slots: Sequence[PageSlot], corners: Sequence[Sequence[float]], scale: float) -> Iterator[Box]:
    """With no markers to leave room for, a row's captions come down to its tallest maze, and in to their own."""
    for slot, (left, _) in zip(slots, corners, strict=True):
        tops = [top for other, (_, top) in zip(slots, corners, strict=True) if other.maze.top == slot.maze.top]
        drop = max(0.0, min(tops) - slot.maze.top - 3 * scale)
        caption = slot.caption.inset(min(max(left - slot.maze.left - 2 * scale, 0), slot.maze.width / 4), 0)
        yield caption._replace(top=caption.top + drop, bottom=caption.bottom + drop)


def _answer_box(box: Box) -> Box:
    return box.inset(0.02 * box.width, 0.04 * box.height)


def answer_cell(extent: Extent, box: Box) -> float:
    """The width of a corridor in an answer that has this box."""
    return cell_to_fit(extent, _answer_box(box), _answer_box(box))


def _answer_figure(puzzle: PlacedPuzzle, slot: PageSlot) -> DrawnMaze:
    cell = min(answer_cell(puzzle.maze.grid.extent, slot.maze), puzzle.cell or math.inf)
    style = puzzle.options.style if cell >= _LEAST_STYLED_CELL or puzzle.options.style == "rounded" else "line"
    options = replace(puzzle.options, solution=True, answer_key=True, markers="none", style=style)
    # Walls as thick as the puzzle's would fill a small answer.
    options = replace(options, wall_width=None, exact_walls=False, corridor=0.0)
    letters = puzzle.letters if cell >= LEAST_LETTER_CELL * label_width(puzzle.letters.values()) else None
    return draw_maze(puzzle.maze, _answer_box(slot.maze), options, letters, puzzle.cell)

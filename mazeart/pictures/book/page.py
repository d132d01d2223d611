"""One page of puzzles or of answers."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from mazeart.assets import Asset
from mazeart.books.pagination import Leaf
from mazeart.colours import WHITE, most_legible
from mazeart.errors import InputError, quoted
from mazeart.mazes.model import Maze
from mazeart.paths import Path, placed
from mazeart.pictures.book.grid import PageGrid, Slot
from mazeart.pictures.book.words import WORDS
from mazeart.pictures.maze.figure import Figure, draw_maze, layered
from mazeart.pictures.maze.letters import LEAST_LETTER_CELL
from mazeart.pictures.maze.manner import Manner
from mazeart.scene import Frame, Item, Page, Shape, Symbol, Use
from mazeart.text.fonts import BOLD, REGULAR
from mazeart.text.lettering import LEAST_TYPE, lettering, size_to_fit
from mazeart.text.shaping import shape
from mazeart.themes.maze import MazeLook
from mazeart.units import Box

_LEVELS = 5


@dataclass(frozen=True)
class Entry:
    """A puzzle as the book shows it."""

    number: int
    maze: Maze
    letters: Mapping[int, str]
    manner: Manner
    cell: float | None
    level: int | None
    name: str
    page: int
    answer_page: int | None


@dataclass(frozen=True)
class Dress:
    """What all pages share."""

    look: MazeLook
    typeface: Asset | None
    lang: str
    title: str
    name_line: bool

    def write(
        self,
        text: str,
        box: Box,
        largest: float,
        colour: str,
        anchor: Literal["start", "middle", "end"] = "middle",
        weight: int = BOLD,
    ) -> Item:
        """One line, shrunk to the box's width if need be."""
        size = size_to_fit(text, box.width, max(largest, LEAST_TYPE), weight, self.typeface)
        if size < LEAST_TYPE:
            raise InputError(f"{quoted(text)} is too long for its place; shorten it, or use a bigger --paper.")
        x = {"start": box.left, "middle": box.centre[0], "end": box.right}[anchor]
        return lettering(text, x, box.centre[1], size, colour, anchor=anchor, weight=weight, typeface=self.typeface)

    def width_of(self, text: str, size: float, weight: int = BOLD) -> float:
        return shape(text, weight, self.typeface).width * max(size, LEAST_TYPE)


def puzzle_figure(entry: Entry, slot: Slot) -> Figure:
    return draw_maze(entry.maze, slot.maze, entry.manner, entry.letters, entry.cell)


def draw_leaf(leaf: Leaf, entries: Sequence[Entry], frame: Frame, grid: PageGrid, dress: Dress) -> Page:
    answers = leaf.role == "answers"
    figures = [(_answer_figure if answers else puzzle_figure)(*each) for each in zip(entries, grid.slots, strict=False)]
    words = _heading(grid, dress, answers) + _footer(leaf, entries, grid, dress)
    named_above = not answers and dress.name_line and leaf.slots == 1
    if dress.name_line and not answers:
        words += _name_line(grid, dress, entries[0].name if named_above else "")
    placed_mazes = list(zip(grid.slots, figures, strict=False))
    for entry, slot in zip(entries, grid.slots, strict=False):
        # Without markers to make room for, a row's captions come down to its tallest maze.
        top = min(figure.transform[5] for other, figure in placed_mazes if other.maze.top == slot.maze.top)
        drop = max(0.0, top - slot.maze.top - 3 * grid.scale) if answers else 0.0
        caption = slot.caption._replace(top=slot.caption.top + drop, bottom=slot.caption.bottom + drop)
        words += _caption(entry, caption, dress, "" if named_above else entry.name, answers)

    paper = dress.look.background
    bleeds = frame.bleed != frame.trim
    # Without bleed no printer reaches the edge, so a coloured page is a panel.
    panel: list[Item] = [] if bleeds or paper == WHITE else [Shape(Path.rectangle(frame.safe, 4 * grid.scale), paper)]
    items = layered([{"panel": panel}, *(figure.layers for figure in figures), {"words": words}])
    return Page(frame, items, paper if bleeds and paper != WHITE else None)


def _answer_figure(entry: Entry, slot: Slot) -> Figure:
    manner = replace(entry.manner, solution=True, markers="none")
    across, down = entry.maze.grid.extent
    box = slot.maze.inset(0.02 * slot.maze.width, 0.04 * slot.maze.height)
    legible = min(box.width / (across + 1), box.height / (down + 1), entry.cell or math.inf) >= LEAST_LETTER_CELL
    return draw_maze(entry.maze, box, manner, entry.letters if legible else None, entry.cell)


def _heading(grid: PageGrid, dress: Dress, answers: bool) -> list[Item]:
    text = WORDS[dress.lang]["answers"] if answers else dress.title
    size = grid.heading.height * (0.62 if dress.name_line or answers else 0.5)
    return [dress.write(text, grid.heading, size, dress.look.title)] if text else []


def _name_line(grid: PageGrid, dress: Dress, name: str) -> list[Item]:
    line, size, ink = grid.name_line.inset(grid.scale, 1.5 * grid.scale), 3.8 * grid.scale, dress.look.text
    divide = line.left + 0.64 * line.width
    items: list[Item] = []
    for word, box in (("name", line._replace(right=divide - 5 * grid.scale)), ("date", line._replace(left=divide))):
        label = WORDS[dress.lang][word]
        blank = box._replace(left=box.left + dress.width_of(label, size, REGULAR) + 2 * grid.scale)
        y = box.centre[1] + 0.75 * size
        items += [
            dress.write(label, box, size, ink, "start", REGULAR),
            Shape(Path.polyline([(blank.left, y), (blank.right, y)]), stroke=ink, width=0.3),
        ]
        if word == "name" and name:
            written = blank._replace(bottom=blank.bottom - 2 * grid.scale).inset(2 * grid.scale, 0)
            items.append(dress.write(name, written, 6 * grid.scale, ink, "start"))
    return items


def _footer(leaf: Leaf, entries: Sequence[Entry], grid: PageGrid, dress: Dress) -> list[Item]:
    box, ink = grid.footer, dress.look.text
    items = [dress.write(str(leaf.number), box, 3.4 * grid.scale, ink, weight=REGULAR)]
    if leaf.role == "puzzles" and not dress.name_line and entries[0].answer_page:
        first, last = entries[0].answer_page, entries[-1].answer_page
        pointer = WORDS[dress.lang]["answer"].format(page=first if first == last else f"{first}–{last}")
        items.append(dress.write(pointer, box.inset(grid.scale, 0), 2.8 * grid.scale, ink, "end", REGULAR))
    return items


def _caption(entry: Entry, box: Box, dress: Dress, name: str, answer: bool) -> list[Item]:
    """The puzzle's number on a badge, then its pupil, and at the far end its level or its page."""
    look, box = dress.look, box.inset(0.012 * box.width, 0.06 * box.height)
    size, number = max(0.58 * box.height, LEAST_TYPE), str(entry.number)
    badge = box._replace(right=box.left + max(box.height, dress.width_of(number, size) + 0.5 * box.height))
    items = [
        Shape(Path.rectangle(badge, box.height / 2), look.title),
        dress.write(number, badge, size, most_legible(look.title, WHITE, look.background)),
    ]
    rest = box._replace(left=badge.right + 0.3 * box.height)
    if answer:
        page = WORDS[dress.lang]["page"].format(page=entry.page)
        items.append(dress.write(page, rest, 0.8 * size, look.text, "end", REGULAR))
        rest = rest._replace(right=rest.right - dress.width_of(page, 0.8 * size, REGULAR) - 0.3 * box.height)
    elif entry.level:
        side = 0.62 * box.height
        rest = rest._replace(right=rest.right - 1.1 * side * _LEVELS)
        items += stars(entry.level, rest.right + 0.55 * side * _LEVELS, box.centre[1], side, look.title)
    return [*items, dress.write(name, rest, 0.9 * size, look.text, "start")] if name else items


def stars(level: int, x: float, y: float, side: float, colour: str) -> list[Item]:
    """A row of five centred on x, y, with `level` of them filled."""
    return [
        Use(_star(colour, place < level), placed(x + 1.1 * side * (place - (_LEVELS - 1) / 2), y, side))
        for place in range(_LEVELS)
    ]


@lru_cache(maxsize=64)
def _star(colour: str, filled: bool) -> Symbol:
    turns = [(0.21 if corner % 2 else 0.46, corner * math.pi / 5) for corner in range(10)]
    corners = [(radius * math.sin(angle), 0.04 - radius * math.cos(angle)) for radius, angle in turns]
    return Symbol([Shape(Path.polyline(corners, closed=True), colour if filled else None, colour, 0.07)])

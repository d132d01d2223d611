"""A quiz: each question on a bold plate, with an arrow from it to each of its answers."""

from itertools import product
from math import ceil
from typing import NamedTuple

import numpy as np

from mazeart.core.errors import InputError
from mazeart.core.units import Box
from mazeart.drawing.colours import mix
from mazeart.drawing.paths import Path, placed
from mazeart.drawing.scene import Group, Item, Shape, Use
from mazeart.drawing.text.fitting import Block
from mazeart.drawing.text.lettering import LEAST_TYPE
from mazeart.mazes.draw.drawn import Layers
from mazeart.mazes.draw.rules import RuleCanvas
from mazeart.mazes.draw.rules.shading import outline_of_cells
from mazeart.mazes.puzzles.quiz.room import LEAST_PICTURE, NARROWEST, PLATE, TEXT_SHARE, least_plate, settings, span
from mazeart.mazes.puzzles.quiz.sums import as_printed
from mazeart.mazes.puzzles.request import LEAST_LABEL
from mazeart.mazes.rule import Question

_PAPER, _INK = "#ffffff", "#1d1d24"
# Dark ink reads on these in any theme, and they are deep enough to show in grey.
_QUESTION, _RIGHT = "#ffd76e", "#a9e3a4"
_SLACK, _WORDS_AND_GAP = 1.001, TEXT_SHARE + 0.04
_WIDTHS = (1.0, 0.92, 0.85, NARROWEST)
# In cells.
_LARGEST_TYPE, _LEAST_BADGE, _BOLD, _THIN, _ARROW = 0.32, 0.27, 0.036, 0.016, 0.27


class _Plate(NamedTuple):
    at: complex
    across: float
    down: float
    """From its middle to its edges, in millimetres."""
    corner: float

    def path(self) -> Path:
        x, y = self.at.real, self.at.imag
        return Path.rectangle(Box(x - self.across, y - self.down, x + self.across, y + self.down), self.corner)

    def reach(self, heading: complex) -> float:
        """How far it extends that way."""
        flat = abs(heading.real) * (self.across - self.corner) + abs(heading.imag) * (self.down - self.corner)
        return flat + self.corner


def draw(canvas: RuleCanvas) -> Layers:
    signs = _Signs(canvas)
    layers: Layers = {"shading": _unused_cells(canvas)}
    return layers | {"questions": signs.items() if signs.are_legible() else signs.dots()}


class _Signs:
    def __init__(self, canvas: RuleCanvas) -> None:
        self.canvas, self.rule = canvas, canvas.rule
        self.is_square, self.is_sums = canvas.geometry.grid.name == "square", bool(self.rule.terms.operation)
        # A printer measures narrowed type as smaller.
        self.least = LEAST_TYPE / NARROWEST**0.5 if canvas.options.answer_key else LEAST_LABEL
        self.texts = {
            each.cell: as_printed(self.rule.terms.operation, each.text, canvas.options.lang)
            for each in self.rule.questions
        }
        self.texts |= {way.to: way.label for question in self.rule.questions for way in question.ways}
        cells = np.array(list(self.texts), np.int32)
        clearances = np.full(len(cells), 0.5) if self.is_square else canvas.geometry.clearances(cells)
        rooms = 2 * PLATE * canvas.transform[0] * clearances
        self.cell = 2 * canvas.transform[0] * float(max(clearances, default=0.5))
        """The width of a roomy one."""
        if canvas.work.inside != "pipe":
            # A road widens into its plates. A wall stays clear of them, or at least of their words.
            free, needs = canvas.free_radii(cells), [_SLACK * self._need(text) for text in self.texts.values()]
            rooms = np.minimum(rooms, np.clip(needs, free - _BOLD * self.cell, free / _WORDS_AND_GAP))
        self.rooms = dict(zip(self.texts, rooms.tolist(), strict=True))
        self.centres = dict(zip(self.texts, canvas.centres(cells).tolist(), strict=True))
        look = canvas.options.look
        self.tint, self.lit, self.ink = (_PAPER, _PAPER, "#000000") if look.in_outline else (_QUESTION, _RIGHT, _INK)
        # On a dark floor, dark arrows would vanish.
        self.arrow = look.text

    def _need(self, text: str) -> float:
        plate = LEAST_PICTURE / 2 if text in self.rule.art else least_plate(text, self.is_square, self.is_sums)
        return plate * self.least / LEAST_LABEL

    def are_legible(self) -> bool:
        """A key does without words that would be too small. A worksheet cannot."""
        needs = [(self._need(text) / max(self.rooms[cell], 0.01), text) for cell, text in self.texts.items()]
        need, text = max(needs, default=(0.0, ""))
        if need > 1 and not self.canvas.options.answer_key:
            cell = self.canvas.transform[0]
            raise InputError("quiz.cells_too_small", "quiz", text=text, least=ceil(need * cell), cell=round(cell, 1))
        return need <= 1

    def dots(self) -> list[Item]:
        spots = [self.centres[question.cell] for question in self.rule.questions]
        path = Path.join(Path.ellipse(at.real, at.imag, 0.24 * self.cell) for at in spots)
        return [Shape(path, self.tint, self.ink, _BOLD * self.cell)]

    def items(self) -> list[Item]:
        items: list[Item] = []
        passed = set(self.rule.solution) if self.canvas.options.solution else set()
        # Sums look tidier in one size.
        sums = [self._set(each.cell, self.cell)[1] for each in self.rule.questions if self.is_sums]
        for question in self.rule.questions:
            room = self.rooms[question.cell]
            plate = _Plate(self.centres[question.cell], room, room, 0.3 * room if self.is_square else room)
            content, _, _ = self._content(question.cell, min(sums, default=self.cell))
            for way in question.ways:
                answer, across, down = self._content(way.to, self._answer_size(question))
                badge = self._badge(way.to, across, down)
                is_lit = question.cell in passed and way.label == question.answer
                items += [self._edged(badge, self.lit if is_lit else _PAPER, 1.6 * _BOLD if is_lit else _THIN), *answer]
                items.append(self._arrow(plate, badge))
            items += [self._edged(plate, self.tint, _BOLD), *content]
        return items

    def _answer_size(self, question: Question) -> float:
        """One for all its answers, so that none stands out."""
        sizes = [self._set(way.to, self.cell)[1] for way in question.ways if way.label not in self.rule.art]
        return min(sizes, default=self.cell)

    def _edged(self, plate: _Plate, fill: str, line: float) -> Shape:
        return Shape(plate.path(), fill, self.ink, line * self.cell)

    def _set(self, cell: int, largest: float) -> tuple[Block, float, float]:
        """Its lines, its em, and how far it is narrowed. It takes as few lines as keep it nearly at its largest."""
        width, largest = 2 * TEXT_SHARE * self.rooms[cell], min(largest, max(_LARGEST_TYPE * self.cell, self.least))
        blocks = settings(self.texts[cell], self.is_sums)
        whole = [block for block in blocks if block.quality == max(each.quality for each in blocks)]
        for choice, narrowed in product((whole, blocks), _WIDTHS):
            sizes = [min(largest, width / span(block, self.is_square, narrowed)) for block in choice]
            if max(sizes) >= self.least:
                break
        enough = min(max(sizes), max(self.least, 0.8 * max(sizes)))
        return next((block, size, narrowed) for block, size in zip(choice, sizes, strict=True) if size >= enough)

    def _content(self, cell: int, largest: float) -> tuple[list[Item], float, float]:
        """With half its width and half its height."""
        at, text = self.centres[cell], self.texts[cell]
        if text in self.rule.art:
            from mazeart.art.icons import icon_symbol

            fills_a_square = self.is_square and any(question.cell == cell for question in self.rule.questions)
            look, side = self.canvas.options.look, (1.6 if fills_a_square else 1.35) * self.rooms[cell]
            symbol = icon_symbol(self.rule.art[text], self.ink, coloured=not look.in_outline)
            return [Use(symbol, placed(at.real, at.imag, side))], side / 2, side / 2
        block, size, narrowed = self._set(cell, largest)
        letters = [run.drawn(self.ink) for run in block.set(0, 0, size)]
        words = Group(letters, (narrowed, 0, 0, 1, at.real, at.imag))
        return [words], narrowed * size * block.width / 2, size * block.height / 2

    def _badge(self, cell: int, across: float, down: float) -> _Plate:
        """Round where its content allows, so that it is never taken for a question."""
        at, room, margin = self.centres[cell], self.rooms[cell], 0.06 * self.cell
        radius = max(abs(complex(across, 0.7 * down)) + margin / 2, min(_LEAST_BADGE * self.cell, room))
        if radius <= 0.85 * room or not self.is_square or self.texts[cell] in self.rule.art:
            return _Plate(at, *[min(radius, room)] * 3)
        across, down = min(across + 1.5 * margin, room), min(down + margin, room)
        return _Plate(at, across, down, min(across, down, 0.2 * self.cell))

    def _arrow(self, plate: _Plate, badge: _Plate) -> Shape:
        """It grows out of the question and touches the answer, so that the two read as one sign."""
        heading = (badge.at - plate.at) / abs(badge.at - plate.at)
        root, tip = plate.at + heading * 0.9 * plate.reach(heading), badge.at - heading * badge.reach(heading)
        length = min(_ARROW * self.cell * 0.7, 0.8 * abs(tip - root))
        neck, shaft, barb = tip - heading * length, 0.05j * self.cell * heading, 0.14j * self.cell * heading
        corners = [root + shaft, neck + shaft, neck + barb, tip, neck - barb, neck - shaft, root - shaft]
        return Shape(Path.polyline([(each.real, each.imag) for each in corners], closed=True), self.arrow)


def _unused_cells(canvas: RuleCanvas) -> list[Item]:
    """Between walls, a cell that no corridor enters is shaded, so that nobody looks for its door."""
    geometry, options = canvas.geometry, canvas.options
    unused = np.bincount(geometry.maze.passages.ravel(), minlength=geometry.grid.cell_count) == 0
    # Rounded walls cut the corners of their cells, and the shade would spill over them.
    if canvas.work.inside == "pipe" or options.style == "rounded" or options.look.in_outline or not unused.any():
        return []
    path = outline_of_cells(geometry, unused)
    # A scene has no background of its own, and its ground shows there.
    shade = mix(options.floor, options.look.wall, 0.2) if options.look.background else options.look.ground
    return [Group([Shape(path, shade)], canvas.transform)]

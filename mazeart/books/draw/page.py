"""One page of puzzles or of answers."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TYPE_CHECKING, Literal

from mazeart.books.draw.grid import FOOTER_SIDES, PageGrid, Slot
from mazeart.books.draw.statement import statement, within
from mazeart.books.pagination import Leaf
from mazeart.books.place import RowSource, blaming_row
from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.core.units import Box
from mazeart.drawing.colours import BLACK, WHITE, luminance, most_legible
from mazeart.drawing.paths import Path, apply, placed
from mazeart.drawing.scene import Frame, Item, Page, Shape, Symbol, Use, bounds
from mazeart.drawing.text.faces import Typeface
from mazeart.drawing.text.fonts import BOLD, REGULAR
from mazeart.drawing.text.lettering import LEAST_TYPE, lettering, size_to_fit
from mazeart.drawing.text.shaping import shape
from mazeart.mazes.draw.drawn import DrawnMaze, Layers, draw_maze, layered
from mazeart.mazes.draw.letters import LEAST_LETTER_CELL
from mazeart.mazes.draw.options import DrawOptions
from mazeart.mazes.draw.page import draw_instruction, draw_motifs, draw_title, rounded_panel
from mazeart.mazes.draw.placing import Extent, cell_to_fit, with_blanks
from mazeart.mazes.model import Maze
from mazeart.mazes.puzzles.alphabets import label_width
from mazeart.mazes.puzzles.wording import answer_of
from mazeart.themes.maze import MazeLook
from mazeart.words import Phrase

if TYPE_CHECKING:
    from mazeart.mazes.illustrated.model import Illustration

_LEVELS = 5
_BORDER = 1.6
_FAINT = "#c0c0c0"
# In narrower corridors, thick or wavering walls would hide an answer's line.
_LEAST_STYLED_CELL = 2.8


@dataclass(frozen=True, eq=False)
class PlacedPuzzle:
    """A puzzle as the book shows it."""

    number: int
    maze: Maze
    letters: Mapping[int, str]
    options: DrawOptions
    cell: float | None
    level: int | None
    name: str
    page: int
    answer_page: int | None
    title: str
    instruction: str
    illustration: "Illustration | None"
    room: Box
    """As large as its place on its page."""
    word: str
    blanks: str
    """The word again, if it is to be written down."""
    chapter: str = ""
    """The name of the one that begins with it."""
    row: RowSource | None = None

    def box_in(self, slot: Slot) -> Box:
        """What the blanks of its word leave of the slot."""
        return with_blanks(slot.maze, self.blanks)[0]

    def answer(self, lang: str) -> str:
        """What its key states."""
        return answer_of(self.maze, self.word, lang)


@dataclass(frozen=True)
class BookStyle:
    """What all pages share."""

    look: MazeLook
    typeface: Asset | None
    lang: str
    title: str
    name_line: bool
    title_face: Typeface = None
    instruction_face: Typeface = None
    """Without these two, `typeface`."""
    ink: str = "colour"

    @property
    def faint(self) -> str:
        """For a pattern. Outline has no grey."""
        return BLACK if self.ink == "outline" else _FAINT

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
            raise InputError("printing.text_too_long", text=text)
        x = {"start": box.left, "middle": box.centre[0], "end": box.right}[anchor]
        return lettering(text, x, box.centre[1], size, colour, anchor=anchor, weight=weight, typeface=self.typeface)

    def width_of(self, text: str, size: float, weight: int = BOLD) -> float:
        return shape(text, weight, self.typeface).width * max(size, LEAST_TYPE)


def puzzle_figure(puzzle: PlacedPuzzle, slot: Slot) -> DrawnMaze:
    return draw_maze(puzzle.maze, puzzle.box_in(slot), puzzle.options, puzzle.letters, puzzle.cell)


def draw_leaf(leaf: Leaf, puzzles: Sequence[PlacedPuzzle], frame: Frame, grid: PageGrid, book: BookStyle) -> Page:
    answers = leaf.role == "answers"
    slots = grid.slots[: len(puzzles)]
    words = (
        _heading(grid, book, puzzles[0].title if leaf.slots == 1 else book.title, answers)
        if grid.heading.height
        else []
    )
    words += _footer(leaf, puzzles, grid, book)
    background, panel = backdrop(frame, book.look, grid.scale)
    motifs: list[Item] = []
    captions = [slot.caption for slot in slots]
    layers: Sequence[Layers]
    if answers:
        layers, captions, stated = _answers(puzzles, slots, book, grid.scale)
        words += stated
    else:
        plain = [(each, slot) for each, slot in zip(puzzles, slots, strict=True) if not each.illustration]
        figures = [puzzle_figure(*both) for both in plain]
        layers = [figure.layers for figure in figures]
        motifs = [item for both, figure in zip(plain, figures, strict=True) for item in _motifs(*both, figure, grid)]
        words += [item for both in plain for item in _own_line(*both, book, grid.scale)]
        if len(plain) < len(puzzles):
            from mazeart.books.draw import story_page

            layers = [*story_page.pictures(puzzles, frame, grid, book), *layers]
        if leaf.slots == 1 and not (plain or puzzles[0].name):
            # In the footer, the stars keep close to the number.
            captions = [box._replace(right=box.left + 5 * box.height) for box in captions]
    if grid.instruction.height:
        words += draw_instruction(puzzles[0].instruction, grid.instruction, puzzles[0].options, grid.scale)
    named_above = not answers and book.name_line and leaf.slots == 1
    if book.name_line and not answers:
        words += _name_line(grid, book, puzzles[0].name if named_above else "")
    for puzzle, caption, slot in zip(puzzles, captions, slots, strict=True):
        box = caption._replace(left=slot.caption.left, right=slot.caption.right) if puzzle.name else caption
        is_unheaded = leaf.slots > 1 and not (answers or puzzle.illustration or puzzle.title == book.title)
        label = "  ·  ".join(filter(None, (puzzle.name * (not named_above), puzzle.title * is_unheaded)))
        with blaming_row(puzzle.row if leaf.slots > 1 else None):
            words += _caption(puzzle, box, book, label, answers)
    blanks = [] if answers else [item for both in zip(puzzles, slots, strict=True) for item in _blanks(*both)]
    # Layers keep the order in which they are first met, and a picture lies under every maze on the page.
    under: Layers = {"panel": panel, "motifs": motifs, "picture": []}
    items = layered([under, *layers, {"words": words, "blanks": blanks}])
    return Page(frame, items, background)


def _answers(
    puzzles: Sequence[PlacedPuzzle], slots: Sequence[Slot], book: BookStyle, scale: float
) -> tuple[Sequence[Layers], list[Box], list[Item]]:
    """Their pictures, the boxes of their captions, and what is stated under them."""
    # They share a page, whatever look their own pages have.
    puzzles = [replace(each, options=replace(each.options, look=book.look)) for each in puzzles]
    stated = [
        statement(each.answer(book.lang), slot.maze, 3.6 * scale, book.typeface)
        for each, slot in zip(puzzles, slots, strict=True)
    ]
    room = max(each.height for each in stated)
    slots = [Slot(slot.caption, slot.maze._replace(bottom=slot.maze.bottom - room)) for slot in slots]
    layers, inks = zip(*map(_answer, puzzles, slots), strict=True)
    words = [item for each, ink in zip(stated, inks, strict=True) for item in each.drawn(book.look.text, ink.bottom)]
    return layers, list(_lowered_captions(slots, [ink[:2] for ink in inks], scale)), words


def _answer(puzzle: PlacedPuzzle, slot: Slot) -> tuple[Layers, Box]:
    """Also gives the part of the slot that it takes."""
    if puzzle.illustration:
        from mazeart.books.draw import story_page

        return story_page.answer(puzzle, _answer_box(slot.maze))
    figure = _answer_figure(puzzle, slot)
    if puzzle.maze.rule and puzzle.maze.rule.starts:
        return figure.layers, bounds(figure.items) or slot.maze
    return figure.layers, Box(*apply(figure.transform, [(0, 0), puzzle.maze.grid.extent]).ravel().tolist())


def _own_line(puzzle: PlacedPuzzle, slot: Slot, book: BookStyle, scale: float) -> list[Item]:
    if not (slot.instruction.height and puzzle.instruction):
        return []
    face = book.instruction_face or book.typeface
    return within(puzzle.instruction, slot.instruction, 3.8 * scale, face).drawn(book.look.text)


def _blanks(puzzle: PlacedPuzzle, slot: Slot) -> list[Item]:
    if not puzzle.blanks:
        return []
    from mazeart.mazes.draw.blanks import draw_blanks

    return draw_blanks(puzzle.blanks, with_blanks(slot.maze, puzzle.blanks)[1], puzzle.options)


def backdrop(frame: Frame, look: MazeLook, scale: float) -> tuple[str | None, list[Item]]:
    """The page's colour and the panel on it. Without bleed no printer reaches the edge, so colour stops short."""
    if look.in_outline:
        return None, [rounded_panel(frame.safe, 5 * scale, WHITE, look)] if look.frame else []
    outer = look.frame_colour if look.frame else look.background
    if frame.bleed != frame.trim:
        panel = [Shape(Path.rectangle(frame.safe, 5 * scale), look.background)] if look.frame else []
        return None if outer == WHITE else outer, [*panel]
    panel = [Shape(Path.rectangle(frame.safe, 5 * scale), outer)] if outer != WHITE else []
    if look.frame:
        panel.append(Shape(Path.rectangle(frame.safe.inset(_BORDER * scale), (5 - _BORDER) * scale), look.background))
    return None, [*panel]


def _motifs(puzzle: PlacedPuzzle, slot: Slot, figure: DrawnMaze, grid: PageGrid) -> list[Item]:
    """Each maze has its own, in its own slot."""
    scale = min(grid.scale, slot.maze.width / 130)
    return draw_motifs(figure.keepout, puzzle.options, scale) if puzzle.options.look.motifs else []


def _lowered_captions(slots: Sequence[Slot], corners: Sequence[Sequence[float]], scale: float) -> Iterator[Box]:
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


def _answer_figure(puzzle: PlacedPuzzle, slot: Slot) -> DrawnMaze:
    cell = min(answer_cell(puzzle.maze.grid.extent, slot.maze), puzzle.cell or math.inf)
    style = puzzle.options.style if cell >= _LEAST_STYLED_CELL or puzzle.options.style == "rounded" else "line"
    options = replace(puzzle.options, solution=True, answer_key=True, markers="none", style=style)
    # Walls as thick as the puzzle's would fill a small answer.
    options = replace(options, wall_width=None, exact_walls=False, corridor=0.0)
    letters = puzzle.letters if cell >= LEAST_LETTER_CELL * label_width(puzzle.letters.values()) else None
    return draw_maze(puzzle.maze, _answer_box(slot.maze), options, letters, puzzle.cell)


def _heading(grid: PageGrid, book: BookStyle, title: str, answers: bool) -> list[Item]:
    text = Phrase("book.answers").worded(book.lang) if answers else title
    # The band leaves a gap above the title, which here the page's margin gives.
    band = grid.heading._replace(top=grid.heading.top - grid.scale)
    options = DrawOptions(book.look, typeface=book.typeface, title_face=book.title_face)
    return draw_title(text, band, options, grid.scale) if text else []


def _name_line(grid: PageGrid, book: BookStyle, name: str) -> list[Item]:
    line, size, ink = grid.name_line.inset(grid.scale, 1.5 * grid.scale), 3.8 * grid.scale, book.look.text
    items: list[Item] = []
    if luminance(book.look.background) < 0.3:
        # A pencil leaves no mark on a dark page.
        items.append(Shape(Path.rectangle(line, 2.5 * grid.scale), WHITE))
        line, ink = line.inset(3 * grid.scale, 0), book.look.background
    divide = line.left + 0.64 * line.width
    for word, box in (
        ("maze.name", line._replace(right=divide - 5 * grid.scale)),
        ("maze.date", line._replace(left=divide)),
    ):
        label = Phrase(word).worded(book.lang)
        blank = box._replace(left=box.left + book.width_of(label, size, REGULAR) + 2 * grid.scale)
        y = box.centre[1] + 0.75 * size
        items += [
            book.write(label, box, size, ink, "start", REGULAR),
            Shape(Path.polyline([(blank.left, y), (blank.right, y)]), stroke=ink, width=0.3),
        ]
        if word == "maze.name" and name:
            written = blank._replace(bottom=blank.bottom - 2 * grid.scale).inset(2 * grid.scale, 0)
            items.append(book.write(name, written, 6 * grid.scale, ink, "start"))
    return items


def _footer(leaf: Leaf, puzzles: Sequence[PlacedPuzzle], grid: PageGrid, book: BookStyle) -> list[Item]:
    box, ink = grid.footer, book.look.text
    middle, folio = box.inset(FOOTER_SIDES * box.width, 0), str(leaf.number)
    # Under episodes' own titles, the book's runs along the foot.
    running = f"{book.title}  ·  {folio}"
    is_untitled = book.title and leaf.role == "puzzles" and puzzles[0].title != book.title
    fits = is_untitled and book.width_of(running, LEAST_TYPE, REGULAR) < middle.width
    items = [book.write(running if fits else folio, middle, 3.4 * grid.scale, ink, weight=REGULAR)]
    if leaf.role == "puzzles" and not book.name_line and puzzles[0].answer_page:
        first, last = puzzles[0].answer_page, puzzles[-1].answer_page
        pointer = Phrase("book.answer_on", page=first if first == last else f"{first}–{last}").worded(book.lang)
        beside = box._replace(left=middle.right if fits else box.centre[0] + 2 * LEAST_TYPE).inset(grid.scale, 0)
        if book.width_of(pointer, LEAST_TYPE, REGULAR) < beside.width:
            items.append(book.write(pointer, beside, 2.8 * grid.scale, ink, "end", REGULAR))
    return items


def _caption(puzzle: PlacedPuzzle, box: Box, book: BookStyle, name: str, answer: bool) -> list[Item]:
    """The puzzle's number on a badge, then its pupil, and its level or its page."""
    look, box = book.look, box.inset(0.012 * box.width, 0.06 * box.height)
    size, number = max(0.58 * box.height, LEAST_TYPE), str(puzzle.number)
    badge = box._replace(right=box.left + max(box.height, book.width_of(number, size) + 0.5 * box.height))
    items = [
        Shape(Path.rectangle(badge, box.height / 2), look.title),
        book.write(number, badge, size, most_legible(look.title, WHITE, look.background)),
    ]
    rest, side = box._replace(left=badge.right + 0.3 * box.height), 0.62 * box.height
    if answer:
        page = Phrase("book.page", page=puzzle.page).worded(book.lang)
        items.append(book.write(page, rest, 0.8 * size, look.text, "end" if name else "start", REGULAR))
        rest = rest._replace(right=rest.right - book.width_of(page, 0.8 * size, REGULAR) - 0.3 * box.height)
    # A class shares one level, so the stars give way to a long name.
    elif puzzle.level and book.width_of(name, LEAST_TYPE) < rest.width - 1.1 * side * _LEVELS:
        rest = rest._replace(right=rest.right - 1.1 * side * _LEVELS)
        items += stars(puzzle.level, rest.right + 0.55 * side * _LEVELS, box.centre[1], side, look.title)
    return [*items, book.write(name, rest, 0.9 * size, look.text, "start")] if name else items


def stars(level: int, x: float, y: float, side: float, colour: str) -> list[Item]:
    """A row of five centred on x, y, with `level` of them filled."""
    return [
        Use(_star(colour, place < level), placed(x + 1.1 * side * (place - (_LEVELS - 1) / 2), y, side))
        for place in range(_LEVELS)
    ]


@lru_cache(maxsize=64)
def _star(colour: str, filled: bool) -> Symbol:
    outline = Path.star(0, -0.04, 0.46, waist=0.21 / 0.46).transformed((1, 0, 0, -1, 0, 0))
    return Symbol([Shape(outline, colour if filled else None, colour, 0.07)])

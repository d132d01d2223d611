"""One page of puzzles or of answers."""

from collections.abc import Sequence
from functools import lru_cache

from mazeart.books.draw.grid import FOOTER_SIDES, PageGrid, PageSlot
from mazeart.books.draw.model import BookStyle, PlacedPuzzle
from mazeart.books.pagination import Leaf
from mazeart.books.place import blaming_row
from mazeart.core.units import Box
from mazeart.drawing.colours import WHITE, most_legible
from mazeart.drawing.paths import Path, placed
from mazeart.drawing.scene import Frame, Item, Page, Shape, Symbol, Use
from mazeart.drawing.text.fonts import REGULAR
from mazeart.drawing.text.lettering import LEAST_TYPE
from mazeart.mazes.draw.drawn import DrawnMaze, Layers, draw_maze, layered
from mazeart.mazes.draw.name_line import draw_name_line
from mazeart.mazes.draw.page import draw_instruction, draw_motifs, draw_title, rounded_panel
from mazeart.mazes.draw.placing import with_blanks
from mazeart.mazes.shared_options import LEVELS
from mazeart.themes.maze import MazeLook
from mazeart.words import Phrase

_STARS = len(LEVELS)
_BORDER = 1.6


def puzzle_figure(puzzle: PlacedPuzzle, slot: PageSlot) -> DrawnMaze:
    with blaming_row(puzzle.row):
        return draw_maze(puzzle.maze, puzzle.box_in(slot), puzzle.options, puzzle.letters, puzzle.cell)


def draw_leaf(leaf: Leaf, puzzles: Sequence[PlacedPuzzle], frame: Frame, grid: PageGrid, book: BookStyle) -> Page:
    if leaf.role == "answers":
        title = Phrase("book.answers").worded(book.lang)
        *pictures, words = _answers(puzzles, grid, book)
    else:
        title = puzzles[0].title if leaf.slots == 1 else book.title
        *pictures, words = _puzzles(puzzles, frame, grid, book)
    background, panel = backdrop(frame, book.look, grid.scale)
    # Layers keep the order in which they are first met, and a picture lies under every maze on the page.
    under: Layers = {"panel": panel, "motifs": [], "picture": []}
    around: Layers = {"words": [*_heading(title, grid, book), *_footer(leaf, puzzles, grid, book)]}
    return Page(frame, layered([under, *pictures, around, words]), background)


def _answers(puzzles: Sequence[PlacedPuzzle], grid: PageGrid, book: BookStyle) -> list[Layers]:
    """The last has the words."""
    from mazeart.books.draw.answers import draw_answers

    slots = grid.slots[: len(puzzles)]
    layers, captions, words = draw_answers(puzzles, slots, book, grid.scale)
    for puzzle, caption, slot in zip(puzzles, captions, slots, strict=True):
        box = caption._replace(left=slot.caption.left, right=slot.caption.right) if puzzle.name else caption
        with blaming_row(puzzle.row):
            words += _caption(puzzle, box, book, puzzle.name, answer=True)
    return [*layers, {"words": words}]


def _puzzles(puzzles: Sequence[PlacedPuzzle], frame: Frame, grid: PageGrid, book: BookStyle) -> list[Layers]:
    """The last has the words."""
    in_slots, first, is_alone = list(zip(puzzles, grid.slots, strict=False)), puzzles[0], len(grid.slots) == 1
    layers: list[Layers] = []
    words: list[Item] = []
    if any(each.illustration for each in puzzles):
        from mazeart.books.draw import story_page

        layers += story_page.pictures(puzzles, frame, grid, book)
    for puzzle, slot in in_slots:
        if not puzzle.illustration:
            figure = puzzle_figure(puzzle, slot)
            layers += [figure.layers, {"motifs": _motifs(puzzle, slot, figure, grid)}]
            words += _own_line(puzzle, slot, book, grid.scale)
    if grid.instruction.height:
        words += draw_instruction(first.instruction, grid.instruction, first.options, grid.scale)
    if book.name_line:
        line = grid.name_line.inset(grid.scale, 1.5 * grid.scale)
        with blaming_row(first.row):
            words += draw_name_line(first.name if is_alone else "", line, book.options)
    for puzzle, slot in in_slots:
        box, name = slot.caption, "" if book.name_line and is_alone else puzzle.name
        if is_alone and puzzle.illustration and not puzzle.name:
            # In the footer, the stars keep close to the number.
            box = box._replace(right=box.left + 5 * box.height)
        is_headed = is_alone or puzzle.illustration or puzzle.title == book.title
        label = "  ·  ".join(filter(None, (name, "" if is_headed else puzzle.title)))
        with blaming_row(puzzle.row):
            words += _caption(puzzle, box, book, label, answer=False)
    return [*layers, {"words": words, "blanks": [item for both in in_slots for item in _blanks(*both)]}]


def _own_line(puzzle: PlacedPuzzle, slot: PageSlot, book: BookStyle, scale: float) -> list[Item]:
    if not (slot.instruction.height and puzzle.instruction):
        return []
    from mazeart.books.draw.statement import within

    face = book.instruction_face or book.typeface
    return within(puzzle.instruction, slot.instruction, 3.8 * scale, face).drawn(book.look.text)


def _blanks(puzzle: PlacedPuzzle, slot: PageSlot) -> list[Item]:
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


def _motifs(puzzle: PlacedPuzzle, slot: PageSlot, figure: DrawnMaze, grid: PageGrid) -> list[Item]:
    """Each maze has its own, in its own slot."""
    scale = min(grid.scale, slot.maze.width / 130)
    return draw_motifs(figure.keepout, puzzle.options, scale) if puzzle.options.look.motifs else []


def _heading(title: str, grid: PageGrid, book: BookStyle) -> list[Item]:
    # The band leaves a gap above the title, which here the page's margin gives.
    band = grid.heading._replace(top=grid.heading.top - grid.scale)
    return draw_title(title, band, book.options, grid.scale) if title and grid.heading.height else []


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
    elif puzzle.level and book.width_of(name, LEAST_TYPE) < rest.width - 1.1 * side * _STARS:
        rest = rest._replace(right=rest.right - 1.1 * side * _STARS)
        items += _stars(puzzle.level, rest.right + 0.55 * side * _STARS, box.centre[1], side, look.title)
    return [*items, book.write(name, rest, 0.9 * size, look.text, "start")] if name else items


def _stars(level: int, x: float, y: float, side: float, colour: str) -> list[Item]:
    """A row of five centred on x, y, with `level` of them filled."""
    return [
        Use(_star(colour, place < level), placed(x + 1.1 * side * (place - (_STARS - 1) / 2), y, side))
        for place in range(_STARS)
    ]


@lru_cache(maxsize=64)
def _star(colour: str, filled: bool) -> Symbol:
    outline = Path.star(0, -0.04, 0.46, waist=0.21 / 0.46).transformed((1, 0, 0, -1, 0, 0))
    return Symbol([Shape(outline, colour if filled else None, colour, 0.07)])

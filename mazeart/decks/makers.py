"""A deck for those who make it for you: a print shop, The Game Crafter or Tabletop Simulator."""

from collections.abc import Sequence
from itertools import product
from math import ceil

from mazeart.core import limits
from mazeart.core.units import INCH, Box
from mazeart.decks.draw.dress import Side
from mazeart.decks.draw.sides import Sides
from mazeart.decks.model import Card, Deck
from mazeart.decks.placing import CardPlace, Copy, Printing
from mazeart.decks.sizes import CardSize
from mazeart.drawing.paths import Path, placed
from mazeart.drawing.printing.makers import (
    MAKER_DPI,
    TABLETOP_COLUMNS,
    TABLETOP_ROWS,
    gamecrafter_frame,
    gamecrafter_suffix,
    tabletop_dpi,
)
from mazeart.drawing.scene import Frame, Group, Item, Page, Shape
from mazeart.product.printed import numbered
from mazeart.words import Phrase

_SHEET_FACES = TABLETOP_COLUMNS * TABLETOP_ROWS - 1


def _page(side: Side, frame: Frame, suffix: str) -> Page:
    item = Group([*side.ground, *side.items], placed(frame.trim.left, frame.trim.top))
    return Page(frame, [item], side.edge, suffix)


def _shared_back(sides: Sides, cards: Sequence[Card]) -> Side | None:
    first = sides.backs.get(cards[0])
    return (
        first if first is not sides.faces[cards[0]] and all(sides.backs.get(card) is first for card in cards) else None
    )


def for_shop(deck: Deck, sides: Sides, frame: Frame) -> Printing:
    """A page for each copy's face, and then one for its back."""
    cards = deck.copies()
    limits.PAGES.check(len(cards) * (2 if sides.backs else 1), "decks.too_many_pages", "cards")
    pages: list[Page] = []
    copies = []
    for number, card in enumerate(cards, 1):
        suffix, face = numbered(number, len(cards)), CardPlace(len(pages) + 1, frame.trim)
        pages.append(_page(sides.faces[card], frame, suffix))
        if sides.backs:
            pages.append(_page(sides.backs[card], frame, f"{suffix}-back"))
        copies.append(Copy(card, face, CardPlace(len(pages), frame.trim) if sides.backs else None))
    return Printing(pages, copies, [Phrase("decks.for_shop", width=frame.trim.width, height=frame.trim.height)])


def for_gamecrafter(deck: Deck, sides: Sides, size: CardSize, part: str | None) -> Printing:
    """A picture of each row's face, named with its copies. Each has its own back unless all share one."""
    frame, shared = gamecrafter_frame(size.width, size.height), _shared_back(sides, deck.rows)
    has_own = bool(sides.backs) and not shared
    limits.PAGES.check(len(deck.rows) * (2 if has_own else 1), "decks.too_many_pages", "cards")
    pages: list[Page] = []
    copies = []
    for number, card in enumerate(deck.rows, 1):
        stem, face = numbered(number, len(deck.rows)), CardPlace(len(pages) + 1, frame.trim)
        pages.append(_page(sides.faces[card], frame, stem + gamecrafter_suffix("face", card.count)))
        if has_own:
            pages.append(_page(sides.backs[card], frame, stem + gamecrafter_suffix("back")))
        back = CardPlace(len(pages) if has_own else len(deck.rows) + 1, frame.trim) if sides.backs else None
        copies += [Copy(card, face, back)] * card.count
    width, height = (round(side / INCH * MAKER_DPI) for side in (frame.width, frame.height))
    notes = [Phrase("decks.for_gamecrafter", part=part, width=width, height=height)]
    if shared:
        pages.append(_page(shared, frame, "-back"))
        notes.append(Phrase("decks.one_back"))
    return Printing(pages, copies, notes)


def tabletop_grid(count: int, size: CardSize) -> tuple[int, int]:
    """The columns and rows that hold these faces and the hidden one: the sharpest, and then the smallest."""

    def rank(grid: tuple[int, int]) -> tuple[int, int, int]:
        return -tabletop_dpi(grid[0] * size.width, grid[1] * size.height), grid[0] * grid[1], grid[1]

    grids = product(range(2, TABLETOP_COLUMNS + 1), range(2, TABLETOP_ROWS + 1))
    return min((grid for grid in grids if grid[0] * grid[1] > count), key=rank)


def for_tabletop(deck: Deck, sides: Sides, size: CardSize, hidden: Side) -> Printing:
    """The sheets, and the numbers to type in for each. `hidden` is what other players see of a card in a hand."""
    cards = deck.copies()
    shared = _shared_back(sides, deck.rows) if sides.backs else hidden
    count = ceil(len(cards) / _SHEET_FACES)
    # Sheets of one size, since a deck needs two cards and a last sheet might have one.
    batches = [cards[len(cards) * number // count : len(cards) * (number + 1) // count] for number in range(count)]
    pages: list[Page] = []
    copies, notes = [], []
    for number, batch in enumerate(batches, 1):
        columns, rows = tabletop_grid(len(batch), size)
        frame = Frame.whole(columns * size.width, rows * size.height)
        corners = [(column * size.width, row * size.height) for row in range(rows) for column in range(columns)]
        boxes = [Box(x, y, x + size.width, y + size.height) for x, y in corners]
        suffix, page = numbered(number, count), len(pages) + 1
        for each, ending in [(sides.faces, ""), *([] if shared else [(sides.backs, "-back")])]:
            cells = [*zip((each[card] for card in batch), boxes, strict=False), (shared or hidden, boxes[-1])]
            pages.append(Page(frame, [_cell(side, box, size) for side, box in cells], hidden.edge, suffix + ending))
        copies += [
            Copy(card, CardPlace(page, box), CardPlace(count + 1, size.box) if shared else CardPlace(page + 1, box))
            for card, box in zip(batch, boxes, strict=False)
        ]
        unique, back = (Phrase("decks.off"), "-back") if shared else (Phrase("decks.on"), f"{suffix}-back")
        facts = {"columns": columns, "rows": rows, "count": len(batch), "unique": unique}
        notes.append(Phrase("decks.for_tabletop", suffix=suffix, back=back, **facts))
    if shared:
        pages.append(_page(shared, Frame.whole(size.width, size.height), "-back"))
    return Printing(pages, copies, notes + [Phrase("decks.for_tabletop_tokens")] * size.is_round)


def _cell(side: Side, box: Box, size: CardSize) -> Item:
    whole = Path.rectangle(size.box)
    return Group([Shape(whole, side.edge), *side.ground, *side.items], placed(box.left, box.top), clip=whole)

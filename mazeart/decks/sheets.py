"""A deck on a home printer's sheets, with marks to cut by."""

from collections.abc import Sequence

from mazeart.core import limits
from mazeart.core.units import Box
from mazeart.decks.draw.dress import Dress, Side
from mazeart.decks.draw.sides import Sides
from mazeart.decks.imposing import HOME_BLEED, TOKEN_BLEED, Imposition
from mazeart.decks.model import Deck
from mazeart.decks.placing import CardPlace, Copy, Printing
from mazeart.decks.sizes import CardSize
from mazeart.drawing.colours import BLACK, WHITE, luminance, mix
from mazeart.drawing.paths import Path, placed
from mazeart.drawing.printing.makers import GAMECRAFTER_SAFE
from mazeart.drawing.printing.press import HOME_MARGIN
from mazeart.drawing.scene import Frame, Group, Item, Page, Shape
from mazeart.drawing.text.lettering import LEAST_TYPE, lettering, size_to_fit
from mazeart.product.printed import numbered
from mazeart.words import Phrase

_LINE, _MARK = 0.15, 3.0
# No printer reaches nearer to the paper's edge.
_UNPRINTED = 3.0
_TOKEN_SAFE = 1.5
_FOOTNOTE = 1.05 * LEAST_TYPE


def home_edges(size: CardSize) -> tuple[float, float]:
    """The bleed and the safe zone."""
    return (TOKEN_BLEED, _TOKEN_SAFE) if size.is_round else (HOME_BLEED, GAMECRAFTER_SAFE)


def on_sheets(deck: Deck, dress: Dress, sides: Sides, plan: Imposition, backs: str, lang: str) -> Printing:
    cards, each = deck.copies(), len(plan.boxes)
    batches = [cards[start : start + each] for start in range(0, len(cards), each)]
    limits.PAGES.check(len(batches) * (2 if backs == "duplex" else 1), "decks.too_many_pages", "cards")
    frame = Frame.whole(plan.paper.width, plan.paper.height, HOME_MARGIN)
    pages: list[Page] = []
    copies = []
    for number, batch in enumerate(batches, 1):
        boxes, page = plan.boxes[: len(batch)], len(pages) + 1
        behind = [plan.behind(box) for box in boxes]
        faces = _laid([sides.faces[card] for card in batch], boxes)
        reverse = _laid([sides.backs[card] for card in batch], behind, plan.tumbles) if sides.backs else []
        marks = _cut_marks(
            boxes, [sides.faces[card].edge for card in batch], dress, frame, plan if backs == "fold" else None
        )
        footnote = f"{number}/{len(batches)} · " * (len(batches) > 1) + Phrase(f"deck.make_{backs}").worded(lang)
        if backs == "fold":
            faces, marks = faces + reverse, [*marks, _fold_line(plan, frame)]
        marks += _footnote(footnote, [*boxes, *(behind if backs == "fold" else ())], frame)
        suffix = numbered(number, len(batches)) if len(batches) > 1 or backs == "duplex" else ""
        pages.append(Page(frame, [Group(faces, layer="cards"), Group(marks, layer="marks")], suffix=suffix))
        if backs == "duplex":
            pages.append(Page(frame, [Group(reverse, layer="cards")], suffix=f"{suffix}-back"))
        copies += [
            Copy(card, CardPlace(page, box), CardPlace(len(pages), back) if sides.backs else None)
            for card, box, back in zip(batch, boxes, behind, strict=True)
        ]
    return Printing(
        pages, copies, [Phrase(f"decks.print_{backs}", sheets=len(batches), paper=str(plan.paper), each=each)]
    )


def _laid(sides: Sequence[Side], boxes: Sequence[Box], upside_down: bool = False) -> list[Item]:
    moves = [(-1, 0, 0, -1, box.right, box.bottom) if upside_down else placed(box.left, box.top) for box in boxes]
    grounds: list[Item] = [Group(side.ground, move) for side, move in zip(sides, moves, strict=True)]
    return grounds + [Group(side.items, move) for side, move in zip(sides, moves, strict=True)]


def _cut_marks(
    boxes: Sequence[Box], edges: Sequence[str], dress: Dress, frame: Frame, fold: Imposition | None
) -> list[Item]:
    """A faint line round each card, for scissors, and marks in the margins for a guillotine."""

    def faint(edge: str) -> str:
        return BLACK if dress.in_outline else mix(edge, WHITE if luminance(edge) < 0.1 else BLACK, 0.35)

    if dress.size.is_round:
        rings = [Path.ellipse(*box.centre, box.width / 2) for box in boxes]
        return [Shape(ring, None, faint(edge), _LINE) for ring, edge in zip(rings, edges, strict=True)]
    lines, marks = [], []
    for upright, limit in ((True, frame.height), (False, frame.width)):
        spans: dict[float, list[float]] = {}
        for left, top, right, bottom in boxes if upright else [(y, x, low, end) for x, y, end, low in boxes]:
            for across in (left, right):
                spans.setdefault(round(across, 4), []).extend((top, bottom))
        for across, ends in spans.items():
            first, last, step = min(ends), max(ends), 1 if upright else -1
            before = max(first - HOME_BLEED - _MARK, _UNPRINTED), first - HOME_BLEED
            after = last + HOME_BLEED, min(last + HOME_BLEED + _MARK, limit - _UNPRINTED)
            lines.append([(across, first - HOME_BLEED)[::step], (across, last + HOME_BLEED)[::step]])
            marks += [[(across, start)[::step], (across, end)[::step]] for start, end in (before, after)]
    if fold:
        # A mark that pointed across the fold would end on a back.
        axis = int(fold.tumbles)
        marks = [mark for mark in marks if mark[1][axis] < frame.safe.centre[axis]]
    return [
        Shape(Path.segments(lines), None, faint(edges[0]), _LINE, cap="butt"),
        Shape(Path.segments(marks), None, BLACK, 1.5 * _LINE, cap="butt"),
    ]


def _fold_line(plan: Imposition, frame: Frame) -> Item:
    safe, (x, y) = frame.safe, frame.safe.centre
    ends = [(safe.left, y), (safe.right, y)] if plan.tumbles else [(x, safe.top), (x, safe.bottom)]
    return Shape(Path.polyline(ends), None, BLACK, 2 * _LINE, cap="butt", dash=(3, 2))


def _footnote(text: str, boxes: Sequence[Box], frame: Frame) -> list[Item]:
    """If the cards leave room for it."""
    safe = frame.safe
    spare = safe.bottom - max(box.bottom for box in boxes) - HOME_BLEED - _MARK
    if spare < 1.2 * _FOOTNOTE or size_to_fit(text, safe.width, _FOOTNOTE, 400) < _FOOTNOTE:
        return []
    y = safe.bottom - 0.65 * _FOOTNOTE
    return [lettering(text, safe.left, y, _FOOTNOTE, BLACK, anchor="start", weight=400)]

"""A big page as home sheets, with a map of how they go together.

Every mark lies in the half of an overlap that is cut off or covered, so none shows on the finished picture.
"""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from mazeart.core import limits
from mazeart.core.units import Box, Paper, column_letters
from mazeart.drawing.colours import BLACK, WHITE
from mazeart.drawing.paths import Path, placed
from mazeart.drawing.printing.press import HOME_MARGIN, Press
from mazeart.drawing.printing.split import OVERLAP, Sheets, Split, filling, plan_split
from mazeart.drawing.scene import Frame, Group, Item, Page, Shape, Symbol, Use
from mazeart.drawing.text.lettering import LEAST_TYPE, lettering, size_to_fit
from mazeart.words import Phrase

_LINE = 0.25
_WELL_FILLED = 0.85
_LABEL = LEAST_TYPE * 1.1


class _Portion(NamedTuple):
    row: int
    column: int
    shown: Box
    """The part of the big page that this sheet shows once it is joined."""


def split_page(page: Page, sheet: Paper, lang: str) -> list[Page]:
    split = plan_split(page.frame, sheet)
    limits.PAGES.check(split.count + 1, "printing.too_many_sheets", "split", sheet=str(sheet))
    picture = Symbol([Group(page.painted(), clip=Path.rectangle(page.frame.safe))])
    frame = Frame.whole(split.sheet.width, split.sheet.height, HOME_MARGIN)
    pieces = list(_pieces(page.frame.safe, split))
    if len(pieces) == 1:
        return [Page(frame, [_sheet(picture, pieces[0], split, frame, lang)])]
    sheets = [
        Page(frame, [_sheet(picture, piece, split, frame, lang)], suffix=f"-{_name(piece.row, piece.column)}")
        for piece in pieces
    ]
    return [*sheets, Page(frame, _assembly_map(picture, page.frame.safe, pieces, frame, lang))]


def sheets_note(paper: Paper, sheet: Paper) -> Phrase:
    """How many sheets a page takes and, if they are left much emptier than they could be, what would fill them."""

    def size(page: Paper) -> list[int]:
        return sorted((round(side - 2 * HOME_MARGIN) for side in (page.width, page.height)), reverse=True)

    def offer(count: int) -> Phrase:
        long, short = size(filling(Sheets(count), sheet) or sheet)
        return Phrase("printing.sheets_offer", count=count, long=long, short=short)

    split = plan_split(Press().frame(paper), sheet)
    long, short = size(paper)
    facts = {"count": split.count, "sheet": str(sheet), "long": long, "short": short}
    share = long * short / math.prod(size(split.filled))
    if share >= _WELL_FILLED:
        return Phrase("printing.sheets_filled", **facts)
    counts = sorted({max(1, round(share * split.count)), split.count})
    return Phrase("printing.sheets_unfilled", percent=round(100 * share), offers=list(map(offer, counts)), **facts)


def _pieces(safe: Box, split: Split) -> Iterator[_Portion]:
    for row, (top, bottom) in enumerate(pairwise((safe.top, *split.down, safe.bottom))):
        for column, (left, right) in enumerate(pairwise((safe.left, *split.across, safe.right))):
            yield _Portion(row, column, Box(left, top, right, bottom))


def _name(row: int, column: int) -> str:
    return column_letters(row) + str(column + 1)


def _sheet(picture: Symbol, piece: _Portion, split: Split, frame: Frame, lang: str) -> Group:
    row, column, shown = piece
    joins = column > 0, row > 0, column < len(split.across), row < len(split.down)
    outward = -1, -1, 1, 1
    printed = Box(*(side + way * OVERLAP / 2 * join for side, way, join in zip(shown, outward, joins, strict=True)))
    name = _name(row, column)
    phrases = [Phrase("sheets.cut", name=name)] * 2
    phrases += [Phrase("sheets.lay", name=name, other=_name(*at)) for at in ((row, column + 1), (row + 1, column))]
    labels = [phrase.worded(lang) for phrase in phrases]
    marks = [item for side in range(4) if joins[side] for item in _seam_marks(shown, side, labels[side])]
    shift = placed(frame.safe.centre[0] - printed.centre[0], frame.safe.centre[1] - printed.centre[1])
    return Group([Use(picture), Group(marks, layer="marks")], shift, clip=Path.rectangle(printed))


def _seam_marks(shown: Box, side: int, label: str) -> list[Item]:
    """`side` counts left, top, right, bottom. The first two are cut; the others are covered."""
    way, upright = (-1 if side < 2 else 1), side % 2 == 0
    first, last = (shown.top, shown.bottom) if upright else (shown.left, shown.right)

    def at(beyond: float, along: float) -> tuple[float, float]:
        across = shown[side] + way * beyond
        return (across, along) if upright else (along, across)

    line = Path.polyline([at(1.5 * _LINE, first), at(1.5 * _LINE, last)])
    marks: list[Item] = [
        Shape(line, stroke=WHITE, width=2 * _LINE, cap="butt"),
        Shape(line, stroke=BLACK, width=_LINE, cap="butt", dash=(2, 1.5) if side < 2 else ()),
    ]
    x, y = at(OVERLAP / 4 + _LINE, (first + last) / 2)
    return [*marks, lettering(label, x, y, _LABEL, BLACK, halo=(WHITE, 0.2), angle=-math.pi / 2 if upright else 0)]


def _assembly_map(picture: Symbol, whole: Box, pieces: list[_Portion], frame: Frame, lang: str) -> list[Item]:
    title = Phrase("sheets.title").worded(lang)
    steps = [Phrase(f"sheets.step_{number}").worded(lang) for number in range(1, 5)]
    area = frame.safe.inset(frame.safe.width / 25)
    size = min(size_to_fit(step, area.width, min(4.5, area.height / 28)) for step in steps)
    room = Box(area.left, area.top + 5 * size, area.right, area.bottom - 9 * size)
    scale = min(room.width / whole.width, room.height / whole.height)
    left, top = room.centre[0] - scale * whole.centre[0], room.top - scale * whole.top
    items: list[Item] = [
        lettering(title, area.centre[0], area.top + 1.5 * size, size_to_fit(title, area.width, 1.6 * size), BLACK),
        Use(picture, placed(left, top, scale)),
    ]
    for row, column, shown in pieces:
        box = Box(*(start + scale * side for start, side in zip((left, top, left, top), shown, strict=True)))
        label = max(LEAST_TYPE, min(box.width, box.height) / 4)
        items += [
            Shape(Path.rectangle(box), stroke=WHITE, width=4 * _LINE),
            Shape(Path.rectangle(box), stroke=BLACK, width=2 * _LINE),
            lettering(_name(row, column), *box.centre, label, BLACK, halo=(WHITE, 0.12)),
        ]
    below = room.top + scale * whole.height + 3 * size
    for index, step in enumerate(steps):
        items.append(lettering(step, area.left, below + 1.8 * size * index, size, BLACK, anchor="start", weight=500))
    return items

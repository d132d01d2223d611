"""Where each card lies on a home printer's sheets, and where its back must lie to end up behind it."""

from typing import NamedTuple

from mazeart.core.errors import InputError
from mazeart.core.units import Box, Paper
from mazeart.decks.sizes import CardSize
from mazeart.drawing.printing.press import HOME_MARGIN

BACKS = ("duplex", "fold", "none")
HOME_BLEED = 2.5
"""More than a printer shifts the second side by."""
TOKEN_BLEED = 2.0


class Imposition(NamedTuple):
    paper: Paper
    """As it is turned."""
    boxes: list[Box]
    """Of the faces on a full sheet, in reading order."""
    tumbles: bool
    """Whether the sheet turns over, or folds, from top to bottom. Its backs are then printed upside down."""

    def behind(self, box: Box) -> Box:
        if self.tumbles:
            return Box(box.left, self.paper.height - box.bottom, box.right, self.paper.height - box.top)
        return Box(self.paper.width - box.right, box.top, self.paper.width - box.left, box.bottom)


def impose(size: CardSize, paper: Paper, backs: str, landscape: bool | None) -> Imposition:
    """As many as fit. Cards touch, so that one cut parts two; each token has its own bleed."""
    ways = []
    for turned in [paper.turned(each) for each in ((False, True) if landscape is None else (landscape,))]:
        safe = Box(0, 0, turned.width, turned.height).inset(HOME_MARGIN)
        if backs == "fold":
            x, y = safe.centre
            left, upper = safe._replace(right=x - HOME_BLEED), safe._replace(bottom=y - HOME_BLEED)
            ways += [
                Imposition(turned, _grid(size, left, 1, 0.5), False),
                Imposition(turned, _grid(size, upper, 0.5, 1), True),
            ]
        else:
            ways.append(Imposition(turned, _grid(size, safe, 0.5, 0.5), turned.width > turned.height))
    best = max(ways, key=lambda way: len(way.boxes))
    if not best.boxes:
        code = "decks.too_big_to_fold" if backs == "fold" else "decks.too_big_for_paper"
        raise InputError(code, "paper", width=size.width, height=size.height, paper=str(paper))
    return best


def _grid(size: CardSize, room: Box, across: float, down: float) -> list[Box]:
    """`across` and `down` are the shares of the spare room that lie before it."""
    gap = 2 * TOKEN_BLEED if size.is_round else 0.0

    def starts(first: float, length: float, side: float, share: float) -> list[float]:
        count = int((length + gap + 1e-6) // (side + gap))
        first += share * (length + gap - count * (side + gap))
        return [first + index * (side + gap) for index in range(count)]

    lefts, tops = starts(room.left, room.width, size.width, across), starts(room.top, room.height, size.height, down)
    return [Box(left, top, left + size.width, top + size.height) for top in tops for left in lefts]

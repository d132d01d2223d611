"""The places in a square that its lettering may take, so that it can step out of a snake's way."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise, product
from typing import NamedTuple

import numpy as np

from mazeart.boards.game.track import Square
from mazeart.boards.layout.middle_line import Seams
from mazeart.boards.layout.model import Place
from mazeart.boards.plan.blocks import square_blocks
from mazeart.boards.plan.model import Content
from mazeart.boards.plan.mounts import letter_mount
from mazeart.core.assets import Asset
from mazeart.core.units import Box
from mazeart.drawing.text.fitting import Stacks, Words
from mazeart.drawing.text.lettering import LEAST_TYPE
from mazeart.drawing.text.shaping import width_of

# In sides of a square.
_PADDING, _NUMBER, _WRITABLE_NUMBER, _TEXT, _END_TEXT = 0.075, 0.27, 0.17, 0.16, 0.22
_OFF_SEAM = 1.5
_DIGIT_HEIGHT = 0.8
# Where a number may stand, as shares of the way across and down; its size; and what it costs to put it there.
_CORNERS = {(0, 0): 0.0, (1, 0): 1.0, (0, 1): 1.5, (1, 1): 1.7}
_NUMBER_SLOTS = (
    *((x, y, 1, cost) for (x, y), cost in _CORNERS.items()),
    *((x, y, 0.8, 5 + cost) for (x, y), cost in _CORNERS.items()),
    *((x, y, 1, 4) for x, y in ((0.5, 0), (0, 0.5), (1, 0.5), (0.5, 1))),
)
# The parts of a square that words may keep to: left, top, right and bottom.
_PARTS = (
    (0, 0, 1, 1),
    *(
        part
        for cut in (0.18, 0.32, 0.44, 0.56)
        for part in ((cut, 0, 1, 1), (0, cut, 1, 1), (0, 0, 1 - cut, 1), (0, 0, 1, 1 - cut))
    ),
)
_LOST_ROOM = 45.0


class Slot(NamedTuple):
    box: Box
    cost: float
    size: float
    """The em of what it holds."""
    block: int | None = None
    """Which arrangement of the square's words, if it has any."""
    content: Content | None = None
    """Of a landmark, whose lettering stays where it is."""


class Shown(NamedTuple):
    """What a square shows."""

    label: str | None
    text: str
    caption: str
    icon: bool
    writable: bool
    is_end: bool

    @classmethod
    def of(cls, square: Square, number: int, goal: int, jumps: bool) -> "Shown":
        """A snake or a ladder needs no caption."""
        is_end = number in (0, goal)
        label, caption = square.label if number else None, "" if jumps else square.caption
        return cls(label, square.text, caption, is_end or square.icon is not None, square.writable, is_end)

    @property
    def is_plain(self) -> bool:
        return not (self.text or self.caption or self.icon)

    def blocks(self, typeface: Asset | None) -> Stacks:
        return square_blocks(self.label, self.text, self.caption, self.icon, typeface)


def slots_of(shown: Shown, place: Place, seams: Seams, typeface: Asset | None) -> tuple[list[Slot], float]:
    """Those in which it is legible, the best first; and how many times larger the square must be to have one."""
    square = Box(*place.outline[0].tolist(), *place.outline[2].tolist())
    side = square.width
    rooms = list(_rooms(square, seams))
    if shown.is_plain:
        tried = [each for room in rooms for each in _number_slots(shown, room, side, typeface)]
    else:
        tried = [each for room in rooms for each in _word_slots(shown, room, side, typeface)]
    slots = sorted((slot for slot, shortfall in tried if shortfall <= 1), key=lambda slot: slot.cost)
    return slots, min((shortfall for _, shortfall in tried), default=2.0)


def landmark_slots(
    square: Square, shown: Shown, place: Place, seams: Seams, typeface: Asset | None
) -> tuple[list[Slot], float]:
    """A photo fills its square. Jumps cover as little of it as they can, and none of its words."""
    along = np.linspace(place.outline[0], place.outline[2], 80)
    on_seams = [np.where(np.arange(2) == axis, seam, along) for axis in (0, 1) for seam in seams[axis]]
    obstacles = np.concatenate([np.zeros((0, 2)), *on_seams])
    content, fit = letter_mount(replace(square, caption=shown.caption), shown.is_end, place, obstacles, typeface)
    assert content.mount
    card = content.mount.card
    words = [words.box for words in content.words if words.role != "number"]
    kept = [Box.around([part, *words]) for part in _parts(card)] + [Box.around(words or content.boxes or [card])]
    slots = [Slot(box, _lost(box, card.width), 0, content=content) for box in kept]
    return sorted(slots, key=lambda slot: slot.cost), fit.shortfall


def content_in(slot: Slot, shown: Shown, typeface: Asset | None) -> Content:
    if slot.content:
        return slot.content
    if slot.block is None:
        return Content((Words(shown.label or "", *slot.box.centre, slot.size, "number", slot.box),))
    placed = shown.blocks(typeface)[slot.block].set(*slot.box.centre, slot.size)
    icon = next((words.box for words in placed if words.role == "icon"), None)
    return Content(tuple(words for words in placed if words.role != "icon"), icon)


def _rooms(square: Box, seams: Seams) -> Iterator[Box]:
    """The square within its padding, or each part of it between seams."""
    inner = square.inset(_PADDING * square.width)
    spans = []
    for low, high, cuts in ((inner.left, inner.right, seams[0]), (inner.top, inner.bottom, seams[1])):
        edges = [low - _OFF_SEAM, *(cut for cut in cuts if low - _OFF_SEAM < cut < high + _OFF_SEAM), high + _OFF_SEAM]
        spans.append([(a + _OFF_SEAM, b - _OFF_SEAM) for a, b in pairwise(edges) if b - a > 2 * _OFF_SEAM + 0.5])
    for (left, right), (top, bottom) in product(*spans):
        yield Box(left, top, right, bottom)


def _number_slots(shown: Shown, room: Box, side: float, typeface: Asset | None) -> Iterator[tuple[Slot, float]]:
    digits = width_of(shown.label or "", typeface)
    usual = side * (_WRITABLE_NUMBER if shown.writable else _NUMBER) * (0.85 if len(shown.label or "") > 2 else 1)
    for x, y, scale, cost in _NUMBER_SLOTS:
        size = max(LEAST_TYPE, scale * usual)
        width, height = size * digits, size * _DIGIT_HEIGHT
        left, top = room.left + x * (room.width - width), room.top + y * (room.height - height)
        slot = Slot(Box(left, top, left + width, top + height), cost, size)
        yield slot, max(width / room.width, height / room.height)


def _word_slots(shown: Shown, room: Box, side: float, typeface: Asset | None) -> Iterator[tuple[Slot, float]]:
    wanted = max(1.15 * LEAST_TYPE, side * (_END_TEXT if shown.is_end else _TEXT))
    for box in _parts(room):
        block, size, shortfall = _best_block(shown, round(box.width, 3), round(box.height, 3), wanted, typeface)
        yield Slot(box, _lost(box, side), size, block), shortfall


def _parts(room: Box) -> Iterator[Box]:
    x, y, width, height = room.left, room.top, room.width, room.height
    return (Box(x + a * width, y + b * height, x + c * width, y + d * height) for a, b, c, d in _PARTS)


def _lost(box: Box, side: float) -> float:
    """The cost is of the room alone, so that other words in a square move no snake."""
    return _LOST_ROOM * (1 - box.width * box.height / side**2)


@lru_cache(maxsize=4096)
def _best_block(
    shown: Shown, width: float, height: float, wanted: float, typeface: Asset | None
) -> tuple[int, float, float]:
    """Its index, its em, and its shortfall."""
    ranked = []
    for index, (across, down, least, quality) in enumerate(shown.blocks(typeface).measures):
        size = min(width / across, height / down, max(wanted, least))
        ranked.append((min(size / least, 1), min(size, wanted) * quality, -index, size, least / size))
    _, _, index, size, shortfall = max(ranked)
    return -index, size, shortfall

"""What each square shows, fitted to its outline in sizes that agree across the board."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np

from mazeart.boards.layout import Layout, Place
from mazeart.boards.layouts.curves import as_curve, as_points, evenly, length_of
from mazeart.boards.layouts.sketch import PLAIN
from mazeart.boards.track import Square, Track
from mazeart.paths import Points
from mazeart.pictures.board_plan.model import Content
from mazeart.text.fitting import LEADING, Block, Fit, Piece, Room, Row, text_blocks
from mazeart.text.lettering import LEAST_TYPE
from mazeart.text.shaping import shape

# In road widths.
PADDING = 0.05
_TEXT, _NUMBER, _CORNER_NUMBER, _END_TEXT = 0.135, 0.32, 0.15, 0.25
_SHORTEST_EVENT, _LONGEST_EVENT = 1.12, 2.4

# An icon's side in ems, and what a square is worth with it.
_ICONS = {2.7: 1.0, 2.1: 0.95, 1.5: 0.86}
_LONE_ICONS = {4.2: 1.0, 3.0: 0.9, 1.5: 0.7}
_END_ICONS = {3.2: 1.0, 2.2: 0.85, 1.3: 0.7}
_WRAPPINGS_KEPT = 10
_NOTHING = np.zeros((0, 2))


def is_plain(square: Square) -> bool:
    return not (square.text or square.caption or square.icon)


def text_size(width: float) -> float:
    """The em that the words of events should have, on a road this wide."""
    return max(1.15 * LEAST_TYPE, _TEXT * width)


def length_for(square: Square, width: float) -> float:
    """How many road widths long a square should be, for its words to reach their size."""
    if is_plain(square):
        return 1.0 if square.writable else PLAIN
    em = text_size(width) / width
    whole = [text_blocks(text)[0] for text in (square.text, square.caption) if text]
    area = sum(row.width * row.height for block in whole for row in block.rows) * em**2
    head = (2.4 if square.icon else LEADING) * em
    return min(_LONGEST_EVENT, max(_SHORTEST_EVENT, 1.5 * area / (1 - 2 * PADDING) + head + 4 * PADDING))


class Letterer:
    """Fits every square of a layout. `avoid` then moves one square's lettering out of something's way."""

    def __init__(self, track: Track, layout: Layout, obstacles: dict[int, Points]) -> None:
        self._track, self._layout = track, layout
        self._obstacles = dict(obstacles)
        self.padding = PADDING * layout.road_width
        width = layout.road_width
        longest = max((square.label for square in track.squares), key=len)
        self._number = min(_NUMBER * width, 0.58 * width / max(1.0, shape(longest).width))
        self._text = text_size(width)
        fitted = [self._fit(number, obstacles.get(number, _NOTHING)) for number in range(len(track.squares))]
        events = [n for n, square in enumerate(track.squares) if not is_plain(square) and n not in (0, track.goal)]
        self.wanting = {number: self._text / max(fitted[number][1].em, 1e-3) for number in events}
        """For each event, how many times larger its lettering should be."""
        if events:
            # One wordy square may be smaller than the rest, but it does not drag them down with it.
            common = float(np.quantile([fitted[number][1].em for number in events], 0.3))
            self._text = min(self._text, max(common, 0.8 * self._text, LEAST_TYPE))
        for number in events:
            room, fit = fitted[number]
            if fit.em > self._text:
                fitted[number] = room, room.best(self._blocks(number), self._text)
        self.fits = [fit for _, fit in fitted]
        self.contents = [self._content(number, *pair) for number, pair in enumerate(fitted)]

    def avoid(self, points: dict[int, Points], least_share: float) -> bool:
        """Refits squares clear of more points, unless any would keep less than that share of its size."""
        obstacles = {n: np.concatenate([self._obstacles.get(n, _NOTHING), more]) for n, more in points.items()}
        fitted = {}
        for number, around in obstacles.items():
            _, fit = fitted[number] = self._fit(number, around, roam=True)
            before = self.fits[number]
            if fit.shortfall > 1 or fit.em * fit.block.quality < least_share * before.em * before.block.quality:
                return False
        self._obstacles |= obstacles
        for number, (room, fit) in fitted.items():
            self.contents[number] = self._content(number, room, fit)
        return True

    def _blocks(self, number: int) -> Sequence[Block]:
        square = self._track.squares[number]
        if number in (0, self._track.goal):
            return _end_blocks(square.text, square.caption, square.icon is not None)
        return _square_blocks(square.label, square.text, square.caption, square.icon is not None)

    def _wanted(self, number: int) -> float:
        square, width = self._track.squares[number], self._layout.road_width
        if number in (0, self._track.goal):
            return _END_TEXT * width
        if not is_plain(square):
            return self._text
        return _CORNER_NUMBER * width if square.writable else self._number

    def _fit(self, number: int, obstacles: Points, roam: bool = False) -> tuple[Room, Fit]:
        square, place = self._track.squares[number], self._layout.places[number]
        ring = as_curve(np.concatenate([place.outline, place.outline[:1]]))
        rim = as_points(evenly(ring, math.ceil(length_of(ring) / (1.4 * self.padding))))
        edges = np.concatenate([rim, obstacles])
        blocks, wanted = self._blocks(number), self._wanted(number)
        if is_plain(square) and not square.writable and not roam:
            room = Room(np.array([place.centre]), edges, self.padding)
            fit = room.best(blocks, wanted)
            if fit.em >= max(wanted, fit.block.least):
                return room, fit
        # A seam, unlike a direction mark, may run through the middle of the square.
        wide = roam or square.writable or len(obstacles) > 40
        room = Room(_spots(place, rim, *((0.38, 11) if wide else (0.15, 7))), edges, self.padding)
        return room, room.best(blocks, wanted)

    def _content(self, number: int, room: Room, fit: Fit) -> Content:
        square = self._track.squares[number]
        x, y = self._layout.places[number].centre
        aside = self._layout.road_width if square.writable and is_plain(square) else 0
        placed = room.set(fit, (x - aside, y - 1.5 * aside))
        icons = [words.box for words in placed if words.role == "icon"]
        return Content(tuple(words for words in placed if words.role != "icon"), icons[0] if icons else None)


def _spots(place: Place, rim: Points, spread: float, count: int) -> Points:
    """The centre of a square, and a grid of points around it that lie inside."""
    steps = _grid(count) * spread * np.ptp(rim, axis=0)
    spots = steps + place.centre
    return np.concatenate([[place.centre], spots[inside(spots, rim)]])


@lru_cache
def _grid(count: int) -> Points:
    steps = np.linspace(-1, 1, count)
    return np.stack(np.meshgrid(steps, steps), axis=-1).reshape(-1, 2)


def inside(points: Points, ring: Points) -> np.ndarray:
    """Which points lie in a polygon whose last corner repeats its first."""
    x, y = ring[:, 0] - points[:, :1], ring[:, 1] - points[:, 1:]
    crosses = (y[:, 1:] > 0) != (y[:, :-1] > 0)
    to_the_right = (x[:, :-1] * y[:, 1:] > x[:, 1:] * y[:, :-1]) == (y[:, 1:] > y[:, :-1])
    return np.asarray((crosses & to_the_right).sum(axis=1) % 2 == 1)


def _bodies(text: str, caption: str) -> list[Block]:
    texts, captions = text_blocks(text), text_blocks(caption, "caption" if text else "text")
    # A caption reads best on one line.
    return [
        Block(
            above.rows + below.rows,
            above.quality * below.quality * 0.96 ** max(0, len(below.rows) - 1) * 0.995 ** len(above.rows),
        )
        for above in texts
        for below in captions
    ]


def _head(label: str, icon: float) -> Row:
    """The number, with the icon to its right."""
    if not icon:
        return Row((Piece(label, "number", 0, 0, 1),), shape(label).width, LEADING)
    if not label:
        return Row((Piece("", "icon", 0, 0, icon),), icon, icon + 0.15)
    number = shape(label).width
    width = number + 0.3 + icon
    pieces = Piece(label, "number", (number - width) / 2, 0, 1), Piece("", "icon", (width - icon) / 2, 0, icon)
    return Row(pieces, width, icon + 0.15)


def _under(heads: Iterator[tuple[tuple[Row, ...], float]], text: str, caption: str) -> tuple[Block, ...]:
    bodies = _bodies(text, caption)
    return tuple(Block(head + body.rows, worth * body.quality) for head, worth in heads for body in bodies)


@lru_cache(maxsize=4096)
def _square_blocks(label: str, text: str, caption: str, icon: bool) -> tuple[Block, ...]:
    if icon and not (text or caption):
        stacked = (((_head(label, 0), _head("", side)), worth) for side, worth in _LONE_ICONS.items())
        return _under(stacked, "", "")
    heads = (((_head(label, side),), worth) for side, worth in (_ICONS if icon else {0.0: 1.0}).items())
    return _under(heads, text, caption)


@lru_cache(maxsize=64)
def _end_blocks(text: str, caption: str, own_icon: bool) -> tuple[Block, ...]:
    """The start and the goal have room for the theme's icon, which goes first when room is short."""
    pictured = _under((((_head("", side),), worth) for side, worth in _END_ICONS.items()), text, caption)
    return pictured if own_icon or not (text or caption) else pictured + _under(iter([((), 0.5)]), text, caption)

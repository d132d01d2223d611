"""What each square shows, as large as its outline allows. No square's lettering depends on another's."""

from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from mazeart.boards.game.track import Square, Track
from mazeart.boards.layout.curves import as_curve, as_points, evenly, length_of
from mazeart.boards.layout.middle_line import PLAIN
from mazeart.boards.layout.model import BoardLayout, Place
from mazeart.boards.plan.blocks import square_blocks
from mazeart.boards.plan.model import Content
from mazeart.core.assets import Asset
from mazeart.core.units import POINT, Box
from mazeart.drawing.paths import Points
from mazeart.drawing.text.fitting import LEADING, Fit, Room, Stacks, text_blocks
from mazeart.drawing.text.lettering import LEAST_TYPE
from mazeart.drawing.text.shaping import width_of

# In road widths.
PADDING = 0.05
_TEXT, _NUMBER, _CORNER_NUMBER, _END_TEXT = 0.135, 0.32, 0.15, 0.25
_SHORTEST_EVENT, _LONGEST_EVENT = 1.12, 2.4

# How much larger than they need be the words of events may grow, before they would rival the numbers.
_AMPLE_TEXT = 1.4
# Only an edited file has a square with a longer outline than these points can follow.
_MOST_RIM_POINTS = 2000
# More obstacles than four direction marks bring.
_MARK_POINTS = 40
_BULKIEST = 24
_NOTHING, _ORIGIN = np.zeros((0, 2)), np.zeros((1, 2))


class _Search(NamedTuple):
    """Where lettering is tried: a grid of `steps` a side, out to this share of the square's size from its centre."""

    spread: float
    steps: int


_MIDDLE, _NEAR, _WIDE = _Search(0, 0), _Search(0.15, 7), _Search(0.38, 11)


def is_plain(square: Square) -> bool:
    return not (square.text or square.caption or square.icon or square.large)


def text_size(width: float) -> float:
    """The em that the words of events should have, on a road this wide."""
    return max(min(9 * POINT, 0.15 * width), 1.1 * LEAST_TYPE, _TEXT * width)


def length_for(square: Square, width: float, typeface: Asset | None) -> float:
    """How many road widths long a square should be, for its words to reach their size."""
    if is_plain(square):
        return 1.0 if square.writable else PLAIN
    em = text_size(width) / width
    whole = [text_blocks(text, "text", typeface)[0] for text in (square.text, square.caption) if text]
    area = sum(row.width * row.height for block in whole for row in block.rows) * em**2
    head = (2.4 if square.icon else LEADING) * em
    return min(_LONGEST_EVENT, max(_SHORTEST_EVENT, 1.5 * area / (1 - 2 * PADDING) + head + 4 * PADDING))


def narrowest_road(track: Track, typeface: Asset | None) -> tuple[float, int]:
    """No road narrower than this holds the track's wordiest square at 7 pt, however long it is; and that square."""
    ordinary = ((number, square) for number, square in enumerate(track.squares) if number not in (0, track.goal))
    ordinary = ((number, square) for number, square in ordinary if not square.large)
    shown = {(square.text, square.caption, square.icon is not None): number for number, square in ordinary}

    def narrowest(text: str, caption: str, icon: bool) -> float:
        blocks = square_blocks(str(track.goal), text, caption, icon, typeface)
        return min(least * min(width, height) for width, height, least, _ in blocks.measures)

    return max((narrowest(*each), number) for each, number in [*shown.items(), (("", "", False), 1)])


def bulkiest(track: Track, typeface: Asset | None) -> list[int]:
    """The few events that need the largest tiles."""

    def side(number: int) -> float:
        blocks = _blocks_of(track, number, typeface)
        return min([least * max(width, height) for width, height, least, _ in blocks.measures])

    events = [number for number, square in enumerate(track.squares) if not is_plain(square)]
    return sorted(events, key=side)[-_BULKIEST:]


def _blocks_of(track: Track, number: int, typeface: Asset | None) -> Stacks:
    square = track.squares[number]
    label = None if number in (0, track.goal) else square.label
    return square_blocks(label, square.text, square.caption, square.icon is not None, typeface)


class Letterer:
    """`fit_all` fits every square of a layout. `avoid` then moves one square's lettering out of something's way."""

    def __init__(self, track: Track, layout: BoardLayout, obstacles: dict[int, Points], typeface: Asset | None) -> None:
        self._track, self._layout, self._typeface = track, layout, typeface
        self._obstacles = dict(obstacles)
        self._mounts = {n: self._mounted(n) for n, square in enumerate(track.squares) if square.large}
        self._pinned = set(self._mounts)
        self._shapes: dict[tuple[bytes, int, _Search], Room] = {}
        self.padding = PADDING * layout.road_width
        width = layout.road_width
        longest = max((square.label for square in track.squares), key=len)
        self._number = min(_NUMBER * width, 0.58 * width / max(1.0, width_of(longest, typeface)))
        self._places = [_about_its_middle(place) for place in layout.places]
        self._text = _AMPLE_TEXT * text_size(width)

    def trial(self, number: int) -> Fit:
        return (self._mounts.get(number) or self._fit(number))[1]

    def fit_all(self) -> None:
        self._fitted = [self._mounts.get(number) or self._fit(number) for number in range(len(self._track.squares))]
        self.fits = [fit for _, fit in self._fitted]

    @cached_property
    def contents(self) -> list[Content]:
        """Most trials are judged by their fits alone, and never need this."""
        return [
            made if isinstance(made, Content) else self._content(number, made, fit)
            for number, (made, fit) in enumerate(self._fitted)
        ]

    def _mounted(self, number: int) -> tuple[Content, Fit]:
        from mazeart.boards.plan.mounts import letter_mount

        square, place = self._track.squares[number], self._layout.places[number]
        obstacles = self._obstacles.get(number, _NOTHING)
        return letter_mount(square, number in (0, self._track.goal), place, obstacles, self._typeface)

    def avoid(self, points: dict[int, Points], least_share: float) -> bool:
        """Refits squares clear of more points, unless any would keep less than that share of its size."""
        obstacles = {n: np.concatenate([self._obstacles.get(n, _NOTHING), more]) for n, more in points.items()}
        fitted = {}
        for number, around in obstacles.items():
            if not self._touches(number, points[number]):
                continue
            if number in self._pinned:
                return False
            useful = least_share * self.fits[number].worth
            room = self._room(self._places[number], around, _WIDE)
            fit = room.best(_blocks_of(self._track, number, self._typeface), self._wanted(number), useful)
            fitted[number] = room, fit
            if fit.shortfall > 1 or fit.worth < useful:
                return False
        self._obstacles |= obstacles
        for number, (room, fit) in fitted.items():
            self.contents[number] = self._content(number, room, fit)
        return True

    def pin(self, number: int) -> list[Box]:
        """Where a square's lettering is, and will now stay."""
        self._pinned.add(number)
        return self.contents[number].boxes

    def _touches(self, number: int, points: Points) -> bool:
        boxes = np.reshape([box.inset(-self.padding) for box in self.contents[number].boxes], (-1, 1, 4))
        return bool(((points > boxes[..., :2]) & (points < boxes[..., 2:])).all(axis=2).any())

    def _wanted(self, number: int) -> float:
        square, width = self._track.squares[number], self._layout.road_width
        if number in (0, self._track.goal):
            return _END_TEXT * width
        if not is_plain(square):
            return self._text
        return _CORNER_NUMBER * width if square.writable else self._number

    def _fit(self, number: int) -> tuple[Room, Fit]:
        obstacles = self._obstacles.get(number, _NOTHING)
        square, place = self._track.squares[number], self._places[number]
        blocks, wanted = _blocks_of(self._track, number, self._typeface), self._wanted(number)
        if is_plain(square) and not square.writable:
            room = self._room(place, obstacles, _MIDDLE)
            fit = room.best(blocks, wanted)
            if fit.em >= max(wanted, fit.block.least):
                return room, fit
        # A seam, unlike a direction mark, may run through the middle of the square.
        wide = square.writable or len(obstacles) > _MARK_POINTS
        room = self._room(place, obstacles, _WIDE if wide else _NEAR)
        return room, room.best(blocks, wanted)

    def _room(self, place: Place, obstacles: Points, search: _Search) -> Room:
        """Tiles with the same obstacles share a room and all that it has worked out."""
        points = (np.concatenate([place.ring, obstacles]) - place.centre).round(6)
        corners = len(place.outline) + 1
        key = points.tobytes(), corners, search
        if key in self._shapes:
            return self._shapes[key]
        ring = as_curve(points[:corners])
        rim = as_points(evenly(ring, 4 + min(_MOST_RIM_POINTS, int(length_of(ring) / (1.4 * self.padding)))))
        room = Room(_spots(rim, search), np.concatenate([rim, points[corners:]]), self.padding)
        # The rooms that jumps and seams leave are large, and seldom alike.
        if place.tile and search != _WIDE:
            self._shapes[key] = room
        return room

    def _content(self, number: int, room: Room, fit: Fit) -> Content:
        square = self._track.squares[number]
        aside = self._layout.road_width if square.writable and is_plain(square) else 0
        placed = room.set(fit, self._places[number].centre, (-aside, -1.5 * aside))
        icons = [words.box for words in placed if words.role == "icon"]
        return Content(tuple(words for words in placed if words.role != "icon"), icons[0] if icons else None)


def _about_its_middle(place: Place) -> Place:
    """A square that gave room to an event keeps its centre, which is then not quite its middle."""
    if place.tile:
        return place
    corners = as_curve(place.outline) - complex(*place.centre)
    following = np.concatenate([corners[1:], corners[:1]])
    areas = (corners.conjugate() * following).imag
    shift = complex(((corners + following) * areas).sum() / (3 * areas.sum()))
    # The centroid of a long square on a bend may lie outside it.
    if not abs(shift) < 0.3 * np.abs(corners).min():
        return place
    return Place((place.centre[0] + shift.real, place.centre[1] + shift.imag), place.outline)


def _spots(rim: Points, search: _Search) -> Points:
    """The centre of a square, and a grid of points around it that lie inside."""
    if search == _MIDDLE:
        return _ORIGIN
    spots = _grid(search) * (rim.max(axis=0) - rim.min(axis=0))
    return np.concatenate([_ORIGIN, spots[_inside(spots, rim)]])


@lru_cache
def _grid(search: _Search) -> Points:
    steps = np.linspace(-search.spread, search.spread, search.steps)
    return np.stack(np.meshgrid(steps, steps), axis=-1).reshape(-1, 2)


def _inside(points: Points, ring: Points) -> np.ndarray:
    """Which points lie in a polygon whose last corner repeats its first."""
    x, y = ring[:, 0] - points[:, :1], ring[:, 1] - points[:, 1:]
    crosses = (y[:, 1:] > 0) != (y[:, :-1] > 0)
    to_the_right = (x[:, :-1] * y[:, 1:] > x[:, 1:] * y[:, :-1]) == (y[:, 1:] > y[:, :-1])
    return np.asarray(np.logical_xor.reduce(crosses & to_the_right, axis=1))

"""A track laid along a curved road: laid out roughly, relaxed, measured, and cut into squares."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

import numpy as np

from mazeart.boards.game.track import Track
from mazeart.boards.layout.course import best_course
from mazeart.boards.layout.curves import Curve, as_curve, as_points
from mazeart.boards.layout.legs import JUNCTION, Course, Leg
from mazeart.boards.layout.middle_line import DISC, RoadSpec
from mazeart.boards.layout.model import BoardLayout, Place
from mazeart.boards.layout.ribbon import Mouth, Ribbon, RoadEnd, RoadPiece, disc, junction
from mazeart.core.reuse import reused
from mazeart.core.units import Box

_WIDEST_JUNCTION = 0.9


class CurvedRoad:
    """`lengths` gives each square's length in road widths, and `spec` everything but the road's own length."""

    def __init__(self, track: Track, name: str, lengths: Sequence[float], spec: RoadSpec) -> None:
        self._name, self._spec, self._ends = name, spec, (0, track.goal)
        joints = [0, *(joint for fork in track.forks for joint in (fork.leaves, fork.rejoins)), track.goal]
        mains = [(first, range(first + 1, last), last) for first, last in pairwise(joints)]
        runs = [*mains, *((fork.leaves, fork.squares, fork.rejoins) for fork in track.forks)]

        def taken(square: int, is_joint: bool) -> float:
            if track.squares[square].large:
                return 0
            if not is_joint:
                return lengths[square]
            return DISC if square in self._ends else min(_WIDEST_JUNCTION, max(JUNCTION, lengths[square] / 2))

        def leg(first: int, run: Sequence[int], last: int) -> Leg:
            squares = [first, *run, last]
            each = [taken(square, square in (first, last)) for square in squares]
            before = zip(squares, np.cumsum(each).tolist(), strict=True)
            landmarks = tuple((square, along) for square, along in before if track.squares[square].large)
            return Leg(first, last, sum(each[1:-1]), (each[0], each[-1]), landmarks)

        self._squares = [squares for _, squares, _ in runs]
        self._legs = [leg(*run) for run in runs]
        asked = name, spec, self._legs[: len(mains)], self._legs[len(mains) :]
        self._course = reused("road", lambda: asked, lambda: _course_of(*asked))
        self.width, self.pinch = self._course.width, self._course.pinch

    def cut(self, lengths: Sequence[float], greeds: Sequence[float]) -> BoardLayout:
        """The road in squares. Their lengths may differ from those that it was shaped for."""
        pieces: dict[int, RoadPiece] = {}
        necks: dict[int, list[Curve]] = defaultdict(list)
        mouths: dict[int, list[Mouth]] = defaultdict(list)
        centres, mounts = {}, self._course.mounts
        for index, (leg, line) in enumerate(zip(self._legs, self._course.lines, strict=True)):
            ribbon, sides = Ribbon(line, self.width), []
            for squares, ends in self._parts(index, float(ribbon.along[-1])):
                own_lengths, own_greeds = ([each[square] for square in squares] for each in (lengths, greeds))
                cut, behind, ahead = ribbon.cut(own_lengths, own_greeds, ends, self._spec.seams)
                pieces.update(zip(squares, cut, strict=True))
                if squares[0] in mounts:
                    necks[squares[0]].append(cut[0].outline)
                sides += [behind, ahead]
            mouths[leg.first].append(sides[0])
            mouths[leg.last].append(sides[-1])
            centres[leg.first], centres[leg.last] = line[[0, -1]].tolist()
        for joint in mouths.keys() - mounts.keys():
            meeting = mouths[joint]
            pieces[joint] = disc(centres[joint], *meeting) if joint in self._ends else junction(centres[joint], meeting)
        pieces |= {square: _landmark(box, necks[square]) for square, box in mounts.items()}
        places = tuple(_place(pieces[square]) for square in range(len(pieces)))
        return BoardLayout(self._name, places, self.width, self._spec.area)

    def _parts(self, index: int, length: float) -> Iterator[tuple[list[int], tuple[RoadEnd, RoadEnd]]]:
        """A leg as runs of ordinary squares and single landmarks, with how far each stops short of the leg's ends."""
        leg, (near, far) = self._legs[index], self._course.reaches[index]
        covers = self._course.covers[index] if self._course.covers else {}
        squares = [*[leg.first] * (leg.first in covers), *self._squares[index], *[leg.last] * (leg.last in covers)]
        parts = [list(run) for _, run in groupby(squares, lambda square: square if square in covers else None)]
        borders = [0.0 if leg.first in covers else near]
        for before, after in pairwise(parts):
            edges = [covers[part[0]][end] for part, end in ((before, 1), (after, 0)) if part[0] in covers]
            borders.append(sum(edges) / len(edges))
        for number, (part, start) in enumerate(zip(parts, borders, strict=True)):
            first = RoadEnd(start, number == 0 and leg.first in self._ends and leg.first not in covers)
            if number + 1 < len(parts):
                yield part, (first, RoadEnd(length - borders[number + 1], False))
            else:
                yield part, (first, RoadEnd(0, False) if leg.last in covers else RoadEnd(far, leg.last in self._ends))


def _course_of(name: str, spec: RoadSpec, mains: Sequence[Leg], sides: Sequence[Leg]) -> Course:
    if spec.trace:
        from mazeart.boards.layout.following import followed_course

        return followed_course(spec, mains, sides)
    if any(leg.landmarks for leg in (*mains, *sides)):
        from mazeart.boards.layout.landmarks import landmark_course

        return landmark_course(name, spec, mains, sides)
    return best_course(name, spec, mains, sides)


def _landmark(mount: Box, necks: list[Curve]) -> RoadPiece:
    """A mount, and the road that runs out from under it."""
    import shapely

    parts = [shapely.box(*mount), *(shapely.make_valid(shapely.Polygon(as_points(neck).round(2))) for neck in necks)]
    whole = max(shapely.get_parts(shapely.union_all(parts, grid_size=0.01)), key=shapely.area)
    return RoadPiece(complex(*mount.centre), as_curve(shapely.get_coordinates(whole.exterior)[:-1]))


def _place(piece: RoadPiece) -> Place:
    return Place((round(piece.centre.real, 2), round(piece.centre.imag, 2)), as_points(piece.outline).round(2))

"""A track laid along a curved road: laid out roughly, relaxed, measured, and cut into squares."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from mazeart.boards.game.track import Track
from mazeart.boards.layout.course import JUNCTION, Leg, best_course
from mazeart.boards.layout.curves import as_points
from mazeart.boards.layout.middle_line import DISC, RoadSpec
from mazeart.boards.layout.model import BoardLayout, Place
from mazeart.boards.layout.ribbon import Mouth, Ribbon, RoadEnd, RoadPiece, disc, junction

_WIDEST_JUNCTION = 0.9


class CurvedRoad:
    """`lengths` gives each square's length in road widths, and `spec` everything but the road's own length."""

    def __init__(self, track: Track, name: str, lengths: Sequence[float], spec: RoadSpec) -> None:
        self._name, self._brief, self._ends = name, spec, (0, track.goal)
        joints = [0, *(joint for fork in track.forks for joint in (fork.leaves, fork.rejoins)), track.goal]
        mains = [(first, range(first + 1, last), last) for first, last in pairwise(joints)]
        runs = [*mains, *((fork.leaves, fork.squares, fork.rejoins) for fork in track.forks)]

        def reach(joint: int) -> float:
            return DISC if joint in self._ends else min(_WIDEST_JUNCTION, max(JUNCTION, lengths[joint] / 2))

        self._squares = [squares for _, squares, _ in runs]
        self._legs = [Leg(a, b, sum(lengths[square] for square in run), (reach(a), reach(b))) for a, run, b in runs]
        self._course = best_course(name, spec, self._legs[: len(mains)], self._legs[len(mains) :])
        self.width = self._course.width

    def cut(self, lengths: Sequence[float], greeds: Sequence[float]) -> BoardLayout:
        """The road in squares. Their lengths may differ from those that it was shaped for."""
        pieces: dict[int, RoadPiece] = {}
        mouths: dict[int, list[Mouth]] = defaultdict(list)
        centres = {}
        course = self._course
        for leg, squares, line, reaches in zip(self._legs, self._squares, course.lines, course.reaches, strict=True):
            ends = RoadEnd(reaches[0], leg.first in self._ends), RoadEnd(reaches[1], leg.last in self._ends)
            own = ([each[square] for square in squares] for each in (lengths, greeds))
            cut, behind, ahead = Ribbon(line, self.width).cut(*own, ends, self._brief.seams)
            pieces.update(zip(squares, cut, strict=True))
            mouths[leg.first].append(behind)
            mouths[leg.last].append(ahead)
            centres[leg.first], centres[leg.last] = line[[0, -1]].tolist()
        for joint, meeting in mouths.items():
            pieces[joint] = disc(centres[joint], *meeting) if joint in self._ends else junction(centres[joint], meeting)
        places = tuple(_place(pieces[square]) for square in range(len(pieces)))
        return BoardLayout(self._name, places, self.width, self._brief.area)


def _place(piece: RoadPiece) -> Place:
    return Place((round(piece.centre.real, 2), round(piece.centre.imag, 2)), as_points(piece.outline).round(2))

"""A maze for a lesson: its way, its loops and its labels."""

import math
from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from mazeart.core.errors import InputError
from mazeart.kernels.rng import Rng
from mazeart.mazes.catalogue import at_level
from mazeart.mazes.generate.ends import Ends
from mazeart.mazes.puzzles.follow.lesson import Lesson
from mazeart.mazes.puzzles.follow.loops import corners_of, side_passages
from mazeart.mazes.puzzles.follow.mistakes import mistakes
from mazeart.mazes.puzzles.follow.sizing import LEAST_STEPS, cells_a_step, usual_steps
from mazeart.mazes.puzzles.follow.way import moved_exits, winding_way
from mazeart.mazes.puzzles.neighbours import neighbours_of, spread, steps_in
from mazeart.mazes.puzzles.request import PuzzleRequest

# At each level, the share of the way's walls that are doors to a decoy.
_DOORS = (0.55, 0.65, 0.75, 0.85, 0.95)
# The way may take this share of the cells.
_FULLEST = 0.7
_MOST_TRIES, _DIGS = 12, 6
# Of a longer list of decoys, each cell looks at only so many.
_AMPLE_CHOICES = 60


class Digging:
    def __init__(self, lesson: Lesson, request: PuzzleRequest) -> None:
        self.lesson, self.grid, self.options = lesson, request.grid, request.options
        self.rng = Rng(self.options.seed, "follow")
        self.links = [(one, other) for one, other in self.grid.links.tolist()]
        self.around = neighbours_of(self.grid.cell_count, self.links)
        self.ends = request.ends
        self.depths = steps_in(spread(self.around, [self.ends.start]))
        # An end inside the maze holds its mark instead of a label.
        self.marked = (not self.ends.entrance) + (not self.ends.exit)
        self.way, self.dug, self.steps = self._dig()
        self.labels = self._label()
        passages = self.dug | {(min(pair), max(pair)) for pair in pairwise(self.way)}
        self.open = np.array([link in passages for link in self.links], np.bool_)

    def _dig(self) -> tuple[list[int], set[tuple[int, int]], tuple[str, ...]]:
        lesson, count, corners = self.lesson, self.grid.cell_count, corners_of(self.grid)
        for _, (ends, length, steps) in zip(range(_MOST_TRIES if self.links else 0), self._plans(), strict=False):
            way = winding_way(self.around, self.depths, ends.goal, length, self.rng)
            if len(way) != length if steps else len(way) < self.marked + 3:
                continue
            # In a very small maze, only a hall leaves room for a second way.
            for kept in [corners] * _DIGS + [{link: [] for link in corners}] * _DIGS:
                if dug := side_passages(kept, way, at_level(_DOORS, self.options.level), self.rng):
                    self.ends = ends
                    return way, dug, self._steps(steps or len(way) - self.marked)
        least = math.ceil(2 * max(lesson.length, LEAST_STEPS))
        if count < least:
            raise InputError("follow.too_few_cells", "size", cells=count, least=least)
        raise InputError("follow.no_room", "follow")

    def _plans(self) -> Iterator[tuple[Ends, int, int]]:
        """The best first: the ends, the cells of the way, and its labels if they are to be an exact number."""
        ends, depths, count, once = self.ends, self.depths, self.grid.cell_count, self.lesson.length
        direct = depths[ends.goal] + 1
        if not once:
            length = min(round(count / cells_a_step(self.options.level)), 4 * math.isqrt(count) + direct)
            yield from [(ends, max(length, direct + 2), 0)] * 3
            yield ends, direct, 0
            return
        # Where cells alternate like a chessboard's, every way between two of them is odd, or every one is even.
        alternates = all(depths.get(one, 0) != depths.get(other, 1) for one, other in self.links)

        def reaches(cell: int, length: int) -> bool:
            spare = length - depths[cell] - 1
            return spare >= length // 8 and not (alternates and spare % 2)

        is_pinned = self.options.given("goal") or self.options.illustrated
        fewest = min(usual_steps(self.lesson, 1), max(int(_FULLEST * count) // once, 1) * once)
        for steps in range(max(fewest, direct // 2 // once * once), int(_FULLEST * count) + 1, once):
            length = steps + self.marked
            if reaches(ends.goal, length):
                yield ends, length, steps
            if not is_pinned and (steps == fewest or length > direct):
                far = {cell for cell, depth in depths.items() if 5 * depth >= 3 * direct - 3 and reaches(cell, length)}
                yield from ((moved, length, steps) for moved in moved_exits(self.grid, self.around, ends, far))
            if direct <= length and not (alternates and (length - direct) % 2):
                yield ends, length, steps
            elif direct <= length + 1 and (ends.entrance or ends.exit):
                # An end that may not move is left empty.
                yield ends, length + 1, steps

    def _steps(self, count: int) -> tuple[str, ...]:
        lesson = self.lesson
        if not lesson.right:
            return lesson.counted(count)
        steps: list[str] = []
        while len(steps) < count:
            steps += lesson.right if lesson.is_ordered else self.rng.shuffled(list(lesson.right))
        return tuple(steps[:count])

    def _label(self) -> tuple[str, ...]:
        way, steps, ends = self.way, self.steps, self.ends
        skipped = int(not ends.entrance or len(way) - len(steps) > self.marked)
        labels = dict.fromkeys(way, "") | dict(zip(way[skipped:], steps, strict=False))
        # For each cell, which step a pupil who stands there is looking for.
        due = {cell: place + 1 - skipped for place, cell in enumerate(way)}
        wanted = {cell: steps[step] for cell, step in due.items() if step < len(steps)}
        doors = neighbours_of(self.grid.cell_count, sorted(self.dug))
        choices: dict[int, list[str]] = {}
        queue = list(way)
        for before in queue:
            for cell in doors[before]:
                if cell in labels:
                    continue
                step = min(due[before], len(steps) - 1)
                if step not in choices:
                    choices[step] = mistakes(self.lesson, steps, step)
                labels[cell] = self._decoy(cell, choices[step], labels, wanted)
                due[cell] = step + 1
                queue.append(cell)
                self.dug -= {
                    (min(cell, other), max(cell, other)) for other in doors[cell] if wanted.get(other) == labels[cell]
                }
        return tuple(labels.get(cell, "") for cell in range(self.grid.cell_count))

    def _decoy(self, cell: int, choices: list[str], labels: dict[int, str], wanted: dict[int, str]) -> str:
        """If it can be, one that is not wanted next door, even behind a wall, and that no neighbour holds."""
        if len(choices) > _AMPLE_CHOICES:
            choices = [self.rng.choice(choices) for _ in range(_AMPLE_CHOICES)]
        barred = {wanted.get(other) for other in self.around[cell]}
        fair = [each for each in choices if each not in barred] or choices
        beside = {labels.get(other) for other in self.around[cell]}
        # Among a few look-alikes, decoys that never met their twins would leave the way plain to see.
        fresh = [each for each in fair if each not in beside] if self.lesson.form != "one" else []
        return self.rng.choice(fresh or fair)

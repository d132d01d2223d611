"""A person solving a maze step by step, written apart from the model that builds and measures mazes."""

import math
import random
from typing import NamedTuple


class Habits(NamedTuple):
    sight: int
    """Never enters a branch that ends within this many cells."""
    distance: object
    whim: float
    """How far, in cells, its sense of which way is nearer can be off."""
    glance: int = 1
    """Judges a branch by the nearest that it comes to the target within this many cells."""


def manhattan(one, other):
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


PEOPLE = [
    Habits(2, math.dist, 0.0),
    Habits(4, manhattan, 0.01),
    Habits(5, math.dist, 2.0),
    Habits(7, math.dist, 0.5),
    Habits(4, math.dist, 1.0, glance=3),
]


class Walker:
    def __init__(self, maze):
        self.maze, self.places = maze, maze.grid.centres.tolist()
        self.ways = [[] for _ in self.places]
        for one, other in maze.passages.tolist():
            self.ways[one].append(other)
            self.ways[other].append(one)

    def rings(self, cell, behind, count):
        """The cells 1, 2, ... `count` steps into a branch."""
        ring, rings = [(cell, behind)], []
        while ring and len(rings) < count:
            rings.append([here for here, _ in ring])
            ring = [(on, here) for here, last in ring for on in self.ways[here] if on != last]
        return rings

    def wrong_turns(self, start, target, habits, dice):
        """How often it must start backing up."""
        trail, seen, turns, is_backing = [start], {start}, 0, False
        while trail[-1] != target:
            choices = []
            for cell in self.ways[trail[-1]]:
                if cell not in seen:
                    rings = self.rings(cell, trail[-1], habits.sight + 1)
                    if any(target in ring for ring in rings[: habits.sight]):
                        choices.append((-math.inf, cell))
                    elif len(rings) > habits.sight:
                        ahead = [each for ring in rings[: habits.glance] for each in ring]
                        nearest = min(habits.distance(self.places[each], self.places[target]) for each in ahead)
                        choices.append((nearest + habits.whim * dice.uniform(-1, 1) + dice.random() / 1e6, cell))
            if choices:
                trail.append(min(choices)[1])
                seen.add(trail[-1])
            else:
                turns += not is_backing
                trail.pop()
            is_backing = not choices
        return turns

    def from_easier_end(self, habits, runs=1):
        dice, ends = random.Random(0), (self.maze.start, self.maze.goal)
        return min(sum(self.wrong_turns(*way, habits, dice) for _ in range(runs)) for way in (ends, ends[::-1])) / runs

    def deep_decisions(self):
        solution = self.maze.solution.tolist()
        wrong = {cell: set(self.ways[cell]).difference(solution) for cell in solution}
        return sum(any(len(self.rings(cell, here, 8)) == 8 for cell in wrong[here]) for here in solution)

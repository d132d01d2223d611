"""The effort that a level gives a maze of so many cells, and the level that gives an effort."""

from math import sqrt

from mazeart.mazes.catalogue import at_level

# The aims for 30×30, from level 1 to level 5. Level 5 asks for more than most mazes can give, and takes all it can get.
_WRONG_TURNS = (3.0, 7.0, 13.0, 22.0, 42.0)
_MOST_REACHED = 35.0
AIM_CELLS, _AIM_EDGE_CELLS = 900, 116
_LEAST_ROOM = 0.005


def room_in(cells: float, edge_cells: float | None = None) -> float:
    """Against 30×30. Beside the outer wall the solution cannot double back, so thin shapes cannot be as hard."""
    edge_cells = 4 * sqrt(cells) - 4 if edge_cells is None else edge_cells
    return (cells - 0.9 * edge_cells) / (AIM_CELLS - 0.9 * _AIM_EDGE_CELLS)


def aimed_effort(level: float, room: float) -> float:
    """A level below 1 is that share of level 1."""
    return at_level(_WRONG_TURNS, max(level, 1)) * min(level, 1) * room


def usual_effort(level: float, room: float) -> float:
    """What such a maze measures."""
    return min(aimed_effort(level, 1), _MOST_REACHED) * max(room, _LEAST_ROOM)


def level_for(effort: float, room: float) -> float:
    turns, steps = effort / max(room, _LEAST_ROOM), (0.0, *_WRONG_TURNS)
    below = sum(turns > each for each in steps[1:-1])
    return min(below + (turns - steps[below]) / (steps[below + 1] - steps[below]), len(_WRONG_TURNS))

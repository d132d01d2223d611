"""The names of algorithms and ends, and what goes with what. Recipes import this, so it stays light."""

from math import log

from mazeart.core import limits
from mazeart.core.errors import InputError
from mazeart.core.units import Size
from mazeart.grids.catalogue import GRIDS, count_cells, has_rows

GRAPH_ALGORITHMS = (
    "backtracker",
    "digger",
    "hunt-and-kill",
    "growing-tree",
    "kruskal",
    "prim",
    "wilson",
    "aldous-broder",
)
ROW_ALGORITHMS = ("eller", "sidewinder", "binary-tree", "division")
ALGORITHMS = GRAPH_ALGORITHMS + ROW_ALGORITHMS
ENDS = ("opposite", "top-bottom", "farthest", "centre")
SCENES = ("roads", "inside", "walls")
"""Each is a module of illustrated/ with `lay_scene`."""

WEAVE_GRIDS = ("square", "hex", "octagon", "circle")

LEAST_CELL = 1.0
"""In millimetres."""
_CORRIDORS = (12.0, 9.0, 6.5, 4.75, 3.5)


def at_level(figures: tuple[float, ...], level: float) -> float:
    """Reads a figure for each whole level from 1, in a straight line between them."""
    below = min(int(level), len(figures) - 1)
    return figures[below - 1] + (figures[below] - figures[below - 1]) * (level - below)


def corridor_for(level: float) -> float:
    """The corridor's width in millimetres: room for a crayon at level 1, and for a fine pen at level 5."""
    return round(at_level(_CORRIDORS, level), 2)


def check_suits(algorithm: str, grid_name: str, shaped: bool, size: Size | None = None) -> None:
    if algorithm in ROW_ALGORITHMS and not has_rows(grid_name, size, shaped):
        raise without_rows(algorithm, grid_name, shaped)
    if size:
        check_walk(algorithm, count_cells(grid_name, size, shaped), max(size.sides))


def without_rows(algorithm: str, grid_name: str, shaped: bool) -> InputError:
    facts = {"algorithm": algorithm, "grid": grid_name, "others": GRAPH_ALGORITHMS}
    if not has_rows(grid_name):
        return InputError("options.grid_without_rows", "algorithm", grids=[*filter(has_rows, GRIDS)], **facts)
    return InputError("options.shape_without_rows" if shaped else "options.size_without_rows", "algorithm", **facts)


def check_weave(grid_name: str, cells: int = 0) -> None:
    if grid_name not in WEAVE_GRIDS:
        raise InputError("options.grid_without_crossings", "weave", grid=grid_name, grids=WEAVE_GRIDS)
    limits.WOVEN_CELLS.check(cells, "options.too_many_woven_cells", "weave")


def check_graded_size(cells: int) -> None:
    limits.GRADED_CELLS.check(cells, "options.too_many_graded_cells", "difficulty")


def check_walk(algorithm: str, cells: int, length: float) -> None:
    """A random walk takes about `length` squared steps to cross a grid, and long to find its last few cells."""
    if algorithm in ("wilson", "aldous-broder"):
        steps = 2 * length**2 + (cells * log(cells) ** 2 if algorithm == "aldous-broder" else 0)
        limits.WALK_STEPS.check(steps, "options.too_long_a_walk", "algorithm", algorithm=algorithm)

"""The names of algorithms and ends, and what goes with what. Recipes import this, so it stays light."""

from mazeart.errors import InputError, either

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

ROW_GRIDS = ("square", "hex", "triangle", "octagon")
WEAVE_GRIDS = ("square", "hex", "octagon", "circle")

_CORRIDORS = (12.0, 9.0, 6.5, 4.75, 3.5)


def at_level(figures: tuple[float, ...], level: float) -> float:
    """Reads a figure for each whole level from 1, in a straight line between them."""
    below = min(int(level), len(figures) - 1)
    return figures[below - 1] + (figures[below] - figures[below - 1]) * (level - below)


def corridor_for(level: float) -> float:
    """The corridor's width in millimetres: room for a crayon at level 1, and for a fine pen at level 5."""
    return round(at_level(_CORRIDORS, level), 2)


def check_suits(algorithm: str, grid_name: str, shaped: bool) -> None:
    if algorithm in ROW_ALGORITHMS and (shaped or grid_name not in ROW_GRIDS):
        lacking = "a shaped maze" if shaped else f"the {grid_name} grid"
        other_cure = "drop the shape" if shaped and grid_name in ROW_GRIDS else f"a plain {either(ROW_GRIDS)} grid"
        raise InputError(
            f"--algorithm {algorithm} needs full rows and columns, which {lacking} lacks; "
            f"use {either(GRAPH_ALGORITHMS)}, or {other_cure}."
        )


def check_weave(grid_name: str) -> None:
    if grid_name not in WEAVE_GRIDS:
        raise InputError(
            f"--weave needs passages that cross in straight lines, which the {grid_name} grid lacks; "
            f"use --grid {either(WEAVE_GRIDS)}."
        )

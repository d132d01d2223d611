"""A maze for the youngest: one long way, and a few dead ends that can be seen from their junctions."""

import numpy as np

from mazeart.grids.arrays import STEPS
from mazeart.grids.base import Grid, Indices
from mazeart.grids.cutting import door_widths
from mazeart.kernels.first_digging import dug
from mazeart.kernels.first_trees import PlacedCells, Tree, TreeSpec, mended
from mazeart.kernels.rng import Rng
from mazeart.mazes.ages import corridor_share
from mazeart.mazes.generate.ends import Ends
from mazeart.mazes.graphs import Site, to_array, to_vec
from mazeart.mazes.model import Maze

MOST_CELLS = 400
"""A larger grid would make the one way too long to be a first maze."""
_ATTEMPT_CELLS, _MENDING_CELLS = 6_000, 200_000
_ENOUGH_TO_CHOOSE_FROM = 16


def first_maze(grid: Grid, ends: Ends, choices: range, rng: Rng, effort: float | None = None) -> Maze:
    """Where the grid allows it, the way has a number of `choices` and no hidden dead end. `effort` comes second."""
    links, count = grid.links, grid.cell_count
    pinched = links[door_widths(grid) < corridor_share(grid.name)] if grid.shaped and len(links) else links[:0]
    spec = _tree_spec(grid, ends.goal, choices, pinched)

    trees: list[Tree] = []
    faultless = 0
    while len(trees) < max(1, _ATTEMPT_CELLS // count) and faultless < _ENOUGH_TO_CHOOSE_FROM:
        dead_ends = choices[rng.below(len(choices) - 1)]
        trees.append(Tree(dug(spec.placed, ends.start, ends.goal, dead_ends, rng), spec))
        faultless += not trees[-1].faults

    def maze_of(tree: Tree) -> Maze:
        return Maze(grid, np.asarray((to_array(tree.parents)[links] == links[:, ::-1]).any(axis=1)), *ends)

    trees.sort(key=lambda tree: (tree.faults, tree.dullness()))
    if effort and faultless:
        mazes = map(maze_of, trees[: min(_ENOUGH_TO_CHOOSE_FROM // 2, faultless)])
        return min(mazes, key=lambda maze: abs(maze.stats.effort - effort))
    # A tiny grid has few mazes to try, and a book asks again and again for one that it has not had.
    return maze_of(mended(trees[0], to_vec(links), min(_MENDING_CELLS // count, count**3), rng))


def is_first_maze(maze: Maze, choices: range) -> bool:
    """Whether it has that many choices, and no hidden dead end."""
    if maze.grid.cell_count > MOST_CELLS:
        return False
    parents = {maze.start: maze.start}
    steps = [*maze.passages.tolist(), *maze.passages[:, ::-1].tolist()]
    while reached := {cell: parent for parent, cell in steps if parent in parents and cell not in parents}:
        parents |= reached
    spec = _tree_spec(maze.grid, maze.goal, choices, maze.passages[:0])
    return not Tree(to_vec([parents[cell] for cell in sorted(parents)]), spec).faults


def _tree_spec(grid: Grid, goal: int, choices: range, pinched: Indices) -> TreeSpec:
    placed = PlacedCells(Site(grid).graph, to_vec(np.rint(grid.centres * STEPS)), STEPS)
    return TreeSpec(placed, goal, choices[0], choices[-1], to_vec(pinched))

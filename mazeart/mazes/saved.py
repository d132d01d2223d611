"""A maze with its place on the page, to and from the keys of saved JSON."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mazeart.core.errors import damaged
from mazeart.drawing.paths import Transform, apply
from mazeart.grids.base import OUTSIDE, Gap, Grid, Indices
from mazeart.grids.saved import grid_from_json, grid_to_json
from mazeart.grids.square import SquareGrid
from mazeart.mazes.graphs import crossing_cells
from mazeart.mazes.model import Maze

_LONGEST_LETTER = 16


def maze_to_json(maze: Maze, transform: Transform, letters: Mapping[int, str] | None = None) -> dict[str, Any]:
    """`transform` takes cell units to the page. The grid and its openings stay in cell units."""
    saved = {
        "cell_mm": transform[0],
        "origin_mm": list(transform[4:]),
        "start": int(maze.start),
        "goal": int(maze.goal),
        "stats": asdict(maze.stats),
        "entrance": _gap_to_json(maze.entrance),
        "exit": _gap_to_json(maze.exit) if maze.exit else None,
        "solution": np.ascontiguousarray(maze.solution),
        "cells": np.round(apply(transform, maze.grid.centres), 3),
        "passages": np.ascontiguousarray(maze.passages),
        "crossings": np.ascontiguousarray(_crossings(maze)),
        "letters": [[int(cell), letter] for cell, letter in (letters or {}).items()],
    }
    return saved | {"grid": grid_to_json(maze.grid)}


def maze_from_json(saved: Mapping[str, Any]) -> tuple[Maze, dict[int, str]]:
    """The maze and its letters. The solution and the stats are worked out again, so `passages` may be edited."""
    grid = grid_from_json(saved["grid"])
    passages = np.sort(_cells(saved["passages"], "passages", grid, 2), axis=1)
    crossings = _cells(saved.get("crossings", []), "crossings", grid, 3)
    start, goal = _cells([[saved["start"], saved["goal"]]], "start or goal", grid, 2)[0].tolist()

    under = np.isin(_keys(grid, passages), _keys(grid, crossings[:, ::2]))
    if under.sum() != len(crossings):
        raise damaged("The saved maze has a crossing that is not among its passages")
    opened = np.zeros(grid.link_count, np.bool_)
    opened[_links(grid, passages[~under])] = True
    tunnels = np.stack([_links(grid, crossings[:, :2]), _links(grid, crossings[:, 1:])], axis=1)
    entrance = _gap(saved["entrance"], grid, start)
    exit = None if saved["exit"] is None else _gap(saved["exit"], grid, goal)
    maze = Maze(grid, opened, start, goal, entrance, exit, tunnels)
    _check_crossings(maze, crossings[:, 1])
    if not len(maze.solution):
        raise damaged("The saved maze has no way from its start to its goal")
    return maze, _letters(saved.get("letters", []), grid)


def _crossings(maze: Maze) -> Indices:
    """For each tunnel: the cell at one end, the cell that it passes under, and the cell at the other end."""
    if not len(maze.tunnels):
        return np.zeros((0, 3), np.int32)
    bridges = crossing_cells(maze.grid, maze.tunnels)
    # In the order of the tunnel's two links, so that reading it back gives the same picture.
    ends = maze.grid.links[maze.tunnels].sum(axis=2, dtype=np.int32) - bridges[:, None]
    return np.asarray(np.insert(ends, 1, bridges, axis=1))


def _check_crossings(maze: Maze, bridges: Indices) -> None:
    if not len(bridges):
        return
    over = np.bincount(maze.grid.links[maze.open].ravel(), minlength=maze.grid.cell_count)[bridges]
    is_shared = len(np.unique(maze.tunnels)) < maze.tunnels.size or len(np.unique(bridges)) < len(bridges)
    if is_shared or maze.open[maze.tunnels].any() or (over != 2).any():
        raise damaged("The saved maze has a crossing that is not one passage over another")


def _cells(saved: object, name: str, grid: Grid, columns: int) -> Indices:
    cells = np.array(saved) if saved != [] else np.zeros((0, columns), np.int32)
    if cells.ndim != 2 or cells.shape[1] != columns or cells.dtype.kind != "i":
        raise damaged(f"The saved maze has something other than cell numbers as its {name}")
    if cells.size and not 0 <= cells.min() <= cells.max() < grid.cell_count:
        raise damaged(f"The saved maze names a cell that it lacks in its {name}")
    return cells.astype(np.int32)


def _keys(grid: Grid, pairs: Indices) -> NDArray[np.int64]:
    one, other = pairs.T.astype(np.int64)
    return np.asarray(np.minimum(one, other) * grid.cell_count + np.maximum(one, other))


def _links(grid: Grid, pairs: Indices) -> Indices:
    if not len(pairs):
        return np.zeros(0, np.int32)
    known, asked = _keys(grid, grid.links), _keys(grid, pairs)
    order = np.argsort(known, kind="stable")
    found = np.searchsorted(known[order], asked)
    if found.max() >= len(known) or (known[order[found]] != asked).any():
        raise damaged("The saved maze has a passage between cells that are not neighbours")
    return order[found].astype(np.int32)


def _gap_to_json(gap: Gap) -> dict[str, Any]:
    return {"edges": [int(edge) for edge in gap.edges], "middle": list(gap.middle), "outward": list(gap.outward)}


def _gap(saved: Mapping[str, Any], grid: Grid, cell: int) -> Gap:
    (x, y), (across, down) = (map(float, saved[key]) for key in ("middle", "outward"))
    gap = Gap(cell, tuple(saved["edges"]), (x, y), (across, down))
    if not (abs(abs(complex(across, down)) - 1) < 0.01 and _is_in_outer_wall(gap, grid)):
        raise damaged("The saved maze has an entrance or exit that is not in the outer wall of its start or goal")
    return gap


def _is_in_outer_wall(gap: Gap, grid: Grid) -> bool:
    if not gap.edges or any(type(edge) is not int for edge in gap.edges):
        return False
    if isinstance(grid, SquareGrid):
        return gap.cell in grid.rim and grid.gap(gap.cell, gap.outward) == gap
    mesh, edges = grid.mesh, list(gap.edges)
    if not 0 <= min(edges) <= max(edges) < len(mesh.edges):
        return False
    is_near = np.abs(mesh.vertices[mesh.edges[edges]] - gap.middle).max() < 3
    return bool(is_near and (mesh.sides[edges] == (gap.cell, OUTSIDE)).all())


def _letters(saved: Any, grid: Grid) -> dict[int, str]:
    cells = _cells([[cell] for cell, _ in saved], "letters", grid, 1).ravel().tolist()
    letters = [letter for _, letter in saved]
    if not all(isinstance(letter, str) and 0 < len(letter) <= _LONGEST_LETTER for letter in letters):
        raise damaged("The saved maze has something other than a letter among its letters")
    return dict(zip(cells, letters, strict=True))

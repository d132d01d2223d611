"""A maze with its place on the page, as the keys that saved.py describes."""

from dataclasses import asdict
from typing import Any

import numpy as np

from mazeart.grids.base import Gap, Indices
from mazeart.grids.to_json import grid_to_json
from mazeart.mazes.attributes import MazeAttributes
from mazeart.mazes.graphs import cells_at_mouths, crossing_cells
from mazeart.mazes.model import Maze
from mazeart.mazes.rule import Rule
from mazeart.themes.values import icon_text


def maze_to_json(placed: MazeAttributes) -> dict[str, Any]:
    """The grid and its openings stay in cell units."""
    maze, transform = placed.maze, placed.transform
    return {
        "cell_mm": transform[0],
        "origin_mm": list(transform[4:]),
        "start": placed.start,
        "goal": placed.goal,
        "stats": asdict(maze.stats),
        "entrance": _gap_to_json(maze.entrance) if maze.entrance else None,
        "exit": _gap_to_json(maze.exit) if maze.exit else None,
        "solution": np.ascontiguousarray(maze.solution),
        "cells": placed.cells,
        "passages": np.ascontiguousarray(maze.passages),
        "crossings": np.ascontiguousarray(_crossings(maze)),
        "letters": [[int(cell), letter] for cell, letter in placed.letters.items()],
        **(_rule_to_json(placed, maze.rule) if maze.rule else {}),
        "grid": grid_to_json(maze.grid),
    }


def _rule_to_json(placed: MazeAttributes, rule: Rule) -> dict[str, Any]:
    shown = {name: getattr(placed, name) for name in ("labels", "questions", "objects", "starts")}
    own = {
        "kind": rule.kind,
        "terms": rule.terms._asdict() if rule.terms else {},
        "entrances": list(map(_gap_to_json, rule.starts)),
        "art": {name: icon_text(art) for name, art in rule.art.items()},
    }
    return {key: value for key, value in shown.items() if value} | {"rule": own}


def _crossings(maze: Maze) -> Indices:
    if not len(maze.tunnels):
        return np.zeros((0, 3), np.int32)
    # In the order of the tunnel's two links, so that reading it back gives the same picture.
    ends = cells_at_mouths(maze.grid, maze.tunnels)
    return np.asarray(np.insert(ends, 1, crossing_cells(maze.grid, maze.tunnels), axis=1))


def _gap_to_json(gap: Gap) -> dict[str, Any]:
    return {"edges": [int(edge) for edge in gap.edges], "middle": list(gap.middle), "outward": list(gap.outward)}

"""Levels with their objects from Python, warm, and how their cost grows with the area."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from timing import milliseconds, table, warm_seconds

import mazeart

SIDES = (32, 100, 316, 1000)
JOBS: dict[str, dict[str, Any]] = {
    "Dungeon": {"layout": "dungeon"},
    "Cave": {"layout": "cave"},
    "Arena": {"layout": "arena"},
    "Maze with 2 keys, 10 enemies and 4 chests": {"keys": 2, "enemies": 10, "treasure": 4},
}


def _level(options: dict[str, Any], side: int, seed: int) -> object:
    return mazeart.tilemap(size=side, seed=seed, **options)


def _rows() -> Iterator[tuple[str, ...]]:
    for name, options in JOBS.items():
        yield name, *(milliseconds(warm_seconds(partial(_level, options, side))) for side in SIDES)


def run() -> None:
    table("Levels", ["Level", *(f"{side}×{side}" for side in SIDES)], _rows())

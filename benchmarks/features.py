"""Each grid, style, algorithm, layout and format in a warm process, small and large."""

from collections.abc import Iterator
from typing import Any

from timing import milliseconds, table, warm_seconds

import mazeart
from mazeart.boards.layout.catalogue import LAYOUTS
from mazeart.core.units import Size
from mazeart.grids.catalogue import GRIDS, build_grid
from mazeart.kinds import KINDS, recipe_class
from mazeart.mazes.catalogue import ALGORITHMS
from mazeart.mazes.generate.steps import generate
from mazeart.themes.maze import STYLES

SIZES: dict[str, tuple[dict[str, Any], dict[str, Any]]] = {
    "maze": ({"size": "30x30"}, {"size": "300x300"}),
    "book": ({"count": 2}, {"count": 20}),
    "tilemap": ({"size": 15}, {"size": 150}),
    "tileset": ({"tile": 16}, {"tile": 128}),
    "board": ({"squares": 40}, {"squares": 400}),
    "deck": tuple({"cards": [{"title": f"Card {n}", "text": "Take one."} for n in range(count)]} for count in (9, 90)),
}


def _row(kind: str, label: str, format: str, options: dict[str, Any], sizes: Any = None) -> tuple[str, ...]:
    def seconds(size: dict[str, Any]) -> float:
        def make(seed: int) -> object:
            seeded = {"seed": seed} if recipe_class(kind).seeded else {}
            return getattr(mazeart, kind)(**seeded, **size, **options).files(f"out.{format}")

        return warm_seconds(make)

    small, large = map(seconds, sizes or SIZES[kind])
    return label, milliseconds(small), milliseconds(large), f"{large / small:.0f}×"


def _mazes() -> Iterator[tuple[str, ...]]:
    choices = {"grid": GRIDS, "style": STYLES, "algorithm": ALGORITHMS, "difficulty": (1, 5), "shape": ["heart"]}
    choices |= {"weave": [0.5], "braid": [0.5], "machine": ["plotter", "laser"]}
    for name, values in choices.items():
        for value in values:
            yield _row("maze", f"`--{name} {value}`", "svg", {name: value})


def _boards() -> Iterator[tuple[str, ...]]:
    for layout in LAYOUTS:
        floor = {"size": 60} if layout in ("walk", "cave") else {}
        yield _row("board", f"`--layout {layout}`", "svg", {"layout": layout, **floor})


def _formats() -> Iterator[tuple[str, ...]]:
    for kind in KINDS:
        for format in recipe_class(kind).formats:
            yield _row(kind, f"{kind} as {format}", format, {})


def run() -> None:
    header = ["", "Small", "Large", "Growth"]
    table("Mazes as SVG: 30×30, and 100 times the cells", header, _mazes())
    table("Boards as SVG: 40 and 400 squares", header, _boards())
    table(
        "Formats: those sizes; books of 2 and 20; tilemaps of 15×15 and 150×150; tiles of 16 and 128 px",
        header,
        _formats(),
    )


def run_carving() -> None:
    seconds = warm_seconds(lambda seed: generate(build_grid("square", Size(5000), seed), seed), budget=1.5)
    table(
        "Carving",
        ["Job", "Time", "For each cell"],
        [("5000×5000", f"{seconds:.2f} s", f"{seconds / 25e6 * 1e9:.1f} ns")],
    )

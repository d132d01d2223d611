"""The layouts by name, and what a track must know of them before it has a page."""

from importlib import import_module
from types import ModuleType

from mazeart.boards.layout.floor_road import FORK_ROOM, FloorRoad
from mazeart.core import limits
from mazeart.core.errors import InputError
from mazeart.core.units import Size
from mazeart.kernels.rng import Rng

CURVES = ("winding", "zigzag", "spiral")
"""Each is a module here with `lay_middle_line(spec) -> MiddleLine`."""
FLOORS = ("walk", "cave")
"""Each is a module here with a `GAIT`."""
GRID = "grid"
"""Rows of equal squares, in boards/grid."""
LAYOUTS = (*CURVES, GRID, *FLOORS)

# Squares of the main road that a fork takes at the least: two junctions, three between them, and two before the next.
_CURVE_FORK_ROOM = 7


def layout_module(name: str) -> ModuleType:
    return import_module(f"{__package__}.{name}")


def check_layout(name: str, squares: int | None, size: Size | None, forks: int) -> None:
    """Refuses, before any work, what cannot be laid out on any page."""
    if name in FLOORS:
        from mazeart.boards.layout.floors import check_floor

        check_floor(name, layout_module(name).GAIT, size, squares)
    if squares is not None and forks > most_forks(squares, name):
        least = forks * _fork_room(name) + 1
        raise InputError("options.too_many_forks", "forks", squares=squares, forks=forks, least=least)


def most_squares(name: str, size: Size | None) -> int:
    """The longest road that the layout can hold."""
    on_floor = layout_module(name).GAIT.capacity(*size.sides) if name in FLOORS and size else limits.SQUARES.most
    return int(min(on_floor, limits.SQUARES.most))


def most_forks(squares: int, name: str) -> int:
    return (squares - 1) // _fork_room(name)


def _fork_room(name: str) -> int:
    return FORK_ROOM if name in FLOORS else _CURVE_FORK_ROOM


def fork_spans(name: str, squares: int, forks: int, seed: int | str) -> list[tuple[int, int, int]]:
    """For each fork of a curved road: the square that it leaves, the one that it rejoins, and its own length."""
    check_layout(name, squares, None, forks)
    rng = Rng(seed, "fork spans")
    spans = []
    for fork in range(forks):
        first, end = (1 + (squares - 1) * share // forks for share in (fork, fork + 1))
        between = max(3, min(4 + rng.below(3), (end - first) // 3))
        slack = end - first - 4 - between
        leaves = first + 1 + int(float(slack) * rng.uniform(0.3, 0.8))
        spans.append((leaves, leaves + between + 1, between + rng.choice([-1, 1, 2] if between > 3 else [1, 2])))
    return spans


def floor_road(
    name: str, size: Size | None, seed: int | str, squares: int | None, straightness: float | None, forks: int
) -> FloorRoad:
    """The road of `walk` or `cave`. It decides how long the track is, unless `squares` does."""
    from mazeart.boards.layout.floors import lay_floor_road

    check_layout(name, squares, size, forks)
    return lay_floor_road(name, layout_module(name).GAIT, size, seed, squares, straightness, forks)

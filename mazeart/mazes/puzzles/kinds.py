"""The kinds of puzzle, and what each offers. Light to import: a kind is loaded only when it is used."""

from collections.abc import Iterator
from importlib import import_module
from typing import TYPE_CHECKING, Protocol, cast

if TYPE_CHECKING:
    from mazeart.mazes.model import Maze
    from mazeart.mazes.puzzles.request import PuzzleOptions, PuzzleRequest
    from mazeart.words import Phrase

PUZZLES = ("follow", "quiz", "reveal", "keys", "collect", "avoid", "which")
"""Each is an option, a module or a folder here, and a module of draw/rules."""


class PuzzleKind(Protocol):
    """A kind whose rule has `terms` also declares `Terms`, a NamedTuple of plain values."""

    def cell_for(self, options: "PuzzleOptions", usual: float, area: float) -> float:
        """The cell that suits a maze of this area, where a plain one has `usual`. All are in millimetres."""

    def make(self, request: "PuzzleRequest") -> "Maze":
        """A maze with a rule that has one solution. Where there can be none, it says what would do."""

    def solutions(self, maze: "Maze") -> Iterator[tuple[int, ...]]:
        """Each way that keeps the rule, found from the passages and from what the page shows."""

    def instruction(self, maze: "Maze") -> "Phrase": ...

    def answer(self, maze: "Maze") -> "Phrase | None":
        """What the key says beside its picture."""


def puzzle_kind(name: str) -> PuzzleKind:
    return cast("PuzzleKind", import_module(f"mazeart.mazes.puzzles.{name}"))

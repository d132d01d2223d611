"""What a kind of puzzle adds to a maze. It is plain data: puzzles/ makes and solves it, and draw/rules/ shows it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from mazeart.core.assets import Asset
from mazeart.grids.base import Gap


class Way(NamedTuple):
    to: int
    """The cell next door."""
    label: str


class Question(NamedTuple):
    cell: int
    text: str
    answer: str
    ways: tuple[Way, ...]


class Thing(NamedTuple):
    type: Literal["key", "door", "item", "hazard"]
    id: int
    """A key opens the door of its id."""
    cell: int


@dataclass(frozen=True, eq=False)
class Rule:
    kind: str
    solution: tuple[int, ...]
    """Every step. With keys it may pass a cell twice."""
    terms: Any = None
    """Whatever else its kind needs, as that kind's `Terms`."""
    labels: tuple[str, ...] = ()
    """One for each cell, "" for none."""
    questions: tuple[Question, ...] = ()
    objects: tuple[Thing, ...] = ()
    starts: tuple[Gap, ...] = ()
    """All the entrances, where there are several. The maze's own is the one that arrives."""
    art: Mapping[str, str | Asset] = field(default_factory=dict)
    """The pictures that it shows, under names of its kind's choosing."""

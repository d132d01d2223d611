"""A board with everything in its place, ready to colour. Positions are millimetres from the page's top left."""

from dataclasses import dataclass
from typing import NamedTuple

from mazeart.boards.layout.middle_line import Seams
from mazeart.boards.layout.model import BoardLayout
from mazeart.core.units import Box, Paper
from mazeart.drawing.paths import Points
from mazeart.drawing.scene import Frame
from mazeart.drawing.text.fitting import Words


class Mount(NamedTuple):
    """A landmark's card."""

    card: Box
    photo: Box | None
    """None where it has only words."""


class Content(NamedTuple):
    """What one square shows."""

    words: tuple[Words, ...] = ()
    icon: Box | None = None
    mount: Mount | None = None

    @property
    def boxes(self) -> list[Box]:
        return [words.box for words in self.words] + ([self.icon] if self.icon else [])


class Mark(NamedTuple):
    """An arrowhead on the side between two squares. It fits a circle of diameter `size` around x, y."""

    x: float
    y: float
    angle: float
    """The way on, in radians clockwise from the right."""
    size: float
    source: int
    target: int
    fork: bool = False
    """One of the two ways out of a square where the road divides."""


@dataclass(frozen=True, eq=False)
class Jump:
    """A smooth line from inside one square to inside another. Lettering keeps `width` / 2 away from it."""

    source: int
    target: int
    points: Points
    width: float
    forward: bool
    """Towards the goal: a ladder and not a slide."""
    under: tuple[Box, ...] = ()
    """Lettering or icons that it could not avoid, and must pass beneath. Nearly always empty."""


@dataclass(frozen=True, eq=False)
class Plan:
    frame: Frame
    paper: Paper
    """Turned as it lies."""
    layout: BoardLayout
    contents: tuple[Content, ...]
    """One for each square."""
    title: Box | None = None
    """Room for the title. Like `rules`, it lies on no seam, and is None on a board without lettering."""
    rules: Box | None = None
    marks: tuple[Mark, ...] = ()
    jumps: tuple[Jump, ...] = ()
    seams: Seams = ((), ())
    floor: Box | None = None
    """The tiles that are shown, on `walk` and `cave`: the whole floor, or the part around the road."""
    map: Box | None = None
    """Where the user's map lies."""

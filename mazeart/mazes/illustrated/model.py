"""All that an illustrated page shows besides its maze. Lengths are millimetres on the stage.

The stage is the safe part of the page that the maze was made for. On any other page it is scaled as a whole.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from math import sqrt
from typing import Literal, NamedTuple

from mazeart.art import Art
from mazeart.core.units import Box
from mazeart.drawing.paths import Transform, apply

Role = Literal["hero", "goal", "prop"]

_A4_AREA = 197.3 * 284.3


def box_under(transform: Transform, box: Box) -> Box:
    """The transform only scales and moves."""
    return Box(*apply(transform, [box[:2], box[2:]]).ravel().tolist())


def may_flip(art: Art) -> bool:
    """A user's picture may have writing on it."""
    return isinstance(art, str)


class Placed(NamedTuple):
    role: Role
    art: Art
    box: Box
    flipped: bool = False


class Land(NamedTuple):
    sky: str
    far: str
    ground: str
    road: str
    horizon: str


class Telling(NamedTuple):
    """Which episode it is, and how that is headed."""

    story: str
    episode: str
    title: Mapping[str, str]
    instruction: Mapping[str, str]
    """Both by language, or under "" for all languages."""
    title_colour: str
    title_font: Art
    instruction_font: Art

    def words(self, lang: str) -> tuple[str, str]:
        """The title and the instruction."""
        from mazeart.stories.words import told

        return told(self.title, lang), told(self.instruction, lang)


class Stage(NamedTuple):
    width: float
    height: float

    @property
    def scale(self) -> float:
        """Of figures and lettering, against those on A4."""
        return min(sqrt(self.width * self.height / _A4_AREA), self.width / 180, self.height / 230)

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @property
    def heading(self) -> Box:
        """Kept for the title and the instruction, whatever they say."""
        return Box(29 * self.scale, 5 * self.scale, self.width - 29 * self.scale, 43 * self.scale)

    @property
    def ground_at(self) -> float:
        return 67 * self.scale

    @property
    def floor(self) -> Box:
        """The ground, within the margins."""
        return self.box.inset(5 * self.scale)._replace(top=self.ground_at + 6 * self.scale)


@dataclass(frozen=True)
class Illustration:
    scene: str
    stage: Stage
    transform: Transform
    """From the maze's cell units."""
    wall: float
    land: Land | None
    """None for a picture without a story."""
    ground_at: float
    figures: tuple[Placed, ...]
    """From the back to the front."""
    clearings: tuple[Box, ...] = ()
    """The ovals at the two ends of a road."""
    host: Placed | None = None
    """The figure that holds the maze."""
    telling: Telling | None = None

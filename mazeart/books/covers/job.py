"""What a design is given, and what it gives back."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mazeart.books.covers.setting import DisplayFace
from mazeart.books.covers.themes import CoverTheme
from mazeart.books.covers.wording import CoverWords
from mazeart.books.draw.model import PlacedPuzzle
from mazeart.core.assets import Asset
from mazeart.core.units import INCH, Box
from mazeart.drawing.printing.cover import Wrap
from mazeart.drawing.scene import Item
from mazeart.drawing.text.faces import Typeface
from mazeart.kernels.rng import Rng
from mazeart.themes.maze import MazeLook


class Faces(NamedTuple):
    title: DisplayFace
    label: DisplayFace
    text: Typeface


@dataclass(frozen=True)
class CoverJob:
    wrap: Wrap
    words: CoverWords
    theme: CoverTheme
    faces: Faces
    entries: Sequence[PlacedPuzzle]
    look: MazeLook
    """In colour, whatever the pages' ink."""
    lang: str
    seed: int | str
    art: Asset | None
    needs_300_dpi: bool

    @property
    def unit(self) -> float:
        """A hundredth of the front's width, or less on a squat one, where height is what runs short."""
        return min(self.wrap.front.width, self.wrap.front.height / 1.2) / 100

    @property
    def front(self) -> Box:
        """From the fold to the edges of the bleed."""
        return self.wrap.frame.bleed._replace(left=self.wrap.front.left)

    @property
    def is_tall(self) -> bool:
        return self.wrap.front.height > 1.15 * self.wrap.front.width

    @property
    def is_wide(self) -> bool:
        return self.wrap.front.width > 1.15 * self.wrap.front.height

    def within(self, side: Box) -> Box:
        """Where words may go on the front or the back."""
        return side.inset(max(5.5 * self.unit, 0.3 * INCH))

    def rng(self, stream: str) -> Rng:
        return Rng(self.seed, f"cover/{stream}")


class Artwork(NamedTuple):
    backdrop: list[Item]
    """Under the back, the spine and the front."""
    front: list[Item]
    mascots: Sequence[str | Asset] = ()
    """Figures for the back."""

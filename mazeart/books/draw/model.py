"""What a page is drawn from: its puzzles, and the look that all pages share."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, NamedTuple

from mazeart.books.draw.grid import PageSlot
from mazeart.books.place import RowSource
from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.core.units import Box
from mazeart.drawing.colours import BLACK, luminance
from mazeart.drawing.scene import Item
from mazeart.drawing.text.faces import Typeface
from mazeart.drawing.text.fonts import BOLD
from mazeart.drawing.text.furigana import parse_furigana
from mazeart.drawing.text.lettering import LEAST_TYPE, lettering, size_to_fit
from mazeart.drawing.text.shaping import shape
from mazeart.mazes.draw.options import DrawOptions
from mazeart.mazes.draw.placing import with_blanks
from mazeart.mazes.model import Maze
from mazeart.themes.maze import MazeLook

if TYPE_CHECKING:
    from mazeart.mazes.illustrated.model import Illustration

_FAINT = "#c0c0c0"


@dataclass(frozen=True, eq=False)
class PlacedPuzzle:
    """A puzzle as the book shows it."""

    number: int
    maze: Maze
    letters: Mapping[int, str]
    options: DrawOptions
    cell: float | None
    level: int | None
    name: str
    page: int
    answer_page: int | None
    title: str
    instruction: str
    illustration: "Illustration | None"
    room: Box
    """As large as its place on its page."""
    word: str
    blanks: str
    """The word again, if it is to be written down."""
    chapter: str = ""
    """The name of the one that begins with it."""
    row: RowSource | None = None

    def box_in(self, slot: PageSlot) -> Box:
        """What the blanks of its word leave of the slot."""
        return with_blanks(slot.maze, self.blanks)[0]


class BookStyle(NamedTuple):
    """What all pages share."""

    look: MazeLook
    typeface: Asset | None
    lang: str
    title: str
    name_line: bool
    title_face: Typeface = None
    instruction_face: Typeface = None
    """Without these two, `typeface`."""
    ink: str = "colour"

    @property
    def options(self) -> DrawOptions:
        """For what a book's page shares with a single maze's: the title and the name line."""
        return DrawOptions(self.look, lang=self.lang, typeface=self.typeface, title_face=self.title_face)

    @property
    def faint(self) -> str:
        """For a pattern. Outline has no grey."""
        return BLACK if self.ink == "outline" else _FAINT

    def write(
        self,
        text: str,
        box: Box,
        largest: float,
        colour: str,
        anchor: Literal["start", "middle", "end"] = "middle",
        weight: int = BOLD,
    ) -> Item:
        """One line, shrunk to the box's width if need be."""
        size = size_to_fit(text, box.width, max(largest, LEAST_TYPE), weight, self.typeface)
        if size < LEAST_TYPE:
            raise InputError("printing.text_too_long", text=text)
        x = {"start": box.left, "middle": box.centre[0], "end": box.right}[anchor]
        return lettering(text, x, box.centre[1], size, colour, anchor=anchor, weight=weight, typeface=self.typeface)

    def width_of(self, text: str, size: float, weight: int = BOLD) -> float:
        return shape(text, weight, self.typeface).width * max(size, LEAST_TYPE)


def is_dark(look: MazeLook) -> bool:
    """Whether a pencil, or a figure's dark line, would be lost on its pages."""
    return luminance(look.background) < 0.3


def on_one_line(text: str) -> str:
    """Without line breaks or furigana, for a bookmark or a spine."""
    return " ".join("".join(base for base, _ in parse_furigana(text)).split())

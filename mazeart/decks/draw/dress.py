"""A deck's look, in the ink that it is printed in."""

from dataclasses import dataclass
from typing import NamedTuple

from mazeart.art.brush import NIGHT, Paints
from mazeart.decks.cast import Cast
from mazeart.decks.sizes import CardSize
from mazeart.drawing.colours import BLACK, WHITE, luminance, mix
from mazeart.drawing.scene import Item
from mazeart.drawing.text.faces import Typeface
from mazeart.themes.theme import Theme

_POKER_WIDTH, _POKER_HEIGHT = 63.5, 88.9
_CREAM, _GOLD = "#fffaf0", "#ffd447"
# White letters with a dark edge read well on any colour that is darker than this.
_LIGHT = 0.48


class Side(NamedTuple):
    """One side of a card, in millimetres from its top left as trimmed."""

    edge: str
    """The colour at its edge."""
    ground: list[Item]
    """Reaches into the bleed. Where cards touch, all their grounds are drawn first."""
    items: list[Item]


@dataclass(frozen=True, eq=False)
class Dress:
    size: CardSize
    bleed: float
    safe: float
    """Lettering stays this far inside the cut."""
    cast: Cast
    ink: str
    paper: str
    ribbon: str
    paints: Paints
    title_face: Typeface
    text_face: Typeface
    in_outline: bool
    in_colour: bool

    @property
    def unit(self) -> float:
        """A millimetre of a poker card, scaled to this one."""
        short, long = sorted((self.size.width, self.size.height))
        return min(short / _POKER_WIDTH, (short + long) / (_POKER_WIDTH + _POKER_HEIGHT))

    @property
    def pen(self) -> float:
        return max(0.25, 0.4 * self.unit)

    def shown(self, colour: str) -> str:
        return WHITE if self.in_outline else colour

    def tint(self, colour: str, strength: float) -> str:
        return mix(WHITE, colour, strength)

    def letters_on(self, colour: str) -> tuple[str, tuple[str, float] | None]:
        """The colour of display letters on this one, and their halo."""
        if luminance(colour) > (_LIGHT if self.in_colour else 0.2):
            return self.ink, None
        return WHITE, (mix(colour, self.ink, 0.75), 0.065)


def dress_of(
    size: CardSize, look: Theme, cast: Cast, faces: tuple[Typeface, Typeface], bleed: float, safe: float
) -> Dress:
    """`look` is already in its ink."""
    board = look.board
    in_colour = not (board.in_outline or board.in_grey)
    ink = board.ink if luminance(board.ink) < 0.2 else NIGHT
    if board.in_outline:
        cast = cast._replace(ground=WHITE, sky=WHITE, land=WHITE, colours=(WHITE,))
    elif board.in_grey:
        cast = cast._replace(ground=WHITE, sky=WHITE, land="#dcdcdc", colours=("#c8c8c8",))
    is_bare = cast.colours == (WHITE,)
    pencil = ink if is_bare or not board.coloured else None
    paints = Paints(WHITE, board.foliage, board.brights, board.wood, board.stone, board.water, pencil)
    paper, ribbon = (_CREAM, _GOLD) if in_colour and not is_bare else (WHITE, WHITE)
    ink = ink if in_colour else BLACK
    return Dress(size, bleed, safe, cast, ink, paper, ribbon, paints, *faces, board.in_outline, in_colour)

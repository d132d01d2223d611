"""What the report and the kit share: a scale that suits the paper, cards, and lettering in the theme."""

from collections.abc import Sequence
from typing import Literal

from mazeart.art.brush import darker
from mazeart.art.lettering.titles import draw_label, draw_title
from mazeart.boards.draw.fills import dark_ink
from mazeart.boards.draw.theming import theme_icon, title_style
from mazeart.core.errors import InputError
from mazeart.core.units import Box
from mazeart.drawing.colours import WHITE, luminance, mix
from mazeart.drawing.hatching import hatched
from mazeart.drawing.paths import Path
from mazeart.drawing.scene import Frame, Item, Shape
from mazeart.drawing.text.breaking import Break, wrappings
from mazeart.drawing.text.fonts import BOLD, REGULAR
from mazeart.drawing.text.lettering import LEAST_TYPE, lettering, size_to_fit
from mazeart.drawing.text.shaping import shape
from mazeart.themes.theme import Theme
from mazeart.words import OptionName, Phrase, grammar

Anchor = Literal["start", "middle", "end"]

SMALL = 3.7
"""The smallest em that a page uses, in units. It is 7 pt on A5."""

# The least room that a page is designed for, in units, which are about a millimetre on A4.
_SHORT, _LONG = 192, 260
_WIDEST_ASPECT = 1.6


class Stationery:
    def __init__(self, frame: Frame, theme: Theme, lang: str, option: str) -> None:
        self.frame, self.look, self.lang, self.typeface = frame, theme.board, lang, theme.text.font
        self.title_face, self.instruction_face = theme.text.title_face, theme.text.instruction_face
        safe = frame.safe.inset(0.2 + frame.safe.width / 1000)
        short, long = sorted((safe.width, safe.height))
        self.unit = min(short / _SHORT, long / _LONG)
        if self.unit * SMALL < LEAST_TYPE:
            raise InputError("boards.paper_too_small_for_extra", "paper", extra=OptionName(option))
        spare = max(0.0, long - _WIDEST_ASPECT * short) / 2
        self.wide = safe.width > safe.height
        self.area = safe.inset(spare, 0) if self.wide else safe.inset(0, spare)
        self.ink = dark_ink(self.look)
        self.soft = mix(self.ink, WHITE, 0.3) if self.look.coloured else self.ink
        self.faint = mix(self.ink, WHITE, 0.82)
        accent = self.look.banner_colour if self.look.coloured else self.ink
        self.accent = darker(accent, 0.35) if luminance(accent) > 0.4 else accent

    def say(self, code: str, /, **values: object) -> str:
        return Phrase(code, **values).worded(self.lang)

    def number(self, value: float, form: str) -> str:
        return grammar.number(value, form, self.lang)

    def facts(self, *facts: str) -> str:
        return grammar.rule("between_facts", self.lang).join(facts)

    def width(self, text: str, size: float, weight: int = BOLD) -> float:
        return shape(text, weight, self.typeface).width * size

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        colour: str | None = None,
        *,
        anchor: Anchor = "middle",
        weight: int = BOLD,
        room: float | None = None,
        angle: float = 0,
    ) -> Item:
        """`size` is in millimetres, and shrinks as far as 7 pt to fit `room`."""
        if room is not None:
            size = min(size, room / max(self.width(text, 1, weight), 1e-9))
        size, colour = max(size, LEAST_TYPE), colour or self.ink
        halo = (WHITE, 0.16) if self.look.in_outline and colour != WHITE else None
        return lettering(
            text, x, y, size, colour, anchor=anchor, weight=weight, typeface=self.typeface, halo=halo, angle=angle
        )

    def note(self, text: str, x: float, y: float, room: float | None = None, anchor: Anchor = "middle") -> Item:
        """Small and soft."""
        return self.text(text, x, y, SMALL * self.unit, self.soft, anchor=anchor, weight=REGULAR, room=room)

    def toned(self, items: list[Item], edged: bool = True) -> list[Item]:
        """For a chart or a tab, whose greys must still show in outline."""
        return list(hatched(items, edged)) if self.look.in_outline else items

    def heading(self, text: str, x: float, y: float, room: float) -> Item:
        size = max(size_to_fit(text, room, 5 * self.unit, typeface=self.title_face), LEAST_TYPE)
        return lettering(text, x, y, size, self.accent, anchor="start", typeface=self.title_face)

    def wrapped(self, text: str, size: float, room: float, weight: int = BOLD) -> list[str]:
        """The fewest lines that fit, broken between words or phrases where that is enough."""
        choices = [
            (worst, ["".join(run.base for run in line) for line in lines])
            for lines, worst in wrappings(text, 0, self.typeface)
        ]

        def fault(choice: tuple[Break, list[str]]) -> tuple[float, Break, int]:
            worst, lines = choice
            return max(0.0, max(self.width(line, size, weight) for line in lines) - room), worst, len(lines)

        return min(choices, key=fault)[1]

    def title(self, words: str, box: Box) -> list[Item]:
        return draw_title(words, box, title_style(self.look), self.title_face)

    def label(self, words: str, box: Box) -> list[Item]:
        """As the strip under a board's title."""
        return draw_label(words, box, title_style(self.look), self.instruction_face)

    def flanked(self, box: Box, side: float, *inset: float) -> tuple[list[Item], Box]:
        """The start's and the goal's icons, `side` units wide at the ends of the box, and the room between them."""
        look = self.look
        first, middle, last = columns(box, (side, box.width / self.unit - 2 * side, side), 0)
        ends = (look.start_icon, first), (look.goal_icon, last)
        return [theme_icon(icon, look, at.inset(*inset), look.background) for icon, at in ends], middle

    def card(self, box: Box, heading: str = "") -> list[Item]:
        u = self.unit
        items: list[Item] = [Shape(Path.rectangle(box, 4 * u), WHITE, self.ink, 0.35 * u)]
        if heading:
            items.append(self.heading(heading, box.left + 5 * u, box.top + 7.5 * u, box.width - 10 * u))
        return items

    def paint(self, colour: str, tint: float = 0) -> str:
        """A theme that is for colouring in has white where others have colour."""
        return mix(colour, WHITE, tint) if self.look.coloured else WHITE


def columns(box: Box, shares: Sequence[float], gap: float) -> list[Box]:
    scale = (box.width - gap * (len(shares) - 1)) / sum(shares)
    lefts = [box.left + scale * sum(shares[:index]) + gap * index for index in range(len(shares))]
    return [Box(left, box.top, left + scale * share, box.bottom) for left, share in zip(lefts, shares, strict=True)]


def rows(box: Box, shares: Sequence[float], gap: float) -> list[Box]:
    turned = columns(Box(box.top, box.left, box.bottom, box.right), shares, gap)
    return [Box(each.top, each.left, each.bottom, each.right) for each in turned]


def rule(x: float, y: float, to_x: float, to_y: float, colour: str, width: float, dash: float = 0) -> Shape:
    line = Path.segments([[(x, y), (to_x, to_y)]])
    return Shape(line, None, colour, width, cap="butt", dash=(dash, dash) if dash else ())

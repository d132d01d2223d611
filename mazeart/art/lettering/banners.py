"""What carries a title: a ribbon, a wooden sign, a gilded plaque, or the letters alone."""

import math
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from mazeart.art.brush import CREAM, GOLD, darker, lighter, star
from mazeart.art.lettering.display import Display
from mazeart.core.units import Box
from mazeart.drawing.colours import WHITE, luminance
from mazeart.drawing.paths import Path, Pen
from mazeart.drawing.scene import Item, Shape


class TitleStyle(NamedTuple):
    banner: str
    """One of `BANNERS`, or "none"."""
    colour: str
    """Of the banner, or of the title itself where it has none."""
    ink: str
    """A dark colour."""
    background: str
    brights: tuple[str, ...]
    """Letters that stand alone take these in turn."""
    coloured: bool = True
    on_picture: bool = False


def _ribbon(title: Display, box: Box, side: float, style: TitleStyle) -> list[Item]:
    ink, colour = style.ink, style.colour
    line, sag, tail, fold = 0.022 * side, 0.1 * box.height, 0.55 * side, 0.11 * box.height
    box = box.inset(line)
    (x, _), reach = box.centre, box.width / 2 - tail
    top, bottom = box.top, box.bottom - sag - fold

    def band(upper: float, lower: float, half: float) -> Path:
        dip = sag * (half / reach) ** 2
        pen = Pen().move(x - half, upper + dip).quad(x, upper - dip, x + half, upper + dip)
        return pen.line(x + half, lower + dip).quad(x, lower - dip, x - half, lower + dip).close().path()

    items: list[Item] = []
    for way in (-1, 1):
        end, tip, root = x + way * reach, x + way * (reach + tail), x + way * (reach - 0.3 * side)
        high, low = top + sag + 1.6 * fold, box.bottom
        swallowtail = [
            (root, high - 0.3 * fold),
            (tip, high + 0.4 * fold),
            (tip - way * 0.22 * side, (high + low) / 2),
            (tip, low),
            (root, low - 0.3 * fold),
        ]
        crease = [(end, bottom + sag), (root, low - 0.3 * fold), (root, bottom)]
        items.append(
            Shape(Path.polyline(swallowtail, True), darker(colour, 0.16) if style.coloured else colour, ink, line)
        )
        items.append(Shape(Path.polyline(crease, True), darker(colour, 0.5), ink, line))
    stitch = 0.055 * box.height
    items.append(Shape(band(top, bottom, reach), colour, ink, line))
    items.append(
        Shape(
            band(top + stitch, bottom - stitch, reach - stitch),
            None,
            lighter(colour, 0.6),
            0.7 * line,
            dash=(3 * line, 3 * line),
        )
    )
    lift = (top + bottom) / 2 - box.centre[1] - 0.03 * box.height

    def arched(_: int, at: float, em: float) -> tuple[float, float]:
        return lift + sag * ((at - x) / reach) ** 2, math.atan(2 * sag * (at - x) / reach**2)

    return items + title.raised([WHITE], darker(colour, 0.62) if style.coloured else ink, arched)


def _sign(title: Display, box: Box, side: float, style: TitleStyle) -> list[Item]:
    wood, line = style.colour, 0.022 * side
    left, top, right, bottom = box.inset(line)
    height = (bottom - top) / 3
    items: list[Item] = []
    for plank, (before, after) in enumerate(((0.14, 0.02), (0, 0.12), (0.1, 0.05))):
        y, start, end, nick = top + plank * height, left + before * side, right - after * side, 0.1 * side
        corners = [
            (start, y),
            (end, y),
            (end - 0.2 * nick, y + 0.4 * height),
            (end - nick, y + 0.5 * height),
            (end, y + 0.62 * height),
            (end - 0.3 * nick, y + height),
        ]
        corners += [
            (start + 0.3 * nick, y + height),
            (start, y + 0.55 * height),
            (start + nick, y + 0.42 * height),
            (start + 0.1 * nick, y + 0.3 * height),
        ]
        grain = [
            [(start + (end - start) * a, y + height * down), (start + (end - start) * b, y + height * down)]
            for a, b, down in ((0.1 + 0.1 * plank, 0.45, 0.3), (0.55, 0.9 - 0.08 * plank, 0.68))
        ]
        nails = Path.join(Path.ellipse(x, y + height / 2, 1.3 * line) for x in (left + 0.3 * side, right - 0.3 * side))
        items += [
            Shape(Path.polyline(corners, True), lighter(wood, 0.1 * (plank % 2)), darker(wood, 0.62), line),
            Shape(Path.segments(grain), None, darker(wood, 0.16), 0.8 * line),
            Shape(nails, darker(wood, 0.55)),
        ]
    return items + title.raised([CREAM], darker(wood, 0.7))


def _plaque(title: Display, box: Box, side: float, style: TitleStyle) -> list[Item]:
    colour, line = style.colour, 0.022 * side

    def cartouche(inset: float) -> Path:
        left, top, right, bottom = box.inset(line + 1.3 * inset, line + inset)
        y, cut = (top + bottom) / 2, 0.36 * side
        pen = (
            Pen()
            .move(left + cut, top)
            .line(right - cut, top)
            .curve(right - cut, y - cut / 2, right - cut / 3, y - cut / 2, right, y)
        )
        pen.curve(right - cut / 3, y + cut / 2, right - cut, y + cut / 2, right - cut, bottom).line(left + cut, bottom)
        pen.curve(left + cut, y + cut / 2, left + cut / 3, y + cut / 2, left, y)
        return pen.curve(left + cut / 3, y - cut / 2, left + cut, y - cut / 2, left + cut, top).close().path()

    studs = Path.join(
        star(x, box.centre[1], 0.1 * side, 4, 0.45) for x in (box.left + 0.36 * side, box.right - 0.36 * side)
    )
    edge = darker(colour, 0.7)
    return [
        Shape(cartouche(0), GOLD, darker(GOLD, 0.7), line),
        Shape(cartouche(0.06 * side), colour, darker(GOLD, 0.45), 0.7 * line),
        Shape(studs, GOLD),
        *title.raised([lighter(GOLD, 0.6)], edge),
    ]


def _letters(title: Display, box: Box, side: float, style: TitleStyle) -> list[Item]:
    def bouncing(index: int, _: float, em: float) -> tuple[float, float]:
        return em * (0.025 * (-1) ** index - 0.04), 0.05 * math.sin(2.4 * index)

    rim = WHITE if luminance(style.background) > 0.15 else style.colour
    if all(_stands_alone(character) for line in title.lines for character in line.text):
        return title.raised(style.brights, style.ink, bouncing, rim)
    return title.raised(style.brights[:1], style.ink, None, rim)


def _stands_alone(character: str) -> bool:
    """False for marks, and for the scripts from Hebrew to Khmer, whose letters join or stack."""
    return not unicodedata.combining(character) and not "\u0590" <= character < "\u1e00"


class Banner(NamedTuple):
    draw: Callable[[Display, Box, float, TitleStyle], list[Item]]
    """Fills the box. Its ornaments are sized by the third argument, which is about the box's height."""
    beside: float
    """The room that it needs at each end of the lettering, in that size."""
    above: float
    """The room above and below, as a share of the box's height."""


BANNERS = {
    "ribbon": Banner(_ribbon, 0.85, 0.18),
    "sign": Banner(_sign, 0.5, 0.1),
    "plaque": Banner(_plaque, 0.62, 0.12),
    "letters": Banner(_letters, 0.2, 0.11),
}

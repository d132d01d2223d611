"""The title on its banner, and the line of rules."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

from mazeart.colours import WHITE, luminance, mix
from mazeart.paths import Path, Pen, placed
from mazeart.pictures.board.fills import dark_ink
from mazeart.pictures.board.sketch import CREAM, GOLD, darker, lighter, star
from mazeart.scene import Group, Item, Shape, Use
from mazeart.text.fitting import Words, fit_box
from mazeart.text.lettering import LEAST_TYPE, MIDDLE, lettering
from mazeart.text.shaping import shape
from mazeart.themes.board import BoardLook
from mazeart.units import Box

# Rounds the letters' corners and makes them a little bolder, in ems.
_PLUMP = 0.014
_RULES_TYPE = 4.4


def draw_title(text: str, box: Box, look: BoardLook) -> list[Item]:
    """The title as large as it goes. One too long for a banner is set without it."""
    beside, above = _MARGINS[look.banner]
    side = min(box.height, box.width / 5)
    lines = fit_box(text, box.inset(beside * side, above * box.height), box.height)
    if not lines:
        return []
    if look.banner == "none" or min(line.size for line in lines) < LEAST_TYPE:
        colour = look.banner_colour
        return [
            lettering(line.text, line.x, line.y, line.size, colour)
            for line in fit_box(text, box.inset(0.03 * side), 0.62 * box.height)
        ]
    half = max(line.box.width for line in lines) / 2
    x = box.centre[0]
    return _BANNERS[look.banner](
        lines, Box(x - half - beside * side, box.top, x + half + beside * side, box.bottom), side, look
    )


def draw_rules(text: str, box: Box, look: BoardLook) -> list[Item]:
    """On a label, so that it can be read over any background."""
    largest = max(_RULES_TYPE, 0.42 * box.height)
    lines = fit_box(text, box.inset(min(0.4 * box.height, 0.02 * box.width), 0.04 * box.height), largest)
    if not lines or min(line.size for line in lines) < LEAST_TYPE:
        lines = fit_box(text, box, LEAST_TYPE)
    if not lines:
        return []
    ink, size = dark_ink(look), lines[0].size
    half = max(line.box.width for line in lines) / 2 + size
    inner = box.inset(0.2)
    label = Box(
        max(inner.left, box.centre[0] - half),
        max(inner.top, min(line.box.top for line in lines) - 0.4 * size),
        min(inner.right, box.centre[0] + half),
        min(inner.bottom, max(line.box.bottom for line in lines) + 0.4 * size),
    )
    items: list[Item] = [Shape(Path.rectangle(label, size), mix(WHITE, CREAM, 0.5), ink, 0.3)] if look.coloured else []
    return items + [
        lettering(line.text, line.x, line.y, line.size, ink if look.coloured else look.ink) for line in lines
    ]


def _raised(
    lines: Sequence[Words],
    colours: Sequence[str],
    edge: str,
    bend: Callable[[Group], Group] | None = None,
    rim: str = "",
) -> list[Item]:
    """Letters with an outline and a drop shadow, taking the colours in turn."""
    items: list[Item] = []
    for line in lines:

        def coat(colour: str, reach: float, drop: float = 0, line: Words = line) -> Group:
            group = lettering(
                line.text,
                line.x + 0.4 * drop * line.size,
                line.y + drop * line.size,
                line.size,
                colour,
                halo=(colour, reach),
            )
            halos = replace(group, items=group.items[: len(group.items) // 2], text="")
            return bend(halos) if bend else halos

        if rim:
            items += [coat(rim, 0.13, 0.05), coat(rim, 0.13)]
        faces = [coat(colour, _PLUMP) for colour in colours]
        letters = [faces[index % len(faces)].items[index] for index in range(len(faces[0].items))]
        items += [coat(edge, 0.062, 0.05), coat(edge, 0.062), replace(faces[0], items=letters, text=line.text)]
    return items


def _shifted(line: Group, shift: Callable[[int, float], tuple[float, float]]) -> Group:
    """Each letter lowered and turned by `shift` of its number and its distance from the middle, in ems."""
    letters = []
    for index, letter in enumerate(line.items):
        assert isinstance(letter, Use) and letter.symbol.box
        ink = letter.symbol.items[0]
        assert isinstance(ink, Shape)
        half = float(ink.path.points[:, 0].max() + ink.path.points[:, 0].min()) / 2
        x, y = letter.transform[4] + half, letter.transform[5] - MIDDLE
        drop, angle = shift(index, x)
        cos, sin = math.cos(angle), math.sin(angle)
        letters.append(
            Use(letter.symbol, placed(x - half * cos - MIDDLE * sin, y + drop - half * sin + MIDDLE * cos, 1, angle))
        )
    return replace(line, items=letters)


def _ribbon(lines: Sequence[Words], box: Box, side: float, look: BoardLook) -> list[Item]:
    ink, colour = dark_ink(look), look.banner_colour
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
            Shape(Path.polyline(swallowtail, True), darker(colour, 0.16) if look.coloured else colour, ink, line)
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
    lift = (top + bottom) / 2 - box.centre[1] - 0.015 * box.height

    def arched(letters: Group) -> Group:
        em = letters.transform[0]
        return _shifted(
            letters, lambda _, at: ((lift + sag * (at * em / reach) ** 2) / em, 2 * sag * at * em / reach**2)
        )

    return items + _raised(lines, [WHITE], darker(colour, 0.62) if look.coloured else ink, arched)


def _sign(lines: Sequence[Words], box: Box, side: float, look: BoardLook) -> list[Item]:
    wood, line = look.banner_colour, 0.022 * side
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
    return items + _raised(lines, [CREAM], darker(wood, 0.7))


def _plaque(lines: Sequence[Words], box: Box, side: float, look: BoardLook) -> list[Item]:
    colour, line = look.banner_colour, 0.022 * side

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
        *_raised(lines, [lighter(GOLD, 0.6)], edge),
    ]


def _letters(lines: Sequence[Words], box: Box, side: float, look: BoardLook) -> list[Item]:
    def bouncing(letters: Group) -> Group:
        return _shifted(letters, lambda index, _: (0.025 * (-1) ** index - 0.04, 0.05 * math.sin(2.4 * index)))

    # Scripts whose letters join, or carry marks of their own, must stay level and of one colour.
    apart = all(
        glyph.font.file.startswith(("NotoSans[", "NotoSansCJK")) for line in lines for glyph in shape(line.text).glyphs
    )
    colours = look.brights if apart else look.brights[:1]
    rim = WHITE if luminance(look.background) > 0.15 else look.banner_colour
    return _raised(lines, colours, dark_ink(look), bouncing if apart else None, rim)


_BANNERS = {"ribbon": _ribbon, "sign": _sign, "plaque": _plaque, "letters": _letters}
# The room around the lettering: beside it and above it, in the banner's heights.
_MARGINS = {"ribbon": (0.85, 0.17), "sign": (0.5, 0.1), "plaque": (0.62, 0.12), "letters": (0.2, 0.05), "none": (0, 0)}

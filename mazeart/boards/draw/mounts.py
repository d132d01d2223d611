"""Landmarks: each a print on a white card, taped down a little askew."""

import math
from collections.abc import Iterator, Sequence

from mazeart.art.brush import darker, lighter, traced
from mazeart.art.pieces import fitted
from mazeart.boards.draw.fills import dark_ink, legible_on
from mazeart.boards.draw.theming import square_icon, theme_icon
from mazeart.boards.game.track import Track
from mazeart.boards.plan.model import Content, Plan
from mazeart.core.assets import Asset
from mazeart.core.units import Box
from mazeart.drawing.colours import WHITE, mix
from mazeart.drawing.paths import IDENTITY, Path, Transform, placed
from mazeart.drawing.scene import Bitmap, Group, Item, Shape, compose
from mazeart.drawing.text.lettering import lettering
from mazeart.themes.board import BoardLook

# In degrees, and taken in turn. A card's corners stay within the land that the road leaves around it.
_TILTS = (-2.2, 1.6, -1.0, 2.3, -1.7, 1.1)
# As shares of a card's side.
_LINE, _SHADOW = 0.007, 0.014
_TAPE = traced("M-1 -0.25 L1 -0.25 0.93 -0.12 1 0 0.93 0.12 1 0.25 -1 0.25 -0.93 0.12 -1 0 -0.93 -0.12 Z")


def draw_mounts(
    track: Track, plan: Plan, look: BoardLook, fills: Sequence[str], typeface: Asset | None
) -> tuple[list[Item], list[Item]]:
    """The cards, and their lettering, which goes over any jump."""
    cards: list[Item] = []
    words: list[Item] = []
    for number, content in enumerate(plan.contents):
        if not content.mount:
            continue
        card, square = content.mount.card, track.squares[number]
        is_loose = not (plan.layout.places[number].tile or any(plan.seams))
        tilt = _tilt(card, _TILTS[len(cards) % len(_TILTS)], plan.frame.safe) if is_loose else IDENTITY
        tinted = square.effect or number in (0, track.goal) or not content.mount.photo
        paper = lighter(fills[number], 0.4) if tinted else WHITE
        accent = look.brights[len(cards) % len(look.brights)] if look.coloured else WHITE
        items = [*_card(card, paper, look), *_picture(track, number, content.mount.photo, look, fills[number])]
        if is_loose:
            tape = _TAPE.transformed(placed(card.centre[0], card.top + 0.028 * card.width, 0.15 * card.width, -0.04))
            items.append(Shape(tape, lighter(accent, 0.35), None if look.coloured else look.ink, _LINE * card.width))
        cards.append(Group(items, tilt))
        words.append(Group(list(_words(content, look, paper, typeface)), tilt))
    return cards, words


def _tilt(card: Box, degrees: float, safe: Box) -> Transform:
    """Less, where a corner would enter the margin."""
    spare = min(card.left - safe.left, card.top - safe.top, safe.right - card.right, safe.bottom - card.bottom)
    most = max(0, 2 * (spare / card.width - _SHADOW - 2 * _LINE))
    x, y = card.centre
    return compose(placed(x, y, 1, math.copysign(min(abs(math.radians(degrees)), most), degrees)), placed(-x, -y))


def _card(card: Box, paper: str, look: BoardLook) -> Iterator[Item]:
    outline, drop = Path.rectangle(card, 0.015 * card.width), _SHADOW * card.width
    if look.coloured:
        yield Shape(outline.transformed(placed(0.6 * drop, drop)), darker(look.background, 0.3))
    yield Shape(outline, paper, dark_ink(look), _LINE * card.width * (1 if look.coloured else 1.6))


def _picture(track: Track, number: int, box: Box | None, look: BoardLook, fill: str) -> Iterator[Item]:
    """A landmark with neither picture nor words is left empty, for a real print to be stuck on."""
    if not box:
        return
    icon, behind = track.squares[number].icon, lighter(fill, 0.55)
    yield Shape(Path.rectangle(box), behind)
    if isinstance(icon, Asset):
        from mazeart.art.photos import photo

        # A tilted picture's own edge is jagged in some viewers.
        yield Group([Bitmap(photo(icon, box.width / box.height, box.width), box)], clip=Path.rectangle(box.inset(0.15)))
    elif icon:
        yield fitted(square_icon(icon, look, behind), box.inset(0.08 * box.height))
    elif number in (0, track.goal):
        yield theme_icon(look.goal_icon if number else look.start_icon, look, box.inset(0.08 * box.height), behind)
    yield Shape(Path.rectangle(box), None, mix(dark_ink(look), WHITE, 0.4 * look.coloured), 0.9 * _LINE * box.width)


def _words(content: Content, look: BoardLook, paper: str, typeface: Asset | None) -> Iterator[Item]:
    dark = dark_ink(look)
    for words in content.words:
        if words.role == "number":
            badge = words.box.inset(
                -max(0.25 * words.size, (1.5 * words.size - words.box.width) / 2), -0.25 * words.size
            )
            yield Shape(Path.rectangle(badge, words.size), WHITE, dark, 0.08 * words.size)
        ink = legible_on(WHITE if words.role == "number" else paper, dark)
        yield lettering(words.text, words.x, words.y, words.size, ink, typeface=typeface)

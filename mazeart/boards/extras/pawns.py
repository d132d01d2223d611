"""Pawns that stand like a tent: a strip with a figure on each side, and two flaps that overlap as its base."""

import math
from collections.abc import Sequence

from mazeart.boards.draw.fills import dark_ink
from mazeart.boards.draw.theming import theme_icon
from mazeart.boards.extras.dice import CUT, FOLD
from mazeart.boards.extras.stationery import Stationery, rule
from mazeart.core.assets import Asset
from mazeart.core.units import INCH, Box
from mazeart.drawing.colours import WHITE, luminance, mix
from mazeart.drawing.paths import Path, Pen, placed
from mazeart.drawing.printing import makers
from mazeart.drawing.scene import Bitmap, Frame, Group, Item, Page, Shape, Symbol, Use
from mazeart.drawing.text.fonts import HEAVIEST
from mazeart.themes.board import BoardLook
from mazeart.themes.drawings import FAMILY_OF
from mazeart.themes.theme import Theme

WIDTH, HEIGHT, BASE = 18.0, 25.0, 10.0
LENGTH = 2 * (HEIGHT + BASE)
GAP = 2.5

# Players must tell their pawns apart at a glance, which a theme's own colours do not promise.
_COLOURS = ("#ee5d50", "#4a9fe8", "#ffcb3d", "#58b85c", "#a880e0", "#f89138", "#f58cc0", "#3ec7c2")
_DARK = 0.15
_FIGURES = ("rabbit", "fox", "bear", "owl", "penguin", "sheep", "hen", "octopus")


def pawn_colour(seat: int) -> str:
    return _COLOURS[seat % len(_COLOURS)]


def pawns_across(width: float) -> int:
    return int((width + GAP) // (WIDTH + GAP))


def pawns_height(count: int, width: float) -> float:
    return math.ceil(count / pawns_across(width)) * (LENGTH + GAP) - GAP


def draw_pawns(desk: Stationery, seats: range, own: Sequence[str | Asset], box: Box) -> list[Item]:
    lines = math.ceil(len(seats) / pawns_across(box.width))
    across = math.ceil(len(seats) / lines)
    pitch = min((box.width + GAP) / across, WIDTH + 3 * GAP)
    items: list[Item] = []
    for index, seat in enumerate(seats):
        row, column = divmod(index, across)
        x = box.centre[0] + (column - (across - 1) / 2) * pitch
        items.append(Group(_pawn(desk, seat, own), placed(x, box.top + row * (LENGTH + GAP) + LENGTH / 2)))
    return items


def draw_tokens(own: Sequence[str | Asset], players: int, theme: Theme, maker: str) -> list[Page]:
    """Pawns as a maker's round tokens of an inch. The Game Crafter prints both of their sides."""
    look, pages = theme.board, []
    frame = makers.gamecrafter_frame(INCH, INCH) if maker == makers.GAMECRAFTER else Frame.whole(INCH, INCH)
    ends = [makers.gamecrafter_suffix("face", 1), makers.gamecrafter_suffix("back")]
    box = frame.trim.inset(makers.GAMECRAFTER_SAFE if maker == makers.GAMECRAFTER else 2)
    for seat in range(max(players, len(own))):
        window = Path.ellipse(*box.centre, box.width / 2)
        items = _portrait(look, seat, own, window, box, box.inset(0.15 * box.width))
        items.append(Shape(window, None, dark_ink(look), 0.3))
        colour = pawn_colour(seat) if look.coloured else WHITE
        for end in ends if maker == makers.GAMECRAFTER else [""]:
            pages.append(Page(frame, [Group(items, layer="pawns")], colour, f".pawn-{seat + 1}{end}"))
    return pages


def _portrait(look: BoardLook, seat: int, own: Sequence[str | Asset], window: Path, box: Box, room: Box) -> list[Item]:
    """A photo fills the window, which fills `box`. Any other figure stands in `room`."""
    # The motifs of a dark theme are drawn in light alone, and would vanish on a pawn.
    creatures = [each for each in look.creatures if luminance(look.background) >= _DARK or each not in FAMILY_OF]
    ours = [each for each in dict.fromkeys([*creatures, *_FIGURES]) if each not in own][: len(_COLOURS)]
    # Past the last colour, each comes again with another figure.
    figure = (
        own[seat] if seat < len(own) else (ours or _FIGURES)[(seat + seat // len(_COLOURS)) % len(ours or _FIGURES)]
    )
    if seat < len(own) and isinstance(figure, Asset) and _is_photo(figure):
        from mazeart.art.photos import photo

        return [Group([Bitmap(photo(figure, box.width / box.height, 2 * box.width), box)], clip=window)]
    behind = mix(pawn_colour(seat), WHITE, 0.8) if look.coloured else WHITE
    return [Shape(window, behind), theme_icon(figure, look, room, behind)]


def _is_photo(figure: Asset) -> bool:
    from mazeart.drawing.images import is_photo, is_svg, open_picture

    if is_svg(figure.data):
        return False
    picture = open_picture(figure, 256)
    return picture.getchannel("A").getextrema() == (255, 255) and is_photo(picture)


def _pawn(desk: Stationery, seat: int, own: Sequence[str | Asset]) -> list[Item]:
    """Around the middle of its top fold."""
    look, colour, half = desk.look, desk.paint(pawn_colour(seat)), WIDTH / 2
    box = Box(-half + 1.3, 1.8, half - 1.3, HEIGHT - 6)
    side = Symbol(
        [
            *_portrait(look, seat, own, Path.rectangle(box, 4), box, box.inset(0.9, 1.1)),
            Shape(Path.ellipse(0, HEIGHT - 3.6, 2.7), WHITE, desk.ink, 0.25),
            desk.text(str(seat + 1), 0, HEIGHT - 3.6, 3.6 if seat < 9 else 2.9, weight=HEAVIEST),
        ]
    )
    pen = Pen().move(-half, -HEIGHT).line(-half + 1.5, -HEIGHT - BASE).line(half - 1.5, -HEIGHT - BASE)
    outline = pen.line(half, -HEIGHT).line(half, HEIGHT + BASE).line(-half, HEIGHT + BASE).close().path()
    return [
        *desk.toned([Shape(outline, mix(desk.faint, WHITE, 0.35))], edged=False),
        Shape(Path.rectangle(Box(-half, -HEIGHT, half, HEIGHT + BASE)), colour),
        Use(side),
        Use(side, placed(0, 0, 1, math.pi)),
        *(rule(-half, y, half, y, desk.ink, FOLD, dash=1.1) for y in (-HEIGHT, 0, HEIGHT)),
        Shape(outline, None, desk.ink, CUT),
    ]

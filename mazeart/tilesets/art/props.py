"""Decorations that several looks share. They have no dark outline, so that none reads as an obstacle."""

from mazeart.tilesets.art.canvas import moved
from mazeart.tilesets.art.inks import BONE, CLEAR, LEAF, OUTLINE, SHADOW
from mazeart.tilesets.art.sprite import Drawing, Sprite


def settle(s: Sprite) -> None:
    """A thin shadow under whatever has been drawn."""
    s.behind(moved(s.ink != CLEAR, 0, s.line) | moved(s.ink != CLEAR, s.line, s.line), SHADOW)


def pebbles(ink: int) -> Drawing:
    def draw(s: Sprite) -> None:
        s.ball(3, 7, 8, 11, ink)
        s.ball(9, 10, 12, 12.4, ink)
        if not s.tiny:
            s.ball(9, 4, 11, 5.6, ink)
        settle(s)

    return draw


def bone(ink: int) -> Drawing:
    def draw(s: Sprite) -> None:
        s.paint(s.stroke((4.5, 11.5), (9.5, 6.5), width=s.thick(1.2)), ink)
        for x, y in ((2.6, 10.4), (4, 11.8), (8.6, 4.6), (10, 6)) if not s.tiny else ():
            s.ball(x, y, x + 1.8, y + 1.8, ink)
        settle(s)

    return draw


def skull(ink: int) -> Drawing:
    def draw(s: Sprite) -> None:
        s.paint(s.box(6, 9, 11, 12), ink - 1)
        s.ball(5, 4.6, 12, 11, ink)
        s.paint(s.oval(6, 7.4, 8, 9.4) | s.oval(9, 7.4, 11, 9.4), OUTLINE)
        if not s.tiny:
            s.paint(s.stroke((7.4, 11), (7.4, 11.9)) | s.stroke((9.4, 11), (9.4, 11.9)), OUTLINE)
        settle(s)

    return draw


def flowers(petals: int, heart: int) -> Drawing:
    def draw(s: Sprite) -> None:
        for x, y in ((4, 4), (11, 7), (6, 10)):
            if s.tiny:
                s.paint(s.box(x, y, x + 1, y + 1), petals)
                continue
            s.paint(s.stroke((x + 0.5, y + 1), (x + 0.5, y + 3.4)), LEAF - 1)
            for dx, dy in ((-1, 0), (0, -1), (1, 0), (0, 1)):
                spread = 0.3 * s.fine
                petal = s.oval(x + dx - spread, y + dy - spread, x + dx + 1 + spread, y + dy + 1 + spread)
                s.paint(petal, petals - (dy > 0))
            s.paint(s.box(x, y, x + 1, y + 1), heart)

    return draw


def mushrooms(cap: int) -> Drawing:
    def draw(s: Sprite) -> None:
        s.paint(s.box(5, 8, 7, 11) | s.box(11, 11, 12, 13), BONE)
        s.ball(3, 4, 9, 11, cap, s.box(0, 0, 16, 8))
        s.ball(9.6, 9, 13.4, 13, cap, s.box(0, 0, 16, 11))
        if not s.tiny:
            s.paint(s.oval(4.4, 5.4, 5.6, 6.4) | s.oval(6.6, 6, 7.8, 7), BONE + 2)
        settle(s)

    return draw


def fronds(ink: int) -> Drawing:
    def draw(s: Sprite) -> None:
        for tone, bend, tip in (
            (-1, (5, 9), (3, 9)),
            (-1, (11, 9), (13, 9)),
            (0, (6.4, 7), (5, 5)),
            (0, (9.6, 7), (11, 5)),
        ):
            s.paint(s.stroke((8, 12), bend, tip, width=s.thick(0.9)), ink + tone)
        s.paint(s.stroke((8, 12), (8, 4), width=s.thick(0.9)), ink + 1)
        s.shadow(5, 11, 12, 14)

    return draw

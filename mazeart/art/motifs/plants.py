"""Trees, bushes, flowers and what lies under them."""

from mazeart.art.brush import (
    CREAM,
    GOLD,
    SNOW,
    Brush,
    block,
    darker,
    lighter,
    moved,
    oval,
    puffs,
    repeated,
    star,
    whorl,
)
from mazeart.drawing.colours import WHITE
from mazeart.drawing.paths import Path

_LEAF_MARK = "M-4 1 Q0 -4 4 1"
_TIER = "M0 34 Q-9 15 -24 3 Q-17 -2 -11 1 Q-5 -4 0 -1 Q5 -4 11 1 Q17 -2 24 3 Q9 15 0 34 Z"
_TIER_SNOW = "M0 36 L-20 14 Q-12 8 -8 14 Q-3 6 2 13 Q8 7 11 14 L20 14 Z"
_TIERS = ((0, 13, 1.05), (0, 32, 0.85), (0, 49, 0.65))


def _trunk(s: Brush) -> None:
    s.shadow(22)
    s.solid("M-8 0 Q-4 6 -4 20 L-13 34 -9 36 0 26 8 37 12 34 4 20 Q4 6 8 0 Q0 -2 -8 0 Z", s.wood, 3)


def _crown(s: Brush, colour: str) -> None:
    s.solid(puffs((-18, 40, 13), (18, 40, 13), (-13, 56, 14), (13, 56, 14), (0, 64, 13), (0, 43, 15)), colour, 6)
    s.tone(puffs((-13, 60, 6), (-4, 67, 5), (-21, 45, 3.5)), lighter(colour, 0.22))


def oak(s: Brush) -> None:
    _trunk(s)
    _crown(s, s.leaf)
    s.paint(repeated(_LEAF_MARK, (7, 55), (-8, 45), (13, 43)), darker(s.leaf, 0.25), 1.3)


def apple_tree(s: Brush) -> None:
    _trunk(s)
    _crown(s, s.leaf)
    s.solid(puffs((-17, 41, 3), (-6, 55, 3), (2, 39, 3), (15, 47, 3), (9, 63, 3)), "#ee5a48", 0)


def blossom_tree(s: Brush) -> None:
    _trunk(s)
    _crown(s, "#ffb9cb")
    s.paint(puffs((-16, 39, 2), (-6, 52, 2), (3, 41, 2), (16, 47, 2), (9, 61, 2), (-19, 53, 1.6)), WHITE)


def poplar(s: Brush) -> None:
    s.shadow(14)
    s.solid(block(-2.5, 0, 2.5, 20, 1), s.wood, 2)
    s.solid("M0 13 C-24 13 -18 58 0 82 C18 58 24 13 0 13 Z", s.leaf, 6)
    s.paint("M0 14 L0 54 M0 26 L-7 35 M0 35 L7 44 M0 44 L-5 51", darker(s.leaf, 0.35), 1.4)


def birch(s: Brush) -> None:
    s.shadow(16)
    s.solid(puffs((-9, 44, 13), (10, 47, 13), (0, 63, 15), (-9, 56, 11)), s.leaf, 5)
    s.stick("M0 1 L0 55 M0 33 L-9 45 M0 41 L9 52", CREAM, 3.2)
    s.paint("M-1.5 8 L0 8 M0 16 L1.5 16 M-1.5 24 L0 24", darker(s.wood, 0.5), 1.4)


def pine(s: Brush) -> None:
    s.shadow(22)
    s.solid(block(-4, 0, 4, 18, 1), s.wood, 3)
    for tier in _TIERS:
        s.solid(moved(_TIER, *tier), darker(s.leaf, 0.14), 0)
        s.inside(moved("M0 36 L3 -5 30 -5 Z", *tier), darker(s.leaf, 0.3))


def snowy_pine(s: Brush) -> None:
    s.shadow(22)
    s.solid(block(-4, 0, 4, 18, 1), s.wood, 3)
    for tier in _TIERS:
        s.solid(moved(_TIER, *tier), s.leaf, 5)
        s.inside(moved(_TIER_SNOW, *tier), SNOW)


def palm(s: Brush) -> None:
    s.shadow(18)
    s.solid("M-10 0 Q-10 34 1 58 L6 56 Q-2 32 0 0 Q-5 -2 -10 0 Z", lighter(s.wood, 0.2), 3)
    s.inside("M-12 11 L2 9 M-12 22 L2 19 M-10 33 L4 29 M-8 44 L6 39", darker(s.wood), 1.1)
    left, right = "M0 0 C-8 16 -28 13 -34 -4 Q-18 3 0 0 Z", "M0 0 C8 16 28 13 34 -4 Q18 3 0 0 Z"
    s.solid(Path.join([moved(left, 3, 57, 0.8, 36), moved(right, 3, 57, 0.8, -36)]), darker(s.leaf), 0)
    for frond, degrees in ((left, -42), (right, 38), (left, 0), (right, -2)):
        s.solid(moved(frond, 3, 58, 0.9 if abs(degrees) > 9 else 1, degrees), s.leaf, 2)
    s.solid(puffs((-1, 54, 3.4), (7, 53, 3.4)), darker(s.wood), 0)


def cactus(s: Brush) -> None:
    s.shadow(18)
    s.stick("M-3 23 Q-17 21 -17 33 L-17 41 M3 31 Q17 29 17 40 L17 49", s.leaf, 9)
    s.solid("M-7.5 0 L-7.5 56 C-7.5 67 7.5 67 7.5 56 L7.5 0 Q0 -2 -7.5 0 Z", s.leaf, 4)
    s.paint("M-2.5 5 L-2.5 56 M2.5 8 L2.5 53 M-17 32 L-17 41 M17 39 L17 49", darker(s.leaf, 0.3), 1)
    if s.variant % 2:
        s.solid(star(0, 66, 5, 6, 0.6), s.bright(), 0)


def prickly_pear(s: Brush) -> None:
    s.shadow(16)
    pad = "M0 0 C-17 8 -10 24 0 24 C10 24 17 8 0 0 Z"
    for spot in ((-5, 17, 0.75, 38), (5, 18, 0.85, -30), (0, -1, 1, 0)):
        s.solid(moved(pad, *spot), s.leaf, 3)
    s.paint(repeated("M0 0 L1 2", (-4, 14), (3, 16), (0, 7), (-13, 26), (11, 29), (14, 25)), CREAM, 1)
    s.solid(puffs((15, 38, 3), (-17, 33, 2.6)), s.bright(), 0)


def bush(s: Brush) -> None:
    s.shadow(22)
    s.solid("M-18 0 C-28 2 -24 17 -14 16 C-14 30 6 31 9 19 C22 23 28 3 18 0 Q0 -2 -18 0 Z", s.leaf, 5)
    if s.variant % 2:
        s.paint(puffs((-14, 8, 2), (-4, 18, 2), (1, 8, 2), (12, 12, 2)), lighter(s.bright(), 0.2))
    else:
        s.paint(repeated(_LEAF_MARK, (-5, 16, 0.8), (6, 9, 0.8), (-12, 8, 0.8)), darker(s.leaf, 0.25), 1.2)


def _stem(s: Brush, x: float, height: float) -> None:
    green = darker(s.paints.foliage[0], 0.25)
    s.paint(f"M{x * 0.6} 0 Q{x} {height / 2} {x} {height}", green, 1.5)
    s.paint(moved("M0 0 Q0 7 7 8 Q7 1 0 0 Z", x * 0.7, 1, 1, 0 if x > 0 else 80), green)


def daisies(s: Brush) -> None:
    for step, (x, height) in enumerate(((-10, 13), (11, 11), (1, 22))):
        _stem(s, x, height)
        s.solid(whorl(oval(0, 3.7, 2.7), x, height, 5), WHITE if step == 1 else s.bright(), 0)
        s.paint(oval(x, height, 2), "#ffe27a" if step != 1 else GOLD)


def tulips(s: Brush) -> None:
    for step, (x, height) in enumerate(((-10, 11), (11, 12), (1, 17))):
        _stem(s, x, height)
        s.solid(
            moved("M0 0 C-6 0 -5 7 -4.5 10 L-2 7 0 10.5 2 7 4.5 10 C5 7 6 0 0 0 Z", x, height), s.bright(step // 2), 2
        )


def sunflowers(s: Brush) -> None:
    for x, height in ((-9, 22), (8, 32)):
        _stem(s, x, height)
        s.solid(star(x, height, 9, 11, 0.66), GOLD, 0)
        s.solid(oval(x, height, 3.4), s.wood, 0)


def fern(s: Brush) -> None:
    blade = "M0 0 Q-7 13 0 24 Q7 13 0 0 Z"
    for degrees, scale in ((62, 0.75), (-62, 0.75), (31, 0.9), (-31, 0.9), (0, 1)):
        s.solid(moved(blade, 0, 0, scale, degrees), lighter(s.leaf, 0.12), 2.5)


def toadstools(s: Brush) -> None:
    s.shadow(15)
    for x, scale in ((11, 0.62), (-3, 1)):
        s.solid(moved("M-4 0 Q-4 7 -2.5 13 L2.5 13 Q4 7 4 0 Q0 -1.5 -4 0 Z", x, 0, scale), CREAM, 2)
        s.solid(moved("M-12 12 C-12 28 12 28 12 12 Q0 8 -12 12 Z", x, 0, scale), s.bright(), 3)
        s.inside(moved(puffs((-6, 16, 2.2), (1, 21, 2), (6, 15, 1.8)), x, 0, scale), WHITE)


def reeds(s: Brush) -> None:
    s.paint("M0 0 Q0 14 2 26 M-2 0 Q-3 10 -7 19 M2 0 Q5 9 11 14 M-3 0 Q-7 7 -12 9", darker(s.leaf, 0.3), 1.6)
    s.stick("M1.4 21 L2.3 28 M-6 16 L-8.3 22", s.wood, 2.6)

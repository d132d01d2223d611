"""The lucky things of a Japanese New Year."""

from mazeart.art.brush import (
    CREAM,
    GOLD,
    NIGHT,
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
from mazeart.drawing.colours import WHITE, mix
from mazeart.drawing.paths import Path

_VERMILION = "#e2432f"
_BAMBOO = "#7dbb57"
_MIST = block(-22, -4, 22, 4, 4)


def fuji(s: Brush) -> None:
    blue = "#5b7fc0"
    s.solid(oval(30, 56, 23), _VERMILION, 0)
    s.solid("M-68 2 Q-30 24 -13 66 L-5 64 2 66 12 65 Q30 24 68 2 Q0 -4 -68 2 Z", blue, 9)
    s.inside("M-30 44 L-18 38 -13 46 -6 35 1 45 9 36 13 46 22 38 30 46 14 70 -14 70 Z", SNOW)
    s.solid(repeated(_MIST, (-46, 17), (-34, 10), (44, 6), (52, 13, 0.8)), "#ffe6a3", 0)


def torii(s: Brush) -> None:
    s.shadow(42)
    s.solid("M-29 0 L-25 62 -18 62 -21 0 Z M21 0 L18 62 25 62 29 0 Z", _VERMILION, 2.5)
    s.solid(Path.join([block(-36, 44, 36, 50), block(-3, 48, 3, 62)]), _VERMILION, 1.5)
    s.solid("M-39 60 L-41 68 41 68 39 60 Q0 56 -39 60 Z", _VERMILION, 2)
    s.solid("M-43 67 L-47 76 Q0 67 47 76 L43 67 Q0 61 -43 67 Z", "#3a3340", 0)
    s.solid(repeated(block(-5.5, -1, 5.5, 8, 1), (-25, 0), (25, 0)), "#3a3340", 0)
    s.stick("M-20 42 Q0 30 20 42", "#ecd08a", 2.2)
    s.solid(repeated("M0 0 L-3 -5 0 -5 -2 -11 3 -4 1 -4 2 0 Z", (-9, 36), (8, 36)), WHITE, 0)


def kadomatsu(s: Brush) -> None:
    s.shadow(24)
    for x, top in ((0, 78), (-10, 62), (10, 54)):
        s.solid(f"M{x - 5} 20 L{x - 5} {top - 8} {x + 5} {top} {x + 5} 20 Z", _BAMBOO, 3)
        s.solid(moved(oval(0, 0, 3.8, 7), x, top - 5, 1, -28), CREAM, 0)
    s.solid(Path.join(star(x, y, 11, 11, 0.66) for x, y in ((-16, 29), (16, 29), (0, 31))), darker(s.leaf), 0)
    s.solid("M-17 0 L-19 24 19 24 17 0 Q0 -3 -17 0 Z", "#ecd08a", 4)
    s.inside("M-20 8 Q0 4 20 8 M-20 17 Q0 13 20 17", s.wood, 1.8)
    s.put(plum_blossom, -9, 23, 0.7)
    s.put(plum_blossom, 10, 22, 0.6, 1)


def daruma(s: Brush) -> None:
    s.shadow(24)
    s.solid("M-14 0 C-32 8 -24 30 -19 38 C-14 58 14 58 19 38 C24 30 32 8 14 0 Z", _VERMILION, 4)
    s.solid("M0 44 C-20 48 -19 22 0 22 C19 22 20 48 0 44 Z", CREAM, 0)
    s.dots(puffs((-6, 34, 2.4), (6, 34, 2.4)))
    s.paint("M-11 38 Q-7 42 -3 39 M11 38 Q7 42 3 39 M-4 26.5 Q0 29 4 26.5", NIGHT, 1.5)
    s.paint("M0 5 L0 16 M-8 6 Q-11 11 -9 17 M8 6 Q11 11 9 17 M-15 9 Q-18 14 -16 19 M15 9 Q18 14 16 19", GOLD, 2.6)


def mochi(s: Brush) -> None:
    s.shadow(26)
    s.solid(block(-16, 0, 16, 16), "#e9bd7c", 3)
    s.paint(oval(0, 7, 4), darker(s.wood))
    s.solid(block(-26, 15, 26, 21, 1), "#e9bd7c", 2)
    s.solid(oval(0, 29, 22, 9), WHITE, 3)
    s.solid(oval(0, 41, 16, 7.5), WHITE, 3)
    s.solid("M-20 22 L0 9 20 22 Z", _VERMILION, 0)
    s.inside("M-14 23 L0 13 14 23 Z", WHITE)
    s.solid(oval(0, 52, 7, 6), "#f59331", 2)
    s.solid("M0 57 Q4 64 11 60 Q6 55 0 57 Z", s.leaf, 0)


def garden_pine(s: Brush) -> None:
    s.shadow(22)
    s.stick("M0 2 C-12 18 12 26 0 52 M-1 22 L-18 32 M4 32 L20 40", s.wood, 5)
    pad = "M-15 0 C-23 1 -20 10 -12 9 C-10 18 8 19 11 10 C20 11 23 1 15 0 Q0 -3 -15 0 Z"
    for spot in ((-19, 29, 0.8), (20, 37, 0.78), (-1, 51, 1)):
        s.solid(moved(pad, *spot), darker(s.leaf, 0.1), 3)
        s.paint(moved("M0 3 L0 9 M-3 3 L-7 7 M3 3 L7 7", *spot), lighter(s.leaf, 0.4), 1)


def plum_tree(s: Brush) -> None:
    s.shadow(18)
    s.stick("M0 2 L-4 18 5 32 1 54 M-4 18 L-18 32 -20 46 M5 32 L20 42", darker(s.wood), 3.4)
    for step, spot in enumerate(((-21, 42), (0, 51), (21, 37), (-12, 23), (10, 27), (13, 49), (-10, 41))):
        s.put(plum_blossom, *spot, 0.72 - step * 0.03, s.variant % 2 * 2 + (step % 3 == 2))


def bamboo(s: Brush) -> None:
    s.shadow(15)
    for x, top in ((-7, 56), (5, 72)):
        s.solid(Path.join(block(x - 3, y, x + 3, y + 16.5, 1.5) for y in range(0, top - 8, 18)), _BAMBOO, 2)
    leaf = "M0 0 Q8 5 19 0 Q8 -4 0 0 Z"
    s.solid(repeated(leaf, (8, 54, 1, 25), (8, 53, 0.9, -18), (-10, 36, 0.9, 160), (-10, 35, 0.8, 200)), s.leaf, 0)


def plum_blossom(s: Brush) -> None:
    s.solid(whorl(oval(0, 5.2, 4.2), 0, 9, 5), (_VERMILION, WHITE, "#f79ab0")[s.variant % 3], 0)
    s.paint(whorl(oval(0, 2.8, 0.9), 0, 9, 5, 36), GOLD)
    s.paint(oval(0, 9, 1.4), GOLD)


def fan(s: Brush) -> None:
    s.paint("M3 -3 L-22 17 M-3 -3 L22 17 M1 -4 L-8 26 M-1 -4 L8 26", darker(s.wood), 1.5)
    s.solid("M-8 6 L-25 19 Q0 44 25 19 L8 6 Q0 14 -8 6 Z", GOLD if s.variant % 2 else WHITE, 0)
    s.inside(oval(0, 21, 6.5), _VERMILION)


def kite(s: Brush) -> None:
    s.paint("M-8 22 C-20 12 -2 8 -16 -4 M12 16 C2 8 18 2 6 -10", _VERMILION, 2.2)
    s.solid(moved(block(-15, 0, 15, 40), 3, 18, 1, -14), WHITE, 0)
    s.inside(moved(oval(0, 24, 9), 3, 18, 1, -14), _VERMILION)
    s.inside(moved(puffs((-12, 0, 9), (0, -1, 9), (12, 0, 9)), 3, 18, 1, -14), s.water)


def spinning_top(s: Brush) -> None:
    s.shadow(10)
    s.solid("M0 0 L-14 14 14 14 Z", "#e9bd7c", 3)
    s.solid(oval(0, 15, 14, 5.5), s.bright(), 0)
    s.paint(oval(0, 15, 8, 2.8), CREAM, 1.8)
    s.stick("M0 15.5 L0 24", s.wood, 1.8)


def mist(s: Brush) -> None:
    s.paint(repeated(_MIST, (-8, 14), (0, 9, 0.5), (9, 3)), mix(s.paints.ground, GOLD, 0.55))

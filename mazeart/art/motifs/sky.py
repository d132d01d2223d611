"""Planets, stars and what flies between them."""

from mazeart.art.brush import (
    CREAM,
    GOLD,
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

_HULL = "#eef1fb"


def _glow(s: Brush, radius: float, colour: str) -> None:
    for reach, share in ((1.3, 0.08), (1.15, 0.17)):
        s.tone(oval(0, 0, radius * reach), mix(s.paints.ground, colour, share))


def _banded(s: Brush, radius: float, colour: str) -> None:
    s.solid(oval(0, 0, radius), colour, radius * 0.2)
    bands = "M-11 5 Q0 2 11 6.5 M-11 -3 Q0 -6 11 -1.5"
    s.inside(moved(bands, 0, 0, radius / 10, 12), lighter(colour, 0.4), radius * 0.17)
    s.inside(moved("M-11 1 Q0 -2 11 2.5", 0, 0, radius / 10, 12), darker(colour, 0.14), radius * 0.09)


def ringed_planet(s: Brush) -> None:
    ring = lighter(s.bright(1), 0.35)
    s.stick(moved("M-58 0 C-58 20 58 20 58 0", degrees=16), darker(ring), 6)
    _banded(s, 33, s.bright())
    s.stick(moved("M-58 0 C-58 -22 58 -22 58 0", degrees=16), ring, 6)


def giant_planet(s: Brush) -> None:
    _glow(s, 36, s.bright(2))
    _banded(s, 36, s.bright(2))
    s.paint(oval(11, -3, 7, 4), darker(s.bright(2), 0.3))


def small_planet(s: Brush) -> None:
    _banded(s, 14, s.bright())


def earth(s: Brush) -> None:
    _glow(s, 34, s.water)
    s.solid(oval(0, 0, 34), s.water, 6)
    lands = (
        "M-34 18 Q-22 34 -8 28 Q0 20 -9 15 Q-18 10 -12 3 Q2 2 0 -10 Q-4 -18 -10 -28 Q-17 -20 -17 -9 Q-32 0 -34 18 Z "
        "M12 28 Q4 18 14 15 Q6 4 16 -1 Q18 -16 26 -14 Q40 4 30 24 Z"
    )
    s.inside(lands, s.leaf)
    s.inside("M-26 -14 L-14 -14 M2 -22 L16 -22 M-4 9 L8 9", WHITE, 3.4)


def moon(s: Brush) -> None:
    _glow(s, 28, CREAM)
    s.solid(oval(0, 0, 28), "#f3ecd2", 6)
    s.inside(puffs((-10, 10, 6), (10, -4, 7.5), (-9, -13, 4), (9, 17, 3), (-22, -2, 2.5)), "#d3c9ab")


def sun(s: Brush) -> None:
    s.solid(star(0, 0, 46, 14, 0.76), "#ff9a3c", 0)
    s.solid(oval(0, 0, 31), GOLD, 4)
    s.paint("M-15 4 Q-11 10 -7 4 M7 4 Q11 10 15 4 M-8 -7 Q0 -16 8 -7", darker(GOLD, 0.65), 1.9)
    s.tone(puffs((-18, -5, 4.2), (18, -5, 4.2)), "#ff9a6c")


def rocket(s: Brush) -> None:
    def leaning(outline: Path | str) -> Path:
        return moved(outline, degrees=-42)

    s.solid(leaning("M-9 -26 Q-14 -42 0 -66 Q14 -42 9 -26 Z"), "#ff8a30", 0)
    s.paint(leaning("M-5 -26 Q-7 -38 0 -50 Q7 -38 5 -26 Z"), "#ffe27a")
    s.solid(leaning("M-13 0 Q-30 -12 -26 -36 L-10 -22 10 -22 26 -36 Q30 -12 13 0 Z"), s.bright(), 3)
    s.solid(leaning("M-11 -27 C-22 0 -18 28 0 50 C18 28 22 0 11 -27 Z"), _HULL, 5)
    s.inside(leaning("M-20 30 Q0 22 20 30 L0 56 Z M-20 -21 L20 -21 20 -30 -20 -30 Z"), s.bright())
    s.solid(leaning(oval(0, 8, 9)), s.stone, 0)
    s.solid(leaning(oval(0, 8, 6)), s.water, 2)


def saucer(s: Brush) -> None:
    s.tone("M-10 0 L-24 -34 Q0 -41 24 -34 L10 0 Z", mix(s.paints.ground, "#d9ff9a", 0.28))
    s.solid("M-17 8 C-17 36 17 36 17 8 Z", lighter(s.water, 0.6), 0)
    s.solid(oval(0, 15, 8, 8.5), s.leaf, 2)
    s.dots(puffs((-3, 17, 1.5), (3, 17, 1.5)))
    s.solid(oval(0, 3, 36, 10), s.bright(1), 4)
    s.paint(puffs((-23, 3, 2.6), (-8, 0, 2.6), (8, 0, 2.6), (23, 3, 2.6)), "#fff3b0")


def satellite(s: Brush) -> None:
    s.stick(moved("M-18 0 L18 0 M0 0 L0 20", degrees=24), s.stone, 1.6)
    s.solid(whorl(block(13, -8, 38, 8), 0, 0, 2, 24), s.water, 0)
    s.paint(whorl("M13 0 L38 0 M21 -8 L21 8 M30 -8 L30 8", 0, 0, 2, 24), lighter(s.water, 0.6), 0.9)
    s.solid(moved(block(-8, -12, 8, 11, 3), degrees=24), GOLD, 3)
    s.solid(moved("M-10 21 Q0 7 10 21 Z", degrees=24), _HULL, 0)


def comet(s: Brush) -> None:
    s.paint("M-5 8 Q22 24 58 26 L40 17 54 14 34 6 42 1 Q22 -2 4 -8 Z", mix(s.paints.ground, s.bright(), 0.6))
    s.tone("M-3 5 Q14 14 36 15 Q20 3 3 -5 Z", lighter(s.bright(), 0.5))
    s.solid(moved(star(0, 0, 13), degrees=16), "#ffe27a", 2)


def asteroid(s: Brush) -> None:
    turn = 75 * s.variant
    s.solid(moved("M-14 -3 Q-16 8 -6 11 Q2 16 10 9 Q17 3 13 -6 Q8 -14 -2 -11 Q-11 -12 -14 -3 Z", degrees=turn), s.stone)
    s.inside(moved(puffs((-5, 3, 3.2), (6, -3, 2.4), (4, 7, 1.5)), degrees=turn), darker(s.stone, 0.3))


def constellation(s: Brush) -> None:
    figures = (
        ((-34, 12), (-19, 16), (-7, 9), (6, 4), (11, -10), (30, -8), (32, 8), (6, 4)),
        ((-30, 12), (-17, -8), (-2, 5), (14, -10), (29, 10)),
    )
    points = figures[s.variant % 2]
    s.paint(Path.polyline(points), lighter(s.paints.ground, 0.4), 0.8)
    s.paint(Path.join(star(x, y, 4, 4, 0.42) for x, y in points), "#fff3b0")


def bright_star(s: Brush) -> None:
    s.solid(moved(star(0, 0, 9), degrees=17 * s.variant), lighter(s.bright(), 0.3) if s.variant % 2 else GOLD, 1.5)


def sparkle(s: Brush) -> None:
    glint = "M0 9 Q1 1 7 0 Q1 -1 0 -9 Q-1 -1 -7 0 Q-1 1 0 9 Z"
    s.paint(repeated(glint, (0, 0), (10, 9, 0.45)), lighter(s.bright(), 0.6))


def snowflake(s: Brush) -> None:
    s.paint(whorl("M0 0 L0 10 M-3 8.5 L0 5.5 3 8.5", 0, 0, 6, 15 * s.variant), WHITE if s.variant % 2 else s.water, 1.3)


def cloud(s: Brush) -> None:
    s.paint("M-28 0 C-40 0 -38 15 -26 14 C-26 27 -10 29 -5 21 C2 35 22 28 20 15 C36 18 38 0 26 0 Z", WHITE)
    s.tone("M-28 0 Q-34 0 -35.5 5 Q0 1 33.5 6 Q32 0 26 0 Z", lighter(s.water, 0.75))


def balloon(s: Brush) -> None:
    s.paint("M-5 8 L-8 22 M5 8 L8 22", darker(s.wood, 0.3), 1)
    s.solid("M-6 9 L-5 0 5 0 6 9 Z", s.wood, 2)
    s.solid("M-7 19 C-42 50 -22 72 0 72 C22 72 42 50 7 19 Z", s.bright(), 4)
    s.inside("M-4 19 C-26 48 -14 70 0 73 C-8 62 -10 44 -1.5 19 Z M4 19 C26 48 14 70 0 73 C8 62 10 44 1.5 19 Z", CREAM)

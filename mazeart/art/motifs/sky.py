"""Planets, stars and what flies between them."""

from mazeart.art.brush import CREAM, GOLD, Brush, block, darker, lighter, moved, oval, puffs, repeated, star, whorl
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


def giant_planet(s: Brush) -> None:
    _glow(s, 36, s.bright(2))
    _banded(s, 36, s.bright(2))
    s.paint(oval(11, -3, 7, 4), darker(s.bright(2), 0.3))


def small_planet(s: Brush) -> None:
    _banded(s, 14, s.bright())


def moon(s: Brush) -> None:
    _glow(s, 28, CREAM)
    s.solid(oval(0, 0, 28), "#f3ecd2", 6)
    s.inside(puffs((-10, 10, 6), (10, -4, 7.5), (-9, -13, 4), (9, 17, 3), (-22, -2, 2.5)), "#d3c9ab")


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

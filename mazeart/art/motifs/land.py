"""Rocks, water and high ground."""

from mazeart.art.brush import CREAM, GOLD, SNOW, Brush, darker, lighter, moved, oval, puffs, repeated, star
from mazeart.art.motifs.plants import palm, pine, reeds
from mazeart.drawing.colours import WHITE, mix

_POOL = "M-58 20 C-62 40 -30 46 -10 42 C12 52 60 46 60 24 C62 4 28 -2 6 3 C-18 -4 -54 0 -58 20 Z"
_RIPPLE = "M-7 0 Q-3.5 -2.5 0 0 Q3.5 -2.5 7 0"


def rocks(s: Brush) -> None:
    s.shadow(20)
    s.solid("M-17 0 L-15 12 -5 20 7 17 13 6 12 0 Z", s.stone, 0)
    s.inside("M-5 21 L1 9 -2 -1 15 -1 15 20 Z", darker(s.stone))
    s.solid("M7 -2 L9 6 16 8 21 3 20 -2 Z", lighter(s.stone, 0.15), 3)


def pebbles(s: Brush) -> None:
    for x, y, size in ((-5, 5, 6), (7, 3, 4), (-1, -1, 2.8)):
        s.solid(oval(x, y, size, size * 0.68), s.stone, 2)


def _pool(s: Brush, bank: str, water: str) -> None:
    s.tone(moved(_POOL, 0, -4, 1.13), bank)
    s.solid(_POOL, darker(water, 0.12), 0)
    s.inside(moved(_POOL, 1, -4), water)
    s.paint(repeated(_RIPPLE, (-34, 22), (-12, 11), (36, 31), (8, 33)), lighter(water, 0.65), 1.4)


def pond(s: Brush) -> None:
    _pool(s, mix(s.paints.ground, CREAM, 0.6), s.water)
    s.solid(repeated("M0 0 L8 2 C4 7 -9 5 -9 0 C-9 -5 5 -6 8 -2 Z", (36, 15), (22, 10, 0.7)), s.leaf, 0)
    s.solid(star(35, 18, 4, 6, 0.55), "#ffb9cb", 0)
    s.solid("M-18 27 Q-12 24 -6 25 C-10 35 3 37 2 29 L0 25 C4 16 -18 14 -18 27 Z", WHITE, 2)
    s.paint("M2 32 L7 30.5 2 28.5 Z", "#f59331")
    s.dots(oval(-1, 31, 0.9))
    s.put(reeds, -46, 32)
    s.put(reeds, 50, 36, 0.8)
    s.put(pebbles, -38, 0)


def oasis(s: Brush) -> None:
    _pool(s, mix(s.paints.ground, s.leaf, 0.5), s.water)
    s.put(palm, -32, 42, 0.85)
    s.put(palm, 44, 40, 0.65, 1)
    s.put(reeds, 8, 43, 0.8)
    s.put(rocks, -42, 2, 0.7)


def lava(s: Brush) -> None:
    _pool(s, mix(s.paints.ground, "#ff7a2e", 0.25), "#ff8a30")
    s.solid(puffs((-22, 28, 4), (22, 18, 5), (31, 22, 2.5)), GOLD, 0)
    s.put(rocks, -44, 34, 0.8)
    s.put(rocks, 42, 0, 0.9)


def ice_hole(s: Brush) -> None:
    _pool(s, SNOW, s.water)
    for floe in ((-20, 26, 1), (24, 16, 0.8), (2, 12, 0.45)):
        s.solid(moved("M-15 0 L-8 7 9 7 16 1 14 -4 -2 -7 -14 -4 Z", *floe), SNOW, 3)


def _peak(s: Brush, x: float, scale: float, colour: str) -> None:
    s.solid(moved("M-50 0 L-27 38 -20 42 -3 76 Q0 80 3 76 L22 44 28 41 52 0 Q0 -5 -50 0 Z", x, 0, scale), colour, 0)
    s.inside(moved("M0 82 L6 52 -2 36 12 16 8 -6 60 -6 60 60 Z", x, 0, scale), darker(colour))
    s.inside(moved("M-24 50 L-12 48 -7 55 0 45 6 52 0 82 Z", x, 0, scale), SNOW)
    s.inside(moved("M6 52 L12 47 14 54 26 50 0 82 Z", x, 0, scale), mix(SNOW, colour, 0.35))


def mountains(s: Brush) -> None:
    s.shadow(62)
    _peak(s, 36, 0.72, lighter(s.stone, 0.15))
    _peak(s, -12, 1.1, s.stone)
    for x, y, scale in ((-54, -4, 0.42), (-38, -8, 0.34), (46, -6, 0.38)):
        s.put(pine, x, y, scale)


def snowdrift(s: Brush) -> None:
    s.solid("M-26 0 Q-18 2 -13 10 Q-4 20 6 10 Q14 14 19 6 Q22 1 28 0 Q0 -4 -26 0 Z", SNOW, 4)


def dune(s: Brush) -> None:
    sand = mix(s.paints.ground, "#e08a3c", 0.2)
    s.paint("M-42 0 Q-20 6 -4 24 Q16 8 44 0 Q0 -4 -42 0 Z", lighter(s.paints.ground, 0.4))
    s.paint("M-4 24 C4 14 -12 8 2 -2 Q24 -2 44 0 Q16 8 -4 24 Z", darker(sand, 0.06))


def mesa(s: Brush) -> None:
    s.shadow(56)
    for outline in (
        "M16 0 L30 22 32 48 42 50 46 22 60 0 Z",
        "M-56 0 L-38 22 -34 62 -14 66 8 63 12 40 18 38 21 20 38 -2 Q-8 -6 -56 0 Z",
    ):
        s.solid(outline, s.stone, 9)
        s.inside("M-60 22 Q0 16 60 23 M-60 47 Q0 42 60 44", darker(s.stone, 0.25), 2)
        s.inside("M-60 31 Q0 26 60 32", lighter(s.stone, 0.3), 3)
    s.put(rocks, -34, -5, 0.6)


def crystals(s: Brush) -> None:
    s.shadow(18)
    colour = lighter(s.bright(), 0.15)
    for spot in ((-5, 0, 0.7, 30), (5, 0, 0.8, -26), (0, -1, 1.1, 0)):
        s.solid(moved("M-4 0 L-7 27 0 37 7 27 4 0 Z", *spot), colour, 0)
        s.inside(moved("M0 38 L2 26 1 0 8 0 8 28 Z", *spot), darker(colour, 0.2))
        s.tone(moved("M-3 13 L-4 25", *spot), lighter(colour, 0.7), 1.3)


def stalagmites(s: Brush) -> None:
    s.shadow(22)
    for spot in ((-12, 1, 0.65), (13, 1, 0.5), (0, -1, 1)):
        s.solid(moved("M-12 0 Q-7 12 -6 24 Q-3 30 -2 46 Q0 50 2 46 Q4 26 7 18 Q8 8 12 0 Q0 -3 -12 0 Z", *spot), s.stone)

"""Boats, islands and the reef."""

from mazeart.art.brush import CREAM, GOLD, Brush, block, darker, lighter, moved, oval, puffs
from mazeart.art.motifs.land import rocks
from mazeart.art.motifs.plants import bush, palm
from mazeart.drawing.colours import WHITE, mix

_RED = "#e8574a"
_SAND = "#fbe3a1"


def _wash(s: Brush, reach: int) -> None:
    """Water that laps over the foot of something afloat."""
    crests = " ".join(f"Q{x + 6} -2 {x + 12} 4" for x in range(-reach, reach, 12))
    s.tone(f"M{-reach} 4 {crests} Q{reach} -6 0 -6 Q{-reach} -6 {-reach} 4 Z", s.paints.ground)
    s.paint(f"M{-reach} 4 {crests}", WHITE, 1.8)


def _shore(s: Brush) -> None:
    shore = "M-52 8 C-50 24 -22 28 0 28 C26 30 52 22 52 8 C50 -4 20 -6 2 -4 C-20 -8 -52 -4 -52 8 Z"
    s.tone(moved(shore, 0, -4, 1.22), lighter(s.paints.ground, 0.4))
    s.tone(moved(shore, 0, -2, 1.08), WHITE)
    s.solid(shore, _SAND, 4)


def island(s: Brush) -> None:
    _shore(s)
    s.put(palm, -12, 16, 0.95)
    s.put(palm, 28, 14, 0.62, 1)
    s.put(bush, -30, 9, 0.55)
    s.paint("M4 3 L13 10 M13 3 L4 10", _RED, 2.4)


def lighthouse(s: Brush) -> None:
    _shore(s)
    s.tone("M0 87 L-44 98 -44 78 Z M0 87 L44 98 44 78 Z", mix(s.paints.ground, "#fff6b8", 0.75))
    s.solid("M-16 12 L-10 78 10 78 16 12 Q0 7 -16 12 Z", WHITE, 5)
    s.inside("M-20 24 L20 30 20 43 -20 37 Z M-20 51 L20 57 20 70 -20 64 Z", _RED)
    s.solid(block(-7, 80, 7, 93), GOLD, 0)
    s.solid(block(-14, 76, 14, 81, 1.5), darker(s.stone, 0.3), 0)
    s.solid("M-11 93 L0 105 11 93 Z", _RED, 3)
    s.solid(block(-4, 10, 4, 22, 3), s.wood, 0)
    s.put(rocks, 28, 7, 0.85)
    s.put(bush, -28, 8, 0.55)


def ship(s: Brush) -> None:
    s.stick("M-14 22 L-14 92 M20 22 L20 74 M42 28 L60 38", s.wood, 2.2)
    s.solid("M-14 93 L-32 88 -14 83 Z", _RED, 0)
    for spot in ((-14, 32, 1), (-14, 63, 0.6), (20, 33, 0.8)):
        s.solid(moved("M-19 0 Q-11 14 -17 28 L17 28 Q26 14 17 0 Q0 5 -19 0 Z", *spot), CREAM, 4)
        s.inside(moved("M-7 0 Q1 14 -5 30 M7 0 Q15 14 7 30", *spot), _RED, 4.5 * spot[2])
    s.solid("M-50 36 L-28 36 -26 25 28 25 48 31 Q42 8 28 -1 L-36 -1 Q-48 12 -50 36 Z", s.wood, 5)
    s.inside("M-52 21 Q0 16 50 23", GOLD, 2.4)
    s.paint(puffs((-24, 12, 2.6), (-8, 11, 2.6), (8, 11, 2.6), (24, 12, 2.6)), darker(s.wood, 0.6))
    _wash(s, 54)


def sailing_boat(s: Brush) -> None:
    s.paint("M0 12 L0 58", darker(s.wood, 0.3), 1.8)
    s.solid("M-2 56 Q-8 32 -22 18 L-2 18 Z", WHITE, 0)
    s.solid("M2 52 Q20 38 21 18 L2 18 Z", s.bright(), 3)
    s.solid("M-25 13 L26 13 Q22 3 15 -1 L-16 -1 Q-23 4 -25 13 Z", s.bright(1), 3)
    _wash(s, 30)


def coral(s: Brush) -> None:
    s.shadow(16)
    limbs = (
        "M0 1 L0 20 Q0 28 -5 35 M0 20 Q7 25 8 36 M0 8 Q-14 10 -15 26 M-11 13 L-20 15 M0 10 Q15 11 17 24 M-3 29 L-9 27"
    )
    s.stick(limbs, s.bright(), 4.6)
    s.tone(puffs((-5, 34, 1), (8, 34, 1), (-15, 24, 1), (17, 22, 1), (0, 15, 1)), lighter(s.bright(), 0.6))


def seaweed(s: Brush) -> None:
    s.shadow(13)
    frond = "M-2 0 C-10 12 1 18 -4 28 Q-7 38 2 47 Q0 38 5 29 C10 18 -1 12 3 0 Z"
    for spot in ((-5, 0, 0.72, 16), (6, 0, 0.8, -15), (0, -1, 1, 0)):
        s.solid(moved(frond, *spot), s.leaf, 2.5)


def sponges(s: Brush) -> None:
    s.shadow(15)
    for spot in ((-6, 0, 0.8, 16), (1, 0, 1.1, -3), (7, -1, 0.62, -22)):
        s.solid(moved("M-3 0 Q-6 14 -5.5 24 L5.5 24 Q6 14 3 0 Z", *spot), s.bright(1), 2.5)
        s.solid(moved(oval(0, 24, 5.5, 2.2), *spot), darker(s.bright(1), 0.35), 0)


def fishes(s: Brush) -> None:
    for spot in ((-10, 24, 0.8), (13, 16, 0.7), (-6, 6, 1)):
        s.solid(moved("M-12 0 Q-3 11 7 1.5 L13 6 Q11 0 13 -6 L7 -1.5 Q-3 -11 -12 0 Z", *spot), s.bright(), 0)
        s.inside(moved("M-1 8 Q-3 0 -1 -8", *spot), WHITE, 2.2)
        s.dots(moved(oval(-7, 1, 1.1), *spot))


def shell(s: Brush) -> None:
    colour = lighter(s.bright(), 0.6)
    s.solid("M-5 0 L-4 3 Q-14 8 -11 13 Q-10 18 -5 18 Q0 22 5 18 Q10 18 11 13 Q14 8 4 3 L5 0 Z", colour, 2)
    s.paint("M-2 4 L-8 13 M-1 4 L-3 16 M1 4 L3 16 M2 4 L8 13", darker(colour, 0.3), 0.9)


def bubbles(s: Brush) -> None:
    s.paint(puffs((-3, 4, 2.4), (4, 11, 3.4), (-3, 21, 4.8)), lighter(s.paints.ground, 0.75), 1.2)

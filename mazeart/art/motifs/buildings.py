"""Houses, monuments and the things that people leave about."""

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
)
from mazeart.art.motifs.land import rocks
from mazeart.art.motifs.plants import cactus, oak, pine, snowy_pine
from mazeart.drawing.colours import WHITE, mix
from mazeart.drawing.paths import Path

_ARCH = "M-7 0 L-7 14 C-7 24 7 24 7 14 L7 0 Z"
_FLAME = "M0 0 C-12 1 -10 12 -5 17 L-3 13 Q-3 22 2 27 Q3 19 7 15 C12 8 9 0 0 0 Z"
_RED = "#e2574c"


def _window(s: Brush, x: float, y: float, size: float = 5) -> None:
    s.solid(block(x - size, y - size, x + size, y + size, 1), "#ffe9a0", 0)
    s.paint(f"M{x - size} {y} L{x + size} {y} M{x} {y - size} L{x} {y + size}", darker(s.wood, 0.3), 1)


def _pennant(s: Brush, x: float, y: float, colour: str) -> None:
    s.paint(f"M{x} {y} L{x} {y + 16}", darker(s.wood, 0.5), 1.4)
    s.solid(moved("M0 16 Q7 17 15 12 Q7 9 0 8 Z", x, y), colour, 0)


def _house(s: Brush, wall: str, roof: str, courses: str = "") -> None:
    s.solid(block(16, 50, 25, 70), s.stone, 3)
    s.solid("M-36 0 L-36 32 -16 56 4 34 40 34 40 0 Z", wall, 0)
    s.inside(block(4, -1, 41, 40), darker(wall, 0.12))
    if courses:
        s.inside(courses, darker(wall, 0.35), 1)
    s.solid("M-16 61 L28 61 46 31 5 31 Z", roof, 3)
    s.inside("M-10 51 L40 51 M-2 41 L44 41", darker(roof, 0.22), 1.1)
    s.stick("M-39 31 L-16 60 6 31", darker(roof, 0.12), 3.4)
    s.solid(moved(_ARCH, -16), darker(s.wood, 0.15), 0)
    s.solid(oval(-16, 37, 4.2), "#ffe9a0", 0)
    _window(s, 14, 17)
    _window(s, 30, 17)
    s.tone(puffs((23, 76, 3), (28, 81, 4), (36, 83, 5)), WHITE)


def cabin(s: Brush) -> None:
    s.put(pine, -44, 8, 0.95)
    _log_house(s, _RED)


def chalet(s: Brush) -> None:
    s.put(snowy_pine, -44, 8, 0.95)
    _log_house(s, SNOW)


def _log_house(s: Brush, roof: str) -> None:
    s.shadow(50)
    _house(s, lighter(s.wood, 0.2), roof, " ".join(f"M-40 {y} L44 {y}" for y in range(6, 50, 7)))


def field(s: Brush) -> None:
    s.solid("M-52 0 L-38 40 Q-37 42 -34 42 L46 42 Q50 42 49 38 L38 0 Q37 -2 34 -2 L-49 -2 Z", lighter(s.wood, 0.2), 0)
    s.inside("M-60 6 L60 6 M-60 19 L60 19 M-60 32 L60 32", s.wood, 5)
    for row, y in enumerate((33, 20, 7)):
        spots = [(x - row * 4.5, y) for x in range(-28, 42, 16)]
        if row == 1:
            s.solid(repeated(Path.join([oval(-2, 2, 4), oval(2, 2, 4)]), *spots), "#f59331", 2)
            s.paint(repeated("M0 5 L1 8", *spots), darker(s.leaf, 0.4), 1.5)
        else:
            s.solid(repeated(puffs((-3, 2, 3), (3, 2, 3), (0, 5, 3.4)), *spots), lighter(s.leaf, 0.2), 2)
    s.put(fence, -14, 43, 0.8)
    s.put(oak, 40, 42, 0.5)


def fence(s: Brush) -> None:
    s.stick("M-23 5 L23 5 M-23 12 L23 12", CREAM, 2)
    s.solid(repeated("M-2.4 0 L-2.4 16 0 19 2.4 16 2.4 0 Z", (-18, 0), (-6, 0), (6, 0), (18, 0)), CREAM, 0)


def campfire(s: Brush) -> None:
    s.stick("M-11 0 L11 6 M11 0 L-11 6", s.wood, 3.6)
    s.solid(moved(_FLAME, 0, 4, 0.9), "#ff8a30", 0)
    s.paint(moved(_FLAME, 0, 5, 0.48), "#ffe27a")


def tent(s: Brush) -> None:
    s.shadow(48)
    _pennant(s, -14, 48, s.bright(1))
    s.solid("M-14 50 L24 48 Q32 20 48 4 L14 0 Z", darker(s.bright(), 0.1), 0)
    s.inside("M0 52 Q10 18 26 -2 M14 52 Q22 20 39 0", CREAM, 4.5)
    s.solid("M-44 0 Q-24 20 -14 50 Q-4 20 16 0 Z", s.bright(), 0)
    s.inside("M-26 -1 Q-17 14 -14 34 Q-11 14 -2 -1 Z", darker(s.bright(), 0.6))
    s.put(campfire, -52, -10, 0.85)


def pyramids(s: Brush) -> None:
    s.shadow(66)
    for x, y, scale in ((42, 6, 0.62), (-12, 0, 1)):
        s.solid(moved("M-54 2 L0 72 52 6 14 -5 Z", x, y, scale), "#f7d88a", 0)
        s.inside(moved("M0 73 L14 -6 56 4 Z", x, y, scale), "#d9a050")
        courses = "M-56 16 L11 10 56 20 M-56 30 L8 25 56 34 M-56 43 L6 40 56 48"
        s.inside(moved(courses, x, y, scale), "#b9803c", 0.9)
        s.inside(moved("M-14 55 L3 54 16 57 0 74 Z", x, y, scale), CREAM)
    s.solid("M-36 -1 L-35 13 -26 12.5 -25 -2 Z", darker(s.wood, 0.4), 0)


def adobe(s: Brush) -> None:
    s.shadow(48)
    s.solid("M2 44 C-4 62 14 66 18 76 C22 66 40 62 34 44 Z", s.water, 5)
    s.solid(block(-2, 0, 38, 46, 2), CREAM, 6)
    s.solid(block(-40, -2, 6, 32, 3), mix(CREAM, s.stone, 0.35), 4)
    s.paint(puffs(*((x, 26, 1.4) for x in range(-33, 4, 8))), s.wood)
    s.solid(repeated(_ARCH, (-12, -2, 0.95), (-29, 9, 0.45), (14, 26, 0.5), (26, 26, 0.5)), darker(s.wood, 0.3), 0)
    s.put(urn, 24, -5, 0.75)
    s.put(cactus, -50, -3, 0.55)


def urn(s: Brush) -> None:
    s.shadow(11)
    s.solid("M-5 0 C-15 10 -12 19 -4 22 L-6 27 6 27 4 22 C12 19 15 10 5 0 Z", "#d9743f", 3)
    s.inside("M-13 12 L-8 16 -4 11 0 16 4 11 8 16 13 12", CREAM, 1.5)


def pillar(s: Brush) -> None:
    s.shadow(17)
    stone = lighter(s.stone, 0.25)
    whole = s.variant % 2
    s.solid(block(-9, 5, 9, 58) if whole else "M-9 5 L-9 42 -3 36 2 40 9 30 9 5 Z", stone, 4)
    s.inside("M-4 5 L-4 60 M2 5 L2 60", darker(stone, 0.25), 1)
    s.solid(repeated(block(-13, 0, 13, 7, 1.5), *((0, 0), (0, 56))[: 1 + whole]), stone, 2)


def gate(s: Brush) -> None:
    s.shadow(52)
    s.solid("M-46 0 L-46 52 -36 52 -36 64 -22 64 -22 74 26 74 26 62 38 62 38 46 46 46 46 0 Z", s.stone, 5)
    s.inside(
        "M-46 15 L46 15 M-46 30 L46 30 M-46 45 L46 45 M-46 60 L46 60 "
        "M-34 0 L-34 15 M36 15 L36 30 M-28 45 L-28 60 M2 60 L2 74",
        darker(s.stone, 0.3),
        1,
    )
    s.solid(moved(_ARCH, 0, 0, 2.9), lighter(s.stone, 0.3), 0)
    s.solid(moved(_ARCH, 0, 0, 2.2), NIGHT, 0)
    s.inside("M-9 24 L-9 50 M0 24 L0 50 M9 24 L9 50 M-16 30 L16 30 M-16 39 L16 39", s.stone, 1.6)
    s.paint(puffs((-4, 12, 1.8), (4, 12, 1.8)), GOLD)
    for x in (-33, 33):
        s.put(torch, x, 14, 0.7)
    s.put(rocks, -42, -5, 0.6)


def torch(s: Brush) -> None:
    s.solid("M-2 0 L-3.5 22 3.5 22 2 0 Z", s.wood, 2)
    s.solid(moved(_FLAME, 0, 23, 0.85), "#ff8a30", 0)
    s.paint(moved(_FLAME, 0, 24, 0.45), "#ffe27a")
    s.solid("M-5 19 L-8 25 8 25 5 19 Z", darker(s.stone, 0.2), 0)


def coins(s: Brush) -> None:
    for x, y in ((-6, 2), (-6, 5.5), (-5, 9), (7, 0), (8, 3.5)):
        s.solid(oval(x, y, 6.5, 3), GOLD, 1.5)


def potion(s: Brush) -> None:
    s.shadow(10)
    s.solid(block(-2.6, 22, 2.6, 28, 1), s.wood, 0)
    s.solid("M-3.5 24 L-3.5 18 C-15 13 -11 0 0 0 C11 0 15 13 3.5 18 L3.5 24 Z", "#e4f1f7", 0)
    s.inside(block(-12, -1, 12, 12), s.bright())
    s.tone(puffs((-4, 7, 1.6), (2, 4, 1)), WHITE)


def bones(s: Brush) -> None:
    for degrees in (28, -24):
        knobs = puffs((-11, 2, 2.6), (-11, -2, 2.6), (11, 2, 2.6), (11, -2, 2.6))
        s.solid(moved(Path.join([block(-11, -1.8, 11, 1.8), knobs]), 0, 8, 1, degrees), CREAM, 0)


def treasure(s: Brush) -> None:
    s.shadow(44)
    s.solid("M-28 28 L-31 52 Q-30 62 -20 62 L20 62 Q30 62 31 52 L28 28 Z", s.wood, 0)
    s.inside(block(-24, 28, 24, 55, 4), darker(s.wood, 0.45))
    s.solid(puffs((-19, 30, 8), (-7, 34, 10), (8, 33, 10), (20, 29, 7)), GOLD, 3)
    s.solid(moved("M0 -5 L-6 2 -3 6 3 6 6 2 Z", -9, 38), s.bright(), 0)
    s.solid(oval(12, 37, 3.4), s.bright(1), 0)
    s.solid(block(-29, 0, 29, 29, 2), s.wood, 5)
    s.inside("M-30 10 L30 10 M-30 19 L30 19", darker(s.wood, 0.35), 1)
    s.inside("M-21 0 L-21 30 M21 0 L21 30 M-30 28 L30 28", GOLD, 4.5)
    s.solid(block(-5, 15, 5, 28, 2), GOLD, 0)
    s.dots(oval(0, 21, 1.6, 2.4))
    s.put(coins, -36, -3)
    s.put(coins, 36, -4, 0.85)
    s.tone(Path.join([star(-39, 46, 6, 4, 0.3), star(40, 38, 5, 4, 0.3)]), "#ffe9a0")

"""A land made of confectionery."""

from mazeart.art.brush import CREAM, GOLD, Brush, block, darker, lighter, moved, oval, puffs, repeated, whorl
from mazeart.drawing.colours import WHITE

_SPONGE = "#f3c37c"
_CHERRY = "#e8404f"


def _cherry(s: Brush, x: float, y: float) -> None:
    s.paint(moved("M0 3 Q0 9 5 12", x, y), darker(s.wood), 1.2)
    s.solid(oval(x, y, 4.5), _CHERRY, 1.5)


def _sprinkles(s: Brush, *spots: tuple[float, float]) -> None:
    for step in range(3):
        strands = repeated("M-1.6 0 L1.6 0", *((x, y, 1, 17 * x + 31 * y) for x, y in spots[step::3]))
        s.paint(strands, s.bright(step + 1) if step else WHITE, 1.6)


def lollipop(s: Brush) -> None:
    s.shadow(12)
    s.stick("M0 1 L0 36", WHITE, 3)
    s.solid(oval(0, 50, 20), s.bright(), 3)
    s.inside(whorl("M0 0 C10 8 4 20 -8 21 L-18 15 C-2 18 6 8 0 0 Z", 0, 50, 4), WHITE)


def candy_cane(s: Brush) -> None:
    s.shadow(11)
    s.solid("M-4 0 L-4 44 C-4 54 -17 54 -17 44 Q-21 39 -25 44 C-25 65 4 65 4 44 L4 0 Q0 -2 -4 0 Z", WHITE, 2)
    s.inside("M-6 4 L6 10 M-6 16 L6 22 M-6 28 L6 34 M-6 40 L6 47 M-8 49 L-2 61 M-14 49 L-22 58", _CHERRY, 4.2)


def candy_floss(s: Brush) -> None:
    s.shadow(16)
    s.solid("M-2 0 L-5 30 5 30 2 0 Z", CREAM, 2)
    colour = lighter(s.bright(), 0.45)
    s.solid(puffs((-12, 36, 11), (12, 36, 11), (-10, 51, 12), (10, 51, 12), (0, 59, 11), (0, 36, 12)), colour, 5)
    s.paint("M-13 48 Q-8 56 1 52 M-2 38 Q6 35 11 43", WHITE, 1.6)


def ice_cream(s: Brush) -> None:
    s.shadow(11)
    s.solid("M0 0 L-13 34 13 34 Z", _SPONGE, 3)
    s.inside("M-12 28 L6 12 M-6 34 L9 20 M12 28 L-6 12 M6 34 L-9 20", darker(_SPONGE, 0.3), 0.9)
    for step, y in enumerate((33, 48)):
        scoop = "M-13 3 C-15 23 15 23 13 3 Q17 -3 9 -2 Q5 -6 0 -2 Q-5 -6 -9 -2 Q-17 -3 -13 3 Z"
        s.solid(moved(scoop, 0, y, 1 - step * 0.12), lighter(s.bright(step), 0.4), 3)
    _cherry(s, 0, 66)


def cupcake(s: Brush) -> None:
    s.shadow(19)
    s.solid("M-13 0 L-18 19 18 19 13 0 Q0 -2 -13 0 Z", s.bright(1), 3)
    s.inside("M-8 0 L-10 19 M0 0 L0 19 M8 0 L10 19", darker(s.bright(1), 0.25), 1)
    for y, reach in ((22, 20), (30, 15), (37, 9)):
        s.solid(block(-reach, y - 5, reach, y + 5, 5), lighter(s.bright(), 0.6), 2.5)
    _cherry(s, 0, 45)


def gumdrops(s: Brush) -> None:
    s.shadow(17)
    for step, spot in enumerate(((-6, 1, 1), (9, -1, 0.75))):
        s.solid(moved("M-10 0 C-10 25 10 25 10 0 Q0 -3 -10 0 Z", *spot), s.bright(step), 3)
        s.tone(moved(puffs((-4, 11, 1), (1, 14, 0.9), (0, 6, 0.9), (-6, 4, 0.9), (5, 8, 0.9)), *spot), WHITE)


def bonbon(s: Brush) -> None:
    degrees = 22 if s.variant % 2 else -18
    s.solid(whorl("M6 0 L16 7 Q14 0 16 -7 Z", 0, 8, 2, degrees), lighter(s.bright()), 0)
    s.solid(moved(oval(0, 0, 9, 7), 0, 8, 1, degrees), s.bright(), 2)
    s.inside(moved("M-6 -8 L-1 8 M1 -8 L6 8", 0, 8, 1, degrees), WHITE, 1.8)


def doughnut(s: Brush) -> None:
    s.shadow(38)
    s.solid(oval(0, 24, 38, 26), _SPONGE, 5)
    icing = "M-35 28 C-34 56 34 56 35 28 Q35 16 26 16 Q20 6 10 12 Q0 4 -9 12 Q-20 7 -25 16 Q-35 17 -35 28 Z"
    s.solid(icing, lighter(s.bright(), 0.2), 2)
    s.solid(oval(0, 31, 10, 5.5), darker(_SPONGE, 0.3), 0)
    _sprinkles(s, (-24, 30), (-16, 40), (-2, 43), (14, 41), (25, 31), (17, 22), (2, 18), (-15, 21), (-27, 22))


def cake(s: Brush) -> None:
    s.shadow(46)
    s.solid(oval(0, 2, 46, 7), WHITE, 2)
    for step, (y, scale) in enumerate(((2, 1), (31, 0.72), (52, 0.46))):
        s.solid(
            moved("M-37 2 L-37 27 Q0 35 37 27 L37 2 Q0 -6 -37 2 Z", 0, y, scale), (s.wood, s.bright(), _SPONGE)[step], 5
        )
        drips = " ".join(f"Q{x + 6.5} {6 if x % 2 else 11} {x + 13} 21" for x in range(-39, 39, 13))
        s.inside(moved(f"M-39 21 {drips} L39 40 -39 40 Z", 0, y, scale), CREAM)
    s.solid(puffs((-31, 32, 3.4), (31, 32, 3.4), (-22, 53, 3), (22, 53, 3)), _CHERRY, 0)
    s.stick("M0 67 L0 79", s.bright(2), 3)
    s.solid("M0 82 Q-6 85 0 93 Q6 85 0 82 Z", GOLD, 0)


def pudding(s: Brush) -> None:
    s.shadow(42)
    s.solid(oval(0, 3, 43, 8), WHITE, 2)
    s.solid("M-32 5 L-23 42 Q0 49 23 42 L32 5 Q0 -4 -32 5 Z", "#ffdc7a", 6)
    s.inside("M-30 34 Q-20 24 -14 32 Q-8 18 -1 31 Q8 24 13 32 Q22 26 30 35 L30 52 -30 52 Z", s.wood)
    s.solid(puffs((-7, 47, 6), (7, 47, 6), (0, 52, 7)), WHITE, 2)
    _cherry(s, 0, 61)

"""Those who live beside the road."""

from mazeart.art.brush import GOLD, NIGHT, Brush, moved, oval, puffs, repeated
from mazeart.drawing.colours import WHITE
from mazeart.drawing.paths import Path

_PINK = "#f9aeb6"
_ORANGE = "#f58a35"
_CHARCOAL = "#4b4658"


def _face(s: Brush, x: float, y: float, apart: float, smile: bool = True) -> None:
    s.tone(puffs((x - apart - 2.6, y - 3, 1.9), (x + apart + 2.6, y - 3, 1.9)), _PINK)
    s.dots(puffs((x - apart, y, 1.4), (x + apart, y, 1.4)))
    if smile:
        s.paint(moved("M-2 0 Q0 -2.4 2 0", x, y - 2.4), NIGHT, 0.9)


def penguins(s: Brush) -> None:
    s.shadow(22)
    for x, scale, coat in ((14, 0.62, "#9aa6bd"), (-6, 1, "#3a4666")):
        s.solid(moved(Path.join([oval(-5, 1, 4.5, 2), oval(5, 1, 4.5, 2)]), x, 0, scale), _ORANGE, 0)
        body = "M0 2 Q-12 2 -12 13 L-17 11 Q-16 22 -11 27 C-11 43 11 43 11 27 Q16 22 17 11 L12 13 Q12 2 0 2 Z"
        s.solid(moved(body, x, 0, scale), coat, 0)
        s.inside(moved(puffs((0, 13, 9.5), (0, 20, 8), (-3.6, 29, 4.8), (3.6, 29, 4.8)), x, 0, scale), WHITE)
        s.dots(moved(puffs((-4, 29.5, 1.3), (4, 29.5, 1.3)), x, 0, scale))
        s.paint(moved("M-2.6 27 L0 23.5 2.6 27 Z", x, 0, scale), _ORANGE)


def turtle(s: Brush) -> None:
    skin = "#b6dd7c"
    s.solid(
        Path.join([oval(-20, 14, 7, 5.5), repeated(oval(0, -4, 3.4, 7), (-8, 8, 1, 30), (11, 8, 0.8, 50))]), skin, 0
    )
    s.solid("M-15 8 C-13 30 17 30 19 8 Q2 3 -15 8 Z", "#3f9a6c", 3)
    s.inside("M-16 11 Q2 6 20 11 M-6 9 L-3 17 7 17 10 9 M-3 17 L-7 23 M7 17 L11 23", skin, 1.2)
    s.dots(oval(-22, 15.5, 1.2))


def slime(s: Brush) -> None:
    s.shadow(17)
    s.solid("M-13 0 C-22 4 -12 25 0 25 C12 25 22 4 13 0 Q0 -2 -13 0 Z", s.leaf, 3)
    s.tone("M-9 16 Q-7 20 -3 21", WHITE, 1.8)
    _face(s, 0, 11, 4.5)


def lucky_cat(s: Brush) -> None:
    s.shadow(17)
    s.stick("M-11 18 Q-19 22 -18 35", WHITE, 6)
    s.solid("M-13 0 Q-17 14 -9 25 L9 25 Q17 14 13 0 Z", WHITE, 3)
    s.stick("M-8 22 Q0 18 8 22", "#e2432f", 2)
    s.solid("M0 22 C-15 22 -14 34 -12 37 L-11 47 -4 42 4 42 11 47 12 37 C14 34 15 22 0 22 Z", WHITE, 0)
    s.inside(oval(10, 43, 7), _ORANGE)
    _face(s, 0, 32.5, 5)
    s.solid(oval(2, 9, 5.5, 8), GOLD, 1.5)


def crane(s: Brush) -> None:
    s.shadow(15)
    s.paint("M2 0 L2 22 M7 0 L6 22", _CHARCOAL, 1.3)
    s.solid("M10 32 Q24 30 24 16 L10 22 Z", _CHARCOAL, 0)
    s.stick("M-6 30 Q-13 34 -9 44 L-9 50", _CHARCOAL, 2.6)
    s.solid("M-9 29 C-6 40 12 38 19 23 C8 18 -6 19 -9 29 Z", WHITE, 2.5)
    s.paint("M-12 53 L-22 49 -12 49.5 Z", "#d9a441")
    s.solid(oval(-10, 52, 3.8), WHITE, 0)
    s.inside(oval(-10, 56, 3, 2), "#e2432f")
    s.dots(oval(-11, 51.6, 0.8))

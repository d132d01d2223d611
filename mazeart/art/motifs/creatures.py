"""Those who live beside the road."""

from mazeart.art.brush import (
    CREAM,
    GOLD,
    NIGHT,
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
from mazeart.drawing.colours import WHITE, mix
from mazeart.drawing.paths import Path

_PINK = "#f9aeb6"
_ORANGE = "#f58a35"
_CHARCOAL = "#4b4658"


def _face(s: Brush, x: float, y: float, apart: float, smile: bool = True) -> None:
    s.tone(puffs((x - apart - 2.6, y - 3, 1.9), (x + apart + 2.6, y - 3, 1.9)), _PINK)
    s.dots(puffs((x - apart, y, 1.4), (x + apart, y, 1.4)))
    if smile:
        s.paint(moved("M-2 0 Q0 -2.4 2 0", x, y - 2.4), NIGHT, 0.9)


def sheep(s: Brush) -> None:
    s.shadow(20)
    s.stick("M-8 1 L-8 10 M10 1 L10 10", _CHARCOAL, 2.6)
    s.solid(puffs((-9, 15, 8), (1, 13, 8), (11, 15, 8), (14, 22, 7), (6, 26, 8), (-5, 25, 8), (21, 22, 3)), WHITE, 3)
    s.solid(Path.join([oval(-24, 26, 4, 2.2), oval(-6, 26, 4, 2.2), oval(-15, 23, 7.5, 8)]), "#f6dcc0", 0)
    s.solid(puffs((-19, 30, 3.2), (-15, 32, 3.6), (-11, 30, 3.2)), WHITE, 0)
    _face(s, -15, 23, 3)


def cow(s: Brush) -> None:
    s.shadow(24)
    s.paint("M23 24 Q29 20 27 10", _CHARCOAL, 1.5)
    s.solid(Path.join([block(-12, 8, 24, 29, 9), block(-9, 0, -3, 14, 2), block(14, 0, 20, 14, 2)]), WHITE, 3)
    s.inside(Path.join([oval(6, 27, 7, 6), oval(20, 15, 6, 5), block(-12, -1, 24, 2.5)]), _CHARCOAL)
    s.stick("M-20 37 L-21 42 M-10 37 L-9 42", GOLD, 1.6)
    s.solid(Path.join([oval(-26, 34, 4.5, 2.5), oval(-4, 34, 4.5, 2.5)]), _CHARCOAL, 0)
    s.solid(oval(-15, 29, 9, 10), WHITE, 0)
    s.solid(oval(-15, 22.5, 9, 5.5), _PINK, 0)
    s.dots(puffs((-19, 32, 1.4), (-11, 32, 1.4), (-18, 23, 0.9), (-12, 23, 0.9)))


def rabbit(s: Brush) -> None:
    s.shadow(13)
    s.solid(puffs((2, 10, 10), (13, 6, 3.6), (-6, 2, 3)), WHITE, 3)
    ears = (-7, 29, 1, 14), (1, 29, 1, -14)
    s.solid(Path.join([repeated(oval(0, 7, 3.4, 9), *ears), oval(-3, 23, 9.5, 8)]), WHITE, 2)
    s.paint(repeated(oval(0, 8, 1.4, 5.5), *ears), _PINK)
    _face(s, -3, 23.5, 3.6)


def hen(s: Brush) -> None:
    s.shadow(20)
    s.paint("M-2 0 L-2 6 M3 0 L3 6 M-18 0 L-18 3", _ORANGE, 1.3)
    s.solid(puffs((-8, 28, 2.4), (-4.5, 28.5, 2.4)), "#e8483c", 0)
    s.solid("M-11 22 L-16 20 -11 18 Z", GOLD, 0)
    s.solid("M-12 20 C-12 30 0 30 0 19 Q6 16 12 25 C20 12 10 4 1 4 C-10 4 -13 12 -12 20 Z", WHITE, 3)
    s.paint("M-2 13 Q3 7 8 14", darker(WHITE, 0.35), 1)
    s.solid(puffs((-18, 5.5, 3.6), (-20, 10, 2.8)), "#ffe27a", 0)
    s.dots(puffs((-7.5, 22, 1.2), (-21, 10.4, 0.7)))


def butterfly(s: Brush) -> None:
    turn = (0, 0, 1, 20 if s.variant % 2 else -20)
    s.solid(moved(puffs((-6, -4, 4.6), (6, -4, 4.6)), *turn), s.bright(1), 0)
    s.solid(moved("M0 0 C-20 -3 -14 20 0 4 C14 20 20 -3 0 0 Z", *turn), s.bright(), 0)
    s.paint(moved(puffs((-8, 5.5, 1.8), (8, 5.5, 1.8)), *turn), WHITE)
    s.paint(moved("M0 -6 L0 6", *turn), NIGHT, 2.2)
    s.paint(moved("M-3 12 L0 6 3 12", *turn), NIGHT, 0.8)


def fox(s: Brush) -> None:
    s.shadow(20)
    s.solid("M6 1 C26 -2 30 16 25 30 C14 26 16 12 6 10 Z", _ORANGE, 3)
    s.inside("M12 22 L19 19 22 22 30 18 30 34 Z", CREAM)
    s.solid("M-13 0 Q-14 16 -8 26 L3 26 Q12 14 10 0 Z", _ORANGE, 3)
    s.inside(oval(-3, 16, 5, 9), CREAM)
    s.solid("M-3 20 Q-14 22 -18 30 L-14 34 -14 47 -6 40 0 40 8 47 8 34 12 30 Q8 22 -3 20 Z", _ORANGE, 0)
    s.inside("M-19 31 Q-7 31 -3 23 Q1 31 13 31 L-3 12 Z", CREAM)
    s.inside("M-12.5 43 L-8.5 39.5 -12.5 37 Z M6.5 43 L2.5 39.5 6.5 37 Z", darker(_ORANGE, 0.55))
    s.dots(puffs((-8, 32, 1.4), (2, 32, 1.4), (-3, 23, 1.8)))


def _bear(s: Brush, fur: str) -> None:
    s.shadow(19)
    s.solid(oval(0, 15, 15, 15), fur, 4)
    s.inside(oval(0, 12, 8, 9), lighter(fur, 0.45))
    s.solid(puffs((-11, 4, 5), (11, 4, 5)), fur, 0)
    s.solid(Path.join([puffs((-10, 43, 4.5), (10, 43, 4.5)), oval(0, 34, 13, 11.5)]), fur, 2.5)
    s.paint(puffs((-10.5, 43.5, 2), (10.5, 43.5, 2), (0, 30, 5)), mix(lighter(fur, 0.6), _PINK, 0.2))
    s.dots(Path.join([puffs((-5.5, 36, 1.4), (5.5, 36, 1.4)), oval(0, 31.5, 2.2, 1.6)]))


def bear(s: Brush) -> None:
    _bear(s, "#a8703f")


def polar_bear(s: Brush) -> None:
    _bear(s, WHITE)
    s.stick("M-9 24 Q0 20 9 24 M6 22 L9 14", s.bright(), 3)


def owl(s: Brush) -> None:
    s.shadow(15)
    s.solid("M-11 0 L-8 12 8 12 11 0 Q0 -3 -11 0 Z", s.wood, 3)
    s.solid("M0 11 C-14 11 -14 26 -11 34 L-12 43 -5 39 5 39 12 43 11 34 C14 26 14 11 0 11 Z", "#b98a5a", 3)
    s.inside(oval(0, 17, 7, 8), CREAM)
    s.solid(puffs((-5, 31, 4.6), (5, 31, 4.6)), WHITE, 0)
    s.dots(puffs((-4.6, 31, 2), (4.6, 31, 2)))
    s.paint("M-2.2 27.5 L0 22.5 2.2 27.5 Z", _ORANGE)


def hedgehog(s: Brush) -> None:
    s.shadow(17)
    s.solid(moved(star(0, 0, 14, 15, 0.78), 3, 0).transformed((1.1, 0, 0, 0.82, 0, 11)), "#8a6248", 3)
    s.solid("M-20 6 Q-12 8 -8 16 Q1 10 -2 1 Q-14 -1 -20 6 Z", "#f6dcc0", 0)
    s.dots(puffs((-20, 6, 1.7), (-10, 8, 1.2)))


def penguins(s: Brush) -> None:
    s.shadow(22)
    for x, scale, coat in ((14, 0.62, "#9aa6bd"), (-6, 1, "#3a4666")):
        s.solid(moved(Path.join([oval(-5, 1, 4.5, 2), oval(5, 1, 4.5, 2)]), x, 0, scale), _ORANGE, 0)
        body = "M0 2 Q-12 2 -12 13 L-17 11 Q-16 22 -11 27 C-11 43 11 43 11 27 Q16 22 17 11 L12 13 Q12 2 0 2 Z"
        s.solid(moved(body, x, 0, scale), coat, 0)
        s.inside(moved(puffs((0, 13, 9.5), (0, 20, 8), (-3.6, 29, 4.8), (3.6, 29, 4.8)), x, 0, scale), WHITE)
        s.dots(moved(puffs((-4, 29.5, 1.3), (4, 29.5, 1.3)), x, 0, scale))
        s.paint(moved("M-2.6 27 L0 23.5 2.6 27 Z", x, 0, scale), _ORANGE)


def seal(s: Brush) -> None:
    s.shadow(24)
    body = "M-14 0 C-26 6 -24 30 -11 29 C0 29 0 16 10 12 Q16 10 18 14 L17 21 22 18 28 19 Q26 2 12 0 Z"
    s.solid(body, "#c9d3e3", 3)
    s.paint("M-6 8 Q-4 1 3 2", darker("#c9d3e3", 0.45), 1)
    _face(s, -12, 20, 3.8)


def camel(s: Brush) -> None:
    s.shadow(26)
    coat = "#dca15c"
    s.stick("M-8 1 L-9 24 M-2 2 L-4 24 M13 1 L14 24 M20 2 L18 24", coat, 2.8)
    body = (
        "M-10 20 Q-24 22 -24 42 L-32 42 C-38 43 -36 51 -28 52 L-19 55 -17 48 Q-17 34 -11 36 "
        "C-6 54 14 56 19 38 C28 32 24 20 16 20 Z"
    )
    s.solid(body, coat, 3)
    s.inside(block(-5, 29, 13, 56, 2), s.bright())
    s.inside("M-4 33 L12 33", GOLD, 1.8)
    s.dots(oval(-25, 48, 1.2))


def snake(s: Brush) -> None:
    s.shadow(18)
    s.stick("M18 7 Q14 1 0 3 C-18 3 -16 12 -2 11 C12 11 10 18 0 19 Q-7 20 -6 28", s.leaf, 5)
    s.paint("M-14 29 L-19 28 M-17 28.5 L-19 30.5", "#e8483c", 0.9)
    s.solid(oval(-8, 30, 6.5, 4.6), s.leaf, 0)
    s.dots(oval(-9.5, 31.4, 1.2))


def crab(s: Brush) -> None:
    red = "#f0614a"
    s.stick("M-10 7 L-17 2 M-8 4 L-12 -1 M10 7 L17 2 M8 4 L12 -1 M-9 12 L-16 18 M9 12 L16 18", red, 1.6)
    s.solid(repeated("M0 0 C-8 0 -7 9 -2 11 L0 5 2 11 C7 9 8 0 0 0 Z", (-16, 17, 1, 14), (16, 17, 1, -14)), red, 0)
    s.solid(oval(0, 10, 12.5, 8), red, 2.5)
    s.solid(puffs((-4, 18, 3), (4, 18, 3)), WHITE, 0)
    s.dots(puffs((-4, 18, 1.3), (4, 18, 1.3)))
    s.paint("M-3 11 Q0 7.5 3 11", NIGHT, 1)


def octopus(s: Brush) -> None:
    coat = "#c583dd"
    arms = "M-7 17 Q-14 6 -19 11 Q-21 14 -19 16 M-3 16 Q-5 0 -12 3 M3 16 Q5 0 12 3 M7 17 Q14 6 19 11 Q21 14 19 16"
    s.stick(arms, coat, 4.4)
    s.solid(oval(0, 26, 13.5, 13), coat, 3)
    s.tone(puffs((-5, 34, 1.8), (0, 36, 1.1)), lighter(coat, 0.6))
    _face(s, 0, 24, 5)


def turtle(s: Brush) -> None:
    skin = "#b6dd7c"
    s.solid(
        Path.join([oval(-20, 14, 7, 5.5), repeated(oval(0, -4, 3.4, 7), (-8, 8, 1, 30), (11, 8, 0.8, 50))]), skin, 0
    )
    s.solid("M-15 8 C-13 30 17 30 19 8 Q2 3 -15 8 Z", "#3f9a6c", 3)
    s.inside("M-16 11 Q2 6 20 11 M-6 9 L-3 17 7 17 10 9 M-3 17 L-7 23 M7 17 L11 23", skin, 1.2)
    s.dots(oval(-22, 15.5, 1.2))


def ghost(s: Brush) -> None:
    s.solid("M-14 6 L-14 26 C-14 45 14 45 14 26 L16 6 Q11 2 8 8 Q4 1 0 7 Q-4 1 -7 8 Q-10 2 -14 6 Z", "#f4f0ff", 3)
    _face(s, -1, 27, 4.6, smile=False)
    s.dots(oval(-1, 21.5, 1.8, 2.4))


def bat(s: Brush) -> None:
    coat = "#9a7fd1"
    s.solid(
        "M0 4 L-12 12 -27 7 Q-22 2 -22 -4 Q-16 0 -13 -6 Q-8 -1 0 -4 Q8 -1 13 -6 Q16 0 22 -4 Q22 2 27 7 L12 12 Z",
        darker(coat),
        0,
    )
    s.solid("M0 -8 C-10 -8 -9 4 -7 6 L-7 14 -2 9 2 9 7 14 7 6 C9 4 10 -8 0 -8 Z", coat, 0)
    _face(s, 0, 2, 2.8)


def slime(s: Brush) -> None:
    s.shadow(17)
    s.solid("M-13 0 C-22 4 -12 25 0 25 C12 25 22 4 13 0 Q0 -2 -13 0 Z", s.leaf, 3)
    s.tone("M-9 16 Q-7 20 -3 21", WHITE, 1.8)
    _face(s, 0, 11, 4.5)


def dragon(s: Brush) -> None:
    s.shadow(42)
    coat = "#5fbf72"
    s.solid("M4 34 L22 70 50 56 Q40 52 41 44 Q32 46 30 36 Q22 40 16 28 Z", "#f0804a", 0)
    s.paint("M22 69 L40 45 M22 69 L30 37", darker("#f0804a", 0.4), 1)
    s.solid("M-20 64 L-15 79 -10 63 Z M-11 62 L0 73 -3 57 Z M44 24 L54 36 55 20 Z", GOLD, 0)
    body = (
        "M-14 0 C-26 10 -22 28 -17 39 L-34 40 C-44 42 -43 55 -32 56 C-26 72 0 70 -1 48 "
        "Q2 36 14 28 Q24 12 36 13 Q46 15 49 26 C56 8 40 0 24 0 Z"
    )
    s.solid(body, coat, 4)
    s.inside(oval(-17, 17, 11, 20), "#f6e7a6")
    s.solid(Path.join([oval(6, 10, 10, 10), oval(-1, 2.5, 8, 3.4)]), coat, 2)
    s.dots(puffs((-19, 55, 2.2), (-36, 51, 1)))
    s.paint("M-34 45 Q-25 43 -21 47", NIGHT, 1)
    s.solid("M-44 44 Q-52 52 -63 46 L-58 43 -65 37 Q-52 34 -44 44 Z", "#ff9a3c", 0)


def astronaut(s: Brush) -> None:
    suit = "#eef1fb"
    s.stick("M-3 12 L-9 1 M5 12 L11 4 M-6 23 L-17 29 M8 22 L17 18", suit, 5.4)
    s.solid(block(-8, 9, 9, 28, 5), suit, 2.5)
    s.paint(block(-3, 16, 4, 21, 1), s.bright())
    s.solid(oval(1, 36, 12, 11), suit, 2)
    s.solid(block(-7.5, 30, 8.5, 42, 6), darker(s.water, 0.5), 0)
    s.tone("M-4 36 Q-4 39 0 39.4", WHITE, 1.4)


def gingerbread_man(s: Brush) -> None:
    s.shadow(15)
    dough = "#d9954f"
    s.stick("M-7 4 L0 17 7 4 M-13 25 L0 22 13 25 M0 14 L0 28", dough, 8)
    s.solid(oval(0, 35, 9), dough, 0)
    s.paint("M-12 22.5 L-11 27 M12 22.5 L11 27 M-8.5 8 L-4 5.5 M8.5 8 L4 5.5", WHITE, 1.3)
    s.paint(puffs((0, 21, 1.6), (0, 15.5, 1.6)), s.bright())
    _face(s, 0, 36.5, 3.2)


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

"""The brush with which all scenery is drawn, so that it shares one outline and one light.

A drawing has y up and its feet at the origin. 100 units are about one road's width.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from mazeart.art.figures.model import INK
from mazeart.art.figures.path_data import read_path
from mazeart.core.units import Box
from mazeart.drawing.colours import WHITE, mix
from mazeart.drawing.paths import Path, Transform, placed
from mazeart.drawing.scene import Group, Item, Shape, Symbol, Use
from mazeart.themes.drawings import BRIGHTS, FOLIAGE, STONE, WATER, WOOD

NIGHT = "#1d1633"
CREAM = "#fff4dc"
GOLD = "#ffc93c"
SNOW = "#fbfdff"

_UNIT = 0.01
_TO_SYMBOL: Transform = (_UNIT, 0, 0, -_UNIT, 0, 0)
_OUTLINE = 1.15
LINE = _OUTLINE * _UNIT
"""How wide an outline is in a drawing's symbol."""
_CIRCLE = Path.ellipse(0, 0, 1)

Outline = Path | str
"""A string is SVG path data."""


def darker(colour: str, share: float = 0.17) -> str:
    return mix(colour, NIGHT, share)


def lighter(colour: str, share: float = 0.35) -> str:
    return mix(colour, WHITE, share)


def _edge(colour: str) -> str:
    """Nearly the figures' ink, so that motifs and figures can stand together."""
    return mix(colour, INK, 0.88)


@dataclass(frozen=True)
class Paints:
    ground: str
    foliage: tuple[str, ...] = FOLIAGE
    brights: tuple[str, ...] = BRIGHTS
    wood: str = WOOD
    stone: str = STONE
    water: str = WATER
    pencil: str | None = None
    """Draws outlines alone in this colour, to be coloured in."""


class Brush:
    def __init__(self, paints: Paints, variant: int = 0) -> None:
        self.paints = paints
        self.variant = variant
        self.leaf = paints.foliage[variant % len(paints.foliage)]
        self.wood, self.stone, self.water = paints.wood, paints.stone, paints.water
        self.items: list[Item] = []
        self._body = _CIRCLE

    def bright(self, step: int = 0) -> str:
        return self.paints.brights[(self.variant + step) % len(self.paints.brights)]

    def solid(self, outline: Outline, colour: str, shade: float = 4) -> None:
        """An outlined body, with a crescent of shade this wide at its lower right. Overlapping pieces merge."""
        self._body = body = _drawn(outline)
        edge = self.paints.pencil or _edge(colour)
        self.items.append(Shape(body, None, edge, 2 * _OUTLINE * _UNIT))
        if self.paints.pencil or not shade:
            self.items.append(Shape(body, WHITE if self.paints.pencil else colour))
            return
        lit = body.transformed(placed(-shade * _UNIT, -0.7 * shade * _UNIT))
        self.items += [Shape(body, darker(colour)), Group([Shape(lit, colour)], clip=body)]

    def inside(self, outline: Outline, colour: str, width: float = 0) -> None:
        """Paint that stays on the last solid: a patch, or a line if it has a width."""
        self.items.append(Group([self._mark(outline, colour, width)], clip=self._body))

    def paint(self, outline: Outline, colour: str, width: float = 0) -> None:
        """A patch with no outline, or a line if it has a width."""
        self.items.append(self._mark(outline, colour, width))

    def tone(self, outline: Outline, colour: str, width: float = 0) -> None:
        """Light or shade, which a drawing in pencil leaves out."""
        if not self.paints.pencil:
            self.paint(outline, colour, width)

    def dots(self, outline: Outline) -> None:
        """Eyes and noses, which are dark in pencil too."""
        self.items.append(Shape(_drawn(outline), self.paints.pencil or NIGHT))

    def stick(self, outline: Outline, colour: str, width: float) -> None:
        """A thick line with an outline."""
        path, pencil = _drawn(outline), self.paints.pencil
        self.items.append(Shape(path, None, pencil or _edge(colour), (width + 2 * _OUTLINE) * _UNIT))
        self.items.append(Shape(path, None, WHITE if pencil else colour, width * _UNIT))

    def shadow(self, reach: float) -> None:
        self.tone(oval(reach * 0.12, 0, reach, 2 + reach * 0.13), darker(self.paints.ground, 0.16))

    def put(self, motif: "Motif", x: float, y: float, scale: float = 1, variant: int = 0) -> None:
        symbol = motif_symbol(motif, self.paints, variant)
        self.items.append(Use(symbol, placed(x * _UNIT, -y * _UNIT, scale)))

    def _mark(self, outline: Outline, colour: str, width: float) -> Shape:
        path = _drawn(outline)
        if self.paints.pencil:
            return Shape(path, None if width else WHITE, self.paints.pencil, 0.7 * _OUTLINE * _UNIT)
        return Shape(path, None, colour, width * _UNIT) if width else Shape(path, colour)


Motif = Callable[[Brush], None]


@lru_cache(maxsize=1024)
def motif_symbol(motif: Motif, paints: Paints, variant: int) -> Symbol:
    brush = Brush(paints, variant)
    motif(brush)
    return Symbol(brush.items)


def _drawn(outline: Outline) -> Path:
    return traced(outline).transformed(_TO_SYMBOL)


@lru_cache(maxsize=1024)
def traced(outline: Outline) -> Path:
    return outline if isinstance(outline, Path) else read_path(outline)


def oval(x: float, y: float, across: float, down: float | None = None) -> Path:
    return _CIRCLE.transformed((across, 0, 0, across if down is None else down, x, y))


def puffs(*discs: tuple[float, float, float]) -> Path:
    return Path.join(oval(*disc) for disc in discs)


def block(left: float, bottom: float, right: float, top: float, radius: float = 0) -> Path:
    return Path.rectangle(Box(left, bottom, right, top), radius)


star = Path.star


def moved(outline: Outline, x: float = 0, y: float = 0, scale: float = 1, degrees: float = 0) -> Path:
    """Scaled and turned anticlockwise about the origin, then moved."""
    return traced(outline).transformed(placed(x, y, scale, math.radians(degrees)))


def repeated(outline: Outline, *spots: tuple[float, ...]) -> Path:
    """A copy for each spot, given as the arguments of `moved`."""
    return Path.join(moved(outline, *spot) for spot in spots)


def whorl(outline: Outline, x: float, y: float, count: int, degrees: float = 0) -> Path:
    """Copies turned evenly about a point, like petals."""
    return repeated(outline, *((x, y, 1, degrees + 360 * index / count) for index in range(count)))

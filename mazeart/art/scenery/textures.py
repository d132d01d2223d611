"""Small marks in the ground's own colour, for the gaps that nothing else fills."""

from mazeart.art.brush import (
    Brush,
    Motif,
    Paints,
    block,
    darker,
    lighter,
    motif_symbol,
    moved,
    oval,
    puffs,
    repeated,
    star,
)
from mazeart.drawing.colours import mix
from mazeart.drawing.scene import Symbol


def _grass(s: Brush) -> None:
    tufts = ("M-2 0 L-4 5 M0 0 L0 7 M2 0 L4 5", "M-1 0 L-2.5 5 M1 0 L3 6", "M-3 0 L-5 4 M-1 0 L-1.5 6 M4 1 L5 5")
    s.paint(tufts[s.variant], mix(s.paints.ground, darker(s.paints.foliage[0], 0.3), 0.5), 1.3)


def _dots(s: Brush) -> None:
    spots = (puffs((0, 0, 1.8)), puffs((0, 0, 1.2), (5, 3, 1.6)), puffs((0, 0, 1.2)))
    s.paint(spots[s.variant], lighter(s.paints.ground, 0.75))


def _stars(s: Brush) -> None:
    shapes = (oval(0, 0, 0.9), star(0, 0, 3.2, 4, 0.35), puffs((0, 0, 1.3), (6, 4, 0.7)))
    s.paint(shapes[s.variant], lighter(s.paints.ground, 0.5 + 0.2 * s.variant))


def _waves(s: Brush) -> None:
    crests = ("M-9 0 Q-4 -1 -2 3 Q1 -2 5 3 Q7 -1 11 0", "M-6 0 Q-2 0 0 3 Q2 0 6 0", "M-3 0 L3 0")
    s.paint(crests[s.variant], lighter(s.paints.ground, 0.6), 1.3)


def _ripples(s: Brush) -> None:
    lines = ("M-9 0 Q-4 3 0 1 Q4 -1 9 1", "M-6 0 Q0 3 6 0 M0 -3 Q4 -1 8 -3", "M-3 0 L-2.8 0 M2 2 L2.2 2 M3 -2 L3.2 -2")
    s.paint(lines[s.variant], mix(s.paints.ground, s.wood, 0.35), 1.2)


def _flagstones(s: Brush) -> None:
    spots = (((0, 0), (14, 0), (7, 8)), ((0, 0), (7, 8)), ((0, 0),))[s.variant]
    s.paint(repeated(block(-6, -3, 6, 3, 1.5), *spots), lighter(s.paints.ground, 0.11))


def _sprinkles(s: Brush) -> None:
    s.paint(moved("M-2.4 0 L2.4 0", degrees=25 + 55 * s.variant), lighter(s.bright(1), 0.3), 2.2)


_TEXTURES: dict[str, Motif] = {
    "grass": _grass,
    "dots": _dots,
    "stars": _stars,
    "waves": _waves,
    "ripples": _ripples,
    "flagstones": _flagstones,
    "sprinkles": _sprinkles,
}


def texture_symbols(name: str, paints: Paints) -> list[Symbol]:
    return [motif_symbol(_TEXTURES[name], paints, variant) for variant in range(3)] if name in _TEXTURES else []

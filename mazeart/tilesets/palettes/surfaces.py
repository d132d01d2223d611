"""The few large surfaces by which a level is read, and paints that keep them apart."""

from itertools import combinations

import numpy as np

from mazeart.tilesets.masks import E, N, S, W
from mazeart.tilesets.palettes.matching import Settled
from mazeart.tilesets.palettes.shades import PaintBox, Shades, apart, shades_of
from mazeart.tilesets.tileset import Pixels, Tileset

# How much it matters that two are told apart.
_DISTINCTIONS = {
    ("floor", "top"): 3.0,
    ("floor", "face"): 1.2,
    ("floor", "rock"): 0.8,
    ("top", "face"): 0.5,
    ("top", "rock"): 0.3,
    ("face", "rock"): 0.03,
}
_SAME, _CLEARLY_APART = 0.03, 0.2
_CANDIDATES = 10
_IN_DARKEST = {"floor": 0.25, "top": 1.5, "face": 0.03, "rock": 0.0}
"""The cost of the darkest paint, in which outlines and joints are lost."""
_GARISH_FLOOR = 8.0
"""A floor is better duller than it was, than more vivid."""


def main_colour(pixels: Pixels) -> Pixels | None:
    """The opaque colour that has the most like it."""
    packed, counts = np.unique(np.ascontiguousarray(pixels[pixels[..., 3] > 127]).view(np.uint32), return_counts=True)
    if not len(packed):
        return None
    common = np.argsort(-counts, kind="stable")[:256]
    colours = packed[common].view(np.uint8).reshape(-1, 4)
    shades = shades_of(colours)
    likeness = np.exp(-((apart(shades[:, None], shades) / _SAME) ** 2))
    return np.asarray(colours[(likeness @ counts[common]).argmax()])


def settled_surfaces(tileset: Tileset, floor: Pixels, paints: PaintBox) -> dict[str, Settled]:
    """The floor, and whichever of a wall's top, its face and the rock behind it are there and differ."""
    shades = {"floor": shades_of(floor)}
    for name, pixels in _parts_of_walls(tileset).items():
        # Ground that is painted round a wall is no part of it.
        colour = main_colour(pixels[apart(shades_of(pixels), shades["floor"]) > _SAME])
        if colour is not None and all(apart(shades_of(colour), other) > _SAME for other in shades.values()):
            shades[name] = shades_of(colour)
    misses = paints.misses(np.stack([*shades.values()]))
    # Walls of one colour have no lines to lose.
    costs_of_dark = [_IN_DARKEST[name] * (name == "floor" or len(shades) > 2) for name in shades]
    misses[:, paints.shades[:, 0].argmin()] += costs_of_dark
    vividness = np.hypot(*paints.shades[:, 1:].T) - np.hypot(*shades["floor"][1:])
    misses[0] += _GARISH_FLOOR * (paints.richness * vividness.clip(0)) ** 2
    nearest = np.argsort(misses, axis=1, kind="stable")[:, :_CANDIDATES]
    trials = dict(zip(shades, (each.ravel() for each in np.meshgrid(*nearest)), strict=True))
    costs = sum(miss[trial] for miss, trial in zip(misses, trials.values(), strict=True))
    for first, second in combinations(shades, 2):
        was = apart(shades[first], shades[second])
        if first == "floor":
            # Without hues, it takes more to tell a wall from the floor than it did.
            was = np.maximum(was, 1.5 * _CLEARLY_APART * (1 - paints.richness))
        costs += _DISTINCTIONS[first, second] * confusion(was, paints.gaps[trials[first], trials[second]])
    return {name: Settled(shades[name], int(trial[np.argmin(costs)])) for name, trial in trials.items()}


def confusion(was: Shades, now: Shades) -> Shades:
    """From 0 where two surfaces are still as easy to tell apart, to 1 where they have one paint."""
    return np.asarray((1 - now / np.clip(0.7 * was, 3 * _SAME, _CLEARLY_APART)).clip(0) ** 2)


def _parts_of_walls(tileset: Tileset) -> dict[str, Pixels]:
    upright, level, thick = (tileset.tiles[tileset.walls[mask][0].tile] for mask in (N | S, E | W, 255))
    size = tileset.size
    return {"top": upright[:, size // 4 : size - size // 4], "face": level[size // 2 : size - size // 8], "rock": thick}

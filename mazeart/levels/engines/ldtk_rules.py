"""LDtk's auto-layer rules for a tileset, and which of them lays each tile of a level."""

from collections.abc import Iterator, Mapping, Sequence
from math import gcd
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazeart.grids.base import Flags
from mazeart.levels.layers import neighbours, plain_and_features
from mazeart.levels.scattering import share_of
from mazeart.tilesets.masks import CORNERS, MASKS, NW, SIDES, STEPS, E, N, S, W
from mazeart.tilesets.tileset import DualGrid, Tileset, Variant

PAINTED, OUTSIDE = 1, 2
"""IntGrid values. The second is never painted: by it, a dual grid's rules know the level's edge."""

# Beside the eight neighbours' bits: the place itself, and that a tile lies past its right or its bottom edge.
_SELF, _PAST_RIGHT, _PAST_BOTTOM = 256, 512, 1024
_PAST = _PAST_RIGHT | _PAST_BOTTOM
_CODES = 2048
_OFFSETS = STEPS | {_SELF: (0, 0)}
# A rule picks evenly from its list, so a commoner tile is listed more often.
_MOST_LISTED = 12


class AutoRule(NamedTuple):
    cares: int
    """The bits that it looks at."""
    wants: int
    """Those of them that must be set."""
    variants: Sequence[Variant]
    chance: float = 1

    def definition(self, uid: int, size: int) -> dict[str, Any]:
        cells = {step: PAINTED if self.wants & bit else -PAINTED for bit, step in _OFFSETS.items() if self.cares & bit}
        right, down = bool(self.wants & _PAST_RIGHT), bool(self.wants & _PAST_BOTTOM)
        cells |= {STEPS[side]: OUTSIDE for side, is_past in ((E, right), (S, down)) if is_past}
        steps = (0,) if cells.keys() <= {(0, 0)} else (-1, 0, 1)
        tiles = self._listed()
        return {
            "uid": uid,
            "active": True,
            "size": len(steps),
            "pattern": [cells.get((x, y), 0) for y in steps for x in steps],
            "tileRectsIds": [[tile] for tile in tiles],
            # The same again, for loaders that were written for LDtk 1.4.
            "tileIds": tiles,
            "chance": self.chance,
            "breakOnMatch": not (right or down),
            "outOfBoundsValue": OUTSIDE if right or down else 0,
            "tileXOffset": size * right,
            "tileYOffset": size * down,
            **dict.fromkeys(("alpha", "xModulo", "yModulo"), 1),
            **dict.fromkeys(("xOffset", "yOffset", "pivotX", "pivotY", "perlinSeed"), 0),
            **{f"tileRandom{axis}{end}": 0 for axis in "XY" for end in ("Min", "Max")},
            **dict.fromkeys(("flipX", "flipY", "invalidated", "perlinActive"), False),
            "checker": "None",
            "tileMode": "Single",
            "perlinScale": 0.2,
            "perlinOctaves": 2,
        }

    def _listed(self) -> list[int]:
        heaviest = max(weight for _, weight in self.variants)
        counts = [max(1, round(_MOST_LISTED * weight / heaviest)) for _, weight in self.variants]
        common = gcd(*counts)
        return [tile for (tile, _), count in zip(self.variants, counts, strict=True) for _ in range(count // common)]


def rules_by_layer(tileset: Tileset) -> dict[str, list[AutoRule]]:
    """From the top layer down. In each, the first rule that matches a place lays its tile."""
    layers, dual = {}, tileset.dual
    if dual:
        layers["wall_art"] = list(_dual_rules(dual))
    layers["walls"] = _joining({0: [Variant(dual.solid)]} if dual and dual.solid is not None else tileset.walls)
    if tileset.pool:
        layers["pool"] = _joining({mask: [Variant(tile)] for mask, tile in tileset.pool.tiles.items()})
    layers["floor"] = [
        *_now_and_then(AutoRule(_SELF, 0, tileset.decorations), tileset.floors),
        AutoRule(0, 0, tileset.floors),
    ]
    return layers


def _joining(tiles: Mapping[int, Sequence[Variant]]) -> list[AutoRule]:
    if all(variants == tiles[0] for variants in tiles.values()):
        return [AutoRule(_SELF, _SELF, tiles[0])]
    rules: list[AutoRule] = []
    for mask in sorted(MASKS):
        cares = _SELF | SIDES | sum(corner for corner, sides in CORNERS.items() if mask & sides == sides)
        plain, features = plain_and_features(tiles[mask])
        rules += _now_and_then(AutoRule(cares, _SELF | mask, [each for each in features if each.weight]), plain)
        rules.append(AutoRule(cares, _SELF | mask, plain))
    return rules


def _now_and_then(rare: AutoRule, common: Sequence[Variant]) -> Iterator[AutoRule]:
    if rare.variants:
        # Ours keep apart and LDtk's cannot, so a wall with many torches would be all torches.
        yield rare._replace(chance=min(0.15, max(0.01, round(share_of(rare.variants, common), 2))))


def _dual_rules(dual: DualGrid) -> Iterator[AutoRule]:
    """A place lays the tile at its top left corner. Those on the right and bottom edges lay the ones beyond too."""
    corners = {
        _PAST: (_SELF, 0, 0, 0),
        _PAST_RIGHT: (N, 0, 0, _SELF),
        _PAST_BOTTOM: (W, _SELF, 0, 0),
        0: (NW, N, _SELF, W),
    }
    for past, places in corners.items():
        for key, tile in enumerate(dual.tiles):
            walls = [place for bit, place in enumerate(places) if key >> bit & 1]
            if all(walls):
                yield AutoRule(_PAST | sum(places), past | sum(walls), [Variant(tile)])


def laid_by(rules: Sequence[AutoRule], field: Flags, tiles: NDArray[np.intp], at: NDArray[np.intp]) -> NDArray[np.intp]:
    """For tiles at these rows and columns: the index of the rule that lays each, and of the place that it lays from."""
    (rows, columns), (height, width) = at, field.shape
    places = np.minimum(rows, height - 1) * width + np.minimum(columns, width - 1)
    codes = (neighbours(field) + field * np.uint16(_SELF)).ravel()[places]
    codes = codes + (columns == width) * _PAST_RIGHT + (rows == height) * _PAST_BOTTOM
    kinds, every = np.unique(tiles), np.arange(_CODES)
    table = np.zeros((len(kinds), _CODES), np.intp)
    for index, rule in reversed(list(enumerate(rules))):
        table[np.ix_(np.isin(kinds, [tile for tile, _ in rule.variants]), every & rule.cares == rule.wants)] = index
    return np.stack([table[np.searchsorted(kinds, tiles), codes], places])

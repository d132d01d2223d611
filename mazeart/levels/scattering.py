"""Which variant lies where: a random byte for each place, and a table that turns it into a tile.

Rare things, such as torches and bones, stand only on sites, which are some way apart. A site's byte is from the top
of the range, so that keeping things apart costs a level nothing.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from mazeart.kernels.rng import Rng
from mazeart.tilesets.tileset import Variant

Numbers = TypeVar("Numbers", bound=np.generic)

# Variants follow a patch that repeats, too far apart for a player to see.
_PATCH = (244, 252)
# Sites repeat four times each way in it. Few enough are taken that nobody sees it.
_SITES = (61, 63)
_FIRST_SITE_BYTE = 192
WIDEST_GAP = 2


class Scatter(NamedTuple):
    gap: int
    """At least this many tiles lie between two rare ones, along a row, a column or both."""

    @classmethod
    def for_share(cls, share: float) -> "Scatter":
        """The widest gap that leaves room for so many."""
        return cls(next(gap for gap in range(WIDEST_GAP, -1, -1) if _site_share(gap) >= share))

    def luck(self, rng: Rng, shape: tuple[int, ...]) -> NDArray[np.uint8]:
        """One patch, or as much of it as a level of this shape needs."""
        height, width = map(min, _PATCH, shape)
        block = np.frombuffer(rng.block(height * width // 4 + 2), np.uint8)
        luck = block[2 : 2 + height * width].reshape(height, width).astype(np.uint16)
        rows, columns = np.arange(height) + block[0], np.arange(width) + block[1]
        sites = _sites(self.gap).take(rows, 0, mode="wrap").take(columns, 1, mode="wrap")
        on_site = _FIRST_SITE_BYTE + (luck * (256 - _FIRST_SITE_BYTE) >> 8)
        return np.where(sites, on_site, luck * _FIRST_SITE_BYTE >> 8).astype(np.uint8)

    def odds(self, common: Sequence[Variant], rare: Sequence[Variant] = ()) -> NDArray[np.intp]:
        """The tile that each of the 256 bytes picks. Rare ones get their share of all places, if the sites allow."""
        on_sites = round(min(1, share_of(rare, common) / _site_share(self.gap)) * (256 - _FIRST_SITE_BYTE))
        runs = (common, _FIRST_SITE_BYTE), (common, 256 - _FIRST_SITE_BYTE - on_sites), (rare, on_sites)
        return np.concatenate([_dealt(variants, count) for variants, count in runs if count])


def share_of(some: Sequence[Variant], others: Sequence[Variant]) -> float:
    weight = sum(variant.weight for variant in some)
    return weight / (weight + sum(variant.weight for variant in others))


def repeated(patch: NDArray[Numbers], shape: tuple[int, ...]) -> NDArray[Numbers]:
    height, width = shape
    strip = np.tile(patch, width // patch.shape[1] + 1)[:, :width]
    return strip.take(np.arange(height) % len(strip), axis=0)


def _dealt(variants: Sequence[Variant], count: int) -> NDArray[np.intp]:
    tiles, weights = zip(*variants, strict=True)
    if len(tiles) == 1:
        return np.full(count, tiles[0])
    return np.array(tiles).take(np.searchsorted(np.cumsum(weights) / sum(weights), (np.arange(count) + 0.5) / count))


@cache
def _site_share(gap: int) -> float:
    return float(_sites(gap).mean())


@cache
def _sites(gap: int) -> NDArray[np.bool_]:
    """In each round, a free place becomes a site if it drew the highest number near it. The field wraps round."""
    count = _SITES[0] * _SITES[1]
    drawn = np.frombuffer(Rng(0, "sites").block(count // 2 + 1), "<u2", count).astype(np.uint32)
    free = (drawn << 16 | np.arange(1, count + 1, dtype=np.uint32)).reshape(_SITES)
    sites = np.zeros(_SITES, np.bool_)
    while free.any():
        sites |= (free == _highest_near(free, gap)) & (free > 0)
        free *= ~_highest_near(sites, gap)
    return sites


def _highest_near(field: NDArray[Numbers], reach: int) -> NDArray[Numbers]:
    (height, width), around = field.shape, np.pad(field, reach, "wrap")
    rows = np.maximum.reduce([around[shift : shift + height] for shift in range(2 * reach + 1)])
    return np.asarray(np.maximum.reduce([rows[:, shift : shift + width] for shift in range(2 * reach + 1)]))

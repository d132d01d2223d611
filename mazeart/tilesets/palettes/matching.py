"""A paint for each colour of some tiles: a near one, but such that lines which showed still show, and no others."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from mazeart.tilesets.palettes.shades import PaintBox, Shades, apart, shades_of
from mazeart.tilesets.tileset import Pixels

Indices = NDArray[np.intp]

_MOST_COLOURS = 160
_FAINT, _PLAIN = 0.04, 0.16
"""Two colours that are less than the first apart may merge, and those more than the second must not."""
# What it costs, for each pair of touching pixels, against the squared distance of one pixel from its colour.
_MERGING, _HARSHNESS, _INVERSION = 0.02, 0.3, 1.0
_SWEEPS = 6
_SOLID = 160
"""The alpha from which a pixel is part of a thing, and no shadow or glow."""


class Settled(NamedTuple):
    """A shade whose paint has been chosen."""

    shade: Shades
    paint: int


@dataclass(frozen=True)
class IndexedTiles:
    """Tiles as numbered colours. Soft pixels are blended with the floor that they will lie on."""

    colours: Pixels
    numbers: Indices
    """For each pixel. A clear one has the number after the last colour."""
    alpha: Pixels

    @classmethod
    def of(cls, tiles: Pixels, floor: Pixels) -> Self:
        packed, numbers = np.unique(np.ascontiguousarray(tiles).view(np.uint32)[..., 0], return_inverse=True)
        distinct = packed.view(np.uint8).reshape(-1, 4)
        shares = distinct[:, 3:] / 255
        colours = (distinct[:, :3] * shares + floor[:3] * (1 - shares)).round().astype(np.uint8)
        kept = np.arange(len(colours))
        if len(colours) > _MOST_COLOURS:
            fewer = Image.fromarray(colours[None]).quantize(_MOST_COLOURS, Image.Quantize.MAXCOVERAGE)
            colours, kept = np.array(fewer.getpalette(), np.uint8).reshape(-1, 3), np.asarray(fewer)[0].astype(np.intp)
        kept[distinct[:, 3] == 0] = len(colours)
        return cls(colours, kept[numbers].reshape(tiles.shape[:-1]), tiles[..., 3])

    @property
    def areas(self) -> Shades:
        return np.bincount(self.numbers.ravel(), minlength=len(self.colours) + 1)[:-1].astype(float)

    def contacts(self, stands_alone: bool) -> Shades:
        """How often each colour touches each other. The last is the floor, all round a thing that stands alone."""
        count, numbers = len(self.colours) + 1, self.numbers
        if stands_alone:
            numbers = np.pad(numbers, ((0, 0), (1, 1), (1, 1)), constant_values=count - 1)
        pairs = numbers[:, 1:] * count + numbers[:, :-1], numbers[..., 1:] * count + numbers[..., :-1]
        counts = sum(np.bincount(each.ravel(), minlength=count**2) for each in pairs)
        touching = np.reshape(counts, (count, count)) * (1 - np.eye(count))
        return np.asarray(touching + touching.T)

    def painted(self, paints: PaintBox, chosen: Indices, floor: Settled) -> Pixels:
        """A shadow too faint for the palette is left out, so that any floor shows through."""
        tiles = np.vstack([paints.colours[chosen], np.zeros(4, np.uint8)])[self.numbers]
        tiles[(self.alpha < _SOLID) & (np.append(chosen, 0)[self.numbers] == floor.paint)] = 0
        return np.asarray(tiles)


def matched(
    indexed: IndexedTiles, paints: PaintBox, misses: Shades, floor: Settled, stands_alone: bool = False
) -> Indices:
    """`misses` is what each paint costs for a pixel of each colour. One colour at a time takes its best paint."""
    # A thing has to stand out from the floor as it is now.
    shades = np.vstack([shades_of(indexed.colours), paints.shades[floor.paint] if stands_alone else floor.shade])
    contacts, areas = indexed.contacts(stands_alone), indexed.areas
    chosen = np.append(misses.argmin(axis=1), floor.paint)
    for _ in range(_SWEEPS):
        before = chosen.copy()
        for colour in np.argsort(areas, kind="stable")[::-1]:
            near = np.flatnonzero(contacts[colour])
            others = [shades[near], chosen[near]]
            costs = (
                areas[colour] * misses[colour] + line_costs(paints, shades[colour], *others) @ contacts[colour, near]
            )
            chosen[colour] = costs.argmin() if areas[colour] else 0
        if (chosen == before).all():
            break
    return chosen[:-1]


def line_costs(paints: PaintBox, shade: Shades, others: Shades, their_paints: Indices | Sequence[int]) -> Shades:
    """For each paint that `shade` might take, and each shade that it touches: the harm to the line between them."""
    was, now = apart(others, shade), paints.gaps[:, their_paints]
    shown = ((was - _FAINT) / (_PLAIN - _FAINT)).clip(0, 1)
    merged = shown * (1 - now / was.clip(_FAINT, _PLAIN)).clip(0)
    harsh = (now - 1.5 * was - _FAINT).clip(0) ** 2
    inverted = ((others[:, 0] - shade[0]) * (paints.shades[:, :1] - paints.shades[their_paints, 0])).clip(0)
    return np.asarray(_MERGING * merged + _HARSHNESS * harsh + _INVERSION * inverted)

"""A paint for each colour of some tiles: a near one, but such that lines which showed still show, and no others."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from mazeart.tilesets.bands import bands
from mazeart.tilesets.palettes.shades import PaintBox, Shades, apart, shades_of
from mazeart.tilesets.pixels import distinct_colours, looked_up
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
    numbers: NDArray[np.uint8]
    """For each pixel. A clear one has the number after the last colour."""
    alpha: Pixels

    @classmethod
    def of(cls, tiles: Pixels, floor: Pixels) -> Self:
        packed = distinct_colours(tiles)
        distinct = packed.view(np.uint8).reshape(-1, 4)
        shares = distinct[:, 3:] / 255
        colours = (distinct[:, :3] * shares + floor[:3] * (1 - shares)).round().astype(np.uint8)
        kept = np.arange(len(colours))
        if len(colours) > _MOST_COLOURS:
            colours, kept = _fewer(colours)
        kept[distinct[:, 3] == 0] = len(colours)
        return cls(colours, looked_up(tiles, packed, kept), tiles[..., 3])

    @cached_property
    def areas(self) -> Shades:
        counts = sum(np.bincount(part.ravel(), minlength=len(self.colours) + 1) for part in self._parts())
        return np.asarray(counts, float)[:-1]

    def _parts(self) -> Iterator[Indices]:
        """The numbers of a few tiles at a time, since a user's sheet may be very large."""
        return (self.numbers[band].astype(np.intp) for band in bands(self.numbers, self.numbers.shape[2]))

    def contacts(self, stands_alone: bool) -> Shades:
        """How often each colour touches each other. The last is the floor, all round a thing that stands alone."""
        count = len(self.colours) + 1
        counts = np.zeros(count**2, np.intp)
        for part in self._parts():
            numbers = np.pad(part, ((0, 0), (1, 1), (1, 1)), constant_values=count - 1) if stands_alone else part
            for pairs in numbers[:, 1:] * count + numbers[:, :-1], numbers[..., 1:] * count + numbers[..., :-1]:
                counts += np.bincount(pairs.ravel(), minlength=count**2)
        touching = counts.reshape(count, count) * (1 - np.eye(count))
        return np.asarray(touching + touching.T)

    def painted(self, paints: PaintBox, chosen: Indices, floor: Settled) -> Pixels:
        """A shadow too faint for the palette is left out, so that any floor shows through."""
        tiles = np.vstack([paints.colours[chosen], np.zeros(4, np.uint8)])[self.numbers]
        tiles[(self.alpha < _SOLID) & ((np.append(chosen, 0) == floor.paint)[self.numbers])] = 0
        return np.asarray(tiles)


def _fewer(colours: Pixels) -> tuple[Pixels, Indices]:
    """_MOST_COLOURS that cover these, and which stands for each."""
    which = np.arange(len(colours))
    if len(colours) > 1 << 15:
        # A painted sheet may have millions, and five bits a channel tell enough of them apart.
        _, first, which = np.unique((colours >> 3) @ [1 << 10, 1 << 5, 1], return_index=True, return_inverse=True)
        colours = colours[first]
    fewer = Image.fromarray(colours[None]).quantize(_MOST_COLOURS, Image.Quantize.MAXCOVERAGE)
    return np.array(fewer.getpalette(), np.uint8).reshape(-1, 3), np.asarray(fewer)[0, which].astype(np.intp)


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

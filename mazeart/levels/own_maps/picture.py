"""A map as a picture: dark is wall, light or clear is floor, green is the start and red the goal."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.drawing.images import open_picture
from mazeart.grids.base import Flags
from mazeart.levels.contents.locks import pieces
from mazeart.levels.own_maps.option import OwnMap
from mazeart.tilesets.bands import bands
from mazeart.words import Phrase

Cuts = NDArray[np.intp]
"""The pixels at which tiles begin along one side, and where the last ends."""
Shares = NDArray[np.float16 | np.float64]

_LEAST_CONTRAST, _COLOURFUL = 60, 70
# A map has two tones. A photo, or a level in its tiles, has more than this share of others.
_MOST_BETWEEN = 0.2
_MOST_MISFIT = 0.015
# A tile whose dark share is this near a half is worth a word.
_MIXED = 0.35
# Below this size a picture is a pixel a tile, whatever it shows.
_SMALL = 128
_LEAST_PITCH = 3
# As a share of the longest.
_MINOR_EDGE = 0.1
_SUGGESTED_TILES = 64
# As a share of the map.
_LARGEST_SPOT = 0.1


@lru_cache(maxsize=1)
def map_of_picture(asset: Asset, tile: int | None) -> OwnMap:
    pixels = np.asarray(open_picture(asset))
    dark, ends = _tones(pixels, asset.name)
    if tile:
        # Any tile that a line crosses is a wall, so that no drawn wall leaks.
        cuts, least = [np.append(np.arange(0, side, tile), side) for side in dark.shape], 1 / max(tile, 2)
    else:
        cuts, least = _grid(dark, ends["S"] | ends["G"], asset.name), 0.5
    shares = _shares(dark, cuts)
    letters = np.where(shares >= least, np.uint8(ord("#")), np.uint8(ord(" ")))
    for letter, marked in ends.items():
        _mark(letters, letter, _shares(marked, cuts), asset.name)
    pitch = (cuts[1][-1] - cuts[1][0]) / (len(cuts[1]) - 1)
    notes = [Phrase("levels.read_picture", file=asset.name, pixels=f"{pitch:.3g}")]
    if not tile and len(mixed := np.argwhere(abs(shares - 0.5) < _MIXED)):
        notes.append(Phrase("levels.mixed_tiles", count=len(mixed), row=int(mixed[0, 0]), column=int(mixed[0, 1])))
    return OwnMap(letters, tuple(notes))


def _tones(pixels: NDArray[np.uint8], name: str) -> tuple[Flags, dict[str, Flags]]:
    """Which pixels are wall, and which mark the start and the goal."""
    red, green, blue = (np.where(pixels[..., 3] < 128, np.int16(255), pixels[..., part]) for part in range(3))
    ends = {"S": green - np.maximum(red, blue) > _COLOURFUL, "G": red - np.maximum(green, blue) > _COLOURFUL + 30}
    grey = (3 * red + 6 * green + blue) // 10
    plain = ~(ends["S"] | ends["G"])
    counts = np.sum([np.bincount(grey[band][plain[band]], minlength=256) for band in bands(grey)], axis=0)
    tones = np.flatnonzero(counts)
    if not tones.size or np.ptp(tones) < _LEAST_CONTRAST:
        raise InputError("levels.picture_without_walls", "walls", file=name)
    is_dark = 2 * tones < tones[0] + tones[-1]
    low, high = (_median(tones[side], counts[tones[side]]) for side in (is_dark, ~is_dark))
    is_between = np.minimum(abs(tones - low), abs(tones - high)) > (high - low) / 6
    if high - low < _LEAST_CONTRAST or np.average(is_between, weights=counts[tones]) > _MOST_BETWEEN:
        raise InputError("levels.picture_of_many_tones", "walls", file=name)
    return plain & (grey < (low + high + 1) // 2), ends


def _median(tones: NDArray[np.intp], counts: NDArray[np.intp]) -> int:
    return int(tones[np.searchsorted(np.cumsum(counts), counts.sum() / 2)])


def _shares(flags: Flags, cuts: list[Cuts]) -> Shares:
    """How much of each tile is flagged."""
    down, across = cuts
    if flags.shape == (len(down) - 1, len(across) - 1):
        return flags.astype(np.float16)
    sums = np.add.reduceat(flags[: down[-1], : across[-1]], down[:-1], 0, np.int32)
    return np.asarray(np.add.reduceat(sums, across[:-1], 1) / np.outer(np.diff(down), np.diff(across)))


def _grid(dark: Flags, marked: Flags, name: str) -> list[Cuts]:
    """A picture that was enlarged exactly; or enlarged roughly, or given a margin; or a maze of thin lines."""
    changes = [(each[1:] != each[:-1]).sum(axis=1) for each in (dark, dark.T)]
    exact = np.concatenate([dark.shape, *(np.flatnonzero(each) + 1 for each in changes)])
    pitch = int(np.gcd.reduce(exact))
    # Lone pixels of both tones are tiles, and no speckle.
    is_speck = (dark[:, 1:-1] != dark[:, :-2]) & (dark[:, 1:-1] != dark[:, 2:])
    is_fine = min((is_speck & tone[:, 1:-1]).sum() for tone in (dark, ~dark)) > changes[1].sum() / 50
    if pitch > 1 or is_fine:
        return [np.arange(0, side + 1, pitch) for side in dark.shape]
    # The second time, short edges are passed over: they may be those of a letter or a marker.
    for least in 0, _MINOR_EDGE:
        for cuts in _possible_cuts([_edges(each, least) for each in (dark, dark.T)]):
            if min(map(len, cuts)) > 3 and _misfit(dark, marked, cuts) <= _MOST_MISFIT:
                return cuts
    if max(dark.shape) <= _SMALL:
        return [np.arange(side + 1) for side in dark.shape]
    raise InputError("levels.picture_without_grid", "map_tile", file=name, tile=-(-max(dark.shape) // _SUGGESTED_TILES))


def _possible_cuts(edges: list[Cuts]) -> Iterator[list[Cuts]]:
    gaps = np.concatenate([np.diff(each) for each in edges])
    if all(map(_are_thin_lines, edges)):
        yield edges
    if len(gaps) > 2 and gaps.min() >= _LEAST_PITCH:
        yield [_even_cuts(each, float(np.median(gaps[gaps < 1.5 * gaps.min()]))) for each in edges]


def _edges(dark: Flags, least: float) -> Cuts:
    """The rows at which walls begin or end. A blurred edge counts once, and a stray pixel not at all."""
    padded = np.pad(dark, ((1, 1), (0, 0)))
    changed = padded[1:] != padded[:-1]
    changes = (changed[:, 2:] & changed[:, 1:-1] & changed[:, :-2]).sum(axis=1)
    around = np.pad(changes, 1)
    is_lesser = (4 * changes < around[2:]) | (4 * changes < around[:-2])
    return np.flatnonzero((changes > least * changes.max()) & ~is_lesser)


def _are_thin_lines(edges: Cuts) -> bool:
    """Whether thin and thick take turns, from a line to a line."""
    gaps = np.diff(edges)
    return len(gaps) >= 5 and len(gaps) % 2 == 1 and bool(gaps[::2].max() < gaps[1::2].min())


def _even_cuts(edges: Cuts, pitch: float) -> Cuts:
    """Empty if the edges lie on no grid of about this pitch."""
    if len(edges) < 2:
        return edges[:0]
    count = int(np.maximum(np.rint(np.diff(edges) / pitch), 1).sum())
    cuts = np.rint(np.linspace(edges[0], edges[-1], count + 1)).astype(np.intp)
    after = np.searchsorted(cuts, edges).clip(1)
    return cuts if np.minimum(cuts[after] - edges, edges - cuts[after - 1]).max() <= max(1, pitch / 5) else edges[:0]


def _misfit(dark: Flags, marked: Flags, cuts: list[Cuts]) -> float:
    """The share of the tiles that are neither clearly wall nor clearly floor."""
    shares = _shares(dark, cuts)[_shares(marked, cuts) == 0]
    return float((abs(shares - 0.5) < 0.15).mean()) if shares.size else 1.0


def _mark(letters: NDArray[np.uint8], letter: str, shares: Shares, name: str) -> None:
    """A spot may cover several tiles, but there must be only one."""
    if not shares.any():
        return
    spots = shares >= shares.max() / 3
    if (count := len(np.unique(pieces(~spots)[spots]))) > 1 or spots.mean() > _LARGEST_SPOT:
        colour = Phrase(f"levels.spot_{letter.lower()}")
        raise InputError("levels.many_spots", "walls", file=name, count=count, colour=colour)
    places = np.argwhere(shares == shares.max())
    row, column = places[((places - places.mean(axis=0)) ** 2).sum(axis=1).argmin()]
    letters[row, column] = ord(letter)

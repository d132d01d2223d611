"""The stamp by which an atlas and its tileset files are known again.

Each carries a digest of the art that it was made from. Tiled and Godot keep it when they save an edited tileset,
and an atlas is untouched for as long as its pixels still give it. A digest with no edition before it is of the first
edition, whose files hold the basic tiles alone.
"""

import re
from hashlib import blake2b
from typing import NamedTuple

import numpy as np

from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.drawing.images import open_picture
from mazeart.tilesets.masks import COLUMNS
from mazeart.tilesets.pixels import cut_up, extruded
from mazeart.tilesets.tileset import Pixels

STAMP_KEY = "mazeart_tiles"
CUT_KEY = "mazeart_cut"
STAMP = re.compile(rb"mazeart-(?:2-)?[0-9a-f]{16}")
_CUT = re.compile(CUT_KEY.encode() + rb"\0([1-9]\d{0,5}) (\d{1,6}) (\d{1,6}) (\d{1,6}) ([0-9a-f]{16}) ([0-9a-f]{16})")
# A PNG's signature, then its header as far as the width and height.
PNG_SIZE = slice(24)
_MOST_EXTRUDE = 32


class AtlasCut(NamedTuple):
    """How an atlas is cut into tiles, and digests of which tile plays which part."""

    size: int
    margin: int
    spacing: int
    columns: int
    ground: str = ""
    sprites: str = ""

    def __str__(self) -> str:
        return " ".join(map(str, self))


def digest(*parts: bytes) -> str:
    return blake2b(b"".join(parts), digest_size=8).hexdigest()


def stamp_of(pixels: Pixels, cut: AtlasCut) -> str:
    return f"mazeart-2-{digest(str(cut).encode(), pixels.tobytes())}"


class SlicedAtlas(NamedTuple):
    cut: AtlasCut
    tiles: Pixels


def sliced_atlas(png: bytes) -> SlicedAtlas | None:
    """An atlas cut into tiles, or None if its pixels no longer give its stamp."""
    if not (stamp := STAMP.search(png)):
        return None
    try:
        pixels = np.asarray(open_picture(Asset("atlas", png)))
    except InputError:
        return None
    if not (said := _CUT.search(png)):
        return _first_edition_layout(pixels, stamp[0].decode())
    size, margin, spacing, columns = map(int, said.groups()[:4])
    cut = AtlasCut(size, margin, spacing, columns, said[5].decode(), said[6].decode())
    if stamp_of(pixels, cut).encode() != stamp[0]:
        return None
    return SlicedAtlas(cut, cut_up(pixels[margin:, margin:], size, spacing).reshape(-1, size, size, 4))


def _first_edition_layout(pixels: Pixels, stamp: str) -> SlicedAtlas | None:
    """It does not say how it is cut: in twelve columns, or in the single row of a plain sheet."""
    height, width = pixels.shape[:2]
    for pitch in {width // COLUMNS, height} - {0}:
        if width % pitch or height % pitch:
            continue
        pieces, columns = cut_up(pixels, pitch).reshape(-1, pitch, pitch, 4), width // pitch
        for extrude in range(min(_MOST_EXTRUDE, (pitch - 1) // 2) + 1):
            tiles, size = pieces[:, extrude : pitch - extrude, extrude : pitch - extrude], pitch - 2 * extrude
            if f"mazeart-{digest(f'{size} {columns} {extrude}'.encode(), tiles.tobytes())}" == stamp:
                layout = SlicedAtlas(AtlasCut(size, extrude, 2 * extrude, columns), tiles)
                return layout if np.array_equal(extruded(tiles, extrude), pieces) else None
    return None

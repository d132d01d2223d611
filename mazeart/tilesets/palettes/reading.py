"""A palette as Lospec, GIMP, Aseprite and Paint.NET save it, or as a user types it."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

import numpy as np
from PIL import Image, ImageColor

from mazeart.core import limits
from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.core.units import plain
from mazeart.drawing.colours import colour_of
from mazeart.drawing.images import is_svg, open_picture

Palette = tuple[str, ...]
"""Different colours, as "#rrggbb"."""


_PICTURE = re.compile(rb"\x89PNG|GIF8|\xff\xd8\xff|BM.{4}\0{4}|RIFF.{4}WEBP|II\*\0|MM\0\*|.{4}ftyp", re.DOTALL)
_SVG_SIDE = 1024
_WORD = re.compile(r"""\w+\([^)]*\)|[^\s,;、"'\[\]]+""")
_COMMENT = re.compile(r"^\s*;.*|\s;\s+(?!#?[0-9a-f]{6}\b).*|//.*|#(?![0-9a-f]{3}).*")
_NUMBERS = re.compile(r"([0-9]{1,3})\s+([0-9]{1,3})\s+([0-9]{1,3})(?:\s+(\S+).*)?")


@lru_cache(maxsize=4)
def read_palette(source: Asset | str) -> Palette:
    """From a file (.hex, .gpl, .pal, .txt or a picture), or from a line of colours."""
    if isinstance(source, Asset):
        found = _of_picture(source) if _PICTURE.match(source.data) or is_svg(source.data) else _of_text(source)
    else:
        found = map(_typed, _WORD.findall(plain(source)))
    colours = tuple(dict.fromkeys(colour for colour in found if colour))
    limits.PALETTE_COLOURS.check(len(colours), "palettes.too_many", "palette")
    if len(colours) < 2:
        raise InputError("palettes.too_few", "palette", count=len(colours))
    return colours


def _of_picture(asset: Asset) -> Iterable[str]:
    picture = open_picture(asset, _SVG_SIDE)
    if is_svg(asset.data):
        # Where two shapes meet, a line of pixels is a blend of both.
        pixels = np.asarray(picture)
        inner = pixels[1:, 1:]
        is_flat = ((inner == pixels[:-1, 1:]) & (inner == pixels[1:, :-1])).all(axis=-1, keepdims=True)
        picture = Image.fromarray(inner * is_flat)
    counted = picture.getcolors(16 * limits.PALETTE_COLOURS.most)
    colours = {bytes(pixel[:3]) for _, pixel in counted or () if pixel[3] == 255}  # type: ignore[index]
    if counted is None or len(colours) > limits.PALETTE_COLOURS.most:
        raise InputError("palettes.picture_too_rich", "palette", file=asset.name, most=limits.PALETTE_COLOURS.most)
    return sorted(map(colour_of, colours))


def _of_text(asset: Asset) -> Iterator[str | None]:
    if asset.suffix in (".ase", ".aseprite", ".aco", ".act"):
        raise InputError("palettes.unknown_format", "palette", file=asset.name)
    lines = [(number, plain(line)) for number, line in enumerate(asset.text().splitlines(), 1) if line.strip()]
    heading = lines[0][1] if lines else ""
    in_numbers = heading in ("gimp palette", "jasc-pal")
    # After its heading, a JASC file has its version and the number of its colours.
    body = lines[3:] if heading == "jasc-pal" else lines[in_numbers:]
    has_alpha = heading == "jasc-pal" or any(re.fullmatch(r"channels: *rgba", line) for _, line in body)
    for number, line in body:
        try:
            if not in_numbers:
                yield from map(_typed, _WORD.findall(_COMMENT.sub("", line)))
            elif not re.match("#|(name|columns|channels) *:", line):
                yield _of_numbers(line, has_alpha)
        except InputError:
            raise InputError("palettes.bad_line", "palette", file=asset.name, line=number, text=line) from None


def _of_numbers(line: str, has_alpha: bool) -> str | None:
    found = _NUMBERS.fullmatch(line)
    if not found or max(channels := [int(each) for each in found.groups()[:3]]) > 255:
        raise InputError("palettes.not_a_colour", "palette", typed=line)
    return None if has_alpha and found[4] == "0" else colour_of(channels)


def _typed(word: str) -> str | None:
    """None for a clear colour, which editors keep first in a palette."""
    spelled = word
    if found := re.fullmatch("(?:0x)?([0-9a-f]{2})?([0-9a-f]{6})", word):
        # Paint.NET writes the alpha first, and no # before it.
        spelled = f"#{found[2]}{found[1] or ''}"
    try:
        red, green, blue, *alpha = ImageColor.getrgb(spelled)
        return None if alpha == [0] else colour_of((red, green, blue))
    except ValueError:
        raise InputError("palettes.not_a_colour", "palette", typed=word) from None

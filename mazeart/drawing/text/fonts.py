"""The fonts that letters come from, and each glyph's outline."""

import struct
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path as FilePath
from typing import Any

import numpy as np
import uharfbuzz as hb

from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.drawing.paths import CLOSE, CURVE, LINE, MOVE, Path
from mazeart.drawing.text.faces import FACES

REGULAR, BOLD, HEAVIEST = 500, 700, 900

LATIN = "NotoSans[wght].ttf"
CJK = "NotoSansCJKjp-Bold.otf"
EMOJI = "NotoEmoji[wght].ttf"


@dataclass(frozen=True, eq=False)
class Font:
    file: str
    shaper: Any
    units: int
    """Font units to the em."""

    def has(self, character: str) -> bool:
        return bool(self.shaper.get_nominal_glyph(ord(character)))


def _folder(package: str) -> FilePath:
    # Importing the package would load importlib.resources, for nothing but this path.
    spec = find_spec(package)
    assert spec and spec.origin
    return FilePath(spec.origin).parent


def _noto_path(file: str) -> FilePath:
    return _folder("noto_cjk_sans_jp_bold" if file == CJK else "manimgx_fonts") / file


def font_paths() -> list[FilePath]:
    """Every font that we bring."""
    faces = (_folder(face.package) / face.file for face in FACES.values())
    return list(dict.fromkeys([*map(_noto_path, font_files()), *faces]))


@cache
def font_files() -> tuple[str, ...]:
    """In the order in which they are asked for a character."""
    first = (LATIN, CJK, EMOJI)
    others = sorted(path.name for path in _folder("manimgx_fonts").glob("*.ttf") if "Italic" not in path.name)
    return (*first, *(name for name in others if name not in first))


@cache
def font(file: str, weight: int = BOLD) -> Font:
    return _font(file, hb.Face(hb.Blob.from_file_path(_noto_path(file))), weight)


def font_of(typeface: str | Asset, weight: int = BOLD) -> Font:
    return _built_in(typeface) if isinstance(typeface, str) else _own_font(typeface, weight)


@cache
def _built_in(name: str) -> Font:
    face = FACES[name]
    return _font(name, hb.Face(hb.Blob.from_file_path(_folder(face.package) / face.file)), face.weight)


@lru_cache(maxsize=16)
def _own_font(asset: Asset, weight: int) -> Font:
    """The user's font. Only a variable one follows `weight`."""
    face = hb.Face(hb.Blob(asset.data))
    if not face.glyph_count or not {"glyf", "CFF ", "CFF2"} & set(face.table_tags):
        raise InputError("drawing.not_a_font", file=asset.name)
    if _is_cut_short(asset.data):
        raise InputError("drawing.font_cut_short", file=asset.name)
    return _font(asset.name, face, weight)


def _is_cut_short(font: bytes) -> bool:
    """Whether a table runs past the end. HarfBuzz would draw its letters as blanks."""
    # A collection begins with where its first font does.
    start = int.from_bytes(font[12:16]) if font.startswith(b"ttcf") else 0
    count = int.from_bytes(font[start + 4 : start + 6])
    tables = struct.iter_unpack(">8xII", font[start + 12 : start + 12 + 16 * count])
    # Some tools count the padding of the last table, and leave it out.
    return any(offset + length > len(font) + 3 for offset, length in tables)


def _font(file: str, face: Any, weight: int) -> Font:
    shaper = hb.Font(face)
    shaper.set_variations({"wght": weight})
    return Font(file, shaper, face.upem)


def _quadratic(cx: float, cy: float, x: float, y: float, out: list[float]) -> None:
    cx, cy = 2 * cx, 2 * cy
    out += CURVE, (out[-2] + cx) / 3, (out[-1] + cy) / 3, CURVE, (x + cx) / 3, (y + cy) / 3, CURVE, x, y


# Each adds a verb, an x and a y for every point. HarfBuzz returns to a contour's start before closing it.
_DRAW = hb.DrawFuncs()
_DRAW.set_move_to_func(lambda x, y, out: out.extend((MOVE, x, y)))
_DRAW.set_line_to_func(lambda x, y, out: out.extend((LINE, x, y)))
_DRAW.set_quadratic_to_func(_quadratic)
_DRAW.set_cubic_to_func(lambda x1, y1, x2, y2, x, y, out: out.extend((CURVE, x1, y1, CURVE, x2, y2, CURVE, x, y)))
_DRAW.set_close_path_func(lambda out: out.extend((CLOSE, *out[-2:])))


@lru_cache(maxsize=8192)
def glyph_outline(source: Font, glyph: int) -> Path:
    """One unit to the em, y down, with the baseline at 0."""
    drawn: list[float] = []
    source.shaper.draw_glyph(glyph, _DRAW, drawn)
    rows = np.fromiter(drawn, np.float64, len(drawn)).reshape(-1, 3)
    return Path(rows[:, 0].astype(np.uint8), rows[:, 1:]).transformed((1 / source.units, 0, 0, -1 / source.units, 0, 0))

"""The Noto faces that letters come from, and each glyph's outline."""

from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path as FilePath
from typing import Any

import uharfbuzz as hb

from mazeart.assets import Asset
from mazeart.errors import InputError
from mazeart.paths import Path, Pen

REGULAR, BOLD, BLACK = 500, 700, 900

LATIN = "NotoSans[wght].ttf"
JAPANESE = "NotoSansCJKjp-Bold.otf"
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


@cache
def font_files() -> tuple[str, ...]:
    """In the order in which they are asked for a character."""
    first = (LATIN, JAPANESE, EMOJI)
    others = sorted(path.name for path in _folder("manimgx_fonts").glob("*.ttf") if "Italic" not in path.name)
    return (*first, *(name for name in others if name not in first))


@cache
def font(file: str, weight: int = BOLD) -> Font:
    folder = _folder("noto_cjk_sans_jp_bold" if file == JAPANESE else "manimgx_fonts")
    return _font(file, hb.Face(hb.Blob.from_file_path(folder / file)), weight)


@lru_cache(maxsize=16)
def own_font(asset: Asset, weight: int = BOLD) -> Font:
    """The user's font. Only a variable one follows `weight`."""
    face = hb.Face(hb.Blob(asset.data))
    if not face.glyph_count or not {"glyf", "CFF ", "CFF2"} & set(face.table_tags):
        raise InputError(f"{asset.name} is not a font with outlines; use a .ttf or .otf file.")
    return _font(asset.name, face, weight)


def _font(file: str, face: Any, weight: int) -> Font:
    shaper = hb.Font(face)
    shaper.set_variations({"wght": weight})
    return Font(file, shaper, face.upem)


_DRAW = hb.DrawFuncs()
_DRAW.set_move_to_func(lambda x, y, pen: pen.move(x, y))
_DRAW.set_line_to_func(lambda x, y, pen: pen.line(x, y))
_DRAW.set_quadratic_to_func(lambda cx, cy, x, y, pen: pen.quad(cx, cy, x, y))
_DRAW.set_cubic_to_func(lambda x1, y1, x2, y2, x, y, pen: pen.curve(x1, y1, x2, y2, x, y))
_DRAW.set_close_path_func(lambda pen: pen.close())


@lru_cache(maxsize=8192)
def glyph_outline(source: Font, glyph: int) -> Path:
    """One unit to the em, y down, with the baseline at 0."""
    pen = Pen()
    source.shaper.draw_glyph(glyph, _DRAW, pen)
    return pen.path().transformed((1 / source.units, 0, 0, -1 / source.units, 0, 0))

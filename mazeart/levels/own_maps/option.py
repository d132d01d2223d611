"""What `--walls` takes. Light to import."""

import os
import re
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any

from pydantic_core.core_schema import ValidationInfo

from mazeart.core.assets import Asset
from mazeart.core.declared import Parsed
from mazeart.core.errors import InputError
from mazeart.product.option import in_memory, resolver_of
from mazeart.words import Phrase

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".tif", ".tiff", ".heic", ".heif", ".svg")
_PICTURE_STARTS = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF", b"BM", b"II*\0", b"MM\0*")


@dataclass(frozen=True, eq=False)
class OwnMap:
    letters: "NDArray[np.uint8]"
    """By [row, column], each tile as `--markers letters` writes it."""
    notes: tuple[Phrase, ...] = ()
    """How it was read."""


def _own_map(typed: Any, info: ValidationInfo) -> OwnMap | Asset:
    """A picture waits, since another option may say how large its tiles are."""
    from mazeart.levels.own_maps.text import map_of_numbers, map_of_text

    # A file's name has an extension, and what is typed in its place has none.
    is_name = isinstance(typed, str) and re.fullmatch(r"[^#\n]*\w\.[A-Za-z]{2,}", typed)
    if is_name or isinstance(typed, os.PathLike):
        typed = resolver_of(info).read(os.fspath(typed))
    elif isinstance(typed, bytes | bytearray) or hasattr(typed, "getbands"):
        typed = in_memory(typed, ["bytes", "picture"], resolver_of(info))
    if isinstance(typed, Asset):
        if typed.suffix in _PICTURE_SUFFIXES or typed.data.startswith(_PICTURE_STARTS):
            return typed
        if typed.data.startswith(b"PK\3\4"):
            raise InputError("levels.map_is_a_workbook", file=typed.name)
        if re.search(rb'<map |"tiledversion"', typed.data) or typed.suffix in (".tmx", ".tmj"):
            raise InputError("levels.map_is_from_tiled", file=typed.name)
        if typed.data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{"):
            raise InputError("levels.map_is_json", file=typed.name)
        typed = typed.text()
    if isinstance(typed, list | tuple) and typed and all(isinstance(row, str) for row in typed):
        typed = "\n".join(typed)
    return map_of_text(typed) if isinstance(typed, str) else map_of_numbers(typed)


Walls = Annotated[
    Any, Parsed(_own_map, {"type": "string", "x-file": True, "x-takes": ["rows", "picture", "bytes"]}, with_info=True)
]
"""An OwnMap, or the Asset of a picture."""

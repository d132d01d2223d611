"""Files that many levels use. The first level writes them; later ones must suit them, and leave them as they are.

Each file carries a stamp of the art that it was made from. Tiled and Godot keep it when they save an edited tileset.
"""

import re
from hashlib import blake2b
from pathlib import Path

from mazeart.errors import InputError, quoted
from mazeart.outputs import Shared
from mazeart.tiles.tileset import Tileset

STAMP_KEY = "mazeart_tiles"
_STAMP = re.compile(rb"mazeart-[0-9a-f]{16}")
# A PNG's signature, then its header as far as the width and height.
_PNG_SIZE = slice(24)


def stamp_of(tileset: Tileset, extrude: int) -> str:
    digest = blake2b(f"{tileset.size} {tileset.columns} {extrude}".encode(), digest_size=8)
    digest.update(tileset.tiles.tobytes())
    return f"mazeart-{digest.hexdigest()}"


class SharedTiles(Shared):
    def check_stand_in(self, path: Path, existing: bytes) -> None:
        stamps = _STAMP.findall(existing)
        # Paint programs drop the stamp, so a picture without one need only be the right size.
        is_repainted = not stamps and path.suffix == ".png" and existing[_PNG_SIZE] == self[_PNG_SIZE]
        if not is_repainted and stamps != _STAMP.findall(self):
            raise InputError(
                f"{quoted(path)} holds other tiles, which earlier levels may use; give the same theme, art, --tile "
                "and --extrude as they had, or another --tileset name, or delete that tileset's files."
            )

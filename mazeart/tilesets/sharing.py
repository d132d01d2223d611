"""Atlases and tileset files that exist already. Levels point at them, and their users edit them.

Each carries a digest of the art that it was made from. Tiled and Godot keep it when they save an edited tileset,
and an atlas is untouched for as long as its pixels still give it.
"""

import re
from collections.abc import Iterator
from hashlib import blake2b
from pathlib import Path
from typing import Literal, NamedTuple, Self

import numpy as np

from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.drawing.images import open_picture
from mazeart.product.outputs.stamps import is_untouched, stamped, unstamped
from mazeart.product.outputs.unnamed import Found, TakenError, Unnamed, content_of
from mazeart.tilesets.engines.catalogue import TILESET_FORMATS
from mazeart.tilesets.masks import COLUMNS
from mazeart.tilesets.mosaic import extruded
from mazeart.tilesets.tileset import Pixels

STAMP_KEY = "mazeart_tiles"
_STAMP = re.compile(rb"mazeart-[0-9a-f]{16}")
# A PNG's signature, then its header as far as the width and height.
_PNG_SIZE = slice(24)
_OWN_TILESET = ".tiles.tres"
_MOST_EXTRUDE = 32

Owner = Literal["level", "levels", "tileset"]
"""Whom a file is written for: one level, all those that share it, or the tileset command."""


def stamp_of(tiles: Pixels, columns: int, extrude: int) -> str:
    digest = blake2b(f"{tiles.shape[1]} {columns} {extrude}".encode(), digest_size=8)
    digest.update(tiles.tobytes())
    return f"mazeart-{digest.hexdigest()}"


class TileFile(Unnamed):
    owner: Owner

    @classmethod
    def owned_by(cls, owner: Owner, name: str, data: bytes) -> Self:
        file = cls(stamped(name, data, _OWN_TILESET) if name.endswith(_OWN_TILESET) else data)
        file.owner = owner
        return file

    def replaces(self, found: Found) -> bool:
        if found.data == self:
            return self.owner != "levels"
        untouched = _is_untouched(found.path, found.data) or found.data == unstamped(found.path.name, self)
        if self._has_our_art(found):
            # A newer mazeart may describe the same tiles better.
            return untouched and self.owner != "levels"
        if self.owner == "levels":
            raise TakenError("tilesets.shared_tiles_differ", found.path)
        if not untouched:
            raise TakenError("tilesets.tiles_edited", found.path)
        users = list(_users(found.path, found))
        others = [user for user in users if not found.is_named(user)]
        is_rerun = len(others) < len(users)
        if self.owner == "tileset" and self._restyles(found, others, is_rerun):
            return True
        if others:
            user = others[0].name
            code = "tilesets.tiles_used_by_tileset" if user.endswith(_OWN_TILESET) else "tilesets.tiles_in_use"
            raise TakenError(code, found.path, user=user)
        if not is_rerun:
            raise TakenError("tilesets.tiles_of_another_output", found.path)
        return True

    def _has_our_art(self, found: Found) -> bool:
        ours = _STAMP.findall(self)
        if found.path.suffix == ".png" and found.data[_PNG_SIZE] != self[_PNG_SIZE]:
            return False
        if (theirs := _STAMP.findall(found.data)) or found.path.suffix != ".png":
            return theirs == ours
        # Many paint programs drop the stamp, but the files that use the picture still have it.
        users = found.references.users_of(found.path)
        if not users:
            return self.owner == "levels"
        return any(ours[0] in (content_of(user) or b"") for user in users)

    def _restyles(self, found: Found, others: list[Path], is_rerun: bool) -> bool:
        """The tileset command may give its levels another look, if every tile keeps its place."""
        stem = found.path.name.removesuffix(".tiles.png")
        for user in others:
            is_tileset = user.suffix[1:].lower() in TILESET_FORMATS
            if not is_rerun and (is_tileset or user.stem == stem):
                return False
        # Most levels reach the picture through the tileset file.
        beside = [each for each in found.named if each.suffix[1:].lower() in TILESET_FORMATS]
        levels = others + [user for each in beside for user in found.references.users_of(each)]
        if levels and _layout(found.data) != _layout(self):
            raise TakenError("tilesets.tiles_laid_out_otherwise", found.path, user=levels[0].name)
        return True


def _users(path: Path, found: Found) -> Iterator[Path]:
    """A level's untouched tileset file stands for the scenes that use it."""
    for user in found.references.users_of(path):
        if path.suffix == ".png" and user.name.endswith(_OWN_TILESET) and _is_untouched(user, content_of(user) or b""):
            yield from found.references.users_of(user)
        else:
            yield user


def _is_untouched(path: Path, data: bytes) -> bool:
    return bool(_layout(data)) if path.suffix == ".png" else is_untouched(path.name, data, _OWN_TILESET)


class _Layout(NamedTuple):
    size: int
    extrude: int
    columns: int
    drawn: list[bool]
    """For each tile, whether it shows anything."""


def _layout(png: bytes) -> _Layout | None:
    """How an atlas is cut into tiles, or None if no way of cutting it gives the art of its stamp."""
    if not (stamp := _STAMP.search(png)):
        return None
    try:
        pixels = np.asarray(open_picture(Asset("atlas", png)))
    except InputError:
        return None
    height, width = pixels.shape[:2]
    # Twelve columns, or the single row of a plain sheet.
    for pitch in {width // COLUMNS, height} - {0}:
        if width % pitch or height % pitch:
            continue
        pieces = pixels.reshape(-1, pitch, width // pitch, pitch, 4).swapaxes(1, 2).reshape(-1, pitch, pitch, 4)
        for extrude in range(min(_MOST_EXTRUDE, (pitch - 1) // 2) + 1):
            tiles = pieces[:, extrude : pitch - extrude, extrude : pitch - extrude]
            if stamp_of(tiles, width // pitch, extrude).encode() == stamp[0]:
                layout = _Layout(tiles.shape[1], extrude, width // pitch, [bool(tile[..., 3].any()) for tile in tiles])
                return layout if np.array_equal(extruded(tiles, extrude), pieces) else None
    return None

"""Whether to replace an atlas or a tileset file that exists already: levels point at it, and users edit it."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal, Self

import numpy as np

from mazeart.product.outputs.stamps import is_untouched, stamped, unstamped
from mazeart.product.outputs.unnamed import Found, TakenError, Unnamed, content_of
from mazeart.tilesets.atlas_stamps import PNG_SIZE, STAMP, SlicedAtlas, sliced_atlas
from mazeart.tilesets.engines.catalogue import TILESET_FORMATS

_OWN_TILESET = ".tiles.tres"

Owner = Literal["level", "levels", "earlier levels", "tileset"]
"""Whom a file is for: one level, all that share it, those that use a first edition, or the tileset command."""


class TileFile(Unnamed):
    owner: Owner

    @classmethod
    def owned_by(cls, owner: Owner, name: str, data: bytes) -> Self:
        file = cls(stamped(name, data, _OWN_TILESET) if name.endswith(_OWN_TILESET) else data)
        file.owner = owner
        return file

    def replaces(self, found: Found) -> bool:
        if self.owner == "earlier levels":
            if found.path.suffix != ".png" and not STAMP.search(found.data):
                raise TakenError("tilesets.shared_tiles_differ", found.path)
            return False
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
        ours = STAMP.findall(self)
        if found.path.suffix == ".png" and found.data[PNG_SIZE] != self[PNG_SIZE]:
            return False
        if (theirs := STAMP.findall(found.data)) or found.path.suffix != ".png":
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
        if levels and not _keeps_places(sliced_atlas(found.data), sliced_atlas(self)):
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
    return bool(sliced_atlas(data)) if path.suffix == ".png" else is_untouched(path.name, data, _OWN_TILESET)


def _keeps_places(old: SlicedAtlas | None, new: SlicedAtlas | None) -> bool:
    if not old or not new or old.cut[:4] != new.cut[:4]:
        return False
    if old.cut.ground:
        return old.cut.ground == new.cut.ground
    was_drawn, is_drawn = (atlas.tiles[: len(old.tiles), ..., 3].any(axis=(1, 2)) for atlas in (old, new))
    return np.array_equal(was_drawn, is_drawn)

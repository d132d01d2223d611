"""Saving a campaign over an earlier one. Its levels and their tileset are one job's files, though only one is named."""

from collections.abc import Collection, Mapping
from pathlib import Path

from mazeart.product.outputs.stamps import is_untouched
from mazeart.product.outputs.unnamed import Found, Saved, Saver, Unnamed
from mazeart.tilesets.atlas_stamps import STAMP
from mazeart.tilesets.sharing import TileFile


class CampaignTileset(Unnamed):
    """One that the user has edited goes on serving, as long as it is for the same art."""

    def replaces(self, found: Found) -> bool:
        is_edited = not is_untouched(found.path.name, found.data, self.role)
        return not (is_edited and STAMP.findall(found.data) == STAMP.findall(self)) and super().replaces(found)


class CampaignSaver(Saver):
    def save(self, files: Mapping[Path, bytes], named: Collection[Path]) -> Saved:
        """The atlas may be replaced if only this job's files use it."""
        own = [path for path, data in files.items() if not isinstance(data, TileFile)]
        return super().save(files, [*dict.fromkeys([*named, *own])])

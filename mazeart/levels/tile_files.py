"""The atlas and the tileset beside a level's files: who owns them, and when those already in a folder will serve."""

from collections.abc import Collection, Mapping
from pathlib import Path

from mazeart.core.assets import Asset
from mazeart.levels.options import TilemapRecipe
from mazeart.product.outputs.stamps import is_untouched, stamped
from mazeart.product.outputs.unnamed import Found, Saved, Saver, Unnamed
from mazeart.tilesets.atlas import Atlas
from mazeart.tilesets.atlas_stamps import STAMP
from mazeart.tilesets.engines.catalogue import TILESET_FORMATS
from mazeart.tilesets.sharing import Owner, TileFile


def tile_file(name: str, data: bytes, stem: str, owner: Owner, in_campaign: bool) -> bytes:
    if in_campaign and owner == "level" and name.rpartition(".")[2] in TILESET_FORMATS:
        role = name.removeprefix(stem)
        return CampaignTileset.of(stamped(name, data, role), role)
    return TileFile.owned_by(owner, name, data)


def basic_atlas(recipe: TilemapRecipe, stem: str) -> Atlas:
    """With the tiles that a tileset of the first edition has."""
    from mazeart.tilesets.arranging import basic_only

    tileset = basic_only(recipe.tiles(themed_floor=True))
    return Atlas(tileset, recipe.extrude, 2 * recipe.extrude, name=stem, shared=bool(recipe.tileset))


def can_use_first_edition(recipe: TilemapRecipe, path: Path, stem: str) -> bool:
    from mazeart.tilesets.first_edition import is_first_edition, serves_as

    if recipe.palette or not is_first_edition(path):
        return False
    is_built_in = not (isinstance(recipe.theme, Asset) or recipe.sets_floor or recipe.floor)
    theme = str(recipe.theme or recipe.default_theme) if is_built_in else None
    return serves_as(path.parent, basic_atlas(recipe, stem), recipe.atlas(), theme)


class CampaignTileset(Unnamed):
    """One that the user has edited goes on serving, as long as it is for the same art."""

    def replaces(self, found: Found) -> bool:
        is_edited = not is_untouched(found.path.name, found.data, self.role)
        return not (is_edited and STAMP.findall(found.data) == STAMP.findall(self)) and super().replaces(found)


class CampaignSaver(Saver):
    """A campaign's levels and their tileset are one job's files, though only one is named."""

    def save(self, files: Mapping[Path, bytes], named: Collection[Path]) -> Saved:
        """The atlas may be replaced if only this job's files use it."""
        own = [path for path, data in files.items() if not isinstance(data, TileFile)]
        return super().save(files, [*dict.fromkeys([*named, *own])])

"""From a recipe to a level or a campaign, and from that to its files."""

from collections.abc import Collection, Sequence
from copy import copy
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.core.reuse import reused
from mazeart.grids.base import Flags, Indices
from mazeart.levels.layers import TileLayers
from mazeart.levels.making import levels_of
from mazeart.levels.model import Level, LevelStats, Place
from mazeart.levels.options import TilemapRecipe
from mazeart.product.base import read_only, stem_of
from mazeart.product.option import RASTERS
from mazeart.product.outputs.unnamed import Saved, Saver, TakenError
from mazeart.tilesets.engines.catalogue import LEVEL_FORMATS
from mazeart.tilesets.picture import TileProduct
from mazeart.words import Phrase

if TYPE_CHECKING:
    from PIL.Image import Image

    from mazeart.levels.saved import SavedTilemap
    from mazeart.tilesets.mosaic import Mosaic
    from mazeart.tilesets.sharing import Owner
    from mazeart.tilesets.tileset import Tileset

# Measuring takes 15 bytes a tile. Any level that `--difficulty` can make is within this.
_MOST_MEASURED = 17_000_000


class TilemapProduct(TileProduct[TilemapRecipe]):
    _taken_stems: frozenset[str] = frozenset()
    _layers: TileLayers | None = None
    _first_edition_stems: frozenset[str] = frozenset()

    def __init__(self, recipe: TilemapRecipe, levels: Sequence[Level], is_campaign: bool, number: int = 1) -> None:
        """`number` is that of the first of the levels in their campaign."""
        self.recipe, self.level = recipe, levels[0]
        self._levels, self._is_campaign, self._number = levels, is_campaign, number

    @classmethod
    def make(cls, recipe: TilemapRecipe) -> Self:
        return cls(recipe, reused("levels", recipe.shaping, lambda: levels_of(recipe)), bool(recipe.levels))

    @classmethod
    def restore(cls, recipe: TilemapRecipe, saved: "SavedTilemap") -> Self:
        from mazeart.levels.saved import levels_from_json

        return cls(recipe, levels_from_json(saved), bool(saved.levels))

    def redrawn(self, recipe: TilemapRecipe) -> Self:
        return type(self)(recipe, self._levels, self._is_campaign, self._number)

    @property
    def levels(self) -> list[Self]:
        """Each level of a campaign, to look into or save alone. The other attributes are those of the first."""
        numbered = enumerate(self._levels, self._number)
        return [type(self)(self.recipe, [level], False, number) for number, level in numbered]

    @property
    def objects(self) -> list[dict[str, Any]]:
        """The `type` and `at` of each, and its `id`, `kind` and so on if it has them."""
        return [each.to_json() for each in self.level.objects]

    @property
    def pool(self) -> Flags:
        """By [row, column], whether a floor tile is under water or lava."""
        return read_only(self.level.wet)

    @property
    def room_uses(self) -> list[dict[str, Any]]:
        """The `role` and the `doorways` of each of the `rooms`, if they have roles."""
        return [{"role": role, "doorways": [*map(list, doorways)]} for role, doorways in self.level.room_uses]

    @property
    def tunnels(self) -> list[tuple[Place, Place]]:
        """In an arena, the tiles on opposite edges that lead to each other."""
        return list(self.level.tunnels)

    @property
    def stats(self) -> LevelStats:
        return self.level.stats

    @property
    def walls(self) -> Flags:
        """By [row, column], whether a tile is a wall. Like the other arrays, it is read-only."""
        return read_only(self.level.walls)

    @property
    def rooms(self) -> Indices:
        """Shape (n, 4): the column, row, width and height of each room's floor."""
        return read_only(self.level.rooms)

    @property
    def start(self) -> Place:
        """Column and row."""
        return self.level.start

    @property
    def goal(self) -> Place:
        return self.level.goal

    @property
    def solution(self) -> Indices:
        """Shape (n, 2): each column and row on a shortest walk from start to goal."""
        return read_only(self.level.solution)

    def image(self) -> "Image":
        self.recipe.check_extent(self.level.width, self.level.height, ["png"])
        return super().image()

    def notes(self) -> list[Phrase]:
        picture = self.recipe.shape
        # A saved level no longer has its picture.
        outline = self.recipe.outline() if isinstance(picture, Asset) and picture.data else None
        notes = [*(outline.notes if outline else ()), *self.recipe.art_notes(), *self._missing_pictures()]
        if self.recipe.walls is not None:
            from mazeart.levels.own_maps.levels import own_map_notes

            notes += own_map_notes(self.recipe, self.level)
        return notes

    def _missing_pictures(self) -> list[Phrase]:
        """Only edited JSON, or a sheet that leaves the theme's sprites no room, can lack one."""
        if not self._needs_sprites or not (self.loaded or self.recipe.sheet):
            return []
        tileset = self.recipe.tiles(whole=True)
        types = {each.object.type for level in self.levels for each in level.layers(tileset).sprites if not each.name}
        types |= {"pool" for level in self._levels if level.pool is not None and not tileset.pool}
        return [Phrase("levels.no_sprite", type=type) for type in sorted(types)]

    def structure(self) -> dict[str, Any]:
        if self._is_campaign:
            return {"levels": [level.structure() for level in self.levels]}
        level, walls = self.level, np.ascontiguousarray(self.walls).view(np.uint8)
        stats = level.stats._asdict() if level.walls.size <= _MOST_MEASURED else None
        keys: dict[str, Any] = {"start": self.start, "goal": self.goal, "stats": stats, "rooms": self.rooms}
        extras = {"room_uses": self.room_uses, "tunnels": self.tunnels}
        keys |= {name: value for name, value in extras.items() if value} | {"objects": self.objects, "walls": walls}
        if level.pool is not None:
            keys["pool"] = np.ascontiguousarray(level.pool).view(np.uint8)
        return keys | {"solution": self.solution}

    @property
    def _needs_sprites(self) -> bool:
        return any(level.needs_sprites for level in self._levels)

    def layers(self, tileset: "Tileset") -> TileLayers:
        """The last are kept, since outputs mostly have the same tiles."""
        if not self._layers or self._layers.tileset is not tileset:
            recipe, number = self.recipe, self._number
            seed = self.seed if number == 1 else f"{self.seed}/{number}"
            shown = recipe.solution, recipe.markers != "none"
            self._layers = TileLayers(self.level, tileset, seed, *shown, recipe.look.tiles.look, number)
        return self._layers

    def mosaic(self) -> "Mosaic":
        from mazeart.levels.picture import level_mosaic

        return level_mosaic(self.layers(self.recipe.tiles(whole=self._needs_sprites)))

    def _level_names(self, name: str) -> tuple[str, ...]:
        """Without their extension."""
        return tuple(f"{stem_of(name)}-{number:02}" for number in range(1, len(self._levels) + 1))

    def export(self, format: str, name: str) -> dict[str, bytes]:
        recipe = self.recipe
        for level in self._levels:
            recipe.check_extent(level.width, level.height, [format])
        if format in LEVEL_FORMATS:
            return self._engine_files(format, name)
        if self._is_campaign:
            names = [each + name[len(stem_of(name)) :] for each in self._level_names(name)]
            return {own: level.export(format, own)[own] for own, level in zip(names, self.levels, strict=True)}
        if format == "png":
            from mazeart.levels.png import level_png

            return {name: level_png(self.mosaic())}
        if format in RASTERS:
            return {name: self.picture_file(format)}
        from mazeart.levels.text import level_csv, level_text

        if format == "txt":
            return {name: level_text(self.level, recipe.markers == "letters", recipe.solution)}
        return {name: level_csv(self.level, recipe.solution)}

    def _engine_files(self, format: str, name: str) -> dict[str, bytes]:
        from mazeart.levels.engines import engine_files
        from mazeart.levels.tile_files import basic_atlas, tile_file

        recipe = self.recipe
        stem = recipe.tileset or self._free_stem(stem_of(name), format)
        is_old, shared = stem in self._first_edition_stems, bool(recipe.tileset) or self._is_campaign
        owner: Owner = "earlier levels" if is_old else "levels" if recipe.tileset else "level"
        atlas = basic_atlas(recipe, stem) if is_old else recipe.atlas(stem, shared)
        names = self._level_names(name) if self._is_campaign else ()
        layers = [replace(level.layers(atlas.tileset), names=names) for level in self.levels] if names else None
        files = engine_files(format, name, layers or [self.layers(atlas.tileset)], atlas) | atlas.files()
        return {
            key: data if key == name or stem_of(key) in names else tile_file(key, data, stem, owner, bool(names))
            for key, data in files.items()
        }

    def save_with(self, saver: Saver, paths: Collection[Path], by_default: bool = False) -> Saved:
        """A tileset of the first edition that must stay is used as it is: the level keeps to the tiles that it has."""
        if self._is_campaign:
            from mazeart.levels.tile_files import CampaignSaver

            saver = CampaignSaver(saver.inputs, saver.references)
        try:
            return super().save_with(saver, paths, by_default)
        except TakenError as error:
            from mazeart.levels.tile_files import can_use_first_edition

            taken, stem = error.path, self.recipe.tileset or error.path.name.rpartition(".tiles.")[0]
            if not stem or stem in self._first_edition_stems or not can_use_first_edition(self.recipe, taken, stem):
                raise
        if self._needs_sprites:
            raise InputError("levels.tileset_has_no_sprites", "tileset", file=str(taken), name=stem)
        other = copy(self)
        other._first_edition_stems = self._first_edition_stems | {stem}
        saved = other.save_with(saver, paths, by_default)
        code = "tilesets.first_edition_shared" if self.recipe.tileset else "tilesets.first_edition_own"
        saved.notes.append(Phrase(code, file=str(taken), name=stem))
        return saved

    def _free_stem(self, stem: str, format: str) -> str:
        """A Phaser game loads the atlas by its name, whatever the TMJ says, so that one is never numbered."""
        numbered = (f"{stem}.{number}" if number > 1 else stem for number in count(1))
        return next(each for each in numbered if format == "tmj" or each not in self._taken_stems)

    def avoiding(self, name: str) -> Self | None:
        stem, tiles, _ = name.rpartition(".tiles.")
        if self.recipe.tileset or not tiles or stem in self._taken_stems:
            return None
        other = copy(self)
        other._taken_stems = self._taken_stems | {stem}
        return other

    def terminal(self, is_screen: bool) -> str:
        """A campaign's levels have a blank line between them."""
        if is_screen and self.recipe.markers != "letters":
            from mazeart.levels.text import level_screen

            return "\n".join(level_screen(level, self.recipe.solution) for level in self._levels)
        return "\n".join(level.render("txt").decode() for level in self.levels)

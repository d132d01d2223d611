"""A game level."""

from collections.abc import Collection
from copy import copy
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from mazeart.core.assets import Asset
from mazeart.grids.base import Flags, Indices
from mazeart.levels.building import widened, with_cleared_rooms
from mazeart.levels.engines import level_files
from mazeart.levels.layers import TileLayers
from mazeart.levels.model import Level, Place
from mazeart.levels.options import TilemapRecipe
from mazeart.levels.text import level_csv, level_screen
from mazeart.mazes.generate.braid import braided
from mazeart.mazes.generate.chosen_ends import chosen_ends
from mazeart.mazes.generate.ends import farthest
from mazeart.mazes.generate.steps import generate
from mazeart.mazes.model import Maze
from mazeart.mazes.text import cell_tiles, field_text, wall_field
from mazeart.product.base import read_only, stem_of
from mazeart.product.option import RASTERS
from mazeart.product.outputs.unnamed import Saved, Saver, TakenError
from mazeart.tilesets.picture import TileProduct
from mazeart.words import Phrase

if TYPE_CHECKING:
    from PIL.Image import Image

    from mazeart.grids.masked import MaskedGrid
    from mazeart.grids.square import SquareGrid
    from mazeart.levels.saved import SavedTilemap
    from mazeart.tilesets.atlas import Atlas
    from mazeart.tilesets.mosaic import Mosaic
    from mazeart.tilesets.tileset import Tileset


class TilemapProduct(TileProduct[TilemapRecipe]):
    _taken_stems: frozenset[str] = frozenset()
    _layers: TileLayers | None = None
    _first_edition_stems: frozenset[str] = frozenset()

    def __init__(self, recipe: TilemapRecipe, level: Level) -> None:
        self.recipe, self.level = recipe, level

    @classmethod
    def make(cls, recipe: TilemapRecipe) -> Self:
        if recipe.walls is not None:
            from mazeart.levels.own_walls import level_between, level_of_walls

            rows, columns = recipe.walls.shape
            recipe.check_extent(columns + 2 * recipe.border, rows + 2 * recipe.border)
            if recipe.places_ends:
                return cls(recipe, level_between(recipe.walls, recipe.border, recipe.start, recipe.goal))
            return cls(recipe, level_of_walls(np.pad(recipe.walls, recipe.border, constant_values=True), recipe.ends))
        grid = recipe.grid()
        recipe.check_extent(*recipe.tiles_for(grid.width, grid.height))
        level = _with_rooms(recipe, grid) if recipe.rooms else _level_of(_dug(recipe, grid, recipe.braid))
        return cls(recipe, widened(level, recipe.corridor, recipe.border))

    @classmethod
    def restore(cls, recipe: TilemapRecipe, saved: "SavedTilemap") -> Self:
        from mazeart.levels.saved import level_from_json

        return cls(recipe, level_from_json(saved))

    def redrawn(self, recipe: TilemapRecipe) -> Self:
        return type(self)(recipe, self.level)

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
        return [*(outline.notes if outline else ()), *self.recipe.art_notes()]

    def structure(self) -> dict[str, Any]:
        walls = np.ascontiguousarray(self.walls).view(np.uint8)
        return {"start": self.start, "goal": self.goal, "rooms": self.rooms, "walls": walls, "solution": self.solution}

    def layers(self, tileset: "Tileset") -> TileLayers:
        """The last are kept, since outputs mostly have the same tiles."""
        if not self._layers or self._layers.tileset is not tileset:
            self._layers = TileLayers(
                self.level, tileset, self.seed, self.recipe.solution, self.recipe.markers != "none"
            )
        return self._layers

    def mosaic(self) -> "Mosaic":
        from mazeart.levels.picture import level_mosaic

        return level_mosaic(self.layers(self.recipe.tiles()))

    def export(self, format: str, name: str) -> dict[str, bytes]:
        recipe = self.recipe
        recipe.check_extent(self.level.width, self.level.height, [format])
        if format in RASTERS:
            return {name: self.picture_file(format)}
        if format == "txt":
            return {name: field_text(self.level.walls)}
        if format == "csv":
            return {name: level_csv(self.level, recipe.solution)}
        return self._engine_files(format, name)

    def _engine_files(self, format: str, name: str) -> dict[str, bytes]:
        from mazeart.tilesets.sharing import Owner, TileFile

        recipe = self.recipe
        stem = recipe.tileset or self._free_stem(stem_of(name), format)
        is_old = stem in self._first_edition_stems
        owner: Owner = "earlier levels" if is_old else "levels" if recipe.tileset else "level"
        atlas = self._basic_atlas(stem) if is_old else recipe.atlas(stem, shared=bool(recipe.tileset))
        files = level_files(format, name, self.layers(atlas.tileset), atlas) | atlas.files()
        return {key: data if key == name else TileFile.owned_by(owner, key, data) for key, data in files.items()}

    def _basic_atlas(self, stem: str) -> "Atlas":
        from mazeart.tilesets.arranging import basic_only
        from mazeart.tilesets.atlas import Atlas

        recipe = self.recipe
        tileset = basic_only(recipe.tiles(themed_floor=True))
        return Atlas(tileset, recipe.extrude, 2 * recipe.extrude, name=stem, shared=bool(recipe.tileset))

    def save_with(self, saver: Saver, paths: Collection[Path], by_default: bool = False) -> Saved:
        """A tileset of the first edition that must stay is used as it is: the level keeps to the tiles that it has."""
        try:
            return super().save_with(saver, paths, by_default)
        except TakenError as error:
            taken, stem = error.path, self.recipe.tileset or error.path.name.rpartition(".tiles.")[0]
            if not stem or stem in self._first_edition_stems or not self._can_use_first_edition(taken, stem):
                raise
        other = copy(self)
        other._first_edition_stems = self._first_edition_stems | {stem}
        saved = other.save_with(saver, paths, by_default)
        code = "tilesets.first_edition_shared" if self.recipe.tileset else "tilesets.first_edition_own"
        saved.notes.append(Phrase(code, file=str(taken), name=stem))
        return saved

    def _can_use_first_edition(self, path: Path, stem: str) -> bool:
        from mazeart.tilesets.first_edition import is_first_edition, serves_as

        recipe = self.recipe
        if recipe.palette or not is_first_edition(path):
            return False
        is_built_in = not (isinstance(recipe.theme, Asset) or recipe.sets_floor or recipe.floor)
        theme = str(recipe.theme or recipe.default_theme) if is_built_in else None
        return serves_as(path.parent, self._basic_atlas(stem), recipe.atlas(), theme)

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
        return level_screen(self.level, self.recipe.solution) if is_screen else super().terminal(is_screen)


def _dug(recipe: TilemapRecipe, grid: "SquareGrid | MaskedGrid", braid: float) -> Maze:
    options: dict[str, Any] = {name: getattr(recipe, name) for name in ("algorithm", "ends", "difficulty")}
    return generate(grid, recipe.seed, braid=braid, between=chosen_ends(grid, recipe.start, recipe.goal), **options)


def _level_of(maze: Maze) -> Level:
    """The outer wall stays closed, so that no player walks off the map."""
    start, goal = cell_tiles(maze, np.array([maze.start, maze.goal], np.int32)).tolist()
    return Level(wall_field(maze, gaps=False), tuple(start), tuple(goal))


def _with_rooms(recipe: TilemapRecipe, grid: "SquareGrid | MaskedGrid") -> Level:
    from mazeart.levels.rooms import place_rooms, tuned_around_rooms, with_rooms

    cells = grid.cell_numbers()
    boxes = place_rooms(cells, recipe.rooms, recipe.seed)
    # Loops come last, because making rooms would close some of them.
    maze = with_rooms(_dug(recipe, grid, 0.0), cells, boxes, recipe.seed)
    if recipe.braid:
        maze = braided(maze, recipe.braid, recipe.seed)
    if recipe.ends == "farthest":
        maze = replace(maze, **farthest(maze)._asdict())
    if recipe.difficulty:
        maze = tuned_around_rooms(maze, cells, boxes, recipe.difficulty, recipe.seed)
    return with_cleared_rooms(_level_of(maze), boxes)

"""From the user's own map to a level."""

from dataclasses import replace

import numpy as np

from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.kernels.rng import Rng
from mazeart.levels.contents.ground import Ground
from mazeart.levels.contents.locks import locks_in
from mazeart.levels.contents.stocking import stocked
from mazeart.levels.model import Level
from mazeart.levels.options import TilemapRecipe
from mazeart.levels.own_maps.ends import level_between, level_of_walls
from mazeart.levels.own_maps.option import OwnMap
from mazeart.levels.request import LevelRequest
from mazeart.levels.solving import check_reach, steps_from
from mazeart.levels.text import OBJECTS, POOL
from mazeart.mazes.places import Position
from mazeart.words import Phrase


def own_map(recipe: TilemapRecipe) -> OwnMap:
    if isinstance(recipe.walls, Asset):
        from mazeart.levels.own_maps.picture import map_of_picture

        return map_of_picture(recipe.walls, recipe.map_tile)
    assert isinstance(recipe.walls, OwnMap)
    return recipe.walls


def _marked(own: OwnMap, letter: str) -> Position | None:
    places = [Position(column, row) for row, column in np.argwhere(own.letters == ord(letter)).tolist()]
    if len(places) > 1:
        raise InputError(
            "levels.several_ends", "walls", letter=letter, count=len(places), places=[*map(str, places[:2])]
        )
    return places[0] if places else None


def own_level(recipe: TilemapRecipe, request: LevelRequest) -> Level:
    """`--start`, `--goal` and `--ends` take the place of the map's own S and G."""
    own, border = own_map(recipe), recipe.border
    rows, columns = own.letters.shape
    recipe.check_extent(columns + 2 * border, rows + 2 * border)
    letters = np.pad(own.letters, border, constant_values=ord("#"))
    walls, pool = letters == ord("#"), letters == ord(POOL)
    places = np.argwhere(np.isin(letters, [*map(ord, OBJECTS)])).tolist()
    objects = tuple(OBJECTS[chr(letters[row, column])]._replace(at=(column, row)) for row, column in places)
    level = Level(walls, (0, 0), (0, 0), objects=objects, pool=pool if pool.any() else None)

    start, goal = (
        (None, None) if recipe.given("ends") else (recipe.start or _marked(own, "S"), recipe.goal or _marked(own, "G"))
    )
    if start or goal:
        inner = level.blocked[border : border + rows, border : border + columns]
        try:
            ends = level_between(inner, border, start, goal)
        except InputError as error:
            if recipe.places_ends or error.code != "mazes.ends_not_joined":
                raise
            raise InputError(
                "levels.marks_not_joined", "walls", places=[str(end) for end in (start, goal) if end]
            ) from None
    else:
        ends = level_of_walls(level.blocked, recipe.ends)
    level = replace(level, start=ends.start, goal=ends.goal)
    if objects:
        check_reach(level, lambda _: None)
    return _with_contents(level, request) if request.keys or request.enemies or request.treasure else level


def _with_contents(level: Level, request: LevelRequest) -> Level:
    if any(each.type in ("key", "door") and each.id for each in level.objects):
        raise InputError("levels.map_has_locks", "walls")
    ground = Ground(level.blocked, level.start, level.goal)
    ground.keep_clear(each.at for each in level.objects)
    if request.keys:
        rng = Rng(request.seed, "locks")
        for key, door in locks_in(level.walls, level.start, level.goal, request.keys, rng, ground.states > 0):
            ground.lock(key, door)
    return replace(level, objects=level.objects + stocked(ground, request))


def own_map_notes(recipe: TilemapRecipe, level: Level) -> list[Phrase]:
    own = own_map(recipe)
    rows, columns = own.letters.shape
    ends = {
        name: str(Position(*(along - recipe.border for along in getattr(level, name)))) for name in ("start", "goal")
    }
    walls = int((own.letters == ord("#")).sum())
    notes = [*own.notes, Phrase("levels.read_map", columns=columns, rows=rows, walls=walls, **ends)]
    if lost := int((~level.walls & (steps_from(level.walls, [level.start]) < 0)).sum()):
        notes.append(Phrase("levels.floor_cut_off", count=lost))
    return notes

"""From the user's own map to a level."""

from dataclasses import replace

import numpy as np

from mazeart.core import limits
from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.grids.base import Flags
from mazeart.kernels.rng import Rng
from mazeart.levels.contents.ground import FREE, Ground
from mazeart.levels.contents.locks import locks_in
from mazeart.levels.contents.stocking import stocked
from mazeart.levels.model import Level, Place
from mazeart.levels.options import TilemapRecipe
from mazeart.levels.own_maps.ends import OwnFloor
from mazeart.levels.own_maps.option import OwnMap
from mazeart.levels.request import LevelRequest, NoRoomError
from mazeart.levels.solving import check_reach, steps_from
from mazeart.levels.text import OBJECTS, POOL
from mazeart.mazes.places import Position
from mazeart.words import Phrase


def own_level(recipe: TilemapRecipe, request: LevelRequest) -> Level:
    own, border = _own_map(recipe), recipe.border
    rows, columns = own.letters.shape
    recipe.check_extent(columns + 2 * border, rows + 2 * border)
    letters = np.pad(own.letters, border, constant_values=ord("#"))
    walls, pool, is_object = letters == ord("#"), letters == ord(POOL), np.isin(letters, [*map(ord, OBJECTS)])
    if is_object.any():
        limits.FURNISHED_TILES.check(letters.size, "levels.too_large_for_objects", "walls")
    places = np.argwhere(is_object).tolist()
    objects = tuple(OBJECTS[chr(letters[row, column])]._replace(at=(column, row)) for row, column in places)
    level = Level(walls, (0, 0), (0, 0), objects=objects, pool=pool if pool.any() else None)

    ends = _ends(recipe, own, level.blocked[border : border + rows, border : border + columns])
    start, goal = ((column + border, row + border) for column, row in ends)
    level = replace(level, start=start, goal=goal)
    if objects:
        check_reach(level)
    return _with_contents(level, request) if request.keys or request.enemies or request.treasure else level


def own_map_notes(recipe: TilemapRecipe, level: Level) -> list[Phrase]:
    own = _own_map(recipe)
    (rows, columns), walls = own.letters.shape, int((own.letters == ord("#")).sum())
    start, goal = (str(Position(x - recipe.border, y - recipe.border)) for x, y in (level.start, level.goal))
    notes = [*own.notes, Phrase("levels.read_map", columns=columns, rows=rows, walls=walls, start=start, goal=goal)]
    if lost := int((~level.walls & (steps_from(level.walls, [level.start]) < 0)).sum()):
        notes.append(Phrase("levels.floor_cut_off", count=lost))
    return notes


def _own_map(recipe: TilemapRecipe) -> OwnMap:
    if isinstance(recipe.walls, Asset):
        from mazeart.levels.own_maps.picture import map_of_picture

        return map_of_picture(recipe.walls, recipe.map_tile)
    assert isinstance(recipe.walls, OwnMap)
    return recipe.walls


def _ends(recipe: TilemapRecipe, own: OwnMap, blocked: Flags) -> list[Place]:
    """`--start`, `--goal` and `--ends` take the place of the map's own S and G."""
    floor = OwnFloor(blocked)
    if recipe.given("ends"):
        return floor.usual_ends(recipe.ends)
    start, goal = recipe.start or _marked(own, "S"), recipe.goal or _marked(own, "G")
    try:
        return floor.asked_ends(start, goal) if start or goal else floor.usual_ends(recipe.ends)
    except InputError as error:
        if recipe.places_ends or error.code != "mazes.ends_not_joined":
            raise
    raise InputError("levels.marks_not_joined", "walls", places=[str(end) for end in (start, goal) if end])


def _marked(own: OwnMap, letter: str) -> Position | None:
    found = np.argwhere(own.letters == ord(letter))
    places = [Position(column, row) for row, column in found[:2].tolist()]
    if len(found) > 1:
        raise InputError("levels.several_ends", "walls", letter=letter, count=len(found), places=[*map(str, places)])
    return places[0] if places else None


def _with_contents(level: Level, request: LevelRequest) -> Level:
    if level.locks:
        raise InputError("levels.map_has_locks", "walls")
    ground = Ground(level.blocked, level.start, level.goal)
    ground.keep_clear(each.at for each in level.objects)
    if request.keys:
        # Locks are placed by the walls alone, so that no key is skipped in a game that lets a pool be crossed.
        taken, rng = (
            (ground.states != FREE) | (steps_from(level.blocked, [level.start]) < 0),
            Rng(request.seed, "locks"),
        )
        for key, door in locks_in(level.walls, level.start, level.goal, request.keys, rng, taken):
            ground.lock(key, door)
        try:
            check_reach(replace(level, objects=(*level.objects, *ground.objects)))
        except InputError:
            raise NoRoomError("keys", request.keys - 1) from None
    return replace(level, objects=level.objects + stocked(ground, request))

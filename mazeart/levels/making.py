"""From a recipe to its levels."""

from importlib import import_module

from mazeart.core.errors import InputError
from mazeart.levels.collector import without_collection
from mazeart.levels.model import Level
from mazeart.levels.options import TilemapRecipe
from mazeart.levels.request import LevelRequest, NoRoomError
from mazeart.words import OptionName

_LEFT_TO_THE_LAYOUT = ("braid", "rooms", "ends", "start", "goal", "keys", "enemies", "treasure")


@without_collection()
def levels_of(recipe: TilemapRecipe) -> list[Level]:
    try:
        return _levels(recipe)
    except NoRoomError as error:
        option, most = error.option, _most_that_fit(recipe, error)
    least = 2 if option == "rooms" else 1
    code = "levels.too_many" if most >= least else "levels.no_room"
    if recipe.walls is not None:
        code = "levels.too_many_in_own_map" if most else "levels.no_room_in_own_map"
    values = {"asked": OptionName(option, str(getattr(recipe, option))), "name": OptionName(option)}
    raise InputError(code, option, fewer=OptionName(option, str(most)), most=most, **values)


def _most_that_fit(recipe: TilemapRecipe, error: NoRoomError) -> int:
    """Each number is tried, since asking for fewer may dig another level."""
    most = error.most
    while most > 0:
        try:
            _levels(recipe.model_copy(update={error.option: most}))
            break
        except NoRoomError as again:
            if again.option != error.option:
                break
            most = min(again.most, most - 1)
    return most


def _levels(recipe: TilemapRecipe) -> list[Level]:
    if recipe.walls is not None:
        from mazeart.levels.own_maps.levels import own_level

        return [own_level(recipe, _request_for(recipe, recipe.seed, None))]
    lay_out = import_module(f"mazeart.levels.layouts.{recipe.layout}").lay_out
    if not recipe.levels:
        return [lay_out(_request_for(recipe, recipe.seed, recipe.difficulty_of(1)))]
    from mazeart.levels.campaign import campaign

    def attempt(number: int, turn: int) -> Level:
        level: Level = lay_out(_request_for(recipe, f"{recipe.seed}/{number}/{turn}", recipe.difficulty_of(number)))
        return level

    return campaign(recipe.levels, attempt)


def _request_for(recipe: TilemapRecipe, seed: int | str, difficulty: float | None) -> LevelRequest:
    grid = recipe.grid(difficulty)
    recipe.check_extent(*recipe.tiles_for(grid.width, grid.height))
    asked = {name: getattr(recipe, name) if recipe.given(name) else None for name in _LEFT_TO_THE_LAYOUT}
    # A maze that has an algorithm of its own rises by its size alone.
    graded = None if recipe.given("algorithm") else difficulty
    return LevelRequest(grid, seed, recipe.spacing, recipe.algorithm, graded, **asked)

"""From a recipe and its game to the board's plan and its picture."""

from typing import TYPE_CHECKING

from mazeart.boards.game.track import Track
from mazeart.boards.layout.catalogue import GRID
from mazeart.boards.options import BoardRecipe
from mazeart.boards.page_spec import page_spec, sized_by
from mazeart.boards.plan.model import Plan
from mazeart.boards.plan.page import PageSpec
from mazeart.boards.plan.plan import plan_board, plan_from_saved
from mazeart.boards.setup import Game
from mazeart.boards.terrain.values import is_shape
from mazeart.boards.to_json import PlacedBoard
from mazeart.drawing.scene import Page

if TYPE_CHECKING:
    from mazeart.boards.terrain.model import Terrain


def planned(recipe: BoardRecipe, game: Game, saved: PlacedBoard | None, title: str, rules_line: str) -> Plan:
    with sized_by(recipe):
        return _plan(recipe, game, saved, page_spec(recipe, title, rules_line))


def _plan(recipe: BoardRecipe, game: Game, saved: PlacedBoard | None, spec: PageSpec) -> Plan:
    if recipe.layout == GRID:
        from mazeart.boards.grid.plan import plan_grid

        return plan_grid(recipe, game.track, spec, saved)
    if saved:
        return plan_from_saved(game.track, spec, saved.layout, saved.paper, _terrain(recipe, saved=True))
    return plan_board(
        game.track,
        spec,
        layout=recipe.layout,
        seed=recipe.seed,
        straightness=recipe.straightness,
        route=game.route,
        terrain=_terrain(recipe),
    )


def _terrain(recipe: BoardRecipe, saved: bool = False) -> "Terrain | None":
    if not (recipe.route or recipe.map):
        return None
    from mazeart.boards.terrain.model import read_terrain

    return read_terrain(recipe.route, recipe.map, saved)


def drawn(recipe: BoardRecipe, track: Track, plan: Plan, title: str, rules_line: str) -> Page:
    if recipe.layout == GRID:
        from mazeart.boards.grid.draw import draw_grid

        return draw_grid(recipe, track, plan, title, rules_line)
    from mazeart.boards.draw.page import draw_board

    return draw_board(
        track,
        plan,
        recipe.look,
        title=title,
        rules_line=rules_line,
        seed=recipe.seed,
        map=recipe.map,
        is_ring=is_shape(recipe.route),
    )

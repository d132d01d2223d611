"""From a recipe and its game to the board's plan and its picture."""

from typing import TYPE_CHECKING

from mazeart.boards.game.track import Track
from mazeart.boards.layout.catalogue import GRID
from mazeart.boards.options import BoardRecipe
from mazeart.boards.plan.model import Plan
from mazeart.boards.plan.page import PageSpec
from mazeart.boards.plan.plan import plan_board, plan_from_saved
from mazeart.boards.setup import Game
from mazeart.boards.terrain.values import shape_of
from mazeart.boards.to_json import PlacedBoard
from mazeart.core.errors import InputError
from mazeart.drawing.printing.makers import GAMECRAFTER
from mazeart.drawing.scene import Page
from mazeart.words import OptionName

if TYPE_CHECKING:
    from mazeart.boards.terrain.model import Terrain


def planned(recipe: BoardRecipe, game: Game, saved: PlacedBoard | None, title: str, rules_line: str) -> Plan:
    """Where another option sets the page's size, a refusal names that option and not --paper."""
    name = "sheets" if recipe.sheets else "board_size" if recipe.printer == GAMECRAFTER else None
    try:
        return _plan(recipe, game, saved, _page_spec(recipe, title, rules_line))
    except InputError as error:
        if not name or error.option != "paper":
            raise
        facts = {"paper": error.values["paper"], "enough": error.values["enough"], "name": OptionName(name)}
        code = "printing.words_need_more_page" if "square" in error.values else "printing.board_needs_more_page"
        raise InputError(code, name, square=error.values.get("square"), **facts) from None


def _page_spec(recipe: BoardRecipe, title: str, rules_line: str) -> PageSpec:
    in_book = recipe.printer == "kdp"
    return PageSpec(
        press=recipe.press,
        paper=recipe.wants_paper,
        landscape=bool(recipe.wants_landscape) if in_book else recipe.wants_landscape,
        split=recipe.split,
        title=title,
        rules_line=rules_line,
        lettered=recipe.lettered,
        ladders=recipe.look.board.jumps == "ladders",
        typeface=recipe.look.text.font,
        title_face=recipe.look.text.title_face,
        rules_face=recipe.look.text.instruction_face,
    )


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
        on_floor=game.floor_road,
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
        map_file=recipe.map,
        shape=shape_of(recipe.route),
    )

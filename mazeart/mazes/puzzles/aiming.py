"""Making a puzzle with a rule, to a measured effort if one is asked for."""

from mazeart.core import limits
from mazeart.core.errors import InputError
from mazeart.grids.base import Grid
from mazeart.mazes.generate.ends import Ends
from mazeart.mazes.model import Maze
from mazeart.mazes.options import MazeRecipe
from mazeart.mazes.puzzles.kinds import puzzle_kind
from mazeart.mazes.puzzles.request import PuzzleCast, PuzzleRequest
from mazeart.words import OptionName

# These dig a maze and search it. The passages of the other kinds follow from their labels or their picture.
_SEARCHED = ("keys", "collect", "avoid", "which")
_ATTEMPTS, _NEAR_ENOUGH, _GREATEST_CORRECTION = 6, 0.15, 3.0
# At the top level only luck is left. Unless there are loops, it lifts no effort from below this share of the aim.
_TOP_LEVEL, _WITHIN_REACH = 5, 0.6
_LOOPED = ("collect", "avoid")
# Wrong turns too few to notice.
_NOISE = 0.05
_USUAL_CAST = PuzzleCast()


def ruled_maze(recipe: MazeRecipe, grid: Grid, ends: Ends, cast: PuzzleCast = _USUAL_CAST) -> Maze:
    """Loops and side ways change the effort of what was dug, so each attempt corrects the aim of the last."""
    name = recipe.puzzle_name
    assert name
    if name in _SEARCHED:
        limits.SEARCHED_CELLS.check(grid.cell_count, "puzzles.too_big", name, name=OptionName(name))
    kind = puzzle_kind(name)
    request = PuzzleRequest(recipe, grid, ends, cast)
    best = last = kind.make(request)
    if not (wanted := recipe.effort) or name not in _SEARCHED:
        return best
    aim = wanted
    for attempt in range(1, _ATTEMPTS):
        if abs(best.stats.effort - wanted) <= _NEAR_ENOUGH * wanted + _NOISE:
            break
        is_out_of_reach = request.digging_level >= _TOP_LEVEL and best.stats.effort < _WITHIN_REACH * wanted
        if is_out_of_reach and name not in _LOOPED:
            break
        aim *= min((wanted + _NOISE) / (last.stats.effort + _NOISE), _GREATEST_CORRECTION)
        options = recipe.model_copy(update={"effort": aim, "seed": f"{recipe.seed}/effort/{attempt}"})
        request = request._replace(options=options)
        try:
            last = kind.make(request)
        except InputError:
            break
        best = min(best, last, key=lambda maze: abs(maze.stats.effort - wanted))
    return best

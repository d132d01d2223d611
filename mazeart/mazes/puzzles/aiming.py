"""Making a puzzle with a rule, to a measured effort if one is asked for."""

from mazeart.core.errors import InputError
from mazeart.grids.base import Grid
from mazeart.mazes.generate.ends import Ends
from mazeart.mazes.model import Maze
from mazeart.mazes.options import MazeRecipe
from mazeart.mazes.puzzles.kinds import puzzle_kind
from mazeart.mazes.puzzles.request import PuzzleCast, PuzzleRequest

# The passages of the other kinds follow from their labels or their picture.
_AIMED = ("keys", "collect", "avoid", "which")
_ATTEMPTS, _NEAR_ENOUGH, _GREATEST_CORRECTION = 6, 0.15, 3.0
# Wrong turns too few to notice.
_NOISE = 0.05
_USUAL_CAST = PuzzleCast()


def ruled_maze(recipe: MazeRecipe, grid: Grid, ends: Ends, cast: PuzzleCast = _USUAL_CAST) -> Maze:
    """Loops and side ways change the effort of what was dug, so each attempt corrects the aim of the last."""
    assert recipe.puzzle_name
    kind = puzzle_kind(recipe.puzzle_name)
    best = last = kind.make(PuzzleRequest(recipe, grid, ends, cast))
    if not (wanted := recipe.effort) or recipe.puzzle_name not in _AIMED:
        return best
    aim = wanted
    for attempt in range(1, _ATTEMPTS):
        if abs(best.stats.effort - wanted) <= _NEAR_ENOUGH * wanted + _NOISE:
            break
        aim *= min((wanted + _NOISE) / (last.stats.effort + _NOISE), _GREATEST_CORRECTION)
        options = recipe.model_copy(update={"effort": aim, "seed": f"{recipe.seed}/effort/{attempt}"})
        try:
            last = kind.make(PuzzleRequest(options, grid, ends, cast))
        except InputError:
            break
        best = min(best, last, key=lambda maze: abs(maze.stats.effort - wanted))
    return best

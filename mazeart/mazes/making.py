"""From a recipe to its grid and its puzzle, and what the user should know of the result."""

import math
from typing import TYPE_CHECKING, NamedTuple

from mazeart.core import limits
from mazeart.core.errors import InputError
from mazeart.core.reuse import reused
from mazeart.core.units import Size
from mazeart.grids.base import Grid
from mazeart.grids.catalogue import build_grid, count_cells, fit_grid, narrowest_door
from mazeart.kernels.rng import Rng
from mazeart.mazes.ages import AGES
from mazeart.mazes.generate.ends import Ends, placed_ends
from mazeart.mazes.generate.steps import generate
from mazeart.mazes.model import Maze
from mazeart.mazes.options import MazeRecipe
from mazeart.product.lists import refuse_a_file_as_word
from mazeart.words import Phrase

if TYPE_CHECKING:
    from mazeart.grids.outlines import Outline
    from mazeart.mazes.illustrated.model import Illustration

# Along an outline, asking for wider doors than this would leave too few.
_WIDE_DOOR = 0.6
_NOTICEABLE_MISS = 0.15


class Puzzle(NamedTuple):
    maze: Maze
    letters: dict[int, str]
    illustration: "Illustration | None" = None

    def is_from(self, recipe: MazeRecipe) -> bool:
        """Whether it is the sort of puzzle that this recipe makes."""
        rule = self.maze.rule
        return (recipe.illustrated, recipe.puzzle_name) == (bool(self.illustration), rule and rule.kind)


def make_grid(name: str, size: Size | None, across: float | None, seed: int | str, outline: "Outline | None") -> Grid:
    """The grid of this size, or else the outline so many corridors wide."""
    if size:
        return build_grid(name, size, seed, outline)
    assert across and outline
    if across < outline.least_across:
        least = math.ceil(outline.least_across)
        raise InputError("product.too_few_across", "across", subject=outline.subject, least=least)
    box = Size(math.ceil(across), math.ceil(across / outline.aspect))
    limits.MESH_CELLS.check(count_cells(name, box, shaped=True), "grids.too_many_across", "across")
    return fit_grid(name, across, math.inf, seed, outline)


def make_puzzle(recipe: MazeRecipe, grid: Grid) -> Puzzle:
    """`grid` is the recipe's, at some size."""
    return reused("maze", lambda: (recipe.shaping(), grid.extent, grid.cell_count), lambda: _dug(recipe, grid))


def _dug(recipe: MazeRecipe, grid: Grid) -> Puzzle:
    if recipe.word:
        limits.LETTERED_CELLS.check(grid.cell_count, "product.too_big_for_word", "word")
    # In a shape, a first maze needs every door for its few cells, and keeps its own way off the narrow ones.
    if recipe.age and grid.rows is None and grid.link_count and not (grid.shaped and AGES[recipe.age].choices):
        from mazeart.grids.cutting import without_narrow_doors

        grid = without_narrow_doors(grid, min(narrowest_door(grid.name) - 0.01, _WIDE_DOOR))
    between = _asked_ends(recipe, grid)
    if recipe.puzzle_name:
        from mazeart.mazes.puzzles.aiming import ruled_maze

        ends = between or placed_ends(grid, recipe.ends, Rng(recipe.seed, "ends"))
        maze = ruled_maze(recipe, grid, ends)
    elif recipe.passages is None:
        options = {name: getattr(recipe, name) for name in ("algorithm", "ends", "braid", "weave", "effort")}
        level, choices = (
            (AGES[recipe.age].level, AGES[recipe.age].choices) if recipe.age else (recipe.difficulty, range(0))
        )
        maze = generate(grid, recipe.seed, difficulty=level, choices=choices, between=between, **options)
    else:
        from mazeart.mazes.own_passages import maze_of_passages

        maze = maze_of_passages(grid, recipe.passages, recipe.ends, recipe.seed, between)
    return with_word(recipe, maze)


def _asked_ends(recipe: MazeRecipe, grid: Grid) -> Ends | None:
    """None leaves them to --ends."""
    start, goal = recipe.start, recipe.goal
    if not (recipe.places_ends or recipe.given("ends")):
        if recipe.which:
            # From the middle of a side, the heroes' ways have more room than from a corner.
            goal = "bottom"
        elif recipe.text and (outline := recipe.outline()) and outline.end_letters:
            from mazeart.drawing.text.direction import runs_backwards
            from mazeart.mazes.generate.chosen_ends import ends_in_letters

            first, last = outline.end_letters
            return ends_in_letters(grid, first, last, runs_backwards(recipe.text))
        elif recipe.age and recipe.young:
            # A page has most room for large icons above and below.
            start = "top-left"
    if not (start or goal):
        return None
    from mazeart.mazes.generate.chosen_ends import chosen_ends

    return chosen_ends(grid, start, goal)


def effort_notes(recipe: MazeRecipe, maze: Maze) -> list[Phrase]:
    if recipe.effort and abs(maze.stats.effort - recipe.effort) > _NOTICEABLE_MISS * max(recipe.effort, 1):
        return [Phrase("rising.effort_missed", effort=maze.stats.effort, asked=recipe.effort)]
    return []


def age_notes(recipe: MazeRecipe, maze: Maze) -> list[Phrase]:
    """Says so where the grid had no first maze in it. Letters never have: their strokes are dead ends that bend."""
    if maze.rule or recipe.text or not (recipe.age and (choices := AGES[recipe.age].choices)):
        return []
    from mazeart.mazes.generate.first_mazes import is_first_maze

    missed = Phrase("mazes.no_first_maze", age=recipe.age, least=choices[0], most=choices[-1])
    return [] if is_first_maze(maze, choices) else [missed]


def puzzle_notes(recipe: MazeRecipe, cell: float) -> tuple[Phrase, ...]:
    """`cell` is the one that was chosen for the user."""
    if recipe.puzzle_name != "reveal":
        return ()
    from mazeart.mazes.puzzles import reveal

    return tuple(reveal.notes(recipe, math.inf if recipe.cell else cell))


def with_word(recipe: MazeRecipe, maze: Maze) -> Puzzle:
    if not recipe.word:
        return Puzzle(maze, {})
    from mazeart.mazes.puzzles.word import lay_word

    refuse_a_file_as_word(recipe.word)
    return Puzzle(maze, lay_word(maze, recipe.word, recipe.seed))

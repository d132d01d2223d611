"""A book's illustrated puzzle: the stage that it gets, and laying it out there."""

from math import sqrt

from mazeart.core.errors import InputError
from mazeart.core.units import Box, parse_paper
from mazeart.mazes.draw.styles.road import ROAD_SHARE
from mazeart.mazes.illustrated.composing import age_for, composed
from mazeart.mazes.illustrated.model import Stage
from mazeart.mazes.illustrated.puzzles import is_ample
from mazeart.mazes.making import Puzzle, with_word
from mazeart.mazes.options import MazeRecipe
from mazeart.words import Phrase

# Roads on the ground: along its shorter side, and in all. Fewer leave no maze worth solving.
_LEAST_ACROSS, _LEAST_CELLS = 4.2, 30
_NOTICEABLE = 1.08


def staged(recipe: MazeRecipe, box: Box, is_dealt: bool) -> tuple[MazeRecipe, Puzzle, tuple[Phrase, ...]]:
    """The recipe with its stage. A box too small for the age gets a larger stage, which is drawn smaller.

    A scene that was dealt, and not asked for, gives way to walls if it cannot hold its kind of puzzle.
    """
    age, floor = age_for(recipe), Stage(box.width, box.height).floor
    cell = (max(age.corridor, recipe.letter_cell) + age.wall) / ROAD_SHARE
    needs = _LEAST_ACROSS / min(floor.width, floor.height), sqrt(_LEAST_CELLS / (floor.width * floor.height))
    growth = 1 if recipe.size or recipe.cell or recipe.is_lettered else max(1, cell * max(needs))
    recipe = recipe.model_copy(update={"stage": parse_paper(f"{growth * box.width:.2f}x{growth * box.height:.2f}mm")})
    may_move = is_dealt and recipe.puzzle_name and recipe.scene != "walls"
    try:
        maze, illustration, notes = composed(recipe)
    except InputError as error:
        if may_move:
            return staged(recipe.model_copy(update={"scene": "walls"}), box, False)
        if error.code == "stories.too_few_cells" and recipe.cell and not recipe.size:
            raise InputError("books.cell_too_wide_for_scene", "cell") from None
        raise
    if may_move and not is_ample(maze):
        return staged(recipe.model_copy(update={"scene": "walls"}), box, False)
    if growth > _NOTICEABLE:
        # The scene's own notes are in the stage's millimetres, not the page's.
        narrower = Phrase("books.narrower_than_age", age=recipe.age, mm=age.corridor / growth, usual=age.corridor)
        notes = [narrower] if recipe.age else []
    return recipe, with_word(recipe, maze)._replace(illustration=illustration), tuple(notes)

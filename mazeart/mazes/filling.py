"""How many cells a maze gets when it is to fill a box."""

import math
from typing import TYPE_CHECKING, Any, NamedTuple

from mazeart.core.units import Box
from mazeart.grids.catalogue import fit_size, fit_width, narrowest_door
from mazeart.mazes.ages import AGES, corridor_share
from mazeart.mazes.catalogue import at_level, corridor_for
from mazeart.mazes.options import MazeRecipe
from mazeart.mazes.puzzles.kinds import puzzle_kind
from mazeart.words import Phrase

if TYPE_CHECKING:
    from mazeart.grids.outlines import Outline

_PLEASANT_CELL, _FINE_CELL = 8.0, 3.0
# In its whole box.
_CELLS_FOR_A_SHAPE = 600
# With fewer cells, the body of a likeness may have no wall in it.
_LEAST_IN_A_BODY = 18
# For each level, from the least cells that an outline can have (0) to those that show it best (1).
_DETAIL = (0.1, 0.4, 1.0, 1.0, 1.0)
# Corridors narrowed to less than this share are nearer the next level's.
_NOTICEABLE = 0.85
# Of the cells that show letters best: with these, a stroke holds two corridors.
_TWO_ABREAST = 0.78
# To get them, an age's cells may shrink to this share.
_LEAST_IN_LETTERS = 0.6
_THIN_WALLED = ("line", "rounded", "sketch")


class Filling(NamedTuple):
    options: dict[str, Any]
    """The `size` or `across` that gives the same grid on any page."""
    notes: tuple[Phrase, ...] = ()
    """For the user: what a picture lost, and whether the outline makes the maze harder than its level."""


def filling(recipe: MazeRecipe, box: Box, outline: "Outline | None", level: float | None = None) -> Filling:
    """`level` stands in for the recipe's difficulty, and may lie between two whole levels."""
    read = outline.notes if outline else ()
    if recipe.size or recipe.across:
        return Filling({}, read)
    if recipe.puzzle_name and not recipe.cell:
        area = outline.region.area * _width_in(box, outline) ** 2 if outline else box.width * box.height
        usual = AGES[recipe.age].cell(area) if recipe.age else _default_cell(box, outline, level or recipe.difficulty)
        recipe = recipe.model_copy(update={"cell": puzzle_kind(recipe.puzzle_name).cell_for(recipe, usual, area)})
    if recipe.age:
        return _for_age(recipe, recipe.age, box, outline)
    level = level or recipe.difficulty
    cell = recipe.cell or max(_default_cell(box, outline, level), recipe.letter_cell)
    if not outline:
        return Filling({"size": fit_size(recipe.grid, box.width / cell, box.height / cell)})
    across = fit_width(recipe.grid, box.width / cell, box.height / cell, outline)
    corridor = _width_in(box, outline) / across
    if recipe.cell or not level or corridor >= _NOTICEABLE * _default_cell(box, None, level):
        return Filling({"across": across}, read)
    harder = Phrase(
        "notes.harder_for_text" if recipe.text else "notes.harder_for_shape",
        subject=outline.subject,
        corridor=corridor,
        level=recipe.difficulty,
        usual=corridor_for(recipe.difficulty or level),
    )
    return Filling({"across": across}, (*read, harder))


def _for_age(recipe: MazeRecipe, years: int, box: Box, outline: "Outline | None") -> Filling:
    """A small box gets fewer cells, never narrower ones. Only an outline that needs more of them narrows them."""
    age = AGES[years]
    least = max(age.least_cell(recipe.grid), recipe.letter_cell)
    if not outline:
        cell = recipe.cell or max(least, age.cell(box.width * box.height))
        return Filling({"size": fit_size(recipe.grid, box.width / cell, box.height / cell)})
    width = _width_in(box, outline)
    cell = recipe.cell or max(least, min(age.cell(outline.region.area * width**2), width / outline.good_across))
    if outline.limbs is not None and not recipe.cell:
        cell = min(cell, width * math.sqrt(outline.region.area / _LEAST_IN_A_BODY))
    if recipe.text and not recipe.cell:
        abreast = width / (_TWO_ABREAST * outline.good_across)
        cell = min(cell, max(abreast, _LEAST_IN_LETTERS * age.least_cell(recipe.grid), recipe.letter_cell))
    across = fit_width(recipe.grid, box.width / cell, box.height / cell, outline)
    if recipe.text and not recipe.cell:
        return Filling({"across": across}, _name_notes(recipe, years, outline, width / across))
    if recipe.cell or width / across >= _NOTICEABLE * least:
        return Filling({"across": across}, outline.notes)
    narrow = age.corridor * width / across / age.least_cell(recipe.grid)
    note = Phrase("mazes.narrow_for_age", subject=outline.subject, corridor=narrow, age=years, usual=age.corridor)
    return Filling({"across": across}, (*outline.notes, note))


def _name_notes(recipe: MazeRecipe, years: int, outline: "Outline", cell: float) -> tuple[Phrase, ...]:
    age = AGES[years]
    is_thin = (recipe.style or recipe.look.maze.style) in _THIN_WALLED
    share = narrowest_door(recipe.grid) if is_thin else corridor_share(recipe.grid)
    clear, wider = cell * share - age.wall, math.ceil((age.corridor + age.wall) / share)
    if clear >= _NOTICEABLE * age.corridor:
        return ()
    facts = {"corridor": clear, "age": years, "usual": age.corridor, "cell": wider}
    return (Phrase("mazes.narrow_for_name", subject=outline.subject, **facts),)


def _width_in(box: Box, outline: "Outline") -> float:
    return min(box.width, box.height * outline.aspect)


def _default_cell(box: Box, outline: "Outline | None", level: float | None) -> float:
    # A small box still gets a maze worth solving, and a shape gets the cells that it needs to be recognised.
    wanted, least_across = (corridor_for(level), 6 + 2 * level) if level else (_PLEASANT_CELL, 14)
    cell = min(wanted, max(min(box.width, box.height) / least_across, _FINE_CELL))
    if not outline:
        return cell
    if level:
        across = outline.good_across - (1 - at_level(_DETAIL, level)) * (outline.good_across - outline.least_across)
    else:
        across = max(outline.good_across, math.sqrt(outline.aspect * _CELLS_FOR_A_SHAPE))
    return min(cell, max(_width_in(box, outline) / across, _FINE_CELL))

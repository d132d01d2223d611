"""Making a book harder from place to place, whatever the grid or the shape at each."""

from collections.abc import Sequence
from dataclasses import replace
from math import floor, fsum, sqrt

from mazeart.books.options import BookRecipe
from mazeart.books.place import BookPlace, cells_filling
from mazeart.core.units import Box
from mazeart.grids.catalogue import count_cells, narrowest_door
from mazeart.mazes.ages import AGES
from mazeart.mazes.catalogue import corridor_for
from mazeart.mazes.filling import filling
from mazeart.mazes.generate.effort import room_in, usual_effort
from mazeart.mazes.options import MazeRecipe
from mazeart.mazes.shared_options import LEVELS, Rise

_TOP_LEVEL = LEVELS[-1]
# Of the cells that would fill its page, a scene keeps about so many.
_IN_A_SCENE = 0.62
# What a maze may give of its greatest effort at the first place, so that one with few cells still has room to rise.
_FIRST_SHARE = 0.65
# Where its grid or shape leaves a maze too few cells for its place, corridors narrow to this share, or to so many mm.
_NARROWEST_SHARE, _NARROWEST, _NARROWEST_DOOR = 0.72, 2.6, 1.75
# Against the greatest effort of the smallest maze: the most that the first place asks for, and the last.
_LEAD = 0.45, 1.9
_LEAST_RISE = 1.1
_SAMPLES = 12
_SET_BY_A_ROW = {"difficulty", "age", "effort", "size", "across", "cell", "algorithm", "braid", "passages"}
_SORTS = {"grid", "shape", "text", "story", "inside"}
_UNAIMED = ("follow", "quiz", "reveal")


def step_at(rise: Rise, place: int, count: int) -> int:
    """Each level or age has an equal share of the book."""
    return rise.first + (rise.last - rise.first + 1) * place // count


def aimed(book: BookRecipe, places: Sequence[BookPlace], boxes: Sequence[Box]) -> list[BookPlace]:
    """With an effort each, in a book with a range of levels or ages."""
    rise = book.difficulty or book.age
    free = [
        (number, place, box)
        for number, (place, box) in enumerate(zip(places, boxes, strict=True))
        if not (place.own & _SET_BY_A_ROW or place.recipe.puzzle_name in _UNAIMED)
    ]
    if not (rise and rise.first < rise.last and free):
        return list(places)
    # A few rows that choose another sort of maze do not set the scale for all the other pages.
    plain = [each for each in free if not each[1].own & _SORTS]
    typical = plain if 2 * len(plain) > len(free) else free
    usual = _efforts(rise, [(step_at(rise, number, len(places)), place.recipe, box) for number, place, box in typical])
    result = list(places)
    for number, place, box in free:
        share = number / max(len(places) - 1, 1)
        recipe = _aimed(place.recipe, box, _between(usual, share), rise, share)
        result[number] = replace(place, recipe=recipe)
    return result


def _efforts(rise: Rise, mazes: Sequence[tuple[int, MazeRecipe, Box]]) -> list[float]:
    """For each whole level or age: the mean of what the book's sorts of maze would have alone."""
    efforts: list[float] = []
    for step in range(rise.first, rise.last + 1):
        sizes = {(recipe.size, recipe.cell) for own, recipe, _ in mazes if own == step}
        near = ((recipe, box) for _, recipe, box in mazes if (recipe.size, recipe.cell) in sizes or not sizes)
        samples = list({_sort(recipe): (recipe, box) for recipe, box in near}.values())[:_SAMPLES]
        effort = fsum(_usual(recipe, box, step) for recipe, box in samples) / len(samples)
        # With --size, a thin shape cannot be given more cells, so the others must not run far ahead of it.
        lead = _between(_LEAD, (step - rise.first) / (rise.last - rise.first))
        most = [lead * usual_effort(_TOP_LEVEL, _room(recipe, box)) for recipe, box in samples if recipe.size]
        efforts.append(max([min([effort, *most]), *(_LEAST_RISE * last for last in efforts[-1:])]))
    return efforts


def _sort(recipe: MazeRecipe) -> tuple[object, ...]:
    return recipe.illustrated or (recipe.grid, recipe.shape, recipe.text), recipe.size, recipe.cell


def _between(efforts: Sequence[float], share: float) -> float:
    """Each place is harder than the last by one factor, up to the next whole step."""
    at = share * (len(efforts) - 1)
    below = min(floor(at), len(efforts) - 2)
    return float(efforts[below] * (efforts[below + 1] / efforts[below]) ** (at - below))


def _usual(recipe: MazeRecipe, box: Box, step: int) -> float:
    """The effort that this maze would have alone, at a whole level or age."""
    recipe = recipe.model_copy(update={"age" if recipe.age else "difficulty": step})
    level = recipe.level
    if recipe.age and AGES[step].choices:
        # A first maze hides nothing, and so measures below level 1.
        level = 0.15 * (step - 2)
    return usual_effort(level, _room(recipe, box))


def _aimed(recipe: MazeRecipe, box: Box, effort: float, rise: Rise, share: float) -> MazeRecipe:
    if recipe.illustrated or recipe.puzzle_name:
        return recipe.model_copy(update={"effort": _rounded(effort)})

    def most(sized: MazeRecipe) -> float:
        return usual_effort(_TOP_LEVEL, _room(sized, box)) * (_FIRST_SHARE + (1 - _FIRST_SHARE) * share)

    if recipe.difficulty and not (recipe.size or recipe.cell):
        level = rise.first + (rise.last - rise.first) * share
        sized = _sized(recipe, box, level)
        if (lack := most(sized) / effort) < 1:
            usual, least = corridor_for(level), max(_NARROWEST, _NARROWEST_DOOR / narrowest_door(recipe.grid))
            cell = max(usual * max(sqrt(lack), _NARROWEST_SHARE), least, recipe.letter_cell)
            sized = max(sized, _sized(recipe, box, level, cell), key=most)
        recipe = sized
    return recipe.model_copy(update={"effort": _rounded(min(effort, most(recipe)))})


def _rounded(effort: float) -> float:
    return float(f"{effort:.4g}")


def _sized(recipe: MazeRecipe, box: Box, level: float | None = None, cell: float | None = None) -> MazeRecipe:
    """With the size that fills the box."""
    filled = filling(recipe.model_copy(update={"cell": cell}) if cell else recipe, box, recipe.outline(), level)
    return recipe.model_copy(update=filled.options)


def _room(recipe: MazeRecipe, box: Box) -> float:
    """An estimate, made without laying a grid."""
    if recipe.illustrated:
        cells = count_cells("square", recipe.size) if recipe.size else cells_filling(recipe, box)
        return room_in(_IN_A_SCENE * cells)
    recipe, outline = _sized(recipe, box), recipe.outline()
    if not outline:
        assert recipe.size
        return room_in(count_cells(recipe.grid, recipe.size))
    across = min(recipe.size.sides[0], recipe.size.sides[1] * outline.aspect) if recipe.size else recipe.across or 0
    return room_in(outline.region.area * across**2, outline.region.length * across)

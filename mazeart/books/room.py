"""Giving a book's mazes, and their answers, room enough to print."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from mazeart.books.interior import Interior
from mazeart.books.options import BookRecipe
from mazeart.books.pagination import ANSWERS_AT_THE_BACK, SLOTS
from mazeart.books.place import RowSource
from mazeart.books.puzzles import BookPuzzle
from mazeart.core import limits
from mazeart.core.errors import InputError
from mazeart.core.units import PAPERS, Box, Paper
from mazeart.mazes.catalogue import LEAST_CELL
from mazeart.mazes.draw.letters import LEAST_LETTER_CELL
from mazeart.mazes.draw.placing import Extent, cell_to_fit, opens_sideways, with_blanks, within_markers
from mazeart.words import OptionName, Phrase

# In a narrower corridor, the line of an answer runs into the walls.
_LEAST_ANSWER_CELL = 1.2
# What an answer needs to show its labels, and its things.
_LEAST_FOR_LABELS, _LEAST_FOR_THINGS = 4.5, 3.0
_SLACK = 1e-3


class _Need(NamedTuple):
    extent: Extent
    sideways: bool
    cell: float
    """The least that will do, in millimetres."""
    answer_cell: float = _LEAST_ANSWER_CELL
    word: str = ""
    place: int = 0
    row: RowSource | None = None

    def cell_in(self, interior: Interior) -> float:
        box = with_blanks(interior.puzzle_box(self.place), self.word)[0]
        return cell_to_fit(self.extent, within_markers(box, self.sideways), box)


def with_room(interior: Interior, puzzles: Sequence[BookPuzzle]) -> Interior:
    """On a bigger paper if the recipe leaves that open, and with fewer answers a page if they would be too small."""
    if interior.recipe.puzzle:
        return interior
    try:
        roomy = _fitted(interior, _needs(interior, puzzles))
    except InputError:
        if interior.drops_blanks or not interior.recipe.word or interior.recipe.has_rules:
            raise
        return with_room(replace(interior, drops_blanks=True), puzzles)
    roomy.check_length()
    return roomy


def check_sizes(interior: Interior) -> None:
    """Two grids are as many corridors across as their size says, so their room can be tried before the work."""
    recipe = interior.recipe
    is_cut = recipe.shape or recipe.text or recipe.illustrated
    if recipe.size and {*recipe.grid} <= {"square", "organic"} and not (is_cut or recipe.puzzle or recipe.pages):
        _fitted(interior, [_Need(size.sides, False, min(recipe.cell, default=LEAST_CELL)) for size in recipe.size])


def _fitted(interior: Interior, needs: Sequence[_Need]) -> Interior:
    for paper in _papers(interior.recipe):
        interior = _with_legible_answers(replace(interior, trim=paper), needs)
        worst = min(needs, key=lambda need: need.cell_in(interior) - need.cell)
        if worst.cell_in(interior) >= worst.cell - _SLACK:
            return interior
    error = _too_big(interior, worst)
    raise worst.row.blamed(error) if worst.row else error


def _may_grow(recipe: BookRecipe) -> bool:
    return bool(recipe.size) and not recipe.paper and recipe.printer != "kdp"


def _needs(interior: Interior, puzzles: Sequence[BookPuzzle]) -> list[_Need]:
    """Each once, with the first puzzle that has it."""
    needs: dict[tuple[_Need, Box], _Need] = {}
    for place, each in enumerate(puzzles):
        need = _need(interior, each)
        needs.setdefault((need, interior.puzzle_box(place)), need._replace(place=place, row=each.place.row))
    return list(needs.values())


def _need(interior: Interior, each: BookPuzzle) -> _Need:
    recipe, maze, own = interior.recipe, each.puzzle.maze, each.recipe
    legible = LEAST_LETTER_CELL * own.label_width if own.word else LEAST_CELL
    least = own.page_request(maze).comfortable_cell if _may_grow(recipe) else legible
    in_key, blanks = _LEAST_ANSWER_CELL, interior.blanks_for(own.word)
    if (rule := maze.rule) and (rule.labels or rule.questions or rule.objects):
        in_key = _LEAST_FOR_THINGS if rule.objects else _LEAST_FOR_LABELS
    if picture := each.puzzle.illustration:
        cell = picture.transform[0]
        return _Need((picture.stage.width / cell, picture.stage.height / cell), False, least, in_key, blanks)
    # A maze without --size was cut to its first page; `render` may shrink it for another.
    return _Need(
        maze.grid.extent,
        opens_sideways(maze),
        own.cell if own.cell and (recipe.size or {"size", "cell"} <= each.place.own) else least,
        in_key,
        blanks,
    )


def _papers(recipe: BookRecipe) -> Iterator[Paper]:
    yield recipe.trim
    if _may_grow(recipe):
        sides = range(1500, limits.PAGE_SIDE.most + 1, 500)
        larger = [PAPERS[name] for name in ("a3", "a2", "a1", "a0")]
        larger += [Paper(f"{side}x{side}mm", side, side) for side in sides]
        yield from (paper.turned(bool(recipe.wants_landscape)) for paper in larger)


def _with_legible_answers(interior: Interior, needs: Sequence[_Need]) -> Interior:
    recipe = interior.recipe
    if recipe.answers != "back":
        return interior
    from mazeart.books.draw.answers import answer_cell

    most = ANSWERS_AT_THE_BACK[recipe.per_page]
    for per_key in [slots for slots in reversed(SLOTS) if recipe.per_page <= slots <= most]:
        interior = replace(interior, pagination=interior.pagination._replace(per_key=per_key))
        box = interior.answer_box
        if all(answer_cell(need.extent, box) >= need.answer_cell for need in needs):
            break
    return interior


def _too_big(interior: Interior, need: _Need) -> InputError:
    recipe, cell = interior.recipe, need.cell_in(interior)
    sized = bool(recipe.size or (need.row and "size" in dict(need.row.columns)))
    left, (across, down) = math.floor(cell * 100) / 100, need.extent
    cures: list[OptionName | Phrase] = [OptionName("cell", f"{left:g}mm")] if recipe.cell and cell >= LEAST_CELL else []
    helps = {
        "books.a_smaller_size": sized,
        "books.a_lower_per_page": recipe.per_page > 1,
        "books.a_bigger_paper": not _may_grow(recipe),
    }
    cures += [Phrase(code) for code, would_help in helps.items() if would_help]
    facts = {"across": across, "down": down, "cell": need.cell, "paper": str(interior.trim), "left": left}
    return InputError("books.maze_too_big", "size" if sized else "paper", cures=cures, **facts)

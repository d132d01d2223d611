"""A book's puzzles: making each for its place, and all different."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import inf
from typing import NamedTuple

from mazeart.books.options import BookRecipe
from mazeart.books.place import BookPlace, blaming_row, cells_filling
from mazeart.books.variety.rising import aimed
from mazeart.core import limits
from mazeart.core.errors import InputError
from mazeart.core.parallel import spread
from mazeart.core.units import Box
from mazeart.grids.catalogue import count_cells, follows_seed
from mazeart.mazes.draw.drawn import ICON_ROOM
from mazeart.mazes.draw.placing import overhang, with_blanks, within_markers
from mazeart.mazes.filling import filling
from mazeart.mazes.making import Puzzle, make_grid, make_puzzle, puzzle_notes
from mazeart.mazes.options import MazeRecipe
from mazeart.words import Phrase

_TRIES_FOR_A_NEW_ONE = 300
# With one of these, a row has asked for this very maze.
_EXACT = {"seed", "passages"}


@dataclass(frozen=True)
class BookPuzzle:
    place: BookPlace
    """With the recipe that gives this puzzle alone."""
    puzzle: Puzzle
    level: int | None
    notes: tuple[Phrase, ...] = ()

    @property
    def recipe(self) -> MazeRecipe:
        return self.place.recipe


class _Job(NamedTuple):
    place: BookPlace
    box: Box
    has_dealt_scene: bool


def make_puzzles(book: BookRecipe, places: Sequence[BookPlace], boxes: Sequence[Box]) -> list[BookPuzzle]:
    """`boxes` are the rooms that their cells are counted for."""
    boxes = grid_rooms(places, boxes)
    cells = [_cells(place.recipe, box) for place, box in zip(places, boxes, strict=True)]
    limits.SQUARE_CELLS.check(sum(cells), "books.too_many_cells", "count")
    meshed = (count for count, place in zip(cells, places, strict=True) if not place.recipe.is_plain)
    limits.BOOK_MESH_CELLS.check(sum(meshed), "books.too_many_mesh_cells", "count")
    jobs = [
        _Job(place, box, not (book.scene or place.recipe.inside or "scene" in place.own))
        for place, box in zip(aimed(book, places, boxes), boxes, strict=True)
    ]
    return _distinct(list(spread(_made, jobs, Phrase("books.making_mazes"))), jobs)


def grid_rooms(places: Sequence[BookPlace], boxes: Sequence[Box]) -> list[Box]:
    return [_room(place.recipe, box) for place, box in zip(places, boxes, strict=True)]


def _room(recipe: MazeRecipe, box: Box) -> Box:
    """What the grid may fill. The outer wall's ink must not cost --cell any of its width."""
    if recipe.illustrated:
        return box
    if recipe.cell:
        box = with_blanks(box, recipe.word)[0]
    inner = within_markers(box, recipe.sideways)
    if recipe.is_lettered and recipe.age and recipe.young:
        # Other mazes shrink for a small child's icons.
        inner = inner.inset(0, ICON_ROOM * box.height)
    return inner.inset(max(0.0, overhang(recipe.cell or 0) - (inner.left - box.left)), 0)


def _cells(recipe: MazeRecipe, box: Box) -> float:
    if recipe.size:
        return count_cells(recipe.grid, recipe.size, recipe.shaped)
    return cells_filling(recipe, box)


def _made(job: _Job) -> BookPuzzle:
    place = job.place
    try:
        with blaming_row(place.row):
            recipe, puzzle, notes = _in_a_scene(job) if place.recipe.illustrated else _plain(place.recipe, job.box)
    except InputError:
        if not place.variation:
            raise
        plainer = replace(place, recipe=place.recipe.with_defaults(place.variation), variation=frozenset())
        if plainer.recipe.puzzle_name != place.recipe.puzzle_name:
            plainer = replace(plainer, spare_title="")
        return _made(job._replace(place=plainer))
    return BookPuzzle(replace(place, recipe=recipe), puzzle, recipe.difficulty, notes)


def _in_a_scene(job: _Job) -> tuple[MazeRecipe, Puzzle, tuple[Phrase, ...]]:
    from mazeart.books.staging import staged

    recipe, puzzle, notes = staged(job.place.recipe, job.box, job.has_dealt_scene)
    # A style is for the pages that have walls.
    return recipe.with_defaults(["style"]) if recipe.scene == "roads" else recipe, puzzle, notes


def _plain(recipe: MazeRecipe, box: Box) -> tuple[MazeRecipe, Puzzle, tuple[Phrase, ...]]:
    outline = recipe.outline()
    filled, notes = filling(recipe, box, outline)
    # With its size, the recipe gives this same maze on any page.
    recipe = recipe.model_copy(update=filled)
    grid = _grid(recipe.grid, recipe.size, recipe.across, recipe.seed if follows_seed(recipe.grid) else 0, outline)
    recipe.check_cells(grid.cell_count, "pdf")
    return (
        recipe,
        make_puzzle(recipe, grid),
        notes + puzzle_notes(recipe, box.width / grid.extent[0] if filled else inf),
    )


_grid = lru_cache(maxsize=32)(make_grid)


def _distinct(puzzles: list[BookPuzzle], jobs: list[_Job]) -> list[BookPuzzle]:
    seen: set[Hashable] = set()
    for number, job in enumerate(jobs):
        attempt, recipe = 0, job.place.recipe
        while (fingerprint := _fingerprint(puzzles[number])) in seen and not job.place.own & _EXACT:
            attempt += 1
            if attempt > _TRIES_FOR_A_NEW_ONE:
                code = "books.mazes_of_size_repeat" if recipe.size else "books.mazes_on_page_repeat"
                raise InputError(code, "count", count=number)
            reseeded = recipe.model_copy(update={"seed": f"{recipe.seed}-{attempt}"})
            puzzles[number] = _made(job._replace(place=replace(job.place, recipe=reseeded)))
        seen.add(fingerprint)
    return puzzles


def _fingerprint(each: BookPuzzle) -> Hashable:
    maze = each.puzzle.maze
    return maze.grid.name, maze.grid.extent, maze.open.tobytes(), maze.tunnels.tobytes()

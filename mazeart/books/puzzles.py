"""A book's puzzles: making them all different, ordering them, and reading them back from JSON."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from hashlib import blake2b
from math import inf
from typing import Any

from mazeart.books.mixing import mixed
from mazeart.books.options import LOOKS, MIXED, PUZZLE_OPTIONS, BookRecipe
from mazeart.core import limits
from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.core.parallel import spread
from mazeart.core.units import Box, parse_length
from mazeart.grids.catalogue import count_cells, follows_seed
from mazeart.mazes.ages import AGES
from mazeart.mazes.catalogue import corridor_for
from mazeart.mazes.draw.drawn import ICON_ROOM
from mazeart.mazes.draw.placing import overhang, with_blanks, within_markers
from mazeart.mazes.filling import filling
from mazeart.mazes.options import MazeRecipe
from mazeart.mazes.product import Puzzle, make_grid, make_puzzle, puzzle_notes
from mazeart.mazes.puzzle_options import unless_a_table
from mazeart.words import Phrase

_TRIES_FOR_A_NEW_ONE = 300


@dataclass(frozen=True)
class BookPuzzle:
    recipe: MazeRecipe
    puzzle: Puzzle
    level: int | None = None
    name: str = ""
    notes: tuple[Phrase, ...] = ()
    effort: float = 0.0
    """In a book that rises, where it sets the order. It is measured by the worker that made the maze."""


@dataclass(frozen=True)
class _Job:
    recipe: MazeRecipe
    box: Box
    level: float | None
    """Between two whole levels, it sets a corridor between theirs."""
    measured: bool
    has_dealt_scene: bool


def make_puzzles(recipe: BookRecipe, count: int, box: Box, names: Sequence[str]) -> list[BookPuzzle]:
    """`box` is the room that their cells are counted for."""
    levels = recipe.difficulty
    # A story's pages stay as they were dealt, and the effort of a maze says nothing of its rule.
    rising = bool(levels and levels.first != levels.last and not (recipe.illustrated or recipe.has_rules))
    jobs = []
    for place, own in enumerate(_recipes(recipe, count)):
        level = levels and levels.first + (levels.last - levels.first) * place / max(count - 1, 1)
        jobs.append(
            _Job(own, box if own.illustrated else _room(own, box), level, rising, not (recipe.scene or own.inside))
        )
    limits.SQUARE_CELLS.check(sum(map(_cells, jobs)), "books.too_many_cells", "count")
    meshed = [job for job in jobs if not job.recipe.is_plain]
    limits.BOOK_MESH_CELLS.check(sum(map(_cells, meshed)), "books.too_many_mesh_cells", "count")

    puzzles = _distinct(list(spread(_made, jobs, Phrase("books.making_mazes"))), jobs)
    marks = [puzzle.recipe.difficulty for puzzle in puzzles]
    if rising:
        puzzles.sort(key=lambda each: each.effort)
    padded = [*names, *[""] * (count - len(names))]
    return [replace(each, level=mark, name=name) for each, mark, name in zip(puzzles, marks, padded, strict=True)]


def _recipes(book: BookRecipe, count: int) -> list[MazeRecipe]:
    rises = {name: rise for name in ("difficulty", "age") if (rise := getattr(book, name))}
    recipes = [
        own.model_copy(
            update={"seed": f"{book.seed}-{place + 1}"} | {name: rise.at(place, count) for name, rise in rises.items()}
        )
        for place, own in enumerate(mixed(book.lists(), count, book.maze_recipe))
    ]
    for each in recipes if book.age else ():
        each.check()
    if not book.story:
        return recipes
    from mazeart.books.dealing import dealt

    return dealt(recipes, book.seed)


def _on_roads(recipe: MazeRecipe) -> MazeRecipe:
    """Without a style, which is for the pages that have walls."""
    bare = recipe.model_copy(update={"style": None})
    bare.model_fields_set.discard("style")
    return bare


def _room(recipe: MazeRecipe, box: Box) -> Box:
    """What the grid may fill. The outer wall's ink must not cost --cell any of its width."""
    if recipe.cell:
        box = with_blanks(box, recipe.word)[0]
    inner = within_markers(box, recipe.sideways)
    if recipe.is_lettered and recipe.age and recipe.young:
        # Other mazes shrink for a small child's icons.
        inner = inner.inset(0, ICON_ROOM * box.height)
    return inner.inset(max(0.0, overhang(recipe.cell or 0) - (inner.left - box.left)), 0)


def _cells(job: _Job) -> float:
    recipe = job.recipe
    if recipe.size:
        return count_cells(recipe.grid, recipe.size, recipe.shaped)
    area = job.box.width * job.box.height
    return area / (recipe.cell or (AGES[recipe.age].cell(area) if recipe.age else corridor_for(job.level or 2))) ** 2


def _made(job: _Job) -> BookPuzzle:
    if job.recipe.illustrated:
        from mazeart.books.staging import staged

        recipe, puzzle, notes = staged(job.recipe, job.box, job.has_dealt_scene)
        return BookPuzzle(_on_roads(recipe) if recipe.scene == "roads" else recipe, puzzle, notes=notes)
    outline = job.recipe.outline()
    filled, notes = filling(job.recipe, job.box, outline, job.level)
    # With its size, the recipe gives this same maze on any page.
    recipe = job.recipe.model_copy(update=filled)
    grid = _grid(recipe.grid, recipe.size, recipe.across, recipe.seed if follows_seed(recipe.grid) else 0, outline)
    recipe.check_cells(grid.cell_count, "pdf")
    puzzle = make_puzzle(recipe, grid)
    notes += puzzle_notes(recipe, job.box.width / grid.extent[0] if filled else inf)
    return BookPuzzle(recipe, puzzle, notes=notes, effort=puzzle.maze.stats.effort if job.measured else 0.0)


_grid = lru_cache(maxsize=32)(make_grid)


def _distinct(puzzles: list[BookPuzzle], jobs: list[_Job]) -> list[BookPuzzle]:
    seen: set[bytes] = set()
    for place, job in enumerate(jobs):
        attempt = 0
        while (fingerprint := _fingerprint(puzzles[place])) in seen:
            attempt += 1
            if attempt > _TRIES_FOR_A_NEW_ONE:
                code = "books.mazes_of_size_repeat" if job.recipe.size else "books.mazes_on_page_repeat"
                raise InputError(code, "count", count=place)
            reseeded = job.recipe.model_copy(update={"seed": f"{job.recipe.seed}-{attempt}"})
            puzzles[place] = _made(replace(job, recipe=reseeded))
        seen.add(fingerprint)
    return puzzles


def _fingerprint(each: BookPuzzle) -> bytes:
    maze = each.puzzle.maze
    kind = f"{maze.grid.name} {maze.grid.extent}".encode()
    return blake2b(kind + maze.open.tobytes() + maze.tunnels.tobytes()).digest()


def redrawn_recipe(recipe: BookRecipe, own: Mapping[str, Any], place: int) -> MazeRecipe:
    """A puzzle's saved options, under a book's recipe that may draw it another way."""
    values = {name: own[name] for name in (*MIXED, *PUZZLE_OPTIONS, "across", "stage", "age") if name in own}
    if "wall_width" in values:
        values["wall_width"] = parse_length(values["wall_width"])
    for name in LOOKS:
        if (choices := getattr(recipe, name)) and values.get(name) not in choices:
            values[name] = choices[place % len(choices)]
    if (cell := values.pop("cell", None)) and recipe.cell:
        values["cell"] = parse_length(cell)
    for name in ("shape", "story", "inside", "reveal", "follow", "quiz"):
        file = str(values.get(name, ""))
        if "." in file and not (name in ("follow", "quiz") and unless_a_table(file)):
            values[name] = Asset(file, b"")
    kept = {name: own[name] for name in ("seed", "difficulty") if own.get(name) is not None}
    return recipe.maze_recipe(values).model_copy(update=kept)

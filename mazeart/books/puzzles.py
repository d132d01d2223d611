"""A book's puzzles: making them all different, ordering them, and reading them back from JSON."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from hashlib import blake2b
from typing import Any

from mazeart.books.mixing import mixed
from mazeart.books.options import MIXED, BookRecipe
from mazeart.core import limits
from mazeart.core.assets import Asset
from mazeart.core.errors import InputError, quoted
from mazeart.core.parallel import spread
from mazeart.core.units import Box, parse_length
from mazeart.grids.catalogue import count_cells, follows_seed
from mazeart.mazes.catalogue import corridor_for
from mazeart.mazes.draw.placing import overhang, within_markers
from mazeart.mazes.filling import filling
from mazeart.mazes.options import MazeRecipe
from mazeart.mazes.product import Puzzle, make_grid, make_puzzle
from mazeart.product.option import parse_seed
from mazeart.words import Phrase

_TRIES_FOR_A_NEW_ONE = 300


@dataclass(frozen=True)
class BookPuzzle:
    recipe: MazeRecipe
    puzzle: Puzzle
    level: int | None = None
    name: str = ""
    notes: tuple[Phrase, ...] = ()


@dataclass(frozen=True)
class _Order:
    recipe: MazeRecipe
    box: Box
    level: float | None
    """Between two whole levels, it sets a corridor between theirs."""
    measured: bool


def make_puzzles(recipe: BookRecipe, count: int, box: Box, names: Sequence[str]) -> list[BookPuzzle]:
    """`box` is the room that their cells are counted for."""
    levels = recipe.difficulty
    rising = bool(levels and levels.first != levels.last)
    orders = []
    for place, own in enumerate(mixed(recipe.lists(), count, recipe.maze_recipe)):
        level = levels and levels.first + (levels.last - levels.first) * place / max(count - 1, 1)
        # Rounded so that each level has an equal share of the book.
        whole = levels and levels.first + (levels.last - levels.first + 1) * place // count
        seeded = own.model_copy(
            update={"seed": f"{recipe.seed}-{place + 1}"} | ({"difficulty": whole} if whole else {})
        )
        orders.append(_Order(seeded, _room(own, box), level, rising))
    limits.SQUARE_CELLS.check(sum(map(_cells, orders)), "This book", "lower --count or --size")
    meshed = [order for order in orders if order.recipe.shaped or order.recipe.grid != "square"]
    limits.BOOK_MESH_CELLS.check(
        sum(map(_cells, meshed)), "A book in these grids and shapes", "lower --count or --size"
    )

    puzzles = _distinct(list(spread(_made, orders, "Making mazes")), orders)
    marks = [puzzle.recipe.difficulty for puzzle in puzzles]
    if rising:
        puzzles.sort(key=lambda each: each.puzzle.maze.stats.effort)
    padded = [*names, *[""] * (count - len(names))]
    return [replace(each, level=mark, name=name) for each, mark, name in zip(puzzles, marks, padded, strict=True)]


def _room(recipe: MazeRecipe, box: Box) -> Box:
    """What the grid may fill. The outer wall's ink must not cost --cell any of its width."""
    inner = within_markers(box, recipe.sideways)
    return inner.inset(max(0.0, overhang(recipe.cell or 0) - (inner.left - box.left)), 0)


def _cells(order: _Order) -> float:
    recipe = order.recipe
    if recipe.size:
        return count_cells(recipe.grid, recipe.size, recipe.shaped)
    return order.box.width * order.box.height / (recipe.cell or corridor_for(order.level or 2)) ** 2


def _made(order: _Order) -> BookPuzzle:
    outline = order.recipe.outline()
    filled, notes = filling(order.recipe, order.box, outline, order.level)
    # With its size, the recipe gives this same maze on any page.
    recipe = order.recipe.model_copy(update=filled)
    grid = _grid(recipe.grid, recipe.size, recipe.across, recipe.seed if follows_seed(recipe.grid) else 0, outline)
    recipe.check_cells(grid.cell_count, "pdf")
    puzzle = make_puzzle(recipe, grid)
    if order.measured:
        assert puzzle.maze.stats
    return BookPuzzle(recipe, puzzle, notes=notes)


_grid = lru_cache(maxsize=32)(make_grid)


def _distinct(puzzles: list[BookPuzzle], orders: list[_Order]) -> list[BookPuzzle]:
    seen: set[bytes] = set()
    for place, order in enumerate(orders):
        attempt = 0
        while (print_ := _fingerprint(puzzles[place])) in seen:
            attempt += 1
            if attempt > _TRIES_FOR_A_NEW_ONE:
                cure = "a larger --size" if order.recipe.size else "a smaller --cell, a bigger --paper"
                raise InputError(f"Mazes this small repeat after {place} of them; use {cure}, or --count {place}.")
            reseeded = order.recipe.model_copy(update={"seed": f"{order.recipe.seed}-{attempt}"})
            puzzles[place] = _made(replace(order, recipe=reseeded))
        seen.add(print_)
    return puzzles


def _fingerprint(each: BookPuzzle) -> bytes:
    maze = each.puzzle.maze
    kind = f"{maze.grid.name} {maze.grid.extent}".encode()
    return blake2b(kind + maze.open.tobytes() + maze.tunnels.tobytes()).digest()


def restore_puzzle(recipe: BookRecipe, saved: Mapping[str, Any], place: int) -> BookPuzzle:
    from mazeart.mazes.saved import maze_from_json

    own = saved["recipe"]
    values = {name: own[name] for name in (*MIXED, "across") if name in own}
    for name in ("style", "markers"):
        if (choices := getattr(recipe, name)) and values.get(name) not in choices:
            values[name] = choices[place % len(choices)]
    if (cell := values.pop("cell", None)) and recipe.cell:
        values["cell"] = parse_length(cell)
    if "." in (shape := str(values.get("shape", ""))):
        values["shape"] = Asset(shape, b"")
    level, name = saved.get("level"), saved.get("name", "")
    if level not in (None, 1, 2, 3, 4, 5) or not isinstance(name, str) or len(name) > limits.TEXT_LENGTH.most:
        raise InputError(f"Puzzle {place + 1} has the level {quoted(level)} and the name {quoted(name)}; mend them.")
    kept = {"seed": parse_seed(own["seed"])} | ({"difficulty": int(own["difficulty"])} if "difficulty" in own else {})
    return BookPuzzle(recipe.maze_recipe(values).model_copy(update=kept), Puzzle(*maze_from_json(saved)), level, name)

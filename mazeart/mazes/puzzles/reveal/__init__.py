"""A perfect maze whose solution, once coloured in, draws a picture or writes a message."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from mazeart.core import limits
from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.core.units import Size
from mazeart.grids.arrays import components
from mazeart.kernels.rng import Rng
from mazeart.mazes.catalogue import at_level
from mazeart.mazes.model import Maze
from mazeart.mazes.puzzles.request import PuzzleOptions, PuzzleRequest
from mazeart.mazes.puzzles.reveal.digging import drawn_way, with_wrong_turns
from mazeart.mazes.puzzles.reveal.picture import WHOLE, cover_of, least_across, picture_for, size_for
from mazeart.mazes.puzzles.reveal.thread import thread
from mazeart.mazes.rule import Rule
from mazeart.words import OptionName, Phrase

# For each level: the picture's cells across, against the least that show it; and the length of a wrong turn.
_DETAIL = (1.25, 1.5, 1.7, 1.9, 2.1)
_WRONG_TURN = (90, 80, 70, 60, 50)
# In millimetres. Detail gives way to the first; only a picture that would be lost gets less.
_EASY_TO_COLOUR, _FINEST = 3.5, 2.0
_UPRIGHT_PAGE = 0.75


class Terms(NamedTuple):
    subject: str
    """A shape's name, an emoji, a file's name or the message."""
    is_text: bool = False


def cell_for(options: PuzzleOptions, usual: float, area: float) -> float:
    picture = picture_for(options, _UPRIGHT_PAGE)
    width = math.sqrt(area * _UPRIGHT_PAGE) * min(1, picture.aspect / _UPRIGHT_PAGE)
    coarsest = width / least_across(options, picture)
    wanted = max(coarsest / at_level(_DETAIL, options.level), min(coarsest / _DETAIL[0], _EASY_TO_COLOUR), _FINEST)
    return min(usual, wanted)


def make(request: PuzzleRequest) -> Maze:
    options, grid = request.options, request.grid.lattice
    name = "reveal_text" if options.reveal is None else "reveal"
    if not grid:
        raise InputError("reveal.squares_only", name, name=OptionName(name))
    limits.REVEALED_CELLS.check(grid.cell_count, "reveal.too_many_cells", "size", name=OptionName(name))
    size, least = Size(grid.width, grid.height), size_for(options, grid.width, grid.height)
    if least != size:
        raise InputError("reveal.too_small", "size", name=OptionName(name), size=str(size), least=str(least))
    cover = cover_of(picture_for(options, grid.width / grid.height), grid.width, grid.height)
    is_in = (2 * cover > WHOLE).ravel()
    if not is_in.any():
        raise InputError("reveal.too_thin", name)
    rng = Rng(options.seed, "reveal")
    is_placed = options.places_ends or options.given("ends")
    line, ends = thread(grid, is_in, request.ends if is_placed else None, rng)
    way = drawn_way(grid, cover, line, rng)
    maze = Maze(grid, with_wrong_turns(grid, way, round(at_level(_WRONG_TURN, options.level)), rng), *ends)
    return replace(maze, rule=Rule("reveal", tuple(maze.shortest_way.tolist()), _terms(options)))


def solutions(maze: Maze) -> Iterator[tuple[int, ...]]:
    """The shortest way, and one more if a loop gives another."""
    way = maze.shortest_way
    if not len(way):
        return
    yield tuple(way.tolist())
    links, step = maze.grid.links, np.full(maze.grid.cell_count, -2)
    step[way] = np.arange(len(way))
    is_walked = maze.open & (np.abs(step[links[:, 0]] - step[links[:, 1]]) == 1)
    sides = components(len(step), links[maze.open & ~is_walked])[way]
    rejoining = np.flatnonzero(np.bincount(sides)[sides] > 1)
    if len(rejoining):
        # The way can do without the step that follows the first cell of a loop.
        passages = maze.open & ~(is_walked & (step[links].min(axis=1) == rejoining[0]))
        yield tuple(replace(maze, open=passages).shortest_way.tolist())


def instruction(maze: Maze) -> Phrase:
    assert maze.rule
    return Phrase("reveal.instruction_text" if maze.rule.terms.is_text else "reveal.instruction_picture")


def answer(maze: Maze) -> Phrase:
    assert maze.rule
    terms = maze.rule.terms
    return Phrase("reveal.answer_text" if terms.is_text else "reveal.answer_picture", subject=terms.subject)


def _terms(options: PuzzleOptions) -> Terms:
    if options.reveal is None:
        return Terms(" ".join((options.reveal_text or "").split()), is_text=True)
    if isinstance(options.reveal, Asset):
        return Terms(options.reveal.name.replace("\\", "/").rpartition("/")[2].rsplit(".", 1)[0])
    return Terms(options.reveal)

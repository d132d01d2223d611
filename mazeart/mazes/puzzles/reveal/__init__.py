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
from mazeart.mazes.ages import AGES
from mazeart.mazes.catalogue import at_level
from mazeart.mazes.model import Maze
from mazeart.mazes.puzzles.request import PuzzleOptions, PuzzleRequest
from mazeart.mazes.puzzles.reveal.digging import drawn_way, with_wrong_turns
from mazeart.mazes.puzzles.reveal.picture import cover_of, good_across, least_across, picture_for, size_for
from mazeart.mazes.rule import Rule
from mazeart.words import OptionName, Phrase
from mazeart.words.languages import printed_word

# For each level, the cells of corridor to a dead end.
_WRONG_TURN = (60, 55, 50, 45, 40)
# In millimetres. Detail gives way to the first; only a picture that would be lost gets less.
_EASY_TO_COLOUR, _FINEST = 3.0, 2.0
# A page's room, width over height; and how much finer than the least a grid is, in case it has another shape.
_UPRIGHT, _ON_ITS_SIDE, _TO_SPARE = 0.78, 1.7, 1.35
_LOWEST_BOX = 2.3
_NOTICEABLE = 0.85


class Terms(NamedTuple):
    subject: str
    """A shape's name, an emoji, a file's name or the message."""
    is_text: bool = False


def cell_for(options: PuzzleOptions, usual: float, area: float) -> float:
    aspect = _ON_ITS_SIDE if options.wants_landscape else _UPRIGHT
    picture = picture_for(options, aspect)
    width = math.sqrt(area * aspect) * min(1, picture.aspect / aspect)
    coarsest = width / least_across(picture) / _TO_SPARE
    kept = max(min(coarsest, _EASY_TO_COLOUR), _FINEST)
    if options.age:
        kept = max(kept, min(usual, width / good_across(picture, 1)))
    if options.reveal is not None:
        # A picture cannot wrap, so it must also stand in a low box, such as half a page.
        usual = min(usual, max(math.sqrt(area / _LOWEST_BOX) * picture.aspect / least_across(picture), _FINEST))
    return min(usual, max(width / good_across(picture, options.level), kept))


def notes(options: PuzzleOptions, cell: float) -> tuple[Phrase, ...]:
    """What a picture file lost, and whether cells of so many millimetres are narrow for the age."""
    told = list(picture_for(options, _UPRIGHT).notes) if isinstance(options.reveal, Asset) else []
    if options.age and (corridor := cell - (age := AGES[options.age]).wall) < _NOTICEABLE * age.corridor:
        told.append(Phrase("reveal.narrow_for_age", corridor=corridor, age=options.age, usual=age.corridor))
    return tuple(told)


def make(request: PuzzleRequest) -> Maze:
    options, grid = request.options, request.grid.lattice
    name = "reveal_text" if options.reveal is None else "reveal"
    if not grid:
        raise InputError("reveal.squares_only", name, name=OptionName(name))
    limits.REVEALED_CELLS.check(grid.cell_count, "reveal.too_many_cells", "size", name=OptionName(name))
    size, least = Size(grid.width, grid.height), size_for(options, grid.width, grid.height)
    if math.prod(least.sides) > limits.REVEALED_CELLS.most:
        raise InputError("reveal.too_thin", name, name=OptionName(name))
    if least != size:
        raise InputError("reveal.too_small", "size", name=OptionName(name), size=str(size), least=str(least))
    cover = cover_of(picture_for(options, grid.width / grid.height), grid.width, grid.height)
    rng = Rng(options.seed, "reveal")
    drawn = drawn_way(grid, cover, request.ends if options.places_ends or options.given("ends") else None, rng)
    if not drawn:
        raise InputError("reveal.part_lost", "size", name=OptionName(name), size=str(size))
    way, ends = drawn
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
    if terms.is_text:
        return Phrase("reveal.answer_text", subject=terms.subject)
    name = f"reveal.shape_{terms.subject.replace('-', '_')}"
    return Phrase("reveal.answer_picture", subject=Phrase(name) if printed_word(name, "en") else terms.subject)


def _terms(options: PuzzleOptions) -> Terms:
    if options.reveal is None:
        return Terms(" ".join((options.reveal_text or "").split()), is_text=True)
    if isinstance(options.reveal, Asset):
        return Terms(options.reveal.name.replace("\\", "/").rpartition("/")[2].rsplit(".", 1)[0])
    return Terms(options.reveal)

"""A question at each junction, and an answer on each way on."""

from collections.abc import Iterator
from itertools import cycle, pairwise
from math import ceil, sqrt
from typing import NamedTuple

import numpy as np

from mazeart.core import limits
from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.core.units import plain
from mazeart.kernels.rng import Rng
from mazeart.mazes.draw.geometry import MazeGeometry
from mazeart.mazes.model import Maze
from mazeart.mazes.own_passages import opened
from mazeart.mazes.puzzles.quiz.cards import LEAST_QUESTIONS, Card, Deck
from mazeart.mazes.puzzles.quiz.network import Ground, Network, networks, spread
from mazeart.mazes.puzzles.quiz.room import PLATE, least_plate
from mazeart.mazes.puzzles.quiz.sums import SIGNS, operands, sum_card, sum_cards, worked_out
from mazeart.mazes.puzzles.request import PuzzleOptions, PuzzleRequest
from mazeart.mazes.rule import Question, Rule, Way
from mazeart.words import Phrase

_AGE_FOR_LEVEL = (6, 7, 9, 10, 12)
_USUAL_AGE = 8
# In cells, from a centre to the nearest side: no label stands in a tighter cell.
_ROOM = {"square": 0.5, "hex": 0.5, "octagon": 0.5, "circle": 0.42, "organic": 0.4}
_ENOUGH_CELLS = 100
_SCATTERINGS, _COMPARED = 400, 6
_SEARCH_STEPS = 100_000


class Terms(NamedTuple):
    operation: str = ""
    """Empty for a table."""


def cell_for(options: PuzzleOptions, usual: float, area: float) -> float:
    is_square, share = options.grid_name == "square", 2 * PLATE * _room(options)
    if isinstance(options.quiz, Asset):
        deck = _table(options.quiz, options)
        texts = {text for card in deck.cards for text in (card.text, card.answer, *card.wrong)}.difference(deck.art)
        plate, widest = max(((least_plate(text, is_square), text) for text in texts), default=(0.0, ""))
        pleasant = 21.0 if deck.art else 0.0
    else:
        operation = _operation(options)
        firsts, seconds = operands(operation, options.numbers, _age(options))
        widest = sum_card(operation, firsts[-1], seconds[-1], Rng(0, "quiz")).text
        plate, pleasant = least_plate(widest, is_square, is_sum=True), 0.0
    # A page's cells may come out a little smaller than they were asked for.
    least = 1.06 * plate / share
    if area / least**2 < 0.6 * _ENOUGH_CELLS:
        side = ceil(least * sqrt(_ENOUGH_CELLS))
        raise InputError("quiz.page_too_small", "quiz", text=widest, side=side)
    return max(least, min(max(pleasant, 21.0 - options.level), sqrt(area / (1.1 * _ENOUGH_CELLS))))


def make(request: PuzzleRequest) -> Maze:
    options, grid, ends = request.options, request.grid, request.ends
    limits.QUIZ_CELLS.check(grid.cell_count, "quiz.too_many_cells", "quiz")
    rng = Rng(options.seed, "quiz questions")
    if isinstance(options.quiz, Asset):
        operation, deck = "", _table(options.quiz, options)
    else:
        operation = _operation(options)
        deck = Deck(sum_cards(operation, options.numbers, _age(options), max(grid.cell_count // 4, 12), rng))
    network = _network(request, deck)
    corridors = [corridor for own in network.exits.values() for corridor in own]
    questions = _questions(network, deck.cards, ends.start, rng)
    solution = [ends.start, *(cell for stop in (ends.start, *network.way) for cell in network.exits[stop][0][1:])]
    shown = [text for each in questions for text in (each.text, *(way.label for way in each.ways))]
    art = {text: deck.art[text] for text in shown if text in deck.art}
    rule = Rule("quiz", tuple(solution), Terms(operation), questions=questions, art=art)
    passages = np.array([pair for corridor in corridors for pair in pairwise(corridor)])
    return Maze(grid, opened(grid, passages), *ends, rule=rule)


def solutions(maze: Maze) -> Iterator[tuple[int, ...]]:
    assert maze.rule
    neighbours = _neighbours(maze.grid.cell_count, maze.passages.tolist())
    operation = maze.rule.terms.operation
    for question in maze.rule.questions:
        right = worked_out(operation, question.text) if operation in SIGNS else question.answer
        ways = {way.to for way in question.ways if way.label == right == question.answer}
        neighbours[question.cell] = [cell for cell in neighbours[question.cell] if cell in ways]
    stack: list[tuple[int, ...]] = [(int(maze.start),)]
    for _ in range(_SEARCH_STEPS):
        if not stack:
            return
        walk = stack.pop()
        if walk[-1] == maze.goal:
            yield walk
        else:
            stack += [(*walk, cell) for cell in neighbours[walk[-1]] if cell not in walk]


def instruction(maze: Maze) -> Phrase:
    assert maze.rule
    return Phrase("quiz.instruction_sums" if maze.rule.terms.operation else "quiz.instruction")


def answer(maze: Maze) -> Phrase | None:
    assert maze.rule
    asked = {question.cell: question.answer for question in maze.rule.questions}
    answers = [asked[cell] for cell in maze.rule.solution if cell in asked]
    # The name of a picture's file would tell a marker nothing.
    if any(maze.rule.art.get(text, text) != text for text in answers):
        return None
    return Phrase("quiz.answers", answers=" → ".join(answers))


def _table(asset: Asset, options: PuzzleOptions) -> Deck:
    from mazeart.mazes.puzzles.quiz.table import read_deck

    if options.numbers is not None:
        raise InputError("quiz.numbers_with_table", "numbers")
    return read_deck(asset, options.encoding)


def _operation(options: PuzzleOptions) -> str:
    if (name := plain(options.quiz)) not in SIGNS:
        raise InputError("quiz.unknown_quiz", "quiz", typed=options.quiz, choices=list(SIGNS))
    return name


def _age(options: PuzzleOptions) -> int:
    return options.age or (_AGE_FOR_LEVEL[round(options.level) - 1] if options.difficulty else _USUAL_AGE)


def _room(options: PuzzleOptions) -> float:
    if options.grid_name not in _ROOM:
        raise InputError("quiz.too_few_sides", "grid", choices=list(_ROOM))
    return _ROOM[options.grid_name]


def _neighbours(count: int, pairs: list[list[int]]) -> list[list[int]]:
    neighbours: list[list[int]] = [[] for _ in range(count)]
    for one, other in pairs:
        neighbours[one].append(other)
        neighbours[other].append(one)
    return neighbours


def _network(request: PuzzleRequest, deck: Deck) -> Network:
    """The best of a few: the right length, hard to guess, and with few cells left over."""
    options, grid, ends = request.options, request.grid, request.ends
    bare = MazeGeometry(Maze(grid, np.zeros(grid.link_count, np.bool_), *ends))
    roomy = bare.clearances(np.arange(grid.cell_count)) > _room(options) - 0.0123
    ground = Ground(_neighbours(grid.cell_count, grid.links.tolist()), roomy.tolist(), ends.start, ends.goal)
    most = len(deck.cards)
    wanted = min(most, max(LEAST_QUESTIONS, round(sqrt(grid.cell_count) * (0.52 + 0.06 * options.level))))
    answers = 1 + min(2, *(len(card.wrong) for card in deck.cards))
    rng = Rng(options.seed, "quiz corridors")

    def flaws(network: Network) -> int:
        return 4 * abs(len(network.way) - wanted) + 3 * network.plain_choices

    tried: list[tuple[int, Network]] = []
    for _ in range(_SCATTERINGS * _ENOUGH_CELLS // max(grid.cell_count, _ENOUGH_CELLS)):
        if found := networks(ground, wanted, min(most, 2 * wanted), answers, rng):
            best = min(found, key=lambda network: flaws(network) - len(network.exits))
            best.exits = {cell: [list(corridor) for corridor in own] for cell, own in best.exits.items()}
            tried.append((flaws(best) + spread(ground, best), best))
            if len(tried) == _COMPARED:
                break
    if tried:
        return min(tried, key=lambda each: each[0])[1]
    if grid.cell_count > 3 * _ENOUGH_CELLS and most < sqrt(grid.cell_count):
        raise InputError("quiz.too_few_for_size", "quiz", count=most, least=ceil(sqrt(grid.cell_count)))
    raise InputError("quiz.no_room", "quiz", least=LEAST_QUESTIONS, cells=grid.cell_count, enough=_ENOUGH_CELLS)


def _questions(network: Network, cards: list[Card], start: int, rng: Rng) -> tuple[Question, ...]:
    """The way is dealt first, so that only questions off it can be repeats."""
    aside = [cell for cell in network.exits if cell != start and cell not in network.way]
    questions = []
    for cell, card in zip([*network.way, *aside], cycle(rng.shuffled(cards))):
        corridors = network.exits[cell]
        if cell in aside:
            # Where it can, a right answer after a wrong one ends at a wall, which tells the pupil to look back.
            corridors = sorted(rng.shuffled(corridors), key=lambda each: each[-1] in network.exits)
        labels = [card.answer, *rng.shuffled(list(card.wrong))]
        ways = sorted(Way(corridor[1], label) for corridor, label in zip(corridors, labels, strict=False))
        questions.append(Question(cell, card.text, card.answer, tuple(ways)))
    return tuple(sorted(questions))

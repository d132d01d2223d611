"""A question at each junction, and an answer on each way on."""

from collections.abc import Iterator
from itertools import cycle, pairwise
from math import ceil, inf, sqrt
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
from mazeart.mazes.puzzles.neighbours import neighbours_of
from mazeart.mazes.puzzles.quiz.network import Junctions, Plot, networks, wind_through_rest
from mazeart.mazes.puzzles.quiz.problems import LEAST_QUESTIONS, Problem, ProblemSet
from mazeart.mazes.puzzles.quiz.room import LEAST_PICTURE, PLATE, least_plate
from mazeart.mazes.puzzles.quiz.sums import SIGNS, operands, sum_problem, sum_problems, worked_out
from mazeart.mazes.puzzles.request import PuzzleOptions, PuzzleRequest
from mazeart.mazes.rule import Question, Rule, Way
from mazeart.words import Phrase

_AGE_FOR_LEVEL = (6, 7, 9, 10, 12)
_USUAL_AGE = 8
# In cells, from a centre to the nearest side: no label stands in a tighter cell.
_ROOM = {"square": 0.5, "hex": 0.5, "octagon": 0.68, "circle": 0.44, "organic": 0.4}
# A scene bends its squares a little.
_BENT_SQUARE = 0.468
_FEWEST_CELLS, _ENOUGH_CELLS, _PLEASANT_CELLS = 44, 70, 110
# A disc leaves the corners of its page bare, and on these grids not every cell is roomy.
_MORE_CELLS = {"circle": 2.0, "octagon": 2.0, "organic": 1.3, "hex": 1.1}
_CELLS_A_ROW = 8
_PLATE_AT_LEVEL_0 = 8.6
# A title may leave the cells a little smaller than they were asked for.
_SPARE = 1.03
# The cells of all the tries together: before it settles for what it has, and before it gives up. In a small maze,
# few tries succeed.
_PATIENCE, _BUDGET, _SMALL_BUDGET = 6_000, 80_000, 300_000
_COMPARED = 8
_SEARCH_STEPS = 100_000


class Terms(NamedTuple):
    operation: str = ""
    """Empty for a table."""
    headings: tuple[str, ...] = ()
    """The table's, which set the language of the page."""


def question_cell(options: PuzzleOptions, rule: Rule) -> float:
    """The least cell, in millimetres, for the questions and answers of a finished maze."""
    texts = {text for each in rule.questions for text in (each.text, *(way.label for way in each.ways))} - {*rule.art}
    plates = [least_plate(text, options.grid_name == "square", bool(rule.terms.operation)) for text in texts]
    return max([*plates, LEAST_PICTURE / 2]) / _plate_share(options)


def _plate_share(options: PuzzleOptions) -> float:
    return 2 * PLATE * room_on_grid(options) / _SPARE


def cell_for(options: PuzzleOptions, usual: float, area: float) -> float:
    """Roomy cells give way to enough of them, and then the letters do, down to their least width."""
    is_square, share = options.grid_name == "square", _plate_share(options)
    is_sum = not isinstance(options.quiz, Asset)
    if isinstance(options.quiz, Asset):
        asked = _table(options.quiz, options)
        texts = {text for each in asked.problems for text in (each.text, each.answer, *each.wrong)} - {*asked.art}
        widest = max(sorted(texts), key=lambda text: least_plate(text, is_square), default="0")
        # A short table gets a small maze, in which few questions come twice. A shape or a scene wastes some cells.
        is_whole = not (options.shaped or options.illustrated)
        most = max(_CELLS_A_ROW * len(asked.problems), _ENOUGH_CELLS if is_whole else 1.5 * _PLEASANT_CELLS)
    else:
        operation = _operation(options)
        firsts, seconds = operands(operation, options.numbers, _age(options))
        widest = sum_problem(operation, firsts[-1], seconds[-1], Rng(0, "quiz")).text
        most = inf
    least = max(least_plate(widest, is_square, is_sum), LEAST_PICTURE / 2) / share
    if area < _FEWEST_CELLS * least**2:
        raise InputError("quiz.page_too_small", "quiz", text=widest, side=ceil(least * sqrt(_ENOUGH_CELLS)))
    roomy = max(least_plate(widest, is_square, is_sum, narrowed=1.0), _PLATE_AT_LEVEL_0 - 0.4 * options.level) / share
    useful = area / _MORE_CELLS.get(options.grid_name, 1)
    return round(max(least, sqrt(useful / most), min(roomy, sqrt(useful / _PLEASANT_CELLS))), 2)


def make(request: PuzzleRequest) -> Maze:
    options, grid, ends = request.options, request.grid, request.ends
    limits.QUIZ_CELLS.check(grid.cell_count, "quiz.too_many_cells", "quiz")
    rng = Rng(options.seed, "quiz questions")
    if isinstance(options.quiz, Asset):
        operation, asked = "", _table(options.quiz, options)
    else:
        operation = _operation(options)
        asked = ProblemSet(sum_problems(operation, options.numbers, _age(options), max(grid.cell_count // 4, 12), rng))
    network = _network(request, asked)
    corridors = [corridor for own in network.exits.values() for corridor in own]
    questions = _questions(network, asked.problems, ends.start, rng)
    solution = [ends.start, *(cell for stop in (ends.start, *network.way) for cell in network.exits[stop][0][1:])]
    shown = [text for each in questions for text in (each.text, *(way.label for way in each.ways))]
    art = {text: asked.art[text] for text in shown if text in asked.art}
    rule = Rule("quiz", tuple(solution), Terms(operation, asked.headings), questions=questions, art=art)
    passages = np.array([pair for corridor in corridors for pair in pairwise(corridor)])
    return Maze(grid, opened(grid, passages), *ends, rule=rule)


def solutions(maze: Maze) -> Iterator[tuple[int, ...]]:
    assert maze.rule
    neighbours = neighbours_of(maze.grid.cell_count, maze.passages.tolist())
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
    right = {question.cell: question.answer for question in maze.rule.questions}
    answers = [right[cell] for cell in maze.rule.solution if cell in right]
    # The name of a picture's file would tell a marker nothing.
    if any(maze.rule.art.get(text, text) != text for text in answers):
        return None
    return Phrase("quiz.answers", answers=" → ".join(answers))


def _table(asset: Asset, options: PuzzleOptions) -> ProblemSet:
    from mazeart.mazes.puzzles.quiz.table import read_problems

    if options.numbers is not None:
        raise InputError("quiz.numbers_with_table", "numbers")
    return read_problems(asset, options.encoding)


def _operation(options: PuzzleOptions) -> str:
    if (name := plain(options.quiz)) not in SIGNS:
        raise InputError("quiz.unknown_quiz", "quiz", typed=options.quiz, choices=list(SIGNS))
    return name


def _age(options: PuzzleOptions) -> int:
    return options.age or (_AGE_FOR_LEVEL[round(options.level) - 1] if options.difficulty else _USUAL_AGE)


def room_on_grid(options: PuzzleOptions) -> float:
    if options.grid_name not in _ROOM:
        raise InputError("quiz.too_few_sides", "grid", choices=list(_ROOM))
    return _ROOM[options.grid_name]


def _network(request: PuzzleRequest, asked: ProblemSet) -> Junctions:
    """The best of a few: the right length, hard to guess, with few spare cells and few answers that lead nowhere."""
    options, grid, ends = request.options, request.grid, request.ends
    bare = MazeGeometry(Maze(grid, np.zeros(grid.link_count, np.bool_), *ends))
    roomy = bare.clearances(np.arange(grid.cell_count)) > (
        _BENT_SQUARE if grid.name == "square" else room_on_grid(options) - 1e-3
    )
    plot = Plot(neighbours_of(grid.cell_count, grid.links.tolist()), roomy.tolist(), ends.start, ends.goal)
    most = len(asked.problems)
    wanted = min(most, max(LEAST_QUESTIONS, round(sqrt(grid.cell_count) * (0.52 + 0.06 * options.level))))
    answers = 1 + min(2, *(len(problem.wrong) for problem in asked.problems))
    rng = Rng(options.seed, "quiz corridors")

    def flaws(network: Junctions) -> int:
        return 8 * abs(len(network.way) - wanted) + 9 * network.plain_choices

    tried: list[tuple[int, Junctions]] = []
    budget = _SMALL_BUDGET if grid.cell_count < _ENOUGH_CELLS else _BUDGET
    for count in range(budget // grid.cell_count if grid.cell_count >= 5 * LEAST_QUESTIONS else 0):
        if found := networks(plot, wanted, min(most, 2 * wanted), answers, rng):
            best = min(found, key=lambda network: flaws(network) - len(network.exits))
            unused = wind_through_rest(plot, best)
            boxed_in = sum(
                len(corridor) == 2 for cell, own in best.exits.items() if cell != ends.start for corridor in own
            )
            tried.append((flaws(best) + 3 * (unused + boxed_in), best))
        if len(tried) == _COMPARED or (tried and count * grid.cell_count > _PATIENCE):
            break
    if tried:
        return min(tried, key=lambda each: each[0])[1]
    if grid.cell_count > 2 * _PLEASANT_CELLS and most < sqrt(grid.cell_count):
        raise InputError("quiz.too_few_for_size", "quiz", count=most, least=ceil(sqrt(grid.cell_count)))
    enough = max(_ENOUGH_CELLS, 15 * (grid.cell_count // 10))
    raise InputError("quiz.no_room", "quiz", least=LEAST_QUESTIONS, cells=grid.cell_count, enough=enough)


def _questions(network: Junctions, problems: list[Problem], start: int, rng: Rng) -> tuple[Question, ...]:
    """The way is dealt first, so that only questions off it can be repeats."""
    aside = [cell for cell in network.exits if cell != start and cell not in network.way]
    questions = []
    for cell, problem in zip([*network.way, *aside], cycle(rng.shuffled(problems))):
        corridors = network.exits[cell]
        if cell in aside:
            # Where it can, a right answer after a wrong one ends at a far wall, which tells the pupil to look back.
            corridors = sorted(rng.shuffled(corridors), key=lambda each: (each[-1] in network.exits, -len(each)))
        labels = [problem.answer, *rng.shuffled(list(problem.wrong))]
        ways = sorted(Way(corridor[1], label) for corridor, label in zip(corridors, labels, strict=False))
        questions.append(Question(cell, problem.text, problem.answer, tuple(ways)))
    return tuple(sorted(questions))

"""Step from cell to cell by a rule. The maze has loops, so that only the rule finds the way."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from mazeart.core import limits
from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.mazes.model import Maze
from mazeart.mazes.puzzles.follow.digging import Digging
from mazeart.mazes.puzzles.follow.lesson import Lesson
from mazeart.mazes.puzzles.follow.mistakes import mistakes
from mazeart.mazes.puzzles.follow.sizing import THIN_WALLS, label_ems, least_cell, roomy_cell, usual_steps
from mazeart.mazes.puzzles.follow.table import table_lesson
from mazeart.mazes.puzzles.follow.typed import WHOLE, listed, typed_lesson
from mazeart.mazes.puzzles.neighbours import neighbours_of
from mazeart.mazes.puzzles.request import PuzzleOptions, PuzzleRequest
from mazeart.mazes.rule import Rule
from mazeart.words import Phrase

# Characters of a list that an instruction, or a key, has room for.
_LISTED, _ANSWERED = 130, 60
_MOST_VISITS = 200_000
# Words that leave room for fewer make no maze. A disc leaves much of its room bare.
_FEWEST_CELLS, _FEWEST_ROUND_A_DISC = 18, 36


class Terms(NamedTuple):
    form: str
    """As a lesson's."""
    right: tuple[str, ...]
    """Once through, if they are in order."""
    step: int = 0
    rounds: int = 1


def cell_for(options: PuzzleOptions, usual: float, area: float) -> float:
    lesson = _lesson(options)
    least = least_cell(lesson, 2 * usual_steps(lesson, options.level), options.grid_name, _is_shaped(options))
    roomy = roomy_cell(lesson, options.level, options.grid_name, _is_shaped(options), area)
    fewest = _FEWEST_ROUND_A_DISC if options.grid_name == "circle" and not _is_shaped(options) else _FEWEST_CELLS
    if lesson.right and least > roomy and area < fewest * least**2:
        widest = max(lesson.right + lesson.wrong, key=label_ems)
        raise InputError("follow.page_too_small", "follow", label=widest, least=math.ceil(least))
    return max(roomy, least, usual if options.age else 0)


def label_cell(options: PuzzleOptions, cells: int, maze: Maze | None) -> float:
    """The least cell, in millimetres, for the labels of a maze of so many."""
    if not isinstance(options.follow, Asset):
        lesson = _lesson(options)
    elif maze and maze.rule and any(maze.rule.labels):
        # Saved JSON is drawn without the table.
        lesson = Lesson("table", tuple(sorted({*maze.rule.labels} - {""})))
    else:
        return 0.0
    return least_cell(lesson, 6 * math.isqrt(cells), options.grid_name, _is_shaped(options), THIN_WALLS)


def make(request: PuzzleRequest) -> Maze:
    limits.LETTERED_CELLS.check(request.grid.cell_count, "follow.too_many_cells", "size")
    lesson = _lesson(request.options)
    dug = Digging(lesson, request)
    _check_decoys(lesson._replace(right=lesson.right or dug.steps))
    if lesson.step < 0 and not lesson.right and lesson.first is not None and int(dug.steps[-1]) < 0:
        # A long countdown in a maze that is longer still starts again, rather than go below zero.
        lesson = lesson._replace(right=lesson.counted(lesson.first // -lesson.step + 1))
        dug = Digging(lesson, request)
    if lesson.is_ordered:
        right = lesson.right or dug.steps
        terms = Terms(lesson.form, right, lesson.step, len(dug.steps) // len(right))
    else:
        terms = Terms(lesson.form, tuple(dict.fromkeys(dug.steps)))
    return Maze(request.grid, dug.open, *dug.ends, rule=Rule("follow", tuple(dug.way), terms, dug.labels))


def solutions(maze: Maze) -> Iterator[tuple[int, ...]]:
    """An empty cell may be stepped on at any time."""
    assert maze.rule
    terms, labels = _terms(maze), maze.rule.labels
    in_order, right = Lesson(terms.form).is_ordered, set(terms.right)
    total = len(terms.right) * terms.rounds
    around = neighbours_of(maze.grid.cell_count, maze.passages.tolist())
    # The way so far, and the labels read along it.
    way: dict[int, int] = {}
    ahead = [(maze.start, 0, 0)]
    for _ in range(_MOST_VISITS if len(labels) == len(around) and right else 0):
        if not ahead:
            return
        cell, depth, read = ahead.pop()
        while len(way) > depth:
            way.popitem()
        if label := labels[cell]:
            if label not in right or (in_order and (read >= total or label != terms.right[read % len(terms.right)])):
                continue
            read += 1
        way[cell] = read
        if cell != maze.goal:
            ahead += [(other, depth + 1, read) for other in around[cell] if other not in way]
        elif read == total or not in_order:
            yield tuple(way)


def instruction(maze: Maze) -> Phrase:
    terms = _terms(maze)
    right, first, last = terms.right, terms.right[0], terms.right[-1]
    if terms.form == "one":
        return Phrase("follow.only_one", label=first)
    if terms.form == "table":
        return Phrase("follow.only_alike", examples=sorted(right)[:: max(len(right) // 3, 1)][:3])
    if terms.form == "count":
        code = {1: "follow.count", -1: "follow.count_down"}.get(terms.step)
        code = code or ("follow.count_by" if terms.step > 0 else "follow.count_down_by")
        once = Phrase(code, step=abs(terms.step), first=first, last=last)
    elif terms.form == "alphabet":
        once = Phrase("follow.letters", first=first, last=last)
    else:
        once = Phrase("follow.in_order", labels=_joined(right, _LISTED))
    return once if terms.rounds == 1 else Phrase("follow.again", once=once, rounds=terms.rounds)


def answer(maze: Maze) -> Phrase | None:
    assert maze.rule
    terms, labels = _terms(maze), maze.rule.labels
    steps = tuple(labels[cell] for cell in maze.rule.solution if labels[cell])
    return None if terms.form == "one" else _joined(steps, _ANSWERED)


def _joined(labels: tuple[str, ...], room: int) -> Phrase:
    """With the middle left out, if they are too many."""
    if len(whole := ", ".join(labels)) <= room or len(labels) < 5:
        return Phrase("follow.all_labels", labels=labels)
    shown = max(room * len(labels) // len(whole) - 2, 2)
    return Phrase("follow.some_labels", labels=labels[:shown], last=labels[-1])


def _terms(maze: Maze) -> Terms:
    assert maze.rule
    terms: Terms = maze.rule.terms
    return terms


def _is_shaped(options: PuzzleOptions) -> bool:
    return options.shaped or options.illustrated


def _lesson(options: PuzzleOptions) -> Lesson:
    decoys = listed(options.decoys, "decoys") if options.decoys is not None else ()
    if isinstance(options.follow, Asset):
        lesson = table_lesson(options.follow, options.encoding, bool(decoys))
    else:
        lesson = typed_lesson(options.follow or "")
    lesson = lesson._replace(wrong=tuple(dict.fromkeys(lesson.wrong + decoys)))
    _check_decoys(lesson)
    is_words = not lesson.wrong and not all(map(WHOLE.fullmatch, lesson.right))
    if (
        is_words
        and lesson.form != "alphabet"
        and (len(set(lesson.right)) == 2 or not mistakes(lesson, lesson.right, 0))
    ):
        raise InputError("follow.needs_decoys", "decoys", typed=options.follow)
    return lesson


def _check_decoys(lesson: Lesson) -> None:
    right = set(lesson.right)
    if both := [each for each in lesson.wrong if each in right]:
        raise InputError("follow.decoy_is_right", "decoys", decoy=both[0])

"""What is true of a book, as far as its cover may want to say it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import TYPE_CHECKING

from mazeart.core.units import Paper, plain
from mazeart.grids.catalogue import GRIDS
from mazeart.words import Phrase

if TYPE_CHECKING:
    from mazeart.books.product import BookProduct

Span = tuple[int, int]


@dataclass(frozen=True)
class BookFacts:
    count: int
    ages: Span | None
    levels: Span | None
    """Each is None unless every puzzle has one."""
    rises: bool
    answers: bool
    to_colour: bool
    single_sided: bool
    one_a_page: bool
    trim: Paper
    perfect: bool
    """Whether each maze has one way through, and no more."""
    grids: tuple[str, ...]
    shaped: bool
    kinds: tuple[str, ...]
    """Of puzzles that are more than a maze."""
    errands: tuple[str, ...]
    """The instructions of its story pages."""


def facts_of(book: "BookProduct") -> BookFacts:
    recipe, entries = book.recipe, book.entries
    mazes = [each.maze for each in entries]
    ages, levels = [each.recipe.age for each in book.puzzles], [each.level for each in entries]
    span = _span(ages)
    # A short book may skip an age of its range.
    if span and recipe.age and recipe.age.first <= span[0] and span[1] <= recipe.age.last:
        span = recipe.age.first, recipe.age.last
    pictured = sum(bool(each.illustration or each.maze.grid.likeness) for each in entries)
    kinds = [each.maze.rule.kind if each.maze.rule else each.word and "word" for each in entries]
    plain = [each for each in entries if not each.illustration]
    told = [each for each in entries if each.illustration and each.illustration.telling and not each.maze.rule]
    return BookFacts(
        count=len(entries),
        ages=span,
        levels=_span(levels),
        rises=_rises(ages) or _rises(levels),
        answers=all(each.answer_page for each in entries),
        to_colour=recipe.ink == "outline" and 2 * pictured >= len(entries),
        single_sided=recipe.single_sided,
        one_a_page=len({each.page for each in entries}) == len(entries),
        trim=book.interior.trim,
        perfect=all(not maze.rule and len(maze.passages) == maze.grid.cell_count - 1 for maze in mazes),
        grids=tuple(name for name in GRIDS if any(each.maze.grid.name == name for each in plain)),
        shaped=any(each.options.shaped for each in plain),
        kinds=tuple(dict.fromkeys(filter(None, kinds))),
        errands=tuple(dict.fromkeys(each.instruction for each in told if each.instruction and not each.word)),
    )


def _span(steps: list[int | None]) -> Span | None:
    known = [step for step in steps if step]
    return (min(known), max(known)) if len(known) == len(steps) else None


def _rises(steps: list[int | None]) -> bool:
    known = [step for step in steps if step]
    return len(known) == len(steps) and known[0] < known[-1] and all(one <= other for one, other in pairwise(known))


def contradictions(words: str, facts: BookFacts) -> Iterator[Phrase]:
    """Numbers in the user's title that look like a count or ages, and that the cover's badges would belie."""
    text = plain(words)
    ages = re.search(r"(?<!\d)(\d\d?) ?(?:[-–~〜]|to) ?(\d\d?)(?!\d)", text)
    if ages and facts.ages and (int(ages[1]), int(ages[2])) != facts.ages:
        yield Phrase("covers.other_ages", said=ages[0], first=facts.ages[0], last=facts.ages[1])
    # A volume or an age is smaller than a count, and a year is longer.
    counts = re.findall(r"(?<!\d)(?:[2-9]\d|[1-9]\d\d)(?![\d%])", text)
    if counts and str(facts.count) not in counts:
        yield Phrase("covers.other_count", said=counts[0], count=facts.count)

"""Kinds of puzzle and grids that suit each age, for a story book that asks for none."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from mazeart.books.options import BookRecipe
from mazeart.books.variety.kinds import KINDS
from mazeart.books.variety.rising import step_at
from mazeart.core.assets import toml_beside

# Whoever gives one of these has chosen how the mazes are dug.
_DIGGING = (*KINDS, "word", "size", "cell", "inside", "start", "goal")
_MOST_ON_A_PAGE = 2


def variations(book: BookRecipe, count: int) -> Sequence[dict[str, Any]]:
    """The options for each place."""
    is_open = book.story and book.per_page <= _MOST_ON_A_PAGE and not any(map(book.given, _DIGGING))
    if not (is_open and book.age and book.age.first < book.age.last):
        return [{}] * count
    table = toml_beside(__file__, "variations")
    turns: Counter[int] = Counter()
    dealt: list[dict[str, Any]] = []
    for place in range(count):
        if place % 2 == 0:
            dealt.append({})
            continue
        age = step_at(book.age, place, count)
        choices = [each for each in table[str(age)] if not any(map(book.given, each))]
        # Never the same kind of puzzle twice running, where one age hands over to the next.
        last = dealt[-2].keys() if place > 1 else None
        while (choice := choices[turns[age] % len(choices)]).keys() == last and "grid" not in choice:
            turns[age] += 1
        dealt.append(choice)
        turns[age] += 1
    # Among walls, things to gather or avoid are large, and are not taken for scenery.
    return [each | {"scene": "walls"} if each.keys() & {*KINDS} and not book.scene else each for each in dealt]

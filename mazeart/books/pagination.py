"""Which page holds what. This is known before any maze is made, since the page count sets the gutter."""

import math
from dataclasses import dataclass
from typing import Literal

SLOTS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3), 9: (3, 3)}
"""Columns and rows on an upright page."""

_ANSWERS_AT_THE_BACK = {1: 4, 2: 6, 4: 9, 6: 9, 9: 9}


@dataclass(frozen=True)
class Leaf:
    """One page."""

    number: int
    role: Literal["front", "puzzles", "answers", "back"]
    holds: range
    """The places of its puzzles in the book, or of its page in the user's file; from 0."""
    slots: int = 1


def paginate(count: int, per_page: int, answers: str, front: int = 0, back: int = 0) -> list[Leaf]:
    def groups(size: int) -> list[range]:
        return [range(first, min(first + size, count)) for first in range(0, count, size)]

    leaves: list[Leaf] = []

    def add(role: Literal["front", "puzzles", "answers", "back"], holds: range, slots: int = 1) -> None:
        leaves.append(Leaf(len(leaves) + 1, role, holds, slots))

    for page in range(front):
        add("front", range(page, page + 1))
    for group in groups(per_page):
        add("puzzles", group, per_page)
        if answers == "next":
            add("answers", group, per_page)
    if answers == "back":
        # A few answers need not be smaller than they have to be.
        slots = min(_ANSWERS_AT_THE_BACK[per_page], min((each for each in SLOTS if each >= count), default=9))
        for group in groups(slots):
            add("answers", group, slots)
    for page in range(back):
        add("back", range(page, page + 1))
    return leaves


def pages_of(leaves: list[Leaf], role: str) -> dict[int, int]:
    """For each puzzle's place, the number of the page on which it stands in that role."""
    return {place: leaf.number for leaf in leaves if leaf.role == role for place in leaf.holds}


def count_for_pages(pages: int, per_page: int, answers: str, own: int) -> int:
    """The fewest puzzles that make a book of at least this many pages."""
    each = 1 / per_page + {"back": 1 / _ANSWERS_AT_THE_BACK[per_page], "next": 1 / per_page, "none": 0}[answers]
    count = max(1, math.floor((pages - own - 2) / each))
    while len(paginate(count, per_page, answers)) + own < pages:
        count += 1
    return count

"""Which page holds what. This is known before any maze is made, since the page count sets the gutter."""

from bisect import bisect_left
from dataclasses import dataclass
from typing import Literal

SLOTS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3), 9: (3, 3)}
"""Columns and rows on an upright page."""

ANSWERS_AT_THE_BACK = {1: 4, 2: 6, 4: 9, 6: 9, 9: 9}
"""The most answers on a page, by the puzzles on one."""


@dataclass(frozen=True)
class Leaf:
    """One page."""

    number: int
    role: Literal["front", "puzzles", "answers", "back"]
    holds: range
    """The places of its puzzles in the book, or of its page in the user's file; from 0."""
    slots: int = 1


def paginate(count: int, per_page: int, answers: str, front: int = 0, back: int = 0, per_key: int = 0) -> list[Leaf]:
    """`per_key` is the answers on a page at the back, if not the most."""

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
        for group in groups(per_key or ANSWERS_AT_THE_BACK[per_page]):
            # The last few spread out over their page.
            add("answers", group, min(slots for slots in SLOTS if slots >= len(group)))
    for page in range(back):
        add("back", range(page, page + 1))
    return leaves


def pages_of(leaves: list[Leaf], role: str) -> dict[int, int]:
    """For each puzzle's place, the number of the page on which it stands in that role."""
    return {place: leaf.number for leaf in leaves if leaf.role == role for place in leaf.holds}


def count_for_pages(pages: int, per_page: int, answers: str, own: int, per_key: int = 0) -> int:
    """The fewest puzzles that make a book of at least this many pages."""

    def length(count: int) -> int:
        return len(paginate(count, per_page, answers, own, per_key=per_key))

    return bisect_left(range(pages * per_page + 1), pages, 1, key=length)

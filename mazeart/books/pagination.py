"""Which page holds what. This is known before any maze is made, since the page count sets the gutter."""

from bisect import bisect_left
from collections.abc import Collection, Iterator
from itertools import pairwise
from typing import Literal, NamedTuple

SLOTS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3), 9: (3, 3)}
"""Columns and rows on an upright page."""

ANSWERS_AT_THE_BACK = {1: 4, 2: 6, 4: 9, 6: 9, 9: 9}
"""The most answers on a page, by the puzzles on one."""

EXTRAS = ("title", "copyright", "owner", "certificate")
_CHAPTERS_ON_A_PAGE = 16

Role = Literal[
    "front",
    "title",
    "copyright",
    "owner",
    "contents",
    "divider",
    "puzzles",
    "reverse",
    "certificate",
    "answers",
    "back",
]
# In a single-sided book, these are right-hand pages with nothing to read behind them.
_ONE_SIDED = ("owner", "divider", "puzzles", "certificate")


class Leaf(NamedTuple):
    """One page."""

    number: int
    role: Role
    holds: range = range(0)
    """From 0: the places of its puzzles or its chapter's, of its chapters, or of its page in the user's file."""
    slots: int = 1


class Pagination(NamedTuple):
    per_page: int
    answers: str
    own: tuple[int, int] = (0, 0)
    """The user's pages at the front and at the back."""
    per_key: int = 0
    """The answers on a page at the back, if not the most."""
    extras: Collection[str] = ()
    chapters: tuple[int, ...] = ()
    """The place of each one's first puzzle."""
    single_sided: bool = False

    def leaves(self, count: int) -> list[Leaf]:
        leaves: list[Leaf] = []

        def add(role: Role, holds: range = range(0), slots: int = 1) -> None:
            leaves.append(Leaf(len(leaves) + 1, role, holds, slots))

        for role, holds, slots in self._in_order(count):
            is_alone = self.single_sided and (role in _ONE_SIDED or (role, self.answers) == ("answers", "next"))
            if is_alone and len(leaves) % 2:
                add("reverse")
            add(role, holds, slots)
            if is_alone:
                add("reverse")
        return leaves

    def count_for(self, pages: int) -> int:
        """The fewest puzzles that make a book of at least this many pages."""
        return bisect_left(range(pages * self.per_page + 1), pages, 1, key=lambda count: len(self.leaves(count)))

    def _in_order(self, count: int) -> Iterator[tuple[Role, range, int]]:
        front, back = self.own
        # The copyright page follows the title page, whether that is ours or the user's first.
        before = 0 if "title" in self.extras else min(front, 1)
        yield from self._extra("title")
        yield from _pages("front", range(before), 1)
        yield from self._extra("copyright")
        yield from _pages("front", range(before, front), 1)
        yield from self._extra("owner")
        yield from _pages("contents", range(len(self.chapters)), _CHAPTERS_ON_A_PAGE)
        for first, end in pairwise(sorted({0, count, *(each for each in self.chapters if each < count)})):
            if first in self.chapters:
                yield "divider", range(first, end), 1
            for page in _pages("puzzles", range(first, end), self.per_page):
                yield page
                if self.answers == "next":
                    yield "answers", *page[1:]
        yield from self._extra("certificate")
        if self.answers == "back":
            for role, holds, _ in _pages("answers", range(count), self.per_key or ANSWERS_AT_THE_BACK[self.per_page]):
                # The last few spread out over their page.
                yield role, holds, min(slots for slots in SLOTS if slots >= len(holds))
        yield from _pages("back", range(back), 1)

    def _extra(self, role: Role) -> list[tuple[Role, range, int]]:
        return [(role, range(0), 1)] if role in self.extras else []


def _pages(role: Role, places: range, slots: int) -> Iterator[tuple[Role, range, int]]:
    return ((role, places[first : first + slots], slots) for first in range(0, len(places), slots))


def pages_of(leaves: list[Leaf], role: str) -> dict[int, int]:
    """For each puzzle's place, the number of the page on which it stands in that role."""
    return {place: leaf.number for leaf in leaves if leaf.role == role for place in leaf.holds}

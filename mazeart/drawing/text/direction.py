"""Which way each character of a text runs, by Unicode's bidirectional algorithm."""

import re
from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter
from typing import TypeVar
from unicodedata import bidirectional

T = TypeVar("T")

_LEFT_TO_RIGHT, _RIGHT_TO_LEFT, _END = "\u202d", "\u202e", "\u202c"
CONTROLS = dict.fromkeys(map(ord, "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"))
"""For `str.translate`: the marks that steer direction, and are not drawn."""

_TURNING = {"R", "AL", "AN", "RLE", "RLO", "RLI"}


def runs_backwards(text: str) -> bool:
    """Whether any of it runs from right to left."""
    return not (text.isascii() or _TURNING.isdisjoint(map(bidirectional, text)))


def levels(parts: Sequence[str]) -> list[int]:
    """How deeply each part of one paragraph is nested. At an odd level it runs right to left."""
    text = "".join(parts)
    if not runs_backwards(text):
        return [0] * len(parts)
    from bidi import get_display  # type: ignore[import-untyped]

    # The library gives its levels only in this report, one for each byte of UTF-8.
    report = str(get_display(text.encode(errors="replace").decode(), debug=True))
    by_byte = re.findall(r"Level\(\n *(\d+)", report)
    found, at = [], 0
    for part in parts:
        found.append(int(by_byte[at]))
        at += len(part.encode(errors="replace"))
    return found


def left_to_right(items: Sequence[T], depths: Sequence[int]) -> list[T]:
    """The items of one line, each with its level, in the order in which they stand on the page."""
    line = list(zip(depths, items, strict=True))
    for level in range(max(depths, default=0), 0, -1):
        stretches = groupby(zip([depth >= level for depth, _ in line], line, strict=True), itemgetter(0))
        line = [each for deep, stretch in stretches for _, each in list(stretch)[:: -1 if deep else 1]]
    return [item for _, item in line]


def held_at(parts: Sequence[str], depths: Sequence[int]) -> str:
    """A piece of a paragraph as a text that runs, on its own, as it did there."""
    if levels(parts) == list(depths):
        return "".join(parts)
    # The outermost override stands for level 0, and each one inside it is a level deeper.
    text, level = _LEFT_TO_RIGHT, 0
    for part, depth in zip(parts, depths, strict=True):
        text += "".join(_RIGHT_TO_LEFT if deeper % 2 else _LEFT_TO_RIGHT for deeper in range(level + 1, depth + 1))
        text += _END * (level - depth) + part.translate(CONTROLS)
        level = depth
    return text + _END * (level + 1)

"""The picture to be revealed, and how it lies on a grid."""

import math
import unicodedata
from typing import TYPE_CHECKING

import numpy as np

from mazeart.core import limits
from mazeart.core.errors import InputError
from mazeart.core.units import Size
from mazeart.grids.arrays import Numbers
from mazeart.mazes.catalogue import at_level
from mazeart.mazes.puzzles.request import PuzzleOptions

if TYPE_CHECKING:
    from mazeart.grids.outlines import Outline

WHOLE = 9
"""The cover of a cell that lies wholly in the picture."""
# In cells: across a typical stroke, which the way must go along and come back by, and along the longer side.
_LEAST_STROKE, _LEAST_SIDE = 2.0, 14
# For each level, what shows it well: a letter's stroke, and a picture's longer side.
_GOOD_STROKE, _GOOD_SIDE = (2.9, 3.5, 3.8, 4.1, 4.4), (21, 38, 44, 50, 56)
_NARROWEST = 4
# With more cells than this, each is judged by its centre.
_FINE_CELLS = 10_000
# Roughly, in ems.
_LETTER, _WIDE_LETTER, _LINE = 0.75, 1.1, 1.0
_LONGEST_UNBROKEN = 3


def picture_for(options: PuzzleOptions, aspect: float) -> "Outline":
    """A message is wrapped to suit a grid of this width over height."""
    from mazeart.drawing.text.shaping import characters
    from mazeart.grids.outlines import outline_of, outline_of_polygons, outline_of_text
    from mazeart.product.in_memory import Polygons

    if isinstance(options.reveal, Polygons):
        return outline_of_polygons(options.reveal.data)
    if options.reveal is not None:
        return outline_of(options.reveal)
    text = options.reveal_text or ""
    limits.REVEALED_TEXT.check(len(characters(" ".join(text.split()))), "reveal.text_too_long", "reveal_text")
    try:
        return outline_of_text(text if "\n" in text else _wrapped(text, aspect))
    except InputError as error:
        if error.code != "shapes.text_empty":
            raise
        raise InputError("reveal.text_empty", "reveal_text") from None


def good_across(picture: "Outline", level: float) -> float:
    return _across(picture, at_level(_GOOD_STROKE, level), at_level(_GOOD_SIDE, level))


def least_across(picture: "Outline") -> float:
    return _across(picture, _LEAST_STROKE, _LEAST_SIDE)


def _across(picture: "Outline", stroke: float, side: float) -> float:
    """The picture's width in cells, for so many across a stroke and along its longer side."""
    per_side, per_stroke = min(picture.aspect, 1), picture.region.length / (2 * picture.region.area)
    return round(float(max(stroke * per_stroke, side * per_side, 2 * picture.aspect, 2)), 3)


def size_for(options: PuzzleOptions, width: int, height: int) -> Size:
    """This size if the picture can be made out at it, or else a larger one at which it can."""
    picture = picture_for(options, width / height)
    least = least_across(picture)
    across, down = math.ceil(least), math.ceil(round(least / picture.aspect, 3))
    size = Size(max(width, across, _NARROWEST), max(height, down, _NARROWEST))
    # A message may wrap otherwise on the larger grid. Each size is larger, and the longest line bounds them.
    return size if size.sides == (width, height) else size_for(options, *size.sides)


def cover_of(picture: "Outline", width: int, height: int) -> Numbers:
    """For each cell, from 0 to WHOLE, with the picture centred and as large as fits."""
    import shapely

    scale, fine = min(width, height * picture.aspect), 3 if width * height <= _FINE_CELLS else 1
    xs = ((np.arange(width * fine) + 0.5) / fine - width / 2) / scale + 0.5
    ys = ((np.arange(height * fine) + 0.5) / fine - height / 2) / scale + 0.5 / picture.aspect
    shapely.prepare(picture.region)
    # The odd offset keeps the points off a picture's round-numbered edges.
    inside = shapely.contains_xy(picture.region, xs + 1.3e-6, ys[:, None] + 1.7e-6)
    return np.asarray(inside.reshape(height, fine, width, fine).sum(axis=(1, 3)) * (WHOLE // fine**2))


def _wrapped(text: str, aspect: float) -> str:
    """Into the lines that come out largest. Scripts without spaces break between letters."""
    from mazeart.drawing.text.shaping import characters

    def is_wide(letter: str) -> bool:
        return unicodedata.east_asian_width(letter[0]) in "WF"

    def ems(line: str) -> float:
        return sum(_WIDE_LETTER if is_wide(letter) else _LETTER for letter in characters(line.strip()))

    words = []
    for word in text.split():
        letters = characters(word)
        first, *others = letters if len(letters) > _LONGEST_UNBROKEN and all(map(is_wide, letters)) else [word]
        words += [f" {first}", *others]

    def lines_within(most: float) -> list[str]:
        lines = [""]
        for word in words:
            if lines[-1] and ems(lines[-1] + word) > most:
                lines.append("")
            lines[-1] += word
        return lines

    choices = [lines_within(most / 2) for most in range(math.ceil(2 * ems(text)) + 1, 0, -1)]
    best = min(choices, key=lambda lines: (max(*map(ems, lines), aspect * _LINE * len(lines)), len(lines)))
    return "\n".join(line.strip() for line in best)

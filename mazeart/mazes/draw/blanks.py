"""Blanks to write the word of --word in."""

from mazeart.core.units import Box
from mazeart.drawing.colours import WHITE, luminance
from mazeart.drawing.paths import Path
from mazeart.drawing.scene import Item, Shape
from mazeart.drawing.text.lettering import LEAST_TYPE, lettering, size_to_fit
from mazeart.mazes.draw.options import DrawOptions
from mazeart.mazes.puzzles.alphabets import is_right_to_left
from mazeart.mazes.puzzles.listed_numbers import label_width
from mazeart.mazes.puzzles.word import spelling

# Against the side of a blank.
_BETWEEN, _SPACE = 0.14, 0.6
_LINE = 0.35


def draw_blanks(word: str, box: Box, options: DrawOptions) -> list[Item]:
    """A square for each letter, filled in on a solution. Nothing, where the squares would be too small to read."""
    look, words = options.look, spelling(word)
    wide = label_width(letter for letters in words for letter in letters)
    side, rows = max((_rows(words, wide, box, count) for count in range(1, 5)), key=lambda laid: laid[0])
    if 0.7 * side < LEAST_TYPE:
        return []
    # A pencil leaves no mark on a dark page, so the squares are always white.
    ink = look.text if luminance(look.text) < 0.3 else look.background
    way = -1 if is_right_to_left(word) else 1
    items: list[Item] = []
    for number, row in enumerate(rows):
        y = box.centre[1] + (number - (len(rows) - 1) / 2) * side * (1 + _BETWEEN)
        for letter, along in row:
            x = box.centre[0] + way * side * (along - row[-1][1] / 2)
            square = Box(x, y, x, y).inset((_LINE - wide * side) / 2, (_LINE - side) / 2)
            items.append(Shape(Path.rectangle(square, 0.15 * side), WHITE, ink, _LINE))
            if options.solution:
                em = size_to_fit(letter, 0.85 * wide * side, 0.7 * side, typeface=options.typeface)
                items.append(lettering(letter, x, y, em, ink, typeface=options.typeface))
    return items


def _rows(words: list[list[str]], wide: float, box: Box, most: int) -> tuple[float, list[list[tuple[str, float]]]]:
    """The side of a blank in at most so many rows, and each row's letters with their places, in sides."""
    pitch = wide + _BETWEEN
    share = (sum(map(len, words)) * pitch + (len(words) - 1) * _SPACE) / most
    rows: list[list[tuple[str, float]]] = [[]]
    along = 0.0
    for letters in words:
        # A word is broken only if it has a row to itself and is still far too long.
        breaks = len(letters) * pitch > 1.5 * share
        for place, letter in enumerate(letters):
            middle = along + pitch * (1 if breaks else len(letters)) / 2
            if rows[-1] and len(rows) < most and (breaks or not place) and middle > share:
                rows.append([])
                along = 0.0
            rows[-1].append((letter, along))
            along += pitch
        along += _SPACE
    width = max(row[-1][1] for row in rows) + wide
    return min(box.width / width, box.height / (len(rows) * (1 + _BETWEEN) - _BETWEEN)), rows

"""The letters of --word, each in the middle of its cell."""

import numpy as np

from mazeart.core.errors import InputError
from mazeart.core.units import Box
from mazeart.drawing.paths import Path
from mazeart.drawing.scene import Item, Shape
from mazeart.drawing.text.lettering import LEAST_TYPE, lettering, size_to_fit
from mazeart.drawing.text.shaping import shape
from mazeart.mazes.draw.options import DrawOptions
from mazeart.mazes.draw.strands import Reals, Spots
from mazeart.mazes.puzzles.listed_numbers import label_width

LEAST_LETTER_CELL = 3.4


def draw_letters(
    texts: list[str], centres: Spots, radii: Reals, solved: list[bool], cell: float, options: DrawOptions
) -> list[Item]:
    """`radii` is the free room around each centre, in millimetres, and `solved` whether a line is drawn to it."""
    if cell < (least := LEAST_LETTER_CELL * label_width(texts)):
        raise InputError("mazes.cells_too_small_for_word", "word", least=least, cell=int(cell * 10) / 10)
    if not texts:
        return []
    look, typeface = options.look, options.typeface
    largest = min(1.48 * float(np.median(radii)), 0.6 * cell)
    items: list[Item] = []
    for text, at, radius, is_solved in zip(texts, centres.tolist(), radii.tolist(), solved, strict=True):
        em = max(size_to_fit(text, 1.4 * radius, min(largest, 1.5 * radius), typeface=typeface), LEAST_TYPE)
        if is_solved and not options.machine:
            # A plate keeps the solution's line off the letter.
            across, down = (min(radius, share * em) for share in (0.3 + shape(text, typeface=typeface).width / 2, 0.68))
            box = Box(at.real, at.imag, at.real, at.imag).inset(-max(across, down), -down)
            items.append(Shape(Path.rectangle(box, down), options.underfoot, look.solution, 0.14 * down))
        items.append(lettering(text, at.real, at.imag, em, look.text, typeface=typeface))
    return items

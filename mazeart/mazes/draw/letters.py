"""The letters of --word, each in the middle of its cell."""

import numpy as np

from mazeart.core.errors import InputError
from mazeart.drawing.scene import Item
from mazeart.drawing.text.lettering import LEAST_TYPE, lettering, size_to_fit
from mazeart.mazes.draw.options import DrawOptions
from mazeart.mazes.draw.strands import Reals, Spots
from mazeart.mazes.puzzles.listed_numbers import label_width

LEAST_LETTER_CELL = 3.4


def draw_letters(texts: list[str], centres: Spots, radii: Reals, cell: float, options: DrawOptions) -> list[Item]:
    """`radii` is the free room around each centre. All lengths are millimetres."""
    if cell < (least := LEAST_LETTER_CELL * label_width(texts)):
        raise InputError("mazes.cells_too_small_for_word", "word", least=least, cell=int(cell * 10) / 10)
    if not texts:
        return []
    look, typeface = options.look, options.typeface
    # A halo parts a letter from the solution beneath it.
    halo = (options.underfoot, 0.1) if options.solution and not options.machine else None
    largest = min(1.48 * float(np.median(radii)), 0.6 * cell)
    items: list[Item] = []
    for text, at, radius in zip(texts, centres.tolist(), radii.tolist(), strict=True):
        em = max(size_to_fit(text, 1.4 * radius, min(largest, 1.5 * radius), typeface=typeface), LEAST_TYPE)
        items.append(lettering(text, at.real, at.imag, em, look.text, typeface=typeface, halo=halo))
    return items

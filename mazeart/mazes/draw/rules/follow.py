"""The labels of --follow, each in the middle of its cell."""

import math

import numpy as np

from mazeart.core.errors import InputError
from mazeart.drawing.scene import Item
from mazeart.drawing.text.fonts import BOLD
from mazeart.drawing.text.lettering import LEAST_TYPE, lettering
from mazeart.drawing.text.shaping import shape
from mazeart.mazes.draw.drawn import Layers
from mazeart.mazes.draw.rules import RuleCanvas
from mazeart.mazes.puzzles.follow.sizing import LABEL_HEIGHT, LEAST_LABEL

# Of the free room: what a label takes by choice, and at most.
_EASY, _TIGHT = 0.82, 0.97
# Against a cell.
_LARGEST = 0.46


def draw(canvas: RuleCanvas) -> Layers:
    rule, options, cell = canvas.rule, canvas.options, canvas.transform[0]
    cells = np.flatnonzero([bool(label) for label in rule.labels]).astype(np.int32)
    if not len(cells):
        return {}
    texts = [rule.labels[each] for each in cells.tolist()]
    spans = {text: math.hypot(shape(text, BOLD, options.typeface).width, LABEL_HEIGHT) for text in set(texts)}
    fits = 2 * canvas.free_radii(cells) / np.array([spans[text] for text in texts])
    least = LEAST_TYPE if options.answer_key else LEAST_LABEL
    if (tightest := _TIGHT * float(fits.min())) < least and not options.answer_key:
        needed = math.ceil(cell * least / tightest)
        raise InputError("follow.cells_too_small", "cell", label=texts[int(fits.argmin())], least=needed, cell=cell)
    # One size for all but the tightest, so that size is no clue.
    common = max(min(_EASY * float(np.quantile(fits, 0.08)), _LARGEST * cell), least)
    sizes = np.minimum(common, np.maximum(_EASY * fits, np.minimum(_TIGHT * fits, least)))
    if sizes.min() < least:
        return {}
    way = set(rule.solution) if options.solution else set()
    items: list[Item] = []
    for each, text, at, size in zip(cells.tolist(), texts, canvas.centres(cells).tolist(), sizes.tolist(), strict=True):
        # A halo parts a label from the solution beneath it.
        halo = (options.underfoot, 0.16) if each in way else None
        items.append(lettering(text, at.real, at.imag, size, options.look.text, typeface=options.typeface, halo=halo))
    return {"letters": items}

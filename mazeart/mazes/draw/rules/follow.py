"""The labels of --follow, each in the middle of its cell."""

import math

import numpy as np

from mazeart.core.errors import InputError
from mazeart.core.units import Box
from mazeart.drawing.paths import Path
from mazeart.drawing.scene import Item, Shape
from mazeart.drawing.text.fonts import BOLD
from mazeart.drawing.text.lettering import LEAST_TYPE, lettering
from mazeart.drawing.text.shaping import shape
from mazeart.mazes.draw.drawn import Layers
from mazeart.mazes.draw.options import DrawOptions
from mazeart.mazes.draw.rules import RuleCanvas
from mazeart.mazes.puzzles.follow.sizing import LABEL_HEIGHT
from mazeart.mazes.puzzles.request import LEAST_LABEL

# Of the free room: what a label takes by choice, and at most.
_EASY, _TIGHT = 0.82, 0.97
# Against a cell.
_LARGEST, _LARGEST_ON_PLATE, _PLATE = 0.46, 0.33, 0.92


def draw(canvas: RuleCanvas) -> Layers:
    rule, options, cell = canvas.rule, canvas.options, canvas.transform[0]
    cells = np.flatnonzero([bool(label) for label in rule.labels]).astype(np.int32)
    if not len(cells):
        return {}
    texts = [rule.labels[each] for each in cells.tolist()]
    widths = {text: shape(text, BOLD, options.typeface).width for text in set(texts)}
    # A pipe is too narrow for a label, which stands on a plate across it.
    on_plates = canvas.work.inside == "pipe"
    radii = _PLATE * cell * canvas.geometry.clearances(cells) if on_plates else canvas.free_radii(cells)
    fits = 2 * radii / np.hypot([widths[text] for text in texts], LABEL_HEIGHT)
    least = LEAST_TYPE if options.answer_key else LEAST_LABEL
    if (tightest := _TIGHT * float(fits.min())) < least and not options.answer_key:
        needed = math.ceil(cell * least / tightest)
        raise InputError("follow.cells_too_small", "cell", label=texts[int(fits.argmin())], least=needed, cell=cell)
    # One size for all but the tightest cells, so that size is no clue.
    usual = 2 * float(np.quantile(radii, 0.3)) / math.hypot(max(widths.values()), LABEL_HEIGHT)
    common = max(min(_EASY * usual, (_LARGEST_ON_PLATE if on_plates else _LARGEST) * cell), least)
    sizes = np.minimum(common, np.maximum(_EASY * fits, np.minimum(_TIGHT * fits, least)))
    if sizes.min() < least:
        return {}
    way = set(rule.solution) if options.solution else set()
    items: list[Item] = []
    places = zip(canvas.centres(cells).tolist(), radii.tolist(), sizes.tolist(), strict=True)
    for each, text, (at, radius, size) in zip(cells.tolist(), texts, places, strict=True):
        if on_plates or each in way:
            half = complex(max(widths[text], LABEL_HEIGHT) + 0.45, LABEL_HEIGHT + 0.45) * size / 2
            half = complex(min(half.real, radius), min(half.imag, radius))
            items.append(_plate(at, half, each in way, options))
        items.append(lettering(text, at.real, at.imag, size, options.look.text, typeface=options.typeface))
    return {"letters": items}


def _plate(at: complex, half: complex, is_solved: bool, options: DrawOptions) -> Shape:
    """On a solution, it keeps the line off the label."""
    box = Box(at.real, at.imag, at.real, at.imag).inset(-half.real, -half.imag)
    edge = options.look.solution if is_solved else options.look.wall
    return Shape(Path.rectangle(box, half.imag), options.underfoot, edge, (0.16 if is_solved else 0.09) * half.imag)

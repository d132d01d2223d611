"""A figure standing in a cell, as large as it can be without touching a wall."""

from functools import lru_cache

import numpy as np

from mazeart.art import Art
from mazeart.art.icons import icon_symbol
from mazeart.drawing.paths import apply, placed
from mazeart.drawing.scene import Bitmap, Item, Shape, Symbol, Use, scale_of, walk
from mazeart.mazes.draw.rules import RuleCanvas

# Of the free radius. The rest shows that the way is open.
_FILLED = 0.94
_LARGEST_RADIUS = 11.0


def things_in_cells(canvas: RuleCanvas, art: Art) -> list[Item]:
    """All of one size, but for those whose cells are smaller than most."""
    if not canvas.rule.objects:
        return []
    look, numbers = canvas.options.look, np.array([thing.cell for thing in canvas.rule.objects], np.int32)
    symbol = icon_symbol(art, look.text, coloured=not look.in_outline)
    radii = _FILLED * canvas.free_radii(numbers)
    sides = np.minimum(radii, min(float(np.median(radii)), _LARGEST_RADIUS)) / _reach(symbol)
    places = zip(canvas.centres(numbers).tolist(), sides.tolist(), strict=True)
    return [Use(symbol, placed(centre.real, centre.imag, side)) for centre, side in places]


@lru_cache(maxsize=64)
def _reach(symbol: Symbol) -> float:
    """How far its ink lies from the origin. A round figure can be larger than one that fills its corners."""
    reaches = []
    for item, transform in walk(symbol.items):
        if isinstance(item, Shape):
            pen = item.width * scale_of(transform) / 2 if item.stroke else 0
            reaches += [np.hypot(*line.T).max() + pen for line in item.path.transformed(transform).polylines(6)]
        elif isinstance(item, Bitmap):
            corners = [(x, y) for x in (item.box.left, item.box.right) for y in (item.box.top, item.box.bottom)]
            reaches.append(np.hypot(*apply(transform, corners).T).max())
    return float(max(reaches, default=1))

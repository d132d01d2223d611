"""The part of a huge page that one band of pixels shows, so that the rasteriser never holds all of it."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TypeGuard

import numpy as np

from mazeart.drawing.paths import MOVE, Path
from mazeart.drawing.scene import Group, Item, Shape
from mazeart.drawing.writers.pdf_content import LONGEST_PIECE
from mazeart.kernels.pathdata import pieces

# In points. Shorter paths cost less to keep than to cut.
_LONG_STROKE = 50_000


def has_long_strokes(items: Iterable[Item]) -> bool:
    """Without any, there is nothing to cut."""
    return any(has_long_strokes(item.items) if isinstance(item, Group) else _is_long_stroke(item) for item in items)


def _is_long_stroke(item: Item) -> TypeGuard[Shape]:
    return isinstance(item, Shape) and not item.fill and len(item.path) > _LONG_STROKE


def within(items: Iterable[Item], top: float, bottom: float) -> list[Item]:
    """The items, less the pieces of long strokes that lie wholly above `top` or below `bottom`."""
    return [_cut(item, top, bottom) for item in items]


def _cut(item: Item, top: float, bottom: float) -> Item:
    if isinstance(item, Group):
        _, shear, _, scale, _, shift = item.transform
        if not shear and scale > 0:
            return replace(item, items=within(item.items, (top - shift) / scale, (bottom - shift) / scale))
    elif _is_long_stroke(item):
        # A mitre reaches up to two widths from its corner.
        return replace(item, path=_pieces_between(item.path, top - 2 * item.width, bottom + 2 * item.width))
    return item


def _pieces_between(path: Path, top: float, bottom: float) -> Path:
    path = _in_short_pieces(path)
    starts, y = np.flatnonzero(path.verbs == MOVE), path.points[:, 1]
    meets = (np.maximum.reduceat(y, starts) >= top) & (np.minimum.reduceat(y, starts) <= bottom)
    kept = np.repeat(meets, np.diff(starts, append=len(path)))
    return Path(path.verbs[kept], path.points[kept])


def _in_short_pieces(path: Path) -> Path:
    """A long line, such as a solution, starts afresh wherever the PDF would break it."""
    starts = np.array(pieces(path.verbs.tobytes(), LONGEST_PIECE))[:, 0]
    breaks = starts[path.verbs[starts] != MOVE]
    if not len(breaks):
        return path
    return Path(np.insert(path.verbs, breaks + 1, MOVE), np.insert(path.points, breaks + 1, path.points[breaks], 0))

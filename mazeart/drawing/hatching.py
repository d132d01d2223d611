"""Greys that mean something, as lines that survive a photocopier."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from mazeart.drawing.colours import BLACK, WHITE, is_grey, rgb
from mazeart.drawing.paths import Path
from mazeart.drawing.scene import Group, Item, Shape

# In millimetres.
_LINE = 0.2
# Lines look darker than the tint that has as much ink.
_COVER, _MOST_COVER = 0.55, 0.32


def dotted(line: Shape) -> Shape:
    return replace(line, stroke=BLACK, cap="round", dash=(0.01 * line.width, 1.8 * line.width))


def hatched(items: Iterable[Item], edged: bool = True) -> Iterator[Item]:
    """A grey area gets slanting lines, closer the darker it is. A grey line is dotted."""
    for item in items:
        if isinstance(item, Shape) and item.fill and (tone := _tone(item.fill)):
            yield Shape(item.path, WHITE)
            yield Group(
                [Shape(_slants(item.path, _LINE / min(_COVER * tone, _MOST_COVER)), None, BLACK, _LINE)], clip=item.path
            )
            if edged:
                yield Shape(item.path, None, BLACK, item.width or _LINE)
        elif isinstance(item, Shape) and item.stroke and _tone(item.stroke):
            yield dotted(item)
        else:
            yield item


def _tone(colour: str) -> float:
    """How dark a grey is, or 0 for any other colour, black too."""
    return 1 - rgb(colour)[0] / 255 if is_grey(colour) and colour != BLACK else 0


def _slants(path: Path, pitch: float) -> Path:
    box, step = path.bounds(), pitch * 2**0.5
    ends = np.arange(box.left, box.right + box.height, step).tolist()
    return Path.segments([[(x, box.top), (x - box.height, box.bottom)] for x in ends])

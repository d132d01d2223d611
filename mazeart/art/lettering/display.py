"""Display lettering: outlined, shadowed, and bent or bounced letter by letter."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from mazeart.drawing.paths import placed
from mazeart.drawing.scene import Group, Item, Shape, Use
from mazeart.drawing.text.fitting import Words
from mazeart.drawing.text.lettering import MIDDLE, lettering

Pose = Callable[[int, float, float], tuple[float, float]]
"""From a letter's number, its x on the page and its em: how far to lower it in mm, and to turn it in radians."""

# In ems. A thin stroke of the letters' own colour rounds their corners and makes them bolder.
_PLUMP, _EDGE, _RIM, _DROP = 0.014, 0.062, 0.13, 0.05


@dataclass(frozen=True)
class Display:
    lines: Sequence[Words]

    def raised(self, colours: Sequence[str], edge: str, pose: Pose | None = None, rim: str = "") -> list[Item]:
        """The letters take the colours in turn. `rim` is a second outline around `edge`."""
        outlines = [(rim, _RIM), (edge, _EDGE)] if rim else [(edge, _EDGE)]
        items: list[Item] = [
            self._coat(line, colour, reach, drop, pose)
            for colour, reach in outlines
            for drop in (_DROP, 0)
            for line in self.lines
        ]
        for line in self.lines:
            # A built-in face is bold already, and more would fill its counters.
            plump = 0 if isinstance(line.typeface, str) else _PLUMP
            faces = [self._coat(line, colour, plump, 0, pose) for colour in colours]
            letters = [faces[index % len(faces)].items[index] for index in range(len(faces[0].items))]
            items.append(replace(faces[0], items=letters, text=line.text))
        return items

    def _coat(self, line: Words, colour: str, reach: float, drop: float, pose: Pose | None) -> Group:
        x, y = line.x + 0.4 * drop * line.size, line.y + drop * line.size
        both = lettering(line.text, x, y, line.size, colour, typeface=line.typeface, halo=(colour, reach))
        halos = both.items[: len(both.items) // 2]
        letters = [_posed(letter, index, line, pose) for index, letter in enumerate(halos)] if pose else halos
        return Group(letters, both.transform)


def _posed(letter: Item, index: int, line: Words, pose: Pose) -> Use:
    """Turned about its own middle."""
    assert isinstance(letter, Use)
    glyph = letter.symbol.items[0]
    assert isinstance(glyph, Shape)
    half = float(glyph.path.points[:, 0].max() + glyph.path.points[:, 0].min()) / 2
    x, y = letter.transform[4] + half, letter.transform[5] - MIDDLE
    drop, angle = pose(index, line.x + x * line.size, line.size)
    cos, sin = math.cos(angle), math.sin(angle)
    y += drop / line.size
    return Use(letter.symbol, placed(x - half * cos - MIDDLE * sin, y - half * sin + MIDDLE * cos, 1, angle))

"""The arrows at a scene's two openings."""

import cmath
from collections.abc import Mapping

import numpy as np

from mazeart.art.figures.model import INK
from mazeart.core.units import Box
from mazeart.drawing.paths import Path, Pen, Transform, apply
from mazeart.drawing.scene import Item, Shape
from mazeart.mazes.draw.strands import points_of
from mazeart.mazes.illustrated.model import Role
from mazeart.mazes.model import Maze

# An arrowhead's corners, from its tip and in arrow lengths.
_HEAD = np.array([-0.36 - 0.33j, 0, -0.36 + 0.33j])
# In radians: an arrow that misses its figure's middle by less stays straight.
_NEAR_ENOUGH = 0.4


def draw_arrows(
    maze: Maze, transform: Transform, figures: Mapping[Role, Box], size: float, offset: float, pen: float
) -> list[Item]:
    """Each bends towards its figure, by role, if it has one. `offset` is from an opening out to its arrow's middle."""
    arrows: list[Item] = []
    roles: tuple[Role, Role] = "hero", "goal"
    for gap, role in zip((maze.entrance, maze.exit), roles, strict=True):
        assert gap
        outward = complex(*gap.outward)
        middle = complex(*apply(transform, gap.middle)) + offset * outward
        turn = cmath.phase((complex(*figures[role].centre) - middle) / outward) if role in figures else 0
        turn = min(max(turn, -cmath.pi / 2), cmath.pi / 2) if abs(turn) > _NEAR_ENOUGH else 0
        onward = outward * cmath.rect(1, turn)
        # A bend takes room, so it begins nearer to the opening.
        inner, outer = (
            middle - size * (0.5 + 0.12 * abs(turn)) * outward,
            middle + size * (0.5 + 0.1 * abs(turn)) * onward,
        )
        shaft = Pen().move(inner.real, inner.imag).quad(middle.real, middle.imag, outer.real, outer.imag)
        tip, heading = (outer, onward) if role == "goal" else (inner, -outward)
        head = Path.polyline(points_of(tip + size * heading * _HEAD))
        arrows.append(Shape(Path.join([head, shaft.path()]), None, INK, 1.25 * pen))
    return arrows

"""Wooden ladders, with their rungs nailed on."""

import numpy as np

from mazeart.art.brush import GOLD, darker, lighter, oval
from mazeart.boards.plan.model import Jump
from mazeart.drawing.colours import WHITE, mix
from mazeart.drawing.paths import Path, placed
from mazeart.drawing.scene import Group, Item, Shape

# In the ladder's width.
_RAIL_ASIDE, _RAIL, _RUNG, _RUNGS_APART, _OUTLINE, _OVERSHOOT = 0.37, 0.17, 0.14, 0.6, 0.045, 0.12


def draw_ladder(jump: Jump, wood: str, ink: str, coloured: bool) -> Group:
    foot, top = jump.points[[0, -1]] @ (1, 1j)
    length = abs(top - foot) / jump.width
    steps = np.linspace(0.22, length - 0.22, max(2, round(length / _RUNGS_APART) + 1)).tolist()
    sides = -_RAIL_ASIDE, _RAIL_ASIDE
    rungs = Path.segments([[(step, side) for side in sides] for step in steps])
    rails = Path.segments([[(-_OVERSHOOT, side), (length + _OVERSHOOT, side)] for side in sides])
    timber = mix(wood, GOLD, 0.35) if coloured else WHITE
    items: list[Item] = [Shape(rails, None, WHITE, _RAIL + 3.6 * _OUTLINE)]
    for path, thickness, colour in ((rungs, _RUNG, lighter(timber, 0.35)), (rails, _RAIL, timber)):
        items += [Shape(path, None, ink, thickness + 2 * _OUTLINE), Shape(path, None, colour, thickness)]
    if coloured:
        items.append(Shape(rails.transformed(placed(0, -0.04)), None, lighter(timber, 0.4), 0.04))
    nails = Path.join(oval(step, side, 0.035) for step in steps for side in sides)
    items.append(Shape(nails, darker(timber, 0.65) if coloured else ink))
    return Group(items, placed(foot.real, foot.imag, jump.width, float(np.angle(top - foot))))

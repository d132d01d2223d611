"""The answer to a hidden picture: the solution's cells, coloured in."""

import numpy as np

from mazeart.drawing.colours import mix
from mazeart.drawing.scene import Group, Shape
from mazeart.mazes.draw.drawn import Layers
from mazeart.mazes.draw.route import Bends, solution_path
from mazeart.mazes.draw.rules import RuleCanvas
from mazeart.mazes.draw.rules.shading import outline_of_cells

# How much of a key's shading is the walls' colour, so that it is dark in black and white too.
_DARKER = 0.6
# How much of a shading in the walls' own colour is the floor's.
_PALER = 0.45
# Where shading hides the walls, a line of this share of a cell shows the way, in cells of so many millimetres or more.
_TRACE, _LEAST_TRACED = 0.08, 2.0


def draw(canvas: RuleCanvas) -> Layers:
    options, look = canvas.options, canvas.options.look
    if not options.solution:
        return {}
    area = outline_of_cells(canvas.geometry, np.isin(np.arange(canvas.geometry.grid.cell_count), canvas.rule.solution))
    # Pipes, roads and thick walls would hide much of what lay under them.
    if not (look.in_outline or options.answer_key or canvas.work.band):
        colour = mix(look.solution, options.floor, _PALER) if look.solution == look.wall else look.solution
        return {"shading": [Group([Shape(area, colour)], canvas.transform)], "solution": []}
    colour = look.wall if look.in_outline else mix(look.solution, look.wall, _DARKER)
    shapes = [Shape(area, colour)]
    if canvas.transform[0] >= _LEAST_TRACED:
        shapes.append(Shape(solution_path(canvas.geometry, Bends(stray=_TRACE)), None, options.floor, _TRACE))
    return {"solution": [Group(shapes, canvas.transform)]}

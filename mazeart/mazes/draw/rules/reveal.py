"""The answer to a hidden picture: the solution's cells, coloured in."""

from typing import TYPE_CHECKING

import numpy as np

from mazeart.drawing.colours import mix
from mazeart.drawing.paths import Path
from mazeart.drawing.scene import Group, Shape
from mazeart.mazes.draw.rules import RuleCanvas
from mazeart.mazes.draw.strands import Strands

if TYPE_CHECKING:
    from mazeart.mazes.draw.drawn import Layers

# How much of a key's shading is the walls' colour, so that it is dark in black and white too.
_DARKER = 0.6


def draw(canvas: RuleCanvas) -> "Layers":
    options, look = canvas.options, canvas.options.look
    if not options.solution:
        return {}
    colour = mix(look.solution, options.floor, 0.45) if look.solution == look.wall else look.solution
    if look.in_outline:
        colour = look.wall
    elif options.answer_key:
        colour = mix(look.solution, look.wall, _DARKER)
    shading = [Group([Shape(_outline(canvas), colour)], canvas.transform)]
    # Pipes and roads are painted, and would hide what lay under them.
    return {"solution": shading} if canvas.work.inside == "pipe" else {"shading": shading, "solution": []}


def _outline(canvas: RuleCanvas) -> Path:
    """Rings round the solution's cells, so that no seam shows between them."""
    geometry, mesh = canvas.geometry, canvas.geometry.grid.mesh
    is_on = np.zeros(geometry.grid.cell_count + 1, np.bool_)
    is_on[list(canvas.rule.solution)] = True
    right, left = is_on[mesh.sides].T
    edges = np.concatenate([mesh.edges[right & ~left], mesh.edges[left & ~right, ::-1]])
    return Strands.chained(geometry.vertices, edges, np.zeros(len(edges)), directed=True).path()

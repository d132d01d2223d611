"""Showing a puzzle's rule on its maze. Each kind is a module here with `draw(canvas) -> Layers`."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from mazeart.drawing.paths import Transform
from mazeart.mazes.draw.geometry import MazeGeometry
from mazeart.mazes.draw.keepout import Keepout
from mazeart.mazes.draw.linework import Linework
from mazeart.mazes.draw.options import DrawOptions
from mazeart.mazes.draw.strands import Reals, Spots
from mazeart.mazes.rule import Rule

if TYPE_CHECKING:
    from mazeart.mazes.draw.drawn import Layers


class RuleCanvas(NamedTuple):
    rule: Rule
    geometry: MazeGeometry
    work: Linework
    options: DrawOptions
    transform: Transform
    """From cell units to the page."""
    centres: Callable[[Any], Spots]
    """Of cells, on the page."""
    free_radii: Callable[[Any], Reals]
    """The millimetres around each centre that hold no ink."""
    keepout: Keepout
    """Where something may stand outside the maze."""


def draw_rule(canvas: RuleCanvas) -> "Layers":
    """A layer named `solution` or `markers` takes the place of the usual one. `shading` lies under the walls."""
    layers: Layers = import_module(f"{__name__}.{canvas.rule.kind}").draw(canvas)
    return layers

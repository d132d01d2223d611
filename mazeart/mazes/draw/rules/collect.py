"""The items to gather."""

from mazeart.mazes.draw.drawn import Layers
from mazeart.mazes.draw.rules import RuleCanvas
from mazeart.mazes.draw.rules.things import figures_in_cells


def draw(canvas: RuleCanvas) -> Layers:
    return {"things": figures_in_cells(canvas, canvas.rule.art["item"], [thing.cell for thing in canvas.rule.objects])}

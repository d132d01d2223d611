"""The hazards to keep clear of."""

from mazeart.mazes.draw.drawn import Layers
from mazeart.mazes.draw.rules import RuleCanvas
from mazeart.mazes.draw.rules.things import things_in_cells


def draw(canvas: RuleCanvas) -> Layers:
    return {"things": things_in_cells(canvas, canvas.rule.art["hazard"])}

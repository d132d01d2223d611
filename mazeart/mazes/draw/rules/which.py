"""A hero and an arrow at every entrance, all alike. The answer rings the hero that arrives."""

from dataclasses import replace

import numpy as np

from mazeart.core.assets import Asset
from mazeart.core.units import Box
from mazeart.drawing.paths import Path
from mazeart.drawing.scene import Item, Shape, bounds
from mazeart.grids.base import Gap
from mazeart.mazes.draw.drawn import Layers
from mazeart.mazes.draw.markers import MazeEnd, draw_markers
from mazeart.mazes.draw.rules import RuleCanvas
from mazeart.mazes.puzzles.which import hero_name

# Against the shorter side of the room.
_ARROW, _HERO = 0.032, 0.13
_LEAST_ARROW = 2.5


def draw(canvas: RuleCanvas) -> Layers:
    rule, maze, options, keepout = canvas.rule, canvas.geometry.maze, canvas.options, canvas.keepout
    ends = [_end(canvas, gap.cell, gap, rule.art.get(hero_name(number))) for number, gap in enumerate(rule.starts)]
    ends.append(_end(canvas, maze.goal, maze.exit, rule.art.get("goal"))._replace(is_goal=True))
    side = min(keepout.bounds.width, keepout.bounds.height)
    own = replace(options, markers="icons", look=options.look.model_copy(update={"coloured_icons": True}))
    items = draw_markers(ends, keepout, own, max(_ARROW * side, _LEAST_ARROW), _HERO * side)
    if not options.solution:
        return {"markers": items}
    # The icons come last, in the order of the ends that have a gap.
    heroes = items[-len(maze.gaps) :]
    rings: list[Item] = []
    for gap, hero in zip(rule.starts, heroes, strict=False):
        if gap.cell == maze.start and (box := bounds([hero])):
            width = max(0.05 * max(box.width, box.height), 0.4)
            wide, room = box.inset(-2 * width), keepout.bounds.inset(width)
            ring = Box(*map(max, wide[:2], room[:2]), *map(min, wide[2:], room[2:]))
            colour = options.look.wall if options.look.in_outline else options.look.solution
            rings.append(Shape(Path.rectangle(ring, 0.35 * min(ring.width, ring.height)), None, colour, width))
    return {"markers": rings + items}


def _end(canvas: RuleCanvas, cell: int, gap: Gap | None, icon: str | Asset | None) -> MazeEnd:
    cells = np.array([cell], np.int32)
    centre, clearance = complex(canvas.centres(cells)[0]), float(canvas.free_radii(cells)[0])
    if not gap:
        return MazeEnd(centre, clearance, None, 0j, False, icon)
    threshold = complex(*canvas.transform[4:]) + canvas.transform[0] * canvas.geometry.threshold(gap)
    return MazeEnd(centre, clearance, threshold, complex(*gap.outward), False, icon)

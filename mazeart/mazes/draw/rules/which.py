"""A hero and an arrow at every entrance, all alike. The answer rings the hero that arrives."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from mazeart.art import Art
from mazeart.core.units import Box
from mazeart.drawing.paths import Path
from mazeart.drawing.scene import Item, Shape, bounds
from mazeart.grids.base import Gap
from mazeart.mazes.draw.drawn import Layers
from mazeart.mazes.draw.markers import MazeEnd, draw_markers
from mazeart.mazes.draw.rules import RuleCanvas
from mazeart.mazes.model import Maze
from mazeart.mazes.puzzles.which import hero_name
from mazeart.themes.maze import MazeLook

# Against the shorter side of the room.
_ARROW, _HERO = 0.032, 0.13
_LEAST_ARROW = 2.5


def draw(canvas: RuleCanvas) -> Layers:
    rule, maze, options, keepout = canvas.rule, canvas.geometry.maze, canvas.options, canvas.keepout
    ends = [_end(canvas, gap.cell, gap, rule.art.get(hero_name(number))) for number, gap in enumerate(rule.starts)]
    ends.append(_end(canvas, maze.goal, maze.exit, rule.art.get("goal"))._replace(is_goal=True))
    side = min(keepout.bounds.width, keepout.bounds.height)
    # Clear of a frame.
    keepout.bounds = keepout.bounds.inset(0.004 * side, 0.012 * side)
    own = replace(options, markers="icons", look=options.look.model_copy(update={"coloured_icons": True}))
    items = draw_markers(ends, keepout, own, max(_ARROW * side, _LEAST_ARROW), _HERO * side)
    # The icons come last, in the order of the ends that have a gap.
    heroes = [box for hero in items[-len(maze.gaps) :] if (box := bounds([hero]))]
    return {"markers": items + (_ring(maze, heroes, keepout.bounds, options.look) if options.solution else [])}


def _ring(maze: Maze, heroes: Sequence[Box], room: Box, look: MazeLook) -> list[Item]:
    """`heroes` are in the order of the starts."""
    assert maze.rule
    rings: list[Item] = []
    for gap, box in zip(maze.rule.starts, heroes, strict=False):
        if gap.cell == maze.start:
            width = max(0.05 * max(box.width, box.height), 0.4)
            wide, inner = box.inset(-1.5 * width), room.inset(width)
            ring = wide.within(inner)
            colour = look.wall if look.in_outline else look.solution
            rings.append(Shape(Path.rectangle(ring, 0.3 * min(ring.width, ring.height)), None, colour, width))
    return rings


def _end(canvas: RuleCanvas, cell: int, gap: Gap | None, icon: Art | None) -> MazeEnd:
    cells = np.array([cell], np.int32)
    centre, clearance = complex(canvas.centres(cells)[0]), float(canvas.free_radii(cells)[0])
    if not gap:
        return MazeEnd(centre, clearance, None, 0j, False, icon)
    threshold = complex(*canvas.transform[4:]) + canvas.transform[0] * canvas.geometry.threshold(gap)
    return MazeEnd(centre, clearance, threshold, complex(*gap.outward), False, icon)

"""A style's linework in the theme's colours."""

from dataclasses import replace

import numpy as np

from mazeart.drawing.colours import mix
from mazeart.drawing.hatching import dotted
from mazeart.drawing.paths import Path
from mazeart.drawing.scene import Shape
from mazeart.mazes.draw.linework import DOT, EDGE, SHADOW, Linework
from mazeart.mazes.draw.options import DrawOptions
from mazeart.mazes.draw.strands import points_of, spots

_THINNEST, _THICKEST = 0.3, 2.4
# How much of an answer key's walls is the floor's colour, and how much of its solution is the walls'.
_PALER, _DARKER = 0.52, 0.6


def line_width(work: Linework, options: DrawOptions, cell: float) -> float:
    """In cells. Small cells get a heavier line for their size, so that it still prints."""
    if options.wall_width and not work.band:
        return options.wall_width / cell
    if options.wall_width and options.exact_walls:
        return options.wall_width / cell * (1 if work.inside == "pipe" else EDGE)
    usual = min(max(0.09 * cell, _THINNEST), _THICKEST) / cell * work.weight * options.look.wall_weight
    return min(0.8 * usual, (0.2 if work.inside == "pipe" else 0.33) * work.band) if work.band else min(usual, 0.3)


def bold_width(work: Linework, line: float) -> float:
    """The width of the outer wall's line."""
    return max(line, min(1.8 * line, 0.2)) if len(work.bold) and not work.band else line


def inked_floor(work: Linework, options: DrawOptions, covers: bool = False) -> list[Shape]:
    """One that `covers` a picture is painted even in the page's colour."""
    look = options.look
    if options.style == "road":
        return (
            [Shape(work.floor, look.ground, look.ground, 2 * work.overhang)] if look.ground != look.background else []
        )
    if work.inside == "pipe" and not options.shaped:
        return []
    return [Shape(work.floor, options.floor)] if covers or options.floor != look.background else []


def inked_walls(work: Linework, options: DrawOptions, line: float) -> list[Shape]:
    look = options.look
    if options.answer_key and not look.in_outline:
        paler = {key: mix(getattr(look, key), options.floor, _PALER) for key in ("wall", "thick_wall")}
        look = look.model_copy(update=paler)

    def stroke(path: Path, colour: str, width: float) -> Shape:
        if work.square:
            return Shape(path, None, colour, width, "square", "miter")
        return Shape(path, None, colour, width)

    if not work.band:
        shapes = [
            stroke(work.echo, mix(look.wall, options.floor, min(2 * look.tint, 0.4)), 0.45 * line),
            stroke(work.path, look.wall, line),
            stroke(work.bold, look.wall, bold_width(work, line)),
        ]
        return [shape for shape in shapes if len(shape.path)]
    hollow = mix(options.floor, look.wall, min(1.5 * look.tint, 0.6))
    inside = {"hollow": hollow, "wall": look.thick_wall, "pipe": options.underfoot}[work.inside]
    inside = options.floor if look.in_outline else inside
    shapes = [
        Shape(path, None, mix(options.floor, look.wall, min(depth * look.tint, 0.4)), SHADOW, "butt")
        for depth, path in zip((0.8, 1.8, 3.2), work.shadows if look.tint else (), strict=False)
    ]
    shapes.append(stroke(work.path, look.wall, work.band + line))
    shapes.append(Shape(_slabs(work.mouths, work.band + line), look.wall))
    if inside != look.wall:
        shapes.append(stroke(work.path, inside, work.band - line))
    shapes += [
        # A little longer at both ends, so that no seam shows.
        Shape(_slabs(work.mouths, work.band - line, 0.06), inside),
        Shape(work.rails, None, look.wall, line),
        Shape(work.trails, None, look.wall, DOT),
    ]
    return [shape for shape in shapes if len(shape.path)]


def inked_solution(path: Path, options: DrawOptions, cell: float, room: float) -> Shape:
    """`room` is the width of the narrowest corridor, in cells."""
    look = options.look
    if options.answer_key:
        # Over pale walls it may be as wide as it needs to be, and touch them at a narrow door.
        width = min(max(min(0.26, 1.3 * room), 0.9 / cell), 0.55, 6 / cell)
        return Shape(path, None, mix(look.solution, look.wall, _DARKER), width)
    colour = mix(look.solution, options.floor, 0.5) if look.solution == look.wall else look.solution
    line = Shape(path, None, colour, min(max(0.22, min(1.3 / cell, 0.5)), max(0.8 * room, 0.08), 6 / cell))
    # In the walls' own ink, only dots tell it from them.
    return dotted(replace(line, width=min(line.width, 3 / cell))) if look.in_outline else line


def _slabs(segments: Path, width: float, stretch: float = 0.0) -> Path:
    """A rectangle along each segment. Unlike a wide, short stroke, it has exact bounds."""
    slabs = []
    for start, end in spots(segments.points).reshape(-1, 2).tolist():
        along = end - start
        start, end, aside = start - stretch * along, end + stretch * along, 0.5j * width * along / abs(along)
        corners = np.array([start - aside, end - aside, end + aside, start + aside])
        slabs.append(Path.polyline(points_of(corners), closed=True))
    return Path.join(slabs)

"""A named shape's picture, under its maze, and the look that goes with it."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import shapely

from mazeart.art.figures.model import INK
from mazeart.art.figures.regions import covered, moved_by
from mazeart.art.likenesses import Likeness, likeness_of
from mazeart.drawing.colours import BLACK, luminance
from mazeart.drawing.paths import Path, Transform, placed
from mazeart.drawing.scene import Item, Shape, Symbol, Use
from mazeart.grids.base import Grid
from mazeart.grids.shapes.regions import Region
from mazeart.mazes.draw.machines import PEN
from mazeart.mazes.draw.options import DrawOptions

# Against the width that an outline was drawn with.
_BOLDEST = 1.7
_STRONGER_TINT = 3
WITHOUT_OUTER_WALL = ("pipe", "road")
"""These styles lie on the picture itself, with no floor of their own."""


class DrawnLikeness(NamedTuple):
    items: list[Item]
    solid: Region
    """All that it covers on the page."""


def suited(options: DrawOptions, name: str) -> DrawOptions:
    """With the shape's own markers and colours, except where the user chose."""
    likeness, look = likeness_of(name), options.look
    own: dict[str, object] = {"start_icon": likeness.start, "goal_icon": likeness.goal}
    if look.coloured_icons and "tint_colour" not in options.chosen:
        own |= {"tint_colour": likeness.colour, "tint": min(_STRONGER_TINT * look.tint, 1)}
    if look.coloured_icons:
        own["ground"] = likeness.colour
    if look.coloured_icons and luminance(look.wall) < luminance(look.floor):
        # The outer wall is part of the picture's outline.
        own["wall"] = INK
    return replace(options, look=look.model_copy(update={key: own[key] for key in own.keys() - options.chosen}))


def draw_likeness(grid: Grid, transform: Transform, options: DrawOptions, wall: float) -> DrawnLikeness:
    """Its outlines come as near as they can to the `wall`, which is so many millimetres wide."""
    look, likeness = options.look, likeness_of(grid.likeness)
    figure = likeness.figure
    height = transform[0] * grid.extent[1]
    to_page = placed(*transform[4:], height)
    solid = moved_by(likeness.solid, to_page)
    if options.machine:
        return DrawnLikeness([Shape(Path.of(moved_by(_pen_lines(likeness), to_page)), None, BLACK, PEN)], solid)
    weight = round(min(max(wall / (figure.pen * height), 1), _BOLDEST), 1)
    lines = None if look.coloured_icons else (look.wall, look.background)
    floor = look.ground if options.style == "road" else options.floor
    picture = Use(_symbol(grid.likeness, weight, floor, options.style in WITHOUT_OUTER_WALL, lines), to_page)
    return DrawnLikeness([picture], solid)


@lru_cache(maxsize=128)
def _symbol(name: str, weight: float, floor: str, edged: bool, lines: tuple[str, str] | None) -> Symbol:
    """`lines` are the ink and the paper of line art."""
    figure = likeness_of(name).figure

    def colour(own: str | None) -> str | None:
        return lines[own != INK] if own and lines else own

    shapes = []
    for place, shape in enumerate(figure.outlined(figure.items, weight * figure.pen)):
        assert isinstance(shape, Shape)
        fill, stroke = colour(shape.fill), colour(shape.stroke)
        if place == figure.body:
            # An outer wall serves as the body's outline, so that its gaps are open.
            fill, stroke = floor, stroke if edged else None
        shapes.append(replace(shape, fill=fill, stroke=stroke))
    return Symbol(shapes)


def _pen_lines(likeness: Likeness) -> Region:
    """The lines that show, each once, and none along the maze's own wall."""
    figure, lines = likeness.figure, shapely.MultiLineString()
    for shape in figure.items:
        assert isinstance(shape, Shape)
        if not shape.fill and shape.width < 1.5 * figure.pen:
            lines |= shapely.MultiLineString(shape.path.polylines())
            continue
        area = covered([shape])
        lines -= area
        if INK in (shape.fill, shape.stroke):
            lines |= area.boundary
    return shapely.line_merge(lines - likeness.body.buffer(figure.pen / 2))

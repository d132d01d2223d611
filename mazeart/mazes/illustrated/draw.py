"""An illustrated page: the land, the maze, the figures and the heading."""

from collections.abc import Mapping
from dataclasses import replace
from statistics import geometric_mean

import numpy as np

from mazeart.art.figures.finding import figure_of
from mazeart.art.figures.model import INK
from mazeart.art.scenery.backdrop import draw_land
from mazeart.core.units import Box
from mazeart.drawing.paths import Path, Transform, apply, placed
from mazeart.drawing.scene import Group, Item, Shape, Use, compose
from mazeart.kernels.rng import Rng
from mazeart.mazes.draw.drawn import Layers, draw_placed
from mazeart.mazes.draw.options import DrawOptions
from mazeart.mazes.illustrated.heading import draw_heading
from mazeart.mazes.illustrated.host_drawing import draw_host
from mazeart.mazes.illustrated.model import Art, Illustration, Stage
from mazeart.mazes.illustrated.walled import arrow_reach
from mazeart.mazes.model import Maze

_PEN = 0.8
_CORNER = 6.0


def stage_on(stage: Stage, box: Box) -> Transform:
    """As large as fits, in the middle of the box."""
    scale = round(min(box.width / stage.width, box.height / stage.height), 6)
    return placed(box.centre[0] - scale * stage.width / 2, box.centre[1] - scale * stage.height / 2, scale)


def draw_illustrated(
    maze: Maze,
    picture: Illustration,
    box: Box,
    options: DrawOptions,
    title: str,
    instruction: str,
    letters: Mapping[int, str],
    bleed: Box | None = None,
) -> Layers:
    """The land fills `box` inside a frame, or else runs out to `bleed`."""
    stage, land = picture.stage, picture.land
    to_page = stage_on(stage, box)
    pen = min(_PEN * stage.scale**0.5, 1.25 * picture.wall)
    left, top, right, bottom = bleed or box.inset(pen * to_page[0] / 2)
    view = Box(*((side - to_page[4 + place % 2]) / to_page[0] for place, side in enumerate((left, top, right, bottom))))
    frame = Path.rectangle(view, 0 if bleed else _CORNER * stage.scale)
    rng = Rng(options.seed, "land")
    scenery = draw_land(view, picture.ground_at, 14 * stage.scale, (land.far, land.ground), land.horizon, pen, rng)
    layers: Layers = {"land": [Group([Shape(frame, land.sky), *scenery], clip=frame)]}
    layers["frame"] = [] if bleed else [Shape(frame, None, INK, pen)]
    layers |= _maze_layers(maze, picture, options, letters, pen)
    layers["figures"] = _figures(picture, pen)
    faces = picture.title_font, picture.instruction_font
    layers["title"] = draw_heading(title, instruction, stage.heading, picture.title_colour, *faces)
    return {name: [Group(items, to_page)] if items else [] for name, items in layers.items()}


def _maze_layers(
    maze: Maze, picture: Illustration, options: DrawOptions, letters: Mapping[int, str], pen: float
) -> Layers:
    if picture.host:
        floor, host, marked = draw_host(maze, picture.host, picture.transform, options.wall_width or picture.wall, pen)
    else:
        floor, host, marked = picture.land.road, [], maze
    colours = {"floor": floor, "background": floor, "wall": INK, "text": INK, "pipe": picture.land.road}
    on_roads = picture.scene == "roads"
    own = replace(
        options,
        look=options.look.model_copy(update=colours | {"background": picture.land.ground}),
        style="road" if on_roads else options.style,
        markers="none",
        shaped=False,
        wall_width=options.wall_width or picture.wall,
    )
    drawn = draw_placed(maze, picture.transform, picture.stage.box, own, letters).layers
    arrow, offset = 0.68 * arrow_reach(picture.stage), 0.58 * arrow_reach(picture.stage)
    if on_roads:
        from mazeart.mazes.illustrated.roads import road_region

        region, width = road_region(maze, picture.transform, list(picture.clearings))
        drawn |= {"floor": [], "walls": [Shape(Path.of(region), floor, INK, options.wall_width or pen)]}
        arrow = min(0.55 * width + 1, arrow)
        offset = 0.0
    if options.markers != "none":
        drawn["markers"] = _arrows(marked, picture.transform, arrow, offset, pen)
    return drawn | ({"floor": host} if host else {})


def _arrows(maze: Maze, transform: Transform, size: float, offset: float, pen: float) -> list[Item]:
    """`offset` is from an opening out to the middle of its arrow."""
    arrows: list[Item] = []
    for gap, way in ((maze.entrance, -1), (maze.exit, 1)):
        assert gap
        x, y = apply(transform, gap.middle) + offset * np.array(gap.outward)
        across, down = way * size * np.array(gap.outward)
        head, shaft = Path.polyline([(0.14, -0.33), (0.5, 0), (0.14, 0.33)]), Path.polyline([(-0.5, 0), (0.5, 0)])
        arrows.append(
            Shape(Path.join([head, shaft]).transformed((across, down, -down, across, x, y)), None, INK, 1.25 * pen)
        )
    return arrows


def _figures(picture: Illustration, pen: float) -> list[Item]:
    heights: dict[Art, list[float]] = {}
    for each in picture.figures:
        heights.setdefault(each.art, []).append(each.box.height)
    # One symbol serves every use of a figure.
    symbols = {art: figure_of(art).symbol(pen / geometric_mean(own)) for art, own in heights.items()}
    return [Use(symbols[each.art], figure_of(each.art).into(each.box, each.flipped)) for each in picture.figures]

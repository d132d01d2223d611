"""An illustrated page: the land, the maze, the figures and the heading."""

from collections.abc import Mapping
from dataclasses import replace
from statistics import geometric_mean

import numpy as np
import shapely

from mazeart.art import Art
from mazeart.art.figures.finding import figure_of
from mazeart.art.figures.model import INK
from mazeart.art.icons import icon_symbol
from mazeart.art.scenery.backdrop import draw_land
from mazeart.core.units import Box
from mazeart.drawing.colours import WHITE, mix
from mazeart.drawing.paths import Path, Transform, placed
from mazeart.drawing.scene import Group, Item, Shape, Symbol, Use
from mazeart.grids.shapes.regions import Region
from mazeart.kernels.rng import Rng
from mazeart.mazes.draw.drawn import Layers, draw_placed
from mazeart.mazes.draw.options import DrawOptions
from mazeart.mazes.illustrated.arrows import draw_arrows
from mazeart.mazes.illustrated.heading import draw_heading
from mazeart.mazes.illustrated.host_drawing import draw_host
from mazeart.mazes.illustrated.model import Illustration, Land, Stage, Telling, box_under
from mazeart.mazes.illustrated.walled import arrow_reach
from mazeart.mazes.model import Maze
from mazeart.stories.story import DEFAULT_FACES, TITLE_COLOUR

_PEN = 0.8
_CORNER = 6.0
_SIGNED = {"collect": "item", "avoid": "hazard", "which": "goal"}
# From this many millimetres, a road is plain to see in outline.
_PLAIN_ROAD = 14.5


def stage_on(stage: Stage, box: Box) -> Transform:
    """As large as fits, in the middle of the box."""
    scale = round(min(box.width / stage.width, box.height / stage.height), 6)
    return placed(box.centre[0] - scale * stage.width / 2, box.centre[1] - scale * stage.height / 2, scale)


def draw_illustrated(
    maze: Maze,
    picture: Illustration,
    box: Box,
    options: DrawOptions,
    title: str | None,
    instruction: str | None,
    letters: Mapping[int, str],
    bleed: Box | None = None,
) -> Layers:
    """The land fills `box` inside a frame, or else runs out to `bleed`. Words that are None are the story's own."""
    to_page = stage_on(picture.stage, box)
    pen = min(_PEN * picture.stage.scale**0.5, 1.25 * picture.wall)
    sides = bleed or box.inset(pen * to_page[0] / 2)
    view = Box(*((side - to_page[4 + place % 2]) / to_page[0] for place, side in enumerate(sides)))
    layers = _land(picture, picture.land, view, not bleed, pen, options.seed) if picture.land else {}
    layers |= _maze_layers(maze, picture, options, letters, pen)
    layers["figures"] = _figures(picture, pen)
    telling = picture.telling or Telling("", "", {}, {}, TITLE_COLOUR, *DEFAULT_FACES)
    own_title, own_instruction = telling.words(options.lang)
    # Lettered on the page, so that a stage that shrinks keeps its type legible.
    heading = draw_heading(
        own_title if title is None else title,
        own_instruction if instruction is None else instruction,
        box_under(to_page, picture.stage.heading),
        telling.title_colour,
        options.typeface or telling.title_font,
        options.typeface or telling.instruction_font,
        sign_for(maze, options.look.in_outline),
    )
    layers = {name: [Group(items, to_page)] if items else [] for name, items in layers.items()}
    return layers | {"title": heading}


def sign_for(maze: Maze, in_outline: bool) -> Symbol | None:
    """The thing to gather, avoid or reach, since a scene has other pictures too."""
    art = maze.rule and maze.rule.art.get(_SIGNED.get(maze.rule.kind, ""))
    return icon_symbol(art, INK, coloured=not in_outline) if art else None


def _land(picture: Illustration, land: Land, view: Box, framed: bool, pen: float, seed: int | str) -> Layers:
    scale = picture.stage.scale
    frame = Path.rectangle(view, _CORNER * scale * framed)
    bands = draw_land(
        view, picture.ground_at, 14 * scale, (land.far, land.ground), land.horizon, pen, Rng(seed, "land")
    )
    return {
        "land": [Group([Shape(frame, land.sky), *bands], clip=frame)],
        "frame": [Shape(frame, None, INK, pen)] if framed else [],
    }


def _maze_layers(
    maze: Maze, picture: Illustration, options: DrawOptions, letters: Mapping[int, str], pen: float
) -> Layers:
    road = picture.land.road if picture.land else WHITE
    if picture.host:
        floor, host, marked = draw_host(maze, picture.host, picture.transform, options.wall_width or picture.wall, pen)
    else:
        floor, host, marked = road, [], maze
    colours = {"floor": floor, "background": "", "wall": INK, "thick_wall": INK, "text": INK, "pipe": road}
    colours["ground"] = picture.land.ground if picture.land and not host else mix(floor, INK, 0.2)
    on_roads = picture.scene == "roads"
    own = replace(
        options,
        look=options.look.model_copy(update=colours),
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
        if options.look.in_outline and width < _PLAIN_ROAD:
            drawn["floor"] = [_stippled(region, picture, 0.4 * pen + 0.1, options.seed)]
        arrow = min(0.55 * width + 1, arrow)
        offset = 0.0
    if options.markers != "none" and not (maze.rule and maze.rule.starts):
        # On a road, an arrow follows the road.
        leads = {} if on_roads else {each.role: each.box for each in picture.figures}
        drawn["markers"] = draw_arrows(marked, picture.transform, leads, arrow, offset, pen)
    return drawn | ({"floor": host} if host else {})


def _stippled(roads: Region, picture: Illustration, dot: float, seed: int | str) -> Shape:
    """Dots on the verges. Without colour, a narrow road looks much like the strip beside it."""
    floor, step = picture.stage.floor, 0.21 * picture.transform[0]
    rows, columns = np.mgrid[floor.top : floor.bottom : step, floor.left : floor.right : step]
    jitter = np.frombuffer(Rng(seed, "stipple").block(2 * rows.size), "<u4").reshape(-1, 2) / 2**32 - 0.5
    dots = np.stack([columns.ravel(), rows.ravel()], axis=1) + 0.6 * step * jitter
    clear = 2.2 * dot
    boxes = np.reshape([each.box.inset(-clear) for each in picture.figures], (-1, 4))
    left, top, right, bottom = boxes.T[:, :, None]
    x, y = dots.T
    shapely.prepare(roads)
    # Distances are dear, so most dots are ruled out without them.
    dots = dots[~(((x > left) & (x < right) & (y > top) & (y < bottom)).any(axis=0) | shapely.contains_xy(roads, x, y))]
    dots = dots[~shapely.dwithin(roads, shapely.points(dots), clear)].round(1)
    return Shape(Path.segments(np.stack([dots, np.add(dots, (0.02, 0))], axis=1)), None, INK, dot)


def _figures(picture: Illustration, pen: float) -> list[Item]:
    heights: dict[Art, list[float]] = {}
    for each in picture.figures:
        heights.setdefault(each.art, []).append(each.box.height)
    # One symbol serves every use of a figure.
    symbols = {art: figure_of(art).symbol(pen / geometric_mean(own)) for art, own in heights.items()}
    return [Use(symbols[each.art], figure_of(each.art).into(each.box, each.flipped)) for each in picture.figures]

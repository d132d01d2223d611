"""An illustrated maze as a small answer: its ways, its hero and goal, and the solution."""

from dataclasses import replace

import numpy as np

from mazeart.core.units import Box
from mazeart.drawing.paths import placed
from mazeart.drawing.scene import compose
from mazeart.mazes.draw.drawn import Layers
from mazeart.mazes.draw.options import DrawOptions
from mazeart.mazes.illustrated.draw import draw_illustrated
from mazeart.mazes.illustrated.model import Illustration, Stage, box_under
from mazeart.mazes.model import Maze

_LEAST_WALL = 0.3


def answer_area(maze: Maze, picture: Illustration) -> Box:
    """The part of the stage that an answer shows."""
    grid = box_under(picture.transform, Box(0, 0, *maze.grid.extent))
    figures = [each.box for each in picture.figures if each.role != "prop"]
    figures += [picture.host.box] if picture.host else []
    if maze.rule and maze.rule.starts:
        # Its heroes stand all round.
        figures.append(picture.stage.box._replace(top=picture.stage.heading.bottom))
    boxes = np.array([grid, *figures, *picture.clearings])
    return Box(*boxes[:, :2].min(axis=0).tolist(), *boxes[:, 2:].max(axis=0).tolist()).inset(-picture.wall)


def draw_answer(maze: Maze, picture: Illustration, box: Box, options: DrawOptions) -> tuple[Layers, Box]:
    """As large as fits in the middle of the box. Also gives the part of the box that it takes."""
    area = answer_area(maze, picture)
    scale = min(box.width / area.width, box.height / area.height)
    to_page = placed(box.centre[0] - scale * area.centre[0], box.centre[1] - scale * area.centre[1], scale)
    stage, taken = box_under(to_page, picture.stage.box), box_under(to_page, area)
    bare = replace(picture, land=None, figures=tuple(each for each in picture.figures if each.role != "prop"))
    wall = max(picture.wall, _LEAST_WALL / scale)
    if maze.rule:
        # A rule chooses what to show by its size on the page.
        bare, wall = _scaled(bare, scale), wall * scale
    own = replace(options, solution=True, answer_key=True, wall_width=wall, exact_walls=False)
    return draw_illustrated(maze, bare, stage, own, "", "", {}), taken


def _scaled(picture: Illustration, scale: float) -> Illustration:
    def sized(box: Box) -> Box:
        return Box(*(scale * side for side in box))

    return replace(
        picture,
        stage=Stage(*(scale * side for side in picture.stage)),
        transform=compose(placed(0, 0, scale), picture.transform),
        wall=scale * picture.wall,
        figures=tuple(each._replace(box=sized(each.box)) for each in picture.figures),
        clearings=tuple(map(sized, picture.clearings)),
        host=picture.host and picture.host._replace(box=sized(picture.host.box)),
    )

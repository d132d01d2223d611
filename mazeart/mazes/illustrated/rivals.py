"""The scene of --which: a walled maze with a strip of land round it, where a hero stands at each entrance."""

from copy import copy
from dataclasses import replace

import numpy as np
import shapely

from mazeart.art.figures.finding import figure_of
from mazeart.core.errors import InputError
from mazeart.core.units import Box
from mazeart.drawing.paths import Points, apply
from mazeart.grids.arrays import length
from mazeart.grids.shapes.regions import Region
from mazeart.kernels.rng import Rng
from mazeart.mazes.generate.ends import Ends
from mazeart.mazes.illustrated.model import Art, Placed, Stage
from mazeart.mazes.illustrated.props import Props, around
from mazeart.mazes.illustrated.request import Scene, SceneRequest
from mazeart.mazes.illustrated.walled import arrow_reach, walled
from mazeart.mazes.illustrated.walls import bay_round, door_of, lead_at, smoothed
from mazeart.mazes.puzzles.which import hero_name

# In millimetres on A4: the strip at each side, and the sizes that are tried for the heroes.
_STRIP = 19.0
_SIDES = (26, 23, 21, 19, 17, 15, 13, 11, 9)


def lay_scene(request: SceneRequest) -> Scene:
    assert request.goal
    stage, reach = request.stage, arrow_reach(request.stage)
    field = stage.floor.inset(_STRIP * stage.scale, 1.5 * stage.scale)
    field = field._replace(top=field.top + 6 * stage.scale)
    cell = request.cell_in(field, 0.9 * field.width * field.height)
    goal = lead_at(stage, "goal", request.goal, request.goal_at)
    door = door_of(goal, stage)
    bay = bay_round(goal, stage, shapely.Point(door).buffer(0.5 * reach))
    region = smoothed(shapely.box(*field) - bay, min(max(cell, 7 * stage.scale), 12 * stage.scale))

    area = walled(request, region, cell)
    cramped = np.where(area.has_room(shapely.union(region, shapely.box(*goal.box)), stage), 0, 2 * reach)
    exit = area.openings.gap(int(np.argmin((length(area.beyond(0.6 * reach) - door) + cramped).round(3))))
    # No hero has room below the maze, or beside the goal.
    outside = area.beyond(0.3 * reach)
    is_barred = (outside[:, 1].round(3) > field.bottom) | shapely.dwithin(bay, shapely.points(outside), reach)
    grid = copy(area.grid)
    grid.rim = np.setdiff1d(grid.rim, area.openings.cells[is_barred])
    maze = replace(request.dig(grid, Ends(exit.cell, exit.cell, exit, exit)), grid=area.grid)
    assert maze.rule

    middles = apply(area.transform, [gap.middle for gap in maze.gaps])
    outwards = np.array([gap.outward for gap in maze.gaps])
    arrows = shapely.linestrings(np.stack([middles, middles + 0.8 * reach * outwards], axis=1))
    solid = shapely.union_all([region, *shapely.buffer(arrows, 0.2 * reach)])
    props = Props(stage, solid, 1.5 * stage.scale, Rng(request.seed, "walls"))
    arts = [maze.rule.art[hero_name(number)] for number in range(len(maze.rule.starts))]
    for each in (*_heroes(arts, middles[:-1], outwards[:-1], solid, goal.box, stage), goal):
        props.add(each)
    return Scene(maze, area.transform, props, stage.ground_at)


def _heroes(arts: list[Art], gaps: Points, outwards: Points, solid: Region, goal: Box, stage: Stage) -> list[Placed]:
    """All of one size, each as near to its own arrow as there is room."""
    reach = arrow_reach(stage)
    for side in (each * stage.scale for each in _SIDES):
        props = Props(stage, solid, 1.2 * stage.scale, Rng(0, "unused"))
        props.taken.append(goal)
        for art, gap, outward in zip(arts, gaps, outwards, strict=True):
            height = figure_of(art).fitted(side, side)
            depth = np.abs(outward) @ (height * figure_of(art).aspect, height) / 2
            spots = np.concatenate(
                [around(gap + outward * (depth + out), side) for out in (reach + 1.5 * stage.scale, 2 * stage.scale)]
            )
            away = length(spots - gap - outward * reach).round(3)
            is_own = np.argmin(length(spots[:, None] - gaps).round(3), axis=1) == len(props.placed)
            spots = spots[is_own][np.argsort(away[is_own], kind="stable")]
            if not props.fit(art, side, side, spots, stage.box.inset(1.5 * stage.scale)):
                break
        else:
            return [
                Placed("hero", each.art, each.box, each.box.centre[0] > stage.width / 2 and isinstance(each.art, str))
                for each in props.placed
            ]
    raise InputError("which.crowded_scene", "which", count=len(arts))

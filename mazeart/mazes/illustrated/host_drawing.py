"""The figure that holds a maze, with the maze's floor and the ways through its outline."""

from dataclasses import replace
from functools import lru_cache
from math import log
from typing import NamedTuple

import numpy as np
import shapely

from mazeart.art.figures.hosts import host_of
from mazeart.art.figures.model import INK, Figure
from mazeart.art.figures.regions import moved_by
from mazeart.drawing.paths import Path, Transform, apply, placed
from mazeart.drawing.scene import Group, Item, Shape, Symbol, Use, compose
from mazeart.grids.base import OUTSIDE, Mesh
from mazeart.grids.shapes.regions import Region, pieces
from mazeart.mazes.illustrated.joining import depths_out
from mazeart.mazes.illustrated.model import Placed
from mazeart.mazes.illustrated.walled import jambs_of
from mazeart.mazes.model import Maze

# A host fills the page, so its symbol is written with more digits. Its outlines come in steps, for a book to share it.
_UNITS, _STEP = 20, 1.15


class DrawnHost(NamedTuple):
    floor: str
    items: list[Item]
    maze: Maze
    """With its openings moved out to the figure's edge, where the arrows belong."""


def draw_host(maze: Maze, host: Placed, transform: Transform, wall: float, pen: float) -> DrawnHost:
    figure, areas, solid = host_of(host.art)
    to_stage, mesh = figure.into(host.box, host.flipped), maze.grid.mesh
    symbol = _symbol(figure, round(log(pen / host.box.height, _STEP)))
    whole, colour = Use(symbol, compose(to_stage, placed(0, 0, 1 / _UNITS))), areas[0][1]
    if figure.body is not None:
        doors = Path.segments(mesh.vertices[mesh.edges[[edge for gap in maze.gaps for edge in gap.edges]]])
        return DrawnHost(colour, [whole, Shape(doors.transformed(transform), None, colour, 1.7 * pen)], maze)

    floor, solid = moved_by(_floor(mesh), transform), moved_by(solid, to_stage)
    outwards = np.array([gap.outward for gap in maze.gaps])
    jambs = apply(transform, np.concatenate([jambs_of(mesh, np.array([gap.edges])) for gap in maze.gaps]))
    depths = np.nan_to_num(depths_out(jambs, outwards, solid, floor.buffer(-wall)), posinf=0)
    ends = jambs + (outwards * (depths[:, None] + 1))[:, None]
    ways = shapely.polygons(np.concatenate([jambs - 0.2 * transform[0] * outwards[:, None], ends[:, ::-1]], axis=1))
    sides = shapely.multilinestrings(np.stack([jambs, ends], axis=2).reshape(-1, 2, 2)) & solid.buffer(-wall / 2)
    plain = [(moved_by(region, to_stage), own) for region, own in areas]
    items = [whole, *_cleared(floor | (shapely.union_all(ways) & solid.buffer(0.3)), plain, wall)]
    items += [] if sides.is_empty else [Shape(Path.of(sides), None, INK, wall)]
    moved = [
        gap._replace(middle=tuple(np.add(gap.middle, outward * depth / transform[0]).tolist()))
        for gap, outward, depth in zip(maze.gaps, outwards, depths, strict=True)
    ]
    return DrawnHost(colour, items, replace(maze, entrance=moved[0], exit=moved[-1] if maze.exit else None))


@lru_cache(maxsize=64)
def _symbol(figure: Figure, steps: int) -> Symbol:
    return Symbol([Group(figure.outlined(figure.items, _STEP**steps), placed(0, 0, _UNITS))])


def _cleared(walked: Region, areas: list[tuple[Region, str]], wall: float) -> list[Item]:
    """Paint over all that can be walked on and is not plain, so that no line of the picture crosses a passage."""
    plain = shapely.union_all([region for region, _ in areas]).buffer(-0.4 * wall)
    patches = pieces(walked - plain)
    # What is no more than a strip along a wall lies under that wall.
    patches = pieces(
        shapely.union_all(shapely.buffer(shapely.buffer(patches, -0.26 * wall), 0.26 * wall + 0.5)) & walked
    )
    nearest = [max(areas, key=lambda area: (area[0] & patch.buffer(wall)).area)[1] for patch in patches]
    return [Shape(Path.of(patch), colour) for patch, colour in zip(patches, nearest, strict=True)]


def _floor(mesh: Mesh) -> Region:
    return shapely.build_area(shapely.multilinestrings(mesh.vertices[mesh.edges[mesh.sides[:, 1] == OUTSIDE]]))

"""What a style hands back: lines with no colour, which ink, a pen or a laser can each follow."""

from dataclasses import replace
from typing import Literal, NamedTuple

import numpy as np

from mazeart.core.units import Box
from mazeart.drawing.paths import Path
from mazeart.mazes.draw.geometry import MazeGeometry
from mazeart.mazes.draw.lattice import wall_runs
from mazeart.mazes.draw.route import Bends
from mazeart.mazes.draw.strands import Spots, Strands, points_of, spots
from mazeart.mazes.graphs import cells_at_mouths

NOTHING = Path.join([])
WIDEST_WALL = 7.0
"""In millimetres, however large the cells are."""

# Readers disagree about a line of no length, so a post is a very short one.
_POST = 0.012
_THINNEST_BAND = 0.12
EDGE = 0.2
"""The share of a thick wall that each of its two lines takes, where its whole width is fixed."""
SHADOW = 0.115
"""The width of each step of a bridge's shadow, in cells."""
DOT = 0.085
"""The width of the dots that trace a tunnel, in cells."""
# Shares of the way from a tunnel's mouth to the centre of the cell before it, and to that of its bridge.
_DOTS_BEFORE, _DOTS_UNDER = (0.22, 0.62), (0.6,)
# From the rail, into the mouth of the tunnel.
_RAIL_AND_SHADOWS = (0.0, 0.275, 0.165, 0.055)


class Linework(NamedTuple):
    """Lengths are in cells."""

    path: Path
    floor: Path
    band: float = 0.0
    """With a width, `path` is the middle of a band whose two sides are drawn. Without, it is the line itself."""
    inside: Literal["hollow", "wall", "pipe"] = "hollow"
    """What such a band is."""
    room: float = 0.0
    """Of pipes: the width that a wall of an exact width is taken out of."""
    square: bool = False
    """Whether ends and corners are square, not round."""
    weight: float = 1.0
    """Of the line, against the usual one."""
    rails: Path = NOTHING
    """The sides of bridges."""
    trails: Path = NOTHING
    """Dots along each tunnel, which machines leave out."""
    shadows: tuple[Path, ...] = ()
    """Lines along the mouths of tunnels, from the lightest to the darkest."""
    mouths: Path = NOTHING
    """Straight stubs, over which the band's round end is cut open."""
    bold: Path = NOTHING
    """The part of a single line that ink goes over more heavily."""
    echo: Path = NOTHING
    """A fainter second stroke, which machines leave out."""
    stray: float = 0.0
    """How far a wall may lie from where the grid has it."""
    overhang: float = 0.0
    """How far anything else may reach beyond the outline."""
    bends: Bends = Bends()
    """How the solution turns."""


def wall_band(geometry: MazeGeometry, cell: float, share: float) -> float:
    """A thickness of about `share` of a cell that leaves every door open."""
    if geometry.wall:
        return (1 - EDGE) * geometry.wall
    usual = min(share, 0.36 * geometry.usual_door, max(0.42 * geometry.narrowest, _THINNEST_BAND), WIDEST_WALL / cell)
    return min(usual, (1 - EDGE) * geometry.spare)


def weave_band(geometry: MazeGeometry, cell: float) -> float:
    """A crossing only reads as over and under where corridors have room between them."""
    return wall_band(geometry, cell, 0.3) if geometry.woven else 0.0


class Bridges(NamedTuple):
    rails: Path = NOTHING
    posts: Path = NOTHING
    """Where a rail ends and no wall does."""
    shadows: tuple[Path, ...] = ()


def bridges(geometry: MazeGeometry, band: float, pliable: bool = False) -> Bridges:
    """A rail is the side that a wall would have had, were there one across the mouth of the tunnel."""
    if not geometry.woven:
        return Bridges()
    mesh, mouths = geometry.grid.mesh, geometry.is_tunnel
    bridge_of = np.zeros(geometry.grid.link_count, np.int32)
    bridge_of[geometry.maze.tunnels] = geometry.bridges[:, None]
    toward_bridge = np.where(mesh.sides[mouths, 0] == bridge_of[mesh.link[mouths]], 1.0, -1.0)
    edges = geometry.edges(mouths)
    shifts = (toward_bridge * (band / 2 - depth) for depth in _RAIL_AND_SHADOWS)
    rail, *shadows = (edges.shifted(shift) for shift in shifts)
    elbows = np.stack([rail.start, rail.end], axis=1).ravel()[geometry.mouth_bends]
    rails = Path.join([rail.path(pliable=pliable), Path.segments(points_of(elbows))])
    bare = geometry.vertices[geometry.is_rail_end & (geometry.degrees(geometry.is_wall) == 0)]
    return Bridges(rails, _dots(bare), tuple(shadow.path(pliable=pliable) for shadow in shadows))


def tunnel_trails(geometry: MazeGeometry) -> Path:
    """On squares a tunnel is plainly straight. Elsewhere the eye needs leading from one mouth to the other."""
    if not geometry.woven or geometry.grid.name == "square":
        return NOTHING
    tunnels, bridges = geometry.maze.tunnels, geometry.bridges[:, None].repeat(2, axis=1)
    doors = spots(geometry.grid.doors)[tunnels]
    before = cells_at_mouths(geometry.grid, tunnels)
    places = [
        (doors + share * (geometry.centres(cells) - doors))[~np.isin(cells, geometry.occupied) | (share < 0.3)]
        for cells, shares in ((before, _DOTS_BEFORE), (bridges, _DOTS_UNDER))
        for share in shares
    ]
    return _dots(np.concatenate(places))


def _dots(places: Spots) -> Path:
    return Path.segments(points_of(places[:, None] + np.array([-_POST, _POST]) / 2))


def walled(geometry: MazeGeometry, band: float) -> Linework:
    """Walls with sharp corners."""
    square = bool(geometry.lattice)
    floor = Path.rectangle(Box(0, 0, *geometry.grid.extent)) if square else geometry.outline.path()
    if square and not band:
        return Linework(wall_runs(geometry), floor, square=True)
    rails, posts, shadows = bridges(geometry, band)
    walls = _tucked_in(geometry, band) if square else geometry.walls
    bold = geometry.bold_walls.path() if geometry.grid.shaped else NOTHING
    return Linework(
        Path.join([walls.path(), posts]), floor, band, square=square, rails=rails, shadows=shadows, bold=bold
    )


def _tucked_in(geometry: MazeGeometry, band: float) -> Strands:
    """Stops each wall short inside the wall that it meets. Flush with the far side, its end would show on a screen."""
    walls, is_tee = geometry.walls, geometry.degrees(geometry.is_wall) == 3
    line = geometry.grid.extent[0] + 1
    starts_in, ends_in = (is_tee[(end.real + line * end.imag).astype(np.intp)] for end in (walls.start, walls.end))
    step = walls.heading(0.0) * band / 2
    return replace(
        walls, start=walls.start + step * (walls.first & starts_in), end=walls.end - step * (walls.last & ends_in)
    )

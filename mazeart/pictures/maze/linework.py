"""What a style hands back: lines with no colour, which ink, a pen or a laser can each follow."""

from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from mazeart.paths import Path
from mazeart.pictures.maze.lattice import wall_runs
from mazeart.pictures.maze.route import Bends
from mazeart.pictures.maze.strands import Strands, points_of
from mazeart.pictures.maze.survey import Survey

NOTHING = Path.join([])
WIDEST_WALL = 7.0
"""In millimetres, however large the cells are."""

# Readers disagree about a line of no length, so a post is a very short one.
_POST = 0.012


@dataclass(frozen=True, eq=False)
class Linework:
    """Lengths are in cells."""

    path: Path
    floor: Path
    band: float = 0.0
    """With a width, `path` is the middle of a band whose two sides are drawn. Without, it is the line itself."""
    inside: Literal["hollow", "wall", "pipe"] = "hollow"
    """What such a band is."""
    square: bool = False
    """Whether ends and corners are square, not round."""
    weight: float = 1.0
    """Of the line, against the usual one."""
    rails: Path = NOTHING
    """The sides of bridges."""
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
    bends: Bends = field(default_factory=Bends)
    """How the solution turns."""


def wall_band(survey: Survey, cell: float, share: float) -> float:
    """A thickness of about `share` of a cell that leaves every door open."""
    return min(share, 0.36 * survey.usual_door, 0.42 * survey.narrowest, WIDEST_WALL / cell)


def weave_band(survey: Survey, cell: float) -> float:
    """A crossing only reads as over and under where corridors have room between them."""
    return wall_band(survey, cell, 0.3) if survey.woven else 0.0


def rails(survey: Survey, band: float) -> Strands:
    """The side of the wall that a tunnel's mouth would have had, on the bridge."""
    mesh, mouths = survey.grid.mesh, survey.is_tunnel
    bridge_of = np.zeros(survey.grid.link_count, np.int32)
    bridge_of[survey.maze.tunnels] = survey.bridges[:, None]
    on_right = mesh.sides[mouths, 0] == bridge_of[mesh.link[mouths]]
    return survey.edges(mouths).shifted(np.where(on_right, band / 2, -band / 2))


def bridge_parts(survey: Survey, band: float) -> tuple[Path, Path]:
    """The rails of bridges, and the posts that they end on where no wall does."""
    if not survey.woven:
        return NOTHING, NOTHING
    bare = survey.vertices[(survey.degrees(survey.is_tunnel) > 0) & (survey.degrees(survey.is_wall) == 0)]
    posts = Path.segments(points_of(bare[:, None] + np.array([-_POST, _POST]) / 2))
    return rails(survey, band).path(), posts


def walled(survey: Survey, band: float) -> Linework:
    """Walls with sharp corners."""
    sides, posts = bridge_parts(survey, band)
    walls = wall_runs(survey) if survey.lattice else survey.walls.path()
    walls = Path.join([walls, posts]) if len(posts) else walls
    bold = survey.bold_walls.path() if survey.grid.shaped else NOTHING
    return Linework(walls, survey.outline.path(), band, square=bool(survey.lattice), rails=sides, bold=bold)

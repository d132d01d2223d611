"""A style's linework at the size that it is drawn: how wide its lines are, and what room they leave."""

import math
from collections.abc import Iterable
from typing import Any

import numpy as np

from mazeart.core.errors import InputError
from mazeart.drawing.paths import Transform
from mazeart.drawing.scene import Shape
from mazeart.grids.catalogue import narrowest_door
from mazeart.mazes.draw import inking, styles
from mazeart.mazes.draw.geometry import MazeGeometry
from mazeart.mazes.draw.linework import NOTHING, tunnel_trails, wall_band
from mazeart.mazes.draw.options import DrawOptions
from mazeart.mazes.draw.route import solution_path
from mazeart.mazes.draw.strands import Reals, Spots
from mazeart.mazes.model import Maze

# A wall may take this share of the narrowest place, if that leaves so many millimetres.
_WALLS_SHARE, _LEAST_OPEN = 0.8, 0.4
# Ink spreads a little into a corridor.
_GENEROUS = 1.02
# Of a door. Thick walls leave this much for the plates of a quiz.
_OPEN_FOR_QUESTIONS = 0.87
# Millimetres of wall that need no bolder outline.
_AS_BOLD_AS_A_PICTURE = 1.0
# Of a cell. A laser cannot cut a wall that is only a line.
_CUT_WALL = 0.24


class ScaledMaze:
    def __init__(self, maze: Maze, transform: Transform, options: DrawOptions, lettered: Iterable[int]) -> None:
        self.options, self.cell, self.origin = options, transform[0], complex(*transform[4:])
        self.geometry = geometry = _geometry(maze, self.cell, options, lettered)
        work = styles.linework(options.style, geometry, self.cell, options.seed)
        self.is_piped = work.inside == "pipe"
        if geometry.is_cut and not work.band:
            work = work._replace(band=wall_band(geometry, self.cell, _CUT_WALL), inside="wall")
        if not self.is_piped:
            work = work._replace(trails=tunnel_trails(geometry))
        self.line = inking.line_width(work, options, self.cell)
        if options.wall_width or (maze.grid.likeness and self.line * self.cell > _AS_BOLD_AS_A_PICTURE):
            work = work._replace(bold=NOTHING)
        self.work = work
        if geometry.wall:
            self._keep_exact_wall()
        elif geometry.corridor:
            self._spare_corridors()
        thickness = inking.bold_width(self.work, self.line) + (0.0 if self.is_piped else self.work.band)
        self.reach = thickness / 2 + work.stray
        """How far ink lies from the middle of a wall, in cells."""

    def _keep_exact_wall(self) -> None:
        geometry, work = self.geometry, self.work
        room = work.room if self.is_piped else geometry.narrowest - 2 * work.stray
        most = math.floor(10 * max(min(_WALLS_SHARE * room * self.cell, room * self.cell - _LEAST_OPEN), 0.1)) / 10
        if (width := round(geometry.wall * self.cell, 4)) > most:
            raise InputError("mazes.walls_too_thick", "wall_width", width=width, most=most)
        if self.options.machine and work.band and not self.is_piped:
            # A machine follows the sides of a band, and adds no line to them.
            self.work, self.line = work._replace(band=geometry.wall), 0.0

    def _spare_corridors(self) -> None:
        geometry, work = self.geometry, self.work
        if self.is_piped:
            self.line = min(self.line, max(work.band - geometry.corridor, 0.075 * work.band))
        else:
            self.line = min(self.line, max(geometry.spare - work.band - 2 * work.stray, 0.1 * geometry.spare))

    def on_page(self, points: Any) -> Any:
        return self.origin + self.cell * points

    def centres(self, cells: Any) -> Spots:
        return np.asarray(self.on_page(self.geometry.centres(cells)))

    def free_radii(self, cells: Any) -> Reals:
        """The millimetres around each centre that hold no ink."""
        if self.is_piped:
            return np.full(np.shape(cells), self.cell * (self.work.band - self.line) / 2)
        return np.asarray(self.cell * np.maximum(self.geometry.clearances(cells) - self.reach, 0.05))

    def in_cells(self) -> dict[str, list[Shape]]:
        """The layers that are drawn in cell units."""
        work, options = self.work, self.options
        if options.machine:
            from mazeart.mazes.draw.machines import machined

            # Where one line of a plotter is the wall, the pen is as wide as that wall.
            pen = options.wall_width if self.is_piped or not work.band else None
            maze = self.geometry.maze
            loops = int(maze.open.sum()) + 2 * len(maze.tunnels) - maze.grid.cell_count + 1
            return machined(work, self._solution(), options.machine, self.cell, pen, loops)
        walls = inking.inked_walls(work, options, self.line)
        floor = inking.inked_floor(work, options, covers=bool(self.geometry.grid.likeness))
        return {"floor": floor, "shading": [], "walls": walls, "solution": self._solution()}

    def _solution(self) -> list[Shape]:
        work, options, rule = self.work, self.options, self.geometry.maze.rule
        # A way that doubles back is its rule's to draw.
        if not options.solution or (rule and len(set(rule.solution)) < len(rule.solution)):
            return []
        if self.is_piped:
            room = 0.7 * (work.band - self.line)
        else:
            room = self.geometry.narrowest_among(self.geometry.maze.solution) - 2 * self.reach
        path = solution_path(self.geometry, work.bends, unbroken=options.answer_key)
        return [inking.inked_solution(path, options, self.cell, room)]


def _geometry(maze: Maze, cell: float, options: DrawOptions, lettered: Iterable[int]) -> MazeGeometry:
    wall = options.wall_width if options.exact_walls and options.wall_width else 0.0
    corridor = _GENEROUS * options.corridor / cell
    if maze.rule:
        lettered = [number for number, label in enumerate(maze.rule.labels) if label]
        if maze.rule.questions and options.style not in ("pipe", "road"):
            corridor = max(corridor, _OPEN_FOR_QUESTIONS * narrowest_door(maze.grid.name))
    return MazeGeometry(maze, lettered, wall / cell, corridor, is_cut=options.machine == "laser")

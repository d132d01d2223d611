"""One maze, drawn into a box."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from mazeart.core.errors import InputError
from mazeart.core.units import Box
from mazeart.drawing.paths import Transform
from mazeart.drawing.scene import Group, Item, Shape
from mazeart.grids.base import Gap
from mazeart.grids.catalogue import narrowest_door
from mazeart.mazes.draw import inking, styles
from mazeart.mazes.draw.geometry import MazeGeometry
from mazeart.mazes.draw.keepout import Keepout
from mazeart.mazes.draw.letters import draw_letters
from mazeart.mazes.draw.linework import NOTHING, tunnel_trails, wall_band
from mazeart.mazes.draw.markers import MazeEnd, draw_markers
from mazeart.mazes.draw.options import DrawOptions
from mazeart.mazes.draw.placing import cell_to_fit, centred, opens_sideways, within_markers
from mazeart.mazes.draw.route import solution_path
from mazeart.mazes.draw.strands import Reals, Spots
from mazeart.mazes.draw.styles import pipe, road
from mazeart.mazes.model import Maze

Layers = dict[str, list[Item]]
"""Items by the name of their layer, from the bottom up. Empty layers are there too, to keep the order."""

# With corridors of this many millimetres, a maze gives this share of its box's height to each icon.
_CHILDS_CELL, ICON_ROOM = 8.8, 0.045
# A wall may take this share of the narrowest place, if that leaves so many millimetres.
_WALLS_SHARE, _LEAST_OPEN = 0.8, 0.4
# Ink spreads a little into a corridor.
_GENEROUS = 1.02
# Of a door. Thick walls leave this much for the plates of a quiz.
_OPEN_FOR_QUESTIONS = 0.87
_BESIDE_A_PICTURE = 0.18
# Millimetres of wall that need no bolder outline.
_AS_BOLD_AS_A_PICTURE = 1.0


@dataclass(frozen=True)
class DrawnMaze:
    layers: Layers
    transform: Transform
    """From cell units to the page."""
    keepout: Keepout

    @property
    def items(self) -> list[Item]:
        """Without the layers' names."""
        return [item for layer in self.layers.values() for item in layer]


def layered(parts: Iterable[Layers]) -> list[Item]:
    """A group for each layer's name, which a page may use only once however many mazes it holds."""
    merged: Layers = {}
    for layers in parts:
        for name, items in layers.items():
            merged.setdefault(name, []).extend(items)
    return [Group(items, layer=name) for name, items in merged.items() if items]


def draw_maze(
    maze: Maze, box: Box, options: DrawOptions, letters: Mapping[int, str] | None = None, cell: float | None = None
) -> DrawnMaze:
    """As large as fits in the box with its markers, or with cells of `cell` millimetres if the box holds them."""
    if maze.rule and maze.rule.starts:
        options = replace(options, markers="icons")
    inner = box if options.markers == "none" else within_markers(box, opens_sideways(maze))
    fitting = cell_to_fit(maze.grid.extent, inner, box)
    if cell and cell <= cell_to_fit(maze.grid.extent, box, box):
        # The markers give way.
        fitting = cell
    is_lettered = maze.rule and (maze.rule.labels or maze.rule.questions)
    if options.markers == "icons" and not (cell or is_lettered) and fitting >= _CHILDS_CELL:
        inner = inner.inset(0, ICON_ROOM * box.height)
        fitting = cell_to_fit(maze.grid.extent, inner, box)
    return draw_placed(maze, centred(maze.grid.extent, inner, min(fitting, cell or fitting)), box, options, letters)


def draw_placed(
    maze: Maze,
    transform: Transform,
    bounds: Box,
    options: DrawOptions,
    letters: Mapping[int, str] | None = None,
    taken: Sequence[Box] = (),
) -> DrawnMaze:
    """The markers stay inside `bounds`, and off what is `taken`."""
    pictured = bool(maze.grid.likeness)
    if pictured:
        from mazeart.mazes.draw.likeness import WITHOUT_OUTER_WALL, draw_likeness, suited

        options = suited(options, maze.grid.likeness)
    wall = options.wall_width if options.exact_walls and options.wall_width else 0.0
    lettered = [cell for cell, label in enumerate(maze.rule.labels) if label] if maze.rule else letters or ()
    corridor = _GENEROUS * options.corridor / transform[0]
    if maze.rule and maze.rule.questions and options.style not in ("pipe", "road"):
        corridor = max(corridor, _OPEN_FOR_QUESTIONS * narrowest_door(maze.grid.name))
    geometry = MazeGeometry(maze, lettered, wall / transform[0], corridor)
    drawing = _Drawing(geometry, transform, options)
    layers: Layers = {name: [Group(shapes, transform)] if shapes else [] for name, shapes in drawing.in_cells().items()}

    arrow = max(
        _arrow_size(drawing.cell, bounds), min(0.7 * options.corridor, 0.065 * min(bounds.width, bounds.height))
    )
    # Wide corridors are for small children, who come for the pictures.
    icon = max(2.9 * arrow, min(3.2 * drawing.cell, 0.18 * min(bounds.width, bounds.height)))
    start, end = map(drawing.on_page, drawing.geometry.silhouette())
    keepout = Keepout(start, end, drawing.cell * (drawing.reach + drawing.work.overhang) + 0.12 * arrow, bounds)
    keepout.taken += taken
    if pictured:
        picture, keepout.picture = draw_likeness(maze.grid, transform, options, drawing.line * drawing.cell)
        layers = {"picture": picture} | layers | ({"floor": []} if options.style in WITHOUT_OUTER_WALL else {})
        icon = max(icon, _BESIDE_A_PICTURE * min(bounds.width, bounds.height))
    ends = [drawing.end(maze.start, maze.entrance, False), drawing.end(maze.goal, maze.exit, True)]
    if maze.rule and maze.rule.starts:
        # Its rule marks all the entrances alike.
        ends = []
    marks = {"markers": draw_markers(ends, keepout, options, arrow, icon), "letters": []}
    if letters:
        # An end inside the maze has its mark instead.
        marked = maze.inner_ends if marks["markers"] else []
        cells = np.array([cell for cell in letters if cell not in marked], np.int32)
        texts = [letters[cell] for cell in cells.tolist()]
        marks["letters"] = draw_letters(texts, drawing.centres(cells), drawing.free_radii(cells), drawing.cell, options)
    if maze.rule:
        from mazeart.mazes.draw.rules import RuleCanvas, draw_rule

        places = drawing.centres, drawing.free_radii
        marks |= draw_rule(RuleCanvas(maze.rule, geometry, drawing.work, options, transform, *places, keepout))
    if options.machine:
        from mazeart.mazes.draw.machines import flattened

        marks = {name: flattened(items, options.machine) for name, items in marks.items()}
    return DrawnMaze(layers | marks, transform, keepout)


def _arrow_size(cell: float, bounds: Box) -> float:
    """Most of a corridor, but in proportion to the page."""
    side = min(bounds.width, bounds.height)
    return min(max(0.75 * cell, 0.03 * side, 3.2), max(0.04 * side, 4.5))


class _Drawing:
    def __init__(self, geometry: MazeGeometry, transform: Transform, options: DrawOptions) -> None:
        self.geometry, self.options = geometry, options
        self.cell, self.origin = transform[0], complex(*transform[4:])
        self.work = styles.linework(options.style, self.geometry, self.cell, options.seed)
        if options.machine == "laser" and not self.work.band:
            self.work = replace(self.work, band=wall_band(self.geometry, self.cell, 0.24), inside="wall")
        if options.machine == "laser" and geometry.wall and self.work.inside == "pipe":
            self.work = pipe.channels(geometry, self.cell)
        if options.style == "road":
            self.work = road.landscaped(self.work, geometry, self.cell)
        if self.work.inside != "pipe":
            self.work = replace(self.work, trails=tunnel_trails(geometry))
        if options.wall_width:
            self.work = replace(self.work, bold=NOTHING)
        self.line = inking.line_width(self.work, options, self.cell)
        if geometry.grid.likeness and self.line * self.cell > _AS_BOLD_AS_A_PICTURE:
            self.work = replace(self.work, bold=NOTHING)
        self.is_piped = self.work.inside == "pipe"
        if geometry.wall:
            self._check_wall()
        elif geometry.corridor:
            self._spare_corridors()
        self.reach = (
            inking.bold_width(self.work, self.line) + (0.0 if self.is_piped else self.work.band)
        ) / 2 + self.work.stray
        """How far ink lies from the middle of a wall, in cells."""

    def _check_wall(self) -> None:
        geometry, work = self.geometry, self.work
        if not self.is_piped:
            room = geometry.narrowest - 2 * work.stray
        else:
            room = pipe.spacing(geometry) if self.options.machine == "laser" else work.band
        most = math.floor(10 * max(min(_WALLS_SHARE * room * self.cell, room * self.cell - _LEAST_OPEN), 0.1)) / 10
        if (width := round(geometry.wall * self.cell, 4)) > most:
            raise InputError("mazes.walls_too_thick", "wall_width", width=width, most=most)
        if self.options.machine and work.band and not self.is_piped:
            # A machine follows the sides of a band, and adds no line to them.
            self.work, self.line = replace(work, band=geometry.wall), 0.0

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

    def end(self, cell: int, gap: Gap | None, is_goal: bool) -> MazeEnd:
        middle, outward = (self.on_page(self.geometry.threshold(gap)), complex(*gap.outward)) if gap else (None, 0j)
        return MazeEnd(complex(self.centres(cell)), float(self.free_radii(cell)), middle, outward, is_goal)

    @property
    def _pen(self) -> float | None:
        """Where one line of a plotter is the wall, its width in millimetres."""
        return self.options.wall_width if self.is_piped or not self.work.band else None

    def in_cells(self) -> dict[str, list[Shape]]:
        """The layers that are drawn in cell units."""
        work, options = self.work, self.options
        solution = []
        rule = self.geometry.maze.rule
        # A way that doubles back is its rule's to draw.
        if options.solution and not (rule and len(set(rule.solution)) < len(rule.solution)):
            room = 0.7 * (work.band - self.line) if self.is_piped else self.geometry.narrowest - 2 * self.reach
            path = solution_path(self.geometry, work.bends, unbroken=options.answer_key)
            solution = [inking.inked_solution(path, options, self.cell, room)]
        if options.machine:
            from mazeart.mazes.draw.machines import machined

            return machined(work, solution, options.machine, self.cell, self._pen)
        walls = inking.inked_walls(work, options, self.line)
        floor = inking.inked_floor(work, options, covers=bool(self.geometry.grid.likeness))
        return {"floor": floor, "shading": [], "walls": walls, "solution": solution}

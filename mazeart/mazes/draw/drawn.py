"""One maze, drawn into a box."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from mazeart.core.units import Box
from mazeart.drawing.paths import Transform
from mazeart.drawing.scene import Group, Item, Shape
from mazeart.grids.base import Gap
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
from mazeart.mazes.model import Maze

Layers = dict[str, list[Item]]
"""Items by the name of their layer, from the bottom up. Empty layers are there too, to keep the order."""

# With corridors of this many millimetres, a maze gives this share of its box's height to each icon.
_CHILDS_CELL, _ICON_ROOM = 8.8, 0.045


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
    inner = box if options.markers == "none" else within_markers(box, opens_sideways(maze))
    fitting = cell_to_fit(maze.grid.extent, inner, box)
    if cell and cell <= cell_to_fit(maze.grid.extent, box, box):
        # The markers give way.
        fitting = cell
    if options.markers == "icons" and not cell and fitting >= _CHILDS_CELL:
        inner = inner.inset(0, _ICON_ROOM * box.height)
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
    drawing = _Drawing(MazeGeometry(maze, letters or ()), transform, options)
    layers: Layers = {name: [Group(shapes, transform)] if shapes else [] for name, shapes in drawing.in_cells().items()}

    arrow = _arrow_size(drawing.cell, bounds)
    # Wide corridors are for small children, who come for the pictures.
    icon = max(2.9 * arrow, min(3.2 * drawing.cell, 0.18 * min(bounds.width, bounds.height)))
    start, end = map(drawing.on_page, drawing.geometry.silhouette())
    keepout = Keepout(start, end, drawing.cell * (drawing.reach + drawing.work.overhang) + 0.12 * arrow, bounds)
    keepout.taken += taken
    ends = [drawing.end(maze.start, maze.entrance), drawing.end(maze.goal, maze.exit)]
    marks = {"markers": draw_markers(ends, keepout, options, arrow, icon), "letters": []}
    if letters:
        # A goal in the centre has its mark instead.
        cells = np.array([cell for cell in letters if maze.exit or cell != maze.goal or not marks["markers"]], np.int32)
        texts = [letters[cell] for cell in cells.tolist()]
        marks["letters"] = draw_letters(texts, drawing.centres(cells), drawing.free_radii(cells), drawing.cell, options)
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
        if self.work.inside != "pipe":
            self.work = replace(self.work, trails=tunnel_trails(geometry))
        if options.wall_width:
            self.work = replace(self.work, bold=NOTHING)
        self.line = inking.line_width(self.work, options, self.cell)
        self.is_piped = self.work.inside == "pipe"
        self.reach = (
            inking.bold_width(self.work, self.line) + (0.0 if self.is_piped else self.work.band)
        ) / 2 + self.work.stray
        """How far ink lies from the middle of a wall, in cells."""

    def on_page(self, points: Any) -> Any:
        return self.origin + self.cell * points

    def centres(self, cells: Any) -> Spots:
        return np.asarray(self.on_page(self.geometry.centres(cells)))

    def free_radii(self, cells: Any) -> Reals:
        """The millimetres around each centre that hold no ink."""
        if self.is_piped:
            return np.full(np.shape(cells), self.cell * (self.work.band - self.line) / 2)
        return np.asarray(self.cell * np.maximum(self.geometry.clearances(cells) - self.reach, 0.05))

    def end(self, cell: int, gap: Gap | None) -> MazeEnd:
        middle, outward = (self.on_page(self.geometry.threshold(gap)), complex(*gap.outward)) if gap else (None, 0j)
        return MazeEnd(complex(self.centres(cell)), float(self.free_radii(cell)), middle, outward)

    def in_cells(self) -> dict[str, list[Shape]]:
        """The layers that are drawn in cell units."""
        work, options = self.work, self.options
        solution = []
        if options.solution:
            room = 0.7 * (work.band - self.line) if self.is_piped else self.geometry.narrowest - 2 * self.reach
            path = solution_path(self.geometry, work.bends, unbroken=options.answer_key)
            solution = [inking.inked_solution(path, options, self.cell, room)]
        if options.machine:
            from mazeart.mazes.draw.machines import machined

            return machined(work, solution, options.machine, self.cell)
        walls = inking.inked_walls(work, options, self.line)
        return {"floor": inking.inked_floor(work, options), "walls": walls, "solution": solution}

"""One maze, drawn into a box."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from mazeart.core.units import Box
from mazeart.drawing.paths import Transform
from mazeart.drawing.scene import Group, Item, in_layers
from mazeart.mazes.draw.keepout import Keepout
from mazeart.mazes.draw.markers import MazeEnd, draw_markers
from mazeart.mazes.draw.options import DrawOptions
from mazeart.mazes.draw.placing import cell_to_fit, centred, opens_sideways, within_markers
from mazeart.mazes.draw.scaled import ScaledMaze
from mazeart.mazes.model import Maze

Layers = dict[str, list[Item]]
"""Items by the name of their layer, from the bottom up. Empty layers are there too, to keep the order."""

# With corridors of this many millimetres, a maze gives this share of its box's height to each icon.
_CHILDS_CELL, ICON_ROOM = 8.8, 0.045
# Of the page's shorter side.
_LARGE_ICON = 0.18


class DrawnMaze(NamedTuple):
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
    return in_layers(merged)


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
    scaled = ScaledMaze(maze, transform, options, letters or ())
    layers: Layers = {name: [Group(shapes, transform)] if shapes else [] for name, shapes in scaled.in_cells().items()}

    arrow, icon = _marker_sizes(scaled.cell, min(bounds.width, bounds.height), options.corridor, pictured)
    start, end = map(scaled.on_page, scaled.geometry.silhouette())
    keepout = Keepout(start, end, scaled.cell * (scaled.reach + scaled.work.overhang) + 0.12 * arrow, bounds)
    keepout.taken += taken
    if pictured:
        picture, keepout.picture = draw_likeness(maze.grid, transform, options, scaled.line * scaled.cell)
        layers = {"picture": picture} | layers | ({"floor": []} if options.style in WITHOUT_OUTER_WALL else {})
    marks = {"markers": draw_markers(_marked_ends(maze, scaled), keepout, options, arrow, icon), "letters": []}
    if letters:
        from mazeart.mazes.draw.letters import draw_letters

        # An end inside the maze has its mark instead.
        marked = maze.inner_ends if marks["markers"] else []
        cells = np.array([cell for cell in letters if cell not in marked], np.int32)
        texts = [letters[cell] for cell in cells.tolist()]
        solved = (np.isin(cells, maze.solution) & options.solution).tolist()
        places = scaled.centres(cells), scaled.free_radii(cells)
        marks["letters"] = draw_letters(texts, *places, solved, scaled.cell, options)
    if maze.rule:
        from mazeart.mazes.draw.rules import RuleCanvas, draw_rule

        rooms = scaled.centres, scaled.free_radii
        marks |= draw_rule(RuleCanvas(maze.rule, scaled.geometry, scaled.work, options, transform, *rooms, keepout))
    return DrawnMaze(layers | {name: options.for_machine(items) for name, items in marks.items()}, transform, keepout)


def _marker_sizes(cell: float, side: float, corridor: float, pictured: bool) -> tuple[float, float]:
    """An arrow is most of a corridor, but in proportion to the page's shorter `side`. Then an icon."""
    arrow = min(max(0.75 * cell, 0.03 * side, 3.2), max(0.04 * side, 4.5))
    arrow = max(arrow, min(0.7 * corridor, 0.065 * side))
    # Wide corridors are for small children, who come for the pictures.
    largest = _LARGE_ICON * side
    return arrow, max(2.9 * arrow, largest if pictured else min(3.2 * cell, largest))


def _marked_ends(maze: Maze, scaled: ScaledMaze) -> list[MazeEnd]:
    if maze.rule and maze.rule.starts:
        # Its rule marks all the entrances alike.
        return []
    ends = []
    for cell, gap, is_goal in ((maze.start, maze.entrance, False), (maze.goal, maze.exit, True)):
        middle, outward = (scaled.on_page(scaled.geometry.threshold(gap)), complex(*gap.outward)) if gap else (None, 0j)
        ends.append(MazeEnd(complex(scaled.centres(cell)), float(scaled.free_radii(cell)), middle, outward, is_goal))
    return ends

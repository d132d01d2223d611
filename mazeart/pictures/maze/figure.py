"""One maze, drawn into a box."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

import numpy as np

from mazeart.colours import BLACK
from mazeart.errors import InputError
from mazeart.mazes.model import Maze
from mazeart.paths import Transform
from mazeart.pictures.maze import inking, styles
from mazeart.pictures.maze.keepout import Keepout
from mazeart.pictures.maze.linework import Linework, wall_band
from mazeart.pictures.maze.manner import Manner
from mazeart.pictures.maze.markers import End, draw_markers
from mazeart.pictures.maze.placing import cell_to_fit, centred, within_markers
from mazeart.pictures.maze.route import solution_path
from mazeart.pictures.maze.survey import Survey
from mazeart.scene import Group, Item, Shape
from mazeart.text.lettering import LEAST_TYPE, lettering
from mazeart.units import Box

Layers = dict[str, list[Item]]
"""Items by the name of their layer, from the bottom up."""

LEAST_LETTER_CELL = 3.4


@dataclass(frozen=True)
class Figure:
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
    maze: Maze, box: Box, manner: Manner, letters: Mapping[int, str] | None = None, cell: float | None = None
) -> Figure:
    """As large as fits in the box with its markers, or with cells of `cell` millimetres if those are smaller."""
    gaps = [gap for gap in (maze.entrance, maze.exit) if gap]
    sideways = any(abs(gap.outward[0]) > 0.75 for gap in gaps)
    inner = box if manner.markers == "none" else within_markers(box, sideways)
    fitting = cell_to_fit(maze.grid.extent, inner, box)
    return draw_placed(maze, centred(maze.grid.extent, inner, min(fitting, cell or fitting)), box, manner, letters)


def draw_placed(
    maze: Maze, transform: Transform, bounds: Box, manner: Manner, letters: Mapping[int, str] | None = None
) -> Figure:
    """The markers stay inside `bounds`."""
    survey, cell, origin = Survey(maze), transform[0], complex(*transform[4:])
    work = styles.linework(manner.style, survey, cell, manner.seed)
    if manner.machine == "laser" and not work.band:
        work = replace(work, band=wall_band(survey, cell, 0.24), inside="wall")
    line = inking.line_width(work, manner, cell)
    shapes = _cell_layers(survey, work, manner, cell, line)
    layers: Layers = {name: [Group(parts, transform)] if parts else [] for name, parts in shapes.items()}

    # How far ink reaches from the middle of a wall, in cells.
    reach = (line + (0.0 if work.inside == "pipe" else work.band)) / 2 + work.stray

    def free_radius(cells: np.ndarray) -> np.ndarray:
        if work.inside == "pipe":
            return np.full(len(cells), cell * (work.band - line) / 2)
        return cell * np.maximum(survey.clearances(cells) - reach, 0.05)

    cells = np.array([maze.start, maze.goal])
    ends = [
        End(centre, radius, origin + cell * complex(*gap.middle), complex(*gap.outward))
        if gap
        else End(centre, radius, None, 0j)
        for centre, radius, gap in zip(
            (origin + cell * survey.centres(cells)).tolist(),
            free_radius(cells).tolist(),
            (maze.entrance, maze.exit),
            strict=True,
        )
    ]
    size = min(
        max(0.75 * cell, 0.028 * min(bounds.width, bounds.height), 3.2), 0.045 * max(bounds.width, bounds.height, 100)
    )
    start, end = (origin + cell * points.ravel() for points in survey.outline.chords())
    keepout = Keepout(start, end, cell * (reach + work.overhang) + 0.12 * size, bounds)
    marks = {"letters": [], "markers": draw_markers(ends, keepout, manner, size)}
    if letters:
        cells = np.fromiter(letters, np.int32)
        marks["letters"] = _letters(
            letters.values(), origin + cell * survey.centres(cells), free_radius(cells), manner, cell
        )
    if manner.machine:
        from mazeart.pictures.maze.machines import flattened

        marks = {name: flattened(items, manner.machine == "plotter") for name, items in marks.items()}
    return Figure(layers | marks, transform, keepout)


def _cell_layers(survey: Survey, work: Linework, manner: Manner, cell: float, line: float) -> dict[str, list[Shape]]:
    """The layers that are drawn in cell units."""
    solution = []
    if manner.solution:
        room = work.band - line if work.inside == "pipe" else survey.narrowest - work.band
        path = solution_path(survey, work.bend, work.junction_bend)
        solution = [inking.inked_solution(path, work, manner, cell, room)]
    if not manner.machine:
        walls = inking.inked_walls(work, manner, line)
        return {"floor": inking.inked_floor(work, manner), "walls": walls, "solution": solution}
    from mazeart.pictures.maze import machines

    if manner.machine == "plotter":
        solution = [replace(shape, stroke=machines.CUT, width=machines.PEN / cell) for shape in solution]
        return {"walls": [machines.plotted_walls(work, cell)], "solution": solution}
    cuts, bridges = machines.cut_walls(work, work.band, cell)
    solution = [replace(shape, stroke=BLACK) for shape in solution]
    return {"walls": [cuts], "bridges": [bridges] if len(bridges.path) else [], "solution": solution}


def _letters(texts: Iterable[str], centres: np.ndarray, radii: np.ndarray, manner: Manner, cell: float) -> list[Item]:
    check_letter_room(cell)
    look = manner.look
    floor = look.pipe if manner.style == "pipe" else manner.floor
    halo = (floor, 0.1) if manner.solution and not manner.machine else None
    ems = np.maximum(np.minimum(1.45 * radii, 0.56 * cell), LEAST_TYPE).tolist()
    return [
        lettering(text, at.real, at.imag, em, look.text, typeface=manner.typeface, halo=halo)
        for text, at, em in zip(texts, centres.tolist(), ems, strict=True)
    ]


def check_letter_room(cell: float) -> None:
    if cell < LEAST_LETTER_CELL:
        raise InputError(
            f"--word needs cells of {LEAST_LETTER_CELL} mm to hold its letters and these are {cell:.1f} mm; "
            "use fewer cells, a larger --cell or a bigger page."
        )

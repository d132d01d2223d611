"""Doors, keys, and an answer that shows the direct way with a numbered detour to each key."""

import math
from copy import copy
from dataclasses import replace
from itertools import pairwise

import numpy as np

from mazeart.art.figures.model import INK
from mazeart.core.errors import InputError
from mazeart.drawing.colours import WHITE, luminance, mix
from mazeart.drawing.paths import Path, placed
from mazeart.drawing.scene import Group, Item, Shape, Use
from mazeart.drawing.text.lettering import LEAST_TYPE, lettering
from mazeart.mazes.draw.drawn import Layers
from mazeart.mazes.draw.inking import inked_solution
from mazeart.mazes.draw.route import solution_path
from mazeart.mazes.draw.rules import RuleCanvas
from mazeart.mazes.draw.rules.lock_art import LINE, colour_of, door_symbol, key_symbol
from mazeart.mazes.draw.strands import points_of, spots, unit
from mazeart.mazes.puzzles.keys import keys_in_order
from mazeart.mazes.rule import Thing

# Radii in millimetres: the least at which shapes can be told apart, and the most that a picture needs.
_LEAST, _LARGEST = 1.5, 11.0
_OF_ROOM = 0.96
_DARK = 0.2
_BAR = 0.8
_DOOR_OVER = 1.35


def draw(canvas: RuleCanvas) -> Layers:
    things = [each for each in canvas.rule.objects if each.type in ("key", "door")]
    cells = np.array([each.cell for each in things], np.int32)
    radii = np.minimum(_OF_ROOM * canvas.free_radii(cells), _LARGEST)
    if not canvas.options.answer_key and (smallest := radii.min(initial=_LEAST)) < _LEAST:
        cell = canvas.transform[0]
        least = math.ceil(1.1 * cell * _LEAST / smallest)
        raise InputError("keys.cells_too_small", "cell", cell=int(cell * 10) / 10, least=least)
    line = INK if luminance(canvas.options.underfoot) > _DARK else WHITE
    items: list[Item] = []
    for thing, centre, radius in zip(things, canvas.centres(cells).tolist(), radii.tolist(), strict=True):
        if thing.type == "door":
            # Unlike a key, it may stand on the edges of its corridor.
            radius = max(radius, min(_DOOR_OVER * radius, _OF_ROOM * _room(canvas, thing.cell), _LARGEST))
            items += _bar(canvas, thing, centre, radius)
        symbol = door_symbol(thing.id) if thing.type == "door" else key_symbol(thing.id, line)
        items.append(Use(symbol, placed(centre.real, centre.imag, radius)))
    if not canvas.options.solution:
        return {"things": items}
    return {"solution": [Group(_ways(canvas), canvas.transform)], "things": items + _numbers(canvas)}


def _room(canvas: RuleCanvas, cell: int) -> float:
    """The millimetres from a centre to the middle of its nearest wall, less what a thin wall takes."""
    return 0.9 * canvas.transform[0] * float(canvas.geometry.clearances(np.array([cell], np.int32))[0])


def _bar(canvas: RuleCanvas, door: Thing, centre: complex, radius: float) -> list[Item]:
    """Behind the door, from wall to wall. In a bend it runs from the inner corner to the outer."""
    geometry, grid = canvas.geometry, canvas.geometry.grid
    links = np.flatnonzero(geometry.maze.open & (grid.links == door.cell).any(axis=1))
    if len(links) != 2:
        return []
    middle = complex(geometry.centres(np.array([door.cell], np.int32))[0])
    one, other = unit(spots(grid.doors[links]) - middle)
    across = complex(1j * unit(one - other))
    starts, ends = (
        (each.ravel() - middle) / across for each in geometry.edges((grid.mesh.sides == door.cell).any(axis=1)).chords()
    )
    meets = (np.minimum(starts.imag, ends.imag) < 1e-6) & (np.maximum(starts.imag, ends.imag) > -1e-6)
    meets &= np.abs(starts.imag - ends.imag) > 1e-6
    starts, ends = starts[meets], ends[meets]
    walls = (starts + (ends - starts) * starts.imag / (starts.imag - ends.imag)).real * canvas.transform[0]
    if canvas.work.inside == "pipe":
        walls = np.array([-0.62, 0.62]) * canvas.work.band * canvas.transform[0]
    tips = centre + across * np.array([walls[walls < 0].max(initial=-1e9), walls[walls > 0].min(initial=1e9)])
    if np.abs(tips - centre).max() > 2 * canvas.transform[0]:
        return []
    # Its ends are pointed, so that they fit into a corner and never pass a wall.
    half = _BAR * radius / 2
    blunt = canvas.geometry.lattice and abs(one + other) < 0.1
    shoulders = tips + across * half * np.array([1, -1]) * (0 if blunt else 1)
    aside = 1j * across * half
    bar = np.array([tips[0], *(shoulders + aside), tips[1], *(shoulders - aside)[::-1]])
    look = canvas.options.look
    return [Shape(Path.polyline(points_of(bar), closed=True), look.wall)]


def _ways(canvas: RuleCanvas) -> list[Item]:
    """In cell units. Each detour is drawn once, although it is walked twice."""
    walk, options, cell = canvas.rule.solution, canvas.options, canvas.transform[0]
    last_visit = {place: step for step, place in enumerate(walk)}
    direct = [walk[0]]
    while (step := last_visit[direct[-1]] + 1) < len(walk):
        direct.append(walk[step])
    seen = set(direct)
    detours: list[list[int]] = []
    for before, place in pairwise(walk):
        if place not in seen:
            if not detours or detours[-1][-1] != before:
                detours.append([before])
            detours[-1].append(place)
            seen.add(place)

    def line(cells: list[int]) -> Shape:
        geometry = copy(canvas.geometry)
        geometry.maze = replace(geometry.maze, rule=replace(canvas.rule, solution=tuple(cells)))
        if cells is not direct:
            geometry.maze = replace(geometry.maze, entrance=None, exit=None)
        room = 1.4 * float(np.median(canvas.free_radii(np.array(cells, np.int32)))) / cell
        return inked_solution(solution_path(geometry, canvas.work.bends), options, cell, room)

    ids = {key.cell: key.id for key in keys_in_order(canvas.rule)}
    lines: list[Item] = []
    for cells in detours:
        shape = line(cells)
        colour = shape.stroke if options.look.in_outline else mix(colour_of(ids.get(cells[-1], 0)), INK, 0.12)
        # Thinner than the direct way, which tells them apart in one ink.
        lines.append(replace(shape, stroke=colour, width=0.62 * shape.width))
    return [*lines, line(direct)]


def _numbers(canvas: RuleCanvas) -> list[Item]:
    """On its detour, just before each key."""
    walk, keys = canvas.rule.solution, keys_in_order(canvas.rule)
    items: list[Item] = []
    for number, key in enumerate(keys if len(keys) > 1 else [], 1):
        cells = np.array([key.cell, walk[max(walk.index(key.cell) - 1, 0)]], np.int32)
        at, before = canvas.centres(cells).tolist()
        room = float(canvas.free_radii(cells)[0])
        size = max(min(1.1 * room, 7.0), LEAST_TYPE)
        radius = 0.62 * size
        at += complex(unit(before - at)) * max(abs(before - at), room + radius)
        items.append(Shape(Path.ellipse(at.real, at.imag, radius), WHITE, INK, 1.5 * LINE * radius))
        items.append(lettering(str(number), at.real, at.imag, size, INK, typeface=canvas.options.typeface))
    return items

"""A maze inside a figure, which keeps its face, limbs and colours."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely

from mazeart.art import Art
from mazeart.art.figures.finding import figure_of
from mazeart.art.figures.hosts import Host, host_of
from mazeart.art.figures.regions import moved_by
from mazeart.core.errors import InputError
from mazeart.core.units import Box
from mazeart.drawing.paths import apply, placed
from mazeart.grids.shapes.regions import Region, moved
from mazeart.kernels.rng import Rng
from mazeart.mazes.generate.ends import Ends
from mazeart.mazes.illustrated.doors import Doors, find_doors
from mazeart.mazes.illustrated.joining import depths_out, joined
from mazeart.mazes.illustrated.model import Placed, may_flip
from mazeart.mazes.illustrated.props import Props
from mazeart.mazes.illustrated.request import Scene, SceneRequest
from mazeart.mazes.illustrated.walled import Walled, arrow_reach, jambs_of, walled
from mazeart.words import Phrase

# The host gives way, a step at a time, while each step gains its ends more than this many millimetres.
_HOST_SIZES, _WORTH_A_STEP = (1.0, 0.93, 0.86, 0.78, 0.7, 0.6), 50
# Ends hardly cost less than this, so a step that would have to is not tried.
_BEST_LIKELY = 125
# Corridors narrow until there are enough cells, but not below a pencil's width in millimetres.
_ENOUGH_CELLS, _FEWEST_CELLS, _NARROWEST = 40, 12, 3.5


class _Layout(NamedTuple):
    """Before the shift that its doors ask for."""

    host: Placed
    solid: Region
    area: Walled
    doors: Doors
    notes: list[Phrase]


def lay_scene(request: SceneRequest) -> Scene:
    assert request.host
    stage, reach = request.stage, arrow_reach(request.stage)
    host, solid, area, doors, notes = _best_layout(request, request.host)
    across, down = doors.shift.tolist()
    host = host._replace(box=Box(*np.add(host.box, (across, down, across, down)).round(2).tolist()))
    cell, *_, left, top = area.transform
    area = area._replace(transform=placed(round(left + across, 3), round(top + down, 3), cell))

    arrows = shapely.buffer(shapely.points(area.beyond(0.6 * reach)[list(doors.openings)]), 0.6 * reach)
    # Props keep their distance, so that the hero and the goal stand out.
    leads = [shapely.box(*lead.box.inset(-3 * stage.scale)) for lead in doors.leads]
    taken = shapely.union_all([moved(solid, across, down), *arrows, *leads])
    props = Props(stage, taken, 2 * stage.scale, Rng(request.seed, "inside"))
    for lead in doors.leads:
        props.add(lead)
    feet = [lead.box.bottom - 9 * stage.scale for lead in doors.leads if not figure_of(lead.art).floats]
    feet += [] if host_of(host.art).figure.floats else [host.box.bottom - 0.3 * host.box.height]
    ground_at = max(min([*feet, 0.74 * stage.height]), stage.ground_at)
    entrance, exit = map(area.openings.gap, doors.openings)
    maze = request.dig(area.grid, Ends(entrance.cell, exit.cell, entrance, exit))
    return Scene(maze, area.transform, props, round(ground_at, 2), host=host, notes=notes)


def _best_layout(request: SceneRequest, art: Art) -> _Layout:
    stage, found = request.stage, host_of(art)
    # Figures face right, so the scene is mirrored to keep the way in at their back.
    flipped = request.start_at[0] > 0.5 and may_flip(art)
    room = stage.box.inset(5 * stage.scale)._replace(top=stage.heading.bottom + 2 * stage.scale)
    spare = (20 if request.hero else 8.5) * stage.scale
    within = room.inset(0, spare) if room.height > room.width else room.inset(spare, 2 * stage.scale)
    best, least = None, np.inf
    for step, share in enumerate(_HOST_SIZES):
        height = share * found.figure.fitted(within.width, within.height)
        box = Box(*within.centre, *within.centre).inset(-height * found.figure.aspect / 2, -height / 2)
        host = Placed("prop", art, Box(*(round(side, 2) for side in box)), flipped)
        try:
            layout = _layout(request, found, host, room if request.hero else room.inset(-2 * stage.scale))
        except InputError:
            if not best:
                raise
            break
        if layout and (cost := layout.doors.cost + step * _WORTH_A_STEP * stage.scale) < least:
            best, least = layout, cost
        elif best and not best.doors.are_close:
            break
        if least <= (_BEST_LIKELY + (step + 1) * _WORTH_A_STEP) * stage.scale:
            break
    if not best:
        raise InputError("pictures.no_way_in", "inside", file=str(art))
    return best


def _layout(request: SceneRequest, found: Host, host: Placed, room: Box) -> _Layout | None:
    to_stage = found.figure.into(host.box, host.flipped)
    solid = moved_by(found.solid, to_stage)
    floor, cell, notes = _floor(request, [moved_by(region, to_stage) for region, _ in found.areas], host)
    area = walled(request, floor, cell)
    if found.figure.body is None:
        jambs = apply(area.transform, jambs_of(area.grid.mesh, area.openings.edges))
        depths = depths_out(jambs, area.openings.outwards, solid, floor.buffer(-0.04 * cell))
        reaches = np.isfinite(depths)
        area = area._replace(openings=area.openings.only(reaches), depths=depths[reaches])
    doors = find_doors(request, area, solid, room)
    return doors and _Layout(host, solid, area, doors, notes)


def _floor(request: SceneRequest, areas: Sequence[Region], host: Placed) -> tuple[Region, float, list[Phrase]]:
    """The floor and its cell, with a note if the corridors had to be narrower than was asked."""
    refusal = InputError("pictures.no_plain_area", "inside", file=str(host.art))
    if not areas:
        raise refusal
    plain = shapely.union_all(areas)
    cell = asked = request.cell_in(Box(*plain.bounds), plain.area)
    # A picture's lines use up some of its cells, as our own hosts' open bodies do not.
    share = 0.34 if isinstance(host.art, str) else 0.5
    enough, least = min(share * request.most_cells, _ENOUGH_CELLS), min(_NARROWEST + request.wall, asked)
    while True:
        floor = areas[0] if isinstance(host.art, str) else joined(areas, cell, max(host.box.width, host.box.height))
        count = floor.area / cell**2
        if count >= enough or cell <= least or (request.size and count >= _FEWEST_CELLS):
            break
        cell = max(0.93 * cell, least)
    if count < _FEWEST_CELLS:
        raise refusal
    width = cell - request.wall
    note = Phrase("pictures.narrowed", file=str(host.art), width=width, asked=request.corridor)
    return floor, cell, [note] if cell < asked and width < request.corridor else []

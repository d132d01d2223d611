"""Landings on each square, on the board's own outline."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from mazeart.boards.draw.fills import legible_on
from mazeart.boards.draw.theming import square_icon
from mazeart.boards.extras.charts import round_step
from mazeart.boards.extras.stationery import SMALL, Stationery, columns, rows
from mazeart.boards.game.track import Track
from mazeart.boards.layout.model import BoardLayout
from mazeart.core.units import Box
from mazeart.drawing.colours import WHITE
from mazeart.drawing.paths import Path, Points, placed
from mazeart.drawing.scene import Item, Shape, Use
from mazeart.drawing.text.lettering import LEAST_TYPE

# Each is darker than the last, so that the map also reads in black and white.
_HEAT = ("#fffbe6", "#ffe9a3", "#ffc861", "#fb9a45", "#ec6439", "#c73545", "#861f4e")
_GREYS = ("#ffffff", "#f0f0f0", "#e0e0e0", "#cccccc", "#b4b4b4", "#969696", "#606060")
# From the least tint that prints to the darkest that black lettering shows on.
_ONE_INK = ("#ffffff", "#e5e5e5", "#d0d0d0", "#bababa", "#a4a4a4", "#8e8e8e", "#787878")
# The width of the key beside a tall board, in units.
_SIDE = 52


def heat_map(desk: Stationery, box: Box, track: Track, layout: BoardLayout, landing: Sequence[float]) -> list[Item]:
    u = desk.unit
    between = [times for number, times in enumerate(landing) if number not in (0, track.goal)]
    # A stop square would take the whole scale, so the top band is open-ended.
    step = round_step(max(float(np.quantile(between, 0.9)), 0.01), len(_HEAT) - 1)
    step /= 2 if np.quantile(between, 0.9) / step < 3.2 else 1
    colours = _ONE_INK if desk.look.in_outline or desk.look.in_grey else _HEAT if desk.look.coloured else _GREYS
    fills = [colours[min(int(times / step + 1e-9), len(colours) - 1)] for times in landing]
    fills[0] = fills[track.goal] = WHITE
    inner = Box(box.left + 6 * u, box.top + 14 * u, box.right - 6 * u, box.bottom - 4 * u)
    corners = np.concatenate([place.outline for place in layout.places])
    across, down = np.ptp(corners, axis=0).tolist()
    items = desk.card(box, desk.say("report.landings.title"))
    if across / down * (inner.height - 16 * u) > inner.width - _SIDE * u:
        area = inner._replace(bottom=inner.bottom - 16 * u)
        items += _level_key(desk, inner._replace(top=area.bottom + 3 * u), colours, step)
    else:
        area, side = columns(inner, (inner.width / u - _SIDE, _SIDE - 6), 6 * u)
        key, busiest = rows(side, (1, 1), 3 * u)
        items += _upright_key(desk, key, colours, step) + _busiest(desk, busiest, track, landing, fills)
    return desk.toned(items + _map(desk, area, corners, track, layout, fills))


def _map(
    desk: Stationery, area: Box, corners: Points, track: Track, layout: BoardLayout, fills: Sequence[str]
) -> list[Item]:
    low, high = corners.min(axis=0), corners.max(axis=0)
    scale = float(min((area.width, area.height) / (high - low)))
    shift = area.centre - scale * (low + high) / 2
    width = scale * layout.road_width
    by_fill = defaultdict(list)
    for place, fill in zip(layout.places, fills, strict=True):
        by_fill[fill].append(Path.polyline(place.outline * scale + shift, closed=True))
    line = min(0.3 * desk.unit, width / 20)
    paths = {fill: Path.join(outlines) for fill, outlines in by_fill.items()}
    items: list[Item] = [Shape(Path.join(paths.values()), None, desk.ink, 3 * line)]
    items += [Shape(path, fill, desk.ink, line) for fill, path in paths.items()]
    size = max(LEAST_TYPE, min(0.36 * width, 4.4 * desk.unit))
    for number, (square, place, fill) in enumerate(zip(track.squares, layout.places, fills, strict=True)):
        x, y = (np.array(place.centre) * scale + shift).tolist()
        room = 0.85 * scale * float(np.ptp(place.outline, axis=0).min())
        label, ink = square.label, legible_on(fill, desk.ink)
        if number in (0, track.goal):
            end = "goal" if number else "start"
            word = desk.say(f"play.{end}")
            label = word if desk.width(word, LEAST_TYPE) <= room else desk.say(f"report.landings.{end}")
        elif square.icon and width >= 2.9 * size:
            icon = square_icon(square.icon, desk.look)
            items.append(Use(icon, placed(x, y + 0.5 * size, 1.3 * size)))
            y -= 0.72 * size
        if max(desk.width(label, LEAST_TYPE), LEAST_TYPE) <= room:
            items.append(desk.text(label, x, y, size, ink, room=room))
    return items


def _level_key(desk: Stationery, box: Box, colours: Sequence[str], step: float) -> list[Item]:
    u = desk.unit
    pitch = min(box.width / len(colours), 15 * u)
    left, top = box.centre[0] - pitch * len(colours) / 2, box.top
    items: list[Item] = []
    for index, colour in enumerate(colours):
        x = left + index * pitch
        items.append(Shape(Path.rectangle(Box(x, top, x + pitch, top + 3.4 * u)), colour, desk.ink, 0.25 * u))
        items.append(desk.note(desk.number(index * step, ",.6g"), x, top + 6.2 * u, pitch))
    return [*items, desk.note(desk.say("report.landings.measure"), box.centre[0], top + 11.4 * u, box.width)]


def _upright_key(desk: Stationery, box: Box, colours: Sequence[str], step: float) -> list[Item]:
    u, small = desk.unit, SMALL * desk.unit
    lines = desk.wrapped(desk.say("report.landings.measure"), small, box.width)
    items = [
        desk.text(line, box.left, box.top + (2 + 5 * row) * u, small, anchor="start") for row, line in enumerate(lines)
    ]
    bands = box._replace(top=box.top + (2 + 5 * len(lines)) * u, right=box.left + 9 * u)
    for index, band in enumerate(rows(bands, [1] * len(colours), 0)[::-1]):
        low, high = desk.number(index * step, ",.6g"), desk.number((index + 1) * step, ",.6g")
        label = desk.say(f"report.landings.{'band' if index < len(colours) - 1 else 'top_band'}", low=low, high=high)
        items.append(Shape(Path.rectangle(band), colours[index], desk.ink, 0.25 * u))
        at = band.right + 2.5 * u, band.centre[1]
        items.append(desk.note(label, *at, anchor="start"))
    return items


def _busiest(desk: Stationery, box: Box, track: Track, landing: Sequence[float], fills: Sequence[str]) -> list[Item]:
    u, small = desk.unit, SMALL * desk.unit
    ranked = sorted(set(range(1, len(landing))) - {track.goal}, key=lambda number: (-landing[number], number))
    items = [
        desk.text(desk.say("report.landings.busiest"), box.left, box.top + 5 * u, small, anchor="start", room=box.width)
    ]
    for row, number in enumerate(ranked[: min(6, int(box.height / u - 9) // 7)]):
        chip = Box(box.left, box.top + (9 + 7 * row) * u, box.left + 11 * u, box.top + (14.8 + 7 * row) * u)
        times = desk.say("report.landings.times", n=landing[number])
        items += [
            Shape(Path.rectangle(chip, 1.5 * u), fills[number], desk.ink, 0.25 * u),
            desk.text(track.squares[number].label, *chip.centre, small, legible_on(fills[number], desk.ink)),
            desk.note(times, chip.right + 2.5 * u, chip.centre[1], anchor="start"),
        ]
    return items

"""The report's two charts: how long a game is, and which seat wins it."""

import math

import numpy as np

from mazeart.boards.extras.pawns import pawn_colour
from mazeart.boards.extras.stationery import SMALL, Stationery, rule
from mazeart.boards.game.analysis import Analysis
from mazeart.core.units import Box
from mazeart.drawing.colours import WHITE, mix
from mazeart.drawing.paths import Path
from mazeart.drawing.scene import Item, Shape

_MOST_BARS = 70


def round_step(span: float, most: int) -> float:
    """The smallest of 1, 2 and 5 times a power of ten that cuts a span into no more than `most` parts."""
    power = 10.0 ** math.floor(math.log10(span / most))
    return next(power * lead for lead in (1, 2, 5, 10) if span / (power * lead) <= most + 1e-9)


def length_chart(desk: Stationery, box: Box, analysis: Analysis) -> list[Item]:
    """The chance that one player needs each number of turns."""
    u, small = desk.unit, SMALL * desk.unit
    last = max(analysis.duration.percentile(0.99), analysis.p90_turns + 1, 5)
    width = max(1, round(round_step(last, _MOST_BARS)))
    edges = np.arange(math.ceil(last / width) + 1) * width
    odds = np.maximum(-np.diff(analysis.duration.still_playing(edges)), 0)
    step = round_step(float(odds.max()), 4)
    top = step * math.ceil(odds.max() / step - 1e-9)
    plot = Box(box.left + 14 * u, box.top + 24 * u, box.right - 6 * u, box.bottom - 15 * u)

    def x_of(turns: float) -> float:
        return plot.left + plot.width * (turns - 0.5) / int(edges[-1])

    items = desk.card(box, desk.say("report.length.title"))
    for level in range(round(top / step) + 1):
        y = plot.bottom - plot.height * level * step / top
        items.append(rule(plot.left, y, plot.right, y, desk.faint, 0.25 * u))
        label = desk.number(level * step, f".{max(0, -2 - math.floor(math.log10(step) + 1e-9))}%")
        items.append(desk.note(label, plot.left - 1.5 * u, y, anchor="end"))
    tints = []
    for tint, low, high in (
        (0, 0, analysis.median_turns),
        (0.35, analysis.median_turns, analysis.p90_turns),
        (0.62, analysis.p90_turns, math.inf),
    ):
        bars = [
            Box(x_of(edge + 0.5), plot.bottom - plot.height * share / top, x_of(edge + width + 0.5), plot.bottom)
            for edge, share in zip(edges.tolist(), odds.tolist(), strict=False)
            if low <= edge < high and share > top / 1000
        ]
        path = Path.join(Path.rectangle(bar.inset(0.08 * bar.width, 0)) for bar in bars)
        tints += [Shape(path, mix(desk.accent, WHITE, tint + 0.2 * (not desk.look.coloured)))] if bars else []
    items += [*tints, rule(plot.left, plot.bottom, plot.right, plot.bottom, desk.ink, 0.35 * u)]
    fitting = int(plot.width / (desk.width(desk.number(int(edges[-1]), ","), small) + 4 * u))
    tick = max(1, round(round_step(int(edges[-1]), min(fitting, 10))))
    for turns in range(tick, int(edges[-1]) + 1, tick):
        label = desk.number(turns, ",")
        if x_of(turns) + desk.width(label, small) / 2 < box.right - u:
            items.append(desk.note(label, x_of(turns), plot.bottom + 3.6 * u))
    items.append(desk.note(desk.say("report.length.axis"), plot.centre[0], box.bottom - 5.5 * u, plot.width))
    median, p90 = analysis.median_turns, analysis.p90_turns
    flags = [
        (median, desk.say("report.length.half", n=median), 9),
        (p90, desk.say("report.length.most", n=p90), 4),
    ]
    for turns, _, height in flags:
        x, y = x_of(turns + 0.5), plot.top - height * u
        items.append(rule(x, y + 2.4 * u, x, plot.bottom, desk.ink, 0.3 * u, dash=u))
    for turns, label, height in flags:
        # A label hangs away from the other's line, unless the card's edge pushes it back.
        length, x = desk.width(label, small), x_of(turns + 0.5)
        left = min(max(x - length / 2 if turns == median else x - u, box.left + 5 * u), box.right - 3 * u - length)
        y = plot.top - height * u
        items.append(
            Shape(Path.rectangle(Box(left, y - small / 2, left + length, y + small / 2).inset(-0.4 * u)), WHITE)
        )
        items.append(desk.text(label, left, y, small, anchor="start"))
    return desk.toned(items)


def seat_chart(desk: Stationery, box: Box, wins: tuple[float, ...]) -> list[Item]:
    """Each seat's chance to win, against an even share."""
    u, small = desk.unit, SMALL * desk.unit
    plot = Box(box.left + 6 * u, box.top + 19 * u, box.right - 6 * u, box.bottom - 15 * u)
    pitch, top = min(plot.width / len(wins), 26 * u), max(wins)
    left = plot.centre[0] - pitch * len(wins) / 2
    roomy = pitch >= desk.width(desk.number(0.5, ".1%"), small) + u
    items = desk.card(box, desk.say("report.seats.title"))
    even = plot.bottom - plot.height / len(wins) / top
    for seat, odds in enumerate(wins):
        x, y = left + pitch * (seat + 0.5), plot.bottom - plot.height * odds / top
        bar = Path.rectangle(Box(x - 0.33 * pitch, y, x + 0.33 * pitch, plot.bottom))
        items.append(Shape(bar, desk.paint(pawn_colour(seat)), desk.ink, 0.3 * u))
        if roomy or seat in (0, len(wins) - 1):
            label = desk.number(odds, ".1%")
            half = desk.width(label, small) / 2
            at = min(max(x, box.left + 2 * u + half), box.right - 2 * u - half)
            items.append(desk.text(label, at, min(y, even) - 3 * u, small))
        if pitch > 1.5 * small or seat == 0 or (seat + 1) % (5 if pitch > 0.4 * small else 10) == 0:
            items.append(desk.note(str(seat + 1), x, plot.bottom + 3.6 * u))
    items.append(rule(plot.left, even, plot.right, even, desk.ink, 0.3 * u, dash=u))
    items.append(rule(plot.left, plot.bottom, plot.right, plot.bottom, desk.ink, 0.35 * u))
    items.append(desk.note(desk.say("report.seats.axis"), plot.centre[0], box.bottom - 5.5 * u, box.width - 6 * u))
    return items

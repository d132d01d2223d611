"""The curves that a jump may take between two squares: cubic arcs, judged by their grace and by what they cross."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from mazeart.boards.layout.curves import Curve, Numbers, as_curve, evenly
from mazeart.boards.layout.model import Place
from mazeart.boards.plan.costs import Costs


class JumpShape(NamedTuple):
    """The shape that suits a kind of jump: a bow and a wiggle in radians, and what it costs to stray from each."""

    bow: float
    bow_cost: float
    wiggle: float
    wiggle_cost: float
    depths: tuple[float, float]
    """How far inside their squares its two ends lie, in road widths."""


ARROW = JumpShape(0.45, 1.5, 0, 3.0, (0.14, 0.24))
LADDER = JumpShape(0, 9.0, 0, 30.0, (0.25, 0.25))
SLIDE = JumpShape(0.1, 1.0, 0.55, 3.0, (0.19, 0.21))

# In radians from the straight line between two squares: where a jump meets one, and which way it then points.
_SIDES = np.array([0, 0.45, -0.45, 0.9, -0.9, 1.4, -1.4, 1.9, -1.9])
_SLANTS = np.array([0, 0.2, -0.2, 0.42, -0.42, 0.7, -0.7, 1.05, -1.05, 1.45, -1.45])
_NUDGES = np.linspace(-0.12, 0.12, 5)
_WEIGHED, _OFFERED = 1200, 6
# In road widths of open land: for an end that lies a road width from its square's centre, or points right past it.
_FAR_OUT, _ASKEW = 6.0, 2.5
_SHORTEST = 0.85


def best_arcs(here: Place, there: Place, width: float, shape: JumpShape, costs: Costs) -> Iterator[Curve]:
    """The best few on a road this wide, no two with the same pair of ends."""
    centres = complex(*here.centre), complex(*there.centre)
    tails = _landings(here, centres[1], shape.depths[0] * width)
    heads = _landings(there, centres[0], shape.depths[1] * width)
    steps = int(np.clip(5 * abs(centres[1] - centres[0]) / width, 16, 120))

    def faults(tail: Curve, head: Curve, leaving: Numbers, arriving: Numbers) -> Numbers:
        span, way = np.abs(head - tail), np.angle(head - tail)
        outward, inward = tail - centres[0], centres[1] - head
        askew = 2 - np.cos(way + leaving - np.angle(outward)) - np.cos(way - arriving - np.angle(inward))
        # A head in a corner could be meant for the next square.
        ends = _ASKEW * width * askew + _FAR_OUT * (np.abs(outward) + 3 * np.abs(inward))
        # One too short to show which way it points is no use.
        stub = 40 * np.maximum(0, _SHORTEST * width - span)
        return np.asarray(ends + stub + (span + width) * _ugliness(leaving, arriving, shape))

    options = np.ix_(tails, heads, _SLANTS, _SLANTS)
    known = faults(*options)
    likely = _least(known.round(6).ravel(), _WEIGHED)
    indices = np.unravel_index(likely, known.shape)
    tail, head, leaving, arriving = (option.reshape(-1)[index] for option, index in zip(options, indices, strict=True))
    totals = known[indices] + costs.along(_arcs(tail, head, leaving, arriving, steps))
    for _ in range(_OFFERED):
        best = totals.argmin()
        ends = tail[best : best + 1], head[best : best + 1]
        totals[(tail == ends[0]) & (head == ends[1])] = math.inf
        slants = [each.reshape(-1) for each in np.meshgrid(leaving[best] + _NUDGES, arriving[best] + _NUDGES)]
        finer = _arcs(*ends, slants[0], slants[1], max(64, 2 * steps))
        yield finer[(faults(*ends, *slants) + costs.along(finer)).argmin()]


def _least(values: Numbers, count: int) -> np.ndarray:
    """Where the smallest are, in order."""
    few = np.flatnonzero(values <= np.partition(values, count)[count])
    return few[values[few].argsort(kind="stable")[:count]]


def _ugliness(leaving: Numbers, arriving: Numbers, shape: JumpShape) -> Numbers:
    bow, wiggle = np.abs(leaving + arriving) / 2, np.abs(leaving - arriving) / 2
    return np.asarray(shape.bow_cost * np.abs(bow - shape.bow) + shape.wiggle_cost * np.abs(wiggle - shape.wiggle))


def _arcs(tail: Curve, head: Curve, leaving: Numbers, arriving: Numbers, steps: int) -> Curve:
    """A row of points for each. Where both slants are equal, it is all but an arc of a circle."""
    first, second = ((head - tail) * np.exp(1j * way) / 1.5 / (1 + np.cos(way)) for way in (leaving, -arriving))
    t = np.linspace(0, 1, steps + 1)
    ease = t * t * (3 - 2 * t)
    line = tail[:, None] + (head - tail)[:, None] * ease
    return np.asarray(line + first[:, None] * (3 * t * (1 - t) ** 2) - second[:, None] * (3 * t * t * (1 - t)))


def _landings(place: Place, towards: complex, depth: float) -> Curve:
    """Points `depth` inside a square, around the side that faces `towards`."""
    centre = complex(*place.centre)
    rim = evenly(as_curve(place.ring), 64) - centre
    ways = (towards - centre) * np.exp(1j * _SIDES)
    edges = (rim / (np.abs(rim) + 1e-9) * ways[:, None].conjugate()).real.argmax(axis=1)
    rays = rim[edges, None] * np.linspace(0.9, 0.1, 25)
    deep = np.abs(rays[..., None] - rim).min(axis=2) >= depth
    deep[:, -1] = True
    return np.asarray(centre + rays[np.arange(len(rays)), deep.argmax(axis=1)])

"""Arrows, labels and icons at the entrance and the exit, each where it touches no wall."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from mazeart.core.assets import Asset
from mazeart.core.units import Box
from mazeart.drawing.paths import Path, placed
from mazeart.drawing.scene import Item, Shape, Use
from mazeart.drawing.text.lettering import LEAST_TYPE, lettering
from mazeart.drawing.text.shaping import shape
from mazeart.mazes.draw.keepout import Keepout, KeepoutState
from mazeart.mazes.draw.options import DrawOptions
from mazeart.mazes.draw.strands import Spots, points_of
from mazeart.words import Phrase

# One unit long, pointing along x.
_ARROW = np.array([0.5, 0.02 + 0.4j, 0.02 + 0.15j, -0.5 + 0.15j, -0.5 - 0.15j, 0.02 - 0.15j, 0.02 - 0.4j])
_STAR = -1j * np.exp(1j * np.pi * np.arange(10) / 5) * np.tile([1, 0.46], 5)
_SHRINKING = (1.0, 0.88, 0.76, 0.64, 0.52, 0.4, 0.3)
_SLANTS = np.exp(1j * np.array([0, 0.35, -0.35, 0.7, -0.7]))
_STANDING_OFF = np.array([0.52, 0.66, 0.8, 1.0, 1.25])
_COMPASS = np.array([1, -1, 1j, -1j, 1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j])
_ALL_ROUND = np.exp(1j * np.pi * np.arange(24) / 12)
_LEAST_ICON = 2.5
# The side of a mark inside a cell, against the free radius there.
_IN_A_CELL = 1.6


class MazeEnd(NamedTuple):
    """The start or the goal, in millimetres."""

    centre: complex
    clearance: float
    """The radius that is free of ink around `centre`."""
    gap: complex | None
    outward: complex
    is_goal: bool
    icon: str | Asset | None = None
    """In place of the theme's."""


class _Spot(NamedTuple):
    centre: complex
    half: complex


class _Choice(NamedTuple):
    """A size for the labels or the icons."""

    size: float
    halves: tuple[tuple[complex, ...], ...]
    """For each end, the half sizes of the boxes that would hold it, the best first."""


class _Companion(NamedTuple):
    """A label or an icon beside an arrow."""

    index_of_end: int
    centre: complex
    size: float
    turned: int
    """Which of its boxes fitted."""


def draw_markers(ends: list[MazeEnd], keepout: Keepout, options: DrawOptions, size: float, icon: float) -> list[Item]:
    """`size` is the length of an arrow and `icon` the side of an icon, where there is room for them."""
    items: list[Item] = []
    look = options.look
    if options.marks_centre or options.markers != "none":
        items += [_inner_mark(end, options, icon) for end in ends if end.gap is None]
    if options.markers == "none":
        return items
    gaps = tuple(end for end in ends if end.gap is not None)
    words = [Phrase("maze.goal" if end.is_goal else "maze.start").worded(options.lang) for end in gaps]
    if options.markers == "icons":
        size, choices = 0.8 * size, _icon_choices(len(gaps), icon)
    else:
        choices = _label_choices(words, options, size) if options.markers == "labels" else ()
    arrows, companions, taken = _arranged(gaps, keepout.state, size, choices)
    keepout.taken = list(taken)
    items += [Shape(arrow, look.goal if end.is_goal else look.start) for end, arrow in zip(gaps, arrows, strict=True)]
    if options.markers == "icons":
        # With no room outside, the first or last cell holds it.
        places = {index: (end.centre, min(icon, _IN_A_CELL * end.clearance)) for index, end in enumerate(gaps)}
        places |= {each.index_of_end: (each.centre, each.size) for each in companions}
        return items + [_icon(options, gaps[index], *place) for index, place in places.items()]
    return items + [
        lettering(words[index], at.real, at.imag, em, look.text, typeface=options.typeface, angle=-np.pi / 2 * turned)
        for index, at, em, turned in companions
    ]


def _label_choices(words: list[str], options: DrawOptions, arrow: float) -> tuple[_Choice, ...]:
    """Level, or failing that turned to read upwards."""
    ems = sorted({max(LEAST_TYPE, 0.8 * arrow * share) for share in (*_SHRINKING[:4], 0)}, reverse=True)
    halves = [shape(word, typeface=options.typeface).width / 2 for word in words]
    return tuple(
        _Choice(em, tuple((complex(half, 0.48) * em, complex(0.48, half) * em) for half in halves)) for em in ems
    )


def _icon_choices(count: int, largest: float) -> tuple[_Choice, ...]:
    sides = [side for step in range(40) if (side := largest * 0.88**step) >= _LEAST_ICON]
    return tuple(_Choice(side, ((complex(side, side) / 2,),) * count) for side in sides)


# A book's pages mostly have one outline and the same ends.
@lru_cache(maxsize=8)
def _arranged(
    gaps: tuple[MazeEnd, ...], state: KeepoutState, size: float, choices: tuple[_Choice, ...]
) -> tuple[list[Path], list[_Companion], list[Box]]:
    """An arrow for each gap, what stands beside those that have room, and all the boxes that are then taken."""
    keepout = Keepout.of(state)
    arrows, spots = [], []
    for end in gaps:
        arrow, spot = _arrow(end, 1 if end.is_goal else -1, size, keepout)
        arrows.append(arrow)
        spots.append(spot)
        keepout.take(*spot)
    return arrows, _beside(gaps, spots, keepout, choices), keepout.taken


def _arrow(end: MazeEnd, sense: int, size: float, keepout: Keepout) -> tuple[Path, _Spot]:
    assert end.gap is not None
    for share in _SHRINKING:
        for heading in end.outward * _SLANTS:
            outline = _ARROW * heading * sense * size * share
            half = complex(np.abs(outline.real).max(), np.abs(outline.imag).max())
            # The whole box must be free, so an arrow at a slant stands further off.
            centres = end.gap + heading * (keepout.margin + size * share * _STANDING_OFF)
            free = keepout.allows(centres, half)
            if free.any():
                centre = complex(centres[free.argmax()])
                return Path.polyline(points_of(outline + centre), closed=True), _Spot(centre, half)
    # With no room outside, the first or last cell holds it.
    outline = _ARROW * end.outward * sense * min(size, _IN_A_CELL * end.clearance)
    return Path.polyline(points_of(outline + end.centre), closed=True), _Spot(end.gap, 0j)


def _beside(
    gaps: Sequence[MazeEnd], arrows: Sequence[_Spot], keepout: Keepout, choices: Sequence[_Choice]
) -> list[_Companion]:
    """Both get the same size, the largest that suits both, or failing that the largest that suits one."""
    before = list(keepout.taken)
    best: list[_Companion] = []
    best_taken = before
    for size, halves in choices:
        keepout.taken, found = list(before), []
        for index, (end, arrow) in enumerate(zip(gaps, arrows, strict=True)):
            for turned, half in enumerate(halves[index]):
                centres = _candidates(end, arrow, half, keepout)
                free = keepout.allows(centres, half)
                if free.any():
                    found.append(_Companion(index, complex(centres[free.argmax()]), size, turned))
                    keepout.take(found[-1].centre, half)
                    break
        if len(found) > len(best):
            best, best_taken = found, keepout.taken
        if len(best) == len(gaps):
            break
    keepout.taken = best_taken
    return best


def _candidates(end: MazeEnd, arrow: _Spot, half: complex, keepout: Keepout) -> Spots:
    """Places around an arrow, the best first: in line with it for an icon, and for a label on a level with it."""
    thickness = min(half.real, half.imag)
    apart = arrow.half + half + complex(1, 1) * (0.25 * min(thickness, arrow.half.real) + 0.3)
    around = _COMPASS.real * apart.real + 1j * _COMPASS.imag * apart.imag
    # Something larger than the arrow has to stand further from the wall than the arrow does.
    excess = abs(end.outward.real) * (half - arrow.half).real + abs(end.outward.imag) * (half - arrow.half).imag
    pushes = np.append(0, max(excess, 0) + thickness * np.array([0, 0.4, 1, 2]))
    centres = arrow.centre + around + end.outward * pushes[:, None]

    heading = _COMPASS / np.abs(_COMPASS)
    inward = complex(*keepout.bounds.centre) - arrow.centre
    cost = -0.1 * (heading * inward.conjugate()).real / (abs(inward) + 1e-9)
    if half.real == half.imag:
        cost -= (heading * end.outward.conjugate()).real
    else:
        cost += np.abs(heading.imag if half.real > half.imag else heading.real) + 0.6 * (np.abs(_COMPASS) > 1)
    order = np.argsort(np.round(cost + np.array([0, 0.05, 0.4, 1.2, 2.4])[:, None], 6), axis=None, kind="stable")
    tidy: Spots = centres.ravel()[order]
    if half.real != half.imag:
        return tidy
    # Better a large icon a little way round a shape than a tiny one in line.
    touching = _ALL_ROUND / np.maximum(np.abs(_ALL_ROUND.real) / apart.real, np.abs(_ALL_ROUND.imag) / apart.imag)
    return np.append(tidy, arrow.centre + np.outer((1.0, 1.25, 1.5), touching))


def _inner_mark(end: MazeEnd, options: DrawOptions, icon: float) -> Item:
    """For an end with no opening: its icon, or else a dot to set the pencil on and a star to reach."""
    if options.markers == "icons" and end.clearance > 2.2:
        return _icon(options, end, end.centre, _IN_A_CELL * end.clearance)
    room = min(end.clearance, icon / 2)
    if not end.is_goal:
        radius = 0.72 * room
        return Shape(Path.ellipse(end.centre.real, end.centre.imag, radius, radius), options.look.start)
    star = end.centre + _STAR * room * 0.9
    return Shape(Path.polyline(points_of(star), closed=True), options.look.goal)


def _icon(options: DrawOptions, end: MazeEnd, centre: complex, side: float) -> Item:
    look = options.look
    icon = end.icon or (look.goal_icon if end.is_goal else look.start_icon)
    transform = placed(centre.real, centre.imag, side)
    if not look.coloured_icons and not isinstance(icon, Asset):
        from mazeart.art.icons import line_art

        return Shape(line_art(icon).transformed(transform), look.text)
    from mazeart.art.icons import icon_symbol

    return Use(icon_symbol(icon, look.text), transform)

"""Mounts on a road that may not move: each slides along it and out to one side, until all have room."""

from collections.abc import Sequence

import numpy as np

from mazeart.boards.layout.curves import Curve, Numbers, at, distances, headings
from mazeart.boards.layout.legs import Course, Leg
from mazeart.boards.layout.middle_line import VERGE, RoadSpec
from mazeart.boards.layout.mounts import MOUNT_GAP, Site, overhang, slack_of, slot_of, to_mount

# As shares of a mount's side, and of its slack.
_SLIDES, _SHIFTS = (each.ravel() for each in np.meshgrid(np.linspace(-0.7, 0.7, 29), np.linspace(-1, 1, 9)))
# What a millimetre costs: of overlap, of road that is hidden or squeezed, and of a mount's place on a seam.
_OVERLAP, _HIDDEN, _ON_SEAM = 30.0, 0.5, 1.0
_ROUNDS = 4


def hung(course: Course, legs: Sequence[Leg], sites: Sequence[Site], side: float, spec: RoadSpec) -> dict[int, complex]:
    """The best centre for each landmark's mount, which may still not be good enough."""
    homes = list({site.square: site for site in sites}.values())
    options = [_options(course, legs, sites, site, side, spec) for site in homes]
    centres, slides, costs = (np.array(each) for each in zip(*options, strict=True))
    chosen, everyone = costs.argmin(axis=1), np.arange(len(homes))
    for _ in range(_ROUNDS):
        for index, site in enumerate(homes):
            apart = centres[index, :, None] - np.delete(centres[everyone, chosen], index)
            overlaps = np.maximum(0, side + MOUNT_GAP + 0.1 - np.maximum(np.abs(apart.real), np.abs(apart.imag)))
            total = costs[index] + _OVERLAP * overlaps.sum(axis=1)
            for other in (index - 1, index + 1):
                if 0 <= other < len(homes) and homes[other].leg == site.leg:
                    total += _HIDDEN * np.maximum(0, (slides[index] - slides[other, chosen[other]]) * (other - index))
            chosen[index] = total.argmin()
    return dict(zip((site.square for site in homes), centres[everyone, chosen].round(2).tolist(), strict=True))


def _options(
    course: Course, legs: Sequence[Leg], sites: Sequence[Site], site: Site, side: float, spec: RoadSpec
) -> tuple[Curve, Numbers, Numbers]:
    """Centres to try, how far each has slid along the road, and what each costs whatever the other mounts do."""
    width, line, leg = course.width, course.lines[site.leg], legs[site.leg]
    along = distances(line)
    slides = _SLIDES * side * (site.square not in (leg.first, leg.last))
    stops = site.share * along[-1] + slides
    ways = at(headings(line), along, stops)
    centres = at(line, along, stops) + 1j * ways * _SHIFTS * slack_of(side, width)
    if site.square in (leg.first, leg.last):
        centres += ways * _SLIDES * slack_of(side, width)
    costs = (
        0.3 * np.abs(_SLIDES * side)
        + 2 * np.abs(_SHIFTS)
        + _OVERLAP * np.maximum(0, overhang(centres, side, spec) + 0.1)
    )
    shares = {each.leg: each.share for each in sites if each.square == site.square}
    for index, (other, reaches) in enumerate(zip(course.lines, course.reaches, strict=True)):
        known = distances(other)
        near = np.flatnonzero(np.abs(other - centres.mean()) < 2 * side + width)[::3]
        away = to_mount(other[near] - centres[:, None], side)
        wanted = np.full(away.shape, (0.52 + VERGE) * width)
        if index in shares:
            beyond = np.abs(known[near] - shares[index] * known[-1] - slides[:, None]) - slot_of(side, width) / 2
            costs += _HIDDEN * np.maximum(0, np.minimum(wanted, beyond) - away).max(axis=1, initial=0)
            wanted = np.minimum(wanted, beyond - 0.3 * side)
        costs += _OVERLAP * np.maximum(0, wanted - away).max(axis=1, initial=0)
        for end, joint, reach in zip(other[[0, -1]], legs[index][:2], reaches, strict=True):
            if joint != site.square:
                costs += _OVERLAP * np.maximum(0, reach + 1.1 * VERGE * width - to_mount(end - centres, side))
    for normal, seams in zip((1, 1j), spec.seams, strict=True):
        for seam in seams:
            costs += _ON_SEAM * np.maximum(0, side / 2 - np.abs((centres / normal).real - seam))
    return centres, slides, costs

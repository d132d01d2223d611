"""Chains of beads settle into graceful, evenly spread curves.

Each chain keeps its length and resists bending. Beads push each other apart, and keep off the walls and the seams.
"""

import math

import numpy as np

from mazeart.boards.layout.curves import Curve, Numbers, as_points
from mazeart.boards.layout.middle_line import DISC, MiddleLine, RoadSpec, Seams
from mazeart.boards.layout.network import Indices, Network
from mazeart.drawing.paths import Points
from mazeart.kernels.rng import Rng

_STEPS, _STEPS_A_SEARCH = 240, 24
_MOMENTUM = 0.85
_TENSION, _SUPPLE, _STIFF = 0.45, 0.035, 0.15
_PUSH, _SEAM_PUSH, _WALL_PUSH = 0.08, 0.12, 0.03
# In pitches.
_BEST_RADIUS = 0.8
# In road widths.
_SWELL_LENGTH, _APPROACH = 6.0, 2.0


def relax(network: Network, sketch: MiddleLine, brief: RoadSpec) -> None:
    tails = np.concatenate([chain[:-1] for chain in network.chains])
    heads = np.concatenate([chain[1:] for chain in network.chains])
    bends = np.flatnonzero(np.concatenate([np.arange(len(chain) - 1) > 0 for chain in network.chains]))
    beads, home = network.beads, network.beads.copy()
    hold = _hold(network, sketch, brief.seams)
    low, high = _walls(network, sketch, brief)
    phases = np.array([[rng.uniform(0, math.tau) for _ in "xy"] for rng in [Rng(brief.seed, "swell")] * 2])
    easy_turn = network.spacing / (_BEST_RADIUS * sketch.pitch)
    speed = np.zeros_like(beads)
    for step in range(_STEPS):
        if step % _STEPS_A_SEARCH == 0:
            network.beads = beads
            first, second, wanted, firmness = _crowding(network, sketch.width)
            pulled, pushed = np.concatenate([tails, second]), np.concatenate([heads, first])
        links = beads[heads] - beads[tails]
        lengths = np.abs(links)
        pulls = links * (_TENSION * (1 - network.link_lengths / lengths))
        turns = np.angle(links[bends] * links[bends - 1].conjugate())
        # A bend is supple down to its best radius, and stiff from there on, which makes it round.
        torques = 1j * (_SUPPLE * turns + _STIFF * (turns - turns.clip(-easy_turn, easy_turn)))
        pulls[bends] += torques * links[bends]
        pulls[bends - 1] -= torques * links[bends - 1]
        gaps = beads[second] - beads[first]
        squeeze = np.maximum(wanted / (np.abs(gaps) + 1e-9) - 1, 0)
        forces = np.concatenate([pulls, gaps * (_PUSH * squeeze * (firmness + 4 * squeeze))])
        force = hold * (home - beads)
        np.add.at(force, pulled, forces)
        np.subtract.at(force, pushed, forces)
        if sketch.swell:
            as_points(force)[:] += _off_walls(as_points(beads), low, high, phases, sketch)
        if any(brief.seams):
            force += _off_seams(beads, tails, heads, brief.seams, sketch.width)
        # Small steps, so that no chain can pass through another.
        speed = _MOMENTUM * speed + force
        moved = beads + speed / np.maximum(1, np.abs(speed) / (0.04 * sketch.pitch))
        flat = as_points(moved)
        np.minimum(np.maximum(flat, low, out=flat), high, out=flat)
        speed, beads = moved - beads, moved
    network.beads = beads


def _hold(network: Network, sketch: MiddleLine, seams: Seams) -> Numbers:
    """How firmly each bead is drawn back to where it was sketched. Rows stay level, but give way to seams."""
    hold = np.zeros(len(network.beads))
    if not sketch.rough:
        for chain in network.chains[: len(network.chains) * 2 // 3 + 1 : 2]:
            hold[chain[3:-3]] = 0.002 if any(seams) else 0.009
    hold[[0, network.goal]] = 0.002 if sketch.rough else 0.01
    return hold


def _walls(network: Network, sketch: MiddleLine, brief: RoadSpec) -> tuple[Points, Points]:
    """The least and greatest x and y of each bead. The road leaves the wall in good time to meet a disc squarely."""
    main = np.arange(network.goal + 1)
    from_ends = np.minimum(main, network.goal - main) * network.spacing / sketch.width
    radii = np.full((len(network.beads), 1), 0.5)
    radii[main, 0] = np.interp(from_ends, [0, _APPROACH], [DISC, 0.5])
    return np.array(brief.area[:2]) + radii * sketch.width, np.array(brief.area[2:]) - radii * sketch.width


def _crowding(network: Network, width: float) -> tuple[Indices, Indices, Numbers, Numbers]:
    """The pairs of beads that may soon press on each other, how far apart each would be, and how firmly."""
    first, second, links = network.neighbours(1.75 * network.pitch)
    first, second, along = first[links > 1], second[links > 1], links[links > 1] * network.spacing
    # Near neighbours are as far apart as on the tightest bend that the road should make.
    diameter = 1.12 * network.pitch
    wanted = diameter * np.sin(np.minimum(along / diameter, math.pi / 2))
    discs = np.isin(first, (0, network.goal)).astype(int) + np.isin(second, (0, network.goal))
    wanted = np.where(discs, np.minimum(along, diameter + discs * (DISC - 0.5) * width), wanted)
    # Beads on either side of a junction keep its three roads evenly apart.
    return first, second, wanted, np.where(links[links > 1] == 2, 1.5, 0.15)


def _off_walls(points: Points, low: Points, high: Points, phases: Points, sketch: MiddleLine) -> Points:
    """Soft walls that wave inside the hard ones."""
    waves = sketch.swell * (
        0.5 + 0.5 * np.sin(points[:, ::-1] * (math.tau / _SWELL_LENGTH / sketch.width) + phases[:, None])
    )
    return np.asarray(_WALL_PUSH * (np.maximum(low + waves[0] - points, 0) + np.minimum(high - waves[1] - points, 0)))


def _off_seams(beads: Curve, tails: Indices, heads: Indices, seams: Seams, width: float) -> Curve:
    """Turns the road square to a seam that it crosses, and pushes it off one that it runs along."""
    force = np.zeros_like(beads)
    links = beads[heads] - beads[tails]
    for normal, places in zip((1, 1j), seams, strict=True):
        if places:
            offsets = ((beads[tails] + links / 2) / normal).real[:, None] - places
            offset = offsets[np.arange(len(tails)), np.abs(offsets).argmin(axis=1)]
            near = np.maximum(0, 1 - np.abs(offset) / (0.85 * width))
            ways = links / np.abs(links) / normal
            away = _SEAM_PUSH * width * normal * near * np.sign(offset) * ways.imag**2
            square = _SEAM_PUSH * width * 1j * normal * near**2 * ways.imag * np.abs(ways.real)
            np.add.at(force, tails, away + square)
            np.add.at(force, heads, away - square)
    return force

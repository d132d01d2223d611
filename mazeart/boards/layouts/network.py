"""A main road and its side roads as chains of beads, which relax into graceful, evenly spread curves.

Each chain keeps its length and resists bending; beads push each other apart, and keep off the walls and seams.
"""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazeart.boards.layouts.curves import Curve, Numbers, at, curvature, distances, headings
from mazeart.boards.layouts.sketch import DISC, VERGE, Brief, Sketch

Indices = NDArray[np.intp]

_BEADS_A_PITCH = 3
_STEPS, _STEPS_A_SEARCH = 240, 20
_MOMENTUM = 0.85
_TENSION, _STIFFNESS, _PUSH, _SEAM_PUSH = 0.45, 0.035, 0.12, 0.12


class Stretch(NamedTuple):
    """Road from a start or a junction to the next junction or the goal."""

    length: float
    """In road widths."""
    beside: int | None = None
    """For a side road, the stretch of the main road that it avoids."""


class Network:
    def __init__(self, sketch: Sketch, stretches: Sequence[Stretch], brief: Brief) -> None:
        self.sketch, self.brief = sketch, brief
        self.width, self.pitch = sketch.width, sketch.pitch
        along = distances(sketch.line)
        # A short road on a wide page has longer squares.
        scale = min(max(along[-1] / brief.main, self.width), self.width * (1.0 if self.width < brief.widest else 1.3))
        scale = scale if sketch.rough else along[-1] / brief.main
        self.spacing = self.pitch / _BEADS_A_PITCH
        counts = [max(3, round(stretch.length * scale / self.spacing)) for stretch in stretches]
        self.rests = np.repeat([s.length * scale / n for s, n in zip(stretches, counts, strict=True)], counts)
        mains = [count for stretch, count in zip(stretches, counts, strict=True) if stretch.beside is None]
        joints = np.cumsum([0, *mains])
        self.goal = int(joints[-1])
        self.chains: list[Indices] = [np.arange(first, last + 1) for first, last in pairwise(joints)]
        shares = np.cumsum(np.concatenate([[0.0], self.rests[: self.goal]]))
        self.beads = at(sketch.line, along, shares / shares[-1] * along[-1])
        # For each bead, two beads of the main road and how many links away each is.
        self._ports = np.tile(np.arange(self.goal + 1), (2, 1))
        self._links = np.zeros_like(self._ports)
        for stretch, count in zip(stretches[len(mains) :], counts[len(mains) :], strict=True):
            self._branch(self.chains[stretch.beside or 0], count)
        self.radii = np.full(len(self.beads), self.width / 2)
        self.radii[[0, self.goal]] = DISC * self.width

    def _branch(self, avoided: Indices, count: int) -> None:
        """Opens a lens, with the longer of its two roads on the outside of any bend."""
        road = self.beads[avoided]
        share = np.arange(count + 1) / count
        side = at(road, np.linspace(0, 1, len(road)), share)
        bend = 1 if curvature(road).sum() > 0 else -1
        away = 0.25j * self.pitch * bend * (-1 if count >= len(road) - 1 else 1)
        side += away * headings(side) * np.sqrt(np.sin(np.pi * share).clip(0))
        self.beads[avoided[1:-1]] -= (
            away * headings(road) * np.sqrt(np.sin(np.linspace(0, np.pi, len(road))).clip(0))
        )[1:-1]
        fresh = np.arange(1, count)
        self.chains.append(np.concatenate([avoided[:1], len(self.beads) - 1 + fresh, avoided[-1:]]))
        self.beads = np.concatenate([self.beads, side[1:-1]])
        self._ports = np.hstack([self._ports, np.repeat(avoided[[0, -1], None], count - 1, axis=1)])
        self._links = np.hstack([self._links, [fresh, count - fresh]])

    def links_between(self, first: Indices, second: Indices) -> Indices:
        ports, links = self._ports, self._links
        through = [
            np.abs(ports[a, first] - ports[b, second]) + links[a, first] + links[b, second]
            for a in (0, 1)
            for b in (0, 1)
        ]
        same_road = ports[0, first] == ports[0, second]
        return np.asarray(np.where(same_road, np.abs(links[0, first] - links[0, second]), np.min(through, axis=0)))

    def relax(self) -> None:
        tails = np.concatenate([chain[:-1] for chain in self.chains])
        heads = np.concatenate([chain[1:] for chain in self.chains])
        bends = np.flatnonzero(np.concatenate([np.arange(len(chain) - 1) > 0 for chain in self.chains]))
        home = self.beads.copy()
        hold = np.zeros(len(home))
        hold[: self.goal + 1] = 0 if self.sketch.rough else 0.004
        hold[[0, self.goal]] = 0.002 if self.sketch.rough else 0.02
        area = self.brief.area
        low, high = (np.array(corner) + way * self.radii[:, None] for corner, way in ((area[:2], 1), (area[2:], -1)))
        speed = np.zeros_like(home)
        for step in range(_STEPS):
            if step % _STEPS_A_SEARCH == 0:
                first, second, wanted = self._crowding()
                pulled = np.concatenate([tails, second])
                pushed = np.concatenate([heads, first])
            links = self.beads[heads] - self.beads[tails]
            lengths = np.abs(links)
            pulls = links * (_TENSION * (1 - self.rests / lengths))
            kinks = _STIFFNESS * (links[bends] - links[bends - 1])
            pulls[bends] += kinks
            pulls[bends - 1] -= kinks
            gaps = self.beads[second] - self.beads[first]
            apart = np.abs(gaps) + 1e-9
            squeeze = np.maximum(wanted / apart - 1, 0)
            pushes = gaps * (_PUSH * squeeze * (0.15 + 4 * squeeze))
            force = hold * (home - self.beads) + self._off_seams(tails, heads, links / lengths)
            forces = np.concatenate([pulls, pushes])
            np.add.at(force, pulled, forces)
            np.subtract.at(force, pushed, forces)
            speed = _MOMENTUM * speed + force
            speed /= np.maximum(1, np.abs(speed) / (0.04 * self.pitch))
            moved = self.beads + speed
            flat = moved.view(np.float64).reshape(-1, 2)
            np.minimum(np.maximum(flat, low, out=flat), high, out=flat)
            speed, self.beads = moved - self.beads, moved

    def _crowding(self) -> tuple[Indices, Indices, Numbers]:
        """The pairs of beads that may soon press on each other, and how far apart each would be."""
        first, second = near_pairs(self.beads, 1.7 * self.pitch)
        links = self.links_between(first, second)
        first, second, links = first[links > 1], second[links > 1], links[links > 1]
        # Near neighbours are as far apart as on the tightest bend that the road should make.
        diameter = 1.12 * self.pitch
        arc = links * self.spacing / diameter
        discs = (self.radii[first] + self.radii[second] - self.width) * np.clip(arc - 1, 0, 0.7)
        return first, second, diameter * np.sin(np.minimum(arc, math.pi / 2)) + discs

    def _off_seams(self, tails: Indices, heads: Indices, ways: Curve) -> Curve | float:
        """Turns the road square to a seam that it crosses, and pushes it off one that it runs along."""
        if not any(self.brief.seams):
            return 0.0
        force = np.zeros_like(self.beads)
        for normal, seams in zip((1, 1j), self.brief.seams, strict=True):
            if seams:
                offsets = ((self.beads[tails] + self.beads[heads]) / (2 * normal)).real[:, None] - seams
                offset = offsets[np.arange(len(tails)), np.abs(offsets).argmin(axis=1)]
                near = np.maximum(0, 1 - np.abs(offset) / (0.85 * self.width))
                slant = (ways / normal).imag
                away = _SEAM_PUSH * self.width * normal * near * np.sign(offset) * slant**2
                square = _SEAM_PUSH * self.width * 1j * normal * near**2 * slant * np.abs((ways / normal).real)
                np.add.at(force, tails, away + square)
                np.add.at(force, heads, away - square)
        return force

    def room(self) -> tuple[float, float]:
        """The least distance between two passes of the road, and between its ends and any other part."""
        first, second = near_pairs(self.beads, 2 * self.pitch)
        apart = np.abs(self.beads[first] - self.beads[second])
        far = self.links_between(first, second) * self.spacing > 1.5 * self.pitch
        ends = np.isin(first, (0, self.goal)) | np.isin(second, (0, self.goal))
        return float(apart[far].min(initial=2 * self.pitch)), float(
            apart[far & ends].min(initial=2 * self.pitch)
        ) + 0 * VERGE


def near_pairs(points: Curve, reach: float) -> tuple[Indices, Indices]:
    """Each pair of points within `reach` of each other, once, at a cost that grows with the number of points."""
    columns = ((points.real - points.real.min()) // reach).astype(np.intp) + 1
    stride = columns.max() + 2
    cells = ((points.imag - points.imag.min()) // reach).astype(np.intp) * stride + columns
    order = np.argsort(cells, kind="stable")
    cells = cells[order]
    # In that order a point's later neighbours are two runs: the rest of its row's cells, and three in the next row.
    ranks = np.arange(len(points))
    starts = np.concatenate([ranks + 1, np.searchsorted(cells, cells + stride - 1)])
    counts = np.searchsorted(cells, np.concatenate([cells + 2, cells + stride + 2])) - starts
    first = order[np.repeat(np.tile(ranks, 2), counts)]
    second = order[np.arange(counts.sum()) + np.repeat(starts - np.cumsum(counts) + counts, counts)]
    near = np.abs(points[first] - points[second]) < reach
    return first[near], second[near]

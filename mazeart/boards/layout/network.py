"""A main road and its side roads as chains of beads, and how much room they leave each other."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from mazeart.boards.layout.curves import Curve, at, curvature, distances, headings
from mazeart.boards.layout.middle_line import MiddleLine

Indices = NDArray[np.intp]

_BEADS_A_PITCH = 3


class BeadChains:
    """The main road's beads come first, from the start at 0 to `goal`. `chains` lists those of each leg."""

    def __init__(self, middle: MiddleLine, lengths: Sequence[float], mains: int) -> None:
        """`lengths` are those of the legs in millimetres. The first `mains` are the main road, and the rest forks."""
        self.pitch = middle.pitch
        self.spacing = middle.pitch / _BEADS_A_PITCH
        counts = [max(3, round(length / self.spacing)) for length in lengths]
        self.link_lengths = np.repeat(np.array(lengths) / counts, counts)
        joints = np.cumsum([0, *counts[:mains]])
        self.goal = int(joints[-1])
        self.chains: list[Indices] = [np.arange(first, last + 1) for first, last in pairwise(joints)]
        shares = np.cumsum([0.0, *self.link_lengths[: self.goal]])
        along = distances(middle.line)
        self.beads = at(middle.line, along, shares / shares[-1] * along[-1])
        # For each bead, two beads of the main road and how many links away each is.
        self._ports = np.tile(np.arange(self.goal + 1), (2, 1))
        self._links = np.zeros_like(self._ports)
        for avoided, count in zip(self.chains[1:mains:2], counts[mains:], strict=True):
            self._branch(avoided, count)
        # The two beads of each link.
        self.tails = np.concatenate([chain[:-1] for chain in self.chains])
        self.heads = np.concatenate([chain[1:] for chain in self.chains])

    def _branch(self, avoided: Indices, count: int) -> None:
        """Opens a lens, with the longer of its two roads on the outside of any bend."""
        road = self.beads[avoided]
        side = at(road, np.linspace(0, 1, len(road)), np.linspace(0, 1, count + 1))
        to_the_right = (curvature(road).sum() > 0) != (len(side) >= len(road))
        reach = self.pitch * (0.2 if to_the_right else -0.2)
        self.beads[avoided[1:-1]] = _bowed(road, -reach)
        fresh = np.arange(1, count)
        self.chains.append(np.concatenate([avoided[:1], len(self.beads) - 1 + fresh, avoided[-1:]]))
        self.beads = np.concatenate([self.beads, _bowed(side, reach)])
        self._ports = np.hstack([self._ports, np.repeat(avoided[[0, -1], None], count - 1, axis=1)])
        self._links = np.hstack([self._links, [fresh, count - fresh]])

    def neighbours(self, reach: float) -> tuple[Indices, Indices, Indices]:
        """The pairs of beads within `reach`, and the fewest links between the two of each."""
        first, second = near_pairs(self.beads, reach)
        ports, links = self._ports, self._links
        through = [
            np.abs(ports[a, first] - ports[b, second]) + links[a, first] + links[b, second]
            for a in (0, 1)
            for b in (0, 1)
        ]
        same_road = (ports[:, first] == ports[:, second]).all(axis=0)
        return first, second, np.where(same_road, np.abs(links[0, first] - links[0, second]), np.min(through, axis=0))

    def room(self) -> tuple[float, float]:
        """The least distance between two passes of the road, and between its ends and any other part."""
        reach = 2 * self.pitch
        first, second, links = self.neighbours(reach)
        apart = np.abs(self.beads[first] - self.beads[second])
        far = links > 1.4 * _BEADS_A_PITCH
        ends = np.isin(first, (0, self.goal)) | np.isin(second, (0, self.goal))
        between = float(apart[far].min(initial=reach))
        # Passes as close as two beads of a chain may have crossed.
        return between if between > self.spacing else 0.0, float(apart[far & ends].min(initial=reach))


def _bowed(road: Curve, reach: float) -> Curve:
    """The inner points of a road, moved to its right by up to `reach`."""
    bow = np.sqrt(np.sin(np.linspace(0, np.pi, len(road))[1:-1]))
    return np.asarray(road[1:-1] + 1j * reach * headings(road)[1:-1] * bow)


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

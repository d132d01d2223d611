"""Array arithmetic that the grids share. It keeps to operations that every platform rounds alike."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from mazeart.drawing.paths import Points
from mazeart.grids.base import Flags, Indices, Lengths

Numbers = NDArray[np.integer[Any]]
STEPS = 10_000
"""Coordinates are snapped to this many steps a cell."""


def snapped(points: Points) -> Points:
    return np.rint(points * STEPS) / STEPS + 0.0


def dot(a: Points, b: Points) -> Lengths:
    return np.asarray(a[..., 0] * b[..., 0] + a[..., 1] * b[..., 1])


def cross(a: Points, b: Points) -> Lengths:
    return np.asarray(a[..., 0] * b[..., 1] - a[..., 1] * b[..., 0])


def length(vectors: Points) -> Lengths:
    return np.asarray(np.sqrt(dot(vectors, vectors)))


def share_along(points: Points, tails: Points, heads: Points) -> Lengths:
    """How far along each segment, from 0 to 1, it comes nearest to its point."""
    run = heads - tails
    # An axis at a time, since numpy is slow to broadcast over a last axis of two.
    across, down = ((points[..., axis] - tails[..., axis]) * run[..., axis] for axis in (0, 1))
    return np.asarray(np.minimum(np.maximum((across + down) / np.maximum(dot(run, run), 1e-18), 0), 1))


def distance_to_segment(points: Points, tails: Points, heads: Points) -> Lengths:
    run, share = heads - tails, share_along(points, tails, heads)
    across, down = (tails[..., axis] + run[..., axis] * share - points[..., axis] for axis in (0, 1))
    return np.asarray(np.sqrt(across * across + down * down))


def point_on_edge(tails: Points, heads: Points, sweeps: Lengths, shares: Lengths | float) -> Points:
    """So far along each straight edge or shallow arc."""
    chords, shares = heads - tails, np.asarray(shares)[..., None]
    bulges = 2 * np.tan(sweeps / 4)[:, None] * shares * (1 - shares)
    return np.asarray(tails + chords * shares + chords[:, ::-1] * (1, -1) * bulges)


def weighted_means(groups: Numbers, points: Points, weights: Lengths, count: int) -> Points:
    sums = np.stack([np.bincount(groups, points[:, axis] * weights, count) for axis in (0, 1)], axis=1)
    totals = np.bincount(groups, weights, count)
    return np.asarray(sums / np.where(totals, totals, 1)[:, None])


def starts_of(groups: Numbers) -> Flags:
    """Where each run of equal numbers begins."""
    starts = np.ones(len(groups), np.bool_)
    starts[1:] = groups[1:] != groups[:-1]
    return starts


def distinct(numbers: Numbers) -> Indices:
    """In order. `np.unique` would import numpy.ma, which an everyday run has no other use for."""
    ordered = np.sort(numbers, axis=None)
    return ordered[starts_of(ordered)].astype(np.int32)


def best_of_each(groups: Numbers, scores: Lengths) -> Numbers:
    """The index of the highest score in each group, in the groups' order. The first of equals wins."""
    order = np.lexsort((-np.round(scores, 6), groups))
    return order[starts_of(groups[order])]


def matches(wanted: Numbers, keys: Numbers) -> tuple[Numbers, Numbers]:
    """Every pair of an index into `wanted` and an index into `keys` where the two are equal."""
    order = np.argsort(keys, kind="stable")
    first = np.searchsorted(keys[order], wanted)
    counts = np.searchsorted(keys[order], wanted, "right") - first
    asker = np.repeat(np.arange(len(wanted)), counts)
    return asker, order[np.arange(len(asker)) + (first - np.cumsum(counts) + counts)[asker]]


def components(count: int, pairs: Numbers) -> Numbers:
    """A number for each of `count` things, shared by those that `pairs` join, in the order of their first members."""
    roots = np.arange(count)
    while len(pairs := pairs[pairs[:, 0] != pairs[:, 1]]):
        np.minimum.at(roots, np.maximum(pairs[:, 0], pairs[:, 1]), np.minimum(pairs[:, 0], pairs[:, 1]))
        while not np.array_equal(higher := roots[roots], roots):
            roots = higher
        pairs = roots[pairs]
    return np.asarray((np.cumsum(roots == np.arange(count)) - 1)[roots])


def connected(count: int, pairs: Numbers, chosen: Flags, scores: Lengths) -> Flags:
    """The chosen pairs, and the best of the others that it takes to join all that can be joined."""
    chosen = chosen.copy()
    ranks = np.empty(len(pairs))
    spare = np.flatnonzero(~chosen)
    # Ranks have no ties, so two parts that choose each other choose the same pair.
    ranks[spare[np.argsort(np.round(scores[spare], 6), kind="stable")]] = np.arange(len(spare))
    parts = components(count, pairs[chosen])
    while len(spare := spare[parts[pairs[spare, 0]] != parts[pairs[spare, 1]]]):
        added = spare[best_of_each(parts[pairs[spare]].ravel(), np.repeat(ranks[spare], 2)) // 2]
        chosen[added] = True
        parts = components(count, parts[pairs[added]])[parts]
    return chosen

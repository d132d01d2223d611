"""Edges chained into long strokes, and strokes ordered for a pen.

Edge e has two halves, 2e and 2e + 1, each leaving one of its vertices.
"""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i32, i64

TURN: Final = 4096
"""Headings are in this many parts of a full turn."""


def _pair_straightest(partner: vec[i32], after: vec[i32], heading: vec[i32], first: i64, directed: bool) -> bool:
    best: i64 = TURN
    one: i64 = -1
    other: i64 = -1
    half = first
    while half >= 0:
        rival = i64(after[half])
        while rival >= 0 and partner[half] < 0:
            bend = ((i64(heading[half]) - i64(heading[rival])) & (TURN - 1)) - TURN // 2
            if bend < 0:
                bend = -bend
            if partner[rival] < 0 and bend < best and not (directed and (half ^ rival) & 1 == 0):
                best, one, other = bend, half, rival
            rival = i64(after[rival])
        half = i64(after[half])
    if one < 0:
        return False
    partner[one] = i32(other)
    partner[other] = i32(one)
    return True


def chain(vertex: vec[i32], heading: vec[i32], vertex_count: i64, directed: bool) -> vec[i32]:
    """Each edge once, as the half by which a stroke leaves; -1 - half where a new stroke starts.

    Strokes go as straight as they can through junctions. With `directed`, rings keep their edges' direction.
    """
    count: i64 = len(vertex)
    first = vec[i32]([-1] * vertex_count)
    after = vec[i32]([-1] * count)
    partner = vec[i32]([-1] * count)
    for half in range(count):
        after[half] = first[i64(vertex[half])]
        first[i64(vertex[half])] = i32(half)
    for index in range(vertex_count):
        while _pair_straightest(partner, after, heading, i64(first[index]), directed):
            pass
    order = vec[i32]()
    drawn = vec[i32]([0] * (count // 2))
    # Strokes with loose ends go first; what is left is rings.
    for rings in range(i64(2)):
        for start in range(count):
            if drawn[start >> 1] or (partner[start] >= 0 and not rings):
                continue
            half = start
            while half >= 0 and not drawn[half >> 1]:
                drawn[half >> 1] = 1
                order = append(order, i32(-1 - half if half == start else half))
                half = i64(partner[half ^ 1])
    return order


def tour(xs: vec[i32], ys: vec[i32], bucket: i64, side: i64) -> vec[i32]:
    """Each stroke once, as the end (2s or 2s + 1) to start it from: always the nearest to where the pen is.

    Ends lie in a square of `side` by `side` buckets, each `bucket` wide.
    """
    count: i64 = len(xs)
    first = vec[i32]([-1] * (side * side))
    after = vec[i32]([-1] * count)
    for end in range(count):
        home = i64(ys[end]) // bucket * side + i64(xs[end]) // bucket
        after[end] = first[home]
        first[home] = i32(end)
    drawn = vec[i32]([0] * (count // 2))
    order = vec[i32]()
    x: i64 = 0
    y: i64 = 0
    for _ in range(count // 2):
        nearest: i64 = -1
        least: i64 = 1 << 62
        reach: i64 = 1
        while True:
            for row in range(max(y // bucket - reach, 0), min(y // bucket + reach + 1, side)):
                for column in range(max(x // bucket - reach, 0), min(x // bucket + reach + 1, side)):
                    end = i64(first[row * side + column])
                    while end >= 0:
                        across, down = i64(xs[end]) - x, i64(ys[end]) - y
                        if not drawn[end >> 1] and across * across + down * down < least:
                            nearest, least = end, across * across + down * down
                        end = i64(after[end])
            if nearest >= 0:
                break
            reach *= 2
        drawn[nearest >> 1] = 1
        order = append(order, i32(nearest))
        x, y = i64(xs[nearest ^ 1]), i64(ys[nearest ^ 1])
    return order

"""Paths as SVG and PDF text. Coordinates arrive as whole numbers of 10**-decimals units, x and y in turn."""

from typing import Final

from librt.strings import BytesWriter
from librt.vecs import vec
from mypy_extensions import i32, i64, u8

MOVE: Final = 0
LINE: Final = 1
CURVE: Final = 2
CLOSE: Final = 3

SPACE: Final = 32
MINUS: Final = 45
DOT: Final = 46
ZERO: Final = 48
# A letter for each verb.
PDF_OPERATORS: Final = b"mlch"


def next_move(verbs: bytes, start: i64) -> i64:
    count: i64 = len(verbs)
    while start < count and verbs[start] != MOVE:
        start += 1
    return start


def piece_end(verbs: bytes, start: i64, longest: i64, following: i64) -> i64:
    """Where to stop a piece of about `longest` points: at the `following` move, or failing that inside an open line."""
    end = start + longest
    if end >= len(verbs):
        return len(verbs)
    if following - end < longest // 2 or verbs[following - 1] == CLOSE:
        return following
    curve_points: i64 = 0
    while verbs[end - 1 - curve_points] == CURVE and end - 1 - curve_points > start:
        curve_points += 1
    return end - curve_points % 3


def pieces(verbs: bytes, longest: i64) -> list[tuple[int, int]]:
    """Ranges of points. One that starts inside a line repeats the point before, so that no gap opens."""
    ranges: list[tuple[int, int]] = []
    count: i64 = len(verbs)
    end: i64 = 0
    following: i64 = 0
    while end < count:
        start = end if verbs[end] == MOVE else end - 1
        # The last search still holds inside one long line; searching afresh for each piece would be quadratic.
        if following < start + longest:
            following = next_move(verbs, start + longest)
        end = piece_end(verbs, start, longest, following)
        ranges.append((start, end))
    return ranges


def write_digits(out: BytesWriter, value: i64) -> None:
    # Given an i64, `append` would be a Python call, several times as slow.
    if value >= 10:
        write_digits(out, value // 10)
    out.append(u8(ZERO + value % 10))


def write_number(out: BytesWriter, value: i64, unit: i64) -> None:
    if value < 0:
        out.append(MINUS)
        value = -value
    if unit == 1:
        write_digits(out, value)
        return
    whole = value // unit
    rest = value - whole * unit
    if whole or not rest:
        write_digits(out, whole)
    if rest:
        out.append(DOT)
    while rest:
        unit //= 10
        digit = rest // unit
        out.append(u8(ZERO + digit))
        rest -= digit * unit


def write_pair(out: BytesWriter, x: i64, y: i64, unit: i64) -> None:
    write_number(out, x, unit)
    if y >= 0:
        out.append(SPACE)
    write_number(out, y, unit)


def svg_data(verbs: bytes, points: vec[i32], start: i64, end: i64, unit: i64) -> bytes:
    """Relative commands, which keep a lattice's numbers short."""
    out = BytesWriter()
    x = i64(points[2 * start])
    y = i64(points[2 * start + 1])
    out.append(77)  # M
    write_pair(out, x, y, unit)
    index = start + 1
    while index < end:
        verb = verbs[index]
        if verb == CURVE:
            out.append(99)  # c
            for control in range(index, index + 2):
                write_pair(out, i64(points[2 * control]) - x, i64(points[2 * control + 1]) - y, unit)
                out.append(SPACE)
            index += 2
        across = i64(points[2 * index]) - x
        down = i64(points[2 * index + 1]) - y
        if verb == CLOSE:
            out.append(122)  # z
        elif verb == LINE and down == 0:
            out.append(104)  # h
            write_number(out, across, unit)
        elif verb == LINE and across == 0:
            out.append(118)  # v
            write_number(out, down, unit)
        else:
            if verb != CURVE:
                out.append(109 if verb == MOVE else 108)  # m, l
            write_pair(out, across, down, unit)
        x += across
        y += down
        index += 1
    return out.getvalue()


def pdf_data(verbs: bytes, points: vec[i32], start: i64, end: i64, unit: i64) -> bytes:
    out = BytesWriter()
    curve_points: i64 = 0
    for index in range(start, end):
        verb = i64(MOVE) if index == start else i64(verbs[index])
        if verb == CLOSE:
            out.write(b"h ")
            continue
        write_number(out, i64(points[2 * index]), unit)
        out.append(SPACE)
        write_number(out, i64(points[2 * index + 1]), unit)
        out.append(SPACE)
        if verb == CURVE:
            curve_points += 1
            if curve_points % 3:
                continue
        out.append(u8(PDF_OPERATORS[verb]))
        out.append(SPACE)
    return out.getvalue()

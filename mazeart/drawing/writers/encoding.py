"""Numbers and paths as short text, for the SVG and PDF writers."""

import math
from collections.abc import Callable, Iterable, Iterator

import numpy as np
from librt.vecs import vec
from mypy_extensions import i32

from mazeart.drawing.paths import Path
from mazeart.kernels import pathdata

# A point may move this many millimetres when it is rounded: a tenth of a dot at 300 dpi.
_TOLERANCE = 0.01
SYMBOL_SCALE = 10.0
"""Symbols are written as finely as if one of their units were this many millimetres."""


def number(value: float, decimals: int = 4) -> str:
    text = f"{value:.{decimals}f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


def numbers(values: Iterable[float], decimals: int = 6) -> str:
    return " ".join([number(value, decimals) for value in values])


def encode(path: Path, scale: float, syntax: Callable[..., bytes], longest: int | None = None) -> Iterator[bytes]:
    """The path as text, in pieces of about `longest` points. `scale` is millimetres to one of its units."""
    if not len(path):
        return
    points, unit = path.points, 1
    if points.dtype.kind == "f":
        unit = 10 ** min(6, max(0, math.ceil(math.log10(max(scale, 1e-9) / _TOLERANCE) - 1e-9)))
        points = np.rint(points * unit)
    coordinates = vec[i32](np.ascontiguousarray(points, np.int32).reshape(-1))
    verbs = path.verbs.tobytes()
    ranges = pathdata.pieces(verbs, longest) if longest else [(0, len(verbs))]
    for start, end in ranges:
        yield syntax(verbs, coordinates, start, end, unit)

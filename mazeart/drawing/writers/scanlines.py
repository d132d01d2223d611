"""Rows of pixels as the zlib stream of a PNG. Threads compress one band while the next is drawn."""

import zlib
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from mazeart.drawing.writers.deflating import THREADS, Deflated, piece_of, stream_of

Rows = NDArray[np.uint8]

_STRIP_BYTES = 2_000_000
# Level 4 takes two to four times as long for a tenth less.
_LEVEL = 3
# A shorter run of repeated rows is not worth breaking the stream for.
_REPEAT_BYTES = 16_000
_FILTER_UP = 2


def compressed(bands: Iterable[Rows]) -> bytes:
    return b"".join(stream_of(chain.from_iterable(_strips(bands))))


def _strips(bands: Iterable[Rows]) -> Iterator[list[Deflated]]:
    with ThreadPoolExecutor(THREADS) as threads:
        waiting: Iterable[list[Deflated]] = ()
        above = np.zeros(1, np.uint8)
        for band in bands:
            yield from waiting
            rows = band.reshape(len(band), -1)
            step = max(1, _STRIP_BYTES // rows.shape[1])
            strips = np.split(rows, range(step, len(rows), step))
            waiting = threads.map(_strip, strips, [above, *(strip[-1] for strip in strips)])
            above = rows[-1].copy()
        yield from waiting


def _strip(rows: Rows, above: Rows) -> list[Deflated]:
    """Most rows of a maze repeat the one above, and a run of those is compressed once for each length."""
    lines = np.empty((len(rows), 1 + rows.shape[1]), np.uint8)
    lines[:, 0], lines[0, 1:] = _FILTER_UP, rows[0] - above
    np.subtract(rows[1:], rows[:-1], out=lines[1:, 1:])
    repeats = lines[:, 1:].max(axis=1) == 0
    pieces, done = [], 0
    for start, end in np.flatnonzero(np.diff(repeats, prepend=False, append=False)).reshape(-1, 2).tolist():
        if lines[start:end].size >= _REPEAT_BYTES:
            pieces += [piece_of(lines[done:start].ravel().data, _LEVEL), _repeated(end - start, lines.shape[1])]
            done = end
    return [*pieces, piece_of(lines[done:].ravel().data, _LEVEL)]


@lru_cache(maxsize=1024)
def _repeated(count: int, width: int) -> Deflated:
    lines = np.zeros((count, width), np.uint8)
    lines[:, 0] = _FILTER_UP
    return piece_of(lines.ravel().data, _LEVEL, zlib.Z_RLE)

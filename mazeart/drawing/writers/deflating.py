"""A zlib stream from pieces that are compressed apart, so that threads can share the work.

Where the pieces are cut must depend on the data alone: then the bytes are the same on any number of cores.
"""

import struct
import zlib
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

THREADS = 4
_PIECE_BYTES = 250_000
_HEADER, _LAST_BLOCK = b"\x78\x5e", b"\x03\x00"
_ADLER_BASE = 65521


class Deflated(NamedTuple):
    deflated: bytes
    checksum: int
    length: int


def piece_of(data: memoryview, level: int, strategy: int = zlib.Z_DEFAULT_STRATEGY) -> Deflated:
    """Bare blocks that end on a whole byte, so that any piece may follow any other."""
    packer = zlib.compressobj(level, wbits=-zlib.MAX_WBITS, strategy=strategy)
    return Deflated(packer.compress(data) + packer.flush(zlib.Z_SYNC_FLUSH), zlib.adler32(data), len(data))


def stream_of(pieces: Iterable[Deflated]) -> Iterator[bytes]:
    yield _HEADER
    checksum = 1
    for piece in pieces:
        yield piece.deflated
        checksum = _extended(checksum, piece)
    yield _LAST_BLOCK + struct.pack(">I", checksum)


def deflated_in_threads(data: bytes | bytearray, level: int) -> bytes:
    parts = (memoryview(data)[start : start + _PIECE_BYTES] for start in range(0, len(data), _PIECE_BYTES))
    with ThreadPoolExecutor(THREADS) as threads:
        return b"".join(stream_of(threads.map(partial(piece_of, level=level), parts)))


def _extended(checksum: int, piece: Deflated) -> int:
    """The Adler-32 of some data and then the piece. Python's zlib has no `adler32_combine`."""
    (high, low), (piece_high, piece_low) = divmod(checksum, 1 << 16), divmod(piece.checksum, 1 << 16)
    high += piece_high + piece.length * (low - 1)
    return high % _ADLER_BASE << 16 | (low + piece_low - 1) % _ADLER_BASE

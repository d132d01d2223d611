"""A level's picture as a PNG. At a pixel a tile its layout is the picture, and threads compress that as it is."""

import zlib
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
from numpy.typing import NDArray

from mazeart.drawing.writers.deflating import THREADS, Deflated, piece_of, stream_of
from mazeart.drawing.writers.png_chunks import png_file
from mazeart.tilesets.mosaic import Mosaic

_STRIP_PIXELS = 1 << 20
_COMPRESSION = 4
_FILTER_UP = 2


def level_png(mosaic: Mosaic) -> bytes:
    palette, (rows, columns) = mosaic.pieces.reshape(-1, 4), mosaic.layout.shape
    if mosaic.pieces.shape[1] > 1 or len(palette) > 256:
        return mosaic.png()
    bits, step = next(bits for bits in (1, 2, 4, 8) if len(palette) <= 1 << bits), max(1, _STRIP_PIXELS // columns)
    strips = (mosaic.layout[top : top + step] for top in range(0, rows, step))
    with ThreadPoolExecutor(THREADS) as threads:
        stream = b"".join(stream_of(threads.map(partial(_compressed, bits=bits), strips)))
    chunks = {b"PLTE": palette[:, :3].tobytes(), b"tRNS": palette[:, 3].tobytes().rstrip(b"\xff"), b"IDAT": stream}
    return png_file((columns, rows), "P", bits, chunks)


def _compressed(pixels: NDArray[np.uint8 | np.uint16], bits: int) -> Deflated:
    lines = _scanlines(pixels, bits)
    # Only wide corridors and walls repeat rows. Elsewhere, looking for more than runs triples the time and saves 7%.
    repeats = 1 + np.flatnonzero((lines[1:] == lines[:-1]).all(axis=1))
    strategy = zlib.Z_DEFAULT_STRATEGY if len(repeats) else zlib.Z_RLE
    lines[repeats, 0], lines[repeats, 1:] = _FILTER_UP, 0
    return piece_of(lines.ravel().data, _COMPRESSION, strategy)


def _scanlines(pixels: NDArray[np.uint8 | np.uint16], bits: int) -> NDArray[np.uint8]:
    """Each row packed into bytes, after the 0 that says it has no filter."""
    (rows, width), in_byte = pixels.shape, 8 // bits
    spread = np.zeros((rows, in_byte + width + -width % in_byte), np.uint8)
    spread[:, in_byte : in_byte + width] = pixels
    if bits == 8:
        return spread
    # Read as one number, a byte's pixels are all shifted into its top byte by one multiplication.
    words = spread.view(f"<u{in_byte}")
    words *= sum(1 << (8 + bits) * place for place in range(in_byte))
    words >>= 8 * (in_byte - 1)
    return words.astype(np.uint8)

"""A page as PNG, by rasterising its PDF: there is no third way of drawing."""

import math
import struct
import zlib
from collections.abc import Iterator
from threading import Lock
from typing import TYPE_CHECKING

import numpy as np
import pypdfium2
from numpy.typing import NDArray

from mazeart import limits
from mazeart.colours import is_grey
from mazeart.scene import Bitmap, Frame, Page, Shape, walk
from mazeart.units import INCH
from mazeart.writers.bands import within
from mazeart.writers.pdf import write_pdf

if TYPE_CHECKING:
    from PIL import Image

PDFIUM = Lock()
"""pdfium allows one caller at a time."""

_PRINT_DPI = 300
_BAND_PIXELS = 32_000_000
_FILTER_UP = 2


def resolution(frame: Frame, dpi: int | None) -> int:
    """The dpi to use, refusing a picture past the limit."""
    square_inches = frame.width * frame.height / INCH**2
    dpi = dpi or min(_PRINT_DPI, int(math.sqrt(limits.EVERYDAY_PIXELS / square_inches)))
    most = int(math.sqrt(limits.PIXELS.most / square_inches))
    limits.PIXELS.check(square_inches * dpi**2, f"This page at {dpi} dpi", f"use --dpi {most} or less")
    return dpi


def write_png(page: Page, dpi: int | None = None) -> bytes:
    """Compressed a band at a time. Pillow would hold the whole picture, at four bytes a pixel."""
    dpi = resolution(page.frame, dpi)
    packer, chunks, above = zlib.compressobj(4), [], np.uint8(0)
    for band in _bands(page, dpi):
        rows = band.reshape(len(band), -1)
        filtered = np.empty((len(rows), 1 + rows.shape[1]), np.uint8)
        filtered[:, 0], filtered[0, 1:] = _FILTER_UP, rows[0] - above
        np.subtract(rows[1:], rows[:-1], out=filtered[1:, 1:])
        chunks.append(_chunk(b"IDAT", packer.compress(filtered.data)))
        above = rows[-1].copy()
    header = struct.pack(">2I5B", *_pixels(page.frame, dpi), 8, 2 if band.ndim == 3 else 0, 0, 0, 0)
    density = struct.pack(">2IB", *[round(1000 * dpi / INCH)] * 2, 1)
    start = b"\x89PNG\r\n\x1a\n" + _chunk(b"IHDR", header) + _chunk(b"pHYs", density)
    return b"".join([start, *chunks, _chunk(b"IDAT", packer.flush()), _chunk(b"IEND", b"")])


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(data, zlib.crc32(kind)))


def rasterise(page: Page, dpi: float) -> "Image.Image":
    from PIL import Image

    return Image.fromarray(np.concatenate(list(_bands(page, dpi))))


def _pixels(frame: Frame, dpi: float) -> tuple[int, int]:
    return max(1, round(frame.width / INCH * dpi)), max(1, round(frame.height / INCH * dpi))


def _bands(page: Page, dpi: float) -> Iterator[NDArray[np.uint8]]:
    """Rows of grey or RGB pixels, from the top down."""
    width, height = _pixels(page.frame, dpi)
    grey, raw, dot = _is_all_grey(page), pypdfium2.raw, page.frame.height / height
    step = max(1, _BAND_PIXELS // width)
    for top in range(0, height, step):
        rows = min(step, height - top)
        items = page.painted() if rows == height else within(page.painted(), (top - 2) * dot, (top + rows + 2) * dot)
        data = write_pdf([Page(page.frame, items)], compress=False)
        with PDFIUM, pypdfium2.PdfDocument(data) as document:
            layout = raw.FPDFBitmap_Gray if grey else raw.FPDFBitmap_BGR
            band = pypdfium2.PdfBitmap.new_native(width, rows, layout, rev_byteorder=not grey)
            band.fill_rect((255, 255, 255, 255), 0, 0, width, rows)
            flags = 0 if grey else raw.FPDF_REVERSE_BYTE_ORDER
            raw.FPDF_RenderPageBitmap(band, document[0], 0, -top, width, height, 0, flags)
            pixels = band.to_numpy()
            band.close()
        yield pixels


def _is_all_grey(page: Page) -> bool:
    for item, _ in walk(page.painted()):
        if isinstance(item, Bitmap):
            return False
        if isinstance(item, Shape) and not all(is_grey(colour) for colour in (item.fill, item.stroke) if colour):
            return False
    return True

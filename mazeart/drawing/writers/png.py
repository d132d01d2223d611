"""A page as PNG, by rasterising its PDF: there is no third way of drawing."""

import ctypes
import math
import struct
from collections.abc import Iterator, Sequence
from threading import RLock
from typing import TYPE_CHECKING

import numpy as np
import pypdfium2

from mazeart.core import limits
from mazeart.core.units import INCH
from mazeart.drawing.colours import is_grey
from mazeart.drawing.scene import Bitmap, Frame, Page, Shape, walk
from mazeart.drawing.writers.bands import has_long_strokes, within
from mazeart.drawing.writers.pdf import write_pdf
from mazeart.drawing.writers.png_chunks import png_file
from mazeart.drawing.writers.scanlines import Rows, compressed

if TYPE_CHECKING:
    from PIL import Image

PDFIUM = RLock()
"""pdfium allows one caller at a time. The collector may close an abandoned drawing in the thread that holds this."""

_PRINT_DPI = 300
_BAND_PIXELS = 32_000_000


def resolution(frame: Frame, dpi: int | None) -> int:
    """The dpi to use, refusing a picture past the limit."""
    square_inches = frame.width * frame.height / INCH**2
    dpi = dpi or min(_PRINT_DPI, int(math.sqrt(limits.EVERYDAY_PIXELS / square_inches)))
    most = int(math.sqrt(limits.PIXELS.most / square_inches))
    limits.PIXELS.check(square_inches * dpi**2, "drawing.too_many_pixels", "dpi", dpi=dpi, most_dpi=most)
    return dpi


def write_png(page: Page, dpi: int | None = None, transparent: bool = False) -> bytes:
    """Compressed a band at a time. Pillow would hold the whole picture, at four bytes a pixel."""
    dpi = resolution(page.frame, dpi)
    mode = _mode(page, transparent)
    density = struct.pack(">2IB", *[round(1000 * dpi / INCH)] * 2, 1)
    chunks = {b"pHYs": density, b"IDAT": compressed(_bands(page, dpi, mode))}
    return png_file(pixels_of(page.frame, dpi), mode, 8, chunks)


def rasterise(page: Page, dpi: float, transparent: bool = False) -> "Image.Image":
    from PIL import Image

    return Image.fromarray(np.concatenate(list(_bands(page, dpi, _mode(page, transparent)))))


def pixels_of(frame: Frame, dpi: float) -> tuple[int, int]:
    return max(1, round(frame.width / INCH * dpi)), max(1, round(frame.height / INCH * dpi))


def _bands(page: Page, dpi: float, mode: str) -> Iterator[Rows]:
    """Rows of pixels, from the top down."""
    width, height = pixels_of(page.frame, dpi)
    items, dot, step = page.painted(), page.frame.height / height, max(1, _BAND_PIXELS // width)
    bands = [range(top, min(top + step, height)) for top in range(0, height, step)]
    if len(bands) > 1 and has_long_strokes(items):
        for band in bands:
            shown = within(items, (band.start - 2) * dot, (band.stop + 2) * dot)
            yield from _drawn(Page(page.frame, shown), dpi, mode, [band])
    else:
        yield from _drawn(page, dpi, mode, bands)


def _drawn(page: Page, dpi: float, mode: str, bands: Sequence[range]) -> Iterator[Rows]:
    """The PDF is written and read once for all the bands."""
    (width, height), raw = pixels_of(page.frame, dpi), pypdfium2.raw
    layout = {"L": raw.FPDFBitmap_Gray, "RGB": raw.FPDFBitmap_BGR, "RGBA": raw.FPDFBitmap_BGRA}[mode]
    flags, depth = (0, ()) if mode == "L" else (raw.FPDF_REVERSE_BYTE_ORDER, (len(mode),))
    data = write_pdf([page], compress=False)
    with PDFIUM:
        document = pypdfium2.PdfDocument(data)
        sheet = document[0]
    try:
        for band in bands:
            pixels = np.full((len(band), width, *depth), 0 if mode == "RGBA" else 255, np.uint8)
            memory = pixels.ctypes.data_as(ctypes.c_void_p)
            with PDFIUM:
                bitmap = raw.FPDFBitmap_CreateEx(width, len(band), layout, memory, pixels.strides[0])
                raw.FPDF_RenderPageBitmap(bitmap, sheet, 0, -band.start, width, height, 0, flags)
                raw.FPDFBitmap_Destroy(bitmap)
            yield pixels
    finally:
        with PDFIUM:
            document.close()


def _mode(page: Page, transparent: bool) -> str:
    return "RGBA" if transparent else "L" if _is_all_grey(page) else "RGB"


def _is_all_grey(page: Page) -> bool:
    for item, _ in walk(page.painted()):
        if isinstance(item, Bitmap):
            return False
        if isinstance(item, Shape) and not all(is_grey(colour) for colour in (item.fill, item.stroke) if colour):
            return False
    return True

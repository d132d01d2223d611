"""A page as PNG, by rasterising its PDF: there is no third way of drawing."""

import math
from threading import Lock

import pypdfium2
from PIL import Image

from mazeart import limits
from mazeart.colours import is_grey
from mazeart.images import encode_png
from mazeart.scene import Bitmap, Frame, Page, Shape, walk
from mazeart.units import INCH
from mazeart.writers.pdf import write_pdf

PDFIUM = Lock()
"""pdfium allows one caller at a time."""

_PRINT_DPI = 300
_BAND_PIXELS = 32_000_000


def resolution(frame: Frame, dpi: int | None) -> int:
    """The dpi to use, refusing a picture past the limit."""
    square_inches = frame.width * frame.height / INCH**2
    dpi = dpi or min(_PRINT_DPI, int(math.sqrt(limits.EVERYDAY_PIXELS / square_inches)))
    most = int(math.sqrt(limits.PIXELS.most / square_inches))
    limits.PIXELS.check(square_inches * dpi**2, f"This page at {dpi} dpi", f"use --dpi {most} or less")
    return dpi


def write_png(page: Page, dpi: int | None = None) -> bytes:
    dpi = resolution(page.frame, dpi)
    return encode_png(rasterise(page, dpi), dpi, level=2)


def rasterise(page: Page, dpi: float) -> Image.Image:
    width, height = (max(1, round(side / INCH * dpi)) for side in (page.frame.width, page.frame.height))
    grey = _is_all_grey(page)
    picture = Image.new("L" if grey else "RGB", (width, height), None)
    raw = pypdfium2.raw
    rows = min(height, max(1, _BAND_PIXELS // width))
    data = write_pdf([page], compress=False)
    with PDFIUM, pypdfium2.PdfDocument(data) as document:
        drawn = document[0]
        for top in range(0, height, rows):
            band = pypdfium2.PdfBitmap.new_native(width, rows, raw.FPDFBitmap_Gray if grey else raw.FPDFBitmap_BGRx)
            band.fill_rect((255, 255, 255, 255), 0, 0, width, rows)
            raw.FPDF_RenderPageBitmap(band, drawn, 0, -top, width, height, 0, 0)
            picture.paste(band.to_pil(), (0, top))
            band.close()
    return picture


def _is_all_grey(page: Page) -> bool:
    for item, _ in walk(page.painted()):
        if isinstance(item, Bitmap):
            return False
        if isinstance(item, Shape) and not all(is_grey(colour) for colour in (item.fill, item.stroke) if colour):
            return False
    return True

"""Pixels as JPEG or WebP, which Pillow encodes."""

from io import BytesIO
from typing import TYPE_CHECKING

from mazeart.core.errors import InputError
from mazeart.drawing.scene import Page

if TYPE_CHECKING:
    from PIL.Image import Image

_NAMES = {"jpg": "JPEG", "webp": "WebP"}
_LONGEST_SIDE = {"jpg": 65_500, "webp": 16_383}
_JPEG_QUALITY = 92
# Exif's tags, and its code for inches.
_X_RESOLUTION, _Y_RESOLUTION, _RESOLUTION_UNIT, _INCHES = 282, 283, 296, 2


def check_side(format: str, side: int, code: str, option: str, **values: object) -> None:
    """Refuses more pixels on a side than the format can hold."""
    if side > (most := _LONGEST_SIDE.get(format, side)):
        raise InputError(code, option, format=_NAMES[format], side=side, most=most, **values)


def write_raster(page: Page, format: str, dpi: int | None, transparent: bool = False) -> bytes:
    from mazeart.drawing.writers.png import pixels_of, rasterise, resolution, write_png

    if format == "png":
        return write_png(page, dpi, transparent)
    dpi = resolution(page.frame, dpi)
    side = max(pixels_of(page.frame, dpi))
    most_dpi = dpi * _LONGEST_SIDE[format] // (side + 1)
    check_side(format, side, "drawing.page_too_long_for_format", "dpi", dpi=dpi, most_dpi=most_dpi)
    return encoded(rasterise(page, dpi, transparent), format, dpi)


def encoded(picture: "Image", format: str, dpi: int | None = None) -> bytes:
    """WebP is lossless, which for flat colours is also smaller. JPEG has white where the picture is see-through."""
    from PIL import Image

    from mazeart.drawing.images import flattened

    file = BytesIO()
    if format == "webp":
        exif = Image.Exif()
        exif.update({_X_RESOLUTION: dpi, _Y_RESOLUTION: dpi, _RESOLUTION_UNIT: _INCHES} if dpi else {})
        # On a full-colour page, the next method takes six times as long for a file a fifth smaller.
        picture.save(file, "WEBP", lossless=True, exact=True, method=0, quality=10, exif=exif if dpi else b"")
        return file.getvalue()
    picture = picture if picture.mode == "L" else flattened(picture)
    # Colour at half the resolution would smear thin lines.
    picture.save(file, "JPEG", quality=_JPEG_QUALITY, subsampling=0, dpi=(dpi or 0, dpi or 0))
    return file.getvalue()

"""Users' pictures, opened as they would see them."""

from io import BytesIO

import numpy as np
from PIL import Image, ImageOps

from mazeart.core import limits
from mazeart.core.assets import Asset
from mazeart.core.errors import InputError

# Naming the formats keeps Pillow from handing an upload to an outside program, as it would for EPS.
_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF")


def open_picture(asset: Asset, side: int | None = None) -> Image.Image:
    """The picture upright, as 8-bit RGBA. An SVG is drawn with its longer side `side` pixels, or at its own size."""
    try:
        picture = _opened(asset, side)
        limits.PICTURE_PIXELS.check(picture.width * picture.height, "drawing.picture_too_big", file=asset.name)
        picture = ImageOps.exif_transpose(picture)
        if picture.mode.startswith("I"):
            # Pillow's own conversion clips 16-bit values instead of scaling them.
            picture = Image.fromarray((np.asarray(picture) >> 8).astype(np.uint8))
        return picture.convert("RGBA")
    except InputError:
        raise
    except Image.DecompressionBombError:
        raise InputError("drawing.picture_far_too_big", file=asset.name, most=limits.PICTURE_PIXELS.most) from None
    except (OSError, SyntaxError, ValueError, EOFError, RuntimeError):
        raise InputError("drawing.not_a_picture", file=asset.name) from None


def is_svg(data: bytes) -> bool:
    """Or anything else that is gzipped or in markup, since no other picture begins like those."""
    return data.startswith(b"\x1f\x8b") or data[:4096].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<")


def _opened(asset: Asset, side: int | None) -> Image.Image:
    if is_svg(asset.data):
        from mazeart.drawing.svg_drawing import svg_as_png

        return Image.open(BytesIO(svg_as_png(asset, side)), formats=["PNG"])
    if asset.data[4:8] == b"ftyp":
        import pi_heif

        pi_heif.register_heif_opener()
        return Image.open(BytesIO(asset.data), formats=["HEIF"])
    return Image.open(BytesIO(asset.data), formats=_FORMATS)


def encode_png(picture: Image.Image, dpi: float | None = None, level: int = 6) -> bytes:
    buffer = BytesIO()
    picture.save(buffer, "PNG", compress_level=level, **({"dpi": (dpi, dpi)} if dpi else {}))
    return buffer.getvalue()

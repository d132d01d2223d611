"""Users' pictures, opened as they would see them."""

import struct
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO

import numpy as np
from PIL import Image, ImageOps

from mazeart.core import limits
from mazeart.core.assets import Asset
from mazeart.core.errors import InputError

# Naming the formats keeps Pillow from handing an upload to an outside program, as it would for EPS.
_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF")
# Flags, diagrams and clip art are mostly a few exact colours.
_SAMPLE, _FLAT_COLOURS, _FLAT_SHARE = 96, 12, 0.6


def open_picture(asset: Asset, side: int | None = None) -> Image.Image:
    """The picture upright, as 8-bit RGBA. An SVG is drawn with its longer side `side` pixels, or at its own size."""
    with picture_file(asset, side) as picture:
        return in_mode(upright(picture), "RGBA")


def open_photo(asset: Asset, side: int | None = None) -> Image.Image:
    """Like `open_picture`, but RGB unless the file can be see-through. Resizing RGBA copies the whole picture."""
    with picture_file(asset, side) as picture:
        return in_mode(upright(picture), "RGBA" if picture.has_transparency_data else "RGB")


def in_mode(picture: Image.Image, mode: str) -> Image.Image:
    """The picture itself if it is in that mode already, where `convert` would copy it."""
    return picture if picture.mode == mode else picture.convert(mode)


def flattened(picture: Image.Image, background: str = "white") -> Image.Image:
    """As RGB, with the background wherever it is see-through."""
    if picture.has_transparency_data:
        picture = Image.alpha_composite(Image.new("RGBA", picture.size, background), in_mode(picture, "RGBA"))
    return in_mode(picture, "RGB")


@contextmanager
def picture_file(asset: Asset, side: int | None = None) -> Iterator[Image.Image]:
    """The picture before it is decoded. Whatever goes wrong in reading it becomes an error for the user."""
    try:
        picture = _opened(asset, side)
        limits.PICTURE_PIXELS.check(picture.width * picture.height, "drawing.picture_too_big", file=asset.name)
        yield picture
    except InputError:
        raise
    except Image.DecompressionBombError:
        raise InputError("drawing.picture_far_too_big", file=asset.name, most=limits.PICTURE_PIXELS.most) from None
    except (OSError, SyntaxError, ValueError, EOFError, RuntimeError, LookupError, TypeError, struct.error):
        # Pillow gives the last three for damaged Exif.
        raise InputError("drawing.not_a_picture", file=asset.name) from None


def upright(picture: Image.Image) -> Image.Image:
    """Decodes a `picture_file`, which it uses up, and turns it. The result has 8 bits a channel."""
    picture.load()
    ImageOps.exif_transpose(picture, in_place=True)
    # Other formats keep their decoder, and may decode again over whatever is done to the picture.
    picture = picture if picture.format in ("PNG", "JPEG", "MPO") else picture.copy()
    # Pillow's own conversion clips 16-bit values instead of scaling them.
    return Image.fromarray((np.asarray(picture) >> 8).astype(np.uint8)) if picture.mode.startswith("I") else picture


def edge_pixels(pixels: np.ndarray) -> np.ndarray:
    """Those along a picture's four sides."""
    return np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]])


def is_photo(picture: Image.Image) -> bool:
    """Whether an RGB or RGBA picture is opaque and has no large areas of one colour, so that JPEG suits it."""
    if min(picture.size) < _SAMPLE or (picture.mode == "RGBA" and picture.getchannel("A").getextrema() != (255, 255)):
        return False
    colours = picture.resize((_SAMPLE, _SAMPLE), Image.Resampling.NEAREST).getcolors(_SAMPLE**2) or []
    return sum(sorted(count for count, _ in colours)[-_FLAT_COLOURS:]) < _FLAT_SHARE * _SAMPLE**2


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
    # Told the format in any other way, Pillow imports four more of its plug-ins.
    buffer.name = "picture.png"
    picture.save(buffer, compress_level=level, icc_profile=None, dpi=(dpi, dpi) if dpi else None)
    return buffer.getvalue()


def encode_jpeg(picture: Image.Image, subsampling: str = "4:4:4") -> bytes:
    """Fit to print, and with none of the metadata that Pillow would carry over."""
    buffer = BytesIO()
    picture = picture if picture.mode in ("L", "RGB") else picture.convert("RGB")
    picture.save(buffer, "JPEG", quality=88, subsampling=subsampling, comment=b"", xmp=b"")
    return buffer.getvalue()

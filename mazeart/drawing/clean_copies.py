"""A user's picture with nothing but its pixels: no place, camera, author or comment.

Saved JSON holds the clean copy. Pages are drawn from it too, and a clean copy is its own clean copy, so that both give
the same page.
"""

import re
from functools import lru_cache
from io import BytesIO
from typing import TYPE_CHECKING

from PIL import Image

from mazeart.core.assets import Asset
from mazeart.drawing.images import encode_jpeg, encode_png, in_mode, is_photo, is_svg, picture_file, upright

if TYPE_CHECKING:
    from PIL.ImageCms import ImageCmsTransform

# 300 dpi along 127 mm, which is a tarot card or the largest photo on a board.
KEPT_SIDE = 1500
_ORIENTATION, _BLUR = 274, 8
_PNG_CHUNKS = (b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND")
_PDF_NOTES = "/Metadata", "/PieceInfo", "/Annots"
_SCAN, _END, _ADOBE, _COMMENT = 0xDA, 0xD9, 0xEE, 0xFE
_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")
_JFIF = b"\xff\xd8\xff\xe0\x00\x10JFIF\x00\x01\x01\x00\x00\x01\x00\x01\x00\x00"
_SIGNATURES = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8|BM|RIFF....WEBP|II[*+]\x00|MM\x00[*+]|....ftyp", re.DOTALL)


def saved_bytes(file: Asset, side: int | None = None) -> bytes:
    """What saved JSON holds of a user's file: of a picture, its clean copy."""
    if file.data.startswith(b"%PDF"):
        return _bare_pdf(file.data)
    # A colour profile begins with its length, which may look like markup.
    is_picture = file.data[36:40] != b"acsp" and (_SIGNATURES.match(file.data) or is_svg(file.data))
    return _cleaned(file, side) if is_picture else file.data


def clean_copy(asset: Asset, side: int | None = KEPT_SIDE) -> Asset:
    """Upright, in sRGB and at most `side` pixels long. With no `side`, a PNG keeps its exact colours, for tiles."""
    return Asset(asset.name, _cleaned(asset, side), asset.beside)


@lru_cache(maxsize=256)
def _cleaned(asset: Asset, side: int | None) -> bytes:
    if is_svg(asset.data):
        from mazeart.drawing.svg_checking import clean_svg

        return clean_svg(asset.name, asset.data).encode()
    with picture_file(asset) as picture:
        is_jpeg = picture.format in ("JPEG", "MPO")
        is_lossy = is_jpeg or picture.format == "HEIF"
        profile = picture.info.get("icc_profile") if side or is_lossy else None
        shrinks = _shrinking(picture, side) if side else None
        longest = round(max(picture.size) * (shrinks or 1))
        if not (shrinks or profile or picture.getexif().get(_ORIENTATION, 1) != 1):
            if is_jpeg and picture.mode != "CMYK":
                return _bare_jpeg(asset.data)
            if picture.format == "PNG":
                return _bare_png(asset.data)
        if shrinks:
            picture.draft(None, (max(int(picture.width * shrinks), 1), max(int(picture.height * shrinks), 1)))
        picture = upright(picture)
        if picture.mode not in ("RGB", "L", "CMYK") or picture.has_transparency_data:
            picture = in_mode(picture, "RGBA")
        picture.thumbnail((longest, longest), Image.Resampling.HAMMING, reducing_gap=1.3)
        picture = _in_srgb(picture, profile)
        if (is_lossy or shrinks) and is_photo(picture):
            return encode_jpeg(picture, "4:2:0")
        return encode_png(picture, level=3)


def _shrinking(picture: Image.Image, side: int) -> float | None:
    """A see-through margin does not count, since figures are trimmed of it."""
    length = max(picture.size)
    if length > side and picture.has_transparency_data and (ink := in_mode(picture, "RGBA").getbbox()):
        # Shrinking blurs the edge of the ink outwards.
        length = max(ink[2] - ink[0], ink[3] - ink[1]) - _BLUR
    return side / length if length > side else None


def _in_srgb(picture: Image.Image, profile: bytes | None) -> Image.Image:
    mode = "RGBA" if picture.mode == "RGBA" else "RGB"
    transform = _transform(profile, picture.mode, mode) if profile else None
    if not transform:
        return in_mode(picture, mode)
    return transform.apply_in_place(picture) if picture.mode == mode else transform.apply(picture)


@lru_cache(maxsize=4)
def _transform(profile: bytes, source: str, target: str) -> "ImageCmsTransform | None":
    """None for a broken profile, or one for other channels, which viewers pass over too."""
    from PIL import ImageCms

    try:
        return ImageCms.buildTransform(
            ImageCms.ImageCmsProfile(BytesIO(profile)), ImageCms.createProfile("sRGB"), source, target
        )
    except (OSError, ImageCms.PyCMSError):
        return None


def _bare_jpeg(data: bytes) -> bytes:
    """Without its notes, thumbnails and whatever a phone adds after the end, such as a film."""
    kept, at = [], 2
    while (found := _MARKER.search(data, at)) and (marker := found[0][1]) != _END:
        at = found.end() + int.from_bytes(data[found.end() : found.end() + 2], "big")
        if marker == _SCAN:
            following = _MARKER.search(data, at)
            if not following:
                raise EOFError
            at = following.start()
        if marker == _ADOBE or not 0xE0 <= marker <= _COMMENT:
            kept.append(data[found.start() : at])
    # Adobe's segment says how colours are stored, and JFIF's would overrule it.
    start = _JFIF[:2] if any(each[1] == _ADOBE for each in kept) else _JFIF
    return b"".join([start, *kept, b"\xff\xd9"])


def _bare_png(data: bytes) -> bytes:
    kept, at, kind = [data[:8]], 8, b""
    while at < len(data) and kind != b"IEND":
        end, kind = at + 12 + int.from_bytes(data[at : at + 4], "big"), data[at + 4 : at + 8]
        if kind in _PNG_CHUNKS:
            kept.append(data[at:end])
        at = end
    return b"".join(kept)


def _bare_pdf(data: bytes) -> bytes:
    """Without its author, XMP and comments. One that cannot be read is refused where its pages are used."""
    import pypdf

    try:
        reader, file = pypdf.PdfReader(BytesIO(data)), BytesIO()
        noted = [(each, key) for each in (reader.root_object, *reader.pages) for key in _PDF_NOTES if key in each]
        if not (noted or reader.metadata):
            return data
        for holder, key in noted:
            del (holder.indirect_reference or holder).get_object()[key]  # type: ignore[union-attr]
            holder.pop(key, None)
        writer = pypdf.PdfWriter(clone_from=reader)
        writer.metadata = None
        writer.compress_identical_objects()
        writer.write(file)
    except pypdf.errors.PyPdfError:
        return data
    return file.getvalue()

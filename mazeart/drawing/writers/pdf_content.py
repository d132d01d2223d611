"""One page as PDF operators. The result is plain data, so pages can be drawn in other processes."""

import zlib
from collections.abc import Iterable
from functools import lru_cache
from hashlib import blake2b
from typing import NamedTuple

import numpy as np

from mazeart.core.units import POINT
from mazeart.drawing.paths import CLOSE, IDENTITY, LINE, MOVE, Path, Transform
from mazeart.drawing.scene import Bitmap, Frame, Group, Item, Page, Shape, Symbol, Use, scale_of
from mazeart.drawing.writers.encoding import SYMBOL_SCALE, encode, number, numbers
from mazeart.drawing.writers.inks import Inks
from mazeart.kernels.pathdata import pdf_data

# pdfium silently drops part of a very long stroke.
LONGEST_PIECE = 600
_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}
# Past this, zlib's default level takes several times as long for a seventh less.
_LARGE_STREAM = 500_000


class Stream(NamedTuple):
    name: str
    """Made from the content, so that equal art is stored once, whichever process drew it."""
    entries: dict[str, str | int]
    deflated: bytes
    draws: tuple["Stream", ...] = ()
    mask: "Stream | None" = None


class DrawnPage(NamedTuple):
    frame: Frame
    content: Stream


def draw_page(page: Page, inks: Inks, compress: bool = True) -> DrawnPage:
    matrix = numbers((1 / POINT, 0, 0, -1 / POINT, 0, page.frame.height / POINT), 8)
    content = _Operators(inks)
    content.write(f"{matrix} cm 4 M")
    content.add(page.painted(), 1.0)
    return DrawnPage(page.frame, content.stream({}, compress))


def _stream(
    entries: dict[str, str | int],
    data: bytes | bytearray,
    draws: Iterable[Stream] = (),
    mask: Stream | None = None,
    compress: bool = True,
) -> Stream:
    deflated = _deflated(data) if compress else zlib.compress(data, 0)
    digest = blake2b(f"{entries}{mask and mask.name}".encode() + deflated, digest_size=8)
    return Stream(f"X{digest.hexdigest()}", entries, deflated, tuple(draws), mask)


def _deflated(data: bytes | bytearray) -> bytes:
    if len(data) < _LARGE_STREAM:
        # The next level takes twice as long, for a thirtieth less.
        return zlib.compress(data, 4)
    from mazeart.drawing.writers.deflating import deflated_in_threads

    return deflated_in_threads(data, 2)


class _Operators:
    def __init__(self, inks: Inks) -> None:
        self.inks, self.operators = inks, bytearray()
        self.draws: dict[str, Stream] = {}

    def stream(self, entries: dict[str, str | int], compress: bool = True) -> Stream:
        return _stream(entries, self.operators, self.draws.values(), compress=compress)

    def write(self, line: str) -> None:
        self.operators += f"{line}\n".encode()

    def add(self, items: Iterable[Item], scale: float) -> None:
        for item in items:
            if isinstance(item, Shape):
                self.shape(item, scale)
            elif isinstance(item, Use):
                if item.symbol.box:
                    self.draw(_form(item.symbol, self.inks), _matrix(item.transform))
            elif isinstance(item, Group):
                inner = scale * scale_of(item.transform)
                self.write(f"q {_matrix(item.transform)}{_clip(item.clip, inner)}")
                self.add(item.items, inner)
                self.write("Q")
            else:
                box = item.box
                matrix = _matrix((box.width, 0, 0, -box.height, box.left, box.bottom))
                self.draw(_image(item, self.inks), matrix + (_clip(_solid_part(item), 100) if self.inks.opaque else ""))

    def draw(self, stream: Stream, setting: str) -> None:
        self.draws[stream.name] = stream
        self.write(f"q {setting}/{stream.name} Do Q")

    def shape(self, shape: Shape, scale: float) -> None:
        if shape.fill:
            self.write(self.inks.operator(shape.fill))
        if shape.stroke:
            self.write(
                f"{self.inks.operator(shape.stroke).upper()} {number(shape.width, 5)} w "
                f"{_CAPS[shape.cap]} J {_JOINS[shape.join]} j [{numbers(shape.dash, 5)}] 0 d"
            )
        if shape.fill or shape.stroke:
            paint = b"B\n" if shape.fill and shape.stroke else b"f\n" if shape.fill else b"S\n"
            for piece in encode(shape.path, scale, pdf_data, None if shape.fill else LONGEST_PIECE):
                self.operators += piece + paint


@lru_cache(maxsize=4096)
def _form(symbol: Symbol, inks: Inks) -> Stream:
    assert symbol.box
    content = _Operators(inks)
    content.add(symbol.items, SYMBOL_SCALE)
    # A form clips, so leave room for mitres and square caps.
    box = symbol.box.inset(-max(symbol.box.width, symbol.box.height) / 4)
    return content.stream({"Type": "/XObject", "Subtype": "/Form", "BBox": f"[{numbers(box, 3)}]"})


# One picture may be the ground of page after page.
@lru_cache(maxsize=2)
def _image(bitmap: Bitmap, inks: Inks) -> Stream:
    from mazeart.drawing.images import encode_jpeg, is_photo

    picture = bitmap.image
    entries: dict[str, str | int] = {"Type": "/XObject", "Subtype": "/Image", "BitsPerComponent": 8}
    entries |= {"Width": picture.width, "Height": picture.height}
    alpha = picture.getchannel("A")
    mask = None
    if not inks.opaque and alpha.getextrema() != (255, 255):
        mask = _stream(entries | {"ColorSpace": "/DeviceGray"}, alpha.tobytes())
    colours = inks.separated(picture.convert("RGB"))
    space = "Gray" if colours.mode == "L" else colours.mode
    entries["ColorSpace"] = f"/Device{space}"
    # JPEG's noise would lift plates past the limit on ink.
    if space != "CMYK" and is_photo(picture):
        return _stream(entries | {"Filter": "[/FlateDecode /DCTDecode]"}, encode_jpeg(colours), compress=False)
    return _stream(entries, colours.tobytes(), mask=mask)


# Letters stand at the same places in their words, page after page.
@lru_cache(maxsize=4096)
def _matrix(transform: Transform) -> str:
    return "" if transform == IDENTITY else f"{numbers(transform)} cm "


def _clip(outline: Path | None, scale: float) -> str:
    return next(encode(outline, scale, pdf_data)).decode() + "W n " if outline else ""


def _solid_part(bitmap: Bitmap) -> Path | None:
    """A rectangle for each run of solid pixels, in the unit square that PDF draws an image in."""
    solid = np.asarray(bitmap.image.getchannel("A")) >= 128
    if solid.all():
        return None
    rows, columns = np.nonzero(np.diff(solid, axis=1, prepend=False, append=False))
    top, left, right = rows[::2], columns[::2], columns[1::2]
    corners = np.stack([left, top, right, top, right, top + 1, left, top + 1, left, top], axis=1).reshape(-1, 2)
    verbs = np.tile(np.array([MOVE, LINE, LINE, LINE, CLOSE], np.uint8), len(top))
    height, width = solid.shape
    # An empty outline would clip nothing; this one clips everything.
    nothing = Path.polyline([(0, 0)], closed=True)
    return Path.join([nothing, Path(verbs, corners)]).transformed((1 / width, 0, 0, -1 / height, 0, 1))

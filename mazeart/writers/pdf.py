"""Pages as PDF, with the same bytes every time and no font to embed."""

import zlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from reportlab.pdfbase import pdfdoc

from mazeart.kernels.pathdata import pdf_data
from mazeart.paths import CLOSE, IDENTITY, LINE, MOVE, Path, Transform
from mazeart.scene import Bitmap, Group, Item, Page, Shape, Symbol, Use, scale_of
from mazeart.units import POINT, Box
from mazeart.writers.encoding import SYMBOL_SCALE, encode, number, numbers
from mazeart.writers.inks import Inks

# pdfium silently drops part of a very long stroke.
_LONGEST_PIECE = 600
_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}
SCREEN = Inks()


def write_pdf(pages: Iterable[Page], title: str = "", inks: Inks = SCREEN, compress: bool = True) -> bytes:
    """Pages are read one at a time, so a long book can come from a generator."""
    writer = _Writer(inks, compress)
    for page in pages:
        writer.add_page(page)
    writer.document.info = pdfdoc.PDFDictionary({"Title": pdfdoc.PDFString(title)} if title else {})
    return writer.finish()


@dataclass
class _Content:
    """The operators of a page or a form, and the objects that they draw."""

    operators: list[str] = field(default_factory=list)
    objects: dict[str, Any] = field(default_factory=dict)

    def resources(self) -> Any:
        return pdfdoc.PDFDictionary({"XObject": pdfdoc.PDFDictionary(self.objects)} if self.objects else {})


class _Writer:
    """Uses reportlab's document layer: its canvas names Helvetica on every page, which book printers reject."""

    def __init__(self, inks: Inks, compress: bool) -> None:
        self.inks = inks
        self.compress = compress
        self.document = pdfdoc.PDFDocument(invariant=1, pdfVersion=(1, 4))
        self.shared: dict[object, tuple[str, Any]] = {}

    def finish(self) -> bytes:
        self.document.Reference(self.document.Catalog)
        self.document.Reference(self.document.info)
        self.document.Catalog.Outlines = None
        return bytes(self.document.format())

    def add_page(self, page: Page) -> None:
        frame = page.frame
        height = frame.height / POINT
        content = _Content([f"{numbers((1 / POINT, 0, 0, -1 / POINT, 0, height), 8)} cm 4 M"])
        self.add(content, page.painted(), 1.0)

        def in_points(box: Box) -> Any:
            sides = box.left, frame.height - box.bottom, box.right, frame.height - box.top
            return pdfdoc.PDFArray([number(side / POINT) for side in sides])

        media = Box(0, 0, frame.width, frame.height)
        entries = {
            "Type": "/Page",
            "Parent": self.document.Reference(self.document.Pages),
            "MediaBox": in_points(media),
            "Resources": content.resources(),
            "Contents": self.stream({}, "\n".join(content.operators).encode()),
        }
        if frame.trim != media or self.inks.press_black:
            entries |= {"TrimBox": in_points(frame.trim), "BleedBox": in_points(frame.bleed)}
        self.document.Pages.addPage(self.document.Reference(pdfdoc.PDFDictionary(entries)))

    def stream(self, entries: dict[str, Any], data: bytes) -> Any:
        if self.compress:
            # Higher levels take several times as long on a huge maze, for a tenth less.
            entries, data = (
                entries | {"Filter": "/FlateDecode"},
                zlib.compress(data, 6 if len(data) < 1e6 else 2),
            )
        return self.document.Reference(pdfdoc.PDFStream(pdfdoc.PDFDictionary(entries), data, filters=[]))

    def add(self, content: _Content, items: Iterable[Item], scale: float) -> None:
        out = content.operators
        for item in items:
            if isinstance(item, Shape):
                self.shape(out, item, scale)
            elif isinstance(item, Use):
                if item.symbol.box:
                    out.append(f"q {_matrix(item.transform)}/{self.share(content, item.symbol)} Do Q")
            elif isinstance(item, Group):
                inner = scale * scale_of(item.transform)
                out.append(f"q {_matrix(item.transform)}")
                if item.clip:
                    out.append(encode(item.clip, inner, pdf_data)[0] + "W n")
                self.add(content, item.items, inner)
                out.append("Q")
            else:
                box = item.box
                out.append(f"q {_matrix((box.width, 0, 0, -box.height, box.left, box.bottom))}")
                if self.inks.opaque and (outline := _opaque_part(item)):
                    out.append(encode(outline, 1000, pdf_data)[0] + "W n")
                out.append(f"/{self.share(content, item)} Do Q")

    def shape(self, out: list[str], shape: Shape, scale: float) -> None:
        if not (shape.fill or shape.stroke):
            return
        if shape.fill:
            out.append(self.inks.operator(shape.fill))
        if shape.stroke:
            out.append(
                f"{self.inks.operator(shape.stroke).upper()} {number(shape.width, 5)} w "
                f"{_CAPS[shape.cap]} J {_JOINS[shape.join]} j [{numbers(shape.dash, 5)}] 0 d"
            )
        paint = "B" if shape.fill and shape.stroke else "f" if shape.fill else "S"
        out += [data + paint for data in encode(shape.path, scale, pdf_data, None if shape.fill else _LONGEST_PIECE)]

    def share(self, content: _Content, art: Symbol | Bitmap) -> str:
        if art not in self.shared:
            reference = self.form(art) if isinstance(art, Symbol) else self.image(art)
            self.shared[art] = f"X{len(self.shared)}", reference
        name, reference = self.shared[art]
        content.objects[name] = reference
        return name

    def form(self, symbol: Symbol) -> Any:
        assert symbol.box
        content = _Content()
        self.add(content, symbol.items, SYMBOL_SCALE)
        # The form clips, so leave room for mitres and square caps.
        box = symbol.box.inset(-max(symbol.box.width, symbol.box.height) / 4)
        entries = {"Subtype": "/Form", "BBox": f"[{numbers(box, 3)}]", "Resources": content.resources()}
        return self.stream({"Type": "/XObject", **entries}, "\n".join(content.operators).encode())

    def image(self, bitmap: Bitmap) -> Any:
        picture = bitmap.image
        entries = {"Type": "/XObject", "Subtype": "/Image", "Width": picture.width, "Height": picture.height}
        entries["BitsPerComponent"] = 8
        alpha = picture.getchannel("A")
        mask = {}
        if not self.inks.opaque and alpha.getextrema() != (255, 255):
            mask = {"SMask": self.stream(entries | {"ColorSpace": "/DeviceGray"}, alpha.tobytes())}
        colours = self.inks.separated(picture.convert("RGB"))
        return self.stream(entries | mask | {"ColorSpace": f"/Device{colours.mode}"}, colours.tobytes())


def _matrix(transform: Transform) -> str:
    return "" if transform == IDENTITY else f"{numbers(transform)} cm "


def _opaque_part(bitmap: Bitmap) -> Path | None:
    """A rectangle for each run of solid pixels, in the unit square that PDF draws an image in."""
    solid = np.asarray(bitmap.image.getchannel("A")) >= 128
    if solid.all():
        return None
    rows, columns = np.nonzero(np.diff(solid, axis=1, prepend=False, append=False))
    top, left, right = rows[::2], columns[::2], columns[1::2]
    corners = np.stack([left, top, right, top, right, top + 1, left, top + 1, left, top], axis=1).reshape(-1, 2)
    verbs = np.tile(np.array([MOVE, LINE, LINE, LINE, CLOSE], np.uint8), len(top))
    height, width = solid.shape
    nothing = Path.polyline([(0, 0)], closed=True)
    return Path.join([nothing, Path(verbs, corners)]).transformed((1 / width, 0, 0, -1 / height, 0, 1))

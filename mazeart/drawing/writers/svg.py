"""A page as SVG: millimetres, presentation attributes and xlink, which editors and cutters all read."""

import re
from base64 import b64encode
from collections.abc import Iterable
from typing import Any

import svgwrite

from mazeart.drawing.paths import IDENTITY, Transform
from mazeart.drawing.scene import Bitmap, Group, Item, Page, Shape, Symbol, Use, scale_of
from mazeart.drawing.writers.encoding import SYMBOL_SCALE, encode, number, numbers
from mazeart.kernels.pathdata import svg_data

# Keeps a stroke's data under 64 KB; libxml2 refuses a huge attribute.
_LONGEST_PIECE = 2000
_NOT_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def write_svg(page: Page, title: str = "") -> bytes:
    width, height = number(page.frame.width), number(page.frame.height)
    drawing = svgwrite.Drawing(size=(f"{width}mm", f"{height}mm"), viewBox=f"0 0 {width} {height}", debug=False)
    drawing["xmlns:inkscape"] = "http://www.inkscape.org/namespaces/inkscape"
    _Writer(drawing).add(drawing, page.painted(), 1.0)
    if title:
        drawing.set_desc(title=_NOT_XML.sub(" ", title))
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{drawing.tostring()}\n'.encode()


class _Writer:
    def __init__(self, drawing: Any) -> None:
        self.drawing = drawing
        self.symbols: dict[Symbol, str] = {}
        self.clips = 0

    def add(self, parent: Any, items: Iterable[Item], scale: float) -> None:
        for item in items:
            if isinstance(item, Shape):
                self.shape(parent, item, scale)
            elif isinstance(item, Use):
                parent.add(self.drawing.use(f"#{self.symbol_id(item.symbol)}", **_transform(item.transform)))
            elif isinstance(item, Group):
                self.group(parent, item, scale * scale_of(item.transform))
            else:
                self.bitmap(parent, item)

    def shape(self, parent: Any, shape: Shape, scale: float) -> None:
        paint = {"fill": shape.fill or "none"}
        if shape.stroke:
            paint |= {
                "stroke": shape.stroke,
                "stroke-width": number(shape.width, 5),
                "stroke-linecap": shape.cap,
                "stroke-linejoin": shape.join,
            }
            if shape.dash:
                paint["stroke-dasharray"] = numbers(shape.dash, 5)
        pieces = [*map(bytes.decode, encode(shape.path, scale, svg_data, None if shape.fill else _LONGEST_PIECE))]
        if len(pieces) > 1:
            parent, paint = parent.add(self.drawing.g(**paint)), {}
        for data in pieces:
            parent.add(self.drawing.path(data, **paint))

    def group(self, parent: Any, group: Group, scale: float) -> None:
        element = parent.add(self.drawing.g(**_transform(group.transform)))
        if group.layer:
            element.update({"id": group.layer, "inkscape:groupmode": "layer", "inkscape:label": group.layer})
        if group.text:
            element["aria-label"] = _NOT_XML.sub(" ", group.text)
        if group.clip:
            self.clips += 1
            clip = self.drawing.defs.add(self.drawing.clipPath(id=f"clip{self.clips}"))
            clip.add(self.drawing.path(next(encode(group.clip, scale, svg_data)).decode()))
            element["clip-path"] = f"url(#clip{self.clips})"
        self.add(element, group.items, scale)

    def symbol_id(self, symbol: Symbol) -> str:
        if symbol not in self.symbols:
            self.symbols[symbol] = f"s{len(self.symbols)}"
            definition = self.drawing.defs.add(self.drawing.g(id=self.symbols[symbol]))
            self.add(definition, symbol.items, SYMBOL_SCALE)
        return self.symbols[symbol]

    def bitmap(self, parent: Any, bitmap: Bitmap) -> None:
        from mazeart.drawing.images import encode_jpeg, encode_png, is_photo

        box = bitmap.box
        kind, encoded = ("jpeg", encode_jpeg) if is_photo(bitmap.image) else ("png", encode_png)
        parent.add(
            self.drawing.image(
                f"data:image/{kind};base64,{b64encode(encoded(bitmap.image)).decode()}",
                insert=(number(box.left), number(box.top)),
                size=(number(box.width), number(box.height)),
                preserveAspectRatio="none",
            )
        )


def _transform(transform: Transform) -> dict[str, str]:
    return {} if transform == IDENTITY else {"transform": f"matrix({numbers(transform)})"}

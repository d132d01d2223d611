"""A page as SVG: millimetres, presentation attributes and xlink, which editors and cutters all read."""

import re
from base64 import b64encode
from collections.abc import Iterable, Mapping
from hashlib import blake2b
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import svgwrite

from mazeart.drawing.paths import IDENTITY, Transform
from mazeart.drawing.scene import Bitmap, Group, Item, Page, Shape, Symbol, Use, scale_of
from mazeart.drawing.writers.encoding import SYMBOL_SCALE, encode, number, numbers
from mazeart.kernels.pathdata import svg_data

# Keeps a stroke's data under 64 KB; libxml2 refuses a huge attribute.
_LONGEST_PIECE = 2000
_NOT_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


class _Definition(NamedTuple):
    """A symbol or a clip, as the text that goes in <defs>."""

    id: str
    """Made from the content, so that it holds in every file, even where a web page has several inline."""
    text: str
    needs: Mapping[str, str]
    """The texts of those that it uses, by id."""


# Writing XML is a third of a board's time, and the studio draws the same art after every edit.
_DEFINITIONS: WeakKeyDictionary[Symbol, _Definition] = WeakKeyDictionary()
_DATA_URLS: WeakKeyDictionary[Bitmap, str] = WeakKeyDictionary()
_ELEMENTS = svgwrite.Drawing(debug=False)


def write_svg(page: Page, title: str = "") -> bytes:
    width, height = number(page.frame.width), number(page.frame.height)
    drawing = svgwrite.Drawing(size=(f"{width}mm", f"{height}mm"), viewBox=f"0 0 {width} {height}", debug=False)
    drawing["xmlns:inkscape"] = "http://www.inkscape.org/namespaces/inkscape"
    writer = _Writer()
    writer.add(drawing, page.painted(), 1.0)
    if title:
        drawing.set_desc(title=_NOT_XML.sub(" ", title))
    # The definitions are text already.
    text = drawing.tostring().replace("<defs />", f"<defs>{''.join(writer.needs.values())}</defs>", 1)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'.encode()


def _defined(element: Any, needs: Mapping[str, str]) -> _Definition:
    """Its id depends on its text, so it goes in last."""
    tag = f"<{element.elementname}"
    rest = element.tostring().removeprefix(tag)
    name = "d" + blake2b(rest.encode(), digest_size=6).hexdigest()
    return _Definition(name, f'{tag} id="{name}"{rest}', needs)


def _symbol(symbol: Symbol) -> _Definition:
    if symbol not in _DEFINITIONS:
        writer, element = _Writer(), _ELEMENTS.g()
        writer.add(element, symbol.items, SYMBOL_SCALE)
        # Most symbols are one letter. A browser copies a symbol for each use, and a group would double that work.
        is_one_path = [each.elementname for each in element.elements] == ["path"]
        _DEFINITIONS[symbol] = _defined(element.elements[0] if is_one_path else element, writer.needs)
    return _DEFINITIONS[symbol]


def _data_url(bitmap: Bitmap) -> str:
    if bitmap not in _DATA_URLS:
        from mazeart.drawing.images import encode_jpeg, encode_png, is_photo

        kind, encoded = ("jpeg", encode_jpeg) if is_photo(bitmap.image) else ("png", encode_png)
        _DATA_URLS[bitmap] = f"data:image/{kind};base64,{b64encode(encoded(bitmap.image)).decode()}"
    return _DATA_URLS[bitmap]


class _Writer:
    """Adds items to svgwrite's elements, and gathers the definitions that they link to."""

    def __init__(self) -> None:
        self.needs: dict[str, str] = {}

    def link(self, definition: _Definition) -> str:
        if definition.id not in self.needs:
            self.needs |= {**definition.needs, definition.id: definition.text}
        return f"#{definition.id}"

    def add(self, parent: Any, items: Iterable[Item], scale: float) -> None:
        for item in items:
            if isinstance(item, Shape):
                self.shape(parent, item, scale)
            elif isinstance(item, Use):
                parent.add(_ELEMENTS.use(self.link(_symbol(item.symbol)), **_transform(item.transform)))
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
            parent, paint = parent.add(_ELEMENTS.g(**paint)), {}
        for data in pieces:
            parent.add(_ELEMENTS.path(data, **paint))

    def group(self, parent: Any, group: Group, scale: float) -> None:
        element = parent.add(_ELEMENTS.g(**_transform(group.transform)))
        if group.layer:
            element.update({"id": group.layer, "inkscape:groupmode": "layer", "inkscape:label": group.layer})
        if group.text:
            element["aria-label"] = _NOT_XML.sub(" ", group.text)
        if group.clip:
            clip = _ELEMENTS.clipPath()
            clip.add(_ELEMENTS.path(next(encode(group.clip, scale, svg_data)).decode()))
            element["clip-path"] = f"url({self.link(_defined(clip, {}))})"
        self.add(element, group.items, scale)

    def bitmap(self, parent: Any, bitmap: Bitmap) -> None:
        box = bitmap.box
        parent.add(
            _ELEMENTS.image(
                _data_url(bitmap),
                insert=(number(box.left), number(box.top)),
                size=(number(box.width), number(box.height)),
                preserveAspectRatio="none",
            )
        )


def _transform(transform: Transform) -> dict[str, str]:
    return {} if transform == IDENTITY else {"transform": f"matrix({numbers(transform)})"}

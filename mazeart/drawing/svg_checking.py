"""A user's SVG, cut down to what is safe to draw. The renderer gets our copy, and so sees only what was checked."""

import gzip
import re
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from math import inf
from urllib.parse import unquote_to_bytes
from xml.etree.ElementTree import Element, TreeBuilder, tostring
from xml.parsers import expat

from PIL import Image

from mazeart.core import limits
from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.drawing.clean_copies import clean_copy
from mazeart.drawing.images import is_svg

_SVG, _XLINK = "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xlink"
_XML = "http://www.w3.org/XML/1998/namespace"
_GZIP = b"\x1f\x8b"
_NOT_DRAWN = {"metadata", "script", "foreignObject", "color-profile", "font", "font-face", "cursor", "title", "desc"}
_EMBEDDABLE = ("PNG", "JPEG", "GIF", "WEBP")
_DECLARED = re.compile(rb"""<\?xml[^>]{0,100}encoding=["']([\w.-]+)""")
_OWN_PART = re.compile(r"""url\(\s*["']?#([^"')\s]+)""")
_ELSEWHERE = re.compile(r"""(?:url\(|@import(?!\s*url))\s*+["']?+(?!#|data:)([^"');]+)""", re.IGNORECASE)
_FONT_FACE = re.compile(r"@font-face[^}]*}?")
_CSS_COMMENT, _NOTES = re.compile(r"/\*.*?(?:\*/|$)", re.DOTALL), ("data-", "aria-")
# A filter's step costs as much to draw as many shapes, and so does a long path.
_FILTER_STEP, _PATH_LETTERS = 100, 200
# Of the drawing's size. Thickening a shape costs the square of this.
_WIDEST_SPREAD = 0.1


def clean_svg(name: str, data: bytes) -> str:
    """Without editors' notes and comments, and with clean copies of the pictures that it embeds."""
    return checked_svg(name, data, None, cleans=True)


def checked_svg(name: str, data: bytes, side: int | None, cleans: bool = False) -> str:
    with _as_input_errors(name):
        return _Checker(name, cleans).checked(data, 0, side)[0]


def svg_tree(name: str, data: bytes) -> Element:
    """Parsed within the limits, for reading its shapes. What it links to is neither checked nor opened."""
    with _as_input_errors(name):
        return _Checker(name, cleans=False).root_of(data)


@contextmanager
def _as_input_errors(name: str) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except expat.ExpatError as error:
        raise InputError("pictures.svg_broken_at", file=name, line=error.lineno) from None
    except (RecursionError, Image.DecompressionBombError):
        raise InputError("pictures.svg_too_heavy", file=name) from None
    except (OSError, EOFError, ValueError, LookupError, SyntaxError, zlib.error):
        raise InputError("pictures.svg_broken", file=name) from None


class _Checker:
    """The limits are for a file together with all that it embeds."""

    def __init__(self, name: str, cleans: bool) -> None:
        self.name, self.cleans = name, cleans
        self.bytes = self.elements = self.pixels = 0
        self.embedded: dict[Element, int] = {}

    def root_of(self, data: bytes) -> Element:
        if data.startswith(_GZIP):
            data = gzip.GzipFile(fileobj=BytesIO(data)).read(limits.SVG_BYTES.most + 1)
        self._count_bytes(len(data))
        return self._parsed(_decoded(data))

    def checked(self, data: bytes, depth: int, side: int | None = None) -> tuple[str, int]:
        """The copy, and how many elements it draws."""
        limits.SVG_EMBEDDING.check(depth, "pictures.svg_too_heavy", file=self.name)
        root = self.root_of(data)
        if root.tag != "svg":
            raise InputError("drawing.not_a_picture", file=self.name)
        self._tidy(root, depth, 0)
        parts = {each.attrib["id"]: each for each in reversed(list(root.iter())) if "id" in each.attrib}
        weight = self._weight(root, parts, {})
        root.attrib |= {"xmlns": _SVG, "xmlns:xlink": _XLINK}
        view = _numbers(root.get("viewBox", ""))
        size = max(view[2:] or _numbers(root.get("width", "")) or [inf])
        if any(_is_enormous(each, size) for each in root.iter("filter")):
            raise InputError("pictures.svg_too_heavy", file=self.name)
        if side and len(view) == 4 and 0 < min(view[2:]) <= max(view[2:]) < inf:
            # The renderer rounds a drawing's own size to whole pixels first, which would stretch a small one.
            root.set("width", str(max(round(side * view[2] / max(view[2:])), 1)))
            root.set("height", str(max(round(side * view[3] / max(view[2:])), 1)))
        return tostring(root, "unicode"), weight

    def _count_bytes(self, more: int) -> None:
        self.bytes += more
        limits.SVG_BYTES.check(self.bytes, "pictures.svg_too_big", file=self.name)

    def _parsed(self, text: str) -> Element:
        parser, tree = expat.ParserCreate(namespace_separator=" "), TreeBuilder()
        parser.buffer_text = parser.specified_attributes = True
        entities: list[str] = []

        def start(tag: str, attributes: dict[str, str]) -> None:
            self.elements += 1
            limits.SVG_ELEMENTS.check(self.elements, "pictures.svg_too_big", file=self.name)
            tree.start(_known(tag), {_known(key): value for key, value in attributes.items()})

        def entity(
            name: str, is_parameter: bool, value: str | None, _: object, source: str | None, *__: object
        ) -> None:
            if value is None:
                raise self._names(source or name)
            if is_parameter or re.search(r"&(?!amp;|lt;|gt;|quot;|apos;|#)", value):
                raise InputError("pictures.svg_too_heavy", file=self.name)
            entities.append(value)

        def instruction(target: str, content: str) -> None:
            if target == "xml-stylesheet":
                raise self._names(content)

        parser.StartElementHandler, parser.EntityDeclHandler = start, entity
        parser.EndElementHandler, parser.CharacterDataHandler = lambda tag: tree.end(_known(tag)), tree.data
        parser.ProcessingInstructionHandler = instruction
        parser.EndDoctypeDeclHandler = lambda: self._count_bytes(text.count("&") * max(map(len, entities), default=0))
        parser.Parse(text, True)
        return tree.close()

    def _tidy(self, element: Element, depth: int, nesting: int) -> None:
        limits.SVG_NESTING.check(nesting, "pictures.svg_too_heavy", file=self.name)
        element[:] = [each for each in element if " " not in each.tag and each.tag not in _NOT_DRAWN]
        element.attrib = {key: value for key, value in element.items() if " " not in key}
        if self.cleans:
            element.attrib = {key: value for key, value in element.items() if not key.startswith(_NOTES)}
            if element.tag == "style":
                element.text = _CSS_COMMENT.sub("", element.text or "")
        link = element.attrib.pop("href", "").strip()
        styles = [*element.attrib.values(), *(element.itertext() if element.tag == "style" else ())]
        # Our own fonts stand in for those that a style names.
        if found := _ELSEWHERE.search(_FONT_FACE.sub("", ";".join(styles))):
            raise self._names(found[1])
        if link and element.tag != "a":
            element.set("xlink:href", self._link(element, link, depth))
        for each in element:
            self._tidy(each, depth, nesting + 1)

    def _link(self, element: Element, link: str, depth: int) -> str:
        takes_files = element.tag in ("image", "feImage")
        # To these two, "#name" is a file unless it is a part of the drawing, which only the second can show.
        if re.fullmatch(r"#[\w.:-]+" if takes_files else "#.*", link) and element.tag != "image":
            return link
        if not takes_files or link[:5].lower() != "data:":
            raise self._names(link)
        head, _, body = link.partition(",")
        data = unquote_to_bytes(body)
        data = b64decode(data + b"==") if head.lower().endswith("base64") else data
        if is_svg(data):
            text, self.embedded[element] = self.checked(data, depth + 1)
            kind, data = "svg+xml", text.encode()
        else:
            picture = Image.open(BytesIO(data), formats=_EMBEDDABLE)
            self.pixels += picture.width * picture.height
            limits.PICTURE_PIXELS.check(self.pixels, "drawing.picture_too_big", file=self.name)
            if self.cleans:
                data = clean_copy(Asset(self.name, data), None).data
                picture = Image.open(BytesIO(data), formats=_EMBEDDABLE)
            kind = str(picture.format).lower().replace("mpo", "jpeg")
        return f"data:image/{kind};base64,{b64encode(data).decode()}"

    def _weight(self, element: Element, parts: dict[str, Element], known: dict[Element, int]) -> int:
        """How many elements it draws, with each part counted as often as it is used."""
        if element not in known:
            # The renderer skips a part that uses itself.
            known[element] = 0
            names = [element.get("xlink:href", "")[1:], *_OWN_PART.findall(";".join(element.attrib.values()))]
            within = [*element, *(parts[name] for name in names if name in parts)]
            own = 1 + self.embedded.get(element, 0) + len(element.get("d", "")) // _PATH_LETTERS
            if element.tag.startswith("fe"):
                own += _FILTER_STEP * int(min(max(float(element.get("numOctaves", 1)), 1), 1e6))
            known[element] = own + sum(self._weight(each, parts, known) for each in within)
            limits.SVG_DRAWN.check(known[element], "pictures.svg_too_heavy", file=self.name)
        return known[element]

    def _names(self, other: str) -> InputError:
        return InputError("pictures.svg_names_file", file=self.name, other=" ".join(other.split())[:80])


def _numbers(text: str) -> list[float]:
    return [float(each) for each in re.findall(r"[-+]?\d*\.?\d+(?:[eE][-+]?\d+)?", text)]


def _is_enormous(effect: Element, size: float) -> bool:
    """Whether a filter spreads far beyond what it is applied to. `size` is the drawing's, in its own units."""
    spreads = [each / size for step in effect.iter("feMorphology") for each in _numbers(step.get("radius", ""))]
    unit = size if effect.get("filterUnits") == "userSpaceOnUse" else 1
    sides = (effect.get(side, "") for side in ("width", "height"))
    times = [each / (100 if "%" in side else unit) for side in sides for each in _numbers(side)]
    return max(spreads, default=0) > _WIDEST_SPREAD or min(times, default=0) > limits.SVG_FILTER_SIZE.most


def _decoded(data: bytes) -> str:
    declared = _DECLARED.match(data)
    is_wide = data.startswith((b"\xff\xfe", b"\xfe\xff"))
    return data.decode("utf-16" if is_wide else declared[1].decode() if declared else "utf-8-sig").lstrip()


def _known(name: str) -> str:
    """Without its namespace. The names of editors' own elements and attributes keep theirs, and a space."""
    space, _, local = name.rpartition(" ")
    if space == _XML and local == "space":
        return "xml:space"
    return local if space == _SVG or (space, local) == (_XLINK, "href") else name

"""A user's PDF, rewritten to hold only what it prints."""

from collections.abc import Iterable, Iterator
from io import BytesIO
from typing import Any

import pypdf
from pypdf.generic import ContentStream, DictionaryObject, FloatObject, NameObject, NumberObject

from mazeart.books.own_pages.layers import PdfLayers, entry
from mazeart.core import limits
from mazeart.core.assets import Asset

Operation = tuple[Any, bytes]

# Links and comments would point into a file that is no longer there, and printers refuse them.
_PAGE_KEYS = {"/Type", "/Parent", "/MediaBox", "/CropBox", "/Rotate", "/UserUnit", "/Contents", "/Resources"}
_UNPRINTED_KEYS = "/OC", "/Metadata", "/PieceInfo", "/Alternates", "/PTEX.FileName", "/PTEX.InfoDict"
_PAINTS = {b"S", b"s", b"f", b"F", b"f*", b"B", b"B*", b"b", b"b*"}
_SHOWS_TEXT = {b"Tj", b"TJ", b"'", b'"'}
_STARTS_LINE = {b"BT", b"Td", b"TD", b"Tm", b"T*", b"'", b'"'}
_NAMES_A = {b"Do": "/XObject", b"gs": "/ExtGState", b"sh": "/Shading", b"scn": "/Pattern", b"SCN": "/Pattern"}
_INVISIBLE = 3
_CHANNELS = {"/DeviceRGB": 3, "/CalRGB": 3, "/DeviceCMYK": 4}


def cleaned_pdf(file: Asset) -> bytes:
    """Without hidden layers, annotations, metadata or anything unused, and with its greys in one ink."""
    reader, writer, buffer = pypdf.PdfReader(BytesIO(file.data)), pypdf.PdfWriter(), BytesIO()
    cleaner = _Cleaner(file.name, PdfLayers(reader.root_object))
    for page in reader.pages:
        for key in set(page) - _PAGE_KEYS:
            del page[key]
        content = ContentStream(None, None)
        content.set_data(*cleaner.clean(page, [page.get_contents()], None))
        page.pop("/Contents", None)
        writer.add_page(page).replace_contents(content)
    writer.write(buffer)
    return buffer.getvalue()


class _Cleaner:
    def __init__(self, name: str, layers: PdfLayers) -> None:
        self.name, self.layers = name, layers
        self.unpacked = 0
        self.done: set[int] = set()
        self.borrowing: set[int] = set()
        """The forms that set text in the font of whatever draws them."""

    def clean(self, holder: Any, contents: list[Any], inherited: Any) -> list[bytes]:
        """The holder's contents rewritten. It is left with only the resources that they use."""
        resources = entry(holder, "/Resources", inherited)
        kept = DictionaryObject()
        if spaces := entry(resources, "/ColorSpace"):
            kept[NameObject("/ColorSpace")] = spaces

        def keep(kind: str, name: Any) -> None:
            if isinstance(name, str) and (used := entry(entry(resources, kind), name)) is not None:
                kept.setdefault(NameObject(kind), DictionaryObject())[name] = resources[kind].raw_get(name)
                self._descend(used, resources)

        rewritten = []
        for content in contents:
            operations = self._printed(self._parsed(content), resources)
            for operands, operator in operations:
                if operator in _NAMES_A and operands:
                    keep(_NAMES_A[operator], operands[-1])
            fonts = self._fonts_shown(operations, resources)
            if None in fonts:
                self.borrowing.add(id(holder))
            for name in fonts:
                keep("/Font", name)
            # Some writers choose a font that they never use.
            operations = [each for each in operations if each[1] != b"Tf" or each[0][0] in fonts]
            stream = ContentStream(None, None)
            stream.operations = list(_with_plain_greys(operations, spaces))
            rewritten.append(stream.get_data())
        holder[NameObject("/Resources")] = kept
        return rewritten

    def _parsed(self, content: ContentStream | None) -> list[Operation]:
        if content is None:
            return []
        self.unpacked += len(content.get_data())
        limits.DRAWING_BYTES.check(self.unpacked, "own_pages.too_intricate", file=self.name)
        return content.operations

    def _descend(self, used: Any, resources: Any) -> None:
        """Forms, tiling patterns, soft masks and Type 3 fonts hold drawings of their own."""
        if not isinstance(used, dict) or id(used) in self.done:
            return
        self.done.add(id(used))
        for key in _UNPRINTED_KEYS:
            used.pop(key, None)
        self._descend(entry(entry(used, "/SMask"), "/G"), resources)
        streams = [each.get_object() for each in entry(used, "/CharProcs", {}).values()]
        if entry(used, "/Subtype") == "/Form" or entry(used, "/PatternType") == 1:
            streams = [used]
        if streams:
            contents = self.clean(used, [ContentStream(stream, None) for stream in streams], resources)
            for stream, content in zip(streams, contents, strict=True):
                stream.pop("/DecodeParms", None)
                if "/Filter" in stream:
                    stream[NameObject("/Filter")] = NameObject("/FlateDecode")
                stream.set_data(content)

    def _printed(self, operations: Iterable[Operation], resources: Any) -> list[Operation]:
        """Hidden content paints nothing, but its colours, clips and moves still hold for what follows."""
        kept: list[list[Operation]] = []
        shown, modes = [True], [NumberObject(0)]
        unseen: list[tuple[list[Operation], list[Operation]]] = []
        for operands, operator in operations:
            kept.append(now := [])
            if operator in (b"q", b"Q", b"Tr"):
                modes = [*modes, modes[-1]] if operator == b"q" else modes[:-1] + operands[:1] or [NumberObject(0)]
            if operator in _STARTS_LINE:
                unseen = []
            if operator in (b"BMC", b"BDC"):
                layer = operands[-1] if operands[0] == "/OC" else None
                layer = entry(entry(resources, "/Properties"), layer) if isinstance(layer, str) else layer
                shown.append(shown[-1] and self.layers.prints(layer))
            elif operator == b"EMC":
                shown = shown[:-1] or [True]
            elif operator in _SHOWS_TEXT and (not shown[-1] or modes[-1] == _INVISIBLE):
                now += [(operands[:1], b"Tw"), (operands[1:2], b"Tc")] if operator == b'"' else []
                now += [([], b"T*")] if operator in _STARTS_LINE else []
                words = operands[-1:], b"TJ" if operator == b"TJ" else b"Tj"
                unseen.append((now, [([NumberObject(_INVISIBLE)], b"Tr"), words, (modes[-1:], b"Tr")]))
            elif operator in _SHOWS_TEXT:
                # Hidden words earlier in the same line must still take up their room.
                while unseen:
                    place, spacer = unseen.pop()
                    place += spacer
                now.append((operands, operator))
            elif operator in _PAINTS and not shown[-1]:
                now.append(([], b"n"))
            elif operator in (b"Do", b"sh", b"INLINE IMAGE"):
                art = entry(entry(resources, "/XObject"), operands[0]) if operator == b"Do" else None
                now += [(operands, operator)] if shown[-1] and self.layers.prints(entry(art, "/OC")) else []
            elif operator not in (b"MP", b"DP"):
                now.append((operands, operator))
        return [operation for group in kept for operation in group]

    def _fonts_shown(self, operations: Iterable[Operation], resources: Any) -> list[str | None]:
        """None stands for the font of whatever draws these operations."""
        fonts: list[str | None] = [None]
        shown: dict[str | None, None] = {}
        for operands, operator in operations:
            if operator in (b"q", b"Q", b"Tf"):
                fonts = [*fonts, fonts[-1]] if operator == b"q" else fonts[:-1] + operands[:1] or [None]
            drawn = entry(entry(resources, "/XObject"), operands[0]) if operator == b"Do" else None
            if operator in _SHOWS_TEXT or id(drawn) in self.borrowing:
                shown[fonts[-1]] = None
        return list(shown)


def _with_plain_greys(operations: Iterable[Operation], named: Any) -> Iterator[Operation]:
    """Word processors write black as RGB and layout programs as CMYK; the book's own black is DeviceGray.

    Capital operators are for strokes. Setting a grey also sets a colour space, so `sc` names its own again.
    """
    saved: list[dict[bool, tuple[Operation, int]]] = [{}]
    for operands, operator in operations:
        spaces, strokes, verb = saved[-1], operator.isupper(), operator.lower()
        if verb == b"q":
            saved = saved[:-1] or [{}] if strokes else [*saved, dict(spaces)]
        elif verb in (b"cs", b"rg", b"g", b"k"):
            spaces[strokes] = (operands, operator), _channels(operands[0], named) if verb == b"cs" else len(operands)
        if verb in (b"rg", b"k", b"sc", b"scn") and strokes in spaces:
            setting, channels = spaces[strokes]
            if channels == len(operands) == 3 and len(set(map(float, operands))) == 1:
                yield operands[:1], b"G" if strokes else b"g"
                continue
            if channels == len(operands) == 4 and not any(map(float, operands[:3])):
                yield [FloatObject(round(1 - float(operands[3]), 4))], b"G" if strokes else b"g"
                continue
            if verb in (b"sc", b"scn"):
                yield setting
        yield operands, operator


def _channels(name: str, named: Any) -> int:
    """3 for an RGB colour space and 4 for a CMYK one."""
    space = entry(named, name, name)
    if isinstance(space, list) and space[0] == "/ICCBased":
        return int(entry(space[1].get_object(), "/N", 0))
    return _CHANNELS.get(space[0] if isinstance(space, list) else space, 0)

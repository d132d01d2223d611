"""Drawn pages as a PDF file, with the same bytes every time.

This uses reportlab's document layer. Its canvas names Helvetica on every page, which book printers reject.
"""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import Any

from reportlab.pdfbase import pdfdoc

from mazeart.core.units import POINT, Box
from mazeart.drawing.scene import Frame, Page
from mazeart.drawing.writers.encoding import numbers
from mazeart.drawing.writers.inks import SCREEN, Inks
from mazeart.drawing.writers.pdf_content import DrawnPage, Stream, draw_page
from mazeart.drawing.writers.pdf_navigation import Navigation, add_bookmarks, destination


def write_pdf(pages: Iterable[Page], title: str = "", inks: Inks = SCREEN, compress: bool = True) -> bytes:
    return bind_pdf((draw_page(page, inks, compress) for page in pages), title)


def bind_pdf(
    pages: Iterable[DrawnPage],
    title: str,
    trim_boxes: bool = False,
    actual_size: bool = True,
    navigation: Navigation | None = None,
) -> bytes:
    """`trim_boxes` states the trim even where it is the whole page. `actual_size` asks viewers not to scale a print."""
    document = pdfdoc.PDFDocument(invariant=1, pdfVersion=(1, 6) if actual_size else (1, 4))
    identity = blake2b(ascii((title, actual_size)).encode(), digest_size=16)
    stored: dict[str, Any] = {}

    def resources(stream: Stream) -> Any:
        drawn = {each.name: shared(each) for each in stream.draws}
        return pdfdoc.PDFDictionary({"XObject": pdfdoc.PDFDictionary(drawn)} if drawn else {})

    def store(stream: Stream) -> Any:
        entries: dict[str, Any] = {**stream.entries, "Filter": stream.entries.get("Filter", "/FlateDecode")}
        if "BBox" in entries:
            entries["Resources"] = resources(stream)
        if stream.mask:
            entries["SMask"] = shared(stream.mask)
        return document.Reference(pdfdoc.PDFStream(pdfdoc.PDFDictionary(entries), stream.deflated, filters=[]))

    def shared(stream: Stream) -> Any:
        if stream.name not in stored:
            stored[stream.name] = store(stream)
        return stored[stream.name]

    leaves, frames = [], []
    for page in pages:
        boxes = _boxes(page.frame, trim_boxes)
        identity.update(f"{boxes}{page.content.name}".encode())
        entries = {"Type": "/Page", "Parent": document.Reference(document.Pages), **boxes}
        entries |= {"Resources": resources(page.content), "Contents": store(page.content)}
        leaves.append(pdfdoc.PDFDictionary(entries))
        frames.append(page.frame)
        document.Pages.addPage(document.Reference(leaves[-1]))
    document.info = pdfdoc.PDFDictionary({"Title": pdfdoc.PDFString(title)} if title else {})
    document.Catalog.Outlines = None
    if navigation:
        identity.update(ascii(navigation).encode())
        _add_navigation(document, navigation, leaves, frames)
    if actual_size:
        document.Catalog.ViewerPreferences = pdfdoc.PDFDictionary({"PrintScaling": "/None"})
    # Left to reportlab, every repeatable file would have the same one.
    document._ID = _identifier(identity.hexdigest())
    document.Reference(document.Catalog)
    document.Reference(document.info)
    return bytes(document.format())


def _add_navigation(document: Any, navigation: Navigation, leaves: Sequence[Any], frames: Sequence[Frame]) -> None:
    outline = pdfdoc.PDFDictionary({"Type": "/Outlines", "Count": len(navigation.bookmarks)})
    add_bookmarks(document, outline, navigation.bookmarks, leaves)
    document.Catalog.Outlines = outline
    for link in navigation.links:
        entries = {"Type": "/Annot", "Subtype": "/Link", "Border": "[0 0 0]"}
        entries |= {"Rect": _in_points(link.box, frames[link.page - 1])}
        entries |= {"Dest": destination(document, leaves[link.to - 1])}
        links = leaves[link.page - 1].dict.setdefault("Annots", pdfdoc.PDFArray([]))
        links.sequence.append(document.Reference(pdfdoc.PDFDictionary(entries)))


def reidentified(pdf: bytes, added: bytes) -> bytes:
    """One of our PDFs, with an /ID that also depends on what is about to be added to it."""
    identifier = _identifier(blake2b(pdf + added, digest_size=16).hexdigest())
    start = pdf.rindex(b"/ID [") + len(b"/ID ")
    return pdf[:start] + identifier + pdf[start + len(identifier) :]


def _identifier(digest: str) -> bytes:
    return f"[<{digest}><{digest}>]".encode()


def _in_points(box: Box, frame: Frame) -> str:
    sides = box.left, frame.height - box.bottom, box.right, frame.height - box.top
    return f"[{numbers([side / POINT for side in sides], 4)}]"


def _boxes(frame: Frame, trim_boxes: bool) -> dict[str, str]:
    media = Box(0, 0, frame.width, frame.height)
    boxes = {"MediaBox": media}
    if frame.trim != media or trim_boxes:
        boxes |= {"TrimBox": frame.trim, "BleedBox": frame.bleed}
    return {name: _in_points(box, frame) for name, box in boxes.items()}

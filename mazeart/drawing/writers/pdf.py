"""Drawn pages as a PDF file, with the same bytes every time.

This uses reportlab's document layer. Its canvas names Helvetica on every page, which book printers reject.
"""

from collections.abc import Iterable
from hashlib import blake2b
from typing import Any

from reportlab.pdfbase import pdfdoc

from mazeart.core.units import POINT, Box
from mazeart.drawing.scene import Frame, Page
from mazeart.drawing.writers.encoding import numbers
from mazeart.drawing.writers.inks import SCREEN, Inks
from mazeart.drawing.writers.pdf_content import DrawnPage, Stream, draw_page


def write_pdf(pages: Iterable[Page], title: str = "", inks: Inks = SCREEN, compress: bool = True) -> bytes:
    return bind_pdf((draw_page(page, inks, compress) for page in pages), title)


def bind_pdf(pages: Iterable[DrawnPage], title: str, trim_boxes: bool = False, actual_size: bool = True) -> bytes:
    """`trim_boxes` states the trim even where it is the whole page. `actual_size` asks viewers not to scale a print."""
    document = pdfdoc.PDFDocument(invariant=1, pdfVersion=(1, 6) if actual_size else (1, 4))
    identity = blake2b(ascii((title, actual_size)).encode(), digest_size=16)
    stored: dict[str, Any] = {}

    def resources(stream: Stream) -> Any:
        drawn = {each.name: shared(each) for each in stream.draws}
        return pdfdoc.PDFDictionary({"XObject": pdfdoc.PDFDictionary(drawn)} if drawn else {})

    def store(stream: Stream) -> Any:
        entries: dict[str, Any] = {**stream.entries, "Filter": "/FlateDecode"}
        if "BBox" in entries:
            entries["Resources"] = resources(stream)
        if stream.mask:
            entries["SMask"] = shared(stream.mask)
        return document.Reference(pdfdoc.PDFStream(pdfdoc.PDFDictionary(entries), stream.deflated, filters=[]))

    def shared(stream: Stream) -> Any:
        if stream.name not in stored:
            stored[stream.name] = store(stream)
        return stored[stream.name]

    for page in pages:
        boxes = _boxes(page.frame, trim_boxes)
        identity.update(f"{boxes}{page.content.name}".encode())
        entries = {"Type": "/Page", "Parent": document.Reference(document.Pages), **boxes}
        entries |= {"Resources": resources(page.content), "Contents": store(page.content)}
        document.Pages.addPage(document.Reference(pdfdoc.PDFDictionary(entries)))
    document.info = pdfdoc.PDFDictionary({"Title": pdfdoc.PDFString(title)} if title else {})
    document.Catalog.Outlines = None
    if actual_size:
        document.Catalog.ViewerPreferences = pdfdoc.PDFDictionary({"PrintScaling": "/None"})
    # Left to reportlab, every repeatable file would have the same one.
    document._ID = _identifier(identity.hexdigest())
    document.Reference(document.Catalog)
    document.Reference(document.info)
    return bytes(document.format())


def reidentified(pdf: bytes, added: bytes) -> bytes:
    """One of our PDFs, with an /ID that also depends on what is about to be added to it."""
    identifier = _identifier(blake2b(pdf + added, digest_size=16).hexdigest())
    start = pdf.rindex(b"/ID [") + len(b"/ID ")
    return pdf[:start] + identifier + pdf[start + len(identifier) :]


def _identifier(digest: str) -> bytes:
    return f"[<{digest}><{digest}>]".encode()


def _boxes(frame: Frame, trim_boxes: bool) -> dict[str, str]:
    def in_points(box: Box) -> str:
        sides = box.left, frame.height - box.bottom, box.right, frame.height - box.top
        return f"[{numbers([side / POINT for side in sides], 4)}]"

    media = Box(0, 0, frame.width, frame.height)
    boxes = {"MediaBox": media}
    if frame.trim != media or trim_boxes:
        boxes |= {"TrimBox": frame.trim, "BleedBox": frame.bleed}
    return {name: in_points(box) for name, box in boxes.items()}

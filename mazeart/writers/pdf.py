"""Drawn pages as a PDF file, with the same bytes every time.

This uses reportlab's document layer. Its canvas names Helvetica on every page, which book printers reject.
"""

from collections.abc import Iterable
from typing import Any

from reportlab.pdfbase import pdfdoc

from mazeart.scene import Frame, Page
from mazeart.units import POINT, Box
from mazeart.writers.encoding import numbers
from mazeart.writers.inks import SCREEN, Inks
from mazeart.writers.pdf_content import DrawnPage, Stream, draw_page


def write_pdf(pages: Iterable[Page], title: str = "", inks: Inks = SCREEN, compress: bool = True) -> bytes:
    return bind_pdf((draw_page(page, inks, compress) for page in pages), title, inks)


def bind_pdf(pages: Iterable[DrawnPage], title: str, inks: Inks) -> bytes:
    document = pdfdoc.PDFDocument(invariant=1, pdfVersion=(1, 4))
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
        entries = {"Type": "/Page", "Parent": document.Reference(document.Pages), **_boxes(page.frame, inks)}
        entries |= {"Resources": resources(page.content), "Contents": store(page.content)}
        document.Pages.addPage(document.Reference(pdfdoc.PDFDictionary(entries)))
    document.info = pdfdoc.PDFDictionary({"Title": pdfdoc.PDFString(title)} if title else {})
    document.Catalog.Outlines = None
    document.Reference(document.Catalog)
    document.Reference(document.info)
    return bytes(document.format())


def _boxes(frame: Frame, inks: Inks) -> dict[str, str]:
    def in_points(box: Box) -> str:
        sides = box.left, frame.height - box.bottom, box.right, frame.height - box.top
        return f"[{numbers([side / POINT for side in sides], 4)}]"

    media = Box(0, 0, frame.width, frame.height)
    boxes = {"MediaBox": media}
    if frame.trim != media or inks.press_black:
        boxes |= {"TrimBox": frame.trim, "BleedBox": frame.bleed}
    return {name: in_points(box) for name, box in boxes.items()}

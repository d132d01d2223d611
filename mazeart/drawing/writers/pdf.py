"""Drawn pages as a PDF file, with the same bytes every time."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from hashlib import blake2b
from io import BytesIO

import pydyf

from mazeart.core.units import POINT, Box
from mazeart.drawing.scene import Frame, Page
from mazeart.drawing.writers.encoding import numbers
from mazeart.drawing.writers.inks import Inks
from mazeart.drawing.writers.pdf_content import DrawnPage, Stream, draw_page
from mazeart.drawing.writers.pdf_navigation import Navigation, add_bookmarks, added, destination, text


def write_pdf(pages: Iterable[Page], compress: bool = True) -> bytes:
    """With no title, and in a screen's colours."""
    return bind_pdf((draw_page(page, Inks(), compress) for page in pages), "")


def bind_pdf(
    pages: Iterable[DrawnPage],
    title: str,
    trim_boxes: bool = False,
    actual_size: bool = True,
    navigation: Navigation | None = None,
) -> bytes:
    """`trim_boxes` states the trim even where it is the whole page. `actual_size` asks viewers not to scale a print."""
    document = pydyf.PDF()
    stored: dict[str, bytes] = {}

    def resources(stream: Stream) -> bytes:
        drawn = b"".join([b"/%s %s" % (each.name.encode(), shared(each)) for each in stream.draws])
        return b"<</XObject <<%s>>>>" % drawn if drawn else b"<<>>"

    def store(stream: Stream) -> bytes:
        entries: dict[str, object] = {"Filter": "/FlateDecode", **stream.entries}
        if "BBox" in entries:
            entries["Resources"] = resources(stream)
        if stream.mask:
            entries["SMask"] = shared(stream.mask)
        return added(document, pydyf.Stream([stream.deflated], entries))

    def shared(stream: Stream) -> bytes:
        if stream.name not in stored:
            stored[stream.name] = store(stream)
        return stored[stream.name]

    leaves, frames = [], []
    for page in pages:
        entries = {"Type": "/Page", "Parent": document.pages.reference, **_boxes(page.frame, trim_boxes)}
        entries |= {"Resources": resources(page.content), "Contents": store(page.content)}
        leaves.append(pydyf.Dictionary(entries))
        frames.append(page.frame)
        document.add_page(leaves[-1])
    if title:
        document.info["Title"] = text(title)
    if navigation:
        _add_navigation(document, navigation, leaves, frames)
    if actual_size:
        document.catalog["ViewerPreferences"] = pydyf.Dictionary({"PrintScaling": "/None"})
    file = BytesIO()
    # The identifier is made from the content.
    document.write(file, b"1.6" if actual_size else b"1.4", identifier=True)
    return file.getvalue()


def _add_navigation(
    document: pydyf.PDF, navigation: Navigation, leaves: Sequence[pydyf.Dictionary], frames: Sequence[Frame]
) -> None:
    outline = pydyf.Dictionary({"Type": "/Outlines", "Count": len(navigation.bookmarks)})
    document.catalog["Outlines"] = added(document, outline)
    add_bookmarks(document, outline, navigation.bookmarks, leaves)
    for link in navigation.links:
        entries = {"Type": "/Annot", "Subtype": "/Link", "Border": "[0 0 0]"}
        entries |= {"Rect": _in_points(link.box, frames[link.page - 1]), "Dest": destination(leaves[link.to - 1])}
        leaves[link.page - 1].setdefault("Annots", pydyf.Array()).append(added(document, pydyf.Dictionary(entries)))


def reidentified(pdf: bytes, more: bytes) -> bytes:
    """One of our PDFs, with an /ID that also depends on what is about to be added to it."""
    identifier = "[({0}) ({0})]".format(blake2b(pdf + more, digest_size=16).hexdigest()).encode()
    start = pdf.rindex(b"/ID [") + len(b"/ID ")
    return pdf[:start] + identifier + pdf[start + len(identifier) :]


@lru_cache(maxsize=16)
def _in_points(box: Box, frame: Frame) -> str:
    sides = box.left, frame.height - box.bottom, box.right, frame.height - box.top
    return f"[{numbers([side / POINT for side in sides], 4)}]"


def _boxes(frame: Frame, trim_boxes: bool) -> dict[str, str]:
    media = Box(0, 0, frame.width, frame.height)
    boxes = {"MediaBox": media}
    if frame.trim != media or trim_boxes:
        boxes |= {"TrimBox": frame.trim, "BleedBox": frame.bleed}
    return {name: _in_points(box, frame) for name, box in boxes.items()}

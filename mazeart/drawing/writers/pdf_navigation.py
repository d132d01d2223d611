"""A PDF's bookmarks and links. Pages count from 1."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from reportlab.pdfbase import pdfdoc

from mazeart.core.units import Box


class Bookmark(NamedTuple):
    title: str
    page: int
    within: Sequence["Bookmark"] = ()


class Link(NamedTuple):
    page: int
    box: Box
    to: int


class Navigation(NamedTuple):
    bookmarks: Sequence[Bookmark] = ()
    links: Sequence[Link] = ()


def add_bookmarks(document: Any, parent: Any, bookmarks: Sequence[Bookmark], pages: Sequence[Any]) -> None:
    """Under a dictionary of the outline. Those that hold others start closed."""
    items = [
        pdfdoc.PDFDictionary(
            {
                "Title": f"<feff{each.title.encode('utf-16-be', 'replace').hex()}>",
                "Parent": document.Reference(parent),
                "Dest": destination(document, pages[each.page - 1]),
            }
        )
        for each in bookmarks
    ]
    for place, (item, bookmark) in enumerate(zip(items, bookmarks, strict=True)):
        for key, neighbour in (("Prev", place - 1), ("Next", place + 1)):
            if 0 <= neighbour < len(items):
                item[key] = document.Reference(items[neighbour])
        if bookmark.within:
            add_bookmarks(document, item, bookmark.within, pages)
            item["Count"] = -len(bookmark.within)
    parent["First"], parent["Last"] = document.Reference(items[0]), document.Reference(items[-1])


def destination(document: Any, page: Any) -> Any:
    return pdfdoc.PDFArray([document.Reference(page), "/Fit"])

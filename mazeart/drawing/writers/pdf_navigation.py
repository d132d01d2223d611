"""A PDF's bookmarks and links. Pages count from 1."""

from collections.abc import Sequence
from typing import NamedTuple

import pydyf

from mazeart.core.units import Box


class Bookmark(NamedTuple):
    title: str
    page: int
    within: Sequence["Bookmark"] = ()


class PageLink(NamedTuple):
    page: int
    box: Box
    to: int


class Navigation(NamedTuple):
    bookmarks: Sequence[Bookmark] = ()
    links: Sequence[PageLink] = ()


def add_bookmarks(
    document: pydyf.PDF, parent: pydyf.Dictionary, bookmarks: Sequence[Bookmark], pages: Sequence[pydyf.Dictionary]
) -> None:
    """Under a dictionary of the outline. Those that hold others start closed."""
    items = [
        pydyf.Dictionary(
            {"Title": text(each.title), "Parent": parent.reference, "Dest": destination(pages[each.page - 1])}
        )
        for each in bookmarks
    ]
    references = [added(document, item) for item in items]
    for place, (item, bookmark) in enumerate(zip(items, bookmarks, strict=True)):
        for key, neighbour in (("Prev", place - 1), ("Next", place + 1)):
            if 0 <= neighbour < len(items):
                item[key] = references[neighbour]
        if bookmark.within:
            add_bookmarks(document, item, bookmark.within, pages)
            item["Count"] = -len(bookmark.within)
    parent["First"], parent["Last"] = references[0], references[-1]


def added(document: pydyf.PDF, part: pydyf.Object) -> bytes:
    """Gives the reference to it."""
    document.add_object(part)
    return bytes(part.reference)


def text(words: str) -> str:
    return f"<feff{words.encode('utf-16-be', 'replace').hex()}>"


def destination(page: pydyf.Dictionary) -> str:
    return f"[{page.reference.decode()} /Fit]"

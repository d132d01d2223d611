"""Bookmarks, and links between a puzzle and its answer, for a book that is read on a screen."""

from collections.abc import Iterator, Sequence

from mazeart.books.draw.grid import FOOTER_SIDES
from mazeart.books.draw.model import BookStyle, PlacedPuzzle, on_one_line
from mazeart.books.interior import Interior
from mazeart.books.pagination import EXTRAS, Leaf
from mazeart.drawing.writers.pdf_navigation import Bookmark, Navigation, PageLink
from mazeart.words import Phrase


def navigation(interior: Interior, entries: Sequence[PlacedPuzzle], book: BookStyle) -> Navigation:
    dividers = [leaf.number for leaf in interior.leaves if leaf.role == "divider"]
    links = [link for leaf in interior.leaves for link in _links(interior, leaf, entries, dividers)]
    return Navigation(_bookmarks(interior.leaves, entries, book.title, book.lang), links)


def _bookmarks(leaves: Sequence[Leaf], entries: Sequence[PlacedPuzzle], title: str, lang: str) -> list[Bookmark]:
    def label(each: PlacedPuzzle) -> str:
        own = "  ".join(filter(None, (each.name, "" if each.title == title else each.title)))
        return on_one_line(f"{each.number}. {own}" if own else Phrase("book.puzzle", number=each.number).worded(lang))

    marks: list[Bookmark] = []
    puzzles = marks
    for leaf in leaves:
        if leaf.role == "divider":
            puzzles = []
            marks.append(Bookmark(on_one_line(entries[leaf.holds[0]].chapter), leaf.number, puzzles))
        elif leaf.role == "puzzles":
            puzzles += [Bookmark(label(entries[place]), leaf.number) for place in leaf.holds]
        elif leaf.role in EXTRAS or (leaf.role == "contents" and not leaf.holds[0]):
            marks.append(Bookmark(Phrase(f"book.heading_{leaf.role}").worded(lang), leaf.number))
    if answers := [Bookmark(label(each), each.answer_page) for each in entries if each.answer_page]:
        marks.append(Bookmark(Phrase("book.answers").worded(lang), answers[0].page, answers))
    return sorted(marks, key=lambda each: each.page)


def _links(
    interior: Interior, leaf: Leaf, entries: Sequence[PlacedPuzzle], dividers: Sequence[int]
) -> Iterator[PageLink]:
    if leaf.role == "contents":
        from mazeart.books.extras.layout import contents_rows

        rows = contents_rows(interior.frame(leaf).safe, len(leaf.holds))
        yield from (
            PageLink(leaf.number, row, dividers[chapter]) for row, chapter in zip(rows, leaf.holds, strict=True)
        )
    if leaf.role not in ("puzzles", "answers") or not entries[0].answer_page:
        return
    grid, own = interior.grid(leaf), entries[leaf.holds.start : leaf.holds.stop]
    for each, slot in zip(own, grid.slots, strict=False):
        if leaf.role == "answers":
            yield PageLink(leaf.number, slot.caption._replace(bottom=slot.maze.bottom), each.page)
        else:
            # Not the maze itself, which a pen on a tablet must be able to touch.
            yield PageLink(leaf.number, slot.caption, each.answer_page or 0)
    if leaf.role == "puzzles" and not interior.name_line:
        pointer = grid.footer._replace(left=grid.footer.right - FOOTER_SIDES * grid.footer.width)
        yield PageLink(leaf.number, pointer, own[0].answer_page or 0)

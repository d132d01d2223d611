"""Title, copyright, owner, contents, dividers, the certificate, and the backs of single-sided pages."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from mazeart.books.draw.grid import part_of
from mazeart.books.draw.model import BookStyle, PlacedPuzzle
from mazeart.books.extras.layout import contents_rows, page_scale
from mazeart.books.extras.model import ExtraWords, PageDress
from mazeart.books.extras.writing import paragraphs, written
from mazeart.books.pagination import Leaf
from mazeart.core.units import Box
from mazeart.drawing.paths import Path, placed
from mazeart.drawing.scene import Frame, Group, Item, Page, Shape, Use
from mazeart.drawing.text.fonts import REGULAR
from mazeart.words import Phrase


def draw_extra(leaf: Leaf, frame: Frame, words: ExtraWords, puzzles: Sequence[PlacedPuzzle], book: BookStyle) -> Page:
    """`puzzles` lend it their scene or their maze."""
    dress: PageDress
    if puzzles[0].illustration and puzzles[0].illustration.land:
        from mazeart.books.extras.story_dress import StoryDress

        dress = StoryDress(frame, puzzles, book, leaf.number)
    else:
        from mazeart.books.extras.plain_dress import PlainDress

        dress = PlainDress(frame, puzzles, book, leaf.number)
    page = _ExtraPage(leaf, frame.safe, words, dress, book)
    draw, horizon = _PAGES[leaf.role]
    items = draw(page)
    colour, under = dress.background(horizon, items) if horizon else (None, [])
    return Page(frame, [*under, Group(items, layer="words")], colour)


@dataclass(frozen=True)
class _ExtraPage:
    leaf: Leaf
    safe: Box
    words: ExtraWords
    dress: PageDress
    book: BookStyle

    @property
    def scale(self) -> float:
        return page_scale(self.safe)

    def part(self, top: float, bottom: float, sides: float = 0.07) -> Box:
        return part_of(self.safe, top, bottom, sides)

    def say(self, code: str, **values: object) -> str:
        return Phrase(code, **values).worded(self.book.lang)

    def title(self) -> list[Item]:
        dress, words = self.dress, self.words
        return [
            *dress.heading(words.title or self.say("book.title"), self.part(0.06, 0.34)),
            *dress.note(words.subtitle, self.part(0.335, 0.405, 0.12), 7.5 * self.scale),
            *dress.picture(self.part(0.45, 0.87)),
            *dress.note(words.author, self.part(0.9, 0.955, 0.12), 7 * self.scale),
        ]

    def copyright(self) -> list[Item]:
        words = self.words
        owner = " ".join(filter(None, (f"© {words.year}", words.author)))
        texts = words.title, words.subtitle, owner, self.say("book.rights"), words.notice
        return paragraphs(texts, self.part(0.4, 0.94, 0.14), 3.6 * self.scale, self.book.typeface)

    def owner(self) -> list[Item]:
        card = self.part(0.31, 0.46, 0.1)
        return [
            *self.dress.heading(self.say("book.heading_owner"), self.part(0.08, 0.28, 0.1)),
            *self.dress.card(card),
            *self._blank(part_of(card, 0, 0.74, 0.07)),
            *self.dress.picture(self.part(0.55, 0.93)),
        ]

    def contents(self) -> list[Item]:
        dress, book = self.dress, self.book
        rows = contents_rows(self.safe, len(self.leaf.holds))
        size = min(0.5 * rows[0].height, 6.5 * self.scale)
        items = dress.heading(self.say("book.heading_contents"), self.part(0.055, 0.155, 0.2))
        items += dress.card(rows[0]._replace(bottom=rows[-1].bottom).inset(-8 * self.scale, -6 * self.scale))
        for row, chapter in zip(rows, self.leaf.holds, strict=True):
            name, page = self.words.chapters[chapter]
            named = row._replace(left=row.left + 2.2 * size, right=row.right - 3 * size)
            line, end = written(name, named, size, dress.ink, dress.face, "start")
            start, stop, y = end + 0.6 * size, named.right + 0.6 * size, row.centre[1] + 0.3 * size
            dots = [[(x, y), (x + 0.01, y)] for x in np.arange(stop, start, -0.5 * size)]
            items += [
                book.write(str(chapter + 1), row._replace(right=row.left + 1.4 * size), size, dress.accent, "end"),
                *line,
                *([Shape(Path.segments(dots), None, dress.ink, 0.09 * size)] if dots else []),
                book.write(str(page), row, size, dress.ink, "end", REGULAR),
            ]
        return [*items, *dress.picture(self.part(0.79, 0.95, 0.15))]

    def divider(self) -> list[Item]:
        number = [page for _, page in self.words.chapters].index(self.leaf.number)
        return [
            *self.dress.note(self.say("book.chapter", number=number + 1), self.part(0.12, 0.175), 9 * self.scale),
            *self.dress.heading(self.words.chapters[number][0], self.part(0.18, 0.36)),
            *self.dress.picture(self.part(0.47, 0.9, 0.1)),
        ]

    def certificate(self) -> list[Item]:
        dress, words, card = self.dress, self.words, self.part(0.235, 0.66, 0.09)

        def line(text: str, top: float, bottom: float) -> list[Item]:
            return written(text, part_of(card, top, bottom, 0.07), 6.4 * self.scale, dress.ink, dress.face)[0]

        deed = self.say("book.solved_in" if words.title else "book.solved", count=words.puzzles, title=words.title)
        signing = part_of(card, 0.7, 0.85, 0.07)
        side = 0.34 * signing.width
        return [
            *dress.heading(self.say("book.champion"), self.part(0.055, 0.205, 0.1)),
            *dress.card(card),
            *line(self.say("book.awarded"), 0.06, 0.19),
            *self._blank(part_of(card, 0.2, 0.38, 0.12)),
            *line(deed, 0.42, 0.63),
            *self._blank(signing._replace(right=signing.left + side), self.say("maze.date")),
            *self._blank(signing._replace(left=signing.right - side), self.say("book.signed")),
            *self._rosette(card.centre[0], card.top + 0.8 * card.height, 0.125 * card.height),
            *dress.picture(self.part(0.7, 0.95, 0.12)),
        ]

    def reverse(self) -> list[Item]:
        """A printer of books may take many blank pages for a fault, so these have a faint pattern."""
        motifs = self.dress.motifs()
        step = (42 if motifs else 7) * self.scale
        room = self.safe.inset(14 * self.scale)
        columns, rows = (max(1, int(side / step)) for side in (room.width, room.height))
        xs, ys = np.linspace(room.left, room.right, columns + 1), np.linspace(room.top, room.bottom, rows + 1)
        if not motifs:
            return [Shape(Path.segments([[(x, y), (x + 0.01, y)] for x in xs for y in ys]), None, self.book.faint, 0.5)]
        return [
            Use(motifs[(column + 2 * row) % len(motifs)], placed(x, y, 17 * self.scale, 0.2 * (-1) ** (row + column)))
            for row, y in enumerate(ys)
            for column, x in enumerate((xs[:-1] + xs[1:]) / 2 if row % 2 else xs)
        ]

    def _blank(self, box: Box, label: str = "") -> list[Item]:
        """A line to write on, along the bottom of the box."""
        under = box._replace(top=box.bottom + self.scale, bottom=box.bottom + 8 * self.scale)
        line = Shape(Path.polyline([(box.left, box.bottom), (box.right, box.bottom)]), None, self.dress.ink, 0.45)
        return [line, *written(label, under, 4.2 * self.scale, self.dress.ink, self.dress.face)[0]]

    def _rosette(self, x: float, y: float, radius: float) -> list[Item]:
        ink, accent, pen = self.dress.ink, self.dress.accent, 0.045
        tail = Path.polyline([(0.05, 0.5), (0.62, 0.3), (0.95, 1.32), (0.58, 1.2), (0.38, 1.52)], closed=True)
        turns = np.linspace(0, 2 * np.pi, 32, endpoint=False)
        frill = np.stack([np.cos(turns), np.sin(turns)], axis=1) * np.tile([1, 0.86], 16)[:, None]
        parts = [
            (tail, accent),
            (tail.transformed((-1, 0, 0, 1, 0, 0)), accent),
            (Path.polyline(frill, closed=True), "#ffd447"),
            (Path.ellipse(0, 0, 0.68, 0.68), "#fff6dc"),
            (Path.star(0, -0.02, 0.52, waist=0.48).transformed((1, 0, 0, -1, 0, 0)), accent),
        ]
        return [Group([Shape(path, fill, ink, pen) for path, fill in parts], placed(x, y - 0.2 * radius, radius))]


# With the share of the page that lies above the ground; 0 for a bare page.
_PAGES: dict[str, tuple[Callable[[_ExtraPage], list[Item]], float]] = {
    "title": (_ExtraPage.title, 0.585),
    "copyright": (_ExtraPage.copyright, 0),
    "owner": (_ExtraPage.owner, 0.64),
    "contents": (_ExtraPage.contents, 0.8),
    "divider": (_ExtraPage.divider, 0.6),
    "certificate": (_ExtraPage.certificate, 0.8),
    "reverse": (_ExtraPage.reverse, 0),
}

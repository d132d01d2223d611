"""A book's cover: its page, its file and its notes."""

from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from mazeart.books.covers.plain import CoverWords, draw_cover, draw_story_cover
from mazeart.books.draw.words import WORDS
from mazeart.core.units import INCH
from mazeart.drawing.printing.cover import spine_width, wrap_for
from mazeart.drawing.printing.interiors import INTERIORS
from mazeart.drawing.printing.rules import mended
from mazeart.drawing.scene import Group, Page
from mazeart.product.printed import bound, pdf_page
from mazeart.words import Phrase

if TYPE_CHECKING:
    from mazeart.books.product import BookProduct

_SAMPLES = 4


class Cover:
    def __init__(self, book: "BookProduct") -> None:
        self._book, self._recipe = book, book.recipe
        self._thickness = INTERIORS[book.ink][book.recipe.stock].thickness

    @cached_property
    def page(self) -> Page:
        return mended(self._drawn(), self._recipe.press)

    def _drawn(self) -> Page:
        book = self._book
        recipe, entries, words = book.recipe, book.entries, WORDS[book.style.lang]
        facts = [words["count"].format(count=len(entries)) if len(entries) > 1 else words["one"]]
        if ages := recipe.age:
            facts.append(words["age" if ages.first == ages.last else "ages"].format(**ages._asdict()))
        facts += [words["rising"]] if entries[0].level != entries[-1].level else []
        facts += [words["solved"]] if recipe.answers != "none" else []
        text = CoverWords(recipe.title or words["title"], recipe.subtitle or " · ".join(facts), recipe.author or "")
        places = sorted({(len(entries) - 1) * step // (_SAMPLES - 1) for step in range(_SAMPLES)})
        wrap = wrap_for(book.interior.trim, book.page_count, self._thickness, recipe.press)
        # A cover is printed in colour, whatever the pages' ink.
        look = recipe.coloured_look
        entries = [replace(each, options=replace(each.options, look=look.maze)) for each in entries]
        samples, style = [entries[place] for place in places], replace(book.style, look=look.maze)
        if recipe.story:
            return draw_story_cover(wrap, text, entries, style, recipe.seed)
        return draw_cover(wrap, text, samples, style, look.palette.accent, recipe.seed)

    def pdf(self) -> bytes:
        return bound(self._recipe, [pdf_page(self._recipe, self.page)])

    def file(self) -> bytes:
        """What --cover names."""
        return self.pdf()

    def notes(self) -> list[Phrase]:
        mm = spine_width(self._book.page_count, self._thickness)
        lettered = any(isinstance(each, Group) and each.layer == "spine" and each.items for each in self.page.items)
        code, stock = "notes.spine" if lettered else "notes.bare_spine", Phrase(f"books.stock_{self._recipe.stock}")
        return [Phrase(code, inches=mm / INCH, mm=mm, thickness=self._thickness, stock=stock)]

"""A book's cover: its page, its file and its notes."""

from collections.abc import Callable
from functools import cached_property
from pathlib import PurePath
from typing import TYPE_CHECKING

from mazeart.books.covers import own_art
from mazeart.books.covers.back import back, spine
from mazeart.books.covers.choosing import design_for, faces_for, theme_for
from mazeart.books.covers.designs import bold
from mazeart.books.covers.designs.playful import playful
from mazeart.books.covers.designs.scene import scene
from mazeart.books.covers.facts import contradictions, facts_of
from mazeart.books.covers.job import Artwork, CoverJob
from mazeart.books.covers.options import FOR_CHILDREN
from mazeart.books.covers.samples import cropped, varied
from mazeart.books.covers.wording import cover_words
from mazeart.core.units import INCH
from mazeart.drawing.paths import Path
from mazeart.drawing.printing.cover import spine_width, wrap_for
from mazeart.drawing.printing.interiors import INTERIORS
from mazeart.drawing.printing.rules import mended
from mazeart.drawing.scene import Bitmap, Group, Page, scale_of, walk
from mazeart.drawing.text.language import lettered_in
from mazeart.drawing.writers.inks import Inks
from mazeart.product.printed import bound
from mazeart.words import Phrase

if TYPE_CHECKING:
    from mazeart.books.product import BookProduct

_DESIGNS: dict[str, Callable[[CoverJob], Artwork]] = {
    each.__name__: each for each in (scene, playful, bold.halo, bold.plate, bold.slant, bold.flood, bold.classic)
}
_SAMPLES = 3


class Cover:
    def __init__(self, book: "BookProduct") -> None:
        self._book, self._recipe = book, book.recipe
        self._thickness = INTERIORS[book.ink][book.recipe.stock].thickness
        self._wrap = wrap_for(book.interior.trim, book.page_count, self._thickness, book.recipe.press)
        self._facts = facts_of(book)
        self.design = design_for(book, self._facts)
        self._theme_name, self._theme = theme_for(book, self.design)

    @cached_property
    def page(self) -> Page:
        with lettered_in(self._book.style.lang):
            return self._drawn()

    def _drawn(self) -> Page:
        book, recipe, wrap = self._book, self._recipe, self._wrap
        for_children, lang = self.design in FOR_CHILDREN, book.style.lang
        words = cover_words(recipe, self._facts, lang, for_children)
        job = CoverJob(
            wrap=wrap,
            words=words,
            theme=self._theme,
            faces=faces_for(book, self.design),
            entries=book.entries,
            look=recipe.coloured_look.maze,
            lang=lang,
            seed=recipe.seed,
            art=recipe.cover_art,
            needs_300_dpi=recipe.printer == "kdp",
        )
        artwork = _DESIGNS[self.design](job)
        numbers = dict.fromkeys(each.page for each in varied(book.entries, _SAMPLES))
        sheet = Path.rectangle(wrap.frame.bleed)
        items = [
            Group(artwork.backdrop, clip=sheet, layer="pattern"),
            Group(artwork.front, clip=Path.rectangle(job.front), layer="front"),
            Group(spine(job, for_children), layer="spine"),
            Group(back(job, artwork, [book.finished_page(number) for number in numbers], for_children), layer="back"),
        ]
        return mended(Page(wrap.frame, items, self._theme.field), recipe.press)

    def pdf(self) -> bytes:
        from mazeart.drawing.writers.pdf_content import draw_page

        recipe = self._recipe
        return bound(recipe, [draw_page(self.page, Inks(profile=recipe.cmyk, opaque=recipe.printer != "home"))])

    def file(self) -> bytes:
        """What --cover names: the whole as a PDF, or the front as a picture."""
        from mazeart.drawing.writers.rasters import write_raster

        format = self._recipe.format_of(PurePath(self._recipe.cover or "").suffix)
        if format == "pdf":
            return self.pdf()
        return write_raster(cropped(self.page, self._wrap.front), format, self._recipe.dpi)

    def notes(self) -> list[Phrase]:
        mm, art = spine_width(self._book.page_count, self._thickness), self._recipe.cover_art
        lettered = any(isinstance(each, Group) and each.layer == "spine" and each.items for each in self.page.items)
        code, stock = "notes.spine" if lettered else "notes.bare_spine", Phrase(f"books.stock_{self._recipe.stock}")
        notes = [Phrase(code, inches=mm / INCH, mm=mm, thickness=self._thickness, stock=stock)]
        name = self._theme_name
        notes.append(Phrase("covers.design_and_theme" if name else "covers.design", design=self.design, theme=name))
        notes += contradictions(f"{self._recipe.title or ''} {self._recipe.subtitle or ''}", self._facts)
        if art:
            notes.append(Phrase("covers.art_fills" if own_art.fills_front(art) else "covers.art_stands", file=art.name))
            front = walk(each for each in self.page.items if isinstance(each, Group) and each.layer == "front")
            dots = [each.image.width / each.box.width / scale_of(at) for each, at in front if isinstance(each, Bitmap)]
            if (dpi := round(min(dots) * INCH)) < own_art.LEAST_DPI:
                notes.append(Phrase("covers.art_is_soft", dpi=dpi))
        return notes

"""A product that goes on paper: its pages as SVG, PDF and PNG."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from typing import TypeVar

from mazeart.products.base import Product, stem_of
from mazeart.recipes.printed import PrintedRecipe
from mazeart.scene import Page

P = TypeVar("P", bound=PrintedRecipe)

_NOTEBOOK_PIXELS = 900


class PrintedProduct(Product[P]):
    @abstractmethod
    def pages(self) -> Iterable[Page]:
        """In frames from `recipe.press`. Crop marks, the printer's rules and --split are applied afterwards."""

    def finished_pages(self) -> Iterator[Page]:
        yield from self.pages()

    def export(self, format: str, name: str) -> dict[str, bytes]:
        recipe = self.recipe
        if format == "pdf":
            from mazeart.writers.inks import Inks
            from mazeart.writers.pdf import write_pdf

            kdp = recipe.printer == "kdp"
            inks = Inks(press_black=recipe.printer != "home", profile=recipe.cmyk, opaque=kdp)
            return {name: write_pdf(self.finished_pages(), "" if kdp else recipe.title or "", inks)}
        stem = stem_of(name)
        return {stem + page.suffix + name[len(stem) :]: self.page_file(page, format) for page in self.finished_pages()}

    def page_file(self, page: Page, format: str) -> bytes:
        if format == "png":
            from mazeart.writers.png import write_png

            return write_png(page, self.recipe.dpi)
        from mazeart.writers.svg import write_svg

        return write_svg(page, self.recipe.title or "")

    def preview(self, pixels: int = _NOTEBOOK_PIXELS) -> bytes:
        """The first page as a PNG with this many pixels on its longer side."""
        from mazeart.images import encode_png
        from mazeart.units import INCH
        from mazeart.writers.png import rasterise

        page = next(iter(self.pages()))
        return encode_png(rasterise(page, pixels * INCH / max(page.frame.width, page.frame.height)))

    def _repr_png_(self) -> bytes:
        return self.preview()

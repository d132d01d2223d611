"""A product that goes on paper: its pages as SVG, PDF and pixels."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, TypeVar

from mazeart.core.errors import InputError
from mazeart.drawing.printing.makers import MAKERS, check_maker_format, maker_image, maker_picture
from mazeart.drawing.printing.rules import finished
from mazeart.drawing.scene import Page
from mazeart.drawing.text.language import lettered_in
from mazeart.drawing.writers.inks import Inks
from mazeart.product.base import NOTEBOOK_PIXELS, Product, stem_of
from mazeart.product.option import RASTERS
from mazeart.product.printed_options import PrintedRecipe, SplitRecipe

if TYPE_CHECKING:
    from PIL.Image import Image

    from mazeart.drawing.writers.pdf_content import DrawnPage
    from mazeart.drawing.writers.pdf_navigation import Navigation

P = TypeVar("P", bound=PrintedRecipe)
T = TypeVar("T")


class PrintedProduct(Product[P]):
    @abstractmethod
    def pages(self) -> Iterable[Page]:
        """In frames from `recipe.press`. The ink, the printer's marks and rules, and --split come afterwards."""

    def finished_pages(self, format: str = "png") -> list[Page]:
        recipe = self.recipe
        with lettered_in(self.language()):
            pages = [finished(inked(recipe, page, format), recipe.press) for page in self.pages()]
            if isinstance(recipe, SplitRecipe) and recipe.split:
                from mazeart.drawing.printing.sheets import split_page

                pages[:1] = split_page(pages[0], recipe.split, self.language())
        return pages

    def finished_page(self, number: int) -> Page:
        """From 1."""
        return page_of(self.finished_pages(), number)

    def image(self, page: int = 1) -> "Image":
        """A page, from 1, at the resolution of its PNG: in RGB, or RGBA if it is transparent."""
        from mazeart.drawing.writers.png import rasterise, resolution

        drawn = self.finished_page(page)
        if self.recipe.printer in MAKERS:
            return maker_image(drawn, self.recipe.printer)
        dpi = resolution(drawn.frame, self.recipe.dpi)
        image = rasterise(drawn, dpi, True) if self.recipe.transparent else rasterise(drawn, dpi).convert("RGB")
        image.info["dpi"] = dpi, dpi
        return image

    def language(self) -> str:
        return self.recipe.language()

    def export(self, format: str, name: str) -> dict[str, bytes]:
        check_maker_format(self.recipe.printer, format)
        pages = self.finished_pages(format)
        if format == "pdf":
            return {name: bound(self.recipe, (pdf_page(self.recipe, page) for page in pages))}
        return page_files(name, {page.suffix: page_file(self.recipe, page, format) for page in pages})

    def preview(self, pixels: int = NOTEBOOK_PIXELS) -> bytes:
        """The first page as a PNG with this many pixels on its longer side."""
        from mazeart.core.units import INCH
        from mazeart.drawing.images import encode_png
        from mazeart.drawing.writers.png import rasterise

        page = self.whole_page()
        dpi = pixels * INCH / max(page.frame.width, page.frame.height)
        return encode_png(rasterise(page, dpi, self.recipe.transparent))

    def whole_page(self) -> Page:
        """The first page in its ink, before any printer's rules or --split."""
        with lettered_in(self.language()):
            return inked(self.recipe, next(iter(self.pages())), "png")


def inked(recipe: PrintedRecipe, page: Page, format: str) -> Page:
    """With --ink and --transparent applied."""
    if recipe.ink == "colour" and not recipe.is_clear(format):
        return page
    from mazeart.drawing.recolouring import in_ink, without_background

    page = without_background(page) if recipe.is_clear(format) else page
    return page if recipe.ink == "colour" else in_ink(page, recipe.ink)


def page_of(pages: Sequence[T], number: int) -> T:
    if not 1 <= number <= len(pages):
        raise InputError("product.no_such_page", number=number, count=len(pages))
    return pages[number - 1]


def inks_of(recipe: PrintedRecipe) -> Inks:
    return Inks(profile=recipe.cmyk, opaque=recipe.printer == "kdp")


def pdf_page(recipe: PrintedRecipe, page: Page) -> "DrawnPage":
    from mazeart.drawing.writers.pdf_content import draw_page

    return draw_page(page, inks_of(recipe))


def bound(recipe: PrintedRecipe, pages: Iterable["DrawnPage"], navigation: "Navigation | None" = None) -> bytes:
    from mazeart.drawing.writers.pdf import bind_pdf

    # KDP wants no metadata, and nothing but pages.
    kdp = recipe.printer == "kdp"
    return bind_pdf(pages, "" if kdp else recipe.title or "", recipe.printer != "home", not kdp, navigation)


def page_file(recipe: PrintedRecipe, page: Page, format: str) -> bytes:
    if recipe.printer in MAKERS:
        return maker_picture(page, recipe.printer, format)
    if format in RASTERS:
        from mazeart.drawing.writers.rasters import write_raster

        return write_raster(page, format, recipe.dpi, recipe.is_clear(format))
    from mazeart.drawing.writers.svg import write_svg

    return write_svg(page, recipe.title or "")


def page_files(name: str, by_suffix: Mapping[str, bytes]) -> dict[str, bytes]:
    """A file for each page, the one without a suffix first."""
    stem = stem_of(name)
    return {stem + suffix + name[len(stem) :]: by_suffix[suffix] for suffix in sorted(by_suffix, key=bool)}


def numbered(number: int, count: int) -> str:
    """A page's suffix, which sorts among `count` of them."""
    return f"-{number:0{max(3, len(str(count)))}}"

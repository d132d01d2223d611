"""The options of a book's cover."""

import os
from collections.abc import Collection
from typing import Annotated, Any, ClassVar

from mazeart.core.errors import InputError
from mazeart.core.units import plain
from mazeart.core.validation import Parsed, choose, one_of
from mazeart.drawing.printing.interiors import INTERIORS
from mazeart.product.option import DRAWN, Picture, Text, option
from mazeart.product.printed_options import PrintedRecipe


def _pdf_name(typed: object) -> str:
    if not isinstance(typed, str | os.PathLike) or not os.fspath(typed).lower().endswith(".pdf"):
        raise InputError("options.not_a_pdf_name", typed=typed)
    return str(os.fspath(typed))


def _interior(typed: object) -> str:
    return choose(plain(typed).replace("color", "colour"), tuple(INTERIORS))


OutputPdf = Annotated[str, Parsed(_pdf_name, {"type": "string", "examples": ["cover.pdf"]})]
InteriorInk = Annotated[str, Parsed(_interior, {"type": "string", "enum": list(INTERIORS)})]


def _on_cover(default: object, help: str, metavar: str = "") -> Any:
    only_with_cover = {"formats": DRAWN, "needs": "cover", "unmet": "options.needs_cover"}
    return option(default, help, group="Cover", metavar=metavar, redraw=True, **only_with_cover)


class CoverOptions(PrintedRecipe):
    file_options: ClassVar[tuple[str, ...]] = ("cover",)

    cover: OutputPdf | None = option(
        None, "Also write a wrap-around cover.", group="Cover", metavar="OUT.pdf", redraw=True
    )
    subtitle: Text | None = _on_cover(None, "Under the cover's title. Without it, what the book holds.", "TEXT")
    author: Text | None = _on_cover(None, "On the cover and its spine.", "TEXT")
    blurb: Text | None = _on_cover(None, "The words on the back. Without it, what the book holds.", "TEXT")
    cover_art: Picture | None = _on_cover(None, "Your own picture for the front.", "FILE")
    cover_theme: Text | None = _on_cover(None, "The cover's colours and design.", "TEXT")
    stock: Annotated[str, one_of("white", "cream")] = _on_cover(
        "white", "The paper of the pages, which sets the spine's width."
    )
    interior: InteriorInk | None = option(
        None,
        "KDP's ink, which sets its page limits and the spine. Without it, what the pages need.",
        group="Print production",
        formats=DRAWN,
        redraw=True,
        needs=("printer", "kdp"),
    )

    def formats_for(self, name: str) -> Collection[str]:
        return self.formats if name == "cmyk" and self.cover else super().formats_for(name)

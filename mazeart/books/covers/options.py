"""The options of a book's cover."""

import os
import re
from collections.abc import Collection
from functools import partial
from pathlib import Path
from typing import Annotated, Any, ClassVar

from mazeart.core import limits
from mazeart.core.declared import Parsed
from mazeart.core.errors import InputError
from mazeart.core.units import plain
from mazeart.core.validation import choose, one_of
from mazeart.drawing.printing.interiors import BLACK_INK, INTERIORS
from mazeart.product.option import DRAWN, RASTERS, Picture, Text, option, parse_text
from mazeart.product.printed_options import PrintedRecipe
from mazeart.themes.theme import theme_names
from mazeart.words import Phrase

FOR_CHILDREN, FOR_ADULTS = ("scene", "playful"), ("halo", "plate", "slant", "flood", "classic")
DESIGNS = *FOR_CHILDREN, *FOR_ADULTS
THEMES = Path(__file__).with_name("themes.toml").read_text("utf-8")
# Every book needs their names, and only one with a cover the time that parsing takes.
_THEME_NAMES = re.findall(r"(?m)^\[\w+\.(\w+)\]", THEMES)
_WITHOUT_COLOUR = "plain", "paper", "classic"


def _cover_name(typed: object) -> str:
    name = str(os.fspath(typed)) if isinstance(typed, str | os.PathLike) else ""
    if not re.search(r"(?i)[^/\\]\.(pdf|png|jpe?g|webp)$", name):
        raise InputError("covers.not_a_cover_name", typed=typed)
    return name


def _blurb(typed: object) -> str:
    """A shell makes it hard to type a new line, so \\n stands for one."""
    return parse_text(typed, limits.BLURB_LENGTH).replace("\\n", "\n")


def _interior(typed: object) -> str:
    return choose(plain(typed).replace("color", "colour").replace(" ", "-"), tuple(INTERIORS))


CoverName = Annotated[str, Parsed(_cover_name, {"type": "string", "examples": ["cover.pdf"]})]
Blurb = Annotated[str, Parsed(_blurb, {"type": "string", "maxLength": limits.BLURB_LENGTH.most})]
InteriorInk = Annotated[str, Parsed(_interior, {"type": "string", "enum": list(INTERIORS)})]
ThemeName = Annotated[
    str, one_of(*dict.fromkeys([*_THEME_NAMES, *(name for name in theme_names() if name not in _WITHOUT_COLOUR)]))
]


_on_cover = partial(option, group="Cover", formats=DRAWN, redraw=True, needs="cover", unmet="options.needs_cover")


class CoverOptions(PrintedRecipe):
    file_options: ClassVar[tuple[str, ...]] = ("cover",)

    cover: CoverName | None = option(
        None,
        "Also write a wrap-around cover. A .png, .jpg or .webp is the front alone, for a listing.",
        group="Cover",
        metavar="OUT.pdf",
        redraw=True,
    )
    subtitle: Text | None = _on_cover(None, "Under the cover's title. Without it, what the book holds.", "TEXT")
    author: Text | None = _on_cover(None, "On the cover and its spine.", "TEXT")
    blurb: Blurb | None = _on_cover(
        None, "The words on the back; \\n\\n starts a paragraph. Without it, ours about this book.", "TEXT"
    )
    cover_art: Picture | None = _on_cover(
        None, "Your own picture: a photo or a painting fills the front, and a cut-out stands on it.", "FILE"
    )
    cover_theme: ThemeName | None = _on_cover(
        None, "The cover's colours. Without it, the story's or the theme's, or else by the seed.", "NAME"
    )
    cover_design: Annotated[str, one_of(*DESIGNS)] | None = _on_cover(
        None, "The front's layout. The first two are for children. Without it, what suits the book."
    )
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

    def implied(self) -> dict[str, Any]:
        # KDP would turn the colours grey unseen. It is not marked as asked for, so it goes when --interior does.
        return super().implied() | ({"ink": "grey"} if self.is_greyed else {})

    @property
    def is_greyed(self) -> bool:
        return self.interior == BLACK_INK and not self.given("ink")

    def output_notes(self, formats: Collection[str]) -> list[Phrase]:
        return [*super().output_notes(formats), *[Phrase("covers.greyed")] * self.is_greyed]

    def formats_for(self, name: str) -> Collection[str]:
        is_picture = bool(self.cover and self.format_of_file(self.cover) in RASTERS)
        for_cover = self.cover and name == ("dpi" if is_picture else "cmyk")
        return self.formats if for_cover else super().formats_for(name)

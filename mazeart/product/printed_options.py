"""The options of anything that goes on paper."""

from collections.abc import Collection
from functools import partial
from typing import Annotated, Any

from mazeart.core import limits, units
from mazeart.core.assets import Asset
from mazeart.core.declared import Parsed
from mazeart.core.errors import InputError
from mazeart.core.validation import choose, one_of
from mazeart.drawing.printing.makers import MAKERS
from mazeart.drawing.printing.press import KDP_BLEED, PRINTERS, Press
from mazeart.drawing.printing.split import Sheets, filling, parse_sheets
from mazeart.product.language import Lang
from mazeart.product.option import DRAWN, RASTERS, File, Length, Paper, Text, Whole, file_or, option
from mazeart.product.recipe import Recipe
from mazeart.stories import story_names, story_word
from mazeart.themes.theme import Theme
from mazeart.words import PRINTED_LANGUAGES, OptionName, Phrase

_WIDEST_BLEED = 25
Printer = Annotated[str, one_of(*PRINTERS)]
StorySource = Annotated[str | Asset, file_or("tables", word=story_word, examples=story_names())]
NOT_AT_HOME = ("printer", *(name for name in PRINTERS if name != "home"))
INKS = ("colour", "grey", "outline")
SEE_THROUGH = ("svg", "png", "webp")


def _ink(typed: object) -> str:
    return choose({"color": "colour", "gray": "grey"}.get(units.plain(typed), typed), INKS)


Ink = Annotated[str, Parsed(_ink, {"type": "string", "enum": list(INKS)})]


page_option = partial(option, group="Page", formats=DRAWN, redraw=True)


def printer_option(**more: Any) -> Any:
    return page_option("home", "Whose margins and rules to follow.", group="Print production", **more)


class PrintedRecipe(Recipe):
    title: Text | None = page_option(None, "A heading for the page.", "TEXT", common=True)
    lang: Lang | None = page_option(
        None,
        f"The language of all that is printed: {', '.join(PRINTED_LANGUAGES)}, or your own .toml file (see `mazeart "
        "words`). Without it, Japanese, Chinese or Korean if your own words are, else English.",
        "LANG|FILE",
    )
    paper: Paper | None = page_option(
        None,
        "a4, a3, letter, jis-b4, iso-b5, 8.5x11in and so on. Without it, a page that fits.",
        "PAPER",
        common=True,
    )
    landscape: bool = page_option(
        False, "Turn the page on its side.", clashes={"options.one_way": ["portrait"]}, displaces=[("printer", "kdp")]
    )
    portrait: bool = page_option(False, "Keep the page upright.")
    dpi: Whole | None = page_option(
        None, "Dots an inch: 300, or fewer for a huge page.", "N", formats=RASTERS, ge=10, le=4800
    )
    ink: Ink = page_option(
        "colour", "grey suits a black-ink book; outline is black lines on white, to photocopy or colour in."
    )
    transparent: bool = page_option(False, "Leave out the background.", formats=SEE_THROUGH)
    printer: Printer = printer_option()
    bleed: Length | None = page_option(
        None,
        "Background beyond the trimmed edge. A shop gets 3mm without it.",
        "LENGTH",
        group="Print production",
    )
    crop_marks: bool = page_option(
        False,
        "Mark where to trim.",
        group="Print production",
        clashes={"options.kdp_refuses_marks": [("printer", "kdp")]},
    )
    cmyk: File | None = page_option(
        None,
        "Convert every colour through this ICC profile.",
        "PROFILE.icc",
        group="Print production",
        formats=["pdf"],
    )

    def check(self) -> None:
        super().check()
        if self.bleed and self.bleed > _WIDEST_BLEED:
            raise InputError("options.bleed_too_wide", "bleed", most=_WIDEST_BLEED)
        if self.printer == "kdp" and self.bleed and abs(self.bleed - KDP_BLEED) > 1e-3:
            raise InputError("options.kdp_bleed", "bleed")

    @property
    def look(self) -> Theme:
        """The theme as --ink draws it."""
        if self.ink == "colour":
            return self._theme
        from mazeart.themes.inks import theme_in

        return theme_in(self.ink, self._theme)

    @property
    def coloured_look(self) -> Theme:
        return self._theme

    def is_clear(self, format: str) -> bool:
        """Whether a page in this format has no background."""
        return self.transparent and format in SEE_THROUGH

    def output_notes(self, formats: Collection[str]) -> list[Phrase]:
        opaque = [each for each in DRAWN if each in formats and each not in SEE_THROUGH]
        return [Phrase("options.background_kept", formats=opaque)] if self.transparent and opaque else []

    @property
    def press(self) -> Press:
        return Press(self.printer, self.bleed, self.crop_marks)

    @property
    def wants_paper(self) -> units.Paper | None:
        """None where the picture may choose. KDP prints only its own sizes."""
        return self.paper or (units.PAPERS["letter"] if self.printer == "kdp" else None)

    @property
    def wants_landscape(self) -> bool | None:
        """How the page must lie, or None where the picture may choose. Sides that were typed stay as typed."""
        if self.landscape or self.portrait:
            return self.landscape
        if self.paper and self.paper.name not in units.PAPERS:
            return self.paper.width > self.paper.height
        return None

    def language(self, *words: str) -> str:
        """--lang, or else the language of the title and the user's other words."""
        from mazeart.drawing.text.language import page_language

        return self.lang or page_language(self.title or "", words)

    def language_notes(self) -> list[Phrase]:
        """Which words the user's own language does not replace."""
        if self.lang in (None, *PRINTED_LANGUAGES):
            return []
        from mazeart.product.language.own_words import kept_notes

        return kept_notes(self.language())


_AT_HOME_ONLY = {"options.split_at_home": ["bleed", "crop_marks", (*NOT_AT_HOME, *MAKERS)]}
SheetCount = Annotated[
    Sheets, Parsed(parse_sheets, {"type": ["string", "integer"], "examples": [4, "3x2"], "x-takes": ["sides"]})
]


class SplitRecipe(PrintedRecipe):
    split: Paper | None = page_option(
        None,
        "Spread the page over sheets of this paper, to tape together.",
        "PAPER",
        group="Print production",
        clashes=_AT_HOME_ONLY,
    )
    sheets: SheetCount | None = page_option(
        None,
        "Make the page fill this many sheets of --split, or of a4: 4, or 3x2 for three across and two down.",
        "N|WxH",
        group="Print production",
        clashes=_AT_HOME_ONLY | {"printing.sheets_set_the_page": ["paper"]},
    )

    def implied(self) -> dict[str, Any]:
        """--sheets stands for a --split and a --paper."""
        if not self.sheets:
            return super().implied()
        sheet = self.split or units.PAPERS["a4"]
        landscape = self.landscape if self.landscape or self.portrait else None
        return super().implied() | {"split": sheet, "paper": self.paper or filling(self.sheets, sheet, landscape)}

    def check(self) -> None:
        super().check()
        if self.split and min(self.split.width, self.split.height) < units.PAPERS["a6"].width:
            raise InputError("options.split_too_small", "split")
        if self.sheets and not self.paper:
            way = OptionName("landscape" if self.landscape else "portrait")
            raise InputError("printing.sheets_lie_otherwise", "sheets", sheets=str(self.sheets), name=way)
        if self.sheets and self.paper:
            longest = max(self.paper.width, self.paper.height)
            limits.PAGE_SIDE.check(longest, "printing.sheets_too_long", "sheets", sheets=str(self.sheets))

    @property
    def wants_landscape(self) -> bool | None:
        is_free = self.sheets and not (self.sheets.across or self.landscape or self.portrait)
        return None if is_free else super().wants_landscape

    def output_notes(self, formats: Collection[str]) -> list[Phrase]:
        notes = super().output_notes(formats)
        if self.split and self.paper and not {*formats}.isdisjoint(DRAWN):
            from mazeart.drawing.printing.sheets import sheets_note

            notes.append(sheets_note(self.paper, self.split))
        return notes

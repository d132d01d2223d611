"""The options of a deck of cards."""

from collections.abc import Collection
from functools import partial
from typing import Annotated, Any

from mazeart.core.assets import Asset
from mazeart.core.declared import Parsed
from mazeart.core.errors import InputError, NeedlessOptionError
from mazeart.core.validation import one_of
from mazeart.decks.imposing import BACKS
from mazeart.decks.sizes import LEAST_TOKEN, LONGEST_SIDE, POKER, SIZES, CardSize, parse_card
from mazeart.drawing.printing.makers import (
    GAMECRAFTER,
    GAMECRAFTER_CARDS,
    GAMECRAFTER_TOKENS,
    MAKER_FORMATS,
    MAKERS,
    SET_BY_MAKERS,
    check_maker_format,
)
from mazeart.product.encoding_option import Encoding, check_encoding
from mazeart.product.option import DRAWN, Length, Paper, Text, file_or, option
from mazeart.product.printed_options import PrintedRecipe, StorySource, page_option, printer_option
from mazeart.words import OptionName

Cards = Annotated[Asset, file_or("records")]
Size = Annotated[CardSize, Parsed(parse_card, {"type": "string", "examples": [*SIZES, "63x88mm"]})]

# Sizes in millimetres that are this near to a maker's are taken for it.
_NEAR = 0.1


_card = partial(option, group="Cards", redraw=True)


class DeckRecipe(PrintedRecipe):
    """Cards or round tokens from a spreadsheet, with backs, ready to cut out or to send to a maker."""

    kind = "deck"
    formats = ("pdf", "svg", "png", "jpg", "webp", "json")
    default_theme = "meadow"
    theme_tables = ("palette", "text", "board")
    seeded = False

    cards: Cards | None = _card(
        None,
        "A table (CSV, TSV, xlsx or ods) with any of the columns title, text, effect, picture, answer, count, back "
        "and colour.",
        "FILE",
        redraw=False,
        common=True,
    )
    encoding: Encoding | None = _card(None, "The table's encoding, if it is misread.", "NAME", redraw=False)
    card: Size = _card(POKER, f"The size: {', '.join(SIZES)}, or a width and a height.", "NAME|WxH", common=True)
    token_size: Length | None = _card(
        None, "How far across a token is. Without it, 1in.", "LENGTH", needs=("card", "token")
    )
    backs: Annotated[str, one_of(*BACKS)] = _card(
        "duplex",
        "Print the backs on the other side of each sheet, beside the faces to fold over, or not at all.",
        common=True,
    )
    story: StorySource | None = _card(
        None,
        "Dress the cards in one of `mazeart stories`, or your own .toml file.",
        "NAME[/EPISODE]|FILE",
        formats=DRAWN,
        common=True,
    )
    title: Text | None = page_option(None, "The deck's name, for the backs.", "TEXT", common=True)
    paper: Paper | None = page_option(None, "a4, letter, a3 and so on. Without it, a4.", "PAPER", common=True)
    printer: Annotated[str, one_of("home", "shop", *MAKERS)] = printer_option()

    def check(self) -> None:
        super().check()
        if not self.cards:
            raise InputError("decks.no_table", "cards")
        check_encoding(self.encoding, self.cards)
        if self.token_size is not None and not LEAST_TOKEN <= self.token_size <= LONGEST_SIDE:
            raise InputError("decks.token_out_of_range", "token_size", least=LEAST_TOKEN, most=LONGEST_SIDE)
        if self.printer == GAMECRAFTER and not self.gamecrafter_part:
            if self.card.is_round:
                raise InputError("decks.token_not_made", "token_size", names=list(GAMECRAFTER_TOKENS))
            raise InputError("decks.not_made", "card", names=list(GAMECRAFTER_CARDS))

    def check_outputs(self, formats: Collection[str], among: Collection[str] | None = None) -> None:
        """Saved JSON may hold one printer's options and be drawn for another, so they are checked here."""
        for format in formats:
            check_maker_format(self.printer, format)
        if self.printer == "home":
            idle = dict.fromkeys(("bleed", "crop_marks"), "decks.marks_at_home")
        else:
            idle = dict.fromkeys(("paper", "landscape", "portrait"), "decks.sheets_at_home")
            idle |= {"backs": "decks.sheets_at_home"} if self.backs == "fold" else {}
            idle |= dict.fromkeys(SET_BY_MAKERS, "decks.maker_sets_pixels") if self.printer in MAKERS else {}
        for name in self.must_show(formats, among):
            if name in idle:
                raise NeedlessOptionError(idle[name], name, name=OptionName(name), printer=self.printer)
            if name == "title" and self.backs == "none" and self.printer != "tabletop":
                raise NeedlessOptionError("decks.title_without_backs", "title")
        super().check_outputs(formats, among)

    def saved(self) -> dict[str, Any]:
        """Nothing in a deck is random, so the same table gives the same JSON."""
        return {name: value for name, value in super().saved().items() if name != "seed"}

    @property
    def usual_format(self) -> str:
        return MAKER_FORMATS[0] if self.printer in MAKERS else self.formats[0]

    @property
    def _asked_size(self) -> CardSize:
        if self.card.is_round and self.token_size:
            return self.card._replace(width=self.token_size, height=self.token_size)
        return self.card

    @property
    def size(self) -> CardSize:
        if self.printer == GAMECRAFTER and (part := self.gamecrafter_part):
            return CardSize(self.card.name, *(GAMECRAFTER_CARDS | GAMECRAFTER_TOKENS)[part])
        return self._asked_size

    @property
    def gamecrafter_part(self) -> str | None:
        size, parts = self._asked_size, GAMECRAFTER_TOKENS if self.card.is_round else GAMECRAFTER_CARDS
        near = (name for name, (x, y) in parts.items() if max(abs(x - size.width), abs(y - size.height)) <= _NEAR)
        return next(near, None)

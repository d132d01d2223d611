"""The options that say what a board is printed on."""

from collections.abc import Collection
from typing import Annotated

from mazeart.core import units
from mazeart.core.errors import NeedlessOptionError
from mazeart.core.validation import one_of
from mazeart.drawing.printing.makers import (
    GAMECRAFTER,
    GAMECRAFTER_BOARDS,
    MAKER_FORMATS,
    MAKERS,
    SET_BY_MAKERS,
    check_maker_format,
)
from mazeart.drawing.printing.press import PRINTERS, Press
from mazeart.product.printed_options import SplitRecipe, page_option, printer_option
from mazeart.words import OptionName

_SET_BY_BOARD_SIZE = ("paper", "landscape", "portrait")


class PaperOptions(SplitRecipe):
    printer: Annotated[str, one_of(*PRINTERS, *MAKERS)] = printer_option()
    board_size: Annotated[str, one_of(*GAMECRAFTER_BOARDS)] = page_option(
        "quad-fold",
        "Which of The Game Crafter's boards: 10x10, 9x18, 18x18 or 27x18 inches.",
        group="Print production",
        needs=("printer", GAMECRAFTER),
    )

    def check_outputs(self, formats: Collection[str], among: Collection[str] | None = None) -> None:
        """Saved JSON may hold one printer's options and be drawn for another, so they are checked here."""
        if self.printer in MAKERS:
            for format in formats:
                check_maker_format(self.printer, format)
            idle = dict.fromkeys(SET_BY_MAKERS, "decks.maker_sets_pixels")
            idle |= dict.fromkeys(_SET_BY_BOARD_SIZE * (self.printer == GAMECRAFTER), "printing.board_size_is_the_page")
            for name in filter(idle.__contains__, self.must_show(formats, among)):
                raise NeedlessOptionError(idle[name], name, name=OptionName(name), printer=self.printer)
        super().check_outputs(formats, among)

    @property
    def usual_format(self) -> str:
        return MAKER_FORMATS[0] if self.printer in MAKERS else super().usual_format

    @property
    def press(self) -> Press:
        return Press(self.printer) if self.printer in MAKERS else super().press

    @property
    def _made_board(self) -> units.Paper | None:
        is_made = self.printer == GAMECRAFTER
        return units.Paper(self.board_size, *GAMECRAFTER_BOARDS[self.board_size]) if is_made else None

    @property
    def wants_paper(self) -> units.Paper | None:
        return self._made_board or super().wants_paper

    @property
    def wants_landscape(self) -> bool | None:
        return board.width > board.height if (board := self._made_board) else super().wants_landscape

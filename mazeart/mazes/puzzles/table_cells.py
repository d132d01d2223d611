"""What the tables of --follow and --quiz may hold."""

from mazeart.core import limits
from mazeart.core.errors import InputError
from mazeart.core.tables import SPOILT_CELL, tidy_words


def cell_text(cell: str, option: str) -> str:
    """On one line."""
    if SPOILT_CELL.fullmatch(cell):
        raise InputError("puzzles.spoilt_cell", option, text=cell)
    limits.CELL_TEXT.check(len(cell), "puzzles.text_too_long", option, text=cell)
    return " ".join(tidy_words(cell).split())

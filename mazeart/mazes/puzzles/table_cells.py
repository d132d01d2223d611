"""What the tables of --follow and --quiz may hold."""

from mazeart.core.errors import InputError
from mazeart.core.limits import Limit
from mazeart.core.tables import SPOILT_CELL, tidy_words

ROW_CELLS = Limit(50, "filled cells", "A row of a table for `--follow` or `--quiz`")
CELL_TEXT = Limit(120, "characters", "A word, a question or an answer there")


def cell_text(cell: str, option: str) -> str:
    """On one line."""
    if SPOILT_CELL.fullmatch(cell):
        raise InputError("puzzles.spoilt_cell", option, text=cell)
    CELL_TEXT.check(len(cell), "puzzles.text_too_long", option, text=cell)
    return " ".join(tidy_words(cell).split())

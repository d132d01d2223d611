"""A pass over the XML inside an xlsx or ods file, which measures it and finds its formats, but builds no cells."""

import string
from collections import Counter, defaultdict
from typing import NamedTuple
from xml.parsers import expat

from mazeart.core.sheet_styles import UNKNOWN, SheetStyles
from mazeart.core.units import column_letters

# A comment or a shape lies inside its cell, and has paragraphs too.
_FLOATING = ("office:annotation", "draw:")


class Look(NamedTuple):
    """How a run of cells is shown. An xlsx file has a format's code, and an ods file the text itself."""

    row: int
    """The last of the run, from 1, as is `column`."""
    column: int
    code: str = ""
    text: str = ""
    rows: int = 1
    columns: int = 1

    @property
    def address(self) -> str:
        """Of its first cell."""
        return f"{column_letters(self.column - self.columns)}{self.row - self.rows + 1}"


class SheetScan:
    """Follows the tags as they open and close. Both formats are rows of cells, under different names."""

    def __init__(self) -> None:
        self.cells = 0
        """Of every sheet, in the rectangle from its corner to its last filled row and column."""
        self.last_row = 0
        """Of the longest sheet."""
        self.formula_without_result = ""
        """The address of the first such cell."""
        self.styles = SheetStyles()
        """An xlsx file's styles must be added before its sheets."""
        self.looks: defaultdict[str, list[Look]] = defaultdict(list)
        """By `styles.part_of` a sheet."""
        self.formats = 0
        """How many cells have a format to render."""
        self._part = self._style = ""
        self._ods_cell: dict[str, str] = {}
        self._shown: list[str] | None = None
        self._in_paragraph = False
        self._floating = 0
        self._row = self._column = self._rows = self._columns = 0
        self._address = self._type = self._last_text = ""
        self._awaits_result = False
        self._row_repeats = self._repeats = 1
        self._length = self._repeated_characters = 0
        self._shared_lengths: list[int] = []
        self._shared_uses: Counter[int] = Counter()

    @property
    def characters(self) -> int:
        """Of the texts that the file holds once, and that the reader copies into each cell that has them."""
        shared = sum(length * self._shared_uses[number] for number, length in enumerate(self._shared_lengths))
        return shared + self._repeated_characters

    def add(self, xml: bytes, part: str = "") -> None:
        self._part = part
        # LibreOffice packs an empty settings file.
        if xml.strip():
            parser = expat.ParserCreate()
            parser.buffer_text = True
            parser.StartElementHandler, parser.EndElementHandler = self._open, self._close
            parser.CharacterDataHandler = self._add_text
            parser.Parse(xml, True)
            self._end_sheet()

    def _open(self, tag: str, attributes: dict[str, str]) -> None:
        match name := tag.rpartition(":")[2]:
            # In xlsx, a row or a cell gives its place, or else follows the one before.
            case "c":
                self._address, self._type = attributes.get("r", ""), attributes.get("t", "")
                self._style = attributes.get("s", "0")
                self._row, self._column = _place(self._address) if self._address else (self._row, self._column + 1)
            case "v" | "is":
                self._length = 0
                self._note_filled()
            case "row":
                self._row, self._column = int(attributes.get("r", self._row + 1)), 0
            case "f":
                # A cell with a type has been worked out, though its result may be empty text.
                self._awaits_result = not self._type
            case "si":
                self._length = 0
            # In ods, one row, cell or space stands for a run of equal ones.
            case "table":
                self._end_sheet()
                self._part = attributes.get("table:name", self._part)
            case "table-row":
                self._row_repeats = int(attributes.get("table:number-rows-repeated", 1))
                self._row, self._column = self._row + self._row_repeats, 0
            case "table-cell" | "covered-table-cell":
                self._repeats = int(attributes.get("table:number-columns-repeated", 1))
                self._column += self._repeats
                self._length = len(attributes.get("office:string-value", ""))
                self._ods_cell, self._shown = attributes, None
                if "office:value-type" in attributes:
                    self._note_filled()
                    if attributes["office:value-type"] != "string" or "office:string-value" in attributes:
                        self._shown = []
            case "p" if self._shown is not None and not self._floating:
                self._shown.append("\n")
                self._in_paragraph = True
            case "s":
                self._length += int(attributes.get("text:c", 1))
                self._add_shown(" ")
            case "tab" | "line-break":
                self._add_shown(" " if name == "tab" else "\n")
            case "numFmt" | "cellXfs" | "xf" | "sheet" | "Relationship":
                self.styles.note(name, attributes)
            case _ if tag.startswith(_FLOATING):
                self._floating += 1

    def _add_text(self, text: str) -> None:
        self._last_text, self._length = text, self._length + len(text)
        if self._in_paragraph:
            self._add_shown(text)

    def _add_shown(self, text: str) -> None:
        if self._in_paragraph and self._shown is not None:
            self._shown.append(text)

    def _close(self, tag: str) -> None:
        match tag.rpartition(":")[2]:
            case "v" | "is" if self._length:
                self._awaits_result = False
                if self._type == "s":
                    self._shared_uses[int(self._last_text)] += 1
                codes = self.styles.of_numbers if self._type in ("", "n", "d") else self.styles.of_texts
                if self._style in codes and self._type not in ("b", "e"):
                    self.looks[self._part].append(Look(self._row, self._column, codes[self._style]))
                    self.formats += 1
            case "c":
                if self._awaits_result and not self.formula_without_result:
                    self.formula_without_result = self._address
                self._awaits_result, self._type, self._style = False, "", ""
            case "si":
                self._shared_lengths.append(self._length)
            case "table-cell" | "covered-table-cell":
                self._repeated_characters += self._length * self._repeats * self._row_repeats
                self._note_shown()
            case "p":
                self._in_paragraph = False
            case _ if tag.startswith(_FLOATING):
                self._floating -= 1

    def _note_shown(self) -> None:
        # A script may save a value without its text.
        if self._shown or self._ods_cell.get("office:value-type") in ("percentage", "currency", "date", "time"):
            code, text = ("", "".join(self._shown)) if self._shown else (UNKNOWN, "")
            self.looks[self._part].append(Look(self._row, self._column, code, text, self._row_repeats, self._repeats))
        self._shown = None

    def _note_filled(self) -> None:
        self._rows, self._columns = max(self._rows, self._row), max(self._columns, self._column)

    def _end_sheet(self) -> None:
        self.cells, self.last_row = self.cells + self._rows * self._columns, max(self.last_row, self._rows)
        self._row = self._column = self._rows = self._columns = 0


def _place(address: str) -> tuple[int, int]:
    """The row and column, from 1: AB12 is (12, 28)."""
    letters = address.rstrip(string.digits)
    column = 0
    for letter in letters[:9].upper():
        column = 26 * column + string.ascii_uppercase.index(letter) + 1
    return int(address[len(letters) :]), column

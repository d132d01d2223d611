"""A pass over the XML inside an xlsx or ods file, which finds how far it is filled without building its cells."""

import string
from xml.parsers import expat


class SheetScan:
    """Follows the tags as they open and close. Both formats are rows of cells, under different names."""

    def __init__(self) -> None:
        self.rows = self.columns = 0
        """As far as the last filled cell."""
        self.formula_without_result = ""
        """The address of the first such cell."""
        self._row = self._column = 0
        self._address = ""
        self._in_value = self._awaits_result = False
        self._has_type = False

    def open(self, tag: str, attributes: dict[str, str]) -> None:
        match tag.rpartition(":")[2]:
            # In xlsx, a row or a cell gives its place, or else follows the one before.
            case "row":
                self._row, self._column = int(attributes.get("r", self._row + 1)), 0
            case "c":
                self._address, self._has_type = attributes.get("r", ""), "t" in attributes
                self._row, self._column = _place(self._address) if self._address else (self._row, self._column + 1)
            case "f":
                # A cell with a type has been worked out, though its result may be empty text.
                self._awaits_result = not self._has_type
            case "v" | "is":
                self._in_value = True
                self._note_filled()
            # In ods, one row or cell stands for a run of equal ones.
            case "table":
                self._row = 0
            case "table-row":
                self._row, self._column = self._row + int(attributes.get("table:number-rows-repeated", 1)), 0
            case "table-cell" | "covered-table-cell":
                self._column += int(attributes.get("table:number-columns-repeated", 1))
                if "office:value-type" in attributes:
                    self._note_filled()

    def text(self, _: str) -> None:
        if self._in_value:
            self._awaits_result = False

    def close(self, tag: str) -> None:
        if tag.rpartition(":")[2] == "c":
            if self._awaits_result and not self.formula_without_result:
                self.formula_without_result = self._address
            self._in_value = self._awaits_result = False

    def _note_filled(self) -> None:
        self.rows, self.columns = max(self.rows, self._row), max(self.columns, self._column)


def scan_sheets(xml: bytes) -> SheetScan:
    scan, parser = SheetScan(), expat.ParserCreate()
    if not xml.strip():
        # LibreOffice packs an empty settings file.
        return scan
    parser.StartElementHandler = scan.open
    parser.CharacterDataHandler = scan.text
    parser.EndElementHandler = scan.close
    parser.Parse(xml, True)
    return scan


def _place(address: str) -> tuple[int, int]:
    """The row and column, from 1: AB12 is (12, 28)."""
    letters = address.rstrip(string.digits)
    column = 0
    for letter in letters[:9].upper():
        column = 26 * column + string.ascii_uppercase.index(letter) + 1
    return int(address[len(letters) :]), column

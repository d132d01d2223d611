"""A table as people save it: CSV, TSV, Excel's Unicode text, xlsx or ods."""

import csv
import datetime
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from mazeart.core import limits
from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.words import Phrase

if TYPE_CHECKING:
    from mazeart.core.sheet_scan import Look, SheetScan

_SEPARATORS = ",\t;|"
# A table copied from a chat or a README comes between two such lines.
_FENCE = re.compile(r"```+ *[a-z]*", re.IGNORECASE)
# Pasted text is full of no-break spaces, but French needs those beside its punctuation.
_SPACES = "(?:[ \t]|(?<!«)\xa0(?![!?:;»]))+"
# What Markdown puts under its headings.
_RULE = re.compile(r"[ :]*-{2}[-: ]*")
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_XML = (".xml", "workbook.xml.rels")
# Any letter but an exponent's.
_WORD = re.compile(r"(?![Ee][-+]\d)[^\W\d]")

ROWS_ABOVE_HEADINGS = 30
FAILED_FORMULA = re.compile(r"#(?:NAME\?|REF!|VALUE!|DIV/0!|NUM!|NULL!|N/A|ERROR!)")
# A spreadsheet takes 1/2 and 2-9 for dates.
SPOILT_CELL = re.compile(rf"{FAILED_FORMULA.pattern}|\d{{4}}-\d\d-\d\d 00:00:00")


class _Formatted(str):
    """A cell as it is shown, where that may differ from its value."""

    number = ""
    """Its value, if it is a number and the format adds no words."""
    address = ""
    """Given if its format cannot be rendered. Only a cell that is used is refused, as a class list has birthdays."""


class Row(NamedTuple):
    number: int
    """From 1, as a spreadsheet shows it."""
    cells: dict[int, str]
    """Those that hold something, by column from 0."""


class Reading(NamedTuple):
    """One way to read a file: one of its sheets, or its text split at one separator."""

    rows: list[Row]
    """Without the empty ones."""
    fault: InputError | None = None
    """Why the rows end early, if they do."""
    separator: str = ""
    """Empty for a sheet."""


def readings(asset: Asset, encoding: str | None = None) -> Iterator[Reading]:
    if asset.data.startswith(_OLD_EXCEL):
        raise InputError("core.old_spreadsheet", file=asset.name)
    if _is_spreadsheet(asset):
        yield from _sheets(asset)
        return
    text = asset.text(encoding)
    for separator in [separator for separator in _SEPARATORS if separator in text] or ",":
        yield _split(text, separator, asset.name)


def headed_rows(asset: Asset, encoding: str | None, merit: Callable[[Row], int]) -> tuple[Row, list[Row]] | None:
    """The headings, and the rows below them. Titles may lie above.

    The headings are the first row with the most `merit`, in any sheet and at any separator. None if no row has any.
    """
    found = (
        (merit(row), reading, index)
        for reading in readings(asset, encoding)
        for index, row in enumerate(reading.rows[:ROWS_ABOVE_HEADINGS])
    )
    most, reading, index = max(found, key=lambda each: each[0], default=(0, Reading([]), 0))
    if not most:
        return None
    if reading.fault:
        raise reading.fault
    return reading.rows[index], reading.rows[index + 1 :]


def encoding_note(asset: Asset, encoding: str | None = None) -> Phrase | None:
    """What to tell the user about a table that was read in a guessed encoding. Unicode leaves no doubt."""
    if encoding or _is_spreadsheet(asset) or asset.data.isascii() or asset.encoding.startswith("utf"):
        return None
    return Phrase("core.encoding_guessed", file=asset.name, encoding=asset.encoding)


def as_shown(cell: str) -> str:
    """Refuses a cell if there is no telling what its spreadsheet shows."""
    if isinstance(cell, _Formatted) and cell.address:
        raise InputError("tables.unknown_format", cell=cell.address)
    return cell


def as_number(cell: str) -> str:
    """For a column of numbers: 1,000 and (3) are 1000 and -3, if a spreadsheet's format made them so."""
    return cell.number if isinstance(cell, _Formatted) and cell.number else as_shown(cell)


def tidy_words(cell: str) -> str:
    """Without doubled spaces, empty lines or Excel's spelling of a carriage return."""
    lines = unicodedata.normalize("NFC", as_shown(cell)).replace("_x000D_", "").replace("\0", "").splitlines()
    return "\n".join(tidy for line in lines if (tidy := re.sub(_SPACES, " ", line).strip()))


def plain_number(cell: str) -> str:
    """A whole number without the format that a spreadsheet gave it: 12.00 and 1.20e+01 are 12."""
    if re.fullmatch(r"[-+]?[0-9](?:[.,][0-9]{1,15})?e\+0[0-9]", cell):
        return f"{float(cell.replace(',', '.')):.10g}"
    return re.sub(r"(?<=[0-9])[.,]0{1,2}$", "", cell)


def _is_spreadsheet(asset: Asset) -> bool:
    return asset.data.startswith(_ZIP) or asset.suffix in (".xlsx", ".ods")


def _split(text: str, separator: str, file: str) -> Reading:
    rows: list[Row] = []
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True)
    number = filled = 0
    try:
        for number, cells in enumerate(reader, 1):
            filled += len(cells) - cells.count("")
            if filled > limits.TABLE_CELLS.most:
                raise InputError("tables.too_many_cells", file=file, most=limits.TABLE_CELLS.most)
            line = "".join(cells).strip()
            if not (_FENCE.fullmatch(line) or (separator == "|" and _RULE.fullmatch(line))):
                rows += _filled(number, cells)
    except csv.Error:
        # Spaces after a closing quote are a common slip, which the strict reader refuses.
        if (mended := re.sub(rf'" +(?=[{re.escape(separator)}\r\n]|$)', '"', text)) != text:
            return _split(mended, separator, file)
        fault = InputError("core.unclosed_quote").at(Phrase("core.row", file=file, row=number + 1))
        return Reading(rows, fault, separator)
    return Reading(rows, separator=separator)


def _filled(number: int, cells: Iterable[object]) -> list[Row]:
    texts = {column: text for column, cell in enumerate(cells) if cell != "" and (text := _shown(cell))}
    return [Row(number, texts)] if texts else []


def _shown(cell: object) -> str:
    """As a spreadsheet shows a cell with no format."""
    if isinstance(cell, _Formatted):
        return cell
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, float):
        return f"{cell:.15g}"
    if isinstance(cell, datetime.time):
        return f"{cell.hour}:{cell.minute:02}"
    return str(getattr(cell, "value", cell)).strip().strip("\0\ufeff\u200b").strip()


def _apply(look: "Look", table: list[list[Any]]) -> None:
    rows, columns = table[look.row - look.rows : look.row], slice(look.column - look.columns, look.column)
    if not (rows and rows[0][columns]):
        return
    value = rows[0][columns][0]
    bare = _shown(value)
    shown: str | None = look.text
    if look.code:
        from mazeart.core.number_formats import formatted

        shown = formatted(value, look.code)
    # Formats pad with spaces, to line up a column.
    cell = _Formatted(bare if shown is None else _shown(re.sub(" +", " ", shown)))
    # Such a date stays as 2027-01-13, which nobody misreads.
    if shown is None and isinstance(value, int | float):
        cell.address = look.address
    if isinstance(value, bool) or (isinstance(value, int | float) and not _WORD.search(cell)):
        cell.number = bare
    for row in rows:
        row[columns] = [cell] * look.columns


def _sheets(asset: Asset) -> Iterator[Reading]:
    import zipfile
    import zlib
    from xml.parsers.expat import ExpatError

    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        scan = _checked_scan(asset)
        book = CalamineWorkbook.from_filelike(io.BytesIO(asset.data))
        for sheet in book.sheets_metadata:
            if sheet.visible == SheetVisibleEnum.Visible and sheet.typ == SheetTypeEnum.WorkSheet:
                cells = book.get_sheet_by_name(sheet.name, load_merged_cells=False)
                table: list[list[Any]] = cells.to_python(skip_empty_area=False, preserve_errors=True)
                for look in scan.looks[scan.styles.part_of(sheet.name)]:
                    _apply(look, table)
                yield Reading([row for number, line in enumerate(table, 1) for row in _filled(number, line)])
    except InputError:
        raise
    except (CalamineError, ExpatError, ValueError, zipfile.BadZipFile, zlib.error, OSError, EOFError, RuntimeError):
        raise InputError("core.not_a_spreadsheet", file=asset.name) from None


def _checked_scan(asset: Asset) -> "SheetScan":
    """Refuses what the reader would get wrong, or would abort the process over for want of memory."""
    import zipfile

    from mazeart.core.sheet_scan import SheetScan
    from mazeart.core.sheet_styles import part_name

    scan, name = SheetScan(), asset.name
    with zipfile.ZipFile(io.BytesIO(asset.data)) as archive:
        parts = [part for part in archive.infolist() if part.filename.lower().endswith((*_XML, ".bin"))]
        limits.SPREADSHEET_BYTES.check(sum(part.file_size for part in parts), "core.spreadsheet_too_big", file=name)
        for part in sorted(parts, key=lambda part: part_name(part.filename) != "styles.xml"):
            if part.filename.lower().endswith(_XML):
                scan.add(archive.read(part), part_name(part.filename))
                limits.SPREADSHEET_CELLS.check(scan.cells, "core.stray_cells", file=name, rows=scan.last_row)
    limits.SPREADSHEET_TEXT.check(scan.characters, "core.too_much_text", file=name)
    limits.SPREADSHEET_FORMATS.check(scan.formats, "tables.too_many_formats", file=name)
    # A script may save a formula without its result, which the reader takes for an empty cell.
    if cell := scan.formula_without_result:
        raise InputError("core.formula_without_result").at(Phrase("core.cell", file=name, cell=cell))
    return scan

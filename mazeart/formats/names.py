"""A class list: one name a line, or a table with a column of names."""

import re

from mazeart import limits
from mazeart.assets import Asset
from mazeart.errors import InputError, quoted
from mazeart.formats.tables import Reading, Row, readings
from mazeart.units import plain

_WHOLE = re.compile(
    r"(full|pupil|student|child)?['’]?s?names?|pupils?|students?|child(ren)?|お?名前|お?なまえ|(児童|生徒|園児)(氏?名)|氏名"
)
_PART = re.compile(r"(first|given|last|family|sur|fore)names?|first|last|姓|名|名字|苗字")


def read_names(asset: Asset, encoding: str | None = None) -> list[str]:
    """Those under a header such as Name or 名前, or else those in the one column that holds words."""
    ways = [reading for reading in readings(asset, encoding) if reading.rows or reading.fault]
    headed = [reading for reading in ways if any(map(_name_columns, reading.rows))]
    if asset.suffix in (".xlsx", ".ods") and len(headed or ways) > 1:
        raise InputError(f"{asset.name} has lists on several sheets; save the one class in a file of its own.")
    reading = max(headed or ways, key=lambda way: sum(len(row.cells) for row in way.rows), default=Reading([]))
    if reading.fault:
        raise InputError(f"{asset.name}, {reading.fault}")
    found = _under_header(reading.rows) if headed else _in_only_column(reading.rows, asset.name)
    names = [" ".join(name.split()) for name in found if name.strip()]
    if not names:
        raise InputError(f"{asset.name} holds no names; write one on each line.")
    for name in names:
        limits.TEXT_LENGTH.check(len(name), f"{asset.name}: {quoted(name)}", "write one name on each line")
    return names


def _under_header(rows: list[Row]) -> list[str]:
    place, header = next((place, row) for place, row in enumerate(rows) if _name_columns(row))
    columns = _name_columns(header)
    below = [row for row in rows[place + 1 :] if row.cells != header.cells]
    if list(header.cells) == [0]:
        # With one column, a comma is part of a name such as "Family, Given".
        return [", ".join(cell for cell in row.cells.values() if _is_words(cell)) for row in below]
    return [" ".join(row.cells.get(column, "") for column in columns) for row in below]


def _in_only_column(rows: list[Row], source: str) -> list[str]:
    columns = {column for row in rows for column, cell in row.cells.items() if _is_words(cell)}
    if len(columns) > 1:
        raise InputError(
            f"{source} has words in several columns; write one name on each line, with Name or 名前 above them."
        )
    cells = [row.cells[column] for row in rows for column in columns if column in row.cells]
    # One word over a column of numbers is their heading.
    return cells if 2 * sum(map(_is_words, cells)) > len(cells) else []


def _name_columns(row: Row) -> list[int]:
    headers = {column: re.sub(r"[\s_:-]", "", plain(cell)) for column, cell in row.cells.items()}
    whole = [column for column, header in headers.items() if _WHOLE.fullmatch(header)]
    parts = [column for column, header in headers.items() if _PART.fullmatch(header)]
    # Beside a first name alone, "Name" is the family name.
    return parts if len(parts) > 1 else sorted(parts + whole[:1])


def _is_words(cell: str) -> bool:
    return any(character.isalpha() for character in cell)

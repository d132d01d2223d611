"""Where the names stand in a class list: under which headings or, with none, in which columns."""

import re
from collections import Counter
from typing import NamedTuple

from mazeart.books.class_lists.name_words import (
    EAST_ASIAN,
    could_be_name,
    ends_like_a_title,
    is_adult,
    is_placeholder,
    key_of,
    listed,
    wording,
)
from mazeart.core.errors import InputError
from mazeart.core.tables import Row

_NAME_PARTS = frozenset({"name", "full", "given", "preferred", "family", "second_family", "particle"})
_BRACKETED = re.compile(r"[(（\[].*[)）\]]")
_SERIAL = re.compile(r"[#(]?(\d{1,15})[.)]?")
_ROWS_SAMPLED = 30


class NameCell(NamedTuple):
    """What stands where a pupil's name would. It may yet be a title or a total."""

    text: str
    row: Row
    column: int
    headed: bool = False
    joined: bool = False
    """From a given name and a family name."""

    @property
    def has_serial(self) -> bool:
        """A number stands to its left."""
        return any(_SERIAL.fullmatch(self.row.cells.get(self.column - step, "")) for step in (1, 2))


class Header(NamedTuple):
    place: int
    """Among the rows."""
    roles: dict[int, str]
    """By column, for those that hold names: "whole", "name", "given", "family" and so on."""
    known: int
    """How many of its cells are headings that we know."""


def find_headers(rows: list[Row]) -> list[Header]:
    """The table's header, and any that start it afresh further down."""
    headers: list[Header] = []
    for place in range(len(rows)):
        header = _header(rows, place)
        if not header:
            continue
        if headers and headers[0].known == 1 < header.known:
            # The lone word above was a title or a label.
            headers = []
        if not headers or _starts_afresh(rows[place], rows[headers[-1].place], headers[-1]):
            if len(headers) == 1 and place == headers[0].place + 2 and rows[place].cells != rows[place - 2].cells:
                # One row under other headings gives the teacher's details.
                headers = []
            headers.append(header)
    return headers


def entries_under(headers: list[Header], rows: list[Row]) -> list[NameCell]:
    """Block by block, where several stand side by side."""
    _check_above(headers[0], rows)
    entries = []
    for header, end in zip(headers, [*(header.place for header in headers[1:]), len(rows)], strict=True):
        headings = rows[header.place].cells
        for block in _blocks(header, headings):
            for row in rows[header.place + 1 : end]:
                if row.cells != headings and (text := _full_name(block, headings, row.cells)):
                    entries.append(NameCell(text, row, min(block.values()), True, text not in row.cells.values()))
    return entries


def entries_without_header(rows: list[Row]) -> list[NameCell]:
    last = rows[-1].cells.values() if rows else ()
    if len(last) > 1 and all(map(_is_heading, last)) and (len(rows) == 1 or any(map(_role, last))):
        return []  # A table that is yet to be filled in.
    groups = _under_groups(rows)
    if groups:
        return groups
    rows = _without_unknown_header(rows)
    named = [NameCell(cell, row, at) for row in rows for at, cell in row.cells.items() if _is_plain_name(cell)]
    if any(entry.has_serial for entry in named):
        # A title may stand over the numbers.
        first = next(entry.row.number for entry in named if entry.has_serial)
        named = [entry for entry in named if entry.row.number >= first or len(entry.row.cells) > 1]
    columns = sorted({entry.column for entry in named})
    if len(named) > 2 and len({entry.row.number for entry in named}) == 1:
        return named
    if len(columns) > 1 and not _are_numbered_blocks(named):
        row = next(entry.row for entry in named if entry.column == columns[1])
        raise InputError("class_lists.several_columns", "names", row=row.number)
    # Adults and lines such as "Red table: Ann, Ben" are judged later.
    columns = columns or sorted({at for row in rows for at, cell in row.cells.items() if could_be_name(cell)})[:1]
    entries = [NameCell(row.cells[at], row, at) for at in columns for row in rows if at in row.cells]
    # One word over a column of numbers is their heading.
    return [] if len(named) == 1 and any(entry.text.isdigit() for entry in entries) else entries


def _role(cell: str) -> str | None:
    """The part of a pupil's name that a heading asks for."""
    said = wording(_BRACKETED.sub("", cell))
    if is_placeholder(cell) or wording(cell).kinds & {"teacher", "parent"}:
        return None
    if not said.all_known:
        # Such as "Swimmer name", which serves if no heading is plainer.
        return "vague" if said.kinds == said.sure_kinds == {"name"} and not re.search(r"[:：\d]", cell) else None
    if not said.kinds or said.kinds - _NAME_PARTS - {"pupil"}:
        return None
    if said.has_number and not said.kinds & {"family", "second_family"}:
        return None  # A count, such as "24 pupils".
    parts = said.kinds & _NAME_PARTS
    return next(iter(parts)) if len(parts) == 1 and parts != {"full"} else "whole"


def _header(rows: list[Row], place: int) -> Header | None:
    cells = rows[place].cells
    roles = {at: role for at, cell in cells.items() if (role := _role(cell))}
    if not roles:
        return None
    known = sum(at in roles or _is_heading(cell) for at, cell in cells.items())
    if known == 1:
        [at] = roles
        beside = cells.get(at + 1, "")
        if is_adult(beside) or (beside and cells[at].endswith((":", "：")) and not beside.endswith((":", "："))):
            return None  # A form's "Name: Mrs Lee".
        if not wording(cells[at]).sure_kinds and not _heads_despite_being_a_name(rows, place, at):
            return None
    below = rows[place + 1 : place + 1 + _ROWS_SAMPLED]
    roles = {at: role for at, role in roles.items() if role == "particle" or _holds_names(below, at)}
    roles = {at: role for at, role in roles.items() if role != "vague"} or dict.fromkeys(roles, "whole")
    if place:
        roles = {at: role for at, role in roles.items() if not _is_under_adults(rows[place - 1], at, min(roles))}
    return Header(place, roles, known) if set(roles.values()) - {"particle"} else None


def _is_heading(cell: str) -> bool:
    said = wording(cell)
    return cell in ("#", "№") or (said.all_known and bool(said.kinds) and not said.has_number)


def _heads_despite_being_a_name(rows: list[Row], place: int, column: int) -> bool:
    """A word such as "Child" or "Nome" heads a list when no pupil is above it. "Adi" is far likelier a pupil."""
    row = rows[place]
    is_first = not any(_is_plain_name(above.cells.get(column, "")) for above in rows[:place])
    is_numbered = NameCell("", row, column).has_serial
    return is_first and not is_numbered and key_of(row.cells[column]) not in listed("likelier_names")


def _holds_names(rows: list[Row], column: int) -> bool:
    cells = [row.cells[column] for row in rows if column in row.cells and not wording(row.cells[column]).is_label]
    names = sum(could_be_name(row.cells.get(column, "")) for row in rows)
    return names > 0 and 3 * names >= len(cells)


def _is_under_adults(above: Row, column: int, first_column: int) -> bool:
    """A heading such as "Parent" may span the columns below it."""
    spanning = max((at for at in above.cells if first_column < at <= column), default=None)
    return spanning is not None and wording(above.cells[spanning]).kinds in ({"parent"}, {"teacher"})


def _starts_afresh(row: Row, last_row: Row, last: Header) -> bool:
    """A pupil's row may hold a heading's word, such as "Student" in a column of roles."""
    cells = [row.cells[at] for at in last.roles if at in row.cells]
    return row.cells == last_row.cells or all(
        not could_be_name(cell) or key_of(cell) in ("no", "nr", "id") for cell in cells
    )


def _check_above(header: Header, rows: list[Row]) -> None:
    """Titles above a header are dropped, but a run of names is no title."""
    column, headings = min(header.roles), rows[header.place]
    above = [row for row in rows[: header.place] if _is_plain_name(row.cells.get(column, ""))]
    is_sorted_in = bool(above) and above[-1].number + 1 == headings.number and _is_sorted(rows, column)
    if len(above) > (3 if header.known > 1 else 1) or is_sorted_in:
        raise InputError(
            "class_lists.names_above_heading", "names", row=headings.number, heading=headings.cells[column]
        )


def _is_sorted(rows: list[Row], column: int) -> bool:
    keys = [key_of(row.cells.get(column, "")) for row in rows]
    return len(keys) > 3 and all(keys) and keys == sorted(keys)


def _blocks(header: Header, headings: dict[int, str]) -> list[dict[str, int]]:
    """The column of each role, for each block. A heading that comes again starts a new block."""
    blocks: list[dict[str, int]] = []
    seen: set[str] = set()
    for at, role in header.roles.items():
        heading = headings[at].casefold()
        if not blocks or heading in seen:
            blocks.append({})
            seen = set()
        seen.add(heading)
        rival = blocks[-1].get(role)
        if rival is None or _fitness(headings[at]) > _fitness(headings[rival]):
            blocks[-1][role] = at
    return blocks


def _fitness(heading: str) -> tuple[bool, bool]:
    """The heading "Pupil's name" beats "Name", which beats "Name (in kana)"."""
    return "pupil" in wording(heading).kinds, not _BRACKETED.search(heading)


def _full_name(block: dict[str, int], headings: dict[int, str], cells: dict[int, str]) -> str:
    part = {role: cells.get(at, "") for role, at in block.items()}
    if "whole" in part and not ("family" in part and part.keys() & {"given", "name"}):
        return part["whole"]
    # Beside a given name, "Name" is the family name; beside a family name it is the given one.
    given = part.get("given", part.get("name", part.get("preferred", "")))
    family = part.get("family", part.get("name", "") if "given" in part else "")
    if given and family and "name" in part and not part.keys() >= {"given", "family"}:
        other = part.get("given", family)
        if part["name"] != other and set(other.split()) < set(part["name"].replace(",", " ").split()):
            return part["name"]  # It holds the whole name already.
    ordered = [given, part.get("particle", ""), family, part.get("second_family", "")]
    if EAST_ASIAN.search(family) or key_of(headings.get(block.get("family", -1), "")) in listed("family_first"):
        ordered = [family, given]
    return " ".join(filter(None, ordered))


def _under_groups(rows: list[Row]) -> list[NameCell]:
    """Columns headed Boys and Girls, or Table 1 and Table 2."""
    for place, row in enumerate(rows):
        columns = [at for at, cell in row.cells.items() if "group" in wording(cell).kinds]
        if len(columns) > 1 and not any(_is_plain_name(row.cells[at]) for at in row.cells.keys() - columns):
            below = rows[place + 1 :]
            # A group's heading may stand over its numbers, with the names beside them.
            columns = [at if _holds_names(below, at) else at + 1 for at in columns]
            entries = [NameCell(row.cells[at], row, at, True) for at in columns for row in below if at in row.cells]
            return entries if any(could_be_name(entry.text) for entry in entries) else []
    return []


def _without_unknown_header(rows: list[Row]) -> list[Row]:
    """A row of words over columns of numbers is a header too. The columns that it gives to other things go with it."""
    place = next((place for place, row in enumerate(rows) if len(row.cells) > 1), len(rows))
    if place + 1 >= len(rows) or any(wording(cell).has_number for cell in rows[place].cells.values()):
        return rows
    headings, below = rows[place].cells, rows[place + 1 :]
    over_numbers = any(
        len(key_of(cell)) > 1 and all(wording(row.cells.get(at, "")).has_number for row in below[:_ROWS_SAMPLED])
        for at, cell in headings.items()
    )
    if not (over_numbers and place == 0) and not all(map(_is_heading, headings.values())):
        return rows
    others = {at for at, cell in headings.items() if wording(cell).kinds & {"teacher", "parent", "other"}}
    return [Row(row.number, {at: cell for at, cell in row.cells.items() if at not in others}) for row in below]


def _is_plain_name(cell: str) -> bool:
    said = wording(cell)
    is_note = said.sure_kinds & {"title", "teacher", "group"} or re.search("[:：=]", cell) or is_adult(cell)
    return could_be_name(cell) and not is_note and not ends_like_a_title(cell)


def _are_numbered_blocks(entries: list[NameCell]) -> bool:
    """Each name has its own number, and the numbers count up in every column."""
    last: Counter[int] = Counter()
    for entry in entries:
        serial = _SERIAL.match(entry.text) or _SERIAL.fullmatch(entry.row.cells.get(entry.column - 1, ""))
        if not serial or (last[entry.column] and not 0 < int(serial[1]) - last[entry.column] <= 2):
            return False
        last[entry.column] = int(serial[1])
    return True

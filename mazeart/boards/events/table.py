"""An events file: its heading row, and an event from each row below."""

from collections.abc import Iterator
from difflib import get_close_matches
from typing import NamedTuple

from mazeart.art import Art
from mazeart.boards.events.effects import read_action, read_place
from mazeart.boards.events.headings import COLUMNS, HEADINGS, STANDS_IN_FOR, column_words, heading_languages, is_large
from mazeart.boards.events.model import Event, cell_at, stated_action
from mazeart.boards.events.signs import likely_languages, table_language
from mazeart.boards.game.actions import GOAL
from mazeart.core import limits
from mazeart.core.assets import Asset
from mazeart.core.errors import InputError, blaming
from mazeart.core.headings import ColumnHeading, bare_heading, other_columns, with_stand_ins
from mazeart.core.tables import FAILED_FORMULA, Row, headed_rows, tidy_words
from mazeart.core.units import plain
from mazeart.decks.cells import read_picture
from mazeart.drawing.text.shaping import shape
from mazeart.words import Phrase

_ROW_NUMBERS = ("", "id", "index")
_NO_EVENT = ("square", "size")


class EventsFile(NamedTuple):
    events: tuple[Event, ...]
    lang: str | None
    """What it is written in. None for English, or if it does not show."""
    unread: tuple[str, ...]
    """The headings of columns that are not ours, such as a teacher's notes."""
    numbered_by: str | None
    """A heading such as "No.", if it was taken for the squares."""

    def notes(self, file: str, sets_language: bool) -> Iterator[Phrase]:
        """What was made of it that the user did not say."""
        if self.lang and sets_language:
            yield Phrase("events.language_taken", file=file, language=Phrase(f"events.language_{self.lang}"))
        if self.numbered_by:
            yield Phrase("events.numbered_by", file=file, heading=self.numbered_by)
        if self.unread:
            yield Phrase("notes.columns_not_read", file=file, columns=self.unread[:5])


class _Table(NamedTuple):
    headings: Row
    columns: dict[str, int]
    rows: list[Row]
    unread: tuple[str, ...]
    roles: dict[str, str]
    """What each of the `columns` is headed as."""

    def typed(self, row: Row) -> dict[str, str]:
        typed = {name: row.cells.get(self.columns.get(name, -1), "") for name in COLUMNS}
        if self.roles.get("effect") == "happens" and not _is_effect(typed["effect"]):
            typed["text"], typed["effect"] = f"{typed['text']}\n{typed['effect']}".strip(), ""
        return typed | {"icon": typed["photo"] or typed["icon"]}


def _read_table(asset: Asset, encoding: str | None) -> _Table:
    if not (found := headed_rows(asset, encoding, _known_headings)):
        raise InputError("events.no_headings", "events", file=asset.name)
    headings, rows = found
    known = HEADINGS.read(headings.cells)
    columns = _columns(headings, known, asset.name)
    unread = _unread_columns(headings, known, rows, columns, asset.name)
    # A list of square numbers is a natural template, and most of its rows stay empty.
    rows = [row for row in rows if any(at in row.cells for name, at in columns.items() if name not in _NO_EVENT)]
    rows = [row for row in rows if row.cells != headings.cells]
    limits.SQUARES.check(len(rows), "events.too_many_rows", "events", file=asset.name)
    return _Table(headings, columns, rows, unread, {name: known[at].role for name, at in columns.items()})


def typed_rows(asset: Asset, encoding: str | None = None) -> tuple[list[dict[str, str]], tuple[str, ...]]:
    """Each row's square, text, effect and icon as typed and unchecked, and the headings of other columns."""
    table = _read_table(asset, encoding)
    return [table.typed(row) for row in table.rows], table.unread


def read_events(asset: Asset, encoding: str | None = None) -> EventsFile:
    table = _read_table(asset, encoding)
    if not table.rows:
        raise InputError("events.no_events", "events", file=asset.name)
    icons: dict[str, Art] = {}
    typed, headings = [table.typed(row) for row in table.rows], table.headings.cells
    events = [
        _event(row.number, cells, table.columns, asset, icons) for row, cells in zip(table.rows, typed, strict=True)
    ]
    texts, effects = ([cells[column] for cells in typed if cells[column]] for column in ("text", "effect"))
    lang = table_language(texts, effects, heading_languages(headings[at] for at in table.columns.values()))
    numbered_by = headings[table.columns["square"]] if table.roles.get("square") == "number" else None
    return EventsFile(tuple(events), lang, table.unread, numbered_by)


def _known_headings(row: Row) -> int:
    roles = {heading.role for heading in HEADINGS.read(row.cells).values()} - {"aside"}
    return 0 if roles <= {"number", "size"} else len(roles)


def _column_name(column: str) -> Phrase:
    return Phrase(f"events.column_{column}")


def _columns(headings: Row, known: dict[int, ColumnHeading], name: str) -> dict[str, int]:
    """A second text column in another language is a translation, and is left alone."""
    columns: dict[str, int] = {}
    for at, heading in known.items():
        if heading.role in COLUMNS and known[first := columns.setdefault(heading.role, at)] == heading and first != at:
            repeated = {"heading": headings.cells[at], "column": _column_name(heading.role)}
            raise InputError("events.repeated_column", "events", **repeated).at(cell_at(name, headings.number, at))
    return with_stand_ins(columns, known, STANDS_IN_FOR)


def _unread_columns(
    headings: Row, known: dict[int, ColumnHeading], rows: list[Row], columns: dict[str, int], name: str
) -> tuple[str, ...]:
    """Refuses any column that may be one of ours under another name, as its cells would be lost."""
    unread, langs = [], {"en", "ja", *(known[at].lang for at in columns.values())}
    for at, first in other_columns(rows, columns):
        if at not in headings.cells:
            if at < min(columns.values()) and first.cells[at].isdigit() and "square" in columns:
                # The row numbers that a data tool writes.
                continue
            place = cell_at(name, first.number, at)
            raise InputError("events.unheaded_column", "events", text=first.cells[at]).at(place)
        heading = headings.cells[at]
        is_aside = at in known and known[at].role in ("aside", "number")
        if not is_aside and (meant := _likely_column(heading, first.cells[at], columns, langs)):
            place = cell_at(name, headings.number, at)
            raise InputError("events.unknown_column", "events", heading=heading, meant=_column_name(meant)).at(place)
        unread.append(heading)
    return tuple(unread)


def _likely_column(heading: str, sample: str, columns: dict[str, int], langs: set[str]) -> str | None:
    missing = {word: column for word, column in column_words(langs).items() if column not in columns}
    if close := get_close_matches(bare_heading(heading), missing, n=1, cutoff=0.7):
        return missing[close[0]]
    if plain(sample).isdigit() and "square" not in columns:
        return "square"
    if bare_heading(heading) in _ROW_NUMBERS:
        return None
    likely = "effect" if _is_effect(sample) else "text"
    return None if likely in columns else likely


def _is_effect(typed: str) -> bool:
    sample = typed[: limits.TEXT_LENGTH.most]
    try:
        read_action(sample, likely_languages(sample))
    except InputError:
        return False
    return True


def _event(row: int, typed: dict[str, str], columns: dict[str, int], asset: Asset, icons: dict[str, Art]) -> Event:
    where = {name: cell_at(asset.name, row, at, name) for name, at in columns.items()}
    for name in columns:
        with blaming(where[name]):
            _check_cell(typed[name], name)
    place = read_place(typed["square"]) if typed["square"] else None
    if typed["square"] and place is None:
        raise InputError("events.not_a_square", "events", text=typed["square"]).at(where["square"])
    with blaming(where.get("effect", "")):
        action = read_action(typed["effect"]) if typed["effect"] else None
    # A dash or a 0 is how people fill an empty cell, so only a word such as "none" switches the text's effect off.
    has_effect_cell = bool(action) or any(map(str.isalpha, typed["effect"].replace("ー", "")))
    with blaming(where.get("text", "")):
        text = printable(typed["text"])
        stated = None if has_effect_cell else stated_action(text)
    if typed["icon"] and typed["icon"] not in icons:
        with blaming(where["photo" if typed["photo"] else "icon"]):
            icons[typed["icon"]] = checked_icon(read_picture(typed["icon"], asset.beside))
    goal_at = None
    if place and place.isdigit() and not (action or stated):
        goal_at = int(place) if read_place(text.strip("¡!！ \xa0"), likely_languages(text)) == GOAL else None
    icon, typed_effect = icons.get(typed["icon"]), typed["effect"] if has_effect_cell else ""
    with blaming(where.get("size", "")):
        large = is_large(typed["size"])
    return Event(asset.name, row, columns, place, text, action or stated, icon, goal_at, typed_effect, large)


def _check_cell(typed: str, column: str) -> None:
    if column not in ("icon", "photo"):
        limits.TEXT_LENGTH.check(len(typed), "events.text_too_long", text=typed)
    if FAILED_FORMULA.fullmatch(typed):
        raise InputError("events.formula_error", "events", shown=typed)


def printable(typed: str) -> str:
    """A square's words with tidy spaces and line ends. A character that no font has is refused."""
    limits.TEXT_LENGTH.check(len(typed), "events.text_too_long", text=typed)
    text = tidy_words(typed)
    shape(text)
    return text


def checked_icon(icon: Art) -> Art:
    """Opens a picture now, while it is still known which row named it."""
    if isinstance(icon, Asset):
        from mazeart.drawing.clean_copies import clean_copy
        from mazeart.drawing.images import open_picture

        open_picture(clean_copy(icon), side=16)
    return icon

"""An events file: its heading row, and an event from each row below."""

import re
import unicodedata
from difflib import get_close_matches
from typing import NamedTuple

from mazeart.boards.events.effects import GOAL, read_action, read_place
from mazeart.boards.events.model import Event, cell_at, stated_action
from mazeart.boards.events.signs import table_language
from mazeart.core import limits
from mazeart.core.assets import Asset
from mazeart.core.errors import InputError, blaming
from mazeart.core.tables import Reading, Row, readings
from mazeart.core.units import plain
from mazeart.drawing.text.shaping import is_japanese, shape
from mazeart.themes.values import read_icon
from mazeart.words import Phrase

_HEADINGS = {
    "square": "square squares squareno squarenumber space マス ます マス目 マス番号",
    "text": "text texts words event events question questions 内容 ないよう イベント テキスト 文章 お題 質問 問題",
    "effect": "effect effects action 効果 こうか",
    "icon": "icon icons picture image emoji 絵 え 絵文字 イラスト アイコン 画像",
}
_COLUMN_OF = {heading: column for column, headings in _HEADINGS.items() for heading in headings.split()}
_ASIDES = ("note", "notes", "comment", "comments", "remark", "remarks", "memo", "メモ", "備考", "コメント")
_ANSWERS = ("answer", "answers", "答え", "こたえ", "解答", "正解")
_ROW_NUMBERS = ("", "no", "id", "number", "index", "番号")
_ROWS_ABOVE_HEADINGS = 30
# Pasted text is full of no-break spaces, but French needs the one before its punctuation.
_SPACES = "(?:[ \t]|\xa0(?![!?:;»]))+"
_SHEET_ERROR = r"#(?:NAME\?|REF!|VALUE!|DIV/0!|NUM!|NULL!|N/A|ERROR!)"


class EventsFile(NamedTuple):
    events: tuple[Event, ...]
    is_japanese: bool
    unread: tuple[str, ...]
    """The headings of columns that are not ours, such as a teacher's notes."""


class _Table(NamedTuple):
    headings: Row
    columns: dict[str, int]
    rows: list[Row]
    unread: tuple[str, ...]


def _read_table(asset: Asset, encoding: str | None) -> _Table:
    reading, index = _find_headings(asset, encoding)
    if reading.fault:
        raise reading.fault
    headings, rows = reading.rows[index], reading.rows[index + 1 :]
    columns = _columns(headings, asset.name)
    unread = _unread_columns(headings, rows, columns, asset.name)
    # A list of square numbers is a natural template, and most of its rows stay empty.
    rows = [row for row in rows if any(at in row.cells for name, at in columns.items() if name != "square")]
    rows = [row for row in rows if row.cells != headings.cells]
    limits.SQUARES.check(len(rows), "events.too_many_rows", "events", file=asset.name)
    return _Table(headings, columns, rows, unread)


def typed_rows(asset: Asset, encoding: str | None = None) -> tuple[list[dict[str, str]], tuple[str, ...]]:
    """Each row's square, text, effect and icon as typed and unchecked, and the headings of other columns."""
    table = _read_table(asset, encoding)
    return [_typed(row, table.columns) for row in table.rows], table.unread


def read_events(asset: Asset, encoding: str | None = None) -> EventsFile:
    headings, columns, rows, unread = _read_table(asset, encoding)
    if not rows:
        raise InputError("events.no_events", "events", file=asset.name)
    icons: dict[str, str | Asset] = {}
    events = [_event(row, columns, asset, icons) for row in rows]
    return EventsFile(tuple(events), _is_japanese(headings, [_typed(row, columns) for row in rows]), unread)


def events_language(asset: Asset, encoding: str | None = None) -> str | None:
    """The language that an events file is written in, such as "es". None for English, or if it does not show."""
    headings, columns, rows, _ = _read_table(asset, encoding)
    typed = [_typed(row, columns) for row in rows]
    texts, effects = ([row[column] for row in typed if row[column]] for column in ("text", "effect"))
    return table_language(texts, effects, "ja" if is_japanese("".join(headings.cells.values())) else None)


def _is_japanese(headings: Row, rows: list[dict[str, str]]) -> bool:
    """A word or two of Japanese, as in a language lesson, does not make an English file Japanese."""
    texts = [is_japanese(row["text"]) for row in rows if row["text"]]
    if any(is_japanese(row["effect"]) for row in rows):
        return True
    if is_japanese("".join(headings.cells.values())):
        return any(texts) or not texts
    return 3 * sum(texts) >= max(len(texts), 1)


def column_named(cell: str) -> str | None:
    """Square, text, effect or icon, if the cell is a heading for one of them."""
    return _COLUMN_OF.get(_heading(cell))


def _typed(row: Row, columns: dict[str, int]) -> dict[str, str]:
    return {name: row.cells.get(columns.get(name, -1), "") for name in _HEADINGS}


def _heading(cell: str) -> str:
    return re.sub(r"\(.*\)|[\W_]", "", plain(cell[:80]))


def _find_headings(asset: Asset, encoding: str | None) -> tuple[Reading, int]:
    """The first sheet, separator and row with the most headings that we know. Title rows may lie above it."""
    best: tuple[int, Reading | None, int] = (0, None, 0)
    for reading in readings(asset, encoding):
        for index, row in enumerate(reading.rows[:_ROWS_ABOVE_HEADINGS]):
            known = len({column_named(cell) for cell in row.cells.values()} - {None})
            if known > best[0]:
                best = known, reading, index
    if best[1] is None:
        raise InputError("events.no_headings", "events", file=asset.name)
    return best[1], best[2]


def _column_name(column: str) -> Phrase:
    return Phrase(f"events.column_{column}")


def _columns(headings: Row, name: str) -> dict[str, int]:
    columns: dict[str, int] = {}
    for at, cell in headings.cells.items():
        if column := column_named(cell):
            if column in columns:
                place = cell_at(name, headings.number, at)
                raise InputError("events.repeated_column", "events", heading=cell, column=_column_name(column)).at(
                    place
                )
            columns[column] = at
    return columns


def _unread_columns(headings: Row, rows: list[Row], columns: dict[str, int], name: str) -> tuple[str, ...]:
    """Refuses any column that may be one of ours under another name, as its cells would be lost."""
    unread = []
    for at in sorted({at for row in rows for at in row.cells} - set(columns.values())):
        first = next(row for row in rows if at in row.cells)
        if at not in headings.cells:
            if at < min(columns.values()) and first.cells[at].isdigit() and "square" in columns:
                # The row numbers that a data tool writes.
                continue
            place = cell_at(name, first.number, at)
            raise InputError("events.unheaded_column", "events", text=first.cells[at]).at(place)
        heading = headings.cells[at]
        if meant := _likely_column(heading, first.cells[at], columns):
            place = cell_at(name, headings.number, at)
            raise InputError("events.unknown_column", "events", heading=heading, meant=_column_name(meant)).at(place)
        unread.append(heading)
    return tuple(unread)


def _likely_column(heading: str, sample: str, columns: dict[str, int]) -> str | None:
    missing = [known for known, column in _COLUMN_OF.items() if column not in columns]
    if close := get_close_matches(_heading(heading), missing, n=1, cutoff=0.7):
        return _COLUMN_OF[close[0]]
    if _heading(heading) in _ASIDES + _ANSWERS:
        return None
    if plain(sample).isdigit() and "square" not in columns:
        return "square"
    if _heading(heading) in _ROW_NUMBERS:
        return None
    try:
        read_action(sample[: limits.TEXT_LENGTH.most])
    except InputError:
        return "text" if "text" not in columns else None
    return "effect" if "effect" not in columns else None


def _event(row: Row, columns: dict[str, int], asset: Asset, icons: dict[str, str | Asset]) -> Event:
    typed = _typed(row, columns)
    where = {name: cell_at(asset.name, row.number, at, name) for name, at in columns.items()}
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
        with blaming(where["icon"]):
            icons[typed["icon"]] = checked_icon(read_icon(typed["icon"], asset.beside))
    goal_at = None
    if place and place.isdigit() and not (action or stated) and read_place(text.strip("!！ ")) == GOAL:
        goal_at = int(place)
    icon, typed_effect = icons.get(typed["icon"]), typed["effect"] if has_effect_cell else ""
    return Event(asset.name, row.number, columns, place, text, action or stated, icon, goal_at, typed_effect)


def _check_cell(typed: str, column: str) -> None:
    if column != "icon":
        limits.TEXT_LENGTH.check(len(typed), "events.text_too_long", text=typed)
    if re.fullmatch(_SHEET_ERROR, typed):
        raise InputError("events.formula_error", "events", shown=typed)


def printable(typed: str) -> str:
    """A square's words with tidy spaces and line ends. A character that no font has is refused."""
    limits.TEXT_LENGTH.check(len(typed), "events.text_too_long", text=typed)
    lines = unicodedata.normalize("NFC", typed).replace("_x000D_", "").replace("\0", "").splitlines()
    text = "\n".join(tidy for line in lines if (tidy := re.sub(_SPACES, " ", line).strip()))
    shape(text)
    return text


def checked_icon(icon: str | Asset) -> str | Asset:
    """Opens a picture now, while it is still known which row named it."""
    if isinstance(icon, Asset):
        from mazeart.drawing.images import open_picture

        open_picture(icon, side=16)
    return icon

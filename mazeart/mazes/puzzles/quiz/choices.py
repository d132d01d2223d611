"""A multiple-choice table, whose answer column says which of a row's choices is right."""

import re
import unicodedata

from mazeart.core.errors import InputError
from mazeart.core.headings import bare_heading
from mazeart.core.tables import Row, plain_number
from mazeart.words import Phrase

_WORD = "options?|choices?|alternatives?|answer|選択肢|opcion(?:es)?|auswahl|choix|opcao|alternativa|选项|선택지|보기"
_HEADING = re.compile(rf"({_WORD})?([a-h1-8])?")
_MARK = re.compile(rf"(?:{_WORD})? ?\(?([a-h1-8])[.)]?")


def choice_columns(headings: dict[int, str]) -> dict[int, int]:
    """The number of each choice, by column. They count on from 1, or from 2 where the answer is itself the first."""
    found = {at: each for at, cell in headings.items() if (each := _HEADING.fullmatch(bare_heading(cell))) and each[0]}
    named = {at: each for at, each in found.items() if each[1]}
    found = named or found
    numbers = {at: _number(each[2]) if each[2] else place for place, (at, each) in enumerate(found.items(), 1)}
    order = sorted(numbers.values())
    is_run = order in ([*range(1, len(order) + 1)], [*range(2, len(order) + 2)])
    return numbers if is_run and (len(order) > 1 or (named and order == [2])) else {}


def with_answers_picked(rows: list[Row], answer: int, choices: dict[int, int], file: str) -> list[Row]:
    """Each right choice moves to the answer's column. All rows must name it in one way: by its text, or by its mark."""
    if 1 not in choices.values():
        return rows
    asked = [row for row in rows if answer in row.cells]
    ways = [{row.number: pick(row, row.cells[answer], choices) for row in asked} for pick in (_by_text, _by_mark)]
    picks, others = sorted(ways, key=lambda way: [*way.values()].count(None))
    has_rival = None not in others.values()
    picked = {}
    for row in asked:
        at, other, place = picks[row.number], others[row.number], Phrase("core.row", file=file, row=row.number)
        if at is None:
            raise InputError("quiz.no_such_choice", "quiz", answer=row.cells[answer]).at(place)
        if has_rival and other is not None and row.cells[other] != row.cells[at]:
            raise InputError("quiz.unclear_choice", "quiz", answer=row.cells[answer], other=row.cells[other]).at(place)
        picked[row.number] = {each: cell for each, cell in row.cells.items() if each != at} | {answer: row.cells[at]}
    return [row._replace(cells=picked.get(row.number, row.cells)) for row in rows]


def _number(mark: str) -> int:
    return int(mark) if mark.isdigit() else ord(mark) - ord("a") + 1


def _folded(cell: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", cell).casefold().split())


def _by_text(row: Row, answer: str, choices: dict[int, int]) -> int | None:
    """Capitals count only where they tell two choices apart."""
    alike = [at for at in choices if _folded(row.cells.get(at, "")) == _folded(answer)]
    return alike[0] if len(alike) == 1 else next((at for at in alike if row.cells[at] == answer), None)


def _by_mark(row: Row, answer: str, choices: dict[int, int]) -> int | None:
    mark = _MARK.fullmatch(_folded(plain_number(answer)))
    return next((at for at in choices if mark and choices[at] == _number(mark[1]) and at in row.cells), None)

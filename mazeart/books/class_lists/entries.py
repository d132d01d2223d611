"""Which entries of a class list are pupils, and which are titles, teachers and totals. Doubt is an error."""

import re
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from mazeart.books.class_lists.columns import NameCell
from mazeart.books.class_lists.name_words import (
    DATA,
    could_be_name,
    ends_like_a_title,
    is_adult,
    is_placeholder,
    key_of,
    listed,
    without_numbering,
    without_remark,
    wording,
)
from mazeart.core.errors import InputError

_SEPARATOR = re.compile(r" ?[,;、，،] ?")
_MOST_WORDS_IN_A_NAME = 8
# In pupils. Fewer are often alike, or in alphabetical order, by chance.
_LEAST_FOR_A_PATTERN, _LEAST_FOR_AN_ORDER = 3, 6


class ListLine(NamedTuple):
    text: str
    """Without its number or bullet."""
    numbered: bool
    entry: NameCell


class Habits(NamedTuple):
    """What most lines of a list have. On one line alone, each would suggest something other than a pupil."""

    numbers: bool
    honorifics: bool
    placeholders: bool
    data: bool
    """An id, a date or an address beside the name."""
    labels: bool
    """A cell such as "Teacher" in the same row."""


def pupils_among(entries: list[NameCell]) -> list[str]:
    lines = [_line(entry) for entry in entries]
    habits = _habits([line for line in lines if could_be_name(line.text)])
    first_number = min((line.entry.row.number for line in lines if line.numbered), default=0) if habits.numbers else 0
    pupils: list[ListLine] = []
    for before, line in zip([None, *lines], lines, strict=False):
        is_title = line.entry.row.number < first_number and not line.entry.headed
        if not is_title and _is_pupil(line, habits, at_top=not pupils):
            if before and not line.numbered and _announces_adults(before):
                raise _doubt(line)
            pupils.append(line._replace(text=_without_data(line.text) if habits.data else line.text))
    _check_strays(pupils, habits)
    names = _split_at_commas(pupils)
    if len(pupils) > 1 and _may_be_title(pupils[0], pupils[1:]):
        raise InputError("class_lists.title_or_pupil", "names", row=pupils[0].entry.row.number, text=pupils[0].text)
    return names


def _line(entry: NameCell) -> ListLine:
    text, numbered = without_numbering(entry.text)
    return ListLine(without_remark(text), numbered or entry.has_serial, entry)


def _habits(lines: list[ListLine]) -> Habits:
    def most(test: Callable[[ListLine], object]) -> bool:
        return 2 * sum(bool(test(line)) for line in lines) > len(lines)

    lines = [line for line in lines if not wording(line.text).sure_kinds & {"title", "teacher"}]
    placeholders = most(lambda line: is_placeholder(line.text))
    return Habits(
        numbers=most(lambda line: line.numbered),
        honorifics=most(lambda line: is_adult(line.text)),
        placeholders=placeholders,
        data=not placeholders and most(lambda line: DATA.search(line.text)),
        labels=most(_is_labelled),
    )


def _is_pupil(line: ListLine, habits: Habits, at_top: bool) -> bool:
    text, said = line.text, wording(line.text)
    if is_placeholder(text):
        return habits.placeholders or line.numbered
    if line.entry.joined and not said.sure_kinds - {"other"} and not said.has_number and not _is_labelled(line):
        return True
    if line.entry.headed and not said.kinds and not could_be_name(text) and re.search(r"[^\W\d]{3}", text):
        raise _doubt(line)
    if not could_be_name(text) or (_is_labelled(line) and not habits.labels):
        return False
    if "teacher" in said.sure_kinds or (is_adult(text) and not habits.honorifics):
        return False
    if line.numbered and habits.numbers:
        return True
    if _labelled_names(text):
        return True
    is_note = bool(said.sure_kinds & {"title", "group", "pupil"}) or ends_like_a_title(text)
    has_colon = bool(re.search("[:：=]|^#", text))
    # Under a heading, even the first line is no title.
    is_above = at_top and not line.entry.headed
    # "Mia 2" is one of two Mias.
    has_data = bool(DATA.search(re.sub(r" ?\(?\d\)?$", "", text))) and not habits.data
    is_sentence = len(text.split()) > _MOST_WORDS_IN_A_NAME * len(_SEPARATOR.split(text)) or text.endswith(("!", "。"))
    if (said.kinds and (has_colon or has_data)) or (is_note and (is_above or said.has_number or "group" in said.kinds)):
        return False
    if is_note or has_colon or has_data or is_sentence:
        raise _doubt(line)
    return True


def _is_labelled(line: ListLine) -> bool:
    """Its row says that it is the teacher's, or gives it a label such as "Signed:"."""
    for at, cell in line.entry.row.cells.items():
        said = wording(cell)
        if at != line.entry.column and "teacher" in said.sure_kinds and said.all_known:
            return True
        if at == line.entry.column - 1 and cell.endswith((":", "：")) and not said.kinds & {"group", "name", "pupil"}:
            return not line.numbered
    return False


def _labelled_names(text: str) -> str:
    """What follows a label such as "Boys:", "Red table:" or "Name:"."""
    label, _, rest = (part.strip() for part in text.replace("：", ":").partition(":"))
    kinds, names = wording(label).kinds, _SEPARATOR.split(rest)
    if kinds & {"teacher", "parent", "other"} or not all(could_be_name(name) and not is_adult(name) for name in names):
        return ""
    if kinds and kinds <= {"name", "pupil", "group"} and key_of(label) not in listed("labels_of_other_things"):
        return rest
    return rest if len(names) > 2 and key_of(label) not in listed("labels_of_other_things") else ""


def _announces_adults(line: ListLine) -> bool:
    said = wording(line.text)
    return said.is_label and bool(said.sure_kinds & {"teacher", "parent"}) and not said.has_number


def _without_data(text: str) -> str:
    return DATA.sub("", text).strip(" ,;-–—/|")


def _check_strays(pupils: list[ListLine], habits: Habits) -> None:
    """A line that an empty row parts from an unbroken list may be its title, or a remark at its foot."""
    gaps = [after.entry.row.number - line.entry.row.number > 1 for line, after in pairwise(pupils)]
    if gaps.count(True) != 1:
        return
    first, last = pupils[0], pupils[-1]
    if gaps[0] and len(pupils) > 3 and not (first.numbered or first.entry.headed):
        raise _doubt(first)
    if gaps[-1] and habits.numbers and not last.numbered:
        raise _doubt(last)


def _may_be_title(first: ListLine, others: list[ListLine]) -> bool:
    """With no heading or number to vouch for it, a first line is in doubt if it alone breaks the list's pattern."""
    if first.numbered or first.entry.headed or _labelled_names(first.text):
        return False
    if key_of(first.text.split()[-1]) in listed("class_names"):
        return True
    by_trait = zip(*map(_traits, [first, *others]), strict=True)
    if len(others) >= _LEAST_FOR_A_PATTERN and any(own not in rest for own, *rest in by_trait):
        return True
    own_key, *keys = (key_of(line.text) for line in [first, *others])
    return len(keys) >= _LEAST_FOR_AN_ORDER and keys == sorted(keys) and own_key[:1] > keys[0][:1]


def _traits(line: ListLine) -> tuple[bool, bool]:
    """Whether it is one word, and whether it is in capitals."""
    return _is_one_word(line.text), bool(_full_words(line.text)) and line.text.isupper()


def _full_words(text: str) -> list[str]:
    """Without initials, numbers and remarks."""
    return [word for word in text.split() if not re.fullmatch(r"[A-Z]{1,2}\.?|\W*\d*\W*|\(.*\)", word)]


def _is_one_word(text: str) -> bool:
    return len(_full_words(text)) < 2


def _is_surname_first(before: str, after: str) -> bool:
    """Such as "van der Berg, Anna". A whole name before the comma would be a pupil, and a small letter a remark."""
    return sum(not word.islower() for word in before.split()) == 1 and not after[0].islower()


def _split_at_commas(pupils: list[ListLine]) -> list[str]:
    """One comma is that of "Berg, Anna", if the other lines have it too or are full names. More of them part pupils."""
    parts = [_parts(_labelled_names(line.text) or line.text) for line in pupils]
    pairs = [pair for pair in parts if len(pair) == 2]
    # Two full names on every line would be two pupils, or a pupil and a parent.
    has_lone_word = any(" " not in piece for pair in pairs for piece in pair)
    surname_first = len(pupils) > 1 and 2 * len(pairs) > len(pupils) and has_lone_word
    singles = [pieces[0] for pieces in parts if len(pieces) == 1]
    among_full_names = 2 * sum(not _is_one_word(name) for name in singles) > len(singles)
    names = []
    for line, pieces in zip(pupils, parts, strict=True):
        is_run = _labelled_names(line.text) or "、" in line.text or (len(pupils) == 1 and len(pieces) > 2)
        is_vouched_for = surname_first or line.numbered or line.entry.headed
        if is_run or len(pieces) == 1:
            names += pieces
        elif len(pieces) == 2 and (is_vouched_for or (among_full_names and _is_surname_first(*pieces))):
            names.append(", ".join(pieces))
        else:
            raise InputError("class_lists.one_or_several", "names", row=line.entry.row.number, text=line.text)
    return names


def _parts(text: str) -> list[str]:
    pieces = _SEPARATOR.split(text)
    if len(pieces) > 2 or (len(pieces) == 2 and re.search(" (and|&) ", pieces[1])):
        joiners = "|".join(map(re.escape, listed("conjunctions")))
        pieces[-1:] = re.split(f"(?:^| )(?:{joiners}) ", pieces[-1].rstrip("."), maxsplit=1)
    parts: list[str] = []
    for piece in pieces:
        if parts and (key_of(piece) in listed("suffixes") or re.fullmatch(r"\w\.", piece)):
            parts[-1] += f", {piece}"
        elif len(pieces) == 1 or could_be_name(piece):
            parts.append(" ".join(piece.split()))
    return parts


def _doubt(line: ListLine) -> InputError:
    return InputError("class_lists.doubtful_pupil", "names", row=line.entry.row.number, text=line.text)

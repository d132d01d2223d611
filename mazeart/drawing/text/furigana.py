"""Readings written into text: 漢字《かんじ》, or ｜ to mark where a base that is not all kanji begins."""

import re
from typing import NamedTuple

_KANJI = "\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff々〆〇ヶ"
# Left for `re` to compile when needed, since ranges this wide take it milliseconds.
_READING = rf"(?:[｜|]([^｜|《》\n]+)|(?<![{_KANJI}])([{_KANJI}]+))《([^《》\n]+)》"


class Segment(NamedTuple):
    base: str
    reading: str = ""


def parse_furigana(text: str) -> list[Segment]:
    """Brackets and bars that mark no reading are ordinary text."""
    segments = []
    done = 0
    for match in re.finditer(_READING, text) if "《" in text else ():
        segments += [Segment(text[done : match.start()]), Segment(match[1] or match[2], match[3])]
        done = match.end()
    return [segment for segment in [*segments, Segment(text[done:])] if segment.base]

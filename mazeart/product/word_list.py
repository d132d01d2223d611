"""A file of words, one to a line."""

import re

from mazeart.core import limits
from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.core.tables import readings, tidy_words

_HEADING = re.compile(
    r"(?i).*[:：]|words?|spellings?|単語|ことば|言葉|.*\b(week \d+|spellings|spelling (list|words)|word list)\b.*"
)
_LEAD = re.compile(r"(\d+[.)]|[-*•]) +|・")


def read_words(asset: Asset) -> list[str]:
    """Without a heading above them, or the numbers or bullets of a list. They may also all stand in one row."""
    ways = [reading for reading in readings(asset) if reading.rows or reading.fault]
    if not ways or (len(ways) > 1 and not ways[0].separator):
        raise InputError("options.not_a_word_list", file=asset.name)
    reading = max(ways, key=lambda way: sum(len(row.cells) for row in way.rows))
    if reading.fault:
        raise reading.fault
    rows = [[" ".join(tidy_words(cell).split()) for cell in row.cells.values()] for row in reading.rows]
    if len(rows[0]) == 1 and _HEADING.fullmatch(rows[0][0][: limits.TEXT_LENGTH.most]):
        del rows[0]
    if not rows or (len(rows) > 1 and max(map(len, rows)) > 1):
        raise InputError("options.not_a_word_list", file=asset.name)
    words = [word for row in rows for word in row if word]
    return [_LEAD.sub("", word, count=1) for word in words] if all(map(_LEAD.match, words)) else words

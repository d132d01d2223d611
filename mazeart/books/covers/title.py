"""A title set as a poster sets it: big words stacked to one width, and the small ones smaller."""

import math
import re
from collections.abc import Sequence
from itertools import combinations, groupby, pairwise
from typing import NamedTuple

from mazeart.books.covers.setting import Align, DisplayFace, Letters, TypeRun, around, letters_of, lines
from mazeart.books.covers.wording import FIRST_UNSPACED, title_words
from mazeart.core.units import Box
from mazeart.drawing.text.breaking import Break, wrappings
from mazeart.drawing.text.direction import runs_backwards
from mazeart.drawing.text.fitting import READING
from mazeart.drawing.text.language import language_of, tagged
from mazeart.drawing.text.lettering import LEAST_TYPE
from mazeart.drawing.text.shaping import as_typed

_MOST_ROWS, _MOST_PIECES = 5, 22
# As shares of the smallest big row: the largest big row, a lesser row, and a small word among big ones.
_LARGEST, _LESSER, _SMALL = 1.7, 0.62, 0.52
_SPACE = 0.2
# What a setting is worth for each flaw.
_HYPHENATED, _STRANDED, _PARTED = 0.8, 0.8, 0.94
# Plain wrapping may break anywhere, so it has to be this much larger to win.
_PLAIN = 0.6
_LEAST_STEM = 4
_SOFT_HYPHEN = "\u00ad"


class _Piece(NamedTuple):
    text: str
    joint: str
    """To the piece before: a space, nothing, a soft hyphen or a new line."""
    is_small: bool = False
    is_lesser: bool = False


class _Row(NamedTuple):
    runs: list[tuple[Letters, float, float]]
    """Each with its place and its size, in ems."""
    width: float
    top: float
    bottom: float
    is_lesser: bool
    worth: float


def set_title(
    title: str, box: Box, largest: float, face: DisplayFace, lang: str, gap: float = 0.1, align: Align = "centre"
) -> list[TypeRun]:
    """In the middle of the box. `gap` is between rows, in ems of the smallest big one."""
    face, whole = face.for_text(title), title.replace(_SOFT_HYPHEN, "")
    pieces = _pieces(title, lang)
    best = _best(pieces, box, largest, face, gap, align) if 0 < len(pieces) <= _MOST_PIECES else None
    if best and min(run.size for run in best[1]) < LEAST_TYPE:
        best = None
    if best and best[0] > _PLAIN * largest:
        return best[1]
    plain = lines(whole, box, largest, face, align)
    return best[1] if best and best[0] >= _PLAIN * plain[0].size else plain


def _pieces(title: str, lang: str) -> list[_Piece]:
    """None for furigana and for writing from right to left, which are wrapped as any text is."""
    if "《" in title or runs_backwards(title):
        return []
    small, purposes = title_words("small", lang), title_words("for", lang, everywhere=True)
    stems = sorted(title_words("stems", lang, everywhere=True), key=len, reverse=True)
    pieces: list[_Piece] = []
    is_lesser = False
    for number, paragraph in enumerate(title.splitlines()):
        for place, word in enumerate(paragraph.split()):
            if pieces and word in "-–—|":
                is_lesser = True
                continue
            is_purpose = word.lower() in purposes and word < FIRST_UNSPACED
            is_tagline = bool(pieces) and pieces[-1].text[-1] in ":："
            is_lesser |= is_tagline or bool(pieces and is_purpose)
            is_small = (word.lower() in small or is_purpose) and not is_lesser
            parts = _parts(word, stems, purposes)
            parts[0] = parts[0]._replace(joint="\n" if is_tagline or (number and not place) else " ")
            pieces += [part._replace(is_small=is_small, is_lesser=is_lesser) for part in parts]
    # In Japanese and Korean, whom it is for comes first.
    ends = [at + 1 for at, each in enumerate(pieces[:-1]) if each.text.endswith(tuple(_wide(purposes)))]
    pieces = [each._replace(is_lesser=True) if at < max(ends, default=0) else each for at, each in enumerate(pieces)]
    if all(each.is_small or each.is_lesser for each in pieces):
        pieces = [_Piece(each.text, each.joint) for each in pieces]
    return [each._replace(text=tagged(each.text, language_of(title))) for each in pieces]


def _wide(words: Sequence[str]) -> list[str]:
    return [word for word in words if word >= FIRST_UNSPACED]


def _parts(word: str, stems: Sequence[str], purposes: Sequence[str]) -> list[_Piece]:
    """A compound may be broken between its parts, and writing without spaces between its phrases."""
    if language_of(word):
        phrases = max((each.lines for each in wrappings(word, READING) if each.worst <= Break.PHRASE), key=len)
        marked = "\0".join(as_typed("".join(run.base for run in phrase)) for phrase in phrases)
        for stem in _wide(stems):
            marked = re.sub("\0?".join(map(re.escape, stem)), f"\0{stem}", marked)
        for purpose in _wide(purposes):
            marked = re.sub("\0?".join(map(re.escape, purpose)), f"{purpose}\0", marked)
        return [_Piece(part, "") for part in marked.split("\0") if part]
    known = "|".join(map(re.escape, stems))
    word = re.sub(rf"(?i)(?<=\w{{{_LEAST_STEM}}})(?={known})", _SOFT_HYPHEN, word)
    return [
        _Piece(part, _SOFT_HYPHEN if place else "")
        for half in re.split(r"(?<=[^\W\d]-)(?=\w)", word)
        for place, part in enumerate(half.split(_SOFT_HYPHEN))
        if part
    ] or [_Piece(word, "")]


def _best(
    pieces: Sequence[_Piece], box: Box, largest: float, face: DisplayFace, gap: float, align: Align
) -> tuple[float, list[TypeRun]] | None:
    count = len(pieces)
    forced = [
        at for at in range(1, count) if pieces[at].joint == "\n" or pieces[at].is_lesser != pieces[at - 1].is_lesser
    ]
    free = [at for at in range(1, count) if at not in forced]
    rows = {(start, end): _row(pieces, start, end, face) for start, end in combinations(range(count + 1), 2)}
    settings = [
        [rows[span] for span in pairwise(sorted((0, *forced, *breaks, count)))]
        for more in range(_MOST_ROWS - len(forced))
        for breaks in combinations(free, more)
    ]
    if not settings:
        return None
    worth, sizes, chosen = max(((*_sized(each, box, largest, gap), each) for each in settings), key=lambda it: it[0])
    apart = gap * min(size for size, row in zip(sizes, chosen, strict=True) if not row.is_lesser)
    runs, y = [], 0.0
    for number, (row, size) in enumerate(zip(chosen, sizes, strict=True)):
        left = box.left if align == "left" else box.centre[0] - size * row.width / 2
        y -= size * row.top
        runs += [
            TypeRun(letters, left + size * x, y, size * scale, number, row.is_lesser or scale < 1)
            for letters, x, scale in row.runs
        ]
        y += size * row.bottom + apart
    down = box.centre[1] - around(runs).centre[1]
    return worth, [run.moved(0, down) for run in runs]


def _row(pieces: Sequence[_Piece], start: int, end: int, face: DisplayFace) -> _Row:
    own, after = pieces[start:end], pieces[end] if end < len(pieces) else None
    is_hyphenated = bool(after and after.joint == _SOFT_HYPHEN)
    groups = [(is_small, list(group)) for is_small, group in groupby(own, lambda each: each.is_small)]
    runs, x = [], 0.0
    for place, (is_small, group) in enumerate(groups):
        text = group[0].text + "".join(" " * each.joint.isspace() + as_typed(each.text) for each in group[1:])
        letters = letters_of(text + "-" * (is_hyphenated and place == len(groups) - 1), face)
        scale = _SMALL if is_small and len(groups) > 1 else 1.0
        runs.append((letters, x - scale * letters.ink.left, scale))
        x += scale * letters.ink.width + _SPACE
    worth = _HYPHENATED if is_hyphenated else _PARTED if after and not after.joint else 1.0
    # "of" belongs with what follows, and so does "for".
    is_stranded = own[-1].is_small or (own[0].is_lesser and len(own) == 1 and len(own[0].text) < 5)
    worth *= _STRANDED if after and is_stranded and (start or len(own) > 1) else 1.0
    top = min(scale * letters.ink.top for letters, _, scale in runs)
    bottom = max(scale * letters.ink.bottom for letters, _, scale in runs)
    return _Row(runs, x - _SPACE, top, bottom, all(each.is_small or each.is_lesser for each in own), worth)


def _sized(rows: Sequence[_Row], box: Box, largest: float, gap: float) -> tuple[float, list[float]]:
    """What the setting is worth, as a size, and each row's size."""
    widest = max(row.width for row in rows if not row.is_lesser)
    lesser = min([_LESSER, *(widest / row.width for row in rows if row.is_lesser)])
    shares = [lesser if row.is_lesser else min(widest / row.width, _LARGEST) for row in rows]
    height = sum(share * (row.bottom - row.top) for share, row in zip(shares, rows, strict=True))
    least = min(box.width / widest, box.height / (height + gap * (len(rows) - 1)), largest)
    sizes = [min(least * share, largest) for share in shares]
    big = [(size, row.width) for size, row in zip(sizes, rows, strict=True) if not row.is_lesser]
    mean = sum(size * width for size, width in big) / sum(width for _, width in big)
    filled = max(size * width for size, width in big) / box.width
    worth = least**0.62 * mean**0.38 * filled**0.12 * (lesser / _LESSER) ** 0.45
    return worth * math.prod(row.worth for row in rows), sizes

"""Where a text may be broken into lines, and its best-balanced wrappings."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import cache, lru_cache
from itertools import accumulate, groupby, pairwise
from typing import Any, NamedTuple

from mazeart.drawing.text.direction import held_at, left_to_right, levels
from mazeart.drawing.text.faces import Typeface
from mazeart.drawing.text.furigana import Segment, parse_furigana
from mazeart.drawing.text.language import JAPANESE, KOREAN, SIMPLIFIED, language_of, tagged
from mazeart.drawing.text.shaping import characters, width_of

# Kinsoku: what may not begin a line, and what may not end one.
_NO_START = set(
    "、。，．・：；？！‼⁇⁈⁉゛゜ヽヾゝゞ々ー―‐〜～…‥）〕］｝〉》」』】〙〗〟’”｠»％℃"
    "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶｧｨｩｪｫｯｬｭｮｰ｡､｣,.:;?!)]}%،؛؟٪"
)
_NO_END = set("（〔［｛〈《「『【〘〖〝‘“｟«｢([{￥＄$£¿¡")
# Kinsoku gives way in a longer run of such signs, which no square could hold.
_LONGEST_HELD = 8
_NO_BREAK_SPACE = "\u00a0\u202f"
# These patterns are compiled on first use, since only Japanese needs them.
# The phrase model knows little of all-kana text, in which it splits these from their numbers, or splits them apart.
_MOVES = r"\d+(?:マス|ます|コマ|回|かい)(?=すす|もど|やす|進|戻|休)"
_COUNTED = r"もう ?[1１一]回|\d+(?:マス|ます|コマ|かい)|すすむ|もどる|やすみ|ふりだし|あがり|でき"
# It may also part a kanji from the kana that finish its word.
_BEFORE_OKURIGANA = r"[一-鿿](?=[ぁ-ゖ]{1,2}(?![ぁ-ゖ]))"
_PARTICLES = "をでにはがのともへて"


class Break(IntEnum):
    """What it costs to begin a line at a place."""

    FORCED = 0
    PHRASE = 1
    DOUBTFUL = 2
    """Perhaps between two Japanese phrases."""
    CHARACTER = 3
    """Inside a Japanese phrase."""
    WORD = 4
    """Inside a word: the last resort."""
    NEVER = 5


Line = tuple[Segment, ...]


class Wrapping(NamedTuple):
    lines: tuple[Line, ...]
    worst: Break


@lru_cache(maxsize=4096)
def wrappings(
    text: str, reading_size: float, typeface: Typeface = None, last: Break = Break.WORD
) -> tuple[Wrapping, ...]:
    """For each kind of break up to `last`, the narrowest wrapping into each number of lines. Sizes are in ems."""
    language = language_of(text)
    units, breaks, depths = _units(text, language)
    if not units:
        return (Wrapping((), Break.PHRASE),)
    widths = [max(width_of(base, typeface), reading_size * width_of(reading, typeface)) for base, reading in units]
    found: dict[tuple[int, ...], Break] = {}
    # A Japanese sentence or a Chinese clause that ends inside a line is hard to see, with no space after it.
    ends = {at for at, cost in enumerate(breaks) if cost == Break.PHRASE and units[at - 1].base in "。！？，"}
    if ends:
        by_sentence = [Break.FORCED if at in ends else cost for at, cost in enumerate(breaks)]
        found = dict.fromkeys(_narrowest(units, widths, by_sentence, Break.PHRASE), Break.PHRASE)
    for allowed in (Break.PHRASE, Break.DOUBTFUL, Break.CHARACTER, Break.WORD):
        if allowed == Break.PHRASE or (allowed <= last and allowed in breaks):
            for starts in _narrowest(units, widths, breaks, allowed):
                runs_on = len(starts) > 1 and not ends.issubset(starts)
                found.setdefault(starts, max(allowed, Break.DOUBTFUL) if runs_on else allowed)

    @cache
    def line(start: int, end: int) -> Line:
        end -= units[end - 1] == Segment(" ")
        return _line(units[start:end], depths[start:end], language)

    return tuple(
        Wrapping(tuple(map(line, starts, (*starts[1:], len(units)))), worst) for starts, worst in found.items()
    )


def words_left_to_right(paragraph: str, counts: Sequence[int]) -> list[list[str]]:
    """For words that are drawn one by one: lines of these many words, each line in the order in which it is seen."""
    parts = characters(" ".join(paragraph.split()))
    depths, language = levels(parts), language_of(paragraph)
    gaps = [-1, *(at for at, part in enumerate(parts) if part[0] == " "), len(parts)]
    lines = []
    for first, last in pairwise([0, *accumulate(counts)]):
        places = range(gaps[first] + 1, gaps[last])
        seen = left_to_right(places, [depths[at] for at in places])
        words = [sorted(word) for gap, word in groupby(seen, gaps.__contains__) if not gap]
        held = [held_at([parts[at] for at in word], [depths[at] for at in word]) for word in words]
        lines.append([tagged(word, language) for word in held])
    return lines


@lru_cache(maxsize=16)
def _units(text: str, language: str | None) -> tuple[list[Segment], list[Break], list[int]]:
    """Characters, or whole bases with their readings, the break before each, and its bidirectional level."""
    units: list[Segment] = []
    breaks: list[Break] = []
    depths: list[int] = []
    for paragraph in unicodedata.normalize("NFC", text).splitlines():
        parts = [
            part
            for segment in parse_furigana(re.sub(r"[ \t\u3000]+", " ", paragraph.strip()))
            for part in ([segment] if segment.reading else map(Segment, characters(segment.base)))
        ]
        breaks += breaks_before([part.base for part in parts], language)
        units += parts
        depths += levels([part.base for part in parts])
    for index in range(1, len(units) - 1):
        if units[index].base in " -" and breaks[index + 1]:
            before = "".join(unit.base for unit in units[max(index - 2, 0) : index])
            after = "".join(unit.base for unit in units[index + 1 : index + 5])
            breaks[index + 1] = max(breaks[index + 1], _held(before, units[index].base, after))
    held = 0
    for index, cost in enumerate(breaks):
        held = held + 1 if cost == Break.NEVER else 0
        if held > _LONGEST_HELD:
            breaks[index], held = Break.WORD, 0
    return units, breaks, depths


def _held(before: str, gap: str, after: str) -> Break:
    """What it costs to break after a space or a hyphen, by the two characters before it and the four after."""
    if gap == "-":
        # As in "U-Boot" and "fais-le".
        is_between_words = re.fullmatch(r"\w\w", before) and re.fullmatch(r"\w{4}", after)
        return Break.PHRASE if is_between_words else Break.CHARACTER
    # A space does not lift kinsoku, as in "Bravo !". German quotes face the other way, and touch their word.
    closes = after[0] in _NO_START and not re.match(r"»\w", after)
    opens = before[-1] in _NO_END and not re.fullmatch(r"\S[“‘«]", before)
    return Break.NEVER if closes or opens else Break.PHRASE


def breaks_before(bases: Sequence[str], language: str | None) -> list[Break]:
    """For each character of a paragraph, or each whole base of a reading."""
    phrases = _phrase_starts("".join(bases), language)
    between = zip(bases, bases[1:], accumulate(map(len, bases)), strict=False)
    return [Break.FORCED] * bool(bases) + [_break(a, b, phrases.get(at)) for a, b, at in between]


@lru_cache(maxsize=8192)
def _break(before: str, after: str, phrase: Break | None) -> Break:
    last, first = before[-1], after[0]
    if first in _NO_START or last in _NO_END or first.isspace() or last in _NO_BREAK_SPACE:
        return Break.NEVER
    if last.isdigit() and (first.isdigit() or _is_wide(first)):
        return Break.WORD
    if last in " 、。！？，；" or (last in "-–—/" and first.isalpha()):
        return Break.PHRASE
    if phrase:
        return phrase
    return Break.CHARACTER if _is_wide(last) or _is_wide(first) else Break.WORD


def _is_wide(character: str) -> bool:
    return unicodedata.east_asian_width(character) in "WFH"


def _phrase_starts(text: str, language: str | None) -> dict[int, Break]:
    if language is None or language == KOREAN or not language_of(text):
        return {}
    if language != JAPANESE:
        ends = accumulate(map(len, _phrase_model(language).parse(text)))
        # A numeral keeps its measure word.
        return {at: Break.PHRASE for at in ends if text[at - 1] not in "一二两兩三四五六七八九十第"}
    # Text for children is spaced by hand, and then needs no guessing.
    spaced = " " in text and max(map(len, text.split())) <= 7
    starts: dict[int, Break] = {}
    at = 0
    for phrase in () if spaced else _phrase_model(language).parse(text):
        starts |= {at + i + 1: Break.DOUBTFUL for i in range(2, len(phrase) - 3) if phrase[i] in _PARTICLES}
        at += len(phrase)
        fragment = re.fullmatch("[ぁ-ゖ]{1,2}", phrase) and phrase[-1] not in _PARTICLES
        # No text begins with a particle, though the model may take its first kana for one.
        if at > 2 or not re.fullmatch("[ぁ-ゖ]+", text[: at + 1]):
            starts[at] = Break.DOUBTFUL if fragment else Break.PHRASE
    within = {at for match in re.finditer(_COUNTED, text) for at in range(match.start() + 1, match.end())}
    within |= {match.end() for match in re.finditer(_BEFORE_OKURIGANA, text)}
    kept = {at: cost for at, cost in starts.items() if at not in within}
    return kept | {match.end(): Break.PHRASE for match in re.finditer(_MOVES, text)}


@cache
def _phrase_model(language: str) -> Any:
    import budoux

    if language == JAPANESE:
        return budoux.load_default_japanese_parser()
    if language == SIMPLIFIED:
        return budoux.load_default_simplified_chinese_parser()
    return budoux.load_default_traditional_chinese_parser()


def _narrowest(
    units: list[Segment], widths: list[float], breaks: list[Break], allowed: Break
) -> Iterator[tuple[int, ...]]:
    """The first unit of each line, for one number of lines after another."""
    places = [index for index, cost in enumerate(breaks) if cost <= allowed]
    lefts = [0.0, *accumulate(widths)]
    rights = [lefts[end - (units[end - 1].base == " ")] for end in [*places[1:], len(units)]]
    best: dict[int, tuple[int, ...]] = {}
    limit = lefts[-1] + 1
    while True:
        starts, widest = [0], 0.0
        for place, right in zip(places, rights, strict=True):
            if place and (breaks[place] == Break.FORCED or right - lefts[starts[-1]] > limit):
                starts.append(place)
            if (width := right - lefts[starts[-1]]) > widest:
                widest = width
        best[len(starts)] = tuple(starts)
        # A column much taller than wide suits no square.
        if widest > limit or len(starts) > 1.5 * widest:
            return iter(best.values())
        limit = widest * 0.97 - 1e-6


def _line(units: list[Segment], depths: list[int], language: str | None) -> Line:
    """Its runs from left to right. Each is drawn alone, so it carries its paragraph's direction and language."""
    starts = [at for at, unit in enumerate(units) if not at or unit.reading or units[at - 1].reading]
    runs, outermost = [], []
    for start, end in pairwise([*starts, len(units)]):
        bases = [unit.base for unit in units[start:end]]
        text = held_at(bases, depths[start:end])
        runs.append(Segment(tagged(text, language), units[start].reading))
        outermost.append(min(depths[start:end]))
    return tuple(left_to_right(runs, outermost))

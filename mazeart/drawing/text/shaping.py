"""A string to positioned glyphs, each from the first font that has it."""

import unicodedata
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

import uharfbuzz as hb

from mazeart.core.errors import InputError
from mazeart.drawing.paths import Path, placed
from mazeart.drawing.text.direction import CONTROLS, left_to_right, levels, runs_backwards
from mazeart.drawing.text.faces import FACES, OwnFace, Typeface
from mazeart.drawing.text.fonts import BOLD, CJK, EMOJI, LATIN, Font, font, font_files, font_of, glyph_outline
from mazeart.drawing.text.language import KOREAN, language_of, untagged

_JOINER, _AS_EMOJI, _KEYCAP = "\u200d", "\ufe0f", "\u20e3"
_FIRST_EMOJI = "\U0001f300"


class Glyph(NamedTuple):
    font: Font
    number: int
    x: float
    y: float


class _Run(NamedTuple):
    """A stretch of one font and one direction."""

    font: Font
    text: str
    backwards: bool = False
    language: str = "en"


class Line(NamedTuple):
    """Shaped text, one unit to the em, starting at x = 0 on the baseline."""

    glyphs: tuple[Glyph, ...]
    width: float

    def outline(self) -> Path:
        return Path.join(glyph_outline(g.font, g.number).transformed(placed(g.x, g.y)) for g in self.glyphs)


def characters(text: str) -> list[str]:
    """The text as a reader counts it: accents, skin tones and joined emoji stay with their base."""
    if text.isascii() or all(map(_stands_alone, text)):
        return list(text)
    found: list[str] = []
    for character in text:
        if found and (_continues(character) or found[-1].endswith(_JOINER) or _is_flag(found[-1] + character)):
            found[-1] += character
        else:
            found.append(character)
    return found


@cache
def _stands_alone(character: str) -> bool:
    """Whether it is drawn as text, from left to right, and joins no neighbour. Most characters of most scripts are."""
    is_sign = character >= _FIRST_EMOJI or unicodedata.category(character) in ("Cc", "Zl", "Zp")
    return not (is_sign or _continues(character) or _is_flag(2 * character) or runs_backwards(character))


def _continues(character: str) -> bool:
    is_skin_tone = "\U0001f3fb" <= character <= "\U0001f3ff"
    return is_skin_tone or unicodedata.category(character) in ("Mn", "Mc", "Me", "Cf")


def _is_flag(pair: str) -> bool:
    return len(pair) == 2 and all("\U0001f1e6" <= half <= "\U0001f1ff" for half in pair)


def is_emoji(text: str) -> bool:
    """Whether the text is one emoji that the emoji font can draw."""
    if len(characters(text)) != 1 or (text[0].isascii() and _KEYCAP not in text):
        return False
    return font(EMOJI).has(text[0])


@lru_cache(maxsize=8192)
def face_for(text: str, typeface: Typeface) -> Typeface:
    """The face, or else the first of its second choices, that has all of a text but its emoji and like signs."""
    if not isinstance(typeface, str | OwnFace):
        return typeface
    parts = characters(unicodedata.normalize("NFC", as_typed(text)))
    lacking = [part for part in parts if not part.isspace() and not _has(font_of(typeface), part)]
    if all(is_emoji(part) or unicodedata.category(part[0]) == "So" for part in lacking):
        return typeface
    return face_for(text, FACES[typeface].second) if isinstance(typeface, str) else None


@lru_cache(maxsize=8192)
def shape(text: str, weight: int = BOLD, typeface: Typeface = None) -> Line:
    """One line, in `typeface` as far as `face_for` allows. A character that no font has is refused."""
    glyphs: list[Glyph] = []
    x = 0.0
    for run in _runs(text, weight, typeface):
        x = _shape_run(run, x, glyphs)
    return Line(tuple(glyphs), x)


def shape_emoji(emoji: str, weight: int) -> Line:
    """From the emoji font, even where a text font has the same sign."""
    glyphs: list[Glyph] = []
    width = _shape_run(_Run(font(EMOJI, weight), emoji), 0.0, glyphs)
    return Line(tuple(glyphs), width)


@lru_cache(maxsize=8192)
def width_of(text: str, typeface: Typeface) -> float:
    """Of a bold line. Most lines that are measured are never drawn, so this places no glyphs."""
    width = 0.0
    for run in _runs(text, BOLD, typeface):
        for position in _shaped(run).glyph_positions:
            width += position.x_advance / run.font.units
    return width


def _shaped(run: _Run) -> hb.Buffer:
    buffer = hb.Buffer()
    buffer.add_codepoints(list(map(ord, run.text)))
    buffer.guess_segment_properties()
    # Running backwards also turns brackets round.
    buffer.direction = "rtl" if run.backwards else "ltr"
    # Left to guess, HarfBuzz would take the language from the locale, and the bytes would follow it.
    buffer.language = run.language
    hb.shape(run.font.shaper, buffer)
    return buffer


def _shape_run(run: _Run, x: float, glyphs: list[Glyph]) -> float:
    buffer, source = _shaped(run), run.font
    for info, position in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        if not info.codepoint:
            raise _missing(run.text[info.cluster], run.text)
        offset = position.x_offset / source.units, -position.y_offset / source.units
        glyphs.append(Glyph(source, info.codepoint, x + offset[0], offset[1]))
        x += position.x_advance / source.units
    return x


def _runs(text: str, weight: int, typeface: Typeface) -> list[_Run]:
    """From left to right."""
    typeface = face_for(text, typeface)
    if text and text.isascii() and text.isprintable() and not typeface:
        return [_Run(font(LATIN, weight), text)]
    text = " ".join(unicodedata.normalize("NFC", text).replace("\t", " ").splitlines())
    language, bare = language_of(text), untagged(text)
    # Digits and signs among kana or Han characters come from the same font, so that they match.
    files = font_files() if language in (None, KOREAN) else (CJK, *font_files())
    first = font_of(typeface, weight) if typeface else font(files[0], weight)
    if bare and all(map(_stands_alone, bare)) and _has(first, bare):
        return [_Run(first, bare, False, _forms(first, language))]
    parts = characters(bare)
    typed = as_typed(text)
    styled: list[tuple[Font, int, str]] = []
    for part, level in zip(parts, levels(parts), strict=True):
        drawn = part.translate(CONTROLS)
        if drawn == " " and styled and styled[-1][0].file != EMOJI:
            styled.append((styled[-1][0], level, drawn))
        elif drawn:
            styled.append((_font_for(drawn, files, weight, typeface, typed), level, drawn))
    runs, depths = [], []
    for (source, level), run in groupby(styled, lambda each: (each[0], each[1])):
        runs.append(_Run(source, "".join(part for *_, part in run), level % 2 == 1, _forms(source, language)))
        depths.append(level)
    return left_to_right(runs, depths)


def _forms(source: Font, language: str | None) -> str:
    """The language whose forms of the letters are drawn."""
    return language or ("ja" if source.file == CJK else "en")


def as_typed(text: str) -> str:
    """A wrapped line without the invisible marks that keep its paragraph's language and direction."""
    return text if text.isascii() else untagged(text).translate(CONTROLS)


def _font_for(part: str, files: tuple[str, ...], weight: int, typeface: Typeface, text: str) -> Font:
    wants_emoji = _AS_EMOJI in part or part[0] >= _FIRST_EMOJI
    if typeface and not wants_emoji and _has(font_of(typeface, weight), part):
        return font_of(typeface, weight)
    for file in (EMOJI, *files) if wants_emoji else files:
        if _has(font(file, weight), part):
            return font(file, weight)
    raise _missing([*filter(_is_drawn, part)][-1], text)


def _has(source: Font, text: str) -> bool:
    return all(map(source.has, filter(_is_drawn, text)))


@cache
def _is_drawn(character: str) -> bool:
    return unicodedata.category(character) != "Cf" and "VARIATION" not in unicodedata.name(character, "")


def _missing(character: str, text: str) -> InputError:
    return InputError("drawing.missing_character", codepoint=ord(character), text=text)

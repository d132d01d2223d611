"""A string to positioned glyphs, each from the first font that has it."""

import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import uharfbuzz as hb

from mazeart.assets import Asset
from mazeart.errors import InputError, quoted
from mazeart.paths import Path, placed
from mazeart.text.fonts import BOLD, EMOJI, JAPANESE, LATIN, Font, font, font_files, glyph_outline, own_font

_JOINER, _AS_EMOJI, _KEYCAP = "\u200d", "\ufe0f", "\u20e3"


class Glyph(NamedTuple):
    font: Font
    number: int
    x: float
    y: float


@dataclass(frozen=True)
class Line:
    """Shaped text, one unit to the em, starting at x = 0 on the baseline."""

    glyphs: tuple[Glyph, ...]
    width: float

    def outline(self) -> Path:
        return Path.join(glyph_outline(g.font, g.number).transformed(placed(g.x, g.y)) for g in self.glyphs)


def characters(text: str) -> list[str]:
    """The text as a reader counts it: accents, skin tones and joined emoji stay with their base."""
    if text.isascii():
        return list(text)
    found: list[str] = []
    for character in text:
        if found and (_continues(character) or found[-1].endswith(_JOINER) or _is_flag(found[-1] + character)):
            found[-1] += character
        else:
            found.append(character)
    return found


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


def is_japanese(text: str) -> bool:
    return not text.isascii() and any("\u3040" <= character <= "\u9fff" for character in text)


@lru_cache(maxsize=8192)
def shape(text: str, weight: int = BOLD, typeface: Asset | None = None) -> Line:
    """One line, in the user's `typeface` as far as it goes. A character that no font has is refused."""
    glyphs: list[Glyph] = []
    x = 0.0
    for source, run in _runs(text, weight, typeface):
        x = _shape_run(source, run, x, glyphs)
    return Line(tuple(glyphs), x)


def shape_emoji(emoji: str, weight: int) -> Line:
    """From the emoji font, even where a text font has the same sign."""
    glyphs: list[Glyph] = []
    width = _shape_run(font(EMOJI, weight), emoji, 0.0, glyphs)
    return Line(tuple(glyphs), width)


@lru_cache(maxsize=8192)
def width_of(text: str, typeface: Asset | None) -> float:
    """Of a bold line. Most lines that are measured are never drawn, so this places no glyphs."""
    width = 0.0
    for source, run in _runs(text, BOLD, typeface):
        for position in _shaped(source, run).glyph_positions:
            width += position.x_advance / source.units
    return width


def _shaped(source: Font, run: str) -> hb.Buffer:
    buffer = hb.Buffer()
    buffer.add_codepoints(list(map(ord, run)))
    buffer.guess_segment_properties()
    # Left to guess, HarfBuzz would take the language from the locale, and the bytes would follow it.
    buffer.language = "ja" if source.file == JAPANESE else "en"
    hb.shape(source.shaper, buffer)
    return buffer


def _shape_run(source: Font, run: str, x: float, glyphs: list[Glyph]) -> float:
    buffer = _shaped(source, run)
    for info, position in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        if not info.codepoint:
            raise _missing(run[info.cluster], run)
        offset = position.x_offset / source.units, -position.y_offset / source.units
        glyphs.append(Glyph(source, info.codepoint, x + offset[0], offset[1]))
        x += position.x_advance / source.units
    return x


def _runs(text: str, weight: int, typeface: Asset | None) -> list[tuple[Font, str]]:
    """Stretches of one font and one direction, from left to right."""
    if text and text.isascii() and text.isprintable() and not typeface:
        return [(font(LATIN, weight), text)]
    text = " ".join(unicodedata.normalize("NFC", text).replace("\t", " ").splitlines())
    parts = characters(text)
    # Digits and signs in Japanese text come from the Japanese font, so that they match it.
    files = (JAPANESE, *font_files()) if is_japanese(text) else font_files()
    fonts: list[Font] = []
    for part in parts:
        if part == " " and fonts and fonts[-1].file != EMOJI:
            fonts.append(fonts[-1])
        else:
            fonts.append(_font_for(part, files, weight, typeface, text))
    styled = zip(fonts, _levels(parts), parts, strict=True)
    runs = [
        (source, level, "".join(part for *_, part in run))
        for (source, level), run in groupby(styled, lambda each: (each[0], each[1]))
    ]
    runs = _reversed_from(1, _reversed_from(2, runs))
    return [(source, run) for source, _, run in runs]


def _reversed_from(level: int, runs: list[tuple[Font, int, str]]) -> list[tuple[Font, int, str]]:
    stretches = groupby(runs, lambda run: run[1] >= level)
    return [run for deep, stretch in stretches for run in list(stretch)[:: -1 if deep else 1]]


def _font_for(part: str, files: tuple[str, ...], weight: int, typeface: Asset | None, text: str) -> Font:
    needed = [c for c in part if unicodedata.category(c) != "Cf" and "VARIATION" not in unicodedata.name(c, "")]
    wants_emoji = _AS_EMOJI in part or part[0] >= "\U0001f300"
    if typeface and not wants_emoji and all(map(own_font(typeface, weight).has, needed)):
        return own_font(typeface, weight)
    for file in (EMOJI, *files) if wants_emoji else files:
        if all(map(font(file, weight).has, needed)):
            return font(file, weight)
    raise _missing(needed[-1], text)


def _levels(parts: list[str]) -> list[int]:
    """Bidi levels: 1 runs right to left; 0, and 2 inside such text, run left to right."""
    classes = [unicodedata.bidirectional(part[0]) for part in parts]
    letters = [kind for kind in classes if kind in ("L", "R", "AL")]
    base = int(bool(letters) and letters[0] != "L")
    strong = {"L": 2 * base, "R": 1, "AL": 1, "EN": 2 * base, "AN": 2}
    levels = [strong.get(kind, -1) for kind in classes]
    for index, level in enumerate(levels):
        if level < 0:
            before = levels[index - 1] if index else base
            after = next((later for later in levels[index:] if later >= 0), base)
            levels[index] = before if before == after else base
    return levels


def _missing(character: str, text: str) -> InputError:
    return InputError(f"No font has the character U+{ord(character):04X} in {quoted(text)}; remove or replace it.")

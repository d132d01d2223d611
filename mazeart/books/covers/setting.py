"""Type for covers, placed by its ink: display lines sit too tightly for a font's own margins."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from mazeart.core.errors import InputError
from mazeart.core.units import Box
from mazeart.drawing.paths import Path, placed
from mazeart.drawing.scene import Group, Item, Shape
from mazeart.drawing.text.faces import Typeface
from mazeart.drawing.text.fitting import Block, Words, fit_box, text_blocks
from mazeart.drawing.text.fonts import CJK, HEAVIEST, glyph_outline
from mazeart.drawing.text.furigana import parse_furigana
from mazeart.drawing.text.lettering import LEAST_TYPE, MIDDLE, lettering
from mazeart.drawing.text.shaping import as_typed, face_for, shape

Align = Literal["left", "centre"]

# In ems: the stroke that makes kana, hanzi and hangul as heavy as a display face, and the gap between paragraphs.
_PLUMP, _PARAGRAPH = 0.026, 0.55
_LEADING = 1.14
# Scripts from here on have capitals no more, and their letters may join.
_LAST_SPACED = "\u058f"


class DisplayFace(NamedTuple):
    typeface: Typeface
    capitals: bool = False
    tracking: float = 0.0
    """Ems between letters."""

    def for_text(self, text: str) -> "DisplayFace":
        """One face for all its lines."""
        plain = "".join(map("".join, parse_furigana(text)))
        return self._replace(typeface=face_for(plain.upper() if self.capitals else plain, self.typeface))


class Letters(NamedTuple):
    """One unit to the em, with the baseline at 0."""

    text: str
    path: Path
    ink: Box
    plump: float


class TypeRun(NamedTuple):
    letters: Letters
    x: float
    baseline: float
    size: float
    row: int = 0
    is_lesser: bool = False

    @property
    def box(self) -> Box:
        ink, size = self.letters.ink, self.size
        return Box(*(at + size * side for at, side in zip((self.x, self.baseline) * 2, ink, strict=True)))

    def moved(self, across: float, down: float) -> "TypeRun":
        return self._replace(x=self.x + across, baseline=self.baseline + down)

    def drawn(self, colour: str, heavy: bool = False) -> Item:
        plump = self.letters.plump * heavy
        body = Shape(self.letters.path, colour, colour if plump else None, plump, join="miter")
        return Group([body], placed(self.x, self.baseline, self.size), text=self.letters.text)


@lru_cache(maxsize=1024)
def letters_of(text: str, face: DisplayFace) -> Letters:
    glyphs = shape(text.upper() if face.capitals else text, HEAVIEST, face.typeface).glyphs
    is_wide = any(glyph.font.file == CJK for glyph in glyphs)
    tracking = face.tracking if is_wide or all(each <= _LAST_SPACED or each > "\u1dff" for each in text) else 0
    path = Path.join(
        glyph_outline(glyph.font, glyph.number).transformed(placed(glyph.x + place * tracking, glyph.y))
        for place, glyph in enumerate(glyphs)
    )
    return Letters(as_typed(text), path, path.bounds() if len(path) else Box(0, -0.7, 0.01, 0), _PLUMP * is_wide)


def around(runs: Iterable[TypeRun]) -> Box:
    return Box.around(run.box for run in runs)


def line(text: str, box: Box, largest: float, face: DisplayFace) -> TypeRun:
    """Our own few words, as large as fit the box, but never under 7 pt."""
    letters = letters_of(text, face)
    ink = letters.ink
    size = max(min(largest, box.width / ink.width, box.height / ink.height), LEAST_TYPE)
    x = box.centre[0] - size * ink.centre[0]
    # What hangs below the line does not count, or words side by side would not sit level.
    return TypeRun(letters, x, box.centre[1] - size * (ink.top + min(ink.bottom, 0.1 * bool(letters.plump))) / 2, size)


def lines(text: str, box: Box, largest: float, face: DisplayFace, align: Align = "centre") -> list[TypeRun]:
    """Wrapped, and refused if it does not fit at 7 pt."""
    face = face.for_text(text)
    typed = text.upper() if face.capitals else text
    # Tracking is not measured, so it gets room of its own.
    room = box._replace(right=box.left + box.width / (1 + 2.2 * face.tracking))
    fitted = fit_box(typed, room, max(largest, LEAST_TYPE), face.typeface)
    if any(each.size < LEAST_TYPE - 1e-6 for each in fitted):
        raise InputError("covers.text_too_long", text=text)
    runs = []
    for words in fitted:
        letters = letters_of(words.text, face)
        at = typed.find(letters.text) if len(typed) == len(text) else -1
        letters = letters._replace(text=text[at : at + len(letters.text)]) if at >= 0 else letters
        x = words.x - room.centre[0] + box.centre[0] - words.size * letters.ink.centre[0]
        row = sum(other < words.y - 0.9 * words.size for other in {each.y for each in fitted})
        runs.append(TypeRun(letters, x, words.y + MIDDLE * words.size, words.size, row))
    if align == "left":
        lefts = {run.baseline: around(each for each in runs if each.baseline == run.baseline).left for run in runs}
        is_plain = len(lefts) == len(runs)
        runs = [run.moved(box.left - (run.box.left if is_plain else min(lefts.values())), 0) for run in runs]
    return runs


class Prose(NamedTuple):
    """Paragraphs wrapped to a width."""

    blocks: Sequence[Block]
    gaps: Sequence[float]
    size: float
    typeface: Typeface

    @property
    def height(self) -> float:
        return self.size * (_LEADING * sum(block.height for block in self.blocks) + sum(self.gaps))

    def drawn(self, box: Box, colour: str, align: Align = "centre") -> list[Item]:
        """From the top of the box."""
        items: list[Item] = []
        top = box.top
        for block, gap in zip(self.blocks, self.gaps, strict=True):
            top += gap * self.size
            for row in block.rows:
                x = box.left + row.width * self.size / 2 if align == "left" else box.centre[0]
                height = _LEADING * row.height * self.size
                items += [self._run(words, colour) for words in Block((row,)).set(x, top + height / 2, self.size)]
                top += height
        return items

    def _run(self, words: Words, colour: str) -> Item:
        return lettering(words.text, words.x, words.y, words.size, colour, typeface=self.typeface)


def prose(text: str, width: float, size: float, typeface: Typeface) -> Prose:
    """A blank line starts a paragraph."""
    typeface = DisplayFace(typeface).for_text(text).typeface
    blocks, gaps, gap = [], [], 0.0
    for paragraph in text.splitlines():
        if not paragraph.strip():
            gap = _PARAGRAPH
            continue
        choices = text_blocks(paragraph, "text", typeface)
        fitting = [each for each in choices if each.width * size <= width]
        narrowest = min(choices, key=lambda each: each.width)
        blocks.append(min(fitting, key=lambda each: (len(each.rows) / each.quality**2, each.width), default=narrowest))
        gaps.append(gap)
        gap = 0.0
    return Prose(blocks, gaps, size, typeface)

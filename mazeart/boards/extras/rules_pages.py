"""The user's own rules, flowing over as many pages as they need."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count, groupby
from typing import NamedTuple

from mazeart.boards.draw.theming import theme_icon
from mazeart.boards.extras.own_rules import BULLET, OwnRules, RulesBlock
from mazeart.boards.extras.stationery import SMALL, Stationery, columns, rows
from mazeart.core.units import Box
from mazeart.drawing.colours import WHITE
from mazeart.drawing.paths import Path
from mazeart.drawing.scene import Frame, Item, Page, Shape, in_layers
from mazeart.drawing.text.breaking import Break, breaks_before
from mazeart.drawing.text.fonts import BOLD, HEAVIEST, REGULAR
from mazeart.drawing.text.furigana import parse_furigana
from mazeart.drawing.text.language import language_of
from mazeart.drawing.text.lettering import LEAST_TYPE
from mazeart.drawing.text.shaping import characters
from mazeart.themes.theme import Theme

# In units: the sizes that are tried for a single page. The last is also for longer rules.
_SIZES = (7.0, 6.4, 5.8, 5.3, 4.8, 4.4)
_LEADING, _INDENT, _DEEPEST = 1.42, 1.9, 3
# So few are not shared out between two columns.
_FEW_LINES = 5
_HEADING_SIZES = (1.4, 1.25, 1.05)


class _Letter(NamedTuple):
    base: str
    reading: str
    weight: int


class _SetLine(NamedTuple):
    block: RulesBlock
    letters: Sequence[_Letter]
    size: float
    above: float
    """The room that parts it from the block before."""
    height: float
    is_first: bool
    holds_next: bool


def draw_own_rules(
    rules: OwnRules, theme: Theme, frame_of: Callable[[int], Frame], *, title: str, lang: str
) -> Iterator[Page]:
    desk = Stationery(frame_of(0), theme, lang, "rules")
    size, lines = _set(desk, rules)
    for number in count(1):
        desk = Stationery(frame_of(number - 1), theme, lang, "rules")
        head, card, foot = _parts(desk, number == 1)
        filled, lines = _filled(lines, _columns(desk, card))
        if number == 1 and not lines and len(filled[0]) > _FEW_LINES:
            filled = _balanced(filled, _columns(desk, card))
        used = max(sum(_heights(column)) for column in filled) + 14 * desk.unit
        card = card if lines else card._replace(bottom=min(card.bottom, card.top + used))
        text = [
            item
            for column, box in zip(filled, _columns(desk, card), strict=True)
            for item in _column(desk, column, box, size)
        ]
        label = str(number) if lines or number > 1 else ""
        layers: dict[str, list[Item]] = {
            "ground": [Shape(Path.rectangle(desk.area, 5 * desk.unit), desk.look.background, desk.ink, 0.35)],
            "title": _heading(desk, head, rules.title or title) if number == 1 else [],
            "rules": [*desk.card(card), *text],
            "figures": _parade(desk, foot, card.bottom, label),
        }
        yield Page(desk.frame, in_layers(layers), suffix=".rules" if number == 1 else f".rules-{number}")
        if not lines:
            return


def _parts(desk: Stationery, is_first: bool) -> list[Box]:
    inner, u = desk.area.inset(5 * desk.unit), desk.unit
    head = 26 * u * is_first
    return rows(inner, (head, inner.height - head - 14 * u, 14 * u), 2.5 * u * is_first)


def _columns(desk: Stationery, card: Box) -> list[Box]:
    return columns(card.inset(9 * desk.unit, 7 * desk.unit), [1] * (1 + desk.wide), 10 * desk.unit)


def _set(desk: Stationery, rules: OwnRules) -> tuple[float, list[_SetLine]]:
    boxes = _columns(desk, _parts(desk, True)[1])
    is_long = sum(len(block.text) for block in rules.blocks) > 6000
    for size in (each * desk.unit for each in _SIZES[-1 if is_long else 0 :]):
        lines = [line for block in rules.blocks for line in _lines(desk, block, size, boxes[0].width)]
        if not _filled(lines, boxes)[1]:
            break
    return size, lines


def _indent(block: RulesBlock, size: float) -> float:
    return _INDENT * size * min(block.depth, _DEEPEST)


def _lines(desk: Stationery, block: RulesBlock, size: float, width: float) -> Iterator[_SetLine]:
    em = size * (_HEADING_SIZES[min(block.heading, 3) - 1] if block.heading else 1)
    letters = [
        _Letter(base, reading, HEAVIEST if block.heading else BOLD if span.bold else REGULAR)
        for span in block.spans
        for whole, reading in parse_furigana(span.text)
        for base in ([whole] if reading else characters(whole))
    ]
    paragraphs = [list(run) for is_end, run in groupby(letters, lambda each: each.base == "\n") if not is_end]
    room = (width - _indent(block, size)) / em
    wrapped = [line for paragraph in paragraphs for line in _wrapped(desk, paragraph, room)]
    above = size * (1.0 if block.heading else 0.35 if block.depth else 0.55)
    for index, line in enumerate(wrapped):
        height = em * _LEADING + _reading_size(em) * any(letter.reading for letter in line)
        # No heading ends a column, and no paragraph leaves one line behind or ahead.
        holds = bool(block.heading) or (index in (0, len(wrapped) - 2) and len(wrapped) > 1)
        yield _SetLine(block, line, em, above * (not index), height, not index, holds)


def _reading_size(em: float) -> float:
    return max(em / 2, LEAST_TYPE)


def _wrapped(desk: Stationery, letters: list[_Letter], room: float) -> Iterator[list[_Letter]]:
    """Full lines. They break between words or phrases, if that leaves no more than a third empty."""
    bases = [letter.base for letter in letters]
    start, breaks = 0, breaks_before(bases, language_of("".join(bases)))
    while start < len(letters):
        if letters[start].base == " ":
            start += 1
            continue
        across, end, best = 0.0, start, (Break.NEVER, 0)
        while end < len(letters):
            if end > start:
                best = min(best, (max(breaks[end], Break.CHARACTER if across < 0.67 * room else Break.PHRASE), -end))
            across += _width(desk, letters[end : end + 1], 1)
            if across > room and end > start and letters[end].base != " ":
                end = -best[1] or end
                break
            end += 1
        yield letters[start : end - (letters[end - 1].base == " ")]
        start = end


def _width(desk: Stationery, run: Sequence[_Letter], size: float) -> float:
    base, (_, reading, weight) = "".join(letter.base for letter in run), run[0]
    share = _reading_size(_SIZES[-1] * desk.unit) / (_SIZES[-1] * desk.unit)
    return max(desk.width(base, size, weight), desk.width(reading, share * size, REGULAR) if reading else 0)


def _heights(column: Sequence[_SetLine]) -> list[float]:
    return [line.height + line.above * bool(index) for index, line in enumerate(column)]


def _filled(lines: list[_SetLine], boxes: Sequence[Box]) -> tuple[list[list[_SetLine]], list[_SetLine]]:
    """The lines of each column, and those left over."""
    filled = []
    for box in boxes:
        end, down = 0, 0.0
        for height in _heights(lines):
            if (down := down + height) > box.height and end:
                end = next((at for at in range(end, max(end - 5, 0), -1) if not lines[at - 1].holds_next), end)
                break
            end += 1
        filled.append(lines[:end])
        lines = lines[end:]
    return filled, lines


def _balanced(filled: list[list[_SetLine]], boxes: Sequence[Box]) -> list[list[_SetLine]]:
    lines = [line for column in filled for line in column]
    for step in range(1, 30):
        shorter, left = _filled(lines, [box._replace(bottom=box.bottom - step * box.height / 32) for box in boxes])
        if left:
            break
        filled = shorter
    return filled


def _column(desk: Stationery, lines: Sequence[_SetLine], box: Box, size: float) -> Iterator[Item]:
    bottom = box.top
    for line, height in zip(lines, _heights(lines), strict=True):
        bottom += height
        x, y, em = box.left + _indent(line.block, size), bottom - _LEADING * line.size / 2, line.size
        if line.is_first and line.block.mark:
            yield from _mark(desk, line.block.mark, x - 0.62 * _INDENT * size, y, size)
        runs = groupby(enumerate(line.letters), lambda each: (each[1].weight, each[1].reading and each[0] + 1))
        for (weight, _), numbered in runs:
            run = [letter for _, letter in numbered]
            width, colour = _width(desk, run, em), desk.accent if line.block.heading else desk.ink
            if (base := "".join(letter.base for letter in run)).strip():
                yield desk.text(base, x + width / 2, y, em, colour, weight=weight)
            if reading := run[0].reading:
                small = _reading_size(em)
                yield desk.text(reading, x + width / 2, y - 0.56 * (em + small), small, colour, weight=REGULAR)
            x += width


def _mark(desk: Stationery, mark: str, x: float, y: float, size: float) -> list[Item]:
    if mark == BULLET:
        return [Shape(Path.ellipse(x, y, 0.2 * size), desk.accent)]
    number = desk.text(mark, x, y, 0.85 * size, WHITE, weight=HEAVIEST, room=1.05 * size)
    return [Shape(Path.ellipse(x, y, 0.68 * size), desk.accent), number]


def _heading(desk: Stationery, box: Box, title: str) -> list[Item]:
    icons, middle = desk.flanked(box, 26, 1.5 * desk.unit)
    return [*icons, *desk.title(title, middle.inset(0, desk.unit))]


def _parade(desk: Stationery, foot: Box, top: float, label: str) -> list[Item]:
    """The theme's figures under the words, as large as the room allows, and the page's number."""
    look, u = desk.look, desk.unit
    height = min(foot.bottom - top - 3 * u, 30 * u)
    middle = max((top + foot.bottom) / 2 + u, foot.bottom - height)
    box = Box(foot.left, middle - height / 2, foot.right, middle + height / 2)
    cast = [*look.creatures, *look.details, *look.groves]
    cells = columns(box, [1] * (int(box.width / (1.5 * height + 8 * u)) // 2 * 2 + 1), 4 * u)
    items: list[Item] = []
    for index, cell in enumerate(cells):
        if label and index == len(cells) // 2:
            plate = Box(*cell.centre, *cell.centre).inset(-1.8 * SMALL * u, -SMALL * u)
            items += desk.label(label, plate)
        elif cast:
            items.append(theme_icon(cast[index % len(cast)], look, cell, look.background))
    return items

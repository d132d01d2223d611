"""Badges, ribbons and the like."""

import math
import re
import statistics
from collections.abc import Sequence

import numpy as np
import shapely

from mazeart.books.covers.job import CoverJob
from mazeart.books.covers.setting import DisplayFace, TypeRun, around, line, lines
from mazeart.books.covers.wording import Badge
from mazeart.books.draw.grid import part_of
from mazeart.core.units import Box
from mazeart.drawing.colours import WHITE, mix
from mazeart.drawing.paths import Path, Points, placed
from mazeart.drawing.scene import Group, Item, Shape, compose
from mazeart.drawing.text.language import language_of
from mazeart.grids.shapes.regions import filled, moved
from mazeart.mazes.shared_options import LEVELS

# In ems: the dark line round a title's letters, the white one round that, how deep the letters stand, and the
# radius of the gaps that are closed.
_EDGE, _RIM, _DEPTH, _CLOSING = 0.068, 0.045, 0.07, 0.07
REACH = _EDGE + _RIM + _DEPTH


def turned(items: Sequence[Item], x: float, y: float, angle: float) -> Item:
    return Group(items, compose(placed(x, y, 1, angle), placed(-x, -y)))


def rays(x: float, y: float, radius: float, count: int, colour: str) -> Item:
    angles = np.linspace(0, 2 * np.pi, 2 * count, endpoint=False).reshape(-1, 2) + np.pi / count / 2
    tips = np.stack([x + radius * np.cos(angles), y + radius * np.sin(angles)], axis=2)
    return Shape(Path.join(Path.polyline([(x, y), *pair], closed=True) for pair in tips), colour)


def star(x: float, y: float, radius: float, points: int = 5, waist: float = 0.5) -> Path:
    return Path.star(x, y, -radius, points, waist)


def level_bars(level: int, box: Box, lit: str, unlit: str) -> list[Item]:
    """Rising bars. On a cover, stars would pass for buyers' ratings."""
    step = min(box.width / len(LEVELS), 0.8 * box.height)
    left, bars = box.centre[0] - step * len(LEVELS) / 2, list[Item]()
    for each in LEVELS:
        top = box.bottom - box.height * (each + 1) / (len(LEVELS) + 1)
        bar = Box(left + step * (each - 1), top, left + step * each, box.bottom)
        bars.append(Shape(Path.rectangle(bar.inset(0.12 * step, 0), 0.14 * step), lit if each <= level else unlit))
    return bars


def badge_words(badge: Badge, disc: Box, big: DisplayFace, small: DisplayFace, colour: str) -> list[Item]:
    radius = disc.width / 2
    # Hanzi, kana and hangul need more height than capitals do.
    low = 0.42 if language_of(badge.before + badge.after) else 0.27
    rows = [(badge.before, low, 1.4, small), (badge.figure, 0.74, 1.5, big), (badge.after, low, 1.4, small)]
    rows = [row for row in rows if row[0]]
    shrunk = 0.86 if len(rows) > 2 else 1.0
    gap, items = 0.1 * radius, []
    top = disc.centre[1] - (shrunk * radius * sum(row[1] for row in rows) + gap * (len(rows) - 1)) / 2
    for text, height, width, face in rows:
        box = Box(disc.centre[0] - width * radius / 2, top, disc.centre[0] + width * radius / 2, top)
        box = box._replace(bottom=top + shrunk * height * radius)
        items.append(line(text, box, math.inf, face).drawn(colour))
        top = box.bottom + gap
    return items


def sticker(job: CoverJob, x: float, y: float, radius: float, colour: str, angle: float, words: list[Item]) -> Item:
    unit, deep = job.unit, job.theme.deep
    burst = star(x, y, radius, 16, 0.87)
    layers = [Shape(burst, WHITE, WHITE, 2.6 * unit), Shape(burst, colour, deep, 0.9 * unit)]
    return turned([*layers, *words], x, y, angle)


def stickers(job: CoverJob, left: tuple[float, float], right: tuple[float, float], radius: float) -> list[Item]:
    """The number of mazes, and the age or else the level."""
    words, theme, face = job.words, job.theme, job.faces.label
    items = []
    if words.count:
        count = badge_words(words.count, Box.square(*left, 0.86 * radius), face, face, theme.deep)
        items.append(sticker(job, *left, radius, theme.sunny, -0.16, count))
    disc, ink = Box.square(*right, 0.86 * radius), WHITE
    if words.age:
        items.append(sticker(job, *right, radius, theme.strong, 0.16, badge_words(words.age, disc, face, face, ink)))
    elif words.level:
        level = [run.drawn(ink) for run in wrapped(words.level, part_of(disc, 0.2, 0.66).inset(0.14 * radius, 0), face)]
        level += level_bars(words.bars, part_of(disc, 0.68, 0.82), theme.sunny, mix(theme.strong, theme.deep, 0.45))
        items.append(sticker(job, *right, radius, theme.strong, 0.16, level))
    return items


def wrapped(text: str, box: Box, face: DisplayFace) -> list[TypeRun]:
    """Our own words on one row or two."""
    parts = re.sub("([〜～])", r"\1 ", text).split()
    cuts = [(" ".join(parts[:cut]), " ".join(parts[cut:])) for cut in range(1, len(parts))]
    if not cuts:
        return [line(text, box, box.height, face)]
    rows = list(
        zip(min(cuts, key=lambda cut: max(map(len, cut))), (part_of(box, 0, 0.44), part_of(box, 0.56, 1)), strict=True)
    )
    size = min(line(row, place, math.inf, face).size for row, place in rows)
    return [line(row, place, size, face) for row, place in rows]


def ribbon(job: CoverJob, text: str, box: Box) -> list[Item]:
    """As wide as its words need."""
    if not text:
        return []
    unit, theme = job.unit, job.theme
    tail = 0.55 * box.height
    runs = lines(text, box.inset(tail + 2 * unit, 0.05 * box.height), 0.62 * box.height, job.faces.label)
    ink = around(runs)
    left, right, top, bottom, middle = ink.left - 2.5 * unit, ink.right + 2.5 * unit, box.top, box.bottom, box.centre[1]
    cloth = Path.polyline(
        [
            (left - tail, top),
            (right + tail, top),
            (right + 0.35 * tail, middle),
            (right + tail, bottom),
            (left - tail, bottom),
            (left - 0.35 * tail, middle),
        ],
        closed=True,
    )
    return [
        Shape(cloth.transformed(placed(0, 0.7 * unit)), theme.deep, theme.deep, 0.7 * unit),
        Shape(cloth, WHITE, theme.deep, 0.7 * unit),
        *(run.drawn(theme.deep) for run in runs),
    ]


def raised(runs: Sequence[TypeRun], colours: Sequence[str], lesser: str, edge: str, arch: float = 0.0) -> list[Item]:
    """Glossy letters on one dark block with a white rim, which read on any picture.

    The big rows take the colours in turn. All rise in the middle by `arch`, as a share of their width.
    """
    if not runs:
        return []
    whole, big = around(runs), sorted({run.row for run in runs if not run.is_lesser})
    em = statistics.fmean(run.size for run in runs if not run.is_lesser)

    def bent(path: Path, run: TypeRun) -> Path:
        across = (run.x + run.size * path.points[:, 0] - whole.centre[0]) / (whole.width / 2)
        drop = arch * whole.width * (across**2 - 0.5) / run.size
        return Path(path.verbs, path.points + np.stack([0 * drop, drop], axis=1))

    faces: list[Item] = []
    contours: list[Points] = []
    for run in runs:
        text, path, ink, plump = run.letters
        path, place = bent(path, run), placed(run.x, run.baseline, run.size)
        contours += path.transformed(place).polylines(3)
        colour = lesser if run.is_lesser else colours[big.index(run.row) % len(colours)]
        shine, xs = mix(colour, WHITE, 0.3), np.linspace(ink.left - 0.1, ink.right + 0.1, 24)
        upper = [*((x, ink.top + 0.46 * ink.height) for x in xs), *((x, ink.top - 0.2) for x in xs[::-1])]
        body, gloss = (Shape(path, each, each if plump else None, plump) for each in (colour, shine))
        faces.append(Group([body, Group([gloss], clip=bent(Path.polyline(upper, True), run))], place, text=text))
    block = _block(contours, em)
    return [Shape(block, WHITE, WHITE, 2 * _RIM * em), Shape(block, edge), *faces]


def _block(contours: Sequence[Points], em: float) -> Path:
    """Round the letters and down into their shadow, with the gaps between them closed."""
    letters = [shapely.LineString(each) for each in contours if len(each) > 1]
    grown = filled(shapely.union_all(shapely.buffer(letters, (_EDGE + _CLOSING) * em, quad_segs=6)))
    deep = filled(shapely.union_all([moved(grown, 0, share * _DEPTH * em) for share in (0, 0.5, 1)]))
    return Path.of(deep.buffer(-_CLOSING * em, quad_segs=6).simplify(0.001 * em))


def pencil(x: float, y: float, length: float, angle: float, colour: str, ink: str, pen: float) -> Item:
    """Its point is at x, y, and it lies along `angle`."""
    half, line_width = 0.068, pen / length

    def part(start: float, end: float, fill: str, radius: float = 0) -> Shape:
        return Shape(Path.rectangle(Box(start, -half, end, half), radius), fill, ink, line_width)

    shapes = [
        part(0.8, 1, "#ff8fa8", 0.04),
        part(0.2, 0.82, colour),
        Shape(Path.rectangle(Box(0.21, 0.022, 0.8, half - line_width / 2)), mix(colour, ink, 0.16)),
        part(0.8, 0.89, "#d5dbe3"),
        Shape(Path.polyline([(0, 0), (0.2, -half), (0.2, half)], True), "#ffe2b8", ink, line_width),
        Shape(Path.polyline([(0, 0), (0.07, -0.35 * half), (0.07, 0.35 * half)], True), ink, ink, line_width),
    ]
    return Group(shapes, placed(x, y, length, angle))

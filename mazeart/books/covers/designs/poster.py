"""What every cover for adults has: a block of type, a badge and a line at the foot."""

import math
from collections.abc import Sequence

from mazeart.books.covers import own_art
from mazeart.books.covers.job import Artwork, CoverJob
from mazeart.books.covers.ornaments import badge_words, level_bars, turned
from mazeart.books.covers.setting import Align, TypeRun, around, line, lines
from mazeart.books.covers.title import set_title
from mazeart.books.draw.grid import part_of
from mazeart.core.units import Box
from mazeart.drawing.colours import WHITE, mix
from mazeart.drawing.paths import Path, placed
from mazeart.drawing.scene import Item, Shape, Use

# In units: the largest title, and a badge's radius.
_TITLE, BADGE = 40.0, 12.5


def title_block(
    job: CoverJob, box: Box, ink: str, accent: str, align: Align = "centre", top: bool = False
) -> tuple[list[Item], Box]:
    """The title over the subtitle, and the box around them. They are in the middle of `box`, or at its `top`."""
    unit, words = job.unit, job.words
    under = (10 if len(words.subtitle) > 48 or box.width < 70 * unit else 5) * unit * bool(words.subtitle)
    room = box._replace(bottom=box.bottom - under - 2 * unit)
    title = set_title(words.title, room, _TITLE * unit, job.faces.title, job.lang, 0.11, align)
    if not title:
        return [], box
    whole = around(title)
    width = max(whole.width, 0.8 * box.width)
    left = box.left if align == "left" else box.centre[0] - width / 2
    subtitle = lines(words.subtitle, Box(left, 0, left + width, under), 3.6 * unit, job.faces.label, align)
    subtitle = [run.moved(0, whole.bottom + 3.4 * unit - around(subtitle).top) for run in subtitle]
    whole = around([*title, *subtitle])
    down = box.top - whole.top if top else box.centre[1] - whole.centre[1]
    lit = _highlighted(title)
    items = [run.moved(0, down).drawn(accent if run.row in lit else ink, heavy=True) for run in title]
    items += [run.moved(0, down).drawn(ink) for run in subtitle]
    return items, whole._replace(top=whole.top + down, bottom=whole.bottom + down)


def _highlighted(title: Sequence[TypeRun]) -> set[int]:
    """The last of several big rows, or else the lesser ones."""
    big = sorted({run.row for run in title if not run.is_lesser})
    return {big[-1]} if len(big) > 1 or len(title) == 1 else {run.row for run in title} - {*big}


def on_disc(job: CoverJob, room: Box) -> list[Item]:
    """The seller's figure, on a disc that clears the maze."""
    if not job.art:
        return []
    # The badge is at the right.
    room = room._replace(right=room.right - 1.1 * BADGE * job.unit * bool(job.words.count))
    radius = 0.47 * min(room.width, room.height)
    figure, height = own_art.cut_out(job, Box.square(*room.centre, 0.9 * radius))
    height = min(height, 1.9 * radius / math.hypot(1, figure.aspect))
    (x, y), theme = room.centre, job.theme
    disc = Shape(Path.ellipse(x, y, radius), WHITE, theme.bright, job.unit)
    return [disc, Use(figure.symbol(0), placed(x - height * figure.aspect / 2, y - height / 2, height))]


def badge_at(job: CoverJob, x: float, y: float, radius: float, colour: str) -> list[Item]:
    if not job.words.count:
        return []
    theme, ink = job.theme, job.theme.on(colour)
    items: list[Item] = [
        Shape(Path.ellipse(x, y, radius), colour, theme.field, 0.12 * radius),
        Shape(Path.ellipse(x, y, 0.85 * radius), None, ink, 0.025 * radius),
        *badge_words(job.words.count, Box.square(x, y, 0.82 * radius), job.faces.title, job.faces.label, ink),
    ]
    return [turned(items, x, y, -0.12)]


def foot_box(job: CoverJob) -> Box:
    """A strip along the bottom, out to the bleed."""
    words = job.words
    rows = bool(words.author) + bool(words.level or words.age or words.promises)
    height = (6 * rows + 1) * job.unit
    return job.front._replace(top=job.wrap.frame.safe.bottom - height) if rows else part_of(job.front, 1, 1)


def foot_words(job: CoverJob, box: Box, ink: str, accent: str) -> list[Item]:
    """The level with its bars and what else the book promises, over the author."""
    unit, words, face = job.unit, job.words, job.faces.label
    grade = " ".join(filter(None, words.age)) if words.age else words.level
    claims = list(filter(None, (grade, *words.promises)))
    row = part_of(box, 0, 0.5) if words.author else box
    items: list[Item] = []
    gauge = 15.5 * unit * bool(words.level and not words.age)
    # The later claims give way, rather than all of them shrinking.
    for count in range(len(claims), 0, -1):
        run = line("  •  ".join(claims[:count]), row._replace(left=row.left + gauge), 3.8 * unit, face)
        if count == 1 or (run.size > 2.5 * unit and run.box.width <= row.width - gauge + 1e-6):
            left = run.box.left - gauge
            rating = Box(left, row.centre[1] - 1.7 * unit, left + 0.9 * gauge, row.centre[1] + 1.7 * unit)
            items += [
                run.drawn(ink),
                *(level_bars(words.bars, rating, accent, mix(job.theme.field, ink, 0.3)) if gauge else ()),
            ]
            break
    name = part_of(box, 0.5, 1) if claims else box
    return items + [run.drawn(accent) for run in lines(words.author, name, 3.8 * unit, face)]


def finished(
    job: CoverJob, art: list[Item], heading: list[Item], badge: tuple[float, float], colour: str = ""
) -> Artwork:
    unit, theme, foot = job.unit, job.theme, foot_box(job)
    strip: list[Item] = []
    if foot.height:
        rule = Path.polyline([(foot.left, foot.top), (foot.right, foot.top)])
        strip = [Shape(Path.rectangle(foot), theme.field), Shape(rule, None, theme.bright, 0.6 * unit)]
        box = job.within(job.wrap.front)._replace(top=foot.top + 1.4 * unit, bottom=job.wrap.frame.safe.bottom)
        strip += foot_words(job, box, theme.text, theme.bright)
    radius = BADGE * unit
    seal = badge_at(job, badge[0], min(badge[1], foot.top - radius - unit), radius, colour or theme.bright)
    return Artwork([], [*art, *heading, *strip, *seal])

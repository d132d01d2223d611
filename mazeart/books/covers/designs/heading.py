"""What every cover for children has: raised letters, a ribbon, stickers and the author."""

import math
from typing import NamedTuple

from mazeart.books.covers.job import CoverJob
from mazeart.books.covers.ornaments import REACH, raised, rays, ribbon, stickers
from mazeart.books.covers.setting import around, lines
from mazeart.books.covers.title import set_title
from mazeart.books.draw.grid import part_of
from mazeart.core.units import Box
from mazeart.drawing.colours import WHITE, luminance, mix, rgb
from mazeart.drawing.paths import Path
from mazeart.drawing.scene import Item, Shape, bounds

# In units.
STICKER, _RIBBON, _TITLE = 10.0, 7.0, 34.0
_ARCH = 0.04
_ORANGE = "#ff8a24"


def sunburst(job: CoverJob, y: float) -> list[Item]:
    """From a point behind the front, across the spine and the back."""
    field, bleed = job.theme.field, job.wrap.frame.bleed
    paler = mix(field, WHITE, 0.07 if luminance(field) < 0.06 else 0.16)
    return [rays(job.wrap.front.centre[0], y, 2 * max(bleed.width, bleed.height), 18, paler)]


class CoverHeading(NamedTuple):
    items: list[Item]
    box: Box
    """From margin to margin, down to the foot of the ribbon."""
    covered: list[Box]


def heading(job: CoverJob) -> CoverHeading:
    """The title, the subtitle on a ribbon with a sticker at each end, and the author at the foot of the page."""
    unit, words, theme, area = job.unit, job.words, job.theme, job.within(job.wrap.front)
    share = 0.31 + 0.05 * (len(words.title) > 24)
    room = part_of(area, 0, share).inset(2.5 * unit, 2.2 * unit)
    runs = set_title(words.title, room, _TITLE * unit, job.faces.title, job.lang, 0.17)
    runs = [run.moved(0, (room.top - around(runs).top) / 1.5) for run in runs]
    whole = around(runs)
    second = max((_ORANGE, WHITE), key=lambda colour: min(_apart(colour, theme.sunny), _apart(colour, theme.field), 70))
    letters = raised(runs, (theme.sunny, second), WHITE, theme.deep, _ARCH)
    radius, top = STICKER * unit, whole.bottom + 4.5 * unit
    height = _RIBBON * unit * (1.5 if len(words.subtitle) > 36 else 1) * bool(words.subtitle)
    strip = Box(area.left + 1.85 * radius, top, area.right - 1.85 * radius, top + height)
    y, inset = top + 0.9 * radius, 0.86 * radius
    left, right = (area.left + inset, y), (area.right - inset, y)
    labels = [*ribbon(job, words.subtitle, strip), *stickers(job, left, right, radius), *_signature(job)]
    covered = [run.box.inset(-REACH * run.size) for run in runs] + [box for each in labels if (box := bounds([each]))]
    return CoverHeading([*letters, *labels], Box(area.left, whole.top, area.right, strip.bottom), covered)


def _apart(one: str, other: str) -> float:
    return math.dist(rgb(one), rgb(other))


def _signature(job: CoverJob) -> list[Item]:
    if not job.words.author:
        return []
    unit, theme, safe = job.unit, job.theme, job.wrap.frame.safe
    foot = job.within(job.wrap.front)._replace(top=safe.bottom - 6.5 * unit, bottom=safe.bottom - 0.3 * unit)
    runs = lines(
        job.words.author, foot.inset(6 * unit, 0.2 * unit), 3.8 * unit, job.faces.label._replace(capitals=False)
    )
    ink = around(runs)
    label = foot._replace(left=ink.left - 3.5 * unit, right=ink.right + 3.5 * unit)
    return [
        Shape(Path.rectangle(label, label.height), theme.deep, WHITE, 0.5 * unit),
        *(run.drawn(WHITE) for run in runs),
    ]

"""The back and the spine."""

import math
from collections.abc import Sequence

from mazeart.books.covers import maze_art
from mazeart.books.covers.designs.figures import large, standing
from mazeart.books.covers.job import Artwork, CoverJob
from mazeart.books.covers.ornaments import raised, star, turned
from mazeart.books.covers.samples import thumbnail
from mazeart.books.covers.setting import Prose, TypeRun, around, letters_of, lines, prose
from mazeart.books.draw.grid import part_of
from mazeart.books.draw.model import on_one_line
from mazeart.core.errors import InputError
from mazeart.core.units import INCH, Box
from mazeart.drawing.colours import WHITE, mix
from mazeart.drawing.paths import Path, placed
from mazeart.drawing.scene import Group, Item, Page, Shape
from mazeart.drawing.text.direction import runs_backwards
from mazeart.drawing.text.lettering import LEAST_TYPE

# The fold may wander this far, so the spine's words keep clear of it.
_FOLD = 0.0625 * INCH
# The blurb's type in units, and the share of their height that the sample pages keep beside it.
_GIVING_WAY = (3.9, 1), (3.6, 1), (3.3, 1), (2.9, 1), (2.8, 0.85), (2.5, 0.85), (2.5, 0.7), (2.2, 0.6), (0, 0.45)
# Of the back's width.
_SAMPLE = 0.37


def back(job: CoverJob, artwork: Artwork, pages: Sequence[Page], for_children: bool) -> list[Item]:
    """A headline, the blurb and sample pages, over the features beside the barcode."""
    unit, theme, words, barcode = job.unit, job.theme, job.words, job.wrap.barcode
    area = job.within(job.wrap.back).inset(1.5 * unit, 0)
    foot = area._replace(
        top=min(barcode.top, area.bottom - (28 if len(words.features) > 4 else 26) * unit),
        right=barcode.left - 5 * unit,
    )
    if foot.width < 40 * unit:
        # A small book has no room beside its barcode.
        foot = area._replace(top=barcode.top - 22 * unit, bottom=barcode.top - 4 * unit)
    head = area._replace(bottom=area.top + 12 * unit)
    body = area._replace(top=head.bottom + 3 * unit, bottom=foot.top - 5 * unit)
    pad, trim = 3.5 * unit * for_children, pages[0].frame.trim
    tallest = _SAMPLE * area.width * trim.height / trim.width
    blurb = _blurb(job, body.width - 2 * pad, body.height - 2 * pad - 6 * unit, min(0.85 * tallest, 0.6 * body.height))
    text = body._replace(bottom=body.top + (blurb.height + 2 * pad) * bool(blurb.blocks))
    shelf = body._replace(top=text.bottom + 6 * unit)
    shelf = shelf.inset(0, max(shelf.height - tallest, 0) / 2)
    has_shelf = shelf.height > 10 * unit

    if for_children:
        headline = lines(words.headline, head.inset(2 * unit, 0), 8.5 * unit, job.faces.title._replace(capitals=False))
        items = raised(headline, [theme.sunny], WHITE, theme.deep)
        items += _panel(job, text) if blurb.blocks else []
    else:
        headline = lines(words.headline, head, 10 * unit, job.faces.title, "left")
        items = [
            *(_pattern(job, shelf) if has_shelf else ()),
            *(run.drawn(theme.bright, heavy=True) for run in headline),
        ]
    ink = theme.deep if for_children else theme.text
    items += blurb.drawn(text.inset(pad), ink, "centre" if for_children or runs_backwards(words.blurb) else "left")
    items += _shelf(job, pages, shelf, for_children) if has_shelf else []
    items += _features(job, foot, ink, for_children)
    room = Box(barcode.left, shelf.bottom + 1.5 * unit, area.right, barcode.top - 2.5 * unit)
    if artwork.mascots and foot.right < area.right and room.height > 11 * unit:
        items += standing(large(artwork.mascots[0]), room, 0.6, True).drawn(0.45 * unit, 0.6 * unit)
    return [*items, Shape(Path.rectangle(barcode.inset(-1.5), 1.5), WHITE)]


def _blurb(job: CoverJob, width: float, height: float, shelf: float) -> Prose:
    """The type and the sample pages give way by turns. On a tiny book, a blurb of ours is left out."""
    for size, kept in _GIVING_WAY:
        blurb = prose(job.words.blurb, width, max(size * job.unit, LEAST_TYPE), job.faces.text)
        is_whole = all(each.least <= blurb.size <= width / each.width for each in blurb.blocks)
        if is_whole and blurb.height <= height - kept * shelf:
            return blurb
    if job.words.is_own_blurb:
        raise InputError("covers.blurb_too_long", "blurb")
    return prose("", width, LEAST_TYPE, None)


def _pattern(job: CoverJob, shelf: Box) -> list[Item]:
    """A faint strip of maze behind the sample pages."""
    theme, puzzle = job.theme, maze_art.chosen_maze(job, ("square", "hex"), 2500)
    if not maze_art.can_fill(puzzle):
        return []
    view = shelf.inset(0, -2.5 * job.unit)._replace(left=job.wrap.frame.bleed.left, right=job.wrap.back.right)
    place = maze_art.covering(puzzle.maze, view, 3 * job.unit)
    colours = [mix(theme.field, each, 0.45) for each in theme.walls]
    walls = maze_art.walls(job, puzzle.maze, place, view, colours, maze_art.downwards(view))
    rules = Path.segments([[(view.left, y), (view.right, y)] for y in (view.top, view.bottom)])
    return [Group([*walls, Shape(rules, None, colours[0], 1.6 * job.unit)], clip=Path.rectangle(view))]


def _panel(job: CoverJob, box: Box) -> list[Item]:
    unit, deep = job.unit, job.theme.deep
    outline = Path.rectangle(box, 3.5 * unit)
    return [
        Shape(outline.transformed(placed(0, 0.8 * unit)), deep, deep, 0.6 * unit),
        Shape(outline, "#fffcf2", deep, 0.6 * unit),
    ]


def _shelf(job: CoverJob, pages: Sequence[Page], box: Box, tilted: bool) -> list[Item]:
    """Side by side, and overlapping a little if they are large. The middle one lies on top."""
    unit, theme, trim = job.unit, job.theme, pages[0].frame.trim
    width = box.height * trim.width / trim.height
    step = min(width + 3 * unit, (box.width - width) / max(len(pages) - 1, 1))
    items: list[Item] = []
    for place in sorted(range(len(pages)), key=lambda place: -abs(2 * place + 1 - len(pages))):
        offset = place - (len(pages) - 1) / 2
        share = 0.88 if abs(offset) > 0.5 and step < width + unit else 1.0
        x, y, angle = box.centre[0] + offset * (step + (1 - share) * width / 2), box.centre[1], 0.05 * offset * tilted
        room = Box(x, y, x, y).inset(-share * width / 2, -share * box.height / 2)
        sheet = Path.rectangle(room)
        shadow = Shape(sheet.transformed(placed(0.6 * unit, 0.8 * unit)), theme.deep if tilted else theme.bright)
        edge = Shape(sheet, None, theme.deep, (0.5 if tilted else 0.25) * unit)
        items += [turned([shadow], x, y, angle), thumbnail(pages[place], room, angle), turned([edge], x, y, angle)]
    return items


def _features(job: CoverJob, box: Box, ink: str, for_children: bool) -> list[Item]:
    """As many as fit, from the first."""
    unit, features = job.unit, job.words.features
    inside = box.inset(3 * unit, 2 * unit) if for_children else box
    text, gap = inside._replace(left=inside.left + 4.5 * unit), 0.9 * unit
    tries = [(count, size) for count in range(len(features), 0, -1) for size in (3.2, 2.9, 2.6, 2.3)]
    for count, size in tries:
        rows = [prose(each, text.width, max(size * unit, LEAST_TYPE), job.faces.text) for each in features[:count]]
        height = sum(row.height + gap for row in rows) - gap
        if height <= inside.height and all(row.size * row.blocks[0].width <= text.width for row in rows):
            break
    else:
        return []
    top = inside.bottom - height
    items = _panel(job, box._replace(top=top - 2 * unit)) if for_children else []
    for row in rows:
        x, y = inside.left + 1.5 * unit, top + 0.7 * row.size
        if for_children:
            items.append(Shape(star(x, y, 1.6 * unit), job.theme.sunny, ink, 0.3 * unit))
        else:
            tick = Path.polyline([(-1.1, 0), (-0.3, 0.8), (1.2, -0.9)]).transformed(placed(x, y, unit))
            items.append(Shape(tick, None, job.theme.bright, 0.6 * unit))
        items += row.drawn(text._replace(top=top), ink, "left")
        top += row.height + gap
    return items


def spine(job: CoverJob, for_children: bool) -> list[Item]:
    """The title and the author, or as much of them as fits at the least size of type. It reads from the top down."""
    box, theme = job.wrap.spine, job.theme
    room = box.inset(max(_FOLD, 0.19 * box.width), 0.07 * box.height)
    title, author = on_one_line(job.words.title), on_one_line(job.words.author)
    for texts in ((title, author), (title,)) if job.wrap.spine_has_text else ():
        faces = job.faces.title._replace(tracking=0.04), job.faces.label
        runs, x = [], 0.0
        for letters in (letters_of(text, face) for text, face in zip(texts, faces, strict=False) if text):
            runs.append(TypeRun(letters, x - letters.ink.left, -letters.ink.centre[1], 1.0))
            x += letters.ink.width + 2.5
        ink = around(runs)
        size = min(room.width / ink.height, room.height / (ink.width + 1.5))
        if size >= LEAST_TYPE:
            colours = (theme.sunny, WHITE) if for_children else (theme.text, theme.bright)
            drawn = [run.drawn(colour) for run, colour in zip(runs, colours, strict=False)]
            place = placed(box.centre[0], box.centre[1] - size * ink.width / 2, size, math.pi / 2)
            # A picture runs across the spine, so the words get a label, whose edges stop short of the folds.
            reach = min(size * (ink.width / 2 + 1.5), 0.46 * box.height)
            label = part_of(box, 0.5, 0.5).inset(max(_FOLD / 2, 0.1 * box.width), -reach)
            under = [Shape(Path.rectangle(label, box.width), theme.deep)] if for_children else []
            return [*under, Group(drawn, place)]
    return []

"""A wrap-around cover: a maze behind everything, the title over a round maze, and sample pages on the back."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from mazeart.art.figures.model import INK
from mazeart.art.icons import icon_symbol
from mazeart.books.draw.page import BookStyle, PlacedPuzzle, stars
from mazeart.books.draw.words import WORDS
from mazeart.core.errors import InputError
from mazeart.core.units import INCH, Box, Size
from mazeart.drawing.colours import BLACK, WHITE, is_grey, luminance, mix, most_legible
from mazeart.drawing.paths import Path, placed
from mazeart.drawing.printing.cover import Wrap
from mazeart.drawing.scene import Group, Item, Page, Shape, Use, bounds
from mazeart.drawing.text.faces import Typeface
from mazeart.drawing.text.fitting import fit_box
from mazeart.drawing.text.lettering import LEAST_TYPE, lettering
from mazeart.grids.catalogue import build_grid
from mazeart.mazes.draw.drawn import draw_maze, draw_placed
from mazeart.mazes.draw.options import DrawOptions
from mazeart.mazes.generate.steps import generate
from mazeart.themes.maze import MazeLook

# The fold may wander this far, so the spine's words keep clear of it.
_FOLD = 0.0625 * INCH
_RINGS = 7


@dataclass(frozen=True)
class CoverWords:
    title: str
    subtitle: str
    author: str


@dataclass(frozen=True)
class _Colours:
    field: str
    pattern: str
    shadow: str
    panel: str
    ink: str
    title: str


def draw_cover(
    wrap: Wrap, words: CoverWords, samples: Sequence[PlacedPuzzle], book: BookStyle, accent: str, seed: int | str
) -> Page:
    look = book.look
    colours = _colours(look, accent)
    options = DrawOptions(look, "line", "arrows", lang=book.lang, typeface=book.typeface, seed=seed)
    items = [
        Group([_pattern(wrap, options, colours)], layer="pattern"),
        Group(_front(wrap.front, words, options, book, colours), layer="front"),
        Group(_spine(wrap, words, book, colours), layer="spine"),
        Group(_back(wrap, samples, book, colours), layer="back"),
    ]
    return Page(wrap.frame, items, colours.field)


def draw_story_cover(
    wrap: Wrap,
    words: CoverWords,
    puzzles: Sequence[PlacedPuzzle],
    book: BookStyle,
    seed: int | str,
) -> Page:
    from mazeart.books.covers.story import landscape, story_front, varied

    picture, front = puzzles[0].illustration, wrap.front
    assert picture and picture.land and picture.telling
    unit = min(front.width, front.height) / 100
    colours = _Colours(picture.land.sky, picture.land.sky, INK, WHITE, INK, INK)
    foot = front.inset(0.3 * INCH)
    foot = foot._replace(top=foot.bottom - 8 * unit * bool(words.author))
    art = story_front(front, words.title, words.subtitle, puzzles, book, foot.height + 2 * unit)
    book = replace(book, title_face=book.typeface or picture.telling.title_font)
    # From the end of the book, as the front's are from its start.
    samples = sorted(varied(puzzles[::-1], 4), key=lambda each: each.number)
    items = [
        Group(landscape(wrap, picture, seed), layer="pattern"),
        Group(art + _author(words.author, foot, unit, book, colours), layer="front"),
        Group(_spine(wrap, words, book, colours), layer="spine"),
        Group(_back(wrap, samples, book, colours), layer="back"),
    ]
    return Page(wrap.frame, items, colours.field)


def _colours(look: MazeLook, accent: str) -> _Colours:
    # The border of a theme's pages says more about it than its accent does.
    field = look.frame_colour if look.frame else accent
    if is_grey(field):
        field, pattern, shadow = look.background, mix(look.background, field, 0.14), field
    else:
        pattern, shadow = mix(field, WHITE, 0.2 if luminance(field) < 0.5 else 0.4), mix(field, BLACK, 0.45)
    return _Colours(field, pattern, shadow, look.background, look.text, accent)


def _pattern(wrap: Wrap, options: DrawOptions, colours: _Colours) -> Item:
    bleed = wrap.frame.bleed
    cell = min(wrap.front.width, wrap.front.height) / 15
    size = Size(math.ceil(bleed.width / cell) + 2, math.ceil(bleed.height / cell) + 2)
    maze = generate(build_grid("square", size, options.seed), f"{options.seed}/cover")
    look = options.look.model_copy(update={"wall": colours.pattern, "wall_weight": 2.0})
    transform = placed(bleed.left - 1.4 * cell, bleed.top - 1.4 * cell, cell)
    walls = draw_placed(maze, transform, bleed, DrawOptions(look, "rounded")).layers["walls"]
    return Group(walls, clip=Path.rectangle(bleed))


def _panel(outline: Path, unit: float, colours: _Colours) -> list[Item]:
    shadow = outline.transformed(placed(0.7 * unit, 1.1 * unit))
    return [Shape(shadow, colours.shadow), Shape(outline, colours.panel, colours.shadow, 0.45 * unit)]


def _front(front: Box, words: CoverWords, options: DrawOptions, book: BookStyle, colours: _Colours) -> list[Item]:
    unit = min(front.width, front.height) / 100
    area = front.inset(max(8 * unit, 0.3 * INCH + unit))
    sign = area._replace(bottom=area.top + 0.31 * area.height)
    foot = area._replace(top=area.bottom - 8 * unit * bool(words.author))
    inside = sign.inset(5 * unit, 0.1 * sign.height)
    divide = inside.bottom - 0.17 * inside.height
    items = [
        *_panel(Path.rectangle(sign, 4 * unit), unit, colours),
        *_block(
            words.title, inside._replace(bottom=divide), 17 * unit, colours.title, book.title_face or book.typeface
        ),
        *_block(
            words.subtitle, inside._replace(top=divide), 3.8 * unit, colours.ink, book.instruction_face or book.typeface
        ),
    ]
    stage = area._replace(top=sign.bottom, bottom=foot.top)
    radius = min(stage.width / 2, stage.height / 2 - 3.5 * unit)
    x, y = stage.centre
    maze = generate(build_grid("circle", Size(_RINGS), options.seed), f"{options.seed}/cover", ends="centre")
    cell = 1.62 * radius / maze.grid.extent[0]
    box = Box(x - radius, y - radius, x + radius, y + radius).inset(0.015 * radius)
    heavy = replace(options, look=options.look.model_copy(update={"wall_weight": 2.0}))
    figure = draw_placed(maze, placed(x - 0.81 * radius, y - 0.81 * radius, cell), box, heavy)
    items += [*_panel(Path.ellipse(x, y, radius), unit, colours), *figure.items]
    side = 0.5 * radius
    for icon, way in ((book.look.start_icon, -1), (book.look.goal_icon, 1)):
        at = x + way * min(0.9 * radius, stage.width / 2 - 0.4 * side), y + way * 0.72 * radius
        symbol = icon_symbol(icon, colours.ink, coloured=book.look.coloured_icons)
        items += [
            *_panel(Path.ellipse(*at, 0.5 * side), unit, colours),
            Use(symbol, placed(*at, 0.72 * side, 0.12 * way)),
        ]
    return items + _author(words.author, foot, unit, book, colours)


def _author(name: str, foot: Box, unit: float, book: BookStyle, colours: _Colours) -> list[Item]:
    if not name:
        return []
    width = min(foot.width, book.width_of(name, 4.4 * unit) + 10 * unit)
    label = foot.inset((foot.width - width) / 2, 0)
    written = book.write(name, label.inset(4 * unit, 0), 4.4 * unit, colours.ink)
    return [*_panel(Path.rectangle(label, label.height / 2), unit, colours), written]


def _block(text: str, box: Box, largest: float, colour: str, typeface: Typeface) -> list[Item]:
    lines = fit_box(text, box, max(largest, LEAST_TYPE), typeface)
    if any(line.size < LEAST_TYPE - 1e-6 for line in lines):
        raise InputError("printing.cover_text_too_long", text=text)
    return [lettering(line.text, line.x, line.y, line.size, colour, typeface=line.typeface) for line in lines]


def _spine(wrap: Wrap, words: CoverWords, book: BookStyle, colours: _Colours) -> list[Item]:
    """The title and the author, or as much of them as fits at the least size of type."""
    spine = wrap.spine
    room = spine.inset(max(_FOLD, 0.19 * spine.width), 0.08 * spine.height)
    colour = WHITE if luminance(colours.field) < 0.3 else most_legible(colours.field, colours.ink, colours.panel)
    both = "  ·  ".join(filter(None, (words.title, words.author)))
    for text in (both, words.title) if wrap.spine_has_text else ():
        line = lettering(text, 0, 0, 1, colour, typeface=book.title_face or book.typeface, angle=math.pi / 2)
        ink = bounds([line]) or spine
        size = min(room.width / max(ink.width, 0.9), room.height / ink.height)
        if size >= LEAST_TYPE:
            x, y = (middle - size * offset for middle, offset in zip(spine.centre, ink.centre, strict=True))
            reach = size * (ink.height / 2 + 2)
            # The same colour as the field, so that no edge has to meet the fold.
            clearing = Box(spine.left, spine.centre[1] - reach, spine.right, spine.centre[1] + reach)
            blank = Shape(Path.rectangle(clearing.inset(-2 * _FOLD, 0), spine.width / 2), colours.field)
            return [blank, Group([line], placed(x, y, size))]
    return []


def _back(wrap: Wrap, samples: Sequence[PlacedPuzzle], book: BookStyle, colours: _Colours) -> list[Item]:
    back = wrap.back
    unit = min(back.width, back.height) / 100
    area = back.inset(max(8 * unit, 0.3 * INCH + unit))
    panel = area._replace(bottom=wrap.barcode.top - 7 * unit)
    items: list[Item] = [Shape(Path.rectangle(wrap.barcode.inset(-1.5), 1.5), WHITE)]
    if panel.height < 30 * unit:
        return items
    heading = panel._replace(bottom=panel.top + 13 * unit).inset(4 * unit, 0)
    items += _panel(Path.rectangle(panel, 4 * unit), unit, colours)
    items.append(book.write(WORDS[book.lang]["inside"], heading, 5.5 * unit, colours.ink))
    shelf = panel._replace(top=heading.bottom - 2 * unit).inset(3 * unit)
    columns = 2 if len(samples) > 1 else 1
    width, height = shelf.width / columns, shelf.height / math.ceil(len(samples) / columns)
    for place, puzzle in enumerate(samples):
        left, top = shelf.left + width * (place % columns), shelf.top + height * (place // columns)
        box = Box(left, top, left + width, top + height).inset(2 * unit, unit)
        if puzzle.illustration:
            from mazeart.books.covers.story import sample_page

            items.append(
                sample_page(
                    puzzle, book.ink, box.centre, box.inset(0.5 * unit), 0.03 * (-1) ** (place + place // 2), unit
                )
            )
            continue
        items += _sample(puzzle, box._replace(bottom=box.bottom - 6 * unit * bool(puzzle.level)))
        if puzzle.level:
            items += stars(puzzle.level, box.centre[0], box.bottom - 2.5 * unit, 3.4 * unit, colours.title)
    return items


def _sample(puzzle: PlacedPuzzle, box: Box) -> list[Item]:
    options = replace(puzzle.options, markers="none", solution=False)
    if not puzzle.maze.rule:
        return draw_maze(puzzle.maze, box, options).items
    # A rule is not drawn smaller than it can be read, so this is a picture of it as it is on its page.
    items = draw_maze(puzzle.maze, puzzle.room, options).items
    ink = bounds(items) or puzzle.room
    scale = min(box.width / ink.width, box.height / ink.height)
    return [Group(items, placed(box.centre[0] - scale * ink.centre[0], box.centre[1] - scale * ink.centre[1], scale))]

"""The art of a story book's cover: one landscape from back to front, its cast, and pages from the book."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from mazeart.art.figures.finding import figure_of
from mazeart.art.figures.model import INK
from mazeart.art.lettering.outlined import outlined
from mazeart.art.scenery.backdrop import draw_land
from mazeart.books.draw.page import BookStyle, PlacedPuzzle
from mazeart.core.errors import InputError
from mazeart.core.units import INCH, Box
from mazeart.drawing.colours import WHITE, mix
from mazeart.drawing.paths import Path, placed
from mazeart.drawing.printing.cover import Wrap
from mazeart.drawing.recolouring import in_ink
from mazeart.drawing.scene import Frame, Group, Item, Page, Shape, Use, compose
from mazeart.drawing.text.faces import Typeface
from mazeart.drawing.text.fitting import Words, fit_box
from mazeart.drawing.text.lettering import LEAST_TYPE, lettering
from mazeart.kernels.rng import Rng
from mazeart.mazes.illustrated.draw import draw_illustrated
from mazeart.mazes.illustrated.model import Art, Illustration

# As shares of the front's height.
_TITLE_END, _GROUND = 0.36, 0.6
# In hundredths of the front's shorter side.
_PEN = 0.42


def landscape(wrap: Wrap, picture: Illustration, seed: int | str) -> list[Item]:
    assert picture.land
    land, front, bleed = picture.land, wrap.front, wrap.frame.bleed
    unit, sheet = _unit(front), Path.rectangle(bleed)
    ground_at = front.top + _GROUND * front.height
    bands = draw_land(
        bleed, ground_at, 11 * unit, (land.far, land.ground), land.horizon, _PEN * unit, Rng(seed, "land")
    )
    return [Group([Shape(sheet, land.sky), *bands], clip=sheet)]


def varied(puzzles: Sequence[PlacedPuzzle], count: int) -> list[PlacedPuzzle]:
    """So many, as unlike each other as can be in episode, scene and land."""
    left = {
        each: (each.title, each.illustration.scene, each.illustration.land) for each in puzzles if each.illustration
    }
    chosen: list[PlacedPuzzle] = []
    seen: Counter[object] = Counter()
    while left and len(chosen) < count:
        chosen.append(min(left, key=lambda each: [seen[trait] for trait in left[each]]))
        seen.update(left.pop(chosen[-1]))
    return chosen


def story_front(
    front: Box, title: str, subtitle: str, puzzles: Sequence[PlacedPuzzle], book: BookStyle, foot: float
) -> list[Item]:
    """`foot` is the height to leave free at the bottom."""
    pictures = [each.illustration for each in puzzles if each.illustration]
    telling, unit = pictures[0].telling, _unit(front)
    assert telling
    area = front.inset(0.3 * INCH)
    heading = area._replace(top=area.top + unit, bottom=front.top + _TITLE_END * front.height)
    faces = book.typeface or telling.title_font, book.typeface or telling.instruction_font
    line = heading._replace(top=heading.bottom - 6 * unit)
    lines = _fitted(title, heading._replace(bottom=line.top).inset(2 * unit, 0), 19 * unit, faces[0])
    items: list[Item] = [outlined(each, telling.title_colour, INK) for each in lines]
    for each in _fitted(subtitle, line, 4 * unit, faces[1]):
        items.append(lettering(each.text, each.x, each.y, each.size, INK, typeface=each.typeface))

    stage = area._replace(top=heading.bottom + 4 * unit, bottom=area.bottom - foot)
    sheet = Box(0, 0, 0.44 * stage.width, 0.66 * stage.height)
    for puzzle, way in reversed(list(zip(varied(puzzles, 3), (0, -1, 1), strict=False))):
        centre = stage.centre[0] + 0.27 * way * stage.width, stage.top + (0.34 + 0.03 * abs(way)) * stage.height
        items.append(sample_page(puzzle, book.ink, centre, sheet.inset(2.5 * unit * abs(way)), 0.14 * way, unit))
    return items + _cast(pictures, stage._replace(top=stage.bottom - 0.4 * stage.height), unit)


def _fitted(text: str, box: Box, largest: float, typeface: Typeface) -> list[Words]:
    lines = fit_box(text, box, max(largest, LEAST_TYPE), typeface)
    if any(line.size < LEAST_TYPE - 1e-6 for line in lines):
        raise InputError("printing.cover_text_too_long", text=text)
    return lines


def sample_page(
    puzzle: PlacedPuzzle, ink: str, centre: tuple[float, float], most: Box, angle: float, unit: float
) -> Item:
    """In the ink that the buyer will find, on a white sheet no larger than `most`."""
    picture = puzzle.illustration
    assert picture
    options = replace(puzzle.options, solution=False)
    layers = draw_illustrated(puzzle.maze, picture, picture.stage.box, options, puzzle.title, "", {})
    page = Page(Frame.whole(*picture.stage), [item for layer in layers.values() for item in layer])
    paper = picture.stage.box.inset(-7 * picture.stage.scale)
    scale = min(most.width / paper.width, most.height / paper.height)
    outline = Path.rectangle(paper, 1.2 * unit / scale)
    shade = mix(picture.land.ground if picture.land else WHITE, INK, 0.45)
    items = [
        Shape(outline.transformed(placed(0.6 * unit / scale, 0.8 * unit / scale)), shade),
        Shape(outline, WHITE, INK, _PEN * unit / scale),
        *(page if ink == "colour" else in_ink(page, ink)).items,
    ]
    return Group(items, compose(placed(*centre, scale, angle), placed(-paper.centre[0], -paper.centre[1])))


def _cast(pictures: Sequence[Illustration], box: Box, unit: float) -> list[Item]:
    """Three heroes, of as many stories as there are, who face the middle."""
    leads = [each for picture in pictures for each in picture.figures]
    arts: list[Art] = [each.art for role in ("hero", "goal") for each in leads if each.role == role]
    cast = list(dict.fromkeys(arts))[:3]
    items: list[Item] = []
    for art, way in reversed(list(zip(cast, (0, -1, 1) if len(cast) != 2 else (-0.7, 0.7), strict=False))):
        figure = figure_of(art)
        height = figure.fitted((0.29 if way else 0.36) * box.width, (0.88 if way else 1) * box.height)
        x, bottom = box.centre[0] + 0.35 * way * box.width, box.bottom - 2 * unit * abs(way)
        place = Box(x - height * figure.aspect / 2, bottom - height, x + height * figure.aspect / 2, bottom)
        flipped = way > 0 and isinstance(art, str)
        items.append(Use(figure.symbol(1.25 * _PEN * unit / height), figure.into(place, flipped)))
    return items


def _unit(front: Box) -> float:
    return min(front.width, front.height) / 100

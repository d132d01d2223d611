"""A story's land and cast, on a page without a puzzle."""

from collections.abc import Iterator, Sequence

from mazeart.art import Art
from mazeart.art.figures.finding import figure_of
from mazeart.art.figures.model import INK
from mazeart.art.icons import icon_symbol
from mazeart.art.lettering.outlined import outlined
from mazeart.art.scenery.backdrop import draw_land
from mazeart.books.draw.model import BookStyle, PlacedPuzzle
from mazeart.books.extras.layout import page_scale
from mazeart.books.extras.writing import fitted, written
from mazeart.core.units import Box
from mazeart.drawing.colours import WHITE, luminance
from mazeart.drawing.paths import Path
from mazeart.drawing.scene import Frame, Group, Item, Shape, Symbol, Use, bounds
from mazeart.drawing.text.faces import Typeface
from mazeart.kernels.rng import Rng
from mazeart.mazes.illustrated.model import Placed

_PEN, _TIGHT = 0.9, 0.88
# An outline would clog smaller letters, in millimetres.
_LEAST_OUTLINED = 4.5
# Against a figure of A4's: what is no taller is a sprinkle.
_SMALL = 11.0
_MOST_SPRINKLES, _TRIES = 14, 25


class StoryDress:
    ink = INK

    def __init__(self, frame: Frame, puzzles: Sequence[PlacedPuzzle], book: BookStyle, seed: int) -> None:
        self.scenes = [each.illustration for each in puzzles if each.illustration and each.illustration.telling]
        self.scene, self.frame, self.book, self.seed = self.scenes[0], frame, book, seed
        assert self.scene.telling
        self.accent = self.scene.telling.title_colour
        self.title_face: Typeface = book.typeface or self.scene.telling.title_font
        self.face: Typeface = book.typeface or self.scene.telling.instruction_font
        self.scale = page_scale(frame.safe)
        self.pen = _PEN * self.scale**0.5

    def background(self, horizon: float, taken: Sequence[Item]) -> tuple[str | None, list[Item]]:
        frame, land = self.frame, self.scene.land
        assert land
        is_framed = frame.bleed == frame.trim
        view = frame.safe.inset(3 * self.scale) if is_framed else frame.bleed
        edge = Path.rectangle(view, 6 * self.scale * is_framed)
        ground = frame.safe.top + horizon * frame.safe.height
        colours, rng = (land.far, land.ground), Rng(self.seed, "land")
        bands = draw_land(view, ground, 19 * self.scale, colours, land.horizon, self.pen, rng)
        scenery = [Group([Shape(edge, land.sky), *bands], clip=edge, layer="land")]
        props = Group(list(self._props(ground, [box for item in taken if (box := bounds([item]))])), layer="figures")
        if is_framed:
            scenery.append(Group([Shape(edge, None, INK, self.pen)], layer="frame"))
        return None, [*scenery, props]

    def _props(self, ground: float, taken: list[Box]) -> Iterator[Item]:
        """The scene's own, from its sky, its horizon and its ground, wherever this page has room for them."""
        scene, safe, rng = self.scene, self.frame.safe.inset(8 * self.scale), Rng(self.seed, "props")
        props = [each for each in scene.figures if each.role == "prop"]
        near, tiny = 7 * scene.stage.scale, _SMALL * scene.stage.scale
        skyline = [each for each in props if abs(each.box.bottom - scene.ground_at) < near]
        sky = [each for each in props if each.box.bottom < scene.ground_at - near]
        small = [each for each in props if each.box.top > scene.ground_at and each.box.height < tiny]
        foot = ground + 3 * self.scale
        # With the highest and the lowest place for their feet.
        for own, first, last in (
            (skyline, foot, foot),
            (sky, safe.top, ground - 30 * self.scale),
            (small[:_MOST_SPRINKLES], foot + 16 * self.scale, safe.bottom),
        ):
            for each in own:
                height = 1.25 * each.box.height * self.scale / scene.stage.scale
                width = height * figure_of(each.art).aspect
                for _ in range(_TRIES):
                    left, y = rng.uniform(safe.left, safe.right - width), rng.uniform(first, last)
                    box = Box(left, y - height, left + width, y)
                    if box.top > safe.top and not any(_touch(box.inset(-3 * self.scale), other) for other in taken):
                        taken.append(box)
                        yield self._figure(each.art, box, each.flipped)
                        break

    def heading(self, text: str, box: Box) -> list[Item]:
        lines = fitted(text, box, 36 * self.scale, self.title_face)
        if min((line.size for line in lines), default=0) < _LEAST_OUTLINED:
            return self.note(text, box, _LEAST_OUTLINED)
        # Display letters sit closer than lines of text.
        middle = box.centre[1]
        return [outlined(line._replace(y=middle + _TIGHT * (line.y - middle)), self.accent, INK) for line in lines]

    def note(self, text: str, box: Box, size: float) -> list[Item]:
        items, right = written(text, box, size, INK, self.face)
        assert self.scene.land
        if items and min(luminance(self.scene.land.sky), luminance(self.scene.land.ground)) < 0.25:
            return [*self.card(box._replace(left=2 * box.centre[0] - right, right=right).inset(-size, 0)), *items]
        return items

    def card(self, box: Box) -> list[Item]:
        return [Shape(Path.rectangle(box, min(7 * self.scale, box.height / 2)), WHITE, INK, self.pen)]

    def picture(self, box: Box) -> list[Item]:
        """Up to three of the cast: one in front, and the others behind it, facing in."""
        leads = [each.art for role in ("hero", "goal") for each in self._figures() if each.role == role]
        cast = sorted(list(dict.fromkeys(leads))[:3], key=lambda art: figure_of(art).floats)
        is_strip = box.width > 2 * box.height
        # The middle of its feet, its greatest width and its greatest height, as shares of the box.
        spots = [(0.5, 1, 0.36, 1), (0.15, 0.92, 0.3, 0.8), (0.85, 0.92, 0.3, 0.8)]
        if not is_strip:
            spots = [(0.5, 1, 0.42, 0.66), (0.145, 0.8, 0.28, 0.46), (0.855, 0.8, 0.28, 0.46)]
        items = []
        for art, (across, down, widest, tallest) in zip(cast, spots, strict=False):
            figure, x, y = figure_of(art), box.left + across * box.width, box.top + down * box.height
            height = figure.fitted(widest * box.width, tallest * box.height)
            half = height * figure.aspect / 2
            items.append(self._figure(art, Box(x - half, y - height, x + half, y), across > 0.5))
        return items[::-1]

    def motifs(self) -> Sequence[Symbol]:
        arts = dict.fromkeys(each.art for each in self._figures() if each.role != "prop" and isinstance(each.art, str))
        return [icon_symbol(art, self.book.faint, coloured=False) for art in list(arts)[:5]]

    def _figures(self) -> Iterator[Placed]:
        for scene in self.scenes:
            yield from scene.figures

    def _figure(self, art: Art, box: Box, flipped: bool) -> Item:
        figure = figure_of(art)
        return Use(figure.symbol(self.pen / box.height), figure.into(box, flipped))


def _touch(one: Box, other: Box) -> bool:
    return one.left < other.right and other.left < one.right and one.top < other.bottom and other.top < one.bottom

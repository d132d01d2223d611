"""Figures at the size of a cover."""

from typing import NamedTuple

import shapely

from mazeart.art import Art
from mazeart.art.figures.finding import figure_of
from mazeart.art.figures.model import Figure
from mazeart.art.figures.pictures import HOST_SIDE, picture_figure
from mazeart.core.assets import Asset
from mazeart.core.units import Box
from mazeart.drawing.colours import WHITE
from mazeart.drawing.scene import Bitmap, Item, Shape, Symbol, Use, scale_of, walk


class Standing(NamedTuple):
    figure: Figure
    box: Box
    flipped: bool = False

    def drawn(self, pen: float, rim: float = 0.0) -> list[Item]:
        """`rim` is a white edge, as on a sticker, which lifts it off a busy ground."""
        symbol, place = self.figure.symbol(pen / self.box.height), self.figure.into(self.box, self.flipped)
        if not rim:
            return [Use(symbol, place)]
        reach = 2 * rim / self.box.height
        under = [
            Shape(item.path.transformed(at), item.fill and WHITE, WHITE, item.width * scale_of(at) + reach)
            for item, at in walk(symbol.items)
            if isinstance(item, Shape) and (item.stroke or len(symbol.items) < 3)
        ]
        return [Use(Symbol(under), place), Use(symbol, place)]

    def outline(self) -> shapely.Geometry:
        """Roughly what it covers."""
        parts = [
            shapely.convex_hull(shapely.multipoints(item.path.transformed(at).points))
            for item, at in walk(self.figure.items, self.figure.into(self.box, self.flipped))
            if isinstance(item, Shape) and len(item.path)
        ]
        return shapely.union_all(parts) if parts else shapely.box(*self.box)


def large(art: Art) -> Figure:
    """A user's picture is read again, with the dots that a cover needs."""
    return picture_figure(art, HOST_SIDE * 2 // 3) if isinstance(art, Asset) else figure_of(art)


def standing(figure: Figure, room: Box, side: float = 0.5, flipped: bool = False, most: float = 1e9) -> Standing:
    """On the floor of the room. `side` runs from 0 at its left to 1 at its right."""
    height = min(figure.fitted(room.width, room.height), most)
    left = room.left + side * (room.width - height * figure.aspect)
    # A user's picture may have writing in it.
    flipped = flipped and not any(isinstance(item, Bitmap) for item, _ in walk(figure.items))
    return Standing(figure, Box(left, room.bottom - height, left + height * figure.aspect, room.bottom), flipped)

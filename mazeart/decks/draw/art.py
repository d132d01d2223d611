"""Any art on a card: standing, or filling a window."""

from dataclasses import replace
from functools import lru_cache

from mazeart.art import Art
from mazeart.art.figures.forms import drawn_figure
from mazeart.art.figures.reading import read_figure
from mazeart.art.icons import icon_symbol
from mazeart.art.motifs import drawing_symbol
from mazeart.art.pieces import fitted
from mazeart.core.assets import Asset
from mazeart.core.units import Box
from mazeart.decks.draw.dress import Dress
from mazeart.drawing.colours import WHITE
from mazeart.drawing.paths import placed
from mazeart.drawing.scene import Item, Symbol, Use
from mazeart.themes.drawings import FAMILY_OF, is_drawing

_MARGIN = 0.09


def figure(art: Art, box: Box, dress: Dress, behind: str = WHITE, standing: bool = False, flipped: bool = False) -> Use:
    """As large as fits, in the middle of the box or on its floor."""
    symbol = _symbol(art, max(round(box.width, 1), 0.1), max(round(box.height, 1), 0.1), dress, behind)
    use = fitted(symbol, box)
    scale, _, _, _, x, y = use.transform
    if standing and symbol.box:
        y = box.bottom - symbol.box.bottom * scale
    is_turned = flipped and is_drawing(art)
    return Use(symbol, placed(2 * box.centre[0] - x if is_turned else x, y, scale, flip=is_turned))


@lru_cache(maxsize=256)
def _symbol(art: Art, width: float, height: float, dress: Dress, behind: str) -> Symbol:
    if isinstance(art, Asset):
        from mazeart.decks.draw.pictures import whole

        return whole(art, width, height, dress)
    paints = replace(dress.paints, ground=behind)
    if art in FAMILY_OF:
        return drawing_symbol(art, paints)
    if not is_drawing(art):
        return icon_symbol(art, dress.ink, coloured=not paints.pencil)
    drawing = read_figure(art)
    tall = drawing.fitted(width, height)
    pen = min(0.2 + 0.011 * max(tall, tall * drawing.aspect), 0.9) / tall
    return drawn_figure(drawing, pen, None if dress.in_outline else paints.pencil)


def photo_over(art: Art, box: Box) -> Item | None:
    """A photo cropped to cover the box. None for other art, and for a photo of too different a shape."""
    if not isinstance(art, Asset):
        return None
    from mazeart.decks.draw.pictures import covering

    symbol = covering(art, round(box.width, 2), round(box.height, 2))
    return Use(symbol, placed(box.left, box.top)) if symbol else None


def shown_in(art: Art, window: Box, dress: Dress, behind: str, floor: float) -> Item:
    """A photo covers the window. Other art stays above `floor`, where a ribbon may begin."""
    room = window._replace(bottom=min(window.bottom, floor))
    return photo_over(art, window) or figure(art, room.inset(_MARGIN * min(room.width, room.height)), dress, behind)

"""Any art on a card: standing, or filling a window."""

from dataclasses import replace
from functools import lru_cache

from mazeart.art.figures.forms import figure_piece
from mazeart.art.figures.reading import read_figure
from mazeart.art.icons import icon_symbol
from mazeart.art.motifs import drawing_symbol
from mazeart.art.pieces import fitted
from mazeart.core.assets import Asset
from mazeart.core.units import INCH, Box
from mazeart.decks.draw.dress import Dress
from mazeart.decks.model import Art
from mazeart.drawing.colours import WHITE
from mazeart.drawing.paths import Path, placed
from mazeart.drawing.scene import Bitmap, Item, Shape, Symbol, Use
from mazeart.themes.drawings import FAMILY_OF, is_drawing

_DOTS = 300 / INCH
# The least share of a photo that is left when it covers a window, and when it is mounted in one instead.
_LEAST_KEPT, _KEPT_MOUNTED = 0.55, 0.75
_LEAST_SIDE = 64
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
        return _picture(art, width, height, dress)
    paints = replace(dress.paints, ground=behind)
    if art in FAMILY_OF:
        return drawing_symbol(art, paints)
    if not is_drawing(art):
        return icon_symbol(art, dress.ink, coloured=not paints.pencil)
    if paints.pencil and not dress.in_outline:
        return figure_piece(art, paints, False, 1)
    drawing = read_figure(art)
    tall = drawing.fitted(width, height)
    return drawing.symbol(min(0.2 + 0.011 * max(tall, tall * drawing.aspect), 0.9) / tall)


def _picture(asset: Asset, width: float, height: float, dress: Dress) -> Symbol:
    """Clip art is cut out of its paper. Anything else is mounted like a snapshot."""
    from mazeart.decks.pictures import cropped, opened

    picture, kind = opened(asset)
    if kind == "cut-out":
        from mazeart.art.figures.pictures import picture_figure

        return Symbol(picture_figure(asset, max(round(_DOTS * max(width, height)), _LEAST_SIDE)).items)
    aspect = picture.width / picture.height
    if kind == "photo":
        aspect = min(max(width / height, aspect * _KEPT_MOUNTED), aspect / _KEPT_MOUNTED)
    across = min(width, height * aspect)
    box = Box(0, 0, across, across / aspect)
    mount = Shape(Path.rectangle(box.inset(-0.035 * max(box[2:]))), WHITE, dress.ink, 0.75 * dress.pen)
    return Symbol([mount, Bitmap(cropped(picture, aspect, round(across * _DOTS)), box)])


def photo_over(art: Art, box: Box) -> Item | None:
    """A photo cropped to cover the box. None for other art, and for a photo of too different a shape."""
    symbol = _covering(art, round(box.width, 2), round(box.height, 2)) if isinstance(art, Asset) else None
    return symbol and Use(symbol, placed(box.left, box.top))


@lru_cache(maxsize=64)
def _covering(asset: Asset, width: float, height: float) -> Symbol | None:
    from mazeart.decks.pictures import cropped, opened

    picture, kind = opened(asset)
    ratio = picture.width * height / (picture.height * width)
    if kind != "photo" or min(ratio, 1 / ratio) < _LEAST_KEPT:
        return None
    return Symbol([Bitmap(cropped(picture, width / height, round(width * _DOTS)), Box(0, 0, width, height))])


def shown_in(art: Art, window: Box, dress: Dress, behind: str, floor: float) -> Item:
    """A photo covers the window. Other art stays above `floor`, where a ribbon may begin."""
    room = window._replace(bottom=min(window.bottom, floor))
    return photo_over(art, window) or figure(art, room.inset(_MARGIN * min(room.width, room.height)), dress, behind)

"""Any art as a piece of a scene: standing on the ground at its own size, or fitted to a box."""

from functools import lru_cache

from mazeart.art import Art
from mazeart.art.brush import NIGHT, Paints
from mazeart.art.figures.forms import figure_piece
from mazeart.art.icons import icon_symbol
from mazeart.art.motifs import drawing_symbol
from mazeart.core.units import Box
from mazeart.drawing.paths import placed
from mazeart.drawing.scene import Symbol, Use
from mazeart.themes.drawings import FAMILY_OF, is_drawing


@lru_cache(maxsize=1024)
def piece_symbol(piece: Art, paints: Paints, variant: int = 0, height: float = 1) -> Symbol:
    """In road widths. Art with no size of its own is given `height`."""
    if piece in FAMILY_OF:
        return drawing_symbol(str(piece), paints, variant)
    if is_drawing(piece):
        return figure_piece(str(piece), paints, variant % 2 == 1, height)
    icon = icon_symbol(piece, paints.pencil or NIGHT, coloured=not paints.pencil)
    return Symbol([Use(icon, placed(0, -height / 2, height))])


def fitted(symbol: Symbol, box: Box) -> Use:
    """As large as fits, in the middle of the box."""
    own = symbol.box or Box(0, 0, 1, 1)
    scale = min(box.width / own.width, box.height / own.height)
    return Use(symbol, placed(box.centre[0] - own.centre[0] * scale, box.centre[1] - own.centre[1] * scale, scale))

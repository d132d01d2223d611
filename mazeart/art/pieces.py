"""A theme's pieces of art as symbols, whether they are our drawings, emoji or the user's pictures."""

from functools import lru_cache

from mazeart.art.brush import NIGHT, Paints, motif_symbol
from mazeart.art.icons import icon_symbol
from mazeart.art.motifs import find_motif
from mazeart.core.assets import Asset
from mazeart.core.units import Box
from mazeart.drawing.paths import placed
from mazeart.drawing.scene import Symbol, Use
from mazeart.themes.board import BoardLook
from mazeart.themes.scenery import FAMILY_OF


def paints_of(look: BoardLook, ground: str | None = None) -> Paints:
    pencil = None if look.coloured else look.ink
    return Paints(ground or look.background, look.foliage, look.brights, look.wood, look.stone, look.water, pencil)


@lru_cache(maxsize=1024)
def piece_symbol(piece: str | Asset, paints: Paints, variant: int = 0, height: float = 1) -> Symbol:
    """In road widths. A drawing has a size of its own, and anything else is given `height`."""
    if isinstance(piece, str) and piece in FAMILY_OF:
        return motif_symbol(find_motif(piece), paints, variant)
    icon = icon_symbol(piece, paints.pencil or NIGHT, coloured=not paints.pencil)
    return Symbol([Use(icon, placed(0, -height / 2, height))])


def fitted(symbol: Symbol, box: Box) -> Use:
    """As large as fits, in the middle of the box."""
    own = symbol.box or Box(0, 0, 1, 1)
    scale = min(box.width / own.width, box.height / own.height)
    return Use(symbol, placed(box.centre[0] - own.centre[0] * scale, box.centre[1] - own.centre[1] * scale, scale))


def theme_icon(piece: str | Asset, look: BoardLook, box: Box, behind: str) -> Use:
    """A piece such as `look.start_icon`, in a box whose colour is `behind`."""
    return fitted(piece_symbol(piece, paints_of(look, behind)), box)

"""A theme's board table, as the plain values that art, lettering and scenery take."""

from mazeart.art.brush import Paints
from mazeart.art.icons import icon_symbol
from mazeart.art.lettering.banners import TitleStyle
from mazeart.art.pieces import fitted, piece_symbol
from mazeart.boards.draw.fills import dark_ink
from mazeart.core.assets import Asset
from mazeart.core.units import Box
from mazeart.drawing.colours import WHITE
from mazeart.drawing.scene import Symbol, Use
from mazeart.themes.board import BoardLook


def paints_of(look: BoardLook, ground: str | None = None) -> Paints:
    pencil = None if look.coloured else dark_ink(look)
    return Paints(ground or look.background, look.foliage, look.brights, look.wood, look.stone, look.water, pencil)


def title_style(look: BoardLook) -> TitleStyle:
    colours = look.banner_colour, dark_ink(look), look.background, look.brights
    return TitleStyle(look.banner, *colours, look.coloured, on_picture=bool(look.picture))


def theme_icon(piece: str | Asset, look: BoardLook, box: Box, behind: str) -> Use:
    """A piece such as `look.start_icon`, in a box whose colour is `behind`."""
    return fitted(piece_symbol(piece, paints_of(look, behind)), box)


def square_icon(icon: str | Asset, look: BoardLook, behind: str = WHITE) -> Symbol:
    return icon_symbol(icon, dark_ink(look), coloured=look.coloured, paints=paints_of(look, behind))

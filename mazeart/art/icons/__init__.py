"""One kind of art: a drawing's name, an emoji or the user's picture, fitted to a unit square around the origin."""

from functools import lru_cache
from typing import TYPE_CHECKING, Any

from mazeart.art import Art
from mazeart.core.assets import Asset
from mazeart.core.units import Box
from mazeart.drawing.paths import Path
from mazeart.drawing.scene import Bitmap, Symbol
from mazeart.themes.drawings import is_drawing

if TYPE_CHECKING:
    from mazeart.art.brush import Paints

# 300 dpi at 50 mm, which is as large as an icon is printed.
_LONGEST_SIDE = 600


def icon_symbol(icon: Art, ink: str, *, coloured: bool = True, paints: "Paints | None" = None) -> Symbol:
    """An emoji has its natural colours, and a motif has `paints` or the usual ones.

    Unless `coloured`, all but a picture is `ink` on white.
    """
    if isinstance(icon, Asset):
        return _picture(icon)
    if is_drawing(icon):
        from mazeart.art.icons.cutouts import cutout

        return cutout(icon, ink, coloured, paints)
    from mazeart.art.icons.stickers import sticker

    return sticker(icon, ink, coloured)


def line_art(icon: str) -> Path:
    """The lines of a drawing or an emoji as one path to fill, for a single ink or a machine."""
    if is_drawing(icon):
        from mazeart.art.icons.cutouts import lines_and_body

        return Path.of(lines_and_body(icon)[0])
    from mazeart.drawing.text import emoji

    return emoji.line_art(icon)


def silhouette(icon: str) -> Any:
    """A shapely geometry, which lies under `line_art`."""
    if is_drawing(icon):
        from mazeart.art.icons.cutouts import lines_and_body

        return lines_and_body(icon)[1]
    from mazeart.drawing.text import emoji

    return emoji.silhouette(icon)


@lru_cache(maxsize=32)
def _picture(asset: Asset) -> Symbol:
    from mazeart.drawing.clean_copies import clean_copy
    from mazeart.drawing.images import open_picture

    picture = open_picture(clean_copy(asset), _LONGEST_SIDE)
    picture.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    across, down = (side / max(picture.size) / 2 for side in picture.size)
    return Symbol([Bitmap(picture, Box(-across, -down, across, down))])

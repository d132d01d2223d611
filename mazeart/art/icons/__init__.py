"""Icons as symbols: an emoji made into a coloured sticker, or the user's picture."""

from functools import lru_cache

from mazeart.core.assets import Asset
from mazeart.core.units import Box
from mazeart.drawing.scene import Bitmap, Symbol

# 300 dpi at 50 mm, which is as large as an icon is printed.
_LONGEST_SIDE = 600


@lru_cache(maxsize=256)
def icon_symbol(icon: str | Asset, ink: str, *, tint: str | None = None, coloured: bool = True) -> Symbol:
    """The icon, fitted to a unit square around the origin.

    An emoji has its natural colours, or shades of `tint` if they are unknown. Unless `coloured`, it is `ink` on white.
    """
    if isinstance(icon, Asset):
        return _picture(icon)
    from mazeart.art.icons.stickers import sticker

    return sticker(icon, ink, tint, coloured)


@lru_cache(maxsize=32)
def _picture(asset: Asset) -> Symbol:
    from mazeart.drawing.images import open_picture

    picture = open_picture(asset)
    picture.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    across, down = (side / max(picture.size) / 2 for side in picture.size)
    return Symbol([Bitmap(picture, Box(-across, -down, across, down))])

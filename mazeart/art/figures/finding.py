"""Any art as a figure: one of ours, a drawing, an emoji or the user's picture."""

from functools import lru_cache

from mazeart.art import Art
from mazeart.art.figures.model import INK, Figure
from mazeart.art.icons import icon_symbol
from mazeart.core.assets import Asset
from mazeart.drawing.paths import placed
from mazeart.drawing.scene import Use
from mazeart.themes.drawings import figure_files


@lru_cache(maxsize=512)
def figure_of(art: Art) -> Figure:
    if isinstance(art, Asset):
        from mazeart.art.figures.pictures import picture_figure

        return picture_figure(art)
    if art in figure_files():
        from mazeart.art.figures.reading import read_figure

        return read_figure(str(art))
    icon = icon_symbol(art, INK)
    assert icon.box
    scale = 1 / icon.box.height
    return Figure((Use(icon, placed(-icon.box.left * scale, -icon.box.top * scale, scale)),), icon.box.width * scale)

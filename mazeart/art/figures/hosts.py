"""Where a figure can hold a maze."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import shapely

from mazeart.art import Art
from mazeart.art.figures.finding import figure_of
from mazeart.art.figures.model import Figure
from mazeart.art.figures.regions import covered, largest
from mazeart.core.assets import Asset
from mazeart.drawing.scene import Bitmap, Shape
from mazeart.grids.shapes.regions import Region, filled

# In the figure's heights: no corridor fits a sliver beside the face, or a nook between two petals.
_SLIVER, _NOOK = 0.004, 0.015


class Host(NamedTuple):
    figure: Figure
    areas: Sequence[tuple[Region, str]]
    """The plain areas that show and their colours, the largest first."""
    solid: Region
    """The whole figure."""


@lru_cache(maxsize=64)
def host_of(art: Art) -> Host:
    """Our own hosts mark their body. In a picture it has to be found."""
    if isinstance(art, Asset):
        from mazeart.art.figures.pictures import HOST_SIDE, picture_figure
        from mazeart.art.figures.plain_areas import plain_areas

        figure = picture_figure(art, HOST_SIDE)
        assert isinstance(figure.items[0], Bitmap)
        repainted, areas = plain_areas(figure.items[0])
        return Host(replace(figure, items=(repainted,)), areas, covered(figure.items))
    return marked_host(figure_of(art))


def marked_host(figure: Figure) -> Host:
    if (at := figure.body) is None:
        return Host(figure, [], shapely.Polygon())
    behind, body, front = map(covered, (figure.items[:at], figure.items[at : at + 1], figure.items[at + 1 :]))
    showing = (body - filled(front.buffer(_NOOK).buffer(-_NOOK))).buffer(-_SLIVER).buffer(_SLIVER, join_style="mitre")
    shape = figure.items[at]
    assert isinstance(shape, Shape) and shape.fill
    return Host(figure, [(largest(showing), shape.fill)], behind | body | front)

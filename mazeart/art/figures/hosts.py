"""Where a figure can hold a maze."""

from functools import lru_cache
from typing import NamedTuple

from mazeart.art.figures.model import Figure
from mazeart.art.figures.regions import covered
from mazeart.grids.shapes.regions import Region, filled, pieces

# In the figure's heights: no corridor fits a sliver beside the face, or a nook between two petals.
_SLIVER, _NOOK = 0.004, 0.015


class HostRegions(NamedTuple):
    body: Region
    """The plain area that shows."""
    solid: Region
    """The whole figure."""


@lru_cache(maxsize=64)
def host_regions(figure: Figure) -> HostRegions:
    assert figure.body is not None
    at = figure.body
    behind, body, front = map(covered, (figure.items[:at], figure.items[at : at + 1], figure.items[at + 1 :]))
    showing = (body - filled(front.buffer(_NOOK).buffer(-_NOOK))).buffer(-_SLIVER).buffer(_SLIVER, join_style="mitre")
    return HostRegions(max(pieces(showing), key=lambda piece: piece.area), behind | body | front)

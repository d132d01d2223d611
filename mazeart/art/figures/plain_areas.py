"""The large plain areas of a picture: flat colours and gentle gradients, without its lines, spots and face."""

from typing import NamedTuple

import numpy as np
import shapely
from PIL import ImageFilter

from mazeart.art.figures.pictures import region_of
from mazeart.drawing.colours import luminance
from mazeart.drawing.scene import Bitmap
from mazeart.grids.arrays import components
from mazeart.grids.base import Flags
from mazeart.grids.shapes.pixels import largest_channel, largest_near, numbered, on_white, scaled
from mazeart.grids.shapes.regions import Region, filled, holes, pieces

_SIDE = 720
# Of 255, across three pixels: the least change that is an edge, and the most that grain may raise that to.
_EDGE, _GRAINY_EDGE = 9, 18
# Shares of the picture's ink.
_LEAST_AREA, _LARGEST_FEATURE = 0.012, 0.02
# In the picture's longer side: half the boldest line, and how far apart the features of a face may be.
_LINE, _FACE = 0.012, 0.17
_INKY = 0.035


class PlainArea(NamedTuple):
    region: Region
    colour: str


def plain_areas(bitmap: Bitmap) -> list[PlainArea]:
    """The largest first, in the units of the bitmap's box."""
    picture, size = scaled(bitmap.image, _SIDE), max(bitmap.box.width, bitmap.box.height)
    colours = np.asarray(on_white(picture).filter(ImageFilter.GaussianBlur(0.8)))
    solid = np.asarray(picture.getchannel("A")) > 128
    numbers = numbered(_is_even(colours, solid))
    counts, ink = np.bincount(numbers.ravel()), np.count_nonzero(solid)
    ink_area, found = ink * (size / _SIDE) ** 2, []
    for number in np.flatnonzero(counts[1:] >= _LEAST_AREA * ink) + 1:
        own = numbers == number
        region = region_of(largest_near(own, 1), bitmap.box)
        if region is not None and region.buffer(-_LINE * size).area > 0.25 * region.area:
            red, green, blue = np.median(colours[own][::7], axis=0).astype(int)
            found.append(PlainArea(region, f"#{red:02x}{green:02x}{blue:02x}"))
    found = _without_ink([each for each in found if not _is_spot(each.region, found)])
    return sorted(
        (each._replace(region=_without_face(each.region, size, ink_area)) for each in found),
        key=lambda each: -each.region.area,
    )


def _is_even(colours: np.ndarray, solid: Flags) -> Flags:
    change = largest_channel(largest_near(colours, 1) - (255 - largest_near(255 - colours, 1)))
    grain = np.quantile(change[solid], 0.3) if solid.any() else 0
    return np.asarray((change < np.clip(3 * grain, _EDGE, _GRAINY_EDGE)) & solid)


def _is_spot(region: Region, areas: list[PlainArea]) -> bool:
    """Such as an eye: small, and all inside another area."""
    inner = region.point_on_surface()
    return any(each.region.area > 7 * region.area and filled(each.region).contains(inner) for each in areas)


def _without_ink(areas: list[PlainArea]) -> list[PlainArea]:
    """Black is the artist's ink, unless it is the figure's own colour."""
    coloured = [each for each in areas if luminance(each.colour) > _INKY]
    share = sum(each.region.area for each in coloured) / (sum(each.region.area for each in areas) or 1)
    return coloured if share > 0.65 else areas


def _without_face(region: Region, size: float, ink_area: float) -> Region:
    """Leaves room round small features, and between the few that lie together."""
    features = holes(region)
    if not len(features):
        return region
    small = features[shapely.area(features) < _LARGEST_FEATURE * ink_area]
    near = shapely.STRtree(small).query(small, "dwithin", _FACE * size).T
    groups, cleared = components(len(small), near), []
    for group in range(groups.max(initial=-1) + 1):
        own = small[groups == group]
        face = shapely.convex_hull(shapely.multipolygons(own))
        is_face = len(own) <= 9 and face.area < 0.12 * ink_area
        cleared += [face.buffer(0.022 * size)] if is_face else []
    return shapely.multipolygons(pieces(region - shapely.union_all(cleared))) if cleared else region

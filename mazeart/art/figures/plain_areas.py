"""The large plain areas of a picture: flat colours and gentle gradients, without its lines, spots and face."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import shapely
from PIL import Image, ImageFilter

from mazeart.art.figures.pictures import region_of
from mazeart.core.units import Box
from mazeart.drawing.colours import colour_of
from mazeart.drawing.images import flattened
from mazeart.drawing.scene import Bitmap
from mazeart.grids.arrays import components
from mazeart.grids.base import Flags
from mazeart.grids.shapes.pixels import Channels, largest_channel, largest_near, numbered, range_near, scaled
from mazeart.grids.shapes.regions import Region, filled, holes

# In pixels: the picture as it is worked on, the blocks that smooth it, and the area of a speck.
_SIDE, _BLOCK, _SPECK = 720, 10, 25
# Of 255, across three pixels: the least change that is an edge, and the most that grain may raise that to.
_EDGE, _GRAINY_EDGE = 9, 18
# An area takes in pixels this near its colour for so many steps, which passes the ripples of a JPEG.
_LIKENESS, _GROWTH = 42, 6
# Shares of the picture's ink.
_LEAST_AREA, _LARGEST_FEATURE, _LARGEST_EYE, _LARGEST_FACE = 0.012, 0.012, 0.004, 0.15
# Shares of the picture's longer side: half the boldest line, how far apart a face's features lie, and its margin.
_LINE, _FACE, _FACE_MARGIN = 0.012, 0.17, 0.045
_LARGEST_HEAD = 0.5
"""As a share of all the plain areas."""
_GREY = np.array([0.299, 0.587, 0.114], np.float32)
# Greys of 255: the lightest ink, and the darkest floor on which walls and a pencil's line show.
_INKY, _DARKEST_FLOOR = 50, 160


class _Area(NamedTuple):
    region: Region
    pixels: Flags
    colours: Channels
    """Smoothed, and carried on a little past its edge."""

    @property
    def colour(self) -> Channels:
        return np.asarray(np.median(self.colours[self.pixels][::7], axis=0))


def plain_areas(bitmap: Bitmap) -> tuple[Bitmap, list[tuple[Region, str]]]:
    """The picture with its plain areas made clean and light enough for a maze; and those that can hold one, with
    their colours, the largest first and in the units of its box.
    """
    picture, size = scaled(bitmap.image, _SIDE), max(bitmap.box.width, bitmap.box.height)
    colours = np.asarray(flattened(picture).filter(ImageFilter.GaussianBlur(0.8)))
    solid = np.asarray(picture.getchannel("A")) > 128
    numbers = numbered(_is_even(colours, solid))
    counts, ink = np.bincount(numbers.ravel()), np.count_nonzero(solid)
    is_large = (counts >= max(_LEAST_AREA * ink, 1)) & (np.arange(len(counts)) > 0)
    taken, found = is_large[numbers], []
    for number in np.flatnonzero(is_large):
        seed = numbers == number
        own, smooth = _grown(seed, colours, solid & ~largest_near(taken & ~seed, 2))
        # Tracing thickens, and would close the gap that a hairline leaves.
        region = region_of(~largest_near(~own, 1), bitmap.box)
        if region is not None and region.buffer(-_LINE * size).area > 0.25 * region.area:
            region = region.buffer(0.6 * size / _SIDE, quad_segs=2)
            found.append(_Area(region, own | _pixels_in(region, bitmap.box, own), smooth))
            taken |= own
    found = _without_ink([each for each in found if not _is_spot(each.region, found)])
    regions = _without_face([each.region for each in found], size, ink * (size / _SIDE) ** 2)
    floors = [(region, colour_of(_lightened(each.colour))) for region, each in zip(regions, found, strict=True)]
    floors = sorted((floor for floor in floors if floor[0].area), key=lambda floor: -floor[0].area)
    return Bitmap(_repainted(bitmap.image, found), bitmap.box), floors


def _is_even(colours: Channels, solid: Flags) -> Flags:
    change = range_near(colours)
    grain = np.quantile(change[solid], 0.3) if solid.any() else 0
    return np.asarray((change < np.clip(3 * grain, _EDGE, _GRAINY_EDGE)) & solid)


def _grown(seed: Flags, colours: Channels, free: Flags) -> tuple[Flags, Channels]:
    """An area out to its true edge and its colours."""
    usual = np.median(colours[seed][::7], axis=0).astype(np.int16)
    # The mean of the area's own pixels in each block, as a difference, so that a flat colour stays exactly flat.
    layers = [*np.moveaxis((colours - usual) * seed[..., None], 2, 0), seed]
    blocks = [Image.fromarray(layer.astype(np.float32)).reduce(_BLOCK) for layer in layers]
    *sums, weight = (np.asarray(each.resize(seed.shape[::-1], Image.Resampling.BILINEAR)) for each in blocks)
    drift = np.dstack(sums) / np.maximum(weight, 1e-4)[..., None]
    is_flat = np.quantile(np.abs(drift[seed][::7]), 0.98) < _EDGE / 2
    smooth = np.clip(usual + np.rint(drift) * (not is_flat), 0, 255).astype(np.uint8)
    # On a dark colour, even a black line differs little.
    likeness = min(_LIKENESS, 0.3 * usual.max() + 4)
    alike = free & (largest_channel(np.abs(smooth.astype(np.int16) - colours)) < likeness)
    own = seed
    for _ in range(_GROWTH):
        own = own | (largest_near(own, 1) & alike)
    gaps = numbered(~own)
    return own | (np.bincount(gaps.ravel()) < _SPECK)[gaps], smooth


def _pixels_in(region: Region, box: Box, known: Flags) -> Flags:
    """Besides those that are `known`, such as the specks that tracing leaves out."""
    rows, columns = np.nonzero(~known & largest_near(known, 6))
    across, down = (columns + 0.5) * box.width / known.shape[1], (rows + 0.5) * box.height / known.shape[0]
    inside = np.zeros_like(known)
    shapely.prepare(region)
    inside[rows, columns] = shapely.contains_xy(region, box.left + across, box.top + down)
    return inside


def _is_spot(region: Region, areas: list[_Area]) -> bool:
    """Such as an eye: small, and all inside another area."""
    inner = region.point_on_surface()
    return any(each.region.area > 7 * region.area and filled(each.region).contains(inner) for each in areas)


def _without_ink(areas: list[_Area]) -> list[_Area]:
    """Black is the artist's ink, unless it is the figure's own colour."""
    coloured = [each for each in areas if each.colour @ _GREY > _INKY]
    share = sum(each.region.area for each in coloured) / (sum(each.region.area for each in areas) or 1)
    return coloured if share > 0.65 else areas


def _without_face(regions: list[Region], size: float, ink_area: float) -> list[Region]:
    """The face is the highest group of small features. A head stays all clear if the rest has room for the maze."""
    groups = [(place, group) for place, region in enumerate(regions) for group in _features(region, size, ink_area)]
    if not groups:
        return regions
    highest = min((group for _, group in groups), key=lambda group: group.centroid.y)
    regions, whole = list(regions), shapely.area(regions).sum()
    for place, group in groups:
        if group.distance(highest) < _FACE * size:
            is_head = len(group.geoms) > 1 and regions[place].area < _LARGEST_HEAD * whole
            face = regions[place] if is_head else group.convex_hull.buffer(_FACE_MARGIN * size)
            regions[place] = regions[place] - face
    return regions


def _features(region: Region, size: float, ink_area: float) -> Iterator[Region]:
    """Each few small holes that lie together. More than a few are a pattern."""
    features = holes(region)
    if not len(features):
        return
    small = features[shapely.area(features) < _LARGEST_FEATURE * ink_area]
    groups = components(len(small), shapely.STRtree(small).query(small, "dwithin", _FACE * size).T)
    for own in (small[groups == group] for group in range(groups.max(initial=-1) + 1)):
        group = shapely.multipolygons(own)
        if len(own) <= 9 and group.convex_hull.area < (_LARGEST_FACE if len(own) > 1 else _LARGEST_EYE) * ink_area:
            yield group


def _lightened(colours: Channels) -> Channels:
    grey = (colours @ _GREY)[..., None]
    share = np.maximum(_DARKEST_FLOOR - grey, 0) / np.maximum(255 - grey, 1)
    return np.asarray(np.rint(colours + (255.0 - colours) * share), np.uint8)


def _repainted(picture: Image.Image, areas: list[_Area]) -> Image.Image:
    if not areas:
        return picture
    paint = np.zeros((*areas[0].pixels.shape, 4), np.uint8)
    for area in areas:
        paint[area.pixels, :3], paint[area.pixels, 3] = _lightened(area.colours[area.pixels]), 255
    return Image.alpha_composite(picture, Image.fromarray(paint).resize(picture.size, Image.Resampling.BILINEAR))

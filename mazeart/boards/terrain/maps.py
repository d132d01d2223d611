"""A user's map: the copy of it that is kept, and what the road and the heading need to know of it."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from xml.etree import ElementTree

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.core.units import INCH, PAPERS, Box, Paper
from mazeart.drawing.clean_copies import clean_copy
from mazeart.drawing.colours import colour_of
from mazeart.drawing.images import edge_pixels, is_svg, picture_file, upright

PRINT_DPI = 300
_MOST_PIXELS = 7000
_SURVEY_PIXELS, _SURVEY_CELLS = 768, 128
# A map with no less than this share of opaque cells has only rounded corners or a ragged edge.
_SOLID = 0.995
_MOST_OBLONG = 8
_SHAPING = {"d", "points", "x1", "x2", "r", "rx", "width"}


def print_pixels(size: Box | Paper) -> int:
    """Along the longer side of a picture that is printed this large."""
    return min(_MOST_PIXELS, round(max(size.width, size.height) * PRINT_DPI / INCH))


def kept_map(file: Asset, paper: Paper | None, holds_route: bool) -> Asset:
    """Upright, no finer than print needs and with no metadata."""
    side = print_pixels(paper or PAPERS["a3"])
    kept = clean_copy(file, side)
    if holds_route and is_svg(file.data):
        return clean_copy(Asset(file.name, _without_route(kept.data, file)), side)
    return kept


def _without_route(clean: bytes, file: Asset) -> bytes:
    """The road replaces the line, which would show wherever the road rounds a corner."""
    from mazeart.boards.terrain.svg_route import svg_route

    taken = [shape.element.attrib.items() for shape in svg_route(file).shapes]
    root = ElementTree.fromstring(clean)
    for parent in list(root.iter()):
        # The clean copy has fewer attributes, but all of those that make a shape.
        gone = [
            each
            for each in parent
            if _SHAPING & each.attrib.keys() and any(each.attrib.items() <= own for own in taken)
        ]
        parent[:] = [each for each in parent if each not in gone]
    return ElementTree.tostring(root)


@dataclass(frozen=True, eq=False)
class Map:
    file: Asset
    aspect: float
    """Width over height."""
    survey: Image.Image
    """A small copy."""

    @cached_property
    def opaque(self) -> NDArray[np.bool_]:
        return np.asarray(self.survey.getchannel("A")) >= 128

    @property
    def is_solid(self) -> bool:
        return bool(self.opaque.mean() >= _SOLID)

    @cached_property
    def detail(self) -> NDArray[np.float64]:
        """From 0 where it is plain to 1 where it is busy."""
        grey = Image.alpha_composite(Image.new("RGBA", self.survey.size, "white"), self.survey).convert("L")
        contrast = np.abs(np.asarray(grey, np.float64) - np.asarray(grey.filter(ImageFilter.BoxBlur(2))))
        return np.asarray(np.minimum(1, contrast / 20))

    @cached_property
    def edge_colour(self) -> str | None:
        """None if its edge is see-through."""
        pixels = np.asarray(self.survey)
        rim = np.median(edge_pixels(pixels), axis=0)
        return colour_of(rim[:3]) if rim[3] >= 128 else None

    @cached_property
    def mean_colour(self) -> str:
        return colour_of(np.asarray(self.survey)[self.opaque].mean(axis=0)[:3])


@lru_cache(maxsize=2)
def read_map(file: Asset) -> Map:
    """Of a copy that `kept_map` made."""
    with picture_file(file, _SURVEY_PIXELS) as picture:
        aspect = picture.width / picture.height
        if max(aspect, 1 / aspect) > _MOST_OBLONG:
            raise InputError("routes.map_too_oblong", "map", file=file.name, most=_MOST_OBLONG)
        size = round(_SURVEY_CELLS * min(1, aspect)), round(_SURVEY_CELLS * min(1, 1 / aspect))
        picture.draft(None, (2 * size[0], 2 * size[1]))
        found = Map(file, aspect, upright(picture).convert("RGBA").resize(size, Image.Resampling.BOX))
    if not found.opaque.any():
        raise InputError("routes.map_is_clear", "map", file=file.name)
    return found

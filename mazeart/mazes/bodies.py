"""The outline of a named shape that is drawn as a likeness: the maze fills its body, and leaves it its face."""

from dataclasses import replace
from functools import cache
from math import sqrt

import shapely

from mazeart.art.likenesses import likeness_of
from mazeart.grids.outlines import Outline, outline_of

# In the picture's widths: what is left of the body's own edge once the body is taken out.
_SEAM = 0.003
# The picture shows what it is, so a few cells along its longer side are enough.
_GOOD_CELLS = 9
# In the whole body.
_LEAST_CELLS = 10


@cache
def body_outline(name: str) -> Outline:
    likeness, silhouette = likeness_of(name), outline_of(name)
    figure = likeness.figure
    body, solid = shapely.transform([likeness.body, likeness.solid], lambda points: points / figure.aspect)
    per_side = min(figure.aspect, 1)
    least = round(sqrt(_LEAST_CELLS / body.area), 1)
    return replace(
        silhouette,
        region=body,
        aspect=figure.aspect,
        least_across=least,
        good_across=max(least, _GOOD_CELLS * per_side),
        limbs=solid - body.buffer(_SEAM, quad_segs=2),
    )

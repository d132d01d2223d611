"""An emoji as a region: its silhouette, less the eyes and mouth that make it a face."""

import shapely

from mazeart.grids.shapes.regions import Region, filled, pieces, without_specks
from mazeart.text.emoji import line_art, silhouette

# All in the emoji's own width.
_RIM = 0.11
_LEAST_FEATURE = 0.004
_MOST_FEATURES, _MOST_SHARE = 5, 0.25
_PLAIN = 0.88
"""A silhouette that fills this much of its convex hull says little by itself."""


def emoji_region(emoji: str) -> Region:
    solid = without_specks(silhouette(emoji), 1e-5, 1e-4)
    if solid.area < _PLAIN * solid.convex_hull.area:
        return solid
    marks = pieces(line_art(emoji).region(steps=4))
    features = pieces(filled(shapely.multipolygons(marks[shapely.within(marks, solid.buffer(-_RIM))])))
    features = features[shapely.area(features) >= _LEAST_FEATURE]
    if len(features) > _MOST_FEATURES or shapely.area(features).sum() > _MOST_SHARE * solid.area:
        return solid
    return solid.difference(shapely.multipolygons(features)) if len(features) else solid

"""An emoji as a region: its silhouette, less the eyes and mouth of a face, or spots such as those of dice."""

import shapely

from mazeart.drawing.text.emoji import line_art, silhouette
from mazeart.grids.shapes.regions import Region, filled, pieces, without_specks

# All in the emoji's own width.
_RIM = 0.09
_LEAST_FEATURE = 0.004
_MOST_FEATURES, _MOST_SHARE = 6, 0.3
# An outline that fills this much of its hull says little by itself.
_BLAND = 0.93
_LEAST_SPOTS = 3


def emoji_region(emoji: str) -> Region:
    solid = without_specks(silhouette(emoji), 1e-5, 1e-4)
    marks = pieces(line_art(emoji).region(steps=4))
    features = pieces(filled(shapely.multipolygons(marks[shapely.within(marks, solid.buffer(-_RIM))])))
    features = features[shapely.area(features) >= _LEAST_FEATURE]
    face = shapely.multipolygons(features)
    is_face = 2 <= len(features) <= _MOST_FEATURES and _is_symmetric(face)
    is_spotted = len(features) >= _LEAST_SPOTS and solid.area > _BLAND * solid.convex_hull.area
    return solid.difference(face) if (is_face or is_spotted) and face.area <= _MOST_SHARE * solid.area else solid


def _is_symmetric(features: Region) -> bool:
    """A face is, nearly, even when it winks; highlights and shading are not."""
    mirrored = shapely.transform(features, lambda points: points * (-1, 1))
    return bool(features.intersection(mirrored).area > 0.5 * features.area)

"""An emoji as a region: its silhouette, less the eyes and mouth that make it a face."""

import shapely

from mazeart.grids.shapes.regions import Region, filled, pieces, without_specks
from mazeart.text.emoji import line_art, silhouette

# All in the emoji's own width.
_RIM = 0.09
_LEAST_FEATURE = 0.004
_MOST_FEATURES, _MOST_SHARE = 6, 0.3


def emoji_region(emoji: str) -> Region:
    solid = without_specks(silhouette(emoji), 1e-5, 1e-4)
    marks = pieces(line_art(emoji).region(steps=4))
    features = pieces(filled(shapely.multipolygons(marks[shapely.within(marks, solid.buffer(-_RIM))])))
    features = features[shapely.area(features) >= _LEAST_FEATURE]
    face = shapely.multipolygons(features)
    is_face = 2 <= len(features) <= _MOST_FEATURES and face.area <= _MOST_SHARE * solid.area and _is_symmetric(face)
    return solid.difference(face) if is_face else solid


def _is_symmetric(features: Region) -> bool:
    """A face is, nearly, even when it winks; highlights and shading are not."""
    mirrored = shapely.transform(features, lambda points: points * (-1, 1))
    return bool(features.intersection(mirrored).area > 0.5 * features.area)

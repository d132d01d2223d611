"""Where heads seem to be in a photo: upright patches of skin, of any shade, with darker features inside."""

import numpy as np
from PIL import Image, ImageFilter

from mazeart.core.units import Box
from mazeart.grids.shapes.pixels import numbered

# Skin of every shade has about the same hue. Looking again at what is redder parts a face from sand or a beige wall.
_LEAST_REDS = 135, 141, 147, 153
_LEAST_PIXELS = 28
# A head that takes this share of the width has no smaller ones beside it that matter.
_PORTRAIT = 0.3


def heads(glance: Image.Image) -> list[Box]:
    """With room for hair, as shares of the sides of a picture about 200 pixels long."""
    light, blue, red = np.moveaxis(np.asarray(glance.convert("YCbCr"), np.int16), 2, 0)
    hue = np.degrees(np.arctan2(128 - blue, red - 128))
    is_skin = (hue > 5) & (hue < 56) & (red < 178) & (blue > 80) & (light > 30) & (red - 128 < 0.45 * light)
    closed = Image.fromarray(light.astype(np.uint8)).filter(ImageFilter.MaxFilter(5)).filter(ImageFilter.MinFilter(5))
    is_feature = light < 0.8 * np.asarray(closed)
    found = []
    for least in _LEAST_REDS:
        skin = is_skin & (red >= least)
        patches = numbered(skin)
        counts = np.bincount(patches[skin])
        for patch in np.flatnonzero(counts >= _LEAST_PIXELS):
            rows, columns = np.nonzero(skin & (patches == patch))
            face = Box(int(columns.min()), int(rows.min()), int(columns.max()) + 1, int(rows.max()) + 1)
            if _is_face(face, len(rows), is_feature):
                room = 0.3 * face.width
                head = face.left - room, face.top - 1.4 * room, face.right + room, face.bottom + 0.3 * room
                found.append(Box(*np.divide(head, glance.size * 2).tolist()))
    widest = max((head.width for head in found), default=0)
    found = [head for head in found if head.width > 0.4 * widest]
    return found if widest > _PORTRAIT else found + _crowd(is_skin & (red >= _LEAST_REDS[1]), is_feature)


def _crowd(skin: np.ndarray, is_feature: np.ndarray) -> list[Box]:
    """Small faces are too hard to tell, so this is the top of all skin with features in it, from side to side."""

    def share(marks: np.ndarray) -> np.ndarray:
        return np.asarray(Image.fromarray(marks * np.uint8(255)).filter(ImageFilter.BoxBlur(3)), np.float64) / 255

    rows, columns = np.nonzero(skin & (share(skin) > 0.55) & (share(is_feature) > 0.06))
    if len(rows) < 2 * _LEAST_PIXELS:
        return []
    (left, right), (top, bottom) = np.percentile(columns, (1.5, 98.5)), np.percentile(rows, (1.5, 40))
    return [Box(*np.divide((left - 5, top - 10, right + 5, bottom), skin.shape[::-1] * 2).tolist())]


def _is_face(face: Box, pixels: int, is_feature: np.ndarray) -> bool:
    height, width = is_feature.shape
    is_cut = face.left == 0 or face.top == 0 or face.right == width or face.bottom == height
    if is_cut or not 0.95 <= face.height / face.width <= 2.1 or pixels < 0.5 * face.width * face.height:
        return False
    top, bottom = (round(face.top + share * face.width) for share in (0.2, 0.85))
    left, middle, right = (round(face.left + share * face.width) for share in (0.12, 0.5, 0.88))
    # An eye on each side, and smooth skin round them.
    eyes = is_feature[top:bottom, left:middle].mean(), is_feature[top:bottom, middle:right].mean()
    return bool(min(eyes) > 0.01 and max(eyes) < 0.5)

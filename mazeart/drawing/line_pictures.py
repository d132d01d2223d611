"""A picture as black lines on white: its dark lines as they are, and a line wherever two colours meet."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from mazeart.core.units import INCH

_DOTS_A_MILLIMETRE = 300 / INCH
_MOST_PIXELS = 12_000_000
# In millimetres: the grain that is ignored, the reach of an edge, and the reach within which black counts as an area.
_GRAIN, _EDGE, _AREA = 0.16, 0.34, 1.7
# In levels: how much darker than its surroundings an edge is, and what counts as black.
_CONTRAST, _DARK = 5, 80
# The share of black around a dark spot that makes it an area to leave white.
_SOLID = 0.62


def line_picture(picture: Image.Image, width: float) -> Image.Image:
    """RGBA, with only black, white and clear pixels. `width` is in millimetres, as printed."""
    zoom = max(1, _DOTS_A_MILLIMETRE * width / picture.width)
    zoom = min(zoom, (_MOST_PIXELS / (picture.width * picture.height)) ** 0.5)
    size = max(1, round(zoom * picture.width)), max(1, round(zoom * picture.height))
    picture = picture.resize(size, Image.Resampling.BICUBIC)
    dots = picture.width / width

    def blurred(image: Image.Image, reach: float) -> NDArray[np.int16]:
        return np.asarray(image.filter(ImageFilter.GaussianBlur(reach * dots)), np.int16)

    on_paper = Image.alpha_composite(Image.new("RGBA", size, "white"), picture)
    *colours, _ = on_paper.split()
    alpha = picture.getchannel("A")
    # A clear background counts as lighter than white, so that a white thing on it has an edge too.
    channels = [*colours, alpha.point(lambda level: 255 - level // 3)]
    lines = np.zeros(size[::-1], bool)
    for channel in channels:
        lines |= blurred(channel, _EDGE) - blurred(channel, _GRAIN) > _CONTRAST
    dark = np.asarray(on_paper.convert("L")) < _DARK
    lines |= dark & (blurred(Image.fromarray(dark * np.uint8(255)), _AREA) < 255 * _SOLID)
    # A vote among neighbours drops specks and smooths the lines.
    lines = blurred(Image.fromarray(lines * np.uint8(255)), 0.6 * _GRAIN) > 120
    levels, solid = ~lines * np.uint8(255), (lines | (np.asarray(alpha) >= 128)) * np.uint8(255)
    return Image.fromarray(np.dstack([levels, levels, levels, solid]))

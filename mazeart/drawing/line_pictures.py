"""A picture as black lines on white: its dark lines as they are, and a line wherever two colours meet."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter, ImageOps

from mazeart.core.units import INCH

_DOTS_A_MILLIMETRE = 300 / INCH
_MOST_PIXELS = 12_000_000
# Smoothed at a larger zoom than this, an edge would be too soft to find.
_PIXEL_ART = 8
# In millimetres: the grain that is ignored, the reach of an edge, and the reach within which black counts as an area.
_GRAIN, _EDGE, _AREA = 0.16, 0.34, 3.8
# In a small picture that reach is at most this share of its longer side.
_AREA_SHARE = 0.04
# In levels: how much darker than its surroundings an edge is, and what counts as black.
_CONTRAST, _DARK = 6, 90
# Black with this much black around it, out of 255, is the core of an area that is left white. Narrower black is a line.
_SOLID = 240


def line_picture(picture: Image.Image, width: float) -> Image.Image:
    """RGBA, with only black, white and clear pixels. `width` is in millimetres, as printed."""
    zoom = max(1, _DOTS_A_MILLIMETRE * width / picture.width)
    zoom = min(zoom, (_MOST_PIXELS / (picture.width * picture.height)) ** 0.5)
    size = max(1, round(zoom * picture.width)), max(1, round(zoom * picture.height))
    picture = picture.resize(size, Image.Resampling.NEAREST if zoom > _PIXEL_ART else Image.Resampling.BICUBIC)
    dots = picture.width / width
    # A cut-out needs an edge where it touches its box, too.
    rim = round(3 * _EDGE * dots) if picture.getchannel("A").histogram()[0] else 0
    traced = _traced(ImageOps.expand(picture, rim), dots)
    return ImageOps.crop(traced, rim)


def _mask(flags: NDArray[np.bool_]) -> Image.Image:
    return Image.fromarray(flags * np.uint8(255))


def _traced(picture: Image.Image, dots: float) -> Image.Image:
    """`dots` is pixels to a millimetre."""
    size = picture.size

    def blurred(image: Image.Image, reach: float) -> NDArray[np.int16]:
        return np.asarray(image.filter(ImageFilter.GaussianBlur(reach * dots)), np.int16)

    on_paper = Image.alpha_composite(Image.new("RGBA", size, "white"), picture)
    *colours, _ = on_paper.split()
    alpha = picture.getchannel("A")
    # Blurring is most of the work, so a channel that is flat, or like another, is left out.
    channels = [*{channel.tobytes(): channel for channel in colours}.values()]
    if alpha.getextrema() != (255, 255):
        # A clear background counts as lighter than white, so that a white thing on it has an edge too.
        channels.append(alpha.point(lambda level: 255 - level // 3))
    lines = np.zeros(size[::-1], bool)
    for channel in channels:
        lines |= blurred(channel, _EDGE) - blurred(channel, _GRAIN) > _CONTRAST
    brightest = np.maximum.reduce([np.asarray(channel) for channel in colours])
    dark = brightest < _DARK
    reach = min(_AREA, _AREA_SHARE * max(size) / dots)
    cores = blurred(_mask(dark), reach) > _SOLID
    lines |= dark & (blurred(_mask(cores), 1.4 * reach) == 0) if cores.any() else dark
    # A vote among neighbours drops specks and smooths the lines.
    lines = blurred(_mask(lines), 0.6 * _GRAIN) > 120
    levels, solid = ~lines * np.uint8(255), (lines | (np.asarray(alpha) >= 128)) * np.uint8(255)
    return Image.fromarray(np.dstack([levels, levels, levels, solid]))

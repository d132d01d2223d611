"""The background: patches of ground, a verge along the road, the horizon, or the user's picture."""

import math
from functools import lru_cache

import numpy as np

from mazeart.art.brush import lighter
from mazeart.art.scenery.horizons import draw_horizon
from mazeart.boards.draw.theming import paints_of
from mazeart.core.assets import Asset
from mazeart.core.units import INCH, Box
from mazeart.drawing.colours import colour_of, luminance, mix, rgb
from mazeart.drawing.paths import Path, Pen, placed
from mazeart.drawing.scene import Bitmap, Group, Item, Shape
from mazeart.kernels.rng import Rng
from mazeart.themes.board import BoardLook

_PATCHES_APART = 2.3


def draw_ground(
    look: BoardLook, bleed: Box, road: Path, unit: float, skyline: float | None, seed: int | str
) -> list[Item]:
    if look.picture:
        return [_covering(look.picture, bleed)]
    items: list[Item] = []
    if look.patches:
        dark = luminance(look.background) < 0.15
        items += _patches(look, bleed, unit, dark, Rng(seed, "ground"))
        verge = Shape(road, None, lighter(look.background, 0.07 if dark else 0.3), 0.44 * unit)
        below = Box(bleed.left, skyline or bleed.top, bleed.right, bleed.bottom)
        items.append(Group([verge], clip=Path.rectangle(below)))
    if skyline:
        items += draw_horizon(look.horizon, paints_of(look), look.sky, bleed._replace(bottom=skyline), seed)
    return [Group(items, clip=Path.rectangle(bleed))] if items else []


def _patches(look: BoardLook, bleed: Box, unit: float, dark: bool, rng: Rng) -> list[Item]:
    ground, step = look.background, _PATCHES_APART * unit
    if dark:
        tones = [mix(ground, look.water, 0.1), mix(ground, look.brights[0], 0.1)]
    else:
        tones = [lighter(ground, 0.16), _richer(ground)]
    blobs: list[list[Path]] = [[], []]
    shapes = [_blob(rng) for _ in range(5)]
    for y in np.arange(bleed.top, bleed.bottom + step / 2, step * 0.7).tolist():
        for x in np.arange(bleed.left, bleed.right + step / 2, step).tolist():
            spot = placed(
                x + step * rng.uniform(-0.4, 0.4), y + step * rng.uniform(-0.3, 0.3), step * rng.uniform(0.3, 0.6)
            )
            rng.choice(blobs).append(rng.choice(shapes).transformed(spot))
    return [Shape(Path.join(paths), tone) for paths, tone in zip(blobs, tones, strict=True) if paths]


def _richer(colour: str) -> str:
    """A little deeper in its own hue, as under a second thin coat."""
    return mix(colour, colour_of(level * level // 270 for level in rgb(colour)), 0.24)


def _blob(rng: Rng) -> Path:
    turns = [2 * math.pi * index / 9 for index in range(9)]
    corners = np.array([(math.cos(turn), 0.62 * math.sin(turn)) for turn in turns])
    corners *= np.array([[rng.uniform(0.6, 1.35)] for _ in turns])
    sides = (corners + np.roll(corners, -1, axis=0)) / 2
    pen = Pen().move(*sides[-1])
    for corner, side in zip(corners, sides, strict=True):
        pen.quad(*corner, *side)
    return pen.close().path()


@lru_cache(maxsize=4)
def _covering(picture: Asset, box: Box) -> Bitmap:
    """Cropped to the page's proportions, and no finer than print needs."""
    from PIL import ImageOps

    from mazeart.boards.terrain.maps import PRINT_DPI, print_pixels
    from mazeart.drawing.clean_copies import clean_copy
    from mazeart.drawing.images import open_picture

    image = open_picture(clean_copy(picture, None), print_pixels(box))
    density = min(image.width / box.width, image.height / box.height, PRINT_DPI / INCH)
    return Bitmap(ImageOps.fit(image, (max(1, round(box.width * density)), max(1, round(box.height * density)))), box)

"""A small picture of each theme, story, shape, grid, style and layout, drawn by the product."""

import io
from typing import Any

from mazeart import api, kinds
from mazeart.core.assets import Uploads
from mazeart.server.jobs import Answer

_PIXELS = 224
_LINES = {"theme": "plain", "markers": "none", "paper": "60x60mm"}
_SAMPLES: dict[tuple[str, str], dict[str, Any]] = {
    ("maze", "theme"): {"size": "6x4", "paper": "112x84mm"},
    ("maze", "story"): {"scene": "roads", "age": 3, "landscape": True, "instruction": ""},
    ("maze", "shape"): _LINES | {"paper": "90x90mm", "cell": "7mm"},
    ("maze", "grid"): _LINES | {"paper": "50x50mm"},
    ("maze", "style"): _LINES | {"size": 4},
    ("tilemap", "theme"): {"size": "3x2"},
    ("board", "theme"): {"squares": 14, "paper": "a5"},
    ("board", "layout"): {"theme": "plain", "squares": 30, "events": "none", "paper": "a4"},
}
_GRID_SIZES = {"hex": 3, "circle": 3, "triangle": 5, "octagon": 3}

PICTURED = tuple(dict.fromkeys(option for _, option in _SAMPLES))


def drawn_as(kind: str, option: str) -> str:
    """The kind whose picture stands for this kind's option."""
    return kind if (kind, option) in _SAMPLES else "maze"


def draw(kind: str, option: str, value: str) -> Answer:
    options = _SAMPLES[kind, option] | {"seed": 1, option: value}
    if option == "grid":
        options["size"] = _GRID_SIZES.get(value, 5)
    if (option, value) == ("shape", "none"):
        options = _LINES | {"seed": 1, "size": 6}
    product: Any = api.make(kinds.recipe_class(kind).parse(options, Uploads()))
    png = product.preview(_PIXELS)
    return Answer("thumbnail.png", _without_margins(png) if _LINES.keys() <= options.keys() else png)


def _without_margins(png: bytes) -> bytes:
    from PIL import Image, ImageOps

    from mazeart.drawing.images import encode_png

    picture = Image.open(io.BytesIO(png)).convert("L")
    return encode_png(picture.crop(ImageOps.invert(picture).getbbox()))

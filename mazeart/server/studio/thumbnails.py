"""A small picture of each theme, story, shape, grid, style and layout, drawn by the product."""

import io
from typing import Any

from mazeart import api
from mazeart.server.answers import Answer
from mazeart.server.jobs import Order, recipe_for

_PIXELS = 224
_LINES = {"theme": "plain", "markers": "none", "paper": "60x60mm"}
_SAMPLES: dict[tuple[str, str], dict[str, Any]] = {
    ("maze", "theme"): {"size": "6x4", "paper": "112x84mm"},
    ("maze", "story"): {"scene": "inside", "age": 4, "paper": "200x220mm", "instruction": ""},
    ("maze", "shape"): _LINES | {"paper": "90x90mm", "cell": "7mm"},
    ("maze", "grid"): _LINES | {"paper": "50x50mm"},
    ("maze", "style"): _LINES | {"size": 4},
    ("tilemap", "theme"): {"size": "3x2"},
    ("tilemap", "layout"): {"size": "12x9", "theme": "dungeon"},
    ("board", "theme"): {"squares": 14, "paper": "a5"},
    ("board", "layout"): {"theme": "plain", "squares": 30, "events": "none", "paper": "a4"},
}
_GRID_SIZES = {"hex": 3, "circle": 3, "triangle": 5, "octagon": 3}

LETTERING = "lettering"
"""Among the shapes, it stands for the option `text`."""
_NAMES = {"en": "MIA", "ja": "ゆい"}
# These kinds dress their own things in a theme, and the others draw mazes.
_LIKE = {"tileset": "tilemap", "deck": "board"}


def pictured(kind: str) -> list[str]:
    """The options whose choices are shown as pictures."""
    return list(dict.fromkeys(option for each, option in _SAMPLES if each in ("maze", _LIKE.get(kind, kind))))


def drawn_as(kind: str, option: str, value: str, lang: str) -> tuple[str, str, str, str]:
    """The arguments of `draw`, which are the same wherever the picture is."""
    kind = _LIKE.get(kind, kind)
    kind = kind if (kind, option) in _SAMPLES else "maze"
    has_words = kind == "board" or option == "story" or value == LETTERING
    return kind, option, value, lang if has_words else ""


def draw(kind: str, option: str, value: str, lang: str) -> Answer:
    options = _SAMPLES[kind, option] | {"seed": 1, option: value, "lang": lang or None}
    if option == "grid":
        options["size"] = _GRID_SIZES.get(value, 5)
    if (option, value) == ("shape", "none"):
        options = _LINES | {"seed": 1, "size": 6}
    if (option, value) == ("shape", LETTERING):
        options = _LINES | {"seed": 1, "text": _NAMES[lang], "paper": "150x110mm", "cell": "4mm"}
    if (option, value) == ("layout", "grid"):
        options = options | {"squares": None, "size": "6x5", "events": "auto"}
    product: Any = api.make(recipe_for(kind, Order(options)))
    png = product.preview(_PIXELS)
    return Answer("thumbnail.png", _without_margins(png) if _LINES.keys() <= options.keys() else png)


def _without_margins(png: bytes) -> bytes:
    from PIL import Image, ImageOps

    from mazeart.drawing.images import encode_png

    picture = Image.open(io.BytesIO(png)).convert("L")
    return encode_png(picture.crop(ImageOps.invert(picture).getbbox()))

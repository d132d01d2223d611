"""What a typed --shape means."""

from unicodedata import category

from mazeart.core.errors import InputError, nearest
from mazeart.core.units import plain
from mazeart.grids.shapes.designs import DESIGNS
from mazeart.words import OptionName

_AS_EMOJI = "\ufe0f"
SHAPES = tuple(DESIGNS)
LIKENESSES = tuple(name for name in SHAPES if name not in ("heart", "star", "circle", "triangle", "hexagon"))
"""The shapes that depict something. Each has a picture in art/likenesses."""
_MEANINGS = {plain(word): name for name, design in DESIGNS.items() for word in (name, *design.aliases.split())}


def shape_word(typed: object, lettering: str = "text") -> str | None:
    """A shape's name or an emoji. None means that it is a file's name. `lettering` is the option for other words."""
    text = str(typed).strip()
    word = "-".join(plain(text).replace("_", " ").removesuffix(_AS_EMOJI).split())
    if word in _MEANINGS:
        return _MEANINGS[word]
    if any(mark in text for mark in "./\\"):
        return None
    # The emoji font also has joiners and other marks, which draw nothing alone.
    if not text.isascii() and category(text[0])[0] not in "CM":
        from mazeart.drawing.text.shaping import is_emoji

        if is_emoji(text):
            return text
    closest = _MEANINGS[nearest(word, _MEANINGS)]
    raise InputError("shapes.unknown", "shape", typed=str(typed), nearest=closest, lettering=OptionName(lettering))

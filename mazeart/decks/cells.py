"""What one cell of a deck's table means."""

import re
from functools import cache
from heapq import nlargest

from mazeart.art import Art
from mazeart.core import limits
from mazeart.core.assets import Resolver, toml_beside
from mazeart.core.errors import InputError
from mazeart.core.headings import bare_heading
from mazeart.core.tables import FAILED_FORMULA, as_number, plain_number, tidy_words
from mazeart.core.units import plain
from mazeart.drawing.colours import css_colour
from mazeart.themes.drawings import FAMILY_OF, figure_files
from mazeart.themes.values import read_icon

_COUNT = r"[x×]? *([0-9]{1,9}) *[x×枚个個张張장개]?"
_USUAL_ENDINGS = (".png", ".jpg", ".jpeg", ".svg", ".heic")
_PICTURE_FILE = r"(?i).+\.(?:png|jpe?g|gif|bmp|webp|tiff?|svgz?|hei[cf])"


def read_words(typed: str) -> str:
    """With tidy spaces and line ends. A character that no font has is refused."""
    limits.CARD_TEXT.check(len(typed), "decks.text_too_long", "cards", text=typed)
    if FAILED_FORMULA.fullmatch(typed):
        raise InputError("decks.formula_error", "cards", shown=typed)
    text = tidy_words(typed)
    if not (text.isascii() and text.isprintable()):
        from mazeart.drawing.text.shaping import shape

        shape(text)
    return text


def read_count(typed: str) -> int:
    if not (found := re.fullmatch(_COUNT, plain_number(plain(as_number(typed))))):
        raise InputError("decks.not_a_count", "cards", typed=typed)
    return int(found[1])


@cache
def _named_colours() -> dict[str, str]:
    names = toml_beside(__file__, "colours")
    return {name: colour for colour, listed in names.items() for name in listed.split()}


def read_colour(typed: str) -> str:
    if named := _named_colours().get(bare_heading(typed)):
        return named
    text = plain(typed).replace(" ", "")
    if not (colour := css_colour("#" + text if re.fullmatch("[0-9a-f]{6}", text) else text)):
        raise InputError("decks.not_a_colour", "cards", typed=typed)
    return colour


def read_picture(typed: str, folder: Resolver) -> Art:
    """As `read_icon`, with more help for a name that is unknown."""
    try:
        return read_icon(typed, folder)
    except InputError as error:
        if error.code != "themes.not_an_icon":
            raise
    # Windows and macOS hide the ends of files' names.
    if file := next((typed + ending for ending in _USUAL_ENDINGS if _is_there(typed + ending, folder)), None):
        raise InputError("decks.picture_without_ending", typed=typed, file=file)
    raise InputError("decks.not_a_picture", typed=typed, nearest=_nearest_drawings(plain(typed[:80])))


def _is_there(file: str, folder: Resolver) -> bool:
    try:
        folder.read(file)
    except InputError:
        return False
    return True


def _nearest_drawings(typed: str) -> list[str]:
    """Those that share a word with it come before those that are spelt like it."""
    from difflib import SequenceMatcher

    words = {word.removesuffix("s") for word in re.split(r"[-_ ]", typed)}

    def nearness(name: str) -> float:
        shares_word = any(word.removesuffix("s") in words for word in name.split("-"))
        return 0.4 * shares_word + SequenceMatcher(None, name, typed).ratio()

    return nlargest(3, [*FAMILY_OF, *figure_files()], key=nearness)


def split_back(typed: str) -> tuple[str, str]:
    """Its label and its picture: a file, or an emoji that stands alone or before the label."""
    if re.fullmatch(_PICTURE_FILE, typed):
        return "", typed
    first, _, rest = typed.partition(" ")
    if not first.isascii():
        from mazeart.drawing.text.shaping import is_emoji

        if is_emoji(first):
            return rest, first
    return typed, ""

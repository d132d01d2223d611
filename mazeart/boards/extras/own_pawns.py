"""--pawns: the user's own figures, held as one file so that saved JSON embeds them as it does any other."""

import json
import os
import re

from pydantic_core.core_schema import ValidationInfo

from mazeart.boards.game.track import MOST_PLAYERS
from mazeart.core.assets import Asset, Resolver, Uploads
from mazeart.core.errors import InputError
from mazeart.product.option import in_memory, resolver_of
from mazeart.themes.values import icon_text, names_file, read_icon

# Over 300 dpi on a token, after a crop.
_SIDE = 720


def read_pawns(typed: object, info: ValidationInfo) -> Asset:
    if isinstance(typed, Asset):
        return typed
    parts = list(typed) if isinstance(typed, list | tuple) else _split(typed) if isinstance(typed, str) else [typed]
    if not 1 <= len(parts) <= MOST_PLAYERS:
        raise InputError("kit.bad_pawns", most=MOST_PLAYERS)
    figures = [_figure(part, resolver_of(info)) for part in parts]
    return Asset(",".join(map(str, figures)), json.dumps([icon_text(figure) for figure in figures]).encode())


def _split(typed: str) -> list[str]:
    """At commas. Emoji need none."""
    from mazeart.drawing.text.shaping import characters, is_emoji

    parts = []
    for part in filter(None, map(str.strip, re.split(r"(?<!;base64)[,，、]", typed))):
        signs = [] if names_file(part) or part.isascii() else characters("".join(part.split()))
        parts += signs if signs and all(map(is_emoji, signs)) else [part]
    return parts


def _figure(typed: object, resolver: Resolver) -> str | Asset:
    is_name = isinstance(typed, str | os.PathLike)
    figure = read_icon(typed, resolver) if is_name else in_memory(typed, ["picture", "bytes"], resolver)
    if isinstance(figure, str):
        return figure
    from mazeart.drawing.clean_copies import clean_copy

    return clean_copy(figure, _SIDE)


def pawn_figures(pawns: Asset | None) -> list[str | Asset]:
    try:
        texts = json.loads(pawns.data) if pawns else []
        return [read_icon(text, Uploads()) for text in texts[:MOST_PLAYERS]]
    except (ValueError, TypeError, KeyError):
        raise InputError("kit.bad_pawns", "pawns", most=MOST_PLAYERS) from None

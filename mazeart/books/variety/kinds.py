"""The kinds of puzzle in a book. A puzzle has one kind, so their options take turns where other lists combine."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import Any

from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.words import OptionName

KINDS = ("follow", "quiz", "reveal", "reveal_text", "keys", "collect", "avoid", "which")
DETAILS = {"follow": "decoys", "quiz": "numbers"}
"""The option that says more about each value of another."""


def turns(lists: Mapping[str, Sequence[Any]]) -> list[dict[str, Any]]:
    """The options of one puzzle after another: the first value of each kind, then the second of each, and so on."""
    kinds = [_values(name, lists) for name in (*KINDS, "word") if name in lists]
    return [each for row in zip_longest(*kinds) for each in row if each is not None]


def _values(name: str, lists: Mapping[str, Sequence[Any]]) -> list[dict[str, Any]]:
    values, detail = lists[name], DETAILS.get(name, "")
    if not (details := lists.get(detail)):
        # With none of a thing, the maze is a plain one.
        return [{name: value} if value != 0 else {} for value in values]
    # A table brings its own, so in a mixed list the details are for what was typed.
    typed = [value for value in values if not isinstance(value, Asset)] or values
    if 1 not in (len(typed), len(details)) and len(typed) != len(details):
        raise InputError("books.unpaired", detail, name=OptionName(name), detail=OptionName(detail), count=len(typed))
    count = max(len(typed), len(details))
    pairs = [{name: typed[place % len(typed)], detail: details[place % len(details)]} for place in range(count)]
    return pairs + [{name: value} for value in values if value not in typed]

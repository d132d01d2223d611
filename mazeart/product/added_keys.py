"""Keys that a user added to saved JSON. They go into the JSON that is written from it."""

from collections.abc import Iterator, Mapping
from typing import Any

import orjson

from mazeart.core.errors import InputError, quoted

Place = tuple[str | int, ...]


def keys_missing(saved: Any, written: Any, place: Place = ()) -> Iterator[tuple[Place, Any]]:
    """Each key of `saved`, at any depth, that `written` lacks, with its value."""
    if isinstance(saved, dict) and isinstance(written, dict):
        for key, value in saved.items():
            if key in written:
                yield from keys_missing(value, written[key], (*place, key))
            else:
                yield (*place, key), value
    elif isinstance(saved, list) and isinstance(written, list) and written and isinstance(written[0], dict):
        for index, pair in enumerate(zip(saved, written, strict=False)):
            yield from keys_missing(*pair, (*place, index))


def add_keys(document: dict[str, Any], added: Mapping[Place, Any]) -> None:
    for place, value in added.items():
        try:
            orjson.dumps({place[-1]: value})
            table: Any = document
            for step in place[:-1]:
                table = table[step]
            table.setdefault(place[-1], value)
        except (LookupError, TypeError, AttributeError):
            raise InputError(
                f"The new JSON cannot keep the added key {quoted('.'.join(map(str, place)))}; "
                "remove that key, or write another format."
            ) from None

"""Keys that a user added to saved JSON. They go into the JSON that is written from it."""

from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any, NamedTuple

import orjson

from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.product.document import read_document

Place = tuple[str | int, ...]


class LoadedFile(NamedTuple):
    asset: Asset
    changed: frozenset[str]
    """The options that have replaced saved ones."""
    unchanged: Callable[[Asset], dict[str, Any]]
    """Gives the document that it would write without them."""

    def add_its_keys(self, written: dict[str, Any], options: Collection[str]) -> None:
        document = read_document(self.asset)
        # Loading has checked these by name, and options replace them.
        checked = {"files", "theme"} if self.changed & {"theme", "set"} else {"files"}
        rest = {key: value for key, value in document.items() if key not in checked}
        rest["recipe"] = {
            key: None for key, value in document["recipe"].items() if value is None and key not in options
        }
        added = dict(_keys_missing(rest, written))
        if added and self.changed:
            # An option can drop a key of ours too. Without the options, only the user's go missing.
            added = dict(_keys_missing(rest, self.unchanged(self.asset)))
        _add_keys(written, added)


def _keys_missing(saved: Any, written: Any, place: Place = ()) -> Iterator[tuple[Place, Any]]:
    """Each key of `saved`, at any depth, that `written` lacks, with its value."""
    if isinstance(saved, dict) and isinstance(written, dict):
        for key, value in saved.items():
            if key in written:
                yield from _keys_missing(value, written[key], (*place, key))
            else:
                yield (*place, key), value
    elif isinstance(saved, list) and isinstance(written, list) and written and isinstance(written[0], dict):
        for index, pair in enumerate(zip(saved, written, strict=False)):
            yield from _keys_missing(*pair, (*place, index))


def _add_keys(document: dict[str, Any], added: Mapping[Place, Any]) -> None:
    for place, value in added.items():
        try:
            orjson.dumps({place[-1]: value})
            table: Any = document
            for step in place[:-1]:
                table = table[step]
            table.setdefault(place[-1], value)
        except (LookupError, TypeError, AttributeError):
            raise InputError("saved.added_key_lost", key=".".join(map(str, place))) from None

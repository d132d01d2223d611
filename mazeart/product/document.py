"""The saved JSON file around any kind's own keys."""

from collections.abc import Mapping
from typing import Any

import orjson

from mazeart.core import limits
from mazeart.core.assets import Asset
from mazeart.core.errors import InputError, quoted
from mazeart.product.outputs import stamps

FORMAT = 1


def write_document(document: Mapping[str, Any]) -> bytes:
    """A line for each key, and for each object in a list, so that a person can find and edit one."""

    def compact(value: object) -> bytes:
        return orjson.dumps(value, option=orjson.OPT_SERIALIZE_NUMPY)

    def entry(value: object) -> bytes:
        if isinstance(value, list) and value and isinstance(value[0], dict):
            return b"[\n  " + b",\n  ".join(map(compact, value)) + b"\n ]"
        return compact(value)

    data = b"{\n " + b",\n ".join(compact(key) + b": " + entry(value) for key, value in document.items()) + b"\n}\n"
    # A file that could not be loaded again is worse than none.
    limits.SAVED_BYTES.check(len(data), "This JSON", "ask for something smaller, or keep the seed instead")
    return data


def read_document(asset: Asset) -> dict[str, Any]:
    import json

    limits.SAVED_BYTES.check(len(asset.data), asset.name, "make it again from its recipe")
    try:
        # Unlike orjson, the standard reader takes the BOM and the UTF-16 that Windows editors save.
        document = json.loads(asset.data, parse_constant=_refuse_constant)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{asset.name} is not valid JSON ({error}); mend it, or save it again from mazeart.") from None
    if not isinstance(document, dict) or not {"format", "kind", "recipe"} <= document.keys():
        raise InputError(f"{asset.name} is not a file that mazeart saved; write one with -o NAME.json.")
    if document["format"] != FORMAT:
        raise InputError(
            f"{asset.name} has format {quoted(document['format'])} and this mazeart reads format {FORMAT}; "
            "upgrade mazeart."
        )
    document.pop(stamps.KEY, None)
    return document


def _refuse_constant(name: str) -> None:
    raise ValueError(f"{name} is not a number")

"""The saved JSON file around any kind's own keys."""

from collections.abc import Mapping
from typing import Any

import orjson

from mazeart.core import limits
from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.product.outputs import stamps

FORMAT = 1


def write_document(document: Mapping[str, Any]) -> bytes:
    """A line for each key, and for each object in a list, so that a person can find and edit one."""

    def compact(value: object) -> bytes:
        return orjson.dumps(value, option=orjson.OPT_SERIALIZE_NUMPY)

    def entry(value: object) -> bytes:
        if isinstance(value, list) and value and isinstance(value[0], dict):
            # Each of orjson's results holds on to a buffer of 4 KB or more, and a copy does not.
            return b"[\n  " + b",\n  ".join([memoryview(compact(each)).tobytes() for each in value]) + b"\n ]"
        return compact(value)

    data = b"{\n " + b",\n ".join(compact(key) + b": " + entry(value) for key, value in document.items()) + b"\n}\n"
    # A file that could not be loaded again is worse than none.
    limits.SAVED_BYTES.check(len(data), "saved.too_big_to_write")
    return data


def asset_of(saved: bytes | Mapping[str, Any]) -> Asset:
    """Saved JSON that is already in memory."""
    if isinstance(saved, bytes):
        return Asset("<bytes>", saved)
    try:
        return Asset("<dict>", orjson.dumps(dict(saved), default=_as_list, option=orjson.OPT_SERIALIZE_NUMPY))
    except TypeError:
        raise InputError("saved.not_json", file="<dict>") from None


def _as_list(array: Any) -> Any:
    """orjson itself writes only the arrays that are in C order."""
    return array.tolist()


def read_document(asset: Asset) -> dict[str, Any]:
    import json

    limits.SAVED_BYTES.check(len(asset.data), "saved.too_big", key=asset.name)
    try:
        # Unlike orjson, the standard reader takes the BOM and the UTF-16 that Windows editors save.
        document = json.loads(asset.data, parse_constant=_refuse_constant)
    except json.JSONDecodeError as error:
        raise InputError("saved.not_json_at", file=asset.name, line=error.lineno, column=error.colno) from None
    except (ValueError, RecursionError):
        raise InputError("saved.not_json", file=asset.name) from None
    if not isinstance(document, dict) or not {"format", "kind", "recipe"} <= document.keys():
        raise InputError("saved.not_ours", file=asset.name)
    if document["format"] != FORMAT:
        raise InputError("saved.newer_format", file=asset.name, format=document["format"], ours=FORMAT)
    document.pop(stamps.KEY, None)
    return document


def _refuse_constant(name: str) -> None:
    raise ValueError(f"{name} is not a number")

"""The user's own passages: an array or a list as it is, a file, or text."""

import os
import re
from collections.abc import Callable
from typing import Annotated, Any

from pydantic_core.core_schema import ValidationInfo

from mazeart.core.assets import Asset
from mazeart.core.declared import Parsed
from mazeart.core.errors import InputError
from mazeart.product.option import resolver_of


def _table(typed: object, info: ValidationInfo, from_text: Callable[[str], object], code: str) -> Any:
    """A 2-D array of the caller's own, which later changes to theirs do not reach."""
    import numpy as np

    # A file's name has an extension, and what is typed in its place has none.
    if isinstance(typed, os.PathLike) or (isinstance(typed, str) and re.fullmatch(r".*\w\.[A-Za-z]{2,}", typed)):
        typed = resolver_of(info).read(os.fspath(typed))
    if isinstance(typed, list | tuple) and typed and all(isinstance(row, str) for row in typed):
        typed = "\n".join(typed)
    if isinstance(typed, Asset | str):
        typed = from_text(typed if isinstance(typed, str) else typed.text())
    try:
        table = np.array(typed, order="C")
    except ValueError:
        raise InputError(code) from None
    table = table if table.size else np.zeros((0, 2), int)
    if table.ndim != 2 or table.dtype.kind not in "biuf":
        raise InputError(code)
    return table


def _pairs(text: str) -> list[tuple[int, int]]:
    """Reads 0-1 1-3, a pair on each line, or a JSON list of pairs."""
    pair = r"(?<!\d)(\d{1,9})(?:\s*,\s*| *[-;\t ] *)(\d{1,9})(?!\d)"
    if re.search(r"[^\s,;\[\]()]", re.sub(pair, "", text)):
        raise InputError("options.not_passages")
    return [(int(first), int(second)) for first, second in re.findall(pair, text)]


def _passages(typed: object, info: ValidationInfo) -> Any:
    pairs = _table(list(typed) if isinstance(typed, set) else typed, info, _pairs, "options.not_passages")
    if pairs.shape[1] != 2 or pairs.dtype.kind not in "iu":
        raise InputError("options.not_passages")
    return pairs.astype("int64")


Passages = Annotated[Any, Parsed(_passages, {"type": "string", "x-file": True, "x-takes": ["pairs"]}, with_info=True)]
"""An array of ints, with a row for each pair of cells."""

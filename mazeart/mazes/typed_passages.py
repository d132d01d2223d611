"""What --passages takes: an array or a list as it is, a file, or text."""

import os
import re
from typing import Annotated, Any
from unicodedata import normalize

from pydantic_core.core_schema import ValidationInfo

from mazeart.core.assets import Asset
from mazeart.core.declared import Parsed
from mazeart.core.errors import InputError
from mazeart.product.option import resolver_of

# numpy's savetxt writes 12 as 1.200000000000000000e+01.
_NUMBER = r"""["']?[0-9]{1,9}(?:\.[0-9]+(?:[eE]\+?0?[0-8])?)?(?![0-9.])["']?"""
# networkx ends each line of an edge list with {}.
_PAIR_OR_STRAY = rf"{_NUMBER}(?:\s*,\s*|[ \t]*[-;\t ] *){_NUMBER}|([^\s,;\[\](){{}}`])"
_TO_SPACES = str.maketrans(dict.fromkeys(",;-[](){}`\"'", " "))


def _pairs_in(text: str) -> Any:
    """Reads 0-1 1-3, a pair on each line, or a JSON list of pairs."""
    import numpy as np

    text = normalize("NFKC", text).replace("\r\n", "\n").replace("\r", "\n")
    # Lines above the first number are headings, such as "from,to".
    first = re.search(r"\b[0-9]", text)
    begin = text.rfind("\n", 0, first.start()) + 1 if first else 0
    for found in re.compile(_PAIR_OR_STRAY, re.ASCII).finditer(text, begin):
        if found[1]:
            line, stray = text.count("\n", 0, found.start()) + 1, text[found.start() :][:30].partition("\n")[0]
            raise InputError("mazes.not_a_pair", line=line, typed=stray)
    numbers = np.fromstring(text[begin:].translate(_TO_SPACES), sep=" ") if first else np.zeros(0)
    if (numbers % 1).any():
        raise InputError("options.not_passages")
    return numbers.astype(np.int64).reshape(-1, 2)


def _passages(typed: object, info: ValidationInfo) -> Any:
    import numpy as np

    # A file's name has an extension, and what is typed in its place has none.
    if isinstance(typed, os.PathLike) or (isinstance(typed, str) and re.fullmatch(r".*\w\.[A-Za-z]{2,}", typed)):
        typed = resolver_of(info).read(os.fspath(typed))
    if isinstance(typed, list | tuple) and typed and all(isinstance(row, str) for row in typed):
        typed = "\n".join(typed)
    if isinstance(typed, Asset | str):
        return _pairs_in(typed if isinstance(typed, str) else typed.text())
    try:
        pairs = np.asarray(list(typed) if isinstance(typed, set) else typed)
    except ValueError:
        raise InputError("options.not_passages") from None
    if pairs.size and (pairs.shape[1:] != (2,) or pairs.dtype.kind not in "iu"):
        raise InputError("options.not_passages")
    # A copy, which later changes to the caller's array do not reach.
    return pairs.astype(np.int64, order="C").reshape(-1, 2)


Passages = Annotated[Any, Parsed(_passages, {"type": "string", "x-file": True, "x-takes": ["pairs"]}, with_info=True)]
"""An array of ints, with a row for each pair of cells."""

"""The value of `--palette`: a file, or colours. Light to import."""

import re
from numbers import Integral
from typing import Annotated

from pydantic_core.core_schema import ValidationInfo

from mazeart.core.assets import Asset
from mazeart.core.declared import Parsed
from mazeart.product.option import file_or

# No colour ends as a file's name does, or holds a folder's slash.
_A_FILE = re.compile(r"\.\w+\s*$|[/\\]")
_file_or_text = file_or("picture", word=lambda typed: None if _A_FILE.search(typed) else typed.strip())


def _palette(typed: object, info: ValidationInfo) -> str | Asset:
    if isinstance(typed, list | tuple):
        return ",".join(map(_colour, typed))
    source: str | Asset = _file_or_text.parse(typed, info)
    return source


def _colour(typed: object) -> str:
    """Text, or red, green and blue."""
    if isinstance(typed, list | tuple) and all(isinstance(each, Integral) and 0 <= int(each) < 256 for each in typed):
        return f"#{bytes(typed).hex()}"
    return str(typed)


PaletteSource = Annotated[
    str | Asset,
    Parsed(
        _palette,
        _file_or_text.schema
        | {"x-takes": ["picture", "bytes", "names"], "examples": ["#0f380f,#306230,#8bac0f,#9bbc0f"]},
        with_info=True,
    ),
]

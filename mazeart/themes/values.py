"""The kinds of value that a theme holds."""

import re
from base64 import b64decode, b64encode
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated, Any, ClassVar

from pydantic_core.core_schema import ValidationInfo

from mazeart.core.assets import Asset, Resolver, Uploads
from mazeart.core.declared import Declaration, Declared, Parsed, before
from mazeart.core.errors import InputError, nearest
from mazeart.core.units import plain
from mazeart.drawing.colours import css_colour
from mazeart.themes.drawings import FAMILY_OF, figure_files, is_drawing

_EMBEDDED = re.compile(r"data:[\w/+.-]*;base64,(.*)")


class Section(Declared):
    """A table of a theme file. Defaults are written as a user would write them."""

    checks_defaults = True

    in_outline: ClassVar[bool] = False
    """Whether it is drawn with --ink outline, where lines must show what its colours would."""
    in_grey: ClassVar[bool] = False
    """Whether it is drawn with --ink grey."""


def key(default: object, help: str, **bounds: Any) -> Any:
    return Declaration(default, help, bounds)


def modules_in(folder: str, order: tuple[str, ...]) -> tuple[str, ...]:
    """The modules of a feature's folder, which a theme may name but not import. Those not in `order` come last."""
    found = {file.stem for file in (Path(__file__).parents[1] / folder).iterdir() if file.suffix == ".py"}
    return (*order, *sorted(name for name in found.difference(order) if name[0].isalpha()))


def _colour(typed: object, info: ValidationInfo) -> str:
    palette = (info.context or {}).get("palette", {})
    text = plain(typed)
    if text in palette:
        return str(palette[text])
    if re.fullmatch("#[0-9a-f]{6}", text):
        return text
    if not (colour := css_colour(text)):
        raise InputError("themes.not_a_colour", typed=typed)
    return colour


def names_file(name: str) -> bool:
    return "." in name or bool(_EMBEDDED.match(name))


def read_file(name: str, resolver: Resolver) -> Asset:
    embedded = _EMBEDDED.fullmatch(name)
    return Asset("data:…", b64decode(embedded[1])) if embedded else resolver.read(name)


def _folder_of(info: ValidationInfo) -> Resolver | None:
    """What reads the files beside the theme that gave this key. A built-in value has none."""
    resolver: Resolver | None = (info.context or {}).get("resolvers", {}).get(info.field_name)
    return resolver


def file_of_key(name: str, info: ValidationInfo) -> Asset:
    return read_file(name, _folder_of(info) or Uploads())


def _file(typed: object, info: ValidationInfo) -> Asset | None:
    # TOML has no null, so "" is how a theme drops the file of one that it extends.
    name = str(typed or "").strip()
    return file_of_key(name, info) if name else None


def read_icon(typed: object, resolver: Resolver) -> str | Asset:
    """A picture file, a drawing's name or an emoji."""
    name = str(typed).strip()
    if names_file(name):
        return read_file(name, resolver)
    drawing = plain(name).replace("_", "-").replace(" ", "-")
    if is_drawing(drawing):
        return drawing
    from mazeart.drawing.text.shaping import is_emoji

    if not is_emoji(name):
        raise InputError("themes.not_an_icon", typed=typed, nearest=nearest(drawing, [*FAMILY_OF, *figure_files()]))
    return name


def saved_icon(
    saved: str | int | None, pictures: Sequence[str | Asset | None], read: Callable[[str], str | Asset]
) -> str | Asset | None:
    """From saved JSON: an index into its pictures, or text for `read`. A file's name is refused."""
    if saved is None or saved == "":
        return None
    if isinstance(saved, int) and 0 <= saved < len(pictures):
        return pictures[saved]
    if isinstance(saved, int) or ("." in saved and not saved.startswith("data:")):
        raise InputError("saved.not_an_icon", icon=saved)
    return read(saved)


def icon_text(icon: str | Asset) -> str:
    """An icon as `read_icon` reads it without any file. A picture is scaled down, and loses its metadata."""
    return icon if isinstance(icon, str) else "data:;base64," + _in_base64(icon, whole=False)


def file_text(file: Asset) -> str:
    """As `icon_text`, but a picture keeps its size."""
    return "data:;base64," + _in_base64(file, whole=True)


def _in_base64(file: Asset, whole: bool) -> str:
    from mazeart.drawing.clean_copies import KEPT_SIDE, saved_bytes

    return b64encode(saved_bytes(file, None if whole else KEPT_SIDE)).decode()


def _icon(typed: object, info: ValidationInfo) -> str | Asset:
    resolver = _folder_of(info)
    # Trusting the built-in values spares every run the loading of a font.
    return read_icon(typed, resolver) if resolver else str(typed)


def _split(typed: object) -> object:
    return [part.strip() for part in typed.split(",") if part.strip()] if isinstance(typed, str) else typed


LIST = before(_split)
"""Lets --set give a list as a,b,c."""

Colour = Annotated[str, Parsed(_colour, {"type": "string"}, with_info=True)]
Icon = Annotated[str | Asset, Parsed(_icon, {"type": "string"}, with_info=True, dump=icon_text)]
File = Annotated[
    Asset | None,
    Parsed(_file, {"type": "string"}, with_info=True, dump=lambda file: file_text(file) if file else ""),
]

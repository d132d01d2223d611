"""Frames of a sheet, as users type them. Light to import."""

import re
from collections.abc import Mapping
from numbers import Integral
from typing import Annotated

from mazeart.core.declared import Parsed
from mazeart.core.errors import InputError
from mazeart.core.units import plain

MOST_FRAMES = 64
MARKERS = ("start", "goal", "solution")
"""The parts that have one tile each, beside the sprites."""
# Names of objects that have a tile by another name, or more than one.
_ALIASES = {"door": ("door_shut", "door_locked"), "treasure": ("chest",), "stairs": ("stairs_up", "stairs_down")}
_SPRITE_NAME = re.compile(r"(?<![\w-])([^\W\d][\w-]{0,39})\s*=")


def parse_frames(typed: object) -> tuple[int, ...]:
    """A number, a list of them, or text such as 48,49 or 48-51."""
    is_list = hasattr(typed, "__iter__") and not isinstance(typed, str | bytes | Mapping)
    text = plain(",".join(map(str, typed)) if is_list else typed)  # type: ignore[call-overload]
    frames: list[int] = []
    for word in re.split(r"[\s,、]+", "-".join(map(str.strip, text.split("-"))).strip(", ")):
        if not (found := re.fullmatch(r"([0-9]{1,9})(?:\.0|-([0-9]{1,9}))?", word)):
            raise InputError("tilesets.not_frames", typed=typed if isinstance(typed, Integral) else text)
        first, last = sorted((int(found[1]), int(found[2] or found[1])))
        if len(frames) + last - first >= MOST_FRAMES:
            raise InputError("tilesets.too_many_frames", most=MOST_FRAMES)
        frames += range(first, last + 1)
    return tuple(frames)


def _typed_frames(frames: tuple[int, ...]) -> int | str:
    return frames[0] if len(frames) == 1 else ",".join(map(str, frames))


def _place(typed: object) -> tuple[int, int]:
    text = plain(",".join(map(str, typed)) if isinstance(typed, list | tuple) else typed)
    if not (found := re.fullmatch(r"([0-9]{1,9})\s*[\s,、]\s*([0-9]{1,9})", text)):
        raise InputError("tilesets.not_a_place", typed=text)
    return int(found[1]), int(found[2])


def _sprites(typed: object) -> tuple[str, ...]:
    """Each as NAME=FRAMES."""
    if isinstance(typed, Mapping):
        typed = [f"{name}={_typed_frames(parse_frames(frames))}" for name, frames in typed.items()]
    sprites: dict[str, int | str] = {}
    for text in map(plain, typed if isinstance(typed, list | tuple) else [typed]):
        before, *parts = _SPRITE_NAME.split(text)
        if before or not parts or any("=" in part for part in parts):
            raise InputError("tilesets.not_a_sprite", typed=text)
        for name, frames in zip(parts[::2], parts[1::2], strict=True):
            if (name := name.replace("-", "_")) in sprites:
                raise InputError("tilesets.sprite_twice", name=name)
            sprites[name] = _typed_frames(parse_frames(frames.rstrip(" ,、;")))
    return tuple(f"{name}={frames}" for name, frames in sprites.items())


def sprite_frames(sprites: tuple[str, ...]) -> dict[str, tuple[int, ...]]:
    """By the name of the tile."""
    given = {name: parse_frames(frames) for name, _, frames in (sprite.partition("=") for sprite in sprites)}
    meant = {each: frames for name, frames in given.items() for each in _ALIASES.get(name, ())}
    meant |= {name: frames for name, frames in given.items() if name not in _ALIASES}
    # Our door seen from the side would not match the user's from the front.
    sides = {f"{name}_side": frames for name, frames in meant.items() if re.fullmatch(r"door_[a-z]+(_\d)?", name)}
    return meant | sides | meant


Frames = Annotated[
    tuple[int, ...],
    Parsed(
        parse_frames,
        {"type": ["string", "integer"], "x-takes": ["numbers"], "examples": ["48,48,49"]},
        dump=_typed_frames,
    ),
]
SheetPlace = Annotated[
    tuple[int, int], Parsed(_place, {"type": "string", "x-takes": ["sides"], "examples": ["0,4"]}, dump=_typed_frames)
]
Sprites = Annotated[
    tuple[str, ...], Parsed(_sprites, {"type": "array", "items": {"type": "string"}, "x-takes": ["tables"]}, dump=list)
]

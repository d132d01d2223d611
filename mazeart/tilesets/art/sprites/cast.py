"""Which sprites a look has, and the drawings that each is made of.

A look's file names them in recipes such as "door lock main=gold": drawings, laid one over another, and then any
materials to change. A drawing is rows of characters, with a blank line between frames. It is 14 wide and stands
on the bottom of the tile, with room for its outline, or else it is 16 by 16 and fills the tile.
It may have a miniature, 8 by 8, for the smallest tiles.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from mazeart.themes.tiles import TileLook
from mazeart.tilesets.art.sprites.materials import CLEAR, EYE, Inks, inks_of_marks, read
from mazeart.tilesets.art.sprites.scaling import GRID, MINIATURE, falls_on
from mazeart.tilesets.frames import MARKERS

_KEYS = ("", "_2", "_3", "_4")
_DOORS = ("door_open", "door_shut", *(f"door_locked{key}" for key in _KEYS))
_CHARACTERS = ("hero", "enemy", "enemy_2", "enemy_3")
COMMON = (
    *_DOORS,
    *(f"{door}_side" for door in _DOORS),
    *(f"key{key}" for key in _KEYS),
    *("stairs_up", "stairs_down", "chest", "chest_open", "coin", "pellet", "power_pellet"),
    *_CHARACTERS,
    "torch",
)
"""Every look has these, in this order. A door that ends in `_side` is for a wall that runs north and south."""
# The same in every look, so that tile numbers are too. A lone drawing is given its second frame.
_FRAMES = {**dict.fromkeys(_CHARACTERS, 2), "power_pellet": 2, "torch": 4}
_STANDING = (*_CHARACTERS, "chest", "chest_open", "coin", "torch")
_LARGEST_MINIATURE = 10


class Prop(NamedTuple):
    solid: bool
    """Furniture, which blocks the way. The rest lie flat, and can be walked over."""
    rooms: tuple[str, ...]
    """Where it suits: entrance, treasure, boss or any."""


class SpriteDrawing(NamedTuple):
    full: str
    miniature: str | None


class SpriteRecipe(NamedTuple):
    layers: tuple[SpriteDrawing, ...]
    swaps: Mapping[str, str]
    frames: int = 1
    lies_flat: bool = False
    casts_shadow: bool = False

    def grids(self, size: int) -> Inks:
        """Its frames, each GRID by GRID."""
        table, small = inks_of_marks(self.swaps), size <= _LARGEST_MINIATURE
        frames, *others = (
            _parsed(layer.miniature or layer.full if small else layer.full, table) for layer in self.layers
        )
        for layer in others:
            frames = np.where(layer == CLEAR, frames, layer)
        if len(frames) == 1 < self.frames:
            frames = np.stack([frames[0], _crouched(frames[0], small)])
        if self.casts_shadow and size >= GRID and (frames[:, :2] == CLEAR).all():
            # There is room to stand a pixel higher, and show the shadow underneath.
            frames = np.roll(frames, -1, axis=1)
        return frames.repeat(self.frames // len(frames), axis=0)


def props(look: str) -> dict[str, Prop]:
    """The look's own sprites."""
    return {name: Prop(prop["solid"], tuple(prop["rooms"])) for name, prop in read(f"looks/{look}")["props"].items()}


def cast(look: str) -> dict[str, SpriteRecipe]:
    own, shared = read(f"looks/{look}"), read("shared")
    drawings, common = _drawings(shared) | _drawings(own), shared["sprites"] | own["sprites"]

    def recipe(text: str, frames: int = 1, lies_flat: bool = False, stands: bool = False) -> SpriteRecipe:
        words = [word.partition("=") for word in text.split()]
        layers = tuple(drawings[name] for name, _, material in words if not material)
        swaps = own.get("swaps", {}) | {name: material for name, _, material in words if material}
        return SpriteRecipe(layers, swaps, frames, lies_flat, stands and look != "flat")

    return {name: recipe(common[name], _FRAMES.get(name, 1), stands=name in _STANDING) for name in COMMON} | {
        name: recipe(prop.get("art", name), lies_flat=not prop["solid"], stands=prop["solid"])
        for name, prop in own["props"].items()
    }


def marker_recipes(theme: TileLook) -> dict[str, SpriteRecipe]:
    own, drawings = read(f"looks/{theme.look}"), _drawings(read("markers"))
    # A look may have markers that suit no other.
    drawings = _drawings(own) | drawings
    names = (theme.start_sprite or own["start"], theme.goal_sprite or own["goal"], "dot")
    return {part: SpriteRecipe((drawings[name],), {"main": part}) for part, name in zip(MARKERS, names, strict=True)}


def _drawings(file: Mapping[str, Any]) -> dict[str, SpriteDrawing]:
    return {name: SpriteDrawing(full, file.get("miniatures", {}).get(name)) for name, full in file["drawings"].items()}


def _parsed(drawing: str, table: bytes) -> Inks:
    pictures = drawing.split("\n\n")
    frames = np.zeros((len(pictures), GRID, GRID), np.uint8)
    for frame, picture in zip(frames, pictures, strict=True):
        rows = picture.encode().split()
        inks = np.frombuffer(b"".join(rows).translate(table), np.uint8).reshape(len(rows), -1)
        if inks.shape[1] == MINIATURE:
            inks = inks[np.ix_(*[falls_on(MINIATURE)] * 2)]
        end = (GRID + inks.shape[1]) // 2
        frame[end - len(inks) : end, GRID - end : end] = inks
    return frames


def _crouched(grid: Inks, small: bool) -> Inks:
    """Shorter by the row of the body that will be missed least. A miniature has none to spare, so it turns round."""
    if small:
        return grid[:, ::-1]
    missed = (grid[9:14] != grid[8:13]).sum(axis=1) + GRID * (grid[9:14] == EYE).any(axis=1)
    row = 9 + int(missed.argmin())
    return np.concatenate([np.zeros_like(grid[:1]), grid[:row], grid[row + 1 :]])

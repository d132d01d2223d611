"""Which sprites a look has, and the drawings that each is made of.

A look's file names them in recipes such as "door lock main=gold": drawings, laid one over another, and then any
materials to change. A drawing is rows of characters, with a blank line between frames. It is 14 wide and stands
on the bottom of the tile, with room for its outline, or else it is 16 by 16 and fills the tile.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

import numpy as np

from mazeart.themes.tiles import TileLook
from mazeart.tilesets.art.sprites.materials import CLEAR, Inks, inks_of_marks, read
from mazeart.tilesets.art.sprites.scaling import GRID

MARKERS = ("start", "goal", "solution")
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


@dataclass(frozen=True)
class Prop:
    solid: bool
    """Furniture, which blocks the way. The rest lie flat, and can be walked over."""
    rooms: tuple[str, ...]
    """Where it suits: entrance, treasure, boss or any."""


@dataclass(frozen=True)
class Recipe:
    layers: tuple[str, ...]
    swaps: Mapping[str, str]
    breathes: bool = False

    def grids(self, size: int) -> Inks:
        """Its frames, each GRID by GRID."""
        table = inks_of_marks(self.swaps)
        frames, *others = (_parsed(layer, table) for layer in self.layers)
        for layer in others:
            frames = np.where(layer == CLEAR, frames, layer)
        return np.stack([frames[0], _crouched(frames[0])]) if self.breathes and len(frames) == 1 else frames


def props(look: str) -> dict[str, Prop]:
    """The look's own sprites."""
    return {name: Prop(prop["solid"], tuple(prop["rooms"])) for name, prop in read(f"looks/{look}")["props"].items()}


@cache
def cast(look: str) -> dict[str, Recipe]:
    own, shared = read(f"looks/{look}"), read("shared")
    drawings = shared["drawings"] | own["drawings"]
    words = shared["sprites"] | own["sprites"]
    words = {name: words[name] for name in COMMON} | {name: p.get("art", name) for name, p in own["props"].items()}
    return {name: _recipe(text, drawings, own.get("swaps", {}), name in _CHARACTERS) for name, text in words.items()}


def marker_recipes(theme: TileLook) -> dict[str, Recipe]:
    own, drawings = read(f"looks/{theme.look}"), read("markers")["drawings"]
    names = (theme.start_sprite or own["start"], theme.goal_sprite or own["goal"], "dot")
    return {part: Recipe((drawings[name],), {"main": part}) for part, name in zip(MARKERS, names, strict=True)}


def _recipe(text: str, drawings: Mapping[str, str], swaps: Mapping[str, str], breathes: bool) -> Recipe:
    words = [word.partition("=") for word in text.split()]
    layers = tuple(drawings[name] for name, _, material in words if not material)
    return Recipe(layers, {**swaps, **{name: material for name, _, material in words if material}}, breathes)


def _parsed(drawing: str, table: bytes) -> Inks:
    pictures = drawing.split("\n\n")
    frames = np.zeros((len(pictures), GRID, GRID), np.uint8)
    for frame, picture in zip(frames, pictures, strict=True):
        rows = picture.encode().split()
        inks = np.frombuffer(b"".join(rows).translate(table), np.uint8).reshape(len(rows), -1)
        end = (GRID + inks.shape[1]) // 2
        frame[end - len(rows) : end, GRID - end : end] = inks
    return frames


def _crouched(grid: Inks) -> Inks:
    """A pixel shorter, by the row of the body that will be missed least."""
    row = 9 + int((grid[9:14] != grid[8:13]).sum(axis=1).argmin())
    return np.concatenate([np.zeros_like(grid[:1]), grid[:row], grid[row + 1 :]])

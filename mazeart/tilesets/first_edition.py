"""Tilesets that hold the basic tiles alone, in older art. New levels go on using them as they are."""

from collections import Counter
from pathlib import Path

from mazeart.product.outputs.references import References
from mazeart.product.outputs.unnamed import content_of
from mazeart.tilesets.atlas import Atlas
from mazeart.tilesets.atlas_stamps import PNG_SIZE, STAMP, sliced_atlas

# Their art can no longer be drawn to compare with, but the floor's colour tells which built-in theme it was.
_FLOORS = {
    "classic": "ffffff",
    "desert": "f3d9a0",
    "dungeon": "3d364e",
    "forest": "c2a468",
    "ice": "3f72ad",
    "meadow": "b9dc7c",
    "new-year": "cdbf9b",
    "ocean": "2a8fbf",
    "paper": "fbf6ea",
    "plain": "ffffff",
    "space": "272b4f",
    "sweets": "fbe9c6",
}


def is_first_edition(path: Path) -> bool:
    """Many paint programs drop a picture's stamp, but the files that use the picture still have it."""
    files = [path, *References().users_of(path)] if path.suffix == ".png" else [path]
    stamp = next(filter(None, (STAMP.search(content_of(file) or b"") for file in files)), None)
    return stamp is not None and stamp[0].count(b"-") == 1


def serves_as(folder: Path, basic: Atlas, whole: Atlas, theme: str | None) -> bool:
    """Whether the folder's atlas has the basic tiles in their places, and is not of another built-in theme."""
    found = content_of(folder / basic.image) or b""
    # The tileset command may have renewed the picture, with the file of one engine and not the other's.
    if whole.stamp.encode() in found:
        return True
    if found[PNG_SIZE] != basic.files()[basic.image][PNG_SIZE]:
        return False
    if not (untouched := sliced_atlas(found)):
        return True
    colours = Counter(map(bytes, untouched.tiles[basic.tileset.floors[0].tile, ..., :3].reshape(-1, 3)))
    floor = colours.most_common(1)[0][0].hex()
    is_another_theme = floor in _FLOORS.values() and floor != _FLOORS.get(theme or "", floor)
    return untouched.cut[:4] == basic.cut[:4] and not is_another_theme

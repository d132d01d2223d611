"""Levels in game engines' own formats: a module for each engine in `tilesets.engines`, loaded when it writes."""

from collections.abc import Sequence
from importlib import import_module
from typing import TYPE_CHECKING

from mazeart.core import limits
from mazeart.levels.collector import without_collection
from mazeart.tilesets.engines.catalogue import engine_for

if TYPE_CHECKING:
    from mazeart.levels.layers import TileLayers
    from mazeart.tilesets.atlas import Atlas


@without_collection()
def engine_files(format: str, name: str, levels: Sequence["TileLayers"], atlas: "Atlas") -> dict[str, bytes]:
    """The levels' files, then any others that they refer to, except the atlas's PNG.

    An engine with `project_files` gets all the levels, or the only one, for the one file called `name`.
    Any other has `level_files`, which gets one level at a time, with the name of that level's file.
    """
    engine = import_module(f"{__name__}.{engine_for(format).module}")
    is_one_file, objects = hasattr(engine, "project_files"), [len(layers.level.objects) for layers in levels]
    most = sum(objects) if is_one_file else max(objects)
    limits.ENGINE_OBJECTS.check(most, "engines.too_many_objects", "size", format=format.upper())
    if is_one_file:
        return dict(engine.project_files(name, levels, atlas))
    files: dict[str, bytes] = {}
    for layers in levels:
        own = layers.names[layers.number - 1] + name[name.rindex(".") :] if layers.names else name
        files |= engine.level_files(format, own, layers, atlas)
    return files

"""Levels in game engines' own formats: a module for each engine in `tilesets.engines`, loaded when it writes."""

from importlib import import_module
from typing import TYPE_CHECKING

from mazeart.tilesets.engines.catalogue import engine_for

if TYPE_CHECKING:
    from mazeart.levels.layers import TileLayers
    from mazeart.tilesets.atlas import Atlas


def level_files(format: str, name: str, layers: "TileLayers", atlas: "Atlas") -> dict[str, bytes]:
    """The file called `name`, then any others that it refers to, except the atlas's PNG."""
    engine = import_module(f"{__name__}.{engine_for(format).module}")
    return dict(engine.level_files(format, name, layers, atlas))

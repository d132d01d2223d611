"""The formats of each engine. Light to import: an engine is loaded only when it writes."""

from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from mazeart.core import limits
from mazeart.core.limits import Limit

if TYPE_CHECKING:
    from mazeart.tilesets.atlas import Atlas


class Engine(NamedTuple):
    module: str
    """Its name both here and in `levels.engines`."""
    level_formats: tuple[str, ...]
    tileset_formats: tuple[str, ...]
    tiles: Limit
    side: Limit


ENGINES = (
    Engine("tiled", ("tmx", "tmj"), ("tsx", "tsj"), limits.TILED_TILES, limits.ENGINE_SIDE),
    Engine("godot", ("tscn",), ("tres",), limits.GODOT_TILES, limits.ENGINE_SIDE),
    Engine("ldtk", ("ldtk",), (), limits.LDTK_TILES, limits.ENGINE_SIDE),
)
LEVEL_FORMATS = tuple(format for engine in ENGINES for format in engine.level_formats)
TILESET_FORMATS = tuple(format for engine in ENGINES for format in engine.tileset_formats)


def engine_for(format: str) -> Engine:
    return next(engine for engine in ENGINES if format in engine.level_formats + engine.tileset_formats)


def tileset_file(format: str, atlas: "Atlas") -> bytes:
    return bytes(import_module(f"{__package__}.{engine_for(format).module}").tileset_file(format, atlas))

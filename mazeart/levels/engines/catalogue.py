"""The formats of each engine. Light to import: an engine is loaded only when it writes."""

from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple, Protocol, cast

from mazeart.core import limits
from mazeart.core.limits import Limit

if TYPE_CHECKING:
    from mazeart.levels.layers import Layers
    from mazeart.tilesets.atlas import Atlas


class Engine(NamedTuple):
    module: str
    level_formats: tuple[str, ...]
    tileset_formats: tuple[str, ...]
    tiles: Limit
    side: Limit


class Writer(Protocol):
    """What an engine's module offers. The atlas's PNG is written for it."""

    def level_files(self, format: str, name: str, layers: "Layers", atlas: "Atlas") -> dict[str, bytes]:
        """The file called `name`, then any others that it refers to."""

    def tileset_file(self, format: str, atlas: "Atlas") -> bytes: ...


ENGINES = (
    Engine("tiled", ("tmx", "tmj"), ("tsx", "tsj"), limits.TILED_TILES, limits.ENGINE_SIDE),
    Engine("godot", ("tscn",), ("tres",), limits.GODOT_TILES, limits.ENGINE_SIDE),
)
LEVEL_FORMATS = tuple(format for engine in ENGINES for format in engine.level_formats)
TILESET_FORMATS = tuple(format for engine in ENGINES for format in engine.tileset_formats)


def engine_for(format: str) -> Engine:
    return next(engine for engine in ENGINES if format in engine.level_formats + engine.tileset_formats)


def writer_for(format: str) -> Writer:
    return cast(Writer, import_module(f"mazeart.levels.engines.{engine_for(format).module}"))

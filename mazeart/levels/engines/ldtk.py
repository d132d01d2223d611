"""An LDtk 1.5 project with all the levels of a campaign. Walls and pools are IntGrids, whose rules lay the tiles."""

import math
from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO
from typing import NamedTuple

import numpy as np
import orjson
from numpy.typing import NDArray

from mazeart.core import limits
from mazeart.core.errors import InputError
from mazeart.levels.engines.entities import corner_in
from mazeart.levels.engines.ldtk_entities import Entities, Table, identifier
from mazeart.levels.engines.ldtk_ids import Ids
from mazeart.levels.engines.ldtk_rules import OUTSIDE, PAINTED, AutoRule, laid_by, rules_by_layer
from mazeart.levels.layers import Layer, TileLayers
from mazeart.levels.text import number_rows
from mazeart.tilesets.atlas import Atlas, relative
from mazeart.tilesets.atlas_stamps import STAMP_KEY
from mazeart.tilesets.tileset import dual_shift

_VERSION, _BUILD = "1.5.3", 473702
_BACKGROUND = "#14121C"
_GRID_COLOURS = {"walls": "#E8590C", "pool": "#12B886"}
_TILES_BETWEEN_LEVELS = 4
_TILES_AT_ONCE = 20_000


class LayerDefinition(NamedTuple):
    name: str
    type: str
    uid: int
    rules: dict[int, AutoRule]
    """By their uids."""
    shift: int


def project_files(name: str, levels: Sequence[TileLayers], atlas: Atlas) -> dict[str, bytes]:
    tiles = sum(layers.level.walls.size for layers in levels)
    limits.LDTK_TILES.check(tiles, "engines.campaign_too_large", "levels", count=len(levels))
    project = _Project(levels, atlas).table()
    return {name: orjson.dumps(project, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)}


def _line_each(tables: Iterable[Table]) -> orjson.Fragment:
    """Each line is let go at once, since orjson gives even a short one a buffer of several kilobytes."""
    text = BytesIO()
    text.write(b"[\n")
    for number, table in enumerate(tables):
        text.writelines([b",\n" if number else b"", orjson.dumps(table)])
    text.write(b"]")
    return orjson.Fragment(text.getvalue())


class _Project:
    def __init__(self, levels: Sequence[TileLayers], atlas: Atlas) -> None:
        self.levels, self.atlas, self.size, self.ids = levels, atlas, atlas.tileset.size, Ids(levels)
        self.corners = np.array([corner_in(atlas, tile) for tile in range(len(atlas.tileset.tiles))])
        self.stack = [self._define("entities", "Entities"), self._define("solution", "Tiles")]
        for name, rules in rules_by_layer(atlas.tileset).items():
            self.stack.append(self._define(name, "IntGrid" if name in _GRID_COLOURS else "AutoLayer", rules))
        self.entities = Entities(levels, atlas, self.ids)

    def _define(self, name: str, type: str, rules: Sequence[AutoRule] = ()) -> LayerDefinition:
        shift = dual_shift(self.size) if name == "wall_art" else 0
        return LayerDefinition(name, type, self.ids.uid(), {self.ids.uid(): rule for rule in rules}, shift)

    def table(self) -> Table:
        size, first = self.size, self.levels[0].level
        definitions = {
            "layers": [self._layer_definition(each) for each in self.stack],
            "entities": list(self.entities.definitions()),
            "tilesets": [self._tileset()],
            **{key: [] for key in ("enums", "externalEnums", "levelFields")},
        }
        levels = list(self._levels())
        return {
            "__header__": {"fileType": "LDtk Project JSON", "app": "LDtk", "appVersion": _VERSION},
            "iid": self.ids.iid("project"),
            "jsonVersion": _VERSION,
            "appBuildId": _BUILD,
            "nextUid": self.ids.uid(),
            "identifierStyle": "Capitalize",
            "worldLayout": "Free",
            **dict.fromkeys(("worldGridWidth", "defaultLevelWidth"), first.width * size),
            **dict.fromkeys(("worldGridHeight", "defaultLevelHeight"), first.height * size),
            **dict.fromkeys(("defaultGridSize", "defaultEntityWidth", "defaultEntityHeight"), size),
            **dict.fromkeys(("defaultPivotX", "defaultPivotY"), 0),
            **dict.fromkeys(("bgColor", "defaultLevelBgColor"), _BACKGROUND),
            **dict.fromkeys(("minifyJson", "externalLevels", "exportTiled", "simplifiedExport", "backupOnSave"), False),
            "imageExportMode": "None",
            "exportLevelBg": True,
            "backupLimit": 10,
            "levelNamePattern": "Level_%idx1",
            **{key: [] for key in ("toc", "customCommands", "flags", "worlds")},
            "dummyWorldIid": self.ids.iid("world"),
            "defs": definitions,
            "levels": levels,
        }

    def _tileset(self) -> Table:
        atlas = self.atlas
        height, width = atlas.pixels.shape[:2]
        columns, rows = (math.ceil((side - 2 * atlas.margin) / (self.size + atlas.spacing)) for side in (width, height))
        # LDtk counts the columns itself, and expects the margin on both sides.
        if (columns, columns * rows) != (atlas.tileset.columns, len(atlas.tileset.tiles)):
            raise InputError("engines.margin_too_wide", "sheet_margin", margin=atlas.margin)
        return {
            "identifier": identifier(atlas.name, "tiles").capitalize(),
            "uid": self.ids.tileset,
            "relPath": relative(atlas.image),
            "__cWid": columns,
            "__cHei": rows,
            "pxWid": width,
            "pxHei": height,
            "tileGridSize": self.size,
            "spacing": atlas.spacing,
            "padding": atlas.margin,
            "customData": [{"tileId": tile, "data": role.type} for tile, role in atlas.roles.items()],
            **{key: [] for key in ("tags", "enumTags", "savedSelections")},
        }

    def _layer_definition(self, layer: LayerDefinition) -> Table:
        walls = next(each for each in self.stack if each.name == "walls")
        rules = [rule.definition(uid, self.size) for uid, rule in layer.rules.items()]
        group = {"name": layer.name, "active": True, "isOptional": False, "usesWizard": False, "rules": rules}
        group |= {"requiredBiomeValues": [], "biomeRequirementMode": 0}
        return {
            "identifier": layer.name.capitalize(),
            **dict.fromkeys(("__type", "type"), layer.type),
            "uid": layer.uid,
            # By this, the picture is still known as ours once a paint program has saved it.
            "doc": f"{STAMP_KEY}: {self.atlas.stamp}" if layer.name == "floor" else None,
            "gridSize": self.size,
            "tilesetDefUid": None if layer.type == "Entities" else self.ids.tileset,
            "autoSourceLayerDefUid": walls.uid if layer.type == "AutoLayer" else None,
            "intGridValues": list(self._grid_values(layer.name)),
            "autoRuleGroups": [{"uid": self.ids.uid(), **group}] if rules else [],
            **dict.fromkeys(("pxOffsetX", "pxOffsetY"), -layer.shift),
            **dict.fromkeys(("displayOpacity", "inactiveOpacity"), 1),
            **dict.fromkeys(("guideGridWid", "guideGridHei", "tilePivotX", "tilePivotY"), 0),
            **dict.fromkeys(("parallaxFactorX", "parallaxFactorY"), 0),
            **dict.fromkeys(("parallaxScaling", "renderInWorldView"), True),
            **dict.fromkeys(("canSelectWhenInactive", "hideFieldsWhenInactive"), True),
            **dict.fromkeys(("hideInList", "useAsyncRender"), False),
            **{key: [] for key in ("requiredTags", "excludedTags", "uiFilterTags", "intGridValuesGroups")},
        }

    def _grid_values(self, name: str) -> Iterator[Table]:
        if name in _GRID_COLOURS:
            yield {"value": PAINTED, "identifier": name.removesuffix("s"), "color": _GRID_COLOURS[name], "groupUid": 0}
        if name == "walls" and self.atlas.tileset.dual:
            yield {"value": OUTSIDE, "identifier": "outside", "color": _BACKGROUND, "groupUid": 0}

    def _levels(self) -> Iterator[Table]:
        """Side by side."""
        x = 0
        for layers in self.levels:
            uid, drawn = self.ids.uid(), {layer.name: layer for layer in layers}
            yield {
                "identifier": f"Level_{layers.number:02}",
                "iid": self.ids.iid(layers.number),
                "uid": uid,
                "worldX": x,
                **dict.fromkeys(("worldY", "worldDepth"), 0),
                "pxWid": layers.level.width * self.size,
                "pxHei": layers.level.height * self.size,
                "__bgColor": _BACKGROUND,
                "__smartColor": "#ADB5BD",
                **dict.fromkeys(("bgPivotX", "bgPivotY"), 0.5),
                "useAutoIdentifier": False,
                **{key: [] for key in ("fieldInstances", "__neighbours")},
                "layerInstances": [self._layer(each, layers, drawn.get(each.name), uid, x) for each in self.stack],
            }
            x += (layers.level.width + _TILES_BETWEEN_LEVELS) * self.size

    def _layer(self, layer: LayerDefinition, layers: TileLayers, drawn: Layer | None, level_uid: int, x: int) -> Table:
        level, has_tiles = layers.level, layer.type != "Entities"
        field = level.wet if layer.name == "pool" else level.walls
        table: Table = {
            "__identifier": layer.name.capitalize(),
            "__type": layer.type,
            "__cWid": level.width,
            "__cHei": level.height,
            "__gridSize": self.size,
            "__opacity": 1,
            **dict.fromkeys(("__pxTotalOffsetX", "__pxTotalOffsetY"), -layer.shift),
            "__tilesetDefUid": self.ids.tileset if has_tiles else None,
            "__tilesetRelPath": relative(self.atlas.image) if has_tiles else None,
            "iid": self.ids.iid(layers.number, layer.name),
            "levelId": level_uid,
            "layerDefUid": layer.uid,
            **dict.fromkeys(("pxOffsetX", "pxOffsetY"), 0),
            "visible": not drawn or drawn.visible,
            "seed": 7919 * level_uid + layer.uid,
            **{key: [] for key in ("optionalRules", "intGridCsv", "autoLayerTiles", "gridTiles", "entityInstances")},
        }
        if layer.type == "IntGrid":
            table["intGridCsv"] = orjson.Fragment(b"[\n%b]" % number_rows(field.astype(np.uint8, order="C"), b",\n"))
        if not has_tiles:
            table["entityInstances"] = _line_each(self.entities.instances(layers.number, x))
        if drawn:
            table["autoLayerTiles" if layer.rules else "gridTiles"] = self._tiles(layer, drawn, field)
        return table

    def _tiles(self, layer: LayerDefinition, drawn: Layer, field: NDArray[np.bool_]) -> orjson.Fragment:
        """Loaders do not run rules, so each tile is written out, with the rule and the place that it comes from."""
        at = np.stack(np.nonzero(drawn.numbers))
        tiles = drawn.numbers[*at].astype(np.intp) - 1
        if layer.rules:
            rules, places = laid_by(list(layer.rules.values()), field, tiles, at)
            origins = [np.array(list(layer.rules))[rules], places]
        else:
            origins = [at[0] * field.shape[1] + at[1]]
        rows = np.column_stack([at[::-1].T * self.size, self.corners[tiles], tiles, *origins])
        line = b'\n{"px":[%%d,%%d],"src":[%%d,%%d],"f":0,"t":%%d,"d":[%b],"a":1}' % b",".join([b"%d"] * len(origins))
        parts = (rows[first : first + _TILES_AT_ONCE] for first in range(0, len(rows), _TILES_AT_ONCE))
        lines = [b",".join([line] * len(part)) % tuple(part.ravel().tolist()) for part in parts]
        return orjson.Fragment(b"[%b]" % b",".join(lines))

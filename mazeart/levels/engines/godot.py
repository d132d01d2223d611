"""A Godot scene of TileMapLayer nodes (4.3 and later), with a node for each object and a navigation mesh."""

import re
from collections.abc import Iterable, Iterator, Mapping

import numpy as np
import orjson

from mazeart.levels.engines.entities import Entity, Value, areas, corner_in, ends, things
from mazeart.levels.engines.navigation import navigation_mesh
from mazeart.levels.layers import TileLayers, TileNumbers
from mazeart.levels.text import number_rows
from mazeart.tilesets.atlas import Atlas, relative
from mazeart.tilesets.engines.godot import number_list, occluder, string, tileset_file
from mazeart.tilesets.tileset import FRAME_MS

_NEAREST_FILTER = 1
# In tiles: how far paths keep from walls, and the side of the square in which a thing is touched.
_AGENT_RADIUS, _REACH = 0.375, 0.5
# Godot builds its map of the whole mesh whenever the scene opens. A larger level has a region that is ready to bake.
_MOST_BAKED = 300_000
# Baking reads the nodes of this group, and no others.
_OBSTACLES, _GROUP_ALONE = "obstacles", 2


def level_files(format: str, name: str, layers: TileLayers, atlas: Atlas) -> dict[str, bytes]:
    resource = f"{atlas.name}.tres" if atlas.shared else f"{atlas.name}.tiles.tres"
    lines = _scene(name.rpartition(".")[0], resource, layers, atlas)
    scene = b"\n".join([line if isinstance(line, bytes) else line.encode() for line in lines])
    return {name: scene, resource: tileset_file("tres", atlas)}


def _scene(stem: str, resource: str, layers: TileLayers, atlas: Atlas) -> Iterator[str | bytes]:
    size, regions, entities = layers.tileset.size, list(areas(layers)), list(things(layers))
    resources = [f'[ext_resource type="TileSet" path={string(relative(resource))} id="1"]\n']
    if entities:
        resources.append(f'[ext_resource type="Texture2D" path={string(relative(atlas.image))} id="2"]\n')
    resources += (_rectangle(area.name, area.size[0] * size, area.size[1] * size) for area in regions)
    if entities:
        resources += _rectangle("block", size, size), _rectangle("reach", size * _REACH, size * _REACH)
        resources += occluder("shadow", ((0, 0, size, size),), size), *_sprite_frames(entities, atlas)
    yield f"[gd_scene load_steps={2 + len(resources)} format=3]\n"
    yield from resources
    yield from _navigation_polygon(layers)
    # Godot allows none of these marks in a node's name, and a file's name may hold bytes that are not text.
    root = re.sub(r'[.:@/"%\x00-\x1f\ud800-\udfff]', "_", stem).strip() or "level"
    yield f'[node name={string(root)} type="Node2D"]\ntexture_filter = {_NEAREST_FILTER}'
    yield _metadata({"level": layers.number, "levels": len(layers.names)} if layers.names else {})
    yield from _tile_layers(layers)
    if entities:
        yield '[node name="entities" type="Node2D" parent="."]\n'
        yield from (line for entity in entities for line in _entity(entity, size))
    yield '[node name="objects" type="Node2D" parent="."]\n'
    for end in ends(layers):
        yield f'[node name="{end.name}" type="Marker2D" parent="objects"]\n{_position(end, size)}\n'
    for area in regions:
        yield f'[node name="{area.name}" type="Area2D" parent="objects"{_groups(area.type)}]\n{_position(area, size)}'
        yield _metadata(area.fields)
        yield f'[node name="shape" type="CollisionShape2D" parent="objects/{area.name}"]'
        yield f'shape = SubResource("{area.name}")\n'
    yield '[node name="navigation" type="NavigationRegion2D" parent="."]'
    # To connect edges, Godot would compare every edge of the mesh with every other.
    yield 'navigation_polygon = SubResource("navigation")\nuse_edge_connections = false\n'


def _tile_layers(layers: TileLayers) -> Iterator[str | bytes]:
    for layer in layers:
        # The dual grid's own quarters collide, and go on being right when it is repainted.
        is_unused = layer.name == "walls" and layers.tileset.dual
        groups = _groups(_OBSTACLES) if layer.name in ("walls", "wall_art", "pool") and not is_unused else ""
        yield f'[node name="{layer.name}" type="TileMapLayer" parent="."{groups}]'
        if not layer.visible:
            yield "visible = false"
        if layer.shift:
            yield f"position = Vector2({-layer.shift}, {-layer.shift})"
        if is_unused:
            yield "collision_enabled = false"
        data = tile_map_data(layer.numbers, layers.tileset.columns)
        yield b"tile_map_data = PackedByteArray(%b)" % number_rows(data[None], b"").replace(b",", b", ")
        yield 'tile_set = ExtResource("1")\n'


def _entity(entity: Entity, size: int) -> Iterator[str]:
    blocks, is_door = entity.fields["collides"], entity.type == "door"
    node = "StaticBody2D" if blocks else "Node2D" if entity.type == "prop" else "Area2D"
    groups = _groups(entity.type, *[_OBSTACLES] * (bool(blocks) and not entity.fields.get("locked")))
    parent = f'parent="entities/{entity.name}"'
    yield f'[node name="{entity.name}" type="{node}" parent="entities"{groups}]\n{_position(entity, size)}'
    if entity.own:
        # Metadata has rules for its names, and a dictionary has none.
        pairs = (f"{string(name)}: {_literal(value)}" for name, value in entity.own.items())
        yield f"metadata/properties = {{{', '.join(pairs)}}}"
    yield _metadata({"type": entity.type, **entity.fields})
    yield f'[node name="sprite" type="AnimatedSprite2D" {parent}]'
    yield f'sprite_frames = SubResource("{_frames_id(entity)}")\nautoplay = "default"\n'
    if node != "Node2D":
        shape = "block" if blocks or is_door else "reach"
        yield f'[node name="shape" type="CollisionShape2D" {parent}]\nshape = SubResource("{shape}")\n'
    if blocks and is_door:
        yield f'[node name="shadow" type="LightOccluder2D" {parent}]\noccluder = SubResource("shadow")\n'


def _frames_id(entity: Entity) -> str:
    return f"sprite{entity.tile}" if entity.open_tile is None else f"sprite{entity.tile}_{entity.open_tile}"


def _sprite_frames(entities: Iterable[Entity], atlas: Atlas) -> Iterator[str]:
    """A texture for each frame, and then each sprite's animations: "default", and "open" if it has that."""
    size, counts = atlas.tileset.size, atlas.tileset.animations
    sprites = {
        id: {
            name: range(tile, tile + counts.get(tile, 1))
            for name, tile in (("default", entity.tile), ("open", entity.open_tile))
            if tile is not None
        }
        for id, entity in {_frames_id(entity): entity for entity in entities}.items()
    }
    for frame in sorted({frame for sprite in sprites.values() for frames in sprite.values() for frame in frames}):
        x, y = corner_in(atlas, frame)
        region = f"region = Rect2({x}, {y}, {size}, {size})"
        yield f'[sub_resource type="AtlasTexture" id="frame{frame}"]\natlas = ExtResource("2")\n{region}\n'
    for id, sprite in sprites.items():
        animations = ", ".join(_animation(name, frames) for name, frames in sprite.items())
        yield f'[sub_resource type="SpriteFrames" id="{id}"]\nanimations = [{animations}]\n'


def _animation(name: str, frames: range) -> str:
    textures = ", ".join(f'{{"duration": 1.0, "texture": SubResource("frame{frame}")}}' for frame in frames)
    return f'{{"frames": [{textures}], "loop": true, "name": "{name}", "speed": {1000 / FRAME_MS}}}'


def _navigation_polygon(layers: TileLayers) -> Iterator[str | bytes]:
    """Paths lead through doors, and round the pool and solid props. The outline and the group are for baking again."""
    level, size = layers.level, layers.tileset.size
    yield '[sub_resource type="NavigationPolygon" id="navigation"]'
    if level.walls.size <= _MOST_BAKED and not level.blocked.all():
        mesh = navigation_mesh(level.blocked, _AGENT_RADIUS)
        yield b"vertices = PackedVector2Array(%b)" % orjson.dumps((mesh.vertices * size).ravel().tolist())[1:-1]
        polygons = orjson.dumps(mesh.polygons)[2:-2].replace(b"],[", b"), PackedInt32Array(")
        yield b"polygons = [PackedInt32Array(%b)]" % polygons
    width, height = level.width * size, level.height * size
    yield f"outlines = [PackedVector2Array({number_list(0, 0, width, 0, width, height, 0, height)})]"
    yield f'source_geometry_mode = {_GROUP_ALONE}\nsource_geometry_group_name = "{_OBSTACLES}"'
    yield f"agent_radius = {_AGENT_RADIUS * size}\n"


def _rectangle(id: str, width: float, height: float) -> str:
    return f'[sub_resource type="RectangleShape2D" id="{id}"]\nsize = Vector2({number_list(width, height)})\n'


def _position(entity: Entity, size: int) -> str:
    middle = ((along + extent / 2) * size for along, extent in zip(entity.at, entity.size, strict=True))
    return f"position = Vector2({number_list(*middle)})"


def _groups(*names: str) -> str:
    return f" groups=[{', '.join(map(string, dict.fromkeys(names)))}]"


def _metadata(fields: Mapping[str, Value]) -> str:
    return "".join(f"metadata/{name} = {_literal(value)}\n" for name, value in fields.items())


def _literal(value: Value) -> str:
    return string(value) if isinstance(value, str) else str(value).lower()


def tile_map_data(numbers: TileNumbers, columns: int) -> TileNumbers:
    """Bytes: a version, then x, y, source, atlas x, atlas y and alternative for each tile, all 16 bits."""
    y, x = np.nonzero(numbers)
    data = np.zeros(1 + 6 * len(x), "<u2")
    cells = data[1:].reshape(-1, 6)
    cells[:, 0], cells[:, 1] = x, y
    cells[:, 4], cells[:, 3] = np.divmod(numbers[y, x] - 1, columns)
    return data.view(np.uint8)

"""LDtk projects, read by ldtkpy. The editor is not run, so its way with auto-layer rules is written out here."""

import json
import re
from itertools import product

import ldtkpy.api
import numpy as np
import pytest
from levels import art, stocked
from PIL import Image

import mazeart
from mazeart.core import limits

from support import refusal, run

SHEET = {"sheet": art.sheet(8, 1, 3), "sheet_tile": 8, "sheet_margin": 1, "sheet_spacing": 3}
LOOKS = {
    "dungeon": {"solution": True},
    "forest": {"theme": "forest", "tile": 9, "extrude": 2, "markers": "none"},
    "flat": {"theme": "classic", "tile": 2},
    "autotile": {"autotile": art.wolf_strip(8)},
    "dual": {"autotile": art.dual_grid(8), "autotile_layout": "corners"},
    "odd_dual": {"autotile": art.dual_grid(9), "autotile_layout": "corners", "extrude": 1},
    "sheet": {**SHEET, "floor": "2,2,3", "wall": "0,6", "sprite": {"key": 7}},
}


def read(made):
    files = made.files("game.ldtk")
    project = json.loads(files["game.ldtk"])
    assert len(ldtkpy.api.ldtk_json_from_dict(project).levels) == len(project["levels"])
    return project, Image.fromarray(art.pixels_of(files[project["defs"]["tilesets"][0]["relPath"]]))


def layer_of(level, name):
    return next(layer for layer in level["layerInstances"] if layer["__identifier"] == name)


def grid_of(layer):
    return np.reshape(layer["intGridCsv"], (layer["__cHei"], layer["__cWid"]))


def fields_of(entity):
    return {field["__identifier"]: field["__value"] for field in entity["fieldInstances"]}


def drawn(level, atlas, size):
    """As a loader draws it."""
    picture = Image.new("RGBA", (level["pxWid"], level["pxHei"]))
    for layer in reversed(level["layerInstances"]):
        pieces = [(tile["src"], tile["px"]) for tile in layer["autoLayerTiles"] + layer["gridTiles"]]
        pieces += [((e["__tile"]["x"], e["__tile"]["y"]), e["px"]) for e in layer["entityInstances"] if e["__tile"]]
        for (left, top), (x, y) in pieces * layer["visible"]:
            place = x + layer["__pxTotalOffsetX"], y + layer["__pxTotalOffsetY"]
            picture.alpha_composite(atlas.crop((left, top, left + size, top + size)), place)
    return picture


def matches(rule, grid, x, y):
    reach = rule["size"] // 2
    for (dy, dx), wanted in zip(product(range(-reach, reach + 1), repeat=2), rule["pattern"], strict=True):
        is_inside = 0 <= y + dy < len(grid) and 0 <= x + dx < len(grid[0])
        value = grid[y + dy][x + dx] if is_inside else rule["outOfBoundsValue"]
        if wanted and (value is None or (value == abs(wanted)) != (wanted > 0)):
            return False
    return True


def evaluated(rules, grid, size):
    """For each pixel position that gets a tile: what may lie there, as (rule, place, tile)."""
    laid = {}
    for y, x in product(range(len(grid)), range(len(grid[0]))):
        for rule in (rule for rule in rules if matches(rule, grid, x, y)):
            position = x * size + rule["tileXOffset"], y * size + rule["tileYOffset"]
            laid.setdefault(position, set()).update(
                (rule["uid"], y * len(grid[0]) + x, tile) for (tile,) in rule["tileRectsIds"]
            )
            if rule["breakOnMatch"] and rule["chance"] == 1:
                break
    return laid


def assert_rules_lay_the_tiles(project):
    definitions = {layer["uid"]: layer for layer in project["defs"]["layers"]}
    for level in project["levels"]:
        layers = {layer["layerDefUid"]: layer for layer in level["layerInstances"]}
        assert list(layers) == list(definitions)
        for uid, definition in definitions.items():
            if rules := [rule for group in definition["autoRuleGroups"] for rule in group["rules"]]:
                source = definition["autoSourceLayerDefUid"] or uid
                values = {0, *(each["value"] for each in definitions[source]["intGridValues"])}
                assert {abs(each) for rule in rules for each in (*rule["pattern"], rule["outOfBoundsValue"])} <= values
                laid = evaluated(rules, grid_of(layers[source]).tolist(), definition["gridSize"])
                tiles = layers[uid]["autoLayerTiles"]
                assert sorted(tuple(tile["px"]) for tile in tiles) == sorted(laid)
                assert all((*tile["d"], tile["t"]) in laid[tuple(tile["px"])] for tile in tiles)


@pytest.mark.parametrize("look", LOOKS)
def test_each_level_is_our_png_and_its_rules_lay_those_tiles(look):
    made = stocked.campaign(**LOOKS[look])
    project, atlas = read(made)
    (tileset,) = project["defs"]["tilesets"]
    size, pitch = tileset["tileGridSize"], tileset["tileGridSize"] + tileset["spacing"]
    for level, ours in zip(project["levels"], made.levels, strict=True):
        assert np.array_equal(drawn(level, atlas, size), ours.image().convert("RGBA"))
        assert np.array_equal(grid_of(layer_of(level, "Walls")), ours.walls)
        assert np.array_equal(grid_of(layer_of(level, "Pool")), ours.pool)
        for tile in (tile for layer in level["layerInstances"] for tile in layer["autoLayerTiles"]):
            row, column = divmod(tile["t"], tileset["__cWid"])
            assert tile["src"] == [tileset["padding"] + pitch * along for along in (column, row)]
    assert_rules_lay_the_tiles(project)


@pytest.mark.parametrize("layout", ["maze", "dungeon", "cave", "arena"])
def test_each_layout_is_our_png(layout):
    made = mazeart.tilemap(layout=layout, seed=2, solution=True)
    project, atlas = read(made)
    assert np.array_equal(drawn(project["levels"][0], atlas, 16), made.image().convert("RGBA"))
    assert_rules_lay_the_tiles(project)


@pytest.mark.parametrize(("look", "tiles"), [("autotile", 47), ("dual", 16)])
def test_the_rules_give_the_one_right_tile_for_walls_of_any_shape(look, tiles):
    walls = np.random.default_rng(0).random((26, 26)) < 0.72
    walls[0, :2] = False
    saved = mazeart.tilemap(size=2, **LOOKS[look]).to_dict()
    project, _ = read(mazeart.load(saved | {"walls": (1 * walls).tolist(), "start": [0, 0], "goal": [1, 0]}))
    assert_rules_lay_the_tiles(project)
    (level,), name = project["levels"], "Wall_art" if look == "dual" else "Walls"
    (group,) = next(layer for layer in project["defs"]["layers"] if layer["identifier"] == name)["autoRuleGroups"]
    assert {len(each) for each in evaluated(group["rules"], (1 * walls).tolist(), 8).values()} == {1}
    assert len({tile["t"] for tile in layer_of(level, name)["autoLayerTiles"]}) == tiles


def test_entities_are_typed_and_point_at_each_other():
    project, _ = read(stocked.campaign())
    entities = {
        each["iid"]: each | {"level": level["iid"]}
        for level in project["levels"]
        for each in layer_of(level, "Entities")["entityInstances"]
    }

    def found(name, *fields):
        return [[e["__grid"], *map(fields_of(e).get, fields)] for e in entities.values() if e["__identifier"] == name]

    def targets(name):
        links = [link for _, link in found(name, "target") if link]
        assert all(entities[link["entityIid"]]["level"] == link["levelIid"] for link in links)
        return [entities[link["entityIid"]]["__grid"] for link in links]

    assert found("Key", "key_id") == [[[3, 6], 1], [[13, 1], 2], [[6, 1], 1]]
    doors = [[[5, 3], 1, True, True], [[8, 5], 2, True, True], [[2, 5], None, False, False]]
    assert found("Door", "key_id", "locked", "collides")[:3] == doors
    assert targets("Door") == [[3, 6], [13, 1], [6, 1]]
    assert found("Stairs", "kind", "to") == [[[13, 7], "down", 2], [[1, 1], "up", 1]]
    assert targets("Stairs") == [[1, 1], [13, 7]]
    assert targets("Tunnel") == [[8, 2], [0, 2]]
    assert found("Room", "role") == [[[1, 1], "entrance"], [[6, 1], "boss"]]
    assert found("Enemy", "kind", "sprite") == [[[10, 1], "guard", "enemy_2"]]
    assert [collides for _, collides in found("Prop", "collides")] == [True, True, False]
    assert (len(found("Treasure")), len(found("Pellet"))) == (1, 1)


def test_the_editor_gets_what_loaders_get_and_users_text_stays_text():
    project, _ = read(stocked.campaign(odd=True))
    definitions = {each["uid"]: each for each in project["defs"]["entities"]}
    for named in definitions.values(), *(each["fieldDefs"] for each in definitions.values()):
        names = [each["identifier"].lower() for each in named]
        assert len(set(names)) == len(names)
        assert all(re.fullmatch("[a-z_][a-z0-9_]*", name) for name in names)
    entities = layer_of(project["levels"][0], "Entities")["entityInstances"]
    for entity in entities:
        for field, definition in zip(entity["fieldInstances"], definitions[entity["defUid"]]["fieldDefs"], strict=True):
            assert (field["defUid"], "F_" + field["__type"]) == (definition["uid"], definition["type"])
            value, kind = field["__value"], field["__type"]
            if value and kind in ("Tile", "EntityRef"):
                value, kind = value.get("entityIid") or "{x},{y},{w},{h}".format(**value), "String"
            assert field["realEditorValues"] == ([] if value is None else [{"id": f"V_{kind}", "params": [value]}])
    first, second = (fields_of(each) for each in entities if definitions[each["defUid"]]["doc"] == stocked.ODD_TEXT)
    assert stocked.ODD_TEXT in first.values()
    assert [first[key] for key in ("object_id", "name", "hp", "loot")] == ["x", "Bob", 3, '[1,"a"]']
    keys = "object_id", "hp", "collides", "collides_2", "huge", "tame"
    assert [second[key] for key in keys] == ["7", 2.5, False, "no", str(2**40), True]


def test_ids_are_repeatable_and_never_repeated():
    data, again = (stocked.campaign().render("ldtk") for _ in range(2))
    assert data == again
    uids, iids = re.findall(rb'"uid": (\d+)', data), re.findall(rb'"iid": ?"(.+?)"', data)
    assert (len({*uids}), len({*iids})) == (len(uids), len(iids))
    assert max(map(int, uids)) < json.loads(data)["nextUid"]
    assert not any(iid in mazeart.tilemap(seed=1).render("ldtk") for iid in iids)


def test_a_project_keeps_its_picture_from_another_level(folder):
    assert run("tilemap", "--levels", "3", "--size", "4", "-o", "森 #1.ldtk").status == 0
    assert {path.name for path in folder.iterdir()} == {"森 #1.ldtk", "森 #1.tiles.png"}
    picture = (folder / "森 #1.tiles.png").read_bytes()
    assert run("tilemap", "--theme", "ice", "-o", "森 #1.tmx").status == 0
    assert (folder / "森 #1.tiles.png").read_bytes() == picture
    assert run("tilemap", "--theme", "forest", "-o", "森 #1.ldtk").status == 0
    assert (folder / "森 #1.tiles.png").read_bytes() != picture


def test_what_ldtk_could_not_open_is_refused(folder, monkeypatch):
    assert "LDTK" in refusal("tilemap", "--size", "1000x1000", "-o", "a.ldtk")
    wide = {"sheet": art.sheet(8, 20, 0), "sheet_tile": 8, "sheet_margin": 20, "floor": 1}
    with pytest.raises(mazeart.InputError, match="extrude"):
        mazeart.tilemap(**wide).render("ldtk")
    read(mazeart.tilemap(**wide, extrude=1))
    monkeypatch.setattr(limits.LDTK_TILES, "most", 150)
    with pytest.raises(mazeart.InputError, match="2 levels needs 189 tiles"):
        stocked.campaign().render("ldtk")


def test_objects_are_counted_by_the_file(monkeypatch):
    made = stocked.campaign()
    monkeypatch.setattr(limits.ENGINE_OBJECTS, "most", len(made.objects))
    assert len(made.files("level.tmj")) == 3
    with pytest.raises(mazeart.InputError, match="16 objects"):
        made.files("level.ldtk")
    monkeypatch.setattr(limits.ENGINE_OBJECTS, "most", len(made.objects) - 1)
    with pytest.raises(mazeart.InputError, match="12 objects"):
        made.files("level.tscn")

"""Objects, navigation and shadows in a real Godot, and examples/godot played there. Godot is started twice."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
import shapely
from levels import art, stocked

import mazeart

from support import program

HERE = Path(__file__).parent
EXAMPLE = HERE.parents[1] / "examples" / "godot"
MADE = {
    "stocked": lambda: stocked.campaign(odd=True, extrude=1),
    "dual": lambda: stocked.campaign(autotile=art.dual_grid(9), autotile_layout="corners"),
    "plain": lambda: mazeart.tilemap(size="12x9", rooms=2, corridor=2, levels=1, keys=0, seed=1),
    "level": lambda: mazeart.tilemap(**stocked.example_options(EXAMPLE) | {"enemies": 0}),
}
SCENES = ["stocked-01", "stocked-02", "dual-01", "plain-01", "level-01", "level-03"]


def ours(scene):
    name, number = scene.split("-")
    return MADE[name]().levels[int(number) - 1]


def whole_walk(name):
    return {"level": f"{name}-01", "legs": [leg for each in MADE[name]().levels for leg in stocked.legs(each.solution)]}


@pytest.fixture(scope="module")
def godot(tmp_path_factory):
    folder = tmp_path_factory.mktemp("game")
    command = [program("godot"), "--headless", "--path", folder]
    for file in EXAMPLE / "project.godot", *EXAMPLE.glob("*.gd"), EXAMPLE / "game.tscn", HERE / "play_in_godot.gd":
        shutil.copy(file, folder)
    for name, make in MADE.items():
        make().save(folder / f"{name}.tscn")
    plays = {name: whole_walk(name) for name in ("level", "stocked", "dual")}
    plays["keyless"] = {"level": "stocked-01", "legs": stocked.INTO_THE_DOOR}
    plays["armed"] = plays["stocked"] | {"strikes": True}
    plays["tunnel"] = {"level": "stocked-02", "legs": stocked.INTO_THE_TUNNEL}
    (folder / "jobs.json").write_text(json.dumps({"scenes": SCENES, "plays": plays}))
    home = os.environ | {
        f"XDG_{kind}_HOME": str(tmp_path_factory.mktemp("home")) for kind in ("CONFIG", "DATA", "CACHE")
    }
    subprocess.run([*command, "--import"], env=home, check=True, capture_output=True, timeout=300)
    # With a fixed rate, a frame waits for no clock.
    play = [*command, "--fixed-fps", "60", "--quit-after", "200000", "-s", "play_in_godot.gd"]
    done = subprocess.run(play, env=home, capture_output=True, timeout=300)
    assert not re.search(b"ERROR|WARNING", done.stdout + done.stderr), done.stderr.decode()[:3000]
    return json.loads((folder / "results.json").read_bytes()) | {"folder": folder}


def tiles_of(field, size):
    rows, columns = np.nonzero(field)
    return shapely.union_all(shapely.box(columns * size, rows * size, (columns + 1) * size, (rows + 1) * size))


def places(level, keep):
    field = np.zeros_like(level.walls)
    for column, row in (each["at"] for each in level.objects if keep(each)):
        field[row, column] = True
    return field


def is_solid(thing):
    return thing.get("solid", False)


def is_locked(thing):
    return thing["type"] == "door" and "id" in thing


@pytest.mark.parametrize("scene", ["stocked-01", "stocked-02", "level-01"])
def test_each_object_is_a_node_with_its_fields_and_its_sprite(godot, scene):
    level, nodes = ours(scene), [node for node in godot[scene]["things"] if "type" in node]
    atlas = art.pixels_of(godot["folder"] / f"{scene[:-3]}.tiles.png")
    layers = level.layers(level.recipe.tiles(whole=True))
    for node, thing, sprite in zip(nodes, level.objects, layers.sprites, strict=True):
        assert [node["type"], node["at"]] == [thing["type"], [16 * along + 8 for along in thing["at"]]]
        assert thing["type"] in node["groups"]
        assert node.get("key_id", node.get("object_id")) == thing.get("id")
        assert (node.get("kind"), node.get("to")) == (thing.get("kind"), thing.get("to"))
        assert (node["class"] == "StaticBody2D") is (is_solid(thing) or is_locked(thing))
        assert node["casts_shadow"] is is_locked(thing)
        frames = [atlas[y : y + 16, x : x + 16] for x, y in np.array(node["frames"]["default"], int)]
        assert np.array_equal(frames, layers.tileset.frames(sprite.tile))


def test_rooms_tunnels_and_users_own_fields_arrive(godot):
    first, second = (godot[f"stocked-0{number}"]["things"] for number in (1, 2))
    assert [(node["role"], node["at"]) for node in first if "role" in node] == [
        ("entrance", [48, 48]),
        ("boss", [160, 48]),
    ]
    assert [(node["to_column"], node["at"]) for node in second if "tunnel" in node["groups"]] == [
        (8, [8, 40]),
        (0, [136, 40]),
    ]
    own = next(node["properties"] for node in first if "properties" in node)
    assert own == {stocked.ODD_TEXT: stocked.ODD_TEXT, "name": "Bob", "hp": 3, "loot": '[1,"a"]'}


@pytest.mark.parametrize("scene", SCENES)
def test_what_collides_and_what_casts_shadows(godot, scene):
    level, found = ours(scene), godot[scene]
    blocked = level.walls | places(level, is_solid) | places(level, is_locked)
    for mask, field in ("1", blocked), ("2", level.pool):
        assert sorted(found["stops"][mask]) == np.argwhere(field.T).tolist()
    shadows = shapely.union_all(shapely.make_valid([shapely.Polygon(each) for each in found["shadows"]]))
    assert shadows.symmetric_difference(tiles_of(level.walls, level.recipe.tile_size)).area == 0


@pytest.mark.parametrize("scene", SCENES)
def test_the_navigation_mesh_finds_a_way_that_a_body_fits(godot, scene):
    level, found = ours(scene), godot[scene]
    size = level.recipe.tile_size
    free = tiles_of(~(level.walls | level.pool | places(level, is_solid)), size)
    way = np.array(found["way"])
    assert np.allclose(way[[0, -1]] / size - 0.5, [level.start, level.goal], atol=0.01)
    assert free.contains(shapely.LineString(way).buffer(0.35 * size))
    room = free.buffer(-0.375 * size, join_style="mitre")
    mesh, baked = (shapely.union_all([shapely.Polygon(each) for each in found[key]]) for key in ("mesh", "baked"))
    assert mesh.symmetric_difference(room).area < 1e-6 * room.area
    assert baked.symmetric_difference(room).area < 0.02 * room.area


@pytest.mark.parametrize("name", ["level", "stocked", "dual"])
def test_a_body_walks_the_solution_through_the_doors_and_down_the_stairs(godot, name):
    log, levels = iter(godot[name]), MADE[name]().levels
    for number, level in enumerate(levels, 1):
        *legs, _ = stocked.legs(level.solution)
        *walked, last = (next(log) for _ in range(len(legs) + 1))
        assert [(each["at"], each["level"]) for each in walked] == [(to, f"{name}-0{number}") for _, to in legs]
        assert max(each["keys"] for each in walked) == sum(map(is_locked, level.objects)) > 0
        if number < len(levels):
            assert (last["level"], last["keys"]) == (f"{name}-0{number + 1}", 0)
    assert last["status"] == "You reached the goal!"


def test_the_door_stops_a_player_without_its_key(godot):
    assert godot["keyless"][-1]["at"] == [4, 3]
    assert "Locked" in godot["keyless"][-1]["status"]


def test_an_enemy_comes_for_the_player_unless_it_is_struck(godot):
    assert [min(each["hearts"] for each in godot[play]) for play in ("stocked", "armed")] == [2, 3]


def test_the_tunnel_comes_out_at_the_other_edge(godot):
    assert godot["tunnel"][-1]["at"] == [6, 2]

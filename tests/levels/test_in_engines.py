"""Our files in a real Godot 4 and a real Tiled, which paint with the terrains. Each program is started once."""

import json
import os
import re
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from levels import art

import mazeart

from support import program

HERE = Path(__file__).parent
SIZE = 8
ORDERS = [None, "godot", "gamemaker", "a2"]
# Every mask occurs in it.
FIELD = np.pad(np.random.default_rng(0).random((26, 26)) < 0.72, 2)
POOL = np.pad(FIELD[2:10, 2:10], 2)
WOLF = {"autotile": art.wolf_strip(SIZE)}
TILESETS = {
    **{str(order): {**WOLF, "order": order} for order in [*ORDERS, "edges", "corners"]},
    "within": {"autotile": art.twelve_by_four(SIZE), "sheet": art.twelve_by_four(SIZE)},
    "themed": {"extrude": 1},
    "sheet": {"sheet": art.sheet(SIZE, 1, 3), "sheet_tile": SIZE, "sheet_margin": 1, "sheet_spacing": 3, "floor": 2},
}
LEVELS = {
    "dungeon": {"extrude": 2, "border": 2, "solution": True},
    "odd": {"theme": "forest", "tile": 9, "tileset": "森 & #1"},
    "dual": {"autotile": art.dual_grid(SIZE), "autotile_layout": "corners"},
    "odd_dual": {"autotile": art.dual_grid(9), "autotile_layout": "corners", "extrude": 1},
    "own": {**TILESETS["sheet"], "floor": "2,3", "wall": [5, 6], "sprite": {"key": 7, "start": 5}},
}


def level(name):
    return mazeart.tilemap(size="5x4", rooms=1, seed=3, **LEVELS[name])


def masks_of(field):
    """From a place's neighbours alone; -1 where there is no wall."""
    masks = np.full(field.shape, -1)
    for y, x in np.argwhere(field):
        joined = (field[y + dy, x + dx] and field[y, x + dx] and field[y + dy, x] for dx, dy in art.AROUND)
        masks[y, x] = sum(1 << bit for bit, each in enumerate(joined) if each)
    return masks


def sides_only(field):
    """The picture of walls that know nothing of their corners."""
    tiles = {mask: art.middle(mask & 85, SIZE) * (mask >= 0) for mask in np.unique(masks_of(field))}
    return np.vstack([np.hstack([tiles[mask] for mask in row]) for row in masks_of(field)])


def on_corners(field):
    """The picture of a dual grid, unshifted, whose corner at the top left of each place is wall where `field` is."""
    return art.blob(np.pad(field, (0, 1)), SIZE)[SIZE // 2 : -SIZE // 2, SIZE // 2 : -SIZE // 2]


def in_blocks(field):
    """Whether the four places at a place's top left corner are all set."""
    return field & np.roll(field, 1, 0) & np.roll(field, 1, 1) & np.roll(field, (1, 1), (0, 1))


def assert_has_our_tiles(numbers, field, tiles_by_mask):
    for place, mask in np.ndenumerate(masks_of(field)):
        assert mask < 0 or numbers[place] in tiles_by_mask(mask), place


def assert_terrains_are_ours(name, walls, pool, field):
    tileset = mazeart.tileset(**TILESETS[name]).recipe.tiles(whole=True)
    assert_has_our_tiles(walls, field, lambda mask: [tile for tile, _ in tileset.walls[mask]])
    assert_has_our_tiles(pool, without_lone(POOL), lambda mask: [tileset.pool.tiles[mask]])


def without_lone(field):
    return masks_of(field) > 0


def test_the_field_has_every_mask():
    assert len(np.unique(masks_of(FIELD))) == 1 + 47


@pytest.fixture(scope="module")
def godot(tmp_path_factory):
    folder, jobs = tmp_path_factory.mktemp("godot"), {}
    command = [program("godot"), "--headless", "--path", folder]
    (folder / "project.godot").write_text("config_version=5\n")
    (folder / "check.gd").write_bytes((HERE / "in_godot.gd").read_bytes())

    def painting(name, field, terrain_set):
        cells = np.argwhere(field.T).tolist()
        size = {"width": len(field), "height": len(field)}
        return {"file": f"res://{name}.tres", "cells": cells, "terrain_set": terrain_set, **size}

    for name, options in TILESETS.items():
        mazeart.tileset(**options).save(folder / f"{name}.tres")
        jobs[name] = painting(name, FIELD, 0)
    jobs |= {f"{name}_pool": painting(name, POOL, 1) for name in ("themed", "sheet")}
    for name in LEVELS:
        level(name).save(folder / f"{name}.tscn")
        jobs[name] = {"file": f"res://{name}.tscn"}
        jobs[name]["height"], jobs[name]["width"] = level(name).walls.shape
    (folder / "jobs.json").write_text(json.dumps(jobs))
    home = {f"XDG_{kind}_HOME": str(tmp_path_factory.mktemp("home")) for kind in ("CONFIG", "DATA", "CACHE")}
    subprocess.run([*command, "--import"], env=os.environ | home, check=True, capture_output=True, timeout=300)
    done = subprocess.run([*command, "-s", "check.gd"], env=os.environ | home, capture_output=True, timeout=300)
    assert not re.search(b"ERROR|WARNING", done.stdout + done.stderr), done.stderr.decode()
    results = json.loads((folder / "results.json").read_bytes())
    for name, result in results.items():
        picture = art.pixels_of(folder / f"{name}.out.png")
        result |= {"picture": picture * (picture[..., 3:] > 0), "folder": folder}
    return results


@pytest.mark.parametrize("name", LEVELS)
def test_in_godot_a_scene_is_our_png_and_its_walls_alone_collide(godot, name):
    assert np.array_equal(godot[name]["picture"], level(name).image())
    assert np.array_equal(godot[name]["solid"], level(name).walls.repeat(2, 0).repeat(2, 1))
    assert np.array_equal(np.array(godot[name]["layers"]["walls"]) >= 0, level(name).walls)


@pytest.mark.parametrize("order", [*ORDERS, "within"])
def test_godot_paints_joined_walls(godot, order):
    assert np.array_equal(godot[str(order)]["picture"], art.blob(FIELD, SIZE))
    assert np.array_equal(godot[str(order)]["solid"], FIELD.repeat(2, 0).repeat(2, 1))


def test_godot_paints_edges(godot):
    assert np.array_equal(godot["edges"]["picture"], sides_only(FIELD))


def test_godot_paints_a_corner_where_four_painted_tiles_meet(godot):
    corners = in_blocks(FIELD)
    assert np.array_equal(godot["corners"]["picture"], on_corners(corners))
    assert np.array_equal(godot["corners"]["solid"], np.roll(corners.repeat(2, 0).repeat(2, 1), (-1, -1), (0, 1)))


@pytest.mark.parametrize("name", ["themed", "sheet"])
def test_godot_paints_the_themes_walls_and_pool(godot, name):
    assert_terrains_are_ours(
        name, *(np.array(godot[job]["layers"]["painted"]) for job in (name, f"{name}_pool")), FIELD
    )


def test_in_godot_things_have_their_types_and_frames(godot):
    tileset, found = mazeart.tileset().recipe.tiles(whole=True), godot["themed"]["tiles"]
    atlas = art.pixels_of(godot["themed"]["folder"] / "themed.tiles.png")
    for name, ((tile, _),) in tileset.sprites.items():
        assert found[str(tile)]["type"] == name
    for number, tile in found.items():
        frames = [atlas[y : y + 16, x : x + 16] for x, y, _ in tile["frames"]]
        assert np.array_equal(frames, tileset.frames(int(number)))
    moving = [tile for tile in found.values() if len(tile["frames"]) > 1]
    assert {"wall", "lava", "torch"} <= {tile["type"] for tile in moving}
    assert {round(seconds, 3) for tile in moving for *_, seconds in tile["frames"]} == {0.2}


def test_in_godot_a_sheet_has_all_its_frames_at_their_numbers(godot):
    types = [godot["own"]["tiles"][str(frame)]["type"] for frame in range(12)]
    assert types == ["", "", "floor", "floor", "", "wall", "wall", "key", "", "", "", ""]
    assert {*np.ravel(godot["own"]["layers"]["floor"])} == {2, 3}
    assert {*np.ravel(godot["own"]["layers"]["walls"])} == {-1, 5, 6}


def strokes(field, edges=True, corners=True):
    joins = {"Right": field & np.roll(field, -1, 1), "Bottom": field & np.roll(field, -1, 0)} if edges else {}
    joins |= {"corner": in_blocks(field)} if corners else {}
    return [[x, y, part] for part, places in joins.items() for y, x in np.argwhere(places).tolist()]


@pytest.fixture(scope="module")
def tiled(tmp_path_factory):
    """For each job, the numbers that Tiled painted, and the picture of those that are not floor."""
    folder, editor = tmp_path_factory.mktemp("tiled"), program("tiled-unstable", "tiled")
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": str(folder)}
    version = subprocess.run([editor, "--version"], env=environment, capture_output=True, text=True).stdout
    if [*map(int, re.findall(r"\d+", version))] < [1, 10, 2]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Tiled paints from a script from 1.10.2 on")

    def painting(name, terrain, field, **parts):
        size = {"width": len(field), "height": len(field)}
        return {"file": f"{name}.tsx", "terrain": terrain, "strokes": strokes(field, **parts), **size}

    jobs = {}
    for name, options in TILESETS.items():
        mazeart.tileset(**options).save(folder / f"{name}.tsx")
        jobs[name] = painting(name, "walls", FIELD, edges=name != "corners", corners=name != "edges")
    jobs |= {f"{name}_pool": painting(name, "lava", POOL) for name in ("themed", "sheet")}
    (folder / "jobs.json").write_text(json.dumps(jobs))
    script = [editor, "--evaluate", HERE / "in_tiled.js", folder]
    subprocess.run(script, env=environment, check=True, capture_output=True, timeout=300)

    def painted(name):
        rows = ElementTree.parse(folder / f"{name}.tmx").findtext("layer/data").split()
        numbers = np.array([row.strip(",").split(",") for row in rows], int) - 1
        tileset = ElementTree.parse(folder / jobs[name]["file"]).getroot()
        floors = [int(tile.get("id")) for tile in tileset.iter("tile") if tile.get("type") == "floor"]
        atlas, columns = art.pixels_of(folder / tileset.find("image").get("source")), int(tileset.get("columns"))
        shown = np.where(np.isin(numbers, floors), -1, numbers)
        tiles = {each: art.tile_at(atlas, *divmod(max(each, 0), columns)[::-1], SIZE) for each in np.unique(shown)}
        return numbers, np.vstack([np.hstack([tiles[each] * (each >= 0) for each in row]) for row in shown])

    return painted


@pytest.mark.parametrize("order", [*ORDERS, "within"])
def test_tiled_paints_joined_walls(tiled, order):
    assert np.array_equal(tiled(str(order))[1], art.blob(without_lone(FIELD), SIZE))


def test_tiled_paints_edges(tiled):
    assert np.array_equal(tiled("edges")[1], sides_only(without_lone(FIELD)))


def test_tiled_paints_corners(tiled):
    assert np.array_equal(tiled("corners")[1], on_corners(in_blocks(FIELD)))


@pytest.mark.parametrize("name", ["themed", "sheet"])
def test_tiled_paints_the_themes_walls_and_pool(tiled, name):
    assert_terrains_are_ours(name, tiled(name)[0], tiled(f"{name}_pool")[0], without_lone(FIELD))

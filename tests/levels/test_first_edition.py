"""first_edition/ holds shared tilesets and levels as commit ca5ca17 wrote them. They are never edited."""

import shutil
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
import pytmx
from levels import art
from levels.test_godot import cells, parsed
from PIL import Image, ImageOps

import mazeart
from mazeart.themes.tiles import LOOKS

from support import contents, refusal, run

STORED = Path(__file__).parent / "first_edition"
pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning:godot_parser")
OPTIONS = {
    "themed": "--tile 8",
    "sheet": "--sheet sheet.png --sheet-tile 8 --wall 3 --extrude 1",
    "autotile": "--autotile wolf.png",
    "flat": "--theme plain --tile 8",
}


def restored(folder, kind):
    shutil.copytree(STORED / kind, folder, dirs_exist_ok=True)
    art.saved(folder, "sheet.png", art.sheet(8))
    art.saved(folder, "wolf.png", art.wolf_strip(8))
    return contents(folder)


def level(options, *outputs):
    outputs = [f"-o{name}" for name in outputs]
    result = run("tilemap", *f"--tileset game --seed 2 --rooms 4 --border 2 {options}".split(), *outputs)
    assert result.status == 0, result.stderr
    return result.stderr


def types_in(tsx):
    return {int(tile.get("id")): tile.get("type") for tile in ElementTree.fromstring(tsx).iter("tile")}


def rims_in(tsx):
    tiles = ElementTree.fromstring(tsx).find("wangsets/wangset").iter("wangtile")
    return {int(tile.get("tileid")): tile.get("wangid") for tile in tiles}


@pytest.mark.parametrize("look", LOOKS)
def test_every_number_keeps_its_meaning(look):
    old = (STORED / ("flat" if look == "flat" else "themed") / "game.tsx").read_bytes()
    made = mazeart.tileset(set={"tiles.look": look})
    new, tileset = made.render("tsx"), made.recipe.tiles(whole=True)
    assert types_in(old).items() <= types_in(new).items()
    numbers = {still: tile for tile, still in tileset.stills.items()}
    rims = rims_in(new)
    for tile, rim in rims_in(old).items():
        assert rims.get(numbers.get(tile, tile), ",".join("2" * 8)) == rim
        assert np.array_equal(tileset.tiles[tile], tileset.tiles[numbers.get(tile, tile)])


@pytest.mark.parametrize("kind", OPTIONS)
def test_a_new_level_uses_the_old_tileset_as_it_is(folder, kind):
    before = restored(folder, kind)
    assert "earlier mazeart" in level(OPTIONS[kind], "2.tmx", "2.tmj", "2.tscn", "2.json")
    assert before.items() <= contents(folder).items()

    walls, read = mazeart.load("2.json").walls, pytmx.TiledMap("2.tmx")
    wanted = {"floor": {"floor", "decoration"}, "walls": {"wall"}, "markers": {"start", "goal"}}
    for name, types in wanted.items():
        gids = np.array(read.get_layer_by_name(name).data)
        assert {read.get_tile_properties_by_gid(gid)["type"] for gid in np.unique(gids) if gid} <= types
        assert name != "walls" or np.array_equal(gids > 0, walls)
    source = parsed((folder / "game.tres").read_bytes()).find_sub_resource(type="TileSetAtlasSource")
    scene = parsed((folder / "2.tscn").read_bytes())
    for column, row in {cell[3:5] for cell in cells(scene.find_node(name="walls"))}:
        assert source[f"{column}:{row}/0/physics_layer_0/polygon_0/points"]


@pytest.mark.parametrize(
    ("formats", "said"),
    [("tmj", "Wrote game.tmj and game.tiles.png"), ("tscn", "game.2.tiles"), ("tmj tscn", "earlier")],
)
def test_a_level_with_tiles_of_its_own_is_made_again(folder, formats, said):
    """Its Godot tileset has no stamp to show that nobody edited it, and so is never written over."""
    shutil.copy(STORED / "themed/game.tiles.png", folder)
    if "tmj" in formats:
        (folder / "game.tmj").write_text('{"tilesets": [{"image": "game.tiles.png"}]}')
    if "tscn" in formats:
        shutil.copy(STORED / "themed/game.tres", "game.tiles.tres")
    result = run("tilemap", "--tile", 8, *(f"-ogame.{format}" for format in formats.split()))
    assert result.status == 0
    assert said in result.stderr


def test_the_users_changes_to_it_are_kept(folder):
    restored(folder, "themed")
    with Image.open("game.tiles.png") as atlas:
        ImageOps.invert(atlas.convert("RGB")).save("game.tiles.png")
    (folder / "game.tsx").write_bytes((folder / "game.tsx").read_bytes().replace(b'"start"', b'"ladder"'))
    before = contents(folder)
    level("--tile 8", "2.tmx", "2.tmj")
    assert before.items() <= contents(folder).items()


@pytest.mark.parametrize("options", ["--tile 16", "--tile 8 --extrude 1", "--tile 8 --theme ice", OPTIONS["flat"]])
def test_other_tiles_are_still_refused(folder, options):
    before = restored(folder, "themed")
    assert "another --tileset" in refusal("tilemap", "--tileset", "game", *options.split(), "-o", "2.tmx")
    assert contents(folder) == before


def test_the_tileset_command_renews_it_for_one_engine_at_a_time(folder):
    restored(folder, "themed")
    assert run("tileset", "--tile", 8, "-o", "game.tsx").status == 0
    assert "key" in types_in((folder / "game.tsx").read_bytes()).values()
    assert "earlier" not in level("--tile 8", "2.tmx")
    assert "earlier" in level("--tile 8", "2.tscn")
    assert run("tileset", "--tile", 8, "-o", "game.tres").status == 0
    assert "earlier" not in level("--tile 8", "2.tscn")


@pytest.mark.parametrize("kind", ["sheet", "autotile"])
def test_it_is_not_renewed_where_its_levels_would_lose_their_tiles(folder, kind):
    before = restored(folder, kind)
    options = "--autotile wolf.png --sheet sheet.png --floor 0" if kind == "autotile" else OPTIONS[kind]
    assert "another size or order" in refusal("tileset", *options.split(), "-o", "game.tsx")
    assert contents(folder) == before


def test_a_level_with_objects_says_how_to_renew_the_tiles_and_that_works(folder):
    before, command = (
        restored(folder, "themed"),
        ["tilemap", "--layout", "dungeon", "--tileset", "game", "--tile", "8", "-o", "2.tmx"],
    )
    assert "renew it with mazeart tileset" in refusal(*command) and contents(folder) == before
    assert run("tileset", "--tile", "8", "-o", "game.tsx", "-o", "game.tres").status == 0
    assert run(*command).status == 0

"""With --tileset, a later level never changes the files that earlier ones use."""

import subprocess

import pytest
from PIL import Image, ImageOps

import mazeart

from support import contents, program, refusal, run


def level(*names, **options):
    saved = mazeart.tilemap(**{"size": 3, "seed": 1, "tileset": "game"} | options).save(*names)
    return [path.name for path in saved]


@pytest.mark.parametrize("other", ["--theme ice", "--tile 32", "--extrude 1", "--set tiles.floor=red"])
@pytest.mark.parametrize(("first", "second"), [("tmx", "tmx"), ("tmj", "tmj"), ("tmx", "tscn")])
def test_a_level_with_other_tiles_is_refused(folder, first, second, other):
    level(f"1.{first}")
    before = contents(folder)
    assert "another --tileset" in refusal("tilemap", "--tileset", "game", *other.split(), "-o", f"2.{second}")
    assert contents(folder) == before


def test_a_level_adds_only_what_is_missing(folder):
    assert level("1.tmx") == ["1.tmx", "game.tsx", "game.tiles.png"]
    assert level("2.tmx", "2.tscn", seed=2, set=["tiles.decorations=0.5"]) == ["2.tmx", "2.tscn", "game.tres"]


def test_a_tileset_saved_by_tiled_is_kept(folder, monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    level("1.tmx")
    ours = (folder / "game.tsx").read_bytes()
    (folder / "edited.tsx").write_bytes(ours.replace(b'type="start"', b'type="ladder"'))
    subprocess.run([program("tiled"), "--export-tileset", "tsx", "edited.tsx", "game.tsx"], check=True)
    assert level("2.tmx") == ["2.tmx"]
    assert b"ladder" in (folder / "game.tsx").read_bytes()


def test_a_repainted_atlas_is_kept_while_its_size_suits(folder):
    level("1.tmj")
    with Image.open("game.tiles.png") as atlas:
        ImageOps.invert(atlas.convert("RGB")).save("game.tiles.png")
    assert level("2.tmj") == ["2.tmj"]
    with pytest.raises(mazeart.InputError, match="other tiles"):
        level("3.tmj", tile=32)


@pytest.mark.parametrize(("name", "output"), [("game.tsx", "1.tmx"), ("game.tres", "1.tscn")])
def test_a_tileset_from_elsewhere_is_not_written_over(folder, name, output):
    (folder / name).write_bytes(b"mine")
    assert name in refusal("tilemap", "--tileset", "game", "-o", output)
    assert contents(folder) == {name: b"mine"}


def test_the_tileset_command_restyles_the_levels(folder):
    level("1.tmx")
    assert run("tileset", "--theme", "ice", "-o", "game.tsx").status == 0
    assert level("2.tmx", theme="ice") == ["2.tmx"]


def test_a_build_on_several_cores_keeps_them_too(folder):
    level("1.tmx")
    before = contents(folder)["game.tiles.png"]
    (folder / "more.toml").write_text(
        '[[tilemap]]\ntheme = "ice"\ntileset = "game"\nseeds = "2..3"\nout = "{seed}.tmx"'
    )
    assert run("build", "more.toml", "--out-dir", ".", "--jobs", 2).status != 0
    assert contents(folder)["game.tiles.png"] == before


def test_a_level_with_tiles_of_its_own_is_simply_made_again(folder):
    level("1.tmx", tileset=None)
    assert level("1.tmx", tileset=None, theme="ice") == ["1.tmx", "1.tiles.png"]

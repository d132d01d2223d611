"""Files as each format version wrote them. They are never edited: every later version must open them whole."""

import json
import random
import tomllib
from pathlib import Path

import pytest
from PIL import Image

import mazeart
from mazeart.core.assets import Folder
from mazeart.themes.theme import load_theme

from support import open_png

VERSIONS = sorted(Path(__file__).parent.glob("format-*"))
each_version = pytest.mark.parametrize("version", VERSIONS, ids=lambda path: path.name)

STRUCTURE = {
    "maze": ["passages", "start", "goal", "solution", "crossings", "letters"],
    "tilemap": ["walls", "start", "goal"],
    "board": ["start", "goal", "rules"],
    "book": [],
}


def structure(document):
    """All but the places on the page, which a later look may move."""
    squares = [
        [square.get(key) for key in ("next", "text", "effect", "icon", "tile")]
        for square in document.get("squares", [])
    ]
    puzzles = [structure(puzzle) for puzzle in document.get("puzzles", [])]
    return document["recipe"], [document[key] for key in STRUCTURE[document["kind"]]], squares, puzzles


@pytest.mark.parametrize(
    "path", [path for version in VERSIONS for path in sorted(version.glob("*.json"))], ids=lambda path: path.name
)
def test_saved_json(path):
    product = mazeart.load(path)
    assert structure(json.loads(product.render("json"))) == structure(json.loads(path.read_bytes()))
    assert len(open_png(product.preview(300)).convert("L").getcolors()) > 2


@each_version
def test_a_theme_with_every_key(version):
    written = tomllib.loads((version / "theme.toml").read_text("utf-8"))
    del written["format"]
    assert load_theme(Folder(version).read("theme.toml")).tables() == written


@each_version
def test_a_recipe_file(version, tmp_path):
    report = mazeart.build(version / "recipes.toml", out_dir=tmp_path, jobs=1)
    assert {path.name for path in report.written} == {path.name for path in version.glob("*.json")}


@pytest.mark.parametrize(("layout", "size"), [("a2", (32, 48)), ("wolf", (16, 80)), ("godot", (192, 64))])
def test_a_saved_level_opens_though_its_autotile_would_now_be_refused(folder, layout, size):
    Image.frombytes("RGB", size, random.Random(1).randbytes(3 * size[0] * size[1])).save("noise.png")
    with pytest.raises(mazeart.InputError):
        mazeart.tilemap(autotile="noise.png")
    level = mazeart.tilemap(autotile="noise.png", autotile_layout=layout, size=4, seed=1)
    saved = level.to_dict()
    del saved["recipe"]["autotile_layout"]
    assert mazeart.load(saved).render("png") == level.render("png")

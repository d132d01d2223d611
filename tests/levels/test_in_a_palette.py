"""`--palette`, through every way in and out."""

import numpy as np
import pytest
from levels import art

import mazeart

from support import refusal, run

GREENS = ["#0f380f", "#306230", "#8bac0f", "#9bbc0f"]
ART = {
    "themed": {},
    "flat": {"theme": "classic"},
    "sheet": {"sheet": art.sheet(8, 1, 2), "sheet_tile": 8, "sheet_margin": 1, "sheet_spacing": 2, "wall": "1,11"},
    "dual": {"autotile": art.dual_grid(16)},
}


def colours_in(picture):
    pixels = art.pixels_of(picture).reshape(-1, 4)
    return {f"#{pixel:08x}".removesuffix("ff") for pixel in np.unique(pixels[pixels[:, 3] > 0].view(">u4"))}


@pytest.mark.parametrize("kind", ART)
def test_every_pixel_of_every_picture_is_in_it(kind):
    level = mazeart.tilemap(size=4, seed=1, solution=True, palette=GREENS, **ART[kind])
    pictures = [level.render("png"), level.render("webp"), level.files("a.tmx")["a.tiles.png"]]
    tilesets = [{}, {"numbered": True}] + [{"order": "a2-file"}, {"order": "corners"}] * (kind != "sheet")
    pictures += [mazeart.tileset(palette=GREENS, **ART[kind], **more).render("png") for more in tilesets]
    for picture in pictures:
        assert colours_in(picture) <= {*GREENS}
    assert len(colours_in(pictures[0])) > 2


def test_a_list_a_file_and_a_picture_are_alike_and_are_saved(folder):
    (folder / "greens.hex").write_text("\n".join(colour[1:] for colour in GREENS))
    channels = [tuple(bytes.fromhex(colour[1:])) for colour in GREENS]
    ways = [GREENS, " ".join(GREENS), "greens.hex", folder / "greens.hex", channels, np.array([channels], np.uint8)]
    made = [mazeart.tilemap(size=3, seed=1, palette=way) for way in ways]
    (folder / "greens.hex").unlink()
    assert len({each.render("png") for each in made + [mazeart.load(each.render("json")) for each in made]}) == 1


def test_a_saved_level_takes_one(folder):
    assert run("tilemap", "--size", 3, "-o", "a.json").status == 0
    assert run("render", "a.json", "--palette", "black,white", "-o", "a.png").status == 0
    assert colours_in(folder / "a.png") == {"#000000", "#ffffff"}


@pytest.mark.parametrize(("typed", "words"), [("missing.hex", "Cannot read"), ("red,bleu", "bleu"), ("red", "two")])
def test_a_bad_one_is_refused_before_anything_is_saved(folder, typed, words):
    assert words in refusal("tilemap", "--palette", typed, "-o", "a.json")

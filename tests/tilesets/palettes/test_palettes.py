"""Reading palettes, and keeping tiles to them."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from scipy.ndimage import binary_erosion
from tilesets.autotiles.sheets import Artist, prop

from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.themes.theme import load_theme
from mazeart.tilesets.art.catalogue import themed_tileset
from mazeart.tilesets.art.sprites.materials import shadow_colour
from mazeart.tilesets.masks import MASKS
from mazeart.tilesets.palettes.painting import in_palette
from mazeart.tilesets.palettes.reading import read_palette
from mazeart.tilesets.tileset import assemble

from support import encoded

GREENS = ("#081820", "#346856", "#88c070", "#e0f8d0")
PALETTES = {
    "greens": GREENS,
    "close greens": ("#0f380f", "#306230", "#8bac0f", "#9bbc0f"),
    "one bit": ("#000000", "#ffffff"),
    "hues": ("#000000", "#203060", "#802050", "#008050", "#b05030", "#c0c0c8", "#ff0050", "#ffe828", "#30b0ff"),
}
THEMES = ("dungeon", "desert", "forest", "ice", "meadow", "new-year", "ocean", "paper", "space", "sweets", "classic")


def picture(pixels, format="PNG", **options):
    return encoded(Image.fromarray(np.array(pixels, np.uint8)), format, **options)


FILES = {
    "lospec.hex": b"081820\r\n346856\r\n88c070\r\ne0f8d0\r\n",
    "noted.hex": "\ufeff# Four greens\n#081820 // ink\n#346856\n\n#88C070\n#E0F8D0\n#081820".encode(),
    "wide.hex": "081820\n346856\n88c070\ne0f8d0".encode("utf-16"),
    "gimp.gpl": b"GIMP Palette\nName: 4\nColumns: 4\n#\n  8  24  32\tInk\n 52 104  86\t0\n136 192 112\n224 248 208 x\n",
    "aseprite.gpl": b"GIMP Palette\nChannels: RGBA\n#\n0 0 0 0 Clear\n8 24 32 255 A\n52 104 86 255 B\n"
    b"136 192 112 255 C\n224 248 208 255 D\n",
    "jasc.pal": b"JASC-PAL\r\n0100\r\n4\r\n8 24 32\r\n52 104 86\r\n136 192 112\r\n224 248 208\r\n",
    "paint.txt": b";paint.net Palette File\n;Colors: 4\nFF081820\nFF346856\nFF88c070\nFFe0f8d0\n",
    "strip.png": picture([[(8, 24, 32, 255), (52, 104, 86, 255), (136, 192, 112, 255), (224, 248, 208, 255), [0] * 4]]),
}


@pytest.mark.parametrize("name", FILES)
def test_each_kind_of_file_gives_the_same_colours(name):
    assert read_palette(Asset(name, FILES[name])) == GREENS


@pytest.mark.parametrize(
    "typed", [", ".join(GREENS), "081820 346856 88C070、＃e0f8d0", "rgb(8, 24, 32);#346856;#88c070;#e0f8d0"]
)
def test_colours_may_be_typed(typed):
    assert read_palette(typed) == GREENS


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("navy", "1 colour"),
        ("navy,#000080", "1 colour"),
        ("navy,blurple", "'blurple' is not a colour"),
        ("navy,rgb(300,0,0)", "is not a colour"),
        (",".join(f"#00{number:04x}" for number in range(257)), "at most 256"),
        (Asset("empty.hex", b""), "0 colours"),
        (Asset("slip.hex", b"081820\n\n34685\n"), "Line 3 of slip.hex"),
        (Asset("slip.hex", b"081820\n346856\n#88c07g\n"), "Line 3 of slip.hex"),
        (Asset("slip.gpl", b"GIMP Palette\n8 24 32\n52 104 286\n"), "Line 3 of slip.gpl"),
        (Asset("own.ase", b"ASEF\0\1"), "export it"),
        (Asset("photo.jpg", picture(np.random.default_rng(1).integers(0, 256, (40, 40, 3)), "JPEG")), "more than 256"),
    ],
)
def test_what_is_no_palette_is_refused(source, words):
    with pytest.raises(InputError, match=words):
        read_palette(source)


def assert_within(tileset, palette):
    used = {bytes(pixel).hex() for pixel in np.unique(tileset.tiles.view(np.uint32)).view(np.uint8).reshape(-1, 4)}
    assert used <= {"00000000", *(f"{colour[1:]}ff" for colour in palette)}


def commonest(pixels):
    values, counts = np.unique(pixels[pixels[..., 3] > 0], axis=0, return_counts=True)
    return values[counts.argmax()]


@pytest.mark.parametrize("theme", THEMES)
def test_each_look_keeps_to_each_palette_and_still_reads(theme):
    drawn, shadow = themed_tileset(load_theme(theme), 16), shadow_colour(load_theme(theme).tiles)
    for name, palette in PALETTES.items():
        painted = in_palette(drawn, palette)
        assert_within(painted, palette)
        floor, wall = painted.tiles[painted.floors[0].tile], painted.tiles[painted.walls[17][0].tile][:, 4:12]
        ground = commonest(floor)
        assert floor[..., 3].all() and (floor == ground).all(axis=-1).mean() > 0.7, name
        assert (wall != ground).any(axis=-1).mean() > 0.35, name
        for part in ("hero", "key", "enemy", "chest"):
            tile = painted.sprites[part][0].tile
            # A shadow may merge with the floor.
            solid = (drawn.tiles[tile][..., 3] == 255) & (drawn.tiles[tile] != shadow).any(axis=-1)
            assert painted.tiles[tile][solid, 3].all()
            shows = (painted.tiles[tile] != ground).any(axis=-1)
            assert shows[solid].mean() > (0.25 if len(palette) == 2 else 0.4), (name, part)
            # With two colours the floor is dark, and a sprite is its light body.
            assert len(palette) == 2 or shows[solid & ~binary_erosion(solid)].mean() > 0.85, (name, part)


def test_flat_markers_differ_from_the_floor_the_wall_and_each_other():
    painted = in_palette(themed_tileset(load_theme("classic"), 8), GREENS)
    tiles = painted.floors[0].tile, painted.walls[0][0].tile, painted.start, painted.goal
    assert len({painted.tiles[tile].tobytes() for tile in tiles}) == 4


def test_art_that_is_in_the_palette_stays_as_it_is():
    painted = in_palette(themed_tileset(load_theme("dungeon"), 16), PALETTES["hues"])
    assert (in_palette(painted, PALETTES["hues"]).tiles == painted.tiles).all()


@settings(max_examples=12, deadline=None, derandomize=True)
@given(st.integers(0, 999), st.lists(st.integers(0, 0xFFFFFF), min_size=2, max_size=20, unique=True))
def test_anyones_tiles_keep_to_any_palette(seed, numbers):
    rng, palette = np.random.default_rng(seed), tuple(f"#{number:06x}" for number in numbers)
    artist, soft = Artist(rng, 8), rng.integers(0, 256, (8, 8, 4), np.uint8)
    walls = {mask: [(artist.wall(mask), 1.0)] for mask in MASKS}
    drawn = assemble(walls, [(artist.floor(), 1.0)], prop(rng, 8), soft, np.zeros_like(soft))
    painted = in_palette(drawn, palette)
    assert_within(painted, palette)
    assert painted.tiles[drawn.tiles[..., 3] == 255, 3].all()
    assert (in_palette(drawn, palette[::-1]).tiles == painted.tiles).all()


def test_an_svg_gives_its_fills_and_not_the_blends_at_their_edges():
    shapes = '<rect width="9" height="9" fill="red"/><circle cx="4" cy="4" r="3.3" fill="navy"/>'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{shapes}</svg>'
    assert read_palette(Asset("swatches.svg", svg.encode())) == ("#000080", "#ff0000")


@settings(max_examples=60, deadline=None, derandomize=True)
@given(
    st.lists(st.binary(min_size=3, max_size=3), min_size=2, max_size=20, unique=True),
    st.sampled_from(
        [
            ("", "{hex}"),
            ("; Paint.NET\n", "FF{hex}"),
            ("GIMP Palette\nName: x\n#\n", "{0:3} {1:3} {2:3}\tUntitled"),
            ("JASC-PAL\n0100\n20\n", "{0} {1} {2}"),
        ]
    ),
    st.sampled_from(["\n", "\r\n", " \n\n"]),
)
def test_any_colours_are_read_back_from_any_text_format(colours, form, newline):
    heading, line = form
    text = heading + newline.join(line.format(*colour, hex=colour.hex()) for colour in colours)
    assert read_palette(Asset("colours.txt", text.encode())) == tuple(f"#{colour.hex()}" for colour in colours)


def test_a_painted_tile_of_very_many_colours_keeps_its_dark_and_light_sides():
    pixels = np.random.default_rng(1).integers(0, 64, (256, 256, 4), np.uint8)
    pixels[:, 128:] += 192
    pixels[..., 3] = 255
    painted = in_palette(assemble([(pixels, 1)], [(pixels, 1)], pixels, pixels, pixels), ("#000000", "#ffffff"))
    tile = painted.tiles[painted.floors[0].tile, ..., 0]
    assert tile[:, :128].mean() < 64 and tile[:, 128:].mean() > 192

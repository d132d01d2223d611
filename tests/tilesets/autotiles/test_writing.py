"""Each order that we write is read back as the same set."""

import numpy as np
import pytest
from levels.art import middle, pixels_of
from tilesets.autotiles.sheets import Artist, asset, joined

import mazeart
from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.tilesets.autotiles import LAYOUT_NAMES, ORDERS
from mazeart.tilesets.autotiles.layouts import LAYOUTS
from mazeart.tilesets.autotiles.reading import read_autotile
from mazeart.tilesets.autotiles.writing import laid_out
from mazeart.tilesets.masks import MASKS, WALL_ORDER

THEMES = ("dungeon", "desert", "forest", "ice", "meadow", "new-year", "ocean", "paper", "space", "sweets")


def written_again(png):
    read = read_autotile(Asset("tiles.png", png))
    return read.layout, joined(laid_out(read.walls, read.corners, read.layout))


def unlabelled(png):
    return asset(pixels_of(png)).data


def test_the_table_is_whole():
    assert tuple(LAYOUTS) == LAYOUT_NAMES
    assert LAYOUTS["godot"].places == WALL_ORDER
    for name in ("gamemaker", "tilesetter", "wang"):
        assert sorted(key for *_, key in LAYOUTS[name].held) == sorted(MASKS)


@pytest.mark.parametrize("size", [7, 16])
@pytest.mark.parametrize("order", ORDERS)
def test_an_order_is_what_an_artist_would_draw_in_it(order, size):
    drawn = Artist(np.random.default_rng(1), size, "outlined", clear=True)
    vars(drawn).update(grain=0, specks=0, round=False, radius=0, inset=1, line=1)
    assert (laid_out(np.stack([drawn.wall(mask) for mask in MASKS]), None, order) == drawn.block(LAYOUTS[order])).all()


def test_a_dual_grid_stands_on_the_given_floor():
    floor = np.full((8, 8, 4), 200, np.uint8)
    tiles = laid_out(np.stack([middle(mask, 8) for mask in MASKS]), None, "corners", floor)
    assert (tiles[3, 0] == floor).all() and not (tiles[1, 2] == floor).all(axis=-1).any()


@pytest.mark.parametrize("theme", THEMES)
def test_each_look_is_read_back_in_each_order(theme):
    for order in ORDERS:
        made = mazeart.tileset(theme=theme, order=order)
        png = made.render("png")
        # An engine's atlas has floors and markers below. For A2 it has all 47 walls.
        for picture in (
            [unlabelled(png)] if order == "a2" else [unlabelled(png), made.files("set.tsx")["set.tiles.png"]]
        ):
            layout, pixels = written_again(picture)
            assert layout == order and np.array_equal(pixels, pixels_of(png)), order


@pytest.mark.parametrize("theme", [*THEMES, "classic"])
def test_the_whole_atlas_is_read_as_its_walls_and_not_as_its_pool(theme):
    png = mazeart.tileset(theme=theme).render("png")
    layout, pixels = written_again(png)
    assert layout == "godot" and np.array_equal(pixels, pixels_of(png)[:64])


@pytest.mark.parametrize(
    ("theme", "tile", "order", "extrude"),
    [("plain", 16, "a2", 0), ("plain", 1, "edges", 0), ("forest", 8, "edges", 0), ("forest", 12, "edges", 2)],
)
def test_an_order_with_no_edges_to_go_by_is_read_by_its_label(theme, tile, order, extrude):
    png = mazeart.tileset(theme=theme, tile=tile, order=order, extrude=extrude).render("png")
    layout, pixels = written_again(png)
    assert layout == order
    assert np.array_equal(pixels, mazeart.tileset(theme=theme, tile=tile, order=order).image())


def test_a_label_is_not_believed_once_the_picture_has_changed():
    png = mazeart.tileset(theme="plain", order="edges").render("png")
    chunk = png[png.index(b"tEXt") - 4 : png.index(b"IDAT") - 4]
    grey = asset(np.full((64, 64, 4), (90, 90, 90, 255), np.uint8)).data
    for picture in unlabelled(png), grey[:33] + chunk + grey[33:]:
        with pytest.raises(InputError, match="blank"):
            written_again(picture)

import numpy as np
import pytest
import shapely
from PIL import Image

from mazeart.art.icons import icon_symbol
from mazeart.art.icons.stickers import colour_table, gaps_of, natural_colours, solids_of
from mazeart.core.assets import Asset
from mazeart.drawing.colours import is_grey, rgb
from mazeart.drawing.paths import placed
from mazeart.drawing.scene import Frame, Page, Use
from mazeart.drawing.writers.svg import write_svg

from support import encoded, librsvg

PAGE = "#808000"


def pixels(symbol):
    page = Page(Frame.whole(50, 50), [Use(symbol, placed(25, 25, 48))], PAGE)
    return np.asarray(librsvg(write_svg(page)))


def share(picture, colour):
    return (picture == rgb(colour)).all(axis=2).mean()


def test_the_colour_table_names_only_regions_that_exist():
    missing = {}
    for emoji in colour_table()["emoji"]:
        gaps, solids = gaps_of(emoji), solids_of(emoji)
        names = {*map(str, range(len(gaps))), *"abcdefghijklmnopqrstuvwxyz"[: len(solids)]}
        if unknown := natural_colours(emoji)[1].keys() - names:
            missing[emoji] = unknown
    assert not missing


@pytest.mark.parametrize(
    ("emoji", "paints"),
    [("🥕", "orange green"), ("🚀", "white red sky"), ("🌍", "blue lime"), ("🍄", "red white cream"), ("☀️", "yellow")],
)
def test_a_sticker_has_its_natural_colours(emoji, paints):
    picture = pixels(icon_symbol(emoji, "#000000"))
    for paint in paints.split():
        assert share(picture, colour_table()["paints"][paint]) > 0.003


def test_an_emoji_outside_the_table_is_coloured_all_the_same():
    assert natural_colours("🚁") is None
    picture = pixels(icon_symbol("🚁", "#000000"))
    assert any(share(picture, paint) > 0.03 for paint in colour_table()["paints"].values() if not is_grey(paint))


def test_an_uncoloured_icon_is_ink_on_white():
    picture = pixels(icon_symbol("🧀", "#000000", coloured=False))
    assert share(picture, "#ffffff") > 0.2
    assert share(picture, "#000000") + share(picture, "#ffffff") + share(picture, PAGE) > 0.9


@pytest.mark.parametrize("ink", ["#000000", "#eeeeff"])
@pytest.mark.parametrize("emoji", ["🐭", "🇯🇵", "👍🏽", "👩‍🚀", "1️⃣", "⬛", "➖", "💤", "♥"])
def test_any_emoji_fills_the_unit_square(emoji, ink):
    assert 0.48 < max(map(abs, icon_symbol(emoji, ink).box)) < 0.505


def test_a_picture_keeps_its_proportions_at_a_sane_resolution():
    symbol = icon_symbol(Asset("wide.png", encoded(Image.new("RGB", (3000, 1000), "red"))), "#000000")
    assert symbol.box == pytest.approx((-0.5, -1 / 6, 0.5, 1 / 6))
    assert symbol.items[0].image.size == (600, 200)


def test_the_middle_of_a_nought_inside_a_frame_is_a_gap_to_colour():
    assert any(gap.contains(shapely.Point(0.08, -0.05)) for gap in gaps_of("🔟"))


def test_contours_that_cross_themselves_still_part_the_gaps():
    assert (len(gaps_of("💗")), len(solids_of("💗"))) == (3, 0)

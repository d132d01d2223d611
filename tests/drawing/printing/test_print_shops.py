import json
import os
import re
from pathlib import Path

import numpy as np
import pdf_reading
import pytest
from PIL import Image

import mazeart
from mazeart import InputError

from support import open_png

KINDS = {
    "maze": {"size": 8, "title": "A title", "paper": "a5"},
    "book": {"size": 8, "count": 2, "paper": "a5"},
    "board": {"squares": 12, "paper": "a4", "portrait": True},
}
each_kind = pytest.mark.parametrize("kind", KINDS)


def made(kind, **options):
    return getattr(mazeart, kind)(seed=1, **KINDS[kind] | options)


@pytest.fixture
def profile():
    path = Path("/usr/share/color/icc/ghostscript/default_cmyk.icc")
    if not path.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Ghostscript's CMYK profile is not installed")
    return path


@each_kind
def test_a_shop_gets_boxes_bleed_and_a_safe_zone(kind):
    product = made(kind, printer="shop", theme="space")
    pdf = product.render("pdf")
    page = pdf_reading.boxes(pdf)[0]
    width, height = page["Media"][2:]
    assert (width, height) == pytest.approx((216, 303) if kind == "board" else (154, 216), abs=0.01)
    assert page["Bleed"] == page["Media"]
    assert page["Trim"] == pytest.approx([3, 3, width - 3, height - 3], abs=0.01)
    assert json.loads(product.render("json"))["page_mm"] == pytest.approx([width, height], abs=0.01)
    picture = pdf_reading.pages(pdf, 127)[0][:-1, :-1]
    outside = np.ones(picture.shape[:2], bool)
    outside[29:-29, 29:-29] = False
    assert picture[outside].max() < 160, "only the dark background, and all of it, lies outside the safe zone"


def test_crop_marks_point_at_the_trim_and_stay_outside_the_bleed():
    pdf = made("maze", printer="shop", crop_marks=True, theme="plain").render("pdf")
    (page,), (picture,) = pdf_reading.boxes(pdf), pdf_reading.pages(pdf, 254, "L")
    bleed, trim = round(page["Bleed"][0] * 10), round(page["Trim"][0] * 10)
    assert np.flatnonzero(picture[20] < 200)[[0, -1]] == pytest.approx([trim, trim + 1480], abs=1)
    assert np.flatnonzero(picture[:, 20] < 200)[[0, -1]] == pytest.approx([trim, trim + 2100], abs=1)
    assert (picture[bleed : trim + 25] == 255)[:, bleed:-bleed].all()


@each_kind
@pytest.mark.parametrize("printer", ["home", "shop"])
def test_black_is_one_ink(kind, printer):
    found = pdf_reading.colours(made(kind, printer=printer, theme="plain").render("pdf"))
    assert ("g", (0,)) in found
    assert {operator for operator, _ in found} == {"g"}


@each_kind
def test_a_file_in_rgb_has_no_cmyk_black(kind):
    found = pdf_reading.colours(made(kind, printer="shop", theme="paper").render("pdf"))
    assert {operator for operator, _ in found} == {"g", "rg"}
    assert not any(operator == "rg" and len(set(levels)) == 1 for operator, levels in found)


@each_kind
def test_a_home_page_keeps_its_ink_where_printers_reach(kind):
    for page in pdf_reading.pages(made(kind, theme="plain").render("pdf"), 100, "L"):
        assert (pdf_reading.margins(page, 100) >= 6.35 - 0.26).all()


def test_a_profile_converts_every_colour_and_picture(folder, profile):
    Image.new("RGB", (30, 30), "#203060").save("icon.png")
    changes = ["maze.start_icon=icon.png", "maze.wall=#000000", "maze.title=#080004"]
    pdf = made("maze", theme="forest", markers="icons", set=changes, printer="shop", cmyk=profile).render("pdf")
    found = pdf_reading.colours(pdf)
    assert {operator for operator, _ in found} == {"k"}
    assert ("k", (0, 0, 0, 1)) in found
    assert 2.5 < max(sum(levels) for _, levels in found) <= 3.0
    assert set(re.findall(rb"/Device(RGB|CMYK)", pdf_reading.expanded(pdf))) == {b"CMYK"}


def test_a_file_that_is_no_cmyk_profile_is_refused(folder):
    Path("wrong.icc").write_bytes(b"not a profile")
    with pytest.raises(InputError, match="not a CMYK ICC profile"):
        made("maze", cmyk="wrong.icc").render("pdf")


@each_kind
def test_a_png_carries_its_dpi(kind):
    assert open_png(made(kind, dpi=50).render("png")).info["dpi"] == pytest.approx((50, 50), abs=0.02)


@pytest.mark.parametrize("kind", ["maze", "board"])
def test_without_bleed_a_kdp_page_keeps_even_its_background_off_the_margins(kind):
    (page,) = pdf_reading.pages(
        made(kind, printer="kdp", paper=None, portrait=None, theme="meadow").render("pdf"), 254, "L"
    )
    assert (pdf_reading.margins(page, 254) >= [9.525, 6.35, 6.35, 6.35]).all()

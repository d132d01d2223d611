from contextlib import suppress
from functools import cache
from io import BytesIO

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from mazeart import InputError
from mazeart.core.assets import Asset
from mazeart.drawing.clean_copies import clean_copy
from mazeart.drawing.images import open_photo, open_picture
from mazeart.drawing.svg_checking import clean_svg

FORMATS = ("PNG", "JPEG", "WEBP", "TIFF")
SVG = b"""<?xml version="1.0" encoding="UTF-8"?><svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">
<filter id="f" width="2" height="2"><feTurbulence numOctaves="2"/><feMorphology radius="0.5"/></filter>
<g id="g"><circle r="3" filter="url(#f)"/></g><use href="#g"/><image href="data:,%3Csvg/%3E"/></svg>"""
DAMAGE = st.lists(st.tuples(st.integers(0, 2000), st.binary(max_size=2)), max_size=3)


@cache
def lying_down(format, orientation=6):
    """Red on its left, which is its top once it is upright."""
    picture, exif, file = Image.new("RGB", (32, 16), "blue"), Image.Exif(), BytesIO()
    picture.paste("red", (0, 0, 16, 16))
    exif[274] = orientation
    picture.save(file, format, exif=exif)
    return file.getvalue()


def damaged(data, damage):
    data = bytearray(data)
    for place, instead in damage:
        data[place % len(data) : place % len(data) + 1] = instead
    return bytes(data)


@pytest.mark.parametrize("format", FORMATS)
def test_a_picture_is_turned_once_and_stays_as_it_is_changed(format):
    asset = Asset("own", lying_down(format))
    for picture, mode in (open_picture(asset), "RGBA"), (open_photo(asset), "RGB"):
        picture.thumbnail((8, 16))
        pixels = np.asarray(picture)
        assert (picture.mode, picture.size, pixels[2, 4, 0] > 200, pixels[13, 4, 2] > 200) == (mode, (8, 16), 1, 1)


@pytest.mark.filterwarnings("ignore")
@settings(max_examples=200)
@given(st.sampled_from(FORMATS), st.sampled_from([1, 6]), DAMAGE)
def test_a_damaged_picture_opens_or_is_refused(format, orientation, damage):
    with suppress(InputError):
        assert open_picture(clean_copy(Asset("own", damaged(lying_down(format, orientation), damage)))).mode == "RGBA"


@settings(max_examples=200)
@given(DAMAGE)
def test_a_damaged_svg_is_refused_or_has_a_copy_that_is_clean_already(damage):
    try:
        copy = clean_svg("own.svg", damaged(SVG, damage))
    except InputError:
        assert damage
    else:
        assert clean_svg("own.svg", copy.encode()) == copy

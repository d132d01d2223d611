import io
import struct
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import mazeart

from support import poppler, refusal, run

MAKERS = {
    "maze": lambda: mazeart.maze(size=6, seed=1, theme="meadow", dpi=72),
    "board": lambda: mazeart.board(squares=16, seed=1, paper="a4", dpi=72),
    "book": lambda: mazeart.book(count=1, size=6, seed=1, dpi=72),
    "tilemap": lambda: mazeart.tilemap(size=5, seed=1),
    "tileset": mazeart.tileset,
}


def opened(data):
    return Image.open(io.BytesIO(data))


def pixels(picture, mode="RGBA"):
    return np.asarray(picture.convert(mode)).astype(int)


@pytest.mark.parametrize("kind", MAKERS)
def test_webp_has_the_pixels_of_the_png_and_jpeg_comes_close(kind):
    png, webp, jpeg = (opened(MAKERS[kind]().render(format)) for format in ("png", "webp", "jpg"))
    assert (webp.format, jpeg.format) == ("WEBP", "JPEG")
    assert np.array_equal(pixels(png), pixels(webp))
    on_white = Image.alpha_composite(Image.new("RGBA", png.size, "white"), png.convert("RGBA"))
    assert abs(pixels(on_white, "RGB") - pixels(jpeg, "RGB")).mean() < 4
    for format in ("webp", "jpg"):
        assert MAKERS[kind]().render(format) == MAKERS[kind]().render(format)


def test_pages_record_their_dpi_and_show_what_the_pdf_does():
    maze = MAKERS["maze"]()
    jpeg, webp = opened(maze.render("jpeg")), opened(maze.render("webp"))
    assert jpeg.info["dpi"] == (72, 72)
    assert [webp.getexif()[tag] for tag in (282, 283, 296)] == [72, 72, 2]
    assert abs(pixels(poppler(maze.render("pdf"), 72).resize(jpeg.size)) - pixels(jpeg)).mean() < 6


@pytest.mark.parametrize("extension", ["jpg", "JPEG", "webp"])
def test_numbered_pages_are_stamped(extension, folder):
    def book(count, seed):
        return "book", "--count", count, "--seed", seed, "--answers", "none", "--dpi", 20, "-o", f"b.{extension}"

    assert run(*book(3, 1))[0] == 0 and run(*book(2, 2))[0] == 0
    assert sorted(each.name for each in Path().iterdir()) == [f"b-001.{extension}", f"b-002.{extension}"]
    page = Path(f"b-001.{extension}")
    data = page.read_bytes()
    if extension == "webp":
        assert struct.unpack("<I", data[4:8]) == (len(data) - 8,) and len(data) % 2 == 0
    opened(data).rotate(180).save(page)
    edited = page.read_bytes()
    assert page.name in refusal(*book(2, 3))
    assert page.read_bytes() == edited


def test_a_side_too_long_for_the_format_is_refused_with_what_fits(folder):
    strip = ("maze", "--size", "200x2", "--paper", "2000x60mm", "--markers", "none")
    assert "16,383" in (message := refusal(*strip, "-o", "a.webp")) and "--dpi 208" in message
    assert run(*strip, "--dpi", 208, "-o", "a.webp")[0] == 0
    assert "65,500" in refusal(*strip, "--dpi", 900, "-o", "a.jpg")
    assert "--tile" in refusal("tilemap", "--size", "600x2", "--tile", 16, "-o", "b.webp")
    assert [each.name for each in Path().iterdir()] == ["a.webp"]

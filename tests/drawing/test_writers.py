import json
import re
import zlib
from xml.etree import ElementTree

import numpy as np
import pdf_reading
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from mazeart import InputError
from mazeart.core.units import Box
from mazeart.drawing.paths import CURVE, MOVE, Path, Pen, placed
from mazeart.drawing.scene import Bitmap, Frame, Group, Page, Shape, Symbol, Use
from mazeart.drawing.text.lettering import lettering
from mazeart.drawing.writers import bands, deflating, png, scanlines
from mazeart.drawing.writers.inks import Inks
from mazeart.drawing.writers.pdf import bind_pdf, write_pdf
from mazeart.drawing.writers.pdf_content import draw_page
from mazeart.drawing.writers.svg import write_svg
from mazeart.kernels.pathdata import pieces

from support import librsvg, open_png, output_of, poppler

DPI = 127
FRAME = Frame.whole(100, 80)
READERS = {
    "librsvg": lambda page: librsvg(write_svg(page), DPI),
    "poppler": lambda page: poppler(write_pdf([page]), DPI),
    "png": lambda page: open_png(png.write_png(page, DPI)).convert("RGB"),
}
each_reader = pytest.mark.parametrize("read", READERS.values(), ids=READERS)


def colour_at(picture, x, y):
    return picture.getpixel((int(x * 5), int(y * 5)))


def half_clear():
    picture = Image.new("RGBA", (20, 20))
    picture.paste((255, 0, 255, 255), (0, 0, 20, 10))
    return picture


@each_reader
def test_every_kind_of_item_lands_where_it_was_put(read):
    dot = Symbol([Shape(Path.ellipse(1, 0, 0.5), "#0000ff")])
    items = [
        Shape(Path.rectangle(Box(10, 10, 30, 20), 2), "#ff0000"),
        Use(dot, placed(50, 10, 10, np.pi / 2)),
        Group([Shape(Path.rectangle(Box(0, 0, 40, 40)), "#00ff00")], placed(70, 10), Path.rectangle(Box(0, 0, 10, 10))),
        Bitmap(half_clear(), Box(10, 40, 30, 60)),
    ]
    picture = read(Page(FRAME, items, "#ffff00"))
    assert picture.size == pytest.approx((500, 400), abs=1)
    expected = {
        (20, 15): (255, 0, 0),
        (50, 20): (0, 0, 255),
        (75, 15): (0, 255, 0),
        (85, 15): (255, 255, 0),
        (20, 44): (255, 0, 255),
        (20, 56): (255, 255, 0),
    }
    assert {at: colour_at(picture, *at) for at in expected} == expected


@each_reader
def test_a_very_long_stroke_keeps_all_its_ink(read):
    x = np.linspace(5, 95, 3000)
    rows = [np.c_[x[:: 1 - row % 2 * 2], np.full(3000, 5.0 + 2 * row)] for row in range(35)]
    picture = np.asarray(read(Page(FRAME, [Shape(Path.polyline(np.concatenate(rows)), None, "#000000", 1)])))
    assert (picture[25:375:10, 30:470] < 60).all()


def test_svg_paths_stay_short_and_sizes_are_millimetres():
    ends = np.random.default_rng(1).uniform(0, 80, (40_000, 2, 2))
    root = ElementTree.fromstring(write_svg(Page(FRAME, [Shape(Path.segments(ends), None, "#000000", 1)])))
    assert (root.get("width"), root.get("height"), root.get("viewBox")) == ("100mm", "80mm", "0 0 100 80")
    assert max(len(element.get("d", "")) for element in root.iter()) < 64_000


@given(st.lists(st.sampled_from("mlllccz"), max_size=80), st.integers(5, 12))
def test_pieces_cover_a_path_and_never_cut_a_curve(steps, longest):
    pen, closed = Pen().move(0, 0), False
    for step in steps:
        if step == "m" or closed:
            pen.move(0, 0)
        {"l": lambda: pen.line(1, 1), "c": lambda: pen.curve(1, 2, 3, 4, 5, 6), "z": pen.close}.get(step, list)()
        closed = step == "z"
    verbs = pen.path().verbs
    reached = 0
    for start, end in pieces(verbs.tobytes(), longest):
        assert start == (reached if verbs[reached] == MOVE else reached - 1)
        assert (verbs[start + 1 : end] == CURVE).sum() % 3 == 0
        reached = end
    assert reached == len(verbs)


def test_text_stays_text_in_svg_and_pdf():
    title = '</title><script>"&(日本語\\'
    page = Page(FRAME, [lettering(title, 50, 40, 5, "#000000")])
    root = ElementTree.fromstring(write_svg(page, title))
    assert root.find("{*}title").text == title
    assert [group.get("aria-label") for group in root.iterfind("{*}g")] == [title]
    assert title in output_of("pdfinfo", "-enc", "UTF-8", "-", data=bind_pdf([draw_page(page, Inks())], title)).decode()


def test_a_pdf_is_sound_names_no_font_and_stores_shared_art_once(tmp_path):
    page = Page(FRAME, [lettering("aaaa", 50, 40, 5, "#000000")])
    (tmp_path / "a.pdf").write_bytes(write_pdf([page] * 3))
    assert b"No syntax or stream encoding errors" in output_of("qpdf", "--check", tmp_path / "a.pdf")
    assert len(output_of("pdffonts", tmp_path / "a.pdf").splitlines()) == 2
    objects = output_of("qpdf", "--json", tmp_path / "a.pdf")
    assert len(json.loads(objects)["pages"]) == 3
    assert len(re.findall(b'"/Form"', objects)) == 1


def test_a_picture_is_cut_out_where_transparency_is_refused():
    page = Page(FRAME, [Bitmap(half_clear(), Box(10, 40, 30, 60))], "#ffff00")
    data = bind_pdf([draw_page(page, Inks(opaque=True))], "")
    assert b"SMask" not in data
    picture = poppler(data, DPI)
    assert (colour_at(picture, 20, 44), colour_at(picture, 20, 56)) == ((255, 0, 255), (255, 255, 0))


def test_bands_join_without_a_seam(monkeypatch):
    ends = np.random.default_rng(1).uniform(0, 20, (40, 2, 2))
    turn = np.linspace(0, 20, 2000)
    long_line = Shape(Path.polyline(50 + turn[:, None] * np.c_[np.cos(turn), np.sin(turn)]), None, "#008000", 1)
    strokes = Group([Shape(Path.segments(ends), None, "#0000ff", 0.5, "square")], (3, 0, 0, 3, 10, 5))
    page = Page(FRAME, [Shape(Path.ellipse(50, 40, 35), "#ff8800", "#000000", 2), strokes, long_line])
    whole = np.asarray(png.rasterise(page, DPI), int)
    monkeypatch.setattr(png, "_BAND_PIXELS", 500 * 37)
    monkeypatch.setattr(bands, "_LONG_STROKE", 10)
    assert np.abs(np.asarray(open_png(png.write_png(page, DPI))) - whole).max() <= 8


def test_bands_drawn_from_one_pdf_join_too(monkeypatch):
    page = Page(FRAME, [Shape(Path.ellipse(50, 40, 35), "#888888", "#000000", 2)])
    whole = np.asarray(png.rasterise(page, DPI + 1), int)
    monkeypatch.setattr(png, "_BAND_PIXELS", 500 * 37)
    assert np.abs(np.asarray(open_png(png.write_png(page, DPI + 1))) - whole).max() <= 8


@pytest.mark.parametrize("shape", [(1,), (333,), (3001, 3)])
def test_scanlines_inflate_to_their_rows_however_many_threads_there_are(monkeypatch, shape):
    random = np.random.default_rng(1)
    rows = random.integers(0, 256, (40, *shape), np.uint8).repeat(random.choice([1, 1, 2, 70], 40), axis=0)
    monkeypatch.setattr(scanlines, "_STRIP_BYTES", 100_000)
    stream = scanlines.compressed(np.array_split(rows, 3))
    lines = np.frombuffer(zlib.decompress(stream), np.uint8).reshape(len(rows), -1)
    assert (lines[:, 0] == 2).all()
    assert lines[:, 1:].cumsum(axis=0, dtype=np.uint8).tobytes() == rows.tobytes()
    monkeypatch.setattr(scanlines, "THREADS", 1)
    assert scanlines.compressed(np.array_split(rows, 3)) == stream


@pytest.mark.parametrize("length", [0, 1, 250_000, 777_777])
def test_a_stream_deflated_in_pieces_inflates_as_one(length):
    data = np.random.default_rng(1).integers(250, 256, length, np.uint8).tobytes()
    assert zlib.decompress(deflating.deflated_in_threads(data, 2)) == data


def test_png_resolution():
    assert open_png(png.write_png(Page(FRAME, []))).info["dpi"] == pytest.approx((300, 300), abs=0.01)
    assert png.resolution(Frame.whole(2540, 2540), None) == 100
    with pytest.raises(InputError, match="dpi=223 or less"):
        png.resolution(Frame.whole(2540, 2540), 300)


def test_each_pdf_has_its_own_repeatable_identifier():
    def identifier(colour, title=""):
        return pdf_reading.identifier(bind_pdf([draw_page(Page(FRAME, [], colour), Inks())], title))

    assert identifier("#ff0000") == identifier("#ff0000")
    assert len({identifier("#ff0000"), identifier("#00ff00"), identifier("#ff0000", "A title")}) == 3
    assert b"/PrintScaling /None" in pdf_reading.expanded(write_pdf([Page(FRAME, [])]))

import json
import random
import re
from contextlib import nullcontext
from pathlib import Path
from unittest.mock import Mock

import numpy as np
import pdf_reading
import pytest
from PIL import Image
from pypdf.errors import LimitReachedError
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

import mazeart
from mazeart import InputError
from mazeart.books.own_pages import cleaning
from mazeart.core import limits
from mazeart.core.units import Box, parse_paper
from mazeart.drawing.printing.press import Press
from mazeart.drawing.printing.rules import mended
from mazeart.drawing.scene import Bitmap, Group, Page, Shape, scale_of, walk

from support import output_of

INCH, DPI = 25.4, 50
SIX_BY_NINE = {"paper": "6x9in", "printer": "kdp", "seed": 1, "size": "8x10"}


def own_pdf(name, texts, font="Vera", x=100, size=(432, 648), alpha=1):
    pdfmetrics.registerFont(TTFont("Vera", "Vera.ttf"))
    canvas = Canvas(name, size, initialFontName=font)
    for text in texts:
        canvas.setFillColorRGB(0, 0, 0, alpha if alpha < 1 else None)
        canvas.drawString(x, 400, text)
        canvas.linkURL("https://example.com", (0, 0, 9, 9))
        canvas.showPage()
    canvas.save()
    return name


@pytest.mark.parametrize(
    ("count", "per_page", "theme", "gutter"),
    [(24, 1, "forest", 0.375), (151, 1, "paper", 0.5), (216, 9, "paper", 0.375)],
)
def test_ink_stays_inside_mirrored_margins_on_every_page(count, per_page, theme, gutter):
    book = mazeart.book(
        count=count, per_page=per_page, answers="none", title="Jogging Ünder", theme=theme, **SIX_BY_NINE
    )
    pdf = book.render("pdf")
    assert all(page["Media"] == pytest.approx([0, 0, 6 * INCH, 9 * INCH], abs=0.01) for page in pdf_reading.boxes(pdf))
    for number, page in enumerate(pdf_reading.pages(pdf, DPI, "L"), 1):
        least = np.array([gutter, 0.25, 0.25, 0.25] if number % 2 else [0.25, 0.25, gutter, 0.25]) * INCH
        assert (pdf_reading.margins(page, DPI) >= least - INCH / DPI).all(), number


@pytest.mark.parametrize(
    ("pages", "inches"), [(24, 0.375), (150, 0.375), (151, 0.5), (301, 0.625), (501, 0.75), (828, 0.875)]
)
def test_the_gutter_follows_the_page_count(pages, inches):
    odd, even = (Press("kdp").frame(parse_paper("6x9in"), number, pages) for number in (1, 2))
    assert [odd.safe.left, even.width - even.safe.right] == pytest.approx([inches * INCH] * 2)


def test_bleed_is_on_three_sides():
    pdf = mazeart.book(count=20, **SIX_BY_NINE | {"paper": "8.5x11in"}, bleed="0.125in").render("pdf")
    odd, even = (
        {name: np.round(np.array(box) / INCH, 3).tolist() for name, box in page.items()}
        for page in pdf_reading.boxes(pdf)[:2]
    )
    assert odd["Media"] == even["Media"] == [0, 0, 8.625, 11.25]
    assert (odd["Trim"], even["Trim"]) == ([0, 0.125, 8.5, 11.125], [0.125, 0.125, 8.625, 11.125])


def test_an_interior_holds_nothing_that_kdp_refuses():
    book = mazeart.book(
        count=20, difficulty="1-2", title="T", markers="icons,labels", **SIX_BY_NINE | {"size": "30x40"}
    )
    pdf = book.render("pdf")
    assert pdf_reading.fonts(pdf) == {}
    assert not re.search(
        rb"/(SMask|ExtGState|Group|Outlines|Annots|Metadata|Title|Producer|ViewerPreferences)",
        pdf_reading.expanded(pdf),
    )
    for page in book.finished_pages():
        for item, transform in walk(page.items):
            if isinstance(item, Shape) and item.stroke:
                assert item.width * scale_of(transform) >= 0.75 * INCH / 72
            if isinstance(item, Group) and item.text:
                assert scale_of(transform) >= 7 * INCH / 72 - 1e-6


def test_own_pages_are_counted_and_kept_as_text(folder):
    own = {"front": own_pdf("front.pdf", ["My title", "Copyright"]), "back": own_pdf("back.pdf", ["The end"])}
    book = mazeart.book(count=17, **own, **SIX_BY_NINE)
    pdf, puzzles = book.render("pdf"), json.loads(book.render("json"))["puzzles"]
    texts = [page.strip() for page in output_of("pdftotext", "-", "-", data=pdf).decode().split("\f")[:-1]]
    assert texts == ["My title", "Copyright", *[""] * 22, "The end"]
    assert (puzzles[0]["page"], puzzles[0]["answer_page"]) == (3, 20)
    assert all(pdf_reading.fonts(pdf).values())
    assert b"example.com" not in pdf_reading.expanded(pdf)
    assert ("rg", (0, 0, 0)) not in pdf_reading.colours(pdf)
    book.save("book.json")
    Path("front.pdf").unlink()
    assert mazeart.load("book.json").render("pdf") == pdf


def test_transparency_in_an_own_page_is_flattened(folder):
    pdf = mazeart.book(count=20, front=own_pdf("front.pdf", ["Faint"], alpha=0.5), **SIX_BY_NINE).render("pdf")
    assert not re.search(rb"/(SMask|ca )", pdf_reading.expanded(pdf))
    assert pdf_reading.pages(pdf, 40, "L")[0].min() < 230


@pytest.mark.parametrize(
    ("texts", "own", "message"),
    [
        (["Title"], {"font": "Helvetica"}, "Helvetica without embedding"),
        (["Title"], {"x": 20}, "ink in KDP's margins"),
        (["Title"], {"size": (595, 842)}, "at the book's size"),
        (["Title", "", "", ""], {}, "Page 4 .* third blank"),
    ],
)
def test_own_pages_that_break_a_rule(folder, texts, own, message):
    with pytest.raises(InputError, match=message):
        mazeart.book(count=20, front=own_pdf("front.pdf", texts, **own), **SIX_BY_NINE).render("pdf")


@pytest.mark.parametrize(
    ("x", "size", "message"), [(100, 7, None), (100, 6, "type of 6.0 pt"), (15, 12, "words in KDP's margins")]
)
def test_own_words_are_legible_and_clear_of_the_trim(folder, x, size, message):
    pdfmetrics.registerFont(TTFont("Vera", "Vera.ttf"))
    canvas = Canvas("front.pdf", (441, 666), initialFontName="Vera", initialFontSize=2 * size)
    canvas.rect(0, 0, 441, 50, fill=1)
    canvas.scale(0.5, 0.5)
    canvas.drawString(2 * x, 1200, "All rights reserved")
    canvas.save()
    with pytest.raises(InputError, match=message) if message else nullcontext():
        assert mazeart.book(count=20, front="front.pdf", bleed="0.125in", **SIX_BY_NINE).render("pdf")


def test_a_picture_needs_300_dpi_as_it_is_finally_placed(folder):
    def with_picture(scale):
        canvas = Canvas("front.pdf", (432, 648))
        canvas.beginForm("art")
        canvas.drawImage(ImageReader(Image.new("RGB", (300, 300), "red")), 0, 0, 72, 72)
        canvas.endForm()
        canvas.transform(0, scale, -scale, 0, 300, 300)
        canvas.doForm("art")
        canvas.save()
        return mazeart.book(count=20, front="front.pdf", **SIX_BY_NINE).render("pdf")

    assert b"/Image" in pdf_reading.expanded(with_picture(1))
    with pytest.raises(InputError, match="picture at 150 dpi"):
        with_picture(2)


def test_black_in_a_named_colour_space_becomes_one_ink_and_other_colours_stay(folder):
    canvas = Canvas("front.pdf", (432, 648))
    canvas.addLiteral("/DeviceRGB cs q 0.5 g Q 0 0 0 sc 72 72 72 72 re f 1 0 0 sc 216 72 72 72 re f")
    canvas.save()
    pdf = mazeart.book(count=20, front="front.pdf", **SIX_BY_NINE).render("pdf")
    assert not re.search(rb"0 0 0 sc", pdf_reading.expanded(pdf))
    assert pdf_reading.pages(pdf, 10)[0][75, [15, 35]].tolist() == [[0, 0, 0], [255, 0, 0]]


def test_at_home_an_own_page_of_another_size_is_fitted(folder):
    front = own_pdf("front.pdf", ["Big"], "Helvetica", 700, (842, 1191))
    book = mazeart.book(seed=1, count=1, size=4, front=front)
    left = pdf_reading.margins(pdf_reading.pages(book.render("pdf"), DPI, "L")[0], DPI)[0]
    assert left == pytest.approx(700 / 842 * 210, abs=1.5)
    assert b"data:image/png" in book.files("a.svg")["a-001.svg"]


def test_a_coarse_icon_reaches_kdp_at_300_dpi():
    press, icon = Press("kdp"), Bitmap(Image.new("RGBA", (40, 40), "red"), Box(20, 20, 20 + INCH, 20 + INCH))
    (placed,) = mended(Page(press.frame(parse_paper("6x9in")), [icon]), press).items
    assert 300 <= placed.image.width <= 400


@pytest.mark.parametrize(("alpha", "text"), [(1, "Mine"), (0.5, "")])
def test_in_outline_an_own_page_stays_text_unless_it_has_greys(folder, alpha, text):
    front = own_pdf("front.pdf", ["Mine"], x=20, size=(144, 432), alpha=alpha)
    pdf = mazeart.book(count=1, size=4, ink="outline", front=front).render("pdf")
    assert output_of("pdftotext", "-", "-", data=pdf).decode().strip() == text


def test_own_pages_keep_sharing_their_font(folder):
    def size(pages):
        front = own_pdf("front.pdf", ["The same words"] * pages)
        return len(mazeart.book(count=1, size=4, paper="6x9in", seed=1, front=front).render("pdf"))

    assert size(21) - size(1) < 20 * 800


def test_own_pages_with_too_much_drawing_are_refused(folder, monkeypatch):
    monkeypatch.setattr(limits.DRAWING_BYTES, "most", 500)
    with pytest.raises(InputError, match=r"front\.pdf needs .* bytes unpacked and the limit is 500"):
        mazeart.book(count=1, size=4, front=own_pdf("front.pdf", ["Words"] * 20)).render("pdf")


def test_a_page_past_the_pdf_readers_own_limit_is_not_called_damaged(folder, monkeypatch):
    monkeypatch.setattr(cleaning, "ContentStream", Mock(side_effect=LimitReachedError))
    with pytest.raises(InputError, match="too many lines or letters"):
        mazeart.book(count=1, size=4, front=own_pdf("front.pdf", ["Dense"])).render("pdf")


def test_a_damaged_pdf_is_used_or_refused(folder):
    whole, rng = Path(own_pdf("front.pdf", ["One", "Two"], font="Helvetica")).read_bytes(), random.Random(1)
    book, refused = mazeart.book(count=1, size=4, answers="none", seed=1), 0
    for _ in range(40):
        at = rng.randrange(len(whole))
        Path("front.pdf").write_bytes(whole[:at] + rng.randbytes(rng.randrange(9)) + whole[at + rng.randrange(60) :])
        try:
            assert book.replace(front="front.pdf").render("pdf").startswith(b"%PDF")
        except InputError:
            refused += 1
    assert 0 < refused < 40

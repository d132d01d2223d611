import json

import numpy as np
import pdf_reading
import pytest
from PIL import Image
from scipy import ndimage, signal

import mazeart
from mazeart.core.units import PAPERS
from mazeart.drawing.printing.press import Press
from mazeart.drawing.printing.split import plan_split, two_sheets
from mazeart.drawing.writers.pdf import write_pdf

DOTS = 4
DPI = 25.4 * DOTS


def offset_of(part, whole):
    """Where the middle of a sheet lies in the whole picture, found from the pixels alone."""
    patch = part[200:-200, 200:-200].astype(np.float32)
    fit = signal.fftconvolve(whole - np.float32(whole.mean()), (patch - patch.mean())[::-1, ::-1], "valid")
    return np.array(np.unravel_index(fit.argmax(), fit.shape)) - 200


@pytest.mark.parametrize(
    ("kind", "options", "count"), [("board", {}, 2), ("maze", {"size": "50x60", "paper": "a2", "theme": "plain"}, 8)]
)
def test_sheets_join_into_the_unsplit_picture(kind, options, count):
    product = getattr(mazeart, kind)(seed=4, split="a4", **options)
    page = next(iter(product.pages()))
    (whole,) = pdf_reading.pages(write_pdf([page]), DPI, "L")
    *sheets, _ = pdf_reading.pages(product.render("pdf"), DPI, "L")
    assert len(sheets) == count

    joined = Image.new("L", whole.shape[::-1], 0)
    for sheet in sheets:
        assert sorted(sheet.shape) == pytest.approx([210 * DOTS, 297 * DOTS], abs=1)
        assert (pdf_reading.margins(sheet, DPI) >= 6.35 - 0.3).all()
    split = plan_split(page.frame, PAPERS["a4"])
    corners = [(x, y) for y in (0, *split.down) for x in (0, *split.across)]
    for sheet, (x, y) in zip(sheets, corners, strict=True):
        # Cut off the left and top strips, and lay the sheet over those before it.
        top, left = offset_of(sheet, whole)
        cut = max(0, round(x * DOTS) - left), max(0, round(y * DOTS) - top)
        joined.paste(Image.fromarray(sheet[cut[1] :, cut[0] :]), (left + cut[0], top + cut[1]))
    inside = np.s_[7 * DOTS : -7 * DOTS, 7 * DOTS : -7 * DOTS]
    found = np.asarray(joined, int)[inside]
    # A sheet may lie up to a dot off the grid of the whole picture's dots.
    low, high = (spread(whole.astype(int), 3)[inside] for spread in (ndimage.minimum_filter, ndimage.maximum_filter))
    assert ((found < low - 90) | (found > high + 90)).mean() < 1e-4


@pytest.mark.parametrize("sheet", ["a4", "letter", "jis-b5", "a3"])
def test_the_default_page_fills_two_sheets(sheet):
    assert plan_split(Press().frame(two_sheets(PAPERS[sheet])), PAPERS[sheet]).count == 2


def test_each_sheet_is_a_file_beside_the_map():
    board = mazeart.board(seed=1, split="a4")
    assert list(board.files("board.svg")) == ["board.svg", "board-A1.svg", "board-A2.svg"]
    assert json.loads(board.render("json"))["page_mm"] == pytest.approx([397.3, 297])

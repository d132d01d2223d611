"""Boards on a number of sheets, and for makers."""

import io
from dataclasses import replace

import numpy as np
import pdf_reading
import pytest
from PIL import Image

import mazeart
from mazeart.drawing.writers.pdf import write_pdf

from support import refusal, run


@pytest.mark.parametrize(
    ("kind", "options", "count", "sheet"),
    [
        ("board", {"sheets": 4}, 4, (210, 297)),
        ("board", {"sheets": "3x2", "split": "letter", "layout": "grid"}, 6, (215.9, 279.4)),
        ("board", {"sheets": (1, 3), "squares": 20}, 3, (210, 297)),
        ("maze", {"sheets": 4, "portrait": True, "theme": "forest"}, 4, (210, 297)),
    ],
)
def test_each_sheet_is_full_to_its_margins(kind, options, count, sheet):
    *sheets, _ = pdf_reading.pages(getattr(mazeart, kind)(seed=1, **options).render("pdf"), 25.4, "L")
    assert len(sheets) == count
    for page in sheets:
        assert sorted(page.shape) == pytest.approx(sheet, abs=1.1)
        assert pdf_reading.margins(page, 25.4) == pytest.approx([6.35] * 4, abs=1.5)


def test_three_by_two_is_three_across():
    names = mazeart.maze(seed=1, size=10, sheets="３×２").files("m.svg")
    assert [name[2:4] for name in names][1:] == ["A1", "A2", "A3", "B1", "B2", "B3"]


def test_half_empty_sheets_are_told_with_what_would_fill_them(tmp_path):
    said = run("maze", "--size", 10, "--paper", "a2", "--split", "a4", "-o", tmp_path / "m.pdf").stderr
    assert "56% of its 8 sheets" in said and "--sheets 4 (559×385 mm) or --sheets 8" in said


def test_saved_json_moves_between_papers_sheets_and_makers():
    board = mazeart.load(mazeart.board(seed=1, squares=12, paper="a4").render("json"))
    on_sheets = board.replace(sheets=4)
    assert len(on_sheets.finished_pages()) == 5 and "paper" not in on_sheets.to_dict()["recipe"]
    assert on_sheets.replace(paper="a3").page_mm == (420, 297)
    assert on_sheets.replace(printer="gamecrafter").page_mm == (463.55, 463.55)


def test_a_maze_that_filled_its_sheets_stays_the_same_on_others():
    maze = mazeart.maze(seed=1, sheets=4)
    assert mazeart.maze(**maze.replace(sheets=2).to_dict()["recipe"]).stats == maze.stats


@pytest.mark.parametrize(
    ("size", "pixels"),
    [("square", (3075, 3075)), ("bi-fold", (2775, 5475)), (None, (5475, 5475))],
)
def test_the_game_crafter_gets_its_exact_pixels(size, pixels):
    board = mazeart.board(seed=1, squares=12, printer="gamecrafter", board_size=size, theme="classic")
    picture = Image.open(io.BytesIO(board.render("png")))
    assert (picture.size, picture.mode, picture.getpixel((0, 0))) == (pixels, "RGB", (0, 0, 0))


@pytest.mark.parametrize("layout", ["winding", "zigzag", "spiral", "grid", "walk", "cave"])
@pytest.mark.parametrize(("size", "seed"), [("quad-fold", 1), ("six-fold", 2)])
def test_no_lettering_lies_on_a_fold_or_outside_the_safe_zone(layout, size, seed):
    page = next(mazeart.board(seed=seed, layout=layout, printer="gamecrafter", board_size=size).pages())
    words = replace(page, items=[item for item in page.items if item.layer in ("lettering", "title", "rules")])
    (pixels,) = pdf_reading.pages(write_pdf([replace(words, background=None)]), 48, "L")
    for inked in ((pixels < 200).any(axis=0), (pixels < 200).any(axis=1)):
        (dots,) = np.nonzero(inked)
        folds = np.arange(6 + 9 * 48, len(inked) - 48, 9 * 48)
        assert dots.min() >= 12 and dots.max() < len(inked) - 12
        assert np.abs(dots[:, None] + 0.5 - folds).min() > 1


def test_tabletop_simulator_gets_one_picture_without_bleed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run("board", "--seed", 1, "--squares", 12, "--theme", "plain", "--printer", "tabletop").status == 0
    (file,) = tmp_path.iterdir()
    width, height = Image.open(file).size
    assert file.suffix == ".png" and 4000 < width <= 4096 and width / height == pytest.approx(420 / 297, abs=1e-3)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("--sheets 0", "not a number of sheets"),
        ("--sheets four", "not a number of sheets"),
        ("--sheets 2.5", "not a number of sheets"),
        ("--sheets 97", "limit is 5,000"),
        ("--sheets 4 --paper a4", "name their paper with --split"),
        ("--sheets 1x3 --landscape", "lies the other way"),
        ("--sheets 4 --printer shop", "for a home printer"),
        ("--split a4 --printer tabletop", "for a home printer"),
        ("--printer gamecrafter --paper a3", "--board-size"),
        ("--printer gamecrafter --dpi 100", "drop --dpi"),
        ("--printer tabletop --bleed 3mm", "drop --bleed"),
        ("--printer tabletop -o board.pdf", "takes pictures"),
        ("--sheets 1 --layout grid --size 30x30", "raise --sheets"),
        ("--printer gamecrafter --board-size square --layout grid --size 40x40", "raise --board-size"),
        ("--board-size square", "--printer gamecrafter"),
    ],
)
def test_refusals(tmp_path, monkeypatch, arguments, complaint):
    monkeypatch.chdir(tmp_path)
    assert complaint in refusal("board", *arguments.split(), "-o", "board.png")

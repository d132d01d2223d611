from dataclasses import replace

import numpy as np
import pdf_reading
import pytest
import shapely
from PIL import Image

import mazeart
from mazeart.drawing.writers.pdf import write_pdf

from support import poppler

DOTS = 3
WORDS = [
    {"square": 3, "text": "Helped a friend", "effect": "goto 22", "icon": "🤝"},
    {"square": 8, "text": "Sing a song", "icon": "🎤"},
    {"square": 12, "text": "Lost a shoe", "effect": "miss 1"},
    {"square": 17, "text": "Told a fib", "effect": "goto 4"},
    {"square": 20, "text": "Tailwind", "effect": "+2"},
    {"square": 28, "text": "Forgot your hat", "effect": "goto 14"},
]


def grid(**options):
    return mazeart.board(**{"layout": "grid", "seed": 1, **options})


def ink_of(page, *layers):
    """Where poppler finds anything of these layers, white paint included."""
    alone = replace(page, items=[item for item in page.items if item.layer in layers], background="#00ff00")
    (pixels,) = pdf_reading.pages(write_pdf([alone]), 25.4 * DOTS)
    return np.abs(pixels - np.array([0, 255, 0])).max(axis=2) > 60


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"seed": 2, "ink": "outline", "paper": "a4"},
        {"seed": 3, "theme": "space", "minutes": 40, "size": "10x10"},
        {"seed": 4, "size": "15x15", "paper": "a3"},
        {"seed": 5, "size": "8x8", "split": "a4", "ink": "grey"},
        {"seed": 6, "size": "5x6", "events": WORDS, "theme": "forest"},
        {"seed": 7, "size": "8x8", "events": WORDS, "fill": True},
    ],
    ids=lambda options: str(options.get("seed")),
)
def test_no_snake_or_ladder_touches_lettering_and_each_ends_in_its_squares(options):
    board = grid(**options)
    page = next(board.pages())
    jumps, lettering = ink_of(page, "jumps"), ink_of(page, "lettering", "icons")
    assert not (jumps & lettering)[1:-1, 1:-1].any()
    for square in board.squares:
        (left, top), (right, bottom) = (np.rint(DOTS * square.outline[corner]).astype(int) for corner in (0, 2))
        assert lettering[top:bottom, left:right].any()
    assert len(board.plan.jumps) == sum(bool(each.effect and each.effect.kind == "goto") for each in board.squares) > 0
    for jump in board.plan.jumps:
        for end, square in zip(jump.points[[0, -1]], (jump.source, jump.target), strict=True):
            inner = shapely.Polygon(board.squares[square].outline).buffer(-0.12 * board.plan.layout.road_width)
            (left, top), (right, bottom) = np.rint(DOTS * np.add.outer([-jump.width / 2, jump.width / 2], end)).astype(
                int
            )
            assert inner.contains(shapely.Point(end)) and jumps[top:bottom, left:right].mean() > 0.15


@pytest.mark.parametrize(
    ("options", "columns"),
    [({}, 10), ({"size": "5x6"}, 5), ({"size": "12x5"}, 12), ({"landscape": True}, 10), ({"squares": 47}, 8)],
)
def test_equal_squares_run_back_and_forth_from_the_bottom_left(options, columns):
    board = grid(events="none", **options)
    start, first, *rest = board.squares
    side = np.ptp(first.outline[:, 0])
    assert np.hypot(*np.subtract(start.centre, first.centre)) == pytest.approx(side, abs=0.03)
    for index, square in enumerate([first, *rest]):
        row, along = divmod(index, columns)
        place = (columns - 1 - along if row % 2 else along), -row
        assert np.subtract(square.centre, first.centre) == pytest.approx(side * np.array(place), abs=0.2)
        assert np.ptp(square.outline, axis=0) == pytest.approx([side, side], abs=0.03)


@pytest.mark.parametrize("options", [{}, {"size": "5x6", "events": WORDS}, {"squares": 47, "sheets": 2}])
def test_saved_json_draws_the_same_board(options):
    board = grid(**options)
    assert mazeart.load(board.render("json")).render("svg") == board.render("svg")


def test_other_words_move_nothing_else():
    before = grid(size="5x6", events=WORDS).plan
    after = grid(size="5x6", events=[row | {"text": "Hum a tune"} if row["square"] == 8 else row for row in WORDS]).plan
    assert all(np.array_equal(old.points, new.points) for old, new in zip(before.jumps, after.jumps, strict=True))
    assert [at for at, content in enumerate(before.contents) if content != after.contents[at]] == [8]


def test_a_large_photo_fills_its_square(tmp_path):
    Image.new("RGB", (400, 300), "#0000ff").save(tmp_path / "blue.png")
    (tmp_path / "events.csv").write_text("square,text,icon,size\n8,,blue.png,large\n")
    board = grid(size="5x6", events=tmp_path / "events.csv", fill=True)
    (pixels,) = pdf_reading.pages(board.render("pdf"), 25.4)
    assert (np.abs(pixels - np.array([0, 0, 255])).max(axis=2) < 30).sum() > 0.6 * board.plan.layout.road_width**2


def test_it_has_a_report_and_a_kit():
    files = grid(size="6x6", report=True, kit=True).files("game.svg")
    assert list(files) == ["game.svg", "game.report.svg", "game.kit.svg"]


def test_a_pink_chequer_does_not_pass_for_a_snakes_square():
    board = mazeart.board(
        layout="grid", size="4x4", story="wedding", seed=1, events=[{"square": 15, "effect": "goto 6"}]
    )
    pixels = np.asarray(poppler(board.render("pdf"), 25.4).convert("RGB"), int)
    x, y = np.transpose([board.squares[number].outline.max(axis=0) - (5, 25) for number in (15, 1, 2)]).astype(int)
    head, *plain = pixels[y, x]
    assert np.abs(plain - head).max(axis=1).min() > 28

"""The road, the title, flat floors, and what a theme may bring."""

import json

import numpy as np
import pytest
import shapely
from PIL import Image

import mazeart
from mazeart.art.lettering.titles import draw_title
from mazeart.boards.draw.fills import square_fills
from mazeart.boards.draw.road import RoadPainter
from mazeart.boards.draw.theming import title_style
from mazeart.core.units import Box
from mazeart.drawing.colours import luminance, rgb
from mazeart.drawing.scene import Frame, Group, Page, scale_of, walk
from mazeart.drawing.text.lettering import LEAST_TYPE
from mazeart.drawing.writers.svg import write_svg
from mazeart.themes.board import BANNERS
from mazeart.themes.theme import load_theme, theme_names

from support import librsvg, open_png, poppler, refusal, run, run_process

TITLES = [
    "I",
    "Jumpy quiz (Ångström)",
    "森《もり》の 大冒険《だいぼうけん》",
    "رحلة سعيدة",
    "A very long walk through the woods and home again, " * 3,
    "ながいながい たびの すごろく" * 25,
]


@pytest.mark.parametrize("banner", BANNERS)
@pytest.mark.parametrize("box", [Box(10, 10, 280, 36), Box(10, 10, 130, 45)])
def test_any_title_stays_legible_and_inside_its_box(banner, box):
    look = load_theme("meadow", [f"board.banner={banner}"]).board
    for title in TITLES:
        items = draw_title(title, box, title_style(look))
        sizes = [scale_of(transform) for item, transform in walk(items) if isinstance(item, Group) and item.text]
        assert min(sizes) >= LEAST_TYPE - 1e-9
        picture = np.asarray(librsvg(write_svg(Page(Frame.whole(290, 55), items, "#808000")), 101.6))
        rows, columns = np.nonzero((picture != (128, 128, 0)).any(axis=2))
        ink = shapely.box(columns.min() / 4, rows.min() / 4, columns.max() / 4, rows.max() / 4)
        assert shapely.box(*box.inset(-0.3)).contains(ink), title


@pytest.mark.parametrize("layout", ["walk", "cave"])
def test_classic_is_the_floor_in_exact_colours_with_no_seams(layout):
    board = mazeart.board(layout=layout, size="30x20", theme="classic", seed=3, dpi=61)
    saved, floor = json.loads(board.render("json")), board.plan.floor
    expected = np.zeros((22, 32, 3), np.uint8)
    for number, square in enumerate(saved["squares"]):
        colour = {saved["start"]: "#ffff00", saved["goal"]: "#ff0000"}.get(number, "#ffffff")
        expected[square["tile"][1] + 1, square["tile"][0] + 1] = rgb(colour)
    own = open_png(board.render("png")).convert("RGB")
    assert {colour for _, colour in own.getcolors()} == {(0, 0, 0), (255, 255, 255), (255, 255, 0), (255, 0, 0)}
    for picture in (own, librsvg(board.render("svg"), 61), poppler(board.render("pdf"), 61)):
        side = floor.width / 30

        def tiles(count, start, length, nudge, side=side):
            return np.clip(((np.arange(count) + 0.5 + nudge) * length / count - start) // side + 1, 0, None).astype(int)

        frame = board.plan.frame
        # Every pixel that is not at a change of colour, those on the borders of tiles included.
        around = np.array(
            [
                expected[np.minimum(tiles(picture.height, floor.top, frame.height, down), 21)][
                    :, np.minimum(tiles(picture.width, floor.left, frame.width, across), 31)
                ]
                for down in (-2, 2)
                for across in (-2, 2)
            ]
        )
        settled = (around == around[0]).all(axis=(0, 3))
        settled[-2:] = settled[:, -2:] = False
        assert settled.mean() > 0.8
        assert (np.asarray(picture)[settled] == around[0][settled]).all()


def test_plain_is_black_on_white_with_no_scenery():
    board = mazeart.board(seed=1, theme="plain", forks=1)
    picture = np.asarray(poppler(board.render("pdf"), 40))
    assert (picture == picture[..., :1]).all()
    assert (picture == 255).mean() > 0.8
    assert not {"ground", "scenery"} & {group.layer for group in next(iter(board.pages())).items}


def test_paper_is_easy_on_ink():
    assert np.asarray(poppler(mazeart.board(seed=1, theme="paper").render("pdf"), 60)).mean() > 0.87 * 255


@pytest.mark.parametrize("theme", theme_names())
def test_words_stand_out_from_their_squares(theme):
    board = mazeart.board(seed=2, theme=theme, forks=1)
    fills = square_fills(board.track, board.recipe.look.board)
    lines = iter(next(group for group in next(iter(board.pages())).items if group.layer == "lettering").items)
    for number, (content, fill) in enumerate(zip(board.plan.contents, fills, strict=True)):
        for words in content.words:
            line = next(lines)
            assert line.text == words.text
            ink, halo = (line.items[index].symbol.items[0].fill for index in (-1, 0))
            dark, light = sorted((luminance(ink), luminance(fill if halo == ink else halo)))
            assert (light + 0.05) / (dark + 0.05) >= 4.5, (number, words.role)


@pytest.mark.parametrize("seed", range(4))
def test_a_cave_has_a_wall_wherever_two_squares_touch_without_a_way_between(seed):
    board = mazeart.board(layout="cave", size="20x20", squares=60, seed=seed, forks=seed % 2, events="none")
    track, look, places = board.track, board.recipe.look.board, board.plan.layout.places
    walls = shapely.multilinestrings(RoadPainter(track, board.plan, look, square_fills(track, look)).walls)
    for a, first in enumerate(places):
        for b, second in enumerate(places[:a]):
            if np.abs(np.subtract(first.tile, second.tile)).sum() == 1:
                walled = walls.distance(shapely.Point(np.add(first.centre, second.centre) / 2)) < 0.1
                assert walled != (b in track.squares[a].next or a in track.squares[b].next)


def test_a_theme_brings_its_own_background_and_scenery_and_json_keeps_them(tmp_path):
    Image.new("RGB", (90, 200), "#123456").save(tmp_path / "back.png")
    Image.new("RGB", (40, 60), "#fe01fe").save(tmp_path / "totem.png")
    theme = tmp_path / "mine.toml"
    theme.write_text('[board]\npicture = "back.png"\nlandmarks = ["totem.png", "🗿"]\ngoal_icon = "totem.png"', "utf-8")
    pdf, saved, again = (tmp_path / name for name in ("a.pdf", "a.json", "b.pdf"))
    assert run("board", "--seed", 1, "--theme", theme, "-o", pdf, "-o", saved).status == 0
    picture = np.asarray(poppler(pdf.read_bytes(), 40))
    assert tuple(picture[2, 2]) == tuple(picture[-3, -3]) == rgb("#123456")
    assert (picture == rgb("#fe01fe")).all(axis=2).sum() > 500
    for name in ("back.png", "totem.png", "mine.toml"):
        (tmp_path / name).unlink()
    assert run("render", saved, "-o", again).status == 0
    assert again.read_bytes() == pdf.read_bytes()


@pytest.mark.parametrize(
    ("change", "cure"),
    [
        ("board.groves=oak,pines", "such as pine"),
        ("board.details=gone.png", "Cannot read"),
        ("board.creatures=ねこ", "one emoji"),
        ("board.road=lava", "ribbon, stones or tiles"),
        ("board.squares=[]", "1 or more"),
    ],
)
def test_a_bad_key_is_refused_with_the_cure(change, cure, tmp_path):
    assert cure in refusal("board", "--set", change, "-o", tmp_path / "board.pdf")


def test_what_was_drawn_before_does_not_change_the_bytes():
    mazeart.board(seed=5, theme="ocean").render("svg")
    fresh = run_process("board", "--seed", 4, "--theme", "ocean", "-o", "-", "--format", "svg")
    assert fresh.stdout == mazeart.board(seed=4, theme="ocean").render("svg")


@pytest.mark.parametrize("theme", ["meadow", "ice", "ocean"])
def test_a_board_in_outline_keeps_its_horizon(theme):
    board = mazeart.board(seed=1, theme=theme, ink="outline")
    sky = np.asarray(poppler(board.render("pdf"), 50.8).convert("L"))[: int(2 * board.plan.title.bottom)]
    # Nothing else reaches into the margin.
    assert (sky[:, :10] < 200).any(axis=0).mean() > 0.7

"""Scenery keeps clear of everything else, and only the background enters the margin."""

import inspect
from dataclasses import replace
from importlib import import_module

import numpy as np
import pytest
import shapely
from boards.plans import check_plan

import mazeart
from mazeart.art.pieces import piece_symbol
from mazeart.art.scenery.land import CELLS, footprint, hull, middle
from mazeart.boards.draw.theming import paints_of
from mazeart.drawing.paths import apply, placed
from mazeart.drawing.scene import Frame, Page, Use, bounds
from mazeart.drawing.writers.pdf import write_pdf
from mazeart.drawing.writers.svg import write_svg
from mazeart.kernels.rng import Rng
from mazeart.themes.board import HORIZONS, TEXTURES
from mazeart.themes.drawings import FAMILIES, FAMILY_OF, figure_files
from mazeart.themes.theme import load_theme, theme_names

from support import librsvg, poppler

SCENIC = [name for name in theme_names() if name not in ("plain", "classic")]
SOME_OF_EACH = [*FAMILY_OF, *list(figure_files())[::8]]


def layers(page):
    return {group.layer: group.items for group in page.items}


def first_page(board):
    return next(iter(board.pages()))


def outline(use):
    return shapely.Polygon(apply(use.transform, hull(use.symbol)))


def varied_board(seed):
    rng = Rng(seed, "test")
    layout = rng.choice(["winding", "winding", "zigzag", "spiral", "walk", "cave"])
    options = {
        "squares": rng.choice([8, 12, 15, 20, 24, 28, 36, 50]) if seed % 25 else 110,
        "lang": rng.choice(["en", "ja"]),
    }
    if options["squares"] > 30:
        options["forks"] = rng.below(2)
    if layout in ("walk", "cave"):
        options["size"] = "20x20" if seed % 25 else "30x30"
    elif options["squares"] < 30:
        options |= rng.choice(
            [{"paper": "a4"}, {"paper": "letter"}, {"split": "a4"}, {"paper": "a2", "portrait": True}]
        )
    options["printer"] = "home" if "split" in options else rng.choice(["home", "shop"])
    return mazeart.board(seed=seed, layout=layout, theme=SCENIC[seed % len(SCENIC)], **options)


@pytest.mark.parametrize("seed", range(200))
def test_nothing_overlaps_and_art_stays_inside_the_margin(seed):
    board = varied_board(seed)
    plan, drawn = board.plan, layers(first_page(board))
    check_plan(board.track, plan)
    pieces = shapely.STRtree([outline(use) for use in drawn["scenery"]])
    others = [shapely.Polygon(place.outline) for place in plan.layout.places]
    others += [shapely.LineString(jump.points).buffer(jump.width / 2) for jump in plan.jumps]
    others += [shapely.box(*bounds(drawn[name])) for name in ("title", "rules")]
    assert not pieces.query(others, "intersects").size
    first, second = pieces.query(pieces.geometries, "intersects")
    assert (first == second).all()
    safe = shapely.box(*plan.frame.safe.inset(-0.01))
    assert shapely.contains(safe, pieces.geometries).all()
    for name in drawn.keys() - {"ground", "scenery"}:
        assert safe.contains(shapely.box(*bounds(drawn[name]))), name


@pytest.mark.parametrize("seed", range(100, 100 + len(SCENIC)))
def test_poppler_finds_only_background_in_the_margin(seed):
    page = first_page(varied_board(seed))
    bare = replace(page, items=[group for group in page.items if group.layer == "ground"])
    art = np.asarray(poppler(write_pdf([page]), 50.8)) != np.asarray(poppler(write_pdf([bare]), 50.8))
    rows, columns = np.nonzero(art.any(axis=2))
    safe = page.frame.safe.inset(-0.6)
    assert safe.left <= columns.min() / 2 < columns.max() / 2 <= safe.right
    assert safe.top <= rows.min() / 2 < rows.max() / 2 <= safe.bottom


@pytest.mark.parametrize("theme", ["meadow", "paper"])
def test_each_drawing_keeps_its_ink_inside_the_outline_that_places_it(theme):
    paints = paints_of(load_theme(theme).board)
    uses = [
        Use(piece_symbol(name, paints, index % 3), placed(20 + index % 12 * 40, 28 + index // 12 * 40, 20))
        for index, name in enumerate(SOME_OF_EACH)
    ]
    picture = np.asarray(librsvg(write_svg(Page(Frame.whole(480, 48 + len(uses) // 12 * 40), uses, "#808000")), 50.8))
    rows, columns = np.nonzero((picture != (128, 128, 0)).any(axis=2))
    inside = [shapely.contains_xy(outline(use).buffer(0.4), columns / 2 + 0.25, rows / 2 + 0.25) for use in uses]
    assert np.any(inside, axis=1).all()
    assert np.any(inside, axis=0).all()


@pytest.mark.parametrize("scale", [0.4, 1.0])
def test_a_footprint_holds_every_cell_that_its_drawing_touches(scale):
    paints = paints_of(load_theme("meadow").board)
    for name in SOME_OF_EACH:
        symbol = piece_symbol(name, paints)
        cells = footprint(symbol, scale)
        runs = [(row, (bits & -bits).bit_length() - 1, bits.bit_length()) for row, bits in cells.rows]
        covered = shapely.union_all([shapely.box(first, row, end, row + 1) for row, first, end in runs])
        drawing = shapely.Polygon((hull(symbol) - middle(symbol)) * scale * CELLS + (0.5 - cells.left, 0.5))
        assert covered.contains(drawing), name
        assert drawing.buffer(1.7).contains(covered), name


@pytest.mark.parametrize("family", FAMILIES)
def test_themes_can_name_every_drawing(family):
    module = import_module(f"mazeart.art.motifs.{family}")
    drawn = {
        name for name, motif in inspect.getmembers(module, inspect.isfunction) if motif.__module__ == module.__name__
    }
    assert {name.replace("_", "-") for name in drawn if name[0] != "_"} == set(FAMILIES[family].split())


@pytest.mark.parametrize(("key", "choices"), [("horizon", HORIZONS), ("texture", TEXTURES)])
def test_each_choice_draws_something_of_its_own(key, choices):
    files = {mazeart.board(seed=1, squares=8, set=[f"board.{key}={choice}"]).render("pdf") for choice in choices}
    assert len(files) == len(choices)


def test_a_huge_floor_keeps_its_scenery_within_bounds():
    page = first_page(mazeart.board(seed=1, layout="walk", size="100x100", events="none"))
    assert 300 < len(layers(page)["scenery"]) < 6000

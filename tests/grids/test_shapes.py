import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st
from mesh_checks import cell_polygons, check_grid, count_parts, floor_of

import mazeart
from mazeart.core.errors import InputError
from mazeart.core.units import Size, parse_size
from mazeart.grids.catalogue import GRIDS, SHAPES, build_grid, fit_grid, shape_word
from mazeart.grids.masked import masked_squares
from mazeart.grids.outlines import outline_of, outline_of_polygons, outline_of_text
from mazeart.grids.shapes.designs import DESIGNS
from mazeart.grids.shapes.regions import fitted, holes, pieces

TEXTS = ["Mia", "BOB", "Zoë!", "さくら", "ぱんだ", "迷路", "I ❤ U", "2027", "مرحبا"]


def overlap(first, second):
    first, second = fitted(first, 1, 9), fitted(second, 1, 9)
    return first.intersection(second).area / first.union(second).area


@pytest.mark.parametrize(("index", "shape"), list(enumerate(SHAPES)))
def test_every_named_shape_keeps_its_outline_at_twelve_cells(index, shape):
    outline = outline_of(shape)
    for name in ("square", GRIDS[1 + index % 5]):
        grid = build_grid(name, Size(12), 1, outline)
        check_grid(grid)
        if grid.shaped:
            assert overlap(floor_of(grid), outline.region) > 0.9
            assert max(grid.extent) == pytest.approx(12, abs=0.06)
            assert shapely.area(cell_polygons(grid)).min() > 0.2


@settings(max_examples=80)
@given(st.sampled_from(GRIDS), st.sampled_from([*SHAPES, *"🐸🌈👣🚁🍒🎵😀🦄"]), st.floats(1.3, 4), st.integers(0, 99))
def test_any_shape_on_any_grid_at_any_size_is_sound(name, shape, times, seed):
    outline = outline_of(shape)
    width = outline.least_across * times
    grid = fit_grid(name, width, 1000, seed, outline)
    check_grid(grid)
    assert grid.extent[0] <= width + 0.01


@pytest.mark.parametrize(("index", "text"), list(enumerate(TEXTS)))
def test_text_is_one_maze_that_holds_every_piece_and_counter(index, text):
    outline = outline_of_text(text)
    for name, across in (("square", outline.good_across), (GRIDS[1 + index % 5], 1.5 * outline.least_across)):
        grid = fit_grid(name, across, 1000, 1, outline)
        check_grid(grid)
        floor, letters = floor_of(grid), fitted(outline.region, *grid.extent)
        assert (shapely.area(shapely.intersection(pieces(letters), floor)) > 0.7 * shapely.area(pieces(letters))).all()
        assert not shapely.contains(floor, shapely.point_on_surface(holes(letters))).any()


@pytest.mark.parametrize(("text", "parts", "counters"), [("BOB", 3, 5), ("ii", 4, 0), ("田", 1, 4), ("ë8", 4, 3)])
def test_fattening_closes_no_gap(text, parts, counters):
    region = outline_of_text(text).region
    assert (len(pieces(region)), len(holes(region))) == (parts, counters)


def test_a_bridge_between_stems_lies_low():
    outline = outline_of_text("ll")
    grid = build_grid("square", Size(20), 1, outline)
    bridge = max(pieces(floor_of(grid).difference(fitted(outline.region, *grid.extent))), key=lambda part: part.area)
    assert bridge.centroid.y > 0.8 * grid.extent[1]


def test_several_words_wrap_and_typed_lines_stay():
    assert outline_of_text("HappyBirthdayLeo").aspect > 8
    assert 1 < outline_of_text("Happy Birthday Leo").aspect < 3
    assert outline_of_text("A\nB").aspect < 0.6


@pytest.mark.parametrize("size", [Size(10), Size(40, 2), Size(8, 8)], ids=str)
def test_too_small_a_size_is_refused_with_one_that_works(size):
    outline = outline_of_text("HELLO")
    with pytest.raises(InputError, match="too thin") as refusal:
        build_grid("square", size, 1, outline)
    check_grid(build_grid("square", parse_size(refusal.value.values["least"]), 1, outline))


@pytest.mark.parametrize(
    ("text", "message"), [(" \u200b", "nothing to draw"), ("a\x01", "No font"), ("x" * 101, "100")]
)
def test_text_that_cannot_be_drawn_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        outline_of_text(text)


def test_a_finely_jagged_polygon_keeps_its_form_in_far_fewer_corners():
    turns = np.linspace(0, 2 * np.pi, 8000, endpoint=False)
    edge = (1 + 0.2 * np.sin(9 * turns) + 0.002 * np.random.default_rng(1).random(8000)) * np.exp(1j * turns)
    polygon = shapely.Polygon(np.stack([edge.real, edge.imag], axis=1))
    region = outline_of_polygons(polygon.wkb).region
    assert shapely.get_num_coordinates(region) <= 5000 and overlap(region, polygon) > 0.995


def test_a_star_drawn_in_one_stroke_has_no_hole_in_its_middle():
    tips = np.exp(4j * np.pi * np.arange(5) / 5)
    assert mazeart.maze(shape=np.stack([tips.real, tips.imag], axis=1)).recipe.outline().region.geom_type == "Polygon"


def test_a_polygon_in_too_many_pieces_is_refused():
    dots = shapely.multipolygons([shapely.box(x, y, x + 0.5, y + 0.5) for x in range(32) for y in range(32)])
    with pytest.raises(InputError, match="1,024 pieces and holes"):
        outline_of_polygons(dots.wkb)


def test_too_many_corridors_across_name_that_option():
    with pytest.raises(InputError, match="smaller across"):
        mazeart.maze(shape="heart", across=2000)


def test_gaps_never_face_a_hole_or_a_pocket():
    grid = build_grid("square", Size(24), 1, outline_of_text("OG"))
    floor = floor_of(grid)
    for cell in grid.rim:
        gap = grid.gap(cell, tuple(np.array(grid.extent) / 2 - grid.centres[cell]))
        middle, outward = np.array(gap.middle), np.array(gap.outward)
        assert not floor.intersects(shapely.LineString([middle + 0.4 * outward, middle + 99 * outward]))
        assert floor.distance(shapely.Point(middle + 1.5 * outward)) > 0.75


def test_a_face_keeps_its_eyes_but_a_highlight_is_no_hole():
    assert len(holes(outline_of("😀").region)) == 3
    assert not len(holes(outline_of("🍐").region))


@pytest.mark.parametrize(
    ("typed", "meaning"),
    [
        (" Heart ", "heart"),
        ("ｓｔａｒ", "star"),
        ("Christmas tree", "christmas-tree"),
        ("ねこ", "cat"),
        ("❤️", "heart"),
        ("🐸", "🐸"),
        ("heart.png", None),
        ("art/logo", None),
    ],
)
def test_shape_words(typed, meaning):
    assert shape_word(typed) == meaning


@pytest.mark.parametrize(
    ("typed", "hint"), [("hart", "heart"), ("dinosuar", "dinosaur"), ("", "use text for"), ("\u200d", "emoji")]
)
def test_a_near_miss_names_the_nearest_shape(typed, hint):
    with pytest.raises(InputError, match=hint):
        shape_word(typed)


@pytest.mark.parametrize(("emoji", "spots"), [("⚽", 6), ("🎲", 6), ("🧀", 3), ("🍩", 1), ("🏐", 0)])
def test_spots_are_holes_where_the_outline_says_little(emoji, spots):
    assert len(outline_of(shape_word(emoji)).region.interiors) == spots


def test_no_word_names_two_shapes():
    assert all(shape_word(word) == name for name, design in DESIGNS.items() for word in (name, *design.aliases.split()))


@given(st.sampled_from([*SHAPES, *TEXTS]), st.integers(0, 20))
def test_masked_squares_are_whole_and_joined(word, more):
    outline = outline_of(word) if word in SHAPES else outline_of_text(word)
    side = int(outline.least_across / min(outline.aspect, 1)) + 1 + more
    grid = masked_squares(Size(side), outline)
    assert max(grid.width, grid.height) == side
    assert count_parts(grid.cell_count, grid.links) == 1
    assert np.array_equal(np.argwhere(grid.mask)[:, ::-1] + 0.5, grid.centres)
    assert (np.abs(np.diff(grid.centres[grid.links], axis=1)).sum(axis=2) == 1).all()
    assert len(grid.rim) >= 2


def test_masked_squares_keep_the_field_and_every_island():
    grid = masked_squares(Size(40, 30), outline_of_text("i i"))
    assert grid.mask.shape == (30, 40)
    assert np.flatnonzero(grid.mask.any(axis=1))[[0, -1]].tolist() == [0, 29]
    check_grid(masked_squares(Size(14), outline_of("heart")))

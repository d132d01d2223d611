"""What plotters and lasers are sent, and the letters of --word."""

import re
from xml.etree import ElementTree

import numpy as np
import pytest
import shapely
from maze_pixels import check_picture, neighbours, picture, saved
from scipy import ndimage

import mazeart
from mazeart.drawing.paths import CLOSE, CURVE, MOVE, Path
from mazeart.drawing.scene import Shape, walk
from mazeart.mazes.draw.contours import square_outline
from mazeart.mazes.draw.machines import pen_order
from mazeart.themes.maze import STYLES

SVG = "{http://www.w3.org/2000/svg}"
CASES = [{}, {"grid": "circle"}, {"grid": "hex", "shape": "heart"}, {"weave": 1}]


def machined(machine, **options):
    return mazeart.maze(machine=machine, seed=2, paper="a6", cell="7mm", **options)


def layer(product, name):
    """In millimetres."""
    (group,) = (item for item in product.pages()[0].items if item.layer == name)
    return Path.join(item.path.transformed(place) for item, place in walk([group]) if isinstance(item, Shape))


def travel(path):
    firsts = np.flatnonzero(path.verbs == MOVE)[1:]
    return np.hypot(*(path.points[firsts] - path.points[firsts - 1]).T).sum()


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("options", CASES, ids=str)
def test_a_plotter_draws_the_maze_with_no_line_twice(style, options):
    product = machined("plotter", style=style, markers="none", dpi=200, **options)
    check_picture(picture(product, "png", 200), saved(product), 200)
    lines = [shapely.LineString(line) for line in layer(product, "walls").polylines()]
    assert shapely.union_all(lines, grid_size=0.001).length == pytest.approx(shapely.length(lines).sum(), rel=0.001)


def test_a_plotter_gets_strokes_alone_in_layers():
    product = machined("plotter", theme="forest", title="Pen", word="OAK", solution=True)
    root = ElementTree.fromstring(product.render("svg"))
    assert [group.get("id") for group in root.findall(f"{SVG}g")] == [
        "walls",
        "solution",
        "markers",
        "letters",
        "title",
    ]
    assert {element.get("fill") for element in root.iter()} == {None, "none"}
    assert not list(root.iter(f"{SVG}use"))


def test_the_pen_travels_far_less_than_it_draws():
    walls = layer(mazeart.maze(machine="plotter", size="40x50", seed=1), "walls")
    drawn = sum(np.hypot(*np.diff(line, axis=0).T).sum() for line in walls.polylines())
    assert travel(walls) < 0.4 * drawn


def test_ordering_for_a_pen_keeps_every_stroke():
    walls = layer(mazeart.maze(grid="circle", style="rounded", size=6, seed=1), "walls")

    def strokes(path):
        return sorted(sorted(np.round(line, 6).tolist()) for line in path.polylines())

    assert strokes(pen_order(walls)) == strokes(walls)
    assert travel(pen_order(walls)) < travel(walls)


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("options", CASES, ids=str)
def test_a_laser_cuts_closed_outlines_that_hold_the_maze(style, options):
    product = machined("laser", style=style, markers="none", **options)
    cuts, maze = layer(product, "walls"), saved(product)
    assert (cuts.verbs == MOVE).sum() == (cuts.verbs == CLOSE).sum()
    outlines = shapely.multilinestrings([shapely.LineString(ring) for ring in cuts.polylines()])
    assert outlines.is_simple
    if "weave" not in options:
        assert len(outlines.geoms) == (1 if style in ("pipe", "road") else 2)
        pairs, doors = neighbours(maze)
        cells = np.array(maze["cells"])
        steps = shapely.linestrings(np.stack([cells[pairs[:, 0]], doors, cells[pairs[:, 1]]], axis=1))
        assert sorted(pairs[~shapely.intersects(steps, outlines)].tolist()) == sorted(maze["passages"])


@pytest.mark.parametrize("seed", range(5))
def test_square_outlines_are_what_a_buffer_gives(seed):
    random = np.random.default_rng(seed)
    starts = random.integers(0, 12, (60, 2))
    ends = np.stack([starts, starts + random.choice([(1, 0), (-3, 0), (0, 2), (0, -1), (0.012, 0)], 60)], axis=1)
    outline = square_outline(Path.segments(ends), 0.24)
    buffered = shapely.union_all(shapely.buffer(shapely.linestrings(ends), 0.12, cap_style="square")).boundary
    rings = shapely.multilinestrings([shapely.LineString(ring) for ring in outline.polylines()])
    assert (outline.verbs == CLOSE).sum() == len(buffered.geoms)
    assert rings.length == pytest.approx(buffered.length) and rings.hausdorff_distance(buffered) < 1e-5


def test_a_laser_cuts_red_hairlines_and_engraves_black():
    product = machined("laser", theme="space", title="Cut")
    svg = product.render("svg").decode()
    assert set(re.findall('stroke="(#......)"', svg)) == {"#ff0000"}
    assert set(re.findall('fill="(#......)"', svg)) == {"#000000"}
    assert float(re.search('stroke-width="([^"]+)"', svg)[1]) * 7 < 0.026


@pytest.mark.parametrize("ink", ["grey", "outline"])
def test_no_ink_may_take_the_red_from_a_lasers_cuts(ink):
    with pytest.raises(mazeart.InputError, match="a machine is no printer"):
        mazeart.maze(machine="laser", ink=ink)


def test_a_maze_of_many_loops_is_outlined_like_one_of_few(monkeypatch):
    def cuts():
        walls = layer(mazeart.maze(machine="laser", style="pipe", weave=1, size=20, seed=1), "walls")
        return shapely.multilinestrings([shapely.LineString(ring) for ring in walls.polylines()])

    few = cuts()
    monkeypatch.setattr("mazeart.mazes.draw.machines._MANY_LOOPS", 0)
    many = cuts()
    assert len(many.geoms) == len(few.geoms) > 20 and shapely.is_closed(many.geoms).all()
    assert many.hausdorff_distance(few) < 0.05


def test_a_machine_takes_no_sheets():
    with pytest.raises(mazeart.InputError, match="a machine is no printer"):
        mazeart.maze(machine="plotter", sheets=4)


def test_the_solution_stops_short_of_each_letter():
    product = mazeart.maze(word="COOL", size=6, seed=1, theme="plain", solution=True, set="maze.solution=red", dpi=50)
    colours = np.asarray(picture(product, "png", 50)).astype(int)
    columns, rows = (product.cells[list(product.letters)] * 50 / 25.4).astype(int).T
    is_red = colours[..., 0] - colours[..., 1] > 128
    assert is_red.any() and not ndimage.maximum_filter(is_red, 15)[rows, columns].any()


def test_circles_are_true_arcs():
    product = mazeart.maze(grid="circle", size=5, seed=1, theme="plain")
    walls, maze = layer(product, "walls"), saved(product)
    curves = np.flatnonzero(walls.verbs == CURVE).reshape(-1, 3)
    start, one, other, end = walls.points[np.hstack([curves[:, :1] - 1, curves])].transpose(1, 0, 2)
    middle = (start + 3 * one + 3 * other + end) / 8
    radii = [np.hypot(*(points - maze["cells"][0]).T) for points in (start, middle, end)]
    assert len(curves) > 20
    assert np.ptp(radii, axis=0).max() < 0.01


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("grid", ["square", "hex", "circle"])
def test_letters_spell_the_word_along_the_way_and_touch_no_wall(style, grid):
    options = {"grid": grid, "style": style, "theme": "plain", "cell": "10mm", "paper": "a5", "dpi": 150, "seed": 1}
    product = mazeart.maze(word="WOMBAT", set="maze.text=red", **options)
    maze = saved(product)
    letters = dict(maze["letters"])
    assert "".join(letters.get(cell, "") for cell in maze["solution"]) == "WOMBAT"
    assert sorted(re.findall('aria-label="(.)"', product.render("svg").decode())) == sorted(letters.values())
    colours = np.asarray(picture(product, "png", 150)).astype(int)
    written = ndimage.maximum_filter(colours[..., 0] - colours[..., 1] > 128, 2)
    assert written.any()
    assert not (written & (colours[..., 0] < 128)).any()

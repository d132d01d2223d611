"""The solution draws the picture, and nothing else does."""

import re
from dataclasses import replace

import networkx as nx
import numpy as np
import pytest
import shapely
from PIL import Image, ImageDraw

import mazeart
from mazeart.core.errors import InputError
from mazeart.grids.catalogue import SHAPES
from mazeart.grids.outlines import outline_of, outline_of_text
from mazeart.mazes.puzzles import reveal


def graph_of(data):
    return nx.Graph(map(tuple, data["passages"]))


def coloured(data, width, height):
    """Solved from the passages alone."""
    graph = graph_of(data)
    assert len(graph) == width * height and nx.is_tree(graph)
    way = nx.shortest_path(graph, data["start"], data["goal"])
    assert way == data["solution"]
    return np.isin(np.arange(width * height), way).reshape(height, width)


def fitted(region, width, height):
    left, top, right, bottom = region.bounds
    step = max((right - left) / width, (bottom - top) / height)
    xs, ys = ((np.arange(count) + 0.5 - count / 2) * step for count in (width, height))
    return shapely.contains_xy(region, xs + (left + right) / 2, ys[:, None] + (top + bottom) / 2)


def overlap(one, other):
    return (one & other).sum() / (one | other).sum()


@pytest.mark.parametrize("name", [*SHAPES[::5], "crab", "🎸", "⚓"])
def test_the_solution_overlaps_its_picture(name):
    data = mazeart.maze(reveal=name, size="40x40", seed=name).to_dict()
    assert overlap(coloured(data, 40, 40), fitted(outline_of(name).region, 40, 40)) >= 0.9


@pytest.mark.parametrize("lines", ["MIA", "HELLO", "Emma", "WELL\nDONE", "I\nLOVE\nYOU", "A B\nC", "さくら"])
def test_a_message_is_wrapped_and_no_letter_is_lost(lines):
    data = mazeart.maze(reveal_text=lines.replace("\n", " "), size="40x40", seed=1).to_dict()
    assert overlap(coloured(data, 40, 40), fitted(outline_of_text(lines).region, 40, 40)) >= 0.85


def test_any_size_seed_and_ends_give_one_way():
    rng = np.random.default_rng(1)
    places = [{}, {}, {"ends": "centre"}, {"ends": "top-bottom"}, {"start": "left", "goal": "top"}]
    seen = set()
    for seed in range(len(SHAPES)):
        width, height = rng.integers(15, 26, 2).tolist()
        made = mazeart.maze(reveal=SHAPES[seed % len(SHAPES)], size=f"{width}x{height}", seed=seed, **places[seed % 5])
        seen.add(coloured(made.to_dict(), width, height).tobytes())
        assert list(reveal.solutions(made.maze)) == [made.maze.rule.solution]
    assert len(seen) == len(SHAPES)


def test_ends_stay_where_they_are_asked_for():
    data = mazeart.maze(reveal="fish", size="31x27", start="0,0", goal="30,26", seed=1).to_dict()
    assert (data["start"], data["goal"]) == (0, 31 * 27 - 1)


@pytest.mark.parametrize("options", [{"reveal": "cat"}, {"reveal": "plane"}, {"reveal_text": "WELL DONE"}])
def test_the_walls_look_alike_inside_and_outside(options):
    data = mazeart.maze(size="70x70", seed=2, **options).to_dict()
    graph, inside = graph_of(data), coloured(data, 70, 70).ravel()

    def sort_of(cell):
        others = list(graph[cell])
        return 0 if len(others) == 1 else 1 if len(others) > 2 else 2 if sum(others) == 2 * cell else 3

    sorts = np.array([sort_of(cell) for cell in range(70 * 70)])
    within, without = (np.bincount(sorts[cells], minlength=4) / cells.sum() for cells in (inside, ~inside))
    assert (abs(within - without) < [0.04, 0.04, 0.07, 0.07]).all()


def test_the_parts_of_a_picture_file_are_joined_by_a_thin_line(tmp_path):
    picture = Image.new("L", (440, 440), 255)
    for left, top in (20, 20), (270, 20), (20, 270), (270, 270):
        ImageDraw.Draw(picture).ellipse((left, top, left + 150, top + 150), 0)
    picture.save(tmp_path / "dots.png")
    made = mazeart.maze(reveal=tmp_path / "dots.png", size="40x40", seed=1)
    original = np.asarray(picture.crop((20, 20, 420, 420)).resize((40, 40), Image.Resampling.BOX)) < 128
    assert overlap(coloured(made.to_dict(), 40, 40), original) >= 0.88
    assert str(reveal.answer(made.maze)) == "Picture: dots"


@pytest.mark.parametrize("look", [{}, {"ink": "outline"}, {"style": "pipe"}, {"style": "inset"}])
def test_the_answer_shades_just_the_cells_of_the_solution(look):
    options = {"reveal": "star", "size": "20x20", "seed": 1, "dpi": 60, **look}
    bare, solved = mazeart.maze(**options), mazeart.maze(solution=True, **options)
    data = solved.to_dict()
    columns, rows = ((np.array(data["cells"]) + 0.17 * data["cell_mm"]) * 60 / 25.4).astype(int).T
    before, after = (np.asarray(each.image().convert("L"), int)[rows, columns] for each in (bare, solved))
    assert np.flatnonzero(before - after > 50).tolist() == sorted(data["solution"])


def test_only_the_answer_names_the_picture():
    maze = mazeart.maze(reveal="whale", seed=1).maze
    for lang, name in (("en", "whale"), ("ja", "くじら"), ("es", "ballena")):
        assert name in reveal.answer(maze).worded(lang)
        assert name not in reveal.instruction(maze).worded(lang)


def test_a_loop_on_the_way_is_a_second_solution():
    maze = mazeart.maze(reveal="heart", size="16x16", seed=1).maze
    passages = maze.open.copy()
    passages[np.flatnonzero(~maze.open & np.isin(maze.grid.links, maze.solution).all(axis=1))[0]] = True
    assert len(set(reveal.solutions(replace(maze, open=passages)))) == 2


@pytest.mark.parametrize("size", ["1x1", "9x9", "60x5", "5x60"])
@pytest.mark.parametrize("options", [{"reveal": "crab"}, {"reveal_text": "GOOD LUCK SAM"}])
def test_too_small_a_size_is_refused_with_one_that_does(options, size):
    with pytest.raises(InputError) as caught:
        mazeart.maze(size=size, seed=1, **options)
    assert caught.value.code == "reveal.too_small"
    least = re.search(r'size="(\d+)x(\d+)"', str(caught.value))
    assert coloured(
        mazeart.maze(size="x".join(least.groups()), seed=1, **options).to_dict(), *map(int, least.groups())
    ).any()


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"reveal": "cat", "grid": "hex"}, "squares_only"),
        ({"reveal": "cat", "shape": "heart"}, "squares_only"),
        ({"reveal": "cat", "size": "501x500"}, "too_many_cells"),
        ({"reveal_text": " "}, "text_empty"),
        ({"reveal_text": "ho " * 30}, "text_too_long"),
    ],
)
def test_what_cannot_be_revealed_is_refused(options, code):
    with pytest.raises(InputError) as caught:
        mazeart.maze(**options)
    assert caught.value.code == f"reveal.{code}"


def test_corridors_that_are_narrow_for_the_age_are_told():
    assert [note.code for note in mazeart.maze(reveal="heart", age=3, seed=1).notes()] == ["reveal.narrow_for_age"]
    assert not mazeart.maze(reveal="heart", age=11, seed=1).notes()


def test_a_tall_picture_stands_on_half_a_page_for_a_small_child():
    assert len(mazeart.book(reveal="rocket", age=3, per_page=2, count=2, seed=1).to_dict()["puzzles"]) == 2

"""A book keeps changing, and grows harder."""

from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mazeart
from mazeart import InputError
from mazeart.books.variety.mixing import mixed
from mazeart.mazes.puzzles.which import hero_name
from mazeart.stories import story_names

GRIDS = "square,hex,circle,organic"


def rank_correlation(efforts):
    efforts = np.array(efforts)
    ranks = [(efforts < each).sum() + (efforts == each).sum() / 2 for each in efforts]
    return np.corrcoef(ranks, range(len(ranks)))[0, 1]


def has_three_running(values):
    return any(one == two == three for one, two, three in zip(values, values[1:], values[2:], strict=False))


@pytest.mark.parametrize(
    "options",
    [
        {"difficulty": "4-5", "grid": GRIDS, "shape": "none,none,heart,star", "paper": "a5"},
        {"difficulty": "1-5", "size": "10x10"},
        {"difficulty": "1-2", "size": "8x8", "grid": "square,hex,triangle"},
        {"difficulty": "1-5", "size": "20x20", "shape": "none,star,heart"},
        {"difficulty": "4-5", "size": "20x20", "shape": "none,star,heart"},
        {"difficulty": "1-5", "size": "30,10,20"},
        {"difficulty": "1-3", "shape": "cat,star,fish", "per_page": 4},
        {"age": "4-8", "grid": "square,hex,circle", "shape": "none,heart"},
        {"age": "5-9", "keys": "0,2", "collect": 3, "avoid": 3},
        {"age": "4-8", "story": "dinosaurs"},
        {"age": "8-12", "story": "space"},
    ],
    ids=str,
)
def test_effort_rises_through_a_mixed_book(options):
    book = mazeart.book(count=30, seed=5, **options)
    assert rank_correlation([each.stats.effort for each in book.puzzles]) >= 0.85


def test_a_rising_book_keeps_its_lists_in_turn_and_each_recipe_makes_its_maze_again():
    book = mazeart.book(count=12, seed=2, difficulty="4-5", grid=GRIDS, paper="a6")
    assert [each.recipe.grid for each in book.puzzles] == 3 * GRIDS.split(",")
    for entry in book.to_dict()["puzzles"]:
        assert mazeart.maze(**entry["recipe"]).to_dict()["passages"] == entry["passages"]


@settings(max_examples=150, deadline=None, derandomize=True)
@given(*[st.lists(st.sampled_from("abcd"), min_size=1, max_size=6)] * 2, st.integers(3, 50))
def test_no_three_running_share_a_grid_or_a_shape(grids, shapes, count):
    dealt = mixed({"grid": grids, "shape": shapes}, count, dict)
    for name, values in (("grid", grids), ("shape", shapes)):
        own = [each[name] for each in dealt]
        assert len(own) == count and not (len({*values}) > 1 and has_three_running(own))


def test_a_combination_that_is_passed_over_leaves_no_run():
    book = mazeart.book(count=18, size=8, grid="square,square,circle", algorithm="eller,prim", seed=1)
    assert not has_three_running([each.recipe.grid for each in book.puzzles])


@pytest.mark.parametrize("story", story_names()[::5])
def test_a_story_with_a_range_of_ages_mixes_scenes_and_kinds(story):
    puzzles = mazeart.book(story=story, age="4-8", count=30, seed=3).puzzles
    for own in ([each.story["episode"] for each in puzzles], [each.title for each in puzzles]):
        assert all(len({*own[first : first + 7]}) == 7 for first in range(24))
    assert {each.recipe.scene for each in puzzles} == {"roads", "inside", "walls"}
    kinds = [each.recipe.puzzle_name for each in puzzles]
    assert len({*kinds}) >= 6 and all(not (one and other) for one, other in pairwise(kinds))
    assert not any(each.recipe.quiz or each.recipe.follow for each in puzzles if each.recipe.age == 4)


@pytest.mark.parametrize("asked", [{"keys": 0}, {"age": 6}, {"size": "9x9"}, {"per_page": 4}], ids=str)
def test_no_kind_is_mixed_in_where_the_user_has_chosen(asked):
    book = mazeart.book(**{"story": "farm", "age": "6-7", "count": 4, "seed": 1} | asked)
    assert not any(each.maze.rule for each in book.puzzles)


def test_a_kind_gives_way_to_the_scene_and_the_page_that_were_asked_for():
    book = mazeart.book(story="farm", age="4-7", count=12, scene="roads", paper="a6", seed=1)
    assert {each.recipe.scene for each in book.puzzles} == {"roads"}


@pytest.mark.parametrize(("size", "effort"), [("8x8", 0.3), ("10x10", 2), ("30x30", 5), ("30x30", 30)])
def test_a_maze_is_dug_to_its_effort(size, effort):
    maze = mazeart.maze(size=size, effort=effort, seed=1)
    assert maze.stats.effort == pytest.approx(effort, rel=0.1) and not maze.notes()


def test_an_effort_out_of_reach_is_reported_and_one_that_would_do_nothing_is_refused():
    assert "nearest to 50" in mazeart.maze(size=8, effort=50, seed=1).summary()
    assert "nearest to 99" in mazeart.maze(story="farm", age=5, effort=99, seed=1).summary()
    for other in ({"quiz": "add"}, {"algorithm": "prim"}):
        with pytest.raises(InputError, match="do not go together"):
            mazeart.maze(effort=3, **other)


def test_of_several_heroes_in_a_story_its_own_arrives():
    for seed in range(6):
        maze = mazeart.maze(story="garden/hungry-rabbit", which=3, age=5, seed=seed, solution=True).maze
        assert maze.rule.art[hero_name(maze.rule.starts.index(maze.entrance))] == "rabbit"

"""What a puzzle has to gather or avoid stands out from its scene, and arrows lead to their figures."""

import cmath
import math
from itertools import combinations

import numpy as np
import pytest

import mazeart
from mazeart.art.figures.look_alikes import _table, look_alikes
from mazeart.core.units import Box
from mazeart.drawing.paths import IDENTITY, apply
from mazeart.mazes.illustrated.arrows import draw_arrows
from mazeart.mazes.illustrated.puzzles import cast_of
from mazeart.stories import story_names
from mazeart.stories.story import load_story
from mazeart.themes.drawings import is_drawing


def test_look_alikes_are_drawings_of_ours():
    assert [art for thing in _table() for art in look_alikes(thing) if not is_drawing(art)] == []


@pytest.mark.parametrize("name", story_names())
def test_each_episode_has_things_of_its_story_that_look_like_none_of_its_cast(name):
    story, recipe = load_story(name), mazeart.maze(size=2, seed=1).recipe
    for episode in story.episodes.values():
        cast = cast_of(recipe, story, episode)
        assert cast.items[0] in story.items and cast.hazards[0] in story.hazards, episode.hero
        alike = look_alikes(cast.items[0]) | look_alikes(cast.hazards[0])
        assert alike.isdisjoint((episode.hero, episode.goal, episode.host))


def test_no_present_stands_beside_presents_to_gather():
    pages = [mazeart.maze(story="birthday", collect=3, age=5, scene="roads", seed=seed) for seed in range(16)]
    shown = {"little-gift": set(), "other": set()}
    for page in pages:
        shown.get(page.maze.rule.art["item"], shown["other"]).update(each["name"] for each in page.figures)
    presents = {"presents", "little-gift", "birthday-present"}
    assert shown["little-gift"] and presents.isdisjoint(shown["little-gift"])
    assert presents & shown["other"]


@pytest.mark.parametrize("puzzle", [{"keys": 3}, {"collect": 5}, {"avoid": 4}])
def test_things_have_large_cells_at_eight(puzzle):
    assert mazeart.maze(story="castle", scene="walls", age=8, seed=1, **puzzle).transform[0] > 11


def props_among_the_walls(page):
    """The cell under each."""
    centres = apply(page.puzzle.illustration.transform, page.maze.grid.centres)
    left, top, right, bottom = *centres.min(axis=0), *centres.max(axis=0)
    props = [each.box.centre for each in page.puzzle.illustration.figures if each.role == "prop"]
    within = [(x, y) for x, y in props if left - 1 < x < right + 1 and top - 1 < y < bottom + 1]
    return [int(np.hypot(*(centres - spot).T).argmin()) for spot in within]


@pytest.mark.parametrize("puzzle", [{"keys": 3}, {"collect": 5}, {"avoid": 4}])
def test_things_are_the_only_pictures_among_the_walls(puzzle):
    page = mazeart.maze(story="castle", scene="walls", age=7, seed=2, **puzzle)
    assert page.transform[0] > 14
    assert holes_in(page.maze.grid) == 0
    assert holes_in(mazeart.maze(story="castle", scene="walls", age=7, seed=2).maze.grid) > 0


def holes_in(grid):
    """By Euler's formula."""
    return 1 - (len(np.unique(grid.mesh.edges)) - len(grid.mesh.edges) + grid.cell_count)


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_a_prop_stands_in_each_closed_cell_of_a_quiz(grid):
    pages = [mazeart.maze(story="space", quiz="times", age=8, grid=grid, seed=seed) for seed in range(4)]
    closed = [sorted(set(range(page.maze.grid.cell_count)) - set(page.maze.passages.ravel())) for page in pages]
    assert any(closed)
    assert [sorted(props_among_the_walls(page)) for page in pages] == closed


@pytest.mark.parametrize("puzzle", [{"collect": 5}, {"avoid": 4}])
def test_things_are_spread_over_a_small_maze(puzzle):
    bunched = 0
    for seed in range(20):
        maze = mazeart.maze(story="farm", age=5, seed=seed, **puzzle).maze
        places = maze.grid.centres[[thing.cell for thing in maze.rule.objects]]
        assert np.ptp(places, axis=0).min() > 1.5
        bunched += min(math.dist(*pair) for pair in combinations(places, 2)) < 1.3
    assert bunched <= 2


@pytest.mark.parametrize("options", [{"age": 3}, {"age": 7, "follow": "count by 5"}])
def test_no_arrow_is_hidden_behind_a_figure(options):
    for story, seed in ("garden", 2), ("farm", 13), ("winter", 19), ("wedding", 28):
        page = mazeart.maze(story=story, scene="walls", seed=seed, **options)
        picture = page.puzzle.illustration
        for gap in page.maze.gaps:
            x, y = apply(picture.transform, gap.middle) + 6 * np.array(gap.outward)
            boxes = [each.box for each in picture.figures]
            assert not any(box.left < x < box.right and box.top < y < box.bottom for box in boxes), (story, seed)


def test_a_word_is_on_roads_only_while_they_are_wide():
    def scenes(age):
        return {mazeart.maze(story="farm", word="HEN", age=age, seed=n).puzzle.illustration.scene for n in range(8)}

    assert "roads" in scenes(5) and "roads" not in scenes(8)


@pytest.mark.parametrize("aside", [-30, 0, 30])
def test_an_exit_arrow_points_at_the_goal(aside):
    maze = mazeart.maze(size=4, ends="top-bottom", seed=1).maze
    x, y = maze.exit.middle
    goal = Box(x + aside, y + 16, x + aside, y + 16).inset(-10)
    _, arrow = draw_arrows(maze, IDENTITY, {"goal": goal}, 7, 6, 1)
    one, tip, other = (complex(*point) for point in arrow.path.points[:3])
    assert abs(cmath.phase((complex(*goal.centre) - tip) / (tip - (one + other) / 2))) < 0.05

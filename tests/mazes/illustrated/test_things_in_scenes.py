"""What a puzzle has to gather or avoid stands out from its scene, and arrows lead to their figures."""

import cmath

import pytest

import mazeart
from mazeart.art.figures.look_alikes import _table, look_alikes
from mazeart.core.units import Box
from mazeart.drawing.paths import IDENTITY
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
    pages = [mazeart.maze(story="birthday", collect=3, age=5, scene="walls", seed=seed) for seed in range(16)]
    shown = {"little-gift": set(), "other": set()}
    for page in pages:
        shown.get(page.maze.rule.art["item"], shown["other"]).update(each["name"] for each in page.figures)
    presents = {"presents", "little-gift", "birthday-present"}
    assert shown["little-gift"] and presents.isdisjoint(shown["little-gift"])
    assert presents & shown["other"]


@pytest.mark.parametrize("puzzle", [{"keys": 3}, {"collect": 5}, {"avoid": 4}])
def test_things_have_large_cells_at_eight(puzzle):
    assert mazeart.maze(story="castle", scene="walls", age=8, seed=1, **puzzle).transform[0] > 11


@pytest.mark.parametrize("aside", [-30, 0, 30])
def test_an_exit_arrow_points_at_the_goal(aside):
    maze = mazeart.maze(size=4, ends="top-bottom", seed=1).maze
    x, y = maze.exit.middle
    goal = Box(x + aside, y + 16, x + aside, y + 16).inset(-10)
    _, arrow = draw_arrows(maze, IDENTITY, {"goal": goal}, 7, 6, 1)
    one, tip, other = (complex(*point) for point in arrow.path.points[:3])
    assert abs(cmath.phase((complex(*goal.centre) - tip) / (tip - (one + other) / 2))) < 0.05

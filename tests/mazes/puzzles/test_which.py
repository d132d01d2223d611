"""Several starts, judged from the JSON by a solver of its own."""

from collections import Counter
from dataclasses import replace

import networkx as nx
import pytest

import mazeart
from mazeart.core.errors import InputError
from mazeart.grids.catalogue import GRIDS
from mazeart.mazes.puzzles.which import answer


def check(**options):
    data = mazeart.maze(**options).to_dict()
    graph, starts = nx.Graph(list(map(tuple, data["passages"]))), data["starts"]
    assert len(graph) == len(data["cells"]) and len(set(starts)) == options["which"]
    assert [way for start in starts for way in nx.all_simple_paths(graph, start, data["goal"])] == [data["solution"]]
    assert data["solution"][0] == data["start"]
    regions = [nx.node_connected_component(graph, start) for start in starts]
    assert sum(map(len, regions)) == len(graph)
    return data, regions


@pytest.mark.parametrize("grid", GRIDS)
def test_exactly_one_arrives_and_every_region_is_large(grid):
    for seed in range(35):
        count = 2 + seed % 5
        data, regions = check(which=count, grid=grid, size=8 if grid == "circle" else 14, seed=seed)
        assert min(map(len, regions)) > 0.4 * len(data["cells"]) / count


def test_any_of_them_may_arrive_and_the_others_come_close():
    winners, heroes = Counter(), Counter()
    for seed in range(60):
        data, regions = check(which=3, size=16, seed=seed)
        place = data["starts"].index(data["start"])
        winners[place] += 1
        heroes[data["rule"]["art"][f"hero-{place}"]] += 1
        row, column = divmod(data["goal"], 16)
        assert all(min(abs(cell // 16 - row) + abs(cell % 16 - column) for cell in each) <= 5 for each in regions)
    assert len(winners) == len(heroes) == 3 and min(*winners.values(), *heroes.values()) >= 10


@pytest.mark.parametrize(
    "options",
    [{"style": "line"}, {"style": "pipe", "grid": "hex"}, {"style": "road", "markers": "none"}, {"story": "garden"}],
)
def test_the_page_is_the_same_whichever_entrance_is_the_mazes_own(options):
    made = mazeart.maze(which=3, age=6, seed=2, dpi=40, **options)
    for gap in made.maze.rule.starts:
        puzzle = made.puzzle._replace(maze=replace(made.maze, start=gap.cell, entrance=gap))
        assert type(made)(made.recipe, puzzle).image().tobytes() == made.image().tobytes()


def test_a_story_gives_its_heroes_and_the_answer_names_the_one_that_arrives():
    data, _ = check(which=4, story="farm", seed=1)
    heroes = [data["rule"]["art"][f"hero-{place}"] for place in range(4)]
    assert len(set(heroes)) == 4 and "rabbit" not in heroes
    named = str(answer(mazeart.maze(which=4, story="farm", seed=1).maze))
    assert named == f"The {heroes[data['starts'].index(data['start'])]} gets there."


@pytest.mark.parametrize("options", [{"age": 3}, {"shape": "cat"}, {"shape": "star"}, {"ends": "centre"}])
def test_it_suits_ages_and_shapes(options):
    check(which=3, seed=1, **options)


@pytest.mark.parametrize(
    "options, code",
    [
        ({"size": 5}, "which.too_many"),
        ({"size": "30x1"}, "which.no_room"),
        ({"start": "left"}, "options.clash"),
        ({"story": "farm", "scene": "roads"}, "options.clash"),
    ],
)
def test_what_cannot_hold_them_is_refused(options, code):
    with pytest.raises(InputError) as refusal:
        mazeart.maze(which=6, seed=1, **options)
    assert refusal.value.code == code

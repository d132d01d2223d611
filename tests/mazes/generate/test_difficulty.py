from functools import cache
from itertools import pairwise

import numpy as np
import pytest
from mazes.samples import assert_perfect, grid_of
from mazes.simulated_solver import PEOPLE, Walker
from scipy.stats import spearmanr

from mazeart.grids.catalogue import GRIDS
from mazeart.kernels.rng import Rng
from mazeart.mazes.catalogue import ALGORITHMS, corridor_for
from mazeart.mazes.generate.difficulty import tuned
from mazeart.mazes.generate.steps import generate

from support import refusal

LEVELS = range(1, 6)


@cache
def walkers(grid, count=8, **options):
    return [Walker(generate(grid, seed, **options)) for seed in range(count)]


def wrong_turns(walkers, habits):
    return np.mean([walker.from_easier_end(habits) for walker in walkers])


@pytest.mark.parametrize("name", GRIDS)
def test_level_5_has_36_deep_decisions(name):
    hardest = walkers(grid_of(name, "30x30"), 4, difficulty=5)
    counts = [walker.deep_decisions() for walker in hardest]
    assert np.mean(counts) >= 36
    assert counts == [walker.maze.stats.deep_decisions for walker in hardest]


@pytest.mark.parametrize("habits", PEOPLE)
def test_level_5_costs_twice_the_hardest_plain_algorithm(habits):
    grid = grid_of("square", "30x30")
    plain = max(wrong_turns(walkers(grid, algorithm=algorithm), habits) for algorithm in ALGORITHMS)
    assert wrong_turns(walkers(grid, difficulty=5), habits) >= 2 * plain


@pytest.mark.parametrize("habits", PEOPLE)
def test_wrong_turns_rise_with_every_level_for_every_solver(habits):
    turns = [wrong_turns(walkers(grid_of("square", "30x30"), difficulty=level), habits) for level in LEVELS]
    assert all(harder > 1.2 * easier for easier, harder in pairwise(turns))


@pytest.mark.parametrize(
    ("outline", "options"),
    [
        *(((name, "24x24"), {}) for name in GRIDS[1:]),
        (("square", "14x14"), {}),
        (("square", "30", "heart"), {}),
        (("hex", "30", "star"), {}),
        (("square", "36", None, "Hi"), {}),
        (("square", "24x24"), {"weave": 0.4}),
        *((("square", "24x24"), {"ends": ends}) for ends in ("top-bottom", "farthest", "centre")),
    ],
)
def test_levels_hold_on_other_grids_shapes_and_ends(outline, options):
    def turns(**maker):
        return np.mean([wrong_turns(walkers(grid_of(*outline), 4, **maker, **options), one) for one in PEOPLE[:3]])

    by_level = [turns(difficulty=level) for level in LEVELS]
    assert all(harder > easier for easier, harder in pairwise(by_level))
    assert by_level[-1] >= 2 * max(turns(algorithm=algorithm) for algorithm in ("growing-tree", "kruskal", "digger"))


def test_effort_ranks_mazes_as_simulated_solvers_do():
    grid = grid_of("square", "20x20")
    graded = [Walker(generate(grid, seed, difficulty=level)) for seed, level in enumerate(np.linspace(1, 5, 160))]
    efforts = [walker.maze.stats.effort for walker in graded]
    for habits in PEOPLE:
        assert spearmanr(efforts, [walker.from_easier_end(habits) for walker in graded]).statistic >= 0.85


@pytest.mark.parametrize("level", LEVELS)
def test_the_solution_turns_and_branches_like_the_rest(level):
    corridors = [
        (cell in solution, len(ways) > 2, len(ways) == 2 and sum(ways) == 2 * cell)
        for walker in walkers(grid_of("square", "30x30"), difficulty=level)
        for solution in [set(walker.maze.solution.tolist())]
        for cell, ways in enumerate(walker.ways)
        if len(ways) > 1
    ]
    on_solution, *traits = np.array(corridors).T
    for trait in traits:
        assert trait[on_solution].mean() == pytest.approx(trait[~on_solution].mean(), abs=0.12)


def test_tuning_leaves_fixed_links_alone():
    maze = generate(grid_of("square", "20x20"), 1)
    fixed = np.arange(maze.grid.link_count) % 5 == 0
    harder = tuned(maze, 5, Rng(1, "test"), fixed)
    assert_perfect(harder)
    assert (harder.open == maze.open)[fixed].all() and harder.stats.effort > 2 * maze.stats.effort


def test_corridors_narrow_from_a_crayon_to_a_pen():
    widths = [corridor_for(level) for level in np.linspace(1, 5, 9)]
    assert (widths[0], widths[-1]) == (12, 3.5)
    assert all(wider > narrower for wider, narrower in pairwise(widths))


def test_a_level_is_refused_past_its_limit(folder):
    assert "--algorithm" in refusal("maze", "--difficulty", 5, "--size", "3000x3000", "-o", "maze.txt")

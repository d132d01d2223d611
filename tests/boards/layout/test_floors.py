import hashlib
from itertools import pairwise

import pytest
from boards.plans import check_plan, planned

from mazeart.boards.layout.catalogue import FLOORS, floor_road, most_squares
from mazeart.core.errors import InputError
from mazeart.core.units import PAPERS, Size
from mazeart.kernels.rng import Rng


def around(tile):
    return {(tile[0] + x, tile[1] + y) for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1))}


def turning(tiles):
    steps = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(tiles)]
    return sum(a != b for a, b in pairwise(steps)) / len(tiles)


def check_route(name, route):
    roads = [route.tiles, *((route.tiles[f.leaves], *f.tiles, route.tiles[f.rejoins]) for f in route.forks)]
    tiles = [*route.tiles, *(tile for fork in route.forks for tile in fork.tiles)]
    taken = set(tiles)
    steps = {frozenset(step) for road in roads for step in pairwise(road)}
    assert len(taken) == len(tiles) <= 2001
    assert all(0 < x < route.floor[0] - 1 and 0 < y < route.floor[1] - 1 for x, y in tiles)
    assert all(b in around(a) for a, b in steps)
    assert max(abs(a - b) for a, b in zip(route.tiles[0], route.tiles[-1], strict=True)) >= 2
    joints = [0, *(joint for fork in route.forks for joint in (fork.leaves, fork.rejoins)), len(route.tiles) - 1]
    assert all(a < b for a, b in pairwise(joints))
    assert all(fork.tiles for fork in route.forks)
    if name == "walk":
        assert {frozenset((tile, near)) for tile in tiles for near in around(tile) & taken} == steps
        for x, y in tiles:
            for corner in {(x + 1, y + 1), (x + 1, y - 1)} & taken:
                assert len(around((x, y)) & around(corner) & taken) == 1, "the road touches itself at a corner"


@pytest.mark.parametrize("name", FLOORS)
def test_every_floor_and_seed_gives_a_long_sound_road(name):
    for seed in range(120):
        rng = Rng(seed, "test")
        size = Size(*(rng.choice([20, 21, 100, 20 + rng.below(81)]) for _ in "wh")) if seed % 2 else None
        route = floor_road(name, size, seed, None, None, seed % 4)
        check_route(name, route)
        assert route.floor == size if size else 20 <= min(route.floor) <= max(route.floor) <= 100
        assert len(route.tiles) > 2 * sum(route.floor)
        assert len(route.forks) == seed % 4
        assert name == "cave" or turning(route.tiles) < 0.35


@pytest.mark.parametrize("name", FLOORS)
@pytest.mark.parametrize("size", [Size(10), Size(20), Size(21, 34), None])
def test_squares_gives_the_exact_length_up_to_a_full_floor(name, size):
    most = most_squares(name, size)
    for seed, squares in enumerate([8, 9, 13, most // 2, most - 1, most]):
        route = floor_road(name, size, seed, squares, None, 0)
        check_route(name, route)
        assert len(route.tiles) == squares + 1


@pytest.mark.parametrize("name", FLOORS)
def test_straightness_takes_out_turns(name):
    winding, straight = (turning(floor_road(name, Size(60), 1, None, value, 0).tiles) for value in (0, 1))
    assert winding > 2 * straight


def test_a_cave_has_chambers():
    tiles = set(floor_road("cave", Size(40), 1, None, None, 0).tiles)
    assert sum(len(around(tile) & tiles) > 2 for tile in tiles) > len(tiles) / 2


def test_a_road_too_long_for_its_floor_is_refused_with_a_floor_that_holds_it():
    with pytest.raises(InputError, match=r"at most 160 squares.*size=27"):
        floor_road("walk", Size(20), 1, 300, None, 0)
    assert len(floor_road("walk", Size(27), 1, 300, None, 0).tiles) == 301


@pytest.mark.parametrize("size", [Size(3), Size(20, 5000)])
def test_an_absurd_floor_is_refused(size):
    with pytest.raises(InputError, match="tiles a side"):
        floor_road("cave", size, 1, None, None, 0)


@pytest.mark.parametrize(("name", "digest"), [("walk", "e7f5688ceac8"), ("cave", "1ba7a4bbea88")])
def test_a_seed_gives_the_same_road_everywhere(name, digest):
    floor, tiles, forks = floor_road(name, None, 7, None, None, 2)
    assert hashlib.sha256(repr((floor, tiles, [*map(tuple, forks)])).encode()).hexdigest()[:12] == digest


@pytest.mark.parametrize("name", FLOORS)
@pytest.mark.parametrize("seed", range(6))
def test_a_lettered_floor_takes_a_page_that_fits(name, seed):
    size = Size(20 + 4 * seed, 24) if seed % 2 else None
    check_plan(*planned(name, None if size else 50, seed, seed % 3, size, words={"jumps": {5: 30}}))


def test_a_bare_floor_is_shown_whole_on_a_page_of_its_shape():
    _, plan = planned("walk", None, size=Size(100, 50), lettered=False)
    side = plan.layout.road_width
    assert (plan.floor.width, plan.floor.height) == pytest.approx((100 * side, 50 * side))
    assert (plan.floor.width, plan.floor.height) == pytest.approx(
        (plan.frame.safe.width, plan.frame.safe.height), abs=2
    )
    assert not plan.title
    assert not any(content.boxes for content in plan.contents)


def test_a_floor_too_fine_for_its_paper_is_refused():
    with pytest.raises(InputError, match="use paper="):
        planned("walk", None, size=Size(100), paper=PAPERS["a4"])

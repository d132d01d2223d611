import math
from itertools import combinations

import pytest
import shapely
from boards.plans import check_plan, planned, polygons

import mazeart
from mazeart.boards.layout.catalogue import CURVES, FLOORS
from mazeart.core.units import PAPERS

LAYOUTS = [*CURVES, *FLOORS]
# Planned, as such boards are, for ten rows of ten.
SNAKES_AND_LADDERS = {2: 23, 6: 15, 10: 32, 17: 4, 20: 41, 27: 74, 35: 46, 48: 29, 52: 69, 57: 44, 63: 18, 66: 55}
SNAKES_AND_LADDERS |= {72: 89, 79: 100, 86: 25, 92: 71, 94: 75, 97: 77}


@pytest.mark.parametrize("ladders", [False, True])
def test_a_hundred_squares_of_snakes_and_ladders_are_legible_on_a3(ladders):
    track, plan = planned("zigzag", 100, words={"jumps": SNAKES_AND_LADDERS, "share": 0}, ladders=ladders)
    check_plan(track, plan)
    assert plan.paper.name == "a3"
    assert {jump.source: jump.target for jump in plan.jumps} == SNAKES_AND_LADDERS
    assert all(jump.forward == (jump.target > jump.source) and not jump.under for jump in plan.jumps)
    above, below = (plan.layout.places[square].centre for square in (25, 5))
    assert abs(above[0] - below[0]) < plan.layout.road_width


@pytest.mark.parametrize("layout", LAYOUTS)
def test_jumps_find_a_way_between_events(layout):
    for seed in range(3):
        track, plan = planned(layout, 48, seed, words={"jumps": {4: 19, 30: 12, 41: 42, 44: 48}})
        check_plan(track, plan)
        assert len(plan.jumps) == 4
        assert not any(jump.under for jump in plan.jumps)


def test_dealt_jumps_keep_off_the_discs_and_seldom_cross_each_other_or_a_square():
    count = squares_crossed = crossings = 0
    for seed in range(12):
        plan = mazeart.board(seed=seed).plan
        squares, lines = polygons(plan), [shapely.LineString(jump.points) for jump in plan.jumps]
        for jump, line in zip(plan.jumps, lines, strict=True):
            crossed = set(shapely.intersects(squares, line).nonzero()[0]) - {jump.source, jump.target}
            assert not crossed & {0, 40}
            squares_crossed += len(crossed)
        count += len(lines)
        crossings += sum(first.crosses(second) for first, second in combinations(lines, 2))
    assert squares_crossed < 1.2 * count
    assert crossings <= count / 8


def test_on_small_tiles_a_jump_slims_down_to_spare_the_lettering():
    words = {"jumps": {4: 13, 19: 9, 30: 21}, "share": 0.6, "events": [("Caught in a sticky web", "Miss a turn")]}
    jumps = []
    for seed in range(4):
        track, plan = planned("cave", 60, seed, words=words, ladders=True, paper=PAPERS["a3"])
        check_plan(track, plan)
        jumps += [(jump.width / plan.layout.road_width, jump.under) for jump in plan.jumps]
    assert min(jumps)[0] < 0.7 * max(jumps)[0]
    assert not any(under for _, under in jumps)


def test_going_back_to_the_start_needs_no_arrow():
    assert not planned("winding", 30, words={"jumps": {20: 0}})[1].jumps


@pytest.mark.parametrize("layout", LAYOUTS)
def test_marks_point_the_way_and_sign_both_roads_of_a_fork(layout):
    track, plan = planned(layout, 48, forks=2)
    squares = polygons(plan)
    for mark in plan.marks:
        step = mark.size / 3 * math.cos(mark.angle), mark.size / 3 * math.sin(mark.angle)
        assert squares[mark.source].contains(shapely.Point(mark.x - step[0], mark.y - step[1]))
        assert squares[mark.target].contains(shapely.Point(mark.x + step[0], mark.y + step[1]))
        assert mark.target in track.squares[mark.source].next
    signed = {(mark.source, mark.target) for mark in plan.marks if mark.fork}
    assert signed == {(fork.leaves, to) for fork in track.forks for to in track.squares[fork.leaves].next}
    assert len(plan.marks) >= 48 / 6

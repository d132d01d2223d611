import math

import numpy as np
import pytest
import shapely
from boards.plans import check_plan, planned, polygons, track_of

from mazeart.boards.layout.catalogue import CURVES, check_layout, fork_spans, most_forks
from mazeart.boards.plan.page import PageSpec
from mazeart.boards.plan.plan import plan_board, plan_from_saved
from mazeart.core.errors import InputError
from mazeart.core.units import PAPERS, parse_paper
from mazeart.drawing.printing.press import Press
from mazeart.kernels.rng import Rng

PAGES = [None, None, "a3", "a2", "tabloid", "jis-b3", "500x500mm", "900x300mm"]
PRESSES = [Press(), Press("shop", crop_marks=True), Press("kdp")]


def planned_somewhere(layout, squares, **options):
    """On the paper asked for, or else on the one that the refusal names."""
    try:
        return planned(layout, squares, **options)
    except InputError as error:
        named = error.values["enough"]
        paper = parse_paper(named)
        landscape = options["landscape"] if named in PAPERS else paper.width > paper.height
        return planned(layout, squares, **{**options, "paper": paper, "landscape": landscape})


@pytest.mark.parametrize("seed", range(72))
def test_nothing_overlaps_or_leaves_the_page(seed):
    rng = Rng(seed, "test")
    squares = 8 + rng.below(rng.choice([12, 40, 60, 60, 193]))
    page = rng.choice(PAGES)
    jumps = {1 + rng.below(squares - 1): 1 + rng.below(squares) for _ in range(rng.below(3))}
    track, plan = planned_somewhere(
        CURVES[seed % 3],
        squares,
        seed=seed,
        forks=min(most_forks(squares, "winding"), rng.choice([0, 0, 1, 2, 5])),
        straightness=rng.choice([None, None, 0.0, 1.0, rng.random()]),
        words={"jumps": jumps, "share": rng.choice([0.0, 0.3]), "writable": not rng.below(8)},
        paper=page and parse_paper(page),
        landscape=rng.choice([True, False]),
        press=rng.choice(PRESSES),
        ladders=seed % 2 == 0,
    )
    check_plan(track, plan)


@pytest.mark.parametrize("seed", range(4))
def test_a_fork_leaves_the_outer_rows_of_a_zigzag_nearly_level(seed):
    track, plan = planned("zigzag", 60, seed, forks=1, straightness=1.0, words={"share": 0}, landscape=True)
    heights = np.array([place.centre[1] for place in plan.layout.places[: track.goal + 1]])
    for row in (heights[:9], heights[-9:]):
        assert np.ptp(row) < 0.38 * plan.layout.road_width


@pytest.mark.parametrize("layout", CURVES)
@pytest.mark.parametrize("squares", [20, 48, 100])
def test_the_road_fills_an_a3_page_with_squares_that_hold_a_pawn(layout, squares):
    track, plan = planned(layout, squares, words={"events": [("Sing a song", "Forward 2")]})
    shapes = polygons(plan)
    assert (plan.paper.name, plan.frame.width) == ("a3", 420)
    assert shapely.union_all(shapes).convex_hull.area > 0.7 * shapely.box(*plan.layout.area).area
    worded = np.array([bool(square.text) for square in track.squares])[1:-1]
    plain, events = (np.median(shapely.area(shapes[1:-1][chosen])) for chosen in (~worded, worded))
    assert events > plain >= 20 * 20
    assert min(shapes[0].area, shapes[-1].area) > 1.5 * plain


@pytest.mark.parametrize("layout", CURVES)
def test_a_long_road_gets_a_larger_page(layout):
    track, plan = planned(layout, 400, forks=3, words={"share": 0.02})
    check_plan(track, plan)
    assert plan.frame.width > 594
    assert plan.layout.road_width >= 20


@pytest.mark.parametrize("layout", ["winding", "zigzag"])
def test_straightness_takes_out_bends(layout):
    def turning(straightness):
        total = 0
        for seed in range(3):
            _, plan = planned(layout, 60, seed, straightness=straightness, words={"share": 0})
            steps = np.diff([complex(*place.centre) for place in plan.layout.places])
            total += np.abs(np.angle(steps[1:] / steps[:-1])).sum()
        return total

    assert turning(0) > 1.3 * turning(1)


def test_a_spiral_ends_in_the_middle():
    _, plan = planned("spiral", 60)
    start, goal = (math.dist(plan.layout.places[end].centre, plan.layout.area.centre) for end in (0, 60))
    assert goal < start / 2


def test_a_seed_gives_one_road_and_another_seed_another():
    first, again, other = (planned("winding", 40, seed, words={"share": 0})[1] for seed in (1, 1, 2))
    assert first.contents == again.contents != other.contents


@pytest.mark.parametrize(
    ("squares", "paper", "cause"), [(120, "a6", "120 squares"), (60, "a5", "7 pt"), (20, "30x30mm", "title")]
)
def test_a_refusal_names_a_paper_that_works(squares, paper, cause):
    with pytest.raises(InputError, match=f"{cause}.*use paper="):
        planned("winding", squares, paper=parse_paper(paper))
    check_plan(*planned_somewhere("winding", squares, paper=parse_paper(paper), landscape=None))


def test_a_long_text_makes_its_square_and_then_the_page_grow():
    def plan_with(words):
        track = track_of(40, share=0.08, events=[("Tell a long story. " * words, "")])
        plan = plan_board(track, PageSpec(), layout="winding", seed=1)
        check_plan(track, plan)
        return plan

    assert plan_with(4).paper.name == "a3"
    assert plan_with(36).frame.width > 420


@pytest.mark.parametrize("layout", [*CURVES, "walk"])
def test_seams_cross_no_lettering_and_hardly_any_squares(layout):
    crossed = 0
    for seed in range(5):
        track, plan = planned(layout, 40, seed, split=PAPERS["a4"], words={"events": [("Sing a song", "Forward 2")]})
        check_plan(track, plan)
        across, down = plan.seams
        assert len(across) + len(down) == 1
        for left, top, right, bottom in shapely.bounds(polygons(plan)):
            crossed += any(left + 0.5 < x < right - 0.5 for x in across)
            crossed += any(top + 0.5 < y < bottom - 0.5 for y in down)
    assert crossed <= 3


@pytest.mark.parametrize("layout", [*CURVES, "cave"])
def test_a_big_board_on_many_sheets_has_no_lettering_on_a_seam(layout):
    track, plan = planned(layout, 70, forks=2, paper=PAPERS["a1"], split=PAPERS["a4"])
    check_plan(track, plan)
    assert all(plan.seams)


@pytest.mark.parametrize("layout", ["winding", "walk"])
def test_a_saved_layout_gives_the_same_plan_and_scales_to_other_paper(layout):
    heading = {"title": "Home", "rules_line": "Roll one die."}
    track, plan = planned(layout, 40, forks=1, words={"jumps": {3: 25}}, **heading)
    again = plan_from_saved(track, PageSpec(**heading), plan.layout, plan.paper)
    assert (again.frame, again.contents, again.marks) == (plan.frame, plan.contents, plan.marks)
    assert np.array_equal(again.jumps[0].points, plan.jumps[0].points)
    larger = plan_from_saved(track, PageSpec(paper=PAPERS["a0"], **heading), plan.layout, plan.paper)
    check_plan(track, larger)
    assert larger.layout.road_width > 1.3 * plan.layout.road_width


def test_forks_lie_apart_on_every_length_of_road():
    for squares in range(8, 90):
        for forks in range(1, most_forks(squares, "winding") + 1):
            spans = fork_spans("winding", squares, forks, squares)
            joints = [0, *(joint for leaves, rejoins, _ in spans for joint in (leaves, rejoins)), squares]
            assert len(spans) == forks
            assert np.diff(joints).min() >= 2


def test_too_many_forks_are_refused_with_the_length_that_holds_them():
    with pytest.raises(InputError, match="squares=22 or more"):
        check_layout("spiral", 20, None, forks=3)
    check_layout("spiral", 22, None, forks=3)

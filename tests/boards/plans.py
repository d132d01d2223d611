"""Tracks to lay out, and shapely's verdict on the plans that come of them."""

import numpy as np
import shapely

from mazeart.boards.game.track import Effect, Fork, Square, Track
from mazeart.boards.layout.catalogue import FLOORS, floor_road, fork_spans
from mazeart.boards.plan.page import PageSpec
from mazeart.boards.plan.plan import plan_board
from mazeart.drawing.text.furigana import parse_furigana
from mazeart.drawing.text.shaping import shape
from mazeart.kernels.rng import Rng

SEVEN_POINTS = 7 * 25.4 / 72 - 1e-9
EVENTS = [
    ("Found a shortcut", "Forward 3"),
    ("Sing a song", ""),
    ("A friendly fox shows the way", "Forward 2"),
    ("", "Roll again"),
    ("はやおきできた！", "2マスすすむ"),
    ("すきな給食《きゅうしょく》を言《い》おう", ""),
    ("となりの人のいいところを言おう、ひとつでいいよ", "もう一回"),
]


def track_of(goal, spans=(), seed=1, share=0.3, events=EVENTS, jumps=None, writable=False):
    following = [[square + 1] for square in range(goal)] + [[]]
    labels = [str(square) for square in range(goal + 1)]
    forks = []
    for fork, (leaves, rejoins, length) in enumerate(spans):
        own = list(range(len(labels), len(labels) + length))
        following[leaves].append(own[0])
        following += [[square] for square in [*own[1:], rejoins]]
        labels += [f"{chr(65 + fork % 26)}{step + 1}" for step in range(length)]
        forks.append(Fork(leaves, rejoins, tuple(own)))
    rng = Rng(seed, "test events")

    def square(number):
        base = labels[number], tuple(following[number])
        if number in (0, goal):
            return Square(*base, "Goal" if number else "Start")
        if number in (jumps or {}):
            return Square(*base, effect=Effect("goto", jumps[number]), caption=f"Go to {jumps[number]}")
        if rng.random() < share:
            text, caption = rng.choice(events)
            return Square(*base, text, icon="🐸" if rng.below(3) else None, caption=caption)
        return Square(*base, writable=writable)

    return Track(tuple(map(square, range(len(labels)))), goal, tuple(forks))


def planned(layout, squares, seed=1, forks=0, size=None, straightness=None, words=None, **page):
    route = floor_road(layout, size, seed, squares, straightness, forks) if layout in FLOORS else None
    if route:
        squares, spans = len(route.tiles) - 1, [(fork.leaves, fork.rejoins, len(fork.tiles)) for fork in route.forks]
    else:
        spans = fork_spans(layout, squares, forks, seed)
    track = track_of(squares, spans, seed, **(words or {}))
    page = {"title": "The Long Way Home", "rules_line": "Roll one die. First to the goal wins.", **page}
    return track, plan_board(
        track, PageSpec(**page), layout=layout, seed=seed, on_floor=route, straightness=straightness
    )


def polygons(plan):
    return np.array([shapely.Polygon(place.outline) for place in plan.layout.places])


def check_plan(track, plan):
    squares = polygons(plan)
    check_squares(track, plan, squares)
    check_lettering(track, plan, squares)
    check_jumps(plan, squares)


def check_squares(track, plan, squares):
    assert len(squares) == len(track.squares)
    assert shapely.is_valid(squares).all(), "a square crosses itself"
    assert shapely.box(*plan.frame.safe).contains(squares).all(), "a square is in the margin"
    assert shapely.contains(squares, shapely.points([place.centre for place in plan.layout.places])).all()
    assert not any(shapely.box(*box).intersects(squares).any() for box in (plan.title, plan.rules) if box)
    first, second = shapely.STRtree(squares).query(squares, "intersects")
    first, second = first[first < second], second[first < second]
    shared = shapely.intersection(squares[first], squares[second])
    assert shapely.area(shared).max() < 1e-6, "two squares overlap"
    sides = dict(zip(zip(first.tolist(), second.tolist(), strict=True), shapely.length(shared), strict=True))
    steps = {tuple(sorted((number, to))) for number, square in enumerate(track.squares) for to in square.next}
    assert all(sides.get(step, 0) > 0.95 * plan.layout.road_width for step in steps), "neighbours are apart"
    if not plan.layout.floor:
        assert set(sides) == steps, "the road touches itself"


def check_lettering(track, plan, squares):
    for number, (square, content) in enumerate(zip(track.squares, plan.contents, strict=True)):
        boxes = shapely.box(*np.array(content.boxes).T)
        assert squares[number].contains(boxes).all(), f"square {number} overflows"
        assert shapely.union_all(boxes).area > shapely.area(boxes).sum() - 1e-6, f"square {number} overprints"
        assert content.icon or content.mount or not square.icon
        for words in content.words:
            assert words.size >= SEVEN_POINTS
            assert words.box.width >= shape(words.text).width * words.size - 1e-6
        segments = parse_furigana(square.text + square.caption)
        assert printed(content, "text", "caption") == "".join("".join(each.base for each in segments).split())
        assert printed(content, "furigana") == "".join(each.reading for each in segments)
        assert printed(content, "number") == ("" if number in (0, track.goal) else square.label)
    for box in filter(None, [plan.title, plan.rules, *(box for content in plan.contents for box in content.boxes)]):
        assert not any(box.left < x < box.right for x in plan.seams[0]), "lettering lies on a seam"
        assert not any(box.top < y < box.bottom for y in plan.seams[1]), "lettering lies on a seam"


def printed(content, *roles):
    return "".join("".join(words.text for words in content.words if words.role in roles).split())


def check_jumps(plan, squares):
    boxes = [box for content in plan.contents for box in content.boxes]
    lettering = shapely.STRtree(shapely.box(*np.array(boxes).T))
    for jump in plan.jumps:
        band = shapely.LineString(jump.points).buffer(jump.width / 2)
        assert squares[jump.source].contains(shapely.Point(jump.points[0]))
        assert squares[jump.target].contains(shapely.Point(jump.points[-1]))
        assert shapely.box(*plan.frame.safe).contains(band), "a jump is in the margin"
        assert {boxes[hit] for hit in lettering.query(band, "intersects")} <= set(jump.under), "a jump hides lettering"

from collections import Counter
from itertools import combinations

import numpy as np
import pytest
import shapely

import mazeart
from mazeart.boards.extras.dice import face_values
from mazeart.boards.extras.solids import unfold
from mazeart.core.assets import Asset
from mazeart.drawing.scene import Group, bounds, scale_of, walk
from mazeart.drawing.text.lettering import LEAST_TYPE

SLOW = Asset("slow.csv", b"square,effect\n" + b"".join(b"%d,start\n" % n for n in range(1, 30) if n % 6))


def lines_on(page):
    """Each line of lettering outside a symbol: its words, its em and its ink."""
    return [
        (item.text, scale_of(transform), shapely.box(*bounds([Group(item.items, transform)])))
        for item, transform in walk(page.items)
        if isinstance(item, Group) and item.text
    ]


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"paper": "a5", "portrait": True, "squares": 15, "forks": 1, "finish": "bounce", "dice": "2d6", "lang": "ja"},
        {"paper": "a5", "landscape": True, "squares": 15, "forks": 1, "finish": "exact", "events": "none"},
        {"paper": "letter", "portrait": True, "squares": 24, "forks": 1, "finish": "exact", "players": 40},
        {"paper": "300x300mm", "squares": 24, "dice": "6d20", "players": 1, "printer": "shop", "theme": "plain"},
        {"events": SLOW, "squares": 30, "dice": "1d7", "players": 12, "theme": "space", "lang": "ja"},
        {"layout": "cave", "size": "30x30", "theme": "classic", "dice": "1d12"},
    ],
)
def test_lettering_is_legible_apart_and_inside_the_margins(options):
    board = mazeart.board(seed=1, report=True, kit=True, **options)
    for page in list(board.pages())[1:]:
        safe = shapely.box(*page.frame.safe)
        assert safe.covers(shapely.box(*bounds(layer for layer in page.items if layer.layer != "ground"))), page.suffix
        lines = lines_on(page)
        assert min(size for _, size, _ in lines) >= LEAST_TYPE - 1e-9
        assert [(a, b) for (a, _, one), (b, _, other) in combinations(lines, 2) if one.intersects(other)] == []


def test_the_report_prints_the_analysis():
    board = mazeart.board(seed=1, report=True, players=3)
    analysis, words = board.analysis, {text for text, *_ in lines_on(list(board.pages())[1])}
    assert {f"{analysis.minutes:.0f}", f"{analysis.minutes_to_last:.0f}", f"{analysis.mean_turns:.1f}"} <= words
    assert {f"{odds:.1%}" for odds in analysis.seat_wins} | {f"Half finish by {analysis.median_turns}"} <= words


def test_the_kit_has_this_board_s_rules_and_a_pawn_for_everyone():
    board = mazeart.board(seed=1, kit=True, players=30, forks=1, finish="bounce", paper="a3")
    words = [text for page in list(board.pages())[1:] for text, *_ in lines_on(page)]
    assert "walk back" in " ".join(words) and "road divides" in " ".join(words)
    assert {str(seat) for seat in range(1, 31)} <= set(words)


@pytest.mark.parametrize("faces", range(2, 21))
def test_a_die_is_fair(faces):
    counts = Counter(face_values(range(1, faces + 1)))
    assert counts.total() in (6, 8, 12, 20)
    assert {counts[value] for value in range(1, faces + 1)} == {counts[1]} != {0}


@pytest.mark.parametrize(("count", "vertices"), [(6, 8), (8, 6), (12, 20), (20, 12)])
def test_a_net_is_one_piece_that_folds_into_its_solid(count, vertices):
    net = unfold(count)
    parts = [shapely.Polygon(part) for part in net.faces + net.tabs]
    whole = shapely.union_all(shapely.buffer(parts, 1e-6))
    assert whole.geom_type == "Polygon"
    assert whole.area == pytest.approx(sum(part.area for part in parts), abs=1e-3)
    assert len(net.tabs) == vertices - 1
    centres = folded_centres(net.faces)
    assert np.ptp(np.linalg.norm(centres - centres.mean(axis=0), axis=1)) < 1e-5
    assert min(np.linalg.norm(a - b) for a, b in combinations(centres, 2)) > 0.4
    assert np.ptp(centres + centres[::-1], axis=0).max() < 1e-5


def folded_centres(faces):
    """Bends each shared side by the solid's own angle."""
    bend = {6: 90, 8: 70.528779, 12: 63.434949, 20: 41.810315}[len(faces)]
    cos, sin = np.cos(np.radians(bend)), np.sin(np.radians(bend))
    flat = [np.column_stack([face, np.zeros(len(face))]) for face in faces]
    poses = {0: (np.eye(3), np.zeros(3))}
    waiting = [0]
    for parent in waiting:
        for child, face in enumerate(flat):
            shared = [corner for corner in face if np.abs(flat[parent] - corner).sum(axis=1).min() < 1e-6]
            if child not in poses and len(shared) == 2:
                out = face.mean(axis=0) - flat[parent].mean(axis=0)
                x, y, _ = np.cross(out, (0, 0, 1)) / np.linalg.norm(out)
                cross = np.array([[0, 0, y], [0, 0, -x], [-y, x, 0]])
                turn = np.eye(3) + sin * cross + (1 - cos) * cross @ cross
                rotation, shift = poses[parent]
                poses[child] = rotation @ turn, rotation @ (shared[0] - turn @ shared[0]) + shift
                waiting.append(child)
    return np.array([poses[index][0] @ face.mean(axis=0) + poses[index][1] for index, face in enumerate(flat)])


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_the_kit_settles_what_this_board_s_moves_leave_open(lang):
    def rules(rows):
        options = {"squares": 12, "forks": 1, "finish": "exact", "paper": "a5", "kit": True, "lang": lang}
        board = mazeart.board(seed=1, events=Asset("e.csv", b"square,effect\n" + rows), **options)
        page = list(board.pages())[1]
        lines = lines_on(page)
        assert not any(one.intersects(other) for (*_, one), (*_, other) in combinations(lines, 2))
        return "".join(text for text, *_ in lines).replace(" ", "")

    points = (
        ["jumpsoverstops", "withoutletters", "reachesthegoal"]
        if lang == "en"
        else ["とびこえ", "すうじだけ", "とどいたら"]
    )
    disputed, plain = rules(b"1,+20\n9,stop\n10,skip\n11,again\nA1,-1\n"), rules(b"9,stop\n10,+1\n")
    assert all(point in disputed and point not in plain for point in points)

import csv
import json
import subprocess
import sys
from collections import deque
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import mazeart
from mazeart.grids.square import SquareGrid
from mazeart.mazes.catalogue import ALGORITHMS, ENDS
from mazeart.mazes.generate.steps import generate

from support import refusal, run


def level(**options):
    return json.loads(mazeart.tilemap(**{"seed": 1} | options).render("json"))


def floor_of(saved):
    return {(x, y) for y, row in enumerate(saved["walls"]) for x, wall in enumerate(row) if not wall}


def beside(place, floor):
    x, y = place
    return [each for each in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)) if each in floor]


def steps_from(start, floor):
    steps, queue = {start: 0}, deque([start])
    while queue:
        place = queue.popleft()
        for other in beside(place, floor):
            if other not in steps:
                steps[other] = steps[place] + 1
                queue.append(other)
    return steps


def check_playable(saved):
    walls, floor, start = np.array(saved["walls"]), floor_of(saved), tuple(saved["start"])
    assert walls[[0, -1]].all() and walls[:, [0, -1]].all()
    steps = steps_from(start, floor)
    assert steps.keys() == floor
    walk = [tuple(place) for place in saved["solution"]]
    assert (walk[0], walk[-1]) == (start, tuple(saved["goal"]))
    assert all(after in beside(before, floor) for before, after in pairwise(walk))
    assert len(walk) == steps[walk[-1]] + 1


def loops(saved):
    """Free-standing pieces of wall: steps less tiles plus one, without the 2x2 squares of open floor."""
    floor = np.array(saved["walls"]) == 0
    across, down = floor[:, 1:] & floor[:, :-1], floor[1:] & floor[:-1]
    return across.sum() + down.sum() - floor.sum() + 1 - (across[1:] & across[:-1]).sum()


@given(
    size=st.tuples(st.integers(1, 14), st.integers(1, 14)),
    seed=st.integers(0, 10**6),
    corridor=st.integers(1, 4),
    border=st.integers(0, 3),
    braid=st.sampled_from([0, 0.3, 1]),
    ends=st.sampled_from(ENDS),
    algorithm=st.sampled_from(ALGORITHMS),
    crowding=st.floats(0, 1),
)
def test_any_level_is_closed_connected_and_solved(size, crowding, **options):
    rooms = round(crowding * ((size[0] + 1) // 3) * ((size[1] + 1) // 3))
    saved = level(size=size, rooms=rooms, **options)
    check_playable(saved)
    walls = np.array(saved["walls"])
    assert walls.shape[::-1] == tuple(side * (options["corridor"] + 1) + 1 + 2 * options["border"] for side in size)
    assert options["braid"] or loops(saved) == 0
    assert len(saved["rooms"]) == rooms
    covered = np.zeros_like(walls)
    for x, y, width, height in saved["rooms"]:
        assert not walls[y : y + height, x : x + width].any()
        assert min(width, height) >= 2 * options["corridor"] + 1
        covered[y - 1 : y + height + 1, x - 1 : x + width + 1] += 1
    assert covered.max() <= 1


@pytest.mark.parametrize(
    "options",
    [
        {"shape": "heart"},
        {"shape": "star", "rooms": 3, "corridor": 2, "border": 1},
        {"shape": "circle", "size": "24", "braid": 0.5, "ends": "farthest"},
        {"text": "Hi"},
        {"text": "迷路", "rooms": 2},
        {"difficulty": 1},
        {"difficulty": 5, "rooms": 4},
        {"difficulty": 3, "shape": "cat"},
        {"difficulty": 2, "shape": "heart", "rooms": 3, "ends": "farthest"},
        {"difficulty": 4, "size": 2, "rooms": 1},
    ],
    ids=str,
)
def test_shapes_and_difficulty_are_playable(options):
    check_playable(level(**options))


@pytest.mark.parametrize("seed", range(5))
def test_full_braid_leaves_no_dead_end_even_with_rooms(seed):
    saved = level(rooms=5, braid=1, seed=seed)
    floor = floor_of(saved)
    ends = {tuple(saved["start"]), tuple(saved["goal"])}
    assert all(len(beside(place, floor)) > 1 for place in floor - ends)


def test_rooms_have_few_doors():
    saved = level(size="40x40", rooms=20)
    floor = np.array(saved["walls"]) == 0
    doors = [floor[y - 1 : y + h + 1, x - 1 : x + w + 1].sum() - w * h for x, y, w, h in saved["rooms"]]
    assert min(doors) >= 1
    assert np.mean(doors) < 3


@pytest.mark.parametrize("seed", range(8))
def test_the_farthest_ends_are_found_after_the_rooms_are_cut(seed):
    saved = level(size="16x12", rooms=5, seed=seed, ends="farthest")
    steps = steps_from(tuple(saved["start"]), floor_of(saved))
    rim = [far for (x, y), far in steps.items() if x % 2 and y % 2 and (x in (1, 31) or y in (1, 23))]
    assert steps[tuple(saved["goal"])] == max(rim)


def wrong_turns(saved):
    """The effort of the level's cells, read back from its tiles."""
    floor = np.array(saved["walls"]) == 0
    grid = SquareGrid(floor.shape[1] // 2, floor.shape[0] // 2)
    passages = np.concatenate([floor[1::2, 2:-1:2].ravel(), floor[2:-1:2, 1::2].ravel()])
    return replace(generate(grid, 0), open=passages).stats.effort


def test_difficulty_holds_with_rooms():
    levels = [[level(size=30, rooms=8, difficulty=each, seed=seed) for seed in range(4)] for each in range(1, 6)]
    assert not any(loops(saved) for each in levels for saved in each)
    efforts = [np.mean([wrong_turns(saved) for saved in each]) for each in levels]
    assert efforts == sorted(efforts)
    assert efforts[4] > 4 * efforts[0]


def test_too_many_rooms_are_refused_with_the_number_that_fits():
    assert "--rooms 6 or fewer" in refusal("tilemap", "--size", "8x5", "--rooms", 7)
    assert len(level(size="8x5", rooms=6)["rooms"]) == 6
    assert "drop --rooms" in refusal("tilemap", "--size", "9x1", "--rooms", 1)


def test_art_never_changes_the_level():
    first, second = level(rooms=2), level(rooms=2, theme="plain", tile=3, solution=True)
    assert all(first[key] == second[key] for key in ("walls", "start", "goal", "rooms", "solution"))


def test_text_and_csv_hold_the_same_level():
    made = mazeart.tilemap(size="7x4", seed=3, solution=True)
    saved = json.loads(made.render("json"))
    assert made.render("txt").decode() == "".join("".join(" #"[wall] for wall in row) + "\n" for row in saved["walls"])
    expected = np.array(saved["walls"])
    for code, places in (4, saved["solution"]), (2, [saved["start"]]), (3, [saved["goal"]]):
        expected[tuple(np.transpose(places)[::-1])] = code
    assert list(csv.reader(made.render("csv").decode().splitlines())) == expected.astype(str).tolist()


def test_a_pipe_gets_text_and_a_screen_gets_marks():
    made = mazeart.tilemap(size="3x2", seed=1)
    assert run("tilemap", "--size", "3x2", "--seed", 1).stdout == made.render("txt")
    screen = made.terminal(is_screen=True)
    assert (len(screen.splitlines()), screen.count("S"), screen.count("G")) == (5, 1, 1)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--size 5001x5000 --tile 1 --theme plain -o a.png", "25,000,000"),
        ("--size 700x700 -o a.png", "500,000,000"),
        ("--size 3000x3000 --corridor 9 -o a.txt", "smaller --size, --corridor"),
        ("--size 300 --shape heart --tile 64 -o a.png", "500,000,000"),
        ("--size 3000x3000 -o a.tmx", "The TMX"),
        ("--size 20000x1 -o a.tscn", "32,767"),
        ("--size 4000x4000 --difficulty 5", "--difficulty"),
        ("--corridor 0", "--corridor"),
        ("--border -1", "--border"),
        ("--tile 0 -o a.png", "--tile"),
        ("--tile 2 -o a.png", "--theme plain"),
        ("--tile 32 -o a.csv", "--tile does nothing"),
        ("--theme ice -o a.txt", "--theme does nothing"),
        ("--solution -o a.txt", "--solution does nothing"),
        ("--extrude 1 -o a.png", "--extrude does nothing"),
        ("--tileset game -o a.png", "--tileset does nothing"),
        ("-o a.tsx", "does not write"),
    ],
)
def test_bad_jobs_are_refused_before_any_maze_is_dug(folder, monkeypatch, arguments, words):
    monkeypatch.delattr("mazeart.levels.product.levels_of")
    assert words in refusal("tilemap", *arguments.split())
    assert not list(folder.iterdir())


def test_python_callers_meet_the_same_limits():
    with pytest.raises(mazeart.InputError, match="500,000,000"):
        mazeart.tilemap(size="100x100", tile=128).render("png")


def test_a_game_can_make_a_level_without_pdf_font_or_command_line_libraries(tmp_path):
    code = "import sys, mazeart; level = mazeart.tilemap(seed=1); level.save('a.png'); level.save('a.tmx'); "
    code += "print(*{name.partition('.')[0].strip('_') for name in sys.modules})"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True, cwd=tmp_path)
    libraries = set(done.stdout.split()) - sys.stdlib_module_names
    assert "numpy" in libraries
    assert not libraries & {"typer", "click", "rich", "uharfbuzz", "budoux", "pypdfium2", "pydyf", "pypdf"}

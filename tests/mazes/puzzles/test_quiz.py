"""Quizzes, solved from their JSON by a walker that shares nothing with the generator."""

import io
import operator
from dataclasses import replace
from itertools import islice

import networkx as nx
import numpy as np
import pytest
import resvg_py
from PIL import Image

import mazeart
from mazeart.core.assets import Asset
from mazeart.drawing.scene import Group, Page, walk
from mazeart.drawing.writers.svg import write_svg
from mazeart.kernels.rng import Rng
from mazeart.mazes.puzzles import quiz
from mazeart.mazes.puzzles.quiz.sums import sum_problem
from mazeart.mazes.puzzles.quiz.table import read_problems

SIGNS = {"+": operator.add, "−": operator.sub, "×": operator.mul, "÷": operator.truediv}
OPERATIONS = ["add", "subtract", "times", "divide"]
ROWS = [
    ("hot", "cold", "warm", "wet"),
    ("up", "down", "over", "top"),
    ("big", "small", "tall", "huge"),
    ("day", "night", "noon", "sun"),
    ("wet", "dry", "damp", "cold"),
    ("fast", "slow", "quick", "late"),
    ("café", "home", "bar", "inn"),
]


def table(rows=ROWS, headings=("question", "answer", "wrong", "wrong"), separator=",", above="", encoding="utf-8"):
    return (above + "\r\n".join(separator.join(row) for row in (headings, *rows))).encode(encoding)


def deck(data):
    return read_problems(Asset("quiz.csv", data), None)


def worked(text):
    one, sign, other = text.split()
    return f"{SIGNS[sign](int(one), int(other)):g}"


def check(saved, right_answer):
    graph = nx.Graph(map(tuple, saved["passages"]))
    asked = {each["cell"]: each for each in saved["questions"]}
    owners = {way["to"]: cell for cell, each in asked.items() for way in each["ways"]}
    assert len(owners) == sum(len(each["ways"]) for each in asked.values())
    assert {cell for cell in graph if graph.degree[cell] > 2} == set(asked)
    assert nx.is_connected(graph) and not set(owners) & {*asked, saved["start"], saved["goal"]}

    def corridor(*cells):
        while cells[-1] not in (*asked, saved["goal"]) and (ahead := set(graph[cells[-1]]) - {cells[-2]}):
            cells += (ahead.pop(),)
        # It passes no answer but its own, so no question is entered against an arrow.
        assert not set(cells[2:]) & set(owners)
        return cells

    first = corridor(saved["start"], *graph[saved["start"]])
    arrows, right = nx.DiGraph([(first[0], first[-1])]), {}
    for cell, question in asked.items():
        labels = [way["label"] for way in question["ways"]]
        assert len(set(labels)) == len(labels) > 1 and question["answer"] == right_answer(question["text"])
        for way in question["ways"]:
            assert graph.has_edge(cell, way["to"])
            cells = corridor(cell, way["to"])
            arrows.add_edge(cell, cells[-1])
            if way["label"] == question["answer"]:
                right[cell] = cells
            elif cell in saved["solution"]:
                assert cells[-1] in asked
    assert right.keys() == asked.keys()
    steps = list(first)
    while steps[-1] != saved["goal"]:
        steps += right[steps[-1]][1:]
        assert len(set(steps)) == len(steps)
    assert steps == list(saved["solution"])
    met = [asked[cell]["text"] for cell in steps if cell in asked]
    assert len(set(met)) == len(met) >= 6
    assert len(list(islice(nx.all_simple_paths(arrows, saved["start"], saved["goal"]), 3))) == 3


@pytest.mark.parametrize(
    ("grid", "seeds"), [("square", 56), ("hex", 14), ("circle", 12), ("organic", 12), ("octagon", 4)]
)
def test_the_answers_leave_one_way_of_several(grid, seeds):
    for seed in range(seeds):
        # Round plates hold less, so long sums would need a larger page.
        age = 5 + seed % (7 if grid in ("square", "hex") else 3)
        made = mazeart.maze(quiz=OPERATIONS[seed % 4], grid=grid, seed=seed, age=age)
        check(made.to_dict(), worked)
        assert list(quiz.solutions(made.maze)) == [made.maze.rule.solution]


@pytest.mark.parametrize("options", [{"shape": "heart"}, {"goal": "centre"}, {"size": (7, 7)}, {"paper": "a5"}])
def test_it_fits_other_outlines_and_ends(options):
    made = mazeart.maze(quiz="add", seed=1, **options)
    check(made.to_dict(), worked)


@pytest.mark.parametrize("options", [{"grid": "organic", "size": 21}, {"shape": "heart", "size": 26}])
@pytest.mark.parametrize("seed", [1, 2])
def test_a_large_maze_with_some_tight_cells_has_room(options, seed):
    check(mazeart.maze(quiz="times", seed=seed, **options).to_dict(), worked)


def test_a_table_gives_its_own_questions_and_wrong_answers():
    rows = {row[0]: row for row in ROWS}
    for seed in range(8):
        saved = mazeart.maze(quiz=table(), seed=seed).to_dict()
        check(saved, lambda text: rows[text][1])
        assert all(way["label"] in rows[each["text"]][1:] for each in saved["questions"] for way in each["ways"])


@pytest.mark.parametrize("operation", OPERATIONS)
def test_numbers_bound_the_sums(operation):
    for question in mazeart.maze(quiz=operation, numbers="3-9", seed=2).to_dict()["questions"]:
        one, _, other = question["text"].split()
        assert {int(question["answer"] if operation == "divide" else one), int(other)} <= set(range(3, 10))


def test_one_number_is_a_times_table():
    assert all(each.text.endswith("× 7") for each in mazeart.maze(quiz="times", numbers="7").maze.rule.questions)


@pytest.mark.parametrize(
    ("sum_", "slip"), [(("add", 47, 38), "75"), (("subtract", 52, 27), "35"), (("times", 7, 8), "49")]
)
def test_wrong_answers_are_slips_on_both_sides(sum_, slip):
    cards = [sum_problem(*sum_, Rng(seed, "slips")) for seed in range(40)]
    wrong, answer = {int(text) for card in cards for text in card.wrong}, int(cards[0].answer)
    assert int(slip) in wrong and answer - 10 <= min(wrong) < answer < max(wrong) <= answer + 10


def test_an_edited_sum_no_longer_solves():
    maze = mazeart.maze(quiz="add", seed=1).maze
    edited = tuple(each._replace(text="1000 + 1") for each in maze.rule.questions)
    assert not list(quiz.solutions(replace(maze, rule=replace(maze.rule, questions=edited))))


@pytest.mark.parametrize(
    "saved",
    [
        table(separator=";", above="Opposites\n\n", encoding="utf-8-sig"),
        table(separator="\t", encoding="utf-16"),
        table(headings=(" Question", "Correct answer", "Wrong 1", "WRONG 2")),
        table(headings=("問題", "答え", "まちがい")),
        table(
            [(str(n), *row, "easy") for n, row in enumerate(ROWS)],
            ("No.", "question", "answer", "wrong", "wrong", "notes"),
        ),
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(saved):
    assert deck(saved).problems == deck(table()).problems


@pytest.mark.parametrize(
    ("rows", "code", "row"),
    [
        (ROWS[:5], "too_few_rows", 6),
        (ROWS[:3] * 2, "too_few_rows", 7),
        ([*ROWS, ("in", "out", "on", " ｏｕｔ")], "answer_is_wrong", 9),
        ([("in", "", "on"), *ROWS], "half_a_row", 2),
        ([("half", "#REF!", "1"), *ROWS], "spoilt_cell", 2),
        ([("long", "o" * 121, "1"), *ROWS], "text_too_long", 2),
    ],
)
def test_a_bad_table_is_refused_by_row(rows, code, row):
    with pytest.raises(mazeart.InputError, match=f"quiz.csv, row {row}:") as refusal:
        deck(table(rows))
    assert refusal.value.code.endswith(f".{code}")


def test_only_what_is_marked_is_a_picture(tmp_path):
    Image.new("RGB", (20, 20), "red").save(tmp_path / "red.png")
    rows = [("art:rabbit", "rabbit"), ("frog", "🐸"), ("apple", "🍎"), ("red.png", "red"), ("3.5", "7"), ("e.g.", "8")]
    (tmp_path / "quiz.csv").write_bytes(table(rows, ("question", "answer")))
    made = mazeart.maze(quiz=tmp_path / "quiz.csv", seed=1)
    assert set(made.maze.rule.art) == {"art:rabbit", "🐸", "🍎", "red.png"}
    # A borrowed answer is of the same sort as the right one.
    labels = {frozenset(way.label for way in each.ways) for each in made.maze.rule.questions}
    assert labels == {frozenset(pair) for pair in (("rabbit", "red"), ("🐸", "🍎"), ("7", "8"))}
    assert (np.asarray(made.image().convert("RGB")) == (255, 0, 0)).all(axis=2).any()


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"quiz": "powers"}, "unknown_quiz"),
        ({"numbers": "9-2"}, "bad_numbers"),
        ({"numbers": "1-2"}, "too_few_sums"),
        ({"grid": "triangle"}, "too_few_sides"),
        ({"size": (5, 5)}, "no_room"),
        ({"size": (60, 60)}, "too_many_cells"),
        ({"size": (20, 20), "paper": "a4"}, "cells_too_small"),
        ({"quiz": table(), "numbers": "1-9"}, "numbers_with_table"),
        ({"quiz": table([*ROWS, ("leaf", "photosynthesising", "a")])}, "page_too_small"),
    ],
)
def test_what_cannot_be_made_is_refused(options, code):
    with pytest.raises(mazeart.InputError) as refusal:
        mazeart.maze(**{"quiz": "add", "seed": 1} | options).pages()
    assert refusal.value.code == f"quiz.{code}"


def layer(made, name):
    return next(item for item in made.pages()[0].items if isinstance(item, Group) and item.layer == name)


def ink(made, items):
    png = resvg_py.svg_to_bytes(svg_string=write_svg(Page(made.frame, items)).decode(), width=900, dpi=96)
    return np.asarray(Image.open(io.BytesIO(bytes(png))).convert("RGBA"))[..., 3] > 0


@pytest.mark.parametrize(
    "options",
    [
        {"style": "line"},
        {"style": "inset"},
        {"style": "sketch"},
        {"style": "rounded"},
        {"grid": "hex"},
        {"grid": "organic"},
    ],
)
def test_labels_are_11_pt_and_clear_of_the_walls(options):
    made = mazeart.maze(quiz="subtract", age=12, seed=3, title="Taking away", **options)
    signs = walk([layer(made, "questions")])
    lines = [Group(item.items, transform) for item, transform in signs if isinstance(item, Group) and item.text]
    assert len(lines) == sum(1 + len(each.ways) for each in made.maze.rule.questions)
    assert min(line.transform[3] for line in lines) >= 11 * 25.4 / 72 - 1e-9
    words, walls = ink(made, lines), ink(made, [layer(made, "walls")])
    assert words.any() and walls.any() and not (words & walls).any()


def test_the_headings_decide_the_language_of_the_instruction():
    kanji = [
        (word, reading)
        for word, reading in zip("山川犬猫花空", ["やま", "かわ", "いぬ", "ねこ", "はな", "そら"], strict=True)
    ]
    assert mazeart.maze(quiz=table(kanji, ("問題", "答え")), seed=1).language() == "ja"
    assert mazeart.maze(quiz=table(kanji, ("question", "answer")), seed=1).language() == "en"

"""--follow: what is read from the user, and that only the rule finds the way."""

import string
from itertools import islice

import networkx as nx
import pytest

import mazeart
from mazeart.core.errors import InputError
from mazeart.core.units import POINT
from mazeart.drawing.scene import Group
from mazeart.mazes.puzzles import follow

GRIDS = ("square", "hex", "triangle", "octagon", "circle", "organic")
NOUNS, VERBS = ["dog", "hill", "cup", "bus"], ["eat", "sing", "went", "ask"]
TABLE = "right,wrong\n" + "".join(f"{noun},{verb}\n" for noun, verb in zip(NOUNS, VERBS, strict=True))


def numbers(*bounds):
    return [str(number) for number in range(*bounds)]


def along(data):
    return [data["labels"][cell] for cell in data["solution"] if data["labels"][cell]]


def ways(data, fits):
    """Each way from start to goal on which `fits(label, labels before it)` holds."""
    graph, labels = nx.Graph(map(tuple, data["passages"])), data["labels"]
    paths = [[data["start"]]]
    for path in paths:
        if labels[path[-1]] and not fits(labels[path[-1]], sum(bool(labels[cell]) for cell in path[:-1])):
            continue
        if path[-1] == data["goal"]:
            yield path
        paths += [[*path, cell] for cell in graph[path[-1]] if cell not in path]


def assert_only_the_rule_decides(maze, fits):
    data = maze.to_dict()
    assert list(ways(data, fits)) == [list(data["solution"])]
    graph = nx.Graph(map(tuple, data["passages"]))
    assert len(graph) == len(data["labels"]) and nx.is_connected(graph)
    assert len(list(islice(nx.shortest_simple_paths(graph, data["start"], data["goal"]), 2))) == 2
    assert list(follow.solutions(maze.maze)) == [tuple(data["solution"])]


def refusal(**options):
    with pytest.raises(InputError) as caught:
        mazeart.maze(seed=1, **options).pages()
    assert caught.value.worded("ja")
    return caught.value


def saved(tmp_path, text, encoding="utf-8"):
    (tmp_path / "words.csv").write_bytes(text.encode(encoding))
    return tmp_path / "words.csv"


RULES = {
    "count by 7": lambda label, place: label == str(7 * place + 7),
    "A-Z": lambda label, place: label == string.ascii_uppercase[place % 26],
    "1-20": lambda label, place: label == str(place % 20 + 1),
    "red blue green": lambda label, place: label == ("red", "blue", "green")[place % 3],
    "b": lambda label, place: label == "b",
}


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("typed", RULES)
def test_one_way_keeps_the_rule_and_several_break_it(typed, grid):
    extras = [{}, {"age": 5}, {"difficulty": 4}, {"shape": "heart"}, {"ends": "centre"}, {"size": "11x12"}]
    for seed in range(GRIDS.index(grid), 60, 6):
        maze = mazeart.maze(follow=typed, grid=grid, seed=seed, **extras[seed // 6 % 6])
        assert_only_the_rule_decides(maze, RULES[typed])


def test_a_table_has_one_way_of_right_words(tmp_path):
    for seed in range(24):
        maze = mazeart.maze(follow=saved(tmp_path, TABLE), grid=GRIDS[seed % 6], seed=seed)
        assert_only_the_rule_decides(maze, lambda label, _: label in NOUNS)
        assert set(maze.to_dict()["labels"]) == {*NOUNS, *VERBS}


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("A-Z", string.ascii_uppercase),
        ("z to a", string.ascii_lowercase[::-1]),
        ("Ａ～Ｊ", "ABCDEFGHIJ"),
        ("あ-ん", "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをん"),
        ("カからトまで", "カキクケコサシスセソタチツテト"),
        ("ο-ω", "οπρστυφχψω"),
        ("А-К", "АБВГДЕЁЖЗИЙК"),
        ("1-100", numbers(1, 101)),
        ("count down by 2 from 40", numbers(40, -1, -2)),
        ("Skip count by fives from 10 to 100.", numbers(10, 101, 5)),
        ("count from 20 to 1", numbers(20, 0, -1)),
        ("count by 250 to 2,500", numbers(250, 2501, 250)),
        ("odd numbers to 30", numbers(1, 30, 2)),
        ("multiples of 3 from 10 to 50", numbers(12, 50, 3)),
        ("7 times table", numbers(7, 85, 7)),
        ("７の段", numbers(7, 64, 7)),
        ("40から2ずつ減らす", numbers(40, -1, -2)),
        ("10から100まで5とび", numbers(10, 101, 5)),
        ("2,3,5,7,11,13,17", ["2", "3", "5", "7", "11", "13", "17"]),
        ("1,000 2,000 3,000 4,000 5,000 6,000", numbers(1000, 6001, 1000)),
        ("the cat sat on the mat", ["the", "cat", "sat", "on", "the", "mat"]),
        ("count, ice cream, a, b, c, d", ["count", "ice cream", "a", "b", "c", "d"]),
    ],
)
def test_a_finite_sequence_is_exactly_the_way(typed, expected):
    for seed in range(3):
        data = mazeart.maze(follow=typed, seed=seed).to_dict()
        assert [data["labels"][cell] for cell in data["solution"]] == list(expected)


def test_a_count_without_an_end_grows_with_the_level():
    easy, hard = (along(mazeart.maze(follow="7ずつ", difficulty=level, seed=1).to_dict()) for level in (1, 5))
    assert hard == numbers(7, 7 * len(hard) + 1, 7) and 2 * len(easy) < len(hard)
    down = along(mazeart.maze(follow="count down by 3", seed=1).to_dict())
    assert down == numbers(3 * len(down), 0, -3)


def test_a_longer_way_repeats_whole_and_says_so():
    maze = mazeart.maze(follow="1-10", size="18x18", seed=1)
    steps = along(maze.to_dict())
    assert len(steps) > 10 and steps == numbers(1, 11) * (len(steps) // 10)
    assert f"Do it {len(steps) // 10} times" in str(follow.instruction(maze.maze))


def test_a_goal_that_was_asked_for_stays():
    data = mazeart.maze(follow="A-Z", size="8x8", start="top-left", goal="bottom-right", seed=1).to_dict()
    assert data["goal"] == 63 and along(data) == list(string.ascii_uppercase)


def test_decoys_are_near_misses():
    def decoys(**options):
        data = mazeart.maze(seed=2, **options).to_dict()
        return {label for cell, label in enumerate(data["labels"]) if cell not in data["solution"]}

    assert all(int(label) % 7 for label in decoys(follow="count by 7"))
    assert decoys(follow="b") == set("dpqhn")
    assert decoys(follow="was", decoys="saw has") == {"saw", "has"}


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("count by", "unclear_count"),
        ("count by 0", "unclear_count"),
        ("count by 0.5", "unclear_count"),
        ("count by sevn", "unclear_count"),
        ("count down from 1 to 20", "unclear_count"),
        ("七ずつ", "unclear_count"),
        ("count by 7 to 100", "misses_its_end"),
        ("A-z", "unknown_range"),
        ("あ-ン", "unknown_range"),
        ("add 3 each time", "unclear"),
        ("7 14 21 ...", "unclear_list"),
        ("nouns", "needs_decoys"),
        ("1-999999", "too_many_steps"),
    ],
)
def test_what_is_unclear_is_refused(typed, code):
    assert refusal(follow=typed).code == f"follow.{code}"


def test_what_cannot_be_made_is_refused():
    assert refusal(follow="b", decoys="d b").code == "follow.decoy_is_right"
    assert refusal(follow="count by 7", decoys="13 14").code == "follow.decoy_is_right"
    assert refusal(follow="A-Z", size="4x4").code == "follow.too_few_cells"
    assert refusal(follow="count by 7", size="40x40", paper="a4").code == "follow.cells_too_small"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Nouns, week 3\n\n" + TABLE.replace(",", ";").replace("right;wrong", " Right ;WRONG") + ";\n", "utf-8-sig"),
        (TABLE.replace(",", "\t").replace("\n", "\r\n"), "utf-16"),
        (TABLE.replace("right,wrong", "正解,不正解"), "utf-8"),
    ],
)
def test_a_table_reads_the_same_however_it_is_saved(tmp_path, text, encoding):
    clean = mazeart.maze(follow=saved(tmp_path, TABLE), seed=1).to_dict()["labels"]
    assert mazeart.maze(follow=saved(tmp_path, text, encoding), seed=1).to_dict()["labels"] == clean


@pytest.mark.parametrize(
    ("text", "code", "place"),
    [
        (TABLE + "pen,Dog\n", "right_and_wrong", "row 6"),
        ("right,wrong\ndog,eat\ncup,ask\n", "too_few_rows", "row 3"),
        (TABLE + "pen,run,hop\n", "beyond_columns", "row 6"),
        ("dog,eat\ncup,ask\n", "no_columns", "words.csv"),
    ],
)
def test_a_bad_table_is_refused_by_row(tmp_path, text, code, place):
    error = refusal(follow=saved(tmp_path, text))
    assert error.code == f"follow.{code}" and place in str(error)


@pytest.mark.parametrize("options", [{"grid": grid} for grid in GRIDS] + [{"shape": "star"}, {"style": "pipe"}])
def test_every_label_is_printed_at_eleven_points_or_more(options):
    maze = mazeart.maze(follow="count by 7", difficulty=5, seed=1, **options)
    layer = next(item for item in maze.pages()[0].items if isinstance(item, Group) and item.layer == "letters")
    printed = [item for item in layer.items if isinstance(item, Group)]
    assert [item.text for item in printed] == maze.to_dict()["labels"]
    assert min(item.transform[0] for item in printed) >= 11 * POINT - 1e-9

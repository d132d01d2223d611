import pytest

import mazeart
from mazeart.core.assets import Asset


def words(*rows):
    return Asset("words.csv", "\n".join(["right,wrong,wrong", *rows]).encode())


def code_of(**options):
    with pytest.raises(mazeart.InputError) as refusal:
        mazeart.maze(seed=1, **options)
    return refusal.value.code


@pytest.mark.parametrize("kind", ["keys", "collect", "avoid", "which"])
def test_a_maze_that_is_searched_has_a_limit(kind):
    assert code_of(size=317, paper="a0", **{kind: 3}) == "puzzles.too_big"


@pytest.mark.parametrize(
    ("rows", "code"),
    [(["a,b"] * 10_001, "too_many_rows"), (["a" * 121 + ",b"], "text_too_long"), (["#NAME?,b"], "spoilt_cell")],
    ids=["rows", "word", "spoilt"],
)
def test_a_table_to_follow_has_limits(rows, code):
    assert code_of(follow=words(*rows)) == f"puzzles.{code}"


def test_a_row_of_a_quiz_has_a_limit():
    table = Asset("quiz.csv", b"question,answer,wrong\n" + ",".join(map(str, range(51))).encode())
    assert code_of(quiz=table) == "puzzles.too_many_columns"


def test_a_long_list_of_decoys_still_leaves_one_way():
    made = mazeart.maze(follow=words(*(f"r{number},w{number}" for number in range(300))), seed=1)
    right = {cell for cell, label in enumerate(made.maze.rule.labels) if label.startswith("r")}
    assert right == set(made.solution.tolist())


def test_one_cell_has_nothing_to_follow():
    assert code_of(follow="b", size=1).startswith("follow.")

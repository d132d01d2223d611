"""Passages as people and their programs write them."""

from io import StringIO

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import mazeart
from mazeart.core.assets import Uploads
from mazeart.mazes.options import MazeRecipe

PAIRS = [[0, 1], [1, 12], [12, 340]]


def read(typed):
    return MazeRecipe.read_options({"passages": typed}, Uploads()).passages.tolist()


def saved_by_numpy(pairs):
    np.savetxt(text := StringIO(), pairs, header="from to")
    return text.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        "from,to\r\n0,1\r\n1,12\r\n12,340\r\n",
        'sep=;\n"node1";"node2"\n"0";"1"\n"1";"12"\n"12";"340"',
        "```csv\n0,1\n1,12\n12,340\n```\n",
        "0.0\t1.0\r1.0\t12.0\r12.0\t340.0",
        "０－１　１－１２　１２－３４０",
        "\n".join(nx.generate_edgelist(nx.Graph(PAIRS))),
    ],
)
def test_the_usual_ways_to_save_pairs_are_read(text):
    assert read(text) == PAIRS


@pytest.mark.parametrize(
    ("text", "line", "typed"),
    [
        ("0-1 2", 1, "2"),
        ("hello", 1, "hello"),
        ("a,1\n1,2", 1, "a,1"),
        ("from,to\n0,1\nN/A,N/A\n1,2", 3, "N/A,N/A"),
        ("0,1,5\n1,2,7", 1, "5"),
        ("0 1\n-1 2", 2, "-1 2"),
        ("0,1\n1,\n", 2, "1,"),
    ],
)
def test_what_is_no_pair_is_shown_with_its_line(text, line, typed):
    with pytest.raises(mazeart.InputError) as refusal:
        read(text)
    assert (refusal.value.code, refusal.value.values) == ("mazes.not_a_pair", {"line": line, "typed": typed})


def test_half_a_cell_is_not_rounded():
    with pytest.raises(mazeart.InputError, match="not pairs"):
        read("0 1.5")


@given(st.lists(st.lists(st.integers(0, 25_000_000), min_size=2, max_size=2), min_size=1, max_size=5))
def test_any_pairs_come_back_as_they_were_written(pairs):
    assert read(str(pairs)) == read(saved_by_numpy(pairs)) == read(" ".join(f"{a}-{b}" for a, b in pairs)) == pairs


@given(st.lists(st.sampled_from([*'01 ,;-\n\t."[]{e\u2028', "12", "0-1", "3,4", ".0e+01"])).map("".join))
def test_any_text_is_read_or_refused(text):
    try:
        assert all(min(pair) >= 0 for pair in read(text))
    except mazeart.InputError as error:
        assert error.option == "passages"

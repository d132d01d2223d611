"""The blanks under a maze with --word."""

import numpy as np
import pytest

import mazeart
from mazeart.drawing.scene import Group, Shape, bounds


def printed(**options):
    maze = mazeart.maze(seed=1, **options)
    layers = {item.layer: item for item in maze.pages()[0].items}
    items = layers["title"].items if "title" in layers else []
    blanks = [bounds([item]) for item in items if isinstance(item, Shape)]
    return blanks, [item.text for item in items if isinstance(item, Group)], bounds([layers["walls"]])


def test_each_letter_has_a_blank_and_spaces_are_kept():
    blanks, texts, _ = printed(word="MY CAT")
    gaps = np.diff([blank.left for blank in blanks])
    assert len(blanks) == 5 and gaps[1] > 1.3 * gaps[0] and np.allclose(gaps[2:], gaps[0])
    assert texts == ["Find the way, and write the letters that you pass in the boxes."]


def test_the_key_states_the_word():
    assert printed(word="MY CAT", solution=True)[1] == ["Answer: MY CAT", *"MYCAT"]
    assert printed(word="7 14 21", solution=True, instruction="Go!")[1] == ["Go!", "7", "14", "21"]


@pytest.mark.parametrize("options", [{}, {"age": 6}, {"difficulty": 5}, {"size": "40x10"}, {"size": "70x70"}])
def test_blanks_lie_under_the_maze_and_change_nothing_in_it(options):
    word = "the quick brown fox jumps"
    blanks, _, walls = printed(word=word, **options)
    assert len(blanks) == 21 and min(blank.top for blank in blanks) > walls.bottom
    assert printed(word=word, instruction="", **options)[:2] == ([], [])
    with_blanks, bare = (
        mazeart.maze(seed=1, word=word, **options, **more).to_dict() for more in ({}, {"instruction": ""})
    )
    assert all(with_blanks[key] == bare[key] for key in ("passages", "letters"))


def test_a_maze_that_needs_its_whole_paper_keeps_it():
    options = {"word": "CAT", "cell": "5mm", "paper": "a4"}
    assert [len(part) for part in printed(size="30x52", **options)[:2]] == [3, 0]
    assert printed(size="30x55", **options)[:2] == ([], [])

import re

import numpy as np
import pytest
from mazes.samples import grid_of

from mazeart.core.errors import InputError
from mazeart.drawing.text.shaping import shape
from mazeart.grids.catalogue import GRIDS
from mazeart.mazes.generate.steps import generate
from mazeart.mazes.puzzles.alphabets import ALPHABETS
from mazeart.mazes.puzzles.word import lay_word


def split(maze, letters):
    """The letters met on the way through, and the others."""
    solution = maze.solution.tolist()
    decoys = [letter for cell, letter in letters.items() if cell not in solution]
    return [letters[cell] for cell in solution if cell in letters], decoys


@pytest.mark.parametrize("name", GRIDS)
@pytest.mark.parametrize("seed", range(3))
def test_the_solution_spells_the_word_and_nothing_else(name, seed):
    maze = generate(grid_of(name, "16", "heart"), seed)
    met, decoys = split(maze, lay_word(maze, "BE HAPPY", seed))
    assert "".join(met) == "BEHAPPY" and len(decoys) >= 7


@pytest.mark.parametrize(
    ("word", "alike"),
    [
        ("MAZE", "[A-Z]"),
        ("café", "[a-zé]"),
        ("2024", "[0-9]"),
        ("きょうりゅう", "[ぁ-ん]"),
        ("ケーキ", "[ァ-ンー]"),
        ("誕生日", "[一-鿿]"),
        ("ПРИВЕТ", "[А-Я]"),
        ("WOW!", "[A-Z!]"),
    ],
)
def test_decoys_share_the_script_and_case(word, alike):
    maze = generate(grid_of("square", "20"), 1, algorithm="kruskal")
    met, decoys = split(maze, lay_word(maze, word, 1))
    assert "".join(met) == word
    assert all(re.fullmatch(alike, letter) for letter in decoys) and set(decoys) - set(word)


def test_every_decoy_has_a_glyph():
    assert all(shape(letter).width > 0 for letters in ALPHABETS.values() for letter in letters)


def test_accents_and_joined_emoji_are_one_letter():
    maze = generate(grid_of(), 1)
    assert split(maze, lay_word(maze, "e\u0301か\u3099👩\u200d🚀", 1))[0] == ["é", "が", "👩\u200d🚀"]


def test_letters_are_spread_along_the_solution():
    maze = generate(grid_of("square", "20"), 1)
    places = np.flatnonzero(np.isin(maze.solution, list(lay_word(maze, "ABCDE", 1))))
    assert (places * 5 // len(maze.solution)).tolist() == [0, 1, 2, 3, 4]


def test_no_letter_lies_on_a_crossing():
    maze = generate(grid_of(), 1, weave=1)
    crossings = maze.passages[-len(maze.tunnels) :].mean(axis=1)
    assert not set(lay_word(maze, "A" * 15, 1)).intersection(crossings)


@pytest.mark.parametrize("length", [1, 2, 5])
def test_a_word_may_fill_the_solution_but_no_more(length):
    maze = generate(grid_of("square", f"{length}x1"), 1)
    assert split(maze, lay_word(maze, "ABCDE"[:length], 1)) == (list("ABCDE"[:length]), [])
    with pytest.raises(InputError, match="shorter word or a larger size"):
        lay_word(maze, "ABCDEF"[: length + 1], 1)


@pytest.mark.parametrize("word", ["", " \u3000\n", "\u200b"])
def test_a_word_with_no_letters_is_refused(word):
    with pytest.raises(InputError, match="no letters"):
        lay_word(generate(grid_of(), 1), word, 1)

"""Commas in a book's texts, the labels of --word, and levels in an outline."""

import json
import re

import pytest
from mazes.samples import grid_of

import mazeart
from mazeart.mazes.generate.steps import generate
from mazeart.mazes.puzzles.word import lay_word

from support import refusal


@pytest.mark.parametrize("option", ["--text", "--word"])
@pytest.mark.parametrize(
    "typed", ["Well done, Mia", "Anna, Ben", "おめでとう、ミア", "你好，小明", "1,000", "7, 14, 21"]
)
def test_a_comma_that_may_be_punctuation_is_refused(option, typed):
    message = refusal("book", option, typed)
    assert "double each comma" in message and "once for each" in message


@pytest.mark.parametrize(
    ("typed", "texts"),
    [
        ("Anna,Ben", ["Anna", "Ben"]),
        ("Well done,, Mia", ["Well done, Mia"]),
        ("Go,, Al,Go,, Bo", ["Go, Al", "Go, Bo"]),
        (["やあ、、ミア", "1,,000"], ["やあ、ミア", "1,000"]),
    ],
)
def test_each_meaning_of_a_comma_can_be_written_and_saved(folder, typed, texts):
    book = mazeart.book(seed=1, count=len(texts), word=typed, size=12)
    book.save("book.json")
    for each in (book, mazeart.load("book.json"), mazeart.book(**json.loads(book.render("json"))["recipe"])):
        assert [puzzle.recipe.word for puzzle in each.puzzles] == list(each.recipe.word) == texts


def laid(word, seed=1):
    maze = generate(grid_of("square", "16"), seed, algorithm="kruskal")
    letters, way = lay_word(maze, word, seed), maze.solution.tolist()
    return (
        maze,
        letters,
        [letters[cell] for cell in way if cell in letters],
        [letters[cell] for cell in {*letters} - {*way}],
    )


@pytest.mark.parametrize("word", ["b", "bbbb", "B b B b", "ababab", "7777", "ああああ", "🍎🍎🍎", "+++"])
def test_a_word_to_follow_is_on_no_wrong_turn(word):
    _, _, met, decoys = laid(word)
    assert "".join(met) == word.replace(" ", "")
    assert decoys and not set("".join(decoys).casefold()) & set(word.casefold())


@pytest.mark.parametrize("seed", range(5))
def test_no_wrong_turn_has_the_next_letter(seed):
    maze, letters, _, _ = laid("ABCDEFGH", seed)
    passages, way = maze.passages.tolist(), maze.solution.tolist()
    seen = set(way)
    for place, junction in enumerate(way):
        due = next((letters[cell] for cell in way[place + 1 :] if cell in letters), "")
        branch = [junction]
        for cell in branch:
            branch += (beyond := {other for pair in passages if cell in pair for other in pair} - seen)
            seen |= beyond
        assert due not in [letters.get(cell) for cell in branch[1:]]


@pytest.mark.parametrize(
    "word", ["7 14 21", "7, 14, 21", "7,14,21", "100 200 300", "0.5 1.0 1.5", "1/2 2/4", "７　１４"]
)
def test_numbers_stay_whole(word):
    _, _, met, decoys = laid(word)
    assert met == re.split(r"[,\s]+", word)
    assert decoys and not set(decoys) & set(met)
    if word.startswith("7"):
        assert all(int(decoy) % 7 for decoy in decoys)


@pytest.mark.parametrize("word", ["2024", "1,000,000", "I AM 10"])
def test_one_number_is_spelt_out(word):
    assert laid(word)[2] == list(word.replace(" ", ""))


def test_long_numbers_get_wider_corridors():
    assert mazeart.maze(seed=1, word="1000 2000", difficulty=5).sheet.transform[0] >= 9


def test_a_name_at_level_1_is_as_easy_as_its_letters_allow_and_says_so():
    easy, hard = (mazeart.maze(seed=1, text="Alexander", difficulty=level) for level in (1, 5))
    assert easy.sheet.transform[0] > 1.8 * hard.sheet.transform[0]
    assert 2 * easy.maze.grid.cell_count < hard.maze.grid.cell_count
    assert "harder than that level" in easy.summary()
    assert "harder than that level" in mazeart.book(seed=1, count=1, text="Alexander", difficulty=1).summary()
    assert not mazeart.maze(seed=1, text="Mia", difficulty=1).summary()

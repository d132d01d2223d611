"""A word's letters along the solution, and decoy letters off it."""

import unicodedata

import numpy as np

from mazeart.core.errors import InputError
from mazeart.drawing.text.shaping import characters, is_emoji
from mazeart.grids.base import Indices
from mazeart.kernels.decoys import Decoys
from mazeart.kernels.pieces import permutation
from mazeart.kernels.rng import Rng
from mazeart.mazes.graphs import crossing_cells, integer_points, to_array, to_vec
from mazeart.mazes.model import Maze
from mazeart.mazes.puzzles.alphabets import PICTURES, SIGNS, letters_like
from mazeart.mazes.puzzles.listed_numbers import is_number, labels_of_numbers, numbers_like
from mazeart.words import Phrase

_MOST_DECOYS = 2_000
# The blanks show the rest.
_LONGEST_ANSWER = 80


def spelling(word: str) -> list[list[str]]:
    """The letters of each of its words. A listed number is one letter."""
    if numbered := labels_of_numbers(word):
        words = [[part] if is_number(part) else _letters(part) for part in numbered]
    else:
        words = [_letters(part) for part in word.split()]
    return [letters for letters in words if letters]


def word_instruction(word: str) -> Phrase:
    return Phrase("word.write_numbers" if labels_of_numbers(word) else "word.write_letters")


def word_answer(word: str) -> Phrase:
    return Phrase("word.answer", word=word[:_LONGEST_ANSWER] + "…" * (len(word) > _LONGEST_ANSWER))


def lay_word(maze: Maze, word: str, seed: int | str) -> dict[int, str]:
    """Each lettered cell's letter: the word's first, in order, then the decoys. Spaces are left out."""
    numbered = labels_of_numbers(word)
    letters = [letter for part in spelling(word) for letter in part]
    if not letters:
        raise InputError("mazes.word_empty", "word")
    rng = Rng(seed, "word")
    # A letter on a crossing would seem to lie on both passages.
    is_free = np.ones(maze.grid.cell_count, np.bool_)
    if len(maze.tunnels):
        is_free[crossing_cells(maze.grid, maze.tunnels)] = False
    way = maze.solution[is_free[maze.solution]]
    if len(letters) > len(way):
        raise InputError("mazes.word_too_long", "word", word=word, letters=len(letters), most=len(way))
    laid = dict(zip(_spread(way, len(letters), rng), letters, strict=True))
    is_free[maze.solution] = False
    elsewhere = np.flatnonzero(is_free).astype(np.int32)
    # Letters that lay thicker or thinner along the solution would point it out.
    count = min(max(len(letters) * len(elsewhere) // len(way), 2 * len(letters)), len(elsewhere), _MOST_DECOYS)
    cells = _scattered(maze, elsewhere, count, list(laid), rng)
    if numbered:
        others = numbers_like([each for each in letters if is_number(each)])
        return laid | {cell: rng.choice(others) for cell in cells}
    return laid | _decoys(letters, _due_next(maze, laid, cells), rng, Rng(seed, "decoys"))


def _letters(word: str) -> list[str]:
    parts = characters(unicodedata.normalize("NFC", word))
    return [part for part in parts if part[0].isprintable() and not part[0].isspace()]


def _due_next(maze: Maze, laid: dict[int, str], cells: list[int]) -> dict[int, str]:
    """For each of these cells off the solution, the letter that a solver who strays there is looking for."""
    site = maze.site()
    decoys = Decoys(site.graph, to_vec(maze.solution), site.places())
    decoys.measure()
    roots = to_array(decoys.parent)[: maze.grid.cell_count].copy()
    while (off := roots >= 0).any():
        roots[off] = roots[roots[off]]
    lettered = np.flatnonzero(np.isin(maze.solution, list(laid)))
    passed = np.searchsorted(lettered, -1 - roots[cells], side="right")
    letters = [*laid.values(), ""]
    return {cell: letters[count] for cell, count in zip(cells, passed.tolist(), strict=True)}


def _decoys(letters: list[str], due: dict[int, str], rng: Rng, spare: Rng) -> dict[int, str]:
    """No wrong turn goes on with the word. One that repeats itself, as bbbb does, is there to be followed, so none
    of its letters is a decoy."""
    own = {letter.casefold() for letter in letters}
    followed = own if 2 * len(own) <= len(letters) + 1 else set()
    alike = list(dict.fromkeys(other for letter in dict.fromkeys(letters) for other in letters_like(letter, letters)))
    strangers = PICTURES if is_emoji(letters[0]) else SIGNS
    decoys = {}
    for cell, wanted in due.items():
        barred = followed | {wanted.casefold()}
        decoy = rng.choice(letters_like(rng.choice(letters), letters))
        if decoy.casefold() in barred:
            others = [each for each in alike if each.casefold() not in barred]
            decoy = spare.choice(others or [each for each in strangers if each not in barred] or ["0"])
        decoys[cell] = decoy
    return decoys


def _spread(way: Indices, count: int, rng: Rng) -> list[int]:
    """One cell near the middle of each equal stretch. The ends are left to their markers where there is room."""
    if len(way) >= count + 2:
        way = way[1:-1]
    stretches = np.array_split(way, np.arange(1, count) * len(way) // count)
    return [int(cells[len(cells) // 4 + rng.below((len(cells) + 1) // 2)]) for cells in stretches]


def _scattered(maze: Maze, cells: Indices, count: int, taken: list[int], rng: Rng) -> list[int]:
    """Of a few cells at a time, the one farthest from every letter so far."""
    tries = min(6, len(cells) // max(count, 1))
    groups = cells[to_array(permutation(len(cells), rng))[: count * tries]].reshape(count, tries)
    letters = integer_points(maze.grid.centres_of(np.array(taken, np.int32)))
    chosen = []
    for group in groups:
        places = integer_points(maze.grid.centres_of(group))
        best = int(((places[:, None] - letters) ** 2).sum(axis=2).min(axis=1).argmax())
        chosen.append(int(group[best]))
        letters = np.concatenate([letters, places[best : best + 1]])
    return chosen

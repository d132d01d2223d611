"""Sums, with the slips that children make in them."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import product, zip_longest

from mazeart.core.errors import InputError
from mazeart.kernels.rng import Rng
from mazeart.mazes.puzzles.quiz.problems import LEAST_QUESTIONS, Problem
from mazeart.words import Phrase

SIGNS = {"add": "+", "subtract": "−", "times": "×", "divide": "÷"}
_LARGEST = 9999
_TABLE = range(1, 13)
_TABLES = re.compile(r"[1-9][0-9]?(?:[,、 ]+[1-9][0-9]?)+")
# Up to each age: the numbers to add, to subtract, and to multiply or divide by.
_FOR_AGE = {
    5: ((1, 5), (1, 6), (1, 4)),
    6: ((1, 10), (1, 10), (1, 5)),
    7: ((2, 15), (2, 20), (2, 6)),
    8: ((5, 50), (5, 50), (2, 10)),
    9: ((11, 99), (11, 99), (2, 12)),
    10: ((25, 250), (25, 250), (3, 12)),
    12: ((101, 499), (101, 999), (6, 15)),
}


def operands(operation: str, numbers: str | None, age: int) -> tuple[Sequence[int], Sequence[int]]:
    """The two numbers of a sum. In a division they are the answer and the divisor."""
    if numbers is None:
        ranges = next(ranges for oldest, ranges in _FOR_AGE.items() if age <= oldest)
        low, high = ranges[min(list(SIGNS).index(operation), 2)]
    else:
        typed = unicodedata.normalize("NFKC", numbers)
        if operation in ("times", "divide") and _TABLES.fullmatch(typed):
            return _TABLE, sorted({*map(int, re.findall("[0-9]+", typed))})
        found = re.fullmatch(r"([0-9]{1,9})(?:\s*(?:[-‐–—−ー~〜]|\.\.|to)\s*([0-9]{1,9}))?", typed)
        if not found or not int(found[1]) <= int(found[2] or found[1]) <= _LARGEST:
            raise InputError("quiz.bad_numbers", "numbers", typed=numbers, most=_LARGEST)
        low, high = int(found[1]), int(found[2] or found[1])
    if low == high > 0 and operation in ("times", "divide"):
        return _TABLE, range(low, low + 1)
    return range(low, high + 1), range(max(low, 1) if operation == "divide" else low, high + 1)


def sum_problems(operation: str, numbers: str | None, age: int, count: int, rng: Rng) -> list[Problem]:
    """Different sums: `count` of them, or all that there are."""
    firsts, seconds = operands(operation, numbers, age)
    if len(firsts) * len(seconds) <= 8 * count:
        pairs = rng.shuffled(list(product(firsts, seconds)))
    else:
        pairs = [(firsts[rng.below(len(firsts))], seconds[rng.below(len(seconds))]) for _ in range(4 * count)]
    if operation == "subtract":
        pairs = [(max(pair), min(pair)) for pair in pairs]
    pairs = list(dict.fromkeys(pairs))[:count]
    if len(pairs) < LEAST_QUESTIONS:
        raise InputError("quiz.too_few_sums", "numbers", typed=numbers, count=len(pairs), least=LEAST_QUESTIONS)
    return [sum_problem(operation, *pair, rng) for pair in pairs]


def sum_problem(operation: str, one: int, other: int, rng: Rng) -> Problem:
    one = one * other if operation == "divide" else one
    answer = _result(operation, one, other)
    slips = rng.shuffled(_slips(operation, one, other, answer))
    slips = [slip for slip in dict.fromkeys([*slips, answer + 1, answer + 2]) if slip >= 0 and slip != answer]
    return Problem(f"{one} {SIGNS[operation]} {other}", str(answer), tuple(map(str, slips[:2])))


def as_printed(operation: str, text: str, lang: str) -> str:
    """A sum with the sign that the language's schools use. Any other text stays as it is."""
    one, sign, other = text.partition(f" {SIGNS.get(operation)} ")
    return Phrase(f"quiz.sum_{operation}", one=one, other=other).worded(lang) if sign else text


def worked_out(operation: str, text: str) -> str | None:
    """The answer to a printed sum, if it is one."""
    found = re.fullmatch(rf"([0-9]{{1,9}}) \{SIGNS[operation]} ([0-9]{{1,9}})", text)
    if not found or (operation == "divide" and (not int(found[2]) or int(found[1]) % int(found[2]))):
        return None
    return str(_result(operation, int(found[1]), int(found[2])))


def _result(operation: str, one: int, other: int) -> int:
    if operation == "divide":
        return one // other
    return {"add": one + other, "subtract": one - other, "times": one * other}[operation]


def _slips(operation: str, one: int, other: int, answer: int) -> list[int]:
    """They lie on both sides of the answer, so that it is not always the middle one, or the largest."""
    miscounts = [answer - 1, answer + 1, answer - 2, answer + 2]
    if operation == "divide":
        return [slip for slip in miscounts if slip > 0]
    if operation == "times":
        # The neighbours in either table, and adding instead.
        near = [answer - one, answer + one, answer - other, answer + other]
        return [*near, one + other] if answer <= 20 else [*near, answer - 2, answer + 2]
    if max(one, other) < 10:
        # The other sign.
        return [*miscounts, abs(one - other) if operation == "add" else one + other]
    columns = [(int(a), int(b)) for a, b in zip_longest(str(one)[::-1], str(other)[::-1], fillvalue="0")]
    # A forgotten carry; the smaller digit taken from the larger, whichever is on top.
    digits = [(a + b) % 10 if operation == "add" else abs(a - b) for a, b in columns]
    by_column = sum(digit * 10**place for place, digit in enumerate(digits))
    tens = [answer - 10, answer + 10] if answer > 12 else []
    return [*miscounts, *tens, *([by_column] * 3 if 2 * by_column > answer else [])]

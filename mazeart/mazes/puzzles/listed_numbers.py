"""A word that is a list of numbers, and numbers that pass for those in it."""

import math
import re
import unicodedata
from collections.abc import Iterable

_NUMBER = re.compile(r"[^\w\s]?\d{1,7}(?:[.,:/]\d{1,3}){0,2}[^\w\s]?")
# As in 2,500 and 1,000,000, but not 100,200,300.
_THOUSANDS = re.compile(r"\d{1,3},\d{3}|\d{1,2}(,\d{3})+")
_NEAR = 9


def labels_of_numbers(word: str) -> list[str]:
    """The parts of a word that lists numbers, as "7 14 21" does; none for any other word."""
    parts = re.split(r"[\s;、，]+|,\s+", word)
    if len(parts) == 1 and not _THOUSANDS.fullmatch(word):
        parts = word.split(",")
    if sum(map(is_number, parts)) < 2:
        return []
    return [part for part in parts if part]


def is_number(label: str) -> bool:
    return bool(_NUMBER.fullmatch(label))


def label_width(labels: Iterable[str]) -> float:
    """Against a letter's. Two digits fit where a letter does."""
    return max([1.0, *(len(label) / 2 for label in labels if is_number(label))])


def numbers_like(numbers: list[str]) -> list[str]:
    """Near ones, written alike. None is in the list, or in the times table that the list is from."""
    step = math.gcd(*map(int, numbers)) if all(map(str.isdecimal, numbers)) else 1
    near = []
    for number in numbers:
        before, digits, after = re.split(r"(\d+)(?=\D*$)", number)
        padding = len(digits) if before[-1:] in (".", ",", ":") or digits[0] == "0" else 0
        values = range(max(int(digits) - _NEAR, 1), int(digits) + _NEAR + 1)
        near += [f"{before}{value:0{padding}}{after}" for value in values if step < 2 or value % step]
    own = {unicodedata.normalize("NFKC", number) for number in numbers}
    near = [each for each in near if unicodedata.normalize("NFKC", each) not in own]
    # One that is longer than any of the list may not fit its cell.
    return [each for each in near if len(each) <= max(2, *map(len, numbers))] or near

"""From what a user types to a lesson. Whatever could be meant in two ways is refused."""

import re
import unicodedata
from functools import cache
from itertools import pairwise
from typing import Any

from mazeart.core import limits
from mazeart.core.assets import toml_beside
from mazeart.core.errors import InputError
from mazeart.drawing.text.shaping import characters, is_emoji
from mazeart.mazes.puzzles.follow.lesson import Lesson, school

WHOLE = re.compile(r"0|-?[1-9][0-9]{0,8}")
_N = r"-?[0-9]{1,9}(?![0-9])"
_END = rf"({_N}|\w)"
_RANGES = (
    rf"(?:from |von |从)?{_END} ?(?:[-‐–—−~〜]|\.\.\.?| to | bis |から|到|부터) ?{_END} ?(?:まで|까지)?",
    # Without its first word, "b a c" is a list.
    rf"d(?:e|el|o) (?:la )?{_END} (?:a|al|ao|à|até) (?:la )?{_END}",
)
_CLAUSES = ("step", "times", "table", "first", "last", "down", "up", "even", "odd", "filler")
# A countdown that is no longer than this goes all the way.
_WHOLE_COUNTDOWN = 51


def typed_lesson(typed: str) -> Lesson:
    plain = " ".join(unicodedata.normalize("NFKC", typed).split())
    if plain.lower() == "abecedario":
        letters = next(each for each in school()["alphabets"] if ("Ñ" if plain[0].isupper() else "ñ") in each)
        return Lesson("alphabet", tuple(letters))
    for form in _RANGES:
        if ends := re.fullmatch(form, plain, re.IGNORECASE):
            return _range(typed, *ends.groups())
    if any(re.search(language["signs"], plain.lower()) for language in _counts().values()):
        return _count(typed, plain.lower())
    items = listed(typed, "follow")
    numeric = [any(map(str.isdecimal, item)) for item in items]
    is_plain = all(WHOLE.fullmatch(item) for item in items) or not any(numeric)
    # Only commas show that "add 3" or "0.5 1" is a list as it stands.
    if not is_plain and not re.search(r", |[、，;]", typed):
        raise InputError("follow.unclear", "follow", typed=typed)
    if len(set(items)) == 1:
        return Lesson("one", items[:1])
    if len(items) > 2 and all(map(WHOLE.fullmatch, items)):
        steps = {int(after) - int(before) for before, after in pairwise(items)}
        if len(steps) == 1:
            return Lesson("count", items, step=steps.pop())
    return Lesson("list", items)


def listed(typed: str, option: str) -> tuple[str, ...]:
    """Parted by commas, or else by spaces."""
    text = typed.strip()
    if re.search(r"\s", text):
        text = re.sub(r"(?<![\d,])\d{1,3}(?:,\d{3})+(?!,?\d)", lambda number: number[0].replace(",", ""), text)
    parts = re.split(r"[,;、，\n]" if re.search(r"[,;、，]", text) else r"\s", text)
    items = tuple(tidy(part) for part in parts if part.strip())
    if not items or any(re.search(r"\.\.|…", item) or not _is_legible(item) for item in items):
        raise InputError("follow.unclear_list", option, typed=typed)
    return items


def tidy(label: str) -> str:
    number = unicodedata.normalize("NFKC", label).strip().replace("−", "-")
    return number if WHOLE.fullmatch(number) else " ".join(unicodedata.normalize("NFC", label).split())


def _is_legible(item: str) -> bool:
    return any(unicodedata.category(part[0])[0] in "LNS" or is_emoji(part) for part in characters(item))


def _range(typed: str, first: str, last: str) -> Lesson:
    if first != last and re.fullmatch(_N, first) and re.fullmatch(_N, last):
        return _between(int(first), int(last), 1 if int(first) < int(last) else -1)
    for alphabet in school()["alphabets"]:
        # The ends were normalised, which changes Korean consonants.
        start, end = map(unicodedata.normalize("NFKC", alphabet).find, (first, last))
        if start != end and min(start, end) >= 0:
            letters = alphabet[min(start, end) : max(start, end) + 1]
            return Lesson("alphabet", tuple(letters if start < end else letters[::-1]))
    raise InputError("follow.unknown_range", "follow", typed=typed)


def _between(first: int, last: int, step: int) -> Lesson:
    numbers = range(first, last + (1 if step > 0 else -1), step)
    limits.FOLLOWED_STEPS.check(len(numbers), "follow.too_many_steps", "follow")
    return Lesson("count", tuple(map(str, numbers)), step=step)


@cache
def _counts() -> dict[str, dict[str, Any]]:
    return toml_beside(__file__, "counts")


def _clauses(typed: str, text: str) -> dict[str, int]:
    """What each clause tells. A times table also tells its `highest` number."""
    names = {name: str(number) for number, name in enumerate(school()["number_words"].split())}
    names |= {name + ("es" if name == "six" else "s"): number for name, number in names.items()}
    text = re.sub(r"[a-z]+", lambda word: names.get(word[0], word[0]), text)
    text = re.sub(r"(?<=\d),(?=\d{3}\b)", "", text)
    told: dict[str, int] = {}
    while text:
        matches = [
            (name, found, language["table_ends"])
            for language in _counts().values()
            for name in _CLAUSES
            if name in language and (found := re.match(language[name].replace("(N)", f"({_N})"), text))
        ]
        longest = max(matches, key=lambda each: each[1].end(), default=None)
        if not longest or longest[0] in told:
            raise InputError("follow.unclear_count", "follow", typed=typed)
        name, found, table_ends = longest
        if name != "filler":
            told[name] = int(found[found.lastindex]) if found.lastindex else 2
        if name == "table":
            told["highest"] = told[name] * table_ends
        text = text[found.end() :]
    return told


def _count(typed: str, text: str) -> Lesson:
    told = _clauses(typed, text)
    sizes = [told[name] for name in ("step", "times", "table", "even", "odd") if name in told] or [1]
    size, first, last = sizes[0], told.get("first"), told.get("last")
    falls = last < first if first is not None and last is not None else "down" in told
    if not told or len(sizes) > 1 or size < 1 or ("up" if falls else "down") in told:
        raise InputError("follow.unclear_count", "follow", typed=typed)
    lowest, step = 1 if "odd" in told else size, -size if falls else size
    if told.keys() & {"times", "table", "even", "odd"}:
        # These name a set of numbers, which "from" and "to" only bound.
        inward = -1 if falls else 1
        first = None if first is None else first + inward * (inward * (lowest - first) % size)
        last = None if last is None else last - inward * (inward * (last - lowest) % size)
    if "table" in told:
        highest = told["highest"]
        first, last = (highest if first is None else first, last) if falls else (first, last or highest)
        last = lowest if last is None else last
    if first is None and falls:
        return Lesson("count", step=step, last=lowest if last is None else last)
    first = lowest if first is None else first
    if last is None and falls and first // size < _WHOLE_COUNTDOWN:
        last = first % size
    if last is None:
        return Lesson("count", step=step, first=first)
    if (last - first) * step <= 0:
        raise InputError("follow.unclear_count", "follow", typed=typed)
    if over := (last - first) % step:
        raise InputError("follow.misses_its_end", "follow", step=size, first=first, last=last, near=last - over)
    return _between(first, last, step)

"""What one cell of a class list says: a name, or words such as "Name of pupil" and "Total". The words are data."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import Any, NamedTuple

from mazeart.core.assets import toml_beside

_UNSPACED = "\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\uac00-\ud7af"
EAST_ASIAN = re.compile(f"[{_UNSPACED}]")
# Where a script has no spaces, each character is taken as a word.
_WORD = re.compile(rf"[{_UNSPACED}]|\d+|[^\W\d_{_UNSPACED}]+")
_MOST_WORDS_IN_A_PHRASE = 6

# "1. ", "(2)", "No. 3 - ", "④", or a bullet with its tick box.
_NUMBERING = re.compile(
    r"""(?: (?:[Nn]o\.?[ ]? | [\#№(（\[])? \d+ (?:[ ]?[.)\]:,．）、：番º°-]+[ ]? | [ ][–—][ ] | [ ]) | [a-z][.)][ ] )
        (?=[^\W\d] | ["'‘“])
        | [①-⑳㉑-㉟㊱-㊿][ ]?""",
    re.VERBOSE,
)
_NUMBER_BEFORE_JAPANESE = re.compile(rf"\d+(?![年組班月人名学학반명])(?=[{_UNSPACED}])")
_BULLET = re.compile(r"^(?:\[[ xX]?\]|[-–—*+>•·・●○◦▪■□◆◇☐☑✓✔★☆→➢\uf0a7\uf0b7] ?)+ ?")
_REMARKED = re.compile(r"(.+?) (\([a-z]{3}[^()]*\)|[-–—] [a-z]{3}.*)")
# An id, a date or an address, with any brackets round it.
DATA = re.compile(r"(?<![^\s,;])[^\s,;]*[\d@][^\s,;]*")


class Wording(NamedTuple):
    kinds: frozenset[str]
    """Of the known words in the cell, as name_words.toml has them."""
    sure_kinds: frozenset[str]
    """The same, without words that people are called too."""
    all_known: bool
    """Nothing else is in the cell, but numbers and single letters."""
    has_number: bool

    @property
    def is_label(self) -> bool:
        """The cell is no pupil, whatever stands round it."""
        return self.all_known and bool(self.sure_kinds or self.kinds == {"group"} or (self.kinds and self.has_number))


def words_of(text: str) -> list[str]:
    """In lower case, without accents or punctuation."""
    parted = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", unicodedata.normalize("NFKD", text))
    bare = re.sub("[\u0300-\u036f]", "", parted.casefold()).replace("ı", "i")
    return _WORD.findall(unicodedata.normalize("NFC", bare))


def key_of(text: str) -> str:
    return "".join(words_of(text))


@cache
def _tables() -> dict[str, Any]:
    return toml_beside(__file__, "name_words")


@cache
def listed(name: str) -> tuple[str, ...]:
    """The keys in one of the file's lists."""
    return tuple(key_of(word) or word.strip() for word in _tables()[name].split(","))


@cache
def _kind_by_key() -> dict[str, str]:
    return {key_of(word): kind for kind, words in _tables()["kinds"].items() for word in words.split(",")}


@lru_cache(4096)
def wording(cell: str) -> Wording:
    words = words_of(cell)
    kinds, sure_kinds, all_known = set(), set(), True
    while words:
        # The longest phrase wins, so that "first name" is not "first" and "name".
        lengths = range(min(len(words), _MOST_WORDS_IN_A_PHRASE), 0, -1)
        length = next((length for length in lengths if "".join(words[:length]) in _kind_by_key()), 1)
        key, words = "".join(words[:length]), words[length:]
        kind = _kind_by_key().get(key)
        if kind is None:
            all_known &= key.isdigit() or (len(key) == 1 and not EAST_ASIAN.match(key))
        elif kind != "filler":
            kinds.add(kind)
            if len(key) > 1 and key not in listed("also_names"):
                sure_kinds.add(kind)
    return Wording(frozenset(kinds), frozenset(sure_kinds), all_known, any(map(str.isdigit, cell)))


def without_numbering(cell: str) -> tuple[str, bool]:
    """The cell without its number or bullet, and whether it had a number."""
    # Text that is copied from a chat or a note keeps Markdown's bold marks.
    text = _BULLET.sub("", " ".join(cell.replace("**", "").split()))
    found = _NUMBERING.match(text) or _NUMBER_BEFORE_JAPANESE.match(text)
    # The number in "24 pupils" is a count.
    if not found or wording(text[found.end() :]).is_label:
        return text, False
    return text[found.end() :], True


def could_be_name(cell: str) -> bool:
    """It has a word that is no id, address, single letter or heading."""
    text = without_numbering(cell)[0]
    letters = [letter for letter in DATA.sub("", text) if letter.isalpha()]
    # "Mia2" is one of two Mias.
    has_word = (
        len(letters) > 1 or bool(re.fullmatch(r"[^\W\d]{2,}\d", text)) or bool(EAST_ASIAN.match("".join(letters)))
    )
    return is_placeholder(text) or (has_word and not wording(text).is_label)


def is_placeholder(text: str) -> bool:
    """Such as "Pupil A" or "Student 12"."""
    found = re.fullmatch(r"(\w+) (?:[A-Z]|\d+)", text)
    return found is not None and wording(found[1]).kinds == {"pupil"}


def ends_like_a_title(text: str) -> bool:
    """Such as "ひまわりぐみ"."""
    key = key_of(text)
    return key.endswith(listed("title_endings")) and not key.endswith(listed("name_endings"))


def without_remark(text: str) -> str:
    """Without the likes of "(new)" or "- nut allergy", unless they tell that the line is no pupil."""
    found = _REMARKED.fullmatch(text)
    return found[1] if found and text[0].isupper() and wording(found[2]).kinds <= {"other", "pupil"} else text


def is_adult(text: str) -> bool:
    """Such as "Mrs Lee" or "山本先生"."""
    first, *rest = re.split(r"[ .]+", text)
    return (bool(rest) and key_of(first) in listed("honorifics")) or key_of(text).endswith(listed("teacher_endings"))

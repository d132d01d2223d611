"""Letters that pass for one another: those of the same script and case."""

import string
import unicodedata


def _span(first: str, last: str, without: str = "") -> str:
    return "".join(letter for letter in map(chr, range(ord(first), ord(last) + 1)) if letter not in without)


_HIRAGANA = "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわん"
_KATAKANA = "".join(chr(ord(kana) + ord("ア") - ord("あ")) for kana in _HIRAGANA)
# Kanji that children learn in their first year of school, and that China writes the same.
_KANJI = (
    "右雨三王音下火花五学六休玉金空月犬九口校左山子百字耳千手出女小上森人水"
    "正生青夕石赤川先早草足村大男竹中虫八天田土日入年白文木本名目立力林"
)

# How a letter's Unicode name begins, and the everyday letters of that kind.
ALPHABETS = {
    "LATIN CAPITAL": string.ascii_uppercase,
    "LATIN SMALL": string.ascii_lowercase,
    "DIGIT": string.digits,
    "FULLWIDTH LATIN CAPITAL": _span("Ａ", "Ｚ"),
    "FULLWIDTH LATIN SMALL": _span("ａ", "ｚ"),
    "FULLWIDTH DIGIT": _span("０", "９"),
    "GREEK CAPITAL": _span("Α", "Ω", without="\u03a2"),
    "GREEK SMALL": _span("α", "ω", without="ς"),
    "CYRILLIC CAPITAL": _span("А", "Я"),
    "CYRILLIC SMALL": _span("а", "я"),
    "HIRAGANA LETTER": _HIRAGANA,
    "KATAKANA LETTER": _KATAKANA,
    "CJK UNIFIED": _KANJI,
    "HANGUL SYLLABLE": "가나다라마바사아자차카타파하고노도로모보소오조구누두루무부수우주기니리미비시이지",
    "HANGUL LETTER": "ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎ",
    "HEBREW LETTER": _span("\u05d0", "\u05ea"),
    "ARABIC LETTER": _span("\u0627", "\u063a") + _span("\u0641", "\u0648"),
    "DEVANAGARI LETTER": _span("\u0915", "\u0928") + _span("\u092a", "\u0930"),
    "THAI CHARACTER": _span("\u0e01", "\u0e2e"),
}
# For a word of signs or pictures, which belong to no alphabet.
SIGNS, PICTURES = "+=?#%&@", "🍎🐟🌙🌼🚗🎈🐢🔔"


def letters_like(letter: str, word: list[str]) -> list[str]:
    """With the word's own letters of that kind, so that an accent or a small kana is no clue."""
    kind = _kind(letter)
    return [*ALPHABETS.get(kind, ""), *(other for other in word if _kind(other) == kind)]


def is_right_to_left(word: str) -> bool:
    return next((way != "L" for way in map(unicodedata.bidirectional, word) if way in ("L", "R", "AL")), False)


def _kind(letter: str) -> str:
    name = unicodedata.name(letter[0], "")
    return next((kind for kind in ALPHABETS if name.startswith(kind)), "")

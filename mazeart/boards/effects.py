"""Effects as people type them, in an effect column or in the middle of a square's own words."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from mazeart.boards.roads import Roads
from mazeart.boards.track import Effect
from mazeart.errors import InputError, quoted

Kind = Literal["forward", "back", "goto", "skip", "again", "stop"]

START, GOAL = "0", "goal"
LONGEST_SKIP = 20


class Action(NamedTuple):
    """An effect before it has a square to act from."""

    kind: Kind
    amount: int = 0
    """Squares to move, or turns to skip."""
    target: str = ""
    """Where a goto leads: a square's label, or GOAL."""


class Statement(NamedTuple):
    """An effect found in a square's words."""

    action: Action
    firm: bool
    """False for a lone "Stop!" among other words, which may be only an exclamation."""


_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_NATIVE = ("ひと", "ふた", "みっ", "よっ", "いつ", "むっ")
_NUMBERS = (
    {word: value for words in (_WORDS, _NATIVE) for value, word in enumerate(words, 1)}
    | dict.fromkeys(("a", "an", "your", "your next", "the next", "next", "いち", "いっ"), 1)
    | {"に": 2, "さん": 3}
)
_KANJI = "一二三四五六七八九"
_START_WORDS = "(?:the )?(?:start|beginning)|ふりだし|振り?出し?|振りだし|スタート(?:地点)?|さいしょ|最初|はじめ"
_GOAL_WORDS = "(?:the )?(?:goal|finish|end)|あがり|上が?り|ゴール"

_PARTS = {
    "N": rf"(?P<n>[0-9]{{1,9}}|[{_KANJI}]?十[{_KANJI}]?|[{_KANJI}]|{'|'.join(sorted(_NUMBERS, key=len)[::-1])})",
    "PLACE": rf"(?P<place>{_START_WORDS}|{_GOAL_WORDS}|(?:(?:square|space|number|no|#) ?)?[a-z]{{0,2}}[0-9]{{1,9}}"
    r"(?: ?(?:の?(?:マス|ます)目?|番目?|ばん)(?:のマス)?)?)",
    "GO": "(?:go|move|jump|hop|run|walk|step|slide|slip|fall|climb|skip|race|zoom|fly|warp|teleport|head|take)",
    "STEPS": "(?: (?:more )?(?:squares?|spaces?|steps?|places?|spots?|tiles?))?",
    "AHEAD": "(?:forwards?|fwd|ahead|on)",
    "BEHIND": "(?:back|backwards?)",
    "マス": " ?(?:マス|ます|コマ|こま|つ|歩|個|こ)? ?(?:だけ)?",
    "進む": "(?:(?:前|まえ|先|さき)[にへ])? ?(?:(?:進|すす)(?:む|め|める|もう|みます|んで)|前進(?:する)?)",
    "戻る": "(?:(?:後ろ|うしろ)[にへ])? ?"
    "(?:(?:戻|もど|下が|さが)(?:る|れ|ろう|ります|って|される)|後退(?:する)?|バック)",
    "行く": "ワープ(?:する)?|ジャンプ|とぶ|飛ぶ|行く|いく|移動(?:する)?",
    "回": " ?(?:回|かい|度|ど|ターン) ?",
    "振る": "(?:(?:振|ふ)(?:る|れる|ろう|って|ります)|なげる|投げる)",
    "賽": "(?:(?:サイコロ|さいころ)を? ?)?",
}
# Phrases that state an effect wherever they end a clause.
_PLAIN: list[tuple[Kind, str]] = [
    (
        "goto",
        "(?:<GO>|return|advance|back)(?: straight| all the way)?(?: <AHEAD>| back| up| down)? to <PLACE>",
    ),
    ("goto", "<PLACE> ?(?:に|へ|まで) ?(?:<進む>|<戻る>|<行く>)"),
    ("forward", "(?:<GO> <AHEAD>|advance)(?: by)? <N><STEPS>"),
    ("forward", "<GO> <N><STEPS> <AHEAD>"),
    ("forward", "<N><マス><進む>"),
    ("back", "(?:<GO> <BEHIND>|retreat)(?: by)? <N><STEPS>"),
    ("back", "<GO> <N><STEPS> <BEHIND>"),
    ("back", "<N><マス><戻る>"),
    ("skip", "(?:miss|skip|lose|wait|rest|stay|sit out)(?: here)?(?: for)?(?: <N>)? (?:turns?|go|goes|rounds?)"),
    ("skip", "<N><回>お?(?:休み|やすみ|(?:休|やす)(?:む|んで)|休憩?|パス)"),
    ("again", "(?:roll|throw)(?: the (?:die|dice))? (?:again|once more)"),
    ("again", "(?:take|have|get) (?:another|an extra) (?:turn|go|roll|throw)"),
    ("again", "<賽>もう ?(?:1|一|いっ|いち)<回><賽><振る>"),
]
# Phrases that state one when they are a clause by themselves.
_SHORT: list[tuple[Kind, str]] = [
    ("goto", "(?:goto|go to|warp|ワープ) ?<PLACE>"),
    ("goto", "<PLACE> ?へ"),
    ("goto", "(?:start (?:over|again)|restart|(?:ふりだし|さいしょ|最初|はじめ)から ?(?:やりなおし|やり直し))"),
    ("forward", "(?:forwards?|fwd|ahead) ?<N><STEPS>"),
    ("forward", "move(?: up)? <N><STEPS>"),
    ("forward", "<N><STEPS> (?:forwards?|ahead)"),
    ("back", "<BEHIND> ?<N><STEPS>"),
    ("back", "<N><STEPS> <BEHIND>"),
    ("skip", "(?:skip|miss) ?<N>"),
    ("again", "(?:go|play) again|(?:extra|another|free) (?:turn|roll|go)|re-?roll"),
    ("stop", "stop here|(?:ここで|かならず|必ず|ぜんいん|全員) ?(?:ストップ|(?:止|と)ま(?:る|れ))"),
]
# Single words, which are also everyday exclamations.
_BARE: list[tuple[Kind, str]] = [
    ("again", "again|もう ?(?:1|一|いっ|いち)(?:回|かい|度|ど)"),
    ("stop", "stop|ストップ|すとっぷ|(?:止|と)ま(?:る|れ)"),
]
_SIGNED: list[tuple[Kind, str]] = [("forward", r"\+ ?<N><マス><STEPS>"), ("back", "- ?<N><マス><STEPS>")]
# What only an effect column can mean. A spreadsheet turns +3 into 3.
_TERSE: list[tuple[Kind, str]] = [
    ("forward", "(?P<n>[0-9]{1,9})"),
    ("forward", r"(?:<進む>|forward|move) ?\+?<N>"),
    ("back", "(?:<戻る>|back) ?-?<N>"),
    ("goto", f"(?P<place>{_START_WORDS}|{_GOAL_WORDS})"),
    ("goto", "(?:to|->|→) ?<PLACE>"),
    ("skip", "(?:skip|miss|お?(?:休み|やすみ)) ?<N>?"),
]
_NO_EFFECT = r"[-ー]*|0|none|no effect|nothing|n/a|なし|無し"
# A sentence with a condition or another player in it leaves the effect to the table.
_HEDGED = (
    r"\b(?:if|unless|when|or|else|otherwise|may|every(?:one|body)|others?|players?|some(?:one|body)|"
    r"any(?:one|body)|who(?:ever)?|winners?|losers?|say|leader|neighbou?r)\b|\?|"
    r"たら|んだら|(?<!さよう)(?<!お)なら(?![いうえっびんぶべなわせし])|"
    r"[えけげせてねべめれ]ば|場合|ばあい|(?:人|ひと|子)[はがもを]|以外|いがい|または|"
    r"(?:全員|ぜんいん|みんな)[はがもで ]?[0-9一二三]|(?:勝|負|か|ま)(?:てば|ちで|けで)"
)
_DENIED = r"\b(?:not|never|cannot)\b|n't"
_CLAUSE_END = r"[^\w #+'~〜-]|(?: |^)(?:-|and|so|then) |(?<=[進す]んで)|(?<=[戻ど]って)"


@cache
def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(re.sub(r"(?<!\?P)<(\w+)>", lambda part: f"(?:{_PARTS[part[1]]})", source))


def _tidy(typed: str) -> str:
    text = re.sub(r"《[^《》]*》|\|", "", unicodedata.normalize("NFKC", typed)).lower().replace("’", "'")
    text = re.sub(r"[−‐‑‒–—―]|^ー(?=[0-9])", "-", text)
    return re.sub(r"[^\S\n]+", " ", text).strip()


def _number(word: str | None) -> int:
    if word is None or word in _NUMBERS:
        return _NUMBERS.get(word or "", 1)
    if word.isascii():
        return int(word)
    tens, ten, units = word.rpartition("十")
    return (10 * (_KANJI.index(tens) + 1) if ten else 0) + (_KANJI.index(units) + 1 if units else 0)


def read_place(typed: str) -> str | None:
    """A square's label as it is printed, or GOAL. None if the text names no square."""
    text = re.sub(r"(?<=[0-9])(?:[.,]0{0,2})$|(?<=^no)\.|^'", "", _tidy(typed))
    if not _pattern("<PLACE>").fullmatch(text):
        return None
    if label := re.search(r"([a-z]*)([0-9]+)", re.sub("^(?:square|space|number|no)", "", text)):
        return f"{label[1].upper()}{int(label[2])}"
    return START if re.fullmatch(_START_WORDS, text) else GOAL


def _match(phrases: list[tuple[Kind, str]], text: str, lead: str = "") -> Action | None:
    for kind, source in phrases:
        if found := _pattern(f"{lead}(?:{source})").fullmatch(text):
            parts = found.groupdict()
            if kind == "goto":
                return Action(kind, target=read_place(parts.get("place") or START) or START)
            return Action(kind, 0 if kind in ("again", "stop") else _number(parts.get("n")))
    return None


def read_action(typed: str) -> Action | None:
    """An effect column's cell. None where it says that there is no effect."""
    text = re.sub(r"[ :\n]+", " ", _tidy(typed)).strip(" .!。'\"=()")
    text = re.sub(r"(?<=[0-9])[.,]0{1,2}$", "", text)
    if re.fullmatch(_NO_EFFECT, text):
        return None
    if action := _match(_SIGNED + _TERSE + _BARE + _SHORT + _PLAIN, text):
        return action
    raise InputError(
        f"{quoted(typed)} is not an effect; write +3, -2, goto 12, start, skip 1, again or stop, "
        "or move the words to the text column."
    )


# Words may come before a plain phrase, unless they make it a purpose ("sing to go on 2") or part of a number.
_LEAD = rf"(?:.*(?<!\bto) |.*[^ -~{_KANJI}十~〜])??"


@lru_cache(maxsize=4096)
def statements(words: str) -> tuple[Statement, ...]:
    """The effects that a square's words plainly state."""
    if not (text := _tidy(words)):
        return ()
    if whole := _match(_SIGNED + _BARE, text.strip(" .!。")):
        return (Statement(whole, True),)
    found = []
    for sentence in re.findall(r"[^.!?。\n]+\??", text):
        if re.search(_HEDGED, sentence):
            continue
        if bare := _match(_BARE, sentence.strip()):
            found.append(Statement(bare, False))
            continue
        if signed := _match(_SIGNED, sentence.strip(" )").rpartition("(")[2]):
            found.append(Statement(signed, True))
        for clause in re.split(_CLAUSE_END, sentence):
            clause = re.sub(r"(?: now| please|ください|よ|ね|です)$", "", clause.strip(" ~〜"))
            action = _match(_SHORT, clause) or _match(_PLAIN, clause, _LEAD)
            if action and not re.search(_DENIED, clause):
                found.append(Statement(action, True))
    return tuple(found)


def effect_of(action: Action, square: int, roads: Roads) -> Effect:
    """What an action does from this square. A move ends at the start or the goal if it would pass them."""
    kind, amount, target = action
    if kind in ("again", "stop"):
        return Effect(kind)
    if kind == "goto":
        destination = square_named(target, roads)
        if destination == square:
            raise InputError(f"square {roads.labels[square]} sends players to itself; name another square.")
        return Effect(kind, destination)
    if kind == "skip":
        if not 1 <= amount <= LONGEST_SKIP:
            raise InputError(f"a skip of {amount} turns cannot be played; use 1 to {LONGEST_SKIP}.")
        return Effect(kind, turns=amount)
    if not amount:
        raise InputError("a move of 0 squares does nothing; move at least 1, or leave the effect out.")
    return Effect(kind, roads.ahead(square, amount) if kind == "forward" else roads.behind(square, amount))


def square_named(label: str, roads: Roads) -> int:
    if label == GOAL:
        return roads.goal
    if label.isdigit():
        if int(label) > roads.goal:
            raise InputError(f"square {label} lies past the goal, which is square {roads.goal}; raise --squares.")
        return int(label)
    if label not in roads.labels:
        ends = ", ".join(f"{roads.labels[f.squares[0]]} to {roads.labels[f.squares[-1]]}" for f in roads.forks[:6])
        raise InputError(
            f"no fork has a square {label}; " + (f"use {ends}." if ends else "add --forks, or use a number.")
        )
    return roads.labels.index(label)

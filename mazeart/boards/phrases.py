"""The ways in which people word an effect, in English and Japanese, as patterns over lower-case NFKC text."""

import re
from functools import cache

from mazeart.boards.track import Kind

Phrases = list[tuple[Kind, str]]

_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_NATIVE = ("ひと", "ふた", "みっ", "よっ", "いつ", "むっ")
NUMBERS = (
    {word: value for words in (_WORDS, _NATIVE) for value, word in enumerate(words, 1)}
    | dict.fromkeys(("a", "an", "your", "your next", "the next", "next", "いち", "いっ"), 1)
    | {"に": 2, "さん": 3}
)
KANJI = "一二三四五六七八九"
START_WORDS = "(?:the )?(?:start|beginning)|ふりだし|振り?出し?|振りだし|スタート(?:地点)?|さいしょ|最初|はじめ"
_GOAL_WORDS = "(?:the )?(?:goal|finish(?: line)?|end)|あがり|上が?り|ゴール"

_PARTS = {
    "N": rf"(?P<n>[0-9]{{1,9}}|[{KANJI}]?十[{KANJI}]?|[{KANJI}]|{'|'.join(sorted(NUMBERS, key=len)[::-1])})",
    "PLACE": rf"(?P<place>{START_WORDS}|{_GOAL_WORDS}|(?:square|space|number) (?:{'|'.join(_WORDS)})|"
    r"(?:(?:square|space|number|no|#) ?)?[a-z]{0,2}[0-9]{1,9}(?: ?(?:の?(?:マス|ます)目?|番目?|ばん)(?:のマス)?)?)",
    "GO": "(?:go|move|jump|hop|run|walk|step|slide|slip|fall|climb|skip|race|zoom|fly|warp|teleport|head|take|"
    "leap|swim|sail|ride|rush|dash|speed|sent)",
    "WAY": " (?:down |up )?(?:the|a|this) (?:ladder|snake|slide|chute|rope|short ?cut|bridge|tunnel|bus|train)",
    "STEPS": "(?: (?:more |extra )?(?:squares?|spaces?|steps?|places?|spots?|tiles?))?",
    "AHEAD": "(?:forwards?|fwd|ahead|on)",
    "BEHIND": "(?:back|backwards?)",
    "マス": " ?(?:マス|ます|コマ|こま|つ|歩|個|こ)? ?(?:だけ|分|ぶん|も)?",
    "進む": "(?:(?:前|まえ|先|さき)[にへ])? ?"
    "(?:(?:進|すす)(?:む|め|める|めます|もう|みます|みましょう|んで|んじゃ(?:う|おう))|前進(?:する)?)|(?:前|先|さき)へ",
    "戻る": "(?:(?:後ろ|うしろ)[にへ])? ?(?:(?:戻|もど|下が|さが)(?:る|れ|ろう|ります|りましょう|って|っちゃう|される)|"
    "後退(?:する)?|バック|(?:逆|ぎゃく|あと|後)(?:戻|もど)り)",
    "行く": "ワープ(?:する)?|ジャンプ|とぶ|飛ぶ|行く|いく|行こう|いこう|移動(?:する)?",
    "回": " ?(?:回|かい|度|ど|ターン) ?",
    "休む": "お?(?:(?:休|やす)(?:み|む|んで|もう|みます|みましょう)|休憩?|パス)",
    "振る": "(?:(?:振|ふ)(?:る|れる|れます|ろう|って|ります|りましょう)|なげる|投げる)",
    "賽": "(?:(?:サイコロ|さいころ)[をが]? ?)?",
}

# Phrases that state an effect wherever they end a clause.
PLAIN: Phrases = [
    (
        "goto",
        "(?:<GO><WAY>?|return|advance|back)(?: straight| directly| all the way)?(?: <AHEAD>| back| up| down)? "
        "to <PLACE>",
    ),
    ("goto", "<PLACE> ?(?:に|へ|まで) ?(?:<進む>|<戻る>|<行く>)"),
    ("forward", r"(?:<GO> <AHEAD>|advance)(?: by)? \+?<N><STEPS>"),
    ("forward", "<GO> <N><STEPS> <AHEAD>"),
    ("forward", "<N><マス><進む>"),
    ("back", "(?:<GO> <BEHIND>|retreat)(?: by)? -?<N><STEPS>"),
    ("back", "<GO> <N><STEPS> <BEHIND>"),
    ("back", "<N><マス><戻る>"),
    ("skip", "(?:miss|skip|lose|wait|rest|stay|sit out)(?: here)?(?: for)?(?: <N>)? (?:turns?|go|goes|rounds?)"),
    ("skip", "<N><回><休む>"),
    ("skip", "(?:次|つぎ)の?(?:番|ばん|回|ターン)?は ?<休む>"),
    ("again", "(?:roll|throw)(?: the (?:die|dice))? (?:again|once more|one more time)"),
    ("again", "(?:take|have|get) (?:another|an extra|a free|one more) (?:turn|go|roll|throw)"),
    ("again", "<賽>もう ?(?:1|一|いっ|いち)<回><賽><振る>"),
]
# Words may come before a plain phrase, unless they make it a purpose ("sing to go on 2") or part of a number.
LEAD = rf"(?:.*(?<!\bto) |.*[^ -~{KANJI}十~〜])??"
# What may follow one in its clause: a reason, or a polite ending.
TAIL = (
    r"(?: (?:because|since|as|while|for (?:[a-z]+ing|your|good)|to [a-z]+ (?:your|an?|the|it|them|some|for))\b.*|"
    r" now| please|ください|こと|よ|ね|です|ぞ)?"
)
# Phrases that state one when they are a clause by themselves.
SHORT: Phrases = [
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
    ("stop", "stop here|(?:always|(?:you |all )?must) stop(?: here)?"),
    ("stop", "(?:ここで|かならず|必ず|ぜんいん|全員) ?(?:ストップ|(?:止|と)ま(?:る|れ))"),
]
# Single words, which are also everyday exclamations.
BARE: Phrases = [
    ("again", "again|もう ?(?:1|一|いっ|いち)(?:回|かい|度|ど)"),
    ("stop", "stop|ストップ|すとっぷ|(?:止|と)ま(?:る|れ)"),
]
SIGNED: Phrases = [("forward", r"\+ ?<N><マス><STEPS>"), ("back", "- ?<N><マス><STEPS>")]
# What only an effect column can mean. A spreadsheet turns +3 into 3.
TERSE: Phrases = [
    ("forward", "(?P<n>[0-9]{1,9})"),
    ("forward", r"(?:<進む>|forward|move|plus|プラス) ?\+?<N>"),
    ("back", "(?:<戻る>|back|minus|マイナス) ?-?<N>"),
    ("goto", f"(?P<place>{START_WORDS}|{_GOAL_WORDS})"),
    ("goto", "(?:(?:(?:ladder|snake|slide|chute|up|down) )?to|->|→) ?<PLACE>"),
    ("skip", "(?:skip|miss|wait|お?(?:休み|やすみ)) ?<N>?"),
    ("skip", "<N> ?<休む>"),
]
NO_EFFECT = r"[-ー]*|0|none|no effect|nothing|n/a|なし|無し"

# An effect that depends on a condition, or is another player's, is left to the table.
QUESTION = r"\b(?:can|could|do|did|have|are) you\b[^.!?]*\?"
CONDITION = (
    r"\b(?:if|unless|when|or|else|otherwise|may|each|every|per|correctly|who(?:ever)?)\b|\?|"
    r"\b(?:right|wrong|(?:in)?correct|yes|no|odds?|evens?|heads|tails|true|false|win|lose)(?: answer| number)? ?[:=]|"
    r"\b(?:roll|throw)(?: an?)? (?:[0-9]+|one|two|three|four|five|six|odd|even|doubles?)\b(?! more)|"
    r"\b(?:say|read|write|spell|translate):? [\"“‘']|"
    r"(?<!は)たら(?!し[いく])|んだら|(?<!さよう)(?<!お)なら(?![ずいうえっびんぶべなわせし])|"
    r"[えけげせてねべめれ]ば(?!かり)|[るつう]と[、 ,]*(?:[0-9一二三]|ふりだし|もう)|場合|ばあい|"
    r"(?:人|ひと|子)[はがもを]|以外|いがい|または|偶数|奇数|ぐうすう|きすう|(?:正解|せいかい|成功|失敗)[で:=→]|"
    r"(?:全員|ぜんいん|みんな)[はがもで ]?[0-9一二三]|(?:勝|負|か|ま)(?:てば|ちで|けで)"
)
OTHERS = (
    r"(?:^|[,:;-] ?| and | then )(?:(?:all|the|your|any|that|other|last|first|next) )*"
    r"(?:every(?:one|body)|others?|players?|(?:some|any)(?:one|body)|winners?|losers?|leader|"
    r"neighbou?r|girls|boys|youngest|oldest|partner)\b"
)
# Of the words that lead up to a phrase.
NOT_AN_ORDER = (
    r"(?:\b(?:not|never|cannot|say|players?|others?|every(?:one|body)|neighbou?r|partner|friend|them)|n't)"
    r"(?: \w+)? $"
)
CLAUSE_END = r"[^\w #+'~〜.-]|(?: |^)(?:-|and|so|then) |(?<=[進す]んで)|(?<=[戻ど]って)"
# Words that look like an effect, whether or not they plainly state one.
MENTION = (
    r"\b(?:go(?:es)?|moves?) .{0,20}\b(?:forwards?|back(?:wards?)?|ahead|spaces?|squares?)\b|"
    r"\b(?:forwards?|back) [0-9]|\b(?:miss|skip|lose)\w* .{0,12}\bturns?\b|\broll(?:s)? again|\bswap places|"
    r"(?:マス|ます|つ|だけ) ?(?:進|すす|戻|もど)|回 ?お?(?:休|やす)|(?:ふりだし|振り出し|スタート)[にへ]"
)


@cache
def pattern(source: str) -> re.Pattern[str]:
    """With each <PART> spelt out."""
    return re.compile(re.sub(r"(?<!\?P)<(\w+)>", lambda part: f"(?:{_PARTS[part[1]]})", source))

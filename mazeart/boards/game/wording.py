"""Effects and rules in the words that a board prints."""

from mazeart.boards.game.roads import Roads
from mazeart.boards.game.track import Effect, Rules

START_WORD = {"en": "Start", "ja": "ふりだし"}
GOAL_WORD = {"en": "Goal", "ja": "あがり"}

_FINISH = {
    "pass": {"en": "No exact roll needed to finish", "ja": "ぴったりでなくても あがり"},
    "exact": {"en": "Finish with an exact roll, or stay put", "ja": "ぴったりの目で あがり（多いときは うごかない）"},
    "bounce": {"en": "Finish with an exact roll, or bounce back", "ja": "ぴったりの目で あがり（多いぶんは もどる）"},
}
_COUNTS = ("One", "Two", "Three", "Four", "Five", "Six")


def caption(effect: Effect, square: int, roads: Roads, lang: str) -> str:
    """What the effect does, in words that an events file would read as the same effect."""
    english, japanese = _captions(effect, square, roads)
    return japanese if lang == "ja" else english


def _captions(effect: Effect, square: int, roads: Roads) -> tuple[str, str]:
    if effect.to is None:
        turns = "a turn" if effect.turns == 1 else f"{effect.turns} turns"
        return {
            "skip": (f"Miss {turns}", f"{effect.turns}回やすみ"),
            "again": ("Roll again", "もう1回ふる"),
            # A board without its kit must still say that a stop holds those who would pass it.
            "stop": ("Always stop", "かならず とまる"),
        }[effect.kind]
    if effect.kind != "goto":
        steps = roads.steps_to(square, effect.to, effect.kind == "forward")
        return f"{effect.kind.title()} {steps}", f"{steps}マス{'すすむ' if effect.kind == 'forward' else 'もどる'}"
    if effect.to == 0:
        return "Back to start", "ふりだしにもどる"
    if effect.to == roads.goal:
        return "Go to the goal", "あがりへすすむ"
    label = roads.labels[effect.to]
    if roads.progress(effect.to) < roads.progress(square):
        return f"Back to {label}", f"{label}へもどる"
    return f"Go to {label}", f"{label}へすすむ"


def dice_words(rules: Rules, lang: str) -> str:
    if lang == "ja":
        return f"{'' if rules.faces == 6 else f'1〜{rules.faces}の'}サイコロ{rules.dice}こ"
    sided = "" if rules.faces == 6 else f"{rules.faces}-sided "
    return f"{_COUNTS[rules.dice - 1]} {sided}{'dice' if rules.dice > 1 else 'die'}"


def players_words(players: int, lang: str) -> str:
    return f"{players}人" if lang == "ja" else f"{players} player{'s' * (players > 1)}"


def finish_words(rules: Rules, lang: str) -> str:
    return _FINISH[rules.finish][lang]


def time_words(minutes: float, lang: str = "en") -> str:
    return ("" if lang == "ja" else " ").join(time_parts(minutes, lang))


def time_parts(minutes: float, lang: str) -> tuple[str, str]:
    """A time as a number and the unit that suits it."""
    english, japanese, amount = "minute", "分", minutes
    if minutes < 0.95:
        english, japanese, amount = "second", "秒", minutes * 60
    elif minutes >= 600:
        english, japanese, amount = "hour", "時間", minutes / 60
    whole = max(round(amount), 1)
    return f"{whole:,}", japanese if lang == "ja" else english + "s" * (whole > 1)


def rules_line(rules: Rules, minutes: float, lang: str) -> str:
    """What a board says under its title."""
    players, time = players_words(rules.players, lang), time_words(minutes, lang)
    if lang == "ja":
        return " ・ ".join([f"{players}で やく{time}", dice_words(rules, lang), finish_words(rules, lang)])
    return " · ".join([f"About {time} for {players}", dice_words(rules, lang), finish_words(rules, lang)])

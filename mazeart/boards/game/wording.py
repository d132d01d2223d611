"""Effects and rules in the words that a board prints, from `words/printed/LANG/play.toml`."""

from mazeart.boards.game.actions import GOAL, START
from mazeart.boards.game.roads import Roads
from mazeart.boards.game.track import Action, Effect, Rules
from mazeart.words import Phrase


def end_words(goal: int, lang: str) -> dict[int, str]:
    """What the start and the goal say unless the user words them, by square."""
    return {0: Phrase("play.start").worded(lang), goal: Phrase("play.goal").worded(lang)}


def caption(effect: Effect, square: int, roads: Roads, lang: str) -> str:
    return effect_phrase(effect, square, roads).worded(lang)


def effect_phrase(effect: Effect, square: int, roads: Roads) -> Phrase:
    """What the effect does, in words that an events file would read as the same effect."""
    if effect.to is None:
        return Phrase(f"play.effect.{effect.kind}", n=effect.turns)
    if effect.kind != "goto":
        return Phrase(f"play.effect.{effect.kind}", n=roads.steps_to(square, effect.to, effect.kind == "forward"))
    if effect.to in (0, roads.goal):
        return Phrase("play.effect.to_goal" if effect.to else "play.effect.to_start")
    is_back = roads.progress(effect.to) < roads.progress(square)
    return Phrase("play.effect.back_to" if is_back else "play.effect.on_to", square=roads.labels[effect.to])


def action_phrase(action: Action) -> Phrase:
    """What a card does, wherever it is drawn."""
    if action.kind != "goto":
        return Phrase(f"play.effect.{action.kind}", n=action.amount)
    code = {START: "to_start", GOAL: "to_goal"}.get(action.target, "to_square")
    return Phrase(f"play.effect.{code}", square=action.target)


def dice_words(rules: Rules, lang: str) -> str:
    if rules.own_faces:
        return Phrase("play.dice.own", faces=[*map(str, rules.own_faces)]).worded(lang)
    sided = "" if rules.faces == 6 else Phrase("play.dice.sided", faces=rules.faces)
    return Phrase(f"play.dice.{rules.dice}", sided=sided).worded(lang)


def players_words(players: int, lang: str) -> str:
    return Phrase("play.players", n=players).worded(lang)


def finish_words(rules: Rules, lang: str) -> str:
    return Phrase(f"play.finish.{rules.finish}").worded(lang)


def time_phrase(minutes: float) -> Phrase:
    """A whole number of the unit that suits it."""
    unit, amount = "minutes", minutes
    if minutes < 0.95:
        unit, amount = "seconds", minutes * 60
    elif minutes >= 600:
        unit, amount = "hours", minutes / 60
    return Phrase(f"play.time.{unit}", n=max(round(amount), 1))


def rules_line(rules: Rules, minutes: float, lang: str) -> str:
    """What a board says under its title."""
    players, dice, finish = players_words(rules.players, lang), dice_words(rules, lang), finish_words(rules, lang)
    return Phrase("play.rules_line", time=time_phrase(minutes), players=players, dice=dice, finish=finish).worded(lang)

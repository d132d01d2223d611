"""What a deck's cards do to the player who draws them."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import islice
from typing import NamedTuple

from mazeart.boards.events.commands import commanded, draws_card, mentions_effect
from mazeart.boards.events.effects import read_action, tidy
from mazeart.boards.events.model import stated_action
from mazeart.boards.game.actions import START
from mazeart.boards.game.track import Action, Draw
from mazeart.boards.game.wording import action_phrase
from mazeart.core import limits
from mazeart.core.assets import toml_beside
from mazeart.core.errors import InputError, blaming
from mazeart.decks.model import Card, Deck
from mazeart.words import Phrase

_GAP = r"[ ,:?!¿¡、→]*"
_FEW = 8


class Play(NamedTuple):
    """Of one card. Unless it is a question, `right` is what always happens."""

    right: Action | None = None
    wrong: Action | None = None
    is_question: bool = False
    column: str = "effect"
    """Where that was read."""

    @property
    def is_from_words(self) -> bool:
        return self.column != "effect"


class Pack:
    """A deck whose effects have been read."""

    def __init__(self, deck: Deck) -> None:
        self.deck = deck
        self.plays = {card: _play(card, deck) for card in deck.rows}
        if all(_draws_again(play.right) and not play.is_question for play in self.plays.values()):
            raise InputError("cards.only_more_cards", "cards", file=deck.file)

    @property
    def has_questions(self) -> bool:
        return any(card.answer for card in self.deck.rows)

    @property
    def depends_on_answers(self) -> bool:
        return any(play.is_question and (play.right or play.wrong) for play in self.plays.values())

    def draws(self, right_answers: float) -> tuple[Draw, ...]:
        """With this per cent of answers right. A card that only asks for another card is as good as not there."""
        counts: dict[Action | None, float] = {}
        cells: dict[Action | None, Phrase] = {}
        for card, play in self.plays.items():
            right = right_answers / 100 if play.is_question else 1
            for action, share in ((play.right, right), (play.wrong, 1 - right)):
                if share and not _draws_again(action):
                    counts[action] = counts.get(action, 0) + card.count * share
                    cells.setdefault(action, self.deck.place(card.row, play.column))
        if not counts:
            raise InputError("cards.only_more_cards", "cards", file=self.deck.file)
        return tuple(Draw(action, count / sum(counts.values()), cells[action]) for action, count in counts.items())

    def printed(self, lang: str) -> Deck:
        """With shorthand such as +2 put into words, and with each question saying when its effect applies."""
        rows = (replace(card, effect=_worded(card, play, lang)) for card, play in self.plays.items())
        return replace(self.deck, rows=tuple(rows))

    def notes(self, right_answers: float) -> Iterator[Phrase]:
        counts: Counter[tuple[str, Action]] = Counter()
        for card, play in self.plays.items():
            for verdict, action in _cases(play):
                counts[verdict, action] += card.count
        effects = [
            Phrase(f"cards.count_{verdict}", count=count, effect=action_phrase(action))
            for (verdict, action), count in counts.most_common()
        ]
        effects[_FEW:] = [Phrase("game.others")] * (len(effects) > _FEW)
        yield Phrase("cards.counted" if effects else "cards.no_effects", count=self.deck.count, effects=effects)
        if self.depends_on_answers:
            yield Phrase("cards.answers", percent=right_answers)
        if rows := [str(card.row) for card, play in self.plays.items() if play.is_from_words]:
            yield Phrase("cards.read_from_words", count=len(rows), rows=_few(rows))
        idle = [card for card, play in self.plays.items() if not (card.effect or play.right)]
        if rows := [str(card.row) for card in idle if mentions_effect(_words(card))]:
            yield Phrase("cards.not_a_move", count=len(rows), rows=_few(rows))
        if len({card.pile for card in self.deck.rows}) > 1:
            yield Phrase("cards.one_pile")


def _few(rows: list[str]) -> list[str | Phrase]:
    return [*rows[:_FEW], *[Phrase("game.others")] * (len(rows) > _FEW)]


def _draws_again(action: Action | None) -> bool:
    return bool(action and action.kind == "card")


def _words(card: Card) -> str:
    return (card.text or card.title)[: limits.TEXT_LENGTH.most]


def _cases(play: Play) -> list[tuple[str, Action]]:
    cases = [("right" if play.is_question else "always", play.right), ("wrong", play.wrong)]
    return [(verdict, action) for verdict, action in cases if action]


def _play(card: Card, deck: Deck) -> Play:
    try:
        with blaming(deck.place(card.row, "effect")):
            limits.TEXT_LENGTH.check(len(card.effect), "events.text_too_long", text=card.effect)
            play = _typed_play(card.effect, bool(card.answer)) if card.effect else Play()
        # A question's words are something to answer, whatever they seem to command.
        if card.answer or play.is_question or (not play.right and any(map(str.isalpha, card.effect))):
            return play
        words, column = _words(card), "text" if card.text else "title"
        with blaming(deck.place(card.row, column)):
            stated = stated_action(words) or (Action("card") if draws_card(words) else None)
            if not stated or stated.kind == "stop":
                return play
            if play.right not in (None, stated):
                raise InputError("events.contradiction", text=words, effect=card.effect)
        return play if play.right else Play(stated, column=column)
    except InputError as error:
        error.option = "cards"
        raise


@cache
def _verdicts() -> dict[str, str]:
    tables = toml_beside(__file__, "verdicts").values()
    return {verdict: "|".join(table[verdict] for table in tables) for verdict in ("wrong", "right")}


def _split_verdict(part: str) -> tuple[str, str]:
    """Right, wrong or nothing, and the rest."""
    for verdict, words in _verdicts().items():
        for form in (f"{_GAP}(?:{words})(?![a-z]){_GAP}(.+)", f"(.+?)[ (]+(?:{words})[).!]*"):
            if found := re.fullmatch(form, part):
                return verdict, found[1]
    return "", part


def _typed_play(typed: str, has_answer: bool) -> Play:
    """One effect, or one for a right answer and one for a wrong one."""
    text = tidy(typed)
    pauses = islice(re.finditer(r"[/;\n.,、。!]+", text), _FEW)
    for parts in ([text], *([text[: pause.start()].strip(), text[pause.end() :].strip()] for pause in pauses)):
        try:
            cases = [(verdict, read_action(rest)) for verdict, rest in map(_split_verdict, parts)]
        except InputError:
            continue
        if any(action and action.kind == "stop" for _, action in cases):
            raise InputError("cards.no_stop")
        if len(cases) == 1 and not cases[0][0] and not has_answer:
            return Play(cases[0][1])
        actions = {verdict or _usual_verdict(action): action for verdict, action in cases}
        if all(parts) and len(actions) == len(cases) and (has_answer or any(verdict for verdict, _ in cases)):
            return Play(actions.get("right"), actions.get("wrong"), is_question=True)
    raise InputError("cards.not_an_effect", text=typed)


def _usual_verdict(action: Action | None) -> str:
    """A reward is for a right answer, and a penalty for a wrong one."""
    return "wrong" if action and (action.kind in ("back", "skip") or action.target == START) else "right"


def _worded(card: Card, play: Play, lang: str) -> str:
    if play.is_from_words:
        return ""
    if play.is_question:
        phrases = [Phrase(f"play.effect.if_{verdict}", effect=action_phrase(each)) for verdict, each in _cases(play)]
        return "\n".join(phrase.worded(lang) for phrase in phrases)
    if not play.right:
        return ""
    is_sentence = any(map(str.isalpha, card.effect)) and commanded(card.effect) and len(card.effect) > 6
    return card.effect if is_sentence else action_phrase(play.right).worded(lang)

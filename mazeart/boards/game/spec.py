"""From what the user asked for to a track: roads, the user's events, dealt ones, and last their words."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from mazeart.boards.events.deck import EventDeck, built_in_texts, texts_for
from mazeart.boards.events.model import Event, effects_of, place_events, states
from mazeart.boards.game.analysis import Analysis, EndlessGameError, analyse_effects
from mazeart.boards.game.chain import Effects
from mazeart.boards.game.dealing import deal, deal_cards
from mazeart.boards.game.roads import Roads
from mazeart.boards.game.track import Effect, Rules, Square, Track
from mazeart.boards.game.wording import caption, end_words
from mazeart.core.errors import InputError
from mazeart.kernels.rng import Rng

_CARD_ICON = "playing-cards"
_TRIES = 12
# Tries after this many may change the order of the rows that name no square.
_TRIES_IN_ORDER = 6


@dataclass(frozen=True, eq=False)
class BareGame:
    """A game with its effects in place and no dealt words yet, so that the theme has had no say in it."""

    roads: Roads
    own: dict[int, Event]
    effects: dict[int, Effect | None]
    """Of the user's events and the dealt ones."""
    analysis: Analysis


@dataclass(frozen=True)
class GameSpec:
    seed: int | str
    rules: Rules
    roads_of: Callable[[int], Roads]
    """The roads of a board of a given length."""
    events: tuple[Event, ...] = ()
    dealt: bool = True
    """Whether automatic events go around the user's."""

    @property
    def has_choices(self) -> bool:
        """Whether two tries at one length can differ."""
        return self.dealt or any(event.place is None for event in self.events)

    @property
    def has_harshness(self) -> bool:
        """Whether harshness changes anything."""
        return self.dealt or any(event.place is None and event.is_goto for event in self.events)

    def game(self, length: int, harshness: float = 0, number: int = 0, rough: bool = False) -> BareGame:
        """The try of this number."""
        roads, rng = self.roads_of(length), Rng(self.seed, f"events {number}")
        own = place_events(self.events, roads, rng, harshness, shuffled=number >= _TRIES_IN_ORDER)
        effects = effects_of(own, roads)
        if self.dealt:
            dealt = self.dealt_around(roads, effects, rng, harshness, number)
            own, effects = own | self.wordless(dealt), {**effects, **dealt}
            if self.rules.draws:
                effects |= deal_cards(
                    roads, effects, own, self.hidden(roads, effects), Rng(self.seed, f"cards {number}")
                )
        return BareGame(roads, own, effects, analyse_effects(roads, effects, self.rules, rough))

    def dealt_around(self, roads: Roads, own: Effects, rng: Rng, harshness: float, number: int) -> Effects:
        on_the_road = {square: effect for square, effect in own.items() if square not in (0, roads.goal)}
        return deal(roads, self.rules, on_the_road, rng, harshness)

    def wordless(self, dealt: Effects) -> dict[int, Event]:
        """Events for those dealt squares that get no words from the story."""
        return {}

    def hidden(self, roads: Roads, effects: Effects) -> set[int]:
        """The squares that jumps will be drawn over, if that is known before the road is laid."""
        return set()

    def first_playable(self, length: int) -> BareGame:
        """The first try that can be played. If none can, the first one's fault is the user's to mend."""
        faults = []
        for number in range(_TRIES if self.has_choices else 1):
            try:
                return self.game(length, number=number)
            except EndlessGameError:
                raise
            except InputError as fault:
                faults.append(fault)
        raise faults[0]


def worded(game: BareGame, spec: GameSpec, deck: EventDeck, lang: str, writable: bool) -> Track:
    """The track as it is printed. `writable` leaves the plain squares to be written in."""
    roads = game.roads
    dealt = {square: effect for square, effect in game.effects.items() if square not in game.own}
    blank = Square("", (), writable=writable)
    contents = dict.fromkeys(range(len(roads)), blank) if writable else {}
    texts = texts_for(dealt, roads, deck, Rng(spec.seed, "words"), (event.icon for event in spec.events))
    for square, told in texts.items():
        effect = dealt[square]
        said = caption(effect, square, roads, lang) if effect else ""
        contents[square] = Square("", (), told.text(lang), effect, told.icon, said)
    for square in dealt.keys() - texts.keys():
        contents[square] = captioned(Square("", (), effect=dealt[square]), square, roads, lang)
    for square, event in game.own.items():
        content = Square("", (), event.text, game.effects[square], event.icon, large=event.large)
        contents[square] = captioned(content, square, roads, lang)
    for square, words in end_words(roads.goal, lang).items():
        given = contents.get(square, blank)
        contents[square] = replace(given, text=given.text or words, writable=False)
    return roads.track(spec.rules, contents)


def reworded(track: Track, source: str, lang: str, deck: EventDeck | None, seed: int | str) -> Track:
    """A saved track in another language, and perhaps another deck. The user's own words stay as they are."""
    roads, squares = Roads.of(track), list(track.squares)
    ours = built_in_texts(source) if deck or lang != source else {}
    texts = {number: ours[square.text] for number, square in enumerate(squares) if square.text in ours}
    if deck:
        dealt = {number: squares[number].effect for number in texts if number not in (0, track.goal)}
        texts |= texts_for(dealt, roads, deck, Rng(seed, "words"))
    for number, told in texts.items():
        squares[number] = replace(
            squares[number], text=told.text(lang), icon=told.icon if deck else squares[number].icon
        )
    for number, words in end_words(track.goal, lang).items():
        if squares[number].text == end_words(track.goal, source)[number]:
            squares[number] = replace(squares[number], text=words)
    return replace(track, squares=tuple(captioned(square, at, roads, lang) for at, square in enumerate(squares)))


def captioned(content: Square, square: int, roads: Roads, lang: str) -> Square:
    """With its effect in words, unless its own text states it."""
    effect = content.effect
    if effect and effect.kind == "card" and not content.icon:
        content = replace(content, icon=_CARD_ICON)
    if effect is None or states(content.text, effect, square, roads):
        return content
    said = caption(effect, square, roads, lang)
    # In a user's own language no phrasebook knows the text, but it may be the very caption.
    is_repeated = content.text.strip("¡!.！。 ").casefold() == said.casefold()
    return content if is_repeated else replace(content, caption=said)

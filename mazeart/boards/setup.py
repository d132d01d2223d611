"""A board recipe's game: how long its road is, and what lies on it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from mazeart.boards.events.commands import commanded, draws_card, mentions_effect
from mazeart.boards.events.deck import SNAKES_TITLE, EventDeck
from mazeart.boards.events.deck_file import read_deck
from mazeart.boards.events.model import Event, least_length, states, suited_length
from mazeart.boards.game.analysis import Analysis
from mazeart.boards.game.roads import Roads
from mazeart.boards.game.spec import BareGame, GameSpec, worded
from mazeart.boards.game.track import Action, Track
from mazeart.boards.game.wording import effect_phrase
from mazeart.boards.layout.catalogue import GRID, most_forks, most_squares
from mazeart.boards.layout.floor_road import FloorRoad
from mazeart.boards.options import BoardRecipe
from mazeart.boards.road_finder import RoadFinder
from mazeart.core import limits
from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.core.reuse import reused
from mazeart.words import OptionName, Phrase

if TYPE_CHECKING:
    from mazeart.boards.events.cards import Pack

_USUAL_LENGTH = 40
_SQUARES_A_FORK = 12
_LONG_EMPTY_ROAD = 12


class Game(NamedTuple):
    track: Track
    analysis: Analysis
    floor_road: FloorRoad | None
    title: str
    lang: str
    notes: tuple[Phrase, ...]
    pack: "Pack | None" = None


def make_game(recipe: BoardRecipe) -> Game:
    events: tuple[Event, ...] = ()
    lang, rules, pack = recipe.language(), recipe.game_rules, None
    notes: list[Phrase] = []
    if recipe.cards:
        from mazeart.boards.events.cards import Pack
        from mazeart.decks.reading import read_cards

        pack = Pack(read_cards(recipe.cards, recipe.encoding_of(recipe.cards)))
        lang, rules = recipe.lang or pack.deck.lang or lang, replace(rules, draws=pack.draws(rules.right_answers))
        notes += [*pack.deck.notes, *pack.notes(rules.right_answers)]
    if isinstance(recipe.events, Asset):
        from mazeart.boards.events.table import read_events
        from mazeart.core.tables import encoding_note

        table = read_events(recipe.events, recipe.encoding_of(recipe.events))
        events, lang = _with_cards(table.events, bool(pack)), recipe.lang or table.lang or lang
        if guessed := encoding_note(recipe.events, recipe.encoding_of(recipe.events)):
            notes.append(guessed)
        notes += table.notes(recipe.events.name, sets_language=not recipe.lang)

    finder = RoadFinder(recipe)
    story = read_deck(recipe.look.board.story)
    spec = GameSpec(recipe.seed, rules, finder.roads, events, dealt=recipe.events == "auto" or recipe.fill)
    if recipe.layout == GRID:
        from mazeart.boards.grid.game import grid_game

        bare = reused("game", lambda: recipe.shaping("cards"), partial(grid_game, recipe, spec))
    elif recipe.minutes:
        bare = reused("game", lambda: recipe.shaping("cards"), partial(_tuned, recipe, spec, recipe.minutes))
    else:
        bare = spec.first_playable(recipe.squares or _length(recipe, spec, finder))
    if pack and not any(effect and effect.kind == "card" for effect in bare.effects.values()):
        raise InputError("cards.no_square", "cards", file=pack.deck.file)
    if events and not recipe.fill:
        notes += _empty_road(bare)
    notes += _read_from_words(bare)
    track = worded(bare, spec, story, lang, writable=recipe.events == "none")
    road = finder.on_floor(track.goal) if recipe.on_floor else None
    return Game(track, bare.analysis, road, _default_title(recipe, track, story, lang), lang, tuple(notes), pack)


def _default_title(recipe: BoardRecipe, track: Track, story: EventDeck, lang: str) -> str:
    """The classic game goes by its own name, unless the user chose a story."""
    is_told = recipe.story or story_named(recipe.set) or isinstance(recipe.look.board.story, Asset)
    has_jumps = any(square.effect and square.effect.kind == "goto" and square.effect.to for square in track.squares)
    return SNAKES_TITLE.worded(lang) if recipe.layout == GRID and has_jumps and not is_told else story.title.text(lang)


def story_named(changes: Sequence[str]) -> str | None:
    """The last --set that names a story."""
    return next((change for change in reversed(changes) if "story" in change.partition("=")[0]), None)


def _with_cards(events: tuple[Event, ...], has_deck: bool) -> tuple[Event, ...]:
    """Words such as "Draw a card" count only beside a deck, since players may have cards of their own."""
    for event in () if has_deck else events:
        if event.action and event.action.kind == "card":
            raise InputError("cards.no_deck", "cards").at(event.cell("effect"))
    return tuple(replace(each, action=Action("card")) if has_deck and _asks_for_card(each) else each for each in events)


def _asks_for_card(event: Event) -> bool:
    return not (event.action or event.has_effect_cell) and draws_card(event.text)


def _shortest(recipe: BoardRecipe, spec: GameSpec) -> int:
    named = [int(draw.action.target) for draw in spec.rules.draws if draw.action and draw.action.target.isdigit()]
    length = max(least_length(spec.events), min(max(named, default=0), limits.SQUARES.most))
    limits.SQUARES.check(length, "product.square_too_far", "events", file=str(recipe.events))
    while most_forks(length, recipe.layout) < recipe.forks:
        length += 1
    return length


def _length(recipe: BoardRecipe, spec: GameSpec, finder: RoadFinder) -> int:
    shortest = _shortest(recipe, spec)
    if any(event.goal_at == shortest for event in spec.events):
        return shortest
    # A floor that nobody sized decides the length only where it is drawn whole, with no lettering to find room for.
    by_floor = recipe.on_floor and (recipe.size or not recipe.lettered)
    if by_floor and (natural := len(finder.on_floor(None).tiles) - 1) >= shortest:
        return natural
    usual = finder.usual_length(_USUAL_LENGTH)
    length = suited_length(spec.events) if spec.events else usual
    roomy = max(length, usual * recipe.fill, _SQUARES_A_FORK * recipe.forks, shortest)
    return min(roomy, limits.SQUARES.most)


def _tuned(recipe: BoardRecipe, spec: GameSpec, minutes: float) -> BareGame:
    from mazeart.boards.game.tuning import LONGEST_TUNED, tune

    shortest = _shortest(recipe, spec)
    longest = max(shortest, min(LONGEST_TUNED, most_squares(recipe.layout, recipe.size)))
    if recipe.squares or any(event.goal_at == shortest for event in spec.events):
        shortest = longest = recipe.squares or shortest
    changes = [OptionName(name) for name in ("players", "turn_seconds", *["squares"] * bool(recipe.squares))]
    return tune(spec, minutes, shortest, longest, Phrase("product.change_options", options=changes))


def _read_from_words(game: BareGame) -> list[Phrase]:
    """Every square whose words gave its effect, and every one whose words look like a move but gave none."""
    roads = game.roads
    read: dict[str, tuple[Phrase, list[str]]] = {}
    unread, cardless = [], []
    for square, event in sorted(game.own.items()):
        if event.has_effect_cell:
            continue
        if effect := game.effects[square]:
            said = effect_phrase(effect, square, roads)
            read.setdefault(str(said), (said, []))[1].append(roads.labels[square])
        elif mentions_effect(event.text):
            unread.append(roads.labels[square])
        elif _asks_for_card(event):
            cardless.append(roads.labels[square])
    effects = [Phrase("notes.effect_of", squares=_squares(labels), effect=said) for said, labels in read.values()]
    notes = [Phrase("notes.read_from_words", effects=effects)] if effects else []
    notes += [Phrase("cards.only_words", squares=_squares(cardless))] if cardless else []
    return notes + ([Phrase("notes.not_a_move", squares=_squares(unread))] if unread else [])


def unplayed_words(track: Track) -> tuple[Phrase, ...]:
    """A note on the squares of a saved board whose words command something other than their effect."""
    roads = Roads.of(track)
    labels = [
        square.label
        for at, square in enumerate(track.squares)
        if commanded(square.text) and not (square.effect and states(square.text, square.effect, at, roads))
    ]
    return (Phrase("notes.words_differ", squares=_squares(labels)),) if labels else ()


def _squares(labels: list[str]) -> Phrase:
    return Phrase("notes.squares" if len(labels) > 1 else "notes.square", labels=labels)


def _empty_road(game: BareGame) -> list[Phrase]:
    runs = [list(run) for busy, run in groupby(range(1, game.roads.goal), game.own.__contains__) if not busy]
    longest = max(runs, key=len, default=[])
    if len(longest) >= _LONG_EMPTY_ROAD:
        return [Phrase("notes.empty_road", first=longest[0], last=longest[-1])]
    return [Phrase("notes.few_events", count=len(game.own))] if len(game.own) < game.roads.goal / 6 else []

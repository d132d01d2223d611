"""The user's own events, and the squares that they go on."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from mazeart.boards.events.commands import commanded, draws_card
from mazeart.boards.game.actions import START, effect_of, square_named
from mazeart.boards.game.dealing import spaced_places
from mazeart.boards.game.roads import Roads
from mazeart.boards.game.track import SHORTEST_ROAD, Action, Effect
from mazeart.core import limits
from mazeart.core.assets import Asset
from mazeart.core.errors import InputError, blaming
from mazeart.core.units import column_letters
from mazeart.kernels.rng import Rng
from mazeart.words import Phrase

CLASSIC_LENGTH = 100
_SHORTEST_SUITED = 20
_SQUARES_AN_EVENT = 2.5


@dataclass(frozen=True)
class Event:
    """One row of an events file."""

    file: str
    row: int
    columns: Mapping[str, int]
    """Where the file has its square, text, effect and icon, from 0."""
    place: str | None = None
    """A square's label or GOAL, or None to have one chosen."""
    text: str = ""
    action: Action | None = None
    icon: str | Asset | None = None
    goal_at: int | None = None
    """Its square's number, where its text is just "Goal"."""
    typed_effect: str = ""
    """Its effect cell, if that decides, be it with `none`. If not, any action was read from its words."""
    large: bool = False

    @property
    def has_effect_cell(self) -> bool:
        return bool(self.typed_effect)

    def cell(self, column: str) -> Phrase:
        return cell_at(self.file, self.row, self.columns[column], column)

    @property
    def is_goto(self) -> bool:
        return bool(self.action and self.action.kind == "goto")


def cell_at(file: str, row: int, at: int, column: str = "") -> Phrase:
    """A cell as an error's place. `column` is square, text, effect or icon, where it is one of them."""
    return Phrase("events.cell", file=file, row=row, column=column, cell=f"{column_letters(at)}{row}")


def stated_action(text: str) -> Action | None:
    """The one effect that the words plainly command."""
    actions = commanded(text)
    if len(actions) > 1:
        raise InputError("events.two_effects", "events", text=text)
    return actions[0] if actions else None


def states(text: str, effect: Effect, square: int, roads: Roads) -> bool:
    """Whether the words command this effect and no other."""
    if effect.kind == "card":
        return draws_card(text)
    try:
        return [same_outcome(effect_of(action, square, roads), effect) for action in commanded(text)] == [True]
    except InputError:
        return False


def _agreed_effect(event: Event, action: Action, square: int, roads: Roads) -> Effect:
    """A square's effect, which its words must not contradict."""
    effect, stated = effect_of(action, square, roads), stated_action(event.text)
    # A text that only says "Stop!" is an exclamation beside any other effect.
    if stated and stated.kind != "stop" and not same_outcome(effect_of(stated, square, roads), effect):
        raise InputError("events.contradiction", "events", text=event.text, effect=event.typed_effect)
    return effect


def same_outcome(one: Effect, other: Effect) -> bool:
    return one == other or (one.to is not None and one.to == other.to)


def least_length(events: Sequence[Event], jumps_may_win: bool = False) -> int:
    """The shortest road that has every square which the file names, and one for each row that names none.

    The goal lies past them, unless a row says that it is the goal. But a jump to 100 wins, as in snakes and ladders.
    """
    numbered = [event for event in events if event.place and event.place.isdigit()]
    ends = [event.goal_at or int(event.place or 0) + 1 for event in numbered]
    goals = {CLASSIC_LENGTH, limits.SQUARES.most, *(event.goal_at for event in events)}
    targets = [int(event.action.target) for event in events if event.action and event.action.target.isdigit()]
    ends += [target + (not jumps_may_win and target not in goals) for target in targets]
    on_main = sum(event.place is None for event in events) + sum(
        event.place != START and not event.goal_at for event in numbered
    )
    return max(SHORTEST_ROAD, on_main + 1, *ends)


def suited_length(events: Sequence[Event], jumps_may_win: bool = False) -> int:
    """A round length on which the events are not crowded and no move forward is cut short."""
    reaches = [
        int(event.place) + event.action.amount
        for event in events
        if event.place and event.place.isdigit() and event.action and event.action.kind == "forward"
    ]
    least = least_length(events, jumps_may_win)
    roomy = 0.0
    if any(event.place is None for event in events):
        # A long list would make a road too long for a page, so its events sit closer together.
        roomy = max(min(_SQUARES_AN_EVENT * len(events), 60), 1.25 * len(events))
    return 5 * math.ceil(max(least, _SHORTEST_SUITED, roomy, min(max(reaches, default=0), least + 10)) / 5)


def place_events(
    events: Sequence[Event], roads: Roads, rng: Rng, harshness: float = 0, shuffled: bool = False
) -> dict[int, Event]:
    """By square. Rows that name no square are spread over the free ones, in their order unless `shuffled`.

    `harshness` moves the gotos among them along the road: the later one comes, the longer the game.
    """
    placed: dict[int, Event] = {}
    for event in events:
        if event.place is not None:
            with blaming(event.cell("square")):
                square = square_named(event.place, roads)
                if square in placed:
                    raise InputError(
                        "events.square_taken", "events", square=roads.labels[square], other_row=placed[square].row
                    )
            placed[square] = event
    loose = [event for event in events if event.place is None]
    if loose:
        places = _places_for(loose, placed, roads, rng)
        loose = rng.shuffled(loose) if shuffled else loose
        ranks = [index + harshness * len(loose) * event.is_goto for index, event in enumerate(loose)]
        placed |= zip(places, (loose[index] for index in sorted(range(len(loose)), key=ranks.__getitem__)), strict=True)
        _give_moves_room(places, placed, roads)
    return placed


def _places_for(loose: Sequence[Event], placed: dict[int, Event], roads: Roads, rng: Rng) -> list[int]:
    targets = {event.action.target for event in (*loose, *placed.values()) if event.action}
    plain = {square for square, label in enumerate(roads.labels) if label in targets}
    places = spaced_places(roads, placed.keys() - {0, roads.goal}, plain, len(loose), rng)
    if len(places) < len(loose):
        free = [square for square in range(1, len(roads)) if square != roads.goal and square not in placed]
        if len(free) < len(loose):
            first, least = loose[len(free)], roads.goal + len(loose) - len(free)
            row = Phrase("core.row", file=first.file, row=first.row)
            raise InputError("events.no_square_left", "squares", length=roads.goal, least=least).at(row)
        clear = [square for square in free if square not in plain]
        free = clear if len(clear) >= len(loose) else free
        places = [free[int((index + 0.5) * len(free) / len(loose))] for index in range(len(loose))]
    return sorted(places, key=roads.progress)


def _give_moves_room(places: list[int], placed: dict[int, Event], roads: Roads) -> None:
    """Swaps a move that would be cut short, or end on another event, with the nearest event that suits both."""

    def trouble(event: Event, square: int) -> int:
        match event.action:
            case Action("forward", amount):
                to = roads.ahead(square, amount)
                return 2 * (to == roads.goal) + (to in placed)
            case Action("back", amount):
                to = roads.behind(square, amount)
                return 2 * (to == 0) + (to in placed)
            case Action("goto", target=target):
                return 9 * (target == roads.labels[square])
        return 0

    for index, square in enumerate(places):
        # Ending on an event is harmless, as effects do not chain, so it is not worth upsetting the rows' order.
        if (worst := trouble(placed[square], square)) > 1:
            for other in sorted(places[max(index - 6, 0) : index + 7], key=lambda other: abs(other - square)):
                if trouble(placed[square], other) < worst and trouble(placed[other], square) <= 1:
                    placed[square], placed[other] = placed[other], placed[square]
                    break


def effects_of(placed: dict[int, Event], roads: Roads) -> dict[int, Effect | None]:
    effects: dict[int, Effect | None] = dict.fromkeys(placed)
    for square, event in placed.items():
        if event.action:
            with blaming(event.cell("effect" if event.has_effect_cell else "text")):
                if square in (0, roads.goal):
                    raise InputError("events.effect_on_goal" if square else "events.effect_on_start", "events")
                effects[square] = _agreed_effect(event, event.action, square, roads)
    return effects

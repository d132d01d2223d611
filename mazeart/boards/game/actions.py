"""What an action does from a square, and which suit of event that makes it."""

from mazeart.boards.game.roads import Roads
from mazeart.boards.game.track import Action, Effect
from mazeart.core.errors import InputError

START, GOAL = "0", "goal"
LONGEST_SKIP = 20
PLAIN_KINDS = ("again", "stop", "card")
"""Those with no amount and no place."""


def effect_of(action: Action, square: int, roads: Roads) -> Effect:
    """What an action does from this square. A move ends at the start or the goal if it would pass them."""
    kind, amount, target = action
    if kind in PLAIN_KINDS:
        return Effect(kind)
    if kind == "goto":
        destination = square_named(target, roads)
        if destination == square:
            raise InputError("events.goto_itself", square=roads.labels[square])
        return Effect(kind, destination)
    if kind == "skip":
        if not 1 <= amount <= LONGEST_SKIP:
            raise InputError("events.bad_skip", turns=amount, most=LONGEST_SKIP)
        return Effect(kind, turns=amount)
    if not amount:
        raise InputError("events.empty_move")
    return Effect(kind, roads.ahead(square, amount) if kind == "forward" else roads.behind(square, amount))


def square_named(label: str, roads: Roads) -> int:
    if label == GOAL:
        return roads.goal
    if label.isdigit():
        if int(label) > roads.goal:
            raise InputError("events.past_the_goal", square=label, goal=roads.goal)
        return int(label)
    if label not in roads.labels:
        forks = [roads.named_run(fork.squares) for fork in roads.forks[:6]]
        raise InputError("events.not_on_a_fork" if forks else "events.no_forks", square=label, forks=forks)
    return roads.labels.index(label)


def suit_of(effect: Effect | None, square: int, roads: Roads) -> str:
    if effect is None:
        return "task"
    if effect.kind == "goto" and effect.to is not None:
        return "shortcut" if roads.progress(effect.to) > roads.progress(square) else "setback"
    return effect.kind

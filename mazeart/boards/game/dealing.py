"""Automatic events: which squares get one, and what it does. The words come later, from the theme's deck."""

import heapq
import math
from collections.abc import Collection, Iterator
from itertools import groupby

from mazeart.boards.game.actions import suit_of
from mazeart.boards.game.chain import Effects
from mazeart.boards.game.roads import Roads
from mazeart.boards.game.track import Effect, Rules
from mazeart.kernels.rng import Rng

# Each figure is given for the gentlest, the usual and the harshest board.
Scale = tuple[float, float, float]

_DENSITY: Scale = (0.36, 0.33, 0.4)
# A game is drawn out by stops first: they hold everyone alike, where setbacks leave the unlucky far behind.
_SHARES: dict[str, Scale] = {
    "shortcut": (0.1, 0.07, 0.0),
    "setback": (0.0, 0.06, 0.12),
    "stop": (0.0, 0.07, 0.33),
    "forward": (0.44, 0.2, 0.1),
    "back": (0.06, 0.17, 0.16),
    "skip": (0.0, 0.11, 0.2),
    "again": (0.2, 0.1, 0.04),
    "task": (0.2, 0.22, 0.05),
}
# These need room, so they choose their squares first.
_RARE = ("shortcut", "setback", "stop")
_STEPS: dict[str, tuple[Scale, Scale]] = {
    "forward": ((3, 2, 2), (6, 5, 3)),
    "back": ((2, 2, 4), (3, 5, 6)),
    "shortcut": ((8, 7, 7), (14, 11, 9)),
    "setback": ((6, 6, 11), (8, 9, 17)),
}
_LONG_SKIPS: Scale = (0, 0, 0.9)
# The square that sends players back to the start lies about this far along. Late, it would be cruel.
_RESTART_AT = 10
_RESTART_ODDS: Scale = (0, 0.5, 0)
_SQUARES_A_CARD = 6
# What it costs to make a card square of each kind of square.
_REPLACED, _NEVER = {"task": 0, "plain": 1, "forward": 2, "back": 2, "skip": 2, "again": 2}, 99


def deal(roads: Roads, rules: Rules, own: Effects, rng: Rng, harshness: float = 0) -> dict[int, Effect | None]:
    """Events around the user's `own`. `harshness` runs from -1, which hurries a game, to 1, which draws it out."""
    dealt = _EventDealer(roads, own, rng, harshness).deal()
    return _freed(dealt, roads, rules, own) if rules.finish == "exact" else dealt


def _freed(dealt: dict[int, Effect | None], roads: Roads, rules: Rules, own: Effects) -> dict[int, Effect | None]:
    """With a move back from each square too near the goal for any roll. Nothing else depends on the dice."""
    near = [square for square in range(max(roads.goal - rules.least_move + 1, 1), roads.goal) if square not in own]
    if not near:
        return dealt
    kept = {
        square: None if effect and effect.to in near else effect
        for square, effect in dealt.items()
        if not near[0] - 1 <= square < roads.goal
    }
    busy, stride = {*kept, *own, *near}, rules.least_move if rules.own_faces else 1
    for square in near:
        plain = (to for to in range(square - 2, 0, -1) if to not in busy and (roads.goal - to) % stride == 0)
        kept[square] = Effect("back", next(plain, 0))
    return dict(sorted(kept.items()))


def deal_cards(
    roads: Roads, effects: Effects, own: Collection[int], hidden: Collection[int], rng: Rng
) -> dict[int, Effect]:
    """A card square in each stretch of road that lacks one: for a dealt task, a short move, or else a plain square.

    Squares that a drawn jump leaves partly `hidden` are the last choice.
    """
    ends = {effect.to for effect in effects.values() if effect}
    barred = {*own, *ends, *(square for fork in roads.forks for square in (fork.leaves, fork.rejoins))}
    cards = {square for square, effect in effects.items() if effect and effect.kind == "card"}

    def cost(square: int) -> int:
        beside = {*roads.next[square], roads.previous[square]}
        kind = effect.kind if (effect := effects.get(square)) else "task" if square in effects else "plain"
        crowding = 2 * len(beside & effects.keys()) + 4 * len(beside & cards) + 7 * (square in hidden)
        return _REPLACED.get(kind, _NEVER) + crowding

    # The last squares may hold the moves that let an exact finish be reached.
    last = roads.goal - 1
    while last in effects:
        last -= 1
    for road in (range(2, last + 1), *(fork.squares for fork in roads.forks)):
        count = round(len(road) / _SQUARES_A_CARD)
        for part in range(count):
            stretch = road[len(road) * part // count : len(road) * (part + 1) // count]
            free = [square for square in rng.shuffled(list(stretch)) if square not in barred and cost(square) < _NEVER]
            if free and cards.isdisjoint(stretch):
                cards.add(min(free, key=cost))
    return dict.fromkeys(sorted(cards.difference(own)), Effect("card"))


class _EventDealer:
    def __init__(self, roads: Roads, own: Effects, rng: Rng, harshness: float) -> None:
        self.roads, self.rng, self.harshness = roads, rng, harshness
        taken = set(own)
        eligible = len(roads) - 1
        count = max(min(round(eligible * self.scaled(_DENSITY)), eligible * 2 // 5), math.ceil(eligible / 4))
        landings = {effect.to for effect in own.values() if effect and effect.to is not None}
        self.places = spaced_places(roads, taken, landings, count - len(taken), rng)
        self.busy = {0, roads.goal, *taken, *self.places}
        # A drawn jump would hide a fork's signs, and one to just past the start looks like a mistake.
        self.no_jump_to = {1, 2, *(fork.leaves for fork in roads.forks)}
        # Nobody should have to ask which road a counted move takes, or whether it passes a stop.
        stops = [square for square, effect in own.items() if effect and effect.kind == "stop"]
        self.not_past = {
            "forward": {*stops, *(fork.leaves for fork in roads.forks)},
            "back": {fork.rejoins for fork in roads.forks},
        }
        self.own_kinds = [suit_of(effect, square, roads) for square, effect in own.items()]
        self.kinds: dict[int, str] = {}
        self.dealt: dict[int, Effect | None] = {}

    def scaled(self, scale: Scale) -> float:
        gentle, usual, harsh = scale
        return usual + abs(self.harshness) * ((harsh if self.harshness > 0 else gentle) - usual)

    def deal(self) -> dict[int, Effect | None]:
        self.deal_restart()
        for kind in _RARE:
            wanted = round((len(self.places) + len(self.own_kinds)) * self.scaled(_SHARES[kind]) + 0.15)
            self.deal_rare(kind, min(wanted - self.own_kinds.count(kind), len(self.places) // 3 + 1))
        self.deal_common()
        return dict(sorted(self.dealt.items()))

    def deal_restart(self) -> None:
        early = [square for square in self.places if 6 <= square <= self.roads.goal * 0.45]
        if early and self.roads.goal >= 30 and self.rng.random() < self.scaled(_RESTART_ODDS):
            aim = _RESTART_AT * self.rng.uniform(0.8, 1.2)
            square = min(early, key=lambda square: abs(square - aim))
            self.kinds[square], self.dealt[square] = "setback", Effect("goto", 0)

    def deal_rare(self, kind: str, count: int) -> None:
        """One in each of `count` equal stretches of the main road."""
        main = [square for square in self.places if square < self.roads.goal]
        for stretch in range(count):
            first, end = (len(main) * share // count for share in (stretch, stretch + 1))
            for index in self.rng.shuffled(list(range(first, end))):
                near = [self.kinds.get(square) for square in main[max(index - 1, 0) : index + 2]]
                if main[index] not in self.dealt and kind not in near and self.put(kind, main[index]):
                    break

    def deal_common(self) -> None:
        """Each square takes the kind that is furthest behind its share, so that every stretch of road is varied."""
        shares = {kind: self.scaled(scale) for kind, scale in _SHARES.items() if kind not in _RARE}
        owed = {kind: self.rng.uniform(0, 0.5) for kind, share in shares.items() if share}
        # What the user's file has plenty of is dealt less, so that the whole board has the mix.
        common = [kind for kind in self.own_kinds if kind in shares]
        for kind in owed:
            owed[kind] += len(common) * shares[kind] / sum(shares.values()) - common.count(kind)
        last = ""
        for square in self.places:
            if square not in self.dealt:
                for kind in owed:
                    owed[kind] += shares[kind] / sum(shares.values())
                unwelcome = (last, *self.unfair_on(square))
                ranked = sorted(owed, key=lambda kind: 9 * (kind in unwelcome) - owed[kind] - self.rng.uniform(0, 0.3))
                owed[next(kind for kind in ranked if self.put(kind, square))] -= 1
            last = self.kinds[square]

    def unfair_on(self, square: int) -> tuple[str, ...]:
        """Nobody should sit out after their first roll. A short cut is a risk, and the long way has its reward."""
        if square <= 6 and self.harshness > 0:
            return ("skip",)
        for fork in self.roads.forks if square > self.roads.goal else ():
            if square in fork.squares:
                shorter = len(fork.squares) < fork.rejoins - fork.leaves - 1
                return ("forward", "again", "task") if shorter else ("back", "skip")
        return ()

    def put(self, kind: str, square: int) -> bool:
        effect: Effect | None = None
        if kind in _STEPS:
            if not (effect := self.move(kind, square)):
                return False
        elif kind == "stop":
            if not 4 < square < self.roads.goal - 3:
                return False
            effect = Effect("stop")
            self.not_past["forward"].add(square)
        elif kind == "skip":
            effect = Effect("skip", turns=1 + (self.rng.random() < self.scaled(_LONG_SKIPS)))
        elif kind == "again":
            effect = Effect("again")
        self.kinds[square], self.dealt[square] = kind, effect
        return True

    def move(self, kind: str, square: int) -> Effect | None:
        """A move that ends on a plain square, so that nobody asks whether effects chain."""
        least, most = (round(self.scaled(scale)) for scale in _STEPS[kind])
        along = self.roads.ahead if kind in ("forward", "shortcut") else self.roads.behind
        for steps in self.rng.shuffled(list(range(least, most + 1))):
            if (to := along(square, steps)) in self.busy:
                continue
            if kind in _RARE and to not in self.no_jump_to:
                # A drawn jump has its far end to itself.
                self.busy.add(to)
                return Effect("goto", to)
            if kind not in _RARE and self.not_past[kind].isdisjoint(along(square, step) for step in range(1, steps)):
                return Effect("forward" if kind == "forward" else "back", to)
        return None


def spaced_places(roads: Roads, taken: Collection[int], plain: Collection[int], count: int, rng: Rng) -> list[int]:
    """Up to `count` squares spread over all the roads, none `plain` and none beside another or one that is `taken`."""
    runs = list(_free_runs(roads, taken, plain))
    counts = [0] * len(runs)
    widest = [(-float(len(run) + 1), rng.random(), index) for index, run in enumerate(runs)]
    heapq.heapify(widest)
    for _ in range(min(count, sum((len(run) + 1) // 2 for run in runs))):
        _, tie, index = heapq.heappop(widest)
        counts[index] += 1
        if 2 * counts[index] < len(runs[index]):
            heapq.heappush(widest, (-(len(runs[index]) + 1) / (counts[index] + 1), tie, index))
    return [square for run, share in zip(runs, counts, strict=True) for square in _scattered(run, share, rng)]


def _free_runs(roads: Roads, taken: Collection[int], plain: Collection[int]) -> Iterator[list[int]]:
    # Junctions carry the signs of their fork.
    barred = {*taken, *plain, *(square for fork in roads.forks for square in (fork.leaves, fork.rejoins))}
    barred.update(beside for square in taken for beside in (*roads.next[square], roads.previous[square]))
    for road in (range(2, roads.goal), *(fork.squares for fork in roads.forks)):
        yield from (list(run) for is_barred, run in groupby(road, barred.__contains__) if not is_barred)


def _scattered(run: list[int], count: int, rng: Rng) -> Iterator[int]:
    """At uneven gaps, none of them much wider than the average."""
    slack = len(run) - (2 * count - 1)
    even = max(slack // (count + 1) - 1, 0)
    gaps = [even] * (count + 1)
    # The ends of a run lie beside other gaps, so they take less.
    tickets = [0, count, *range(count + 1), *(3 * list(range(1, count)))[: 2 * (count - 1)]]
    for gap in rng.shuffled(tickets)[: slack - sum(gaps)]:
        gaps[gap] += 1
    place = -2
    for gap in gaps[:count]:
        place += 2 + gap
        yield run[place]

"""Automatic snakes and ladders: spread over the rows, seldom crossing, and each with both its squares to itself."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping

from mazeart.boards.game.track import Effect
from mazeart.boards.grid.rows import cell_of, rows_of, square_at
from mazeart.kernels.rng import Rng

_SQUARES_A_PAIR = 13
# How many rows each in turn should span, on a grid of ten.
_SPANS = (4.6, 2, 3, 1.3, 3, 2, 1.3, 2.4)
_LONGEST_SPAN = 7
_TRIES = 90
# Crowding is kept for each half of a square, out to this many halves from whatever is drawn.
_REACH = 3
_ON_WORDS, _BESIDE_END, _OFF_ROW, _OFF_SPAN, _UPRIGHT, _NEAR_ITS_KIND = 300, 60, 25, 30, 25, 11

Spot = tuple[int, int]


def deal_jumps(
    goal: int, columns: int, own: Mapping[int, Effect | None], stuck: Collection[int], rng: Rng, harshness: float = 0
) -> dict[int, Effect]:
    """Around the user's `own` events. The squares in `stuck` get a snake, as nobody could finish from them.

    `harshness` runs from -1, with many long ladders and a few short snakes, to 1, the other way round.
    """
    dealer = _Dealer(goal, columns, own, rng)
    rows = rows_of(goal, columns)
    for square in sorted(set(stuck) - own.keys()):
        dealer.add(square, next((to for to in range(square - columns, 0, -1) if to not in dealer.busy), 0))
    wishes = []
    for way in (1, -1):
        favour = -way * harshness
        has = sum((to - source) * way > 0 for source, to in dealer.jumps)
        count = max(1, round(max(2, goal / _SQUARES_A_PAIR) * (1 + (0.3 if favour > 0 else 0.6) * favour))) - has
        stretch = min(rows / 10, 1.25) ** 0.8 * (1 + 0.45 * favour)
        spans = [_SPANS[index % len(_SPANS)] * stretch + rng.uniform(-0.3, 0.3) for index in range(count)]
        for index, span in enumerate(rng.shuffled(spans)):
            whole = min(max(1, round(span)), _LONGEST_SPAN, max(1, rows - 2))
            # From the first row to the last, so that the top one has its snake and the bottom one its ladder.
            share = index / (count - 1) if count > 1 else float(way < 0)
            wishes.append((whole, round(share * (rows - 1 - whole)), way))
    for span, low, way in sorted(rng.shuffled(wishes), key=lambda wish: -wish[0]):
        dealer.deal(span, low, way)
    return {source: Effect("goto", to) for source, to in sorted(dealer.jumps) if source not in own}


class _Dealer:
    def __init__(self, goal: int, columns: int, own: Mapping[int, Effect | None], rng: Rng) -> None:
        self.goal, self.columns, self.rng = goal, columns, rng
        self.busy = {1, goal, *own}
        self.jumps: list[tuple[int, int]] = []
        self.middles: dict[int, list[Spot]] = {1: [], -1: []}
        self.crowding: Counter[Spot] = Counter()
        for square, effect in own.items():
            if effect and effect.to:
                self.busy.add(effect.to)
            if effect and effect.kind == "goto" and effect.to:
                self.add(square, effect.to)
        for square in {goal, *own} - {0}:
            x, y = self.spot(square)
            self.crowding.update({(x + a, y + b): _ON_WORDS >> abs(a) + abs(b) for a in (-1, 0, 1) for b in (-1, 0, 1)})

    def spot(self, square: int) -> Spot:
        column, row = cell_of(square, self.columns)
        return 2 * column, 2 * row

    def line(self, source: int, to: int) -> list[Spot]:
        (x, y), (to_x, to_y) = self.spot(source), self.spot(to)
        steps = max(abs(to_x - x), abs(to_y - y), 1)
        return [
            (x + ((to_x - x) * 2 * step + steps) // (2 * steps), y + ((to_y - y) * 2 * step + steps) // (2 * steps))
            for step in range(steps + 1)
        ]

    def add(self, source: int, to: int) -> None:
        self.jumps.append((source, to))
        self.busy |= {source, to}
        line = self.line(source, to) if to else [self.spot(source)]
        self.middles[1 if to > source else -1].append(line[len(line) // 2])
        near: dict[Spot, int] = {}
        for index, (x, y) in enumerate(line):
            weight = 2 if index in (0, len(line) - 1) else 1
            for a in range(-_REACH, _REACH + 1):
                for b in range(-_REACH, _REACH + 1):
                    near[x + a, y + b] = max(near.get((x + a, y + b), 0), weight * (160 >> (a * a + b * b + 1) // 2))
        self.crowding.update(near)

    def deal(self, span: int, low: int, way: int) -> None:
        """The least crowded of many, near row `low` at its lower end. On a full board there may be none."""
        if offers := list(self.offers(span, low, way)):
            self.add(*min(offers)[1:])

    def offers(self, span: int, low: int, way: int) -> Iterator[tuple[int, int, int]]:
        rng, columns = self.rng, self.columns
        starts = {source for source, _ in self.jumps}
        for _ in range(_TRIES):
            row, rise = low + rng.choice([0, 0, 0, -1, 1]), max(1, span + rng.choice([0, 0, 0, -1, 1]))
            lean = min(rise + 1, 3)
            column, aside = rng.below(columns), rng.below(2 * lean + 1) - lean
            if row < 0 or not 0 <= column + aside < columns:
                continue
            ends = square_at(column, row, columns), square_at(column + aside, row + rise, columns)
            if ends[1] > self.goal or ends[1] - ends[0] < min(4, columns) or not self.busy.isdisjoint(ends):
                continue
            source, to = ends[::way]
            line = self.line(source, to)
            crowding = [self.crowding[spot] for spot in line]
            cost = 2 * sum(crowding) // len(crowding) + max(crowding)
            cost += _BESIDE_END * len(starts & {source - 1, source + 1})
            x, y = line[len(line) // 2]
            cost += _NEAR_ITS_KIND * sum(max(0, 9 - abs(x - a) - abs(y - b)) for a, b in self.middles[way])
            # One that spans a single row has to lean, to be long enough for a head and a tail.
            cost += _UPRIGHT * (aside == 0) * (6 if rise == 1 else 1)
            yield cost + _OFF_ROW * abs(row - low) + _OFF_SPAN * abs(rise - span), source, to

"""A grid's game: how many squares it has, and its snakes and ladders."""

import math
from contextlib import suppress
from dataclasses import dataclass, replace

from mazeart.boards.events.model import CLASSIC_LENGTH, Event, least_length, suited_length
from mazeart.boards.game.chain import Effects
from mazeart.boards.game.roads import Roads
from mazeart.boards.game.spec import BareGame, GameSpec
from mazeart.boards.game.track import SHORTEST_ROAD
from mazeart.boards.grid.dealing import deal_jumps
from mazeart.boards.grid.rows import columns_for, rows_of, squares_between
from mazeart.boards.options import BoardRecipe
from mazeart.core import limits
from mazeart.core.errors import InputError
from mazeart.kernels.rng import Rng
from mazeart.words import OptionName, Phrase

_HARSH_TRIES = 5
# The grids that --minutes and an events file choose from.
_LENGTHS = (9, 12, 16, 20, 25, 30, 36, 49, 64, CLASSIC_LENGTH, 144, 225, 400)
# About the share of a bare grid's time that is left with the usual snakes and ladders.
_WITH_JUMPS = 0.7


@dataclass(frozen=True)
class _GridSpec(GameSpec):
    columns: int | None = None

    def dealt_around(self, roads: Roads, own: Effects, rng: Rng, harshness: float, number: int) -> Effects:
        goal = roads.goal
        stuck = range(max(1, goal - self.rules.least_move + 1), goal) if self.rules.finish == "exact" else ()
        rng = Rng(self.seed, f"snakes {number}")
        return deal_jumps(goal, self.columns or columns_for(goal), own, stuck, rng, harshness)

    def wordless(self, dealt: Effects) -> dict[int, Event]:
        """A snake or a ladder speaks for itself."""
        return dict.fromkeys(dealt, Event("", 0, {}, typed_effect="goto"))

    def hidden(self, roads: Roads, effects: Effects) -> set[int]:
        columns = self.columns or columns_for(roads.goal)
        jumps = [(at, effect.to) for at, effect in effects.items() if effect and effect.kind == "goto" and effect.to]
        return {square for jump in jumps for square in squares_between(*jump, columns)}


def grid_game(recipe: BoardRecipe, spec: GameSpec) -> BareGame:
    for name, given in (("forks", recipe.forks), ("straightness", recipe.straightness is not None)):
        if given:
            raise InputError("snakes.only_rows", name, name=OptionName(name))
    spec = _GridSpec(**vars(spec), columns=recipe.size.sides[0] if recipe.size else None)
    # A ladder to the last square is part of this game.
    least = least_length(spec.events, jumps_may_win=True)
    limits.SQUARES.check(least, "product.square_too_far", "events", file=str(recipe.events))
    length = _asked_length(recipe) or next((event.goal_at for event in spec.events if event.goal_at == least), None)
    if recipe.minutes:
        return _tuned(spec, recipe.minutes, length, least)
    return spec.first_playable(length or _suited(spec))


def _suited(spec: GameSpec) -> int:
    least = max(suited_length(spec.events, jumps_may_win=True), CLASSIC_LENGTH if spec.dealt or not spec.events else 0)
    whole_rows = min(10 * math.ceil(least / 10), limits.SQUARES.most)
    return next((length for length in _LENGTHS if least <= length <= CLASSIC_LENGTH), whole_rows)


def _asked_length(recipe: BoardRecipe) -> int | None:
    if not recipe.size:
        return recipe.squares
    (columns, rows), size = recipe.size.sides, str(recipe.size)
    if min(columns, rows) < 2 or columns * rows < SHORTEST_ROAD:
        raise InputError("snakes.too_small", "size", size=size, least=SHORTEST_ROAD)
    limits.SQUARES.check(columns * rows, "snakes.too_large", "size", size=size)
    if recipe.squares and rows_of(recipe.squares, columns) != rows:
        least, most = columns * (rows - 1) + 1, columns * rows
        raise InputError("snakes.goal_off_top_row", "squares", size=size, least=least, most=most)
    return recipe.squares or columns * rows


def _tuned(spec: GameSpec, minutes: float, length: int | None, least: int) -> BareGame:
    from mazeart.boards.game.tuning import LONGEST_TUNED, tune

    names = ("players", "turn_seconds", *["size"] * bool(length))
    cure = Phrase("product.change_options", options=[OptionName(name) for name in names])
    if length or not spec.dealt:
        return tune(spec, minutes, length or least, length or max(least, LONGEST_TUNED), cure)
    plain = replace(spec, events=(), dealt=False, rules=replace(spec.rules, finish="pass", draws=()))
    suited = CLASSIC_LENGTH * minutes / _WITH_JUMPS / plain.game(CLASSIC_LENGTH, rough=True).analysis.minutes

    # A long game is drawn out by snakes before it is given more squares.
    suited = max(min(suited, CLASSIC_LENGTH), suited / 2)

    def distance(length: int) -> float:
        return abs(math.log(length / suited)) - 0.45 * (length == CLASSIC_LENGTH)

    nearest = sorted([length for length in _LENGTHS if length >= least] or [least], key=distance)
    for length in nearest[:3]:
        with suppress(InputError):
            if _may_last(spec, minutes, length):
                return tune(spec, minutes, length, length, cure)
    return tune(spec, minutes, nearest[0], nearest[0], cure)


def _may_last(spec: GameSpec, minutes: float, length: int) -> bool:
    """A few of the harshest deals tell in a moment what tuning would take seconds to find."""
    times = (spec.game(length, 1, number, rough=True).analysis.minutes for number in range(_HARSH_TRIES))
    try:
        return any(time > minutes for time in times)
    except InputError:
        return True

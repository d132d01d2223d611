"""What the rules card says about one board. These are the rules that the analysis follows."""

from collections.abc import Iterator

from mazeart.boards.extras.model import Kit
from mazeart.boards.game.actions import suit_of
from mazeart.boards.game.chain import drawn_on
from mazeart.boards.game.roads import Roads
from mazeart.boards.game.track import Effect, Track
from mazeart.words import Phrase, grammar

_KINDS = ("ladder", "snake", "forward", "back", "skip", "again", "stop", "card", "task")
"""Of event, in the legend's order."""
IDEAS = [Phrase(f"rules.idea.{number}") for number in range(1, 7)]


def steps_of_play(kit: Kit, lang: str) -> list[str]:
    track = kit.track
    kinds = {square.effect.kind for square in track.squares if square.effect}
    steps = [["write"]] if any(square.writable for square in track.squares) else []
    steps += [
        ["begin"],
        ["roll_one" if track.rules.dice == 1 else "roll_several", *["zero"] * (0 in track.rules.numbers)],
    ]
    steps += [["fork"]] if track.forks else []
    steps += [["snakes"]] if kit.is_grid and "goto" in kinds else []
    kinds |= {draw.action.kind for draw in track.rules.draws if draw.action and "card" in kinds}
    if not (kit.is_grid and _has_only_snakes_and_ladders(track)):
        steps.append(["obey", "moved", *_fine_points(track)] if kinds & {"forward", "back", "goto"} else ["obey"])
    draw = "bottom_card" if kit.backs_tell else "card"
    steps += [[draw, *["question"] * kit.has_questions, "full_deck"]] if "card" in kinds else []
    steps.append([f"finish_{track.rules.finish}"])
    space = grammar.rule("between_sentences", lang)
    return [space.join(Phrase(f"rules.step.{key}").worded(lang) for key in step) for step in steps]


def _has_only_snakes_and_ladders(track: Track) -> bool:
    """Then no square has words to obey, and no jump ends where another begins."""
    return not any(
        square.text or square.writable or (square.effect and not _is_lone_jump(square.effect, track))
        for square in track.squares[1 : track.goal]
    )


def _is_lone_jump(effect: Effect, track: Track) -> bool:
    return effect.kind == "goto" and effect.to not in (None, 0, track.goal) and not track.squares[effect.to or 0].effect


def _possible_effects(track: Track, roads: Roads) -> Iterator[tuple[int, Effect | None]]:
    for at, square in enumerate(track.squares):
        if square.effect and square.effect.kind == "card":
            yield from ((at, effect) for effect, _ in drawn_on(at, roads, track.rules))
        else:
            yield at, square.effect


def _fine_points(track: Track) -> list[str]:
    """What the analysis assumes about moves made by a square, where this board lets the question arise."""
    roads, points = Roads.of(track), set()
    stops = {at for at, square in enumerate(track.squares) if square.effect and square.effect.kind == "stop"}
    for at, effect in _possible_effects(track, roads):
        if effect is None or effect.to is None:
            continue
        if effect.to == track.goal and track.rules.finish != "pass":
            points.add("goal")
        if effect.kind != "goto":
            forward = effect.kind == "forward"
            along, steps = roads.ahead if forward else roads.behind, roads.steps_to(at, effect.to, forward) or 0
            left = {along(at, step) for step in range(steps)}
            points |= {"stop"} if left & stops else set()
            points |= {"fork" for fork in track.forks if (fork.leaves if forward else fork.rejoins) in left}
    return [f"past_{point}" for point in ("stop", "fork", "goal") if point in points]


def examples(kit: Kit) -> dict[str, int]:
    """A square for each kind of event that the board has."""
    track, roads, found = kit.track, Roads.of(kit.track), {}
    for number, square in reversed(list(enumerate(track.squares))):
        if number not in (0, track.goal) and (square.effect or square.text):
            suit = suit_of(square.effect, number, roads)
            is_drawn = kit.is_grid and square.effect and square.effect.to
            on, back = ("ladder", "snake") if is_drawn else ("forward", "back")
            found[{"shortcut": on, "setback": back}.get(suit, suit)] = number
    return {kind: found[kind] for kind in _KINDS if kind in found}

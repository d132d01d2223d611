"""The colour of each square, and of the lettering on it."""

from functools import lru_cache

from mazeart.art.brush import NIGHT
from mazeart.boards.game.roads import Roads
from mazeart.boards.game.track import Effect, Track
from mazeart.drawing.colours import WHITE, luminance, mix, most_legible
from mazeart.themes.board import BoardLook


def dark_ink(look: BoardLook) -> str:
    """The theme's ink, unless that is a light one for a dark page."""
    return look.ink if luminance(look.ink) < 0.2 else NIGHT


@lru_cache(maxsize=256)
def legible_on(fill: str, dark: str) -> str:
    return most_legible(fill, dark, WHITE)


def effect_fill(look: BoardLook, effect: Effect, onward: bool = True) -> str:
    """A goto takes the colour of a move forward if it leads `onward`, and of a move back if not."""
    kind = effect.kind if effect.kind != "goto" else "forward" if onward else "back"
    colour: str = getattr(look, kind)
    return colour


def square_fills(track: Track, look: BoardLook) -> list[str]:
    progress = Roads.of(track).progress
    plain = [look.squares[number % len(look.squares)] for number in range(len(track.squares))]
    for fork in track.forks:
        for number in fork.squares:
            plain[number] = mix(plain[number], look.side_road, 0.5)

    def fill(number: int) -> str:
        square = track.squares[number]
        if square.effect:
            return effect_fill(look, square.effect, progress(square.effect.to or 0) > progress(number))
        if square.writable:
            return WHITE
        return look.task if square.text or square.icon else plain[number]

    return [
        look.start if number == 0 else look.goal if number == track.goal else fill(number)
        for number in range(len(plain))
    ]

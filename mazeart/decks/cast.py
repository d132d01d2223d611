"""What a deck takes from a story or from a board's theme: its art and its colours."""

from collections.abc import Iterable
from itertools import cycle
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from mazeart.art import Art
from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.core.units import plain
from mazeart.drawing.colours import WHITE, luminance, rgb
from mazeart.drawing.text.faces import Typeface
from mazeart.themes.board import BoardLook
from mazeart.themes.drawings import FAMILY_OF

if TYPE_CHECKING:
    from mazeart.stories.story import Story

T = TypeVar("T")
MOST_ART = 6
# A user's figure is printed at 4 cm at most.
_FIGURE_SIDE = 600
_NIGHT = 0.1
_MORE_COLOURS = ("#3d85dd", "#3fa55b", "#8d63d2", "#f58a2e", "#f78fb8")


class Cast(NamedTuple):
    ground: str
    """Around every card, and behind the backs' pattern."""
    sky: str
    land: str
    colours: tuple[str, ...]
    """The piles take these in turn."""
    heroes: tuple[Art, ...]
    """One for each pile's back. They also stand at the foot of cards with only text."""
    companions: tuple[Art, ...]
    """What stands opposite each hero."""
    trinkets: tuple[Art, ...]
    """Small art, for the pattern and for corners."""


class DeckStory(NamedTuple):
    """What a story gives a deck."""

    cast: Cast
    title_face: Typeface
    text_face: Typeface


def _few(things: Iterable[T]) -> tuple[T, ...]:
    return tuple(dict.fromkeys(things))[:MOST_ART]


def theme_cast(look: BoardLook, accent: str) -> Cast:
    heroes, trinkets = _few(look.creatures), _few(look.details)
    companions = tuple(each for each, _ in zip(cycle(trinkets or heroes), heroes))
    if luminance(look.background) < _NIGHT and (figures := [art for art in heroes if art not in FAMILY_OF]):
        # Motifs that are drawn to shine at night would vanish on a card's pale face.
        heroes, companions = tuple(figures), (*figures[1:], figures[0])
    colours = _few((accent, *_MORE_COLOURS)) if look.coloured else (WHITE,)
    sky = look.background if look.horizon == "none" else look.sky
    land = look.stone if luminance(look.background) < _NIGHT else look.background
    return Cast(look.background, sky, land if look.coloured else WHITE, colours, heroes, companions, trinkets)


def story_cast(story: "Story", episode: str = "") -> Cast:
    """The episode that is named comes first, with its backdrop. Otherwise a colourful backdrop is preferred."""
    if episode and episode not in story.episodes:
        raise InputError("decks.unknown_episode", "story", typed=episode, known=list(story.episodes)[:20])
    first = story.episodes[episode] if episode else next(iter(story.episodes.values()))
    names = [*map(plain, first.backdrops[:1]), *story.backdrops][: 1 if episode else 2]
    backdrop = max((story.backdrops[name] for name in names), key=lambda each: max(rgb(each.far)) - min(rgb(each.far)))
    goals = {each.hero: each.goal for each in reversed((first, *story.episodes.values()))}
    heroes = _few(each.hero for each in (first, *story.episodes.values()))
    # The first of the sprinkles is usually grass.
    arts = heroes, [goals[hero] for hero in heroes], _few((*story.items, *backdrop.sprinkles[1:]))
    colours = _few((*story.title_colours[:2], *_MORE_COLOURS))
    return Cast(backdrop.far, backdrop.sky, backdrop.ground, colours, *(tuple(map(_kept, each)) for each in arts))


def _kept(art: Art) -> Art:
    if not isinstance(art, Asset):
        return art
    from mazeart.drawing.clean_copies import clean_copy

    return clean_copy(art, _FIGURE_SIDE)

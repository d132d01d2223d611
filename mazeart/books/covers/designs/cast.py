"""Who and what of a story book goes on its cover. All of them are in the book."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import chain, zip_longest
from typing import NamedTuple

from mazeart.art import Art
from mazeart.art.figures.finding import figure_of
from mazeart.books.draw.model import PlacedPuzzle
from mazeart.mazes.illustrated.model import Illustration, Land
from mazeart.stories import story_names
from mazeart.stories.story import load_story

# In millimetres, on A4.
_SMALL = 12


class CoverCast(NamedTuple):
    story: str
    land: Land
    heroes: list[Art]
    """The star first, and then one from each story in turn."""
    goal: Art | None
    """The star's."""
    above: list[Art]
    skyline: list[Art]
    props: list[Art]
    """The most telling first, in each of these."""


def told(entries: Sequence[PlacedPuzzle]) -> list[Illustration]:
    pictures = (each.illustration for each in entries)
    return [picture for picture in pictures if picture and picture.land and picture.telling]


def cast_of(entries: Sequence[PlacedPuzzle]) -> CoverCast:
    stories: dict[str, list[Illustration]] = {}
    for picture in told(entries):
        assert picture.telling
        stories.setdefault(picture.telling.story, []).append(picture)
    ordered = [_in_order_told(name, pictures) for name, pictures in stories.items()]
    turns = [picture for picture in chain(*zip_longest(*ordered)) if picture]
    name, own = next(iter(stories)), ordered[0]
    lands = [picture.land for picture in own if picture.land]
    skies = [each.sky for each in load_story(name).backdrops.values()] if name in story_names() else []
    land = min(lands, key=lambda each: skies.index(each.sky) if each.sky in skies else len(skies))

    above: Counter[Art] = Counter()
    skyline: Counter[Art] = Counter()
    props: Counter[Art] = Counter()
    for picture in own:
        for each in picture.figures:
            if each.role == "prop":
                is_high = each.box.top < picture.ground_at - 6 * picture.stage.scale
                kind = (above if figure_of(each.art).floats else skyline) if is_high else props
                # A sky has its own weather, and what is drawn small has no outline to be enlarged.
                is_small = kind is props and (figure_of(each.art).height or _SMALL) < _SMALL
                kind[each.art] += picture.land == land if kind is above else not is_small
    # Some kinds of puzzle draw their goal themselves, so the star's may be on another of its pages.
    goal = next((each.art for picture in own for each in picture.figures if each.role == "goal"), None)
    heroes = list(dict.fromkeys(each.art for picture in turns for each in picture.figures if each.role == "hero"))
    scenery = ([art for art, count in kind.most_common() if count and art != goal] for kind in (above, skyline, props))
    sky, *lower = scenery
    # There is one sun, but there may be any number of clouds.
    sky += [art for art in sky if isinstance(art, str) and not re.search("sun|moon|rainbow|planet", art)]
    return CoverCast(name, land, heroes, goal, sky, *lower)


def _in_order_told(name: str, pictures: list[Illustration]) -> list[Illustration]:
    """Our stories begin with their stars."""
    episodes = list(load_story(name).episodes) if name in story_names() else []
    places = {episode: place for place, episode in enumerate(episodes)}
    return sorted(pictures, key=lambda each: places.get(each.telling.episode if each.telling else "", len(places)))

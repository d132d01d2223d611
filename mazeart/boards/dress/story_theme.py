"""A story as a board's theme: what follows from an episode and its backdrop, under the story's own [board] table."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from mazeart.core.assets import Asset, Resolver, Uploads
from mazeart.core.errors import InputError, blaming
from mazeart.core.units import plain
from mazeart.drawing.colours import WHITE, luminance, mix
from mazeart.stories import chosen_story
from mazeart.stories.story import Backdrop, Episode, Story, load_story
from mazeart.themes.drawings import BRIGHTS
from mazeart.themes.theme import Theme, ThemeLayer, layered_theme
from mazeart.themes.values import icon_text, names_file
from mazeart.words import PRINTED_LANGUAGES

_HORIZONS = {"treeline": "woods", "flat": "hills"}
_MOST_PIECES = 12
_INK, _WOOD = "#3b2f2a", "#c98a4b"


def story_theme(chosen: str | Asset, changes: Sequence[str], resolver: Resolver) -> Theme:
    """`changes` are those of --set."""
    source, named = chosen_story(chosen)
    story, name = load_story(source), str(source)
    if named and named not in story.episodes:
        raise InputError("stories.unknown_episode", "story", story=name, name=named, known=list(story.episodes))
    episode = story.episodes[named or next(iter(story.episodes))]
    backdrop = story.backdrops[plain(next(iter(episode.backdrops or story.backdrops)))]
    with blaming(name):
        ends = {"start_icon": _piece(episode.hero), "goal_icon": _piece(episode.goal)}
        derived = _colours(story, backdrop) | _scenery(story, episode, backdrop) | ends
    own = story.board | (ends if named else {})
    deck = str(own.get("story", "everyday"))
    if episode.title and "start_icon" not in story.board and not names_file(deck):
        own |= {"story": _retitled(deck, episode.title)}
    fonts = {key: icon_text(getattr(story, key) or "") for key in ("title_font", "instruction_font")}
    palette = {"ink": _INK, "accent": story.title_colours[0], "ground": backdrop.ground, "road": backdrop.road}
    layers = [
        ThemeLayer({"palette": palette, "text": fonts, "board": derived}, name, Uploads()),
        ThemeLayer({"board": own}, name, source.beside if isinstance(source, Asset) else Uploads()),
    ]
    return layered_theme("meadow", layers, changes, resolver)


def _colours(story: Story, backdrop: Backdrop) -> dict[str, Any]:
    """The horizon takes its colour from the leaves, the stone or the water, whichever it is made of."""
    far = mix(backdrop.far, _INK, 0.12)
    horizon = _HORIZONS.get(backdrop.horizon, backdrop.horizon)
    return {
        "sky": backdrop.sky,
        "horizon": horizon,
        **({"foliage": [far]} if horizon in ("hills", "woods") else {"water" if horizon == "waves" else "stone": far}),
        "texture": "grass" if "grass" in backdrop.sprinkles else "dots",
        "kerb": mix(backdrop.ground, _WOOD, 0.6),
        "wall": far,
        "squares": [mix(backdrop.road, WHITE, 0.7), "road"],
        "banner_colour": min(story.title_colours, key=luminance),
        "brights": list(dict.fromkeys((*story.title_colours, *BRIGHTS)))[: len(BRIGHTS)],
    }


def _scenery(story: Story, episode: Episode, backdrop: Backdrop) -> dict[str, Any]:
    backdrop = backdrop.without((episode.hero, episode.goal, *episode.without))
    others = [each for each in story.episodes.values() if each is not episode]
    return {
        "landmarks": _pieces((*backdrop.skyline, *backdrop.landmarks, *(each.goal for each in others))),
        "creatures": _pieces(each.hero for each in others),
        "groves": [],
        "details": _pieces((*backdrop.obstacles, *story.items, *backdrop.sprinkles)),
        # The sky is filled with these in turn, and only the first should come once.
        "aloft": _pieces(backdrop.above[:1]) + _pieces(backdrop.above[1:]) * 3,
    }


def _pieces(arts: Iterable[str | Asset]) -> list[str]:
    return [_piece(art) for art in list(dict.fromkeys(arts))[:_MOST_PIECES]]


def _piece(art: str | Asset) -> str:
    """The user's picture is cut out of its paper, as it is on a maze's page."""
    if isinstance(art, str):
        return art
    from mazeart.art.figures.pictures import picture_figure
    from mazeart.drawing.images import encode_png
    from mazeart.drawing.scene import Bitmap

    (bitmap,) = picture_figure(art).items
    assert isinstance(bitmap, Bitmap)
    return icon_text(Asset(art.name, encode_png(bitmap.image, level=3)))


def _retitled(deck: str, title: Mapping[str, str]) -> str:
    """A file of events that has only a title of its own. Its first language serves for those that it lacks."""
    words = {lang or "text": text for lang, text in title.items() if lang in ("", *PRINTED_LANGUAGES)}
    words = {"text": title.get("") or title.get("en") or next(iter(title.values()))} | words
    lines = [f"title.{lang} = {json.dumps(text, ensure_ascii=False)}" for lang, text in words.items()]
    # The mark spares a short file the guess at its encoding.
    return icon_text(Asset("story.toml", "\n".join([f"extends = {json.dumps(deck)}", *lines]).encode("utf-8-sig")))

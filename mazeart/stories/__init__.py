"""Stories: a cast, backdrops and words, as a TOML file and pictures. Recipes import this, so it stays light."""

from functools import cache
from pathlib import Path

from mazeart.core.assets import Asset
from mazeart.core.errors import InputError, nearest
from mazeart.core.units import plain

FOLDER = Path(__file__).parent / "builtin"


@cache
def story_names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in FOLDER.glob("*.toml")))


def story_word(typed: str) -> str | None:
    """A built-in story, perhaps with an episode after a slash. None for a file's name."""
    if "." in typed:
        return None
    name, slash, episode = plain(typed).partition("/")
    if name not in story_names():
        raise InputError("stories.unknown", typed=typed, nearest=nearest(name, story_names()), known=story_names())
    return name + slash + episode


def chosen_story(chosen: str | Asset) -> tuple[str | Asset, str]:
    """The story, and the episode that was named with it."""
    if isinstance(chosen, Asset):
        return chosen, ""
    name, _, episode = chosen.partition("/")
    return name, episode

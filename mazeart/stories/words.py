"""The built-in stories' words under codes, as other printed words are, so that a user's language can replace them."""

from collections.abc import Mapping
from functools import cache

from mazeart.stories import story_names
from mazeart.stories.story import load_story
from mazeart.words.languages import unpacked


def told(wording: Mapping[str, str], lang: str) -> str:
    """One of a story's texts in this language, or else in the nearest that it has."""
    base, replaced = unpacked(lang)
    # Its English shows that a text is one of ours, also in a copy of the story or in JSON saved with fewer languages.
    if "en" in wording and (replaced or base not in wording) and (code := _codes().get(wording["en"])):
        if code in replaced:
            return replaced[code].format()
        wording = {**_wordings()[code], **wording}
    return next((wording[key] for key in (base, "", "en", *wording) if key in wording), "")


def story_words(base: str) -> dict[str, str]:
    return {code: wording[base] for code, wording in _wordings().items()}


@cache
def _wordings() -> dict[str, Mapping[str, str]]:
    found: dict[str, Mapping[str, str]] = {}
    for name in story_names():
        story = load_story(name)
        for key, episode in story.episodes.items():
            found[f"story_{name}.{key}.title"] = episode.title
            found[f"story_{name}.{key}.instruction"] = episode.instruction
        found |= {f"story_{name}.{host}.title": title for host, title in story.host_titles.items()}
    return found


@cache
def _codes() -> dict[str, str]:
    return {wording["en"]: code for code, wording in _wordings().items()}

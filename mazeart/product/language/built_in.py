"""Every word that a user's language may replace."""

from functools import cache

from mazeart.stories.words import story_words
from mazeart.words.languages import printed_areas, printed_catalogue


@cache
def all_words(base: str) -> dict[str, str]:
    """By their codes, with the many words of decks and stories last."""
    areas = {area: printed_catalogue(area, base) for area in sorted(printed_areas(), key=lambda area: "_" in area)}
    return {f"{area}.{key}": word for area, words in areas.items() for key, word in words.items()} | story_words(base)


def is_grammar(code: str) -> bool:
    """These are used as they stand, and have no values."""
    return code.startswith("grammar.")

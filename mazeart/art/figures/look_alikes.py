"""Which of our drawings could be taken for another."""

from functools import cache

from mazeart.art import Art
from mazeart.core.assets import toml_beside


def look_alikes(art: Art) -> set[Art]:
    """With the art itself."""
    return {art, *_table().get(art, "").split()}


@cache
def _table() -> dict[Art, str]:
    return dict(toml_beside(__file__, "look_alikes").items())

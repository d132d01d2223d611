"""Which of our drawings could be taken for another."""

import tomllib
from functools import cache
from pathlib import Path

from mazeart.art import Art


def look_alikes(art: Art) -> set[Art]:
    """With the art itself."""
    return {art, *_table().get(art, "").split()}


@cache
def _table() -> dict[Art, str]:
    return dict(tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8")).items())

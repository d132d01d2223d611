"""What a kit is made for."""

from collections.abc import Sequence
from typing import NamedTuple

from mazeart.boards.game.track import Track
from mazeart.core.assets import Asset


class Kit(NamedTuple):
    track: Track
    title: str
    lang: str
    minutes: float
    figures: Sequence[str | Asset]
    """The user's own, for the first pawns."""
    has_questions: bool
    backs_tell: bool
    """Whether a deck that lay face down would show an answer."""
    has_rules: bool
    """Unless the user's own take their place."""
    is_grid: bool

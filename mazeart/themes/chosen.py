"""Which of a maze's icons and colours are the user's own choice, and so outrank a named shape's."""

from collections.abc import Sequence

from mazeart.core.assets import Asset
from mazeart.core.units import plain
from mazeart.themes.theme import Theme, load_theme, theme_names

_KEYS = ("start_icon", "goal_icon", "tint_colour", "ground", "wall")


def chosen_keys(theme: Theme, source: str | Asset | None, changes: Sequence[str]) -> frozenset[str]:
    """A theme file may extend or copy a built-in one, so it is compared with the one that it is most like."""
    typed = {plain(change).partition("=")[0].strip().replace("-", "_") for change in changes}

    def differences(name: str) -> frozenset[str]:
        built_in = load_theme(name)
        return frozenset(key for key in _KEYS if getattr(theme.maze, key) != getattr(built_in.maze, key))

    names = [source] if isinstance(source, str) else theme_names() if source or changes else []
    unlike = min(map(differences, names), key=len, default=frozenset[str]())
    return unlike | {key for key in _KEYS if f"maze.{key}" in typed}

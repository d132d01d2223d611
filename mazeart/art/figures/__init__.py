"""Our figures: flat SVG files, in a folder for each world. docs/stories.md says how one is drawn."""

from functools import cache
from pathlib import Path


@cache
def figure_files() -> dict[str, Path]:
    """By name. A name is used once in all the folders."""
    return {path.stem: path for path in sorted(Path(__file__).parent.glob("*/*.svg"))}

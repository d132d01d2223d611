"""Stories: a cast, backdrops and words, as a TOML file and pictures."""

from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent / "builtin"


@cache
def story_names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in FOLDER.glob("*.toml")))

"""The recipe files that names, patterns and folders stand for."""

import glob
import os
from collections.abc import Sequence
from pathlib import Path

from mazeart.core.assets import native, typed_path
from mazeart.core.errors import InputError


def recipe_files(recipes: Sequence[str | os.PathLike[str]]) -> list[Path]:
    paths = [path for recipe in recipes for path in _matches(typed_path(recipe))]
    files = [
        file for path in paths for file in (sorted(native(path).glob("*.toml")) if native(path).is_dir() else [path])
    ]
    if not files:
        raise InputError("batch.no_recipe_file")
    return files


def _matches(path: Path) -> list[Path]:
    """Windows' shells leave * and ? to the program. Brackets there are part of a name."""
    if not any(sign in str(path) for sign in "*?") or os.path.exists(native(path)):  # noqa: PTH110
        return [path]
    matches = sorted(map(Path, glob.glob(str(native(path)).replace("[", "[[]"))))  # noqa: PTH207
    if not matches:
        raise InputError("batch.no_match", pattern=str(path))
    return matches

"""Which option a user meant by a name that is none."""

from collections.abc import Collection

# What other programs call ours. The first that the command has is meant.
_OTHER_NAMES = {
    "width height rows columns cols": ("size",),
    "name": ("names", "text", "title"),
    "isbn publisher": ("copyright",),
    "level": ("difficulty",),
    "answer answers": ("solution",),
    "language": ("lang",),
    "color colour": ("ink", "palette"),
}
# Below this, a name that shares a few letters would mislead.
_LEAST_LIKENESS = 0.7


def option_meant(name: str, options: Collection[str]) -> str:
    """Empty if none is like it."""
    from difflib import get_close_matches

    known = [each for names, meant in _OTHER_NAMES.items() if name in names.split() for each in meant]
    alike = get_close_matches(name[:80], options, n=1, cutoff=_LEAST_LIKENESS)
    return next((each for each in (*known, *alike) if each in options), "")

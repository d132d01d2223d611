"""The one error that users see, and the wording that its sentences share."""

from collections.abc import Iterable


class InputError(ValueError):
    """Bad input. The message is one sentence that names the cause and the cure."""


class NeedlessOptionError(InputError):
    """Dropping one of `options` would cure it. A recipe file's defaults give way to this."""

    def __init__(self, message: str, *options: str) -> None:
        super().__init__(message)
        self.options = options


def damaged(fault: str) -> InputError:
    """For saved JSON that no longer makes sense."""
    return InputError(f"{fault}; undo the edit, or make the file again from its recipe.")


def either(choices: Iterable[object], joiner: str = "or") -> str:
    """Choices as prose: "a, b or c"."""
    *first, last = map(str, choices)
    return f"{', '.join(first)} {joiner} {last}" if first else last


def nearest(word: str, choices: Iterable[str]) -> str:
    from difflib import get_close_matches

    return get_close_matches(word[:80], list(choices), n=1, cutoff=0)[0]


def quoted(value: object) -> str:
    """A user's value, kept short and on one line."""
    text = str(value)
    return repr(text if len(text) <= 60 else text[:57] + "...")


def flag(option: str) -> str:
    return "--" + option.replace("_", "-")

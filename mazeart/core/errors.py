"""The one error that users see. It is data, which each front end words in its own way."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from copy import copy
from typing import Any, Self

from mazeart.words import OptionName, Phrase


class InputError(Phrase, ValueError):
    """Bad input. Its message is one sentence that names the cause and the cure.

    `code` names the kind of fault, `option` is the keyword at fault if there is one, and `values` are the facts.
    """

    def __init__(self, code: str, option: str | None = None, /, **values: Any) -> None:
        super().__init__(code, **values)
        self.option = option
        self.places: tuple[str | Phrase | OptionName, ...] = ()

    def at(self, place: str | Phrase | OptionName) -> Self:
        """The same error, led by where it lies: a file, a row in one, or the option whose value was being read."""
        placed = copy(self)
        placed.places = (place, *self.places)
        if isinstance(place, OptionName):
            placed.option = place.name
        return placed

    def parts(self, lang: str) -> Iterator[str | OptionName]:
        for place in self.places:
            yield from Phrase("core.place", place=place).parts(lang)
        yield from super().parts(lang)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.code,), vars(self)


class NeedlessOptionError(InputError):
    """Dropping one of `options` would cure it. A recipe file's defaults give way to this."""

    def __init__(self, code: str, /, *options: str, **values: Any) -> None:
        super().__init__(code, *options[:1], **values)
        self.options = options


@contextmanager
def blaming(place: str | Phrase) -> Iterator[None]:
    """Says where in the user's file an error lies."""
    try:
        yield
    except InputError as error:
        raise error.at(place) from None


def nearest(word: str, choices: Iterable[str]) -> str:
    from difflib import get_close_matches

    return get_close_matches(word[:80], list(choices), n=1, cutoff=0)[0]

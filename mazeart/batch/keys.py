"""Errors that name options as the keys of a recipe file or a request, spelt as they are there."""

from collections.abc import Iterable, Iterator, Mapping

from mazeart.core.errors import InputError
from mazeart.product.recipe import named
from mazeart.words import OptionName, as_keyword


class _KeyedError(InputError):
    keys: Mapping[str, str]

    def parts(self, lang: str) -> Iterator[str | OptionName]:
        for part in super().parts(lang):
            yield part if isinstance(part, str) else as_keyword(part._replace(name=self.keys.get(part.name, part.name)))


def keys_as_written(keys: Iterable[str]) -> dict[str, str]:
    """Each key under its option's name."""
    return named({key: key for key in keys})


def with_keys(error: InputError, keys: Mapping[str, str]) -> InputError:
    """The same error, which no front end will word with flags or labels. The first keys given to it hold."""
    keyed = _KeyedError(error.code)
    vars(keyed).update({"keys": keys} | vars(error))
    return keyed

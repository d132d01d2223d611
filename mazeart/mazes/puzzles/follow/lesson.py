"""What a pupil is to follow, apart from any maze."""

from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from mazeart.core.assets import toml_beside


class Lesson(NamedTuple):
    form: str
    """In order: "count", "alphabet" or "list". In any order: "one" or "table"."""
    right: tuple[str, ...] = ()
    """Empty for a count that is as long as its way."""
    wrong: tuple[str, ...] = ()
    """The user's own decoys."""
    step: int = 0
    first: int | None = None
    last: int | None = None
    """A count without `right` has just one of these two."""
    beside: Mapping[str, str] = {}
    """The wrong word in the row of each right one."""

    @property
    def is_ordered(self) -> bool:
        return self.form not in ("one", "table")

    @property
    def length(self) -> int:
        """0 if any will do."""
        return len(self.right) if self.is_ordered else 0

    def counted(self, length: int) -> tuple[str, ...]:
        first = self.first if self.first is not None else (self.last or 0) - self.step * (length - 1)
        return tuple(str(first + self.step * place) for place in range(length))


@cache
def school() -> dict[str, Any]:
    return toml_beside(__file__, "lessons")

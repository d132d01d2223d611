"""The main road and its forks as a graph."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Self

from mazeart.boards.game.track import Fork, Rules, Square, Track
from mazeart.core.units import column_letters
from mazeart.words import Phrase

_MOST_NAMED = 8

Span = tuple[int, int, int]
"""Where a fork leaves the main road, where it rejoins, and how many squares it has."""


class Roads:
    def __init__(self, goal: int, spans: Iterable[Span] = ()) -> None:
        self.goal = goal
        self.labels = [str(number) for number in range(goal + 1)]
        self.next: list[tuple[int, ...]] = [*((number + 1,) for number in range(goal)), ()]
        self.previous = [0, *range(goal)]
        self.forks = tuple(self._add_fork(column_letters(index), *span) for index, span in enumerate(spans))

    @classmethod
    def of(cls, track: Track) -> Self:
        return cls(track.goal, [(fork.leaves, fork.rejoins, len(fork.squares)) for fork in track.forks])

    def _add_fork(self, letters: str, leaves: int, rejoins: int, length: int) -> Fork:
        squares = tuple(range(len(self), len(self) + length))
        self.labels += [f"{letters}{place}" for place in range(1, length + 1)]
        self.next[leaves] += squares[:1]
        self.next += [(square,) for square in (*squares[1:], rejoins)]
        self.previous += [leaves, *squares[:-1]]
        return Fork(leaves, rejoins, squares)

    def __len__(self) -> int:
        return len(self.labels)

    def ahead(self, square: int, steps: int) -> int:
        """Along the square's own road and then the main road, no further than the goal."""
        while steps and square > self.goal:
            square, steps = self.next[square][0], steps - 1
        return min(square + steps, self.goal) if steps else square

    def behind(self, square: int, steps: int) -> int:
        while steps and square > self.goal:
            square, steps = self.previous[square], steps - 1
        return max(square - steps, 0)

    def steps_to(self, square: int, destination: int, forward: bool) -> int | None:
        """The steps that `ahead` or `behind` takes to a destination, or None if it never gets there."""
        move = self.ahead if forward else self.behind
        return next((steps for steps in range(1, len(self)) if move(square, steps) == destination), None)

    def progress(self, square: int) -> float:
        """The place on the main road that a square is level with."""
        for fork in self.forks if square > self.goal else ():
            if square <= fork.squares[-1]:
                share = (square - fork.squares[0] + 1) / (len(fork.squares) + 1)
                return fork.leaves + share * (fork.rejoins - fork.leaves)
        return square

    def named(self, squares: Sequence[int]) -> Phrase:
        """Such as "squares 3, 10 to 15 and A2"."""
        names: list[str | Phrase] = []
        for _, together in groupby(enumerate(squares), lambda each: (each[1] - each[0], each[1] > self.goal)):
            run = [square for _, square in together]
            names += [self.named_run(run)] if len(run) > 6 else [self.labels[square] for square in run]
        if len(names) > _MOST_NAMED:
            names[_MOST_NAMED - 1 :] = [Phrase("game.others")]
        return Phrase("game.squares", count=len(squares), names=names)

    def named_run(self, squares: Sequence[int]) -> Phrase:
        return Phrase("game.range", first=self.labels[squares[0]], last=self.labels[squares[-1]])

    def track(self, rules: Rules, contents: Mapping[int, Square]) -> Track:
        """These roads, with the words and effects of `contents` on them."""
        squares = (
            replace(contents[number], label=label, next=onward) if number in contents else Square(label, onward)
            for number, (label, onward) in enumerate(zip(self.labels, self.next, strict=True))
        )
        return Track(tuple(squares), self.goal, self.forks, rules)

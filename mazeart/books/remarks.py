"""What a book's maker is told: what was read, and where a maze is not as asked."""

from collections.abc import Iterator, Sequence

from mazeart.books.interior import Interior
from mazeart.books.puzzles import BookPuzzle
from mazeart.core.errors import either, quoted
from mazeart.mazes.draw.placing import cell_to_fit

_MOST_SHOWN = 3


def remarks(interior: Interior, puzzles: Sequence[BookPuzzle]) -> Iterator[str]:
    if names := [each.name for each in puzzles if each.name]:
        yield _read("name", names)
    if (listed := interior.recipe.names) and listed.data:
        from mazeart.core.tables import encoding_note

        if guessed := encoding_note(listed, interior.recipe.encoding):
            yield guessed
    for option in ("text", "word"):
        if len(values := getattr(interior.recipe, option)) > 1:
            yield _read(option, values)
    notes = list(dict.fromkeys(each.note for each in puzzles if each.note))
    yield from notes[:_MOST_SHOWN]
    if len(notes) > _MOST_SHOWN:
        yield f"In all, {sum(bool(each.note) for each in puzzles)} mazes have such a note"
    box = interior.puzzle_box
    shrunk = [
        str(number)
        for number, each in enumerate(puzzles, 1)
        if (each.recipe.cell or 0) > cell_to_fit(each.puzzle.maze.grid.extent, box, box) + 1e-3
    ]
    if shrunk:
        which = either(shrunk, "and") if len(shrunk) <= _MOST_SHOWN else f"{shrunk[0]} and {len(shrunk) - 1} more"
        yield f"Corridors are narrower than --cell in maze {which}, for lack of room; use a bigger --paper"


def _read(noun: str, values: Sequence[str]) -> str:
    if len(values) == 1:
        return f"Read 1 {noun}, {quoted(values[0])}"
    return f"Read {len(values)} {noun}s, from {quoted(values[0])} to {quoted(values[-1])}"

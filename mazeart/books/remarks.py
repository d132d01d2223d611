"""What a book's maker is told: what was read, and where a maze is not as asked."""

from collections.abc import Iterator, Sequence

from mazeart.books.interior import Interior
from mazeart.books.options import BookRecipe
from mazeart.books.puzzles import BookPuzzle
from mazeart.core.units import Box
from mazeart.mazes.draw.placing import cell_to_fit
from mazeart.words import Phrase

_MOST_SHOWN = 3


def remarks(interior: Interior, puzzles: Sequence[BookPuzzle]) -> Iterator[Phrase]:
    if names := [each.place.name for each in puzzles if each.place.name]:
        yield _read("name", names)
    yield from _tables_read(interior.recipe)
    tables = {each.recipe.puzzle_table: each.recipe for each in puzzles}
    yield from (note for recipe in tables.values() for note in recipe.table_notes())
    for option in ("text", "word"):
        if len(values := getattr(interior.recipe, option)) > 1:
            yield _read(option, values)
    notes = list({str(note): note for each in puzzles for note in each.notes}.values())
    yield from notes[:_MOST_SHOWN]
    if len(notes) > _MOST_SHOWN:
        yield Phrase("notes.more_like_it", count=sum(bool(each.notes) for each in puzzles))
    shrunk = [place + 1 for place, each in enumerate(puzzles) if _is_shrunk(each, interior.puzzle_box(place))]
    if len(shrunk) > _MOST_SHOWN:
        yield Phrase("notes.narrower_in_many", first=shrunk[0], more=len(shrunk) - 1)
    elif shrunk:
        yield Phrase("notes.narrower", numbers=shrunk)


def _is_shrunk(each: BookPuzzle, box: Box) -> bool:
    """Whether its corridors are narrower than --cell."""
    maze, _, picture = each.puzzle
    return not picture and (each.recipe.cell or 0) > cell_to_fit(maze.grid.extent, box, box) + 1e-3


def _tables_read(recipe: BookRecipe) -> Iterator[Phrase]:
    if recipe.pages and recipe.pages.data:
        from mazeart.books.rows.reading import read_table

        table = read_table(recipe.pages, recipe.encoding)
        yield Phrase("rows.read", file=recipe.pages.name, count=len(table.rows), columns=table.used)
        if table.unused:
            yield Phrase("rows.unused", columns=table.unused)
    for listed in (recipe.names, recipe.pages):
        if listed and listed.data:
            from mazeart.core.tables import encoding_note

            yield from filter(None, [encoding_note(listed, recipe.encoding)])


def _read(option: str, values: Sequence[str]) -> Phrase:
    counted = Phrase(f"notes.count_of_{option}", count=len(values))
    code = "notes.read_several" if len(values) > 1 else "notes.read_one"
    return Phrase(code, counted=counted, first=values[0], last=values[-1])

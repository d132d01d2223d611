"""Pages of the book, for its cover to show."""

from collections import Counter
from collections.abc import Sequence

from mazeart.books.draw.page import PlacedPuzzle
from mazeart.core.units import Box
from mazeart.drawing.paths import placed
from mazeart.drawing.scene import Bitmap, Frame, Group, Page

# A page's fine lines need more than KDP's 300.
_DPI = 420


def _traits(puzzle: PlacedPuzzle) -> list[object]:
    picture, maze = puzzle.illustration, puzzle.maze
    own: list[object] = [maze.rule and maze.rule.kind, maze.grid.likeness or puzzle.options.shaped]
    return [puzzle.page, *own, *((picture.scene, puzzle.title, picture.land) if picture else (maze.grid.name, 0, 0))]


def varied(puzzles: Sequence[PlacedPuzzle], count: int, beside: Sequence[PlacedPuzzle] = ()) -> list[PlacedPuzzle]:
    """So many from the first to the last, as unlike each other as can be."""
    seen = Counter(trait for each in beside for trait in enumerate(_traits(each)))
    left, chosen = dict(enumerate(puzzles)), []
    for step in range(min(count, len(puzzles))):
        near = (step + 0.5) / count * len(puzzles)

        def sameness(place: int, near: float = near) -> float:
            page, *others = (seen[trait] for trait in enumerate(_traits(left[place])))
            return 99 * page + sum(others) + 2 * abs(place - near) / len(puzzles)

        chosen.append(left.pop(min(left, key=sameness)))
        seen.update(enumerate(_traits(chosen[-1])))
    return sorted(chosen, key=lambda each: each.number)


def picture_of(page: Page, room: Box) -> Bitmap:
    """The page as trimmed, as large as fits. As type and lines it would be finer than a printer allows."""
    from mazeart.drawing.writers.png import rasterise

    trim = page.frame.trim
    scale = min(room.width / trim.width, room.height / trim.height)
    box = room.inset((room.width - scale * trim.width) / 2, (room.height - scale * trim.height) / 2)
    return Bitmap(rasterise(cropped(page, trim), _DPI * scale).convert("RGBA"), box)


def cropped(page: Page, box: Box) -> Page:
    return Page(Frame.whole(box.width, box.height), [Group(page.items, placed(-box.left, -box.top))], page.background)

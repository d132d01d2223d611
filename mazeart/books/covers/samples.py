"""Pages of the book, for its cover to show."""

from collections import Counter
from collections.abc import Sequence

from mazeart.books.draw.model import PlacedPuzzle
from mazeart.core.units import INCH, Box
from mazeart.drawing.paths import Path, placed
from mazeart.drawing.scene import Bitmap, Frame, Group, Item, Page, compose

# A page's fine lines need more than KDP's 300.
_DPI = 420
_MOST_DOTS = 3000


def _traits(puzzle: PlacedPuzzle) -> list[object]:
    picture, maze = puzzle.illustration, puzzle.maze
    own: list[object] = [
        maze.rule and maze.rule.kind,
        maze.grid.likeness or puzzle.options.shaped or maze.grid.name == "circle",
    ]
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


def thumbnail(page: Page, room: Box, angle: float = 0) -> Item:
    """The page as trimmed, as large as fits, and turned about its middle.

    As type and lines it would be finer than a printer allows. It is turned before it becomes pixels, since PDF readers
    draw a turned picture jagged.
    """
    from mazeart.drawing.writers.png import rasterise

    trim = page.frame.trim
    scale = min(room.width / trim.width, room.height / trim.height)
    place = compose(placed(*room.centre, scale, angle), placed(-trim.centre[0], -trim.centre[1]))
    sheet = Path.rectangle(trim).transformed(place)
    turned = cropped(Page(page.frame, [Group(page.items, place)], page.background), sheet.bounds())
    dpi = min(_DPI, _MOST_DOTS * INCH / max(room.width, room.height))
    return Group([Bitmap(rasterise(turned, dpi).convert("RGBA"), sheet.bounds())], clip=sheet)


def cropped(page: Page, box: Box) -> Page:
    return Page(Frame.whole(box.width, box.height), [Group(page.items, placed(-box.left, -box.top))], page.background)

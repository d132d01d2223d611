"""Contact sheets of the drawings, each with its name, and of the covers' designs."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from typing import Any

from PIL import Image

import mazeart
from mazeart.art.figures.model import INK
from mazeart.art.icons import icon_symbol
from mazeart.books.covers.samples import cropped
from mazeart.core.units import INCH
from mazeart.drawing.paths import placed
from mazeart.drawing.scene import Frame, Item, Page, Use
from mazeart.drawing.text.lettering import lettering
from mazeart.drawing.writers.png import rasterise
from mazeart.themes.drawings import FAMILY_OF, figure_files
from tools.sheets import save, sheet

COLUMNS, CELL, PIXELS = 10, 20, 1100
PAPER = "#e9f3f8"
_ADULTS = {"title": "Hard Mazes for Adults", "difficulty": "4-5", "grid": "square,circle"}
_THEME_OF = {"halo": "midnight", "plate": "signal", "slant": "ivory", "flood": "neon", "classic": "emerald"}
_ANIMALS = {"shape": "owl,cat,rabbit", "difficulty": "1-2", "lang": "es", "theme": "forest"}
COVERS: list[tuple[Any, dict[str, Any]]] = [
    *((design, _ADULTS | {"cover_theme": theme}) for design, theme in _THEME_OF.items()),
    ("scene", {"title": "Space Mazes", "story": "space", "age": "5-8"}),
    ("scene", {"title": "Halloween Mazes for Kids", "story": "halloween", "age": "4-8"}),
    ("scene", {"title": "うみの めいろ", "story": "ocean", "age": "4-6"}),
    ("playful", {"title": "My First Mazes", "age": "3-5", "cover_theme": "berry"}),
    ("playful", {"title": "Laberintos de animales", **_ANIMALS}),
]


def sheets() -> dict[str, list[str]]:
    """The names on each sheet: one for each world's figures, and one for the motifs."""
    names = defaultdict(list)
    for name, file in figure_files().items():
        names[file.parent.name].append(name)
    return {**names, "motifs": list(FAMILY_OF)}


def contact_sheet(names: list[str]) -> Image.Image:
    items: list[Item] = []
    for index, name in enumerate(names):
        row, column = divmod(index, COLUMNS)
        x, y = (column + 0.5) * CELL, row * CELL
        items.append(Use(icon_symbol(name, INK), placed(x, y + 0.43 * CELL, 0.74 * CELL)))
        items.append(lettering(name, x, y + 0.92 * CELL, 0.1 * CELL, INK))
    page = Page(Frame.whole(COLUMNS * CELL, -(-len(names) // COLUMNS) * CELL + 1), items, PAPER)
    return rasterise(page, 2 * PIXELS * INCH / page.frame.width).convert("RGB").reduce(2)


def _write_drawings(world: str) -> None:
    save(contact_sheet(sheets()[world]), f"drawings-{world}", 96)


def _write_fronts() -> None:
    fronts, designs = [], []
    for design, options in COVERS:
        page = mazeart.book(count=20, paper="letter", seed=2, cover_design=design, **options).cover_page()
        front = page.frame.trim._replace(left=page.frame.trim.right - 8.5 * INCH)
        fronts.append(rasterise(cropped(page, front), 112).convert("RGB").reduce(3))
        designs.append(design)
    save(sheet(fronts, len(fronts) // 2, designs), "cover-designs")


PICTURES: dict[str, Callable[[], None]] = {
    "cover-designs": _write_fronts,
    **{f"drawings-{world}": partial(_write_drawings, world) for world in sheets()},
}

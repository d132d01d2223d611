"""Contact sheets of the drawings, each with its name, and of the covers' designs."""

from collections import defaultdict
from pathlib import Path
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

COLUMNS, CELL, PIXELS = 10, 20, 1100
PAPER = "#e9f3f8"
_ADULTS = {"title": "Hard Mazes for Adults", "difficulty": "4-5", "grid": "square,circle"}
COVERS: list[dict[str, Any]] = [
    *(_ADULTS | {"cover_theme": name} for name in ("midnight", "signal", "ivory", "neon", "emerald")),
    {"title": "Space Mazes", "story": "space", "age": "5-8"},
    {"title": "Halloween Mazes for Kids", "story": "halloween", "age": "4-8"},
    {"title": "うみの めいろ", "story": "ocean", "age": "4-6"},
    {"title": "My First Mazes", "age": "3-5", "cover_theme": "berry"},
    {
        "title": "Laberintos de animales",
        "shape": "owl,cat,rabbit",
        "difficulty": "1-2",
        "lang": "es",
        "theme": "forest",
    },
]
FRONT, GAP = (255, 330), 10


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


def fronts() -> Image.Image:
    columns, (width, height) = len(COVERS) // 2, (side + GAP for side in FRONT)
    sheet = Image.new("RGB", (columns * width + GAP, 2 * height + GAP), PAPER)
    for index, options in enumerate(COVERS):
        page = mazeart.book(count=20, paper="letter", seed=2, **options).cover_page()
        front = page.frame.trim._replace(left=page.frame.trim.right - 8.5 * INCH)
        picture = rasterise(cropped(page, front), 60).convert("RGB").reduce(2)
        sheet.paste(picture, (index % columns * width + GAP, index // columns * height + GAP))
    return sheet


def write_contact_sheets(folder: Path) -> None:
    fronts().quantize(256, Image.Quantize.MAXCOVERAGE, 3, dither=Image.Dither.NONE).save(
        folder / "cover-designs.png", optimize=True
    )
    for world, names in sheets().items():
        picture = contact_sheet(names).quantize(96, Image.Quantize.MAXCOVERAGE, 3, dither=Image.Dither.NONE)
        picture.save(folder / f"drawings-{world}.png", optimize=True)

"""Contact sheets of the drawings, each with its name."""

from collections import defaultdict
from pathlib import Path

from PIL import Image

from mazeart.art.figures.model import INK
from mazeart.art.icons import icon_symbol
from mazeart.core.units import INCH
from mazeart.drawing.paths import placed
from mazeart.drawing.scene import Frame, Item, Page, Use
from mazeart.drawing.text.lettering import lettering
from mazeart.drawing.writers.png import rasterise
from mazeart.themes.drawings import FAMILY_OF, figure_files

COLUMNS, CELL, PIXELS = 10, 20, 1100
PAPER = "#e9f3f8"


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


def write_contact_sheets(folder: Path) -> None:
    for world, names in sheets().items():
        picture = contact_sheet(names).quantize(96, Image.Quantize.MAXCOVERAGE, 3, dither=Image.Dither.NONE)
        picture.save(folder / f"drawings-{world}.png", optimize=True)

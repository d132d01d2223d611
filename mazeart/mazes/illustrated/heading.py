"""The title and the instruction of an illustrated page."""

from functools import cache
from pathlib import Path
from mazeart.art.figures.model import INK
from mazeart.art.lettering.display import Display
from mazeart.core.assets import Asset
from mazeart.drawing.text.fitting import fit_box
from mazeart.drawing.text.lettering import lettering

S = Path("/work/venv/lib/python3.11/site-packages")
T = Asset("a", (S / "fontpkg_lilita_one/files/LilitaOne-Regular.ttf").read_bytes())
V = Asset("b", (S / "fontpkg_varela_round/files/VarelaRound-Regular.ttf").read_bytes())


def draw_heading(title, instruction, box, colour, options):
    split = box.top + 0.7 * box.height
    items = [
        lettering(w.text, w.x, w.y, w.size, colour, typeface=T, halo=(INK, 0.05))
        for w in fit_box(title, box._replace(bottom=split), 0.52 * box.height, T)
    ]
    return items + [
        lettering(w.text, w.x, w.y, w.size, INK, typeface=V)
        for w in fit_box(instruction, box._replace(top=split), 0.16 * box.height, V)
    ]

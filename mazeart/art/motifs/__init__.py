"""The drawings that take a theme's colours. Each is a function of a Brush, named in `themes/drawings.py`."""

from importlib import import_module

from mazeart.art.brush import Paints, motif_symbol
from mazeart.drawing.scene import Symbol
from mazeart.themes.drawings import FAMILY_OF


def drawing_symbol(name: str, paints: Paints, variant: int = 0) -> Symbol:
    """At its own size, with its feet at the origin."""
    family = import_module(f"{__name__}.{FAMILY_OF[name]}")
    return motif_symbol(getattr(family, name.replace("-", "_")), paints, variant)

"""The scenery's drawings. Each is a function of a Sketch, named in `themes/scenery.py`."""

from importlib import import_module

from mazeart.art.brush import Motif
from mazeart.themes.scenery import FAMILY_OF


def find_motif(name: str) -> Motif:
    motif: Motif = getattr(import_module(f"{__name__}.{FAMILY_OF[name]}"), name.replace("-", "_"))
    return motif

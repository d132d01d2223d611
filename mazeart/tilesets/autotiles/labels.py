"""A label in the PNG of an order, which says how to read it back. Walls of one colour have nothing else to go by."""

import re

from mazeart.tilesets.atlas_stamps import digest
from mazeart.tilesets.autotiles import ORDERS
from mazeart.tilesets.autotiles.cuts import SheetCut
from mazeart.tilesets.tileset import Pixels

_KEY = "mazeart_order"
_LABEL = re.compile(rf"{_KEY}\0(({'|'.join(ORDERS)}) (\d{{1,3}}) (\d{{1,2}}) [0-9a-f]{{16}})".encode())


def label(order: str, size: int, extrude: int, pixels: Pixels) -> dict[str, str]:
    words = f"{order} {size} {extrude}"
    return {_KEY: f"{words} {digest(f'{words} {pixels.shape}'.encode(), pixels.tobytes())}"}


def labelled(png: bytes, pixels: Pixels) -> tuple[str, SheetCut] | None:
    """The order and its cut, unless the picture has been changed: some editors keep a label whatever is drawn."""
    if not (found := _LABEL.search(png)):
        return None
    order, size, extrude = found[2].decode(), int(found[3]), int(found[4])
    is_true = label(order, size, extrude, pixels)[_KEY] == found[1].decode()
    return (order, SheetCut(size, extrude, extrude, 2 * extrude)) if is_true else None

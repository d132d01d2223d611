"""What the page needs for editing on the picture. Its other half is in ../../static/canvas."""

from importlib import import_module
from typing import Any

from mazeart.product.base import Product

_DESCRIBERS = {
    "board": ("squares", "of_board"),
    "maze": ("ends", "of_maze"),
    "tilemap": ("ends", "of_level"),
    "book": ("pages", "of_book"),
}


def for_preview(product: Product[Any], page: int) -> dict[str, Any]:
    """What goes with each preview, under the key `canvas`. Places are shares of the picture, from its top left."""
    if not (found := _DESCRIBERS.get(product.recipe.kind)):
        return {}
    module, function = found
    described: dict[str, Any] = getattr(import_module(f"{__name__}.{module}"), function)(product, page)
    return described

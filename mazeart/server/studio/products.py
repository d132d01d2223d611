"""The product that a preview shows. A worker keeps its last ones, so that new words or looks generate nothing."""

from collections import deque
from typing import Any, NamedTuple

from mazeart import api, kinds
from mazeart.core.assets import Uploads
from mazeart.product.base import Product
from mazeart.server.jobs import Order

_INKS = {"ink", "transparent", "dpi", "cmyk"}
_WORDS_AND_LOOKS = {*_INKS, "theme", "title", "instruction", "lang", "solution"}
_BOOK_MATTER = {"cover", "subtitle", "author", "blurb", "cover_theme", "cover_design", "stock", "copyright", "year"}
REDRAWN = {
    "maze": _WORDS_AND_LOOKS,
    "book": _WORDS_AND_LOOKS | _BOOK_MATTER | {"answers"},
    "tilemap": {"theme", "set", "solution", "markers", "tile", "extrude", "palette", "tileset"},
    # Its theme and its language deal other events, and its words decide how the road is laid.
    "board": _INKS | {"report", "kit"},
}
"""The options for which drawing again gives just what making anew would. Others that `render` takes, such as the
paper, keep a maze that a download would fill the page with afresh."""


class _Made(NamedTuple):
    kind: str
    order: Order
    product: Product[Any]


_recent: deque[_Made] = deque(maxlen=2)


def unchecked_product(kind: str, order: Order) -> Product[Any]:
    """With no format in mind, so that no option is refused for doing nothing."""
    recipe = kinds.recipe_class(kind).parse(order.options, Uploads(order.files))
    for made in _recent if "seed" in order.options or not recipe.seeded else ():
        if made.kind != kind or made.order.files != order.files:
            continue
        before, now = made.order.options, order.options
        changed = {name for name in {*before, *now} if before.get(name) != now.get(name)}
        if not changed:
            return made.product
        if changed <= REDRAWN.get(kind, set()) and not getattr(made.product, "has_notes_on_making", False):
            return _kept(kind, order, made.product.redrawn(recipe), instead_of=made)
    return _kept(kind, order, api.make(recipe))


def _kept(kind: str, order: Order, product: Product[Any], instead_of: _Made | None = None) -> Product[Any]:
    if instead_of:
        _recent.remove(instead_of)
    _recent.appendleft(_Made(kind, order, product))
    return product

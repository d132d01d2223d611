"""The product that a preview shows. A worker keeps its last ones whole, for their other pages.

After an edit the product is made anew, as its download will be, and memory.py spares that the generating.
"""

from collections import deque
from typing import Any

from mazeart import api
from mazeart.product.base import Product
from mazeart.server.jobs import Order, recipe_for

_recent: deque[tuple[str, Order, Product[Any]]] = deque(maxlen=2)


def unchecked_product(kind: str, order: Order) -> Product[Any]:
    """With no format in mind, so that no option is refused for doing nothing."""
    for its_kind, its_order, product in _recent:
        if (its_kind, its_order) == (kind, order):
            return product
    product = api.make(recipe_for(kind, order))
    if "seed" in order.options or not product.recipe.seeded:
        _recent.append((kind, order, product))
    return product

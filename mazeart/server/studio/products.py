"""The product that a preview shows."""

from typing import Any

from mazeart import api, kinds
from mazeart.core.assets import Uploads
from mazeart.product.base import Product
from mazeart.server.jobs import Order


def unchecked_product(kind: str, order: Order) -> Product[Any]:
    """With no format in mind, so that no option is refused for doing nothing."""
    return api.make(kinds.recipe_class(kind).parse(order.options, Uploads(order.files)))

"""What the page needs for editing on the picture."""

from typing import Any

from fastapi import FastAPI

from mazeart.product.base import Product


def add_canvas(app: FastAPI) -> None:
    """Adds its routes."""


def for_preview(product: Product[Any], page: int) -> dict[str, Any]:
    """What goes with each preview, under the key `canvas`. It runs in the worker that drew the page."""
    return {}

"""One row for each command that makes something."""

from importlib import import_module
from typing import TYPE_CHECKING, Any, cast

if TYPE_CHECKING:
    from pydantic.fields import FieldInfo

    from mazeart.product.base import Product
    from mazeart.product.recipe import Recipe

KINDS = {"maze": "mazes", "book": "books", "tilemap": "levels", "tileset": "tilesets", "board": "boards"}
"""Each folder has a KindRecipe in options.py and a KindProduct in product.py, imported when they are used."""


def recipe_class(kind: str) -> "type[Recipe]":
    return cast("type[Recipe]", getattr(import_module(f"mazeart.{KINDS[kind]}.options"), f"{kind.title()}Recipe"))


def product_class(kind: str) -> "type[Product[Any]]":
    return cast(
        "type[Product[Any]]", getattr(import_module(f"mazeart.{KINDS[kind]}.product"), f"{kind.title()}Product")
    )


def redraw_options() -> "dict[str, FieldInfo]":
    """The options of any kind that `render` can change."""
    from mazeart.product.option import traits

    options: dict[str, FieldInfo] = {}
    for kind in KINDS:
        for name, field in recipe_class(kind).model_fields.items():
            if traits(field).redraw:
                options.setdefault(name, field)
    return options

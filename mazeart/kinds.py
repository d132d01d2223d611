"""One row for each command that makes something."""

from importlib import import_module
from typing import TYPE_CHECKING, Any, cast

if TYPE_CHECKING:
    from mazeart.core.declared import Declaration
    from mazeart.product.base import Product
    from mazeart.product.recipe import Recipe
    from mazeart.product.saved import SavedFile

KINDS = {
    "maze": "mazes",
    "book": "books",
    "tilemap": "levels",
    "tileset": "tilesets",
    "board": "boards",
    "deck": "decks",
}
"""Each folder has a KindRecipe in options.py and a KindProduct in product.py, imported when they are used."""
SAVED_KINDS = ("maze", "book", "tilemap", "board", "deck")
"""These have a SavedKind in saved.py too."""


def _class(kind: str, module: str, name: str) -> Any:
    return getattr(import_module(f"mazeart.{KINDS[kind]}.{module}"), name.format(kind.title()))


def recipe_class(kind: str) -> "type[Recipe]":
    return cast("type[Recipe]", _class(kind, "options", "{}Recipe"))


def product_class(kind: str) -> "type[Product[Any]]":
    return cast("type[Product[Any]]", _class(kind, "product", "{}Product"))


def saved_class(kind: str) -> "type[SavedFile]":
    return cast("type[SavedFile]", _class(kind, "saved", "Saved{}"))


def saved_schema() -> str:
    """The JSON Schema of saved JSON."""
    import json

    from pydantic.json_schema import GenerateJsonSchema, models_json_schema

    kinds, parts = models_json_schema([(saved_class(kind), "validation") for kind in SAVED_KINDS])
    schema = {
        "$schema": GenerateJsonSchema.schema_dialect,
        "title": "JSON saved by mazeart",
        "description": "Places on a page are millimetres from its top left. Loading works out readOnly keys again.",
        "oneOf": list(kinds.values()),
    }
    return json.dumps(schema | parts, indent=1, ensure_ascii=False) + "\n"


def redraw_options() -> "dict[str, Declaration]":
    """The options of any kind that `render` can change."""
    from mazeart.product.option import traits

    options: dict[str, Declaration] = {}
    for kind in KINDS:
        for name, field in recipe_class(kind).model_fields.items():
            if traits(field).redraw:
                options.setdefault(name, field)
    return options

"""Recipe in, product out: the one way through for the CLI, Python, recipe files and HTTP."""

import os
from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING, Any, cast

from mazeart.core.assets import Asset, Folder, Resolver, Uploads
from mazeart.core.errors import InputError, either, quoted
from mazeart.kinds import KINDS, product_class, recipe_class

if TYPE_CHECKING:
    from mazeart.boards.product import BoardProduct
    from mazeart.books.product import BookProduct
    from mazeart.levels.product import TilemapProduct
    from mazeart.mazes.product import MazeProduct
    from mazeart.product.base import Product
    from mazeart.product.recipe import Recipe
    from mazeart.tilesets.product import TilesetProduct


def make(recipe: "Recipe") -> "Product[Any]":
    return product_class(recipe.kind).make(recipe)


def restore(saved: Asset, options: Mapping[str, Any], resolver: Resolver) -> "Product[Any]":
    """A product from its saved JSON, with `options` replacing saved ones. Only those may read a file."""
    from mazeart.product.document import read_document

    document = read_document(saved)
    if document["kind"] not in KINDS:
        raise InputError(f"{saved.name} holds a {quoted(document['kind'])}; mazeart draws a {either(KINDS)}.")
    try:
        product = _restored(document, options, resolver)
    except InputError:
        raise
    except Exception:
        from mazeart.product.damage import refuse_damaged

        refuse_damaged(saved.name, document)
        raise
    product.keep_added_keys = partial(_keep_added_keys, saved, {name for name in options if options[name] is not None})
    return product


def _restored(document: Mapping[str, Any], options: Mapping[str, Any], resolver: Resolver) -> "Product[Any]":
    from mazeart.product.saved_recipe import saved_recipe

    recipe = saved_recipe(recipe_class(document["kind"]), document, options, resolver)
    return product_class(recipe.kind).restore(recipe, document)


def _keep_added_keys(saved: Asset, changed: set[str], written: dict[str, Any]) -> None:
    from mazeart.product.added_keys import add_keys, keys_missing
    from mazeart.product.document import read_document

    document = read_document(saved)
    # Loading has checked these by name, and options replace them.
    checked = {"files", "theme"} if changed & {"theme", "set"} else {"files"}
    rest = {key: value for key, value in document.items() if key not in checked}
    options = recipe_class(document["kind"]).model_fields
    rest["recipe"] = {key: None for key, value in document["recipe"].items() if value is None and key not in options}
    added = dict(keys_missing(rest, written))
    if added and changed:
        # An option can drop a key of ours too. Without the options, only the user's go missing.
        added = dict(keys_missing(rest, _restored(document, {}, Uploads()).document()))
    add_keys(written, added)


def _made(kind: str, options: Mapping[str, Any]) -> Any:
    folder = Folder()
    product = make(recipe_class(kind).parse(options, folder))
    product.inputs = folder.opened
    return product


def maze(**options: Any) -> "MazeProduct":
    """A line maze. Takes the options of `mazeart maze`, with underscores for hyphens."""
    return cast("MazeProduct", _made("maze", options))


def book(**options: Any) -> "BookProduct":
    """A puzzle book or a set of worksheets. Takes the options of `mazeart book`."""
    return cast("BookProduct", _made("book", options))


def tilemap(**options: Any) -> "TilemapProduct":
    """A game level. Takes the options of `mazeart tilemap`."""
    return cast("TilemapProduct", _made("tilemap", options))


def tileset(**options: Any) -> "TilesetProduct":
    """The tiles alone. Takes the options of `mazeart tileset`."""
    return cast("TilesetProduct", _made("tileset", options))


def board(**options: Any) -> "BoardProduct":
    """A sugoroku board. Takes the options of `mazeart board`."""
    return cast("BoardProduct", _made("board", options))


def load(path: str | os.PathLike[str], **options: Any) -> "Product[Any]":
    """A saved maze, tilemap, board or book. Options such as `theme` and `paper` replace the saved ones."""
    from mazeart.core.limits import SAVED_BYTES

    folder = Folder()
    product = restore(folder.read(os.fspath(path), SAVED_BYTES), options, folder)
    product.inputs = folder.opened
    return product

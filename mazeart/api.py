"""Recipe in, product out: the one way through for the CLI, Python, recipe files and HTTP."""

import os
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Unpack, cast

from mazeart.core.assets import Asset, Folder, Resolver, Uploads
from mazeart.core.errors import InputError
from mazeart.kinds import SAVED_KINDS, product_class, recipe_class, saved_class

if TYPE_CHECKING:
    from mazeart.boards.product import BoardProduct
    from mazeart.books.product import BookProduct
    from mazeart.decks.product import DeckProduct
    from mazeart.keywords import (
        BoardKeywords,
        BookKeywords,
        DeckKeywords,
        MazeKeywords,
        RedrawKeywords,
        TilemapKeywords,
        TilesetKeywords,
    )
    from mazeart.levels.product import TilemapProduct
    from mazeart.mazes.product import MazeProduct
    from mazeart.product.base import Product
    from mazeart.product.recipe import Recipe
    from mazeart.tilesets.product import TilesetProduct


def make(recipe: "Recipe") -> "Product[Any]":
    return product_class(recipe.kind).make(recipe)


def restore(saved: Asset, options: Mapping[str, Any], resolver: Resolver) -> "Product[Any]":
    """A product from its saved JSON, with `options` replacing saved ones. Only those may read a file."""
    from mazeart.core.errors import blaming
    from mazeart.core.saved import checked
    from mazeart.product.added_keys import LoadedFile
    from mazeart.product.document import read_document
    from mazeart.product.recipe import named
    from mazeart.product.saved_recipe import saved_recipe

    document = read_document(saved)
    if (kind := document["kind"]) not in SAVED_KINDS:
        raise InputError("saved.unknown_kind", file=saved.name, kind=kind, kinds=SAVED_KINDS)
    with blaming(saved.name):
        model = checked(saved_class(kind), document)
    product = product_class(kind).restore(saved_recipe(recipe_class(kind), document, options, resolver), model)
    product.loaded = LoadedFile(saved, frozenset(named(options)), _unchanged_document)
    return product


def _unchanged_document(saved: Asset) -> dict[str, Any]:
    return restore(saved, {}, Uploads()).document()


def _made(kind: str, options: Mapping[str, Any]) -> Any:
    folder = Folder()
    product = make(recipe_class(kind).parse(options, folder))
    product.inputs = folder.opened
    return product


def maze(**options: "Unpack[MazeKeywords]") -> "MazeProduct":
    """A line maze. Takes the options of `mazeart maze`, with underscores for hyphens."""
    return cast("MazeProduct", _made("maze", options))


def book(**options: "Unpack[BookKeywords]") -> "BookProduct":
    """A puzzle book or a set of worksheets. Takes the options of `mazeart book`."""
    return cast("BookProduct", _made("book", options))


def tilemap(**options: "Unpack[TilemapKeywords]") -> "TilemapProduct":
    """A game level. Takes the options of `mazeart tilemap`."""
    return cast("TilemapProduct", _made("tilemap", options))


def tileset(**options: "Unpack[TilesetKeywords]") -> "TilesetProduct":
    """The tiles alone. Takes the options of `mazeart tileset`."""
    return cast("TilesetProduct", _made("tileset", options))


def board(**options: "Unpack[BoardKeywords]") -> "BoardProduct":
    """A sugoroku board. Takes the options of `mazeart board`."""
    return cast("BoardProduct", _made("board", options))


def deck(**options: "Unpack[DeckKeywords]") -> "DeckProduct":
    """Cards or tokens from a table. Takes the options of `mazeart deck`."""
    return cast("DeckProduct", _made("deck", options))


def load(
    path: str | os.PathLike[str] | bytes | Mapping[str, Any], **options: "Unpack[RedrawKeywords]"
) -> "MazeProduct | BookProduct | TilemapProduct | BoardProduct | DeckProduct":
    """What `mazeart render` draws: saved JSON as a path, bytes or a dict. Options replace the saved ones."""
    from mazeart.core.limits import SAVED_BYTES
    from mazeart.product.document import asset_of

    folder = Folder()
    asset = asset_of(path) if isinstance(path, bytes | Mapping) else folder.read(os.fspath(path), SAVED_BYTES)
    product: Any = restore(asset, options, folder)
    product.inputs = folder.opened
    return cast("MazeProduct | BookProduct | TilemapProduct | BoardProduct | DeckProduct", product)

"""One page of a product for the screen, its figures, and the options to download it with."""

import json
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple

from mazeart.core.assets import Uploads
from mazeart.core.errors import InputError
from mazeart.core.units import INCH
from mazeart.product.option import DRAWN, traits
from mazeart.product.recipe import Recipe, named
from mazeart.server.answers import Answer, data_url
from mazeart.server.jobs import Order
from mazeart.server.studio import canvas, dealt
from mazeart.server.studio.messages import for_page
from mazeart.server.studio.products import unchecked_product
from mazeart.words import Phrase

if TYPE_CHECKING:
    from mazeart.boards.product import BoardProduct
    from mazeart.books.product import BookProduct
    from mazeart.decks.product import DeckProduct
    from mazeart.drawing.scene import Page
    from mazeart.levels.product import TilemapProduct
    from mazeart.mazes.product import MazeProduct
    from mazeart.product.printed import PrintedProduct
    from mazeart.tilesets.product import TilesetProduct

# A browser crawls on more than these.
_LARGEST_SVG = 3_000_000
_MOST_PIXELS = 4096
_VISIBLE_LINE = 0.3
# The page shows these figures in its own way.
_FIGURES = ("notes.board_length", "notes.book_length", "decks.read", "rows.read")

Shown = dict[str, Any]


class _Pages(NamedTuple):
    total: int
    draw: Callable[[int], "Page"]
    """Takes a number from 1, or 0 for the opening."""
    opening: str = ""
    """What comes before page 1: "cover", or the "whole" of a split picture."""


def preview(kind: str, page: int, order: Order, lang: str = "en") -> Answer:
    """`page` is moved into range, because the last change may have left fewer pages."""
    product = unchecked_product(kind, order)
    shown = _VIEWS[kind](product, page)
    pinned = shown.pop("pinned", {})
    recipe = product.recipe
    shown["downloads"] = {each: _download(recipe, order, each, pinned.get(each, {}), lang) for each in recipe.formats}
    shown["format"] = recipe.usual_format
    shown["notes"] = [for_page(note, lang) for note in product.notes() if _is_shown(note)]
    shown["canvas"] = canvas.for_preview(product, shown["page"])
    return Answer("preview.json", json.dumps(shown).encode())


def _is_shown(note: Phrase) -> bool:
    """The column that numbers a book's rows is the page's own."""
    return note.code not in _FIGURES and (note.code, note.values) != ("rows.unused", {"columns": ["no"]})


def _download(recipe: Recipe, order: Order, format: str, pinned: dict[str, Any], lang: str) -> dict[str, Any]:
    """The options to ask for this format with, or why it cannot be had."""
    options = named({**order.options, "seed": recipe.seed if recipe.seeded else None, **pinned})
    try:
        if pinned:
            recipe = recipe.parse(options, Uploads(order.files), recipe.look)
        if idle := recipe.idle_options([format]):
            options = {name: value for name, value in options.items() if name not in idle}
            recipe = recipe.parse(options, Uploads(order.files))
        recipe.check_outputs([format])
    except InputError as error:
        return {"refusal": for_page(error, lang)}
    further = {
        name for name in options if {name, traits(type(recipe).model_fields[name]).needs} & {*recipe.file_options}
    }
    return {"options": options, "alone": {name: value for name, value in options.items() if name not in further}}


def _maze(product: "MazeProduct", page: int) -> Shown:
    grid = product.maze.grid
    shown = _printed(_sheets(product), page, product.recipe.machine == "laser") | {"facts": {"cells": grid.cell_count}}
    if lattice := grid.lattice:
        # Text has no page to fill, and must still hold the maze that is on the screen.
        shown["pinned"] = {"txt": {"size": f"{lattice.width}x{lattice.height}"}}
    return shown


def _book(product: "BookProduct", page: int) -> Shown:
    from mazeart.drawing.printing.cover import spine_width
    from mazeart.drawing.printing.interiors import INTERIORS

    def draw(number: int) -> "Page":
        return product.finished_page(number) if number else product.cover_page()

    recipe = product.recipe
    pages = (
        _sheets(product) if recipe.puzzle else _Pages(len(product.interior.leaves), draw, "cover" * bool(recipe.cover))
    )
    facts: Shown = {"mazes": 1 if recipe.puzzle else len(product.puzzles)}
    # A cover has a note on its spine.
    if recipe.printer == "kdp" and not (recipe.cover or recipe.puzzle):
        spine = spine_width(product.page_count, INTERIORS[product.ink][recipe.stock].thickness)
        facts["spine"] = [round(spine, 1), round(spine / INCH, 3)]
    return _printed(pages, page) | {"facts": facts, "dealt": dealt.pages(product)}


def _board(product: "BoardProduct", page: int) -> Shown:
    track, analysis = product.track, product.analysis
    game = {"minutes": analysis.minutes, "players": track.rules.players, "turns": analysis.mean_turns}
    recipe = product.recipe
    has_no_words = not (recipe.lettered or recipe.report or recipe.kit)
    return _printed(_sheets(product), page) | {
        "pinned": {format: {"title": None} for format in DRAWN if has_no_words},
        "facts": {"squares": track.goal},
        "game": game,
        "dealt": dealt.events(product),
    }


def _deck(product: "DeckProduct", page: int) -> Shown:
    return _printed(_sheets(product), page) | {"facts": {"cards": len(product.cards)}}


def _tilemap(product: "TilemapProduct", page: int) -> Shown:
    """A campaign's levels are its pages."""
    levels = product.levels if product.recipe.levels else [product]
    page = min(max(page, 1), len(levels))
    level = levels[page - 1]
    tiles = [level.level.width, level.level.height]
    pixels = [side * product.recipe.tile_size for side in tiles]
    picture = data_url("png", level.preview(min(max(pixels), _MOST_PIXELS)))
    facts = {"tiles": tiles, "pixels": pixels} | ({"levels": len(levels)} if len(levels) > 1 else {})
    return {"picture": picture, "sharp": True, "page": page, "pages": len(levels), "opening": "", "facts": facts}


def _tileset(product: "TilesetProduct", page: int) -> Shown:
    pixels = product.image().size
    picture = data_url("png", product.preview(min(max(pixels), _MOST_PIXELS)))
    return {"picture": picture, "sharp": True, "page": 1, "pages": 1, "opening": "", "facts": {"pixels": pixels}}


def _sheets(product: "PrintedProduct[Any]") -> _Pages:
    """Laying these few pages out is quick; writing one is what takes time."""
    pages = product.finished_pages()

    def draw(number: int) -> "Page":
        return pages[number - 1] if number else product.whole_page()

    return _Pages(
        len(pages), draw, "whole" if any(getattr(product.recipe, each, None) for each in ("split", "sheets")) else ""
    )


def _printed(pages: _Pages, number: int, is_for_laser: bool = False) -> Shown:
    from mazeart.drawing.writers.svg import write_svg

    number = min(max(number, 0 if pages.opening else 1), pages.total)
    page = _with_visible_cuts(pages.draw(number)) if is_for_laser else pages.draw(number)
    svg = write_svg(page)
    return {
        "picture": data_url("svg", svg) if len(svg) <= _LARGEST_SVG else data_url("png", _raster(page)),
        "page": number,
        "pages": pages.total,
        "opening": pages.opening,
        "page_mm": [page.frame.trim.width, page.frame.trim.height],
    }


def _with_visible_cuts(page: "Page") -> "Page":
    """A laser cuts along hairlines, which no screen shows."""
    from mazeart.drawing.printing.press import Press
    from mazeart.drawing.printing.rules import mended

    return mended(replace(page, frame=replace(page.frame, least_line=_VISIBLE_LINE)), Press("shop"))


def _raster(page: "Page") -> bytes:
    from mazeart.drawing.images import encode_png
    from mazeart.drawing.writers.png import rasterise

    return encode_png(rasterise(page, _MOST_PIXELS * INCH / max(page.frame.width, page.frame.height)), level=1)


_VIEWS: dict[str, Callable[[Any, int], Shown]] = {
    "maze": _maze,
    "book": _book,
    "tilemap": _tilemap,
    "tileset": _tileset,
    "board": _board,
    "deck": _deck,
}

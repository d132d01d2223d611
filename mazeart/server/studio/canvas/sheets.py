"""A user's own tiles: the frames of a sheet, and the autotiles that a picture holds."""

from typing import Any

from PIL import Image

from mazeart.core.assets import Uploads
from mazeart.core.errors import InputError
from mazeart.drawing.images import encode_png
from mazeart.kinds import recipe_class
from mazeart.server.answers import data_url
from mazeart.server.jobs import Order
from mazeart.tilesets.autotiles.choosing import blocks_of_a2_file, sets_on_offer
from mazeart.tilesets.autotiles.reading import Autotile, without_key
from mazeart.tilesets.autotiles.recognition import SheetReading
from mazeart.tilesets.shared_options import CUTTING, USUAL_TILE, TileOptions
from mazeart.tilesets.sprite_sheet import SpriteSheet, read_pixels
from mazeart.tilesets.tileset import Pixels

_FILES = ("sheet", "autotile")
_CHOOSING = ("autotile_layout", "autotile_at", "autotile_index")


def sheet(kind: str, order: Order) -> dict[str, Any]:
    recipe = _recipe(kind, order, "sheet")
    assert recipe.sheet
    tile = recipe.sheet_tile or (walls.tile if (walls := _walls(recipe)) else USUAL_TILE)
    margin, spacing = recipe.sheet_margin, recipe.sheet_spacing
    rows, columns = SpriteSheet(recipe.sheet, tile, margin, spacing, ()).tiles.shape[:2]
    cut = {"tile": tile, "margin": margin, "spacing": spacing, "columns": columns, "rows": rows}
    return _picture(read_pixels(recipe.sheet)) | cut


def autotiles(kind: str, order: Order) -> dict[str, Any]:
    """Each set has a `box` in pixels, and the `options` that choose it. It works while the order is refused."""
    recipe = _recipe(kind, order, "autotile")
    assert recipe.autotile
    pixels, walls = read_pixels(recipe.autotile), _walls(recipe)
    is_cut_alike = not recipe.sheet or recipe.sheet_holds_autotile
    cutting = (recipe.sheet_tile, recipe.sheet_margin, recipe.sheet_spacing) if is_cut_alike else (None, 0, 0)
    offered = sets_on_offer(without_key(pixels), *cutting)
    if blocks := blocks_of_a2_file(pixels, offered, recipe.autotile_index is not None):
        sets = [_set(block, {"autotile_index": str(index)}) for index, block in blocks.items()]
    else:
        sets = [_set(each, _choosing(each, is_cut_alike)) for each in offered]
    if walls and not any(each["box"] == walls.box for each in sets):
        given = {name: str(order.options[name]) for name in _CHOOSING if name in order.options}
        sets.append({"layout": walls.layout, "tile": walls.tile, "box": walls.box, "options": given})
    for each in sets:
        each["chosen"] = bool(walls and each["box"] == walls.box)
        each["options"] = dict.fromkeys(_CHOOSING, "") | each["options"]
    return _picture(pixels) | {"sets": sets}


def _recipe(kind: str, order: Order, needed: str) -> TileOptions:
    options = {name: order.options[name] for name in (*_FILES, *CUTTING, *_CHOOSING) if name in order.options}
    recipe = recipe_class(kind).read_options({needed: ""} | options, Uploads(order.files))
    assert isinstance(recipe, TileOptions)
    return recipe


def _walls(recipe: TileOptions) -> Autotile | None:
    try:
        return recipe.own_walls()
    except InputError:
        return None


def _choosing(reading: SheetReading, takes_size: bool) -> dict[str, str]:
    options = {"autotile_layout": reading.layout.name, "autotile_at": f"{reading.column},{reading.row}"}
    # A set in doubt is taken only with all three.
    return options | ({"sheet_tile": str(reading.sheet.cut.size)} if takes_size and not reading.sure else {})


def _set(reading: SheetReading, options: dict[str, str]) -> dict[str, Any]:
    return {"layout": reading.layout.name, "tile": reading.sheet.cut.size, "box": reading.box, "options": options}


def _picture(pixels: Pixels) -> dict[str, Any]:
    height, width = pixels.shape[:2]
    return {"picture": data_url("png", encode_png(Image.fromarray(pixels), level=1)), "width": width, "height": height}

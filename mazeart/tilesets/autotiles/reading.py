"""A user's picture, read as the 47 wall tiles."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.tilesets.autotiles.choosing import Choice, block_of_a2_file, chosen_set
from mazeart.tilesets.autotiles.floors import floors_beside, painted_ground
from mazeart.tilesets.autotiles.labels import labelled
from mazeart.tilesets.autotiles.layouts import LAYOUTS
from mazeart.tilesets.autotiles.quarters import FULL, as_corners, can_complete, completed, has_edges_midway, walls_of
from mazeart.tilesets.autotiles.recognition import Sheet, SheetReading
from mazeart.tilesets.masks import MASKS
from mazeart.tilesets.sprite_sheet import read_pixels
from mazeart.tilesets.tileset import Pixels
from mazeart.words import Phrase

_KEY = (255, 0, 255, 255)


@dataclass(frozen=True, eq=False)
class Autotile:
    walls: Pixels
    """A tile for each of MASKS."""
    corners: Pixels | None
    """For a dual grid, its 16 tiles by their corners."""
    floor: Pixels
    """Any floor tiles that came with it, the plainest first, or one in the colour of its ground. They are opaque."""
    variants: Mapping[int, tuple[Pixels, ...]]
    """Further tiles for some masks."""
    layout: str
    tile: int
    at: tuple[int, int]
    """The column and row of its top left tile in the picture."""
    box: tuple[int, int, int, int]
    """Its left, top, width and height there, in pixels."""
    note: Phrase
    """What was recognised, to tell the user."""


@lru_cache(maxsize=4)
def read_autotile(
    asset: Asset,
    layout: str | None = None,
    at: tuple[int, int] | None = None,
    tile: int | None = None,
    index: int | None = None,
    margin: int = 0,
    spacing: int = 0,
) -> Autotile:
    """`layout`, `at` (column, row) and `tile` are recognised unless given. `index` is for a whole A2 file."""
    pixels = read_pixels(asset)
    own = _as_labelled(asset, pixels, layout, tile) if at in (None, (0, 0)) and index is None else None
    if index is None and not own and (_is_blank(pixels) or (not layout and (pixels == pixels[0, 0]).all())):
        raise InputError("autotiles.blank", "autotile", file=asset.name)
    keyed = pixels if own else without_key(pixels)
    if index is None:
        reading, remarks, sets = own or chosen_set(asset.name, keyed, layout, at, tile, margin, spacing)
    else:
        reading, remarks, sets = block_of_a2_file(asset.name, keyed, index)
    walls, corners, variants = _tiles(reading)
    if index is not None and _is_blank(walls):
        raise InputError("autotiles.block_blank", "autotile_index", file=asset.name, index=index)
    remarks += (Phrase("autotiles.key"),) * (keyed is not pixels)
    beside = floor = walls[:0]
    if index is None:
        beside = floors_beside(reading, sets, walls, corners)
        floor = beside if len(beside) else painted_ground(walls)
    if reading.layout.may_be_dual and has_edges_midway(dict(zip(MASKS, walls, strict=True))):
        is_opaque = len(floor) and walls[..., 3].all()
        corners = as_corners(walls, floor[0] if is_opaque else np.zeros_like(walls[0]))
        walls, variants, remarks = walls_of(corners), {}, (*remarks, Phrase("autotiles.midway"))
    note = _note(asset, reading, len(beside), len(floor), remarks)
    found = reading.layout.name, reading.sheet.cut.size, reading.at, reading.box
    return Autotile(walls, corners, floor, variants, *found, note)


def _as_labelled(asset: Asset, pixels: Pixels, layout: str | None, tile: int | None) -> Choice | None:
    """A picture that we wrote in an order, unless the user says that it is something else."""
    if not (found := labelled(asset.data, pixels)):
        return None
    order, cut = found
    is_meant = layout in (None, order) and tile in (None, cut.size)
    return Choice(SheetReading(Sheet(pixels, cut), LAYOUTS[order], 0, 0, sure=True)) if is_meant else None


def _is_blank(pixels: Pixels) -> bool:
    return not pixels[..., 3].any() or bool((pixels == 255).all())


def without_key(pixels: Pixels) -> Pixels:
    """Programs that know no transparency take pure magenta for it."""
    is_key = (pixels == _KEY).all(axis=-1)
    return pixels * ~is_key[..., None] if is_key.any() and pixels[..., 3].all() else pixels


def _tiles(reading: SheetReading) -> tuple[Pixels, Pixels | None, dict[int, tuple[Pixels, ...]]]:
    """The walls, the corners and the variants."""
    versions: dict[int, dict[bytes, Pixels]] = {}
    for (*_, key), tile in zip(reading.layout.held, reading.sheet.tiles[reading.places], strict=True):
        versions.setdefault(key, {})[tile.tobytes()] = tile
    drawn = {key: next(iter(tiles.values())) for key, tiles in versions.items()}
    if reading.layout.dual:
        corners = np.stack([drawn[key] for key in sorted(drawn)])
        return walls_of(corners), corners, {}
    whole = {mask: tile for mask, tile in drawn.items() if mask == FULL or tile[..., 3].any()}
    variants = {mask: tuple(tiles.values())[1:] for mask, tiles in versions.items() if len(tiles) > 1}
    return completed(whole if can_complete(set(whole)) else drawn), None, variants


def _note(asset: Asset, reading: SheetReading, found: int, floors: int, remarks: tuple[Phrase, ...]) -> Phrase:
    cut, layout = reading.sheet.cut, reading.layout
    facts = [Phrase("autotiles.tiles", columns=layout.columns, rows=layout.rows, size=cut.size)]
    if reading.sheet.tiles.shape[:2] != (layout.rows, layout.columns):
        facts.append(Phrase("autotiles.from", column=reading.column, row=reading.row))
    if cut.left or cut.top or cut.spacing:
        facts.append(Phrase("autotiles.gaps", margin=max(cut.left, cut.top), spacing=cut.spacing))
    if floors:
        facts.append(Phrase("autotiles.floor", count=found) if found else Phrase("autotiles.ground"))
    note = Phrase("autotiles.read", file=asset.name, layout=layout.name, facts=facts)
    for remark in remarks:
        note = Phrase("autotiles.remarked", note=note, remark=remark)
    return note

"""The one set that the user means, or a refusal that says how to pick it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from mazeart.core.errors import InputError
from mazeart.tilesets.autotiles import ORDERS
from mazeart.tilesets.autotiles.cuts import SheetCut, likely_cuts
from mazeart.tilesets.autotiles.layouts import A2_ACROSS, A2_DOWN, LAYOUTS, Layout
from mazeart.tilesets.autotiles.recognition import Sheet, SheetReading, sets_in
from mazeart.tilesets.autotiles.signatures import signed_sets
from mazeart.tilesets.tileset import Pixels
from mazeart.words import OptionName, Phrase

_A2 = LAYOUTS["a2"]
_MOST_NAMED = 8
_FRAME_DIFFERENCE = 8


class Choice(NamedTuple):
    reading: SheetReading
    remarks: tuple[Phrase, ...] = ()
    sets: Sequence[SheetReading] = ()
    """All that are in the picture."""


def block_of_a2_file(file: str, pixels: Pixels, index: int) -> Choice:
    """The format fixes where each block lies, so any art will do."""
    if not (size := _a2_file_tile(pixels)):
        raise InputError("autotiles.needs_no_index", "autotile_index", file=file)
    if index >= A2_ACROSS * A2_DOWN:
        raise _needs_index(file)
    row, column = divmod(index, A2_ACROSS)
    return Choice(SheetReading(Sheet(pixels, SheetCut(size)), _A2, column * _A2.columns, row * _A2.rows))


def sets_on_offer(pixels: Pixels, size: int | None, margin: int, spacing: int) -> list[SheetReading]:
    """For a user to choose among: the sets that are sure, or else the likeliest."""
    sheets = [Sheet(pixels, cut) for cut in likely_cuts(pixels, size, margin, spacing)]
    found = signed_sets(pixels) or sets_in(sheets, LAYOUTS.values())
    return [each for each in found if each.sure] or list(found[:1])


def blocks_of_a2_file(pixels: Pixels, found: Sequence[SheetReading], is_known: bool) -> dict[int, SheetReading]:
    """Those that are not blank, by index. There are none unless it `is_known` to be such a file, or looks it."""
    if not (_a2_file_tile(pixels) and (is_known or _is_a2_file(pixels, found))):
        return {}
    blocks = {index: block_of_a2_file("", pixels, index).reading for index in range(A2_ACROSS * A2_DOWN)}
    return {index: block for index, block in blocks.items() if block.sheet.tiles[block.places][..., 3].any()}


def chosen_set(
    file: str, pixels: Pixels, name: str | None, at: tuple[int, int] | None, size: int | None, margin: int, spacing: int
) -> Choice:
    sheets = [Sheet(pixels, cut) for cut in likely_cuts(pixels, size, margin, spacing)]
    layouts = [LAYOUTS[name]] if name else list(LAYOUTS.values())
    found = signed_sets(pixels) or sets_in(sheets, LAYOUTS.values())
    sure = [each for each in found if each.sure]
    if not at and name in (None, _A2.name) and _is_a2_file(pixels, found):
        raise _needs_index(file)
    if not name and not at:
        return _unaided(file, sure, found)._replace(sets=sure)
    meant = [each for each in sure if name in (None, each.layout.name) and at in (None, each.at)]
    # It may be too slight to be sure of without the user's word, or if it is named, a part of a larger set.
    sought = meant or sets_in([sure[0].sheet] if sure else sheets, layouts, at)
    if meant := meant or [each for each in sought if each.sure and (name or _is_clear_of(each, sure))]:
        return _unaided(file, meant, [])._replace(sets=sure)
    told = _as_told(sheets, layouts[0], at, size) if name else None
    if told and all(_is_clear_of(told, [each]) or _is_part_of(each, told) for each in sure):
        return Choice(told, (Phrase("autotiles.doubted"),))
    if sought and not sure:
        return _unaided(file, [], sought)
    option = "autotile_at" if at else "autotile_layout"
    given = [OptionName("autotile_layout", name)] if name else []
    given += [OptionName("autotile_at", f"{at[0]},{at[1]}")] if at else []
    if sure:
        raise InputError("autotiles.holds_another", option, file=file, given=given, sets=_named(sure))
    if name and not at:
        height, width = pixels.shape[:2]
        shape = {"columns": layouts[0].columns, "rows": layouts[0].rows}
        raise InputError("autotiles.misfit", option, file=file, width=width, height=height, layout=name, **shape)
    raise InputError("autotiles.none_there", option, file=file, given=given)


def _is_clear_of(reading: SheetReading, sets: Sequence[SheetReading]) -> bool:
    return all(each.sheet is reading.sheet and each.taken.isdisjoint(reading.taken) for each in sets)


def _is_part_of(part: SheetReading, whole: SheetReading) -> bool:
    return (
        part.sheet is whole.sheet and part.layout.dual == whole.layout.dual and part.keys.items() <= whole.keys.items()
    )


def _unaided(file: str, sure: Sequence[SheetReading], likely: Sequence[SheetReading]) -> Choice:
    """With nothing more to tell one set from another."""
    if not sure and likely:
        best = likely[0]
        example = {"layout": best.layout.name, "at": f"{best.column},{best.row}", "size": best.sheet.cut.size}
        raise InputError("autotiles.unsure", "autotile", file=file, sets=_named(likely[:3]), **example)
    if not sure:
        raise InputError("autotiles.none", "autotile", file=file)
    first, *others = sure
    if not others:
        return Choice(first)
    if all(_is_frame_of(first, other) for other in others):
        return Choice(first, (Phrase("autotiles.first_frame", count=len(sure)),))
    if _heads_an_atlas(first, others):
        return Choice(first, (Phrase("autotiles.others", sets=_named(others)),))
    at = f"{others[0].column},{others[0].row}"
    raise InputError("autotiles.several", "autotile_at", file=file, count=len(sure), sets=_named(sure), at=at)


def _named(readings: Sequence[SheetReading]) -> list[Phrase]:
    names = [
        Phrase("autotiles.set_at", layout=each.layout.name, column=each.column, row=each.row)
        for each in readings[:_MOST_NAMED]
    ]
    return names + [Phrase("autotiles.more", count=len(readings) - _MOST_NAMED)] * (len(readings) > _MOST_NAMED)


def _a2_file_tile(pixels: Pixels) -> int | None:
    size, spare = divmod(pixels.shape[1], A2_ACROSS * _A2.columns)
    return size if not spare and pixels.shape[0] == size * A2_DOWN * _A2.rows else None


def _is_a2_file(pixels: Pixels, readings: Sequence[SheetReading]) -> bool:
    blocks = [
        each
        for each in readings
        if (each.layout.name, each.sheet.cut) == (_A2.name, SheetCut(_a2_file_tile(pixels) or 0))
        and each.column % _A2.columns == each.row % _A2.rows == 0
    ]
    return 2 * len(blocks) > len(readings)


def _needs_index(file: str) -> InputError:
    count = A2_ACROSS * A2_DOWN
    return InputError("autotiles.needs_index", "autotile_index", file=file, count=count, last=count - 1)


def _is_frame_of(first: SheetReading, other: SheetReading) -> bool:
    """Frames of an animation stand in a line, and have the same colours in the same parts of their tiles."""
    if other.layout != first.layout or (other.row != first.row and other.column != first.column):
        return False
    colours = [each.sheet.borders[each.places].reshape(len(each.taken), -1, 4).mean(axis=1) for each in (first, other)]
    return bool(np.abs(colours[0] - colours[1]).max(axis=1).mean() < _FRAME_DIFFERENCE)


def _heads_an_atlas(first: SheetReading, others: Sequence[SheetReading]) -> bool:
    """As in the atlases that we write: the walls fill the top, and loose tiles part them from any other terrain."""
    sheet, layout = first.sheet, first.layout
    if not first.heads_the_picture or layout.name not in ORDERS:
        return False
    return bool(sheet.busy[layout.rows : others[0].row].any())


def _as_told(
    sheets: Sequence[Sheet], layout: Layout, at: tuple[int, int] | None, size: int | None
) -> SheetReading | None:
    """The user's word is taken where it leaves no choice: the layout fills the picture, or its place is given."""
    column, row = at or (0, 0)
    for sheet in sorted(sheets, key=lambda each: each.oddness):
        for shape in layout.shapes:
            rows, columns = sheet.tiles.shape[:2]
            fills = (rows, columns) == (shape.rows, shape.columns) and sheet.cut.is_even(sheet.pixels)
            if (fills or (at and size)) and row + shape.rows <= rows and column + shape.columns <= columns:
                reading = SheetReading(sheet, shape, column, row)
                if sheet.drawn[reading.places].mean() > 0.75:
                    return reading
    return None

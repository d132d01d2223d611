"""The outline that a shaped maze fills."""

from dataclasses import dataclass, replace
from functools import lru_cache
from math import ceil
from typing import Any

import shapely

from mazeart.core import limits
from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.core.units import Size
from mazeart.grids.shapes.drawing import word_region
from mazeart.grids.shapes.regions import Region, extent, fitted
from mazeart.grids.shapes.widening import walkable
from mazeart.words import Phrase

# Along a shape's longer side.
_LEAST_CELLS, _GOOD_CELLS = 4, 12
_MOST_FOR_A_SHAPE = 8, 40
# Across a typical limb or stroke.
_LEAST_STROKE, _GOOD_LIMB, _GOOD_STROKE = 1.05, 2.2, 3
_FINE_CORNERS = 5_000
# In the longer side.
_TOLERANCES = (0.0001, 0.0004, 0.0016)


@dataclass(frozen=True, eq=False)
class Outline:
    region: Any
    """A shapely geometry, one unit wide, with its box's corner at the origin."""
    aspect: float
    """Width over height."""
    least_across: float
    """With fewer cells across it is refused."""
    good_across: float
    """From this many cells across it reads well. A page without --size should narrow its corridors to give them."""
    subject: Phrase
    """What messages call it."""
    name: str = ""
    """Of a named shape."""
    notes: tuple[Phrase, ...] = ()
    """Sentences for the user about how a picture was read."""
    limbs: Any = None
    """Of a likeness: the rest of the picture. Then `region` is its body, and the unit's width holds them both."""
    end_letters: tuple[Region, ...] = ()
    """Of text drawn for a child, whose letters are joined like writing: the first and the last, as they are read."""

    def check_room(self, size: Size) -> None:
        width, height = size.sides
        if min(width, height * self.aspect) < self.least_across - 1e-6:
            across, down = ceil(self.least_across - 1e-6), ceil(self.least_across / self.aspect - 1e-6)
            least = Size(max(across, width), max(down, height)) if size.height else Size(max(across, down))
            raise InputError("shapes.too_thin", "size", size=str(size), subject=self.subject, least=str(least))

    def sized(self, width: float, height: float) -> Region:
        """As large as fits a box of cell units, and made one piece with room for a corridor all through."""
        region = walkable(fitted(self.region, width, height), bool(self.end_letters))
        return shapely.set_precision(fitted(region, width, height, grow=False), 0.001)


def outline_of(shape: str | Asset) -> Outline:
    """`shape` is a picture, or what `shape_word` gave."""
    if isinstance(shape, Asset):
        return _picture_outline(shape)
    return _word_outline(shape)


@lru_cache(maxsize=64)
def outline_of_text(text: str) -> Outline:
    from mazeart.grids.shapes.letters import text_region

    return _measured(text_region(text), Phrase("shapes.of_text", text=text), is_text=True)


@lru_cache(maxsize=64)
def outline_of_plump_text(text: str) -> Outline:
    from mazeart.grids.shapes.letters import end_letters, plump_text_region

    outline = _measured(plump_text_region(text), Phrase("shapes.of_text", text=text), is_text=True)
    return replace(outline, end_letters=end_letters(outline.region, text))


@lru_cache(maxsize=4)
def outline_of_polygons(wkb: bytes) -> Outline:
    region = shapely.from_wkb(wkb)
    limits.OUTLINE_CORNERS.check(shapely.get_num_coordinates(region), "shapes.too_detailed", "shape")
    limits.OUTLINE_PARTS.check(len(shapely.get_rings(shapely.get_parts(region))), "shapes.too_detailed", "shape")
    # Widening a finely jagged edge takes far more memory than its corners do, and no corridor could follow it.
    for share in _TOLERANCES:
        if shapely.get_num_coordinates(region) > _FINE_CORNERS:
            simpler = region.simplify(share * extent(region), preserve_topology=False)
            region = shapely.make_valid(simpler, method="structure")
    return _measured(region, Phrase("options.your_outline"))


@lru_cache(maxsize=4)
def _picture_outline(picture: Asset) -> Outline:
    from mazeart.grids.shapes.subject import subject_of

    found = subject_of(picture)
    clutter = [Phrase(f"shapes.clutter_{kind}") for kind in found.left_out]
    notes = (Phrase("shapes.left_out", file=picture.name, clutter=clutter),) if clutter else ()
    return replace(_measured(found.region, Phrase("shapes.of_picture", file=picture.name)), notes=notes)


@lru_cache(maxsize=256)
def _word_outline(word: str) -> Outline:
    return _measured(word_region(word), Phrase("shapes.of_name", name=word), word)


def _measured(drawn: Region, subject: Phrase, name: str = "", is_text: bool = False) -> Outline:
    region = fitted(drawn, 1, float("inf"))
    aspect = 1 / region.bounds[3]
    # Cells across for each cell along the longer side, and for each cell across a stroke.
    per_side, per_stroke = min(aspect, 1), region.length / (2 * region.area)
    least, good = _LEAST_STROKE * per_stroke, _GOOD_STROKE * per_stroke
    if not is_text:
        # A shape's thin parts can be widened, whereas a letter's would run together.
        least = min(least, _MOST_FOR_A_SHAPE[0] * per_side)
        good = min(_GOOD_LIMB * per_stroke, _MOST_FOR_A_SHAPE[1] * per_side)
    least, good = max(least, _LEAST_CELLS * per_side, 1.5 * aspect, 1.5), max(good, _GOOD_CELLS * per_side)
    return Outline(region, aspect, least, max(good, least), subject, name)

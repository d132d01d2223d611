"""Every grid and shape by name, and the ways to build one. Importing this loads neither numpy nor shapely."""

from importlib import import_module
from math import ceil, pi, sqrt
from types import ModuleType
from typing import TYPE_CHECKING, NamedTuple

from mazeart.core import limits
from mazeart.core.errors import InputError
from mazeart.core.units import Size
from mazeart.grids.shapes.names import SHAPES as SHAPES
from mazeart.grids.shapes.names import shape_word as shape_word

if TYPE_CHECKING:
    from mazeart.grids.base import Grid
    from mazeart.grids.outlines import Outline
    from mazeart.grids.shapes.regions import Region

# A box that is a whole number of cells may arrive a rounding error short.
_SLACK = 1e-6


class _Kind(NamedTuple):
    """What is known of a grid before its file in `tilings` is loaded."""

    rows: bool = True
    density: float = 1
    """Cells in a square unit."""
    single: float = 1
    """Cells for a size of one number, as a multiple of that number's square."""
    natural: str | None = None
    """The shape that its whole cells make, which is what a size of one number gives."""
    least_width: int = 1
    """Of a size with several rows."""
    is_disc: bool = False
    seeded: bool = True
    """Whether the seed may move its cells. If not, a book lays them once for all its mazes."""
    door: float = 1
    """The narrowest place between thin walls. Where cells are uneven, a few doors are narrower."""
    apart: float = 1
    """The least distance between the middles of two corridors."""


_KINDS = {
    "square": _Kind(seeded=False),
    "hex": _Kind(density=2 / sqrt(3), single=3, natural="hexagon", seeded=False, door=0.577, apart=0.866),
    "triangle": _Kind(density=sqrt(3), natural="triangle", least_width=2, seeded=False, door=0.666, apart=0.666),
    "octagon": _Kind(seeded=False, door=0.54, apart=0.707),
    "circle": _Kind(rows=False, single=pi, natural="circle", is_disc=True, seeded=False, door=0.6, apart=0.87),
    "organic": _Kind(rows=False, door=0.58, apart=0.7),
}
GRIDS = tuple(_KINDS)


def has_rows(name: str, size: Size | None = None, shaped: bool = False) -> bool:
    """Whether the grid's `rows` will be an array."""
    kind = _KINDS[name]
    return kind.rows and not shaped and not (kind.natural and size and not size.height)


def follows_seed(name: str) -> bool:
    return _KINDS[name].seeded


def narrowest_door(name: str) -> float:
    return _KINDS[name].door


def corridors_apart(name: str) -> float:
    return _KINDS[name].apart


def count_cells(name: str, size: Size, shaped: bool = False) -> int:
    """An estimate. For a shape it counts all that are laid over its box, before they are cut."""
    kind, (width, height) = _KINDS[name], size.sides
    if shaped:
        return round(kind.density * (pi / 4 * (width**2 + height**2) if kind.is_disc else width * height))
    if kind.is_disc and size.height:
        return round(pi / 4 * min(width, height) ** 2)
    return round(width * height * (1 if size.height else kind.single))


def check_size(name: str, size: Size, shaped: bool = False) -> None:
    code = "grids.too_many_shaped_cells" if shaped else "grids.too_many_cells"
    _check_count(name, size, shaped, code, "size")
    if not shaped and size.width < _KINDS[name].least_width and size.sides[1] > 1:
        least = Size(_KINDS[name].least_width, size.height)
        raise InputError("grids.too_narrow", "size", grid=name, size=str(size), least=str(least))


def build_grid(name: str, size: Size, seed: int | str, outline: "Outline | None" = None) -> "Grid":
    """With an outline, the size is a box in cell units, and the shape is as large as fits in it."""
    check_size(name, size, outline is not None)
    if outline:
        outline.check_room(size)
        return _shaped(name, *size.sides, seed, outline)
    if name == "square":
        from mazeart.grids.square import SquareGrid

        return SquareGrid(*size.sides)
    grid: Grid = _tilings(name).lay(size, seed).grid(name)
    return grid


def extent_of(name: str, size: Size, outline: "Outline | None" = None) -> tuple[float, float]:
    """The extent that `build_grid` will give, at next to no cost."""
    if outline:
        outline.check_room(size)
        if outline.limbs is not None:
            across = min(size.sides[0], size.sides[1] * outline.aspect)
            return across, across / outline.aspect
        if outline.name != _KINDS[name].natural:
            width, height = outline.sized(*size.sides).bounds[2:]
            return width, height
        size = _tilings(name).natural(*(side + _SLACK for side in size.sides))
    extent: tuple[float, float] = _tilings(name).extent(size)
    return extent


def fit_grid(name: str, width: float, height: float, seed: int | str, outline: "Outline | None" = None) -> "Grid":
    """The largest grid whose extent fits a box of so many cell units.

    Where none fits, as with long text, it is the least grid that there can be, and its cells have to shrink.
    """
    if not outline:
        return build_grid(name, fit_size(name, width, height), seed)
    width = fit_width(name, width, height, outline)
    return _shaped(name, width, width / outline.aspect, seed, outline)


def fit_size(name: str, width: float, height: float) -> Size:
    """The size of the plain grid that `fit_grid` gives."""
    size: Size = _tilings(name).fit(width + _SLACK, height + _SLACK)
    _check_count(name, size, False, "grids.too_many_cells_to_fill", "cell")
    return size


def fit_width(name: str, width: float, height: float, outline: "Outline") -> float:
    """The width, in cell units, of the outline that `fit_grid` fills."""
    width = max(min(width, height * outline.aspect), outline.least_across)
    _check_count(name, Size(ceil(width), ceil(width / outline.aspect)), True, "grids.too_many_cells_to_fill", "cell")
    return width


def _check_count(name: str, size: Size, shaped: bool, code: str, option: str) -> None:
    limit = limits.SQUARE_CELLS if name == "square" and not shaped else limits.MESH_CELLS
    limit.check(count_cells(name, size, shaped), code, option, grid=name, size=str(size))


def _shaped(name: str, width: float, height: float, seed: int | str, outline: "Outline") -> "Grid":
    if outline.name == _KINDS[name].natural:
        return build_grid(name, _tilings(name).natural(width + _SLACK, height + _SLACK), seed)
    if outline.limbs is not None:
        from mazeart.grids.bodies import grid_in_body

        return grid_in_body(name, outline, min(width, height * outline.aspect), seed)
    return grid_in(name, outline.sized(width, height), seed)


def grid_in(name: str, region: "Region", seed: int | str) -> "Grid":
    """The region is one piece, in cell units, and its box starts at the origin."""
    from mazeart.grids.clipping import clipped_grid

    return clipped_grid(name, _tilings(name).cover(*region.bounds[2:], seed), region)


def _tilings(name: str) -> ModuleType:
    return import_module(f"mazeart.grids.tilings.{name}")

"""A picture, described once for every writer: pages in millimetres, y down."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Literal

from mazeart.core.units import Box
from mazeart.drawing.paths import IDENTITY, Path, Transform

if TYPE_CHECKING:
    from PIL import Image


@dataclass(frozen=True, eq=False)
class Shape:
    """A path, filled by the non-zero rule and then stroked. `width` and `dash` scale with the path."""

    path: Path
    fill: str | None = None
    stroke: str | None = None
    width: float = 0.0
    cap: Literal["butt", "round", "square"] = "round"
    join: Literal["miter", "round", "bevel"] = "round"
    dash: tuple[float, ...] = ()


@dataclass(frozen=True, eq=False)
class Bitmap:
    """An RGBA picture stretched over a box."""

    image: "Image.Image"
    box: Box


@dataclass(frozen=True, eq=False)
class Symbol:
    """Art that a file holds once, however often it is used. Draw it about one unit tall."""

    items: Sequence["Item"]

    @cached_property
    def box(self) -> Box | None:
        return bounds(self.items)


@dataclass(frozen=True, eq=False)
class Use:
    """A symbol, put in one place."""

    symbol: Symbol
    transform: Transform = IDENTITY


@dataclass(frozen=True, eq=False)
class Group:
    """Items that move, or are clipped or named, together."""

    items: Sequence["Item"]
    transform: Transform = IDENTITY
    clip: Path | None = None
    """In the same coordinates as `items`."""
    layer: str = ""
    """Names a layer for editors and plotters. Use a name once on a page."""
    text: str = ""
    """What the items spell, when they are a line of lettering one unit to the em."""


Item = Shape | Bitmap | Use | Group


@dataclass(frozen=True)
class Frame:
    """A page's boxes. Art stays inside `safe`; only a background reaches out to `bleed`."""

    width: float
    height: float
    trim: Box
    bleed: Box
    safe: Box
    least_line: float = 0.0
    """The thinnest stroke that the printer accepts."""

    @classmethod
    def whole(cls, width: float, height: float, margin: float = 0) -> "Frame":
        box = Box(0, 0, width, height)
        return cls(width, height, box, box, box.inset(margin))


@dataclass(frozen=True, eq=False)
class Page:
    """Later items cover earlier ones."""

    frame: Frame
    items: Sequence[Item]
    background: str | None = None
    suffix: str = ""
    """Follows the output's stem where a format holds one page a file: ".report", "-001"."""

    def painted(self) -> list[Item]:
        """The items over their background."""
        if not self.background:
            return list(self.items)
        return [
            Group([Shape(Path.rectangle(self.frame.bleed), self.background)], layer="background"),
            *self.items,
        ]


def compose(outer: Transform, inner: Transform) -> Transform:
    a, b, c, d, e, f = outer
    g, h, i, j, k, m = inner
    return a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * k + c * m + e, b * k + d * m + f


def scale_of(transform: Transform) -> float:
    return math.sqrt(abs(transform[0] * transform[3] - transform[1] * transform[2]))


def walk(items: Iterable[Item], transform: Transform = IDENTITY) -> Iterator[tuple[Item, Transform]]:
    """Every item, those inside groups and symbols too, with the transform from its content to the page."""
    for item in items:
        if isinstance(item, Group | Use):
            inner = compose(transform, item.transform)
            yield item, inner
            yield from walk(item.items if isinstance(item, Group) else item.symbol.items, inner)
        else:
            yield item, transform


def in_layers(layers: Mapping[str, Sequence[Item]]) -> list[Item]:
    """A group for each that has any items."""
    return [Group(items, layer=name) for name, items in layers.items() if items]


def bounds(items: Iterable[Item]) -> Box | None:
    """The box around the ink, or None if there is none. It is loose around turned items."""
    boxes = [box for box in map(_item_bounds, items) if box]
    return Box.around(boxes) if boxes else None


def _item_bounds(item: Item) -> Box | None:
    if isinstance(item, Bitmap):
        return item.box
    if isinstance(item, Shape):
        return item.path.bounds().inset(-item.width / 2 if item.stroke else 0) if len(item.path) else None
    box = item.symbol.box if isinstance(item, Use) else bounds(item.items)
    if box is None:
        return None
    if isinstance(item, Group) and item.clip:
        box = box.within(item.clip.bounds())
    a, b, c, d, e, f = item.transform
    left, top, right, bottom = box
    across = a * left + c * top, a * left + c * bottom, a * right + c * top, a * right + c * bottom
    down = b * left + d * top, b * left + d * bottom, b * right + d * top, b * right + d * bottom
    return Box(float(min(across) + e), float(min(down) + f), float(max(across) + e), float(max(down) + f))

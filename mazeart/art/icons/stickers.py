"""An emoji's line art, coloured in."""

import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

import numpy as np
import shapely

from mazeart.core.assets import toml_beside
from mazeart.drawing.colours import WHITE, luminance, mix
from mazeart.drawing.paths import Path, placed
from mazeart.drawing.scene import Group, Shape, Symbol
from mazeart.drawing.text.emoji import filled_in, line_art

_WEIGHT = 400
_LINE = 0.03
# The body seals gaps up to twice this wide.
_SEAL = 0.037
_SPECK = 0.0007
_DARK = "#2b2438"
_RIM = 0.025
_NOOK = 0.012
# Stripes that run off the edge are closed by a line around the whole.
_OPEN_ENDED = ("🌈",)
_CHEERFUL = ("yellow", "sky", "orange", "lime", "pink", "lilac", "mint")
_HINTS = {"face": "yellow", "heart": "rose", "tree": "green", "cloud": "ice", "purple": "violet"}
_HINTS |= dict.fromkeys(("hand", "hands", "thumbs", "man", "woman", "boy", "girl", "baby", "person", "child"), "skin")

Colouring = tuple[str | None, dict[str, str | None]]
"""The main colour, and the colours of single regions by name."""


@lru_cache(maxsize=256)
def sticker(emoji: str, ink: str, coloured: bool) -> Symbol:
    # Light lines would make a negative, so on a dark page the sticker keeps dark ones and gains a rim.
    rimmed = luminance(ink) > 0.3
    lines = Shape(line_art(emoji, _WEIGHT), _DARK if rimmed else ink)
    if coloured:
        under, over = _colouring(emoji)
        items = [*under, lines, *over]
    else:
        items = [Shape(Path.of(_body(emoji)), WHITE), lines]
    if not rimmed:
        return Symbol(items)
    rim = Shape(lines.path, ink, ink, 2 * _RIM)
    return Symbol([Group([rim, *items], placed(0, 0, 1 / (1 + 2 * _RIM)))])


def _colouring(emoji: str) -> tuple[list[Shape], list[Shape]]:
    """The fills that go under the lines, and those that go over their solid parts."""
    main, chosen = natural_colours(emoji) or _guessed_colours(emoji)
    gaps = gaps_of(emoji)
    solids = solids_of(emoji) if any(map(str.isalpha, chosen)) else gaps[:0]
    # A small gap that is open to the outside is a nook between two limbs, and no part of the thing.
    nooks, edge = shapely.area(gaps) < _NOOK, _body(emoji).boundary
    shapely.prepare(edge)
    nooks[nooks] = shapely.dwithin(edge, gaps[nooks], 0.001)
    under = [chosen.get(str(index), None if nook else main) for index, nook in enumerate(nooks)]
    over = [chosen.get(chr(ord("a") + index)) for index in range(len(solids))]
    # The lines hide the gaps' edges, which need few corners.
    return _filled(shapely.simplify(gaps, 0.002, preserve_topology=False), under, _LINE / 2), _filled(solids, over, 0)


def _filled(areas: Any, colours: list[str | None], overlap: float) -> list[Shape]:
    return [
        Shape(Path.of(areas[[each == colour for each in colours]]), colour, colour if overlap else None, overlap)
        for colour in dict.fromkeys(colours)
        if colour
    ]


@lru_cache(maxsize=512)
def _body(emoji: str) -> Any:
    """The silhouette, drawn in so that its edge lies under the lines."""
    rings = _rings(emoji)
    if emoji in _OPEN_ENDED:
        rings = [shapely.multilinestrings(rings).convex_hull.exterior]
    return filled_in(rings, _SEAL, inset=0.0145)


@lru_cache(maxsize=512)
def _rings(emoji: str) -> Any:
    """The contours of the lines, with no more corners than matter. The least of them collapse, and are dropped."""
    rings = shapely.simplify(line_art(emoji, _WEIGHT).rings(steps=4), 0.0007, preserve_topology=False)
    return rings[shapely.get_type_id(rings) == shapely.GeometryType.LINEARRING]


@lru_cache(maxsize=512)
def _ink(emoji: str) -> Any:
    """What the lines cover. One buffer is five times as quick as `Path.region`, and near enough for colouring in."""
    rings = _rings(emoji)
    parts, areas = shapely.polygons(rings), _signed_areas(rings)
    largest = np.abs(areas).argmax()
    solid = areas * areas[largest] > 0
    parts[largest] = shapely.polygons(rings[largest], rings[~solid] if not solid.all() else None)
    return shapely.multipolygons(parts[solid]).buffer(0)


def _signed_areas(rings: Any) -> Any:
    """`shapely.is_ccw` looks at one corner, and is misled where a contour crosses itself there."""
    points, owners = shapely.get_coordinates(rings, return_index=True)
    x, y = points.T
    return np.bincount(owners[1:], (x[:-1] * y[1:] - x[1:] * y[:-1]) * (owners[1:] == owners[:-1])) / 2


@lru_cache(maxsize=512)
def gaps_of(emoji: str) -> Any:
    """The gaps between the lines, the largest first."""
    return _ranked(_body(emoji).difference(_ink(emoji)))


@lru_cache(maxsize=512)
def solids_of(emoji: str) -> Any:
    """The hearts of the solid parts, the largest first."""
    return _ranked(_ink(emoji).buffer(-1.35 * _LINE, quad_segs=2).buffer(0.4 * _LINE, quad_segs=2))


def _ranked(geometry: Any) -> Any:
    parts = shapely.get_parts(geometry)
    areas = shapely.area(parts)
    parts, areas = parts[areas > _SPECK], areas[areas > _SPECK]
    # Mirror images have all but equal areas, which must not decide their order.
    x, y = np.round(shapely.get_coordinates(shapely.centroid(parts)), 2).T
    return parts[np.lexsort((y, x, -np.round(np.sqrt(areas), 2)))]


@cache
def colour_table() -> dict[str, dict[str, str]]:
    return toml_beside(__file__, "colours")


def natural_colours(emoji: str) -> Colouring | None:
    table = colour_table()
    entry = table["emoji"].get(emoji.rstrip("\ufe0f"))
    if not entry:
        return None
    paints = {**table["paints"], "none": None}
    main, *others = (part.split() for part in entry.split(";"))
    return paints[main[0]], {name: paints[paint] for paint, *spans in others for span in spans for name in _named(span)}


def _named(span: str) -> Iterable[str]:
    """The regions of "3", "3-6" or "a-d"."""
    first, last = span.split("-")[0], span.split("-")[-1]
    return map(str, range(int(first), int(last) + 1)) if first.isdigit() else map(chr, range(ord(first), ord(last) + 1))


def _guessed_colours(emoji: str) -> Colouring:
    """Shades of a colour that the emoji's name suggests, or of one that is always the same for it."""
    paints = colour_table()["paints"]
    words = unicodedata.name(emoji[0], "").lower().split()
    hinted = [word for word in (_HINTS.get(word, word) for word in words) if word in paints and word != "white"]
    main = paints[hinted[0] if hinted else _CHEERFUL[ord(emoji[0]) % len(_CHEERFUL)]]
    pale = mix(main, WHITE, 0.7)
    gaps, solids = gaps_of(emoji), solids_of(emoji)
    chosen: dict[str, str | None] = {
        str(index): pale for index, gap in enumerate(gaps) if index % 2 and gap.area > _NOOK
    }
    # Eyes are solid parts too, and stay dark.
    chosen |= {
        chr(ord("a") + index): mix(main, _DARK, 0.12) for index, solid in enumerate(solids) if solid.area > _NOOK
    }
    return main, chosen

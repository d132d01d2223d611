"""Takes borders, strips and writing away from round a subject. Lengths are in pixels."""

from collections.abc import Callable
from typing import Any

import numpy as np
import shapely

from mazeart.grids.arrays import components
from mazeart.grids.shapes.regions import Region, extent, filled, pieces

_DEEPEST_BORDER, _DEEPEST_STRIP, _DEEPEST_JOINED_STRIP = 0.11, 0.12, 0.04
"""In the shorter side of the border, or of the page."""
_SMALL_PRINT = 24


def tidied(marks: Region, page: Region) -> tuple[Region, list[str]]:
    """What is left, and the kinds of clutter that were taken away."""
    steps: list[tuple[str, Callable[[Region, Region], Region | None]]]
    steps = [("strip", _without_strips), *[("border", _inside_border)] * 3, ("writing", _without_writing)]
    taken = []
    for name, step in steps:
        if not marks.is_empty and (rest := step(marks, page)) is not None:
            marks = rest
            taken.append(name)
    return marks, taken


def without_strays(marks: Region, is_cluttered: bool) -> Region | None:
    """Drops initials and page numbers far from the subject and, among other clutter, icons and smudges too."""
    parts = pieces(marks)
    size = extent(parts).max()
    is_small = extent(parts) < 0.14 * size
    near = shapely.multipolygons(parts[~is_small]).convex_hull
    is_stray = is_small & (shapely.distance(parts, near) > 0.12 * size)
    is_stray[is_stray] = is_cluttered | _are_like_letters(parts[is_stray])
    return _only(parts, ~is_stray) if parts[is_stray].size and _share(parts, is_stray) < 0.25 else None


def is_text(marks: Region, page: Region) -> bool:
    """Many words, and nothing larger."""
    parts = pieces(marks)
    if len(parts) < 12 or _girths(parts).max() > 0.1 * extent(page):
        return False
    sample = parts[:: len(parts) // 50 + 1]
    return bool((_are_like_words(sample) | _are_like_letters(sample)).mean() > 0.5)


def _only(parts: Any, kept: Any) -> Region:
    return shapely.multipolygons(parts[kept]) if kept.any() else shapely.Polygon()


def _share(parts: Any, chosen: Any) -> float:
    return float(shapely.area(parts[chosen]).sum() / shapely.area(parts).sum())


def _girths(parts: Any) -> Any:
    """The shorter side of each one's box, turned to fit."""
    boxes = shapely.oriented_envelope(parts)
    half = shapely.length(boxes) / 4
    return half - np.sqrt(np.maximum(half**2 - shapely.area(boxes), 0))


def _covered(line: Region, marks: Region) -> float:
    shapely.prepare(marks)
    points = shapely.line_interpolate_point(line, np.arange(0.5, 200) / 200, normalized=True)
    return float(shapely.intersects(marks, points).mean())


def _without_strips(marks: Region, page: Region) -> Region | None:
    """Long or hair-thin marks that keep to the page's edge."""
    parts, side = pieces(marks), _girths(page)
    middle = page.buffer(-_DEEPEST_STRIP * side)
    is_long = (extent(parts) > 0.2 * side) & (extent(parts) ** 2 > 7 * shapely.area(parts))
    is_long |= _girths(parts) < 0.015 * side
    is_outer = shapely.dwithin(parts, page.exterior, 2) | (extent(parts) > 0.85 * side) & (_girths(parts) < 0.02 * side)
    is_strip = is_long & is_outer & ~shapely.intersects(parts, middle)
    is_strip[is_strip] = shapely.area(shapely.intersection(parts[is_strip], page.buffer(-0.06 * side))) < 0.5 * (
        shapely.area(parts[is_strip])
    )
    rest = _only(parts, ~is_strip)
    if (parted := _parted_from_strip(rest, page)) is not None:
        return parted
    return rest if is_strip.any() else None


def _parted_from_strip(marks: Region, page: Region) -> Region | None:
    """A thin strip down a whole side, which the subject touches. In a close crop it is the subject's own base."""
    corners = shapely.get_coordinates(page.simplify(2))
    deepest = _DEEPEST_JOINED_STRIP * _girths(page)
    for edge in shapely.linestrings(np.stack([corners[:-1], corners[1:]], axis=1)):
        if edge.length > 10 * deepest and _covered(edge, marks) > 0.97:
            for depth in np.arange(2, deepest + 2):
                if _covered((band := edge.buffer(depth)).exterior.intersection(page), marks) < 0.3:
                    rest = marks.difference(band.buffer(1.5))
                    return None if rest.is_empty or rest.dwithin(page.exterior, 1) else rest
    return None


def _inside_border(marks: Region, page: Region) -> Region | None:
    parts = pieces(marks)
    hulls = shapely.convex_hull(parts)
    # A dashed or broken border is in many pieces; a whole one may have a title outside it.
    for hull in (hulls[np.argmax(shapely.area(hulls))], marks.convex_hull):
        if hull.area < 0.9 * hull.oriented_envelope.area or (inside := _clear_of_line(hull, marks)) is None:
            continue
        is_round_page = hull.area > 0.62 * page.area
        held = pieces(marks.intersection(inside))
        held = held[(shapely.area(held) > 40) & ~shapely.within(held, inside.exterior.buffer(0.04 * _girths(hull)))]
        if not len(held):
            # A box by itself may be the subject, with its caption or beside its other parts.
            is_thin = _girths(hull) - _girths(inside) < 0.13 * _girths(hull)
            return shapely.Polygon() if is_round_page and is_thin else None
        spans = shapely.area(shapely.convex_hull(held))
        main, content = held[np.argmax(spans)], shapely.multipolygons(held)
        # The lines of an envelope or a window run into its outline, and enclose nothing without it.
        if main.dwithin(inside.exterior, 1) and filled(main).area < 0.3 * spans.max():
            return None
        is_one_drawing = extent(main) > 0.35 * _girths(hull) and spans.max() > 0.6 * spans.sum()
        is_all_there_is = marks.difference(hull.buffer(2)).convex_hull.area < 0.5 * hull.area
        return content if is_round_page or (is_one_drawing and is_all_there_is) else None
    return None


def _clear_of_line(hull: Region, marks: Region) -> Region | None:
    """The hull less the line that runs round it, if one does."""
    has_line = False
    for depth in np.arange(1, _DEEPEST_BORDER * _girths(hull), 1.5):
        covered = _covered(hull.buffer(-depth).exterior, marks)
        if has_line and covered < 0.08:
            return hull.buffer(-depth - 1)
        has_line |= covered > 0.4
    return None


def _are_like_letters(parts: Any) -> Any:
    """Made of strokes that bend, unlike a dot, a ray or a little star."""
    hulls = shapely.convex_hull(parts)
    thickness = 2 * shapely.length(shapely.maximum_inscribed_circle(parts, 0.3))
    return (shapely.area(parts) < 0.85 * shapely.area(hulls)) & (thickness < 0.36 * extent(parts))


def _are_like_words(parts: Any) -> Any:
    """Small print, whose letters have run together into a ragged bar."""
    hulls, girths = shapely.convex_hull(parts), _girths(parts)
    is_ragged = (shapely.length(parts) > 1.04 * shapely.length(hulls)) | (
        shapely.area(parts) < 0.94 * shapely.area(hulls)
    )
    is_bar = (girths < _SMALL_PRINT) & (extent(parts) > 1.35 * girths)
    return is_ragged & is_bar & (shapely.area(parts) > 0.55 * shapely.area(hulls))


def _without_writing(marks: Region, page: Region) -> Region | None:
    """Rows of letters, or a scrawl, beside something much larger."""
    parts = pieces(marks)
    if len(parts) < 2:
        return None
    girths, hulls = _girths(parts), shapely.convex_hull(parts)
    # How many times its edge goes the length of its hull's: about 1 for a blob or a stretch of outline.
    windings = shapely.length(parts) / shapely.length(hulls)
    is_line = (windings < 1.3) & (shapely.area(parts) < 0.3 * shapely.area(hulls))
    is_large = (girths > 0.42 * girths.max()) | is_line & (extent(parts) > 0.4 * extent(parts).max())
    small = np.flatnonzero(~is_large & ~shapely.within(parts, shapely.multipolygons(parts[is_large]).convex_hull))
    reach = np.maximum(0.6 * np.minimum(extent(parts[small]), 2 * girths[small]), 5)
    words = components(len(small), shapely.STRtree(hulls[small]).query(hulls[small], "dwithin", reach).T)
    is_letter, is_word = _are_like_letters(parts[small]), _are_like_words(parts[small])
    is_writing = np.zeros(len(parts), np.bool_)
    for word in range(words.max(initial=-1) + 1):
        members, letters = small[words == word], is_letter[words == word]
        whole = shapely.multipolygons(parts[members])
        is_row = letters.sum() >= max(2, 0.4 * len(members)) and whole.length > 1.25 * whole.convex_hull.length
        is_scrawl = (letters & (windings[members] > 1.35)).any() and extent(whole) > 1.5 * _girths(whole)
        is_writing[members] = is_row or is_scrawl or is_word[words == word].any()
    if not is_writing.any():
        return None
    # Short words and marks of punctuation go with the words beside them.
    near = shapely.STRtree(hulls[is_writing]).query(hulls[small], "dwithin", 2 * reach)[0]
    is_writing[small[near]] |= extent(parts[small[near]]) < 0.42 * girths.max()
    return _only(parts, ~is_writing)

"""Small steps on shapely's polygons."""

from typing import Any, TypeAlias

import numpy as np
import shapely

Region: TypeAlias = Any
"""A shapely polygon, or several."""


def fitted(region: Region, width: float, height: float, grow: bool = True) -> Region:
    """Scaled to fit a box, with its own box's corner at the origin."""
    left, top, right, bottom = region.bounds
    scale = min(width / (right - left), height / (bottom - top), np.inf if grow else 1)
    return shapely.transform(region, lambda points: (points - (left, top)) * scale)


def moved(region: Region, across: float, down: float) -> Region:
    return shapely.transform(region, lambda points: points + np.array([across, down]))


def pieces(region: Region) -> Any:
    """An array of its polygons, from left to right."""
    parts = shapely.get_parts(region)
    parts = parts[shapely.area(parts) > 0]
    return parts[np.lexsort(np.round(shapely.bounds(parts), 3).T[::-1])]


def holes(region: Region) -> Any:
    """An array of polygons."""
    return shapely.polygons(np.array([ring for piece in pieces(region) for ring in piece.interiors], object))


def filled(region: Region) -> Region:
    return shapely.union_all(shapely.polygons(shapely.get_exterior_ring(pieces(region))))


def without_specks(region: Region, least_piece: float, least_hole: float) -> Region:
    """Drops the pieces and fills the holes whose areas are less than these."""
    kept = [
        shapely.Polygon(piece.exterior, [ring for ring in piece.interiors if shapely.Polygon(ring).area >= least_hole])
        for piece in pieces(region)
        if piece.area >= least_piece
    ]
    return shapely.union_all(kept) if kept else shapely.Polygon()


def extent(region: Region) -> Any:
    """The longer side of its box, or of each one's box."""
    bounds = shapely.bounds(region)
    return np.max(bounds[..., 2:] - bounds[..., :2], axis=-1)

"""Cuts any tiling to a smooth outline."""

from dataclasses import replace

import numpy as np
import shapely

from mazeart.grids.arrays import STEPS, Numbers, components, cross, length, snapped
from mazeart.grids.base import OUTSIDE, Flags, Mesh
from mazeart.grids.merging import Pieces, merged_cells
from mazeart.grids.meshed import MeshGrid
from mazeart.grids.shapes.regions import Region, moved
from mazeart.grids.tiling import Tiling, following, shared_edges
from mazeart.paths import Points

# Short sides let a gap begin and end almost anywhere along the outline.
_LONGEST_SIDE = 0.3


def clipped_grid(name: str, tiling: Tiling, region: Region) -> MeshGrid:
    """The tiling covers the region's box, which starts at the origin, once their middles meet."""
    corner = snapped(tiling.corners.min(axis=0))
    tiling = replace(
        tiling,
        corners=snapped(tiling.corners) - corner,
        centres=snapped(tiling.centres - corner),
        hub=tiling.hub and (tiling.hub[0] - corner[0], tiling.hub[1] - corner[1]),
    )
    region = moved(region, *snapped((tiling.corners.max(axis=0) - region.bounds[2:]) / 2))
    pieces = _cut(tiling, region)
    cells = merged_cells(pieces)

    used, edges = np.unique(cells.edges, return_inverse=True)
    vertices, edges = pieces.vertices[used], edges.reshape(-1, 2).astype(np.int32)
    sweep = np.where(cells.sides[:, 1] == OUTSIDE, 0, tiling.sweeps(vertices, edges))
    origin = vertices.min(axis=0)
    mesh = Mesh(snapped(vertices - origin), edges, cells.sides.astype(np.int32), cells.link, sweep)
    return MeshGrid(name, mesh, snapped(cells.centres - origin), shaped=True)


def _cut(tiling: Tiling, region: Region) -> Pieces:
    """Only the cells near the outline go through shapely, so a large shape costs little more than its tiling."""
    reach = float(length(tiling.corners - tiling.centres[tiling.owners]).max()) + 0.1
    within, around = region.buffer(-reach, quad_segs=4), region.buffer(reach, quad_segs=4)
    shapely.prepare([within, around, region])
    deep = shapely.contains_xy(within, tiling.centres)
    faces, homes, insides = _faces(tiling, shapely.contains_xy(around, tiling.centres) & ~deep, region)

    rings, ring_faces = shapely.get_rings(shapely.orient_polygons(faces), return_index=True)
    face_corners, corner_rings = shapely.get_coordinates(rings, return_index=True)
    whole = deep[tiling.owners]
    whole_rings = (np.cumsum(deep) - 1)[tiling.owners[whole]]
    corners = np.concatenate([face_corners, tiling.corners[whole]])
    owners = np.concatenate([ring_faces[corner_rings], whole_rings + len(faces)])
    vertices, edges, sides = shared_edges(corners, np.concatenate([corner_rings, whole_rings + len(rings)]), owners)

    homes = np.concatenate([homes, np.flatnonzero(deep)])
    full_areas = np.bincount(tiling.owners, cross(tiling.corners, tiling.corners[following(tiling.owners)]))[homes] / 2
    areas = np.concatenate([shapely.area(faces), full_areas[len(faces) :]])
    centroids = np.concatenate([shapely.get_coordinates(shapely.centroid(faces)), tiling.centres[deep]])
    insides = np.concatenate([insides, tiling.centres[deep]])
    return _main_part(
        Pieces(vertices, edges, sides, homes, areas, full_areas, tiling.centres[homes], centroids, insides)
    )


def _faces(tiling: Tiling, near: Flags, region: Region) -> tuple[Region, Numbers, Points]:
    """The parts of these cells that lie in the region, the cell of each, and a point inside each.

    Noding all their sides at once gives neighbours the very same corners, which cutting each cell alone would not.
    """
    corners, owners = tiling.corners[near[tiling.owners]], tiling.owners[near[tiling.owners]]
    vertices, edges, _ = shared_edges(corners, owners, owners)
    lines = shapely.multilinestrings(vertices[edges])
    noded = shapely.union(lines, shapely.segmentize(region.boundary, _LONGEST_SIDE), grid_size=1 / STEPS)
    faces = shapely.get_parts(shapely.polygonize([noded]))
    points = shapely.point_on_surface(faces)
    faces, points = (each[shapely.contains(region, points)] for each in (faces, points))

    # The face that the deep cells leave in the middle lies in none of these cells.
    polygons = shapely.polygons(shapely.linearrings(corners, indices=(np.cumsum(near) - 1)[owners]))
    face, cell = shapely.STRtree(polygons).query(points, "intersects")
    face, first = np.unique(face, return_index=True)
    homes, insides = np.flatnonzero(near)[cell[first]], shapely.get_coordinates(points[face])
    order = np.lexsort((*shapely.bounds(faces[face]).T, homes))
    return faces[face][order], homes[order], insides[order]


def _main_part(pieces: Pieces) -> Pieces:
    """Snapping can leave a crumb that touches the rest at a point."""
    parts = components(len(pieces.areas), pieces.sides[pieces.sides[:, 1] != OUTSIDE])
    kept = parts == np.argmax(np.bincount(parts, pieces.areas))
    assert pieces.areas[~kept].sum() < 0.01, "the region was not one piece"
    order = np.flatnonzero(kept)[np.argsort(pieces.homes[kept], kind="stable")]
    numbers = np.full(len(kept) + 1, OUTSIDE)
    numbers[order] = np.arange(len(order))
    stays = kept[pieces.sides[:, 0]]
    return Pieces(
        pieces.vertices, pieces.edges[stays], numbers[pieces.sides[stays]], *(each[order] for each in pieces[3:])
    )

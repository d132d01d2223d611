"""Cuts any tiling to a smooth outline."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np
import shapely

from mazeart.drawing.paths import Points
from mazeart.grids.arrays import STEPS, Numbers, components, cross, length, point_on_edge, snapped
from mazeart.grids.base import LEAST_DOOR, OUTSIDE, Flags, Lengths, Mesh
from mazeart.grids.merging import ClippedPieces, merged_cells
from mazeart.grids.meshed import MeshGrid
from mazeart.grids.shapes.regions import Region, holes, moved
from mazeart.grids.sightlines import Cells, with_doors
from mazeart.grids.tiling import Tiling, following, shared_edges

# Short sides let a gap begin and end almost anywhere along the outline.
_LONGEST_SIDE = 0.3
# No side of a tiling turns further, so one that seems to is a cut that passes the hub.
_MOST_SWEEP = 0.27
_SHIFTS = [(0, 0), (0.31, 0.17), (-0.19, 0.33), (-0.37, -0.13), (0.15, -0.35), (0.43, 0.41), (-0.11, -0.09)]
_MOST_CELLS_CUT = 200_000


def clipped_grid(name: str, tiling: Tiling, region: Region) -> MeshGrid:
    """The tiling covers the region's box, which starts at the origin, once their middles meet."""
    corner = snapped(tiling.corners.min(axis=0))
    tiling = replace(
        tiling,
        corners=snapped(tiling.corners) - corner,
        centres=snapped(tiling.centres - corner),
        hub=tiling.hub and (tiling.hub[0] - corner[0], tiling.hub[1] - corner[1]),
    )
    cells = _roomiest_cut(tiling, region)

    used, numbers = np.unique(cells.edges, return_inverse=True)
    vertices, edges = cells.vertices[used], numbers.reshape(-1, 2).astype(np.int32)
    sweep = tiling.sweeps(vertices, edges)
    sweep[(cells.sides[:, 1] == OUTSIDE) | (np.abs(sweep) > _MOST_SWEEP)] = 0
    sweep[_grazing(vertices[edges], sweep, cells.sides)] = 0
    origin = vertices.min(axis=0)
    mesh = Mesh(snapped(vertices - origin), edges, cells.sides.astype(np.int32), cells.link, sweep)
    return MeshGrid(name, mesh, snapped(cells.centres - origin), shaped=True)


def _roomiest_cut(tiling: Tiling, region: Region) -> Cells:
    """Now and then the tiling falls badly across a neck, and does better a little to one side."""
    middle = (tiling.corners.max(axis=0) - region.bounds[2:]) / 2
    cuts = []
    for shift in _SHIFTS[: max(_MOST_CELLS_CUT // len(tiling.centres), 1)]:
        cuts.append(with_doors(merged_cells(_cut(tiling, moved(region, *snapped(middle + shift))))))
        if cuts[-1].narrowest >= LEAST_DOOR:
            break
    return max(cuts, key=lambda cut: cut.narrowest)


def _grazing(ends: Points, sweep: Lengths, sides: Numbers) -> Numbers:
    """The arcs that cross the outline, though the chords that were cut do not."""
    outer = sides[:, 1] == OUTSIDE
    arcs = np.flatnonzero((sweep != 0) & np.isin(sides, sides[outer, 0]).any(axis=1))
    if not len(arcs):
        return arcs
    outline = shapely.multilinestrings(ends[outer])
    shapely.prepare(outline)
    points = [point_on_edge(ends[arcs, 0], ends[arcs, 1], sweep[arcs], share) for share in np.linspace(0.001, 0.999, 9)]
    return np.asarray(arcs[shapely.intersects(outline, shapely.linestrings(np.stack(points, axis=1)))])


def _cut(tiling: Tiling, region: Region) -> ClippedPieces:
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
        ClippedPieces(vertices, edges, sides, homes, areas, full_areas, tiling.centres[homes], centroids, insides)
    )


def _faces(tiling: Tiling, near: Flags, region: Region) -> tuple[Region, Numbers, Points]:
    """The parts of these cells that lie in the region, the cell of each, and a point inside each.

    Noding all their sides at once gives neighbours the very same corners, which cutting each cell alone would not.
    """
    corners, owners = tiling.corners[near[tiling.owners]], tiling.owners[near[tiling.owners]]
    vertices, edges, _ = shared_edges(corners, owners, owners)
    polygons = shapely.polygons(shapely.linearrings(corners, indices=(np.cumsum(near) - 1)[owners]))
    cells = shapely.STRtree(polygons)
    lines = shapely.multilinestrings(np.concatenate([vertices[edges], *_cuts_through_holes(cells, region)]))
    noded = shapely.union(lines, shapely.segmentize(region.boundary, _LONGEST_SIDE), grid_size=1 / STEPS)
    faces = shapely.get_parts(shapely.polygonize([noded]))
    points = shapely.point_on_surface(faces)
    faces, points = (each[shapely.contains(region, points)] for each in (faces, points))

    # The face that the deep cells leave in the middle lies in none of these cells.
    face, cell = cells.query(points, "intersects")
    face, first = np.unique(face, return_index=True)
    homes, insides = np.flatnonzero(near)[cell[first]], shapely.get_coordinates(points[face])
    order = np.lexsort((*shapely.bounds(faces[face]).T, homes))
    return faces[face][order], homes[order], insides[order]


def _cuts_through_holes(cells: Any, region: Region) -> Iterator[Points]:
    """A hole inside one cell would be an island with a passage all round, so that cell is halved through it."""
    openings = holes(region)
    for hole, cell in cells.query(openings, "within").T:
        corners = shapely.get_coordinates(shapely.remove_repeated_points(cells.geometries[cell]))[:-1]
        middle = shapely.get_coordinates(openings[hole].centroid)[0]
        yield np.array([(corners[0], middle), (middle, corners[len(corners) // 2])])


def _main_part(pieces: ClippedPieces) -> ClippedPieces:
    """Snapping can leave a crumb that touches the rest at a point."""
    parts = components(len(pieces.areas), pieces.sides[pieces.sides[:, 1] != OUTSIDE])
    kept = parts == np.argmax(np.bincount(parts, pieces.areas))
    assert pieces.areas[~kept].sum() < 0.01, "the region was not one piece"
    order = np.flatnonzero(kept)[np.argsort(pieces.homes[kept], kind="stable")]
    numbers = np.full(len(kept) + 1, OUTSIDE)
    numbers[order] = np.arange(len(order))
    columns: list[Any] = [column[order] for column in pieces[3:]]
    stays = kept[pieces.sides[:, 0]]
    return ClippedPieces(pieces.vertices, pieces.edges[stays], numbers[pieces.sides[stays]], *columns)

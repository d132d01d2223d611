"""What must hold of every grid, checked by shapely from the mesh alone."""

import numpy as np
import shapely

from mazeart.grids.base import LEAST_DOOR, OUTSIDE


def edge_lines(mesh):
    """Each edge as a line, with arcs followed closely."""
    tails, heads = (mesh.vertices[mesh.edges[:, end]] @ (1, 1j) for end in (0, 1))
    lines = shapely.linestrings(mesh.vertices[mesh.edges])
    arcs = mesh.sweep != 0
    if arcs.any():
        sweeps = mesh.sweep[arcs, None]
        shares = (np.exp(1j * sweeps * np.linspace(0, 1, 9)) - 1) / (np.exp(1j * sweeps) - 1)
        points = tails[arcs, None] + (heads - tails)[arcs, None] * shares
        points[:, 0], points[:, -1] = tails[arcs], heads[arcs]
        lines[arcs] = shapely.linestrings(points.real, points.imag)
    return lines


def grouped(lines, groups):
    order = np.argsort(groups, kind="stable")
    return shapely.multilinestrings(lines[order], indices=groups[order])


def cell_polygons(grid):
    edge, side = np.nonzero(grid.mesh.sides != OUTSIDE)
    return shapely.build_area(grouped(edge_lines(grid.mesh)[edge], grid.mesh.sides[edge, side]))


def floor_of(grid):
    return shapely.build_area(shapely.multilinestrings(edge_lines(grid.mesh)[grid.mesh.sides[:, 1] == OUTSIDE]))


def count_parts(count, pairs):
    parts = list(range(count))

    def root(cell):
        while parts[cell] != cell:
            parts[cell] = cell = parts[parts[cell]]
        return cell

    for first, second in pairs.tolist():
        parts[root(first)] = root(second)
    return len({root(cell) for cell in range(count)})


def check_grid(grid):
    lines, cells, floor = edge_lines(grid.mesh), cell_polygons(grid), floor_of(grid)
    check_cells(grid, lines, cells, floor)
    check_links(grid, lines)
    check_gaps(grid, lines, floor)


def check_cells(grid, lines, cells, floor):
    mesh = grid.mesh
    assert len(cells) == grid.cell_count
    assert (shapely.get_type_id(cells) == shapely.GeometryType.POLYGON).all(), "a cell is not one piece"
    assert not shapely.get_num_interior_rings(cells).any(), "a passage circles a hole within one cell"
    assert floor.geom_type == "Polygon"
    assert abs(shapely.area(cells).sum() - floor.area) < 1e-6, "cells overlap or leave a gap"
    assert shapely.is_simple(shapely.multilinestrings(lines)), "edges cross"
    assert shapely.contains_xy(cells, grid.centres).all()
    assert shapely.distance(shapely.boundary(cells), shapely.points(grid.centres)).min() >= 0.22
    assert shapely.box(0, 0, *grid.extent).buffer(0.03).contains(floor)

    # Clockwise edges give a positive area, so this shows that each edge has its first cell on its right.
    (x, y), (u, v) = mesh.vertices[mesh.edges].transpose(1, 2, 0)
    swept = (x * v - y * u) / 2
    areas = np.bincount(mesh.sides.ravel() + 1, np.stack([swept, -swept], axis=1).ravel())[1:]
    assert np.allclose(areas, shapely.area(cells), atol=0.3 if mesh.sweep.any() else 1e-6)


def check_links(grid, lines):
    mesh, links = grid.mesh, grid.links
    assert links.shape == (grid.link_count, 2)
    assert (links[:, 0] < links[:, 1]).all()
    assert len(np.unique(links, axis=0)) == grid.link_count
    assert count_parts(grid.cell_count, links) == 1
    if not grid.link_count:
        return
    opens = mesh.link >= 0
    assert np.array_equal(np.sort(mesh.sides[opens], axis=1), links[mesh.link[opens]])
    doors = shapely.line_merge(grouped(lines[opens], mesh.link[opens]))
    assert (shapely.get_type_id(doors) == shapely.GeometryType.LINESTRING).all(), "a link has two doorways"
    assert shapely.distance(doors, shapely.points(grid.doors)).max() < 0.01

    ways = shapely.linestrings(np.stack([grid.centres[links[:, 0]], grid.doors, grid.centres[links[:, 1]]], axis=1))
    assert shapely.length(doors).min() >= LEAST_DOOR - 1e-3
    # A way that meets its door at a slant has a little less room than the door has.
    room = LEAST_DOOR / 2 - 0.05
    way, edge = shapely.STRtree(lines).query(ways, "dwithin", room)
    standing = mesh.link[edge] != way
    assert not standing.any(), f"{shapely.distance(ways[way], lines[edge])[standing].min():.2f} is no room for a pencil"


def check_gaps(grid, lines, floor):
    assert len(grid.rim) >= min(2, grid.cell_count)
    shore = shapely.Polygon(floor.exterior)
    for cell in grid.rim[:: max(len(grid.rim) // 8, 1)]:
        for toward in ((0, -1), (1, 1)):
            gap = grid.gap(int(cell), toward)
            edges, middle, outward = list(gap.edges), np.array(gap.middle), np.array(gap.outward)
            assert (grid.mesh.sides[edges] == (cell, OUTSIDE)).all()
            assert 0.5 <= shapely.length(lines[edges]).sum() <= 1.7
            assert abs(np.hypot(*outward) - 1) < 1e-9
            assert not shore.intersects(shapely.LineString([middle + 0.4 * outward, middle + 3 * outward]))
            way = shapely.LineString([grid.centres[cell], middle])
            assert not shapely.dwithin(np.delete(lines, edges), way, 0.12).any()

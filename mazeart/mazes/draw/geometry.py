"""A maze's geometry in cell units, each part worked out when a style first asks for it."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mazeart.grids.arrays import distance_to_segment
from mazeart.grids.base import OUTSIDE, Flags, Gap, Indices
from mazeart.grids.catalogue import narrowest_door
from mazeart.mazes.draw.strands import Reals, Spots, Strands, points_of, spots
from mazeart.mazes.graphs import crossing_cells
from mazeart.mazes.model import Maze

_LEAST_SPARE = 0.08


class MazeGeometry:
    def __init__(
        self, maze: Maze, lettered: Iterable[int] = (), wall: float = 0.0, corridor: float = 0.0, is_cut: bool = False
    ) -> None:
        self.wall, self.corridor = wall, corridor
        """The exact width of a wall and the least clear width of a corridor, where they are asked for."""
        self.is_cut = is_cut
        """Whether the corridors are cut out of a sheet, so that a wall is what is left between them."""
        things = [thing.cell for thing in maze.rule.objects] if maze.rule else []
        self.occupied = [*lettered, *things, *maze.inner_ends]
        """The cells with something drawn at their centre."""
        self.maze = maze
        self.grid = maze.grid
        self.lattice = maze.grid.lattice
        self.woven = bool(len(maze.tunnels))
        self.gaps = maze.gaps
        self.gap_cells = np.array([gap.cell for gap in self.gaps], np.int32)

    def centres(self, cells: Any) -> Spots:
        return spots(self.grid.centres_of(cells))

    @cached_property
    def vertices(self) -> Spots:
        return spots(self.grid.mesh.vertices)

    def edges(self, chosen: Flags | slice) -> Strands:
        mesh = self.grid.mesh
        ends = self.vertices[mesh.edges[chosen]]
        return Strands.loose(ends[:, 0], ends[:, 1], mesh.sweep[chosen])

    def edges_of(self, links: NDArray[Any]) -> Flags:
        """For each edge of the mesh, whether it belongs to one of these links."""
        chosen = np.zeros(self.grid.link_count + 1, np.bool_)
        chosen[:-1][links] = True
        return np.asarray(chosen[self.grid.mesh.link])

    @cached_property
    def is_tunnel(self) -> Flags:
        return self.edges_of(self.maze.tunnels.ravel())

    @cached_property
    def mouth_bends(self) -> NDArray[np.intp]:
        """Where a tunnel's mouth has several edges: each pair of ends that meet, counting two ends to a tunnel edge."""
        mesh = self.grid.mesh
        keys = (
            mesh.link[self.is_tunnel, None].astype(np.int64) * len(self.vertices) + mesh.edges[self.is_tunnel]
        ).ravel()
        order = np.argsort(keys, kind="stable")
        pairs = np.stack([order[:-1], order[1:]], axis=1)
        return np.asarray(pairs[keys[order[:-1]] == keys[order[1:]]])

    @cached_property
    def is_rail_end(self) -> Flags:
        """For each vertex, whether the mouth of a tunnel ends there."""
        ends = np.delete(self.grid.mesh.edges[self.is_tunnel].ravel(), self.mouth_bends.ravel())
        return np.bincount(ends, minlength=len(self.vertices)) > 0

    @cached_property
    def is_wall(self) -> Flags:
        """For each edge of the mesh. The mouth of a tunnel is no wall: the side of its bridge is drawn apart."""
        standing = ~(self.edges_of(self.maze.open) | self.is_tunnel)
        standing[[edge for gap in self.gaps for edge in gap.edges]] = False
        return standing

    @cached_property
    def walls(self) -> Strands:
        mesh = self.grid.mesh
        return Strands.chained(self.vertices, mesh.edges[self.is_wall], mesh.sweep[self.is_wall])

    @cached_property
    def bold_walls(self) -> Strands:
        """The outer walls of a shape, which reads better with them drawn heavily. Other mazes have none."""
        mesh = self.grid.mesh
        outer = self.is_wall & (mesh.sides[:, 1] == OUTSIDE) & self.grid.shaped
        return Strands.chained(self.vertices, mesh.edges[outer], mesh.sweep[outer])

    def degrees(self, edges: Flags) -> NDArray[np.intp]:
        """How many of these edges meet at each vertex."""
        return np.bincount(self.grid.mesh.edges[edges].ravel(), minlength=len(self.vertices))

    @cached_property
    def outline(self) -> Strands:
        """The rings around the maze and around its holes."""
        if self.lattice:
            width, height = self.grid.extent
            corners = np.array([0, width, width + 1j * height, 1j * height])
            following = np.array([1, 2, 3, 0], np.int32)
            return Strands(corners, corners[following], np.zeros(4), following == 1, following)
        return self.rim

    def silhouette(self) -> tuple[Spots, Spots]:
        """The starts and ends of straight lines around the outside, leaving out the holes."""
        start, end = self.outline.chords()
        ring = np.cumsum(self.outline.first) - 1
        is_outer = np.bincount(ring, (start.conj() * end).imag.sum(axis=0))[ring] > 0
        return start[:, is_outer].ravel(), end[:, is_outer].ravel()

    @cached_property
    def rim(self) -> Strands:
        """The outline, edge by edge."""
        mesh = self.grid.mesh
        outer = mesh.sides[:, 1] == OUTSIDE
        return Strands.chained(self.vertices, mesh.edges[outer], mesh.sweep[outer], directed=True)

    def threshold(self, gap: Gap) -> complex:
        """Where the floor ends. A gap that takes a corner away leaves floor beyond its middle."""
        middle, outward = complex(*gap.middle), complex(*gap.outward)
        if self.lattice:
            return middle
        corners = self.vertices[self.grid.mesh.edges[list(gap.edges)]]
        return middle + outward * max(0.0, float(((corners - middle) * outward.conjugate()).real.max()))

    def clearances(self, cells: Any) -> Reals:
        """From the centre of each of these cells to its nearest side."""
        return np.full(np.shape(cells), 0.5) if self.lattice else self._clearances[cells]

    @cached_property
    def _clearances(self) -> Reals:
        nearest = np.full(self.grid.cell_count + 1, np.inf)
        start, end = self.edges(slice(None)).chords()
        for cells in self.grid.mesh.sides.T:
            np.minimum.at(nearest, cells, segment_distances(self.centres(cells), start, end).min(axis=0))
        return nearest[:-1]

    @cached_property
    def door_widths(self) -> Reals:
        """For each link."""
        lengths = self.edges(slice(None)).length
        return np.bincount(self.grid.mesh.link + 1, lengths, self.grid.link_count + 1)[1:].astype(np.float64)

    @cached_property
    def usual_door(self) -> float:
        return 1.0 if self.lattice or not self.grid.link_count else float(np.median(self.door_widths))

    @cached_property
    def narrowest(self) -> float:
        """The width of the narrowest place that anyone walks through."""
        return self.narrowest_among(slice(None))

    def narrowest_among(self, cells: Indices | slice) -> float:
        """The same, within these cells and the passages between them."""
        if self.lattice:
            return 1.0
        mesh = self.grid.mesh
        passed = self.edges_of(self.maze.open) | self.is_tunnel
        # A door that is walked through at a slant is narrower than it is long.
        is_post = (self.degrees(~passed) > 0) | self.is_rail_end
        is_among = np.zeros(self.grid.cell_count + 1, np.bool_)
        is_among[cells] = True
        passed &= is_among[mesh.sides].all(axis=1) | self.is_tunnel
        doors, ends = spots(self.grid.doors)[mesh.link[passed], None], mesh.edges[passed]
        slack = np.minimum(
            *(
                segment_distances(self.vertices[ends], self.centres(side)[:, None], doors)
                for side in mesh.sides[passed].T
            )
        )
        return 2 * float(min(slack[is_post[ends]].min(initial=0.5), self._clearances[cells].min()))

    @cached_property
    def spare(self) -> float:
        """The thickest wall that leaves the corridors as wide as they were asked to be."""
        if not self.corridor:
            return np.inf
        # The odd narrow door along an outline is no reason to thin every wall.
        door = narrowest_door(self.grid.name)
        return max(max(self.narrowest, door if self.grid.shaped else 0) - self.corridor, _LEAST_SPARE * door)

    @cached_property
    def bridges(self) -> Indices:
        """For each tunnel, the cell that it passes under."""
        return crossing_cells(self.grid, self.maze.tunnels)


def segment_distances(points: Any, start: Any, end: Any) -> Reals:
    """`distance_to_segment` for complex numbers."""
    return distance_to_segment(points_of(points), points_of(start), points_of(end))

"""What every grid offers. Lengths are in cells: a corridor is about one unit wide, and y runs down."""

from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazeart.drawing.paths import Points

if TYPE_CHECKING:
    from mazeart.grids.square import SquareGrid

Indices = NDArray[np.int32]
Flags = NDArray[np.bool_]
Lengths = NDArray[np.float64]
OUTSIDE = -1
LEAST_DOOR = 0.42
"""No passage is narrower than this: 1.5 mm where corridors are 3.5 mm."""


class Mesh(NamedTuple):
    """Every side of every cell, once. Edges meet only at shared vertices."""

    vertices: Points
    edges: Indices
    """Shape (k, 2): from one vertex to another, with `sides[:, 0]` on the right hand as drawn."""
    sides: Indices
    """Shape (k, 2): the cells on either side. Only the second can be OUTSIDE."""
    link: Indices
    """Shape (k,): the link whose opening removes this edge, or -1 for an edge that is always a wall.

    Between clipped cells one link may remove several edges, which then lie end to end.
    """
    sweep: NDArray[np.float64]
    """Shape (k,): 0 for a straight edge, else the angle of its arc, positive clockwise as drawn; at most 90°."""


class Gap(NamedTuple):
    """An opening in the outer wall."""

    cell: int
    edges: tuple[int, ...]
    """The mesh edges that it removes."""
    middle: tuple[float, float]
    outward: tuple[float, float]
    """A unit vector."""


class Grid:
    """Cells and their neighbours. A subclass works out each array only when it is asked for."""

    name: str
    cell_count: int
    link_count: int
    extent: tuple[float, float]
    """The grid lies between (0, 0) and this point."""
    shaped = False
    """Whether it was cut to an outline, and so may have holes and bridges."""
    likeness = ""
    """The named shape whose picture is drawn round the cells. That picture fills `extent`, and they are its body."""
    limbs: Any = None
    """What that picture covers outside the cells, as a shapely geometry. No gap opens on to it."""

    @property
    def lattice(self) -> "SquareGrid | None":
        """The grid itself if it is a full rectangle of squares, where arithmetic can take the place of tables."""
        return None

    @cached_property
    def links(self) -> Indices:
        """Shape (link_count, 2): each pair of cells that a passage could join, the lower number first."""
        raise NotImplementedError

    @cached_property
    def centres(self) -> Points:
        raise NotImplementedError

    def centres_of(self, cells: Indices) -> Points:
        return self.centres.take(cells, axis=0)

    @cached_property
    def doors(self) -> Points:
        """For each link, the middle of the wall between its cells."""
        raise NotImplementedError

    @cached_property
    def mesh(self) -> Mesh:
        raise NotImplementedError

    @cached_property
    def rim(self) -> Indices:
        """The cells where a gap can open to the page around the maze, not into a hole."""
        raise NotImplementedError

    def edge_cells(self) -> Indices:
        """The cells beside the outer wall or a hole."""
        sides = self.mesh.sides
        return np.flatnonzero(np.bincount(sides[sides[:, 1] == OUTSIDE, 0])).astype(np.int32)

    @cached_property
    def rows(self) -> Indices | None:
        """Where cells lie in full rows and columns, their numbers in an array of that shape.

        Neighbours in a row have a link. So have neighbours in a column, except every other pair of triangles.
        """
        return None

    def open_all_round(self) -> "Grid":
        """The same cells, whose rim also has the places where a likeness leaves little room for a marker."""
        return self

    def gap(self, cell: int, toward: tuple[float, float]) -> Gap:
        """An opening about a corridor wide in a rim cell, facing as nearly `toward` as it can."""
        raise NotImplementedError

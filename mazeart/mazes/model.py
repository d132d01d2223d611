"""A finished maze."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from mazeart.grids.base import Gap, Grid, Indices
from mazeart.kernels.decoys import TURN, Decoys
from mazeart.kernels.flood import shortest_way
from mazeart.kernels.loops import dead_ends
from mazeart.mazes.graphs import NO_TUNNELS, Site, to_array, to_vec, tunnel_ends

if TYPE_CHECKING:
    from mazeart.mazes.rule import Rule


@dataclass(frozen=True)
class Stats:
    dead_ends: int
    """Cells with one passage."""
    deep_decisions: int
    """Cells of the solution from which a wrong turn runs 8 cells or more."""
    effort: float
    """The wrong turns that the model solver expects, from the easier end."""


@dataclass(frozen=True, eq=False)
class Maze:
    grid: Grid
    open: NDArray[np.bool_]
    """For each of the grid's links, whether it is a passage."""
    start: int
    goal: int
    entrance: Gap | None
    exit: Gap | None
    """Each is None where its cell lies inside the maze."""
    tunnels: Indices = field(default_factory=lambda: NO_TUNNELS)
    """Shape (n, 2): two closed links on opposite sides of a cell, joined by a passage under that cell."""
    rule: "Rule | None" = None

    @property
    def gaps(self) -> list[Gap]:
        entrances = self.rule.starts if self.rule and self.rule.starts else (self.entrance,)
        return [gap for gap in (*entrances, self.exit) if gap]

    @property
    def inner_ends(self) -> list[int]:
        """The start and the goal, as far as they have no opening."""
        return [cell for cell, gap in ((self.start, self.entrance), (self.goal, self.exit)) if not gap]

    def site(self) -> Site:
        """A fresh copy for the kernels to search or dig in."""
        return Site(self.grid, self.open, self.tunnels)

    @cached_property
    def passages(self) -> Indices:
        """Shape (n, 2): the cells that each passage joins, those of tunnels last."""
        return np.concatenate([self.grid.links[self.open], tunnel_ends(self.grid, self.tunnels)])

    @cached_property
    def solution(self) -> Indices:
        """Each step of the way that keeps the rule, or else of a shortest one."""
        return np.array(self.rule.solution, np.int32) if self.rule else self.shortest_way

    @cached_property
    def shortest_way(self) -> Indices:
        """Empty if an edited file has no way."""
        return to_array(shortest_way(self.site().graph, self.start, self.goal))

    @cached_property
    def stats(self) -> Stats:
        site = self.site()
        decoys = Decoys(site.graph, to_vec(self.shortest_way), site.places())
        decoys.measure()
        effort = round(min(decoys.forward, decoys.backward) / TURN, 2)
        return Stats(len(dead_ends(site.graph)), decoys.deep_decisions, effort)

"""Running one of the twelve algorithms on a grid."""

import numpy as np

from mazeart.grids.base import Flags, Grid
from mazeart.kernels import carve, carve_rows
from mazeart.kernels.rng import Rng
from mazeart.mazes.catalogue import ROW_ALGORITHMS, check_walk, without_rows
from mazeart.mazes.graphs import Site, tabled, to_flags


def carved(grid: Grid, algorithm: str, rng: Rng) -> Flags:
    """A perfect maze. Each algorithm is the kernel of its name."""
    check_walk(algorithm, grid.cell_count, max(grid.extent))
    kernel = algorithm.replace("-", "_")
    if algorithm not in ROW_ALGORITHMS:
        site = Site(grid)
        getattr(carve, kernel)(site.graph, rng)
        return site.passages()
    if squares := grid.lattice:
        site = Site(grid)
        getattr(carve_rows, kernel)(site.graph, squares.width, rng)
        return site.passages()
    if grid.rows is None:
        raise without_rows(algorithm, grid.name, grid.shaped)
    graph = tabled(grid.cell_count, np.argsort(grid.rows.ravel()).astype(np.int32)[grid.links])
    getattr(carve_rows, kernel)(graph, grid.rows.shape[1], rng)
    return to_flags(graph.open).copy()

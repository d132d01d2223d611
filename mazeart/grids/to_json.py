"""A grid as the keys that saved.py describes."""

from typing import Any

import numpy as np

from mazeart.grids.base import Grid


def grid_to_json(grid: Grid) -> dict[str, Any]:
    """Arrays stay arrays, for `write_document`."""
    if squares := grid.lattice:
        return {"name": grid.name, "size": [squares.width, squares.height]}
    mesh = grid.mesh
    arrays: dict[str, Any] = {
        "centres": grid.centres,
        "vertices": mesh.vertices,
        "edges": mesh.edges,
        "sides": mesh.sides,
    }
    arrays |= {"link": mesh.link, "sweep": mesh.sweep} if mesh.sweep.any() else {"link": mesh.link}
    keys: dict[str, Any] = {"name": grid.name, "shaped": grid.shaped}
    if grid.likeness:
        keys["likeness"] = {"name": grid.likeness, "extent": list(grid.extent)}
    # Flat lists take a third of the memory to read back.
    return keys | {name: np.ravel(array) for name, array in arrays.items()}

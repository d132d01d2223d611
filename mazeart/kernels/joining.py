"""Joining cells into one tree, taking links in order of preference."""

from librt.strings import BytesWriter
from librt.vecs import vec
from mypy_extensions import i32, i64

from mazeart.kernels.pieces import Pieces


def needed_links(cell_count: i64, links: vec[i32], order: vec[i32]) -> bytes:
    """For each link in `order`, 1 if it joins cells that those before it left apart. `links` is pairs of cells."""
    pieces = Pieces(cell_count)
    needed = BytesWriter()
    for link in order:
        needed.append(1 if pieces.join(i64(links[2 * i64(link)]), i64(links[2 * i64(link) + 1])) else 0)
    return needed.getvalue()

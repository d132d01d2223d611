"""The passages beside a way, which give it wrong turns and loops."""

from collections import defaultdict
from itertools import pairwise

from mazeart.grids.base import Grid
from mazeart.kernels.pieces import Pieces
from mazeart.kernels.rng import Rng

Link = tuple[int, int]


def corners_of(grid: Grid) -> dict[Link, list[set[Link]]]:
    """For each link, the links that meet it at either end of its wall, where that is inside the maze."""
    mesh, links = grid.mesh, [(one, other) for one, other in grid.links.tolist()]
    meeting: dict[int, set[int]] = defaultdict(set)
    for ends, link in zip(mesh.edges.tolist(), mesh.link.tolist(), strict=True):
        for vertex in ends:
            meeting[vertex].add(link)
    corners: dict[Link, list[set[Link]]] = {link: [] for link in links}
    for numbers in meeting.values():
        if len(numbers) > 2 and -1 not in numbers:
            corner = {links[number] for number in numbers}
            for each in corner:
                corners[each].append(corner)
    return corners


def side_passages(corners: dict[Link, list[set[Link]]], way: list[int], doors: float, rng: Rng) -> set[Link]:
    """A wall of the way is a door with the chance `doors`, and the cells behind those are joined into patches.

    Every corner keeps a wall, or the maze would have halls instead of corridors. Empty if there is no second way.
    """
    places = set(way)
    links, joined = rng.shuffled(list(corners)), Pieces(1 + max(map(max, corners), default=0))
    own = {(min(pair), max(pair)) for pair in pairwise(way)}
    dug = set(own)

    def keeps_walls(link: Link) -> bool:
        return all(len(corner - dug) > 1 for corner in corners[link])

    beside = [link for link in links if (link[0] in places) != (link[1] in places)]
    apart = [link for link in links if link[0] not in places and link[1] not in places]
    opened: dict[int, int] = {}
    for link in beside:
        on, off = link if link[0] in places else link[::-1]
        if on not in opened and rng.random() < doors and keeps_walls(link):
            opened[on] = off
            dug.add(link)
    for link in apart:
        if keeps_walls(link) and (joined.join(*link) or rng.below(2)):
            dug.add(link)
    if len({joined.head(off) for off in opened.values()}) == len(opened):
        return set()
    for cell in (*way, *opened.values()):
        joined.join(cell, way[0])
    return (dug | {link for link in apart + beside if joined.join(*link)}) - own

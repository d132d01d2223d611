"""The regular solids that dice are made of, unfolded flat."""

import math
from dataclasses import dataclass
from functools import cache
from itertools import pairwise, product

import numpy as np

from mazeart.drawing.paths import Points

_PHI = (1 + math.sqrt(5)) / 2
_TAB_HEIGHT = {3: 0.2, 4: 0.24, 5: 0.3}

Edge = tuple[int, int]
"""Two vertices, in the order in which a face goes round."""


@dataclass(frozen=True, eq=False)
class Net:
    """With edges one unit long."""

    faces: list[Points]
    """In an order in which the first and the last are opposite, and so on inwards."""
    tabs: list[Points]
    """One for each pair of edges that must be glued. Its first and last corners lie on the fold."""


def _signed(*corner: float) -> list[tuple[float, ...]]:
    """A point with every choice of signs, and its coordinates in each rotation."""
    points = [
        tuple(sign * part + 0.0 for sign, part in zip(signs, corner, strict=True))
        for signs in product((1, -1), repeat=3)
    ]
    return list(dict.fromkeys(point[turn:] + point[:turn] for point in points for turn in range(3)))


_CUBE, _OCTAHEDRON = _signed(1, 1, 1), _signed(1, 0, 0)
_ICOSAHEDRON, _DODECAHEDRON = _signed(0, _PHI, 1), _CUBE + _signed(0, 1 / _PHI, _PHI)
# By number of faces: the vertices, the directions of the faces, and an axis that a belt of faces goes round.
_SOLIDS = {
    6: (_CUBE, _OCTAHEDRON, _OCTAHEDRON[0]),
    8: (_OCTAHEDRON, _CUBE, _CUBE[0]),
    12: (_DODECAHEDRON, _ICOSAHEDRON, _ICOSAHEDRON[0]),
    20: (_ICOSAHEDRON, _DODECAHEDRON, _ICOSAHEDRON[0]),
}


def solid_for(faces: int) -> int:
    """The smallest solid that repeats the numbers evenly, or else the smallest with a face for each."""
    return min(_SOLIDS, key=lambda count: (count < faces, count % faces > 0, count))


def _round(points: Points, axis: Points) -> list[int]:
    """The points in order of their angle about an axis."""
    first = np.cross(axis, (1, 2, 4))
    return list(np.argsort(np.arctan2(points @ np.cross(axis, first) / np.linalg.norm(axis), points @ first)).tolist())


@cache
def unfold(count: int) -> Net:
    """A belt of faces in a row, with each of the others hinged to it."""
    vertices, normals, axis = (np.array(each, float) for each in _SOLIDS[count])
    normals = normals[np.argsort(normals @ (1, 10, 100))]
    rings: list[list[int]] = []
    for heights in normals @ vertices.T:
        on_face = np.flatnonzero(heights > heights.max() - 1e-6)
        rings.append(on_face[_round(vertices[on_face], vertices[on_face].mean(axis=0))].tolist())
    face_of = {edge: face for face, ring in enumerate(rings) for edge in _edges(ring)}
    latitude = np.abs(normals @ axis)
    level = np.flatnonzero(latitude < latitude.min() + 1e-6)
    belt = level[_round(normals[level], axis)].tolist()
    hinges = list(pairwise(belt))
    for face in (face for face in range(count) if face not in belt):
        beside = [face_of[b, a] for a, b in _edges(rings[face]) if face_of[b, a] in belt]
        hinges.append((min(beside, key=lambda other: abs(belt.index(other) - (len(belt) - 1.5) / 2)), face))
    laid = {belt[0]: _lay(rings[belt[0]], (rings[belt[0]][0], rings[belt[0]][1]), 0, 1)}
    folds = set()
    for parent, face in hinges:
        a, b = next(edge for edge in _edges(rings[face]) if face_of[edge[::-1]] == parent)
        laid[face] = _lay(rings[face], (a, b), laid[parent][a], laid[parent][b])
        folds |= {(a, b), (b, a)}
    # The belt's direction, from one face to the next but one, becomes level.
    along = sum(laid[belt[2]].values()) - sum(laid[belt[0]].values())
    corners = [{vertex: at * abs(along) / along for vertex, at in laid[face].items()} for face in range(count)]
    # Gluing is easiest if the last face to close has no tab of its own.
    cuts = [edge for edge, face in face_of.items() if edge not in folds and _bears_tab(face, face_of[edge[::-1]], belt)]
    tabs = [_tab(corners[face_of[a, b]][a], corners[face_of[a, b]][b], len(rings[0])) for a, b in cuts]
    return Net([_points([corners[face][vertex] for vertex in ring]) for face, ring in enumerate(rings)], tabs)


def _edges(ring: list[int]) -> list[Edge]:
    return list(pairwise([*ring, ring[0]]))


def _lay(ring: list[int], edge: Edge, start: complex, end: complex) -> dict[int, complex]:
    """Where a face's vertices fall in the plane, given where one of its edges does."""
    turn = complex(math.cos(2 * math.pi / len(ring)), math.sin(2 * math.pi / len(ring)))
    first = ring.index(edge[0])
    corners, step = {}, end - start
    for vertex in ring[first:] + ring[:first]:
        corners[vertex], start, step = start, start + step, step * turn
    return corners


def _bears_tab(face: int, mate: int, belt: list[int]) -> bool:
    return (face not in belt, face) < (mate not in belt, mate)


def _tab(start: complex, end: complex, sides: int) -> Points:
    height, along = _TAB_HEIGHT[sides], end - start
    # The shoulders slope enough to clear the next face, which for pentagons is only 36° away.
    shoulder = height * {3: 1.2, 4: 0.8, 5: 1.45}[sides]
    return _points([start, start + along * complex(shoulder, -height), end + along * complex(-shoulder, -height), end])


def _points(corners: list[complex]) -> Points:
    return np.array([(corner.real, corner.imag) for corner in corners]).round(9)

"""The places where a gap can open in a mesh's outer wall."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from mazeart.drawing.paths import Points
from mazeart.grids.arrays import Numbers, best_of_each, distinct, dot, length, point_on_edge, snapped
from mazeart.grids.base import LEAST_DOOR, OUTSIDE, Flags, Gap, Lengths, Mesh
from mazeart.grids.clearance import CellWalls

_NARROWEST, _WIDEST = 0.55, 1.25
_MOST_EDGES = 16
# A gap may take a corner as blunt as a hexagon's, but none sharper.
_STRAIGHTNESS = 0.85
# A marker needs this much room on each side, from this far out.
_MARKER_ROOM, _MARKER_FROM = 0.8, 1.2
# Width over height of the room on a page, upright and on its side.
_TALL_PAGE, _WIDE_PAGE = 0.75, 1.6
# Of the greatest distance that there could be between two openings.
_FAR_APART = 0.72


@dataclass(frozen=True, eq=False)
class Openings:
    cells: Numbers
    edges: Numbers
    """A row of mesh edges for each opening, padded with -1."""
    middles: Points
    outwards: Points
    merits: Lengths

    def only(self, chosen: Flags | Numbers) -> "Openings":
        return Openings(*(column[chosen] for column in vars(self).values()))

    def facing(self, cell: int, toward: tuple[float, float]) -> Gap:
        own = self.only(self.cells == cell)
        aim = np.array(toward, np.float64)
        best = np.argmax(np.round(dot(own.outwards, aim) / max(float(length(aim)), 1e-9) + own.merits, 6))
        return own.gap(int(best))

    def rays(self, near: float, far: float) -> Any:
        """A shapely line straight out from each, between these distances."""
        import shapely

        return shapely.linestrings(self.middles[:, None] + self.outwards[:, None] * [[near], [far]])

    def gap(self, number: int) -> Gap:
        edges = self.edges[number]
        (x, y), (across, down) = self.middles[number].tolist(), self.outwards[number].tolist()
        return Gap(int(self.cells[number]), tuple(edges[edges >= 0].tolist()), (x, y), (across, down))


def find_openings(mesh: Mesh, centres: Points, shaped: bool) -> Openings:
    """Those that suit a maze alone on its page."""
    if not shaped:
        return roomy_openings(mesh, centres, shaped)
    found, roomy = _best_stretches(mesh, centres)
    faces_page, takes_marker, spares_tips = _surroundings(mesh, found)
    return _granted(found, (faces_page, roomy, takes_marker, spares_tips), len(centres))


def roomy_openings(mesh: Mesh, centres: Points, shaped: bool) -> Openings:
    """All that a pencil can pass, those into holes too."""
    if not shaped:
        # Whole cells are all roomy, so direction decides.
        found = _stretches(mesh, centres)
        return replace(found, merits=found.merits / 4)
    found, roomy = _best_stretches(mesh, centres)
    return _granted(found, (roomy,), len(centres))


def _best_stretches(mesh: Mesh, centres: Points) -> tuple[Openings, Flags]:
    """Also says which are roomy."""
    found = _stretches(mesh, centres)
    # A smooth outline offers many that are nearly alike: keep a cell's best in each of eight directions.
    heading = (np.rint(found.outwards * 1.3) + 1).astype(np.int64) @ (1, 3)
    found = found.only(best_of_each(found.cells * 9 + heading, found.merits))
    wanted = np.bincount(found.cells, minlength=len(centres)) > 0
    walls = CellWalls.of(mesh.vertices, mesh.edges, mesh.sides, wanted)
    return found, walls.width_along(found.cells, centres[found.cells], found.middles, found.edges) >= LEAST_DOOR


def _granted(found: Openings, wishes: tuple[Flags, ...], cell_count: int) -> Openings:
    """Each wish is granted if that leaves a way in and a way out."""
    chosen = np.ones(len(found.cells), np.bool_)
    for wish in wishes:
        if len(distinct(found.cells[chosen & wish])) >= min(2, cell_count):
            chosen &= wish
    return found.only(chosen)


def _stretches(mesh: Mesh, centres: Points) -> Openings:
    """Every nearly straight stretch of one cell's outer wall that is about a corridor long."""
    outer = np.flatnonzero(mesh.sides[:, 1] == OUTSIDE)
    cells = mesh.sides[outer, 0].astype(np.int64)
    tails, heads = mesh.vertices[mesh.edges[outer, 0]], mesh.vertices[mesh.edges[outer, 1]]
    begins, ends = (cells * len(mesh.vertices) + mesh.edges[outer, end] for end in (0, 1))
    order = np.argsort(begins, kind="stable")
    after = order[np.searchsorted(begins[order], ends) % len(order)]
    # The last place stands for "no more edges", and leads to itself.
    after = np.append(np.where(begins[after] == ends, after, -1), -1)
    lengths = np.append(length(heads - tails), np.inf)
    steps, so_far = [np.arange(len(outer))], [lengths[:-1]]
    while len(steps) < _MOST_EDGES and so_far[-1].min() < _WIDEST:
        steps.append(after[steps[-1]])
        so_far.append(so_far[-1] + lengths[steps[-1]])
    chain, walked = np.stack(steps, axis=1), np.stack(so_far, axis=1)

    spans = length(heads[chain] - tails[:, None])
    fits = (spans >= _STRAIGHTNESS * walked) & ((walked <= _WIDEST) | (np.arange(len(steps)) == 0))
    wide = fits & (spans >= _NARROWEST)
    first, count = np.nonzero(wide if wide.any() else fits)
    last, span = chain[first, count], spans[first, count]
    outwards = (heads[last] - tails[first])[:, ::-1] * (1, -1) / span[:, None]
    sweeps = np.cumsum(mesh.sweep[outer][chain], axis=1)[first, count]
    middles = snapped(point_on_edge(tails[first], heads[last], sweeps, 0.5))
    merits = -0.4 * np.abs(span - 0.95) - 0.4 * length(middles - centres[cells[first]])
    edges = np.where(np.arange(len(steps)) <= count[:, None], outer[chain[first]], -1)
    return Openings(cells[first], edges, middles, outwards + 0.0, merits)


def _clear(limbs: Any, openings: Openings, near: float, far: float, room: float) -> Flags:
    import shapely

    shapely.prepare(limbs)
    return np.asarray(~shapely.dwithin(limbs, openings.rays(near, far), room))


def bare_openings(mesh: Mesh, centres: Points, limbs: Any, extent: tuple[float, float]) -> Openings:
    """Those that face open page between the `limbs` of a likeness."""
    found, roomy = _best_stretches(mesh, centres)
    is_bare = _clear(limbs, found, 0.1, 0.06 * max(extent), 0.3)
    return _granted(found, (is_bare, _surroundings(mesh, found)[0], roomy), len(centres))


def with_room_for_figures(mesh: Mesh, openings: Openings, limbs: Any, extent: tuple[float, float]) -> Openings:
    """Those with room for an arrow and a large figure, as long as some of them are still far apart."""
    side, (width, height) = max(extent), extent

    def spread(chosen: Flags) -> float:
        several = len(distinct(openings.cells[chosen])) > 1
        return float(length(np.ptp(openings.middles[chosen], axis=0))) if several else 0.0

    across = max(width, height * (_WIDE_PAGE if width > 1.15 * height else _TALL_PAGE))
    aside = np.abs(openings.middles[:, 0] + 0.14 * side * openings.outwards[:, 0] - width / 2)
    chosen = np.ones(len(aside), np.bool_)
    least = _FAR_APART * spread(chosen)
    for wish in (
        _clear(limbs, openings, 0.1, 0.1 * side, max(0.55, 0.025 * side)),
        _clear(limbs, openings, 0.08 * side, 0.22 * side, 0.06 * side),
        aside < 0.55 * across,
        *_surroundings(mesh, openings)[1:],
        aside < 0.5 * across,
    ):
        if spread(chosen & wish) > least:
            chosen &= wish
    return openings.only(chosen)


def _surroundings(mesh: Mesh, openings: Openings) -> tuple[Flags, Flags, Flags]:
    """Which face open page, which have room there for a marker, and which would not snap off a point of the shape."""
    import shapely

    outline = shapely.multilinestrings(mesh.vertices[mesh.edges[mesh.sides[:, 1] == OUTSIDE]])
    shapely.prepare(outline)
    return (
        ~shapely.intersects(outline, openings.rays(0.35, mesh.vertices.max() * 2)),
        ~shapely.dwithin(outline, openings.rays(_MARKER_FROM, 2.5 * _MARKER_FROM), _MARKER_ROOM),
        ~shapely.dwithin(outline, openings.rays(-0.45, -0.95), 0.25),
    )

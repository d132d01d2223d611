"""Roads across a landscape, with props in the clearings and at dead ends."""

from weakref import WeakKeyDictionary

import numpy as np
import shapely

from mazeart.art import Art
from mazeart.art.figures.finding import figure_of
from mazeart.core.units import Box
from mazeart.drawing.paths import Path, Points, Transform, apply, placed
from mazeart.grids.arrays import dot, length
from mazeart.grids.base import OUTSIDE, Flags, Gap, Grid
from mazeart.grids.catalogue import build_grid, fit_grid
from mazeart.grids.cutting import bent, without_cells
from mazeart.grids.openings import roomy_openings
from mazeart.grids.shapes.regions import Region, holes, without_specks
from mazeart.kernels.rng import Rng
from mazeart.mazes.draw.geometry import MazeGeometry
from mazeart.mazes.draw.styles.road import ROAD_SHARE, bare_roads, road_share
from mazeart.mazes.generate.ends import Ends
from mazeart.mazes.illustrated.model import Placed, Role, Stage, box_under, may_flip
from mazeart.mazes.illustrated.props import Props, around
from mazeart.mazes.illustrated.request import Scene, SceneRequest, lead_height
from mazeart.mazes.model import Maze
from mazeart.mazes.places import Share

_LANDMARK, _OBSTACLE = 36.0, 19.0
_BEND_EVERY, _BESIDE_GRID = 44.0, 22.0
_MOST_OBSTACLES = 9
# The radius of junctions in cells, and the roads' share of their width. They give way where two roads would touch.
_ROUNDINGS = ((0.08, 1.0), (0.04, 1.0), (0.04, 0.92), (0.04, 0.82), (0.04, 0.7))
# Of the ground.
_LANDMARKS_SHARE = 0.085
# A book draws each maze twice: as a puzzle and as an answer.
_REGIONS: WeakKeyDictionary[Maze, dict[object, tuple[Region, float]]] = WeakKeyDictionary()


def lay_scene(request: SceneRequest) -> Scene:
    assert request.hero and request.goal
    stage, rng = request.stage, Rng(request.seed, "roads")
    grid, transform = _grid(request, rng)
    cell = transform[0]
    # A grid of the user's size may fill only a strip of the floor.
    near = box_under(transform, Box(0, 0, *grid.extent)).inset(-_BESIDE_GRID * stage.scale)
    near = near.within(stage.floor)
    leads = [_lead(stage, near, "hero", request.hero, request.start_at, cell)]
    leads.append(_lead(stage, near, "goal", request.goal, request.goal_at, cell))
    clearings = [clearing for _, clearing in leads]

    kept_for_leads = shapely.union_all([shapely.box(*each.box) for each, _ in leads] + list(map(_oval, clearings)))
    # A road keeps to the middle of its cell, so a figure may reach a little way in.
    removed = _touching(grid, transform, kept_for_leads.buffer(3.2 * stage.scale - (1 - ROAD_SHARE) / 2 * cell))
    sites = _landmark_sites(request, grid, transform, removed, rng)
    grid = without_cells(grid, removed).grid
    entrance = _gap_to(grid, transform, clearings[0], OUTSIDE)
    exit = _gap_to(grid, transform, clearings[1], entrance.cell)
    maze = request.dig(grid, Ends(entrance.cell, exit.cell, entrance, exit))
    # A rule names its cells, so they must all stay.
    is_cut = request.backdrop.obstacles and not maze.rule
    maze, dead_ends = _shortened(maze, rng) if is_cut else (maze, np.zeros((0, 2, 2)))

    lines, width = centre_lines(maze, transform, clearings)
    ovals = [_oval(each.inset(width / 2 - 0.5)) for each in clearings]
    props = Props(stage, shapely.GeometryCollection([lines, *ovals]), width / 2 + request.wall / 2 + 0.5, rng)
    for each, _ in leads:
        props.add(each)
    ground = stage.box.inset(2.5 * stage.scale)._replace(top=stage.ground_at - 4 * stage.scale)
    for site, art in zip(sites, props.unused(request.backdrop.landmarks) * 2, strict=False):
        props.fit(art, _LANDMARK * 1.1 * stage.scale, 14 * stage.scale, around(site, 0.3 * cell), ground)
    obstacles = rng.shuffled(list(request.backdrop.obstacles)) * _MOST_OBSTACLES
    for (last, beyond), art in zip(apply(transform, dead_ends), obstacles, strict=False):
        spots = last + (beyond - last) * np.linspace(0.45, 1.1, 14)[:, None]
        props.fit(art, min(_OBSTACLE * stage.scale, 1.15 * cell), 5, spots, ground)
    return Scene(maze, transform, props, stage.ground_at, clearings)


def centre_lines(maze: Maze, transform: Transform, clearings: list[Box]) -> tuple[Region, float]:
    """The middle of every road, on into the clearings, and the roads' width."""
    work = bare_roads(MazeGeometry(maze), transform[0])
    lines = work.path.transformed(transform).polylines(6)
    necks = apply(transform, work.mouths.points).reshape(2, 2, 2)
    for (neck, lip), clearing in zip(necks, clearings, strict=True):
        lines.append(np.array([neck, (neck + lip) / 2, clearing.centre]))
    return shapely.MultiLineString(lines), work.band * transform[0]


def road_region(maze: Maze, transform: Transform, clearings: list[Box]) -> tuple[Region, float]:
    """Roads and clearings as one shape with rounded junctions, and the roads' width."""
    known = _REGIONS.setdefault(maze, {})
    if (key := (transform, *clearings)) not in known:
        lines, width = centre_lines(maze, transform, clearings)
        loops = len(maze.passages) - maze.grid.cell_count + 1
        for fillet, share in _ROUNDINGS:
            region = _paved(shapely.get_parts(lines), clearings, share * width, fillet * transform[0])
            known[key] = region, share * width
            if len(holes(region)) <= loops:
                break
    return known[key]


def _paved(lines: Region, clearings: list[Box], width: float, fillet: float) -> Region:
    """The last two lines lead into the clearings, each of which is rounded into its own road alone."""
    ovals = [_oval(each.inset(-fillet)) for each in clearings]
    spurs = shapely.buffer(lines[-2:], width / 2 + fillet)
    wide = [shapely.multilinestrings(lines[:-2]).buffer(width / 2 + fillet, quad_segs=8), *shapely.union(spurs, ovals)]
    paved = without_specks(shapely.union_all(shapely.buffer(wide, -fillet, quad_segs=5)), 1, 1)
    return paved.simplify(0.02, preserve_topology=False)


def _grid(request: SceneRequest, rng: Rng) -> tuple[Grid, Transform]:
    floor = request.stage.floor
    cell = (request.corridor + request.wall) / road_share(request.grid)
    if request.size:
        grid = build_grid(request.grid, request.size, request.seed)
    else:
        verge = (1 - ROAD_SHARE) * cell
        grid = fit_grid(request.grid, (floor.width + verge) / cell, (floor.height + verge) / cell, request.seed)
    # The outer verges may hang over the margins.
    cells = [
        side / (extent - 1 + ROAD_SHARE) for side, extent in zip((floor.width, floor.height), grid.extent, strict=True)
    ]
    cell = round(min(cells), 3)
    across, down = (extent * min(own / cell, 1.16) for own, extent in zip(cells, grid.extent, strict=True))
    grid = bent(grid, (across, down), max(2.2, _BEND_EVERY * request.stage.scale / cell), rng)
    x, y = floor.centre
    return grid, placed(round(x - grid.extent[0] * cell / 2, 3), round(y - grid.extent[1] * cell / 2, 3), cell)


def _lead(stage: Stage, ground: Box, role: Role, art: Art, at: Share, cell: float) -> tuple[Placed, Box]:
    """A hero or a goal, and the clearing that it stands in."""
    figure = figure_of(art)
    height = lead_height(figure, stage)
    width = height * figure.aspect
    across = max(width / 2 + 5 * stage.scale, 23 * stage.scale)
    down = max(0.68 * ROAD_SHARE * cell, 9.5 * stage.scale)
    room = ground.inset(across - stage.scale, down - stage.scale)
    x, y = room.left + at[0] * room.width, room.top + at[1] * room.height
    feet = max(y + 0.45 * down, stage.heading.bottom + stage.scale + height)
    y = max(y, feet - 0.6 * down)
    box = Box(x - width / 2, feet - height, x + width / 2, feet)
    clearing = Box(*(round(side, 2) for side in (x - across, y - down, x + across, y + down)))
    return Placed(role, art, box, at[0] > 0.5 and may_flip(art)), clearing


def _oval(box: Box) -> Region:
    return shapely.Polygon(Path.ellipse(*box.centre, box.width / 2, box.height / 2).polylines(12)[0])


def _touching(grid: Grid, transform: Transform, region: Region) -> Flags:
    mesh = grid.mesh
    shapely.prepare(region)
    crossed = shapely.intersects(region, shapely.linestrings(apply(transform, mesh.vertices[mesh.edges])))
    touching = np.append(shapely.contains_xy(region, apply(transform, grid.centres)), False)
    touching[mesh.sides[crossed]] = True
    return touching[:-1]


def _landmark_sites(request: SceneRequest, grid: Grid, transform: Transform, removed: Flags, rng: Rng) -> list[Points]:
    """Adds the cells of each site to `removed`."""
    floor, cell = request.stage.floor, transform[0]
    span = max(1, round(_LANDMARK * request.stage.scale / cell - 0.4))
    wanted = round(_LANDMARKS_SHARE * floor.width * floor.height / (max(span * cell, 30 * request.stage.scale)) ** 2)
    sites: list[Points] = []
    if min(grid.extent) < span + 2.5:
        # It would cut so narrow a grid in two.
        return sites
    for corner in rng.shuffled(list(range(grid.cell_count)))[:200]:
        if len(sites) >= min(wanted, len(request.backdrop.landmarks), 4 if grid.cell_count > 60 else 2):
            break
        distances = np.abs(grid.centres - grid.centres[corner] - (span - 1) / 2).max(axis=1)
        block = distances < span / 2
        middle = apply(transform, grid.centres[block].mean(axis=0))
        is_apart = all(length(middle - other) > 66 * request.stage.scale for other in sites)
        if block.sum() >= span**2 and is_apart and not removed[distances < span / 2 + 1].any():
            removed |= block
            sites.append(middle)
    return sites


def _gap_to(grid: Grid, transform: Transform, clearing: Box, other_end: int) -> Gap:
    """The opening that leads most directly to a clearing, from beside it if there is one."""
    openings = roomy_openings(grid.mesh, grid.centres, shaped=False)
    towards = clearing.centre - apply(transform, openings.middles)
    distances = length(towards * (1, 2.2)) + 3 * (length(towards) - dot(towards, openings.outwards))
    return openings.gap(int(np.argmin(np.where(openings.cells == other_end, np.inf, distances.round(3)))))


def _shortened(maze: Maze, rng: Rng) -> tuple[Maze, Points]:
    """Some dead ends lose their last cell to a prop. For each, its new last centre and the one beyond."""
    grid, passages = maze.grid, maze.passages
    degrees = np.bincount(passages.ravel(), minlength=grid.cell_count)
    degrees[[maze.start, maze.goal]] = 0
    both_ways = np.concatenate([passages, passages[:, ::-1]])
    chosen: list[list[int]] = []
    spacing = max(grid.extent) / 6
    for last, leaf in rng.shuffled(both_ways[(degrees[both_ways] == (2, 1)).all(axis=1)].tolist()):
        if all(length(grid.centres[leaf] - grid.centres[other]) > spacing for _, other in chosen):
            chosen.append([last, leaf])
    pairs = np.array(chosen[:_MOST_OBSTACLES], np.intp).reshape(-1, 2)
    cut = without_cells(grid, np.isin(np.arange(grid.cell_count), pairs[:, 1]))
    assert maze.entrance and maze.exit
    entrance, exit = cut.gap(maze.entrance), cut.gap(maze.exit)
    return Maze(cut.grid, maze.open[cut.links], entrance.cell, exit.cell, entrance, exit), grid.centres[pairs]

"""Every look's walls, read back from their pixels."""

import numpy as np
import pytest

from mazeart.themes.theme import load_theme, theme_names
from mazeart.themes.tiles import LOOKS as ALL_LOOKS
from mazeart.tilesets.art.catalogue import themed_tileset

LOOKS = [name for name in ALL_LOOKS if name != "flat"]
SIZES = [8, 9, 11, 12, 15, 16, 20, 24, 32, 48, 50, 67, 128]
LEAFY = ("hedge", "wood")
N, NE, E, SE, S, SW, W, NW = (1 << bit for bit in range(8))

every_set = pytest.mark.parametrize(("look", "size"), [(look, size) for look in LOOKS for size in SIZES])


def keyed(look, size):
    """Drawn so that whatever belongs to the floor, shadow included, is strongly blue, and the rest is not."""
    colours = [f"tiles.{key}=#e0a060" for key in ("wall", "trim", "start", "goal", "solution")]
    colours += ["tiles.face=#906030", "tiles.floor=#0040ff"]
    return themed_tileset(load_theme("plain", [f"tiles.look={look}", *colours]), size)


def walls_of(tileset):
    return [(mask, tileset.tiles[tile]) for mask, variants in tileset.walls.items() for tile, _ in variants]


def stone(tile):
    """The wall itself, without its outline, shadow or foam."""
    red, _, blue, alpha = np.moveaxis(tile.astype(int), -1, 0)
    return (alpha == 255) & (red > blue + 10) & (red > 72)


def edges(field):
    return {N: field[0], E: field[:, -1], S: field[-1], W: field[:, 0]}


@every_set
def test_each_tile_shows_its_mask_at_its_edges_and_corners(look, size):
    for mask, tile in walls_of(keyed(look, size)):
        solid = stone(tile)
        sides = sum(side for side, edge in edges(solid).items() if edge.any())
        corners = NW * solid[0, 0] + NE * solid[0, -1] + SE * solid[-1, -1] + SW * solid[-1, 0]
        assert sides + corners == mask


@every_set
def test_neighbours_meet_without_a_step(look, size):
    walls = walls_of(keyed(look, size))
    for near, far, near_corners, far_corners in ((E, W, (NE, SE), (NW, SW)), (S, N, (SW, SE), (NW, NE))):
        for filled in ((False, False), (False, True), (True, False), (True, True)):
            profiles = [
                np.flatnonzero(edges(stone(tile))[side])
                for side, corners in ((near, near_corners), (far, far_corners))
                for mask, tile in walls
                if mask & side and tuple(bool(mask & corner) for corner in corners) == filled
            ]
            ends = np.array([(profile[0], profile[-1]) for profile in profiles])
            assert np.ptp(ends, axis=0).max() <= max(1, round(size / 16)) + (look in LEAFY), (near, filled)


@every_set
def test_pixels_are_crisp_few_in_colour_and_opaque_on_the_floor(look, size):
    tileset = keyed(look, size)
    assert tileset.tiles.shape == (108, size, size, 4)
    colours = np.unique(tileset.tiles.view("u4")).view("u1").reshape(-1, 4)
    assert set(colours[:, 3]) == {0, 255}
    assert len(colours) <= 50
    assert tileset.tiles[[tile for tile, _ in tileset.floors + tileset.decorations], :, :, 3].all()


ART_THEMES = [name for name in theme_names() if load_theme(name).tiles.look != "flat"]
every_theme = pytest.mark.parametrize(
    ("theme", "size"), [(theme, size) for theme in ART_THEMES for size in (8, 16, 32)]
)


def grey(pixels):
    return pixels[..., :3] @ np.array([0.299, 0.587, 0.114])


@pytest.mark.parametrize("size", [8, 16, 25, 32, 48])
@pytest.mark.parametrize(
    ("theme", "surface"),
    # The others are paved, with a joint drawn along the tile's edge.
    [(theme, "floor") for theme in ("meadow", "forest", "ice", "desert", "ocean")]
    + [(theme, "wall") for theme in ("meadow", "forest", "ice", "ocean", "sweets", "paper")],
)
def test_natural_surfaces_change_no_more_between_tiles_than_within_them(theme, surface, size):
    tileset = themed_tileset(load_theme(theme), size)
    tiles = grey(tileset.tiles[[tile for tile, _ in (tileset.floors if surface == "floor" else tileset.walls[255])]])
    for stack in (tiles, tiles.transpose(0, 2, 1)):
        within = abs(np.diff(stack, axis=1)).mean(axis=(0, 2)).max()
        across = abs(stack[:, None, -1] - stack[None, :, 0]).mean()
        assert across <= within * 1.1 + 1


@every_theme
def test_walls_floor_start_and_goal_are_told_apart(theme, size):
    tileset = themed_tileset(load_theme(theme), size)
    floor = tileset.tiles[tileset.floors[0].tile]

    def look_of(tile):
        return np.where(tileset.tiles[tile, :, :, 3:] > 0, tileset.tiles[tile], floor)[..., :3].astype(float)

    def distance(one, other):
        return np.linalg.norm(one - other, axis=-1).mean()

    bare = floor[..., :3]
    for mask in (N | S, E | W, 255):
        assert distance(look_of(tileset.walls[mask][0].tile).mean((0, 1)), bare.mean((0, 1))) > 70
    start, goal = look_of(tileset.start), look_of(tileset.goal)
    assert min(distance(start, bare), distance(goal, bare), distance(start, goal)) > 45


@pytest.mark.parametrize("theme", ART_THEMES)
def test_floors_and_straight_walls_vary(theme):
    tileset = themed_tileset(load_theme(theme), 16)
    for variants, least in ((tileset.floors, 5), (tileset.decorations, 5), (tileset.walls[E | W], 4)):
        assert len({tileset.tiles[tile].tobytes() for tile, _ in variants}) >= least


@pytest.mark.parametrize("theme", sorted(set(ART_THEMES) - {"paper"}))
def test_solid_wall_varies(theme):
    tileset = themed_tileset(load_theme(theme), 16)
    assert len({tileset.tiles[tile].tobytes() for tile, _ in tileset.walls[255]}) >= 6


@pytest.mark.parametrize("size", [12, 16, 24, 32])
def test_the_leaves_that_hedge_tiles_share_are_not_lit_alike(size):
    tileset = themed_tileset(load_theme("meadow"), size)
    tiles = grey(tileset.tiles[[tile for tile, _ in tileset.walls[255]]])
    assert (tiles != tiles[0]).any(axis=0)[[0, -1]].mean() > 0.4

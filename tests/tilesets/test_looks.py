"""Every look's walls, floors and pool, read back from their pixels."""

from itertools import pairwise

import numpy as np
import pytest

from mazeart.themes.theme import load_theme, theme_names
from mazeart.themes.tiles import LOOKS as ALL_LOOKS
from mazeart.themes.tiles import POOLS
from mazeart.tilesets.art import inks
from mazeart.tilesets.art.catalogue import themed_tileset
from mazeart.tilesets.autotiles.quarters import QUARTERS

LOOKS = [name for name in ALL_LOOKS if name != "flat"]
ART_THEMES = [name for name in theme_names() if load_theme(name).tiles.look != "flat"]
SIZES = [8, 11, 12, 15, 16, 32, 50]
N, NE, E, SE, S, SW, W, NW = (1 << bit for bit in range(8))
FRONT = N | NE | E | W | NW

every_theme = pytest.mark.parametrize("theme", ART_THEMES)
usual_sizes = pytest.mark.parametrize("size", [8, 16, 32])


def drawn(theme, size, **keys):
    return themed_tileset(load_theme(theme, [f"tiles.{key}={value}" for key, value in keys.items()]), size)


def keyed(look, size):
    """Drawn so that whatever belongs to the floor, shadow included, is strongly blue, and the rest is not."""
    warm = dict.fromkeys(("wall", "trim", "start", "goal", "solution", "liquid"), "#e0a060")
    return drawn("plain", size, look=look, face="#b08040", rock="#906030", floor="#0040ff", **warm)


def stone(tile):
    """The terrain itself, without its outline, shadow or foam."""
    red, _, blue, alpha = np.moveaxis(tile.astype(int), -1, 0)
    return (alpha == 255) & (red > blue + 10) & (red > 72)


def covered(tile):
    """The terrain and its outline, without its shadow."""
    red, _, blue, alpha = np.moveaxis(tile.astype(int), -1, 0)
    return (alpha == 255) & (blue < red + 60)


def edges(field):
    return {N: field[0], E: field[:, -1], S: field[-1], W: field[:, 0]}


def grey(pixels):
    return pixels[..., :3] @ np.array([0.299, 0.587, 0.114])


def meetings(tiles):
    """Groups of edges, any two of which can lie side by side."""
    for near, far, near_corners, far_corners in ((E, W, (NE, SE), (NW, SW)), (S, N, (SW, SE), (NW, NE))):
        for filled in ((False, False), (False, True), (True, False), (True, True)):
            yield [
                edges(tile)[side]
                for side, corners in ((near, near_corners), (far, far_corners))
                for mask, tile in tiles
                if mask & side and tuple(bool(mask & corner) for corner in corners) == filled
            ]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("look", LOOKS)
def test_tiles_show_their_masks_and_meet_without_a_step(look, size):
    tileset = keyed(look, size)
    walls = [(mask, tileset.tiles[tile]) for mask, variants in tileset.walls.items() for tile, _ in variants]
    pool = [(mask, tileset.tiles[tile]) for mask, tile in tileset.pool.tiles.items()]
    for mask, tile in walls:
        for side, edge in edges(tile).items():
            assert (edge[:, 3] > 0).mean() >= 0.5 if mask & side else not stone(edge).any(), (mask, side)
    # A scalloped edge leaves slivers of shadow, and its outline may differ by the depth of a scallop.
    leafy = look in ("hedge", "wood")
    for terrain, by_leaves in ((walls, leafy), (pool, False)):
        for group in meetings([(mask, covered(tile) if by_leaves else tile[..., 3]) for mask, tile in terrain]):
            ends = np.array([np.flatnonzero(edge)[[0, -1]] for edge in group])
            assert np.ptp(ends, axis=0).max() <= max(2, round(size / 8)) * by_leaves

    terrain = tileset.tiles[[*range(48), *range(51, 108), *tileset.pool.tiles.values()]]
    colours = np.unique(terrain.view("u4")).view("u1").reshape(-1, 4)
    assert set(colours[:, 3]) == {0, 255}
    assert len(colours) <= 64
    assert tileset.tiles[[tile for tile, _ in tileset.floors + tileset.decorations], :, :, 3].all()


def part(theme, size, key, tile):
    """The pixels of a wall that take a key's colour."""
    one, other = (drawn(theme, size, **{key: colour}) for colour in ("#c06060", "#e08080"))
    return abs(grey(one.tiles[tile(one)]) - grey(other.tiles[tile(other)])) > 8


@pytest.mark.parametrize("size", [16, 32])
@pytest.mark.parametrize("theme", ["dungeon", "ice", "space", "ocean", "meadow"])
def test_a_face_takes_more_than_half_of_its_tile(theme, size):
    for mask in (E | W, FRONT):
        face = part(theme, size, "face", lambda tileset, mask=mask: tileset.walls[mask][0].tile)
        assert np.ptp(np.flatnonzero(face.any(1))) + 1 > size / 2


@every_theme
@usual_sizes
def test_walls_rock_pool_and_floor_are_told_apart(theme, size):
    tileset = drawn(theme, size)
    floor = tileset.tiles[tileset.floors[0].tile]

    def look_of(tile):
        return np.where(tileset.tiles[tile, :, :, 3:] > 0, tileset.tiles[tile], floor)[..., :3].astype(float)

    def distance(one, other):
        return np.linalg.norm(one - other, axis=-1).mean()

    bare, solid, thin = floor[..., :3], *(look_of(tileset.walls[mask][0].tile) for mask in (255, N | S))
    for terrain in (thin, solid, look_of(tileset.walls[E | W][0].tile), look_of(tileset.pool.tiles[255])):
        assert distance(terrain, bare) > 70
    assert grey(solid).mean() < min(75, grey(thin).mean() - 15)
    start, goal = look_of(tileset.start), look_of(tileset.goal)
    assert min(distance(start, bare), distance(goal, bare), distance(start, goal)) > 35


@every_theme
@pytest.mark.parametrize("size", [16, 32])
def test_floors_are_calm_and_decorations_show_on_them(theme, size):
    tileset = drawn(theme, size)
    floors = grey(tileset.tiles[[tile for tile, _ in tileset.floors]])
    assert floors.std() < 10
    for tile, _ in tileset.decorations:
        change = np.linalg.norm(tileset.tiles[tile, :, :, :3].astype(int) - tileset.tiles[51, :, :, :3], axis=-1)
        assert (change > 45).mean() > 0.04, tile


@every_theme
def test_floors_and_decorations_vary(theme):
    tileset = drawn(theme, 16)
    for variants in (tileset.floors, tileset.decorations):
        assert len({tileset.tiles[tile].tobytes() for tile, _ in variants}) >= 5


@pytest.mark.parametrize("size", [8, 12, 16, 32])
@every_theme
def test_lamps_move_and_keep_off_the_top_of_the_wall(theme, size):
    tileset = drawn(theme, size)
    for mask in (E | W, FRONT):
        plain, (lamp, weight) = tileset.tiles[tileset.walls[mask][0].tile], tileset.walls[mask][4]
        frames = tileset.frames(lamp)
        assert weight < 1
        assert len(frames) == 4
        assert len({frame.tobytes() for frame in frames}) >= 2
        assert (frames[:, : size // 4] == plain[: size // 4]).all()


@pytest.mark.parametrize("pool", POOLS)
def test_any_pool_suits_any_look_and_only_its_surface_moves(pool):
    for theme in ("dungeon", "forest"):
        tileset = drawn(theme, 16, pool=pool)
        assert tileset.pool.name == pool
        assert len({frame.tobytes() for frame in tileset.frames(tileset.pool.tiles[255])}) >= 3
        alone = tileset.frames(tileset.pool.tiles[0])
        moving = (alone != alone[0]).any((0, 3))
        assert not moving[[0, 1, 2, -3, -2, -1]].any()


@pytest.mark.parametrize("size", [1, 16, 128])
def test_a_flat_pool_has_one_exact_colour(size):
    tileset = drawn("plain", size, liquid="#123456")
    assert (tileset.tiles[list(tileset.pool.tiles.values())] == (0x12, 0x34, 0x56, 255)).all()


@every_theme
def test_the_first_108_tiles_keep_their_parts(theme):
    tileset = drawn(theme, 16)
    assert [tile for tile, _ in tileset.floors + tileset.decorations] == list(range(51, 64))
    parts = {tileset.stills.get(tile, tile): mask for mask, walls in tileset.walls.items() for tile, _ in walls}
    runs = [(20, 1), (80, 1), (124, 3), (17, 5), (31, 3), (5, 1), (65, 1), (255, 15), (241, 3), (4, 1), (68, 6)]
    runs += [(64, 1), (199, 3)]
    assert [parts[tile] for tile in range(64, 108)] == [mask for mask, count in runs for _ in range(count)]


@pytest.mark.parametrize("size", [16, 32, 48])
@every_theme
def test_low_walls_are_the_same_when_put_together_from_quarters(theme, size):
    tileset = drawn(theme, size, height="low")
    walls = {mask: tileset.tiles[variants[0].tile] for mask, variants in tileset.walls.items()}
    changed = [
        (tile[quarter.area(size)] != walls[quarter.purest(mask)][quarter.area(size)]).any(-1).mean()
        for mask, tile in walls.items()
        for quarter in QUARTERS
    ]
    assert np.mean(changed) < 0.02


@pytest.mark.parametrize("colour", ["#ffffff", "#000000", "#ffec27", "#00ffff", "#00ff00", "#ff004d", "#0000ff"])
def test_every_colour_keeps_six_tones(colour):
    keys = {"wall": inks.WALL, "face": inks.FACE, "floor": inks.FLOOR, "goal": inks.GOAL, "liquid": inks.LIQUID}
    table = inks.ink_table(load_theme("dungeon", [f"tiles.{key}={colour}" for key in keys]).tiles)
    for key, ink in keys.items():
        ramp = table[ink - 3 : ink + 3, :3].astype(int)
        assert all(abs(dark - light).max() >= 5 for dark, light in pairwise(ramp)), key
        assert grey(ramp[-1]) - grey(ramp[0]) > 40, key


def test_yellow_is_shaded_with_orange_not_olive():
    table = inks.ink_table(load_theme("dungeon", ["tiles.goal=#ffec27"]).tiles).astype(int)
    assert all(red > green + 25 for red, green, *_ in table[inks.GOAL - 3 : inks.GOAL])

"""Dungeons, caves, arenas and what they hold, judged by a player of the tests' own."""

import random
import re
from collections import Counter
from hashlib import sha256

import numpy as np
import pytest
from levels.player import check_playable, check_solution, locked_doors, of_type, open_floor, seen, steps_from
from scipy import ndimage

import mazeart
from mazeart.themes.tiles import LOOKS

LAYOUTS = ("maze", "dungeon", "cave", "arena")


def ways_out(floor):
    return ndimage.convolve(floor.astype(int), [[0, 1, 0], [1, 0, 1], [0, 1, 0]], mode="wrap")


@pytest.mark.parametrize("layout", LAYOUTS)
def test_many_levels_can_be_finished_and_need_every_key(layout):
    for seed in range(60 if layout == "arena" else 250):
        options = {"keys": 1 + seed % 2, "size": "8x6"} if layout == "maze" else {}
        level = seen(mazeart.tilemap(layout=layout, seed=seed, **options))
        check_playable(level)
        assert bool(locked_doors(level)) == (layout != "arena")


def any_options(layout, seed):
    luck = random.Random(seed)
    options = {"size": (luck.randint(6, 26), luck.randint(5, 20)), "enemies": luck.choice([None, 0, 3, 12])}
    options |= {name: luck.choice([1, 1, 2, 3]) for name in ("corridor", "wall_width")}
    options |= {"border": luck.choice([0, 2]), "difficulty": luck.choice([None, 1, 3, 5])}
    if layout != "arena":
        options |= {"keys": luck.randint(0, 4), "treasure": luck.choice([None, 0, 5]), "rooms": luck.choice([None, 3])}
        options |= {"braid": luck.choice([None, 0, 0.5, 1])}
        options |= luck.choice([{}, {}, {"ends": "farthest"}, {"ends": "centre"}, {"start": "left"}, {"goal": "1,1"}])
    return options | {"layout": layout, "seed": seed}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_any_options_give_what_was_asked_or_a_number_that_fits(layout):
    for seed in range(30):
        options = any_options(layout, seed)
        for _ in range(8):
            try:
                level = mazeart.tilemap(**options).to_dict()
                break
            except mazeart.InputError as error:
                assert error.values["most"] < options[error.option], options
                options[error.option] = error.values["most"]
        check_playable(level)
        check_solution(level)
        for option, type in ("keys", "key"), ("enemies", "enemy"), ("treasure", "treasure"):
            assert options.get(option) in (None, len(of_type(level, type))), options
        pitch, extra = options["corridor"] + options["wall_width"], options["wall_width"] + 2 * options["border"]
        assert np.shape(level["walls"])[::-1] == tuple(side * pitch + extra for side in options["size"])
        assert mazeart.load(level).to_dict() == level


@pytest.mark.parametrize("option", ["keys", "enemies", "treasure", "rooms"])
@pytest.mark.parametrize("layout", LAYOUTS[:3])
def test_too_many_is_refused_with_a_number_that_fits(layout, option):
    options = {"layout": layout, "seed": 3, "size": "9x7" if option != "keys" else "3x3" if layout == "maze" else "6x5"}
    with pytest.raises(mazeart.InputError) as raised:
        mazeart.tilemap(**options, **{option: 4 if option == "keys" else 900})
    most = raised.value.values["most"]
    assert raised.value.option == option and (not most or re.search(f"{option}={most}", str(raised.value)))
    check_playable(seen(mazeart.tilemap(**options, **{option: most})))


@pytest.mark.parametrize("layout", LAYOUTS[:3])
def test_a_level_crowded_with_keys_can_still_be_finished(layout):
    for seed in range(25):
        options = {"layout": layout, "size": (7 + seed % 5, 5 + seed % 4), "seed": seed}
        try:
            level = mazeart.tilemap(**options, keys=4)
        except mazeart.InputError as error:
            level = mazeart.tilemap(**options, keys=error.values["most"])
        check_playable(seen(level))


@pytest.mark.parametrize("layout", LAYOUTS[:3])
def test_four_keys_fit_without_a_size(layout):
    for seed in range(30):
        assert len(locked_doors(seen(mazeart.tilemap(layout=layout, keys=4, seed=seed)))) == 4


@pytest.mark.parametrize("layout", LAYOUTS[:3])
def test_treasure_lies_off_the_way_and_enemies_thicken_toward_the_goal(layout):
    thirds, detours = Counter(), []
    for seed in range(25):
        level = mazeart.tilemap(layout=layout, size="22x16", keys=1, enemies=12, treasure=3, seed=seed).to_dict()
        floor = open_floor(level)
        start, goal, way = (steps_from(floor, each) for each in ([level["start"]], [level["goal"]], level["solution"]))
        detours += [way[y, x] for x, y in (chest["at"] for chest in of_type(level, "treasure"))]
        for x, y in (enemy["at"] for enemy in of_type(level, "enemy")):
            assert start[y, x] >= 8
            thirds[int(3 * start[y, x] / (start[y, x] + goal[y, x]))] += 1
    assert min(detours) >= 2 and np.median(detours) >= 10
    assert thirds[0] < thirds[1] and 4 * thirds[0] < thirds[2]


def test_a_dungeon_has_rooms_with_roles_and_doorways_and_some_loops():
    roles, sizes, with_loops = Counter(), set(), 0
    for seed in range(50):
        level = mazeart.tilemap(layout="dungeon", seed=seed)
        floor = ~level.walls
        assert (floor & (ways_out(floor) < 2)).sum() <= 2 and 0.25 < floor.mean() < 0.6
        with_loops += ndimage.label(level.walls, np.ones((3, 3)))[1] > 1
        for (x, y, width, height), use in zip(level.rooms.tolist(), level.room_uses, strict=True):
            ring = np.zeros_like(floor)
            ring[y - 1 : y + height + 1, x - 1 : x + width + 1] = True
            ring[y : y + height, x : x + width] = False
            assert sorted(use["doorways"]) == sorted(np.argwhere(ring & floor)[:, ::-1].tolist()) != []
            for role, (column, row) in ("entrance", level.start), ("boss", level.goal):
                assert (use["role"] == role) == (x <= column < x + width and y <= row < y + height)
            roles[use["role"]] += 1
            sizes.add((width, height))
    assert roles["treasure"] >= 45 and with_loops >= 45 and len(sizes) > 12


def test_braid_gives_a_dungeon_its_loops():
    def loops(braid):
        walls = mazeart.tilemap(layout="dungeon", size=30, braid=braid, seed=1).walls
        return ndimage.label(walls, np.ones((3, 3)))[1] - 1

    assert 0 == loops(0) < loops(0.3) < loops(1)


def test_caves_have_pools():
    assert sum(mazeart.tilemap(layout="cave", seed=seed).pool.any() for seed in range(50)) >= 49


def test_an_arena_is_mirrored_with_no_dead_ends_and_a_pellet_on_every_lane():
    for seed in range(200):
        size = 5 + seed % 20, 4 + seed % 13
        level = mazeart.tilemap(layout="arena", size=size, difficulty=1 + seed // 40, seed=seed)
        floor, ((left, right),), ((x, y, width, height),) = ~level.walls, level.tunnels, level.rooms
        assert np.array_equal(floor, floor[:, ::-1]) and (ways_out(floor)[floor] >= 2).all()
        assert left == (0, right[1]) and right[0] == 2 * size[0] and floor[[0, -1]].sum() + floor[:, [0, -1]].sum() == 2
        assert 2 * x + width == floor.shape[1] and abs(2 * y + height - floor.shape[0]) <= 2
        counts = Counter(each["type"] for each in level.objects)
        # All but the pen, its gate, the start and the tunnel's two mouths.
        assert counts["power_pellet"] == 4 and counts["pellet"] + 4 == floor.sum() - width * height - 4


@pytest.mark.parametrize("layout", ["dungeon", "cave"])
@pytest.mark.parametrize("outline", [{"shape": "heart"}, {"shape": "cat"}, {"text": "Hi"}], ids=str)
def test_a_layout_fills_a_shape(layout, outline):
    check_playable(seen(mazeart.tilemap(layout=layout, seed=1, **outline)))


def test_difficulty_and_braid_work_together():
    def dead_ends(**options):
        floor = ~mazeart.tilemap(size=20, seed=1, difficulty=4, **options).walls
        return (floor & (ways_out(floor) == 1)).sum()

    assert 0 == dead_ends(braid=1) < dead_ends(braid=0.5, rooms=2) < dead_ends()


@pytest.mark.parametrize("layout", LAYOUTS)
def test_no_look_changes_a_level_and_each_has_a_picture_for_all_of_it(layout):
    options = {"layout": layout, "seed": 2, "size": "24x18", "levels": 2} | ({"keys": 4} if layout != "arena" else {})
    first = mazeart.tilemap(**options).to_dict()["levels"]
    assert mazeart.tilemap(**options, theme="ice").to_dict()["levels"] == first
    for look in LOOKS:
        campaign = mazeart.load(
            {"format": 1, "kind": "tilemap", "recipe": {}, "levels": first}, set=f"tiles.look={look}"
        )
        assert campaign.to_dict()["levels"] == first and not campaign.notes()


@pytest.mark.parametrize(
    "options",
    [
        {"layout": "arena", "keys": 1},
        {"layout": "arena", "shape": "cat"},
        {"layout": "arena", "size": "4x9"},
        {"layout": "cave", "algorithm": "prim"},
        {"layout": "dungeon", "size": "5x5"},
        {"layout": "dungeon", "rooms": 1},
        {"layout": "dungeon", "size": 2000},
        {"layout": "dungeon", "keys": 5},
        {"difficulty": "1-5"},
        {"levels": 2, "difficulty": "4-2"},
        {"size": 500, "levels": 50},
        {"size": 2, "levels": 30},
    ],
    ids=str,
)
def test_what_cannot_be_is_refused(options):
    with pytest.raises(mazeart.InputError) as raised:
        mazeart.tilemap(seed=1, **options)
    assert raised.value.option == [*options][-1] and raised.value.worded("ja")


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("options", [{"difficulty": "1-5"}, {"difficulty": 2, "size": "12x9"}], ids=["rising", "level"])
def test_a_campaign_rises_and_its_stairs_lead_on(layout, options):
    for seed in range(3):
        levels = mazeart.tilemap(layout=layout, levels=10, seed=seed, **options).to_dict()["levels"]
        efforts = [level["stats"]["effort"] for level in levels]
        assert len(levels) == 10 and efforts == sorted({*efforts})
        assert "size" in options or efforts[-1] > 2 * efforts[0]
        for number, level in enumerate(levels, 1):
            check_playable(level)
            stairs = {each["to"]: each["at"] for each in of_type(level, "stairs")}
            wanted = {number - 1: level["start"], number + 1: level["goal"]}
            assert stairs == {to: at for to, at in wanted.items() if 1 <= to <= 10}


def test_a_campaign_has_a_file_a_level_and_is_drawn_again_from_its_json():
    campaign = mazeart.tilemap(layout="dungeon", levels=3, seed=1, markers="letters")
    again = mazeart.load(campaign.to_dict())
    for format in "png", "csv", "txt", "tmx":
        files = campaign.files(f"a.{format}")
        assert files == again.files(f"a.{format}")
        assert sorted(files) == [f"a-0{n}.{format}" for n in (1, 2, 3)] + ["a.tiles.png", "a.tsx"] * (format == "tmx")
    assert campaign.levels[2].render("txt") == campaign.files("a.txt")["a-03.txt"]


def test_a_campaign_can_be_made_again_in_its_folder(tmp_path):
    for options in {"seed": 1}, {"seed": 2}, {"seed": 3, "theme": "ice"}:
        paths = [tmp_path / f"a.{format}" for format in ("png", "tmx", "tscn", "tmj", "ldtk")]
        campaign = mazeart.tilemap(layout="cave", levels=2, difficulty=1, **options)
        campaign.save(*paths)
        assert all((tmp_path / name).read_bytes() == data for name, data in campaign.files("a.tmx").items())
    assert [each.name for each in tmp_path.glob("*.tiles.png")] == ["a.tiles.png"]
    for name in "a.tsx", "a-02.tmx":
        (tmp_path / name).write_bytes(edited := (tmp_path / name).read_bytes() + b"<!-- mine -->")
        campaign.save(*paths)
        with pytest.raises(mazeart.InputError, match="edited"):
            mazeart.tilemap(layout="cave", levels=2, difficulty=1, seed=4).save(*paths)
        assert (tmp_path / name).read_bytes() == edited


@pytest.mark.parametrize(
    ("layout", "digest"),
    [("maze", "9038c2bb0999"), ("dungeon", "233ed45e7e34"), ("cave", "c129762fc91a"), ("arena", "3699fd2e8a3f")],
)
def test_a_seed_gives_the_same_level_everywhere(layout, digest):
    level = mazeart.tilemap(layout=layout, seed=1, enemies=5, keys=None if layout == "arena" else 2)
    assert sha256(level.walls.tobytes() + level.pool.tobytes() + str(level.objects).encode()).hexdigest()[:12] == digest

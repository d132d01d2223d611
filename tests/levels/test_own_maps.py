"""Maps as people type, save and draw them, and objects edited into saved JSON."""

import random
from io import StringIO

import numpy as np
import pytest
from levels.player import check_playable, of_type, seen
from PIL import Image, ImageDraw

import mazeart
from mazeart.core import limits

from support import encoded, run

ROWS = ["#########", "#S  #   #", "### # # #", "#     #G#", "#########"]
TEXT, WALLS = "\n".join(ROWS) + "\n", np.array([[tile == "#" for tile in row] for row in ROWS])


def spelt(letters, between="", end="\n"):
    words = dict(zip("# SG", letters, strict=True))
    return "".join(between.join(words[tile] for tile in row) + end for row in ROWS)


def saved_by_numpy():
    np.savetxt(file := StringIO(), np.loadtxt(StringIO(spelt("1023", " "))))
    return file.getvalue()


TYPED = {
    "plain": TEXT,
    "windows": b"\xef\xbb\xbf" + TEXT.replace("\n", "\r\n").encode(),
    "ends twice": TEXT.replace("\n", "\r\r\n").encode(),
    "utf-16": TEXT.encode("utf-16"),
    "shift-jis": spelt("＃\u3000ＳＧ").encode("cp932"),
    "indented": "\n\n" + "".join(f"    {row}\n" for row in ROWS) + "    ",
    "stray spaces": TEXT.replace("\n", "  \n", 2),
    "fenced": f"```text\n{TEXT}```\n",
    "dots": spelt("#.sg"),
    "spaced": spelt("#.SG", " "),
    "crosses": spelt("X_@G"),
    "emoji": spelt(["⬛\ufe0f", "⬜", "S", "G"]),
    "ruled": "+-------+\n|S  |   |\n+-- | | |\n|     |G|\n+-------+",
    "csv": spelt("1023", ","),
    "tiled": spelt("1023", ",", ",\n").removesuffix(",\n"),
    "excel": "sep=;\r\n;;;\r\n" + spelt(["x", "", "S", "G"], ";", ";;\r\n") + ";;;\r\n",
    "tabs": spelt(["TRUE", "FALSE", "Start", "Goal"], "\t"),
    "quoted": spelt(['"#"', '" "', '"S"', '"G"'], ","),
    "numpy": saved_by_numpy(),
    "json": "[\n" + "".join(f"  [{row}],\n" for row in spelt("1023", ", ").splitlines())[:-2] + "\n]",
}


@pytest.mark.parametrize("name", TYPED)
def test_text_is_read_however_it_was_saved(name):
    level = mazeart.tilemap(walls=TYPED[name])
    assert np.array_equal(level.walls, WALLS) and (level.start, level.goal, level.objects) == ((1, 1), (7, 3), [])
    assert level.summary() == "Read a map of 9×5 tiles, 30 of them wall. The start is at 1,1 and the goal at 7,3."


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("My first map\n" + TEXT, "Line 1 has 'y' in column 2"),
        (TEXT.replace("G", "X"), "Line 4 has 'X' in column 8"),
        ("a,b,c,d,e,f,g,h,i\n" + spelt("1023", ","), "Line 1 has 'e'"),
        ("12,12,12\n12,48,12\n", "'12'"),
        ("1,1,1,1\n1,2,2,1\n1,1,1,1", "S 2 times"),
        ("####\n#..#\n#.#\n####", "Line 3 has 3 tiles"),
        ("1,1,1\n1,0,1\n \n1,1,1", "Line 3 has 0 tiles"),
        (TEXT + "\n" + TEXT, "Line 6 has 0 tiles"),
        ("######\n#S #G#\n######", "no way from its start"),
        ("#######\n#A   B#\n#######", "no key"),
        ("#######\n#SAa G#\n#######", "cannot be reached"),
        (b"PK\3\4....", "workbook"),
        (b'{"walls": []}', "mazeart render"),
        (b'\xef\xbb\xbf{"walls": []}', "mazeart render"),
        (b'<?xml version="1.0"?>\n<map version="1.10">', "Export As"),
        (b'{"height": 2, "tiledversion": "1.10.2"}', "Export As"),
        ("-1,#,#\n-1,0,0\n", "'-1'"),
        (b" \n", "not a map"),
    ],
)
def test_what_is_no_map_is_refused_with_the_cause(typed, said):
    with pytest.raises(mazeart.InputError, match=said):
        mazeart.tilemap(walls=typed)


def test_it_says_what_it_filled_in_and_what_is_cut_off():
    said = mazeart.tilemap(walls="#####\n#S G#\n#####\n###").summary()
    assert "1 short row" in said and "2 floor tiles cannot be reached" in said
    assert "1 empty cell" in mazeart.tilemap(walls="1,1,1,1\n1,0,,1\n1,1,1,1").summary()


def test_a_layer_that_tiled_exported_has_a_wall_wherever_it_has_a_tile():
    level = mazeart.tilemap(walls="0,2,3,17\n1,-1,-1,-1610612731\n4,4,4,4\n")
    assert np.argwhere(~level.walls).tolist() == [[1, 1], [1, 2]] and "from Tiled" in level.summary()


def test_any_text_is_a_level_that_can_be_finished_or_is_refused_in_a_sentence():
    luck, made = random.Random(1), 0
    for _ in range(400):
        text = list(luck.choice([each for each in TYPED.values() if isinstance(each, str)]))
        for _ in range(luck.randint(1, 3)):
            text[luck.randrange(len(text))] = luck.choice([*'# \n\t,;"[]SGaA~&M+-|10é\0', "", "-1"])
        try:
            level = mazeart.tilemap(walls="".join(text), seed=1)
            way = level.solution
        except mazeart.InputError as error:
            assert str(error) and error.worded("ja")
            continue
        made += 1
        assert not level.walls[way[:, 1], way[:, 0]].any() and (abs(np.diff(way, axis=0)).sum(axis=1) == 1).all()
    assert made > 50


def test_any_picture_of_a_level_is_read_as_that_level():
    luck = random.Random(1)
    for _ in range(40):
        drawn, picture = painted(luck.uniform(5, 20), margin=luck.randrange(20))
        level = mazeart.tilemap(walls=picture)
        assert np.array_equal(level.walls, drawn.walls) and (level.start, level.goal) == (drawn.start, drawn.goal)


def test_no_key_is_put_beyond_a_pool():
    rows = ["#############", "#S         G#", "# #~#########", "# # #########", "### #########", "#############"]
    for seed in range(10):
        level = mazeart.tilemap(walls=rows, keys=1, seed=seed)
        assert of_type(seen(level), "key")[0]["at"][0] == 1 and len(level.solution)


def test_levels_with_objects_are_bounded(monkeypatch):
    with pytest.raises(mazeart.InputError, match="101 different ids"):
        mazeart.load(edited(*({"type": "key", "id": id, "at": [1, 3]} for id in range(101))))
    monkeypatch.setattr(limits.FURNISHED_TILES, "most", 40)
    with pytest.raises(mazeart.InputError, match="with objects"):
        mazeart.tilemap(walls=TEXT.replace("S ", "S$"))
    with pytest.raises(mazeart.InputError, match="with objects"):
        mazeart.load(edited({"type": "coin", "at": [1, 3]}))


def test_options_take_the_place_of_the_maps_marks():
    level = mazeart.tilemap(walls=TEXT, goal="1,3", border=2)
    assert (level.start, level.goal) == ((3, 3), (3, 5))


def painted(scale, paper=(255, 255, 255, 255), margin=0, resample=Image.Resampling.NEAREST):
    level = mazeart.tilemap(size="9x6", rooms=1, seed=1)
    pixels = np.where(level.walls[..., None], (20, 20, 40, 255), paper).astype(np.uint8)
    pixels[level.start[::-1]], pixels[level.goal[::-1]] = (34, 177, 76, 255), (237, 28, 36, 255)
    picture = Image.fromarray(pixels).resize((round(19 * scale), round(13 * scale)), Image.Resampling.NEAREST)
    page = Image.new("RGBA", (picture.width + 2 * margin, picture.height + 3 * margin), paper)
    page.paste(picture, (margin, margin))
    return level, page if resample == Image.Resampling.NEAREST else page.resize(
        np.multiply(page.size, 0.7).astype(int).tolist(), resample
    )


def as_file(picture, format="PNG"):
    return encoded(picture.convert("RGBA" if format == "PNG" else "RGB"), format)


@pytest.mark.parametrize(
    ("format", "options"),
    [
        ("PNG", {"scale": 1}),
        ("BMP", {"scale": 16}),
        ("GIF", {"scale": 3}),
        ("PNG", {"scale": 8, "paper": (0, 0, 0, 0)}),
        ("PNG", {"scale": 10.6, "paper": (240, 228, 200, 255)}),
        ("PNG", {"scale": 12, "margin": 31}),
        ("JPEG", {"scale": 20, "margin": 7}),
        ("JPEG", {"scale": 25, "margin": 20, "resample": Image.Resampling.LANCZOS}),
    ],
    ids=str,
)
def test_a_picture_is_read_at_any_scale(format, options):
    drawn, picture = painted(**options)
    level = mazeart.tilemap(walls=as_file(picture, format))
    assert np.array_equal(level.walls, drawn.walls) and (level.start, level.goal) == (drawn.start, drawn.goal)
    assert "px a tile" in level.summary()


def test_a_maze_of_thin_lines_gives_a_tile_for_each_wall_and_cell():
    walls = mazeart.tilemap(size="8x6", seed=2).walls
    lines = walls.repeat(np.resize([2, 15], 13), 0).repeat(np.resize([2, 15], 17), 1)
    assert np.array_equal(mazeart.tilemap(walls=Image.fromarray(~np.pad(lines, 9))).walls, walls)


def test_black_letters_do_not_hide_the_grid_and_are_mentioned():
    walls = mazeart.tilemap(size="9x7", seed=2).walls
    picture = Image.fromarray(~walls).resize((19 * 16, 15 * 16)).convert("L")
    ImageDraw.Draw(picture).text((19, 15), "S", 0, font_size=14, stroke_width=0.5)
    level = mazeart.tilemap(walls=picture)
    assert np.array_equal(level.walls, walls) and "partly dark, the first at 1,1" in level.summary()


def test_a_freehand_drawing_needs_a_size_and_then_does_not_leak():
    picture = Image.new("RGB", (400, 300), "white")
    pen = ImageDraw.Draw(picture)
    pen.ellipse((20, 20, 380, 280), outline="black", width=3)
    pen.line((200, 22, 170, 200), "navy", 3)
    pen.ellipse((90, 140, 110, 160), "green")
    pen.ellipse((290, 140, 310, 160), "red")
    with pytest.raises(mazeart.InputError, match="map_tile=7"):
        mazeart.tilemap(walls=picture)
    level = mazeart.tilemap(walls=picture, map_tile=10)
    assert level.walls.shape == (30, 40) and 20 <= level.solution[:, 1].max() < 28 and level.start[0] in (9, 10)
    assert "cannot be reached" in level.summary() and mazeart.load(level.to_dict()).goal == level.goal


def test_other_pictures_are_not_taken_for_maps():
    photo = Image.fromarray(np.random.default_rng(1).integers(0, 256, (12, 12), np.uint8)).resize((200, 200))
    spotted = painted(4)[1]
    spotted.paste("red", (20, 4, 24, 8))
    for picture in photo, mazeart.tilemap(layout="cave", seed=1).image(), Image.new("L", (40, 40), 255), spotted:
        with pytest.raises(mazeart.InputError) as raised:
            mazeart.tilemap(walls=picture)
        assert raised.value.option == "walls"


@pytest.mark.parametrize("layout", ["dungeon", "cave"])
def test_letters_are_read_back_as_the_same_level(layout):
    level = mazeart.tilemap(layout=layout, keys=2, seed=5, markers="letters", solution=True)
    again = mazeart.tilemap(walls=level.render("txt"))
    assert np.array_equal(again.solution, level.solution) and np.array_equal(again.pool, level.pool)
    for type in "key", "treasure", "enemy":
        assert sorted(each["at"] for each in of_type(seen(again), type)) == sorted(
            each["at"] for each in of_type(seen(level), type)
        )


def test_the_command_marks_text_only_when_asked(folder):
    (folder / "map.txt").write_text(TEXT)
    marked = run("tilemap", "--walls", "map.txt", "--markers", "letters")
    assert marked.stdout.decode() == TEXT and "Read a map of 9×5" in marked.stderr
    assert run("tilemap", "--walls", "map.txt").stdout.decode() == spelt("#   ")


def test_an_own_map_takes_keys_enemies_and_treasure():
    for seed in range(30):
        walls = mazeart.tilemap(layout="dungeon", size="24x18", seed=seed, braid=0).walls
        level = seen(mazeart.tilemap(walls=walls, keys=2, enemies=5, treasure=2, seed=seed))
        check_playable(level)
        assert len(level["objects"]) == 11
    with pytest.raises(mazeart.InputError, match="gap of one tile"):
        mazeart.tilemap(walls=np.zeros((9, 9)), keys=1)


def edited(*objects):
    return mazeart.tilemap(walls=TEXT, seed=1).to_dict() | {"objects": [*objects]}


def test_edited_objects_are_drawn_exported_and_solved_for():
    key, door = {"type": "key", "id": "brass", "at": [1, 3]}, {"type": "door", "id": "brass", "at": [5, 2]}
    trap, barrel = {"type": "trap", "at": [6, 1], "damage": 3}, {"type": "barrel", "at": [2, 1]}
    level, bare = mazeart.load(edited(key, door, trap, barrel)), mazeart.load(edited())
    changed = (np.asarray(level.image()) != np.asarray(bare.image())).reshape(5, 16, 9, 16, 4).any(axis=(1, 3, 4))
    assert sorted(np.argwhere(changed)[:, ::-1].tolist()) == [[1, 3], [2, 1], [5, 2], [6, 1]]
    assert level.to_dict()["objects"] == [key, door, trap, barrel] and b"trap" in level.render("tmx")
    assert level.stats.steps == bare.stats.steps + 4 and "'trap'" in level.summary() and "barrel" not in level.summary()


@pytest.mark.parametrize(
    ("objects", "said"),
    [
        ([{"type": "enemy", "at": [0, 0]}], r"objects\[0\].at"),
        ([{"type": "enemy", "at": [90, 1]}], r"objects\[0\].at"),
        ([{"type": "enemy"}], r"objects\[0\].at"),
        ([{"type": "door", "id": 1, "at": [5, 2]}], "no key has the id"),
        ([{"type": "door", "id": 1, "at": [5, 2]}, {"type": "key", "id": 1, "at": [6, 1]}], r"objects\[1\].*reached"),
        ([{"type": "prop", "solid": True, "at": [2, 3]}, {"type": "treasure", "at": [1, 3]}], r"objects\[1\].*reached"),
        ([{"type": "prop", "solid": True, "at": [5, 2]}], "no way"),
    ],
)
def test_edited_objects_must_be_within_reach(objects, said):
    with pytest.raises(mazeart.InputError, match=said):
        mazeart.load(edited(*objects))

"""A small campaign with every sort of object, written out here so that it does not change with the generators."""

import tomllib
from itertools import groupby, pairwise

import numpy as np

import mazeart

MAPS = (
    """
    ###############
    #S..o#....e..b#
    #....#.~~~..P.#
    #.P..1.~~~....#
    #....#......t.#
    ##d#####2######
    #..a.#........#
    #.r..#####.##G#
    ###############
    """,
    """
    #########
    #S.#..a.#
    ...#.#...
    #..d.####
    ####.1.G#
    #########
    """,
)
THINGS = {
    "a": {"type": "key", "id": 1},
    "b": {"type": "key", "id": 2},
    "1": {"type": "door", "id": 1},
    "2": {"type": "door", "id": 2},
    "d": {"type": "door", "kind": "shut"},
    "e": {"type": "enemy", "kind": "guard"},
    "t": {"type": "treasure"},
    "o": {"type": "pellet"},
    "P": {"type": "prop", "kind": "pillar", "solid": True},
    "r": {"type": "prop", "kind": "any", "solid": False},
}
ODD_TEXT = """宝 "1" & <Tom's> \\n 50% {x}\n\tend"""
ODD_OBJECTS = [
    {"type": ODD_TEXT, "at": [1, 3], "id": "x", ODD_TEXT: ODD_TEXT, "name": "Bob", "hp": 3, "loot": [1, "a"]},
    {"type": ODD_TEXT, "at": [1, 3], "id": 7, "hp": 2.5, "collides": "no", "huge": 2**40, "tame": True},
    {"type": "Key", "at": [1, 4]},
]


def _level(text):
    marks = np.array([list(row) for row in text.split()])
    places = {mark: np.argwhere(marks == mark)[:, ::-1].tolist() for mark in [*THINGS, "S", "G"]}
    level = {"walls": (1 * (marks == "#")).tolist(), "pool": (1 * (marks == "~")).tolist()}
    objects = [{**thing, "at": at} for mark, thing in THINGS.items() for at in places[mark]]
    return level | {"start": places["S"][0], "goal": places["G"][0], "objects": objects}


def campaign(odd=False, **look):
    first, second = map(_level, MAPS)
    first["objects"] += [{"type": "stairs", "kind": "down", "to": 2, "at": first["goal"]}, *ODD_OBJECTS * odd]
    first |= {"rooms": [[1, 1, 4, 4], [6, 1, 8, 4]], "room_uses": [{"role": "entrance"}, {"role": "boss"}]}
    second["objects"].append({"type": "stairs", "kind": "up", "to": 1, "at": second["start"]})
    second["tunnels"] = [[[0, 2], [8, 2]]]
    saved = mazeart.tilemap(size=2, seed=1, **look).to_dict()
    about = {key: value for key, value in saved.items() if key not in (*first, "solution", "stats")}
    return mazeart.load(about | {"levels": [first, second]})


def example_options(folder):
    (job,) = tomllib.loads((folder / "recipe.toml").read_text("utf-8"))["tilemap"]
    return {name: value for name, value in job.items() if name != "out"}


def legs(walk):
    """Each straight run of a walk, as its heading and its last tile."""
    runs = groupby(pairwise(np.array(walk)), lambda step: (step[1] - step[0]).tolist())
    return [[heading, [*run][-1][1].tolist()] for heading, run in runs]


# From the first level's start, straight at the door whose key lies elsewhere.
INTO_THE_DOOR = legs([[1, 1], [2, 1], [3, 1], [3, 2], [3, 3], [4, 3], [5, 3], [6, 3]])
# From the second level's start, off its left edge.
INTO_THE_TUNNEL = legs([[1, 1], [1, 2], [0, 2], [-1, 2]])

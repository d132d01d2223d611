"""A player that knows only a level's JSON, and shares no code with mazeart."""

import itertools

import numpy as np
from scipy import ndimage
from scipy.sparse import coo_array, csgraph


def of_type(level, type):
    return [each for each in level["objects"] if each["type"] == type]


def locked_doors(level):
    return [door for door in of_type(level, "door") if "id" in door]


def open_floor(level, ghost=False):
    """A ghost passes over pools and furniture."""
    floor = np.array(level["walls"]) == 0
    if not ghost:
        floor &= np.array(level.get("pool", 0)) == 0
        for each in level["objects"]:
            floor[each["at"][1], each["at"][0]] &= not each.get("solid")
    return floor


def explore(level, floor, without=None):
    """The tiles reached, and the keys in the order found."""
    held, keys, doors = [], of_type(level, "key"), locked_doors(level)
    while True:
        passable = floor.copy()
        for door in doors:
            passable[door["at"][1], door["at"][0]] = door["id"] in held
        labels, _ = ndimage.label(passable)
        reached = labels == labels[level["start"][1], level["start"][0]]
        found = [key["id"] for key in keys if reached[key["at"][1], key["at"][0]] and key["id"] not in [*held, without]]
        if not found:
            return reached, held
        held += found


def steps_from(floor, places):
    tiles = np.arange(floor.size).reshape(floor.shape)
    east, south = tiles[:, :-1][floor[:, :-1] & floor[:, 1:]], tiles[:-1][floor[:-1] & floor[1:]]
    ends = np.concatenate([east, south]), np.concatenate([east + 1, south + floor.shape[1]])
    graph = coo_array((np.ones(len(ends[0])), ends), (floor.size, floor.size)).tocsr()
    sources = [row * floor.shape[1] + column for column, row in places]
    return csgraph.dijkstra(graph, False, sources, min_only=True).reshape(floor.shape)


def check_playable(level):
    floor, ghostly, (column, row) = open_floor(level), open_floor(level, ghost=True), level["goal"]
    reached, held = explore(level, floor)
    assert floor[level["start"][1], level["start"][0]] and level["start"] != level["goal"]
    assert np.array_equal(reached, floor) and reached[row, column]
    assert held == [*range(1, len(held) + 1)] == sorted(door["id"] for door in locked_doors(level))
    for key in held:
        assert not explore(level, ghostly, without=key)[0][row, column]
    places = [tuple(each["at"]) for each in level["objects"] if each["type"] != "stairs"]
    assert len({*places, tuple(level["start"]), tuple(level["goal"])}) == len(places) + 2
    assert all(ghostly[y, x] for x, y in places)
    assert all(floor[each["at"][1], each["at"][0]] for each in level["objects"] if each["type"] != "prop")
    for x, y in (door["at"] for door in locked_doors(level)):
        assert not ghostly[y, x - 1 : x + 2 : 2].any() or not ghostly[y - 1 : y + 2 : 2, x].any()


def check_solution(level):
    floor, way, held = open_floor(level), [tuple(step) for step in level["solution"]], set()
    keys, doors = (
        {tuple(each["at"]): each["id"] for each in some} for some in (of_type(level, "key"), locked_doors(level))
    )
    assert (way[0], way[-1]) == (tuple(level["start"]), tuple(level["goal"]))
    assert (abs(np.diff(way, axis=0)).sum(axis=1) == 1).all()
    for place in way:
        held.add(keys.get(place))
        assert floor[place[::-1]] and doors.get(place) in held | {None}
    stops = [level["start"], *sorted(keys, key=keys.get), level["goal"]]
    least = sum(steps_from(floor, [one])[y, x] for one, (x, y) in itertools.pairwise(stops))
    assert len(way) - 1 == least == level["stats"]["steps"]


def seen(product):
    """The keys of its JSON that `check_playable` needs, without the time of writing it."""
    return {name: getattr(product, name) for name in ("walls", "pool", "objects", "start", "goal")}

"""A seed's track and level are promises, as its maze is. These hashes change only with a major version."""

import json
from hashlib import sha256

import pytest

import mazeart

TRACKS = [
    ({}, "57e8fec960d8"),
    ({"squares": 60, "forks": 2}, "3d2695415776"),
    ({"minutes": 15, "dice": "2d4", "finish": "bounce"}, "514c737895ff"),
    ({"layout": "walk", "size": "14x14", "squares": 30, "forks": 1, "theme": "space"}, "9c0074b39fdd"),
]
LEVELS = [
    ({"rooms": 4}, "8a8d6ed615bc"),
    ({"rooms": 3, "braid": 0.5, "ends": "farthest"}, "7ad4b418696d"),
    ({"rooms": 2, "difficulty": 3}, "79de8c16ea77"),
    ({"rooms": 2, "corridor": 2, "border": 1, "shape": "heart"}, "8da0ea3e18cd"),
]


def fingerprint(facts):
    return sha256(json.dumps(facts).encode()).hexdigest()[:12]


@pytest.mark.parametrize(("options", "pinned"), TRACKS, ids=str)
def test_each_seed_deals_its_pinned_track(options, pinned):
    squares = mazeart.board(seed=1, **options).to_dict()["squares"]
    keys = ("next", "effect", "text", "tile")
    assert fingerprint([[square.get(key) for key in keys] for square in squares]) == pinned


@pytest.mark.parametrize(("options", "pinned"), LEVELS, ids=str)
def test_each_seed_gives_its_pinned_level_with_rooms(options, pinned):
    level = mazeart.tilemap(seed=1, **options).to_dict()
    assert fingerprint([level[key] for key in ("walls", "rooms", "start", "goal", "solution")]) == pinned

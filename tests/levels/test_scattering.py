import json

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view

import mazeart


def placed(made, layer, wanted):
    """Where a layer has the tiles that are wanted."""
    read = json.loads(made.render("tmj"))
    gids = [tile["id"] + 1 for tile in read["tilesets"][0]["tiles"] if wanted(tile)]
    (data,) = (each["data"] for each in read["layers"] if each["name"] == layer)
    return np.isin(data, gids).reshape(made.walls.shape)


def most_in_a_square(places, side):
    return sliding_window_view(places, (side, side)).sum(axis=(2, 3)).max()


@pytest.mark.parametrize("seed", range(3))
def test_features_keep_two_tiles_apart(seed):
    """The level is larger than the patch that repeats."""
    made = mazeart.tilemap(size=140, rooms=30, border=3, seed=seed)
    features = placed(made, "walls", lambda tile: tile.get("probability", 1) < 1)
    assert most_in_a_square(features, 3) == 1
    assert features.sum() > 0.03 * made.walls.sum()


@pytest.mark.parametrize(("share", "side"), [(0.02, 3), (0.06, 3), (0.15, 2), (0.5, 1), (0.9, 1)])
def test_decorations_keep_as_far_apart_as_their_share_allows(share, side):
    made = mazeart.tilemap(size=70, corridor=3, seed=1, set={"tiles.decorations": share})
    decorations = placed(made, "floor", lambda tile: tile["type"] == "decoration")
    assert most_in_a_square(decorations, side) == 1
    assert decorations.sum() / (~made.walls).sum() == pytest.approx(share, rel=0.1)

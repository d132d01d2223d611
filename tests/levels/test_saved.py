import json
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from levels import art

import mazeart


def edited(**changes):
    saved = json.loads(mazeart.tilemap(size="3x3", rooms=1, seed=1, theme="plain", tile=2).render("json"))
    Path("level.json").write_text(json.dumps(saved | changes))
    return "level.json"


def test_a_saved_level_gives_the_same_files_without_digging_or_reading(folder, monkeypatch):
    walls, sheet = art.saved(folder, "壁.png", art.a2_block(8)), art.saved(folder, "sheet.png", art.sheet(16))
    made = mazeart.tilemap(
        rooms=2, corridor=2, border=1, autotile=walls, sheet=sheet, sheet_tile=16, floor=3, extrude=1
    )
    made.save("level.json")
    Path(walls).unlink()
    Path(sheet).unlink()
    monkeypatch.delattr("mazeart.levels.product.levels_of")
    loaded = mazeart.load("level.json")
    for format in made.recipe.formats:
        assert loaded.files(f"a.{format}") == made.files(f"a.{format}")


def test_a_saved_shape_is_drawn_again_in_another_theme(folder):
    options = {"shape": "heart", "size": 14, "seed": 2}
    mazeart.tilemap(**options).save("level.json")
    look = {"theme": "forest", "tile": 8, "solution": True}
    assert mazeart.load("level.json", **look).render("png") == mazeart.tilemap(**options, **look).render("png")
    with pytest.raises(mazeart.InputError, match="would change the tilemap"):
        mazeart.load("level.json", corridor=2)


def test_the_solution_follows_edited_walls(folder):
    level = {"start": [0, 0], "goal": [0, 2], "rooms": []}
    loaded = mazeart.load(edited(walls=[[0, 0], [1, 0], [0, 0]], **level))
    assert json.loads(loaded.render("json"))["solution"] == [[0, 0], [1, 0], [1, 1], [1, 2], [0, 2]]
    with pytest.raises(mazeart.InputError, match="no way from its start"):
        mazeart.load(edited(walls=[[0, 0], [1, 1], [0, 0]], **level)).render("tmx")


@pytest.mark.parametrize(
    "change",
    [
        {"walls": []},
        {"walls": [[0, 0], [0]]},
        {"walls": [[0, 2]]},
        {"walls": [[0, -1]]},
        {"walls": [[0, "1"]]},
        {"walls": [7, 7]},
        {"start": [0, 0]},
        {"start": [-2, 1]},
        {"goal": [1, 99]},
        {"goal": [1.5, 1]},
        {"rooms": [[1, 1, 99, 1]]},
        {"rooms": [[1, 1]]},
    ],
    ids=str,
)
def test_broken_edits_are_named(folder, change):
    with pytest.raises(mazeart.InputError, match=next(iter(change)).removesuffix("s")):
        mazeart.load(edited(**change))


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 7) | st.just(2**70) | st.just(0.5) | st.text(max_size=2),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=2), inner, max_size=2),
    max_leaves=8,
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(key=st.sampled_from(["walls", "start", "goal", "rooms", "solution", "files"]), value=JUNK)
def test_any_edit_draws_or_is_refused_in_a_sentence(folder, key, value):
    try:
        loaded = mazeart.load(edited(**{key: value}))
        assert all(loaded.render(format) for format in ("png", "tmj", "csv"))
    except mazeart.InputError as error:
        assert "\n" not in str(error)

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from mazeart import InputError
from mazeart.core.assets import Asset, Folder
from mazeart.themes.listing import commented_toml
from mazeart.themes.theme import SECTIONS, load_theme, theme_from_tables, theme_names
from mazeart.themes.values import modules_in

from support import run


def loaded(text, *changes):
    Path("mine.toml").write_text(text, "utf-8")
    return load_theme(Folder().read("mine.toml"), changes, Folder())


def values(theme):
    return [getattr(theme, table) for table in SECTIONS]


def test_a_palette_colour_reaches_every_key_that_names_it(folder):
    theme = loaded('extends = "plain"\n[palette]\nink = "Navy"', "palette.goal=#f00")
    assert (theme.maze.wall, theme.palette.goal) == ("#000080", "#ff0000")


def test_extends_follows_files_relative_to_each_other(folder):
    Path("base").mkdir()
    Path("base/first.toml").write_text('extends = "forest"\n[palette]\nink = "red"')
    Path("base/second.toml").write_text('extends = "first.toml"\n[palette]\ngoal = "blue"')
    palette = loaded('extends = "base/second.toml"').palette
    assert (palette.ink, palette.goal, palette.ground) == ("#ff0000", "#0000ff", load_theme("forest").palette.ground)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[maze]\nwal = "red"', r"mine\.toml: 'maze\.wal' .* nearest is maze\.wall"),
        ('[mazes]\nwall = "red"', r"nearest is maze\.wall"),
        ('extend = "forest"', "nearest is extends"),
        ('extends = "forrest"', r"mine\.toml: extends: .*nearest is forest"),
        ('extends = "mine.toml"', "extends itself"),
        ('[palette]\nink = "blak"', r"mine\.toml: palette\.ink: 'blak' is not a solid colour"),
        ('[palette]\nink = "#11223344"', "not a solid colour"),
        ('[text]\nfont = "gone.ttf"', r"text\.font: Cannot read 'gone\.ttf'"),
        ("[palette\n", "not valid TOML.*line 1"),
        ("format = 2", "upgrade mazeart"),
    ],
)
def test_errors_name_the_file_the_key_and_the_cure(folder, text, message):
    with pytest.raises(InputError, match=message):
        loaded(text)


@pytest.mark.parametrize("name", theme_names())
def test_a_printed_theme_loads_as_itself(folder, name):
    assert name in run("themes").stdout.decode()
    assert values(loaded(run("themes", name).stdout.decode())) == values(load_theme(name))


def test_tables_carry_a_themes_files(folder):
    Image.new("RGB", (2, 2)).save("art.png")
    theme = loaded('[text]\nfont = "art.png"')
    Path("art.png").unlink()
    assert theme_from_tables(theme.tables(), "saved").text.font.data == theme.text.font.data


def test_a_new_file_is_enough_to_add_a_style_or_a_look(tmp_path):
    for name in ("__init__.py", "_shared.py", ".#line.py", "notes.txt", "pipe.py", "line.py", "dotted.py"):
        (tmp_path / name).touch()
    assert modules_in(str(tmp_path), order=("pipe", "line")) == ("pipe", "line", "dotted")


def test_setting_an_icon_shows_the_icons_unless_markers_are_set_too():
    assert load_theme("paper", ["maze.start_icon=dragon"]).maze.markers == "icons"
    assert load_theme("paper", ["maze.markers=arrows", "maze.start_icon=dragon"]).maze.markers == "arrows"


KEYS = [(table, key) for table, section in SECTIONS.items() for key in section.model_fields]
SCALARS = (
    st.booleans() | st.integers(-1, 17) | st.floats(0, 2) | st.sampled_from(["", "ink", "RED", "oak", "🐱", "a.png"])
)


@settings(max_examples=200)
@given(st.sampled_from(KEYS), SCALARS | st.text(max_size=4) | st.lists(SCALARS, max_size=2))
def test_any_value_of_any_key_is_refused_or_is_printed_as_toml_that_gives_it_again(place, value):
    table, key = place
    try:
        theme = theme_from_tables({table: {key: value}}, "mine.toml")
    except InputError as error:
        assert f"mine.toml: {table}.{key}" in str(error)
    else:
        again = load_theme(Asset("again.toml", commented_toml(theme).encode()))
        assert getattr(again, table) == getattr(theme, table)

"""A drawing's name goes wherever an emoji does."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageFilter

import mazeart
from mazeart.art.brush import Paints
from mazeart.art.icons import icon_symbol, line_art, silhouette
from mazeart.art.pieces import fitted, piece_symbol
from mazeart.core.assets import Uploads
from mazeart.core.units import Box
from mazeart.drawing.paths import placed
from mazeart.drawing.scene import Frame, Page, Shape
from mazeart.drawing.writers.svg import write_svg
from mazeart.themes.drawings import FAMILY_OF, figure_files
from mazeart.themes.values import read_icon

from support import librsvg, run

DRAGON_GREEN = b"#6cc56a"


def test_every_drawing_fills_the_unit_square_in_each_form():
    for name in [*FAMILY_OF, *list(figure_files())[::8]]:
        for box in (icon_symbol(name, "#000000").box, line_art(name).bounds(), silhouette(name).bounds):
            assert 0.4 < max(map(abs, box)) < 0.505, name


@pytest.mark.parametrize("name", ["bouquet", "wizard"])
def test_a_limb_with_a_bolder_casing_stays_in_the_unit_square(name):
    assert max(map(abs, icon_symbol(name, "#000000").box)) < 0.503


@pytest.mark.parametrize("name", ["tent", "lucky-cat", "toadstools", "giant-planet"])
def test_line_art_is_the_pencil_drawing_without_its_hidden_lines(name):
    def dark(item):
        picture = librsvg(write_svg(Page(Frame.whole(100, 100), [item], "#ffffff")), 101.6)
        return np.asarray(picture.convert("L")) < 128

    pencil = dark(fitted(piece_symbol(name, Paints("#ffffff", pencil="#000000")), Box(1, 1, 99, 99)))
    lines = dark(Shape(line_art(name).transformed(placed(50, 50, 100)), "#000000"))
    assert lines[pencil].mean() > 0.95
    thickened = Image.fromarray(pencil).convert("L").filter(ImageFilter.MaxFilter(9))
    assert np.asarray(thickened)[lines].astype(bool).mean() > 0.99


@pytest.mark.parametrize("key", ["start_icon", "goal_icon", "motifs"])
@pytest.mark.parametrize("coloured", ["true", "false"])
def test_a_maze_shows_the_drawing_that_is_named(key, coloured):
    changes = ([f"maze.{key}={name}", f"maze.coloured_icons={coloured}"] for name in ("owl", "oak"))
    mazes = (mazeart.maze(size=8, seed=1, theme="forest", set=each) for each in changes)
    owl, oak = (np.asarray(librsvg(maze.render("svg"), 30)) for maze in mazes)
    assert (owl != oak).any()


@pytest.mark.parametrize(("machine", "coloured"), [(None, True), ("plotter", False), ("laser", False)])
def test_a_machine_gets_lines_alone(machine, coloured):
    svg = mazeart.maze(size=8, seed=1, markers="icons", machine=machine, set=["maze.start_icon=dragon"]).render("svg")
    assert (DRAGON_GREEN in svg) == coloured


@pytest.mark.parametrize(
    "command", ["maze --markers icons --set maze.start_icon=dragon", "board --squares 10 --events events.csv"]
)
def test_a_drawing_lasts_through_saved_json(folder, command):
    Path("events.csv").write_text("square,text,icon\n3,Run,Dragon\n")
    run(*command.split(), "-o", "saved.json")
    run("render", "saved.json", "-o", "again.svg")
    assert DRAGON_GREEN in Path("again.svg").read_bytes()


def test_names_are_read_as_people_type_them_and_a_slip_gets_the_nearest():
    assert {read_icon(typed, Uploads()) for typed in ("Polar Bear", " polar_bear", "ｐｏｌａｒ-bear")} == {"polar-bear"}
    with pytest.raises(mazeart.InputError, match="such as dragon") as refused:
        read_icon("dragoon", Uploads())
    assert refused.value.code == "themes.not_an_icon"

from functools import cache

import numpy as np
import pytest
import shapely
from made_art import BEETLE, CAT, KITE, drawn, on_paper, saved_as
from PIL import Image, ImageDraw
from scipy import ndimage

from mazeart.core.errors import InputError
from mazeart.drawing.paths import apply
from mazeart.drawing.scene import Frame, Page
from mazeart.drawing.writers.png import rasterise
from mazeart.mazes.ages import AGES
from mazeart.mazes.draw.drawn import draw_placed
from mazeart.mazes.draw.options import DrawOptions
from mazeart.mazes.generate.steps import generate
from mazeart.mazes.illustrated.host_drawing import draw_host
from mazeart.mazes.illustrated.inside import lay_scene
from mazeart.mazes.illustrated.model import Stage
from mazeart.mazes.illustrated.request import SceneRequest
from mazeart.stories.story import Backdrop
from mazeart.themes.drawings import figure_files
from mazeart.themes.theme import load_theme

STAGE, DOTS = Stage(197.3, 284.3), 6
PICTURES = {
    "jpeg": lambda: on_paper(CAT, "JPEG"),
    "line art": lambda: drawn(CAT.replace("#f49a3a", "none").replace("#fff0d0", "none")),
    "dark gradient": lambda: drawn(BEETLE),
    "bold lines": lambda: drawn(KITE),
}


@cache
def picture(name):
    return PICTURES[name]()


def scene_in(host, age, hero=None, goal=None):
    def dig(grid, ends):
        return generate(grid, 1, between=ends)

    suits = AGES[age]
    sizes = suits.corridor, suits.wall, suits.most_cells
    return lay_scene(SceneRequest(STAGE, 1, "square", None, *sizes, hero, goal, host, Backdrop(), (0, 0), (1, 1), dig))


@pytest.mark.parametrize("age", [4, 10])
@pytest.mark.parametrize("name", PICTURES)
def test_the_pixels_show_exactly_the_maze(name, age):
    scene, wall = scene_in(picture(name), age), AGES[age].wall
    maze, mesh = scene.maze, scene.maze.grid.mesh
    host = draw_host(maze, scene.host, scene.transform, wall, 0.8)
    options = DrawOptions(load_theme("paper").maze, markers="none", wall_width=wall)
    walls = draw_placed(maze, scene.transform, STAGE.box, options).layers["walls"]
    image = rasterise(Page(Frame.whole(*STAGE), [*host.items, *walls]), 25.4 * DOTS)
    ink = np.asarray(image.convert("L")) < 150

    corners = apply(scene.transform, mesh.vertices)[mesh.edges] * DOTS
    is_open = (mesh.link >= 0) & maze.open[mesh.link]
    is_open[[*maze.entrance.edges, *maze.exit.edges]] = True

    def lines(chosen, width):
        sheet = Image.new("1", image.size)
        for ends in corners[chosen]:
            ImageDraw.Draw(sheet).line(ends.ravel().tolist(), 1, width)
        return np.asarray(sheet)

    def areas_at(clear, points):
        columns, rows = (np.asarray(points) * DOTS).astype(int).T
        return ndimage.label(clear)[0][rows, columns]

    centres = apply(scene.transform, maze.grid.centres)
    assert len(maze.passages) == len(centres) - 1
    # With its doors shut, each cell is a room of its own.
    rooms = areas_at(~(ink | lines(is_open, 3)), [(1, 1), *centres])
    assert rooms.all() and len(set(rooms)) == len(rooms)
    # With the way in or the way out shut, a pencil reaches every cell from the page through the other.
    for gap in maze.gaps:
        clear = ndimage.distance_transform_edt(~(ink | lines(list(gap.edges), 3))) > 0.5 * DOTS
        assert set(areas_at(clear, centres)) == set(areas_at(clear, [(1, 1)]))
    # The floor has no ink but the walls.
    rows, columns = np.nonzero(ink & (ndimage.distance_transform_edt(~lines(~is_open, 1)) > (wall / 2 + 0.7) * DOTS))
    floor = shapely.build_area(shapely.multilinestrings(corners[mesh.sides[:, 1] < 0]))
    assert not shapely.contains_xy(floor.buffer(-wall / 2 * DOTS), columns, rows).any()


def test_doorways_join_every_large_area():
    scene = scene_in(picture("bold lines"), 7)
    box = scene.host.box
    shares = (apply(scene.transform, scene.maze.grid.centres) - box[:2]) / (box.width, box.height)
    assert len({(x < 0.5, y < 0.4) for x, y in shares}) == 4
    assert not scene.notes and not scene.props.placed


def test_corridors_narrow_in_a_thin_picture_and_a_note_says_so():
    scene = scene_in(drawn('<rect y="50" width="100" height="14" fill="gold"/>'), 3)
    assert [note.code for note in scene.notes] == ["pictures.narrowed"]
    assert scene.maze.grid.cell_count >= 18 and 3.5 < scene.transform[0] < AGES[3].corridor


def test_a_picture_with_no_plain_area_is_refused():
    noise = Image.fromarray(np.random.default_rng(1).integers(0, 256, (300, 300, 3), np.uint8))
    for art in (saved_as(noise, "PNG"), drawn('<path d="M0 0L99 99M0 99L99 0" stroke="red"/>')):
        with pytest.raises(InputError) as refusal:
            scene_in(art, 6)
        assert (refusal.value.code, refusal.value.option) == ("pictures.no_plain_area", "inside")


@pytest.mark.parametrize("host", [name for name in figure_files() if name.startswith("big-") and name != "big-bubbles"])
def test_our_hosts_are_large_with_their_ends_far_apart(host):
    scene = scene_in(host, 5, "rabbit", "carrot-basket")
    maze = scene.maze
    assert scene.host.box.width > 140 and not scene.notes
    assert np.hypot(*np.subtract(maze.entrance.middle, maze.exit.middle)) > 0.7 * max(maze.grid.extent)
    assert all(shapely.box(*STAGE.box).contains(shapely.box(*each.box)) for each in (scene.host, *scene.props.placed))

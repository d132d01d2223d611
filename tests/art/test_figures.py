"""Our figures keep to the flat format, and we draw them as librsvg does."""

import re
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import ImageChops

from mazeart.art.brush import Paints
from mazeart.art.figures.finding import figure_of
from mazeart.art.figures.path_data import read_path
from mazeart.art.icons import icon_symbol, line_art
from mazeart.art.pieces import piece_symbol
from mazeart.boards.events.deck import built_in_deck
from mazeart.core.assets import Uploads
from mazeart.drawing.paths import placed
from mazeart.drawing.scene import Frame, Page, Shape, Symbol, Use, walk
from mazeart.drawing.writers.svg import write_svg
from mazeart.kernels.rng import Rng
from mazeart.themes.drawings import FAMILY_OF, figure_files
from mazeart.themes.story import STORIES
from mazeart.themes.theme import load_theme, theme_names
from mazeart.themes.values import read_icon

from support import librsvg

NUMBER = r"-?[\d.]+"
COLOUR = "none|#[0-9a-f]{3}|#[0-9a-f]{6}"
STEP = rf"translate\({NUMBER} {NUMBER}\)|rotate\({NUMBER}( {NUMBER} {NUMBER})?\)|scale\(-?(?P<by>[\d.]+) (?P=by)\)"
ANYWHERE = {"fill": COLOUR, "stroke": COLOUR, "stroke-width": NUMBER, "transform": f"(({STEP}) ?)+", "id": "maze"}
ROOT = {"fill": "none", "stroke": "#33261f", "stroke-width": "2", "stroke-linecap": "round", "stroke-linejoin": "round"}
OWN = {
    "svg": ROOT | {"viewBox": f"({NUMBER} ?){{4}}", "data-floats": "true", "data-size": NUMBER},
    "g": {},
    "path": {"d": r"[MmLlHhVvCcSsQqTtAaZz\d., -]+"},
    "circle": dict.fromkeys(("cx", "cy", "r"), NUMBER),
    "ellipse": dict.fromkeys(("cx", "cy", "rx", "ry"), NUMBER),
    "rect": dict.fromkeys(("x", "y", "width", "height", "rx"), NUMBER),
}
# In the files' units, and pixels to one of them.
MARGIN, ZOOM = 4, 3
BATCHES = 26


def differing(ours, theirs):
    """Pixels that differ plainly, and are more than the smoothing of an edge."""
    difference = np.maximum.reduce([np.asarray(band) for band in ImageChops.difference(ours, theirs).split()]) > 30
    down = difference[:-2] & difference[1:-1] & difference[2:]
    return down[:, :-2] & down[:, 1:-1] & down[:, 2:]


def test_a_name_means_one_thing():
    files = list(next(iter(figure_files().values())).parents[1].glob("*/*.svg"))
    assert len(files) == len(figure_files()) > 300
    assert not FAMILY_OF.keys() & figure_files().keys()
    for name in figure_files():
        assert read_icon(name.upper(), Uploads()) == name


def test_every_file_keeps_to_the_flat_format():
    for name, file in figure_files().items():
        root = ElementTree.parse(file).getroot()
        assert root.attrib.items() >= ROOT.items(), name
        for element in root.iter():
            allowed = ANYWHERE | OWN[element.tag.rpartition("}")[2]]
            for key, value in element.attrib.items():
                assert key in allowed and re.fullmatch(allowed[key], value), (name, key, value)


def view_box(name):
    return tuple(map(float, ElementTree.parse(figure_files()[name]).getroot().get("viewBox").split()))


@pytest.mark.parametrize("batch", range(BATCHES))
def test_figures_lie_in_their_view_boxes_and_are_drawn_as_librsvg_draws_them(batch):
    names = np.array_split(sorted(figure_files(), key=lambda name: view_box(name)[2]), BATCHES)[batch].tolist()
    boxes = np.array([view_box(name) for name in names])
    width, height = (int(side) + 2 * MARGIN for side in boxes[:, 2:].max(axis=0))
    column = "".join(
        f'<g transform="translate({MARGIN - x} {MARGIN - y + index * height})">'
        + re.sub(r'viewBox="[^"]*"', 'overflow="visible"', figure_files()[name].read_text("utf-8"))
        + "</g>"
        for index, (name, (x, y, _, _)) in enumerate(zip(names, boxes, strict=True))
    )
    whole = height * len(names)
    root = f'xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{whole}mm" viewBox="0 0 {width} {whole}"'
    theirs = librsvg(f"<svg {root}>{column}</svg>".encode(), 25.4 * ZOOM)
    inked = (np.asarray(theirs.convert("L")) < 250).reshape(len(names), height * ZOOM, -1)

    uses = []
    for index, name in enumerate(names):
        left, right = (np.flatnonzero(inked[index].any(axis=0))[[0, -1]] + (0, 1)) / ZOOM - MARGIN
        top, bottom = (np.flatnonzero(inked[index].any(axis=1))[[0, -1]] + (0, 1)) / ZOOM - MARGIN
        assert min(left, top, boxes[index, 2] - right, boxes[index, 3] - bottom) > -1, name
        figure = figure_of(name)
        tall = figure.height / 0.4
        x, y = (left + right - tall * figure.aspect) / 2, (top + bottom - tall) / 2
        uses.append(Use(Symbol(figure.items), placed(MARGIN + x, MARGIN + y + index * height, tall)))
    ours = librsvg(write_svg(Page(Frame.whole(width, whole), uses)), 25.4 * ZOOM)
    # Ours is placed to within a pixel. The least detail, the glint in an eye, would count for twenty.
    wrong = np.bincount(np.nonzero(differing(ours, theirs))[0] // (height * ZOOM), minlength=len(names))
    assert not [name for name, count in zip(names, wrong, strict=True) if count > 4]


@pytest.mark.parametrize("seed", range(20))
def test_any_path_data_is_read_as_librsvg_reads_it(seed):
    rng = Rng(seed, "test")
    data = "M50 50"
    for _ in range(12):
        letter = rng.choice(list("MLHVCSQTAZ"))
        relative = rng.below(2)
        count = {"H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "Z": 0}.get(letter, 2)
        data += letter.lower() if relative else letter
        for _ in range(1 + rng.below(2)):
            if letter == "A":
                data += f" {5 + rng.below(20)} {5 + rng.below(20)} {rng.below(180)} {rng.below(2)} {rng.below(2)}"
            data += "".join(f" {rng.uniform(-15, 15) + 50 * (1 - relative):.1f}" for _ in range(count))
    style = 'fill="none" stroke="#000" stroke-linecap="round" stroke-linejoin="round"'
    root = 'xmlns="http://www.w3.org/2000/svg" width="100mm" height="100mm" viewBox="0 0 100 100"'
    theirs = librsvg(f'<svg {root}><path d="{data}" {style}/></svg>'.encode())
    ours = librsvg(write_svg(Page(Frame.whole(100, 100), [Shape(read_path(data), None, "#000000", 1)])))
    assert not differing(ours, theirs).any()


@pytest.mark.parametrize("name", ["rabbit", "dragon", "puffy-cloud", "spider"])
def test_line_art_is_the_uncoloured_figure(name):
    def drawn(item):
        return librsvg(write_svg(Page(Frame.whole(100, 100), [item])))

    uncoloured = drawn(Use(icon_symbol(name, "#000000", coloured=False), placed(50, 50, 96)))
    lines = drawn(Shape(line_art(name).transformed(placed(50, 50, 96)), "#000000"))
    assert not differing(uncoloured, lines).any()


@pytest.mark.parametrize("pencil", [None, "#000000"])
def test_an_event_and_the_scenery_share_one_copy_of_a_creature(pencil):
    def copies(symbol):
        return {item.symbol for item, _ in walk(symbol.items) if isinstance(item, Use)}

    icon = icon_symbol("rabbit", "#000000", coloured=not pencil)
    pieces = [piece_symbol("rabbit", Paints("#ffffff", pencil=pencil), variant) for variant in range(3)]
    assert len(set().union(*map(copies, [icon, *pieces]))) == 1


def test_built_in_themes_and_events_name_only_art_that_exists():
    icons = {text.icon for story in STORIES for tiers in built_in_deck(story).suits.values() for text in tiers[0]}
    for theme in map(load_theme, theme_names()):
        maze, board = theme.maze, theme.board
        icons |= {maze.start_icon, maze.goal_icon, *maze.motifs, board.start_icon, board.goal_icon}
        icons |= {*board.landmarks, *board.creatures, *board.groves, *board.details, *board.aloft}
    assert {read_icon(icon, Uploads()) for icon in icons} == icons


def test_every_name_that_the_first_format_listed_still_draws():
    stored = (Path(__file__).parents[1] / "stored/format-1/theme.toml").read_text("utf-8")
    names = re.findall(r"[\w-]+", re.search(r"The drawings are (.*?)\.", stored, re.S)[1].replace("-\n# ", "-"))
    assert len(names) == 134
    for name in names:
        assert piece_symbol(read_icon(name, Uploads()), Paints("#ffffff")).box.height > 0.1, name

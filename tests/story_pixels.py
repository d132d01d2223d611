"""Reading an illustrated maze back from a picture of it, knowing only its JSON."""

import numpy as np
from maze_pixels import at, check_picture
from PIL import ImageDraw
from scipy import ndimage


def check_scene(image, maze, dpi):
    """With its two doors shut, the way is one region without a loop, which no figure touches and nothing leaks from."""
    lines = image.convert("L").point(lambda grey: 255 * (grey > 85))
    check_picture(lines, maze, dpi)
    grid, scale = maze["grid"], dpi / 25.4
    vertices = np.reshape(grid["vertices"], (-1, 2)) * maze["cell_mm"] + maze["origin_mm"]
    # Roads end in clearings, which are part of the way.
    on_roads = maze["illustration"]["scene"] == "roads"
    for edge in [] if on_roads else maze["entrance"]["edges"] + maze["exit"]["edges"]:
        ends = vertices[np.reshape(grid["edges"], (-1, 2))[edge]] * scale
        ImageDraw.Draw(lines).line(ends.ravel().tolist(), 0, 3)
    regions = ndimage.label(np.asarray(lines) > 0)[0]
    (label,) = set(at(regions, maze["cells"], dpi).tolist())
    way = regions == label
    assert not way[0].any()
    enclosed = ndimage.binary_fill_holes(way, np.ones((3, 3))) & ~way
    for x, y, width, height in (np.array(each["box"]) * scale for each in maze["figures"][: 2 * on_roads]):
        enclosed[int(y) - 2 : int(y + height) + 3, int(x) - 2 : int(x + width) + 3] = False
    assert enclosed.sum() < 4
    assert len(maze["passages"]) == len(maze["cells"]) - 1
    for figure in maze["figures"]:
        x, y, width, height = figure["box"]
        assert 6.35 < x < x + width < maze["page_mm"][0] - 6.35 and 6.35 < y < y + height < maze["page_mm"][1] - 6.35
        assert (on_roads and figure["role"] != "prop") or not at(way, [(x + width / 2, y + height / 2)], dpi).any()

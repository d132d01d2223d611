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
    for edge in maze["entrance"]["edges"] + maze["exit"]["edges"]:
        ends = vertices[np.reshape(grid["edges"], (-1, 2))[edge]] * scale
        ImageDraw.Draw(lines).line(ends.ravel().tolist(), 0, 3)
    regions = ndimage.label(np.asarray(lines) > 0)[0]
    (label,) = set(at(regions, maze["cells"], dpi).tolist())
    way = regions == label
    assert not way[0].any()
    assert (ndimage.binary_fill_holes(way, np.ones((3, 3))) & ~way).sum() < 4
    assert len(maze["passages"]) == len(maze["cells"]) - 1
    for x, y, width, height in maze["illustration"]["clearings"]:
        # A road that touched a clearing would lead into it past its door.
        rim = np.exp(1j * np.linspace(0, 2 * np.pi, 200))
        oval = np.stack([x + width / 2 * (1 + 0.85 * rim.real), y + height / 2 * (1 + 0.8 * rim.imag)], axis=1)
        on_stage = (oval - maze["illustration"]["origin"]) / maze["illustration"]["cell"]
        assert at(way, on_stage * maze["cell_mm"] + maze["origin_mm"], dpi).mean() < 0.1
    for figure in maze["figures"]:
        x, y, width, height = figure["box"]
        assert 6.35 < x < x + width < maze["page_mm"][0] - 6.35 and 6.35 < y < y + height < maze["page_mm"][1] - 6.35
        assert not at(way, [(x + width / 2, y + height / 2)], dpi).any()

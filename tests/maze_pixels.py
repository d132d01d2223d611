"""Reading a maze back from a picture of it, knowing only its JSON."""

import json

import numpy as np
from PIL import Image
from scipy import ndimage

from support import librsvg, open_png, poppler

Image.MAX_IMAGE_PIXELS = None
READERS = ("librsvg", "poppler", "png")


def saved(product):
    return json.loads(product.render("json"))


def picture(product, reader, dpi):
    """For "png" the product must have been made with this dpi."""
    if reader == "png":
        return open_png(product.render("png"))
    return librsvg(product.render("svg"), dpi) if reader == "librsvg" else poppler(product.render("pdf"), dpi)


def ink_of(image):
    return np.asarray(image.convert("L")) < 150


def neighbours(maze):
    """Each pair of cells that a passage could join, and the middle of the wall between them in millimetres."""
    grid, cells = maze["grid"], np.array(maze["cells"])
    if "size" in grid:
        numbers = np.arange(len(cells)).reshape(grid["size"][::-1])
        ends = [(numbers[:, :-1], numbers[:, 1:]), (numbers[:-1], numbers[1:])]
        pairs = np.concatenate([np.stack(pair, axis=-1).reshape(-1, 2) for pair in ends])
        return pairs, cells[pairs].mean(axis=1)
    vertices = np.reshape(grid["vertices"], (-1, 2)) * maze["cell_mm"] + maze["origin_mm"]
    edges, sides = np.reshape(grid["edges"], (-1, 2)), np.sort(np.reshape(grid["sides"], (-1, 2)), axis=1)
    sweeps, link = np.array(grid.get("sweep", [0] * len(edges))), np.array(grid["link"])
    chords = vertices[edges[:, 1]] - vertices[edges[:, 0]]
    middles = vertices[edges].mean(axis=1) + chords[:, ::-1] * (1, -1) * np.tan(sweeps / 4)[:, None] / 2
    pairs, doors = [], []
    for number in range(link.max() + 1):
        own = np.flatnonzero(link == number)
        pairs.append(sides[own[0]])
        doors.append(np.average(middles[own], axis=0, weights=np.hypot(*chords[own].T)))
    return np.reshape(pairs, (-1, 2)).astype(int), np.reshape(doors, (-1, 2))


def at(pixels, points, dpi):
    columns, rows = (np.asarray(points) * dpi / 25.4).astype(int).T
    return pixels[rows, columns]


def ink_along(ink, starts, ends, dpi):
    starts, ends = np.reshape(starts, (-1, 2)), np.reshape(ends, (-1, 2))
    steps = int(np.hypot(*(ends - starts).T).max(initial=0) * dpi / 25.4 * 2) + 2
    return np.any([at(ink, starts + (ends - starts) * share, dpi) for share in np.linspace(0, 1, steps)], axis=0)


def gap_middles(maze):
    gaps = [gap for gap in (maze["entrance"], maze["exit"]) if gap]
    return np.array([gap["middle"] for gap in gaps]).reshape(-1, 2) * maze["cell_mm"] + maze["origin_mm"]


def check_picture(image, maze, dpi, pieces=None):
    """There is ink between neighbours exactly where they have no passage, and the gaps are open."""
    assert np.allclose(image.size, np.array(maze["page_mm"]) * dpi / 25.4, atol=1.01)
    ink, cells = ink_of(image), np.array(maze["cells"])
    pairs, doors = neighbours(maze)
    walled = ink_along(ink, cells[pairs[:, 0]], doors, dpi) | ink_along(ink, cells[pairs[:, 1]], doors, dpi)
    seen = np.concatenate([pairs[~walled], np.reshape(maze["crossings"], (-1, 3))[:, ::2]])
    passages = np.reshape(maze["passages"], (-1, 2))
    seen, passages = (np.sort(each, axis=1) @ (len(cells), 1) for each in (seen, passages))
    assert [divmod(int(key), len(cells)) for key in np.setxor1d(seen, passages)] == []

    middles = gap_middles(maze)
    opened = [maze[end] for end, gap in (("start", "entrance"), ("goal", "exit")) if maze[gap]]
    assert not ink_along(ink, cells[opened], middles, dpi).any()
    if pieces:
        assert ndimage.label(ink, np.ones((3, 3)))[1] == pieces
        regions = ndimage.label(~ink)[0]
        assert (at(regions, cells, dpi) == regions[0, 0]).all()

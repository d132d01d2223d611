"""Clipped, flowering hedges on a lawn."""

import numpy as np

from mazeart.tilesets.art import props
from mazeart.tilesets.art.canvas import Canvas, Field, dark_rim, lit_rim, moved, shrunk
from mazeart.tilesets.art.inks import BONE, FACE, FLOOR, START, TRIM, WALL, WHITE
from mazeart.tilesets.art.look import Look
from mazeart.tilesets.art.textures import leaves, noise, scatter, tufts
from mazeart.tilesets.art.walls import ACROSS, DOWN, SOLID, WallShapes


def walls(c: WallShapes) -> None:
    leaf = leaves(c, c.repeats(3.4))
    block = c.block(height=5, radius=3.6, at=leaf.drawn_in(c, 0 if c.tiny else 0.45), outline=FACE - 3)
    shine = np.digitize(leaf.luck, (0.35, 0.88))
    shade = (leaf.luck < 0.75).astype(int) + (leaf.luck < 0.08)
    light = np.where(leaf.light > 0, shine, leaf.light * shade)
    c.paint(block.top, WALL + light)
    c.paint(block.face, FACE + np.minimum(light, 1))
    c.shade(lit_rim(block.top, c.thick(1)), 1)
    c.shade(dark_rim(block.body, c.thick(1)), -1)
    for number, petals in enumerate((TRIM, WHITE, TRIM + 2)):
        _blossom(c, block.body & c.feature(number, ACROSS, DOWN, SOLID), petals)


def _blossom(c: WallShapes, where: Field, petals: int) -> None:
    flower = c.by_size(
        "1", ".1. 121 .1.", ".11.. .1111 11211 1111. ..11.", "..111.. ..111.. 1112111 1122211 1112111 ..111.. ..111.."
    )
    marks = scatter(c, flower, c.repeats(2.6)) * c.inner(shrunk(where))
    c.shade(moved(marks > 0, 0, 1) & where, -2)
    c.paint(marks == 1, petals)
    c.paint(marks == 2, START)


def floors(c: Canvas) -> None:
    c.ink[:] = FLOOR
    patches = noise(c, 2, 3, edge=0.45) * 0.6 + noise(c, c.repeats(8), c.repeats(4)) * 0.4
    c.paint(patches > 0.62, FLOOR + 1)
    c.paint(patches < 0.33, FLOOR - 1)
    c.paint(scatter(c, "1 1" if c.fine else "1", c.repeats(2) ** 2, 0.4) > 0, FLOOR + 2)
    c.paint(tufts(c, 0.7) > 0, FLOOR - 2)


LOOK = Look(
    walls,
    floors,
    (
        props.flowers(WHITE, START),
        props.flowers(TRIM, WHITE),
        props.flowers(START, WHITE),
        props.pebbles(BONE - 1),
        props.fronds(WALL + 1),
    ),
    start="house",
    goal="flag",
)

"""Clipped, flowering hedges on a lawn."""

from mazeart.tiles.art import props
from mazeart.tiles.art.canvas import Canvas, dark_rim, lit_rim, moved
from mazeart.tiles.art.inks import BONE, FACE, FLOOR, START, TRIM, WALL, WHITE
from mazeart.tiles.art.look import Look
from mazeart.tiles.art.textures import leaves, noise, scatter
from mazeart.tiles.art.walls import ACROSS, DOWN, Walls


def walls(c: Walls) -> None:
    leaf = leaves(c, c.repeats(4))
    pull = 0 if c.tiny else 0.4
    block = c.block(height=5, radius=3.4, at=(c.x + (leaf.x - c.x) * pull, c.y + (leaf.y - c.y) * pull))
    light = leaf.light * ((leaf.light < 0) | (leaf.luck > 0.3))
    c.paint(block.top, WALL + light)
    c.paint(block.face, FACE + light)
    c.shade(lit_rim(block.top, c.thick(1)), 1)
    c.shade(dark_rim(block.body, c.thick(1)), -1)
    c.ink[block.face & (c.ink < FACE - 2)] = FACE - 2
    blossom = ".1. 121 .1." if c.size >= 16 else "1"
    for petals, chosen in (
        (TRIM, c.feature(ACROSS, 0) | c.feature(DOWN, 0)),
        (WHITE, c.feature(ACROSS, 1) | c.feature(DOWN, 1)),
    ):
        marks = scatter(c, blossom, c.repeats(3)) * (chosen & block.body)
        c.shade(moved(marks > 0, 0, 1) & block.body, -1)
        c.paint(marks == 1, petals)
        c.paint(marks == 2, START)


def floors(c: Canvas) -> None:
    c.ink[:] = FLOOR
    patches = noise(c, 3, 3, edge=0.4) + noise(c, c.repeats(8), c.repeats(4)) * 0.4
    c.paint(patches > 0.88, FLOOR + 1)
    tuft = "..2..2 2.1.1. .1.11." if c.fine else "1" if c.tiny else "1.1 .1."
    marks = scatter(c, tuft, c.repeats(3), 0.7)
    c.paint(marks == 1, FLOOR - 2)
    c.paint(marks == 2, FLOOR - 1)
    c.paint(scatter(c, "1 1" if c.fine else "1", c.repeats(2) ** 2, 0.6) > 0, FLOOR + 2)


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

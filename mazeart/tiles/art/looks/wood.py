"""Close-grown trees along earthen paths."""

import numpy as np

from mazeart.tiles.art import props
from mazeart.tiles.art.canvas import UNITS, Canvas, Field, grown
from mazeart.tiles.art.inks import BONE, FACE, FLOOR, GOAL, LEAF, OUTLINE, SHADOW, TRIM, WALL, WOOD
from mazeart.tiles.art.look import Look
from mazeart.tiles.art.sprite import Sprite
from mazeart.tiles.art.textures import Leaves, leaves, noise, scatter
from mazeart.tiles.art.walls import ACROSS, DOWN, Walls
from mazeart.tiles.masks import S


def walls(c: Walls) -> None:
    leaf = leaves(c, c.repeats(4.4))
    pull = 0 if c.tiny else 0.4
    thicket = c.block(height=4, radius=6, at=(c.x + (leaf.x - c.x) * pull, c.y + (leaf.y - c.y) * pull))
    c.paint(thicket.top, FACE + leaf.light)
    c.paint(thicket.face, FACE - 2 + (leaf.light > 0))
    _trunk(c, ~c.joins(S))
    _crown(c, leaf)


def _trunk(c: Walls, seen: Field) -> None:
    trunk = seen & (c.box(6, 9, 10, 14) | c.polygon((6, 12.4), (10, 12.4), (11.4, 14.6), (4.6, 14.6)))
    c.paint(seen & c.oval(2, 12, 15, 16) & (c.ink == 0), SHADOW)
    c.paint(grown(trunk, c.line), OUTLINE)
    c.paint(trunk, WOOD - 1)
    c.paint(trunk & c.box(0, 0, 7.4, 16), WOOD)
    c.paint(trunk & (c.box(9, 0, 16, 16) | c.box(0, 0, 16, 12)), WOOD - 2)


def _crown(c: Walls, leaf: Leaves) -> None:
    scale = c.size / UNITS
    height = np.where(c.joins(S), 7.1, 5.5)

    def place(pull: float) -> tuple[Field, Field]:
        x, y = c.x + (leaf.x - c.x) * pull + 0.5, c.y + (leaf.y - c.y) * pull + 0.5
        return (x / scale - 8) / 7, (y / scale - 0.7 - height) / height

    across, down = place(0 if c.tiny else 0.4)
    inside = (np.minimum(c.x, c.y) >= c.line) & (np.maximum(c.x, c.y) < c.size - c.line)
    crown = (across * across + down * down < 1) & inside
    across, down = place(0.3 if c.tiny else 0.7)
    from_light = (across + 0.25) ** 2 + (down + 0.45) ** 2 - leaf.light * (0.1 if c.tiny else 0.24)
    autumn = c.feature(ACROSS, 0) | c.feature(DOWN, 0)
    c.paint(
        grown(crown, c.line),
        np.where((down > 0) | (c.ink == 0) | (c.ink == SHADOW), OUTLINE, np.minimum(c.ink, FACE - 2)),
    )
    c.paint(crown, np.where(autumn, TRIM, WALL) + 2 - np.digitize(from_light, (-0.08, 0.3, 0.85, 1.5)))
    fruit = scatter(c, "21 11" if c.fine else "1", 5) * (crown & (c.feature(ACROSS, 1) | c.feature(DOWN, 1)))
    c.paint(fruit > 0, GOAL + (fruit - 1) * 2)


def floors(c: Canvas) -> None:
    c.ink[:] = FLOOR
    patches = noise(c, 3, 4, edge=0.5) + noise(c, c.repeats(6), c.repeats(8)) * 0.4
    c.paint(patches > 0.92, FLOOR + 1)
    c.paint(patches < 0.48, FLOOR - 1)
    grit = scatter(c, ".22. 2222 .111" if c.fine else "1" if c.tiny else "22 11", c.repeats(2), 0.5)
    c.paint(grit == 1, FLOOR - 2)
    c.paint(grit == 2, FLOOR + 2)
    tuft = "..2..2 2.1.1. .1.11." if c.fine else "1" if c.tiny else "2.2 .1."
    grass = scatter(c, tuft, c.repeats(2), 0.8) * (c.number >= 4)
    c.paint(grass > 0, LEAF - 2 + grass)


def fallen_leaves(s: Sprite) -> None:
    for x, y, tone in ((3, 4, 0), (9, 6, -1), (5, 10, -1), (11, 11, 0)):
        s.paint(s.polygon((x, y + 2), (x + 0.6, y), (x + 3, y), (x + 2.4, y + 2)), TRIM + tone)


def twig(s: Sprite) -> None:
    s.paint(s.stroke((3, 11), (8, 9), (13, 5), width=s.thick(1)) | s.stroke((8, 9), (12, 10.4)), WOOD - 1)
    props.settle(s)


LOOK = Look(
    walls,
    floors,
    (props.mushrooms(GOAL), props.fronds(LEAF - 1), fallen_leaves, twig, props.pebbles(BONE - 2)),
    start="tent",
    goal="gem",
)

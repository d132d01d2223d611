"""Close-grown trees along earthen paths."""

import numpy as np

from mazeart.tilesets.art import props
from mazeart.tilesets.art.canvas import UNITS, Canvas, Field, grown, shrunk
from mazeart.tilesets.art.inks import BONE, CLEAR, FACE, FLOOR, GOAL, LEAF, OUTLINE, SHADOW, TRIM, WALL, WOOD
from mazeart.tilesets.art.look import Look
from mazeart.tilesets.art.sprite import Sprite
from mazeart.tilesets.art.textures import Leaves, leaves, mottle, scatter, tufts
from mazeart.tilesets.art.walls import ACROSS, DOWN, SOLID, WallShapes
from mazeart.tilesets.masks import S


def walls(c: WallShapes) -> None:
    leaf = leaves(c, c.repeats(4))
    thicket = c.block(height=4, radius=6, at=leaf.drawn_in(c, 0 if c.tiny else 0.6))
    c.paint(thicket.top, FACE + leaf.light)
    c.paint(thicket.face, FACE - 2 + (leaf.light > 0))
    _trunk(c, ~c.joins(S))
    pine = (c.variant % 6 == 1) & (not c.tiny)
    _crown(c, leaf, ~pine)
    _pine(c, pine)


def _trunk(c: WallShapes, seen: Field) -> None:
    trunk = seen & (c.box(6, 9, 10, 14) | c.polygon((6, 12.4), (10, 12.4), (11.4, 14.6), (4.6, 14.6)))
    c.paint(seen & c.oval(2, 12, 15, 16) & (c.ink == CLEAR), SHADOW)
    c.paint(grown(trunk, c.line), OUTLINE)
    c.paint(trunk, WOOD - 1)
    c.paint(trunk & c.box(0, 0, 7.4, 16), WOOD)
    c.paint(trunk & (c.box(9, 0, 16, 16) | c.box(0, 0, 16, 12)), WOOD - 2)


def _crown(c: WallShapes, leaf: Leaves, chosen: Field) -> None:
    half_height = np.where(c.joins(S), 7.1, 5.6)
    # Deep in the wood, trees differ in size and stand out of line.
    slack = (c.mask == SOLID) * c.random(1, 1) * (0 if c.tiny else 0.32)
    middle_x, middle_y = (middle + slack * np.where(c.chance(0.5), 7, -7) for middle in (8, 0.6 + half_height))

    def place(share: float) -> tuple[Field, Field]:
        x, y = ((along + 0.5) * UNITS / c.size for along in leaf.drawn_in(c, share))
        return (x - middle_x) / 7 / (1 - slack), (y - middle_y) / half_height / (1 - slack)

    across, down = place(0 if c.tiny else 0.5)
    crown = _edged(c, chosen & (across * across + down * down < 1))
    across, down = place(0.3 if c.tiny else 0.8)
    tone = 1 - np.digitize((across + 0.25) ** 2 + (down + 0.45) ** 2, (0.4, 1.0, 1.6))
    autumn = c.feature(0, ACROSS, DOWN, SOLID)
    c.paint(crown, np.where(autumn, TRIM - 1, WALL - (slack > 0.22)) + np.maximum(tone + leaf.light * (not c.tiny), -2))
    laden = shrunk(crown) & (c.feature(1, ACROSS, DOWN, SOLID))
    fruit = scatter(c, c.by_size("1", "21 11", "121 111 .1.", ".11. 1211 1111 .11."), 5) * laden
    c.paint(fruit > 0, GOAL - 1 + (fruit - 1) * 2)


def _pine(c: WallShapes, chosen: Field) -> None:
    for top, bottom, half in ((5, 13, 7.4), (2.6, 9.4, 5.8), (0.4, 5.8, 3.8)):
        hem = [(8 + half * step / 3, bottom - (1 if step % 2 else 0)) for step in range(3, -4, -1)]
        tier = _edged(c, chosen & c.polygon((8, top), *hem))
        c.paint(tier, WALL - 1)
        c.paint(tier & c.polygon((8, top), (8.4, bottom), (0, bottom), (0, top)), WALL)
        c.paint(tier & c.polygon((8, top), (8 - half * 0.45, bottom - 1.6), (0, bottom - 1.6), (0, top)), WALL + 1)
        c.paint(tier & c.polygon((9, top), (8 + half * 0.55, bottom), (16, bottom)), WALL - 2)


def _edged(c: WallShapes, foliage: Field) -> Field:
    """Its outline is softer where it lies over other leaves."""
    return c.outlined(foliage, np.where(np.isin(c.ink, (CLEAR, SHADOW, OUTLINE)), OUTLINE, FACE - 2))


def floors(c: Canvas) -> None:
    patches = mottle(c, 2.6)
    c.ink[:] = FLOOR + (patches > 0.66) - (patches < 0.36)
    grit = scatter(c, c.by_size("1", "22 11", ".22. 2222 .111", ".222.. 22222. 222221 .1111."), c.repeats(2), 0.5)
    c.paint(grit == 1, FLOOR - 2)
    c.paint(grit == 2, FLOOR + 2)
    grass = tufts(c, 0.6) * (c.number >= 4)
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
    (props.mushrooms(WOOD), props.fronds(LEAF - 1), fallen_leaves, twig, props.pebbles(BONE - 2)),
    start="tent",
    goal="toadstool",
)

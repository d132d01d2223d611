"""Sprites for the start, the goal and the solution. Each takes the marker's colour as its main ink."""

from collections.abc import Callable

import numpy as np

from mazeart.tilesets.art.canvas import Field, grown, shrunk
from mazeart.tilesets.art.inks import BONE, OUTLINE, SOLUTION, WHITE, WOOD
from mazeart.tilesets.art.miniatures import miniature
from mazeart.tilesets.art.sprite import Sprite


def stairs(s: Sprite, ink: int) -> None:
    arch = s.oval(2, 1, 14, 11) | s.box(2, 6, 14, 11)
    s.solid(arch, BONE - 1)
    joints = s.stroke((8, 6), (3.4, 2.4)) | s.stroke((8, 6), (12.6, 2.4)) | s.stroke((0, 7.2), (15.9, 7.2))
    s.paint(arch & joints, BONE - 2)
    for inset, tone in ((0, -3), (0.7, 0), (2, 2)):
        way = s.oval(4 + inset, 3 + inset, 12 - inset, 10) | s.box(4 + inset, 6.6, 12 - inset, 11)
        s.paint(way, ink + tone)
    for top, side in ((9, 4), (11, 2), (13, 1)):
        s.paint(s.box(side, top, 16 - side, top + 2), BONE - 2)
        s.paint(s.box(side, top, 16 - side, top + 1), BONE)
        s.paint(s.box(side / 2 + 3.4, top, 12.6 - side / 2, top + 2), ink - 2)
        s.paint(s.box(side / 2 + 3.4, top, 12.6 - side / 2, top + 1), ink + 1)
    s.outline()


def chest(s: Sprite, ink: int) -> None:
    lid = s.box(2, 5, 14, 8) | s.box(4, 3, 12, 8) | s.oval(2, 3, 7, 8) | s.oval(9, 3, 14, 8)
    body = s.box(2, 8, 14, 14)
    s.paint(lid, WOOD)
    s.paint(s.box(4, 4, 12, 5), WOOD + 1)
    s.paint(body, WOOD - 1)
    s.paint(s.stroke((3, 11.2), (13, 11.2)), WOOD - 2)
    if s.fine:
        s.paint(s.stroke((3, 5.6), (13, 5.6)), WOOD - 1)
    s.solid((lid | body) & ~s.box(4, 0, 12, 16), ink)
    s.paint(s.box(2, 7, 14, 8), ink + 1)
    s.paint(s.box(2, 13, 14, 14), ink - 1)
    s.paint(s.box(2, 8, 14, 8.7), WOOD - 3)
    s.solid(s.box(6, 7, 10, 11), ink + 1)
    s.paint(s.box(7.4, 8.4, 8.6, 10), OUTLINE)
    if s.fine:
        for x in (2.7, 12.7):
            s.paint(s.box(x, 10, x + 0.6, 10.6) | s.box(x, 12, x + 0.6, 12.6), ink - 2)
    s.paint(s.box(3, 4, 4, 5), WHITE)
    s.outline()
    s.shadow(0, 11, 16, 16)


def flag(s: Sprite, ink: int) -> None:
    cloth = s.polygon((5, 2), (8, 1.6), (11, 3), (15, 2.6), (13, 6), (15, 9.6), (11, 10), (8, 8.6), (5, 9))
    s.solid(cloth, ink)
    s.shade(cloth & s.polygon((9, 0), (11, 0), (10.4, 11), (8.4, 11)), -1)
    s.ball(1, 12, 8, 17, BONE - 1, s.box(0, 0, 16, 15))
    s.paint(s.box(3.4, 2, 5, 13), BONE - 1)
    s.paint(s.box(3.4, 2, 4.2, 13), WHITE)
    s.ball(3, 1, 5.4, 3, BONE + 1)
    s.outline()
    s.shadow(3, 12, 13, 16)


def house(s: Sprite, ink: int) -> None:
    s.solid(s.box(3, 8, 13, 15), BONE + 1)
    s.solid(s.box(11, 1, 13, 5), WOOD)
    roof = s.polygon((4, 2), (12, 2), (15.4, 9), (0.6, 9)) & s.box(1, 0, 15, 16)
    s.solid(roof & ~s.box(11, 1, 13, 3), ink)
    for y in (4, 5.6, 7.2) if s.fine else (5.2,):
        s.paint(shrunk(roof) & s.stroke((0, y), (15.9, y)), ink - 1)
    s.paint(s.box(3, 9, 13, 10), BONE - 1)
    s.paint(s.box(5, 11, 8, 15) | s.oval(5, 10, 8, 13), WOOD - 1)
    s.paint(s.box(6.9, 12.6, 7.5, 13.2), ink + 1)
    s.paint(s.box(9.4, 11, 12, 13), OUTLINE)
    if s.fine:
        s.paint(shrunk(s.box(9.4, 11, 12, 13), s.line), ink + 1)
    s.outline()
    s.shadow(1, 12, 17, 16)


def tent(s: Sprite, ink: int) -> None:
    cloth = s.polygon((7.4, 2), (8.6, 2), (15.4, 14), (0.6, 14)) & s.box(1, 0, 15, 16)
    s.paint(s.box(7.4, 1, 8.6, 3), WOOD)
    s.solid(cloth, ink)
    s.shade(cloth & s.box(8, 0, 16, 16), -1)
    s.paint(s.polygon((8, 5), (12.4, 13), (11, 14), (5, 14), (3.6, 13)), ink + 2)
    s.paint(s.polygon((8, 6), (11, 14), (5, 14)), OUTLINE)
    s.outline()
    s.shadow(0, 12, 17, 16)


def igloo(s: Sprite, ink: int) -> None:
    dome = s.ball(1, 2, 15, 22, ink, s.box(0, 0, 16, 14))
    joints = s.stroke((0, 5.2), (15.9, 5.2)) | s.stroke((0, 8.2), (15.9, 8.2)) | s.stroke((0, 11.2), (15.9, 11.2))
    for x, y in ((8.2, 2), (6.2, 5), (10.2, 5), (3.6, 8), (12.4, 8)):
        joints |= s.stroke((x, y + 0.2), (x, y + 3))
    s.shade(joints & dome, -1)
    s.paint(s.oval(4, 7, 12, 17) & s.box(0, 0, 16, 12) | s.box(4, 12, 12, 15), WHITE)
    s.paint(s.oval(5.6, 9, 10.4, 15) | s.box(5.6, 12, 10.4, 15), OUTLINE)
    s.outline()
    s.shadow(0, 11, 17, 16)


def gem(s: Sprite, ink: int) -> None:
    s.paint(s.polygon((5, 2), (11, 2), (14.4, 6), (8, 13.6), (1.6, 6)), ink - 1)
    s.paint(s.polygon((5, 2), (8, 2), (8, 13.6), (1.6, 6)), ink)
    s.paint(s.polygon((5, 2), (11, 2), (14.4, 6), (1.6, 6)), ink + 1)
    s.paint(s.polygon((9, 2), (11, 2), (14.4, 6), (11, 6)), ink)
    s.paint(s.polygon((5, 6), (11, 6), (8, 13.6)), ink + 1)
    s.paint(s.polygon((8, 6), (11, 6), (8, 13.6)), ink)
    s.paint(s.polygon((7, 2), (9, 2), (11, 6), (5, 6)), ink + 2)
    s.paint(s.stroke((5.4, 3.2), (3.6, 5.2)), WHITE)
    s.outline()
    s.shadow(3, 13, 13, 16)
    s.paint(s.stroke((13.5, 0.5), (13.5, 2.5)) | s.stroke((12.5, 1.5), (14.5, 1.5)), WHITE)


def airlock(s: Sprite, ink: int) -> None:
    frame = s.polygon((4, 1), (12, 1), (15, 4), (15, 15), (1, 15), (1, 4))
    door = s.polygon((5, 4), (11, 4), (12, 5), (12, 14), (4, 14), (4, 5))
    s.solid(frame, BONE - 1)
    s.paint(grown(door, s.line), OUTLINE)
    s.solid(door, ink - 1)
    s.paint(s.box(7.6, 4, 8.4, 14), ink - 3)
    s.paint(s.oval(5, 5, 11, 11), BONE)
    s.ball(6, 6, 10, 10, ink + 1)
    s.paint(s.box(6, 1.4, 10, 2.6), ink + 2)
    s.paint(s.box(4, 12, 12, 14) & ((s.x + s.y) // s.thick(1.4) % 2 == 0), ink - 3)
    for y in (7, 10):
        s.paint(s.box(1.8, y, 2.6, y + 1.4) | s.box(13.4, y, 14.2, y + 1.4), ink + 1)
    s.outline()


def portal(s: Sprite, ink: int) -> None:
    across, down = s.offsets(1, 1, 15, 15)
    radius = np.sqrt(across * across + down * down)
    arm = (np.arctan2(down, across) / np.pi + radius * 1.7 + 0.01) % 1
    s.paint(s.oval(1, 1, 15, 15), ink - 3 + np.digitize(arm, (0.25, 0.5, 0.75)) + (radius < 0.55))
    s.solid(s.oval(1, 1, 15, 15) & ~s.oval(2.4, 2.4, 13.6, 13.6), ink + 1)
    s.paint(s.oval(6.4, 6.4, 9.6, 9.6), WHITE)
    s.outline()


def boat(s: Sprite, ink: int) -> None:
    s.paint(s.box(7, 1, 8, 11), WOOD - 1)
    s.solid(s.polygon((8, 1), (11.4, 3.6), (14, 9.4), (8, 9.4)), ink)
    s.solid(s.polygon((7, 2.6), (7, 9.4), (2, 9.4)), BONE + 1)
    hull = s.polygon((1, 10.6), (15, 10.6), (12.4, 14.4), (3.6, 14.4))
    s.solid(hull, WOOD)
    if s.fine:
        s.paint(hull & s.stroke((0, 12.4), (15.9, 12.4)), WOOD - 1)
    s.outline()
    s.behind(s.oval(0, 12, 16, 16), WHITE)


def lighthouse(s: Sprite, ink: int) -> None:
    s.ball(2, 12, 14, 18, BONE - 2, s.box(0, 0, 16, 15))
    tower = s.polygon((5.6, 6), (10.4, 6), (11.6, 14), (4.4, 14))
    s.paint(tower, WHITE)
    s.paint(tower & (s.box(0, 8, 16, 10) | s.box(0, 12, 16, 14)), ink)
    s.shade(tower & s.box(9, 0, 16, 16), np.where(s.ink == WHITE, -2, -1))
    s.paint(s.box(6, 3, 10, 6), ink + 2)
    s.paint(s.box(7, 3, 9, 6), WHITE)
    s.paint(s.box(4.4, 5.4, 11.6, 6.6), ink - 2)
    s.solid(s.polygon((7, 1), (9, 1), (11.6, 3.4), (4.4, 3.4)), ink)
    s.paint(s.box(7.2, 12, 8.8, 14), OUTLINE)
    s.outline()
    s.behind(s.oval(0, 12, 16, 16), WHITE)
    for side in (-1, 1):
        s.behind(
            s.stroke((8 + side * 5.4, 3.4), (8 + side * 7.4, 2.4))
            | s.stroke((8 + side * 5.4, 5.4), (8 + side * 7.4, 6.4)),
            WHITE,
        )


def pawn(s: Sprite, ink: int) -> None:
    s.ball(3, 10, 13, 15, ink)
    body = s.polygon((6.6, 6), (9.4, 6), (11.6, 12.6), (4.4, 12.6))
    s.paint(body, ink)
    s.shade(body & s.box(9, 0, 16, 16), -1)
    s.paint(body & s.box(0, 6, 16, 8), ink - 1)
    s.ball(5, 1, 11, 7, ink)
    s.paint(s.box(6.4, 2.4, 7.4, 3.4), WHITE)
    s.outline()
    s.shadow(3, 11, 16, 16)


def toadstool(s: Sprite, ink: int) -> None:
    s.solid(s.box(4, 8, 12, 15), BONE + 1)
    s.paint(s.box(4, 9, 12, 10), BONE - 1)
    s.paint(s.oval(6, 10.6, 10, 14) | s.box(6, 12.4, 10, 15), WOOD - 1)
    cap = s.ball(1, 1, 15, 14, ink, s.box(0, 0, 16, 9))
    s.paint(cap & s.box(0, 8, 16, 9), ink - 2)
    s.paint(s.oval(4, 3, 7, 5.6) | s.oval(9.4, 4, 12.6, 7) | s.oval(2.6, 6, 4.4, 7.4) | s.oval(8, 2, 9.6, 3), WHITE)
    s.outline()
    s.shadow(2, 12, 16, 16)


def cupcake(s: Sprite, ink: int) -> None:
    case = s.polygon((2.6, 10), (13.4, 10), (12, 15), (4, 15))
    s.paint(case, WOOD + 2)
    for x in (5.4, 7.9, 10.4):
        s.paint(case & s.stroke((x + (x - 8) * 0.3, 10), (x, 15)), WOOD)
    s.ball(1.6, 6, 14.4, 11.4, ink)
    s.paint(s.oval(4, 4.6, 12, 8.6), ink - 1)
    s.ball(4, 3.6, 12, 7.6, BONE + 2)
    s.ball(6, 1, 10, 4.6, ink - 1)
    s.paint(s.box(7, 1.8, 7.8, 2.6), WHITE)
    s.outline()
    s.shadow(2, 12, 16, 16)


def torii(s: Sprite, ink: int) -> None:
    s.solid(s.box(3.4, 4, 5.6, 13) | s.box(10.4, 4, 12.6, 13) | s.box(7, 4, 9, 8), ink)
    s.solid(s.box(2, 7, 14, 8.6) | s.box(2, 3, 14, 4.8), ink)
    s.paint(s.polygon((1, 1), (4, 2), (12, 2), (15, 1), (14.6, 3.2), (1.4, 3.2)), BONE - 3)
    s.solid(s.box(3, 13, 6, 15) | s.box(10, 13, 13, 15), BONE - 2)
    s.outline()
    s.shadow(1, 13, 16, 16)


def daruma(s: Sprite, ink: int) -> None:
    s.ball(2, 4, 14, 15, ink)
    s.ball(3, 1, 13, 11, ink)
    s.paint(s.oval(4, 3.4, 12, 9.6), WHITE)
    s.paint(s.oval(5.2, 5.2, 7, 7.2) | s.oval(9, 5.2, 10.8, 7.2), OUTLINE)
    s.paint(s.box(7, 8, 9, 8.6), ink - 1)
    for x in (4.6, 7.4, 10.2):
        s.paint(s.box(x, 11, x + 1.2, 13.6 if x == 7.4 else 13), WOOD + 2)
    s.outline()
    s.shadow(2, 12, 16, 16)


SPRITES: dict[str, Callable[[Sprite, int], None]] = {
    drawing.__name__: drawing
    for drawing in (
        stairs,
        chest,
        flag,
        house,
        tent,
        igloo,
        gem,
        airlock,
        portal,
        boat,
        lighthouse,
        pawn,
        toadstool,
        cupcake,
        torii,
        daruma,
    )
}


def marker(name: str, ink: int, size: int) -> Field:
    sprite = Sprite(size)
    if sprite.tiny:
        return miniature(name, ink, size)
    SPRITES[name](sprite, ink)
    tile: Field = sprite.ink[0]
    return tile


def solution_mark(s: Sprite) -> None:
    s.ball(6, 6, 10, 10, SOLUTION)
    s.outline(SOLUTION - 3)

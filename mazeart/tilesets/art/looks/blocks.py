"""Smooth, rounded blocks on a ruled floor, as in a puzzle game. It suits any colours."""

from mazeart.tilesets.art.canvas import Canvas, dark_rim, lit_rim, moved, shrunk
from mazeart.tilesets.art.inks import FACE, FLOOR, TRIM, WALL
from mazeart.tilesets.art.look import Look
from mazeart.tilesets.art.sprite import Sprite
from mazeart.tilesets.art.walls import ACROSS, DOWN, WallShapes


def walls(c: WallShapes) -> None:
    block = c.block(height=4, radius=3, outline=FACE - 3)
    top, face = block.top, block.face
    c.paint(face, FACE)
    c.paint(face & ~moved(block.body, 0, -c.thick(1)) & (not c.tiny), FACE - 1)
    c.paint(top, WALL)
    c.paint(dark_rim(top, c.thick(0.8)), WALL - 1)
    c.paint(lit_rim(top, c.thick(0.8)) | block.lip, WALL + 1)
    for number, (start, end) in enumerate(((3, 7), (6, 12), (9, 12))):
        c.paint(top & c.feature(number, ACROSS) & c.box(start, 3, end, 3.8), WALL + 2)
        c.paint(top & c.feature(number, DOWN) & c.box(4, start, 4.8, end), WALL + 2)


def floors(c: Canvas) -> None:
    c.ink[:] = FLOOR
    last = c.size - c.line
    c.paint((c.x >= last) | (c.y >= last), FLOOR - 2 + c.tiny)
    for number, corner in enumerate(((2, 2), (12, 2), (2, 12), (12, 12)), 4):
        c.paint((c.number == number) & c.box(*corner, corner[0] + 1, corner[1] + 1), FLOOR - 2)
    c.paint((c.number == 3) & shrunk(c.box(3, 3, 12, 12)), FLOOR - 1)


def ring(s: Sprite) -> None:
    disc = s.oval(4, 4, 11, 11)
    s.paint(disc & ~shrunk(disc, s.thick(0.8)), FLOOR - 2)


def cross(s: Sprite) -> None:
    s.paint(s.box(7, 5, 8, 10) | s.box(5, 7, 10, 8), FLOOR - 2)


def diamond(s: Sprite) -> None:
    s.paint(s.polygon((7.5, 4.4), (10.6, 7.5), (7.5, 10.6), (4.4, 7.5)), FLOOR - 2)


def dots(s: Sprite) -> None:
    for x, y in ((5, 5), (9, 5), (5, 9), (9, 9)):
        s.paint(s.box(x, y, x + 1, y + 1), FLOOR - 3)


def confetti(s: Sprite) -> None:
    s.paint(s.box(4, 5, 5, 6) | s.box(10, 7, 11, 8) | s.box(6, 10, 7, 11), TRIM + 2)


LOOK = Look(walls, floors, (ring, cross, diamond, dots, confetti), start="pawn", goal="flag")

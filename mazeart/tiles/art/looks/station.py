"""A space station: plated bulkheads with a strip of light, over dark decking."""

from mazeart.tiles.art.canvas import Canvas, dark_rim, grown, lit_rim, moved, shrunk
from mazeart.tiles.art.inks import FACE, FLOOR, GOAL, OUTLINE, SHADOW, SOLUTION, TRIM, WALL, WHITE
from mazeart.tiles.art.look import Look
from mazeart.tiles.art.sprite import Sprite
from mazeart.tiles.art.textures import masonry, scatter
from mazeart.tiles.art.walls import ACROSS, DOWN, Block, Walls


def walls(c: Walls) -> None:
    block = c.block(height=5, radius=2)
    _roof(c, block)
    _bulkhead(c, block)
    if not c.tiny:
        _fittings(c)


def _roof(c: Walls, block: Block) -> None:
    top = block.top
    c.paint(top, WALL)
    c.paint(dark_rim(top, c.line), WALL - 1)
    c.paint(lit_rim(top, c.line) | top & moved(block.face, 0, -c.line), WALL + 1)
    if c.tiny:
        return
    rim = c.thick(2)
    left, right = c.line + c.px(0.7) + rim, c.line + c.thick(1.6) + rim
    well = c.region(left + c.px(1), c.line + rim, right + c.px(1), c.size - block.brow + rim, c.px(1))
    c.paint(well, WALL - 1)
    c.paint(lit_rim(well, c.line), WALL - 2)
    seams = (c.x == c.size - 1) | (c.y == c.size - 1)
    c.shade(top & seams, -1)
    if c.fine:
        c.paint(grown(well) & ~well & (moved(well, 1, 0) | moved(well, 0, 1)), WALL + 2)
        c.shade(top & ((c.x == 0) | (c.y == 0)), 1)
    ribs = shrunk(well, c.line) & c.box(5, 4, 11, 12) & (c.variant % 2 == 1) & (c.variant < 4)
    along = c.y * (c.mask == DOWN) + c.x * (c.mask != DOWN)
    c.paint(ribs & (along // c.line % (2 + c.fine) == 0), WALL - 2)


def _bulkhead(c: Walls, block: Block) -> None:
    face = block.face
    panels = masonry(c, block.brow, block.foot + 1, [[16]] if c.tiny else [[8, 16]])
    c.paint(face, FACE + (panels.lit & c.fine))
    c.paint(face & (panels.joint | (c.y >= block.foot - c.line)), FACE - 1)
    first = block.brow + c.px(1.2 - c.tiny)
    strip = face & (c.y >= first) & (c.y < first + c.thick(0.9)) & (c.box(1, 0, 6.6, 16) | c.box(9, 0, 14.6, 16))
    c.paint(moved(strip, 0, c.line) & face & (not c.tiny), TRIM - 3)
    c.paint(strip, TRIM)


def _fittings(c: Walls) -> None:
    screen, window, hazard = (c.feature(ACROSS, number) for number in range(3))
    pane = c.box(3, 9, 13, 12.4)
    c.paint((screen | window) & grown(pane, c.line), WALL - 1)
    c.paint((screen | window) & pane, OUTLINE)
    c.paint(
        screen & pane & c.stroke((3, 11), (5, 11), (6.4, 9.4), (8, 11.6), (9.4, 10.4), (13, 10.4), width=1), TRIM + 1
    )
    for x, y in ((4.4, 10.4), (7.4, 11.4), (11.4, 9.4)):
        c.paint(window & c.stroke((x, y), (x, y)), WHITE)
    band = hazard & c.box(1, 9, 15, 12)
    c.paint(band, OUTLINE)
    c.paint(band & ((c.x + c.y) // c.thick(2) % 2 == 0), SOLUTION)
    for number, lamp in enumerate((TRIM, GOAL)):
        for y in (4, 7, 10):
            c.paint(c.feature(DOWN, number) & c.box(6.6, y, 8.8, y + 1.6), lamp - (y == 7) * 2)


def floors(c: Canvas) -> None:
    plates = masonry(c, 0, c.size, [[16]])
    c.ink[:] = FLOOR + plates.lit
    c.paint(plates.joint, FLOOR - 2)
    if c.tiny:
        c.paint(c.box(4, 4, 10, 10) & (c.number >= 4), FLOOR - 1)
        c.paint(scatter(c, "1", 1) > 0, FLOOR + 1)
        return
    for x, y in ((2, 2), (12, 2), (2, 12), (12, 12)):
        rivet = c.box(x, y, x + 0.9, y + 0.9) & (c.number % 4 != 1)
        c.paint(moved(rivet, 1, 1), FLOOR - 2)
        c.paint(rivet, FLOOR + 2)
    pitch = c.thick(1.2) + 1 + c.line
    tread = c.box(3, 3, 13, 13) & (c.x % pitch < pitch - 1 - c.line + 1) & (c.y % pitch == 0)
    c.paint(tread & ((c.number == 1) | (c.number == 5)), FLOOR + 1)
    hatch = c.box(4, 4, 11, 11) & (c.number >= 6)
    c.paint(hatch, FLOOR - 1)
    c.paint(lit_rim(hatch), FLOOR - 2)
    c.paint(dark_rim(hatch), FLOOR + 1)
    c.shade((scatter(c, "..1 .1. 1.." if c.fine else "11", 2, 0.5) > 0) & (c.ink == FLOOR), -1)


def vent(s: Sprite) -> None:
    s.solid(s.box(3, 4, 12, 11), FLOOR + 2)
    for y in (5, 7, 9) if not s.tiny else (6,):
        s.paint(s.box(4.2, y, 10.8, y + 1), OUTLINE)
    s.outline(SHADOW)


def floor_light(s: Sprite) -> None:
    s.paint(s.box(4, 6, 11, 9), SHADOW)
    s.paint(s.box(5, 7, 10, 8), TRIM - 1)


def fan(s: Sprite) -> None:
    s.paint(s.oval(3, 3, 12, 12), OUTLINE)
    s.paint(s.polygon((7.5, 7.5), (6, 3), (10, 4)) | s.polygon((7.5, 7.5), (12, 8), (9.6, 11.6)), FLOOR + 2)
    s.paint(s.polygon((7.5, 7.5), (5, 11.6), (3, 7.6)) | s.oval(6.4, 6.4, 8.6, 8.6), FLOOR + 2)
    s.outline(FLOOR + 2)


def cable(s: Sprite) -> None:
    s.paint(s.stroke((3.5, 4), (3.5, 8), (6, 10.5), (11, 10.5), width=s.thick(1)), GOAL - 3)
    s.solid(s.box(2, 3, 5, 5) | s.box(11, 9, 13, 12), FACE)


def warning(s: Sprite) -> None:
    s.paint(s.box(3, 6, 12, 9), SHADOW)
    s.paint(s.box(3, 6, 12, 9) & ((s.x + s.y) // s.thick(1.6) % 2 == 0), SOLUTION - 3)


LOOK = Look(walls, floors, (vent, floor_light, fan, cable, warning), start="airlock", goal="portal")

"""A space station: plated bulkheads with a strip of light, over dark decking."""

from mazeart.tilesets.art.canvas import Canvas, Field, dark_rim, grown, lit_rim, moved, shrunk
from mazeart.tilesets.art.inks import FACE, FLOOR, GOAL, OUTLINE, SHADOW, SOLUTION, TRIM, WALL, WHITE
from mazeart.tilesets.art.look import Look
from mazeart.tilesets.art.sprite import Sprite
from mazeart.tilesets.art.textures import masonry, scatter
from mazeart.tilesets.art.walls import ACROSS, DOWN, SOLID, WallBlock, WallShapes


def walls(c: WallShapes) -> None:
    block = c.block(height=5, radius=2)
    _roof(c, block)
    _bulkhead(c, block)
    if not c.tiny:
        _fittings(c)


def _roof(c: WallShapes, block: WallBlock) -> None:
    top = block.top
    c.paint(top, WALL)
    c.paint(dark_rim(top, c.line), WALL - 1)
    c.paint(lit_rim(top, c.line) | block.lip, WALL + 1 + c.fine)
    c.shade(top & ((c.x == c.size - 1) | (c.y == c.size - 1)), -1)
    if c.tiny:
        return
    rim, side = c.thick(1.4), c.thick(2.4)
    insets = (c.line + c.px(0.7) + side, c.line + rim, c.line + c.thick(1.6) + side, c.size - block.brow + rim)
    well = c.region(*insets, c.px(1))
    c.paint(well, WALL - 2)
    c.paint(lit_rim(well, c.line), WALL - 3)
    _panels(c)
    _pipe(c, well, (insets[0] + c.size - insets[2]) // 2, (insets[1] + c.size - insets[3] + c.line) // 2)


def _panels(c: WallShapes) -> None:
    panel = (c.mask == SOLID) & c.box(1, 1, 15, 15)
    c.paint(panel, WALL - 1 - (c.variant % 7 == 1))
    c.paint(lit_rim(panel, c.line), WALL)
    c.paint(dark_rim(panel, c.line), WALL - 3)
    c.paint(panel & (c.variant == 2) & c.box(4, 5, 12, 11) & (c.y // c.line % (2 + c.fine) == 0), WALL - 3)
    cells = c.feature(0, SOLID) & c.box(3, 3, 13, 13)
    c.paint(cells, FLOOR + 2)
    c.paint(cells & (c.box(7.6, 0, 8.4, 16) | c.box(0, 6, 16, 6.6) | c.box(0, 9.4, 16, 10)), TRIM - 3)
    for number, lamp in enumerate((TRIM, GOAL), 1):
        dome = c.outlined(c.feature(number, SOLID) & c.oval(5, 5, 11, 11), WALL - 3)
        c.paint(dome, lamp - 1 - dark_rim(dome, c.line) + 2 * c.oval(6, 6, 8, 8))


def _pipe(c: WallShapes, well: Field, x: int, y: int) -> None:
    width = c.thick(1.4)
    pipe = c.spine(x, y, width) & well
    c.paint(moved(pipe, c.line, c.line) & well, WALL - 3)
    c.paint(pipe, WALL)
    c.paint(lit_rim(pipe, c.line) & c.fine, WALL + 1)
    coupled = (c.mask != ACROSS) & (c.mask != DOWN) & (c.mask != SOLID)
    coupling = coupled & grown((abs(c.x - x + 0.4) < width) & (abs(c.y - y + 0.4) < width), c.line)
    c.paint(coupling, WALL)
    c.paint(lit_rim(coupling, c.line), WALL + 2)
    c.paint(shrunk(coupling, c.line), TRIM - 1)


def _bulkhead(c: WallShapes, block: WallBlock) -> None:
    face = block.face
    panels = masonry(c, block.brow, block.foot + 1, [[16]] if c.tiny else [[8, 16]])
    c.paint(face, FACE + (panels.lit & c.fine))
    c.paint(face & (panels.joint | (c.y >= block.foot - c.line)), FACE - 1)
    first = block.brow + c.px(1.2 - c.tiny)
    strip = face & (c.y >= first) & (c.y < first + c.thick(0.9)) & (c.box(1, 0, 6.6, 16) | c.box(9, 0, 14.6, 16))
    c.paint(moved(strip, 0, c.line) & face & (not c.tiny), TRIM - 3)
    c.paint(strip, TRIM)


def _fittings(c: WallShapes) -> None:
    screen, window, hazard = (c.feature(number, ACROSS) for number in range(3))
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
        c.paint(c.feature(number, DOWN) & c.box(5, 3, 10.4, 12.6), OUTLINE)
        for y in (4, 7, 10):
            c.paint(c.feature(number, DOWN) & c.box(6.2, y, 9.2, y + 1.6), lamp - (y == 7) * 2)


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
    tread = c.box(3, 3, 13, 13) & (c.x % pitch < pitch - c.line) & (c.y % pitch == 0)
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
    s.paint(s.oval(3, 3, 13, 13), OUTLINE)
    for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        s.paint(s.polygon((8, 8), (8 + 4.2 * x, 8 + 4.2 * y), (8 + 3 * (x - y), 8 + 3 * (x + y))), FLOOR + 2)
    s.paint(s.oval(7, 7, 9, 9), FACE)
    s.outline(FLOOR + 2)


def cable(s: Sprite) -> None:
    s.paint(s.stroke((3.5, 4), (3.5, 8), (6, 10.5), (11, 10.5), width=s.thick(1)), GOAL - 3)
    s.solid(s.box(2, 3, 5, 5) | s.box(11, 9, 13, 12), FACE)


def warning(s: Sprite) -> None:
    s.paint(s.box(3, 6, 12, 9), SHADOW)
    s.paint(s.box(3, 6, 12, 9) & ((s.x + s.y) // s.thick(1.6) % 2 == 0), SOLUTION - 3)


LOOK = Look(walls, floors, (vent, floor_light, fan, cable, warning), start="airlock", goal="portal")

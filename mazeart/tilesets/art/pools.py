"""The second terrain: a liquid sunk into the floor, with a bank round it and a surface that moves."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

import numpy as np

from mazeart.tilesets.art.blobs import Blobs
from mazeart.tilesets.art.canvas import Canvas, Field, moved, ringed, shrunk
from mazeart.tilesets.art.inks import CLEAR, FACE, FLAME, LIQUID, OUTLINE, WALL, WHITE
from mazeart.tilesets.art.stamps import Stamp
from mazeart.tilesets.masks import MASKS, NE, NW, E, N, W

FRAMES = 4
NEAR_LEFT, NEAR_RIGHT = N | NE | E, N | NW | W
"""The masks of two of a pool's corners."""


class Liquid(NamedTuple):
    life: tuple[str, str, str, str]
    """The frames of one ripple or bubble."""
    places: tuple[tuple[int, int, int], ...]
    """Where each is, and the frame at which it starts."""
    shore: int = WHITE
    """The ink where it meets the bank."""
    shallows: int = LIQUID + 1
    """The ink that laps at the shore, or CLEAR."""
    pattern: str = "."
    """What lies still on it."""
    crest: int = LIQUID
    """The material of the ripples or bubbles."""
    lying: tuple[Stamp, ...] = ()
    """Things that fill it, in colours of their own."""


_RIPPLE = ("...... .5555.", "..66.. .6556.", ".6666. 65..56", "...... 55..55")
_BUBBLE = (". . ..55", ". ..66 .6555 ..33", ".6666 666556 655555 .3333", ".6..6 6....6 . .5555")
_TROUGHS = ". . . . . . ..........3333 . . . . . . . ..333"
_BLISTER = (". ..66", "..55 .5654 .3443 ..33", ".5555 566544 564443 344433 .3333", ".5..5 6....6 . .6666")
_FOLDS = ". . ........56665 .......55...555 " + ". " * 7 + "..56665 555...555 ...333"
_CRUST = """
    ................
    ........3333....
    ......33333333..
    ...........33333
    33..............
    ................
    ..cccc..........
    cc....cc.......c
    ........cc...cc.
    ..........ccc...
    ................
    .3333...........
    3333333.........
    ....3333........
"""
LIQUIDS = {
    "water": Liquid(_RIPPLE, ((1, 3, 1), (9, 11, 2)), pattern=_TROUGHS),
    "lava": Liquid(_BUBBLE, ((9, 11, 1), (0, 0, 0)), FLAME + 1, FLAME - 1, _CRUST, FLAME - 2),
    "slime": Liquid(_BUBBLE, ((2, 2, 0), (10, 9, 2)), LIQUID - 2, LIQUID - 1),
    "coolant": Liquid(_BUBBLE, ((2, 2, 0), (10, 9, 2)), LIQUID + 2, pattern=_TROUGHS),
    "chocolate": Liquid(_BLISTER, ((2, 6, 0),), LIQUID + 2, LIQUID + 1, _FOLDS),
    "deep": Liquid(_RIPPLE, ((1, 3, 1), (9, 11, 2)), LIQUID + 2, pattern=_TROUGHS),
    "pit": Liquid((".", "5", ".", "."), ((3, 9, 0), (12, 4, 2)), LIQUID - 2, LIQUID - 1),
}


def _plain(c: Blobs, rim: Field) -> None:
    c.shade(rim & ~moved(rim, 0, c.line), 1)


def kerbstones(c: Blobs, rim: Field) -> None:
    _plain(c, rim)
    reach = c.thick(2)
    joints = [(along + c.size // 4) * 2 % c.size < 2 * c.line for along in (c.x, c.y)]
    level = rim & moved(rim, reach, 0) & moved(rim, -reach, 0)
    upright = rim & moved(rim, 0, reach) & moved(rim, 0, -reach)
    c.shade((level & joints[0] | upright & joints[1]) & (not c.tiny), -2)


def turf(c: Blobs, rim: Field) -> None:
    """Frays the outside of a rim, for a bank whose edge has the same ink."""
    down, across = c.scallops(2, 2)
    c.shade((c.ink != CLEAR) & ~c.region(down + c.line, across + c.line, down + c.line, across + c.line, 8), -1)
    c.paint(~c.region(down, across, down, across, 8), CLEAR)


def stripes(ink: int) -> Callable[[Blobs, Field], None]:
    return lambda c, rim: c.paint(rim & ((c.x + c.y) * 4 // c.size % 2 == 0), ink)


class Bank(NamedTuple):
    rim: int = WALL
    """The ink of the edge, level with the floor."""
    drop: int = FACE
    """The ink of the far side, going down to the surface."""
    edge: int = OUTLINE
    """The ink of a line round the rim."""
    brink: int = OUTLINE
    """The ink of a line within it."""
    radius: float = 0
    dress: Callable[[Blobs, Field], None] = _plain
    """Adds detail to the rim."""
    shelving: bool = False
    """A beach: it has no drop, its edge is wavy, and its shallows are wide."""
    afloat: Mapping[int, Stamp] = {}
    """What lies on the surface, by mask. A pool has few of each corner, so what is put there does not repeat."""


def draw_pool(bank: Bank, liquid: Liquid, size: int, afloat: bool) -> Field:
    """Inks, as (mask, frame, size, size)."""
    c = Blobs(size, MASKS)
    line, width = 0 if c.tiny else c.line, c.thick(2)
    depth = 0 if bank.shelving else c.thick(3)
    down, across = c.scallops(1, 2 * bank.shelving)

    def within(inset: int, radius: float, sunk: int = 0) -> Field:
        return c.region(inset + down, inset + sunk + across, inset + down, inset + across, radius)

    outer, hole = within(line, bank.radius), within(line + width, bank.radius * 0.75)
    inside = ~ringed(~hole, line)
    surface = inside & within(2 * line + width, bank.radius * 0.6, depth)
    c.paint(ringed(outer, line), bank.edge)
    c.paint(outer, bank.rim)
    bank.dress(c, outer & ~hole)
    c.paint(hole, bank.brink)
    drop = inside & ~surface & moved(surface, 0, -depth - line) & (not bank.shelving)
    c.paint(inside & ~surface, LIQUID)
    c.paint(drop, bank.drop - ~moved(drop, 0, c.thick(1)))
    surface = inside & ~drop

    calm = shrunk(surface, c.thick(1))
    near = surface & ~shrunk(calm, c.thick(1))
    # The shore thickens in stretches that travel along it.
    lapping = ((c.x + c.y) * FRAMES // size + np.arange(FRAMES)[:, None, None]) % FRAMES < 3
    frames = np.where(surface[:, None], _surface(liquid, size), c.ink[:, None])
    if bank.shelving:
        shallow = surface & ~within(c.px(8), bank.radius * 0.6)
        frames = np.where(shallow[:, None], LIQUID + 1, frames)
    frames = np.where(near[:, None] & lapping & (not c.tiny) & (liquid.shallows != CLEAR), liquid.shallows, frames)
    frames = np.where((surface & ~calm)[:, None], liquid.shore, frames)
    for mask, stamp in bank.afloat.items() if afloat and not c.tiny else ():
        tile = Canvas(size, FRAMES)
        tile.ink = frames[MASKS.index(mask)]
        stamp.on(tile)
    return frames


def _surface(liquid: Liquid, size: int) -> Field:
    c = Canvas(size, FRAMES)
    c.ink[:] = LIQUID
    Stamp(liquid.pattern, (LIQUID, FLAME)).on(c, not c.tiny)
    for stamp in liquid.lying:
        stamp.on(c, not c.tiny)
    for left, top, start in liquid.places:
        for frame, picture in enumerate(liquid.life, start):
            Stamp(picture, (liquid.crest,), left, top).on(c, c.number == frame % FRAMES)
    return c.ink

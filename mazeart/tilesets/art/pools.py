"""The second terrain: a liquid sunk into the floor, with a bank round it and a surface that moves."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from mazeart.tilesets.art.blobs import Blobs
from mazeart.tilesets.art.canvas import Canvas, Field, grown, moved, shrunk
from mazeart.tilesets.art.inks import FACE, LIQUID, OUTLINE, WALL
from mazeart.tilesets.art.stamps import Stamp
from mazeart.tilesets.masks import MASKS

FRAMES = 4


class Liquid(NamedTuple):
    life: tuple[str, str, str, str]
    """The frames of one ripple or bubble."""
    places: tuple[tuple[int, int, int], ...]
    """Where each is, and the frame at which it starts."""
    shore: int = 2
    """The tone where it laps the bank."""
    pattern: str = "."
    """What lies still on it."""


_RIPPLE = ("...... ..55..", "...... .5665.", "..66.. 55..55", "...... 5....5")
_BUBBLE = (".... .... .55.", ".... .66. .55. .33.", ".66. 6556 5445 .33.", "6..6 .... 5..5")
_SWELL = ("...... .3333.", "..55.. .5335.", ".5555. 53..35", "...... 53..35")
_CRUST = """
    ....5......5....
    .33.5..333.55...
    33..55..33..555.
    ...55555....5.55
    5555...555555...
    ..5..33...5...3.
    ..5..333..5..333
    ..55......55..3.
    ...555..55555...
    55555555.....555
    5.....5..33...5.
    ..33..5..333..5.
    .333..55......55
    5....55555...55.
    55555....5555...
    ....5......5....
"""
LIQUIDS = {
    "water": Liquid(_RIPPLE, ((1, 3, 0), (9, 11, 2))),
    "lava": Liquid(_BUBBLE, ((2, 10, 0), (11, 4, 2)), pattern=_CRUST),
    "slime": Liquid(_BUBBLE, ((2, 2, 0), (10, 9, 2))),
    "coolant": Liquid(_BUBBLE, ((2, 2, 0), (10, 9, 2))),
    "chocolate": Liquid(_SWELL, ((1, 3, 0), (9, 11, 2)), shore=1),
    "deep": Liquid(_SWELL, ((1, 3, 0), (9, 11, 2)), shore=1),
    "pit": Liquid((".", "5", ".", "."), ((3, 9, 0), (12, 4, 2)), shore=-2),
}


def _plain(canvas: Blobs, rim: Field) -> None:
    """A rim that needs no more than its colour."""


def kerbstones(c: Blobs, rim: Field) -> None:
    """Cuts a rim into stones."""
    c.shade(rim & ~moved(rim, 0, c.line), 1)
    joints = [(along + c.size // 4) * 2 % c.size < 2 * c.line for along in (c.x, c.y)]
    level = rim & moved(rim, c.thick(2), 0) & moved(rim, -c.thick(2), 0)
    upright = rim & moved(rim, 0, c.thick(2)) & moved(rim, 0, -c.thick(2))
    c.shade((level & joints[0] | upright & joints[1]) & (not c.tiny), -2)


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
    waves: float = 0
    """How far from straight its sides are."""
    dress: Callable[[Blobs, Field], None] = _plain
    """Adds detail to the rim."""


def draw_pool(bank: Bank, liquid: Liquid, size: int) -> Field:
    """Inks, as (mask, frame, size, size)."""
    c = Blobs(size, MASKS)
    line, width = c.line, c.thick(2)
    down, across = c.scallops(2, bank.waves)
    margin = 0 if c.tiny else line

    def within(inset: int, radius: float, sunk: int = 0) -> Field:
        return c.region(inset + down, inset + across + sunk, inset + down, inset + across, radius)

    outer, hole = within(margin, bank.radius), within(margin + width, bank.radius * 0.7)
    surface = within(margin + width + margin, bank.radius * 0.6, c.thick(2.6)) & hole
    c.paint(grown(outer, line), bank.edge)
    c.paint(outer, bank.rim)
    bank.dress(c, outer & ~hole)
    c.paint(hole, bank.brink)
    drop = shrunk(hole, margin) & ~surface & moved(surface, 0, -c.thick(2.6)) | hole & ~surface & c.tiny
    c.paint(drop, bank.drop - (~moved(drop, 0, -c.thick(1)) & (not c.tiny)))

    calm = shrunk(surface, c.thick(1))
    near = surface & ~shrunk(calm, c.thick(1))
    # The shore thickens in stretches that travel along it.
    lapping = ((c.x + c.y) * 2 * FRAMES // size + np.arange(FRAMES)[:, None, None]) % FRAMES < 2
    frames = np.where(surface[:, None], _surface(liquid, size), c.ink[:, None])
    frames = np.where(near[:, None], LIQUID + np.sign(liquid.shore) * lapping * (not c.tiny), frames)
    return np.where((surface & ~calm)[:, None], LIQUID + liquid.shore, frames)


def _surface(liquid: Liquid, size: int) -> Field:
    c = Canvas(size, FRAMES)
    c.ink[:] = LIQUID
    Stamp(liquid.pattern, (LIQUID,)).on(c, not c.tiny)
    for left, top, start in liquid.places:
        for frame, picture in enumerate(liquid.life, start):
            Stamp(picture, (LIQUID,), left, top).on(c, c.number == frame % FRAMES)
    return c.ink

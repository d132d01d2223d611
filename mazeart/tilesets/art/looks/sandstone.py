"""Temple walls with a painted frieze, on rippled sand, with braziers and an oasis."""

from mazeart.tilesets.art import props
from mazeart.tilesets.art.canvas import Canvas
from mazeart.tilesets.art.inks import BONE, FACE, FLAME, FLOOR, LEAF, OUTLINE, TRIM, WALL, WOOD
from mazeart.tilesets.art.look import Look
from mazeart.tilesets.art.pools import Bank, kerbstones
from mazeart.tilesets.art.stamps import Stamp, deal
from mazeart.tilesets.art.textures import capstones, masonry
from mazeart.tilesets.art.walls import WallShapes

_FRIEZE = "cDcccDcccDcccDcc DDDcDDDcDDDcDDDc 2222222222222222"
_EYE = "5555555555 55aaaa5554 5a6cc6aaa4 55aaaa5554 555a5aa554 4444444444"
_NICHE = "..5555.. .54##45. 54####44 4##ed##3 4#eddc#3 4##dc##3 55555554"
_SUN = "..2222.. .2.55.2. 2.2222.2 2.2552.2 52.22.25 .522225. ..5555.."
_KEY = "2222222 2555552 2.222.2 2.252.2 2.2.222 2.2.555 5.5...."


def walls(c: WallShapes) -> None:
    block = c.block(radius=1.5)
    stones = masonry(c, c.px(8), block.foot + c.line, [[4, 12]] if c.tiny else [[6], [3, 14]])
    c.paint(block.face, FACE + stones.lit * c.fine + (stones.luck > 0.75) * (c.variant > 0) - stones.dark * c.fine)
    c.paint(block.face & stones.joint, FACE - 2 + c.tiny)
    Stamp(_FRIEZE, (FACE, TRIM, FLAME + 1), 0, 6).on(c, block.face & (not c.tiny))
    capstones(c, block, stones=1)
    wear = {
        1: Stamp("33. ... ..3", (WALL,), 4, 9),
        2: Stamp("2.. .2. .33", (WALL,), 8, 1),
        3: Stamp("3", (WALL,), 3, 2),
    }
    deal(c, wear, c.variant, block.cap & (not c.tiny))
    c.finish(block)


def floors(c: Canvas) -> None:
    c.ink[:] = FLOOR
    ripple = Stamp("..555.... 55333555. 33...333.", (FLOOR,))
    short = Stamp(".55.. 53355 3..33", (FLOOR,))
    grit = Stamp("2... .... ...2 .6..", (FLOOR,))
    marks = {
        1: short.at(9, 10),
        2: ripple.at(2, 3),
        3: grit.at(4, 9),
        4: ripple.at(6, 9),
        5: grit.at(9, 2),
        7: short.at(2, 6),
    }
    deal(c, marks, c.number)


LOOK = Look(
    walls,
    lamp=props.burning("#eddc# .#dc#. ..##.. .#dc#.", FLAME - 1),
    hangings=(Stamp(_NICHE, (WALL, TRIM), 4, 7, FACE - 3), Stamp(_EYE, (WALL, TRIM), 3, 7, FACE - 3)),
    toppings=(Stamp(_SUN, (WALL,), 3, 6), Stamp(_KEY, (WALL,), 3, 7)),
    outcrops=props.boulders() | {5: props.crystals(), 6: Stamp(props.skull().picture, (FACE - 2,), 4, 5)},
    floors=floors,
    decorations=(
        Stamp("...54... ...54.54 54.54.43 54.5443. .4443... ...43... ...43...", (LEAF,), 4, 5, OUTLINE),
        Stamp(".5....... 554....5. 5ed43.543 4443..... .33..43..", (WOOD, TRIM), 3, 6, WOOD - 3),
        props.skull(),
        props.pebbles(FACE + 1),
        props.fronds(WOOD + 1),
    ),
    pool="water",
    bank=Bank(BONE + 1, edge=FACE - 3, brink=FACE - 3, radius=2, dress=kerbstones),
)

"""Temple walls with a painted frieze, on rippled sand, with braziers and a bathing pool."""

from mazeart.tilesets.art import props
from mazeart.tilesets.art.canvas import Canvas
from mazeart.tilesets.art.inks import BONE, FACE, FLAME, FLOOR, LEAF, OUTLINE, ROCK, TRIM, WALL, WOOD
from mazeart.tilesets.art.look import Look
from mazeart.tilesets.art.pools import NEAR_RIGHT, Bank, kerbstones
from mazeart.tilesets.art.stamps import Stamp, deal
from mazeart.tilesets.art.textures import capstones, masonry
from mazeart.tilesets.art.walls import BROW, WallShapes

_FRIEZE = "cccccccccccccccc dddEEddddddEEddd cccDDccccccDDccc 2222222222222222"
_EYE = "6666666665 65aaaa5554 6a6cc6aaa4 65aaaa5554 655a5a5554 655a55aa54 5444444444"
_NICHE = "..6666.. .65##55. 65####54 6##ed##4 6#eddc#4 6#EDDC#4 6##dc##4 66666665"
_SUN = "..2222.. .255552. 2.5222.2 2.2552.2 52.22.25 .522225. ..5555.."
_KEY = "2222222 2555552 2.222.2 2.252.2 2.2.222 2.2.555 5.5...."


def walls(c: WallShapes) -> None:
    block = c.block(radius=2)
    stones = masonry(c, c.px(8), block.foot + c.line, [[4, 12]] if c.tiny else [[3, 11], [7, 15]])
    odd = (stones.luck < 0.25) * (c.variant > 0)
    c.paint(block.face, FACE + stones.lit * (not c.tiny) - odd - stones.dark * c.fine)
    c.paint(block.face & stones.joint, FACE - 2 + c.tiny)
    Stamp(_FRIEZE, (FACE, TRIM, FLAME), 0, BROW).on(c, block.face)
    capstones(c, block, stones=1)
    wear = {1: Stamp("33 . ..3", (WALL,), 4, 9), 2: Stamp("2 .2 .33", (WALL,), 8, 1), 3: Stamp("3", (WALL,), 3, 2)}
    deal(c, wear, c.variant, block.cap & (not c.tiny))
    c.finish(block, eaves=-1)


def floors(c: Canvas) -> None:
    c.ink[:] = FLOOR
    ripple = Stamp("..555.... 55222555. 22...222.", (FLOOR,))
    short = Stamp(".55.. 53355 3..33", (FLOOR,))
    grit = Stamp("2 . ...2 .6", (FLOOR,))
    slab = Stamp(".5555555. 555555555 355555553 .2222333.", (FLOOR,))
    marks = {2: short.at(9, 10), 3: grit.at(4, 9), 4: ripple.at(6, 9), 5: slab.at(3, 4), 6: ripple.at(2, 3)}
    deal(c, marks | {7: grit.at(9, 2)}, c.number)


LOOK = Look(
    walls,
    lamp=props.burning("665543 .4432. ..43..", BONE - 1),
    hangings=(Stamp(_NICHE, (WALL, TRIM, FLAME), 4, 5, OUTLINE), Stamp(_EYE, (WALL, TRIM), 3, 5, OUTLINE)),
    toppings=(Stamp(_SUN, (WALL,), 3, 7), Stamp(_KEY, (WALL,), 3, 8)),
    outcrops=props.boulders() | {5: props.crystals(), 6: Stamp(props.skull().picture, (ROCK + 1,), 4, 5)},
    floors=floors,
    decorations=(
        Stamp("...54... ...54.54 54.54.43 54.5443. .4443... ...43... ...43...", (LEAF,), 4, 5, OUTLINE),
        Stamp(".55554. ..433.. .55443. edddddc 5444433 .44333.", (WOOD + 1, TRIM), 4, 6, OUTLINE),
        props.skull(),
        props.pebbles(FACE + 1),
        props.fronds(WOOD + 1),
    ),
    pool="water",
    bank=Bank(WALL + 1, TRIM - 1, radius=2, dress=kerbstones, afloat={NEAR_RIGHT: props.lily(True).at(2, 3)}),
)

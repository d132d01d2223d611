"""A Japanese garden: plastered walls under tiled roofs, raked gravel, lanterns and a carp pond."""

from mazeart.tilesets.art import props
from mazeart.tilesets.art.canvas import Canvas, moved
from mazeart.tilesets.art.inks import BONE, FACE, FLAME, FLOOR, LEAF, LIQUID, OUTLINE, ROCK, TRIM, WALL, WOOD
from mazeart.tilesets.art.look import Look
from mazeart.tilesets.art.pools import NEAR_LEFT, NEAR_RIGHT, Bank, Liquid, kerbstones
from mazeart.tilesets.art.stamps import Stamp, deal
from mazeart.tilesets.art.walls import BROW, WallShapes

_PLASTER = """
    bbbbbbbbbbbbbbbb
    bbbbbbbbbbbbbbbb
    3333333333333333
    5555555555555555
    5555555555555555
    5555555555555555
    5555555555555555
    dddddddddddddddd
    cccbcccccccbcccc
    bbbbbbbbbbbbbbbb
"""
_CLOUD = "....5555 ..55555555 .5555555555.55 55555555555555"
_RINGS = (". . ....5", ". ...555 ..5...5 ...555", "..55555 .5.....5 .5.....5 ..55555", ".")
_WINDOW = "55555554 5#4#4#43 5#4#4#43 5#4#4#43 43333333"
_CHARM = "...54... ..5444.. .54ed44. 54eddc43 .44dc43. ..4433.. ...43..."
_CAT = "6..d...... 666d..66.. 6#6#d6dd6. 6666666d65 .555555554"
_MOON = "..5555.. .555555. 55455555 55555455 55555445 55455555 .555555. ..5555.."
_SLAB = "..55555555.. .5544444444. " + "544444444443 " * 5 + "444444444433 .3333333333."
_CARP = Stamp(".....4. 4.f44f4 .44f44. 4...3..", (FLAME - 1, BONE), edge=LIQUID - 1)


def walls(c: WallShapes) -> None:
    block = c.block(radius=1)
    Stamp(_PLASTER, (FACE, WOOD), 0, BROW).on(c, block.face)
    line, rolls = c.line, 2 if c.tiny else 4
    down, across = block.cap & c.runs_down(block), block.cap & ~c.runs_down(block)
    # Rolls of tile run down the slope, away from the ridge.
    for along, where in ((c.x, across), (c.y, down)):
        phase = along * rolls % c.size / c.size
        c.paint(where, WALL + (phase < 0.25) - (phase >= 0.75) * (2 - c.tiny) - (phase >= 0.6) * (phase < 0.75))
    c.shade(down & (c.x >= c.px(7)), -1)
    ridge = across & (c.y < line + c.thick(1)) | down & (c.x >= c.px(6)) & (c.x < c.px(8))
    c.shade(block.cap & (moved(ridge, 0, line) | moved(ridge, line, 0)) & (not c.tiny), -1)
    c.paint(ridge, WALL + 2)
    c.finish(block, eaves=-1)


def floors(c: Canvas) -> None:
    c.ink[:] = FLOOR
    # The rake's marks show in patches, so that the gravel stays calm.
    raked = Stamp("..3333.. 33....33 . ..3333.. 33....33 . ..3333.. 33....33", (FLOOR,))
    deal(c, {1: raked.at(2, 2), 4: raked.at(7, 6), 7: raked.at(4, 7)}, c.number)
    grit = Stamp("2 . ....6", (FLOOR,))
    deal(c, {3: grit.at(2, 1), 2: grit.at(9, 9), 5: grit.at(8, 5), 6: grit.at(3, 13)}, c.number)


LOOK = Look(
    walls,
    lamp=props.glowing(".DDDC. .5443. 55ee43 4effd3 4effd3 44dd33 .4333. ..CC..", TRIM, FLAME, WALL - 2, top=5),
    hangings=(Stamp(_WINDOW, (WOOD,), 4, 7, OUTLINE), Stamp(_CHARM, (TRIM, FLAME), 4, 6, OUTLINE)),
    toppings=(Stamp(".66 6665 .55...66 ......55", (BONE,), 3, 6), Stamp(_CAT, (BONE, FLAME - 1), 2, 6, OUTLINE)),
    outcrops={number: Stamp(_CLOUD, (ROCK,), 1, 1 + number % 10) for number in (3, 4, 8, 14)}
    | {5: Stamp(_MOON, (FLAME + 1,), 4, 4)},
    floors=floors,
    decorations=(
        Stamp("..554... .55443.. .444433. dd44333d .ddccdd.", (BONE - 2, LEAF), 4, 6, OUTLINE),
        Stamp(_SLAB, (BONE - 1,), 2, 3, BONE - 3),
        props.pebbles(BONE - 2),
        props.fronds(LEAF),
        props.flowers(TRIM + 1, BONE + 2),
    ),
    pool="water",
    bank=Bank(
        BONE - 1,
        BONE - 3,
        radius=6,
        dress=kerbstones,
        afloat={NEAR_LEFT: _CARP.at(7, 2), NEAR_RIGHT: props.lily(True).at(2, 3)},
    ),
    surface=Liquid(_RINGS, ((3, 6, 2),), LIQUID + 2),
)

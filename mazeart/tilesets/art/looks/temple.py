"""A Japanese garden: plastered walls under tiled roofs, pines behind them, raked gravel, lanterns and a pond."""

from mazeart.tilesets.art import props
from mazeart.tilesets.art.canvas import Canvas, moved
from mazeart.tilesets.art.inks import BONE, FACE, FLAME, FLOOR, LEAF, OUTLINE, ROCK, SHADOW, TRIM, WALL, WOOD
from mazeart.tilesets.art.look import Look
from mazeart.tilesets.art.pools import Bank, kerbstones
from mazeart.tilesets.art.stamps import Stamp, deal
from mazeart.tilesets.art.textures import clumps
from mazeart.tilesets.art.walls import WallShapes

_PLASTER = """
    bbbbbbbbbbbbbbbb
    dccccccccccccccc
    d44444444444444c
    d55555555555555c
    d55555555555555c
    d55555555555555c
    d55555555555555c
    CDDDDDBDDDDDDDBD
    CCCCCCBCCCCCCCBC
"""
_WINDOW = "44444443 4#4#4#43 4#4#4#43 33333333"
_FAN = "..6666.. .66dd66. 666dd666 .556655. ...AA..."
_BLOSSOM = "..566.... .56665.66 566556665 .45445554 ..44..44."
_PINES = ((4, 3), (12, 5), (3, 11), (11, 13))


def walls(c: WallShapes) -> None:
    block = c.block(radius=1)
    Stamp(_PLASTER, (FACE, TRIM, BONE - 2), 0, 5).on(c, block.face)
    c.paint(block.rock, ROCK + clumps(c, _PINES, 5.6))
    cap, line = block.cap, c.line
    runs_down = cap[:, :1] | cap[:, -1:]
    # Rolls of tile run down the slope, away from the ridge.
    rolls = 2 if c.tiny else 4
    for along, where in ((c.x, cap & ~runs_down), (c.y, cap & runs_down)):
        phase = along * rolls % c.size / c.size
        c.paint(where, WALL + (phase < 0.25) - 2 * (phase >= 0.75) - (phase >= 0.5) * (phase < 0.75) * c.fine)
    c.shade(cap & runs_down & (c.x >= c.px(7)), -1)
    ridge = cap & ~runs_down & (c.y < line + c.thick(1)) | cap & runs_down & c.box(6, 0, 8, 16)
    c.shade(cap & (moved(ridge, 0, line) | moved(ridge, line, 0)) & (not c.tiny), -1)
    c.paint(ridge, WALL + 2)
    c.finish(block, eaves=-1)


def floors(c: Canvas) -> None:
    furrows = 2 if c.tiny else 4
    phase = c.y * furrows % c.size // furrows // c.line
    c.ink[:] = FLOOR - (phase == 0) + (phase == 1) * c.fine
    grit = Stamp("2.... ..... ....6", (FLOOR,))
    deal(c, {3: grit.at(2, 1), 4: grit.at(9, 9), 5: grit.at(8, 5), 6: grit.at(3, 13)}, c.number)


LOOK = Look(
    walls,
    lamp=props.glowing(
        ".####. #3443# 345543 3efe43 345543 #3443# .####.".replace("3efe43", "34ee43"), TRIM, FLAME + 1, left=5, top=6
    ),
    hangings=(Stamp(_WINDOW, (WOOD,), 4, 8, WOOD - 3), Stamp(_FAN, (FLAME, TRIM, WOOD + 2), 4, 7, OUTLINE)),
    toppings=(Stamp(".66..... 6665.... .55...66 ......55", (BONE,), 3, 6), Stamp(_BLOSSOM, (LEAF - 1,), 2, 5, OUTLINE)),
    outcrops={4: Stamp(_BLOSSOM, (TRIM + 1,), 3, 5, ROCK - 3), 5: Stamp(_BLOSSOM, (LEAF - 2,), 4, 6, ROCK - 3)},
    floors=floors,
    decorations=(
        Stamp("..554... .55443.. .444433. dd44333d .ddccdd.", (BONE - 2, LEAF), 4, 6, OUTLINE),
        Stamp(
            ".5554..... 554443.... .3333..... .......... .....5554. ....554443 .....3333.", (BONE - 1,), 3, 4, SHADOW
        ),
        Stamp("65....... .5.....65 .......5. ...65.... ...5..... ......... 65....56.", (TRIM,), 3, 4),
        props.fronds(LEAF),
        props.flowers(TRIM + 1, BONE + 2),
    ),
    pool="water",
    bank=Bank(BONE - 1, BONE - 3, radius=6, waves=1, dress=kerbstones),
)

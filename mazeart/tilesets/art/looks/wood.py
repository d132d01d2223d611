"""Close-grown trees round earthen glades, with lanterns and a pond."""

from mazeart.tilesets.art import props
from mazeart.tilesets.art.canvas import Canvas, grown, moved
from mazeart.tilesets.art.inks import BONE, FACE, FLAME, FLOOR, GOAL, LEAF, OUTLINE, ROCK, TRIM, WALL, WOOD
from mazeart.tilesets.art.look import Look
from mazeart.tilesets.art.pools import Bank
from mazeart.tilesets.art.stamps import Stamp, deal
from mazeart.tilesets.art.textures import clumps, draped
from mazeart.tilesets.art.walls import WallShapes

_TRUNK = """
    .22222. .22222. .22222. .32232. .43332. .54332. .54342. 554.332
"""
_SAPLING = "2 2 2 2 2 2 2 2"
_CROWN = """
    ....556655......
    ..55666655444...
    .5566655554444..
    .5555554455443..
    555455444544433.
    545544455444333.
    444444354433432.
    .43443334333322.
    .3333233332322..
    ..22.2222.222...
"""
_OWL = ".4..4. .4444. eF#F#e".replace("F", "f") + " .4dd4. .4554. ..dd.."
_FRUIT = "54...... 43....54 ......43 ...54... ...43..."
_HEAPS = ((3, 2), (11, 4), (0, 9), (7, 9), (13, 14), (4, 15))


def walls(c: WallShapes) -> None:
    block = c.block(brow=6, radius=5, bumps=2, depth=2)
    leaves = clumps(c, _HEAPS, 5.4)
    c.paint(block.face, FACE - 2)
    for left in (1, 9):
        Stamp(_TRUNK, (WOOD,), left - 1, 6).on(c, block.face)
    c.paint(block.rock, ROCK + leaves)
    canopy = draped(c, block, "0123321001233210")
    c.paint(block.face & grown(canopy, c.line), OUTLINE)
    c.paint(block.rock & grown(canopy, c.line), ROCK - 3)
    c.paint(canopy, WALL + leaves)
    c.paint(canopy & ~moved(canopy, 0, -c.thick(1.4)), WALL - 2)
    c.paint(canopy & ~moved(canopy, 0, c.line), WALL + 1)
    c.face = block.face & ~grown(canopy, c.line)


def floors(c: Canvas) -> None:
    c.ink[:] = FLOOR
    grit = Stamp("66... 22... ..... ....2", (FLOOR,))
    grass = Stamp("5.5.. 4.4.5 .3.4.", (LEAF,))
    rut = Stamp(".3333.. 3333333 ..333..", (FLOOR,))
    marks = {
        1: rut.at(2, 10),
        2: grit.at(9, 3),
        3: rut.at(8, 3),
        4: grit.at(3, 9),
        5: grass.at(8, 10),
        7: grass.at(2, 4),
    }
    deal(c, marks, c.number)


LOOK = Look(
    walls,
    lamp=props.glowing("..##.. .#bb#. #4554# #5665# #4554# .#bb#.", FLAME, WOOD, left=5, top=8),
    hangings=(
        Stamp(".5f54. 5544f4 f44443 ..ed.. ..ed..", (GOAL, BONE), 5, 9, OUTLINE),
        Stamp("..555... .55445.. 5544a443 4a444433 .433333.", (LEAF, GOAL + 3), 4, 9, OUTLINE),
    ),
    toppings=(Stamp(_FRUIT, (TRIM + 1,), 3, 5, WALL - 2), Stamp(_FRUIT, (GOAL,), 3, 7, WALL - 2)),
    outcrops={4: Stamp(_CROWN, (TRIM - 2,), 1, 3, ROCK - 3), 5: Stamp(_CROWN, (WALL - 1,), 1, 3, ROCK - 3)},
    floors=floors,
    decorations=(
        props.mushrooms(GOAL),
        props.fronds(LEAF),
        Stamp(".54....... 543....... .......43. ......432. .......... ..54...... ..443.....", (TRIM,), 3, 4),
        Stamp(".......54 ..5..554. ..45543.. .5443.... 543......", (WOOD,), 3, 6, WOOD - 3),
        props.pebbles(BONE - 1),
    ),
    pool="water",
    bank=Bank(LEAF, WOOD - 1, LEAF - 2, WOOD - 3, radius=6, waves=1),
)

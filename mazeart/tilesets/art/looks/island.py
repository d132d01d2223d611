"""A cove: sand under grassy cliffs, with jungle behind them and the sea washing in."""

from mazeart.tilesets.art import props
from mazeart.tilesets.art.canvas import Canvas, ringed
from mazeart.tilesets.art.inks import (
    BONE,
    FACE,
    FLOOR,
    GOAL,
    LEAF,
    LIQUID,
    OUTLINE,
    ROCK,
    SHADOW,
    TRIM,
    WALL,
    WHITE,
    WOOD,
)
from mazeart.tilesets.art.look import Look
from mazeart.tilesets.art.pools import Bank, Liquid
from mazeart.tilesets.art.stamps import Stamp, deal
from mazeart.tilesets.art.textures import covering
from mazeart.tilesets.art.walls import BROW, WallShapes

_CLIFF = """
    4443244444324444
    4443244444324444
    5543255554325555
    4443254444325444
    4433254443325444
    3332243333224333
    5222222552222225
    4432555443255544
    3332443333244333
    2222222222222222
"""
_SAND = ". . ....3......3 . . . . . . ..3 . . ...........3"
_PALM = """
    .555..555.
    5544554445
    4..4443..4
    ..44ed43..
    ..4.dc.3..
    ....ed....
    ....dc....
"""
_CANOPY = """
    ..555...555..
    .55555.55555.
    55..55555..55
    5..5555555..5
    ..555.3.555..
    ..55..3..55..
    ..5...3...5..
    ......33.....
    ......33.....
"""
_FERN = "5..5..5 .5.5.5. ..555.."
_CAVE = "...####... ..######.. .########. .########. .########. ##111111## #12222221#"
_BREAKER = (". . ..555 .5...55", ". ..665 .65556 55...555", "..666 .65566 65...566", ". .5..5 5.....55")
_GRASS = ". . . . . . .....5.5 ......5 . . . .......3.3 ........3"
_HIBISCUS = ".55. 5ed4 5dd4 .44."


def walls(c: WallShapes) -> None:
    block = c.block(radius=5)
    Stamp(_CLIFF, (FACE,), 0, BROW).on(c, block.face)
    c.finish(block, eaves=0)
    covering(c, block, "1221100012332110", WALL, _SAND)
    down, across = c.scallops(2, 1.6)
    beach = c.line + c.thick(2)
    near = c.size - c.px(2)
    grass = block.cap & c.region(beach + down, beach + across, beach + c.thick(2) + down, near, 3) & (not c.low)
    c.paint(grass, TRIM)
    Stamp(_GRASS, (TRIM,)).on(c, grass & (not c.tiny))
    c.paint(grass & ringed(block.cap & ~grass, c.line) & c.fine, TRIM - 1)


def floors(c: Canvas) -> None:
    c.ink[:] = FLOOR
    ripple = Stamp("..333... 33...333", (FLOOR,))
    grit = Stamp("2 . ...2 .6", (FLOOR,))
    dune = Stamp("..55555.. 555555555 ...5555..", (FLOOR,))
    marks = {1: grit.at(9, 10), 2: ripple.at(2, 4), 3: dune.at(3, 7), 4: ripple.at(7, 9), 6: grit.at(3, 2)}
    deal(c, marks | {7: dune.at(6, 12)}, c.number)


_JUNGLE = {number: Stamp(_CANOPY, (ROCK,), number % 3, 1 + number % 6) for number in (1, 4, 8, 11, 14)}
_JUNGLE |= {number: Stamp(_FERN, (ROCK,), 1 + number % 7, 2 + number % 9) for number in (2, 6, 9, 13)}
LOOK = Look(
    walls,
    lamp=props.burning(".5443. ..43.. ..54..", WOOD + 1),
    hangings=(
        Stamp(_CAVE, (FLOOR,), 3, 7, FACE - 3),
        Stamp("54..54..4 43..43..3 .4..54..4 54..43 43...4 .4..54 ....3", (LEAF,), 3, 5),
    ),
    toppings=(Stamp(_PALM, (TRIM - 1, WOOD + 1), 2, 4, OUTLINE), Stamp(_HIBISCUS, (GOAL, WALL), 5, 7, TRIM - 2)),
    outcrops=_JUNGLE | {5: Stamp(_CANOPY, (ROCK + 1,), 1, 4)},
    floors=floors,
    decorations=(
        Stamp(".11 1111 1111 .11 ......11 .11..1111 .....1111 ......11 . ......11", (FLOOR,), 3, 3),
        Stamp("...5... ...5... 5554443 .54443. ..443.. .43.33.", (GOAL,), 4, 5, SHADOW),
        Stamp(".6666. 6d66d6 6d66d6 .6dd6. ..55..", (BONE, GOAL + 1), 5, 6, SHADOW),
        props.pebbles(BONE - 2),
        props.fronds(LEAF),
    ),
    pool="water",
    bank=Bank(FLOOR - 2, FLOOR - 2, FLOOR - 1, WHITE, radius=8, dress=lambda c, rim: None, shelving=True),
    surface=Liquid(_BREAKER, ((3, 5, 1),), WHITE, LIQUID + 2, ". " * 13 + "..........3333"),
)

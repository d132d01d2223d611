"""A space station: bulkheads with screens and beacons, stars beyond the hull, and tanks of coolant."""

from mazeart.tilesets.art import props
from mazeart.tilesets.art.blobs import Blobs
from mazeart.tilesets.art.canvas import Canvas, Field
from mazeart.tilesets.art.inks import BONE, FACE, FLOOR, GOAL, OUTLINE, ROCK, SHADOW, SOLUTION, TRIM, WALL
from mazeart.tilesets.art.look import Look
from mazeart.tilesets.art.pools import Bank
from mazeart.tilesets.art.stamps import Stamp, deal
from mazeart.tilesets.art.textures import capstones, masonry
from mazeart.tilesets.art.walls import ACROSS, DOWN, FRONT, WallShapes

_BULKHEAD = """
    5244444444444425
    5255555555555525
    5244444444444425
    52444444444444c5
    5244444444444425
    5233333333333325
    52bddeeeeeeddb25
    5233333333333325
    3222222222222223
""".replace("c5", "25")
_SCREEN = "5555555555 5########4 5#e###e##4 5ede#edee4 5###e####4 4444444444"
_WINDOW = ".55555555. 5aaaaaaFa4 5aFaaaaaa4 5aaaaeaaa4 5aaaaaaaa4 .44444444."
_PLANET = "....5554.... ...555443... ee.554443.dd .eeedddddcc. ...443332... ....3322...."
_STAR = "..4.. ..5.. 45654 ..5.. ..4.."


def walls(c: WallShapes) -> None:
    block = c.block(radius=3)
    Stamp(_BULKHEAD, (FACE, TRIM), 0, 5).on(c, block.face)
    capstones(c, block, stones=1)
    dress = {1: Stamp("22222 55555 22222", (FACE,), 3, 7), 2: Stamp("d.D.d", (FACE, TRIM, GOAL), 8, 8)}
    deal(c, dress, c.variant, block.face & ((c.mask == ACROSS) | (c.mask == FRONT)) & (not c.tiny))
    c.finish(block)
    vent = Stamp("222222 555555 222222 555555", (WALL,), 4, 10)
    vent.on(c, (c.mask == DOWN) & (c.variant % 2 == 1) & (c.variant < 4) & (not c.tiny))


def floors(c: Canvas) -> None:
    plates = masonry(c, 0, c.size, [[16]])
    c.ink[:] = FLOOR + plates.lit * (not c.tiny)
    c.paint(plates.joint, FLOOR - 2 + c.tiny)
    rivets = Stamp("2..........2 " + ". " * 9 + "2..........2", (FLOOR,), 2, 2)
    tread = Stamp("55.55.55 33.33.33 ........ 55.55.55 33.33.33", (FLOOR,), 4, 5)
    hatch = Stamp("2222222 2333335 2333335 2333335 2333335 2555555", (FLOOR,), 4, 5)
    deal(c, {2: rivets, 3: rivets, 4: tread, 5: rivets.at(2, 3), 6: hatch}, c.number, not c.tiny)


def _stripes(c: Blobs, rim: Field) -> None:
    c.paint(rim & ((c.x + c.y) * 4 // c.size % 2 == 0), FACE - 2)


def _stars(number: int) -> Stamp:
    return Stamp(
        "5...... ....... ....... ....... ......a", (BONE - 1 - number % 3, FACE + 3), number * 5 % 9, number * 7 % 11
    )


LOOK = Look(
    walls,
    lamp=props.glowing(".####. #4554# #5665# #3443# #eeed# .####.", GOAL, WALL, left=5, top=6),
    hangings=(Stamp(_SCREEN, (WALL, TRIM), 3, 7, OUTLINE), Stamp(_WINDOW, (WALL, ROCK + 3, BONE), 3, 7, OUTLINE)),
    toppings=(
        Stamp("1111 1ed1 1111 1DC1 1111", (WALL, TRIM, GOAL), 5, 8),
        Stamp("44##44## 4##44##4 ##44##44", (SOLUTION,), 3, 9, WALL - 2),
    ),
    outcrops={number: _stars(number) for number in (1, 2, 3, 7, 8, 10, 11, 13, 14)}
    | {4: Stamp(_STAR, (BONE,), 6, 5), 5: Stamp(_PLANET, (GOAL, SOLUTION), 2, 5), 6: Stamp(_STAR, (TRIM,), 3, 8)},
    floors=floors,
    decorations=(
        Stamp("666666665 6#######3 666666653 6#######3 533333333", (FLOOR,), 3, 5, SHADOW),
        Stamp("deeeed cddddc", (FLOOR, TRIM), 5, 7, OUTLINE),
        Stamp("..####.. .#66###. ###6##6# ###5566# #6655### #6##6### .###66#. ..####..", (FLOOR,), 4, 4, FLOOR + 2),
        Stamp(
            "ed........ dc........ .4........ .4........ .34....... ..34444ed. .......dc.", (GOAL, WALL), 3, 4, SHADOW
        ),
        Stamp("44##44##44 4##44##44# ##44##44##", (SOLUTION,), 3, 6, SHADOW),
    ),
    pool="coolant",
    bank=Bank(SOLUTION, radius=2, dress=_stripes),
)

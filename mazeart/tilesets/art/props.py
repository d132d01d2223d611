"""Stamps that several looks share, each in the materials that it is given."""

from mazeart.tilesets.art.inks import BONE, FLAME, FLOOR, LEAF, LIQUID, OUTLINE, ROCK, SHADOW, TRIM
from mazeart.tilesets.art.look import Lamp
from mazeart.tilesets.art.stamps import Stamp
from mazeart.tilesets.art.walls import BROW

_FLAMES = (
    "..3... ..33.. .3443. 345543 346643 .4664.",
    "...3.. ...33. .3343. .35543 346643 .4664.",
    ".3.... ...3.. ..343. 344543 346653 .4664.",
    "....3. .33... .3433. 34553. 356643 .4664.",
)
TREETOP = """
    .....111111.....
    ...1155555511...
    ..155665555541..
    .15555554554441.
    .15545544444441.
    1554444455443431
    1445544444334331
    1455444554433331
    1444434433433321
    .14433343333321.
    .13333333233221.
    ..133223322221..
"""


def burning(holder: str, *materials: int) -> Lamp:
    """A flame above a holder that is six wide."""
    stand = Stamp(holder, materials, 5, 10, OUTLINE)
    return [(stand, Stamp(flame, (FLAME,), 5, BROW)) for flame in _FLAMES]


def glowing(picture: str, light: int, *materials: int, left: int = 5, top: int = 6) -> Lamp:
    """A lamp whose first material swells and fades."""
    return [(Stamp(picture, (light + step, *materials), left, top, OUTLINE),) for step in (0, 1, 0, -1)]


def boulders() -> dict[int, Stamp]:
    """Outcrops for solid rock."""
    large = Stamp("..66665.. .6666555. 666555554 655555544 555555444 .4454444.", (ROCK,), edge=ROCK - 3)
    pair = Stamp(".6665...... 666554..... 655544..... .4444...65. .......6554 ........44.", (ROCK,), edge=ROCK - 3)
    chips = Stamp("66...... 54...... 22...... ......6. ......2.", (ROCK,))
    ledge = Stamp("...55555.... 5552222255.. 222.....2255 ..........22", (ROCK,))
    hollow = Stamp(".3333... 333333.. .3333333 ....333.", (ROCK,))
    return {
        1: chips.at(3, 4),
        2: hollow.at(6, 2),
        3: ledge.at(2, 9),
        4: large.at(4, 5),
        8: pair.at(2, 7),
        9: hollow.at(1, 10),
        10: chips.at(6, 9),
        12: ledge.at(1, 3),
        14: chips.at(2, 2),
    }


def crystals(ink: int = TRIM) -> Stamp:
    return Stamp("...6.... ..654... ..654.6. 6.653654 54553543 .4543.3.", (ink,), 4, 5, OUTLINE)


def pebbles(ink: int) -> Stamp:
    return Stamp("......54. ......33. .554..... 55443.... 44433..54 .333...33", (ink,), 3, 5, SHADOW)


def bones() -> Stamp:
    return Stamp("......66. ......665 .....6554 ....65... .6665.... .654..... ..54.....", (BONE,), 3, 4, OUTLINE)


def skull() -> Stamp:
    return Stamp(".66665. 6666655 6##6##4 6##5##4 .55#54. .5.5.4.", (BONE,), 4, 5, OUTLINE)


def flowers(petals: int, heart: int = FLAME) -> Stamp:
    picture = ".44....... 4dd4...... 4dd3...... .33....4.. ......4d4. .......3.. ...4...... ..4d4..... ...3......"
    return Stamp(picture, (petals, heart), 3, 3, LEAF - 1)


def mushrooms(cap: int) -> Stamp:
    return Stamp(".5f54..... 5544f4.... f44443.... .3333..54. ..ed..4f43 ..ed...dc.", (cap, BONE), 3, 6, OUTLINE)


def fronds(ink: int) -> Stamp:
    return Stamp("...5... 5..5..5 45.4.54 .44444. ..333..", (ink,), 4, 6, ink - 2)


def lily(flowering: bool) -> Stamp:
    pad = "..f.f. .5ede. 555444 .4443." if flowering else ".555.. 5554.4 554444 .4443."
    return Stamp(pad, (LEAF + 1, TRIM + 1), edge=LIQUID - 2)


def lawn() -> dict[int, Stamp]:
    """Grass for some of the eight floors."""
    tuft, blade = Stamp("2.2.. 2.2.2 .2.2.", (FLOOR,)), Stamp("6.6 .6.", (FLOOR,))
    patch = Stamp("..5.55.5.. .55555555. 5555555555 .55.555.5.", (FLOOR,))
    return {
        1: blade.at(9, 4),
        2: patch.at(3, 9),
        3: tuft.at(3, 9),
        4: tuft.at(8, 3),
        5: patch.at(5, 2),
        6: tuft.at(9, 10),
        7: blade.at(4, 11),
    }

"""Stamps that several looks share, each in the materials that it is given."""

from mazeart.tilesets.art.inks import BONE, FLAME, FLOOR, LEAF, OUTLINE, ROCK, SHADOW, TRIM
from mazeart.tilesets.art.stamps import Stamp

_FLAMES = (
    "..2... ..32.. .2443. .3564. .3663.",
    "...2.. ..23.. .2453. .3663. .3563.",
    "....2. ..2... .2342. .3653. .3664.",
    ".2.... ..32.. .3542. .3663. .4653.",
)


def burning(holder: str, *materials: int) -> list[Stamp]:
    """The frames of a flame, above a holder that is six wide and whose materials start at "a"."""
    return [Stamp(f"{flame} {holder}", (FLAME, *materials), 5, 5) for flame in _FLAMES]


def glowing(picture: str, light: int, *materials: int, left: int, top: int) -> list[Stamp]:
    """The frames of a lamp whose first material swells and fades."""
    return [Stamp(picture, (light + step, *materials), left, top) for step in (0, 1, 0, -1)]


def boulders(ink: int = ROCK) -> dict[int, Stamp]:
    """Outcrops for solid rock."""
    large = Stamp("..5555.. .566555. 56555554 55555543 35555432 .222222.", (ink,))
    pair = Stamp(".555..... 56554.... 55543.... .222..55. .....5654 ......22.", (ink,))
    chips = Stamp("55...... 22...... ........ ......5. ......2.", (ink,))
    ledge = Stamp("..5555... 55222255. 22....222", (ink,))
    return {
        1: chips.at(3, 4),
        3: ledge.at(5, 9),
        4: large.at(4, 5),
        8: pair.at(2, 7),
        10: chips.at(6, 9),
        12: ledge.at(1, 3),
        14: pair.at(6, 2),
    }


def crystals(ink: int = TRIM) -> Stamp:
    picture = "...6.... ..654... ..654.6. 6.653654 54553543 .4543.3."
    return Stamp(picture, (ink,), 4, 5, ROCK - 3)


def pebbles(ink: int) -> Stamp:
    return Stamp(".......54. .......33. .554...... 55443..... 44433...54 .333....33", (ink,), 3, 5, SHADOW)


def bones() -> Stamp:
    return Stamp("......66. ......665 .....6554 ....65... .6665.... .654..... ..54.....", (BONE,), 3, 4, OUTLINE)


def skull() -> Stamp:
    return Stamp(".66665. 6666655 6##6##4 6##5##4 .55#54. .5.5.4.", (BONE,), 4, 5, OUTLINE)


def flowers(petals: int, heart: int = FLAME) -> Stamp:
    picture = """
        .4......... 4d4........ .3......4.. .C.....4d4. CC......3.. ........C.. ....4...CC.
        ...4d4..... ....3...... ....C......
    """
    return Stamp(picture, (petals, heart, LEAF - 1), 2, 3)


def mushrooms(cap: int) -> Stamp:
    picture = ".5f54..... 5544f4.... f44443.... .3333..54. ..ed..4f43 ..ed...dc."
    return Stamp(picture, (cap, BONE), 3, 6, OUTLINE)


def fronds(ink: int) -> Stamp:
    return Stamp("....5.... .5..4..5. .45.4.54. 5.44344.5 44.333.44 .3322233. ..-----..", (ink,), 3, 5)


def tufts(ink: int = FLOOR) -> dict[int, Stamp]:
    """Grass for some of the eight floors."""
    tuft, blade = Stamp("2.2.. 2.2.2 .2.2.", (ink,)), Stamp("6.6 .6.", (ink,))
    return {
        2: blade.at(9, 4),
        3: tuft.at(3, 9),
        4: tuft.at(8, 3),
        5: blade.at(3, 11),
        6: tuft.at(9, 10),
        7: blade.at(4, 3),
    }

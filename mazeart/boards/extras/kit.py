"""The page with the rules, dice and pawns. What does not fit at a size that can be folded goes on further pages."""

from collections.abc import Callable, Iterator, Sequence

from mazeart.boards.extras.dice import arrange_dice, draw_dice, face_values
from mazeart.boards.extras.model import Kit
from mazeart.boards.extras.pawns import GAP, LENGTH, draw_pawns, pawns_across, pawns_height
from mazeart.boards.extras.rules_card import card_share, rules_card
from mazeart.boards.extras.stationery import Stationery, columns, rows
from mazeart.boards.game.track import Rules
from mazeart.core.assets import Asset
from mazeart.core.units import Box
from mazeart.drawing.scene import Frame, Group, Item, Page, in_layers
from mazeart.themes.theme import Theme

_MOST_SPARE_PAWNS = 8
# The room above a set of pieces for its heading and its instructions, in units.
_HEADING = 14


def draw_rules(kit: Kit, theme: Theme, frame: Frame) -> Page:
    """On a page of their own."""
    desk = Stationery(frame, theme, kit.lang, "kit")
    card = rules_card(desk, desk.area, kit)
    return Page(frame, [Group(card, layer="rules")], suffix=".rules")


def draw_kit(kit: Kit, theme: Theme, frame_of: Callable[[int], Frame]) -> Iterator[Page]:
    """`frame_of` gives the frame of each of the kit's pages, from 0."""
    rules, has_dice, seats, number = kit.track.rules, False, None, 0
    while not has_dice or seats:
        desk = Stationery(frame_of(number), theme, kit.lang, "kit")
        room, heading = desk.area, _HEADING * desk.unit
        layers: dict[str, list[Item]] = {}
        if kit.has_rules and not number:
            share = 46 if desk.wide else card_share(kit)
            card, room = (columns if desk.wide else rows)(room, (share, 100 - share), 5 * desk.unit)
            layers["rules"] = rules_card(desk, card, kit)
        if seats is None:
            seats = range(max(rules.players, len(kit.figures) or min(pawns_across(room.width), _MOST_SPARE_PAWNS)))
        if seats:
            lines = max(1, int((room.height - heading + GAP) // (LENGTH + GAP)))
            count = min(len(seats), lines * pawns_across(room.width))
            below = room._replace(top=room.bottom - heading - pawns_height(count, room.width))
            above = room._replace(bottom=below.top - 2 * desk.unit)
            shared = not has_dice and arrange_dice(rules, above._replace(top=above.top + heading)).foldable
            layers["pawns"] = _pawns(desk, seats[:count], kit.figures, below if shared else room)
            layers["dice"] = _dice(desk, rules, above) if shared else []
            seats, has_dice = seats[count:], has_dice or shared
        else:
            layers["dice"], has_dice = _dice(desk, rules, room), True
        number += 1
        yield Page(desk.frame, in_layers(layers), suffix=".kit" if number == 1 else f".kit-{number}")


def _labelled(desk: Stationery, box: Box, heading: str, instructions: str) -> tuple[list[Item], Box]:
    u = desk.unit
    items = [
        desk.heading(heading, box.left, box.top + 3.4 * u, box.width),
        desk.note(instructions, box.left, box.top + 9.4 * u, box.width, "start"),
    ]
    return items, box._replace(top=box.top + _HEADING * u)


def _dice(desk: Stationery, rules: Rules, box: Box) -> list[Item]:
    heading = desk.say("kit.dice" if rules.dice > 1 else "kit.die")
    if None in face_values(rules.numbers):
        heading = desk.say("kit.with_blanks", dice=heading)
    items, room = _labelled(desk, box, heading, desk.say("kit.make_dice"))
    return items + draw_dice(desk, rules, room)


def _pawns(desk: Stationery, seats: range, figures: Sequence[str | Asset], box: Box) -> list[Item]:
    items, room = _labelled(desk, box, desk.say("kit.pawns"), desk.say("kit.make_pawns"))
    return items + draw_pawns(desk, seats, figures, room)

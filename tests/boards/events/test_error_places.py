"""An error in an events file says where it lies as data, so that the studio can point at the cell."""

import re

import pytest

from mazeart.boards.events.effects import read_action
from mazeart.boards.events.model import effects_of, place_events
from mazeart.boards.events.table import read_events
from mazeart.boards.game.roads import Roads
from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.kernels.rng import Rng


def error_in(rows):
    roads = Roads(20)
    with pytest.raises(InputError) as refusal:
        events = read_events(Asset("e.csv", f"text,square,effect\nHello,3,\n{rows}".encode())).events
        effects_of(place_events(events, roads, Rng(1, "events")), roads)
    return refusal.value


@pytest.mark.parametrize(
    ("row", "code", "column", "cell"),
    [
        ("Hi,5,fly", "events.not_an_effect", "effect", "C3"),
        ("Hi,five-ish,", "events.not_a_square", "square", "B3"),
        ("Hi,A2,", "events.no_forks", "square", "B3"),
        ("Go back 2,5,+2", "events.contradiction", "effect", "C3"),
        ("Go back 2,20,", "events.effect_on_goal", "text", "A3"),
    ],
)
def test_an_error_names_its_cell(row, code, column, cell):
    error = error_in(row)
    [place] = error.places
    assert (error.code, place.code) == (code, "events.cell")
    assert place.values == {"file": "e.csv", "row": 3, "column": column, "cell": cell}


def test_a_second_event_on_a_square_names_the_other_row():
    assert error_in("Hi,3,").values["other_row"] == 2


def test_the_effects_that_the_japanese_message_suggests_can_be_read():
    suggested = re.findall("「(.+?)」", error_in("Hi,5,fly").worded("ja"))
    kinds = [action and action.kind for action in map(read_action, suggested)]
    assert kinds == ["goto", "goto", "skip", "again", "stop", None]

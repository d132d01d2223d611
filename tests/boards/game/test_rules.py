import math

import pytest

from mazeart.boards.game.track import Rules, read_dice
from mazeart.core.errors import InputError


@pytest.mark.parametrize(
    ("name", "allowed", "refused"),
    [
        ("finish", ["bounce"], ["sudden"]),
        ("dice", [1, 6], [0, 7]),
        ("faces", [2, 20], [1, 21]),
        ("players", [1, 40], [0, 41]),
        ("turn_seconds", [0.1, 3600], [0.09, 3601, math.nan]),
    ],
)
def test_rules_keep_to_their_bounds(name, allowed, refused):
    assert [getattr(Rules(**{name: value}), name) for value in allowed] == allowed
    for value in refused:
        with pytest.raises(InputError, match=str(value)) as refusal:
            Rules(**{name: value})
        assert refusal.value.option == name.replace("faces", "dice")


def test_dice_are_read_as_people_type_them():
    assert [read_dice(typed).dice_text for typed in ("d6", "2 D 4", "３ｄ２０")] == ["1d6", "2d4", "3d20"]
    for typed in ("six", "0d6", "2d1", "2d6+1"):
        with pytest.raises(InputError, match="not a set of dice"):
            read_dice(typed)

"""The last step of every layout: treasure and enemies, in the numbers asked for."""

from collections import Counter
from collections.abc import Sequence

from mazeart.kernels.rng import Rng
from mazeart.levels.contents.enemies import post_enemies
from mazeart.levels.contents.ground import Ground
from mazeart.levels.contents.treasure import hide_treasure
from mazeart.levels.model import Box, LevelObject
from mazeart.levels.request import LevelRequest, NoRoomError


def stocked(
    ground: Ground,
    request: LevelRequest,
    treasure: int = 0,
    enemies: int = 0,
    boss: bool = False,
    rich: Sequence[Box] = (),
) -> tuple[LevelObject, ...]:
    """All the level's objects. The numbers are the layout's own, for when none is asked for."""
    have = Counter(each.type for each in ground.objects)
    treasure = treasure if request.treasure is None else request.treasure
    hidden = have["treasure"] + hide_treasure(ground, treasure - have["treasure"], rich)
    if hidden < (request.treasure or 0):
        raise NoRoomError("treasure", hidden)
    enemies, rng = enemies if request.enemies is None else request.enemies, Rng(request.seed, "enemies")
    posted = have["enemy"] + post_enemies(ground, enemies - have["enemy"], request.hardness, rng, boss)
    if posted < (request.enemies or 0):
        raise NoRoomError("enemies", posted)
    return tuple(ground.objects)

"""Arrows, ladders and slides."""

from mazeart.boards.layout import Layout
from mazeart.boards.track import Track
from mazeart.pictures.board_plan.contents import Letterer
from mazeart.pictures.board_plan.model import Jump


def route_jumps(track: Track, layout: Layout, letterer: Letterer, ladders: bool) -> list[Jump]:
    return []

"""The options of a board's road."""

from typing import Annotated

from pydantic import AfterValidator

from mazeart.boards.game.track import (
    SHORTEST_ROAD,
)
from mazeart.boards.layout.catalogue import FLOORS, GRID, LAYOUTS, check_layout
from mazeart.core import limits
from mazeart.core.errors import InputError
from mazeart.core.validation import one_of
from mazeart.product.option import Real, Size, Whole, option
from mazeart.product.printed_options import SplitRecipe


def _length(squares: int) -> int:
    if squares < SHORTEST_ROAD:
        raise InputError("options.road_too_short", squares=squares, least=SHORTEST_ROAD)
    limits.SQUARES.check(squares, "options.too_many_squares")
    return squares


class RoadOptions(SplitRecipe):
    layout: Annotated[str, one_of(*LAYOUTS)] = option("winding", "The shape of the road.", group="Road", common=True)
    squares: Annotated[Whole, AfterValidator(_length)] | None = option(
        None,
        "The goal's number. Without it 40, or what suits the events file, --minutes or the floor.",
        group="Road",
        metavar="N",
        common=True,
    )
    size: Size | None = option(
        None,
        "The squares of grid, or the floor of walk and cave in tiles.",
        group="Road",
        metavar="WxH",
        needs=("layout", GRID, *FLOORS),
        unmet="options.size_without_floor",
    )
    straightness: Real | None = option(
        None,
        "From 0, a road that turns all the time, to 1, long straight runs.",
        group="Road",
        metavar="0..1",
        ge=0,
        le=1,
    )
    forks: Whole = option(0, "Side roads that leave and rejoin.", group="Road", metavar="N", ge=0, le=100)

    def check(self) -> None:
        super().check()
        check_layout(self.layout, self.squares, self.size, self.straightness, self.forks)

    @property
    def on_floor(self) -> bool:
        return self.layout in FLOORS

    @property
    def lettered(self) -> bool:
        return not (self.on_floor and self.look.board.flat)

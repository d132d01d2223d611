"""The options of a board's road."""

from collections.abc import Collection
from typing import Annotated

from mazeart.boards.game.track import SHORTEST_ROAD
from mazeart.boards.layout.catalogue import FLOORS, GRID, LAYOUTS, check_layout
from mazeart.boards.terrain.values import MapSource, RouteSource
from mazeart.core import limits
from mazeart.core.assets import Asset
from mazeart.core.declared import after
from mazeart.core.errors import InputError
from mazeart.core.validation import one_of
from mazeart.product.option import Real, Size, Whole, option
from mazeart.product.printed_options import SplitRecipe
from mazeart.words import Phrase


def _length(squares: int) -> int:
    if squares < SHORTEST_ROAD:
        raise InputError("options.road_too_short", squares=squares, least=SHORTEST_ROAD)
    limits.SQUARES.check(squares, "options.too_many_squares")
    return squares


class RoadOptions(SplitRecipe):
    layout: Annotated[str, one_of(*LAYOUTS)] = option("winding", "The shape of the road.", group="Road", common=True)
    squares: Annotated[Whole, after(_length)] | None = option(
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
    route: RouteSource | None = option(
        None,
        'A line for the road to follow: a shape such as heart, an .svg file, or points such as "0.1,0.8 0.9,0.2" '
        "(shares of the page or the map, from its top left).",
        group="Road",
        metavar="NAME|FILE|POINTS",
        clashes={"routes.own_road": [("layout", *LAYOUTS[1:]), "straightness"]},
    )
    map: MapSource | None = option(
        None,
        "Your picture as the ground. Without --route, the road keeps to its opaque part.",
        group="Road",
        metavar="FILE",
        redraw=True,
        clashes={"routes.curves_only": [("layout", GRID, *FLOORS)]},
    )

    def output_notes(self, formats: Collection[str]) -> list[Phrase]:
        notes = super().output_notes(formats)
        # A saved board does not hold the file.
        if isinstance(self.route, Asset) and self.route.data:
            from mazeart.boards.terrain.svg_route import svg_route

            notes.append(svg_route(self.route).note)
        return notes

    def check(self) -> None:
        super().check()
        check_layout(self.layout, self.squares, self.size, self.forks)

    @property
    def on_floor(self) -> bool:
        return self.layout in FLOORS

    @property
    def lettered(self) -> bool:
        return not (self.on_floor and self.look.board.flat)

"""The options that line mazes and tilemaps share, and the kinds of value that a book's lists mix."""

import re
from collections.abc import Callable, Collection
from typing import TYPE_CHECKING, Annotated, NamedTuple

from mazeart.core.assets import Asset
from mazeart.core.declared import Parsed, before, within
from mazeart.core.errors import InputError
from mazeart.core.units import plain
from mazeart.core.validation import one_of
from mazeart.grids.catalogue import GRIDS, SHAPES, count_cells, has_rows, shape_word
from mazeart.mazes.catalogue import ALGORITHMS, ENDS, ROW_ALGORITHMS, check_graded_size, check_suits
from mazeart.mazes.places import SHARES, Position, parse_place
from mazeart.product.option import Real, Text, Whole, file_or, option
from mazeart.product.recipe import Recipe
from mazeart.themes.maze import MARKERS, STYLES

if TYPE_CHECKING:
    from mazeart.grids.outlines import Outline

GridName = Annotated[str, one_of(*GRIDS)]
Algorithm = Annotated[str, one_of(*ALGORITHMS)]
EndsName = Annotated[str, one_of(*ENDS)]
Style = Annotated[str, one_of(*STYLES)]
Markers = Annotated[str, one_of(*MARKERS)]
Machine = Annotated[str, one_of("plotter", "laser")]
ShapeSource = Annotated[str | Asset, file_or("outline", "picture", word=shape_word, examples=SHAPES)]
Proportion = Annotated[Real, within(ge=0, le=1), before(lambda typed: int(typed) if isinstance(typed, bool) else typed)]
Level = Annotated[Whole, within(ge=1, le=5)]
Place = Annotated[
    str | Position, Parsed(parse_place, {"type": "string", "examples": list(SHARES), "x-takes": ["sides"]})
]
OWN_DIGGING = {"options.own_digging": ["algorithm", "braid"]}


class Rise(NamedTuple):
    """From one level or age to another."""

    first: int
    last: int

    def __str__(self) -> str:
        return str(self.first) if self.first == self.last else f"{self.first}-{self.last}"

    def plain(self) -> int | str:
        """A number, if it does not rise."""
        return self.first if self.first == self.last else str(self)


def rise_within(steps: Collection[int], refusal: str) -> Callable[[object], Rise]:
    def parse(typed: object) -> Rise:
        text = plain("-".join(map(str, typed)) if isinstance(typed, tuple | list) else typed)
        found = re.fullmatch(r"([1-9][0-9]?)(?:\.0)?(?: *(?:-|–|~|〜|\.\.) *([1-9][0-9]?))?", text)
        rise = Rise(int(found[1]), int(found[2] or found[1])) if found else None
        if not rise or rise.first > rise.last or not {*rise} <= {*steps}:
            raise InputError(refusal, typed=typed)
        return rise

    return parse


LEVELS = range(1, 6)
LevelRange = Annotated[
    Rise,
    Parsed(rise_within(LEVELS, "options.not_a_level"), {"type": ["string", "integer"], "examples": [*"12345", "1-5"]}),
]


class MazeOptions(Recipe):
    """Each recipe declares its own `size`, since what happens without one differs."""

    algorithm: Algorithm = option(
        "backtracker",
        "How the passages are dug.",
        group="Maze",
        when=ROW_ALGORITHMS,
        displaces=["shape", "text", ("grid", *(name for name in GRIDS if not has_rows(name)))],
    )
    difficulty: Level | None = option(
        None,
        "From 1, for a small child, to 5. It digs the maze its own way.",
        group="Maze",
        metavar="1..5",
        clashes=OWN_DIGGING,
        common=True,
    )
    ends: EndsName = option("opposite", "Where the start and the goal are.", group="Maze")
    start: Place | None = option(
        None,
        "Where it starts: top-left, top, left, centre and so on, or a cell as COLUMN,ROW from 0.",
        group="Maze",
        metavar="PLACE",
        clashes={"stories.both_place_ends": ["ends"]},
    )
    goal: Place | None = option(
        None,
        "Where it ends, given like --start.",
        group="Maze",
        metavar="PLACE",
        clashes={"stories.both_place_ends": ["ends"]},
    )
    braid: Proportion = option(
        0.0, "The share of dead ends to open into loops. Alone, it opens them all.", group="Maze", metavar="0..1"
    )
    shape: ShapeSource | None = option(
        None,
        "An outline to fill: a name such as heart or cat, an emoji, or a picture.",
        group="Maze",
        metavar="NAME|EMOJI|FILE",
        clashes={"options.one_outline": ["text"]},
        common=True,
    )
    text: Text | None = option(None, "A name or a word whose letters hold the maze.", group="Maze", metavar="TEXT")
    solution: bool = option(False, "Show the way through.", group="Look", redraw=True, common=True)

    @property
    def grid_name(self) -> str:
        return "square"

    @property
    def shaped(self) -> bool:
        return self.shape is not None or self.text is not None

    @property
    def places_ends(self) -> bool:
        return bool(self.start or self.goal)

    def outline(self) -> "Outline | None":
        if not self.shaped:
            return None
        from mazeart.grids.outlines import outline_of, outline_of_polygons, outline_of_text
        from mazeart.product.in_memory import Polygons

        if isinstance(self.shape, Polygons):
            return outline_of_polygons(self.shape.data)
        return outline_of(self.shape) if self.shape else outline_of_text(self.text or "")

    def check(self) -> None:
        super().check()
        if self.text == "":
            raise InputError("options.empty_text", "text")
        size = getattr(self, "size", None)
        check_suits(self.algorithm, self.grid_name, self.shaped, size)
        if size and self.difficulty:
            check_graded_size(count_cells(self.grid_name, size, self.shaped))

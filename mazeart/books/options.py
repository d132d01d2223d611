"""The options of `mazeart book`."""

from collections.abc import Collection
from functools import partial
from itertools import combinations
from numbers import Number
from typing import TYPE_CHECKING, Annotated, Any, ClassVar

from mazeart.books.covers.options import CoverOptions
from mazeart.books.pagination import EXTRAS, SLOTS
from mazeart.books.variety.kinds import DETAILS, KINDS, turns
from mazeart.core import limits
from mazeart.core.assets import Asset, Uploads
from mazeart.core.declared import Parsed, before, within
from mazeart.core.errors import InputError, NeedlessOptionError
from mazeart.core.units import PAPERS, Paper, plain
from mazeart.core.validation import choose, one_of
from mazeart.drawing.printing.rules import KDP_LEAST_PAGES, check_kdp_trim
from mazeart.grids.catalogue import SHAPES, shape_word
from mazeart.mazes.ages import AGES
from mazeart.mazes.catalogue import SCENES
from mazeart.mazes.options import MazeRecipe
from mazeart.mazes.puzzle_options import HiddenPicture, SumNumbers, SumOrTable, WordsOrTable
from mazeart.mazes.shared_options import (
    LEVELS,
    OWN_DIGGING,
    Algorithm,
    EndsName,
    GridName,
    LevelRange,
    Markers,
    Place,
    Proportion,
    Rise,
    Style,
    rise_within,
)
from mazeart.product import option as options
from mazeart.product.encoding_option import Encoding, check_encoding, has_encoding
from mazeart.product.lists import ESCAPED, LISTED, PAIRS_LISTED, RULES_LISTED, TABLES_LISTED, UNSPLIT, Texts, Words
from mazeart.product.option import File, Length, Picture, Size, Text, Whole, file_or, option, traits
from mazeart.product.printed_options import Printer, StorySource, page_option, printer_option
from mazeart.words import OptionName

if TYPE_CHECKING:
    from mazeart.books.rows.reading import PuzzleRow

LOOKS = ("style", "markers", "wall_width")
# Looks come last, where they have no say in how the others are dealt.
MIXED = (
    *("story", "episode", "inside", "scene"),
    *("size", "cell", "grid", "shape", "text", "algorithm", "ends", "start", "goal", "braid", "weave", "word"),
    *LOOKS,
)
PUZZLE_OPTIONS = *KINDS, *DETAILS.values()
NO_SHAPE = "none"
# Stands for the options of every kind, as one list.
_KIND = "kind"
DEFAULT_COUNT = 12
# The cover's words that pages of the book have too.
_PRINTED_ON = {"subtitle": {"title", "copyright"}, "author": {"title", "copyright"}}
_COPYRIGHT_PAGE = OptionName("extras", "copyright")
_NAME_LINES = ("auto", "yes", "no")
_COMMAS = " Write a comma of its own twice."


def _rising(name: str, steps: Collection[int]) -> tuple[str, ...]:
    return name, *(f"{first}-{last}" for first, last in combinations(steps, 2))


def _per_page(typed: object) -> int:
    if plain(typed) not in map(str, SLOTS):
        raise InputError("options.uneven_page", typed=typed, choices=list(SLOTS))
    return int(plain(typed))


def _name_line(typed: object) -> str:
    return choose(("yes" if typed else "no") if isinstance(typed, bool) else typed, _NAME_LINES)


def _unless_none(typed: object) -> object:
    """A command line has no other way to take them all off a saved book."""
    return () if [*map(plain, typed if isinstance(typed, list | tuple) else [typed])] == ["none"] else typed


def _shape_word(typed: str) -> str | None:
    return NO_SHAPE if plain(typed) == NO_SHAPE else shape_word(typed)


def _one_if_points(typed: object) -> object:
    """A list of points is one shape, and not a shape for each."""
    is_points = isinstance(typed, list | tuple) and all(
        isinstance(each, list | tuple) and each and isinstance(each[0], Number) for each in typed
    )
    return [typed] if is_points and typed else typed


Shape = Annotated[str | Asset, file_or("outline", "picture", word=_shape_word, examples=(NO_SHAPE, *SHAPES))]
Shapes = Annotated[tuple[Shape, ...], *LISTED, before(_one_if_points)]
AgeRange = Annotated[
    Rise,
    Parsed(
        rise_within(AGES, "books.not_an_age"),
        {"type": ["string", "integer"], "examples": ["3-5", "4-8", "8-12", *map(str, AGES)]},
    ),
]
PerPage = Annotated[int, Parsed(_per_page, {"type": "integer", "enum": list(SLOTS)}, dump=int)]
Places = Annotated[tuple[Place, ...], *PAIRS_LISTED]
Counts = Annotated[tuple[Annotated[Whole, within(ge=0)], ...], *LISTED]
SceneName = Annotated[str, one_of(*SCENES)]
NameLine = Annotated[str, Parsed(_name_line, {"type": "string", "enum": list(_NAME_LINES)})]


def _mix(name: str, extra: str = "", **more: Any) -> Any:
    """The maze option of this name, as a list."""
    field = MazeRecipe.model_fields[name]
    own = traits(field)
    # Lists may mix what one maze cannot have together, so nothing is refused.
    displaces = [*own.displaces, *(other for others in own.clashes.values() for other in others)]
    mixed = own._replace(
        group="Mazes: a,b,c mixes several",
        formats=(),
        redraw=name in LOOKS,
        clashes={},
        displaces=displaces,
    )
    return option((), f"{field.description}{extra}", **mixed._asdict() | more)


def _kind(name: str, extra: str = "") -> Any:
    return _mix(name, extra, group="Puzzle", displaces=["algorithm", "braid", "weave"])


def _counts(name: str) -> Any:
    return _kind(name, " In a list, 0 is a plain maze.")


_book_option = partial(option, group="Book", redraw=True)


class BookRecipe(CoverOptions):
    """Many mazes with their answers: a set of worksheets, or a book to publish."""

    kind: ClassVar[str] = "book"
    formats: ClassVar[tuple[str, ...]] = ("pdf", "svg", "png", "jpg", "webp", "json")
    default_theme: ClassVar[str] = "paper"
    theme_tables: ClassVar[tuple[str, ...]] = ("palette", "text", "maze")

    count: Whole | None = _book_option(
        None,
        f"How many mazes. Without it {DEFAULT_COUNT}, or one for each name or row.",
        "N",
        redraw=False,
        common=True,
        ge=1,
    )
    per_page: PerPage = _book_option(1, "Mazes on a page.", "N", common=True)
    difficulty: LevelRange | None = _book_option(
        None,
        "A level from 1 to 5, or a range to rise through. Without it, ungraded.",
        "N|A-B",
        clashes=OWN_DIGGING,
        redraw=False,
        common=True,
    )
    age: AgeRange | None = _book_option(
        None,
        "The children's age, from 3 to 12, or a range to rise through.",
        "N|A-B",
        clashes={"stories.age_digs": ["difficulty", "algorithm", "braid"]},
        redraw=False,
        common=True,
    )
    instruction: Text | None = _book_option(
        None, "A line on each page that says what to do. In a story, it replaces the episodes' own.", "TEXT"
    )
    answers: Annotated[str, one_of("back", "next", "none")] = _book_option("back", "Where the answers go.", common=True)
    names: Annotated[Asset, file_or("names")] | None = _book_option(
        None,
        "A class list (text, CSV, xlsx or ods): each pupil gets a maze with their name.",
        "FILE",
        redraw=False,
        clashes={"options.one_level": [_rising("difficulty", LEVELS), _rising("age", AGES)]},
        displaces=["count"],
    )
    pages: Annotated[Asset, file_or("records")] | None = _book_option(
        None,
        "A table with a row for each puzzle. Its columns are chapter and any options of a maze, such as title.",
        "FILE",
        redraw=False,
        displaces=["count"],
    )
    encoding: Encoding | None = _book_option(None, "The encoding of a table, if it is misread.", "NAME", redraw=False)
    name_line: NameLine = _book_option(
        "auto", "A line for name and date. With auto, short books and class sets have one.", "yes|no"
    )
    extras: Annotated[tuple[Annotated[str, one_of(*EXTRAS)], ...], *LISTED, before(_unless_none)] = _book_option(
        (), "Pages to add, in the book's look. owner says whom the book belongs to.", "A,B"
    )
    copyright: Text | None = _book_option(
        None, "More for the copyright page, such as a publisher and an ISBN.", "TEXT", needs="extras"
    )
    year: Whole | None = _book_option(
        None, "The year on the copyright page. Without it, this one.", "YEAR", needs="extras", ge=1000, le=9999
    )
    single_sided: bool = _book_option(False, "Leave the back of each puzzle free, so that pens do not show through.")
    front: File | None = _book_option(None, "Your own first pages.", "FILE.pdf")
    back: File | None = _book_option(None, "Your own last pages.", "FILE.pdf")
    puzzle: Whole | None = _book_option(
        None,
        "Draw only the maze of this number, on a page of its own.",
        "N",
        ge=1,
        clashes={"options.no_cover": ["cover"]},
    )
    solution: bool = _book_option(False, "Show the way through on the puzzles themselves.")

    paper: options.Paper | None = page_option(
        None,
        "a4, letter, jis-b5, 6x9in and so on. Without it A4, or larger if --size needs it; for KDP, Letter.",
        "PAPER",
        common=True,
    )
    printer: Printer = printer_option(when=("kdp",), brings={"count": KDP_LEAST_PAGES})

    story: Annotated[tuple[StorySource, ...], *LISTED] = _mix("story", " Its episodes are dealt out.", group="Story")
    episode: Annotated[tuple[Text, ...], *LISTED] = _mix("episode", " A book without it has them all.", group="Story")
    scene: Annotated[tuple[SceneName, ...], *LISTED] = _mix("scene", group="Story")
    inside: Annotated[tuple[Picture, ...], *LISTED] = _mix("inside", group="Story")

    follow: Annotated[tuple[Annotated[WordsOrTable, ESCAPED], ...], *RULES_LISTED] = _kind("follow", _COMMAS)
    decoys: Annotated[tuple[Text, ...], *UNSPLIT] = _kind("decoys", " Give it once, or once for each --follow.")
    quiz: Annotated[tuple[SumOrTable, ...], *TABLES_LISTED] = _kind("quiz")
    numbers: Annotated[tuple[SumNumbers, ...], *LISTED] = _kind("numbers", " Give one range, or one for each sum.")
    reveal: Annotated[tuple[HiddenPicture, ...], *LISTED, before(_one_if_points)] = _kind("reveal")
    reveal_text: Texts = _kind("reveal_text", _COMMAS)
    keys: Counts = _counts("keys")
    collect: Counts = _counts("collect")
    avoid: Counts = _counts("avoid")
    which: Counts = _counts("which")

    size: Annotated[tuple[Size, ...], *LISTED] = _mix("size")
    cell: Annotated[tuple[Length, ...], *LISTED] = _mix("cell")
    grid: Annotated[tuple[GridName, ...], *LISTED] = _mix("grid")
    shape: Shapes = _mix("shape", " In a list, none is the grid's own outline.")
    text: Texts = _mix("text", _COMMAS)
    algorithm: Annotated[tuple[Algorithm, ...], *LISTED] = _mix("algorithm")
    ends: Annotated[tuple[EndsName, ...], *LISTED] = _mix("ends")
    start: Places = _mix("start")
    goal: Places = _mix("goal")
    braid: Annotated[tuple[Proportion, ...], *LISTED] = _mix("braid")
    weave: Annotated[tuple[Proportion, ...], *LISTED] = _mix("weave")
    word: Words = _mix("word", f" Or a file with one to a line.{_COMMAS}")
    style: Annotated[tuple[Style, ...], *LISTED] = _mix("style")
    markers: Annotated[tuple[Markers, ...], *LISTED] = _mix("markers")
    wall_width: Annotated[tuple[Length, ...], *LISTED] = _mix("wall_width")

    def check(self) -> None:
        super().check()
        self._check_encoding()
        self.check_count(self.count or 0)
        if self.illustrated and "road" in self.style and {*self.scene} != {"roads"}:
            raise InputError("books.roads_are_a_scene", "style")
        if self.illustrated and (drawn := {*self.markers} & {"labels", "icons"}):
            raise NeedlessOptionError("stories.own_markers", "markers", markers=min(drawn))
        if self.printer == "kdp":
            check_kdp_trim(self.trim.width, self.trim.height)

    def check_count(self, count: int) -> None:
        limits.PAGES.check(count / self.per_page, "options.too_many_pages", "count", count=count)

    def _check_need(self, name: str) -> None:
        if not {*self.extras} & _PRINTED_ON.get(name, set()):
            super()._check_need(name)
        if name in ("copyright", "year") and "copyright" not in self.extras:
            raise NeedlessOptionError("options.needs", name, name=OptionName(name), needed=[_COPYRIGHT_PAGE])

    def _check_encoding(self) -> None:
        tables = [each for each in (self.names, self.pages, *self.follow, *self.quiz) if isinstance(each, Asset)]
        if self.encoding and not tables:
            raise NeedlessOptionError("books.encoding_without_table", "encoding")
        if tables and not any(map(has_encoding, tables)):
            check_encoding(self.encoding, tables[0])

    def pupils(self) -> list[str]:
        """The names of a list as they are, or those that a class list holds."""
        if not self.names:
            return []
        from mazeart.books.class_lists.reading import read_names
        from mazeart.product.in_memory import Names

        return list(self.names.names) if isinstance(self.names, Names) else read_names(self.names, self.encoding)

    def rows(self) -> "list[PuzzleRow]":
        if not self.pages:
            return []
        from mazeart.books.rows.reading import read_table

        return read_table(self.pages, self.encoding).rows

    @property
    def illustrated(self) -> bool:
        return bool(self.story or self.inside)

    @property
    def has_rules(self) -> bool:
        """Whether any of its puzzles is more than a maze."""
        return any(any(getattr(self, name)) for name in KINDS)

    @property
    def has_own_lines(self) -> bool:
        """Whether its puzzles have a line each, for their instruction or their answer."""
        return bool(self.has_rules or self.word) and (self.instruction is None or (self.solution and self.has_rules))

    @property
    def trim(self) -> Paper:
        """The page, turned as asked."""
        return (self.wants_paper or PAPERS["a4"]).turned(bool(self.wants_landscape))

    def lists(self) -> dict[str, tuple[Any, ...]]:
        lists = {name: getattr(self, name) for name in (*PUZZLE_OPTIONS, *MIXED) if self.given(name)}
        if not self.has_rules:
            return {name: values for name, values in lists.items() if name in MIXED}
        others = {name: values for name, values in lists.items() if name in MIXED and name != "word"}
        return {_KIND: tuple(turns(lists))} | others

    def maze_recipe(self, values: dict[str, Any]) -> MazeRecipe:
        return MazeRecipe.parse(self.maze_options(values), Uploads(), self.look)

    def maze_options(self, values: dict[str, Any]) -> dict[str, Any]:
        """Those of a puzzle with these values from the lists."""
        own = {name: value for name, value in values.items() if (name, value) != ("shape", NO_SHAPE)}
        own |= own.pop(_KIND, {})
        if self.encoding and any(has_encoding(own.get(name)) for name in DETAILS):
            own["encoding"] = self.encoding
        own |= {name: f"{own[name]}mm" for name in ("cell", "wall_width") if name in own}
        # A style is for the pages that have walls.
        if own.get("scene") == "roads" and {*self.scene} != {"roads"}:
            own.pop("style", None)
        theme = self.theme if isinstance(self.theme, str) else None
        return {"seed": self.seed, "theme": theme, "lang": self.lang} | own

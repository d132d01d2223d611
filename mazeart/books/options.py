"""The options of `mazeart book`."""

import os
import re
from collections.abc import Collection
from numbers import Number
from typing import Annotated, Any, ClassVar, NamedTuple

from pydantic import BeforeValidator

from mazeart.books.pagination import SLOTS
from mazeart.core import limits
from mazeart.core.assets import Asset, Uploads
from mazeart.core.errors import InputError
from mazeart.core.units import PAPERS, Paper, plain
from mazeart.core.validation import Parsed, one_of
from mazeart.drawing.printing.rules import KDP_LEAST_PAGES, check_kdp_trim
from mazeart.grids.catalogue import SHAPES, shape_word
from mazeart.mazes.options import MazeRecipe
from mazeart.mazes.shared_options import OWN_DIGGING, Algorithm, Ends, GridName, Markers, Share, Style
from mazeart.product import option as options
from mazeart.product.lists import LISTED, Texts
from mazeart.product.option import (
    DRAWN,
    Encoding,
    File,
    Length,
    Size,
    Text,
    Whole,
    check_encoding,
    file_or,
    option,
    traits,
)
from mazeart.product.printed_options import PrintedRecipe, Printer, page_option, printer_option

MIXED = ("size", "cell", "grid", "shape", "text", "algorithm", "ends", "braid", "weave", "word", "style", "markers")
NO_SHAPE = "none"
DEFAULT_COUNT = 12
_ON_COVER: dict[str, Any] = {"group": "Cover", "formats": DRAWN, "needs": "cover", "unmet": "options.needs_cover"}
_COMMAS = " Write a comma of its own twice."


class Levels(NamedTuple):
    first: int
    last: int

    def __str__(self) -> str:
        return str(self.first) if self.first == self.last else f"{self.first}-{self.last}"


def _levels(typed: object) -> Levels:
    match = re.fullmatch(r"([1-5])(?: *(?:-|–|~|〜|\.\.) *([1-5]))?", plain(typed))
    if not match or match[1] > (match[2] or "5"):
        raise InputError("options.not_a_level", typed=typed)
    return Levels(int(match[1]), int(match[2] or match[1]))


def _per_page(typed: object) -> int:
    if plain(typed) not in map(str, SLOTS):
        raise InputError("options.uneven_page", typed=typed, choices=list(SLOTS))
    return int(plain(typed))


def _pdf_name(typed: object) -> str:
    if not isinstance(typed, str | os.PathLike) or not os.fspath(typed).lower().endswith(".pdf"):
        raise InputError("options.not_a_pdf_name", typed=typed)
    return str(os.fspath(typed))


def _shape_word(typed: str) -> str | None:
    return NO_SHAPE if plain(typed) == NO_SHAPE else shape_word(typed)


def _one_if_points(typed: object) -> object:
    """A list of points is one shape, and not a shape for each."""
    is_points = isinstance(typed, list | tuple) and all(
        isinstance(each, list | tuple) and each and isinstance(each[0], Number) for each in typed
    )
    return [typed] if is_points and typed else typed


Shape = Annotated[str | Asset, file_or("outline", "picture", word=_shape_word, examples=(NO_SHAPE, *SHAPES))]
Shapes = Annotated[tuple[Shape, ...], *LISTED, BeforeValidator(_one_if_points)]
_RISING = ("difficulty", *(f"{first}-{last}" for first in range(1, 5) for last in range(first + 1, 6)))
LevelRange = Annotated[Levels, Parsed(_levels, {"type": ["string", "integer"], "examples": ["1-5", *"12345"]})]
PerPage = Annotated[int, Parsed(_per_page, {"type": "integer", "enum": list(SLOTS)}, dump=int)]
OutputPdf = Annotated[str, Parsed(_pdf_name, {"type": "string", "examples": ["cover.pdf"]})]


def _mix(name: str, extra: str = "") -> Any:
    """The maze option of this name, as a list."""
    field = MazeRecipe.model_fields[name]
    own = traits(field)
    # Lists may mix what one maze cannot have together, so nothing is refused.
    displaces = [*own.displaces, *(other for others in own.clashes.values() for other in others)]
    mixed = own._replace(
        group="Mazes: a,b,c mixes several",
        formats=(),
        redraw=name in ("style", "markers"),
        clashes={},
        displaces=displaces,
    )
    return option((), f"{field.description}{extra}", **mixed._asdict())


def _book_option(default: object, help: str, metavar: str = "", **more: Any) -> Any:
    return option(default, help, **{"group": "Book", "metavar": metavar, "redraw": True, **more})


class BookRecipe(PrintedRecipe):
    """Many mazes with their answers: a set of worksheets, or a book to publish."""

    kind: ClassVar[str] = "book"
    formats: ClassVar[tuple[str, ...]] = ("pdf", "svg", "png", "jpg", "webp", "json")
    default_theme: ClassVar[str] = "paper"
    theme_tables: ClassVar[tuple[str, ...]] = ("palette", "text", "maze")
    example: ClassVar[str] = "mazeart book --count 40 --difficulty 1-5 --grid square,hex,circle -o book.pdf"
    file_options: ClassVar[tuple[str, ...]] = ("cover",)

    count: Whole | None = _book_option(
        None, f"How many mazes. Without it {DEFAULT_COUNT}, or one for each name.", "N", redraw=False, common=True, ge=1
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
    answers: Annotated[str, one_of("back", "next", "none")] = _book_option("back", "Where the answers go.", common=True)
    names: Annotated[Asset, file_or("names")] | None = _book_option(
        None,
        "A class list (text, CSV, xlsx or ods): each pupil gets a maze with their name.",
        "FILE",
        redraw=False,
        clashes={"options.one_level": [_RISING]},
        displaces=["count"],
    )
    encoding: Encoding | None = _book_option(
        None, "The encoding of the class list, if it is misread.", "NAME", redraw=False, needs="names"
    )
    name_line: Annotated[str, one_of("auto", "yes", "no")] = _book_option(
        "auto", "A line for name and date. With auto, short books and class sets have one."
    )
    front: File | None = _book_option(None, "Your own first pages, such as title and copyright.", "FILE.pdf")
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

    size: Annotated[tuple[Size, ...], *LISTED] = _mix("size")
    cell: Annotated[tuple[Length, ...], *LISTED] = _mix("cell")
    grid: Annotated[tuple[GridName, ...], *LISTED] = _mix("grid")
    shape: Shapes = _mix("shape", " In a list, none is the grid's own outline.")
    text: Texts = _mix("text", _COMMAS)
    algorithm: Annotated[tuple[Algorithm, ...], *LISTED] = _mix("algorithm")
    ends: Annotated[tuple[Ends, ...], *LISTED] = _mix("ends")
    braid: Annotated[tuple[Share, ...], *LISTED] = _mix("braid")
    weave: Annotated[tuple[Share, ...], *LISTED] = _mix("weave")
    word: Texts = _mix("word", _COMMAS)
    style: Annotated[tuple[Style, ...], *LISTED] = _mix("style")
    markers: Annotated[tuple[Markers, ...], *LISTED] = _mix("markers")

    cover: OutputPdf | None = _book_option(None, "Also write a wrap-around cover.", "OUT.pdf", group="Cover")
    subtitle: Text | None = _book_option(
        None, "Under the cover's title. Without it, what the book holds.", "TEXT", **_ON_COVER
    )
    author: Text | None = _book_option(None, "On the cover and its spine.", "TEXT", **_ON_COVER)
    stock: Annotated[str, one_of("white", "cream")] = _book_option(
        "white", "The paper of the pages, which sets the spine's width.", **_ON_COVER
    )

    def check(self) -> None:
        super().check()
        check_encoding(self.encoding, self.names)
        if self.count:
            limits.PAGES.check(self.count / self.per_page, "options.too_many_pages", "count", count=self.count)
        if self.printer == "kdp":
            check_kdp_trim(self.trim.width, self.trim.height)

    def formats_for(self, name: str) -> Collection[str]:
        return self.formats if name == "cmyk" and self.cover else super().formats_for(name)

    def pupils(self) -> list[str]:
        """The names of a list as they are, or those that a class list holds."""
        if not self.names:
            return []
        from mazeart.books.class_lists.reading import read_names
        from mazeart.product.in_memory import Names

        return list(self.names.names) if isinstance(self.names, Names) else read_names(self.names, self.encoding)

    @property
    def trim(self) -> Paper:
        """The page, turned as asked."""
        return (self.wants_paper or PAPERS["a4"]).turned(bool(self.wants_landscape))

    def lists(self) -> dict[str, tuple[Any, ...]]:
        return {name: getattr(self, name) for name in MIXED if self.given(name)}

    def maze_recipe(self, values: dict[str, Any]) -> MazeRecipe:
        """The recipe of a puzzle with these values from the lists."""
        own = {name: value for name, value in values.items() if (name, value) != ("shape", NO_SHAPE)}
        if "cell" in own:
            own["cell"] = f"{own['cell']}mm"
        theme = self.theme if isinstance(self.theme, str) else None
        shared = {"seed": self.seed, "theme": theme, "lang": self.lang}
        return MazeRecipe.parse(shared | own, Uploads(), self.look)

"""The options that turn a maze into another kind of puzzle."""

from functools import partial
from typing import Annotated, Any, get_args

from mazeart.core.assets import Asset
from mazeart.core.declared import Parsed, before, within
from mazeart.core.errors import NeedlessOptionError
from mazeart.grids.catalogue import GRIDS, SHAPES, shape_word
from mazeart.mazes.ages import AGES
from mazeart.mazes.puzzles.kinds import PUZZLES
from mazeart.mazes.shared_options import MazeOptions
from mazeart.product.encoding_option import Encoding, check_encoding
from mazeart.product.lists import TABLE_FILE, written_out
from mazeart.product.option import Text, Whole, file_or, option, parse_text
from mazeart.words import Phrase

_ASKED_BY = {name: name for name in PUZZLES} | {"reveal_text": "reveal"}
_NO_PICTURE = [("grid", *(name for name in GRIDS if name != "square")), "shape", "text", "inside"]
_SELDOM_WITH = {"quiz": [("grid", "triangle")], "reveal": _NO_PICTURE, "reveal_text": _NO_PICTURE}
_USUAL_LEVEL = 2.0


def unless_a_table(typed: str) -> str | None:
    return None if TABLE_FILE.search(typed) else parse_text(typed)


def _as_range(typed: object) -> object:
    return f"{typed[0]}-{typed[-1]}" if isinstance(typed, range) and typed and typed.step == 1 else written_out(typed)


def _puzzle(name: str, help: str, metavar: str) -> Any:
    clashes = {
        "puzzles.one_kind": [*list(_ASKED_BY)[: list(_ASKED_BY).index(name)], "word"],
        "puzzles.own_digging": ["algorithm", "braid", "weave", "passages", ("ends", "farthest")],
        "puzzles.for_paper": ["machine"],
    }
    if name == "which":
        clashes |= {"which.own_starts": ["start"], "puzzles.one_way_in": ["inside", ("scene", "roads", "inside")]}
    return option(None, help, group="Puzzle", metavar=metavar, clashes=clashes, displaces=_SELDOM_WITH.get(name, ()))


def _or_numbers(parsed: Parsed) -> Parsed:
    """Says in the schema that a list of numbers may be given too."""
    takes = [*parsed.schema.get("x-takes", ()), "numbers"]
    return Parsed(parsed.parse, parsed.schema | {"x-takes": takes}, parsed.with_info)


WordsOrTable = Annotated[str | Asset, _or_numbers(file_or("records", word=unless_a_table)), before(written_out)]
SumNumbers = Annotated[str, _or_numbers(get_args(Text)[1]), before(_as_range)]
SumOrTable = Annotated[
    str | Asset, file_or("records", word=unless_a_table, examples=("add", "subtract", "times", "divide"))
]
HiddenPicture = Annotated[
    str | Asset, file_or("outline", "picture", word=partial(shape_word, lettering="reveal_text"), examples=SHAPES)
]


class PuzzleRecipe(MazeOptions):
    follow: WordsOrTable | None = _puzzle(
        "follow",
        'Step by a rule: "count by 7", "7 14 21", A-Z, one letter, or a table with the columns right and wrong.',
        "WHAT",
    )
    decoys: Annotated[Text, before(written_out)] | None = option(
        None, 'What the wrong cells hold, such as "d p q".', group="Puzzle", metavar="TEXT", needs="follow"
    )
    quiz: SumOrTable | None = _puzzle(
        "quiz",
        "A question at each junction: add, subtract, times, divide, or a table of question, answer and wrong.",
        "SUM|FILE",
    )
    numbers: SumNumbers | None = option(
        None,
        "The range that sums use, or times tables such as 2,5. Without it, to suit the age.",
        group="Puzzle",
        metavar="A-B",
        needs="quiz",
    )
    reveal: HiddenPicture | None = _puzzle("reveal", "The solution, once coloured in, draws this.", "NAME|EMOJI|FILE")
    reveal_text: Text | None = _puzzle("reveal_text", "The solution, once coloured in, writes this.", "TEXT")
    keys: Annotated[Whole, within(ge=1, le=8)] | None = _puzzle("keys", "Locked doors, each with a key to find.", "N")
    collect: Annotated[Whole, within(ge=1, le=30)] | None = _puzzle(
        "collect", "Things to gather without passing a cell twice.", "N"
    )
    avoid: Annotated[Whole, within(ge=1, le=30)] | None = _puzzle("avoid", "Things to keep clear of.", "N")
    which: Annotated[Whole, within(ge=2, le=6)] | None = _puzzle("which", "Several starts, of which one arrives.", "N")
    encoding: Encoding | None = option(
        None, "The encoding of a table, if it is misread.", group="Puzzle", metavar="NAME"
    )

    @property
    def puzzle_name(self) -> str | None:
        return next((kind for name, kind in _ASKED_BY.items() if getattr(self, name) is not None), None)

    @property
    def is_lettered(self) -> bool:
        """Whether its cells are sized for type, and so must not be drawn smaller."""
        return self.puzzle_name in ("follow", "quiz")

    @property
    def puzzle_texts(self) -> list[str]:
        """What the user typed for the page to show."""
        return [each for each in (self.follow, self.reveal_text) if isinstance(each, str)]

    @property
    def puzzle_table(self) -> Asset | None:
        return next((each for each in (self.follow, self.quiz) if isinstance(each, Asset)), None)

    def check(self) -> None:
        super().check()
        if self.encoding and not self.puzzle_table:
            raise NeedlessOptionError("puzzles.encoding_without_table", "encoding")
        check_encoding(self.encoding, self.puzzle_table)

    def table_notes(self) -> list[Phrase]:
        if not ((table := self.puzzle_table) and table.data):
            return []
        from mazeart.core.tables import encoding_note

        if self.quiz:
            from mazeart.mazes.puzzles.quiz import table as quiz

            unread = quiz.unread_columns(table, self.encoding)
        else:
            from mazeart.mazes.puzzles.follow import table as follow

            unread = follow.unread_columns(table, self.encoding, self.decoys is not None)
        left_out = Phrase("notes.columns_not_read", file=table.name, columns=unread[:5]) if unread else None
        return [note for note in (encoding_note(table, self.encoding), left_out) if note]

    @property
    def level(self) -> float:
        age = getattr(self, "age", None)
        return AGES[age].level if age else self.difficulty or _USUAL_LEVEL

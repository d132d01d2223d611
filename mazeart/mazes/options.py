"""The options of `mazeart maze`."""

from collections.abc import Collection
from typing import TYPE_CHECKING, Annotated, ClassVar

from mazeart.core import limits
from mazeart.core.declared import within
from mazeart.core.errors import InputError, NeedlessOptionError
from mazeart.core.units import PAPERS
from mazeart.core.validation import one_of
from mazeart.drawing.printing.split import two_sheets
from mazeart.grids.catalogue import GRIDS, check_size, count_cells
from mazeart.grids.shapes.names import LIKENESSES
from mazeart.mazes.ages import AGES, OLDEST_FOR_PICTURES
from mazeart.mazes.catalogue import LEAST_CELL, SCENES, WEAVE_GRIDS, check_suits, check_weave
from mazeart.mazes.places import SHARES, Position
from mazeart.mazes.puzzle_options import PuzzleRecipe
from mazeart.mazes.shared_options import GridName, Machine, Markers, Proportion, Style
from mazeart.mazes.typed_passages import Passages
from mazeart.product.option import DRAWN, Length, Paper, Picture, Real, Size, Text, Whole, option
from mazeart.product.printed_options import NOT_AT_HOME, SplitRecipe, StorySource, page_option
from mazeart.words import OptionName

if TYPE_CHECKING:
    from mazeart.grids.outlines import Outline
    from mazeart.mazes.draw.page_layout import PageRequest
    from mazeart.mazes.model import Maze


# Without --size, these decide how many cells there are.
FILLING = ("cell", "paper", "landscape", "portrait", "printer", "split", "sheets")
_LEAST_WALL = 0.05
# The least corridors, in millimetres, that are chosen for the user.
_LETTER_CELL, _WEAVE_CELL, _PENCIL_CELL = 4.5, 3.0, 2.0
_NOT_IN_A_SCENE = {
    "stories.own_outline": ["shape", "text", "across", "passages", "ends"],
    "stories.no_crossings": ["weave"],
    "stories.no_machine": ["machine"],
}


class MazeRecipe(PuzzleRecipe, SplitRecipe):
    """A line maze, ready to print: on any grid, in any shape."""

    kind: ClassVar[str] = "maze"
    formats: ClassVar[tuple[str, ...]] = ("pdf", "svg", "png", "jpg", "webp", "txt", "json")
    default_theme: ClassVar[str] = "paper"
    theme_tables: ClassVar[tuple[str, ...]] = ("palette", "text", "maze")

    story: StorySource | None = option(
        None,
        "A scene with a hero, a goal and a title: one of `mazeart stories`, or your own .toml file.",
        group="Story",
        metavar="NAME[/EPISODE]|FILE",
        clashes=_NOT_IN_A_SCENE,
        common=True,
    )
    episode: Text | None = option(
        None,
        "Which of the story's episodes. Without it, the seed picks one.",
        group="Story",
        metavar="NAME",
        needs="story",
    )
    scene: Annotated[str, one_of(*SCENES)] | None = option(
        None,
        "Roads across a landscape, a maze inside a figure, or walls round figures. Without it, to suit the age.",
        group="Story",
        needs="story",
    )
    inside: Picture | None = option(
        None,
        "A picture to draw, with the maze in its large plain areas.",
        group="Story",
        metavar="FILE",
        clashes=_NOT_IN_A_SCENE | {"stories.picture_is_scene": [("scene", "roads", "walls")]},
    )
    stage: Paper | None = option(
        None,
        "The area that a scene is laid out in before it is scaled to the page. Without it, the page's own.",
        group="Story",
        metavar="WxHmm",
    )
    age: Annotated[Whole, within(ge=min(AGES), le=max(AGES))] | None = option(
        None,
        "The child's age, which sets the corridors, the size and the difficulty.",
        group="Maze",
        metavar="3..12",
        clashes={"stories.age_digs": ["difficulty", "algorithm", "braid", "passages"]},
        common=True,
    )
    effort: Real | None = option(
        None,
        "The measured effort to dig for, in wrong turns. --difficulty or --age still sets the corridors.",
        group="Maze",
        metavar="TURNS",
        clashes={
            "rising.effort_digs": ["algorithm", "braid", "passages"],
            "rising.effort_of_labels": ["follow", "quiz", "reveal", "reveal_text"],
        },
        gt=0,
        le=limits.GRADED_CELLS.most,
    )
    instruction: Text | None = page_option(None, "A line under the title that says what to do.", "TEXT")
    name_line: bool = page_option(False, "A line for name and date.", "yes|no")
    size: Size | None = option(
        None,
        "Cells across and down, or one number for a square or for rings. Without it, the maze fills the page.",
        group="Maze",
        metavar="WxH",
        common=True,
    )
    across: Real | None = option(
        None,
        "In place of --size, the width of a --shape or --text in corridors, such as 24.5.",
        group="Maze",
        metavar="N",
        clashes={"options.both_count_cells": ["size"]},
        gt=0,
        le=limits.PAGE_SIDE.most,
    )
    grid: GridName = option("square", "The shape of the cells.", group="Maze", common=True)
    weave: Proportion = option(
        0.0,
        "How much the passages cross over and under. Alone, as much as they can.",
        group="Maze",
        metavar="0..1",
        displaces=[("grid", *(name for name in GRIDS if name not in WEAVE_GRIDS))],
    )
    passages: Passages | None = option(
        None,
        "Draw your own maze: the pairs of cells that are joined, such as 0-1 1-3. Cells count from 0, row by row.",
        group="Maze",
        metavar="PAIRS|FILE",
        needs="size",
        clashes={"options.already_dug": ["algorithm", "difficulty", "braid", "weave"]},
        in_structure=True,
    )
    word: Text | None = option(
        None,
        "Letters that spell this along the solution, or numbers such as 7 14 21, with decoys elsewhere.",
        group="Maze",
        metavar="TEXT",
        formats=DRAWN,
    )
    cell: Length | None = option(
        None, "The width of a corridor, such as 6mm.", group="Page", metavar="LENGTH", formats=DRAWN, redraw=True
    )
    style: Style | None = option(
        None,
        "How the walls are drawn. Without it, as the theme likes.",
        group="Look",
        formats=DRAWN,
        redraw=True,
        common=True,
    )
    wall_width: Length | None = option(
        None,
        "How thick the walls are, such as 1.5mm. Without it, in proportion to the corridors.",
        group="Look",
        metavar="LENGTH",
        formats=DRAWN,
        redraw=True,
    )
    markers: Markers | None = option(
        None,
        "What shows the start and the goal. Without it, as the theme likes.",
        group="Look",
        formats=DRAWN,
        redraw=True,
    )
    machine: Machine | None = option(
        None,
        "Draw for a pen plotter (centre lines) or a laser cutter (outlines of thick walls).",
        group="Print production",
        clashes={
            "options.no_printer": [
                "bleed",
                "crop_marks",
                "cmyk",
                "split",
                "sheets",
                NOT_AT_HOME,
                ("ink", "grey", "outline"),
            ]
        },
        formats=DRAWN,
        redraw=True,
    )

    @property
    def grid_name(self) -> str:
        return self.grid

    @property
    def is_plain(self) -> bool:
        """Whether it is a full rectangle of squares."""
        return self.grid == "square" and not (self.shaped or self.illustrated)

    @property
    def illustrated(self) -> bool:
        return bool(self.story or self.inside)

    @property
    def sideways(self) -> bool:
        """Whether the entrance or the exit may face left or right."""
        if self.which:
            return True
        if self.places_ends:
            upright = (None, "centre", *(name for name, (_, down) in SHARES.items() if down != 0.5))
            return not (self.is_plain and self.start in upright and self.goal in upright)
        if self.puzzle_name == "reveal" and not self.given("ends"):
            return True
        return self.ends == "farthest" or (
            self.ends != "top-bottom" and (self.shaped or self.grid in ("triangle", "organic"))
        )

    @property
    def young(self) -> bool:
        """Whether it is for a child who comes for the pictures."""
        return self.age <= OLDEST_FOR_PICTURES if self.age else self.difficulty in (1, 2)

    @property
    def label_width(self) -> float:
        """Of the widest label of --word, against one letter's."""
        from mazeart.mazes.puzzles.listed_numbers import label_width, labels_of_numbers

        return label_width(labels_of_numbers(self.word or ""))

    @property
    def letter_cell(self) -> float:
        """The least corridor that is chosen for the labels of --word."""
        return _LETTER_CELL * self.label_width if self.word else 0.0

    @property
    def word_to_write(self) -> str:
        """A machine's maze has no blanks, nor has one whose instruction was taken off."""
        return "" if self.machine or self.instruction == "" else self.word or ""

    def _puzzle_cell(self, maze: "Maze | None") -> float:
        """The least corridor for the words of --follow or --quiz. A maze without a size is made to suit them."""
        if self.size and maze and maze.rule and maze.rule.questions:
            from mazeart.mazes.puzzles.quiz import question_cell

            return question_cell(self, maze.rule)
        if self.follow is None or not self.size:
            return 0.0
        from mazeart.mazes.puzzles.follow import label_cell

        return label_cell(self, count_cells(self.grid, self.size, self.shaped), maze)

    def outline(self) -> "Outline | None":
        # A machine cuts or plots the bare silhouette, which also holds a maze in fewer cells.
        if self.shape in LIKENESSES and not self.machine:
            from mazeart.mazes.bodies import body_outline

            body = body_outline(str(self.shape))
            across = min(self.size.sides[0], self.size.sides[1] * body.aspect) if self.size else self.across
            if not across or across >= body.least_across:
                return body
        if self.text and self.age:
            from mazeart.grids.outlines import outline_of_plump_text

            return outline_of_plump_text(self.text)
        return super().outline()

    def check(self) -> None:
        super().check()
        if self.illustrated:
            self._check_scene()
        elif self.stage:
            raise NeedlessOptionError("stories.stage_without_scene", "stage")
        if self.across and not self.shaped:
            raise NeedlessOptionError("options.across_without_shape", "across")
        if self.size:
            check_size(self.grid, self.size, self.shaped)
        cells = count_cells(self.grid, self.size, self.shaped) if self.size else 0
        if self.weave:
            check_weave(self.grid, cells)
        if self.cell is not None and self.cell < LEAST_CELL:
            raise InputError("options.cell_too_small", "cell", least=LEAST_CELL)
        if self.wall_width is not None and self.wall_width < _LEAST_WALL:
            raise InputError("mazes.walls_too_thin", "wall_width", least=_LEAST_WALL)
        if self.age:
            self._check_age(self.age, cells)
        if self.puzzle_name in ("reveal", "quiz"):
            self._check_grid_for_puzzle()
        if self.word == "":
            raise InputError("options.empty_word", "word")
        if self.word:
            limits.LETTERED_CELLS.check(cells, "options.too_many_lettered_cells", "word")

    def _check_grid_for_puzzle(self) -> None:
        """Before any work, so that a book can pass over the combination."""
        if self.quiz is not None:
            from mazeart.mazes.puzzles.quiz import room_on_grid

            room_on_grid(self)
        elif self.grid != "square" or self.shaped or self.inside:
            name = "reveal_text" if self.reveal is None else "reveal"
            raise InputError("reveal.squares_only", name, name=OptionName(name))

    def _check_age(self, age: int, cells: int) -> None:
        limits.GRADED_CELLS.check(cells, "mazes.too_many_cells_for_age", "size")
        if AGES[age].choices and (self.weave or self.ends == "farthest"):
            name = OptionName("weave") if self.weave else OptionName("ends", self.ends)
            older = min(years for years, each in AGES.items() if not each.choices)
            raise InputError("mazes.too_young", name.name, name=name, age=age, older=older)

    def _check_scene(self) -> None:
        check_suits(self.algorithm, self.grid, shaped=True)
        for name in ("start", "goal"):
            if isinstance(getattr(self, name), Position):
                raise InputError("stories.no_columns", name, name=OptionName(name))
            if getattr(self, name) == "centre" and (self.inside or self.scene == "inside"):
                raise InputError("stories.ends_on_outline", name, name=OptionName(name))
        if self.start and self.start == self.goal:
            raise InputError("stories.same_place", "goal", place=self.goal)
        if self.scene == "roads" and self.style not in (None, "road"):
            raise NeedlessOptionError("stories.roads_have_no_walls", "style", style=self.style)
        if self.markers in ("labels", "icons"):
            raise NeedlessOptionError("stories.own_markers", "markers", markers=self.markers)

    def formats_for(self, name: str) -> Collection[str]:
        return self.formats if name in FILLING and not self.size else super().formats_for(name)

    def check_outputs(self, formats: Collection[str], among: Collection[str] | None = None) -> None:
        if "txt" in formats:
            self.check_text()
        super().check_outputs(formats, among)
        if self.size:
            for format in formats:
                self.check_cells(count_cells(self.grid, self.size, self.shaped), format)
            # Only plain squares can do without a page. Other grids try theirs as they are made.
            if self.is_plain and set(formats) != {"txt"}:
                self.page_request().page_for(self.size.sides)

    def check_text(self) -> None:
        hindrances = [OptionName("grid", self.grid)] if self.grid != "square" else []
        hindrances += [
            OptionName(name) for name in ("story", "inside", "shape", "text", "weave") if getattr(self, name)
        ]
        hindrances += [OptionName(self.puzzle_name)] if self.puzzle_name else []
        if hindrances:
            raise InputError("options.not_for_text", hindrances[0].name, hindrances=hindrances)

    def check_cells(self, count: int, format: str) -> None:
        """Refuses more cells than this format can take in this style."""
        style = self.style or self.look.maze.style
        if format == "json":
            limits.SAVED_CELLS.check(count, "options.too_many_saved_cells", "size")
        elif format == "txt":
            return
        elif self.machine == "laser" or (self.machine and (self.weave or style in ("inset", "pipe", "road"))):
            limits.OUTLINED_CELLS.check(count, "options.too_many_outlined_cells", "size", machine=self.machine)
        elif self.machine or self.weave or style != "line":
            limits.STYLED_CELLS.check(count, "options.too_many_styled_cells", "size")

    def page_request(self, maze: "Maze | None" = None) -> "PageRequest":
        from mazeart.mazes.draw.page_layout import PageRequest

        has_own_line = self.puzzle_name and (self.instruction is None or self.solution)
        return PageRequest(
            self.press,
            self.paper,
            two_sheets(self.split) if self.split else PAPERS["a4"],
            self.wants_landscape,
            self.cell,
            self.letter_cell or self._puzzle_cell(maze) or (_WEAVE_CELL if self.weave else _PENCIL_CELL),
            title_lines=len((self.title or "").splitlines()),
            marked=self.markers != "none" or bool(self.which),
            sideways=self.sideways,
            young=self.young or bool(self.which),
            least_cell=AGES[self.age].least_cell(self.grid) if self.age else 0.0,
            instructed=bool(self.instruction or self.word_to_write or has_own_line),
            name_line=self.name_line,
            wall=self.wall_width or 0.0,
            blanks=len(self.word_to_write),
            lettered=self.is_lettered,
            spares_instruction=not self.instruction,
        )

"""A line maze: from its recipe to a maze, and from that to pages, text and JSON."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from mazeart.core import limits
from mazeart.core.assets import Uploads
from mazeart.core.errors import InputError
from mazeart.core.reuse import reused
from mazeart.core.units import INCH, Size
from mazeart.drawing.paths import Transform
from mazeart.drawing.scene import Frame, Page
from mazeart.grids.base import Grid
from mazeart.grids.catalogue import build_grid, count_cells, extent_of, fit_grid, narrowest_door
from mazeart.kernels.rng import Rng
from mazeart.mazes.ages import AGES
from mazeart.mazes.attributes import MazeAttributes
from mazeart.mazes.draw.options import DrawOptions
from mazeart.mazes.draw.page import Heading, draw_page
from mazeart.mazes.draw.page_layout import MazePage
from mazeart.mazes.draw.placing import Extent, opens_sideways
from mazeart.mazes.filling import filling
from mazeart.mazes.generate.chosen_ends import chosen_ends
from mazeart.mazes.generate.steps import generate
from mazeart.mazes.model import Maze
from mazeart.mazes.options import FILLING, MazeRecipe
from mazeart.mazes.puzzles.wording import instruction_of
from mazeart.product.option import RASTERS
from mazeart.product.printed import PrintedProduct
from mazeart.themes.chosen import chosen_keys
from mazeart.themes.theme import load_theme
from mazeart.words import Phrase

if TYPE_CHECKING:
    from PIL.Image import Image

    from mazeart.grids.outlines import Outline
    from mazeart.mazes.illustrated.model import Illustration
    from mazeart.mazes.saved import SavedMaze

_LEAST_PIXELS_A_CELL = 2.9
# A larger grid is tried on its page before its maze is dug.
_QUICK_CELLS = 10_000
# Along an outline, asking for wider doors than this would leave too few.
_WIDE_DOOR = 0.6
_NOTICEABLE_MISS = 0.15


class Puzzle(NamedTuple):
    maze: Maze
    letters: dict[int, str]
    illustration: "Illustration | None" = None

    def is_from(self, recipe: MazeRecipe) -> bool:
        """Whether it is the sort of puzzle that this recipe makes."""
        rule = self.maze.rule
        return (recipe.illustrated, recipe.puzzle_name) == (bool(self.illustration), rule and rule.kind)


def make_grid(name: str, size: Size | None, across: float | None, seed: int | str, outline: "Outline | None") -> Grid:
    """The grid of this size, or else the outline so many corridors wide."""
    if size:
        return build_grid(name, size, seed, outline)
    assert across and outline
    if across < outline.least_across:
        least = math.ceil(outline.least_across)
        raise InputError("product.too_few_across", "across", subject=outline.subject, least=least)
    return fit_grid(name, across, math.inf, seed, outline)


def make_puzzle(recipe: MazeRecipe, grid: Grid) -> Puzzle:
    """`grid` is the recipe's, at some size."""
    return reused("maze", lambda: (recipe.shaping(), grid.extent, grid.cell_count), lambda: _dug(recipe, grid))


def _dug(recipe: MazeRecipe, grid: Grid) -> Puzzle:
    if recipe.word:
        limits.LETTERED_CELLS.check(grid.cell_count, "product.too_big_for_word", "word")
    # In a shape, a first maze needs every door for its few cells, and keeps its own way off the narrow ones.
    if recipe.age and grid.rows is None and grid.link_count and not (grid.shaped and AGES[recipe.age].choices):
        from mazeart.grids.cutting import without_narrow_doors

        grid = without_narrow_doors(grid, min(narrowest_door(grid.name) - 0.01, _WIDE_DOOR))
    between = chosen_ends(grid, recipe.start, recipe.goal)
    if recipe.which and not (between or recipe.given("ends")):
        # From the middle of a side, the heroes' ways have more room than from a corner.
        between = chosen_ends(grid, None, "bottom")
    if recipe.age and recipe.young and not (between or recipe.given("ends")):
        # A page has most room for large icons above and below.
        between = chosen_ends(grid, "top-left", None)
    if recipe.puzzle_name:
        from mazeart.mazes.generate.ends import placed_ends
        from mazeart.mazes.puzzles.aiming import ruled_maze

        ends = between or placed_ends(grid, recipe.ends, Rng(recipe.seed, "ends"))
        maze = ruled_maze(recipe, grid, ends)
    elif recipe.passages is None:
        options = {name: getattr(recipe, name) for name in ("algorithm", "ends", "braid", "weave", "effort")}
        level, choices = (
            (AGES[recipe.age].level, AGES[recipe.age].choices) if recipe.age else (recipe.difficulty, range(0))
        )
        maze = generate(grid, recipe.seed, difficulty=level, choices=choices, between=between, **options)
    else:
        from mazeart.mazes.own_passages import maze_of_passages

        maze = maze_of_passages(grid, recipe.passages, recipe.ends, recipe.seed, between)
    return with_word(recipe, maze)


def effort_notes(recipe: MazeRecipe, maze: Maze) -> list[Phrase]:
    if recipe.effort and abs(maze.stats.effort - recipe.effort) > _NOTICEABLE_MISS * max(recipe.effort, 1):
        return [Phrase("rising.effort_missed", effort=maze.stats.effort, asked=recipe.effort)]
    return []


def age_notes(recipe: MazeRecipe, maze: Maze) -> list[Phrase]:
    """Says so where the grid had no first maze in it."""
    if maze.rule or not (recipe.age and (choices := AGES[recipe.age].choices)):
        return []
    from mazeart.mazes.generate.first_mazes import is_first_maze

    missed = Phrase("mazes.no_first_maze", age=recipe.age, least=choices[0], most=choices[-1])
    return [] if is_first_maze(maze, choices) else [missed]


def puzzle_notes(recipe: MazeRecipe, cell: float) -> tuple[Phrase, ...]:
    """`cell` is the one that was chosen for the user."""
    if recipe.puzzle_name != "reveal":
        return ()
    from mazeart.mazes.puzzles import reveal

    return tuple(reveal.notes(recipe, math.inf if recipe.cell else cell))


def with_word(recipe: MazeRecipe, maze: Maze) -> Puzzle:
    if not recipe.word:
        return Puzzle(maze, {})
    from mazeart.mazes.puzzles.word import lay_word

    return Puzzle(maze, lay_word(maze, recipe.word, recipe.seed))


def puzzle_words(recipe: MazeRecipe, maze: Maze | None) -> list[str]:
    """Those that show the user's language. A table's are in the rule, since saved JSON is drawn without the table."""
    return [*recipe.puzzle_texts, *getattr(maze and maze.rule and maze.rule.terms, "headings", ())]


def draw_options(recipe: MazeRecipe, maze: Maze | None = None) -> DrawOptions:
    look = recipe.look.maze
    style, markers = recipe.style or look.style, recipe.markers or look.markers
    if recipe.illustrated and not recipe.style:
        # A scene does not follow the theme.
        style = "rounded" if recipe.young else "line"
    if recipe.age and recipe.young and not recipe.markers and markers != "none":
        # A small child cannot read START.
        markers = "icons"
    if recipe.machine:
        # A machine has one pen: it keeps the theme's icons and style, and none of its colours.
        icons = {key: icon for key in ("start_icon", "goal_icon") if isinstance(icon := getattr(look, key), str)}
        look = load_theme("plain").maze.model_copy(update=icons)
    return DrawOptions(
        look,
        style,
        markers,
        marks_centre=recipe.markers != "none",
        solution=recipe.solution,
        machine=recipe.machine,
        lang=recipe.language(
            recipe.text or "", recipe.word or "", recipe.instruction or "", *puzzle_words(recipe, maze)
        ),
        typeface=recipe.look.text.font,
        title_face=recipe.look.text.title_face,
        seed=recipe.seed,
        shaped=recipe.shaped,
        chosen=chosen_keys(recipe.look, recipe.theme, recipe.set) if recipe.shaped else frozenset(),
        instruction_face=recipe.look.text.instruction_face,
        wall_width=recipe.wall_width,
        exact_walls=bool(recipe.wall_width),
        corridor=AGES[recipe.age].corridor if recipe.age and not recipe.illustrated else 0.0,
    )


def _try_page(recipe: MazeRecipe, extent: Extent) -> None:
    """Refuses now what drawing would refuse later. Plain squares may be wanted as text, which has no page."""
    if recipe.dpi or not recipe.is_plain:
        frame = recipe.page_request().page_for(extent).frame
        if recipe.dpi and not recipe.split:
            from mazeart.drawing.writers.png import resolution

            resolution(frame, recipe.dpi)


def _pinned(recipe: MazeRecipe, earlier: Mapping[str, Any], filled: Mapping[str, Any]) -> MazeRecipe:
    """On another page than the `earlier` options gave, the recipe alone would make another maze."""
    options = recipe.saved()
    return recipe.model_copy(update=filled) if any(options.get(key) != earlier.get(key) for key in FILLING) else recipe


def product_for(recipe: MazeRecipe) -> "type[MazeProduct]":
    if not recipe.illustrated:
        return MazeProduct
    from mazeart.mazes.illustrated.product import IllustratedMaze

    return IllustratedMaze


class MazeProduct(PrintedProduct[MazeRecipe], MazeAttributes):
    def __init__(
        self,
        recipe: MazeRecipe,
        puzzle: Puzzle,
        name: str = "",
        filled: Mapping[str, Any] = {},
        notes: Sequence[Phrase] = (),
    ) -> None:
        """`name` is a pupil's. `filled` is the option that stands for the page that the maze was made to fill."""
        self.recipe, self.name, self.filled, self._notes = recipe, name, filled, notes
        self.puzzle, self.maze, self.letters = puzzle, puzzle.maze, puzzle.letters

    @classmethod
    def make(cls, recipe: MazeRecipe) -> "MazeProduct":
        if recipe.illustrated:
            return product_for(recipe).make(recipe)
        outline = recipe.outline()
        if recipe.size and count_cells(recipe.grid, recipe.size, recipe.shaped) > _QUICK_CELLS:
            _try_page(recipe, extent_of(recipe.grid, recipe.size, outline))
        box = recipe.page_request().room_to_fill(outline.aspect if outline else None)
        filled, notes = filling(recipe, box, outline)
        sized = recipe.model_copy(update=filled)
        grid = reused(
            "grid", sized.shaping, lambda: make_grid(recipe.grid, sized.size, sized.across, recipe.seed, outline)
        )
        if not recipe.size and grid.cell_count > _QUICK_CELLS:
            _try_page(recipe, grid.extent)
            if recipe.style or recipe.machine:
                recipe.check_cells(grid.cell_count, "pdf")
        puzzle = make_puzzle(recipe, grid)
        notes += puzzle_notes(recipe, box.width / grid.extent[0] if filled else math.inf)
        return cls(
            recipe,
            puzzle,
            filled=filled,
            notes=(*notes, *effort_notes(recipe, puzzle.maze), *age_notes(recipe, puzzle.maze)),
        )

    @classmethod
    def restore(cls, recipe: MazeRecipe, saved: "SavedMaze") -> "MazeProduct":
        from mazeart.mazes.saved import puzzle_from_json

        puzzle = puzzle_from_json(saved)
        maze = puzzle.maze
        if not puzzle.is_from(recipe):
            raise InputError("saved.other_recipe").at("recipe")
        if (recipe.is_plain and not maze.grid.lattice) or (len(maze.tunnels) and not recipe.weave):
            raise InputError("saved.other_recipe").at("recipe")
        read = MazeRecipe.read_options(saved.filled, Uploads())
        filled = {key: getattr(read, key) for key in ("size", "across", "stage") if read.given(key)}
        return product_for(recipe)(_pinned(recipe, saved.recipe, filled), puzzle, saved.name, filled)

    def redrawn(self, recipe: MazeRecipe) -> Self:
        pinned = _pinned(recipe, self.recipe.saved(), self.filled)
        return type(self)(pinned, self.puzzle, self.name, self.filled)

    def notes(self) -> list[Phrase]:
        return [*self.recipe.encoding_notes(), *self._notes, *self.recipe.language_notes()]

    @cached_property
    def sheet(self) -> MazePage:
        page_request = replace(self.recipe.page_request(self.maze), named=bool(self.name))
        return replace(page_request, sideways=page_request.sideways or opens_sideways(self.maze)).page_for(
            self.maze.grid.extent
        )

    @property
    def story(self) -> dict[str, str] | None:
        """Its `name` and `episode`."""
        return None

    @property
    def figures(self) -> list[dict[str, Any]]:
        """The `role`, `name` and `box` of each."""
        return []

    @property
    def frame(self) -> Frame:
        return self.sheet.frame

    @property
    def transform(self) -> Transform:
        return self.sheet.transform

    @property
    def page_mm(self) -> tuple[float, float]:
        return round(self.frame.width, 4), round(self.frame.height, 4)

    def structure(self) -> dict[str, Any]:
        from mazeart.mazes.to_json import maze_to_json

        self.recipe.check_cells(self.maze.grid.cell_count, "json")
        page: dict[str, Any] = {"page_mm": self.page_mm}
        page |= {"name": self.name} if self.name else {}
        if self.filled:
            page["filled"] = self.recipe.model_copy(update=self.filled).dump(self.filled)
        return page | maze_to_json(self)

    @property
    def _instruction(self) -> str | None:
        recipe = self.recipe
        return instruction_of(self.maze, recipe.word_to_write, recipe.instruction, self.language(), recipe.solution)

    def pages(self) -> list[Page]:
        recipe = self.recipe
        recipe.check_cells(self.maze.grid.cell_count, "pdf")
        words = recipe.title or "", self._instruction or ""
        heading = Heading(*words, self.name, recipe.name_line, recipe.word_to_write)
        return [draw_page(self.maze, self.sheet, self._draw_options, heading, self.letters)]

    def language(self) -> str:
        return self._draw_options.lang

    @property
    def _draw_options(self) -> DrawOptions:
        return draw_options(self.recipe, self.maze)

    def export(self, format: str, name: str) -> dict[str, bytes]:
        if format in RASTERS:
            self._check_pixels()
        if format != "txt":
            return super().export(format, name)
        from mazeart.mazes.text import maze_text

        self.recipe.check_text()
        return {name: maze_text(self.maze, self.recipe.solution, self.recipe.places_ends)}

    def image(self, page: int = 1) -> "Image":
        self._check_pixels()
        return super().image(page)

    def _check_pixels(self) -> None:
        """The resolution that a huge page falls back to must still show its corridors."""
        from mazeart.drawing.writers.png import resolution

        least = math.ceil(_LEAST_PIXELS_A_CELL * INCH / self.transform[0])
        if not (self.recipe.dpi or self.recipe.split) and resolution(self.frame, None) < least:
            raise InputError("product.png_too_coarse", "dpi", least=least)

    def terminal(self, is_screen: bool) -> str:
        if not is_screen:
            return super().terminal(is_screen)
        from mazeart.mazes.text import screen_text

        self.recipe.check_text()
        return screen_text(self.maze, self.recipe.solution, self.recipe.places_ends)

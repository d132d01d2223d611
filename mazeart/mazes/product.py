"""A line maze: from its recipe to a maze, and from that to pages, text and JSON."""

import math
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

from mazeart.core.assets import Uploads
from mazeart.core.errors import InputError
from mazeart.core.reuse import reused
from mazeart.core.units import INCH
from mazeart.drawing.paths import Transform
from mazeart.drawing.scene import Frame, Page
from mazeart.grids.catalogue import count_cells, extent_of
from mazeart.mazes.attributes import MazeAttributes
from mazeart.mazes.draw.options import DrawOptions
from mazeart.mazes.draw.page import PageWords, draw_page, holds_instruction
from mazeart.mazes.draw.page_layout import MazePage
from mazeart.mazes.draw.placing import Extent, opens_sideways
from mazeart.mazes.filling import filling
from mazeart.mazes.look import draw_options
from mazeart.mazes.making import Puzzle, age_notes, effort_notes, make_grid, make_puzzle, puzzle_notes
from mazeart.mazes.options import FILLING, MazeRecipe
from mazeart.mazes.puzzles.wording import instruction_of
from mazeart.product.option import RASTERS
from mazeart.product.printed import PrintedProduct
from mazeart.words import Phrase

if TYPE_CHECKING:
    from PIL.Image import Image

    from mazeart.mazes.saved import SavedMaze

_LEAST_PIXELS_A_CELL = 2.9
# A larger grid is tried on its page before its maze is dug.
_QUICK_CELLS = 10_000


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
        notes += (*effort_notes(recipe, puzzle.maze), *age_notes(recipe, puzzle.maze))
        return cls(recipe, puzzle, filled=filled, notes=notes)

    @classmethod
    def restore(cls, recipe: MazeRecipe, saved: "SavedMaze") -> "MazeProduct":
        from mazeart.mazes.saved import puzzle_from_json

        puzzle = puzzle_from_json(saved)
        maze = puzzle.maze
        is_other_grid = (recipe.is_plain and not maze.grid.lattice) or (len(maze.tunnels) and not recipe.weave)
        if is_other_grid or not puzzle.is_from(recipe):
            raise InputError("saved.other_recipe").at("recipe")
        read = MazeRecipe.read_options(saved.filled, Uploads())
        filled = {key: getattr(read, key) for key in ("size", "across", "stage") if read.given(key)}
        return product_for(recipe)(_pinned(recipe, saved.recipe, filled), puzzle, saved.name, filled)

    def redrawn(self, recipe: MazeRecipe) -> Self:
        pinned = _pinned(recipe, self.recipe.saved(), self.filled)
        return type(self)(pinned, self.puzzle, self.name, self.filled)

    def notes(self) -> list[Phrase]:
        return [*self.recipe.table_notes(), *self._notes, *self.recipe.language_notes()]

    @cached_property
    def sheet(self) -> MazePage:
        request = self.recipe.page_request(self.maze)
        request = request._replace(named=bool(self.name), sideways=request.sideways or opens_sideways(self.maze))
        page = request.page_for(self.maze.grid.extent)
        if self._instruction and not holds_instruction(page, self._instruction, self._draw_options):
            return request._replace(long_instruction=True).page_for(self.maze.grid.extent)
        return page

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
        title, instruction = recipe.title or "", self._instruction or ""
        words = PageWords(title, instruction, self.name, recipe.name_line, recipe.word_to_write)
        return [draw_page(self.maze, self.sheet, self._draw_options, words, self.letters)]

    def language(self) -> str:
        return self._draw_options.lang

    @cached_property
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

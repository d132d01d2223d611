"""An illustrated maze on a page of its own."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, Self

from mazeart.core.errors import InputError
from mazeart.core.units import PAPERS, Box, parse_paper
from mazeart.drawing.paths import Transform
from mazeart.drawing.printing.press import Press
from mazeart.drawing.printing.split import two_sheets
from mazeart.drawing.scene import Frame, Page, compose
from mazeart.mazes.draw.drawn import layered
from mazeart.mazes.illustrated.composing import composed
from mazeart.mazes.illustrated.draw import draw_illustrated, stage_on
from mazeart.mazes.illustrated.model import Illustration
from mazeart.mazes.illustrated.to_json import figures_on_page, illustration_keys
from mazeart.mazes.options import MazeRecipe
from mazeart.mazes.product import MazeProduct, Puzzle, draw_options, with_word
from mazeart.words import Phrase


class IllustratedMaze(MazeProduct):
    illustration: Illustration

    def __init__(
        self,
        recipe: MazeRecipe,
        puzzle: Puzzle,
        name: str = "",
        filled: Mapping[str, Any] = {},
        notes: Sequence[Phrase] = (),
    ) -> None:
        super().__init__(recipe, puzzle, name, filled, notes)
        assert puzzle.illustration
        self.illustration = puzzle.illustration

    @classmethod
    def make(cls, recipe: MazeRecipe) -> Self:
        # Bleed and crop marks are looks, and so have no say.
        room = _frame(recipe, Press(recipe.printer)).safe
        filled = {} if recipe.stage else {"stage": parse_paper(f"{room.width:.2f}x{room.height:.2f}mm")}
        maze, illustration, notes = composed(recipe.model_copy(update=filled))
        return cls(recipe, with_word(recipe, maze)._replace(illustration=illustration), filled=filled, notes=notes)

    @cached_property
    def frame(self) -> Frame:
        return _frame(self.recipe, self.recipe.press)

    @property
    def _box(self) -> Box:
        return self.frame.safe

    @property
    def transform(self) -> Transform:
        return compose(stage_on(self.illustration.stage, self._box), self.illustration.transform)

    @property
    def story(self) -> dict[str, str] | None:
        telling = self.illustration.telling
        return telling and {"name": telling.story, "episode": telling.episode}

    @property
    def figures(self) -> list[dict[str, Any]]:
        return figures_on_page(self.illustration, stage_on(self.illustration.stage, self._box))

    def structure(self) -> dict[str, Any]:
        keys = illustration_keys(self.illustration, stage_on(self.illustration.stage, self._box))
        return super().structure() | keys

    def pages(self) -> list[Page]:
        recipe, frame = self.recipe, self.frame
        if self.illustration.scene == "roads" and recipe.style not in (None, "road"):
            raise InputError("stories.roads_have_no_walls", "style", style=recipe.style)
        bleed = frame.bleed if frame.bleed != frame.trim else None
        words = recipe.title, recipe.instruction
        layers = draw_illustrated(
            self.maze, self.illustration, self._box, draw_options(recipe), *words, self.letters, bleed
        )
        return [Page(frame, layered([layers]))]


def _frame(recipe: MazeRecipe, press: Press) -> Frame:
    paper = recipe.wants_paper or (two_sheets(recipe.split) if recipe.split else PAPERS["a4"])
    return press.frame(paper.turned(bool(recipe.wants_landscape)))

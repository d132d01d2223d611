"""An illustrated maze on a page of its own."""

from dataclasses import replace
from functools import cached_property
from typing import Any, Self

from mazeart.art.figures.model import INK
from mazeart.core.errors import InputError
from mazeart.core.units import PAPERS, Box, parse_paper
from mazeart.drawing.colours import WHITE
from mazeart.drawing.paths import Path, Transform
from mazeart.drawing.printing.press import Press
from mazeart.drawing.printing.split import two_sheets
from mazeart.drawing.scene import Frame, Item, Page, Shape, compose
from mazeart.mazes.draw.blanks import draw_blanks
from mazeart.mazes.draw.drawn import layered
from mazeart.mazes.draw.name_line import draw_name_line
from mazeart.mazes.draw.placing import with_blanks
from mazeart.mazes.illustrated.composing import composed
from mazeart.mazes.illustrated.draw import draw_illustrated, stage_on
from mazeart.mazes.illustrated.model import Illustration
from mazeart.mazes.illustrated.to_json import figures_on_page, illustration_keys
from mazeart.mazes.making import effort_notes, with_word
from mazeart.mazes.options import MazeRecipe
from mazeart.mazes.product import MazeProduct

# Against the page's shorter side, and in millimetres.
_NAME_STRIP, _LEAST_STRIP = 0.06, 7.0


class IllustratedMaze(MazeProduct):
    @property
    def illustration(self) -> Illustration:
        assert self.puzzle.illustration
        return self.puzzle.illustration

    @classmethod
    def make(cls, recipe: MazeRecipe) -> Self:
        # Bleed and crop marks are looks, and so have no say.
        room = _frame(recipe, Press(recipe.printer)).safe
        if recipe.is_lettered:
            room = room._replace(top=room.top + _strip_height(room))
        filled = {} if recipe.stage else {"stage": parse_paper(f"{room.width:.2f}x{room.height:.2f}mm")}
        maze, illustration, notes = composed(recipe.model_copy(update=filled))
        notes = [*notes, *effort_notes(recipe, maze)]
        return cls(recipe, with_word(recipe, maze)._replace(illustration=illustration), filled=filled, notes=notes)

    @cached_property
    def frame(self) -> Frame:
        return _frame(self.recipe, self.recipe.press)

    @property
    def _box(self) -> Box:
        return self._boxes[0]

    @property
    def _boxes(self) -> tuple[Box, Box]:
        """For the picture, and for the blanks of a word."""
        return with_blanks(self.frame.safe._replace(top=self._name_strip.bottom), self.recipe.word_to_write)

    @property
    def _name_strip(self) -> Box:
        """Above the frame; of no height where there is neither a pupil nor a line for one."""
        safe = self.frame.safe
        return safe._replace(bottom=safe.top + _strip_height(safe) * bool(self.recipe.name_line or self.name))

    @property
    def _stage_on_page(self) -> Transform:
        return stage_on(self.illustration.stage, self._box)

    @property
    def transform(self) -> Transform:
        return compose(self._stage_on_page, self.illustration.transform)

    @property
    def story(self) -> dict[str, str] | None:
        telling = self.illustration.telling
        return telling and {"name": telling.story, "episode": telling.episode}

    @property
    def figures(self) -> list[dict[str, Any]]:
        return figures_on_page(self.illustration, self._stage_on_page)

    def structure(self) -> dict[str, Any]:
        return super().structure() | illustration_keys(self.illustration, self._stage_on_page)

    def pages(self) -> list[Page]:
        recipe, frame = self.recipe, self.frame
        if self.illustration.scene == "roads" and recipe.style not in (None, "road"):
            raise InputError("stories.roads_have_no_walls", "style", style=recipe.style)
        bleed = frame.bleed if frame.bleed != frame.trim else None
        words = recipe.title, self._instruction
        layers = draw_illustrated(
            self.maze, self.illustration, self._box, self._draw_options, *words, self.letters, bleed
        )
        blanks = draw_blanks(recipe.word or "", self._boxes[1], self._draw_options) if recipe.word_to_write else []
        return [Page(frame, layered([layers, {"title": self._name_line(bool(bleed)), "blanks": blanks}]))]

    def _name_line(self, on_land: bool) -> list[Item]:
        strip, options = self._name_strip, self._draw_options
        if not strip.height:
            return []
        margin = (strip.width - self._stage_on_page[0] * self.illustration.stage.width) / 2
        card = strip._replace(bottom=strip.bottom - 0.15 * strip.height).inset(margin * on_land, 0)
        look = options.look.model_copy(update={"background": WHITE, "text": INK})
        line = draw_name_line(self.name, card.inset(0.3 * card.height, 0), replace(options, look=look))
        return [Shape(Path.rectangle(card, 0.25 * card.height), WHITE), *line] if on_land else line


def _strip_height(safe: Box) -> float:
    return max(_NAME_STRIP * min(safe.width, safe.height), _LEAST_STRIP)


def _frame(recipe: MazeRecipe, press: Press) -> Frame:
    paper = recipe.wants_paper or (two_sheets(recipe.split) if recipe.split else PAPERS["a4"])
    return press.frame(paper.turned(bool(recipe.wants_landscape)))

"""A book's puzzle on its page, with the main keys of its JSON as attributes."""

from functools import cached_property
from typing import Any

from mazeart.books.draw.grid import PageSlot
from mazeart.books.draw.model import PlacedPuzzle
from mazeart.books.draw.page import puzzle_figure
from mazeart.books.interior import Interior
from mazeart.books.puzzles import BookPuzzle
from mazeart.drawing.paths import Transform
from mazeart.drawing.scene import compose
from mazeart.mazes.attributes import MazeAttributes


class BookMaze(MazeAttributes):
    """Puzzles and pages count from 1."""

    def __init__(self, made: BookPuzzle, placed: PlacedPuzzle, interior: Interior) -> None:
        self.recipe, self.puzzle, self.level, self.name = made.recipe, made.puzzle, made.level, made.place.name
        self.chapter = made.place.chapter
        """The name of the one that begins with it."""
        self.maze, self.letters = made.puzzle.maze, made.puzzle.letters
        self.number, self.page, self.answer_page = placed.number, placed.page, placed.answer_page
        self.title, self.instruction = placed.title, placed.instruction
        self._place, self._placed = made.place, placed
        self._interior, self._leaf = interior, interior.leaves[placed.page - 1]

    @cached_property
    def transform(self) -> Transform:
        if picture := self.puzzle.illustration:
            return compose(self._staged, picture.transform)
        return puzzle_figure(self._placed, self._slot).transform

    @property
    def story(self) -> dict[str, str] | None:
        """Its `name` and `episode`."""
        story: dict[str, str] | None = self.illustration_keys().get("story")
        return story

    @property
    def figures(self) -> list[dict[str, Any]]:
        """The `role`, `name` and `box` of each."""
        return list(self.illustration_keys().get("figures", []))

    def illustration_keys(self) -> dict[str, Any]:
        if not self.puzzle.illustration:
            return {}
        from mazeart.mazes.illustrated.to_json import illustration_keys

        return illustration_keys(self.puzzle.illustration, self._staged)

    def place_keys(self) -> dict[str, Any]:
        """What it has from its row, or from its place in the book."""
        place = self._place
        keys = {"chapter": place.chapter, "own": sorted(place.own), "theme": place.look and place.look.tables()}
        return {name: value for name, value in (keys | {"spare_title": place.spare_title}).items() if value}

    @property
    def _staged(self) -> Transform:
        from mazeart.mazes.illustrated.draw import stage_on

        assert self.puzzle.illustration
        return stage_on(self.puzzle.illustration.stage, self._placed.box_in(self._slot))

    @property
    def _slot(self) -> PageSlot:
        return self._interior.grid(self._leaf).slots[self._leaf.holds.index(self.number - 1)]

    @property
    def page_mm(self) -> tuple[float, float]:
        frame = self._interior.frame(self._leaf)
        return round(frame.width, 4), round(frame.height, 4)

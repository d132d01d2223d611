"""A book's puzzle on its page, with the main keys of its JSON as attributes."""

from functools import cached_property

from mazeart.books.draw.page import PlacedPuzzle, puzzle_figure
from mazeart.books.interior import Interior
from mazeart.books.puzzles import BookPuzzle
from mazeart.drawing.paths import Transform
from mazeart.mazes.attributes import MazeAttributes


class BookMaze(MazeAttributes):
    """Puzzles and pages count from 1."""

    def __init__(self, made: BookPuzzle, placed: PlacedPuzzle, interior: Interior) -> None:
        self.recipe, self.puzzle, self.level, self.name = made.recipe, made.puzzle, made.level, made.name
        self.maze, self.letters = made.puzzle.maze, made.puzzle.letters
        self.number, self.page, self.answer_page = placed.number, placed.page, placed.answer_page
        self._placed, self._interior, self._leaf = placed, interior, interior.leaves[placed.page - 1]

    @cached_property
    def transform(self) -> Transform:
        slot = self._interior.grid(self._leaf).slots[self._leaf.holds.index(self.number - 1)]
        return puzzle_figure(self._placed, slot).transform

    @property
    def page_mm(self) -> tuple[float, float]:
        frame = self._interior.frame(self._leaf)
        return round(frame.width, 4), round(frame.height, 4)

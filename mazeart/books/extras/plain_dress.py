"""A theme's panel, lettering and a round maze, on a page without a puzzle."""

from collections.abc import Sequence
from dataclasses import replace

from mazeart.art.icons import icon_symbol
from mazeart.books.draw.model import BookStyle, PlacedPuzzle, is_dark
from mazeart.books.draw.page import backdrop
from mazeart.books.extras.layout import page_scale
from mazeart.books.extras.writing import written
from mazeart.core.units import Box, Size
from mazeart.drawing.colours import WHITE, luminance
from mazeart.drawing.paths import Path
from mazeart.drawing.scene import Frame, Group, Item, Shape, Symbol
from mazeart.drawing.text.faces import Typeface
from mazeart.grids.catalogue import build_grid
from mazeart.mazes.draw.drawn import draw_maze
from mazeart.mazes.generate.steps import generate

# Of the round maze, in millimetres on A4: for a book with icons, and for any other.
_WIDE_RING, _RING = 11.0, 4.6


class PlainDress:
    def __init__(self, frame: Frame, puzzles: Sequence[PlacedPuzzle], book: BookStyle, seed: int) -> None:
        self.frame, self.book, self.options, self.seed = frame, book, puzzles[0].options, seed
        look = self.look = book.look
        # A pencil leaves no mark on a dark page, so cards are white.
        self.ink = look.background if is_dark(look) else look.text
        self.accent = look.title if luminance(look.title) < 0.5 else self.ink
        self.face: Typeface = book.instruction_face or book.typeface or "noto-sans-medium"
        self.scale = page_scale(frame.safe)

    def background(self, horizon: float, taken: Sequence[Item]) -> tuple[str | None, list[Item]]:
        colour, panel = backdrop(self.frame, self.look, self.scale)
        rules = [
            Shape(Path.rectangle(self.frame.safe.inset(inset * self.scale)), None, self.look.title, pen, join="miter")
            for inset, pen in ((4, 1.1 * self.scale), (6.2, 0.3))
            if not self.look.frame
        ]
        return colour, [Group(panel, layer="panel"), Group(rules, layer="frame")]

    def heading(self, text: str, box: Box) -> list[Item]:
        return written(text, box, 21 * self.scale, self.look.title, self.book.title_face or self.book.typeface)[0]

    def note(self, text: str, box: Box, size: float) -> list[Item]:
        return written(text, box, size, self.look.text, self.face)[0]

    def card(self, box: Box) -> list[Item]:
        return [] if self.look.background == WHITE else [Shape(Path.rectangle(box, 4 * self.scale), WHITE)]

    def picture(self, box: Box) -> list[Item]:
        side = min(box.width, box.height)
        has_icons = self.options.markers == "icons" and side > 80 * self.scale
        rings = max(3, round(side / 2 / ((_WIDE_RING if has_icons else _RING) * self.scale)))
        seed = f"{self.options.seed}/{self.seed}"
        maze = generate(build_grid("circle", Size(rings), seed), seed, ends="centre")
        options = replace(
            self.options,
            look=self.look,
            markers="icons" if has_icons else "none",
            solution=False,
            shaped=False,
            wall_width=None,
            exact_walls=False,
            corridor=0.0,
        )
        return list(draw_maze(maze, box, options).items)

    def motifs(self) -> Sequence[Symbol]:
        icons = (self.look.start_icon, self.look.goal_icon) if self.options.markers == "icons" else ()
        return [
            icon_symbol(each, self.book.faint, coloured=False)
            for each in self.look.motifs or icons
            if isinstance(each, str)
        ]

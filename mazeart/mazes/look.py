"""From a recipe and its theme to how the maze is drawn."""

from typing import TYPE_CHECKING

from mazeart.mazes.ages import AGES
from mazeart.mazes.draw.options import DrawOptions
from mazeart.mazes.model import Maze
from mazeart.mazes.options import MazeRecipe
from mazeart.themes.chosen import chosen_keys
from mazeart.themes.theme import load_theme

if TYPE_CHECKING:
    pass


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

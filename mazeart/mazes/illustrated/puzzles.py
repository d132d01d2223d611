"""A puzzle with a rule in a scene: its cells, its figures, and a scene that holds it."""

from collections.abc import Callable
from dataclasses import replace
from math import inf

from mazeart.core.errors import InputError
from mazeart.mazes.illustrated.request import Scene, SceneRequest
from mazeart.mazes.options import MazeRecipe
from mazeart.mazes.puzzles.kinds import puzzle_kind
from mazeart.mazes.puzzles.request import Cast
from mazeart.stories import chosen_story
from mazeart.stories.story import Episode, load_story


def cast_of(recipe: MazeRecipe, episode: Episode | None) -> Cast:
    """The story's figures, and ours where it has too few."""
    if not (recipe.story and episode):
        return Cast()
    story, usual = load_story(chosen_story(recipe.story)[0]), Cast()
    heroes = episode.hero, *(each.hero for each in story.episodes.values()), *usual.heroes
    leads = episode.hero, episode.goal
    return Cast(
        tuple(art for art in dict.fromkeys(heroes) if art != episode.goal or art == episode.hero),
        tuple(art for art in story.items if art not in leads) or usual.items,
        tuple(art for art in story.hazards if art not in leads) or usual.hazards,
    )


def scene_for_puzzle(
    recipe: MazeRecipe, request: SceneRequest, drawn: str, lay: Callable[[SceneRequest, str], Scene]
) -> tuple[str, Scene]:
    """The scene that the seed has drawn or, if the puzzle does not fit there, walls, which have most room."""
    request = _with_its_cells(recipe, request)
    is_asked = recipe.scene or recipe.inside or recipe.style == "road"
    if drawn != "walls":
        try:
            return drawn, lay(request, drawn)
        except InputError:
            if is_asked:
                raise
    return "walls", lay(request, "walls")


def _with_its_cells(recipe: MazeRecipe, request: SceneRequest) -> SceneRequest:
    assert recipe.puzzle_name
    if recipe.size or recipe.cell:
        return request
    floor = request.stage.floor
    area = floor.width * floor.height
    cell = puzzle_kind(recipe.puzzle_name).cell_for(recipe, request.cell_in(floor, area), area)
    return replace(request, corridor=cell - request.wall, most_cells=inf)

"""A puzzle with a rule in a scene: its cells, its figures, and a scene that holds it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import inf

from mazeart.art import Art
from mazeart.art.figures.look_alikes import look_alikes
from mazeart.core import limits
from mazeart.core.errors import InputError
from mazeart.core.units import Box
from mazeart.grids.base import Grid
from mazeart.kernels.rng import Rng
from mazeart.mazes.generate.ends import Ends
from mazeart.mazes.illustrated.field import lay_field, room_for_grid
from mazeart.mazes.illustrated.request import Scene, SceneRequest
from mazeart.mazes.model import Maze
from mazeart.mazes.options import MazeRecipe
from mazeart.mazes.puzzles.aiming import ruled_maze
from mazeart.mazes.puzzles.kinds import puzzle_kind
from mazeart.mazes.puzzles.request import PuzzleCast
from mazeart.stories.story import Episode, Story
from mazeart.words import OptionName

FOR_WALLS = ("follow", "quiz", "reveal", "which")
"""Roads and figures have too little room for these, so they are tried there only if that is asked for."""
# With fewer, a scene that nobody asked for gives way to one with more room.
_AMPLE_CELLS = 36
# In millimetres on A4. Figures cut larger cells so coarsely that an opening lies far from its figure and its label.
_LARGEST_CUT_CELL = 21.0
_WITH_THINGS = ("keys", "collect", "avoid")
# Beside a story's figures things need larger cells: by this factor, up to so many millimetres.
_ROOMIER, _ROOMY_CELL = 1.25, 15.0

Lay = Callable[[SceneRequest, str], Scene]


def dig_puzzle(recipe: MazeRecipe, cast: PuzzleCast, grid: Grid, ends: Ends) -> Maze:
    # The figures stand at the ends, so no kind may choose its own.
    options = recipe if recipe.places_ends else recipe.model_copy(update={"start": "top-left"})
    return ruled_maze(options, grid, ends, cast)


def cast_of(recipe: MazeRecipe, story: Story, episode: Episode) -> PuzzleCast:
    """The story's figures, and ours where it has none."""
    usual, shown = PuzzleCast(), {episode.hero, episode.goal, episode.host}
    if recipe.which:
        others = (each.hero for each in story.episodes.values() if each.hero not in shown)
        # What several heroes are after is their goal.
        return usual._replace(heroes=(episode.hero, *dict.fromkeys(others)), items=(episode.goal,))

    def one_of(own: Sequence[Art], ours: Sequence[Art]) -> tuple[Art]:
        distinct = ([art for art in arts if shown.isdisjoint(look_alikes(art))] for arts in (own, ours))
        return (Rng(recipe.seed, "thing").choice(next(filter(None, distinct), list(ours))),)

    return usual._replace(items=one_of(story.items, usual.items), hazards=one_of(story.hazards, usual.hazards))


def mistakable(recipe: MazeRecipe, cast: PuzzleCast) -> set[Art]:
    """The scenery that would be counted with the things to gather or avoid."""
    things = cast.items if recipe.collect else cast.hazards if recipe.avoid else ()
    return set().union(*map(look_alikes, things))


def is_ample(maze: Maze) -> bool:
    return maze.grid.cell_count >= _AMPLE_CELLS


def scene_for_puzzle(recipe: MazeRecipe, request: SceneRequest, drawn: str, lay: Lay) -> tuple[str, Scene]:
    """The scene that the seed has drawn or, if the puzzle does not fit there, walls, which have most room."""
    if recipe.inside:
        return drawn, lay(_with_its_cells(recipe, request, request.stage.floor), drawn)
    is_asked = bool(recipe.scene or recipe.style == "road")
    # A scene that was asked for keeps all its cells, since it cannot give way.
    scene = None if drawn == "walls" else _tried(recipe, request, drawn, lay, roomy=not is_asked)
    if scene and (is_asked or is_ample(scene.maze)):
        return drawn, scene
    # A fault that is not the scene's comes out here.
    scene = _within_walls(recipe, request, lay)
    if is_asked and drawn != "walls":
        asked = OptionName("scene", drawn) if recipe.scene else OptionName("style", "road")
        raise InputError("puzzles.scene_cannot_hold", asked.name, asked=asked)
    return "walls", scene


def _within_walls(recipe: MazeRecipe, request: SceneRequest, lay: Lay) -> Scene:
    """Round its figures, or else on a whole grid, which has no room for one in its centre."""
    # Scenery among the walls would outshine the things, and squeeze the labels.
    request = replace(request, islands=recipe.puzzle_name not in (*_WITH_THINGS, "follow"))
    if "centre" in (recipe.start, recipe.goal):
        if recipe.which:
            raise InputError("puzzles.goal_outside", "goal")
        return lay(_with_its_cells(recipe, request, request.stage.floor, roomy=True), "walls")
    # Among cells that figures have cut, a quiz's arrows would cross the corners of walls.
    scene = None if recipe.quiz else _tried(recipe, request, "walls", lay, roomy=True)
    if scene and is_ample(scene.maze):
        return scene
    room = room_for_grid(request, bool(recipe.which))
    # No figure cuts these cells, so each holds as long a label as on a plain page.
    sized = recipe.model_copy(update={"story": None}) if recipe.follow else recipe
    request, area = _with_its_cells(sized, request, room), room.width * room.height
    limits.ILLUSTRATED_CELLS.check(area / request.cell_in(room, area) ** 2, "stories.too_many_cells", "size")
    return lay_field(request, bool(recipe.which))


def _tried(recipe: MazeRecipe, request: SceneRequest, name: str, lay: Lay, roomy: bool) -> Scene | None:
    if recipe.which:
        # These scenes have a hero at one entrance, who would give away which of several arrives.
        return None
    floor = request.stage.floor
    try:
        cut = _with_its_cells(recipe, request, floor, roomy)
        is_coarse = cut.cell_in(floor, floor.width * floor.height) > _LARGEST_CUT_CELL * request.stage.scale
        return None if name == "walls" and is_coarse else lay(cut, name)
    except InputError:
        return None


def _with_its_cells(recipe: MazeRecipe, request: SceneRequest, room: Box, roomy: bool = False) -> SceneRequest:
    assert recipe.puzzle_name
    if recipe.size or recipe.cell:
        return request
    area = room.width * room.height
    cell = puzzle_kind(recipe.puzzle_name).cell_for(recipe, request.cell_in(room, area), area)
    if roomy and recipe.puzzle_name in _WITH_THINGS:
        cell = max(cell, min(_ROOMIER * cell, _ROOMY_CELL * request.stage.scale))
    return replace(request, corridor=cell - request.wall, most_cells=inf)

"""From a recipe to a maze and the picture around it."""

from collections.abc import Callable, Sequence
from importlib import import_module
from math import inf
from typing import NamedTuple

from mazeart.art import Art
from mazeart.core import limits
from mazeart.core.errors import InputError
from mazeart.core.reuse import reused
from mazeart.core.units import plain
from mazeart.grids.base import Grid
from mazeart.kernels.rng import Rng
from mazeart.mazes.ages import AGES, STORY_AGE, Age
from mazeart.mazes.catalogue import corridor_for
from mazeart.mazes.draw.styles.road import road_share
from mazeart.mazes.generate.ends import Ends
from mazeart.mazes.generate.specks import without_specks
from mazeart.mazes.generate.steps import generate
from mazeart.mazes.illustrated.model import Illustration, Land, Stage, Telling
from mazeart.mazes.illustrated.puzzles import FOR_WALLS, cast_of, dig_puzzle, mistakable, scene_for_puzzle
from mazeart.mazes.illustrated.request import Scene, SceneRequest
from mazeart.mazes.model import Maze
from mazeart.mazes.options import MazeRecipe
from mazeart.mazes.places import SHARES, Share
from mazeart.mazes.puzzles.request import PuzzleCast
from mazeart.stories import chosen_story
from mazeart.stories.story import DEFAULT_FACES, Backdrop, Episode, Story, load_story
from mazeart.words import Phrase

_LEAST_ACROSS = 4
# In millimetres. On a narrower road, letters are lost among the scenery.
_ROAD_FOR_LETTERS = 10
# A maze of up to so many cells is dug again until its solution takes this share of them.
_SMALL, _LEAST_WAY, _ATTEMPTS = 150, 0.36, 5
# A page is read from the top left, so most journeys start there.
_JOURNEYS: list[tuple[Share, Share]] = [*[((0, 0), (1, 1))] * 3, *[((1, 0), (0, 1))] * 2]


class Composed(NamedTuple):
    maze: Maze
    illustration: Illustration
    notes: Sequence[Phrase]


def composed(recipe: MazeRecipe) -> Composed:
    """On the recipe's stage."""
    return reused("scene", lambda: (recipe.shaping("cell"), bool(recipe.style)), lambda: _composed(recipe))


def _composed(recipe: MazeRecipe) -> Composed:
    assert recipe.stage
    stage, age = Stage(recipe.stage.width, recipe.stage.height), age_for(recipe)
    story = load_story(chosen_story(recipe.story)[0]) if recipe.story else None
    telling, episode, backdrop, cast = _told(recipe, story) if story else (None, None, Backdrop(), PuzzleCast())
    host = recipe.inside or (episode.host if episode else None)
    scene_name = Rng(recipe.seed, "scene").choice(open_scenes(recipe, age, host))
    request = SceneRequest(
        stage,
        recipe.seed,
        recipe.grid,
        recipe.size,
        max(age.corridor, recipe.letter_cell),
        age.wall,
        age.most_cells,
        episode.hero if episode else None,
        episode.goal if episode else None,
        host,
        backdrop,
        *_journey(recipe),
        _digger(recipe, age, cast),
    )
    if recipe.puzzle_name:
        scene_name, scene = scene_for_puzzle(recipe, request, scene_name, _laid)
    else:
        scene = _laid(request, scene_name)
    scene.props.dress(backdrop, scene.ground_at)
    if telling and scene.host and story:
        telling = telling._replace(title=story.host_titles.get(plain(scene.host.art), telling.title))
    illustration = Illustration(
        scene_name,
        stage,
        scene.transform,
        round(min(age.wall, 0.16 * scene.transform[0]), 3),
        Land(*(getattr(backdrop, name) for name in Land._fields)) if telling else None,
        scene.ground_at,
        tuple(scene.props.placed),
        tuple(scene.clearings),
        scene.host,
        telling,
    )
    return Composed(scene.maze, illustration, scene.notes)


def _laid(request: SceneRequest, scene_name: str) -> Scene:
    _check_size(request, scene_name)
    scene: Scene = import_module(f"mazeart.mazes.illustrated.{scene_name}").lay_scene(request)
    return scene


def _check_size(request: SceneRequest, scene_name: str) -> None:
    floor = request.stage.floor
    cell = request.cell_in(floor, floor.width * floor.height)
    if scene_name == "roads" and not request.size:
        cell = (request.corridor + request.wall) / road_share(request.grid)
    limits.ILLUSTRATED_CELLS.check(floor.width * floor.height / cell**2, "stories.too_many_cells", "size")
    if min(floor.width, floor.height) < _LEAST_ACROSS * cell:
        raise InputError("stories.too_few_cells", "size" if request.size else "paper", least=_LEAST_ACROSS)


def age_for(recipe: MazeRecipe) -> Age:
    age = AGES[recipe.age or STORY_AGE]
    if level := recipe.difficulty:
        nearest = min(AGES.values(), key=lambda each: (bool(each.choices), abs(each.level - level)))
        age = nearest._replace(corridor=corridor_for(level), level=level)
    return age._replace(corridor=recipe.cell - age.wall, most_cells=inf) if recipe.cell else age


def _told(recipe: MazeRecipe, story: Story) -> tuple[Telling, Episode, Backdrop, PuzzleCast]:
    assert recipe.story
    source, _ = chosen_story(recipe.story)
    names = open_episodes(story, recipe)
    name = Rng(recipe.seed, "episode").choice(names)
    episode = story.episodes[name]
    backdrop_name, colour = setting_for(story, episode, recipe.seed)
    cast = cast_of(recipe, story, episode)
    unwanted = episode.hero, episode.goal, *episode.without, *mistakable(recipe, cast)
    backdrop = story.backdrops[backdrop_name].without(unwanted)
    fonts = story.title_font or DEFAULT_FACES[0], story.instruction_font or DEFAULT_FACES[1]
    return Telling(str(source), name, episode.title, episode.instruction, colour, *fonts), episode, backdrop, cast


def setting_for(story: Story, episode: Episode, seed: int | str) -> tuple[str, str]:
    """The backdrop's name and the title's colour."""
    rng = Rng(seed, "backdrop")
    return plain(rng.choice(list(episode.backdrops or story.backdrops))), rng.choice(list(story.title_colours))


def open_episodes(story: Story, recipe: MazeRecipe) -> list[str]:
    """Those that the recipe leaves to the seed."""
    assert recipe.story
    source, asked = chosen_story(recipe.story)
    if asked := plain(recipe.episode or asked):
        if asked in story.episodes:
            return [asked]
        option = "episode" if recipe.episode else "story"
        raise InputError("stories.unknown_episode", option, story=str(source), name=asked, known=list(story.episodes))
    hosted = [name for name, episode in story.episodes.items() if episode.host]
    return hosted if recipe.scene == "inside" and hosted and not recipe.inside else list(story.episodes)


def open_scenes(recipe: MazeRecipe, age: Age, host: Art | None) -> list[str]:
    """Those that the recipe leaves to the seed. A repeated one is more likely."""
    asked = recipe.scene or ("inside" if recipe.inside else "roads" if recipe.style == "road" else None)
    if asked == "inside" and not host:
        raise InputError("stories.no_host", "scene")
    ruled_out = {
        "roads": bool(recipe.style or (recipe.word and age.corridor < _ROAD_FOR_LETTERS)),
        "inside": not host or "centre" in (recipe.start, recipe.goal),
    }
    suited = [name for name in age.scenes if not (ruled_out.get(name) or recipe.puzzle_name in FOR_WALLS)]
    return [asked] if asked else suited or ["walls"]


def _journey(recipe: MazeRecipe) -> tuple[Share, Share]:
    """An end that is not given lies across the page from the other."""
    start, goal = (SHARES.get(str(place)) for place in (recipe.start, recipe.goal))
    if known := start or goal:
        across = (0, 0) if known == SHARES["centre"] else (1 - known[0], 1 - known[1])
        return start or across, goal or across
    return Rng(recipe.seed, "journey").choice(_JOURNEYS)


def _digger(recipe: MazeRecipe, age: Age, cast: PuzzleCast) -> Callable[[Grid, Ends], Maze]:
    def dig(grid: Grid, ends: Ends) -> Maze:
        if recipe.puzzle_name:
            return dig_puzzle(recipe, cast, grid, ends)
        if recipe.given("algorithm") or recipe.braid:
            maze = generate(grid, recipe.seed, algorithm=recipe.algorithm, braid=recipe.braid, between=ends)
        else:
            maze = _graded(grid, ends, age, recipe.seed, recipe.effort)
        # Moving a wall could hide one of a first maze's dead ends.
        return without_specks(maze) if grid.shaped and not age.choices else maze

    return dig


def _graded(grid: Grid, ends: Ends, age: Age, seed: int | str, effort: float | None) -> Maze:
    """In a small maze, a way along the edge would pass the whole picture by."""
    mazes = []
    for attempt in range(_ATTEMPTS if grid.cell_count <= _SMALL else 1):
        own = f"{seed}/{attempt}" if attempt else seed
        mazes.append(generate(grid, own, difficulty=age.level, choices=age.choices, effort=effort, between=ends))
        if len(mazes[-1].solution) >= _LEAST_WAY * grid.cell_count:
            break
    return max(mazes, key=lambda maze: len(maze.solution))

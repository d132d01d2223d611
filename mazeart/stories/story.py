"""A story file, checked."""

import tomllib
from collections import defaultdict
from functools import cache, lru_cache
from typing import Annotated, Any

from pydantic_core import ValidationError
from pydantic_core.core_schema import ValidationInfo

from mazeart.art.scenery.backdrop import RIDGES
from mazeart.core import limits
from mazeart.core.assets import Asset, Resolver, Uploads
from mazeart.core.declared import Parsed, before, within
from mazeart.core.errors import InputError, nearest
from mazeart.core.units import plain
from mazeart.core.validation import choose, first_problem, one_of
from mazeart.stories import FOLDER, story_names
from mazeart.themes.text import Font
from mazeart.themes.values import LIST, Colour, Section, read_icon
from mazeart.words.languages import code_of

FORMAT = 1
DEFAULT_FACES = "lilita-one", "varela-round"
TITLE_COLOUR = "#ff9f3c"
_EMPTY: Any = {}


class _Pictures:
    """Reads each picture once, and only so many."""

    def __init__(self, folder: Resolver) -> None:
        self.folder = folder
        self.read_so_far: dict[str, Asset] = {}

    def read(self, name: str, limit: limits.Limit = limits.FILE_BYTES) -> Asset:
        if name not in self.read_so_far:
            self.read_so_far[name] = self.folder.read(name, limit)
            size = sum(len(each.data) for each in self.read_so_far.values())
            limits.STORY_BYTES.check(size, "stories.too_many_pictures")
        return self.read_so_far[name]


def _art(typed: object, info: ValidationInfo) -> str | Asset:
    return read_icon(typed, (info.context or {})["pictures"])


def _by_language(typed: object) -> object:
    if not isinstance(typed, dict):
        return {"": str(typed)}
    return {code_of(plain(lang)) or plain(lang): text for lang, text in typed.items()}


NamedArt = Annotated[str | Asset, Parsed(_art, {"type": "string"}, with_info=True)]
Arts = Annotated[tuple[NamedArt, ...], LIST, within(max_length=100)]
Line = Annotated[str, within(max_length=limits.TEXT_LENGTH.most)]
Wording = Annotated[dict[str, Line], before(_by_language)]
"""By language. One text for all of them has the language ""."""


class Backdrop(Section):
    sky: Colour = "#d3edfc"
    far: Colour = "#a5d98a"
    ground: Colour = "#c4e79c"
    road: Colour = "#fff3d6"
    horizon: Annotated[str, one_of(*RIDGES)] = "hills"
    above: Arts = ()
    skyline: Arts = ()
    landmarks: Arts = ()
    obstacles: Arts = ()
    sprinkles: Arts = ()

    def without(self, unwanted: Arts) -> "Backdrop":
        arts = {key: value for key, value in self if isinstance(value, tuple)}
        return self.model_copy(update={key: tuple(art for art in arts[key] if art not in unwanted) for key in arts})


class Episode(Section):
    hero: NamedArt
    goal: NamedArt
    host: NamedArt | None = None
    backdrops: Annotated[tuple[str, ...], LIST] = ()
    without: Arts = ()
    title: Wording = _EMPTY
    instruction: Wording = _EMPTY


class Story(Section):
    about: str = ""
    title_colours: Annotated[tuple[Colour, ...], LIST, within(min_length=1)] = (TITLE_COLOUR,)
    title_font: Font = DEFAULT_FACES[0]
    instruction_font: Font = DEFAULT_FACES[1]
    items: Arts = ()
    hazards: Arts = ()
    """What a puzzle has to gather, and to keep clear of. The most fitting comes first."""
    host_titles: dict[str, Wording] = _EMPTY
    """By a host's name. A figure that fills the page heads it too, in place of the hero."""
    board: dict[str, Any] = _EMPTY
    """Keys of a theme's [board] table, for a board that the story dresses. They are checked there."""
    backdrops: Annotated[dict[str, Backdrop], within(min_length=1)]
    episodes: Annotated[dict[str, Episode], within(min_length=1, max_length=limits.EPISODES.most)]


def load_story(source: str | Asset) -> Story:
    """A built-in story by name, or the user's file."""
    return _built_in(source) if isinstance(source, str) else _own(source, id(source))


@lru_cache(maxsize=1)
def _own(source: Asset, _identity: int) -> Story:
    """Each page of a book asks for it. An equal file will not do, as other pictures may lie beside that."""
    given = _plain_keys(source.toml())
    try:
        story = _checked(_with_inherited(given), source.beside)
        _check_hosts(story)
    except InputError as error:
        raise error.at(source.name) from None
    return story


def _check_hosts(story: Story) -> None:
    """Of our own art, only the hosts mark a body to hold a maze."""
    from mazeart.art.figures.finding import figure_of

    for name, episode in story.episodes.items():
        if isinstance(episode.host, str) and figure_of(episode.host).body is None:
            raise InputError("stories.not_a_host", episode=name, name=episode.host)


@cache
def _built_in(name: str) -> Story:
    return _checked(_built_in_tables(name), Uploads())


def _built_in_tables(name: str) -> dict[str, Any]:
    return _with_inherited(tomllib.loads((FOLDER / f"{name}.toml").read_text("utf-8")))


def _plain_keys(table: dict[str, Any]) -> dict[str, Any]:
    return {plain(key): _plain_keys(value) if isinstance(value, dict) else value for key, value in table.items()}


def _with_inherited(given: dict[str, Any]) -> dict[str, Any]:
    """Episodes replace those of the story that it extends, and backdrops join them."""
    if (format := given.pop("format", FORMAT)) != FORMAT:
        raise InputError("stories.newer_format", format=format, known=FORMAT)
    if "extends" not in given:
        if "backdrops" not in given:
            given["backdrops"] = {"meadow": _built_in_tables("garden")["backdrops"]["meadow"]}
        return given
    parent = _built_in_tables(choose(given.pop("extends"), story_names()))
    if isinstance(given.get("board", {}), dict):
        given["board"] = _inherited_board(parent["board"], given) | given.get("board", {})
    if isinstance(given.get("backdrops"), dict):
        given["backdrops"] = parent["backdrops"] | given["backdrops"]
    return parent | given


def _inherited_board(board: dict[str, Any], given: dict[str, Any]) -> dict[str, Any]:
    """Without what would hide the user's own land, cast or colours."""
    if "backdrops" in given:
        return {"story": board["story"]}
    hidden = ["start_icon", "goal_icon"] * ("episodes" in given) + ["banner_colour"] * ("title_colours" in given)
    return {key: value for key, value in board.items() if key not in hidden}


def _checked(tables: dict[str, Any], folder: Resolver) -> Story:
    pictures = _Pictures(folder)
    try:
        story = Story.model_validate(tables, context={"pictures": pictures, "resolvers": defaultdict(lambda: pictures)})
    except ValidationError as error:
        raise _fault(error) from None
    for name, episode in story.episodes.items():
        for backdrop in episode.backdrops:
            if plain(backdrop) not in story.backdrops:
                raise InputError("stories.unknown_backdrop", episode=name, name=backdrop, known=list(story.backdrops))
    return story


def _fault(error: ValidationError) -> InputError:
    problems = error.errors(include_url=False)
    # A misspelt key is also a missing one, and the spelling is the cure.
    problem = next((each for each in problems if each["type"] == "extra_forbidden"), problems[0])
    path = [str(step) for step in problem["loc"] if isinstance(step, str)]
    if problem["type"] == "extra_forbidden":
        tables: dict[str, type[Section]] = {"backdrops": Backdrop, "episodes": Episode}
        table = tables.get(path[0], Story)
        return InputError("stories.unknown_key", key=".".join(path), nearest=nearest(path[-1], table.model_fields))
    if problem["type"] == "missing":
        return InputError("stories.missing_key", key=".".join(path))
    if problem["type"] in ("dict_type", "model_type"):
        return InputError("stories.not_a_table", key=".".join(path), table=path[0])
    return first_problem(error)[1].at(".".join(path))

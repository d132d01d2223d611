"""The model of a saved illustration, and the way from it."""

from typing import Annotated

from pydantic import Field, SkipValidation

from mazeart.art.scenery.backdrop import RIDGES
from mazeart.core import limits
from mazeart.core.assets import Asset, Uploads
from mazeart.core.errors import InputError, blaming
from mazeart.core.saved import Colour, SavedModel, derived, key
from mazeart.core.units import Box
from mazeart.core.validation import choose, one_of
from mazeart.drawing.paths import placed
from mazeart.drawing.text.faces import FACES, OwnFace
from mazeart.mazes.catalogue import SCENES
from mazeart.mazes.illustrated.model import Illustration, Land, Placed, Role, Stage, Telling
from mazeart.mazes.model import Maze
from mazeart.themes.values import read_icon

Millimetres = Annotated[float, Field(ge=-limits.PAGE_SIDE.most, le=limits.PAGE_SIDE.most)]
Extent = Annotated[float, Field(ge=0.05, le=limits.PAGE_SIDE.most)]
SavedBox = tuple[Millimetres, Millimetres, Extent, Extent]
Wording = dict[str, Annotated[str, Field(max_length=limits.TEXT_LENGTH.most)]]


class SavedPlaced(SavedModel):
    role: Role
    name: str = key("A figure's name, an emoji, or a key of `pictures`.")
    box: SavedBox = key("x, y, width and height.")
    flipped: bool = False


class SavedLand(SavedModel):
    sky: Colour
    far: Colour
    ground: Colour
    road: Colour
    horizon: Annotated[str, one_of(*RIDGES)]


class SavedTelling(SavedModel):
    story: str
    episode: str
    title: Wording = key('By language, or under "" for all of them.')
    instruction: Wording
    title_colour: Colour
    title_font: str
    instruction_font: str


class SavedIllustration(SavedModel):
    """In millimetres on the stage, which is scaled to the page."""

    scene: Annotated[str, one_of(*SCENES)]
    stage: tuple[Extent, Extent]
    cell: Extent
    origin: tuple[Millimetres, Millimetres]
    wall: Extent
    land: SavedLand | None
    ground_at: Millimetres
    figures: list[SavedPlaced] = key("From the back to the front.", max_length=1000)
    clearings: list[SavedBox] = key("The ovals at the two ends of the roads.", max_length=2)
    host: SavedPlaced | None = key("The figure that holds the maze.")
    telling: SavedTelling | None
    pictures: dict[str, str] = key("The user's own pictures and fonts, as data URLs.")


class IllustrationKeys(SavedModel):
    story: SkipValidation[dict[str, str] | None] = derived("Its name and episode.")
    figures: SkipValidation[list[SavedPlaced]] = derived("The hero, the goal and the props, on the page.")
    illustration: SavedIllustration | None = None


def illustration_from_json(saved: SavedIllustration, maze: Maze) -> Illustration:
    with blaming("pictures"):
        files = {name: _file(name, data) for name, data in saved.pictures.items()}

    def figure(each: SavedPlaced) -> Placed:
        return Placed(each.role, files.get(each.name) or read_icon(each.name, Uploads()), _box(each.box), each.flipped)

    parts = len(saved.clearings), bool(saved.host), not maze.inner_ends, len(maze.tunnels)
    if parts != (2 * (saved.scene == "roads"), saved.scene == "inside", True, 0):
        raise InputError("stories.other_scene").at("scene")
    with blaming("figures"):
        figures, host = tuple(map(figure, saved.figures)), figure(saved.host) if saved.host else None
    telling = None
    if saved.telling:
        with blaming("telling"):
            names = saved.telling.title_font, saved.telling.instruction_font
            fonts = [OwnFace(name, files[name].data) if name in files else choose(name, FACES) for name in names]
        telling = Telling(**dict(saved.telling))._replace(title_font=fonts[0], instruction_font=fonts[1])
    return Illustration(
        saved.scene,
        Stage(*saved.stage),
        placed(*saved.origin, saved.cell),
        saved.wall,
        Land(**dict(saved.land)) if saved.land else None,
        saved.ground_at,
        figures,
        tuple(map(_box, saved.clearings)),
        host,
        telling,
    )


def _file(name: str, data: str) -> Asset:
    embedded = read_icon(data, Uploads())
    if not isinstance(embedded, Asset):
        raise InputError("saved.not_base64").at(name)
    return Asset(name.rpartition("/")[2], embedded.data)


def _box(saved: SavedBox) -> Box:
    x, y, width, height = saved
    return Box(*(round(side, 2) for side in (x, y, x + width, y + height)))

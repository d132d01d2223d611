"""An illustration, to and from the keys of saved JSON."""

from typing import Annotated, Any, Literal

from pydantic import Field, SkipValidation, ValidationInfo

from mazeart.core import limits
from mazeart.core.assets import Asset, Uploads
from mazeart.core.errors import InputError
from mazeart.core.saved import SavedModel, derived, key, under_key
from mazeart.core.units import Box
from mazeart.core.validation import one_of
from mazeart.drawing.paths import placed
from mazeart.mazes.catalogue import SCENES
from mazeart.mazes.illustrated.model import Art, Illustration, Land, Placed, Role, Stage, Telling
from mazeart.stories import HORIZONS
from mazeart.themes.values import icon_text, read_icon

Millimetres = Annotated[float, Field(ge=-limits.PAGE_SIDE.most, le=limits.PAGE_SIDE.most)]
Extent = Annotated[float, Field(ge=0.05, le=limits.PAGE_SIDE.most)]
SavedBox = tuple[Millimetres, Millimetres, Extent, Extent]
Colour = Annotated[str, Field(pattern="^#[0-9a-f]{6}$")]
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
    horizon: Annotated[str, one_of(*HORIZONS)]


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


def illustration_to_json(picture: Illustration) -> dict[str, Any]:
    files: dict[Asset, str] = {}

    def named(art: Art) -> str:
        if isinstance(art, str):
            return art
        # Pictures from different folders may share a name.
        is_taken = art not in files and art.name in files.values()
        return files.setdefault(art, f"{len(files)}/{art.name}" if is_taken else art.name)

    def figure(each: Placed) -> dict[str, Any]:
        return {"role": each.role, "name": named(each.art), "box": each.box.as_saved(), "flipped": each.flipped}

    telling = picture.telling
    return {
        "scene": picture.scene,
        "stage": list(picture.stage),
        "cell": picture.transform[0],
        "origin": list(picture.transform[4:]),
        "wall": picture.wall,
        "land": picture.land and picture.land._asdict(),
        "ground_at": picture.ground_at,
        "figures": list(map(figure, picture.figures)),
        "clearings": [box.as_saved() for box in picture.clearings],
        "host": picture.host and figure(picture.host),
        "telling": telling
        and telling._asdict() | {name: named(getattr(telling, name)) for name in ("title_font", "instruction_font")},
        "pictures": {name: icon_text(asset) for asset, name in files.items()},
    }


def illustration_from_json(saved: SavedIllustration) -> Illustration:
    with under_key("pictures"):
        files = {name: _file(name, data) for name, data in saved.pictures.items()}

    def figure(each: SavedPlaced) -> Placed:
        return Placed(each.role, files.get(each.name) or read_icon(each.name, Uploads()), _box(each.box), each.flipped)

    if (saved.scene == "roads") != (len(saved.clearings) == 2) or (saved.scene == "inside") != bool(saved.host):
        raise InputError("stories.other_scene").at("scene")
    with under_key("figures"):
        figures, host = tuple(map(figure, saved.figures)), saved.host and figure(saved.host)
    telling = None
    if saved.telling:
        with under_key("telling"):
            names = saved.telling.title_font, saved.telling.instruction_font
            fonts = [files.get(name) or choose(name, FACES) for name in names]
        telling = Telling(**dict(saved.telling) | {"title_font": fonts[0], "instruction_font": fonts[1]})
    return Illustration(
        saved.scene,
        Stage(*saved.stage),
        placed(*saved.origin, saved.cell),
        saved.wall,
        saved.land and Land(**dict(saved.land)),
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
    return Box(x, y, x + width, y + height).rounded()

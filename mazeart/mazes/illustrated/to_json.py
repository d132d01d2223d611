"""An illustration as the keys that saved.py describes."""

from typing import Any

from mazeart.art import Art
from mazeart.art.figures.pictures import HOST_SIDE, LEAD_SIDE, figure_copy
from mazeart.core.assets import Asset
from mazeart.core.units import Box
from mazeart.drawing.paths import Transform
from mazeart.mazes.illustrated.model import Illustration, Placed, box_under
from mazeart.themes.values import file_text


def illustration_keys(picture: Illustration, to_page: Transform) -> dict[str, Any]:
    story = {"story": {"name": picture.telling.story, "episode": picture.telling.episode}} if picture.telling else {}
    return story | {"figures": figures_on_page(picture, to_page), "illustration": _illustration(picture)}


def figures_on_page(picture: Illustration, to_page: Transform) -> list[dict[str, Any]]:
    return [
        {"role": each.role, "name": str(each.art), "box": _box(box_under(to_page, each.box))}
        for each in picture.figures
    ]


def _box(box: Box) -> list[float]:
    return [round(value, 2) for value in (box.left, box.top, box.width, box.height)]


def _illustration(picture: Illustration) -> dict[str, Any]:
    files: dict[Asset, str] = {}

    def named(art: Art) -> str:
        if isinstance(art, str):
            return art
        # Pictures from different folders may share a name.
        is_taken = art not in files and art.name in files.values()
        return files.setdefault(art, f"{len(files)}/{art.name}" if is_taken else art.name)

    def figure(each: Placed, side: int = LEAD_SIDE) -> dict[str, Any]:
        art = figure_copy(each.art, side) if isinstance(each.art, Asset) else each.art
        return {"role": each.role, "name": named(art), "box": _box(each.box), "flipped": each.flipped}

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
        "clearings": list(map(_box, picture.clearings)),
        "host": picture.host and figure(picture.host, HOST_SIDE),
        "telling": telling
        and telling._asdict() | {name: named(getattr(telling, name)) for name in ("title_font", "instruction_font")},
        "pictures": {name: file_text(asset) for asset, name in files.items()},
    }

"""What --route and --map take. Importing this loads neither numpy nor shapely."""

import os
import re
from typing import Annotated, Any

from pydantic_core.core_schema import ValidationInfo

from mazeart.core import limits
from mazeart.core.assets import Asset
from mazeart.core.declared import Parsed
from mazeart.core.errors import InputError
from mazeart.core.units import plain
from mazeart.grids.shapes.names import SHAPES, shape_word
from mazeart.product.option import file_or, in_memory, resolver_of

_SHARE = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?%?"
_POINT = re.compile(rf"({_SHARE}),({_SHARE})")
_LOOKS_LIKE_POINTS = re.compile(r"[-+\d\s.,;%()\[\]e、]*\d[-+\d\s.,;%()\[\]e、]*")
_MAP_FILE = file_or("picture")


def is_points(route: object) -> bool:
    return isinstance(route, str) and "," in route


def shape_of(route: object) -> str | None:
    """Its name or its emoji, if the route is a shape."""
    return route if isinstance(route, str) and not is_points(route) else None


def points_of(text: str) -> list[tuple[float, float]]:
    """Shares of the page, from "0.1,0.9 0.5,0.2" or "10%,90% 50%,20%"."""
    tidy = re.sub(r"[)\]]\s*,|[;()\[\]]", " ", plain(text).replace("、", ","))
    words = re.sub(r"\s*,\s*", ",", tidy).split()
    limits.ROUTE_POINTS.check(len(words), "routes.too_many_points")
    points = []
    for word in words:
        if not (found := _POINT.fullmatch(word)):
            raise InputError("routes.not_a_point", typed=word)
        x, y = (float(side.rstrip("%")) / (100 if "%" in side else 1) for side in found.groups())
        if not (0 <= x <= 1 and 0 <= y <= 1):
            raise InputError("routes.point_off_the_page", typed=word)
        points.append((x, y))
    if len(set(points)) < 2:
        raise InputError("routes.one_point")
    return points


def _route(typed: Any, info: ValidationInfo) -> str | Asset:
    if isinstance(typed, list | tuple) or hasattr(typed, "ndim"):
        typed = _as_typed(typed)
    elif not isinstance(typed, str | os.PathLike):
        return in_memory(typed, ["bytes"], resolver_of(info))
    elif not os.fspath(typed).strip():
        raise InputError("options.empty_value")
    elif not isinstance(typed, str) or not _LOOKS_LIKE_POINTS.fullmatch(plain(typed)):
        return (isinstance(typed, str) and _shape(typed)) or resolver_of(info).read(os.fspath(typed))
    return " ".join(f"{x:g},{y:g}" for x, y in points_of(typed))


def _as_typed(points: Any) -> str:
    try:
        return " ".join(f"{float(x)},{float(y)}" for x, y in points)
    except (TypeError, ValueError):
        raise InputError("routes.not_pairs") from None


def _shape(typed: str) -> str | None:
    try:
        return shape_word(typed)
    except InputError as error:
        raise InputError("routes.unknown", typed=typed, nearest=error.values["nearest"]) from None


def _map(typed: object, info: ValidationInfo) -> Asset:
    from mazeart.boards.terrain.maps import kept_map

    picture, route = _MAP_FILE.parse(typed, info), info.data.get("route")
    return kept_map(picture, info.data.get("paper"), isinstance(route, Asset) and route.data == picture.data)


_ROUTE_SCHEMA = {"type": "string", "x-file": True, "x-takes": ["points", "bytes"], "examples": list(SHAPES)}
RouteSource = Annotated[str | Asset, Parsed(_route, _ROUTE_SCHEMA, with_info=True)]
MapSource = Annotated[Asset, Parsed(_map, _MAP_FILE.schema, with_info=True)]

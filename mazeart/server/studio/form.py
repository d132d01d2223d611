"""What the page builds its form from: each kind's options, and how they bear on each other."""

from functools import cache
from typing import Any

from mazeart.boards.layout.catalogue import FLOORS
from mazeart.drawing.printing.rules import KDP_LEAST_PAGES
from mazeart.grids.catalogue import GRIDS, has_rows
from mazeart.kinds import recipe_class
from mazeart.mazes.catalogue import ROW_ALGORITHMS, WEAVE_GRIDS
from mazeart.server.openapi import option_schemas
from mazeart.server.studio.thumbnails import PICTURED

KINDS = ("maze", "book", "tilemap", "board")

Condition = tuple[str, ...]
"""An option with one of these values, or with any but its default where none is listed."""

_BY_ROWS = ("algorithm", *ROW_ALGORITHMS)
_KDP = ("printer", "kdp")
_ELSEWHERE = ("printer", "kdp", "shop")
_RISING = ("difficulty", *(f"{first}-{last}" for first in range(1, 5) for last in range(first + 1, 6)))


def _each(first: Condition, *others: str | Condition) -> list[tuple[Condition, Condition]]:
    return [(first, (other,) if isinstance(other, str) else other) for other in others]


# Of two that clash, the one chosen later wins. A book's lists mix what a single maze cannot.
_CLASHES = [
    *_each(("difficulty",), "algorithm", "braid"),
    *_each(("shape",), "text"),
    *_each(("across",), "size"),
    *_each(_BY_ROWS, "shape", "text", ("grid", *(name for name in GRIDS if not has_rows(name)))),
    *_each(("weave",), ("grid", *(name for name in GRIDS if name not in WEAVE_GRIDS))),
    *_each(("landscape",), "portrait"),
    *_each(("machine",), "bleed", "crop_marks", "cmyk", "split", _ELSEWHERE),
    *_each(("split",), "bleed", "crop_marks", _ELSEWHERE),
    *_each(_KDP, "crop_marks", "landscape"),
    *_each(("names",), "count", _RISING),
    *_each(("puzzle",), "cover"),
    *_each(("autotile",), "wall"),
    *_each(("minutes",), "squares"),
]
# Until its condition holds, an option is hidden and left out.
_NEEDS: dict[str, dict[str, Condition]] = {
    "book": dict.fromkeys(("subtitle", "author", "stock"), ("cover",)) | {"encoding": ("names",)},
    "tilemap": {"autotile_index": ("autotile",)}
    | dict.fromkeys(
        ("sheet_tile", "sheet_margin", "sheet_spacing", "floor", "wall", "start_tile", "goal_tile"), ("sheet",)
    ),
    "board": {"size": ("layout", *FLOORS)} | dict.fromkeys(("fill", "encoding"), ("events", "events.csv")),
}
# What a choice cannot work without, for options that have no value yet.
_BRINGS: dict[str, list[tuple[Condition, dict[str, Any]]]] = {
    "book": [(_KDP, {"count": KDP_LEAST_PAGES})],
    "tilemap": [(("sheet",), {"sheet_tile": 16, "floor": 0, "wall": 1})],
}


@cache
def forms() -> dict[str, dict[str, Any]]:
    return {kind: _form(kind) for kind in KINDS}


def _form(kind: str) -> dict[str, Any]:
    model = recipe_class(kind)
    # A program's own passages and walls are nothing to type into a form.
    options = {name: schema for name, schema in option_schemas(kind).items() if not model.model_fields[name].exclude}
    options["theme"]["default"] = model.default_theme
    return {
        "options": options,
        "formats": model.formats,
        "pictured": {name: _choices(options[name]) for name in PICTURED if name in options},
        "clashes": [pair for pair in _CLASHES if all(name in options for name, *_ in pair)],
        "needs": _NEEDS.get(kind, {}),
        "brings": _BRINGS.get(kind, []),
    }


def _choices(schema: dict[str, Any]) -> list[str]:
    single = schema.get("items", schema)
    return list(single.get("enum") or single["examples"])

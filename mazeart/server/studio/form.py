"""What the page builds its form from: each kind's options, and how they bear on each other."""

from functools import cache
from typing import Any

from mazeart.kinds import KINDS, recipe_class
from mazeart.product.option import A_FILE, Condition, spelt_out, traits
from mazeart.server.openapi import option_schemas
from mazeart.server.studio.tables import TABLES
from mazeart.server.studio.thumbnails import LETTERING, pictured

_FIRST = {
    "maze": ("story", "age", "shape", "title", "solution"),
    "book": ("title", "count", "age", "story", "names", "answers"),
    "tilemap": ("layout", "theme", "size", "difficulty"),
    "tileset": ("theme", "tile", "autotile", "sheet", "order"),
    "board": ("theme", "title", "events", "squares", "minutes", "layout"),
    "deck": ("cards", "title", "theme", "card"),
}
"""The few controls that an editor opens with."""
# A program's own passages are nothing to type into a form, and the page always sends its tables as UTF-8.
_LEFT_OUT = ("passages", "encoding")
_BOOK_TRIMS = ["5x8in", "5.5x8.5in", "6x9in", "7x10in", "8x10in", "8.5x8.5in", "8.5x11in"]
# Their examples only show how a value is written.
_TYPED = (
    "SEED",
    "LENGTH",
    "WxH",
    "N|WxH",
    "WxHmm",
    "OUT.pdf",
    "COLUMN,ROW",
    "I,…",
    "FILE|COLOURS",
    "TEXT|none",
    "A,B,...",
)


@cache
def forms() -> dict[str, dict[str, Any]]:
    return {kind: _form(kind) for kind in KINDS}


def _form(kind: str) -> dict[str, Any]:
    model = recipe_class(kind)
    left_out = _LEFT_OUT if model.seeded else (*_LEFT_OUT, "seed")
    options = {name: schema for name, schema in option_schemas(kind).items() if name not in left_out}
    options["theme"]["default"] = model.default_theme
    if "paper" in options:
        options["paper"]["examples"] += _BOOK_TRIMS
    for schema in options.values():
        # A named size comes with its sides.
        if schema.get("type") == "string" and isinstance(schema.get("default"), list | tuple):
            schema["default"] = schema["default"][0]
    rules = {name: traits(model.model_fields[name]) for name in options}
    # Of two that clash, the one chosen later wins.
    clashes: list[tuple[Condition, Condition]] = [
        ((name,), other) for name, own in rules.items() for others in own.clashes.values() for other in others
    ]
    clashes += [((name, *own.when), other) for name, own in rules.items() for other in own.displaces]
    clashes += [((name,), condition) for condition, names in model.ruled_out.items() for name in names]
    # The extra pages use these as well as the cover does.
    needs = {name: own.needs for name, own in rules.items() if own.needs and name not in ("subtitle", "author")}
    return {
        "options": options,
        "formats": model.formats,
        "seeded": model.seeded,
        "first": _FIRST[kind],
        "further": model.file_options,
        "named": [name for name in options if rules[name].metavar not in _TYPED and _examples(options[name])],
        "tables": {name: _table(kind, name) for name in TABLES if name in options},
        "pictured": {name: _pictured(name, options) for name in pictured(kind) if name in options},
        "clashes": [(first, _for_page(other)) for first, other in clashes if spelt_out(other)[0] in options],
        "needs": {name: _for_page(needed) for name, needed in needs.items()},
        "brings": [((name, *own.when), own.brings) for name, own in rules.items() if own.brings],
    }


def _table(kind: str, name: str) -> dict[str, Any]:
    described = {key: value for key, value in TABLES[name]._asdict().items() if key != "read"}
    return described | ({"stays": True, "is_needed": True} if kind == "deck" else {})


def _for_page(condition: Condition) -> tuple[str, ...]:
    """The page keeps a table as a CSV file that is named after its option."""
    name, *values = spelt_out(condition)
    return name, *(f"{name}.csv" if value == A_FILE else value for value in values)


def _examples(schema: dict[str, Any]) -> list[str]:
    return list(schema.get("items", schema).get("examples", ()))


def _pictured(name: str, options: dict[str, Any]) -> list[str]:
    schema = options[name]
    choices = list(schema.get("items", schema).get("enum") or _examples(schema))
    if name == "shape":
        choices.insert(choices.index("heart"), LETTERING)
    return choices

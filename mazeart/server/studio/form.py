"""What the page builds its form from: each kind's options, and how they bear on each other."""

from functools import cache
from typing import Any

from mazeart.kinds import recipe_class
from mazeart.product.option import A_FILE, Condition, spelt_out, traits
from mazeart.server.openapi import option_schemas
from mazeart.server.studio.thumbnails import PICTURED

KINDS = ("maze", "book", "tilemap", "board")


@cache
def forms() -> dict[str, dict[str, Any]]:
    return {kind: _form(kind) for kind in KINDS}


def _form(kind: str) -> dict[str, Any]:
    model = recipe_class(kind)
    # A program's own passages and walls are nothing to type into a form.
    options = {name: schema for name, schema in option_schemas(kind).items() if not model.model_fields[name].exclude}
    options["theme"]["default"] = model.default_theme
    rules = {name: traits(model.model_fields[name]) for name in options}
    # Of two that clash, the one chosen later wins.
    clashes: list[tuple[Condition, Condition]] = [
        ((name,), other) for name, own in rules.items() for others in own.clashes.values() for other in others
    ]
    clashes += [((name, *own.when), other) for name, own in rules.items() for other in own.displaces]
    return {
        "options": options,
        "formats": model.formats,
        "pictured": {name: _choices(options[name]) for name in PICTURED if name in options},
        "clashes": [(first, _for_page(other)) for first, other in clashes if spelt_out(other)[0] in options],
        "needs": {name: _for_page(own.needs) for name, own in rules.items() if own.needs},
        "brings": [((name, *own.when), own.brings) for name, own in rules.items() if own.brings],
    }


def _for_page(condition: Condition) -> tuple[str, ...]:
    """The page keeps a table as a CSV file that is named after its option."""
    name, *values = spelt_out(condition)
    return name, *(f"{name}.csv" if value == A_FILE else value for value in values)


def _choices(schema: dict[str, Any]) -> list[str]:
    single = schema.get("items", schema)
    return list(single.get("enum") or single["examples"])

"""Writes the generated parts of the manual.

python docs/make.py                       the references, from the models
python docs/make.py pictures [NAME ...]   the pictures, or only those named; tools/pictures.py says how
"""

import json
import re
import sys
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from mazeart import kinds
from mazeart.boards.game import track
from mazeart.boards.layout import floors
from mazeart.core import limits
from mazeart.product.option import choices_of, traits
from mazeart.product.printed_options import PrintedRecipe
from mazeart.product.recipe import Recipe
from mazeart.server.openapi import option_schemas
from mazeart.server.studio.tables import PASTED_CELLS
from mazeart.themes.listing import descriptions, toml_value
from mazeart.themes.theme import SECTIONS
from mazeart.words import OptionName, as_flag

DOCS = Path(__file__).parent
GENERATED = "<!-- Written by docs/make.py from the models. Edit those instead. -->\n"

KEYWORDS_HEAD = '''"""The keywords of each call, for editors and type checkers. Import this only under TYPE_CHECKING."""

# Written by docs/make.py from the declarations of the options. Edit those instead.
# ruff: noqa: E501
# fmt: off

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any, Literal, Protocol, TypeAlias, TypedDict

from numpy.typing import NDArray
from PIL.Image import Image


class Geometry(Protocol):
    """A shapely polygon, or several."""

    @property
    def __geo_interface__(self) -> Any: ...


File: TypeAlias = str | PathLike[str]
Picture: TypeAlias = Image | NDArray[Any]
Outline: TypeAlias = Geometry | Sequence[Sequence[float]] | NDArray[Any]'''
# By a JSON schema's `type`, and by its `x-takes`.
PYTHON_TYPES = {
    "string": "str",
    "integer": "int",
    "number": "float",
    "boolean": "bool",
    "bytes": "bytes",
    "picture": "Picture",
    "outline": "Outline",
    "tables": "Mapping[str, Any]",
    "records": "Sequence[Mapping[str, Any]]",
    "names": "Sequence[str]",
    "numbers": "Sequence[int]",
    "sides": "tuple[int, int]",
    "points": "Sequence[Sequence[float]] | NDArray[Any]",
    "pairs": "Sequence[Sequence[int]] | NDArray[Any]",
    "rows": "Sequence[Sequence[int] | str] | NDArray[Any]",
}
# By the first limit under each.
LIMIT_HEADINGS = {
    limits.SQUARE_CELLS: "Mazes",
    limits.ILLUSTRATED_CELLS: "Stories and puzzles",
    limits.PAGES: "Books",
    limits.TILES: "Levels and tiles",
    limits.SQUARES: "Boards and cards",
    limits.PICTURE_PIXELS: "Your pictures",
    limits.TEXT_FILE_BYTES: "Your other files",
    limits.PIXELS: "Every output",
}
IN_MEMORY_HELP = {
    "outline": " Or a polygon or its corners, with y down, or a mask that is true inside.",
    "tables": " Or a dict of theme tables.",
    "records": " Or a list with a dict for each row.",
    "names": " Or a list of the names.",
}


def _cell(text: object) -> str:
    return " ".join(str(text).split()).replace("|", "\\|")


def _option_rows(model: type[Recipe], names: list[str]) -> Iterator[str]:
    yield from ("| Option | Meaning | Default |", "|---|---|---|")
    groups = list(dict.fromkeys(traits(model.model_fields[name]).group for name in names))
    for name in sorted(names, key=lambda name: groups.index(traits(model.model_fields[name]).group)):
        field = model.model_fields[name]
        usage = as_flag(OptionName(name, traits(field).metavar))
        choices = f" One of: {', '.join(choices_of(field))}." if choices_of(field) else ""
        default = "" if field.default in (None, (), False) or name == "seed" else field.default
        yield f"| `{_cell(usage)}` | {_cell(field.description)}{choices} | {default} |"


def options_page() -> str:
    everywhere = list(Recipe.model_fields)
    printed = [name for name in PrintedRecipe.model_fields if name not in everywhere]
    lines = [GENERATED, "# Options", ""]
    lines += ["Python, recipe files and HTTP take the same names, without the dashes: `per_page=4` or `per-page = 4`."]
    lines += ["", "## Every command", "", *_option_rows(Recipe, everywhere)]
    lines += ["", "## Mazes, books and boards", "", *_option_rows(PrintedRecipe, printed)]
    for kind in kinds.KINDS:
        model = kinds.recipe_class(kind)
        shared = everywhere + (printed if issubclass(model, PrintedRecipe) else [])
        lines += ["", f"## `{kind}`", "", f"{_cell(model.__doc__)} Formats: {', '.join(model.formats)}.", ""]
        lines += _option_rows(model, [name for name in model.model_fields if name not in shared])
    return "\n".join(lines) + "\n"


def theme_keys_page() -> str:
    lines = [GENERATED, "# Theme reference", "", "[Themes](themes.md) explains how to use these.", ""]
    lines += ["## Built-in themes", "", "| Name | Look |", "|---|---|"]
    lines += [f"| `{name}` | {words} |" for name, words in descriptions().items()]
    for table, section in SECTIONS.items():
        lines += ["", f"## `[{table}]`", "", _cell(section.__doc__), "", "| Key | Meaning | Default |", "|---|---|---|"]
        for key, field in section.model_fields.items():
            default = "" if field.default is None else f"`{_cell(toml_value(field.default))}`"
            lines.append(f"| `{key}` | {_cell(field.description)} | {default} |")
    return "\n".join(lines) + "\n"


def limits_page() -> str:
    lines = [GENERATED, "# Limits", ""]
    lines += [
        "A job past a limit is refused with a sentence that gives the cure. A job within them fits in 4 GB of memory.",
        "The HTTP service has [lower limits of its own](http.md#limits).",
    ]
    rows_after = {
        limits.SQUARES: [
            f"| The floor of `walk` and `cave` | {floors.MOST_SIDE} tiles a side |",
            f"| `--dice` and `--players` | {track.MOST_DICE}d{track.MOST_FACES}, and {track.MOST_PLAYERS} |",
        ],
        limits.PROJECT_BYTES: [_limit_row(PASTED_CELLS)],
    }
    for limit in (each for each in vars(limits).values() if isinstance(each, limits.Limit)):
        if limit in LIMIT_HEADINGS:
            lines += ["", f"## {LIMIT_HEADINGS[limit]}", "", "| What | At most |", "|---|---|"]
        lines += [_limit_row(limit), *rows_after.get(limit, ())]
    return "\n".join(lines) + "\n"


def _limit_row(limit: limits.Limit) -> str:
    return f"| {limit.what} | {limit.most:,} {limit.unit} |"


def _python_types(schema: dict[str, Any]) -> list[str]:
    if "items" in schema:
        one = _python_types(schema["items"])
        # A list may also be typed as one text with commas.
        types = [
            "str",
            *(each for each in one if not each.startswith(("Literal", "tuple"))),
            f"Sequence[{' | '.join(one)}]",
        ]
    elif "enum" in schema:
        types = [f"Literal{json.dumps(schema['enum'])}"]
    else:
        types = [
            PYTHON_TYPES[each] for each in ([schema["type"]] if isinstance(schema["type"], str) else schema["type"])
        ]
    types += ["File"] * schema.get("x-file", False) + [PYTHON_TYPES[each] for each in schema.get("x-takes", ())]
    return [each for each in dict.fromkeys(types) if each != "str" or "File" not in types]


def _keyword(name: str, schemas: list[dict[str, Any]]) -> str:
    """`schemas` are those of each command that takes it."""
    types = [*dict.fromkeys(each for schema in schemas for each in _python_types(schema)), "None"]
    default = schemas[0].get("default")
    help = schemas[0]["description"] + (f" Default: {default}." if default not in (None, [], False) else "")
    help = re.sub(r"--([a-z-]+)", lambda found: f"`{found[1].replace('-', '_')}`", help).replace(" Repeatable.", "")
    help += "".join(IN_MEMORY_HELP.get(each, "") for each in schemas[0].get("items", schemas[0]).get("x-takes", ()))
    lines = textwrap.wrap(f'"""{help}"""', 120, initial_indent="    ", subsequent_indent="    ")
    return "\n".join([f"    {name}: {' | '.join(types)}", *lines])


def keywords_module() -> str:
    schemas = {kind.title(): option_schemas(kind) for kind in kinds.KINDS}
    keywords = {kind: [_keyword(name, [schema]) for name, schema in own.items()] for kind, own in schemas.items()}
    keywords["Redraw"] = [
        _keyword(name, [own[name] for own in schemas.values() if name in own and own[name]["x-mazeart"]["redraw"]])
        for name in kinds.redraw_options()
    ]
    # A keyword is written once, in a class for all that have it alike.
    shared: dict[tuple[str, ...], list[str]] = {}
    for keyword in dict.fromkeys(each for own in keywords.values() for each in own):
        shared.setdefault(tuple(kind for kind in keywords if keyword in keywords[kind]), []).append(keyword)
    names = {owners: "_" + "".join(owners) for owners in shared if len(owners) > 1}
    classes = [(name, ["TypedDict"], shared[owners]) for owners, name in names.items()]
    for kind in keywords:
        bases = [name for owners, name in names.items() if kind in owners]
        classes.append((f"{kind}Keywords", bases, shared.get((kind,), ["    pass"])))
    bodies = ["\n".join([f"class {name}({', '.join(bases)}, total=False):", *body]) for name, bases, body in classes]
    return "\n\n\n".join([KEYWORDS_HEAD, *bodies]) + "\n"


REFERENCES = {
    "reference/limits.md": limits_page,
    "reference/options.md": options_page,
    "reference/theme-keys.md": theme_keys_page,
    "reference/saved.schema.json": kinds.saved_schema,
    "../mazeart/keywords.py": keywords_module,
}


if __name__ == "__main__":
    if sys.argv[1:2] == ["pictures"]:
        from tools.pictures import write_pictures

        write_pictures(sys.argv[2:])
    else:
        for name, page in REFERENCES.items():
            (DOCS / name).write_text(page(), "utf-8", newline="\n")

"""Recipe fields as typer parameters. Values pass through as typed, so every interface words errors alike."""

from collections.abc import Callable, Mapping
from inspect import Parameter, Signature
from typing import Any

import typer

from mazeart.core.declared import Declaration
from mazeart.product.option import choices_of, takes_list, traits
from mazeart.words import OptionName, as_flag

# What is made, then how it looks, then where it goes.
_GROUPS = (
    *("Book", "Level", "Cards", "Story", "Road", "Game", "Kit", "Things to do"),
    *("Maze", "Mazes: a,b,c mixes several", "Puzzle", "Look", "Your own tiles"),
    *("Cover", "Page", "Print production", "Engine", "General"),
)


def parameter(name: str, annotation: Any, default: Any) -> Parameter:
    return Parameter(name, Parameter.KEYWORD_ONLY, default=default, annotation=annotation)


def option_parameters(formats: str, fields: Mapping[str, Declaration]) -> list[Parameter]:
    """The outputs and the fields, in the order of --help."""
    help = f"Where to write; the extension picks the format ({formats}). Repeatable. Use - for stdout."
    out = typer.Option(None, "-o", "--out", metavar="FILE", help=help, rich_help_panel="Common")
    format = typer.Option(None, "--format", metavar="FORMAT", help="The format of -o -.", rich_help_panel="General")
    ordered = sorted(fields, key=lambda name: _GROUPS.index(traits(fields[name]).group))
    return [
        parameter("out", list[str] | None, out),
        *(_field_parameter(name, fields[name]) for name in ordered),
        parameter("format", str | None, format),
    ]


def undoing_parameters(fields: Mapping[str, Declaration]) -> list[Parameter]:
    """A --no- form of each flag, which --help does not list."""
    names = (f"no_{name}" for name, field in fields.items() if _is_flag(field))
    return [parameter(name, bool, typer.Option(False, as_flag(OptionName(name)), hidden=True)) for name in names]


def _is_flag(field: Declaration) -> bool:
    return field.annotation is bool and not traits(field).metavar


def _field_parameter(name: str, field: Declaration) -> Parameter:
    own = traits(field)
    help = field.description or ""
    if choices := choices_of(field):
        help += f" One of: {', '.join(choices)}."
    if field.default not in (None, (), False):
        help += f" Default: {field.default}."
    metavar = "" if _is_flag(field) else own.metavar or "NAME"
    panel = "Common" if own.common else own.group
    info = typer.Option(None, as_flag(OptionName(name)), metavar=metavar, help=help, rich_help_panel=panel)
    return parameter(name, (bool if _is_flag(field) else list[str] if takes_list(field) else str) | None, info)


def with_parameters(function: Callable[..., None], parameters: list[Parameter]) -> Callable[..., None]:
    function.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
    function.__annotations__ = {each.name: each.annotation for each in parameters}
    return function

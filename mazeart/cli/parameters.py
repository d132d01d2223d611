"""Recipe fields as typer parameters. Values pass through as typed, so every interface words errors alike."""

from collections.abc import Callable, Mapping
from inspect import Parameter, Signature
from typing import Any

import typer
from pydantic.fields import FieldInfo

from mazeart.product.option import choices_of, takes_list, traits
from mazeart.words import OptionName, as_flag

_GROUPS_LAST = ("Cover", "Page", "Print production")


def parameter(name: str, annotation: Any, default: Any) -> Parameter:
    return Parameter(name, Parameter.KEYWORD_ONLY, default=default, annotation=annotation)


def output_parameters(formats: str) -> list[Parameter]:
    out = typer.Option(
        None,
        "-o",
        "--out",
        metavar="FILE",
        help=f"Where to write; the extension picks the format ({formats}). Repeatable. Use - for stdout.",
        rich_help_panel="General",
    )
    format = typer.Option(None, "--format", metavar="FORMAT", help="The format of -o -.", rich_help_panel="General")
    return [parameter("out", list[str] | None, out), parameter("format", str | None, format)]


def option_parameters(fields: Mapping[str, FieldInfo]) -> list[Parameter]:
    parameters = []
    for name, field in sorted(fields.items(), key=lambda entry: traits(entry[1]).group in _GROUPS_LAST):
        own = traits(field)
        help = field.description or ""
        if choices := choices_of(field):
            help += f" One of: {', '.join(choices)}."
        if field.default not in (None, (), False) and name != "seed":
            help += f" Default: {field.default}."
        is_flag = field.annotation is bool and not own.metavar
        metavar = "" if is_flag else own.metavar or "NAME"
        info = typer.Option(None, as_flag(OptionName(name)), metavar=metavar, help=help, rich_help_panel=own.group)
        parameters.append(parameter(name, (bool if is_flag else list[str] if takes_list(field) else str) | None, info))
    return parameters


def with_parameters(function: Callable[..., None], parameters: list[Parameter]) -> Callable[..., None]:
    function.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
    function.__annotations__ = {each.name: each.annotation for each in parameters}
    return function

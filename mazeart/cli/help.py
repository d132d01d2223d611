"""The pages of --help: typer's panels, and then examples."""

from typing import Any

import typer

from mazeart.cli.streams import writing_stdout
from mazeart.core.assets import toml_beside


class HelpWithExamples:
    """Mixed into typer's command and group classes, to take over their --help option."""

    def get_help_option(self, ctx: Any) -> Any:
        """Lists --help as the flag that it is, beside the command's general options."""
        option = super().get_help_option(ctx)  # type: ignore[misc]
        panels = {getattr(each, "rich_help_panel", None) for each in ctx.command.params}
        option.metavar, option.rich_help_panel = "", "General" if "General" in panels else None
        # With its usual default of None, typer would import pydantic to check the value.
        option.callback, option.default = _show_help, False
        return option


def _show_help(ctx: Any, _option: Any, asked: bool) -> None:
    if not asked or ctx.resilient_parsing:
        return
    # An argument's Python type, such as <list[str]>, tells a user nothing.
    for each in ctx.command.params:
        if each.param_type_name == "argument":
            each.display_type_rich = lambda ctx: ""
    with writing_stdout():
        # Typer's epilogue would break the lines, and they could not be pasted.
        print(ctx.get_help(), _examples(ctx.info_name), sep="\n", flush=True)
    raise typer.Exit


def _examples(command: str) -> str:
    examples = toml_beside(__file__, "examples")[command]
    listed = (f"# {purpose}\n{line}".replace("\n", "\n  ") for purpose, line in examples.items())
    return "Examples:\n\n  " + "\n\n  ".join(listed)

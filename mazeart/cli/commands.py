"""From the words of a command line to the command that they name."""

import re
from importlib import import_module
from itertools import zip_longest
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup

from mazeart.cli.help import HelpWithExamples
from mazeart.cli.streams import write_stdout
from mazeart.core.errors import InputError, nearest
from mazeart.kinds import KINDS, recipe_class

# Each but the kinds is a function of its name, in a module of its name.
_COMMANDS = (*KINDS, "render", "build", "themes", "stories", "words", "serve")
# An option with one of these metavars may stand alone, and then has this value.
_ALONE = {"0..1": "1", "yes|no": "yes"}


class _Subcommand(HelpWithExamples, TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> Any:
        completed = self._with_every_value(args)
        ctx.allow_extra_args = True
        typed, stray, _ = self.make_parser(ctx).parse_args([*completed])
        if self.name in KINDS and "help" not in typed:
            # A recipe checks its own values. Typer would import pydantic, to find that they are text.
            ctx.params = typed
        else:
            stray = super().parse_args(ctx, completed)
        if stray and typed.get("out") and re.fullmatch(r".+\.[a-zA-Z]{3,4}", stray[0]):
            raise InputError("cli.stray_file", typed=stray[0])
        if stray:
            raise InputError("cli.stray_word", typed=stray[0], help=_help_for(self.name))
        return stray

    def _with_every_value(self, args: list[str]) -> list[str]:
        """Left alone, an option with no value would swallow the next option, such as -o."""
        options = {name: each for each in self.params if each.param_type_name == "option" for name in each.opts}
        completed: list[str] = []
        for word, following in zip_longest(args, args[1:]):
            # The parser would write to a file whose name begins with the sign.
            completed.append("--out" + word[2:] if word.startswith("-o=") and "-o" in options else word)
            option: Any = options.get(word)
            if option and not option.is_flag and (following is None or following.partition("=")[0] in options):
                if option.metavar not in _ALONE:
                    raise InputError("cli.no_value", option.name, typed=word, example=option.metavar)
                completed.append(_ALONE[option.metavar])
        return completed


class _Group(HelpWithExamples, TyperGroup):
    pass


def _show_version(asked: bool) -> None:
    if asked:
        from mazeart.kernels import is_compiled
        from mazeart.version import VERSION

        write_stdout(f"mazeart {VERSION} ({'compiled' if is_compiled() else 'plain Python'} kernels)\n".encode())
        raise typer.Exit


def _root(
    version: bool = typer.Option(
        False, "--version", callback=_show_version, is_eager=True, metavar="", help="Show the version and exit."
    ),
) -> None:
    """Line mazes, puzzle books, game tilemaps, sugoroku boards and cards, ready to print or to load."""


def create_app(only: str | None = None) -> typer.Typer:
    """Start-up is most of an everyday run, so a run builds `only` the command that it names."""
    app = typer.Typer(
        cls=_Group,
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_root)
    for name in [only] if only in _COMMANDS else _COMMANDS:
        app.command(name, cls=_Subcommand)(_function_for(name))
    return app


def _function_for(name: str) -> Any:
    if name in KINDS:
        from mazeart.cli.making import command_for

        return command_for(name)
    return getattr(import_module(f"mazeart.cli.{name}"), name)


def dispatch(arguments: list[str]) -> int:
    if arguments[:1] in ([], ["help"]):
        arguments = [*arguments[1:2], "--help"]
    name = arguments[0]
    if name not in _COMMANDS and not name.startswith("-"):
        raise InputError("cli.unknown_command", typed=name, nearest=nearest(name, _COMMANDS))
    try:
        return int(create_app(name)(arguments, prog_name="mazeart", standalone_mode=False) or 0)
    except typer.Abort:
        return 130
    except typer.TyperException as error:
        raise _usage_error(error, name) from None


def _help_for(name: str | None) -> str:
    return f"`mazeart {name} --help`" if name in _COMMANDS else "`mazeart --help`"


def _commands_with(flag: str) -> list[str]:
    return [kind for kind in KINDS if flag.removeprefix("--").replace("-", "_") in recipe_class(kind).model_fields]


def _flag_meant(error: Any) -> str:
    from mazeart.product.guesses import option_meant

    flags = [flag for each in error.ctx.command.get_params(error.ctx) for flag in each.opts]
    meant = option_meant(error.option_name.lstrip("-"), [flag[2:] for flag in flags if flag.startswith("--")])
    return meant and f"--{meant}"


def _usage_error(error: Any, command: str) -> InputError:
    """Typer words its errors in English, and keeps their classes private."""
    help = _help_for(command)
    match type(error).__name__:
        case "NoSuchOption" if (
            command in KINDS and (others := _commands_with(error.option_name)) and command not in others
        ):
            return InputError(
                "cli.option_of_others", typed=error.option_name, others=others, command=command, help=help
            )
        case "NoSuchOption" if command == "render" and _commands_with(error.option_name):
            return InputError("cli.not_for_render", typed=error.option_name)
        case "NoSuchOption" if meant := _flag_meant(error):
            return InputError("cli.misspelt_option", typed=error.option_name, nearest=meant)
        case "NoSuchOption":
            return InputError("cli.unknown_option", typed=error.option_name, help=help)
        case "BadOptionUsage":
            return InputError("cli.needless_value", typed=error.option_name)
        case "MissingParameter":
            return InputError("cli.no_argument", name=error.param.metavar, help=help)
        case "BadParameter":
            # The only values that typer reads itself are whole numbers.
            return InputError("cli.not_whole", error.param.name, typed=error.param.opts[0], help=help)
    return InputError("cli.unreadable", help=help)

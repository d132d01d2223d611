"""The command line."""

import gc
import os
import re
import signal
import sys
from collections.abc import Callable
from importlib import import_module
from itertools import zip_longest
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup

from mazeart.cli.streams import write_stdout, writing_stdout
from mazeart.core.errors import InputError
from mazeart.core.progress import SHOWN
from mazeart.kinds import KINDS
from mazeart.words import as_flag

# The module whose `register` adds each command.
_COMMANDS = dict.fromkeys(KINDS, "making") | {name: name for name in ("render", "build", "themes", "serve")}
# An option with this metavar may stand alone, and then means 1.
_SHARE = "0..1"


class _PlainHelp:
    """Lists --help as the flag that it is, beside the command's general options."""

    def get_help_option(self, ctx: Any) -> Any:
        option = super().get_help_option(ctx)  # type: ignore[misc]
        panels = {getattr(each, "rich_help_panel", None) for each in ctx.command.params}
        option.metavar, option.rich_help_panel = "", "General" if "General" in panels else None
        option.callback = _show_help
        return option


def _show_help(ctx: Any, option: Any, asked: bool) -> None:
    if asked and not ctx.resilient_parsing:
        with writing_stdout():
            print(ctx.get_help(), flush=True)
        raise typer.Exit


class _Command(_PlainHelp, TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> Any:
        """Left alone, an option with no value would swallow the next option, such as -o."""
        options = {name: each for each in self.params if each.param_type_name == "option" for name in each.opts}
        completed: list[str] = []
        for word, following in zip_longest(args, args[1:]):
            completed.append(word)
            option: Any = options.get(word)
            if option and not option.is_flag and (following is None or following.partition("=")[0] in options):
                if option.metavar != _SHARE:
                    raise InputError(f"{word} has no value; write {word} {option.metavar}.")
                completed.append("1")
        return super().parse_args(ctx, completed)

    def format_help(self, ctx: Any, formatter: Any) -> None:
        # An argument's Python type, such as <list[str]>, tells a user nothing.
        for each in self.params:
            if each.param_type_name == "argument":
                each.display_type_rich = lambda ctx: ""  # type: ignore[attr-defined]
        super().format_help(ctx, formatter)


class _Group(_PlainHelp, TyperGroup):
    pass


def _show_version(asked: bool) -> None:
    if asked:
        from mazeart.kernels import is_compiled
        from mazeart.version import VERSION

        write_stdout(f"mazeart {VERSION} ({'compiled' if is_compiled() else 'plain Python'} kernels)\n".encode())
        raise typer.Exit


def _root(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, metavar="", help="Show the version and exit."),
    ] = False,
) -> None:
    """Line mazes, puzzle books, game tilemaps and sugoroku boards, ready to print or to load."""


def create_app(only: str | None = None) -> typer.Typer:
    """Start-up is most of an everyday run, so a run builds `only` the command that it names."""
    app = typer.Typer(
        cls=_Group,
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
        epilog="Try `mazeart maze -o maze.pdf`. `mazeart COMMAND --help` lists a command's options.",
    )
    app.callback()(_root)
    for name in [only] if only in _COMMANDS else _COMMANDS:
        register: Callable[[typer.Typer, str], None] = import_module(f"mazeart.cli.{_COMMANDS[name]}").register
        register(app, name)
    for command in app.registered_commands:
        command.cls = _Command
    return app


def run(arguments: list[str]) -> int:
    """Runs one command line and returns its exit status."""
    if arguments[:1] in ([], ["help"]):
        arguments = [*arguments[1:2], "--help"]
    try:
        return int(create_app(arguments[0])(arguments, prog_name="mazeart", standalone_mode=False) or 0)
    except InputError as error:
        print(f"mazeart: {error.worded(name_option=as_flag)}", file=sys.stderr)
    except typer.TyperException as error:
        message = error.format_message() if hasattr(error, "format_message") else str(error)
        message = re.sub("Input should be a valid integer.*", "it takes a whole number", message)
        command = f"mazeart {arguments[0]}" if arguments[0] in _COMMANDS else "mazeart"
        print(f"mazeart: {message.rstrip('.')}; see `{command} --help`.", file=sys.stderr)
    except MemoryError:
        print(
            "mazeart: This machine has too little memory for the job; ask for something smaller.",
            file=sys.stderr,
        )
    except (KeyboardInterrupt, typer.Abort):
        return 130
    return 2


def _prepare_streams() -> None:
    # A stream that the caller closed is None. Messages may then vanish, but writing a result must fail.
    sys.stdout = sys.stdout or os.fdopen(os.open(os.devnull, os.O_RDONLY), "w")
    sys.stderr = sys.stderr or os.fdopen(os.open(os.devnull, os.O_WRONLY), "w")
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[union-attr]
    SHOWN.set(sys.stderr.isatty())


def main() -> None:
    # Start-up is most of an everyday run. Our matrices are too small for BLAS threads to repay starting them,
    # pydantic would search every installed package for plugins, and imports leave little garbage to collect.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    gc.set_threshold(100_000)
    _prepare_streams()
    # Leaving by an exception stops the workers. Under nohup, SIGHUP stays ignored.
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:
            signal.signal(getattr(signal, name), lambda number, _: sys.exit(128 + number))
    # Bytes that the locale could not decode arrive as lone surrogates; terminals today send UTF-8.
    status = run(
        [typed.encode("utf-8", "surrogateescape").decode("utf-8", "surrogateescape") for typed in sys.argv[1:]]
    )
    gc.freeze()
    sys.exit(status)

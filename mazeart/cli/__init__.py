"""The command line."""

import gc
import os
import sys
from collections.abc import Callable
from importlib import import_module
from typing import Annotated

import typer

from mazeart.api import KINDS
from mazeart.errors import InputError
from mazeart.progress import SHOWN

# The module whose `register` adds each command.
_COMMANDS = dict.fromkeys(KINDS, "making") | {name: name for name in ("render", "build", "themes", "serve")}


def _show_version(asked: bool) -> None:
    if asked:
        from mazeart.kernels import is_compiled
        from mazeart.version import VERSION

        print(f"mazeart {VERSION} ({'compiled' if is_compiled() else 'plain Python'} kernels)")
        raise typer.Exit


def _root(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit."),
    ] = False,
) -> None:
    """Line mazes, puzzle books, game tilemaps and sugoroku boards, ready to print or to load."""


def create_app(only: str | None = None) -> typer.Typer:
    """Start-up is most of an everyday run, so a run builds `only` the command that it names."""
    app = typer.Typer(
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
        epilog="Try: mazeart maze -o maze.pdf",
    )
    app.callback()(_root)
    for name in [only] if only in _COMMANDS else _COMMANDS:
        register: Callable[[typer.Typer, str], None] = import_module(f"mazeart.cli.{_COMMANDS[name]}").register
        register(app, name)
    return app


def run(arguments: list[str]) -> int:
    """Runs one command line and returns its exit status."""
    try:
        app = create_app(arguments[0] if arguments else None)
        return int(app(arguments or ["--help"], prog_name="mazeart", standalone_mode=False) or 0)
    except InputError as error:
        print(f"mazeart: {error}", file=sys.stderr)
    except typer.TyperException as error:
        message = error.format_message() if hasattr(error, "format_message") else error
        command = f"mazeart {arguments[0]}" if arguments[0] in _COMMANDS else "mazeart"
        print(f"mazeart: {str(message).rstrip('.')}; see `{command} --help`.", file=sys.stderr)
    except MemoryError:
        print(
            "mazeart: This machine has too little memory for the job; ask for something smaller.",
            file=sys.stderr,
        )
    except (KeyboardInterrupt, typer.Abort):
        return 130
    return 2


def main() -> None:
    # Start-up is most of an everyday run. Our matrices are too small for BLAS threads to repay starting them,
    # pydantic would search every installed package for plugins, and imports leave little garbage to collect.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    gc.set_threshold(100_000)
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[union-attr]
    SHOWN.set(sys.stderr.isatty())
    # Bytes that the locale could not decode arrive as lone surrogates; terminals today send UTF-8.
    status = run(
        [typed.encode("utf-8", "surrogateescape").decode("utf-8", "surrogateescape") for typed in sys.argv[1:]]
    )
    gc.freeze()
    sys.exit(status)

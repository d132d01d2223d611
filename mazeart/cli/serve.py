"""`mazeart serve`."""

import os
import sys
from importlib.util import find_spec
from typing import Annotated

import typer

from mazeart.cli.messages import tell
from mazeart.core.errors import InputError


def serve(
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="The address to listen on. There is no login, so widen it with care.")
    ] = "127.0.0.1",
    port: Annotated[
        int | None,
        typer.Option(metavar="N", help="The port; 0 picks a free one. Without it 8000, or the next that is free."),
    ] = None,
    browser: Annotated[
        bool | None,
        typer.Option(
            "--browser/--no-browser", metavar=" ", help="Open the studio. Without either, when run from a terminal."
        ),
    ] = None,
    allow_host: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="A further name to answer under, such as a proxy's. Repeatable."),
    ] = None,
) -> None:
    """Run the studio page and the HTTP API."""
    if not all(map(find_spec, ("fastapi", "ifaddr", "uvicorn"))):
        raise InputError("cli.serve_not_installed")
    if port is not None and not 0 <= port <= 65535:
        raise InputError("cli.port_out_of_range", "port", port=port)
    from mazeart.server.running import run_server

    run_server(host, port, allow_host or (), tell, _is_watched() if browser is None else browser)


def _is_watched() -> bool:
    """Without a desktop, as over SSH, the only browser would be a text one that takes over the terminal."""
    has_desktop = sys.platform in ("win32", "darwin") or any(map(os.getenv, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
    return has_desktop and all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr))

"""`mazeart serve`."""

from importlib.util import find_spec
from typing import Annotated

import typer

from mazeart.cli.messages import tell
from mazeart.core.errors import InputError


def register(app: typer.Typer, name: str) -> None:
    app.command(name, epilog="Example: mazeart serve --port 8000")(serve)


def serve(
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="The address to listen on. There is no login, so widen it with care.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(metavar="N", help="The port; 0 picks a free one.")] = 8000,
    allow_host: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="A further name to answer under, such as a proxy's. Repeatable."),
    ] = None,
) -> None:
    """Run the studio page and the HTTP API."""
    if not all(map(find_spec, ("fastapi", "ifaddr", "uvicorn"))):
        raise InputError("cli.serve_not_installed")
    if not 0 <= port <= 65535:
        raise InputError("cli.port_out_of_range", "port", port=port)
    from mazeart.server.running import run_server

    run_server(host, port, allow_host or (), tell)

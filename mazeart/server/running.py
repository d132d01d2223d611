"""Listening on a port."""

import socket
import sys
from typing import Any

import uvicorn

from mazeart.errors import InputError, quoted
from mazeart.server.app import create_app


class Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Uvicorn waits for open requests, so their jobs must end first.
        app: Any = self.config.app
        app.state.service.stop()
        await super().shutdown(sockets)


def run_server(host: str, port: int) -> None:
    is_ipv6 = ":" in host
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if is_ipv6 else socket.AF_INET)
    except (OSError, TypeError) as error:
        reason = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise InputError(f"Cannot listen on {quoted(host)}, port {port} ({reason}); change --host or --port.") from None
    # Connections inherit this. Without it, each answer waits 40 ms between its headers and its body.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    address = f"http://{f'[{host}]' if is_ipv6 else host}:{listener.getsockname()[1]}/"
    print(f"The studio is at {address} (Ctrl-C stops it)", file=sys.stderr, flush=True)
    config = uvicorn.Config(create_app(), log_level="warning", server_header=False, timeout_graceful_shutdown=2)
    with listener:
        Server(config).run([listener])

"""Listening on a port."""

import errno
import socket
import webbrowser
from collections.abc import Callable, Iterable, Sequence
from ipaddress import ip_address
from threading import Thread
from typing import Any

import ifaddr
import uvicorn

from mazeart.core.errors import InputError
from mazeart.server.app import create_app
from mazeart.words import Phrase

# A browser keeps projects by port, so the spare ones are the same each time.
USUAL_PORTS = (*range(8000, 8020), 0)


class Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Uvicorn waits for open requests, so their jobs must end first.
        app: Any = self.config.app
        app.state.service.stop()
        await super().shutdown(sockets)


def run_server(
    host: str, port: int | None, allow_hosts: Iterable[str], tell: Callable[[Phrase], None], opens_browser: bool = False
) -> None:
    """Without a `port`, it takes the usual one or the next that is free."""
    app = create_app(allow_hosts=allow_hosts)
    listener = listen(host, USUAL_PORTS if port is None else [port])
    # Connections inherit this. Without it, each answer waits 40 ms between its headers and its body.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    address, taken = listener.getsockname()[:2]
    lines = greeting(address, taken)
    if port is None and taken != USUAL_PORTS[0]:
        lines.append(Phrase("server.other_port", usual=str(USUAL_PORTS[0]), port=str(taken)))
    for line in lines:
        tell(line)
    if opens_browser:
        # Some browsers' commands return only when they close. Its request waits at the socket until we answer.
        Thread(target=webbrowser.open, args=(lines[0].values["link"],), daemon=True).start()
    config = uvicorn.Config(app, log_level="warning", server_header=False, timeout_graceful_shutdown=2)
    with listener:
        Server(config).run([listener])


def listen(host: str, ports: Sequence[int]) -> socket.socket:
    """On the first of these ports that is free."""
    port, *others = ports
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as error:
        # Windows refuses a port that it has reserved, or that another program holds exclusively.
        if others and getattr(error, "errno", None) in (errno.EADDRINUSE, errno.EACCES):
            return listen(host, others)
        reason = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise InputError("server.cannot_listen", host=host, port=port, reason=reason) from None


def greeting(host: str, port: int) -> list[Phrase]:
    """Where to find the studio. An address that means "every network" is of no use to a browser."""

    def link(address: object) -> str:
        return f"http://{f'[{address}]' if ':' in str(address) else address}:{port}/"

    bound = ip_address(host)
    here = bound if not bound.is_unspecified else "127.0.0.1" if bound.version == 4 else "::1"
    lines = [Phrase("server.studio_at", link=link(here))]
    if bound.is_unspecified:
        links = [link(each) for each in _network_addresses(bound.version)]
        lines.append(Phrase("server.on_a_phone", links=links) if links else Phrase("server.no_network"))
    return lines


def _network_addresses(version: int) -> list[str]:
    listed = [each.ip for card in ifaddr.get_adapters() for each in card.ips]
    owned = [ip_address(each if isinstance(each, str) else each[0]) for each in listed]
    usable = [str(each) for each in owned if each.version == version and not (each.is_loopback or each.is_link_local)]
    # Home and school networks are mostly 192.168.x.x; the others are often a VPN's or a container's.
    return sorted(usable, key=lambda each: not each.startswith("192.168."))

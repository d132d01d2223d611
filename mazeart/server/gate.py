"""Keeps other sites' pages away from a service on loopback, which any page in the user's browser can reach."""

import re
import socket
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv6Address, ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from mazeart.core.errors import InputError
from mazeart.server.refusals import refusal


def allowed_names(typed: Iterable[str]) -> frozenset[str]:
    """Host names, from names or from addresses pasted whole."""
    names = {each: _name_in(each if "//" in each else f"//{each}") for each in typed}
    for each, name in names.items():
        if not re.fullmatch(r"[\w.:-]+", name, re.ASCII):
            raise InputError("server.bad_host_name", name=each)
    return frozenset(names.values())


class Gate:
    def __init__(self, app: ASGIApp, allowed: frozenset[str]) -> None:
        self.app, self.allowed = app, allowed
        machine = socket.gethostname().lower()
        self.own_names = {"localhost", machine, f"{machine}.local", *allowed}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        on_loopback = scope["type"] == "http" and scope.get("server") and _is_loopback(scope["server"][0])
        objection = on_loopback and self._objection(scope["path"], Headers(scope=scope))
        await (refusal(Request(scope), objection) if objection else self.app)(scope, receive, send)

    def _objection(self, path: str, headers: Headers) -> InputError | None:
        # Another site can point a name of its own at loopback, and so pass for the same origin.
        name = _name_in(f"//{headers.get('host', 'localhost')}")
        if not (name in self.own_names or name.endswith(".localhost") or _is_loopback(name)):
            return InputError("server.unknown_host", name=name)
        # A link to the studio may stand anywhere.
        if path != "/" and self._is_cross_site(headers):
            return InputError("server.cross_site")
        return None

    def _is_cross_site(self, headers: Headers) -> bool:
        page = headers.get("origin") or headers.get("referer")
        if page and _name_in(page) in self.allowed:
            return False
        if site := headers.get("sec-fetch-site"):
            return site not in ("same-origin", "none")
        return page is not None and page.split("/")[2:3] != [headers.get("host")]


def _name_in(address: str) -> str:
    with suppress(ValueError):
        return (urlsplit(address.strip()).hostname or "").removesuffix(".")
    return ""


def _is_loopback(host: str) -> bool:
    with suppress(ValueError):
        address = ip_address(host)
        address = (isinstance(address, IPv6Address) and address.ipv4_mapped) or address
        return address.is_loopback or address.is_unspecified
    return False

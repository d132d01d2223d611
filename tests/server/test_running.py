"""One step to start."""

import socket
from queue import SimpleQueue
from types import SimpleNamespace

import pytest

from mazeart.cli import serve
from mazeart.server import running


def test_a_taken_port_is_passed_over_and_the_browser_opens_at_the_one_that_is_free(monkeypatch):
    opened, told, ports = SimpleQueue(), [], []
    monkeypatch.setattr(running.webbrowser, "open", opened.put)
    monkeypatch.setattr(running.Server, "run", lambda _, sockets: ports.append(sockets[0].getsockname()[1]))
    with socket.create_server(("127.0.0.1", 0)) as other:
        taken = other.getsockname()[1]
        monkeypatch.setattr(running, "USUAL_PORTS", (taken, 0))
        running.run_server("127.0.0.1", None, (), told.append, opens_browser=True)
    assert opened.get(timeout=30) == f"http://127.0.0.1:{ports[0]}/"
    assert f"Port {taken} is taken" in str(told[-1])


@pytest.mark.parametrize(
    ("is_terminal", "display", "opens"), [(True, ":0", True), (False, ":0", False), (True, "", False)]
)
def test_the_browser_opens_only_for_someone_at_a_terminal_on_a_desktop(monkeypatch, is_terminal, display, opens):
    stream, calls = SimpleNamespace(isatty=lambda: is_terminal), []
    monkeypatch.setattr(serve, "sys", SimpleNamespace(platform="linux", stdin=stream, stderr=stream))
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"):
        monkeypatch.setenv(name, display)
    monkeypatch.setattr(running, "run_server", lambda *arguments: calls.append(arguments[-1]))
    serve.serve()
    assert calls == [opens]

"""The same jobs through the command line, Python, a recipe file and HTTP."""

import json
import re
import subprocess
from collections.abc import Iterator
from http.client import HTTPConnection
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from timing import MAZEART, in_turn, milliseconds, table, warm_seconds

import mazeart

JOBS: list[tuple[str, str, dict[str, Any]]] = [
    ("maze", "svg", {}),
    ("maze", "svg", {"size": 1000}),
    ("book", "pdf", {}),
    ("book", "pdf", {"count": 200}),
    ("tilemap", "png", {}),
    ("tilemap", "png", {"size": 200}),
    ("board", "svg", {}),
    ("board", "pdf", {"squares": 400}),
]


def _row(connection: HTTPConnection, kind: str, format: str, options: dict[str, Any]) -> tuple[str, ...]:
    def fetch(seed: int) -> None:
        connection.request("GET", f"/{kind}.{format}?{urlencode(options | {'seed': seed})}")
        response = connection.getresponse()
        body = response.read()
        assert response.status == 200, body

    # Each worker has its own caches to warm.
    connection.close()
    for seed in range(100, 104):
        fetch(seed)
    served = warm_seconds(fetch)
    flags = [f"--{name}={value}" for name, value in options.items()]
    entries = options | {"seed": 1, "out": f"out.{format}"}
    Path("one.toml").write_text(
        f"[[{kind}]]\n" + "".join(f"{key} = {json.dumps(value)}\n" for key, value in entries.items())
    )
    typed, built = in_turn([*MAZEART, kind, *flags, "--seed=1", f"--out=out.{format}"], [*MAZEART, "build", "one.toml"])
    called = warm_seconds(lambda seed: getattr(mazeart, kind)(seed=seed, **options).render(format))
    return f"`{' '.join([kind, *flags])}` as {format}", *map(
        milliseconds, (typed.seconds, built.seconds, called, served)
    )


def _rows() -> Iterator[tuple[str, ...]]:
    with subprocess.Popen([*MAZEART, "serve", "--port", "0"], stderr=subprocess.PIPE) as server:
        try:
            assert server.stderr
            greeting = server.stderr.readline().decode()
            port = re.search(r":(\d+)/", greeting)
            if not port:
                raise SystemExit(greeting)
            connection = HTTPConnection("127.0.0.1", int(port[1]), timeout=120)
            yield from (_row(connection, *job) for job in JOBS)
        finally:
            server.terminate()


def run() -> None:
    table("Interfaces", ["Job", "Command line", "`build`", "Python, warm", "HTTP, warm"], _rows())

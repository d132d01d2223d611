"""The same jobs through the command line, Python, a recipe file and HTTP."""

import json
from base64 import b64encode
from collections.abc import Callable
from http.client import HTTPConnection
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from cards import write_cards
from timing import MAZEART, in_turn, milliseconds, serving, table, warm_seconds

import mazeart

JOBS: list[tuple[str, str, dict[str, Any]]] = [
    ("maze", "svg", {}),
    ("maze", "svg", {"size": 1000}),
    ("maze", "pdf", {"story": "ocean", "age": 7}),
    ("maze", "pdf", {"quiz": "times", "age": 8}),
    ("book", "pdf", {}),
    ("book", "pdf", {"story": "farm", "age": "5-9", "count": 24}),
    ("book", "pdf", {"count": 200}),
    ("tilemap", "png", {}),
    ("tilemap", "png", {"size": 200}),
    ("tilemap", "tmx", {"layout": "dungeon", "keys": 2}),
    ("tilemap", "ldtk", {"layout": "cave", "size": 100}),
    ("tileset", "tsx", {}),
    ("board", "svg", {}),
    ("board", "pdf", {"story": "castle", "minutes": 20}),
    ("board", "pdf", {"layout": "grid"}),
    ("board", "pdf", {"squares": 400}),
    ("deck", "pdf", {"cards": "cards.csv"}),
]
PREVIEWS: list[tuple[str, dict[str, Any]]] = [
    ("maze", {}),
    ("maze", {"story": "farm", "age": 6}),
    ("tilemap", {"layout": "dungeon"}),
    ("board", {}),
    ("board", {"layout": "grid"}),
    ("book", {}),
    ("book", {"count": 120, "difficulty": "2-4"}),
]
_THEMES = ("forest", "ice", "ocean", "space", "sweets")

Edit = Callable[[int], dict[str, Any]]


def _shuffled(turn: int) -> dict[str, Any]:
    return {"seed": turn}


def _served_seconds(connection: HTTPConnection, path: str, options: dict[str, Any], edit: Edit = _shuffled) -> float:
    def fetch(turn: int) -> None:
        body = json.dumps(options | {"seed": 1} | edit(turn)).encode()
        connection.request("POST", path, body, {"Content-Type": "application/json"})
        response = connection.getresponse()
        body = response.read()
        assert response.status == 200, body

    # The server drops a connection that has been idle, and each of its workers has its own caches to warm.
    connection.close()
    for turn in range(100, 105):
        fetch(turn)
    return warm_seconds(fetch, budget=1.5)


def _row(connection: HTTPConnection, kind: str, format: str, options: dict[str, Any]) -> tuple[str, ...]:
    files = {name: b64encode(Path(name).read_bytes()).decode() for name in [options.get("cards")] if name}
    served = _served_seconds(connection, f"/{kind}.{format}", options | {"files": files})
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


def _preview_row(connection: HTTPConnection, kind: str, options: dict[str, Any]) -> tuple[str, ...]:
    """From the request that an edit sends to the whole answer. A level has no words."""

    def after(edit: Edit) -> str:
        return milliseconds(_served_seconds(connection, f"/studio/preview/{kind}/1", options, edit))

    flags = [f"--{name}={value}" for name, value in options.items()]
    return (
        f"`{' '.join([kind, *flags])}`",
        after(_shuffled),
        "" if kind == "tilemap" else after(lambda turn: {"title": f"Title {turn}"}),
        after(lambda turn: {"theme": _THEMES[turn % len(_THEMES)]}),
    )


def run() -> None:
    write_cards("cards.csv", 54)
    with serving() as address:
        connection = HTTPConnection(urlsplit(address).netloc, timeout=120)
        header = ["Job", "Command line", "`build`", "Python, warm", "HTTP, warm"]
        table("Interfaces", header, (_row(connection, *job) for job in JOBS))
        header = ["Work", "Shuffled", "New words", "New look"]
        table("The studio's previews, warm", header, (_preview_row(connection, *each) for each in PREVIEWS))

"""Small jobs that make a worker load the code, fonts and art of each kind before anyone waits for them."""

from typing import Any

from mazeart.server.allowance import confine
from mazeart.server.jobs import Order, make_file

_COLD: list[tuple[str, str, dict[str, Any]]] = [
    ("maze", "svg", {"title": "Maze", "shape": "heart"}),
    ("board", "svg", {}),
    ("tilemap", "png", {}),
    ("maze", "svg", {"story": "garden", "age": 4}),
    ("deck", "svg", {"cards": [{"text": "Card"}]}),
    ("book", "pdf", {"count": 1}),
    ("maze", "png", {"title": "めいろ", "dpi": 10}),
]


def prepare_worker() -> None:
    confine()
    make_file("maze", "svg", Order({"seed": 0, "size": 2}))


def warm_next() -> bool:
    """Runs in a worker. Says whether there was anything left to load."""
    if not _COLD:
        return False
    kind, format, options = _COLD.pop(0)
    make_file(kind, format, Order(options | {"seed": 0}))
    return True

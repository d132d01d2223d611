"""The routes for editing on the picture. Each takes an order, as a preview does."""

import json
from collections.abc import Callable
from typing import Annotated, Any

from fastapi import FastAPI, HTTPException, Request, Response
from pydantic import Field, TypeAdapter, ValidationError

from mazeart.core.errors import InputError
from mazeart.server.answers import Answer
from mazeart.server.jobs import Order
from mazeart.server.responses import respond
from mazeart.server.service import read_order
from mazeart.server.studio.memory import Memory
from mazeart.server.studio.products import unchecked_product
from mazeart.words import Phrase

MOST_THUMBNAILS = 12


def add_canvas(app: FastAPI, memory: Memory) -> None:
    @app.post("/studio/canvas/{kind}/{job}", include_in_schema=False)
    async def canvas(request: Request, kind: str, job: str) -> Response:
        if (kind, job) not in _JOBS:
            raise HTTPException(404)
        order = await read_order(request)
        # An edit that is tried is previewed next, and that worker then has it.
        is_preview = job in ("trial", "page")
        answered = await memory.run(request, kind, order, answer, kind, job, order, is_preview=is_preview)
        return respond(request, answered)


def answer(kind: str, job: str, order: Order) -> Answer:
    """Runs in a worker. What is asked, beside the order, comes as its option `asked`."""
    options = dict(order.options)
    asked = options.pop("asked", None)
    return Answer("canvas.json", json.dumps(_JOBS[kind, job](kind, Order(options, order.files), asked)).encode())


def _trial(kind: str, order: Order, asked: object) -> dict[str, Any]:
    """Refuses a board as its preview would, without drawing it."""
    board: Any = unchecked_product(kind, order)
    return {"squares": len(board.plan.layout.places)}


def _fault(kind: str, order: Order, asked: object) -> dict[str, Any]:
    """The point of a route that the board is refused for, if any."""
    try:
        _trial(kind, order, asked)
    except InputError as error:
        if isinstance(place := error.values.get("place"), Phrase) and "point" in place.values:
            return {"place": [*map(float, place.values["point"].split(","))]}
    return {}


def _sheet(kind: str, order: Order, asked: object) -> dict[str, Any]:
    from mazeart.server.studio.canvas.sheets import sheet

    return sheet(kind, order)


def _autotiles(kind: str, order: Order, asked: object) -> dict[str, Any]:
    from mazeart.server.studio.canvas.sheets import autotiles

    return autotiles(kind, order)


def _thumbnails(kind: str, order: Order, asked: object) -> dict[str, Any]:
    from mazeart.server.studio.canvas.pages import thumbnails

    return thumbnails(order, _as(asked, Annotated[list[int], Field(max_length=MOST_THUMBNAILS)]))


def _page(kind: str, order: Order, asked: object) -> dict[str, Any]:
    from mazeart.server.studio.canvas.pages import changed_alone

    return changed_alone(order, _as(asked, Annotated[dict[int, dict[str, str]], Field(min_length=1)]))


def _as(asked: object, model: Any) -> Any:
    try:
        return TypeAdapter(model).validate_python(asked)
    except ValidationError:
        raise InputError("canvas.not_understood") from None


_JOBS: dict[tuple[str, str], Callable[[str, Order, object], dict[str, Any]]] = {
    ("board", "trial"): _trial,
    ("board", "fault"): _fault,
    ("book", "thumbnails"): _thumbnails,
    ("book", "page"): _page,
    **{(kind, "sheet"): _sheet for kind in ("tilemap", "tileset")},
    **{(kind, "autotiles"): _autotiles for kind in ("tilemap", "tileset")},
}

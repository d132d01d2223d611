"""The studio's routes. They change along with the page, so OpenAPI leaves them out."""

import asyncio
import json
import re
from pathlib import Path

from fastapi import FastAPI, HTTPException, Request, Response

from mazeart.server.jobs import Answer
from mazeart.server.refusals import language_of
from mazeart.server.responses import respond
from mazeart.server.service import service_of
from mazeart.server.studio import events, form, preview, thumbnails

_STATIC = Path(__file__).parents[1] / "static"
# Printing shows a PDF, as a blob, in a frame.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self' data:; "
    "frame-src blob:; object-src blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'self'"
)


def add_studio(app: FastAPI) -> None:
    files = {path.relative_to(_STATIC).as_posix(): path for path in _STATIC.rglob("*.*")}
    drawn: dict[tuple[str, str, str], Answer] = {}
    # The other workers stay free for previews.
    drawing = asyncio.Semaphore(2)

    @app.api_route("/", methods=["GET", "HEAD"], include_in_schema=False)
    async def page(request: Request) -> Response:
        return await static(request, "index.html")

    @app.get("/static/{name:path}", include_in_schema=False)
    async def static(request: Request, name: str) -> Response:
        if name not in files:
            raise HTTPException(404)
        return respond(request, Answer(files[name].name, files[name].read_bytes()), True, _POLICY)

    @app.get("/studio/form.json", include_in_schema=False)
    async def forms(request: Request) -> Response:
        described = {"kinds": form.forms(), "upload_bytes": service_of(request).capacity.upload_bytes}
        return respond(request, Answer("form.json", json.dumps(described).encode()), repeatable=True)

    @app.get("/studio/thumbnails/{kind}/{option}/{value}.png", include_in_schema=False)
    async def thumbnail(request: Request, kind: str, option: str, value: str) -> Response:
        if value not in form.forms().get(kind, {}).get("pictured", {}).get(option, ()):
            raise HTTPException(404)
        key = thumbnails.drawn_as(kind, option), option, value
        if key not in drawn:
            async with drawing:
                drawn[key] = drawn.get(key) or await service_of(request).run(request, thumbnails.draw, *key)
        return respond(request, drawn[key], repeatable=True)

    @app.post("/studio/preview/{kind}/{page}", include_in_schema=False)
    async def show(request: Request, kind: str, page: str) -> Response:
        if kind not in form.KINDS or not re.fullmatch("[0-9]{1,6}", page):
            raise HTTPException(404)
        service = service_of(request)
        order = await service.read_order(request)
        answer = await service.run(request, preview.preview, kind, int(page), order, language_of(request))
        return respond(request, answer, repeatable=False)

    @app.post("/studio/events", include_in_schema=False)
    async def table(request: Request) -> Response:
        service = service_of(request)
        order = await service.read_order(request)
        return respond(request, await service.run(request, events.table, order), repeatable=False)

"""The studio's routes. They change along with the page, so OpenAPI leaves them out."""

import asyncio
import json
import re
from collections.abc import Callable
from pathlib import Path

from fastapi import FastAPI, HTTPException, Request, Response

from mazeart.kinds import KINDS
from mazeart.server.jobs import Answer, make_named_file
from mazeart.server.refusals import language_of
from mazeart.server.responses import respond
from mazeart.server.service import service_of
from mazeart.server.studio import form, preview, starters, tables, thumbnails
from mazeart.server.studio.canvas.routes import add_canvas
from mazeart.server.studio.memory import Memory
from mazeart.words import LANGUAGES

_STATIC = Path(__file__).parents[1] / "static"
# Printing shows a PDF, as a blob, in a frame.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self' data:; "
    "frame-src blob:; object-src blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'self'"
)


def add_studio(app: FastAPI) -> None:
    files = {path.relative_to(_STATIC).as_posix(): path for path in _STATIC.rglob("*.*")}
    drawn: dict[tuple[str, ...], Answer] = {}
    # The other workers stay free for previews.
    drawing = asyncio.Semaphore(2)
    memory = Memory()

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
        limit = service_of(request).capacity.upload_bytes
        described = {"kinds": form.forms(), "starters": starters.starters(), "upload_bytes": limit}
        return respond(request, Answer("form.json", json.dumps(described).encode()), repeatable=True)

    async def drawn_once(request: Request, draw: Callable[..., Answer], *key: str) -> Response:
        if key not in drawn:
            async with drawing:
                drawn[key] = drawn.get(key) or await service_of(request).run(request, draw, *key)
        return respond(request, drawn[key], repeatable=True)

    @app.get("/studio/thumbnails/{lang}/{kind}/{option}/{value}.png", include_in_schema=False)
    async def thumbnail(request: Request, lang: str, kind: str, option: str, value: str) -> Response:
        if lang not in LANGUAGES or value not in form.forms().get(kind, {}).get("pictured", {}).get(option, ()):
            raise HTTPException(404)
        return await drawn_once(request, thumbnails.draw, *thumbnails.drawn_as(kind, option, value, lang))

    @app.get("/studio/starters/{lang}/{name}.webp", include_in_schema=False)
    async def starter(request: Request, lang: str, name: str) -> Response:
        if not any(each["id"] == name for each in starters.starters().get(lang, ())):
            raise HTTPException(404)
        return await drawn_once(request, starters.draw, name, lang)

    @app.post("/studio/preview/{kind}/{page}", include_in_schema=False)
    async def show(request: Request, kind: str, page: str) -> Response:
        if kind not in KINDS or not re.fullmatch("[0-9]{1,6}", page):
            raise HTTPException(404)
        service = service_of(request)
        order = await service.read_order(request)
        asked = kind, int(page), order, language_of(request)
        answer = await memory.run(request, kind, order, preview.preview, *asked, is_preview=True)
        return respond(request, answer, repeatable=False)

    @app.post("/studio/download/{kind}/{name}", include_in_schema=False)
    async def download(request: Request, kind: str, name: str) -> Response:
        """Files in a zip refer to each other by name, so the name is given before they are written."""
        if kind not in KINDS or not re.fullmatch(r"[^\x00-\x1f./\\:]{1,200}\.[a-z]+", name):
            raise HTTPException(404)
        service = service_of(request)
        order = await service.read_order(request)
        return respond(request, await service.run(request, make_named_file, kind, name, order), repeatable=False)

    @app.post("/studio/tables/{option}", include_in_schema=False)
    async def table(request: Request, option: str) -> Response:
        if option not in tables.TABLES:
            raise HTTPException(404)
        service = service_of(request)
        order = await service.read_order(request)
        return respond(request, await service.run(request, tables.table, option, order), repeatable=False)

    add_canvas(app, memory)

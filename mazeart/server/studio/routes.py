"""The studio's routes. They change along with the page, so OpenAPI leaves them out."""

import json
import re
from pathlib import Path

from fastapi import FastAPI, HTTPException, Request, Response

from mazeart.kinds import KINDS
from mazeart.server.answers import Answer
from mazeart.server.jobs import make_file
from mazeart.server.refusals import language_of
from mazeart.server.responses import respond
from mazeart.server.service import answered, read_order, service_of
from mazeart.server.studio import drawings, form, preview, starters, tables
from mazeart.server.studio.canvas.routes import add_canvas
from mazeart.server.studio.memory import Memory
from mazeart.server.studio.samples import add_samples

_STATIC = Path(__file__).parents[1] / "static"
# Printing shows a PDF, as a blob, in a frame.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self' data:; "
    "frame-src blob:; object-src blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'self'"
)


def add_studio(app: FastAPI) -> None:
    files = {path.relative_to(_STATIC).as_posix(): path for path in _STATIC.rglob("*.*")}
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
        described = {
            "kinds": form.forms(),
            "starters": starters.starters(),
            "drawings": drawings.groups(),
            "upload_bytes": limit,
        }
        return respond(request, Answer("form.json", json.dumps(described).encode()), repeatable=True)

    @app.post("/studio/preview/{kind}/{page}", include_in_schema=False)
    async def show(request: Request, kind: str, page: str) -> Response:
        if kind not in KINDS or not re.fullmatch("[0-9]{1,6}", page):
            raise HTTPException(404)
        order = await read_order(request)
        asked = kind, int(page), order, language_of(request)
        answer = await memory.run(request, kind, order, preview.preview, *asked, is_preview=True)
        return respond(request, answer)

    @app.post("/studio/download/{kind}/{name}", include_in_schema=False)
    async def download(request: Request, kind: str, name: str) -> Response:
        """Files in a zip refer to each other by name, so the name is given before they are written."""
        if kind not in KINDS or not re.fullmatch(r"[^\x00-\x1f./\\:]{1,200}\.[a-z]+", name):
            raise HTTPException(404)
        stem, format = name.split(".")
        return await answered(request, make_file, kind, format, await read_order(request), stem)

    @app.post("/studio/tables/{option}", include_in_schema=False)
    async def table(request: Request, option: str) -> Response:
        if option not in tables.TABLES:
            raise HTTPException(404)
        return await answered(request, tables.table, option, await read_order(request))

    add_samples(app)
    add_canvas(app, memory)

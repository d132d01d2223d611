"""The routes of the galleries' pictures. Each picture is drawn once, when it is first asked for."""

import asyncio
from collections.abc import Callable

from fastapi import FastAPI, HTTPException, Request, Response

from mazeart.server.answers import Answer
from mazeart.server.responses import respond
from mazeart.server.service import service_of
from mazeart.server.studio import drawings, form, starters, thumbnails
from mazeart.themes.drawings import is_drawing
from mazeart.words import LANGUAGES


def add_samples(app: FastAPI) -> None:
    drawn: dict[tuple[object, ...], Answer] = {}
    # The other workers stay free for previews.
    turns = asyncio.Semaphore(2)

    async def drawn_once(request: Request, draw: Callable[..., Answer], *arguments: str) -> Response:
        if (key := (draw, *arguments)) not in drawn:
            async with turns:
                drawn[key] = drawn.get(key) or await service_of(request).run(request, draw, *arguments)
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

    @app.get("/studio/drawings/{name}.svg", include_in_schema=False)
    async def drawing(request: Request, name: str) -> Response:
        if not is_drawing(name):
            raise HTTPException(404)
        return await drawn_once(request, drawings.draw, name)

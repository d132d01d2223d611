"""The routes."""

import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request, Response
from starlette.requests import ClientDisconnect

from mazeart.api import KINDS, recipe_class
from mazeart.errors import InputError
from mazeart.server import jobs
from mazeart.server.openapi import operation, option_schemas, redraw_schemas
from mazeart.server.service import Capacity, Service, respond
from mazeart.themes.listing import descriptions
from mazeart.version import VERSION


def create_app(capacity: Capacity | None = None) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        app.state.service = Service(capacity or Capacity())
        with app.state.service.workers:
            yield

    # FastAPI's own documentation pages load from a CDN.
    app = FastAPI(title="mazeart", version=VERSION, lifespan=lifespan, docs_url=None, redoc_url=None)
    app.add_exception_handler(InputError, _refuse)
    app.add_exception_handler(ClientDisconnect, _refuse)
    for kind in KINDS:
        _add_kind(app, kind)

    saved = {"saved": {"type": "string", "description": "The name, in `files`, of a saved JSON file."}}
    formats = dict.fromkeys(format for kind in KINDS for format in recipe_class(kind).formats)
    app.post(
        "/render.{format}", response_class=Response, openapi_extra=operation("POST", saved | redraw_schemas(), formats)
    )(render)
    recipes = {"recipes": {"type": "string", "description": "The name, in `files`, of a recipe file."}}
    app.post("/build.zip", response_class=Response, openapi_extra=operation("POST", recipes))(build)
    app.get("/themes")(themes)
    app.get("/themes/{name}", response_class=Response)(theme)
    return app


def service_of(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


def _add_kind(app: FastAPI, kind: str) -> None:
    model = recipe_class(kind)

    async def make(request: Request) -> Response:
        service = service_of(request)
        order = await service.read_order(request)
        answer = await service.run(jobs.make_file, kind, request.path_params["format"], order)
        return respond(request, answer, repeatable="seed" in order.options or not model.seeded)

    for method in ("GET", "POST"):
        app.add_api_route(
            f"/{kind}.{{format}}",
            make,
            methods=[method],
            summary=kind,
            description=model.__doc__,
            operation_id=f"{method.lower()}_{kind}",
            response_class=Response,
            openapi_extra=operation(method, option_schemas(kind), model.formats),
        )


async def render(request: Request) -> Response:
    """Draw a saved maze, tilemap, board or book again."""
    service = service_of(request)
    answer = await service.run(jobs.render_saved, request.path_params["format"], await service.read_order(request))
    return respond(request, answer, repeatable=False)


async def build(request: Request) -> Response:
    """Run a recipe file, and get its outputs as a zip."""
    service = service_of(request)
    return respond(request, await service.run(jobs.build_recipes, await service.read_order(request)), repeatable=False)


async def themes() -> dict[str, str]:
    """The built-in themes, and what each looks like."""
    return descriptions()


async def theme(request: Request, name: str) -> Response:
    """A built-in theme as commented TOML."""
    return respond(request, jobs.theme_text(name), repeatable=True)


async def _refuse(_: Request, error: Exception) -> Response:
    # The sentence may quote text that is not valid Unicode, which only escapes can carry.
    return Response(json.dumps({"detail": str(error)}), 400, media_type="application/json")

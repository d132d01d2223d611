"""The routes of the API."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request, Response
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from mazeart.core.errors import InputError, nearest
from mazeart.kinds import KINDS, recipe_class
from mazeart.server import jobs
from mazeart.server.answers import Answer
from mazeart.server.gate import Gate, allowed_names
from mazeart.server.openapi import operation, option_schemas, redraw_schemas, theme_operation
from mazeart.server.orders import query_order
from mazeart.server.refusals import refusal
from mazeart.server.responses import respond
from mazeart.server.service import Capacity, Service, answered, read_order
from mazeart.server.studio.routes import add_studio
from mazeart.themes.listing import commented_toml, descriptions
from mazeart.themes.theme import load_theme
from mazeart.version import VERSION


def create_app(capacity: Capacity | None = None, allow_hosts: Iterable[str] = ()) -> FastAPI:
    """`allow_hosts` are names that it takes as its own on loopback, such as a proxy's."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        service = app.state.service = Service(capacity or Capacity())
        warming = asyncio.create_task(service.warm())
        try:
            yield
        finally:
            warming.cancel()
            service.stop()

    # FastAPI's own documentation pages load from a CDN.
    app = FastAPI(title="mazeart", version=VERSION, lifespan=lifespan, docs_url=None, redoc_url=None)
    app.add_middleware(Gate, allowed=allowed_names(allow_hosts))
    for error in (InputError, ClientDisconnect, HTTPException, Exception):
        app.add_exception_handler(error, _refuse)
    for kind in KINDS:
        _add_kind(app, kind)

    saved = {"saved": {"type": "string", "description": "The name, in `files`, of a saved JSON file."}}
    formats = dict.fromkeys(format for kind in KINDS for format in recipe_class(kind).formats)
    app.post(
        "/render.{format}",
        response_class=Response,
        openapi_extra=operation("POST", saved | redraw_schemas(), formats, "saved"),
    )(render)
    recipes = {"recipes": {"type": "string", "description": "The name, in `files`, of a recipe file."}}
    app.post("/build.zip", response_class=Response, openapi_extra=operation("POST", recipes, needs="recipes"))(build)
    app.get("/themes")(themes)
    app.get("/themes/{name}", response_class=Response, openapi_extra=theme_operation())(theme)
    add_studio(app)
    return app


def _add_kind(app: FastAPI, kind: str) -> None:
    model = recipe_class(kind)

    async def make(request: Request) -> Response:
        order = await read_order(request) if request.method == "POST" else query_order(request, model.model_fields)
        repeatable = "seed" in order.options or not model.seeded
        return await answered(
            request, jobs.make_file, kind, request.path_params["format"], order, repeatable=repeatable
        )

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
    """Draw a saved maze, book, tilemap, board or deck again."""
    return await answered(request, jobs.render_saved, request.path_params["format"], await read_order(request))


async def build(request: Request) -> Response:
    """Run a recipe file, and get its outputs as a zip."""
    return await answered(request, jobs.build_recipes, await read_order(request))


async def themes() -> dict[str, str]:
    """The built-in themes, and what each looks like."""
    return descriptions()


async def theme(request: Request) -> Response:
    """A built-in theme as commented TOML."""
    name = request.path_params["name"]
    if name not in descriptions():
        raise InputError("server.unknown_theme", name=name, themes=list(descriptions()))
    return respond(request, Answer(f"{name}.toml", commented_toml(load_theme(name)).encode()), repeatable=True)


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, ClientDisconnect):
        return Response(status_code=400)
    if isinstance(error, HTTPException):
        error = _no_route(request, error.status_code)
    return refusal(request, error if isinstance(error, InputError) else InputError("server.internal_fault"))


def _no_route(request: Request, status: int) -> InputError:
    path = request.scope["path"]
    if status == 405:
        methods = {method for route in request.app.routes if route.path_regex.match(path) for method in route.methods}
        return InputError("server.wrong_method", path=path, method=request.method, methods=sorted(methods))
    known = [*(f"/{kind}.{recipe_class(kind).formats[0]}" for kind in KINDS), "/render.pdf", "/build.zip", "/themes"]
    return InputError("server.not_found", path=path, nearest=nearest(path, known))

"""What a worker does for one request. Its only files are the request's uploads."""

import io
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from mazeart import api, kinds
from mazeart.core import limits
from mazeart.core.assets import Uploads, base_name
from mazeart.core.errors import InputError
from mazeart.product.base import Product
from mazeart.product.recipe import Recipe, named

# One request gets less than one command line does.
WORK_LIMITS = {
    limits.SQUARE_CELLS: 4_000_000,
    limits.PIXELS: 100_000_000,
    limits.PAGES: 828,
    limits.JOBS: 1_000,
}
WORKER_MEMORY = 4 * 2**30
ANSWER_BYTES = limits.Limit(300_000_000, "bytes")

_MEDIA_TYPES = {
    "svg": "image/svg+xml",
    "png": "image/png",
    **dict.fromkeys(("jpg", "jpeg"), "image/jpeg"),
    "webp": "image/webp",
    "pdf": "application/pdf",
    "zip": "application/zip",
    **{format: f"text/{format}; charset=utf-8" for format in ("csv", "html", "css")},
    "js": "text/javascript; charset=utf-8",
    **dict.fromkeys(("json", "tmj", "tsj", "ldtk"), "application/json"),
    **dict.fromkeys(("tmx", "tsx"), "application/xml"),
}


@dataclass(frozen=True)
class Order:
    options: Mapping[str, Any]
    files: Mapping[str, bytes] = field(default_factory=dict)


@dataclass(frozen=True)
class Answer:
    name: str
    data: bytes
    seed: str = ""

    @property
    def media_type(self) -> str:
        return media_type(self.name.rpartition(".")[2])


def media_type(format: str) -> str:
    return _MEDIA_TYPES.get(format, "text/plain; charset=utf-8")


def prepare_worker() -> None:
    for limit, most in WORK_LIMITS.items():
        limit.most = most
    with suppress(ImportError, ValueError, OSError):
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (WORKER_MEMORY, WORKER_MEMORY))
    api.maze(seed=1, size=2).render("svg")


def product_for(kind: str, order: Order, formats: list[str]) -> Product[Any]:
    for name in ("out", "format"):
        if name in order.options:
            raise InputError("server.format_in_address", name, kind=kind, key=name)
    recipe = kinds.recipe_class(kind).parse(order.options, Uploads(order.files))
    recipe.check_outputs([recipe.format_of(format) for format in formats])
    return api.make(recipe)


def make_file(kind: str, format: str, order: Order) -> Answer:
    return _answer(product_for(kind, order, [format]), format)


def make_named_file(kind: str, name: str, order: Order) -> Answer:
    stem, _, format = name.rpartition(".")
    return _answer(product_for(kind, order, [format]), format, stem)


def render_saved(format: str, order: Order) -> Answer:
    options, uploads = named(order.options), Uploads(order.files)
    if "saved" not in options:
        raise InputError("server.no_saved_file", "saved")
    product = api.restore(uploads.read(str(options.pop("saved"))), options, uploads)
    product.recipe.check_outputs([product.recipe.format_of(format)], among=options)
    return _answer(product, format)


def build_recipes(order: Order) -> Answer:
    from mazeart.batch.keys import with_keys
    from mazeart.batch.plan import drawn_seeds, plan_jobs, refuse_shared_outputs

    if list(order.options) != ["recipes"]:
        raise InputError("server.no_recipe_file", "recipes")
    jobs = plan_jobs(Uploads(order.files).read(str(order.options["recipes"])), Path())
    for path in (path for job in jobs for path in (*job.paths, *job.recipe.extra_outputs())):
        if path.anchor or ".." in path.parts or any(sign in path.as_posix() for sign in "\\:\0"):
            raise InputError("server.outside_zip", "out", path=str(path))
    refuse_shared_outputs(jobs, lambda path: path.as_posix().casefold())
    files: dict[str, bytes] = {}
    for job in jobs:
        try:
            for path, data in api.make(job.recipe).outputs(job.paths).items():
                if files.setdefault(path.as_posix(), data) != data:
                    raise InputError("batch.companion_differs", "out", path=str(path))
        except InputError as error:
            raise with_keys(error, job.keys).at(job.label) from None
        _check_size(files)
    return Answer("build.zip", _zipped(files), ",".join(map(str, drawn_seeds(jobs).values())))


def theme_text(name: str) -> Answer:
    from mazeart.themes.listing import commented_toml
    from mazeart.themes.theme import load_theme

    return Answer(f"{name}.toml", commented_toml(load_theme(name)).encode())


def _answer(product: Product[Any], format: str, stem: str = "") -> Answer:
    recipe: Recipe = product.recipe
    name = f"{recipe.kind}.{recipe.format_of(format)}"
    files: dict[str, bytes] = {}
    for path, data in product.outputs([Path(name).with_stem(stem or recipe.kind)]).items():
        if files.setdefault(base_name(str(path)), data) != data:
            raise InputError("server.same_name", name=path.name)
    _check_size(files)
    seed = str(recipe.seed) if recipe.seeded else ""
    if len(files) == 1:
        return Answer(name, next(iter(files.values())), seed)
    return Answer(f"{recipe.kind}.zip", _zipped(files), seed)


def _check_size(files: Mapping[str, bytes]) -> None:
    ANSWER_BYTES.check(sum(map(len, files.values())), "server.answer_too_large")


def _zipped(files: Mapping[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            # A bare ZipInfo has a fixed date, which keeps the bytes repeatable.
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED, 3)
    return buffer.getvalue()

"""What a worker does for one request. Its only files are the request's uploads."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from mazeart import api, kinds
from mazeart.core.assets import base_name
from mazeart.core.errors import InputError
from mazeart.product.base import Product
from mazeart.product.recipe import Recipe, named
from mazeart.server.allowance import ANSWER_BYTES, check_pixels, check_scenes, checked_uploads
from mazeart.server.answers import Answer, zipped


@dataclass(frozen=True)
class Order:
    options: Mapping[str, Any]
    files: Mapping[str, bytes] = field(default_factory=dict)


def recipe_for(kind: str, order: Order) -> Recipe:
    recipe = kinds.recipe_class(kind).parse(order.options, checked_uploads(order.files))
    check_scenes(recipe)
    return recipe


def make_file(kind: str, format: str, order: Order, stem: str = "") -> Answer:
    for name in ("out", "format"):
        if name in order.options:
            raise InputError("server.format_in_address", name, kind=kind, key=name)
    recipe = recipe_for(kind, order)
    recipe.check_outputs([recipe.format_of(format)])
    return _answer(api.make(recipe), format, stem)


def render_saved(format: str, order: Order) -> Answer:
    options, uploads = named(order.options), checked_uploads(order.files)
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
    jobs = plan_jobs(checked_uploads(order.files).read(str(order.options["recipes"])), Path())
    for job in jobs:
        # The path stays out of the message, since ~ in it has become a folder of this computer.
        if not all(map(_is_inside, job.outputs)):
            raise InputError("server.outside_zip", "out").at(job.label)
    refuse_shared_outputs(jobs, lambda path: path.as_posix().casefold())
    files: dict[str, bytes] = {}
    for job in jobs:
        try:
            check_scenes(job.recipe)
            for path, data in _outputs(api.make(job.recipe), *job.paths).items():
                if files.setdefault(path.as_posix(), data) != data:
                    raise InputError("batch.companion_differs", "out", path=str(path))
        except InputError as error:
            raise with_keys(error, job.keys).at(job.label) from None
        _check_size(files)
    return Answer("build.zip", zipped(files), ",".join(map(str, drawn_seeds(jobs).values())))


def _is_inside(path: Path) -> bool:
    """On whatever system the zip is unpacked."""
    return not (path.anchor or ".." in path.parts or re.search(r"[\\:\x00-\x1f\ud800-\udfff]", path.as_posix()))


def _outputs(product: Product[Any], *paths: Path) -> dict[Path, bytes]:
    check_pixels(product, [product.recipe.format_of_file(path.name) for path in paths])
    return product.outputs(paths)


def _answer(product: Product[Any], format: str, stem: str = "") -> Answer:
    recipe: Recipe = product.recipe
    format = recipe.format_of(format)
    files: dict[str, bytes] = {}
    for path, data in _outputs(product, Path(f"{stem or recipe.kind}.{format}")).items():
        if not _is_inside(Path(name := base_name(str(path)))):
            raise InputError("batch.bad_file_name", path=name)
        if files.setdefault(name, data) != data:
            raise InputError("server.same_name", name=name)
    _check_size(files)
    seed = str(recipe.seed) if recipe.seeded else ""
    if len(files) == 1:
        return Answer(f"{recipe.kind}.{format}", next(iter(files.values())), seed)
    return Answer(f"{recipe.kind}.zip", zipped(files), seed)


def _check_size(files: Mapping[str, bytes]) -> None:
    ANSWER_BYTES.check(sum(map(len, files.values())), "server.answer_too_large")

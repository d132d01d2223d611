"""A project that the studio saved, as a recipe.

The file is one JSON object:

    format    1
    project   the kind
    output    the format that `build` writes, or "" for the usual one
    options   as a request over HTTP gives them
    files     each upload and each table, as name: base64. No name is ever looked for on the disk.
    studio    what only the studio needs to go on editing
"""

import json
from base64 import b64decode
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from mazeart.core import limits
from mazeart.core.assets import Asset, Resolver, Uploads
from mazeart.core.errors import InputError, blaming
from mazeart.kinds import KINDS, recipe_class
from mazeart.product.option import traits
from mazeart.product.recipe import Recipe, named

FORMAT = 1
ENDING = ".mazeart"


class _Saved(BaseModel):
    format: int
    project: str
    output: str
    options: dict[str, str | int | float | bool | list[str]]
    files: dict[str, str] = {}


def is_project(name: str) -> bool:
    return name.lower().endswith(ENDING)


@dataclass(frozen=True)
class Project:
    name: str
    model: type[Recipe]
    output: str
    options: Mapping[str, Any]
    uploads: Uploads

    @property
    def usual_file(self) -> str:
        return f"{self.name[: -len(ENDING)]}.{self.output}"

    def recipe(self, path: Path, formats: Collection[str], changes: Mapping[str, Any], resolver: Resolver) -> Recipe:
        """For an output at `path`. Saved options that these formats have no use for are left out, as in a download."""
        model, changes = self.model, named(changes)
        # Only the changes may read a file, and the file has no say in where anything is written.
        asked = changes | {
            name: each for name, each in model.read_options(changes, resolver) if isinstance(each, Asset)
        }
        further = {
            name: str(path.with_name(f"{path.stem}-{name}.pdf")) for name in model.file_options if name in self.options
        }
        kept = {name: value for name, value in self.options.items() if not _gives_way(model, name, changes)}
        with blaming(self.name):
            recipe = model.parse(kept | further | asked, self.uploads)
            if idle := set(recipe.idle_options(formats)) - changes.keys():
                used = {name: value for name, value in (kept | further).items() if name not in idle}
                recipe = model.parse(used | asked, self.uploads)
        recipe.check_outputs(formats, among=changes)
        return recipe


def _gives_way(model: type[Recipe], name: str, changes: Collection[str]) -> bool:
    """Whether a saved option is one that the changes are refused with."""

    def clashes(first: str, second: str) -> bool:
        field = model.model_fields.get(first)
        return bool(field and any(second in others for others in traits(field).clashes.values()))

    return any(clashes(name, other) or clashes(other, name) for other in changes)


def read_project(file: Asset) -> Project:
    limits.PROJECT_BYTES.check(len(file.data), "core.file_too_big", file=file.name)
    damaged = InputError("batch.not_a_project", file=file.name)
    try:
        document = json.loads(file.data)
        is_newer = document["format"] > FORMAT
    except (ValueError, TypeError, KeyError, RecursionError):
        raise damaged from None
    if is_newer:
        raise InputError("batch.newer_project", file=file.name)
    try:
        saved = _Saved.model_validate(document)
        files = {name: b64decode(data, validate=True) for name, data in saved.files.items()}
    except ValueError:
        raise damaged from None
    if saved.format != FORMAT or saved.project not in KINDS:
        raise damaged
    model = recipe_class(saved.project)
    options, uploads = named(saved.options), Uploads(files)
    with blaming(file.name):
        output = saved.output or model.read_options(options, uploads).usual_format
        return Project(file.name, model, model.format_of(output), options, uploads)

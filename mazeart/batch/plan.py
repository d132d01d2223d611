"""A recipe file as a checked list of jobs."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mazeart.batch.keys import keys_as_written, with_keys
from mazeart.batch.project import is_project, read_project
from mazeart.core import limits
from mazeart.core.assets import Asset, Resolver, Uploads, typed_path
from mazeart.core.errors import InputError, NeedlessOptionError, nearest
from mazeart.core.units import plain
from mazeart.kinds import KINDS, recipe_class
from mazeart.product.option import parse_seed
from mazeart.product.recipe import Recipe, named

FORMAT = 1
_JOB_KEYS = ("out", "seeds")


@dataclass(frozen=True)
class Job:
    label: str
    recipe: Recipe
    paths: tuple[Path, ...]
    keys: Mapping[str, str]
    """How the recipe file spells each option."""
    by_default: bool = False
    """Whether mazeart chose the paths, for want of an `out`."""
    drew_seed: str = ""
    """If the recipe file gave no seed: the job's place in it, and its first output."""

    @property
    def outputs(self) -> tuple[Path, ...]:
        """With any further file that an option names, such as a cover."""
        return *self.paths, *self.recipe.extra_outputs()


def plan_jobs(file: Asset, folder: Path) -> list[Job]:
    """Every job of the file, with its outputs under `folder`."""
    if is_project(file.name):
        project = read_project(file)
        path = folder / project.usual_file
        return [Job(file.name, project.recipe(path, [project.output], {}, Uploads()), (path,), {})]
    tables = named(file.toml())
    if tables.pop("format", FORMAT) != FORMAT:
        raise InputError("batch.newer_format", file=file.name, format=FORMAT)
    defaults = tables.pop("defaults", {})
    if not isinstance(defaults, dict):
        raise InputError("batch.several_defaults", file=file.name)
    if not tables:
        raise InputError("batch.no_jobs", file=file.name)
    jobs: list[Job] = []
    for kind, entries in tables.items():
        entries = [entries] if isinstance(entries, dict) else entries
        if kind not in KINDS or not isinstance(entries, list) or not all(isinstance(each, dict) for each in entries):
            headings = ["[defaults]", *(f"[[{each}]]" for each in KINDS)]
            raise InputError("batch.unknown_kind", file=file.name, kind=kind, tables=headings)
        for number, entry in enumerate(entries, 1):
            label, keys = f"{file.name}, {kind} {number}", keys_as_written([*defaults, *entry])
            try:
                jobs += _jobs(recipe_class(kind), named(entry), named(defaults), file.beside, folder, label, keys)
            except InputError as error:
                raise with_keys(error, keys).at(label) from None
            limits.JOBS.check(len(jobs), "batch.too_many_jobs", file=file.name)
    _check_defaults(named(defaults), tables, file.name)
    return jobs


def drawn_seeds(jobs: Iterable[Job]) -> dict[str, int | str]:
    return {job.drew_seed: job.recipe.seed for job in jobs if job.drew_seed}


def refuse_shared_outputs(jobs: Iterable[Job], key: Callable[[Path], str]) -> None:
    writers: dict[str, Job] = {}
    for job in jobs:
        for path in job.outputs:
            first = writers.setdefault(key(path), job)
            if first is not job:
                raise InputError("batch.same_output", "out", path=str(path), first=first.label, second=job.label)


def _check_defaults(defaults: Iterable[str], kinds: Iterable[str], source: str) -> None:
    for name in defaults:
        # The file's own kinds come first, to spare importing the others.
        if name not in _JOB_KEYS and not any(name in recipe_class(kind).model_fields for kind in (*kinds, *KINDS)):
            keys = [*_JOB_KEYS, *(option for kind in KINDS for option in recipe_class(kind).model_fields)]
            raise InputError("batch.unknown_default", file=source, key=name, nearest=nearest(name, keys))


def _jobs(
    model: type[Recipe],
    own: Mapping[str, Any],
    defaults: Mapping[str, Any],
    resolver: Resolver,
    folder: Path,
    label: str,
    keys: Mapping[str, str],
) -> Iterator[Job]:
    if "seed" in own and "seeds" in own:
        raise InputError("batch.seed_and_seeds", "seeds")
    known = [*_JOB_KEYS, *model.model_fields]
    for name in own:
        if name not in known:
            raise InputError("batch.unknown_key", kind=model.kind, key=keys[name], nearest=nearest(name, known))
    inherited = {name: value for name, value in defaults.items() if name in model.model_fields or name in _JOB_KEYS}
    if "seed" in own or not model.seeded:
        inherited.pop("seeds", None)
    options = inherited | dict(own)
    out, seeds = options.pop("out", None), options.pop("seeds", None)
    names = [out] if isinstance(out, str) else [model.unnamed_output("{seed}")] if out is None else out
    if not isinstance(names, list) or not names or not all(isinstance(name, str) for name in names):
        raise InputError("batch.out_not_names", "out")
    formats = [model.format_of_file(typed_path(name).name) for name in names]

    recipe = _checked(model, options, inherited.keys() - own.keys(), resolver, formats)
    for seed in [recipe.seed] if seeds is None else _seeds(seeds):
        paths = tuple(_placed(name, seed, folder) for name in names)
        extras = {name: str(_placed(getattr(recipe, name), seed, folder)) for name in recipe.output_options()}
        own_recipe = recipe.model_copy(update={"seed": seed, **extras})
        drew_seed = f"{label}, {paths[0]}" if model.seeded and seeds is None and "seed" not in options else ""
        yield Job(f"{label}, seed {seed}", own_recipe, paths, keys, out is None, drew_seed)


def _checked(
    model: type[Recipe], options: Mapping[str, Any], defaults: set[str], resolver: Resolver, formats: list[str]
) -> Recipe:
    """A default gives way where it would do nothing, or contradicts one of the job's own options."""
    try:
        recipe = model.parse(options, resolver)
        recipe.check_outputs(formats)
        return recipe
    except NeedlessOptionError as error:
        needless = defaults.intersection(error.options)
        if len(needless) != 1:
            raise
    kept = {name: value for name, value in options.items() if name not in needless}
    return _checked(model, kept, defaults - needless, resolver, formats)


def _placed(name: str, seed: int | str, folder: Path) -> Path:
    if unknown := re.search(r"\{(?!seed\})[^{}]*\}", name):
        raise InputError("batch.unknown_placeholder", "out", placeholder=unknown[0], name=name)
    return folder / typed_path(name.replace("{seed}", Recipe.seed_in_name(seed)))


def _seeds(typed: object) -> list[int | str]:
    """A list, or text such as "1..500" or "1, 5..8, monday"."""
    if isinstance(typed, int):
        raise InputError("batch.seed_or_count", "seeds", number=typed)
    seeds: list[int | str] = []
    for part in typed if isinstance(typed, list) else str(typed).split(","):
        if span := re.fullmatch(r"([0-9]{1,15}) *(?:\.\.|-|~|〜|–) *([0-9]{1,15})", plain(part)):
            first, last = int(span[1]), int(span[2])
            if last < first:
                raise InputError("batch.seeds_backwards", "seeds", typed=part, first=first, last=last)
            limits.JOBS.check(len(seeds) + last - first + 1, "batch.too_many_seeds", "seeds")
            seeds += range(first, last + 1)
        elif ".." in str(part):
            raise InputError("batch.seeds_not_a_range", "seeds", typed=part)
        else:
            seeds.append(parse_seed(part))
    if not seeds:
        raise InputError("batch.no_seeds", "seeds")
    return seeds

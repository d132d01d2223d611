"""A recipe file as a checked list of jobs."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mazeart.core import limits
from mazeart.core.assets import Asset, Resolver, typed_path
from mazeart.core.errors import InputError, NeedlessOptionError, either, nearest, quoted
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
    by_default: bool = False
    """Whether mazeart chose the paths, for want of an `out`."""
    drew_seed: str = ""
    """If the recipe file gave no seed: the job's place in it, and its first output."""


def plan_jobs(file: Asset, folder: Path) -> list[Job]:
    """Every job of the file, with its outputs under `folder`."""
    tables = named(file.toml())
    if tables.pop("format", FORMAT) != FORMAT:
        raise InputError(f"{file.name} is in a newer format than {FORMAT}; upgrade mazeart.")
    defaults = tables.pop("defaults", {})
    if not isinstance(defaults, dict):
        raise InputError(f"{file.name}: there is one table of defaults; write it as [defaults].")
    if not tables:
        raise InputError(f"{file.name} holds no jobs; add a table such as [[maze]].")
    jobs: list[Job] = []
    for kind, entries in tables.items():
        entries = [entries] if isinstance(entries, dict) else entries
        if kind not in KINDS or not isinstance(entries, list) or not all(isinstance(each, dict) for each in entries):
            raise InputError(
                f"{file.name}: {quoted(kind)} is not a kind of job; "
                f"put options under [defaults], {either(f'[[{each}]]' for each in KINDS)}."
            )
        for number, entry in enumerate(entries, 1):
            label = f"{file.name}, {kind} {number}"
            try:
                jobs += _jobs(recipe_class(kind), named(entry), named(defaults), file.beside, folder, label)
            except InputError as error:
                raise InputError(f"{label}: {error}") from None
            limits.JOBS.check(len(jobs), file.name, "split it into several files")
    _check_defaults(named(defaults), tables, file.name)
    return jobs


def drawn_seeds(jobs: Iterable[Job]) -> dict[str, int | str]:
    return {job.drew_seed: job.recipe.seed for job in jobs if job.drew_seed}


def refuse_shared_outputs(jobs: Iterable[Job], key: Callable[[Path], str]) -> None:
    writers: dict[str, Job] = {}
    for job in jobs:
        for path in (*job.paths, *job.recipe.extra_outputs()):
            first = writers.setdefault(key(path), job)
            if first is not job:
                raise InputError(
                    f"Two jobs would write {quoted(path)} ({first.label}; {job.label}); "
                    "give each its own out, with {seed} in it where there are several seeds."
                )


def _check_defaults(defaults: Iterable[str], kinds: Iterable[str], source: str) -> None:
    for name in defaults:
        # The file's own kinds come first, to spare importing the others.
        if name not in _JOB_KEYS and not any(name in recipe_class(kind).model_fields for kind in (*kinds, *KINDS)):
            keys = [*_JOB_KEYS, *(option for kind in KINDS for option in recipe_class(kind).model_fields)]
            raise InputError(
                f"{source}, defaults: no job has the key {quoted(name)}; the nearest is {nearest(name, keys)}."
            )


def _jobs(
    model: type[Recipe],
    own: Mapping[str, Any],
    defaults: Mapping[str, Any],
    resolver: Resolver,
    folder: Path,
    label: str,
) -> Iterator[Job]:
    if "seed" in own and "seeds" in own:
        raise InputError("seed and seeds do not go together; keep one.")
    keys = [*_JOB_KEYS, *model.model_fields]
    for name in own:
        if name not in keys:
            raise InputError(f"{model.kind} has no key {quoted(name)}; the nearest is {nearest(name, keys)}.")
    inherited = {name: value for name, value in defaults.items() if name in model.model_fields or name in _JOB_KEYS}
    if "seed" in own or not model.seeded:
        inherited.pop("seeds", None)
    options = inherited | dict(own)
    out, seeds = options.pop("out", None), options.pop("seeds", None)
    names = [out] if isinstance(out, str) else [model.unnamed_output("{seed}")] if out is None else out
    if not isinstance(names, list) or not names or not all(isinstance(name, str) for name in names):
        raise InputError('out takes a file\'s name or a list of them, such as out = ["a.svg", "a.png"].')
    formats = [model.format_of_file(typed_path(name).name) for name in names]

    recipe = _checked(model, options, inherited.keys() - own.keys(), resolver, formats)
    for seed in [recipe.seed] if seeds is None else _seeds(seeds):
        paths = tuple(_placed(name, seed, folder) for name in names)
        extras = {name: str(_placed(getattr(recipe, name), seed, folder)) for name in recipe.output_options()}
        own_recipe = recipe.model_copy(update={"seed": seed, **extras})
        drew_seed = f"{label}, {paths[0]}" if model.seeded and seeds is None and "seed" not in options else ""
        yield Job(f"{label}, seed {seed}", own_recipe, paths, out is None, drew_seed)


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
        raise InputError(f"{quoted(unknown[0])} in {quoted(name)} stands for nothing; only {{seed}} does.")
    return folder / typed_path(name.replace("{seed}", Recipe.seed_in_name(seed)))


def _seeds(typed: object) -> list[int | str]:
    """A list, or text such as "1..500" or "1, 5..8, monday"."""
    if isinstance(typed, int):
        raise InputError(f'seeds = {typed} could be a seed or a count; write seed = {typed} or seeds = "1..{typed}".')
    seeds: list[int | str] = []
    for part in typed if isinstance(typed, list) else str(typed).split(","):
        if span := re.fullmatch(r"([0-9]{1,15}) *(?:\.\.|-|~|〜|–) *([0-9]{1,15})", plain(part)):
            first, last = int(span[1]), int(span[2])
            if last < first:
                raise InputError(f"seeds {quoted(part)} runs backwards; write {last}..{first}.")
            limits.JOBS.check(len(seeds) + last - first + 1, "seeds", "ask for fewer")
            seeds += range(first, last + 1)
        elif ".." in str(part):
            raise InputError(f'seeds {quoted(part)} is not a range; write it as "1..500".')
        else:
            seeds.append(parse_seed(part))
    if not seeds:
        raise InputError("seeds is empty; list at least one.")
    return seeds

"""Where a command's result goes: files, stdout or the terminal."""

import sys
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mazeart.cli.streams import is_screen, write_stdout
from mazeart.core.assets import typed_path
from mazeart.core.errors import InputError, either
from mazeart.product.outputs import check_writable
from mazeart.product.outputs.unnamed import Saver
from mazeart.product.recipe import Recipe

if TYPE_CHECKING:
    from mazeart.product.base import Product


@dataclass(frozen=True)
class Delivery:
    paths: list[Path]
    stdout: str | None
    """The format that goes to stdout."""
    terminal: bool
    formats: list[str]
    by_default: bool = False
    """Whether mazeart chose the name."""


def plan_delivery(recipe: Recipe, out: list[str] | None, format: str | None) -> Delivery:
    """Checks the outputs' names before any work is done."""
    format = format and recipe.format_of(format)
    by_default = not out
    if not out:
        if "txt" in recipe.formats and format in (None, "txt"):
            return Delivery([], None, True, ["txt", "screen"] if is_screen() else ["txt"])
        out, format = [recipe.unnamed_output(recipe.seed_in_name(recipe.seed), format)], None
    paths = [typed_path(name) for name in out if name != "-"]
    formats = [recipe.format_of_file(path.name) for path in paths]
    if "-" in out and not format:
        raise InputError(f"-o - has no extension to pick a format by; add --format with {either(recipe.formats)}.")
    if "-" not in out and format and set(formats) != {format}:
        raise InputError("--format is for -o -, and a file's extension picks its own; drop --format.")
    check_writable([*paths, *recipe.extra_outputs()])
    stdout = format if "-" in out else None
    return Delivery(paths, stdout, False, formats + ([stdout] if stdout else []), by_default)


def deliver(product: "Product[Any]", delivery: Delivery) -> None:
    shown = product.terminal(is_screen()).encode() if delivery.terminal else b""
    if delivery.stdout:
        files = product.files(f"{product.recipe.kind}.{delivery.stdout}")
        if len(files) > 1:
            raise InputError(f"This {delivery.stdout} output is {len(files)} files, and stdout takes one; name a file.")
        (shown,) = files.values()
    saved = product.save_with(Saver(product.inputs), delivery.paths, delivery.by_default)
    if shown:
        write_stdout(shown)
    if summary := product.summary():
        print(summary, file=sys.stderr)
    tell_of_others(saved.removed, saved.notes)
    if saved.written:
        print(f"Wrote {_listed(saved.written)}", file=sys.stderr)


def tell_of_others(removed: list[Path], notes: list[str]) -> None:
    """What became of the files that earlier runs left."""
    for note in notes if len(notes) <= 5 else [*notes[:3], f"Kept {len(notes) - 3} more files"]:
        print(note, file=sys.stderr)
    if removed:
        print(f"Removed {_listed(removed)}, left from an earlier run", file=sys.stderr)


def _listed(paths: list[Path]) -> str:
    return either(paths if len(paths) <= 5 else [*paths[:3], f"{len(paths) - 3} more"], "and")

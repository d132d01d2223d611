"""Where a command's result goes: files, stdout or the terminal."""

import os
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mazeart.assets import typed_path
from mazeart.errors import InputError, either
from mazeart.outputs import check_writable, write_files
from mazeart.recipes.base import Recipe

if TYPE_CHECKING:
    from mazeart.products.base import Product


@dataclass(frozen=True)
class Delivery:
    paths: list[Path]
    stdout: str | None
    """The format that goes to stdout."""
    terminal: bool
    formats: list[str]


def plan_delivery(recipe: Recipe, out: list[str] | None, format: str | None) -> Delivery:
    """Checks the outputs' names before any work is done."""
    format = format and recipe.format_of(format)
    if not out:
        if "txt" in recipe.formats and format in (None, "txt"):
            return Delivery([], None, True, ["txt", "screen"] if sys.stdout.isatty() else ["txt"])
        out, format = [recipe.unnamed_output(recipe.seed_in_name(recipe.seed), format)], None
    paths = [typed_path(name) for name in out if name != "-"]
    formats = [recipe.format_of_file(path.name) for path in paths]
    if "-" in out and not format:
        raise InputError(f"-o - has no extension to pick a format by; add --format with {either(recipe.formats)}.")
    if "-" not in out and format and set(formats) != {format}:
        raise InputError("--format is for -o -, and a file's extension picks its own; drop --format.")
    check_writable([*paths, *recipe.extra_outputs()])
    stdout = format if "-" in out else None
    return Delivery(paths, stdout, False, formats + ([stdout] if stdout else []))


def deliver(product: "Product[Any]", delivery: Delivery) -> None:
    shown = product.terminal(sys.stdout.isatty()).encode() if delivery.terminal else b""
    if delivery.stdout:
        files = product.files(f"{product.recipe.kind}.{delivery.stdout}")
        if len(files) > 1:
            raise InputError(f"This {delivery.stdout} output is {len(files)} files, and stdout takes one; name a file.")
        (shown,) = files.values()
    written = write_files(product.outputs(delivery.paths), product.inputs)
    if shown:
        write_stdout(shown)
    if summary := product.summary():
        print(summary, file=sys.stderr)
    if written:
        names = [str(path) for path in written]
        listed = names if len(names) <= 5 else [*names[:3], f"{len(names) - 3} more"]
        print(f"Wrote {either(listed, 'and')}", file=sys.stderr)


def write_stdout(data: bytes) -> None:
    try:
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()
    except OSError as error:
        # Python would try the same bytes again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            raise InputError(
                f"Cannot write to stdout ({error.strerror}); send it to a place that is open and has room."
            ) from None

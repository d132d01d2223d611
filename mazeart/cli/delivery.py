"""Where a command's result goes: files, stdout or the terminal."""

from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from mazeart.cli.messages import tell
from mazeart.cli.streams import is_screen, write_stdout
from mazeart.core.assets import typed_path
from mazeart.core.errors import InputError
from mazeart.product.outputs import check_writable
from mazeart.product.outputs.unnamed import Saver
from mazeart.product.recipe import Recipe
from mazeart.words import Phrase

if TYPE_CHECKING:
    from mazeart.product.base import Product


class Delivery(NamedTuple):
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
        out, format = [recipe.unnamed_output(recipe.seed_in_name(recipe.seed), format or recipe.usual_format)], None
    paths = [typed_path(name) for name in out if name != "-"]
    formats = [recipe.format_of_file(path.name) for path in paths]
    if "-" in out and not format:
        raise InputError("cli.stdout_needs_format", "format", formats=recipe.formats)
    if "-" not in out and format and set(formats) != {format}:
        raise InputError("cli.format_needs_stdout", "format")
    check_writable([*paths, *recipe.extra_outputs()])
    stdout = format if "-" in out else None
    return Delivery(paths, stdout, False, formats + ([stdout] if stdout else []), by_default)


def check_delivery(recipe: Recipe, delivery: Delivery) -> None:
    """Whoever named no output and asked for more than text can show has only forgotten -o."""
    try:
        recipe.check_outputs(delivery.formats)
    except InputError as error:
        if delivery.terminal and error.code in ("options.not_for_text", "options.idle"):
            names = error.values.get("hindrances") or [error.values["name"]]
            file = f"{recipe.kind}.{error.values.get('useful', recipe.formats)[0]}"
            raise InputError("cli.needs_out", error.option, names=names, file=file) from None
        raise


def deliver(product: "Product[Any]", delivery: Delivery) -> None:
    shown = product.terminal(is_screen()).encode() if delivery.terminal else b""
    if delivery.stdout:
        files = product.files(f"{product.recipe.kind}.{delivery.stdout}")
        if len(files) > 1:
            raise InputError("cli.too_many_for_stdout", "out", format=delivery.stdout, count=len(files))
        (shown,) = files.values()
    saved = product.save_with(Saver(product.inputs), delivery.paths, delivery.by_default)
    if shown:
        write_stdout(shown)
    for note in (*product.notes(), *product.recipe.output_notes(delivery.formats)):
        tell(note)
    tell_of_others(saved.removed, saved.notes)
    if saved.written:
        tell(Phrase("cli.wrote", files=_first_few(saved.written, "cli.more_files")))


def tell_of_others(removed: list[Path], notes: list[Phrase]) -> None:
    """What became of the files that earlier runs left."""
    for note in _first_few(notes, "cli.kept_more"):
        tell(note)
    if removed:
        tell(Phrase("cli.removed", files=_first_few(removed, "cli.more_files")))


def _first_few(items: list[Any], code_for_rest: str) -> list[Any]:
    return items if len(items) <= 5 else [*items[:3], Phrase(code_for_rest, count=len(items) - 3)]

"""The only code that writes files: each appears whole or not at all."""

import os
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from mazeart.assets import native
from mazeart.errors import InputError, quoted


def refuse_inputs(outputs: Iterable[Path], inputs: Collection[Path]) -> None:
    for output in outputs:
        if any(_same_file(output, path) for path in inputs):
            raise InputError(f"{quoted(output)} is also an input; choose another name for the output.")


def _same_file(first: Path, second: Path) -> bool:
    try:
        return native(first).samefile(second)
    except (OSError, ValueError):
        return False


def write_files(files: Mapping[Path, bytes], inputs: Collection[Path] = ()) -> None:
    """Writes every file beside its place first, so that a failure leaves all the old ones as they were."""
    refuse_inputs(files, inputs)
    drafts: dict[Path, Path] = {}
    path = Path()
    try:
        for path, data in files.items():
            place = native(path)
            if place.exists() and not place.is_file():
                # A pipe or a device cannot be replaced; a folder fails here, before anything has changed.
                place.write_bytes(data)
                continue
            target = place.resolve()
            target.parent.mkdir(parents=True, exist_ok=True)
            draft = target.with_name(f".mazeart-{os.urandom(8).hex()}.part")
            drafts[draft] = target
            draft.write_bytes(data)
            if target.exists():
                draft.chmod(target.stat().st_mode)
        for draft, path in drafts.items():
            draft.replace(path)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise InputError(
            f"Cannot write {quoted(path)} ({reason}); choose a file in a writable folder that has room."
        ) from None
    finally:
        for draft in drafts:
            with suppress(OSError):
                draft.unlink()

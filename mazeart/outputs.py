"""The only code that writes files: each appears whole or not at all."""

import os
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from mazeart.assets import Folder, native
from mazeart.errors import InputError, quoted


class Shared(bytes):
    """A file that earlier outputs may rely on, and that its user may have edited. One that exists is kept."""

    def check_stand_in(self, path: Path, existing: bytes) -> None:
        """Raises InputError unless the existing file will serve in place of this one."""
        raise NotImplementedError


def refuse_inputs(outputs: Iterable[Path], inputs: Collection[Path]) -> None:
    for output in outputs:
        if any(_same_file(output, path) for path in inputs):
            raise InputError(f"{quoted(output)} is also an input; choose another name for the output.")


def _same_file(first: Path, second: Path) -> bool:
    try:
        return native(first).samefile(second)
    except (OSError, ValueError):
        return False


def check_writable(paths: Iterable[Path]) -> None:
    """Finds out before the work what can be known then. Replacing a read-only file would succeed, so it is refused."""
    for path in paths:
        place = native(path).absolute()
        existing = next((each for each in (place, *place.parents) if _exists(each)), None)
        if existing and not os.access(existing, os.W_OK):
            raise _unwritable(path, f"the {'file' if existing == place else 'folder'} is read-only")


def _exists(path: Path) -> bool:
    # Path.exists raises for a name that is too long, or a folder that may not be entered.
    return os.path.exists(path)  # noqa: PTH110


def _unwritable(path: Path, reason: object) -> InputError:
    return InputError(f"Cannot write {quoted(path)} ({reason}); choose a file in a writable folder that has room.")


def write_files(files: Mapping[Path, bytes], inputs: Collection[Path] = ()) -> list[Path]:
    """Returns the paths written. Each file goes beside its place first, so a failure leaves the old ones whole."""
    files = {path: data for path, data in files.items() if not _is_kept(path, data)}
    refuse_inputs(files, inputs)
    check_writable(files)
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
    except (OSError, ValueError, RuntimeError) as error:
        raise _unwritable(path, getattr(error, "strerror", None) or error) from None
    finally:
        for draft in drafts:
            with suppress(OSError):
                draft.unlink()
    return list(files)


def _is_kept(path: Path, data: bytes) -> bool:
    if not (isinstance(data, Shared) and _exists(native(path))):
        return False
    data.check_stand_in(path, Folder().read(str(path)).data)
    return True

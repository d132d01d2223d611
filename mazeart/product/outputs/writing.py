"""Writing files so that each appears whole or not at all."""

import errno
import os
import signal
import sys
import threading
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from mazeart.core.assets import native
from mazeart.core.errors import InputError, quoted

_STOP_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)]


def refuse_inputs(outputs: Iterable[Path], inputs: Collection[Path]) -> None:
    for output in outputs:
        if any(same_file(output, path) for path in inputs):
            raise InputError(f"{quoted(output)} is also an input; choose another name for the output.")


def same_file(first: Path, second: Path) -> bool:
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


def write_files(
    files: Mapping[Path, bytes], inputs: Collection[Path] = (), removing: Collection[Path] = ()
) -> list[Path]:
    """Returns the paths written. Each file goes beside its place first, so a failure leaves the old ones whole."""
    refuse_inputs(files, inputs)
    check_writable([*files, *removing])
    regular = {}
    for path, data in files.items():
        with _blaming(path):
            if native(path).exists() and not native(path).is_file():
                # A pipe or a device cannot be replaced; a folder fails here, before anything has changed.
                native(path).write_bytes(data)
            else:
                regular[path] = data
    _refuse_open_files([*regular, *removing])
    with _uninterrupted():
        _replace(regular)
        for path in removing:
            with _blaming(path, may_be_open=True):
                native(path).unlink(missing_ok=True)
    return list(files)


def _replace(files: Mapping[Path, bytes]) -> None:
    drafts: dict[Path, tuple[Path, Path]] = {}
    try:
        for path, data in files.items():
            with _blaming(path):
                target = native(path).resolve()
                target.parent.mkdir(parents=True, exist_ok=True)
                draft = target.with_name(f".mazeart-{os.urandom(8).hex()}.part")
                drafts[path] = draft, target
                draft.write_bytes(data)
                if target.exists():
                    draft.chmod(target.stat().st_mode)
        for path, (draft, target) in drafts.items():
            with _blaming(path, may_be_open=True):
                draft.replace(target)
    finally:
        for draft, _ in drafts.values():
            with suppress(OSError):
                draft.unlink()


def _refuse_open_files(paths: Iterable[Path]) -> None:
    """Windows cannot replace a file that a viewer holds open. Finding that out halfway would leave a mixed set."""
    if sys.platform == "win32":
        for path in paths:
            with _blaming(path, may_be_open=True), suppress(FileNotFoundError):
                native(path).open("r+b").close()


@contextmanager
def _blaming(path: Path, may_be_open: bool = False) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, RuntimeError) as error:
        if may_be_open and getattr(error, "errno", None) == errno.EACCES:
            raise InputError(
                f"Cannot replace {quoted(path)}, which is open in another program; close it, or choose another name."
            ) from None
        raise _unwritable(path, getattr(error, "strerror", None) or error) from None


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """A signal to stop waits until the files are in place, so that it leaves neither drafts nor half a set."""
    caught: list[int] = []
    # Only the main thread may set handlers.
    numbers = _STOP_SIGNALS if threading.current_thread() is threading.main_thread() else []
    handlers = {number: signal.getsignal(number) for number in numbers}
    handlers = {number: handler for number, handler in handlers.items() if handler not in (None, signal.SIG_IGN)}
    try:
        for number in handlers:
            signal.signal(number, lambda number, _: caught.append(number))
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        for number in caught:
            signal.raise_signal(number)

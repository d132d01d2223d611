"""Writing files so that each appears whole or not at all."""

import errno
import os
import signal
import sys
import threading
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from mazeart.core.assets import native, system_reason
from mazeart.core.errors import InputError
from mazeart.words import Phrase

_STOP_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)]


def refuse_inputs(outputs: Iterable[Path], inputs: Collection[Path]) -> None:
    for output in outputs:
        if any(same_file(output, path) for path in inputs):
            raise InputError("outputs.is_an_input", file=str(output))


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
            raise _unwritable(
                path, Phrase("outputs.read_only_file" if existing == place else "outputs.read_only_folder")
            )


def _exists(path: Path) -> bool:
    # Path.exists raises for a name that is too long, or a folder that may not be entered.
    return os.path.exists(path)  # noqa: PTH110


def _unwritable(path: Path, reason: Phrase | str) -> InputError:
    return InputError("outputs.cannot_write", file=str(path), reason=reason)


def write_files(
    files: Mapping[Path, bytes], inputs: Collection[Path] = (), removing: Collection[Path] = ()
) -> list[Path]:
    """Returns the paths written. Each file goes beside its place first, so a failure leaves the old ones whole."""
    refuse_inputs(files, inputs)
    check_writable([*files, *removing])
    regular = {}
    for path, data in files.items():
        with _writing(path):
            if native(path).exists() and not native(path).is_file():
                # A pipe or a device cannot be replaced; a folder fails here, before anything has changed.
                native(path).write_bytes(data)
            else:
                regular[path] = data
    _refuse_open_files([*regular, *removing])
    with _uninterrupted():
        _replace(regular)
        for path in removing:
            with _writing(path, may_be_open=True):
                native(path).unlink(missing_ok=True)
    return list(files)


def _replace(files: Mapping[Path, bytes]) -> None:
    parts: dict[Path, tuple[Path, Path]] = {}
    try:
        for path, data in files.items():
            with _writing(path):
                target = native(path).resolve()
                target.parent.mkdir(parents=True, exist_ok=True)
                part = target.with_name(f".mazeart-{os.urandom(8).hex()}.part")
                parts[path] = part, target
                part.write_bytes(data)
                if target.exists():
                    part.chmod(target.stat().st_mode)
        for path, (part, target) in parts.items():
            with _writing(path, may_be_open=True):
                part.replace(target)
    finally:
        for part, _ in parts.values():
            with suppress(OSError):
                part.unlink()


def _refuse_open_files(paths: Iterable[Path]) -> None:
    """Windows cannot replace a file that a viewer holds open. Finding that out halfway would leave a mixed set."""
    if sys.platform == "win32":
        for path in paths:
            with _writing(path, may_be_open=True), suppress(FileNotFoundError):
                native(path).open("r+b").close()


@contextmanager
def _writing(path: Path, may_be_open: bool = False) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, RuntimeError) as error:
        if may_be_open and getattr(error, "errno", None) == errno.EACCES:
            raise InputError("outputs.open_elsewhere", file=str(path)) from None
        raise _unwritable(path, system_reason(error)) from None


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """A signal to stop waits until the files are in place, so that it leaves neither .part files nor half a set."""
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

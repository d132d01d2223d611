"""The command line's process: its set-up, and its exit status."""

import gc
import os
import signal
import sys

from mazeart.cli.commands import dispatch
from mazeart.cli.messages import LANGUAGE, complain, language_of_locale, worded
from mazeart.core.errors import InputError
from mazeart.core.parallel import sharing_workers
from mazeart.core.progress import WORDING


def run(arguments: list[str], lang: str = "en") -> int:
    """Runs one command line and returns its exit status."""
    LANGUAGE.set(lang)
    try:
        with sharing_workers():
            return dispatch(arguments)
    except InputError as error:
        complain(error)
    except MemoryError:
        complain(InputError("cli.out_of_memory"))
    except KeyboardInterrupt:
        return 130
    return 2


def _prepare_streams() -> None:
    # A stream that the caller closed is None. Messages may then vanish, but writing a result must fail.
    sys.stdout = sys.stdout or os.fdopen(os.open(os.devnull, os.O_RDONLY), "w")
    sys.stderr = sys.stderr or os.fdopen(os.open(os.devnull, os.O_WRONLY), "w")
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[union-attr]
    WORDING.set(worded if sys.stderr.isatty() else None)


def main() -> None:
    # Start-up is most of an everyday run. Our matrices are too small for BLAS threads to repay starting them,
    # pydantic would search every installed package for plugins, and imports leave little garbage to collect.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    gc.set_threshold(100_000)
    _prepare_streams()
    # Leaving by an exception stops the workers. Under nohup, SIGHUP stays ignored.
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:
            signal.signal(getattr(signal, name), lambda number, _: sys.exit(128 + number))
    # Bytes that the locale could not decode arrive as lone surrogates; terminals today send UTF-8.
    arguments = [typed.encode("utf-8", "surrogateescape").decode("utf-8", "surrogateescape") for typed in sys.argv[1:]]
    status = run(arguments, language_of_locale())
    gc.freeze()
    sys.exit(status)

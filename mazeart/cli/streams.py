"""Standard output, as each system's terminals and pipes need it."""

import errno
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from mazeart.core.errors import InputError

_STD_OUTPUT_HANDLE = -11
_ENABLE_VIRTUAL_TERMINAL_PROCESSING = 4


def is_screen() -> bool:
    """Whether stdout shows colour codes as colours. Windows' console does so only when asked."""
    if not sys.stdout.isatty():
        return False
    if sys.platform == "win32":
        import ctypes

        kernel, mode = ctypes.windll.kernel32, ctypes.c_ulong()
        console = ctypes.c_void_p(kernel.GetStdHandle(_STD_OUTPUT_HANDLE))
        return bool(
            kernel.GetConsoleMode(console, ctypes.byref(mode))
            and kernel.SetConsoleMode(console, mode.value | _ENABLE_VIRTUAL_TERMINAL_PROCESSING)
        )
    return True


@contextmanager
def writing_stdout() -> Iterator[None]:
    """A reader that has had enough, such as `head`, is no fault."""
    try:
        yield
    except OSError as error:
        # Python would try the same bytes again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not (isinstance(error, BrokenPipeError) or (sys.platform == "win32" and error.errno == errno.EINVAL)):
            raise InputError("cli.stdout_failed", reason=error.strerror) from None


def write_stdout(data: bytes) -> None:
    with writing_stdout():
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()


def write_toml(text: str) -> None:
    if sys.platform == "win32":
        # PowerShell's > reads a program's output in the console's code page, which would garble an emoji.
        text = re.sub(r"[^\x00-\x7f]", lambda found: f"\\U{ord(found[0]):08X}", text)
    write_stdout(text.encode())

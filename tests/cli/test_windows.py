"""Windows' ways, acted out with mocks."""

import ctypes
import errno
import os
import subprocess
import sys
from concurrent.futures import Future
from pathlib import Path
from threading import Timer
from types import SimpleNamespace

import pytest

from mazeart import InputError
from mazeart.cli import messages, streams
from mazeart.core import workers
from mazeart.product.outputs import writing


def failing(number):
    def fail(*_):
        raise OSError(number, os.strerror(number))

    return fail


@pytest.mark.parametrize("is_able", [True, False])
def test_the_console_is_asked_to_show_colours_or_gets_none(monkeypatch, is_able):
    modes = []
    kernel = SimpleNamespace(
        GetStdHandle=lambda _: 7,
        GetConsoleMode=lambda _, mode: setattr(mode._obj, "value", 3) or 1,
        SetConsoleMode=lambda _, mode: modes.append(mode) or is_able,
    )
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr(streams, "sys", SimpleNamespace(platform="win32", stdout=SimpleNamespace(isatty=lambda: True)))
    assert (streams.is_screen(), modes) == (is_able, [7])


@pytest.mark.parametrize(("setting", "lang"), [(0x411, "ja"), (0x407, "en"), (0, "en")])
def test_messages_follow_the_display_language(monkeypatch, setting, lang):
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: setting)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr(messages, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(messages, "os", SimpleNamespace(environ={}))
    assert messages.language_of_locale() == lang


def test_a_closed_pipe_is_no_fault(monkeypatch, tmp_path):
    with (tmp_path / "out").open("wb") as file:
        stdout = SimpleNamespace(buffer=SimpleNamespace(write=failing(errno.EINVAL)), fileno=file.fileno)
        monkeypatch.setattr(streams, "sys", SimpleNamespace(platform="win32", stdout=stdout))
        streams.write_stdout(b"maze")
        streams.sys.platform = "linux"
        with pytest.raises(InputError, match="Cannot write to stdout"):
            streams.write_stdout(b"maze")


@pytest.mark.parametrize("refused", ["open", "replace"])
def test_a_file_open_in_a_viewer(folder, monkeypatch, refused):
    Path("a.pdf").write_bytes(b"old")
    with monkeypatch.context() as patch, pytest.raises(InputError, match=r"a\.pdf.*open in another program; close it"):
        patch.setattr(writing, "sys", SimpleNamespace(platform="win32"))
        patch.setattr(Path, refused, failing(errno.EACCES))
        writing.write_files({Path("a.pdf"): b"new"})
    assert {path.name: path.read_bytes() for path in folder.iterdir()} == {"a.pdf": b"old"}


def test_no_wait_for_a_worker_is_endless(monkeypatch):
    future, timeouts, wait = Future(), [], workers.wait
    monkeypatch.setattr(workers, "wait", lambda futures, timeout, _: timeouts.append(timeout) or wait(futures, timeout))
    Timer(0.15, future.set_result, [1]).start()
    assert workers.first_done([future]) == {future}
    assert all(0 < timeout < 1 for timeout in timeouts)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a full device")
@pytest.mark.parametrize("line", ["--help", "maze --help", "--version"])
def test_help_with_no_room_is_one_sentence(line, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")
    with Path("/dev/full").open("wb") as full:
        done = subprocess.run([sys.executable, "-m", "mazeart", *line.split()], stdout=full, stderr=subprocess.PIPE)
    assert done.returncode == 2
    assert done.stderr.startswith(b"mazeart: Cannot write to stdout") and done.stderr.count(b"\n") == 1

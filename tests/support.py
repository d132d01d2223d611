"""Readers that we did not write, a way to run the command line, and small steps that many tests take."""

import io
import json
import os
import shutil
import subprocess
import sys
import time
import zipfile
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple

import pytest
from PIL import Image

from mazeart import api, cli
from mazeart.core.assets import Asset, Uploads


def program(*names):
    """An outside program's path. Without it a user's run skips the test, and CI fails."""
    for name in names:
        if path := shutil.which(name):
            return path
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is not installed")


def output_of(name, *arguments, data=None):
    return subprocess.run([program(name), *map(str, arguments)], input=data, capture_output=True, check=True).stdout


def open_png(data):
    return Image.open(io.BytesIO(data))


def encoded(picture, format="PNG", **options):
    picture.save(file := io.BytesIO(), format, **options)
    return file.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def contents(folder="."):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def restored(document, **options):
    """Saved JSON, as bytes or as a dict, opened with no other file at hand."""
    data = document if isinstance(document, bytes) else json.dumps(document).encode()
    return api.restore(Asset("saved.json", data), options, Uploads())


def until(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return result


def librsvg(svg, dpi=96):
    return open_png(output_of("rsvg-convert", "--dpi-x", dpi, "--dpi-y", dpi, "-b", "white", data=svg)).convert("RGB")


def poppler(pdf, dpi=96, page=1):
    return open_png(output_of("pdftoppm", "-r", dpi, "-f", page, "-l", page, "-", data=pdf)).convert("RGB")


class Result(NamedTuple):
    status: int
    stdout: bytes
    stderr: str


def run(*arguments):
    """The command line, in this process."""
    stdout, stderr = io.TextIOWrapper(io.BytesIO(), encoding="utf-8", write_through=True), io.StringIO()
    with redirect_stdout(stdout), redirect_stderr(stderr):
        status = cli.run([str(argument) for argument in arguments])
    return Result(status, stdout.buffer.getvalue(), stderr.getvalue())


def run_process(*arguments, **options):
    done = subprocess.run([sys.executable, "-m", "mazeart", *map(str, arguments)], capture_output=True, **options)
    return Result(done.returncode, done.stdout, done.stderr.decode())


def refusal(*arguments):
    """The one sentence with which a command line is refused."""
    result = run(*arguments)
    assert result.status == 2, result
    assert len(result.stderr.splitlines()) == 1, result.stderr
    return result.stderr

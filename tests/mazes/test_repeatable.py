"""A seed's maze is a promise: people reprint from it. These hashes change only with a major version."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from mazes.fingerprints import fingerprints

import mazeart

HERE = Path(__file__).parent
PINNED = (HERE / "fingerprints.txt").read_text(encoding="utf-8").splitlines()


def test_each_seed_gives_its_pinned_maze():
    assert list(fingerprints()) == PINNED


def test_kernels_in_plain_python_give_the_same_mazes(tmp_path):
    shutil.copytree(Path(mazeart.__file__).parent, tmp_path / "mazeart", ignore=shutil.ignore_patterns("*.so", "*.pyd"))
    script = (
        "from mazeart.kernels import is_compiled; from mazes.fingerprints import fingerprints;"
        "print(is_compiled(), *fingerprints(), sep='\\n')"
    )
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(tmp_path), str(HERE.parent)])}
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, env=environment, text=True)
    assert printed.splitlines() == ["False", *PINNED]


def test_kernels_in_plain_python_give_the_same_scenes(tmp_path):
    shutil.copytree(Path(mazeart.__file__).parent, tmp_path / "mazeart", ignore=shutil.ignore_patterns("*.so", "*.pyd"))
    wanted = [{"age": 4, "scene": "inside"}, {"age": 5, "scene": "roads"}, {"age": 7, "collect": 3}, {"avoid": 3}]
    script = (
        f"import sys, mazeart\nfor options in {wanted}:"
        "sys.stdout.buffer.write(mazeart.maze(story='farm', seed=3, **options).render('json'))"
    )
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, env=environment)
    assert printed == b"".join(mazeart.maze(story="farm", seed=3, **options).render("json") for options in wanted)

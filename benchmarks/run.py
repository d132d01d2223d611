"""Prints the tables of docs/speed.md: python benchmarks/run.py [PART ...]"""

import compileall
import os
import platform
import subprocess
import sys
from contextlib import chdir
from importlib import import_module
from importlib.util import find_spec
from tempfile import TemporaryDirectory

from timing import MAZEART

# Whole processes come first: a child's peak memory starts from its parent's, which the warm parts raise.
PARTS = {
    "peers": "peers.run",
    "cards": "cards.run",
    "processes": "processes.run",
    "growth": "growth.run",
    "levels": "levels.run",
    "interfaces": "interfaces.run",
    "studio": "studio.run",
    "carving": "features.run_carving",
    "features": "features.run",
}


def main(asked: list[str]) -> None:
    if not set(asked) <= PARTS.keys():
        raise SystemExit(f"The parts are {', '.join(PARTS)}.")
    # As an install does. Otherwise a checkout under PYTHONDONTWRITEBYTECODE is compiled in every run.
    compileall.compile_dir(find_spec("mazeart").submodule_search_locations[0], quiet=1)
    version = subprocess.run([*MAZEART, "--version"], capture_output=True, text=True, check=True).stdout.strip()
    machine = f"{platform.system()} on {platform.machine()}, {os.cpu_count()} cores"
    print(f"{version}, Python {platform.python_version()}, {machine}")
    with TemporaryDirectory() as scratch, chdir(scratch):
        for part, name in PARTS.items():
            if part in asked or not asked:
                module, function = name.split(".")
                getattr(import_module(module), function)()


if __name__ == "__main__":
    main(sys.argv[1:])

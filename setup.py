"""Compiles mazeart/kernels with mypyc. Without a C compiler the same source runs as plain Python."""

from pathlib import Path

from mypyc.build import mypycify
from setuptools import setup

kernels = sorted(path.as_posix() for path in Path("mazeart/kernels").glob("[!_]*.py"))
# The project's own mypy settings name the whole package, whose imports a build does not have.
extensions = mypycify(["--config-file=", *kernels], opt_level="3", group_name="mazeart.kernels.compiled")
for extension in extensions:
    extension.optional = True

setup(ext_modules=extensions)
